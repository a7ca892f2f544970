"""What is settled while a runbook is made, before any database sees it."""

import pytest

from ladder import errors
from ladder.service.applying.runbooks.writer import Writer
from tests.applying.conftest import CODES, PLAN_A, START, extract

SQL = {"dialect": "sqlite", "table": "core.accounts", "key": "id", "column": "product"}


@pytest.mark.parametrize(
    ("options", "waves", "batch"),
    [({}, 1, 1000), ({"stepwise": True}, 3, 1000), ({"batch": 0}, 1, 0)],
)
def test_the_log_has_the_form_of_the_waves(desk, options, waves, batch):
    desk.runbook(desk.approved(CODES, PLAN_A), **SQL, **options)
    [details] = [entry.details for entry in desk.ada.audit_log() if entry.action == "runbook.made"]
    assert (desk.made.waves, details["batch"], details["stepwise"]) == (waves, batch, waves > 1)


def test_spaces_around_names_make_no_other_runbook(shared_desk):
    job = shared_desk.approved(CODES, PLAN_A)
    shared_desk.runbook(job, **SQL)
    plain = shared_desk.made
    shared_desk.runbook(
        job, **SQL | {"table": " core . accounts\t", "key": " id", "column": "product "}
    )
    assert (shared_desk.made.target, shared_desk.made.files) == (plain.target, plain.files)


def test_an_assignment_to_a_code_with_no_chain_is_refused(shared_desk):
    job = shared_desk.approved([*CODES, "ZZZ"], [("SAV", "LON"), ("SAV", "ZZZ")])
    with pytest.raises(errors.BadInput, match=r"Row 3 of the assignments.* no chain to 'ZZZ'"):
        shared_desk.runbook(job, assign={1: "LON", 2: "ZZZ"}, **SQL)


@pytest.mark.parametrize("withdrawn", ["SON", "PEN"])
def test_a_code_that_is_withdrawn_meanwhile_stops_it_if_a_chain_needs_that(
    desk, monkeypatch, withdrawn
):
    job, write = desk.approved(CODES, PLAN_A), Writer.scripts
    catalogue = desk.ada.status(job).catalogue.partition("@")[0]

    def write_and_withdraw(*arguments):
        write(*arguments)
        desk.ada.import_catalogue(catalogue, [withdrawn], remove=True)

    monkeypatch.setattr(Writer, "scripts", write_and_withdraw)
    if withdrawn == "SON":
        with pytest.raises(errors.Refused, match=r"no longer has 1 code .*SON"):
            desk.runbook(job, **SQL)
    else:
        desk.runbook(job, **SQL)
    assert len(list(desk.ada.rollouts(job))) == (withdrawn == "PEN")


def test_files_with_keys_are_private_and_a_wave_is_never_replaced_by_what_is_made_from_it(
    shared_desk,
):
    job = shared_desk.approved(CODES, PLAN_A)
    folder = shared_desk.runbook(job, accounts=extract(START), draft=True)
    assert {file.stat().st_mode & 0o777 for file in folder.iterdir()} == {0o600}
    with pytest.raises(errors.BadInput, match="one of the files being read"):
        shared_desk.ada.runbook(job, folder, accounts=folder / "wave-001.csv", draft=True)
