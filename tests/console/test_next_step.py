"""The next step is true in every situation, and its buttons lead to requests that are accepted."""

from dataclasses import replace
from itertools import chain, product
from typing import get_args

import pytest

from ladder.console.next_step import next_step
from ladder.console.situation import (
    Action,
    BridgeStage,
    RolloutStage,
    Situation,
    Viewer,
)
from ladder.service.jobs.causes import Causes
from ladder.service.sign_off.signers import Rights
from ladder_core.states import JobState

EVERY_RIGHT = Rights(approve=True, reject=True, abandon=True, steer=True, withdraw=True)
ADMIN = Viewer(("admin",), EVERY_RIGHT)
VIEWERS = [
    Viewer((role,), rights)
    for role in ("admin", "auditor", "submitter", "reviewer")
    for rights in (EVERY_RIGHT, Rights())
]
REVIEWS = ("pending", "approved", "rejected", "superseded", "withdrawn")
RELATIVES = ({}, {"newer": "N"}, {"rejected_replan": "R"}, {"approved": "A"}, {"follower": "F"})
OF_OTHER_PLANS = {"started", "out_of_turn"}
REPLANS = {Action.REPLAN, Action.CORRECT, Action.CHANGE_VERSION}
FOR_ANYONE = {Action.ROWS, Action.UNREGISTERED}


def rows_and_bridges():
    for mistyped, no_chain, blocked in product((0, 2), (0, 3), (0, 5)):
        rows = {"unknown_new": mistyped, "no_chain": no_chain, "blocked": blocked}
        rows["causes"] = Causes(unconnected=no_chain)
        for bridge in get_args(BridgeStage) if no_chain or blocked else ["none"]:
            for unbridged in (0, 1) if bridge == "proposed" else [int(bridge == "useless")]:
                yield {**rows, "bridge": bridge, "unbridged": unbridged}


def rows_without_a_chain():
    for outcome, causes in (
        ("malformed", Causes()),
        ("unknown_old", Causes()),
        ("unknown_new", Causes(seem_foreign=True)),
        ("unknown_new", Causes(fitting_version="other@1")),
        ("no_chain", Causes(unregistered_old="2 rows start from unregistered codes.")),
        ("blocked", Causes(ends_break_rules=True)),
    ):
        yield {"found": 0, outcome: 2, "causes": causes}


def situations():
    for state, relatives in product(set(JobState) - {"succeeded"}, RELATIVES):
        yield Situation(state=state, **relatives)
    plans = REVIEWS, (False, True)
    troubles = (None, "splits", "stale", "started", "out_of_turn", "conflicts", "repeats")
    with_chains = product(*plans, get_args(RolloutStage), troubles, rows_and_bridges(), RELATIVES)
    without = product(
        *plans, ["none"], troubles, rows_without_a_chain(), [*RELATIVES, {"corrected": "C"}]
    )
    for review, lookup, rollout, trouble, rows, relatives in chain(with_chains, without):
        job = Situation(review=review, lookup=lookup, rollout=rollout, **rows, **relatives)
        outcomes = [count for count in (job.unknown_new, job.no_chain, job.blocked) if count]
        if lookup and outcomes[1:]:  # it has one row, so one outcome
            continue
        if job.follower and not job.left_out:
            continue
        unapproved = review != "approved" or job.approved
        kinds = {trouble, unapproved and "unapproved", job.left_out and "exceptions"}
        blocking = frozenset(filter(None, kinds))
        yield replace(
            job,
            found=int(not job.left_out) if lookup else job.found,
            splits=int(trouble == "splits"),
            blocking=blocking,
            has_moved_accounts=rollout in ("wrong", "applied"),
            verdict="Not fit to apply." if blocking else "Fit to apply.",
            rollout_verdict="Applied: all." if rollout == "applied" else "Not applied.",
            approvals_left=int(review == "pending"),
            authors=("ada",),
        )


def words_of(step):
    return " ".join([step.text, *step.more])


@pytest.fixture(scope="module")
def steps():
    """Each situation, and its step for an admin who has had no part in it."""
    return [(job, next_step(job, ADMIN)) for job in situations()]


def test_nothing_is_called_fit_or_applied_unless_it_is(steps):
    for job, step in steps:
        assert "Fit to apply" not in step.verdict or not job.blocking, job
        assert "Applied" not in step.verdict or job.rollout == "applied", job
        if step.tone == "good":
            assert (job.state, job.review) == ("succeeded", "approved"), job
            assert job.rollout == "applied" or not job.blocking, job


@pytest.mark.parametrize("audit", ["failed", "waiting"])
def test_a_plan_that_has_not_passed_its_check_gets_no_verdict_and_no_way_on(steps, audit):
    for job in (replace(job, audit=audit) for job, _ in steps if job.state == "succeeded"):
        step = next_step(job, ADMIN)
        assert step.tone != "good", job
        assert "ppl" not in step.verdict, job  # neither "apply" nor "Applied"
        assert set(step.actions) <= {Action.VERIFY, Action.CHECK}, job
        assert ("bridge" in step.verdict) == (audit == "waiting" and job.bridge == "pending"), job


def test_advice_is_given_only_where_it_would_help(steps):
    for job, step in steps:
        text, actions = words_of(step), set(step.actions)
        assert "more registered codes" not in text or (job.no_chain and job.bridge == "none"), job
        assert "register the bridge" not in text or job.bridge == "proposed", job
        assert "more approval" not in text or job.review == "pending", job
        if job.newer or job.rollout != "none":
            assert not actions & REPLANS, job
            assert "Replan" not in text, job
        if not job.found and job.rollout == "none":
            assert "signed" not in text, job
            assert Action.RUNBOOK not in actions, job
        if job.follower and job.review in ("pending", "approved") and "stale" not in job.blocking:
            assert job.splits or not actions & {*REPLANS, Action.BRIDGE} or job.lookup, job
        if job.lookup and job.rollout == "none":
            assert "Awaiting" not in step.verdict, job
            assert "more approval" not in text, job
            assert "the file" not in text, job
        if "Make the runbook" in text:
            assert job.review == "approved", job
            assert job.blocking <= {"splits", "exceptions"}, job
        assert Action.REMAINING not in actions or not job.follower, job


def test_advice_that_is_needed_is_not_left_out(steps):
    for job, step in steps:
        leads_to = step.other_job and step.other_job.id
        is_finished = job.lookup and not job.left_out
        assert step.actions or leads_to or "findings" in step.text or is_finished, job
        if (job.rollout, job.review) == ("applied", "approved") and job.left_out:
            assert leads_to == "F" if job.follower else Action.REMAINING in step.actions, job
        if job.state != "succeeded" or job.rollout != "none" or job.blocking & OF_OTHER_PLANS:
            continue
        if job.newer:
            assert leads_to == "N", job
        elif job.review == "pending" and job.corrected:
            assert leads_to == "C", job
        elif job.review == "pending" and not (job.rejected_replan or "stale" in job.blocking):
            if job.lookup or job.follower:
                continue
            text = words_of(step)
            assert not job.unknown_new or step.actions[0] in REPLANS, job
            assert "rules" in text or not (job.blocked and job.bridge == "none"), job
            assert "assigns" in text or not (job.splits and job.found), job


def test_each_person_is_offered_only_their_own_part(steps):
    signing = {Action.APPROVE, Action.REJECT, Action.ABANDON}
    reading = {Action.EVIDENCE, Action.VERIFY}
    for (job, _), viewer in product([one for one in steps if one[0].bridge == "none"], VIEWERS):
        actions = set(next_step(job, viewer).actions) - FOR_ANYONE
        [role] = viewer.roles
        if role != "admin":
            roles = {"reviewer": signing | {Action.RECONCILE}, "auditor": reading}
            assert actions <= roles.get(role, set(Action) - signing - reading), (job, viewer)
        if viewer.rights == Rights():
            own = {Action.CANCEL, Action.RETRY, Action.WITHDRAW}
            assert not actions & (signing | own), (job, viewer)
