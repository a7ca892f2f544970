"""A plan is applied only when that is proved, on every target."""

import html
import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import httpx2
import openpyxl
import pytest

from ladder import errors
from ladder.console.session import SESSION
from ladder.service.audit.check import check_pack
from ladder.shapes import LogQuery
from models import access
from tests.applying.conftest import Desk, extract
from tests.applying.plans import AFTER, BEFORE, SQL, SWAP, SWAPPED, Plan
from tests.support.data import BANK


@pytest.fixture
def plan(desk):
    return Plan(desk)


@pytest.mark.parametrize(
    ("before", "after", "state"),
    [
        (BEFORE, AFTER, "applied"),
        (BEFORE, AFTER | {5: "LON"}, "applied"),
        (BEFORE, BEFORE, "not_started"),
        (BEFORE, AFTER | {2: "SON"}, "in_progress"),
        (BEFORE, AFTER | {2: "SAV"}, "in_progress"),
        (BEFORE, AFTER | {5: "SAV"}, "in_progress"),
        (BEFORE, AFTER | {2: "SAL"}, "wrong"),
        (BEFORE, AFTER | {4: "SON"}, "wrong"),
        (BEFORE, {1: "LON", 2: "LON", 3: "LON"}, "wrong"),
        (AFTER, AFTER, "unproved"),
        ({1: "SAN", 2: "SOL"}, {1: "SAN", 2: "SOL"}, "unproved"),
    ],
)
def test_the_state_is_the_first_that_applies(plan, before, after, state):
    plan.csv_runbook(before)
    found = plan.reconcile(before, after)
    assert (found.state, found.ok, found.target) == (state, state == "applied", "accounts")
    assert found.verdict.startswith("Applied") == found.ok
    assert plan.applied == (None if state == "unproved" else found.ok)
    assert plan.states == {"accounts": "not_started" if state == "unproved" else state}


def test_files_that_prove_nothing_and_a_rehearsal_leave_an_earlier_failure_standing(plan):
    assert plan.reconcile(after=AFTER | {2: "SAL"}).state == "wrong"
    assert plan.reconcile(AFTER, AFTER).state == "unproved"
    cut = plan.reconcile({1: "SAV"}, {1: "LON"})
    assert "has 3 accounts on old codes" in cut.verdict
    rehearsed = plan.reconcile(rehearsal=True)
    assert (rehearsed.ok, rehearsed.verdict[:15]) == (True, "Rehearsal only.")
    assert (plan.applied, plan.states) == (False, {"accounts": "wrong"})
    assert not plan.ada.status(plan.id).reconciliation.ok
    [rollout] = plan.ada.rollouts(plan.id)
    assert [one.counted for one in rollout.reconciliations] == [True, False, False, False]


def test_work_in_progress_is_shown_by_step_and_not_as_wrong(plan):
    found = plan.reconcile(after={1: "SAV", 2: "SAN", 3: "SON", 4: "SAN"})
    assert found.at_step == {"0": 1, "1": 1, "2": 1}
    assert "1 at step 0, 1 at step 1, 1 at step 2" in found.verdict
    listed = plan.desk.site.run("jobs").stdout
    assert ("in progress" in listed, "wrongly" in listed) == (True, False)


def test_explained_accounts_are_counted_and_not_judged(plan):
    after, reasons = {1: "LON", 3: "PEN", 4: "SAN", 5: "SAV"}, {2: "Closed", 3: "Changed", 5: "New"}
    plan.csv_runbook()
    assert plan.reconcile(after=after).state == "wrong"
    everything = dict.fromkeys(range(9), "All")
    assert plan.reconcile(after=after, explained=everything, by=plan.bob).state == "unproved"
    found = plan.reconcile(after=after, explained=reasons | {77: "In neither"}, by=plan.bob)
    assert (found.ok, found.explained, found.moved, found.missing, found.added) == (
        True,
        3,
        1,
        0,
        0,
    )
    assert "3 accounts explained" in found.verdict
    assert "3 accounts explained" in plan.ada.status(plan.id).applying.verdict
    assert "yes, 3 explained" in plan.desk.site.run("jobs").stdout
    book = openpyxl.load_workbook(io.BytesIO(b"".join(plan.ada.export(plan.id, "xlsx"))))
    assert "3 accounts explained" in dict(book.worksheets[-1].values)["Applying"]
    assert "Closed" not in json.dumps([entry.details for entry in plan.ada.audit_log()])


def test_a_plan_is_applied_only_once_every_target_is(plan):
    plan.runbook(draft=True, target="copy")
    assert plan.states == {}
    plan.runbook()
    assert (plan.applied, plan.reconcile().target, plan.applied) == (None, "accounts.product", True)
    plan.runbook()
    assert plan.applied is True
    plan.runbook("loans")
    assert plan.applied is False
    assert plan.states == {"accounts.product": "applied", "loans.product": "not_started"}

    loans = {9: "SAV"}, {9: "LON"}
    for target in (None, "loan"):
        with pytest.raises(errors.BadInput, match=r"accounts\.product, loans\.product"):
            plan.reconcile(*loans, target=target)
    assert plan.applied is False
    assert plan.reconcile(*loans, target="loans.product").ok
    assert plan.applied is True
    assert (
        plan.reconcile(after=BEFORE, target="accounts.product", by=plan.bob).state == "not_started"
    )
    assert plan.applied is False


def test_only_a_second_person_abandons_a_target_and_one_must_be_applied(plan):
    plan.runbook()
    plan.runbook("loans")
    for kind, who, target, reason in [
        (errors.Forbidden, plan.desk.site.service("ADA"), "loans.product", "Sold"),
        (errors.BadInput, plan.bob, "loan", "Sold"),
        (errors.BadInput, plan.bob, "loans.product", " "),
    ]:
        with pytest.raises(kind):
            who.abandon(plan.id, target, reason)
    assert plan.bob.abandon(plan.id, "loans.product", "Sold").abandoned.by == "bob"
    assert plan.applied is None
    with pytest.raises(errors.Refused, match="already"):
        plan.bob.abandon(plan.id, "loans.product", "Sold")
    plan.reconcile(target="accounts.product")
    assert plan.applied is True
    assert "“loans.product” was abandoned" in plan.ada.status(plan.id).applying.verdict
    plan.bob.abandon(plan.id, "accounts.product", "Sold too")
    assert plan.applied is False


def test_the_assignments_must_be_the_runbooks_however_they_are_saved(desk):
    plan = Plan(desk, [("SAV", "LON"), ("SAV", "SAV")])
    assign = {1: "LON", 2: "LON", 3: "LON"}
    plan.runbook(assign=assign)
    excused = plan.reconcile(after=AFTER | {3: "SAV"}, assign=assign | {3: "SAV"})
    assert (excused.state, "not the runbook's" in excused.verdict) == ("unproved", True)
    assert plan.reconcile(assign=dict(reversed(assign.items()))).ok


def test_a_decision_is_refused_if_someone_has_rejected_the_plan_since_it_was_read(desk):
    desk.ada.import_catalogue("bank", BANK)
    job = desk.site.solved([("SAV", "LON")], "bank").id
    seen = desk.ada.check(job).seen
    desk.site.service("bob").reject(job, "A slip")
    with pytest.raises(errors.Refused, match="findings have changed"):
        desk.site.service("cy").approve(job, "Fine", seen=seen)


def test_a_replan_of_an_applied_swap_gets_no_runbook_until_that_is_undone(desk):
    plan = Plan(desk, SWAP)
    plan.reconcile(after=SWAPPED)
    replan = plan.bob.approve(plan.ada.wait(plan.ada.replan(plan.id).id).id, "Again").id
    with pytest.raises(errors.Refused, match=plan.id):
        desk.runbook(replan, table="accounts", **SQL)
    plan.reconcile(after=BEFORE, by=plan.bob)
    desk.runbook(replan, table="accounts", **SQL)
    assert desk.made.target == "accounts.product"


def test_the_verdict_follows_later_decisions(desk):
    desk.ada.import_catalogue("bank", BANK)
    job, bob = desk.site.solved([("SAV", "LON")], "bank").id, desk.site.service("bob")
    desk.ada.reconcile(job, extract(BEFORE), extract(AFTER))
    assert "not been approved, but its accounts" in desk.ada.status(job).applying.verdict
    assert "awaits" not in " ".join(bob.approve(job, "Fine").applying.lines())
    desk.runbook(job, table="loans", **SQL)
    notes = bob.reject(job, "A slip").notes
    assert "is rejected, but it is being rolled out on “accounts”, “loans.product”" in notes[-1]


def test_the_same_files_count_for_one_target_though_both_are_sent_at_once(site):
    plan = Plan(Desk(site))
    for table in ("accounts", "loans"):
        plan.runbook(table)
        plan.bob.abandon(plan.id, f"{table}.product", "So that it has no baseline")
    with ThreadPoolExecutor() as pool:
        found = pool.map(
            lambda target: plan.reconcile(extract(BEFORE), target=target).state, plan.states
        )
        assert sorted(found) == ["applied", "unproved"]
    assert sorted(plan.states.values()) == ["abandoned", "applied"]


@pytest.mark.server
def test_every_face_tells_one_story(plan, tmp_path):
    site = plan.desk.site
    plan.runbook()
    plan.runbook(target="<loans>")
    plan.reconcile(after=AFTER | {2: "SAN"}, target="accounts.product")
    last = plan.stamped({1: "LON", 2: "LON", 4: "SAN"})
    plan.reconcile(after=last, explained={3: "Closed"}, target="accounts.product")
    abandon = "rollouts", plan.id, "--abandon", "<loans>"
    assert site.run(*abandon, actor="bob").returncode == 2
    printed = site.run(*abandon, "--reason", "Sold", actor="bob").stdout

    (pack := tmp_path / "pack.zip").write_bytes(b"".join(plan.ada.evidence(plan.id)))
    with site.serving() as url:
        page = signed_in(site, url).get(f"/jobs/{plan.id}").text
        remote = site.run("rollouts", plan.id, "--json", url=url, token=site.token("cy", "auditor"))
    faces = [
        printed,
        site.run("check", plan.id).stdout,
        " ".join(check_pack(pack, plan.ada.audit_key(), 2**24).checked),
        html.unescape(zipfile.ZipFile(io.BytesIO(pack.read_bytes())).read("summary.html").decode()),
        html.unescape(page),
    ]
    assert "<loans>" not in page
    for words in (
        "Applied: 2 accounts moved, and none is wrong or missing. "
        "The target “<loans>” was abandoned. "
        "1 account explained",
        "In progress: 2 of 3 accounts moved. Still on the way: 1 at step 1.",
        "Database: bank.",
        "Sold",
    ):
        assert [words in face for face in faces] == [True] * len(faces), words
    lines = list(map(json.loads, remote.stdout.splitlines()))
    shown = [
        (r["target"], r["state"], len(r["runbooks"]), len(r["reconciliations"])) for r in lines
    ]
    assert shown == [("accounts.product", "applied", 1, 2), ("<loans>", "abandoned", 1, 0)]
    [entry] = plan.ada.audit_log(LogQuery(action="rollout.abandoned"))
    assert entry.gist == "<loans>, Sold"


def signed_in(site, url):
    session = access.start_session(site.database, site.token("di", "admin"), 600, None)
    return site.enter_context(httpx2.Client(base_url=url, cookies={SESSION: session}))


def test_an_abandoned_target_settles_no_split_and_blocks_no_rival(desk):
    plan = Plan(desk, [("SAV", "LON"), ("SAV", "SAV")])
    catalogue = plan.ada.status(plan.id).catalogue
    rival = desk.site.solved([("SAV", "SOL")], catalogue).id
    plan.runbook(assign={1: "LON"})

    def blocks(job, kind):
        return next(one.blocking for one in plan.ada.check(job).findings if one.kind == kind)

    assert (blocks(plan.id, "splits"), blocks(rival, "conflicts")) == (False, True)
    plan.bob.abandon(plan.id, "accounts.product", "Not needed")
    assert (blocks(plan.id, "splits"), blocks(rival, "conflicts")) == (True, False)
