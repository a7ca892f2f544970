"""When a plan moved its accounts, as its audit entries tell it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile

import sqlalchemy as sa

from ladder_core.states import ReviewState, RolloutState
from models import plan_codes
from models.audit import entries, log
from models.audit.events import Action
from models.audit.rollouts import ACTIONS, Record, Rollout, Rollouts
from models.tables import AuditEntry, Job, Version

_CODES_AT_ONCE = 100


@dataclass
class Timeline:
    """A plan's rollouts, and what is known of when they took place.

    A reconciliation may come long after the work, so it shows only by when accounts had moved.
    """

    rollouts: Rollouts = field(default_factory=Rollouts)
    moved_at: datetime | None = None  # since when reconciliations have shown accounts to have moved
    applied_at: datetime | None = None  # since when the plan has stood applied
    applied_index: int | None = None  # of the audit entry at that time
    approved_index: int | None = None  # of its first approval, unless accounts had moved by then

    @property
    def moves_shown(self) -> list[Record]:
        """The last counted reconciliation of each target, unless that found nothing moved.

        Abandoning a target moves no account back, so an abandoned one is among them.
        """
        last = (one.counted[-1] for one in self.rollouts.targets.values() if one.counted)
        return [one for one in last if one["state"] != RolloutState.NOT_STARTED]

    @property
    def stamped_start(self) -> str | None:
        """A time on the bank's clock before which no account moved, if stamps give one."""
        stamps = [one.get("before_stamp") for one in self.moves_shown]
        times = [stamp["prepared"] for stamp in stamps if stamp]
        return min(times) if times and all(stamps) else None

    @property
    def stamped_end(self) -> str | None:
        """A time on the bank's clock by which every target was applied, if stamps give one."""
        ends = [_stamped_end(one) for one in self.rollouts.targets.values() if not one.abandoned]
        return max(filter(None, ends)) if ends and all(ends) else None

    def precedes_by_log(self, other: "Timeline") -> bool:
        """Whether this plan was reconciled as applied before the other was approved."""
        applied, approved = self.applied_index, other.approved_index
        return applied is not None and approved is not None and applied < approved

    def precedes_by_stamps(self, other: "Timeline") -> bool:
        """Whether stamps show that this plan was applied before the other's work began."""
        end, start = self.stamped_end, other.stamped_start
        return end is not None and start is not None and end < start  # such times sort as text


def _stamped_end(rollout: Rollout) -> str | None:
    """When the first stamped extract was taken that showed a target applied, as it still is."""
    proofs = takewhile(lambda one: one["state"] == RolloutState.APPLIED, reversed(rollout.counted))
    stamps = (one.get("after_stamp") for one in proofs)
    return min((stamp["taken"] for stamp in stamps if stamp), default=None)


def begun(
    connection: sa.Connection, versions: Sequence[Version], codes: Sequence[str]
) -> list[int]:
    """The pks of the plans on these versions that name any of the codes, and have a rollout.

    The word of either the log or the job is enough, so that a change to one cannot hide a plan.
    """
    logged = sa.exists().where(AuditEntry.job == Job.id, AuditEntry.action.in_(ACTIONS))
    query = sa.select(Job.pk).where(
        Job.version_pk.in_([version.pk for version in versions]),
        logged | Job.applied.is_not(None),
    )
    pks = set[int]()
    for start in range(0, len(codes), _CODES_AT_ONCE):
        naming = plan_codes.jobs_naming(codes[start : start + _CODES_AT_ONCE])
        pks.update(connection.scalars(query.where(Job.id.in_(naming))))
    return sorted(pks)


def of_job(connection: sa.Connection, job_id: str) -> Timeline:
    """Replay a plan's rollouts. Proving an applied target again leaves the times as they are."""
    timeline, has_ever_moved = Timeline(), False
    wanted = log.Filter(job=job_id, any_of=(*ACTIONS, Action.REVIEW_RECORDED))
    for entry in entries.every(connection, wanted):
        timeline.rollouts.add(entry)
        at, index = datetime.fromisoformat(entry["at"]), entry["index"]
        timeline.moved_at = (timeline.moved_at or at) if timeline.moves_shown else None
        has_ever_moved = has_ever_moved or timeline.moved_at is not None
        if not timeline.rollouts.applied:
            timeline.applied_at = timeline.applied_index = None
        elif timeline.applied_at is None:
            timeline.applied_at, timeline.applied_index = at, index
        approves = entry["details"].get("review") == ReviewState.APPROVED
        if approves and timeline.approved_index is None and not has_ever_moved:
            timeline.approved_index = index
    return timeline
