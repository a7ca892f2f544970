"""Plans that could move accounts again, and a reviewer's word that they will not."""

import io
import uuid
import zipfile

import pytest

from ladder import errors
from ladder.shapes import LogQuery
from tests.applying.conftest import extract
from tests.support.data import PRODUCTS
from tests.support.office import Office
from tests.support.site import text_file

CASCADE = "SAV,SAN SAN,SON"


@pytest.fixture
def office(local):
    return Office(local)


def waves(office, job, codes="SAV SAN", **options):
    accounts = extract(dict(enumerate(codes.split(), 1)))
    return office.ada.runbook(
        job, office.site.folder / uuid.uuid4().hex, accounts=accounts, **options
    )


def blocks(office, job, kind="repeats"):
    found = office.found(job).get(kind)
    return found and found.blocking


def test_the_same_file_is_not_fit_again_after_an_unrelated_import(site):
    office = Office(site)
    first = office.approved(CASCADE)
    office.runbook(first)
    assert office.reconcile(first, "SAV SAN", "SAN SON") == "applied"
    office.ada.import_catalogue("products", [*PRODUCTS.read_text().split(), "ZZZ"])
    again = office.approved(CASCADE)
    found = office.found(again)["repeats"]
    assert (found.blocking, found.plans, found.rows) == (True, [first], [2])
    assert not office.ada.check(again).ok
    assert b"repeats,2,SAN" in b"".join(office.ada.export_list(again, "findings"))
    for runbook in (office.runbook, lambda job: waves(office, job, "SAN SON")):
        with pytest.raises(errors.Refused, match=f"{first}.*would move them again"):
            runbook(again)
    office.runbook(again, draft=True)


@pytest.mark.parametrize("how", ["another catalogue", "abandoned", "replanned"])
def test_waves_that_nobody_has_reconciled_are_repeated(office, how):
    first = office.approved(CASCADE)
    waves(office, first)
    office.ada.import_catalogue("copy", PRODUCTS)
    if how == "abandoned":
        office.bob.abandon(first, "accounts", "Given up")
    again = office.plan(CASCADE, "copy") if how == "another catalogue" else office.replan(first)
    office.bob.approve(again, "Fine")
    with pytest.raises(errors.Refused, match="would move them again"):
        waves(office, again, "SAN SON")
    assert office.reconcile(first, "SAV SAN", "SAV SAN") == "not_started"
    waves(office, again)


def test_only_a_not_started_that_came_after_the_latest_runbook_lifts_it(office):
    first, again = office.approved(CASCADE), office.approved(f"{CASCADE} CAP,CAR")
    waves(office, first, draft=True)
    assert blocks(office, again) is None
    for _ in range(2):
        waves(office, first)
        assert blocks(office, again)
        office.reconcile(first, "SAV SAN", "SAV SAN")
        assert blocks(office, again) is None


@pytest.mark.parametrize(
    ("rows", "is_replan", "repeats"),
    [
        ("SAV,SAN", False, None),  # the other moves no account onto SAV
        ("SAN,SON", False, None),  # a later merger, with no row in common
        ("SAN,SON", True, True),
        ("SAV,SAN SAN,SON", False, True),
    ],
)
def test_it_takes_a_common_row_or_family_and_accounts_on_an_old_code(
    office, rows, is_replan, repeats
):
    first = office.approved("SAV,SAN CAP,CAR")
    waves(office, first)
    if is_replan:
        job = office.ada.wait(office.ada.replan(first, file=text_file(rows.split())).id).id
    else:
        job = office.plan(rows)
    assert blocks(office, job) is repeats


def test_an_acceptance_is_recorded_and_covers_only_the_plans_that_were_named(office):
    first, job, third = (office.approved(f"{CASCADE} {row}") for row in ("", "CAP,CAR", "BND,BNK"))
    waves(office, first)
    with pytest.raises(errors.Forbidden):
        office.ada.approve(job, "Mine", accept=["repeats"])
    with pytest.raises(errors.BadInput, match="only for an approval"):
        office.bob.review(job, "reject", "No", accept=["repeats"])
    with pytest.raises(errors.BadInput, match="stale"):
        office.bob.approve(job, "Fine", accept=["stale"])

    decided = office.bob.approve(job, "Another bank's accounts", accept=["repeats", "conflicts"])
    [finding] = (one for one in decided.findings if one.kind == "repeats")
    assert (finding.blocking, f"accepted by bob, for {first}" in finding.message) == (False, True)
    assert (decided.review, decided.review_fault) == ("approved", None)
    assert "no finding “conflicts”" in decided.notes[-1]
    entries = list(office.ada.audit_log(LogQuery(job=job, action="review.recorded")))
    assert [one.details.get("accepted") for one in entries] == [None, {"repeats": [first]}]
    with zipfile.ZipFile(io.BytesIO(b"".join(office.ada.evidence(job)))) as pack:
        assert "<strong>Accepted:</strong> repeats, for" in pack.read("summary.html").decode()
    with pytest.raises(errors.Refused, match="already decided"):
        office.bob.approve(job, "Again", accept=["repeats"])

    office.bob.approve(third, "Yet another bank's", accept=["repeats"])
    waves(office, third)
    assert blocks(office, job)
    office.bob.approve(job, "That one too", accept=["repeats"])
    waves(office, job)
    office.bob.reject(job, "I was wrong")
    office.bob.approve(job, "The plan itself is fine")
    assert blocks(office, job)
    assert office.ada.verify().problems == []


def test_a_conflict_refuses_a_runbook_once_it_blocks_and_until_it_is_accepted(cli, tmp_path):
    jobs = [cli.job(rows)["id"] for rows in ("SAV,LON\n", "SAV,SOL\n")]
    for job in jobs:
        cli("approve", job, "--reason", "Fine", actor="bob")
    sql = "--dialect", "sqlite", "--table", "accounts", "--key", "id", "--column", "product"
    cli("runbook", jobs[0], *sql, "-o", tmp_path / "first")
    second = "runbook", jobs[1], *sql, "-o", tmp_path / "second"
    assert f"The rollout of {jobs[0]} has begun" in cli(*second, exits=2).stderr
    cli("approve", jobs[1], "--reason", "Another bank's", "--accept", "conflicts", actor="bob")
    assert "This was accepted by bob" in cli("check", jobs[1]).stdout
    cli(*second)
