"""What is recorded of applying a plan. No account's key ever comes here."""

import json
from collections.abc import Mapping

import sqlalchemy as sa

from ladder_core.errors import Refused
from ladder_core.states import ReviewState
from models.audit import log
from models.audit.details import ReconciliationDetails, RunbookDetails
from models.audit.events import Action, Actor, Event
from models.database import Database
from models.tables import Job


def record_runbook(
    database: Database, actor: Actor, job: Job, details: RunbookDetails, once: bool = False
) -> None:
    """Record that a runbook was made. With `once`, a repeat of the last entry is left out."""
    with database.write() as connection:
        locked = sa.select(Job.review).where(Job.pk == job.pk).with_for_update(key_share=True)
        review = connection.execute(locked).scalar_one()
        if review != ReviewState.APPROVED and not details["draft"]:
            raise Refused(
                f"Job {job.id} became {review} while its runbook was being made. Check it again."
            )
        _append(connection, actor, Event(Action.RUNBOOK_MADE, job.id, details), once)


def record_reconciliation(
    database: Database, actor: Actor, job: Job, details: ReconciliationDetails, once: bool = False
) -> None:
    with database.write() as connection:
        connection.execute(sa.update(Job).where(Job.pk == job.pk).values(applied=details["ok"]))
        _append(connection, actor, Event(Action.PLAN_RECONCILED, job.id, details), once)


def every_runbook(connection: sa.Connection) -> list[tuple[str, RunbookDetails]]:
    """The job and the details of each runbook that was ever made, oldest first."""
    entries = log.search(connection, log.Filter(action=Action.RUNBOOK_MADE), None, None)
    return [(entry["job"], entry["details"]) for entry in (json.loads(body) for _, body in entries)]


def latest(
    connection: sa.Connection, job_id: str | None, action: Action
) -> Mapping[str, object] | None:
    """The details of a job's last entry of one kind."""
    entries = log.search(connection, log.Filter(job=job_id, action=action), None, 1, newest=True)
    return json.loads(entries[0][1])["details"] if entries else None


def _append(connection: sa.Connection, actor: Actor, event: Event, once: bool) -> None:
    if not (once and latest(connection, event.job, event.action) == event.details):
        log.append(connection, actor, event)
