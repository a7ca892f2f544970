"""The facts that a job's next step depends on, and what they allow a person to do."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from ladder.interface.choices import (
    ADMINS,
    AUDITORS,
    REVIEWERS,
    SUBMITTERS,
    JobState,
    ReviewState,
    Roles,
)
from ladder.service.jobs.causes import Causes
from ladder.service.sign_off.family import Family
from ladder.service.sign_off.signers import Rights
from ladder.shapes import Bridge, Check, Job
from ladder_core.findings import ACCEPTABLE, REFUSING_A_RUNBOOK

# What came of holding a plan against the audit log. A large plan's page opens before that is known.
Audit = Literal["passed", "failed", "waiting"]
# `useless` has no code to propose, and `too_short` has none within the steps that were asked for.
# `registered` means that the latest version connects the rows.
BridgeStage = Literal["none", "pending", "useless", "too_short", "proposed", "registered"]
RolloutStage = Literal["none", "under_way", "wrong", "applied"]


@dataclass(frozen=True)
class Situation:
    state: JobState = "succeeded"
    audit: Audit = "passed"
    review: ReviewState | Literal["withdrawn"] = "pending"
    lookup: bool = False
    blocking: frozenset[str] = frozenset()  # the kinds of the findings that block it
    found: int = 1  # rows with a chain
    staying: int = 0  # those of them whose two codes are the same
    malformed: int = 0  # rows that no catalogue could give one
    unknown_new: int = 0
    unknown_old: int = 0
    no_chain: int = 0  # rows that the catalogue does not connect
    blocked: int = 0  # rows that the job's rules forbid
    causes: Causes = field(default_factory=Causes)
    splits: int = 0  # old codes that are sent to several new ones
    removed: int = 0  # registered old codes that the plans before it had, and that it lacks
    bridge: BridgeStage = "none"
    unbridged: int = 0  # rows that the bridge does not help
    rollout: RolloutStage = "none"
    has_moved_accounts: bool = False
    can_be_followed: bool = True  # by a plan of the rows that it leaves out
    # Other jobs, by their ids.
    newer: str | None = None  # the replan to go on with
    corrected: str | None = None  # an earlier job whose corrections this one lacks
    rejected_replan: str | None = None  # the latest replan that was rejected
    approved: str | None = None  # another plan of the same rows
    follower: str | None = None  # it plans the rows that this one leaves out
    started: str | None = None  # accounts have moved under this other plan of the same rows
    rival: str | None = None  # a plan that this one repeats, or conflicts with
    # These are only put into words.
    verdict: str = ""  # of its check
    rollout_verdict: str = ""
    follower_is_applied: bool = False
    has_temporary_codes: bool = False
    has_an_idle_target: bool = False  # one of several has not been started
    approvals_left: int = 0
    authors: tuple[str, ...] = ()
    approvers: tuple[str, ...] = ()

    @property
    def left_out(self) -> int:
        return self.malformed + self.unknown_new + self.unknown_old + self.no_chain + self.blocked

    @property
    def moves_nothing(self) -> bool:
        return self.found == self.staying

    @property
    def awaits_a_follower(self) -> bool:
        """Whether the rows that it leaves out need a plan of their own, as its work has begun."""
        return self.rollout != "none" and self.left_out > 0 and not self.follower


@dataclass(frozen=True)
class Viewer:
    roles: tuple[str, ...]
    rights: Rights
    has_approved: bool = False  # this plan

    def is_among(self, roles: Roles) -> bool:
        return any(role in roles for role in self.roles)


class Action(Enum):
    """What a job's page can offer: its label, and its place after the job's own address.

    The places of `VERIFY` and `LOOK_UP` are whole addresses.
    """

    CANCEL = "Cancel", "/cancel"
    RETRY = "Retry", "/retry"
    CHECK = "Check it now", "?check=true"
    VERIFY = "Verify the log", "/audit/verify"
    APPROVE = "Decide", "#sign-off"
    REJECT = "Reject", "#sign-off"
    WITHDRAW = "Withdraw this one", "/withdraw"
    CORRECT = "Correct the rows", "/replan"
    REPLAN = "Replan", "/replan"
    CHANGE_VERSION = "Replan on", "/replan"  # the page adds the version that fits the rows
    REMAINING = "Plan the remaining rows", "/replan?remaining=true"
    ROWS = "See the rows", "/rows"
    UNREGISTERED = "See those old codes", "/rows?unregistered_old=true"
    LOOK_UP = "Look up a pair", "/plan"
    BRIDGE = "Go to the bridge", "#bridge"
    REGISTER = "Go to the bridge's codes", "#bridge"
    RUNBOOK = "Make the runbook", "/runbook"
    RECONCILE = "Reconcile", "/reconcile"
    ABANDON = "Abandon a target", "/abandon"
    EVIDENCE = "Evidence", "#evidence"


def allowed(job: Situation, viewer: Viewer) -> set[Action]:
    """Work out which requests of this viewer would be accepted just now."""
    submits = viewer.is_among(SUBMITTERS)
    reviews, rights = viewer.is_among(REVIEWERS), viewer.rights
    steers = submits and rights.steer
    is_active, is_plan = job.state in ("queued", "running"), job.state == "succeeded"
    is_usable = is_plan and job.audit != "failed"
    may_replan = submits and not is_active and job.audit != "failed"
    # Whoever has approved a plan may do so again, to accept what has come to block it since.
    may_accept = (
        rights.abandon and job.review == "approved" and not job.blocking.isdisjoint(ACCEPTABLE)
    )
    conditions = {
        Action.CANCEL: steers and is_active,
        Action.RETRY: steers and job.state in ("failed", "cancelled"),
        Action.CHECK: is_plan,
        Action.VERIFY: viewer.is_among(AUDITORS),
        Action.APPROVE: reviews and is_usable and (rights.approve or may_accept),
        Action.REJECT: reviews and is_usable and rights.reject,
        Action.WITHDRAW: submits and is_usable and rights.withdraw,
        Action.CORRECT: may_replan,
        Action.REPLAN: may_replan,
        Action.CHANGE_VERSION: may_replan,
        Action.ROWS: is_usable,
        Action.UNREGISTERED: is_usable,
        Action.LOOK_UP: submits,
        Action.REMAINING: submits and is_usable and job.awaits_a_follower and job.can_be_followed,
        Action.BRIDGE: submits and is_usable,
        Action.REGISTER: viewer.is_among(ADMINS) and is_usable and job.bridge == "proposed",
        Action.RUNBOOK: submits and is_usable and job.blocking.isdisjoint(REFUSING_A_RUNBOOK),
        Action.RECONCILE: (submits or reviews) and is_usable,
        Action.ABANDON: reviews and is_usable and job.rollout != "none" and rights.abandon,
        Action.EVIDENCE: viewer.is_among(AUDITORS) and is_usable,
    }
    return {action for action, holds in conditions.items() if holds}


def situation_of(
    job: Job,
    audit: Audit,
    check: Check | None,
    bridge: Bridge | None,
    is_registered: bool,
    family: Family,
    causes: Causes,
) -> Situation:
    """Boil down what a job's page has read. `is_registered` is said of the bridge's codes."""
    findings = check.findings if check else []
    blocking = [finding for finding in findings if finding.blocking]
    return Situation(
        state=job.state,
        audit=audit,
        review="withdrawn" if job.withdrawn else job.review,
        lookup=job.lookup,
        blocking=frozenset(finding.kind for finding in blocking),
        found=job.counts["found"],
        staying=job.summary.steps.get("0", 0) if job.summary else 0,
        malformed=job.counts["invalid"] + job.counts["length_mismatch"],
        unknown_new=job.counts["unknown_new"],
        unknown_old=job.counts["unknown_old"],
        no_chain=job.counts["no_chain"],
        blocked=job.counts["blocked"],
        causes=causes,
        splits=sum(finding.count for finding in blocking if finding.kind == "splits"),
        bridge=_bridge_stage(bridge, is_registered),
        unbridged=len(bridge.unbridged) if bridge else 0,
        rollout=_rollout_stage(job),
        has_moved_accounts=family.has_moved_accounts,
        newer=family.newer,
        corrected=family.corrected,
        rejected_replan=family.rejected_replan,
        approved=family.approved[-1] if family.approved else None,
        follower=family.follower.id if family.follower else None,
        started=family.started,
        rival=next((finding.plans[0] for finding in blocking if len(finding.plans) == 1), None),
        verdict=check.verdict_for_a_page if check else "",
        rollout_verdict=job.applying.verdict,
        follower_is_applied=bool(family.follower and family.follower.applied),
        has_temporary_codes=any(finding.kind == "temporary" for finding in findings),
        has_an_idle_target=_has_an_idle_target(job),
        approvals_left=job.approvals_left,
        authors=tuple(family.authors),
        approvers=tuple(family.approvers),
    )


def _bridge_stage(bridge: Bridge | None, is_registered: bool) -> BridgeStage:
    if bridge is None or bridge.state == "failed":
        return "none"
    if bridge.state == "pending":
        return "pending"
    if is_registered or bridge.connected_in:
        return "registered"
    if bridge.register:
        return "proposed"
    return "too_short" if bridge.max_steps else "useless"


def _has_an_idle_target(job: Job) -> bool:
    states = [one.state for one in job.applying.rollouts if not one.abandoned]
    return len(states) > 1 and "not_started" in states


def _rollout_stage(job: Job) -> RolloutStage:
    states = {rollout.state for rollout in job.applying.rollouts} - {"abandoned"}
    if not states:
        return "none"
    if "wrong" in states:
        return "wrong"
    return "applied" if job.applying.applied else "under_way"
