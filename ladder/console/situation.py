"""The facts that a job's next step depends on, and what they allow a person to do."""

from dataclasses import dataclass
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
from ladder.service.sign_off.family import Family
from ladder.service.sign_off.signers import Rights
from ladder.shapes import Bridge, Check, Job
from ladder_core.findings import ACCEPTABLE, REFUSING_A_RUNBOOK

# What came of holding a plan against the audit log. A large plan's page opens before that is known.
Audit = Literal["passed", "failed", "waiting"]
# `useless` has no code to propose. `registered` means that the latest version connects the rows.
BridgeStage = Literal["none", "pending", "useless", "proposed", "registered"]
RolloutStage = Literal["none", "under_way", "wrong", "applied"]

_MISTYPED = ("invalid", "length_mismatch", "unknown_new", "unknown_old")


@dataclass(frozen=True)
class Situation:
    state: JobState = "succeeded"
    audit: Audit = "passed"
    review: ReviewState | Literal["withdrawn"] = "pending"
    lookup: bool = False
    blocking: frozenset[str] = frozenset()  # the kinds of the findings that block it
    mistyped: int = 0  # rows with an error in a code
    no_chain: int = 0  # rows that the catalogue does not connect
    blocked: int = 0  # rows that the job's rules forbid
    bridge: BridgeStage = "none"
    unbridged: int = 0  # rows that the bridge does not help
    rollout: RolloutStage = "none"
    has_moved_accounts: bool = False
    can_be_followed: bool = True  # by a plan of the rows that it leaves out
    # Other jobs, by their ids.
    newer: str | None = None  # the latest replan that is running, awaits sign-off or is approved
    rejected_replan: str | None = None  # the latest replan that was rejected
    approved: str | None = None  # another plan of the same rows
    follower: str | None = None  # it plans the rows that this one leaves out
    # These are only put into words.
    verdict: str = ""  # of its check
    rollout_verdict: str = ""
    approvals_left: int = 0
    authors: tuple[str, ...] = ()
    approvers: tuple[str, ...] = ()

    @property
    def left_out(self) -> int:
        return self.mistyped + self.no_chain + self.blocked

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
    """What a job's page can offer: its label, and its place after the job's own address."""

    CANCEL = "Cancel", "/cancel"
    RETRY = "Retry", "/retry"
    CHECK = "Check it now", "?check=true"
    VERIFY = "Verify the log", "/audit/verify"  # the one that is not the job's own
    APPROVE = "Decide", "#sign-off"
    REJECT = "Reject", "#sign-off"
    WITHDRAW = "Withdraw this one", "/withdraw"
    CORRECT = "Correct the rows", "/replan"
    REPLAN = "Replan", "/replan"
    REMAINING = "Plan the remaining rows", "/replan?remaining=true"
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
) -> Situation:
    """Boil down what a job's page has read. `is_registered` is said of the bridge's codes."""
    findings = check.findings if check else []
    return Situation(
        state=job.state,
        audit=audit,
        review="withdrawn" if job.withdrawn else job.review,
        lookup=job.lookup,
        blocking=frozenset(finding.kind for finding in findings if finding.blocking),
        mistyped=sum(count for outcome, count in job.counts.items() if outcome in _MISTYPED),
        no_chain=job.counts["no_chain"],
        blocked=job.counts["blocked"],
        bridge=_bridge_stage(bridge, is_registered),
        unbridged=len(bridge.unbridged) if bridge else 0,
        rollout=_rollout_stage(job),
        has_moved_accounts=family.has_moved_accounts,
        newer=family.newer,
        rejected_replan=family.rejected_replan,
        approved=family.approved[-1] if family.approved else None,
        follower=job.followed_by[-1] if job.followed_by else None,
        verdict=check.verdict if check else "",
        rollout_verdict=job.applying.verdict,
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
    return "proposed" if bridge.register else "useless"


def _rollout_stage(job: Job) -> RolloutStage:
    states = {rollout.state for rollout in job.applying.rollouts} - {"abandoned"}
    if not states:
        return "none"
    if "wrong" in states:
        return "wrong"
    return "applied" if job.applying.applied else "under_way"
