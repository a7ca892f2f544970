"""Accounts that are between two waves, or under a runbook that was run after its undo."""

import pytest

from ladder import errors
from tests.applying.conftest import CODES, DIALECTS, START, finish, on, run
from tests.applying.plans import SWAP, Plan

CROSSING = [("SAV", "LON"), ("SAN", "PAN")]  # the first goes by way of SAN
BEFORE, MIDWAY, AFTER = {1: "SAV", 2: "SAN"}, {1: "SAN", 2: "PAN"}, {1: "LON", 2: "PAN"}


def approved(desk, pairs=CROSSING):
    return Plan(desk, id=desk.approved(CODES, pairs))


def repeats(plan):
    return [one.rows for one in plan.ada.check(plan.id).findings if one.kind == "repeats"]


def test_no_runbook_takes_accounts_on_their_way_for_those_of_another_row(desk):
    plan = approved(desk)
    plan.csv_runbook(BEFORE)
    plan.bob.abandon(plan.id, "accounts", "Given up after one wave")
    for again in (
        lambda: plan.csv_runbook(MIDWAY),
        lambda: plan.runbook(target="accounts"),
        plan.runbook,
    ):
        with pytest.raises(errors.Refused, match="twice"):
            again()
    assert plan.reconcile(BEFORE, AFTER).ok
    plan.runbook("loans")


@pytest.mark.parametrize("form", ["csv", "stepwise"])
def test_a_plan_is_repeated_for_as_long_as_its_accounts_may_be_on_their_way(desk, form):
    first, again = approved(desk), approved(desk)
    first.csv_runbook(BEFORE) if form == "csv" else first.runbook(stepwise=True)
    assert repeats(again) == [[2]]
    assert b"repeats,2,SAN" in b"".join(desk.ada.export_list(again.id, "findings"))
    with pytest.raises(errors.Refused, match="would move them again"):
        again.csv_runbook(MIDWAY)
    assert first.reconcile(BEFORE, AFTER).ok
    assert repeats(again) == []


def test_whole_chains_and_chains_to_one_code_leave_nothing_to_repeat(desk):
    approved(desk).runbook()
    assert repeats(approved(desk)) == []

    merger = [("SAL", "SON"), ("SAN", "SON"), ("SOL", "SON")]
    plan = approved(desk, merger)
    plan.csv_runbook({1: "SAL"})
    plan.runbook("loans")
    assert repeats(approved(desk, merger)) == []


def at_its_start(desk, form, pairs=SWAP):
    """A plan whose runbook is in the bank's hands, though it is shown to have moved nothing."""
    plan = approved(desk, pairs)
    plan.csv_runbook(BEFORE) if form == "csv" else plan.runbook(target="accounts")
    assert plan.reconcile(BEFORE, BEFORE).state == "not_started"
    return plan


def successor(plan, how, pairs=SWAP):
    if how == "another plan":
        return approved(plan.desk, [*pairs, ("PEN", "PAN")])
    if how == "a replan":
        return Plan(plan.desk, id=plan.desk.approve(plan.ada.wait(plan.ada.replan(plan.id).id).id))
    return plan


@pytest.mark.parametrize(
    ("how", "pairs", "moved"),
    [
        ("the same plan", SWAP, {1: "SAN", 2: "SAV"}),
        ("a replan", SWAP, {1: "SAN", 2: "SAV"}),
        ("another plan", SWAP, {1: "SAN", 2: "SAV"}),
        ("the same plan", CROSSING, MIDWAY),
        ("another plan", CROSSING, MIDWAY),
    ],
)
def test_waves_follow_idle_ones_only_from_an_extract_that_shows_those_unused(
    desk, how, pairs, moved
):
    first = at_its_start(desk, "csv", pairs)
    plan, grown = successor(first, how, pairs), BEFORE | {3: "SAV"}
    for accounts in (moved, grown):
        with pytest.raises(errors.Refused, match=f"{first.id}.*may have been run since"):
            plan.csv_runbook(accounts)
    assert first.reconcile(BEFORE, grown).state == "not_started"
    plan.csv_runbook(grown)
    assert desk.made.accounts == 3


@pytest.mark.parametrize("how", ["the same plan", "a replan", "another plan"])
@pytest.mark.parametrize("form", ["csv", "sql"])
def test_only_a_reviewer_lets_one_form_follow_an_idle_runbook_of_the_other(desk, form, how):
    first = at_its_start(desk, form)
    plan = successor(first, how)

    def in_the_other_form():
        return plan.runbook(target="accounts") if form == "csv" else plan.csv_runbook(BEFORE)

    with pytest.raises(errors.Refused, match="cannot see each other's work"):
        in_the_other_form()
    first.bob.abandon(first.id, "accounts", "Its files are deleted")
    in_the_other_form()


@on(*DIALECTS)
@pytest.mark.parametrize("old_goes_first", [True, False])
def test_the_bank_carries_out_only_one_of_an_undone_plan_and_its_repeat(desk, bank, old_goes_first):
    job = desk.approved(CODES, SWAP)
    old = desk.runbook(job, bank)
    run(bank, old, "prepare")
    finish(bank, old, "--undo")
    assert desk.ada.reconcile(job, old / "before.csv", old / "after.csv").state == "not_started"
    run(bank, old, "cleanup")
    new = desk.runbook(desk.approved([*CODES, "ZZZ"], SWAP), bank)
    run(bank, new, "prepare", "cleanup")  # at its start, which stops nothing

    first, second = (old, new) if old_goes_first else (new, old)
    run(bank, first, "prepare", "wave-001", "cleanup", "cleanup")
    assert "has been carried out" in bank.refusal(second / "prepare.sql")
    assert bank.accounts() == dict.fromkeys(START, "SAN") | {"4": "SAV"}
