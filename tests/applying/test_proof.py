"""No slip proves a plan, none is for good, and no runbook moves an account twice."""

import pytest

from ladder import Client, errors
from ladder.service.applying.runbooks.writer import Writer
from tests.applying.conftest import Desk, extract
from tests.applying.plans import AFTER, BEFORE, SWAP, SWAPPED, Plan
from tests.support.data import PRODUCTS
from tests.support.site import text_file

THOUSAND = dict.fromkeys(range(1, 1001), "SAV")
MOVED = dict.fromkeys(THOUSAND, "LON")
RUNBOOKS = pytest.mark.parametrize("form", ["sql", "csv"])


@pytest.fixture
def plan(desk):
    return Plan(desk)


@pytest.fixture
def swap(desk):
    return Plan(desk, SWAP)


def begin(plan, form, accounts=BEFORE):
    return plan.runbook() if form == "sql" else plan.csv_runbook(accounts)


@RUNBOOKS
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({1: "SAV", 2: "SAV"}, dict.fromkeys(THOUSAND, "SOL") | {1: "LON", 2: "LON"}),
        (dict.fromkeys(THOUSAND, "SON") | {1: "SAV"}, dict.fromkeys(THOUSAND, "SON") | {1: "LON"}),
    ],
    ids=["cut", "saved late"],
)
def test_an_earlier_extract_that_is_not_the_runbooks_never_counts(plan, form, before, after):
    begin(plan, form, THOUSAND)
    names = "before.csv" if form == "sql" else "has 1,000 accounts on old codes"
    for _ in range(2):
        found = plan.reconcile(extract(before), after)
        assert (found.state, found.counted, names in found.verdict) == ("unproved", False, True)
    assert plan.applied is None
    assert plan.reconcile(THOUSAND, MOVED).ok


def test_a_baseline_is_its_accounts_on_old_codes_in_any_order_and_format(plan):
    long_key = "7" * 70
    plan.csv_runbook(BEFORE | {long_key: "SAV"})
    lines = ["id;product", f"{long_key};SAV", "9;SOL", "3;SAV", "2;SAV", "1;SAV"]
    assert plan.reconcile(text_file(lines), {long_key: "LON", 9: "SOL"} | AFTER).ok
    assert plan.reconcile(BEFORE | {5: "SAV"}, AFTER | {5: "LON"}).state == "unproved"


def test_accounts_that_trade_old_codes_are_another_baseline(swap):
    swap.csv_runbook({1: "SAV", 2: "SAN"})
    assert swap.reconcile({1: "SAN", 2: "SAV"}, {1: "SAV", 2: "SAN"}).state == "unproved"


def test_without_a_runbook_every_added_account_is_listed_and_must_be_explained(plan):
    found = plan.reconcile(after=AFTER | {5: "SOL"})
    assert (found.state, found.listed) == ("unproved", 1)
    assert [(one.key, one.problem) for one in found.examples] == [("5", "added")]
    assert plan.reconcile(after=AFTER | {5: "SOL"}, explained={5: "Opened"}).ok
    plan.csv_runbook()  # which replaces nothing
    assert plan.reconcile(after=AFTER | {5: "SOL"}).state == "unproved"


@RUNBOOKS
def test_one_targets_extracts_saved_again_prove_no_other(plan, form):
    begin(plan, form)
    [first] = plan.states
    plan.runbook("loans")
    assert plan.reconcile(target=first).ok

    def again():
        files = (text_file(f"{k},{c}\r" for k, c in one.items()) for one in (BEFORE, AFTER))
        return plan.reconcile(*files, target="loans.product")

    assert again().state == "unproved"
    plan.bob.abandon(plan.id, "loans.product", "So that it has no baseline")
    assert f"has the accounts of the target “{first}”" in again().verdict


@pytest.fixture
def bridged(desk):
    """SAV goes to LON by way of SAN, which was registered, and of one code of a bridge."""
    desk.ada.import_catalogue("bank", ["SAV", "SAN", "LON", "BND"])
    first = desk.site.solved([("SAV", "LON")], "bank").id
    [code] = desk.ada.bridge(first).register
    desk.ada.register_bridge(first)
    job = desk.ada.wait(desk.ada.replan(first).id).id
    desk.site.service("bob").approve(job, "Fine")
    return Plan(desk, id=job), code


def test_added_accounts_on_a_temporary_code_hold_the_verdict_back_and_are_listed(bridged):
    plan, code = bridged
    assert plan.desk.ada.status(plan.id).temporary_codes == [code]
    plan.runbook()
    loans = dict.fromkeys(range(100, 125), code)
    found = plan.reconcile(after=AFTER | loans | {5: "SAN"})
    assert (found.state, found.stranded, found.listed) == ("in_progress", 25, 25)
    assert "25 added accounts are on an old or a temporary code" in found.verdict
    assert {one.problem for one in found.examples} == {"added_on_temporary_code"}
    reasons = dict.fromkeys(loans, "Opened there on purpose")
    assert plan.reconcile(after=AFTER | loans, explained=reasons).state == "unproved"
    assert plan.reconcile(after=AFTER | loans, explained=reasons, by=plan.bob).ok
    kept = plan.reconcile(BEFORE | loans, AFTER | loans)
    assert "25 accounts are on a temporary code in both extracts" in kept.warnings[0]


def test_only_a_reviewer_explains_an_account_that_was_to_move_and_is_not_known_closed(plan):
    plan.runbook()
    stuck, closed = THOUSAND | {1: "LON"}, dict.fromkeys(range(2, 1001), "Closed")
    for after in (stuck, plan.stamped(stuck), {1: "LON"}):
        found = plan.reconcile(THOUSAND, after, closed)
        assert (found.state, "999 explained accounts" in found.verdict) == ("unproved", True)
    assert plan.reconcile(THOUSAND, plan.stamped({1: "LON"}), closed).ok
    assert plan.reconcile(THOUSAND, stuck, closed, by=plan.bob).ok


@pytest.mark.server
def test_over_http_only_a_second_person_with_a_reviewers_role_does(plan):
    site, states = plan.desk.site, {}
    with site.serving() as url:
        for name, role in [("cy", "submitter"), ("ada", "admin"), ("di", "reviewer")]:
            with Client(url, site.token(name, role)) as client:
                found = plan.reconcile(after=AFTER | {1: "SAV"}, explained={1: "Frozen"}, by=client)
                states[name] = found.state
    assert states == {"cy": "unproved", "ada": "unproved", "di": "applied"}


def test_moves_are_taken_back_only_by_a_stamp_or_a_reviewer(plan):
    plan.runbook()
    early = plan.stamped(BEFORE)
    assert plan.reconcile(after=plan.stamped(AFTER)).ok
    assert "has counted already" in plan.reconcile(after=early).verdict
    assert plan.reconcile(after={1: "SAV"}).state == "wrong"  # which shows no move
    assert "a reviewer who could approve" in plan.reconcile(after=BEFORE).verdict
    assert plan.reconcile(after=plan.stamped(BEFORE)).state == "not_started"
    assert plan.reconcile().ok
    assert plan.reconcile(after=BEFORE, by=plan.bob).state == "not_started"


@pytest.mark.parametrize("ending", ["reject", "withdraw"])
def test_a_plan_that_does_not_stand_approved_is_applied_without_approval(direct, tmp_path, ending):
    job = direct.job("SAV,LON\n", catalogue=PRODUCTS)["id"]
    direct("approve", job, "--reason", "Fine", actor="bob")
    direct(ending, job, "--reason", "A slip", **({"actor": "bob"} if ending == "reject" else {}))
    files = [tmp_path / "before.csv", tmp_path / "after.csv"]
    for path, accounts in zip(files, (BEFORE, AFTER), strict=True):
        path.write_bytes(extract(accounts).stream.read())
    assert direct("reconcile", job, *files, exits=1).stdout.startswith("Applied without approval")
    status = direct.json("status", job)["reconciliation"]
    assert (status["state"], status["ok"], status["counted"]) == ("applied", False, True)
    assert direct("rollouts", job).stdout.startswith("Applied without approval")


def test_the_verdict_says_what_was_wrong_on_an_abandoned_target(plan):
    for table in ("accounts", "loans"):
        plan.runbook(table)
    plan.reconcile(target="accounts.product")
    plan.reconcile(after={1: "SOL", 2: "SON", 4: "SAN"}, target="loans.product")
    plan.bob.abandon(plan.id, "loans.product", "Sold")
    assert plan.ada.status(plan.id).applying.verdict == (
        "Applied: 3 accounts moved. "
        "The target “loans.product” was abandoned with accounts out of place: "
        "1 wrong, 1 missing, 1 still on the way."
    )


def test_files_given_the_wrong_way_round_bar_nothing(desk, swap):
    swap.csv_runbook()
    assert swap.reconcile(SWAPPED, BEFORE).state == "unproved"
    assert swap.reconcile(BEFORE, SWAPPED).ok

    by_hand = Plan(desk, SWAP)  # with no runbook, nothing can tell
    assert by_hand.reconcile(SWAPPED, BEFORE).counted
    assert "abandon the target first" in by_hand.reconcile(BEFORE, SWAPPED).verdict
    by_hand.bob.abandon(by_hand.id, "accounts", "The files were swapped")
    assert by_hand.reconcile(BEFORE, SWAPPED).ok


def test_files_given_for_the_wrong_target_still_prove_the_right_one(plan):
    plan.csv_runbook(target="savings")
    plan.csv_runbook({9: "SAV"}, target="loans")
    assert plan.reconcile(target="loans").state == "unproved"
    assert plan.reconcile(target="savings").ok
    assert plan.reconcile({9: "SAV"}, {9: "LON"}, target="loans").ok
    assert plan.applied


def test_a_file_reconciled_with_itself_starts_no_target(plan):
    found = plan.reconcile(after=BEFORE)
    assert (found.state, found.counted, plan.states) == ("not_started", False, {})
    plan.runbook()
    assert (plan.reconcile().ok, plan.applied) == (True, True)


def test_a_target_at_its_start_is_judged_by_its_last_baseline_until_a_new_runbook(plan):
    plan.csv_runbook()
    grown, moved = BEFORE | {5: "SAV"}, AFTER | {5: "LON"}
    with pytest.raises(errors.Refused, match="began with other accounts"):
        plan.csv_runbook(grown)
    assert plan.reconcile(after=BEFORE).counted
    assert plan.reconcile(grown, moved).state == "unproved"
    plan.csv_runbook(grown)
    assert plan.reconcile().state == "unproved"
    assert plan.reconcile(grown, moved).ok


def test_an_abandoned_target_that_is_shown_at_its_start_is_judged_by_its_last_baseline(plan):
    plan.csv_runbook()
    plan.bob.abandon(plan.id, "accounts", "Given up")
    assert plan.reconcile(after=BEFORE).counted
    assert plan.reconcile({1: "SAV"}, {1: "LON"}).state == "unproved"


def test_csv_files_that_move_no_account_fix_no_baseline(swap):
    swap.csv_runbook({1: "LON"})
    swap.csv_runbook()
    assert swap.reconcile(after=SWAPPED).ok


def test_an_abandonment_lets_csv_waves_start_afresh_unless_codes_cascade(plan, swap):
    for one in (plan, swap):
        one.csv_runbook()
        one.bob.abandon(one.id, "accounts", "Given up")
    plan.csv_runbook(AFTER | {5: "SAV"})
    assert plan.desk.made.accounts == 1
    for slip in (None, (SWAPPED, BEFORE), (SWAPPED, SWAPPED)):
        assert not slip or swap.reconcile(*slip, by=swap.bob).counted
        with pytest.raises(errors.Refused, match="could move some twice"):
            swap.csv_runbook(SWAPPED)
    swap.csv_runbook(BEFORE)


def test_csv_waves_do_not_swap_back_what_sql_applied(swap):
    swap.runbook()
    with pytest.raises(errors.Refused, match="name that with `target`"):
        swap.csv_runbook(SWAPPED)
    with pytest.raises(errors.Refused, match=r"Give the before\.csv"):
        swap.csv_runbook(SWAPPED, target="accounts.product")
    with pytest.raises(errors.BadInput, match="saved by a draft"):
        swap.csv_runbook(swap.stamped(BEFORE, "before", draft="yes"), target="accounts.product")
    swap.runbook("loans")
    swap.csv_runbook(swap.stamped(BEFORE, "before"), target="accounts.product")
    swap.csv_runbook({9: "SAV"}, target="cards")
    assert list(swap.states) == ["accounts.product", "loans.product", "cards"]


def test_sql_does_not_swap_back_what_csv_waves_applied(swap):
    swap.csv_runbook()
    for options in ({}, {"target": "accounts"}):
        with pytest.raises(errors.Refused, match="could move twice"):
            swap.runbook(**options)
    swap.runbook(draft=True)
    swap.runbook("loans", target="loans")
    assert list(swap.states) == ["accounts", "loans"]


@pytest.mark.parametrize("rival", ["the same plan", "a resubmission"])
def test_a_runbook_that_is_made_meanwhile_is_seen(site, monkeypatch, rival):
    desk, lists = Desk(site), Writer.lists
    swap = Plan(desk, SWAP)
    other = swap if rival == "the same plan" else Plan(desk, SWAP)

    def overtaken(*arguments):
        monkeypatch.undo()
        other.csv_runbook()
        return lists(*arguments)

    monkeypatch.setattr(Writer, "lists", overtaken)
    with pytest.raises(errors.Refused, match=r"could move some twice|would move them again"):
        swap.csv_runbook(SWAPPED)


@pytest.mark.parametrize(
    ("left", "database", "is_hidden"),
    [("SOL", "bank", True), ("SAV", "bank", False), ("SAV", "copy", True), ("LON", "copy", False)],
)
def test_another_preparing_hides_no_account_that_was_out_of_place(plan, left, database, is_hidden):
    plan.runbook()
    plan.reconcile(after=plan.stamped(AFTER | {1: left}))

    def again():
        stamp = {"prepared": "2026-03-02T09:00:00.000000Z", "database": database}
        before, after = BEFORE | {1: "SOL"}, AFTER | {1: "SOL"}
        return plan.reconcile(plan.stamped(before, "before", **stamp), plan.stamped(after, **stamp))

    assert again().state == ("unproved" if is_hidden else "applied")
    plan.bob.abandon(plan.id, "accounts.product", "Those were dealt with")
    assert again().ok
