"""When a plan moved its accounts, as its audit entries tell it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

import sqlalchemy as sa

from ladder_core.states import RolloutState
from models import applying, plan_codes
from models.audit.rollouts import ACTIONS, Rollout, Rollouts
from models.tables import AuditEntry, Job, Version


@dataclass(frozen=True)
class Span:
    """The stretch of the log, by the indexes of its entries, in which a plan moved accounts."""

    first: int
    last: int
    began_at: datetime


@dataclass
class Timeline:
    rollouts: Rollouts = field(default_factory=Rollouts)
    span: Span | None = None  # None if no account has moved, or all have been moved back
    applied_at: datetime | None = None  # since when the plan has stood applied


def begun(
    connection: sa.Connection, versions: Sequence[Version], spellings: Sequence[str]
) -> Sequence[int]:
    """The pks of the plans on these versions that name a code, and whose rollout has begun.

    The word of either the log or the job is enough, so that a change to one cannot hide a plan.
    """
    logged = sa.exists().where(AuditEntry.job == Job.id, AuditEntry.action.in_(ACTIONS))
    query = sa.select(Job.pk).where(
        Job.version_pk.in_([version.pk for version in versions]),
        Job.id.in_(plan_codes.jobs_naming(spellings)),
        logged | Job.applied.is_not(None),
    )
    return connection.scalars(query.order_by(Job.pk)).all()


def of_job(connection: sa.Connection, job_id: str) -> Timeline:
    """Replay a plan's rollouts. Proving an applied target again leaves the times as they are."""
    timeline, known = Timeline(), dict[str, str]()
    for entry in applying.entries_of(connection, job_id):
        index = entry["index"]
        timeline.rollouts.add(entry)
        at, targets = datetime.fromisoformat(entry["at"]), timeline.rollouts.targets
        timeline.applied_at = (timeline.applied_at or at) if timeline.rollouts.applied else None
        moves = {name: shown for name, one in targets.items() if (shown := _moves_shown(one))}
        if not moves:
            timeline.span = None
        elif moves.items() - known.items():
            so_far = timeline.span or Span(index, index, at)
            timeline.span = Span(so_far.first, index, so_far.began_at)
        known = moves
    return timeline


def _moves_shown(rollout: Rollout) -> str | None:
    """A mark that changes whenever more of a target's accounts may have moved, or None if none has.

    Abandoning a target moves no account back, so this goes by its last reconciliation.
    """
    if not rollout.counted:
        return None
    last = rollout.counted[-1]
    if last["state"] == RolloutState.APPLIED:
        return RolloutState.APPLIED
    return last["after_sha256"] if last["moved"] or last["wrong"] > last["not_moved"] else None
