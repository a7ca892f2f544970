"""A plan of the rows that another has no chain for."""

import pytest

from ladder_core.errors import Forbidden, Refused
from tests.applying.conftest import CODES, finish, on, run
from tests.corrections.conftest import pairs
from tests.support.ways import on_postgresql, on_sqlite, through

# BND has no chain, and nor has LON, onto which the first row moves accounts.
ROWS = "SAV,LON BND,CRD LON,CRD"


def remaining(office, job, by="ada", **options):
    service = office.site.service(by)
    return service.wait(service.replan(job, remaining=True, **options).id)


def moves(office, job):
    return [(row.row, row.old, row.new) for row in office.ada.results(job.id)]


@through("http")
def test_the_rows_with_no_chain_make_a_new_family_and_one_on_a_new_code_is_named(cli):
    first = cli.job("old,new\n" + ROWS.replace(" ", "\n"), "--ticket", "CHG-1")["id"]
    cli("approve", first, "--reason", "Fine", actor="bob")
    cli("catalogue", "import", "products", "-", "--add", input="BRD\n")
    job = cli.json("replan", first, "--remaining", "--key", "once")
    assert (job["follows"], job["replaces"], job["ticket"]) == (first, None, "CHG-1")
    assert [(r["row"], r["chain"]) for r in cli.lines("results", job["id"])] == [
        (3, ["BND", "BRD", "CRD"])
    ]
    for notes in (job["notes"], job["reading"]["notes"]):
        assert "move twice. That applies to 1 row: row 4 ('LON' to 'CRD')." in " ".join(notes)

    assert cli.json("replan", first, "--remaining", "--key", "once")["id"] == job["id"]
    assert f"already, as job {job['id']}" in cli("replan", first, "--remaining", exits=2).stderr
    cli("approve", job["id"], "--reason", "Fine", actor="bob")
    followed = cli.json("status", first)
    assert (followed["review"], followed["followed_by"]) == ("approved", [job["id"]])
    cli("audit", "verify")


@on_sqlite
def test_what_has_nothing_to_follow_is_refused(office):
    with pytest.raises(Refused, match=r"No row remains.* 1 row has a chain"):
        remaining(office, office.plan("SAV,LON"))
    with pytest.raises(Refused, match=r"No row remains.*row 2 \('LON' to 'CRD'\)"):
        remaining(office, office.plan("SAV,LON LON,CRD"))
    with pytest.raises(Refused, match="is queued"):
        remaining(office, office.ada.submit(pairs(ROWS), "products").id)
    with pytest.raises(Refused, match="is rejected"):
        remaining(office, office.bob.reject(office.plan(ROWS), "No").id)
    with pytest.raises(Refused, match="is withdrawn"):
        remaining(office, office.ada.withdraw(office.plan(ROWS), "No").id)


@on_postgresql
def test_only_one_family_follows_a_plan_at_a_time(office):
    first = office.approved(ROWS)
    withdrawn = office.ada.withdraw(remaining(office, first).id, "Too soon").id
    second = remaining(office, first).id
    with pytest.raises(Refused, match=f"already, as job {second}"):
        office.replan(withdrawn)
    assert office.ada.status(office.replan(second)).follows == first


@on_sqlite
def test_nobody_whose_rows_they_are_approves_them(office):
    follower = remaining(office, office.approved(ROWS), by="grace").id
    again = office.site.service("alan").replan(follower, file=pairs("BND,BNK")).id
    office.ada.wait(again)
    for name in ("ada", "grace", "alan"):
        with pytest.raises(Forbidden, match="submitted these rows"):
            office.site.service(name).approve(again, "Mine")
    assert office.bob.approve(again, "Fine").review == "approved"


@on_postgresql
def test_a_file_is_sifted_by_every_plan_that_came_before(office):
    first = office.approved("SAV,LON CAP,CAX BND,CRD SAL,SOL PAN,PEN PAN,PEX")
    mended = pairs("SAV,LON CAP,CAR BND,CRD SAL,SAN PAN,PEN PAN,SAN LON,LOL")
    second = remaining(office, first, file=mended)
    assert moves(office, second) == [(2, "CAP", "CAR"), (3, "BND", "CRD"), (6, "PAN", "SAN")]
    assert second.reading.counts == {
        "planned_rows": 2,
        "rows_on_new_codes": 1,
        "rows_on_emptied_codes": 1,
    }
    corrected = office.ada.wait(office.ada.replan(second.id, file=mended).id)
    assert (corrected.follows, moves(office, corrected)) == (first, moves(office, second))
    third = remaining(office, second.id, file=[*mended, ("CAR", "CUR")])
    assert (third.follows, moves(office, third)) == (second.id, [(3, "BND", "CRD")])


@on_sqlite
def test_a_follower_conflicts_with_strangers_and_not_with_the_plan_that_it_follows(office):
    first = office.approved("SAV,LON CAP,CAX")
    office.runbook(first)
    assert office.reconcile(first, "SAV SAV", "LON SAV") == "in_progress"
    follower = office.bob.approve(remaining(office, first, file=pairs("CAP,CAR")).id, "Fine").id
    for job in (first, follower):
        assert not {"conflicts", "started"} & set(office.found(job))
    assert f"follows job {first}, which is not applied" in office.runbook(follower).notes[0]
    office.reconcile(first, "SAV SAV", "LON LON")
    assert office.runbook(follower).notes == []
    office.approved("CAP,CUR")
    assert "conflicts" in office.found(follower)


@on("sqlite")
def test_the_runbook_warns_beforehand_and_the_follower_is_rolled_out_after_it(bank, desk):
    first = desk.approved(CODES, pairs("SAV,LON SAN,PEX LON,PEX"))
    folder = desk.runbook(first, bank)
    assert "a new code of this plan: row 3 (LON)." in desk.made.notes[0]
    readme = (folder / "README.md").read_text()
    assert desk.made.notes[0] in readme
    [marked] = [line for line in readme.splitlines() if "finished afterwards" in line]
    assert "row 3: LON to PEX" in marked
    finish(bank, folder)
    run(bank, folder, "cleanup")

    mended = pairs("SAV,LON SAN,PEN LON,PEN")
    follower = desk.ada.wait(desk.ada.replan(first, file=mended, remaining=True).id).id
    desk.site.service("bob").approve(follower, "Fine")
    finish(bank, desk.runbook(follower, bank))
    assert bank.accounts() == {"1": "LON", "2": "LON", "3": "LON", "4": "PEN"}


def assert_out_of_turn(office, job, saying, **options):
    found = office.found(job)["out_of_turn"]
    assert (found.blocking, saying in found.message) == (True, True), found
    with pytest.raises(Refused, match=saying):
        office.runbook(job, **options)


def approved_follower(office, first, rows):
    return office.bob.approve(remaining(office, first, file=pairs(rows)).id, "Fine").id


@on_sqlite
def test_a_follower_falls_with_the_plan_that_it_follows(office):
    first = office.approved("SAV,LON CAP,CAX PAN,PEX")
    second = approved_follower(office, first, "CAP,CAR PAN,PEX")
    third = approved_follower(office, second, "PAN,PEN")
    # After this correction, the second plan would move the accounts of CUR on to CAR.
    corrected = office.ada.wait(office.ada.replan(first, file=pairs("SAV,LON CUR,CAP")).id).id
    assert "out_of_turn" not in office.found(second)
    office.bob.approve(corrected, "Fine")
    for job in (second, third):
        assert_out_of_turn(office, job, f"Job {first} is superseded")
    office.bob.reject(corrected, "The first was right")
    assert "out_of_turn" not in office.found(third)
    office.ada.withdraw(first, "Called off")
    assert_out_of_turn(office, second, f"Job {first} is withdrawn")


@on_sqlite
def test_only_the_plan_that_counts_in_its_family_can_be_followed(office):
    first = office.approved(ROWS)
    again = office.replan(first)
    with pytest.raises(Refused, match=f"approved plan of its rows is job {first}"):
        remaining(office, again)
    office.reconcile(first, "SAV", "LON")
    office.bob.approve(again, "Fine")
    with pytest.raises(Refused, match=f"moved under job {first}"):
        remaining(office, again)
    follower = remaining(office, first).id
    assert "out_of_turn" not in office.found(follower)
    office.reconcile(first, "SAV", "SAV")  # it is undone
    assert f"Job {first} is superseded" in office.found(follower)["out_of_turn"].message
    office.ada.withdraw(follower, "Too soon")
    with pytest.raises(Refused, match="is superseded"):
        remaining(office, first)


@on_sqlite
def test_a_plan_does_not_move_on_the_accounts_that_its_follower_brought_too_early(office):
    first = office.approved("CAR,CUR CAP,CAX")
    follower = approved_follower(office, first, "CAP,CAR")
    office.reconcile(first, "CAR CAP", "CUR CAP", target="savings")
    assert office.runbook(follower, target="savings").notes == []
    office.reconcile(follower, "CUR CAP", "CUR CAR", target="savings")
    assert "out_of_turn" not in office.found(first)

    assert "not applied yet on “loans”" in office.runbook(follower, target="loans").notes[0]
    office.reconcile(follower, "CAR CAP", "CAR CAR", target="loans")
    assert_out_of_turn(office, first, "moved accounts first, on loans", target="loans")
    office.reconcile(follower, "CAR CAP", "CAR CAP", target="loans")
    office.runbook(first, target="loans")


@on_sqlite
def test_a_follower_that_went_first_does_no_harm_if_its_new_codes_stay(office):
    first = office.approved("SAV,LON CAP,CAX")
    office.reconcile(approved_follower(office, first, "CAP,CAR"), "CAP", "CAR")
    assert "out_of_turn" not in office.found(first)


@on_sqlite
def test_the_reviewer_is_told_how_a_file_differs_from_the_rows_that_remained(office):
    first = office.approved("SAV,LON CAP,CAX BND,CRD PAN,PEX")
    told = " ".join(remaining(office, first, file=pairs("BND,CRD CAP,CAR SOL,SON")).reading.notes)
    assert "2 rows are new or mended" in told
    assert "row 2 ('CAP' to 'CAR'), row 3 ('SOL' to 'SON')." in told
    assert f"lacks the old code of 1 row with no chain in job {first}" in told
    assert "its row 4 ('PAN' to 'PEX')." in told
