"""Following a code through the plans that have been applied."""

from random import Random

import pytest

from ladder.errors import BadInput, NotFound, Refused
from tests.audit.test_verify import drop_triggers
from tests.reports.test_plan_orders import by_every_order
from tests.support.migrated import copy_in_postgres
from tests.support.site import text_file
from tests.support.stamps import stamped, time_of

on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def database_url(request, tmp_path):
    """SQLite, unless a test of the queries asks for both."""
    if getattr(request, "param", None) == "postgresql":
        return copy_in_postgres(request.getfixturevalue("postgres"))
    return f"sqlite:///{tmp_path}/ladder.db"


def applied(office, rows, before, after, **options):
    job = office.approved(rows)
    assert office.reconcile(job, before, after, **options) == "applied"
    return job


def traced(office, code, catalogue="products"):
    """The codes now, and each move, with a ? if its plan is only partly applied."""
    found = office.ada.trace(code, catalogue)
    moves = (f"{move.old}>{move.new}{'?' * move.partial}" for move in found.moves)
    return " ".join(found.now), " ".join(moves)


def test_plans_are_in_order_if_each_was_applied_before_the_next_was_approved(office):
    first = applied(office, "SOL,SON", "SOL", "SON")
    second = applied(office, "SON,SAN", "SON", "SAN")
    office.ada.import_catalogue("products", ["NEW"], add=True)
    third = applied(office, "SAN,PAN", "SAN", "PAN")
    office.approved("PAN,PEN")
    office.reconcile(first, "SOL", "SON")  # proving it again does not make it later
    found = office.ada.trace(" sol", "products@1")
    assert (found.verdict, found.unordered) == ("SOL is now PAN.", [])
    assert [move.job for move in found.moves] == [first, second, third]
    assert [move.notes for move in found.moves] == [[], [], []]

    applied(office, "LOL,SOL", "LOL", "SOL")  # these came too late for the others
    assert traced(office, "LOL") == ("SOL", "LOL>SOL")
    assert office.ada.trace("PAN", "products").sources == ["SAN", "SOL", "SON"]


def test_the_order_of_reconciling_is_not_taken_for_that_of_applying(office):
    pairs = [("SOL", "SON"), ("SON", "SAN"), ("SAN", "PAN")]
    jobs = [office.approved(",".join(pair)) for pair in pairs]
    for job, pair in reversed(list(zip(jobs, pairs, strict=True))):
        office.reconcile(job, *pair)
    found = office.ada.trace("SOL", "products")
    assert found.verdict == "SOL is now PAN, SAN or SON. The order of the plans is not known."
    assert [move.job for move in found.moves] == found.unordered == jobs
    assert [note.kind for note in found.notes] == ["unordered"]
    assert (
        "may have come to PAN from SAN, SOL and SON" in office.ada.trace("PAN", "products").verdict
    )


def reconcile_stamped(office, job, codes, prepared, taken, target="accounts.product"):
    """Prove a target with extracts that bear these ticks of the bank's clock."""
    times = {"target": target, "prepared": time_of(prepared), "taken": time_of(taken)}
    before, after = codes.split()
    files = stamped({1: before}, "before", job, **times), stamped({1: after}, "after", job, **times)
    assert office.bob.reconcile(job, *files).state == "applied"


@pytest.mark.parametrize(
    ("first_times", "second_times", "now"),
    [
        ((1, 2), (3, 4), "SAN"),
        ((3, 4), (1, 2), "SON"),
        ((1, 3), (2, 4), "SAN SON"),
        ((1, 2), (2, 3), "SAN SON"),
    ],
)
def test_stamps_order_plans_whose_work_did_not_overlap(office, first_times, second_times, now):
    first, second = office.approved("SOL,SON"), office.approved("SON,SAN")
    for job in (first, second):
        office.runbook(job)
    reconcile_stamped(office, second, "SON SAN", *second_times)
    reconcile_stamped(office, first, "SOL SON", *first_times)
    reconcile_stamped(office, first, "SOL SON", first_times[0], 9)  # this makes it no later
    assert traced(office, "SOL")[0] == now


def test_stamps_must_order_every_target_and_agree_with_the_log(office):
    first, second = office.approved("SOL,SON"), office.approved("SON,SAN")
    for job, table in [(first, "accounts"), (first, "loans"), (second, "accounts")]:
        office.runbook(job, table)
    reconcile_stamped(office, first, "SOL SON", 3, 4)
    reconcile_stamped(office, second, "SON SAN", 5, 6)
    reconcile_stamped(office, first, "SOL SON", 7, 8, "loans.product")
    assert traced(office, "SOL")[0] == "SAN SON"

    third = office.approved("SAN,PAN")
    office.runbook(third)
    reconcile_stamped(office, third, "SAN PAN", 1, 2)  # by a clock that was slow
    assert traced(office, "SON")[0] == "PAN"


def test_an_approval_that_came_after_the_moves_orders_nothing(office):
    first, late = office.approved("SOL,SON"), office.plan("SON,SAN")
    office.reconcile(late, "SON", "SAN")
    office.reconcile(first, "SOL", "SON")
    office.bob.approve(late, "After the event")
    assert office.ada.trace("SOL", "products").now == ["SAN", "SON"]


def test_a_code_that_others_merged_into_names_them(office):
    applied(office, "SAV,LON SOL,LON SAL,SAV", "SAV SOL SAL", "LON LON SAV")
    found = office.ada.trace("LON", "products")
    assert (found.now, found.moves, found.sources) == (["LON"], [], ["SAV", "SOL"])
    assert [(move.old, move.new) for move in found.arrivals] == [("SAV", "LON"), ("SOL", "LON")]
    assert found.verdict == (
        "No applied plan has moved accounts off LON. Accounts have come to LON from SAV and SOL."
    )


@on_both_databases
def test_a_merge_of_many_codes_is_read_whole(office):
    olds = [f"{first}{second}X" for first in "ABCDEFGHIJKL" for second in "ABCDEFGHIJ"]
    office.ada.import_catalogue("wide", [*olds, "AAY"])
    job = office.approved(" ".join(f"{old},AAX" for old in olds), "wide")
    office.reconcile(job, "ABX", "AAX")
    office.reconcile(office.approved("AAX,AAY", "wide"), "AAX", "AAY")
    found = office.ada.trace("AAY", "wide")
    assert found.sources == olds
    assert found.verdict.endswith("AIX, AJX and 110 more.")


def test_versions_tell_when_a_code_was_registered_and_withdrawn(office):
    office.ada.import_catalogue("products", ["NEW"], add=True)
    office.ada.import_catalogue("products", ["OLD"], add=True)
    office.retire()
    office.ada.import_catalogue("products", ["NEW"], add=True)
    found = office.ada.trace("new", "products")
    assert [one.model_dump() for one in found.versions] == [
        {"version": 2, "change": "registered"},
        {"version": 4, "change": "withdrawn"},
        {"version": 5, "change": "registered"},
    ]
    drop_triggers(office.site)
    office.site.sql("UPDATE catalogue_parts SET text = replace(text, 'OLD', 'OLE')")
    with pytest.raises(Refused, match="catalogue products@3"):
        office.ada.trace("NEW", "products")


def test_accounts_that_were_found_on_neither_code_are_not_said_to_be_on_one(office):
    job = office.approved("SOL,SON")
    assert office.reconcile(job, "SOL SOL", "CAP CAP") == "wrong"
    found = office.ada.trace("SOL", "products")
    assert not found.complete
    assert found.verdict.startswith("Where the accounts of SOL are now is not known")
    office.reconcile(job, "SOL SOL", "SON SON")
    assert office.ada.trace("SOL", "products").complete


@on_both_databases
def test_accounts_that_stopped_midway_are_followed_from_there(office):
    assert office.reconcile(office.approved("SAV,LON"), "SAV", "SAN") == "in_progress"
    applied(office, "SAN,PAN", "SAN", "PAN")
    assert traced(office, "SAV") == ("LON PAN SAN SAV SON", "SAV>LON? SAN>PAN")
    assert "may have come to SON from SAV" in office.ada.trace("SON", "products").verdict


@pytest.mark.parametrize("seed", range(3))
def test_a_random_history_gives_the_answers_of_every_order(office, seed):
    random, codes = Random(seed), ["AA", "AB", "AC", "AD", "AE"]
    office.ada.import_catalogue("few", codes)
    rows = [{old: random.choice(codes) for old in random.sample(codes, 2)} for _ in range(6)]
    rows = [moves for plan in rows if (moves := {o: n for o, n in plan.items() if o != n})]
    jobs, done, earlier = {}, [], {}
    # Each plan comes twice, to be approved and then to be reconciled.
    for n in sorted([*range(len(rows))] * 2, key=lambda n: n + random.uniform(0, 4)):
        if n in jobs:
            sides = " ".join(rows[n]), " ".join(rows[n].values())
            assert office.reconcile(jobs[n], *sides) == "applied"
            done.append(n)
        else:
            jobs[n] = office.approved(" ".join(map(",".join, rows[n].items())), "few")
            earlier[n] = list(done)
    plans = [{old: {new} for old, new in plan.items()} for plan in rows]
    ways = {code: by_every_order(plans, earlier, code) for code in codes}
    for code in codes:
        found = office.ada.trace(code, "few")
        assert found.now == sorted(ways[code].ends)
        assert found.sources == [one for one in codes if one != code and code in ways[one].passed]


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
    job = office.approved("SAV,LON")
    partly, midway = ("LON SAV", "SAV>LON?"), ("LON SAN SAV SON", "SAV>LON?")
    office.runbook(job, target="savings")
    office.reconcile(job, "SAV SAV", "LON LON", rehearsal=True)
    assert traced(office, "SAV") == ("SAV", "")
    assert "has a runbook that moves SAV" in office.ada.trace("SAV", "products").notes[0]
    for after, state, expected in [
        ("LON SAN", "in_progress", midway),
        ("SAV SAV", "not_started", ("SAV", "")),
        ("LON SAV", "in_progress", partly),  # as its runbook takes whole chains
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


def test_a_stepwise_runbook_is_named_until_it_is_reconciled_and_may_stop_anywhere(office):
    job = office.approved("SAV,LON")
    office.runbook(job)
    office.reconcile(job, "SAV SAV", "SAV SAV")
    assert office.ada.trace("SAV", "products").notes == []
    office.runbook(job, stepwise=True)
    assert "has a runbook that moves SAV" in office.ada.trace("SAV", "products").notes[0]
    office.reconcile(job, "SAV SAV", "LON SAV")
    assert traced(office, "SAV") == ("LON SAN SAV SON", "SAV>LON?")


def test_an_undone_plan_is_no_move_and_loses_its_place_in_the_order(office):
    first = applied(office, "SAV,LON", "SAV", "LON")
    assert office.reconcile(first, "SAV", "SAV") == "not_started"
    applied(office, "LON,PEN", "LON", "PEN")
    assert traced(office, "SAV") == ("SAV", "")
    office.reconcile(first, "SAV", "LON")
    assert traced(office, "SAV") == ("LON PEN", "SAV>LON LON>PEN")


def test_a_plan_that_was_rejected_afterwards_still_moved_its_accounts(office):
    office.bob.reject(applied(office, "SAV,LON", "SAV", "LON"), "Too late")
    [move] = office.ada.trace("SAV", "products").moves
    assert move.notes == ["The plan is rejected, but its accounts have been moved."]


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
    assert (found["code"], found["now"]) == ("SAV", ["LON", "SAN", "SAV", "SON"])
    assert [(m["job"], m["old"], m["new"]) for m in found["moves"]] == [(job, "SAV", "LON")]
    printed = cli(*command).stdout
    assert "SAV → LON (partly applied)" in printed
    assert "SAV, SAN, SON may still hold accounts." in printed
    assert "SAV was registered in products@1." in printed
    assert "On the way to LON:\nSAV → LON" in cli("trace", "LON", "--catalogue", "products").stdout
    assert "No version" in cli("trace", "A/B", "--catalogue", "products", exits=2).stderr
