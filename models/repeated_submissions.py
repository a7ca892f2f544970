"""Finding the job that a submission would only duplicate."""

import sqlalchemy as sa

from ladder_core.states import JobState, ReviewState
from models import records
from models.audit.events import Actor
from models.database import fetch
from models.jobs import Submission, is_submitted_by
from models.tables import Job


def twins_of(connection: sa.Connection, actor: Actor, new: Submission) -> list[Job]:
    """The jobs that have the same rows, version and rules, newest first.

    A first submission is only the twin of its submitter's own; a replan is that of anyone's. A
    title or ticket that is new makes a different job, as it would otherwise be lost.
    """
    query = sa.select(Job).where(
        Job.version_pk == new.version.pk,
        Job.input_digest == new.input_digest,
        Job.replaces == new.replaces,
        Job.follows == new.follows,
        Job.lookup == new.lookup,
    )
    title = ticket = None
    if parent := new.replaces or new.follows:  # whose title and ticket are kept, if none is given
        inherited = sa.select(Job.title, Job.ticket).where(Job.id == parent)
        title, ticket = connection.execute(inherited).one()
    else:
        query = query.where(is_submitted_by(actor))
    if new.title != title:
        query = query.where(Job.title == new.title)
    if new.ticket != ticket:
        query = query.where(Job.ticket == new.ticket)
    rules = new.rules.to_json()
    alike = fetch(connection, Job, query.order_by(Job.pk.desc()))
    return [job for job in alike if job.rules == rules]


def still_stands(job: Job) -> bool:
    """Whether it was neither stopped nor set aside. A withdrawn plan reads as superseded."""
    stopped = job.state in (JobState.FAILED, JobState.CANCELLED)
    return not stopped and job.review in (ReviewState.PENDING, ReviewState.APPROVED)


def shared_key(new: Submission, earlier_twins: int, actor: Actor) -> str:
    """An idempotency key under which two equal submissions that arrive at once make one job."""
    what = [new.version.pk, new.input_digest, new.rules.to_json(), new.replaces, new.follows]
    named = [new.lookup, new.title, new.ticket, earlier_twins]
    if actor.identity:  # or a namesake's equal submission would have taken the key
        named += [actor.issuer, actor.subject]
    return f"console-{records.digest(records.canonical([*what, *named]))[:32]}"
