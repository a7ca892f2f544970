"""What is recorded of applying a plan. No account's key ever comes here."""

from collections.abc import Callable

import sqlalchemy as sa

from ladder_core.errors import Refused
from ladder_core.states import ReviewState
from models import catalogues
from models.audit import entries, log
from models.audit.details import PreviewDetails, ReconciliationDetails, RunbookDetails
from models.audit.events import Action, Actor, Event
from models.audit.rollouts import ACTIONS, Record, Rollouts, rollouts_in
from models.database import Database, lock
from models.records import Json, UnreadableEntry
from models.tables import AuditEntry, Job, Version

_STARTS_A_TARGET = AuditEntry.action.in_([Action.RUNBOOK_MADE, Action.PLAN_RECONCILED])


def record_preview(
    database: Database, actor: Actor, job: Job, details: PreviewDetails, once: bool = False
) -> Record:
    """Record a preview, and return it with who made it when."""
    with database.write() as connection:
        _locked_review(connection, job)
        _record(connection, actor, job, Event(Action.PLAN_PREVIEWED, job.id, details), once)
        return rollouts_of(connection, job.id).preview or {}


def record_runbook(
    database: Database,
    actor: Actor,
    job: Job,
    details: RunbookDetails,
    as_of: Version,
    last_entry: int | None,
    once: bool = False,
) -> None:
    """Record that a runbook was made. With `once`, a repeat of the last entry is left out.

    The plan was checked against the version `as_of`, and against all rollouts as they stood at
    `last_entry`. Raise `Outdated` if either is no longer the latest.
    """
    with database.write() as connection:
        catalogues.hold_latest(connection, as_of)
        lock(connection, "ladder runbooks")
        review = _locked_review(connection, job)
        if last_rollout_entry(connection) != last_entry:
            raise catalogues.Outdated
        if review != ReviewState.APPROVED and not details["draft"]:
            raise Refused(
                f"Job {job.id} lost its approval while its runbook was being made. Check it again."
            )
        _record(connection, actor, job, Event(Action.RUNBOOK_MADE, job.id, details), once)


def record_verdict(
    database: Database,
    actor: Actor,
    job: Job,
    judge: Callable[[Rollouts, str], ReconciliationDetails],
    once: bool = False,
) -> ReconciliationDetails:
    """Record a reconciliation. `judge` gets the rollouts and the review while neither changes."""
    with database.write() as connection:
        review = _locked_review(connection, job)
        details = judge(rollouts_of(connection, job.id), review)
        _record(connection, actor, job, Event(Action.PLAN_RECONCILED, job.id, details), once)
    return details


def abandon(database: Database, actor: Actor, job: Job, target: str, reason: str) -> None:
    """Give a target up, so that it no longer holds the plan back."""
    with database.write() as connection:
        _locked_review(connection, job)
        if rollouts_of(connection, job.id).targets[target].abandoned:
            raise Refused(f"The target “{target}” is abandoned already.")
        details = {"target": target, "reason": reason}
        _record(connection, actor, job, Event(Action.ROLLOUT_ABANDONED, job.id, details))


def rollouts_of(connection: sa.Connection, job_id: str) -> Rollouts:
    """A plan's rollouts, to act on. It raises `UnreadableEntry` if an entry is damaged."""
    return rollouts_in(entries_of(connection, job_id))


def rollouts_or_damage(connection: sa.Connection, job_id: str) -> Rollouts:
    """A plan's rollouts, to show or to weigh. A damaged entry is told in their `damage`."""
    try:
        return rollouts_of(connection, job_id)
    except UnreadableEntry as error:
        return Rollouts(damage=str(error))


def entries_of(connection: sa.Connection, job_id: str) -> list[Json]:
    """The audit entries that tell of a plan's previews and rollouts, oldest first."""
    wanted = log.Filter(job=job_id, any_of=(Action.PLAN_PREVIEWED, *ACTIONS))
    return entries.every(connection, wanted)


def last_rollout_entry(connection: sa.Connection) -> int | None:
    """The index of the latest runbook or reconciliation of any plan."""
    return connection.scalar(sa.select(sa.func.max(AuditEntry.index)).where(_STARTS_A_TARGET))


def plans_rolled_out() -> sa.Select[int]:
    """The pks of the plans that have had a runbook or a reconciliation."""
    return sa.select(Job.pk).where(Job.id.in_(sa.select(AuditEntry.job).where(_STARTS_A_TARGET)))


def _locked_review(connection: sa.Connection, job: Job) -> str:
    """Lock the job's row until the commit, and return its review."""
    query = sa.select(Job.review).where(Job.pk == job.pk).with_for_update(key_share=True)
    return connection.execute(query).scalar_one()


def _record(
    connection: sa.Connection, actor: Actor, job: Job, event: Event, once: bool = False
) -> None:
    """Append an entry, and bring `applied` up to date. With `once`, a repeat of the last is not."""
    recorded = entries_of(connection, job.id)
    if once and recorded and recorded[-1]["details"] == event.details:
        return
    recorded.append(
        {"action": event.action, "details": event.details, "actor": actor.name, "at": ""}
    )
    applied = rollouts_in(recorded).applied
    connection.execute(sa.update(Job).where(Job.pk == job.pk).values(applied=applied))
    log.append(connection, actor, event)
