"""Following a code through the plans that have been applied."""

import pytest

from ladder.errors import BadInput, NotFound, Refused
from tests.audit.test_verify import drop_triggers
from tests.support.site import text_file


def applied(office, rows, before, after, **options):
    job = office.approved(rows)
    assert office.reconcile(job, before, after, **options) == "applied"
    return job


def traced(office, code, catalogue="products"):
    """The codes now, and each move, with a ? if its plan is only partly applied."""
    found = office.ada.trace(code, catalogue)
    moves = (f"{move.old}>{move.new}{'?' * move.partial}" for move in found.moves)
    return " ".join(found.now), " ".join(moves)


def test_plans_are_followed_in_the_order_of_their_applying(office):
    third, second, first = map(office.approved, ("SAN,PAN", "SON,SAN", "SOL,SON"))
    office.approved("PAN,PEN")
    office.reconcile(first, "SOL", "SON")
    office.reconcile(second, "SON", "SAN")
    office.ada.import_catalogue("products", ["NEW"], add=True)
    office.reconcile(third, "SAN", "PAN")
    office.reconcile(first, "SOL LON", "SON LON")  # proving it again does not make it later
    found = office.ada.trace(" sol", "products@1")
    assert found.verdict == "SOL is now PAN."
    assert [move.job for move in found.moves] == [first, second, third]
    assert [move.notes for move in found.moves] == [[], [], []]

    applied(office, "LOL,SOL", "LOL", "SOL")  # these came too late for the others
    assert traced(office, "LOL") == ("SOL", "LOL>SOL")


def test_a_plan_moves_an_account_once_and_only_along_a_chain(office):
    rows = "SAV,LON LON,SAV SOL,SAL SAL,PEN SAL,PEN BND,CRD CAP,CAP"
    applied(office, rows, "SAV LON SOL SAL", "LON SAV SAL PEN")
    assert traced(office, "SAV") == ("LON", "SAV>LON")
    assert traced(office, "SOL") == ("SAL", "SOL>SAL")
    assert traced(office, "SAL") == ("PEN", "SAL>PEN")
    for code in ("BND", "CAP", "SAN"):
        assert traced(office, code) == (code, "")
    applied(office, "LON,SAV", "LON", "SAV")
    assert traced(office, "SAV") == ("SAV", "SAV>LON LON>SAV")


def test_a_split_gives_every_answer(office):
    rows = "SAV,LON SAV,PEN CAP,CAP CAP,CAR SOL,SAL SOL,BND"
    applied(office, rows, "SAV SAV", "LON PEN", assign={1: "LON", 2: "PEN"})
    applied(office, "PEN,PAN", "PEN", "PAN")
    assert traced(office, "SAV") == ("LON PAN", "SAV>LON SAV>PEN PEN>PAN")
    assert traced(office, "CAP") == ("CAP CAR", "CAP>CAR")
    assert traced(office, "SOL") == ("SAL SOL", "SOL>SAL")


def test_a_plan_is_marked_until_every_target_is_applied(office):
    job, partly = office.approved("SAV,LON"), ("LON SAV", "SAV>LON?")
    office.runbook(job, target="savings")
    office.reconcile(job, "SAV SAV", "LON LON", rehearsal=True)
    assert traced(office, "SAV") == ("SAV", "")
    assert "has a runbook that moves SAV" in office.ada.trace("SAV", "products").notes[0]
    for after, state, expected in [
        ("LON SAN", "in_progress", partly),
        ("SAV SAV", "not_started", ("SAV", "")),
        ("LON CAP", "wrong", partly),
        ("LON LON", "applied", ("LON", "SAV>LON")),
    ]:
        assert office.reconcile(job, "SAV SAV", after) == state
        assert traced(office, "SAV") == expected
    office.runbook(job, target="loans")
    assert traced(office, "SAV") == partly
    office.bob.abandon(job, "loans", "Sold")
    assert traced(office, "SAV") == partly
    office.bob.abandon(job, "savings", "Sold too")
    assert traced(office, "SAV") == partly


def test_an_undone_plan_is_no_move_and_takes_its_turn_when_it_is_applied_again(office):
    first = applied(office, "SAV,LON", "SAV", "LON")
    assert office.reconcile(first, "SAV", "SAV") == "not_started"
    applied(office, "LON,PEN", "LON", "PEN")
    assert traced(office, "SAV") == ("SAV", "")
    office.reconcile(first, "SAV", "LON")
    assert traced(office, "SAV") == ("LON", "SAV>LON")


def test_a_plan_that_was_rejected_afterwards_still_moved_its_accounts(office):
    office.bob.reject(applied(office, "SAV,LON", "SAV", "LON"), "Too late")
    [move] = office.ada.trace("SAV", "products").moves
    assert move.notes == ["The plan is rejected, but its accounts have been moved."]


@pytest.mark.parametrize("slow", [0, 1])
def test_plans_that_were_under_way_together_give_both_answers(office, slow):
    pairs = [("SAV", "LON"), ("LON", "PEN")]
    (old, new), (other_old, other_new) = pairs[slow], pairs[1 - slow]
    job = office.approved(f"{old},{new}")
    office.reconcile(job, f"{old} {old}", f"{new} {old}")
    applied(office, f"{other_old},{other_new}", other_old, other_new)
    office.reconcile(job, f"{old} {old}", f"{new} {new}")
    assert office.ada.trace("SAV", "products").now == ["LON", "PEN"]


def test_a_slip_does_not_pass_for_a_code_that_never_moved(office):
    office.ada.import_catalogue("branches", text_file(["0012", "0013", "SAV"]))
    applied(office, "SAV,LON SAX,SAL", "SAV", "LON")
    assert traced(office, "SAV", "branches") == ("SAV", "")
    assert traced(office, "SAX") == ("SAL", "SAX>SAL")  # no version has it
    for code, catalogue, error, words in [
        ("12", "branches", NotFound, "Did you mean 0012"),
        ("SAX", "branches", NotFound, "No version of branches has the code 'SAX'"),
        ("SAV", "prodcts", NotFound, "No catalogue is named"),
        (" ", "products", BadInput, "is empty"),
    ]:
        with pytest.raises(error, match=words):
            office.ada.trace(code, catalogue)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE results SET old = 'SAX' WHERE old = 'SAV'",
        "UPDATE jobs SET applied = NULL WHERE id = :job",
        "UPDATE audit_entries SET job = NULL WHERE action = 'plan.reconciled' AND job = :job",
        "UPDATE audit_entries SET body = '{' WHERE action = 'plan.reconciled' AND job = :job",
    ],
)
def test_only_the_plans_on_the_way_are_read_and_they_must_agree_with_the_log(office, change):
    applied(office, "CAP,CAR", "CAP", "CAR")
    drop_triggers(office.site)
    office.site.sql(change, job=applied(office, "SAV,LON", "SAV", "LON"))
    with pytest.raises(Refused, match="disagrees with the audit log, so no code is traced"):
        office.ada.trace("SAV", "products")
    assert traced(office, "CAP") == ("CAR", "CAP>CAR")


def test_the_command(cli, tmp_path):
    job = cli.job("old,new\nSAV,LON\n", "--title", "Savings")["id"]
    before, after = tmp_path / "before.csv", tmp_path / "after.csv"
    before.write_text("key,code\n1,SAV\n2,SAV\n")
    after.write_text("key,code\n1,LON\n2,SAN\n")
    cli("reconcile", job, before, after, "-o", tmp_path / "wrong.csv", exits=1)
    command = "trace", "sav", "--catalogue", "products"
    found = cli.json(*command)
    assert (found["code"], found["now"]) == ("SAV", ["LON", "SAV"])
    assert [(m["job"], m["old"], m["new"]) for m in found["moves"]] == [(job, "SAV", "LON")]
    printed = cli(*command).stdout
    assert "SAV → LON (partly applied)" in printed
    assert "SAV may still hold accounts." in printed
    assert "No version" in cli("trace", "A/B", "--catalogue", "products", exits=2).stderr
