"""Finding jobs, and the changes that users make to them: submit, cancel, retry."""

import re
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from ladder_core.errors import KeyReused, NotFound, Refused
from ladder_core.messages import Hint
from ladder_core.plans import ReadingJson, Rules, RulesJson
from ladder_core.states import ACTIVE, JobState, ReviewState
from models import catalogues, dispatch, families, leftovers, records
from models.audit import log
from models.audit.details import JobDetails
from models.audit.events import Action, Actor, Event
from models.columns import Now, stamp
from models.database import (
    Database,
    DatabaseOrConnection,
    fetch,
    fetch_one,
    in_order,
    lock,
    upsert_in,
)
from models.dispatch import QueuedChunk
from models.tables import Chunk, ChunkKind, ChunkState, Input, Job, Version

# All of a job but its rules, which may list a million codes. `rules` is None in what these give.
BRIEF = [column for column in Job.__table__.columns if column.name != "rules"]

_BY_PREFIX = (
    sa.select(Job).where(Job.id >= sa.bindparam("first"), Job.id < sa.bindparam("last")).limit(2)
)
_BY_PK = sa.select(Job).where(Job.pk == sa.bindparam("pk"))
_BRIEF_BY_PK = _BY_PK.with_only_columns(*BRIEF)
_BRIEF_BY_PREFIX = _BY_PREFIX.with_only_columns(*BRIEF)
_RULES = sa.select(Job.rules).where(Job.id == sa.bindparam("id"))
_REPLANS = sa.select(Job.id).where(Job.replaces == sa.bindparam("id")).order_by(Job.pk)
_FOLLOWERS = sa.select(Job.id).where(Job.follows == sa.bindparam("id")).order_by(Job.pk)
_FINISHED = sa.select(Job.id).where(
    Job.id.in_(sa.bindparam("ids", expanding=True)), Job.finished_at.is_not(None)
)
_HAS_FINISHED = sa.select(Job.finished_at.is_not(None)).where(Job.pk == sa.bindparam("pk"))
_INPUT = sa.select(Input.text).where(
    Input.job_pk == sa.bindparam("job"), Input.chunk == sa.bindparam("number")
)
_INSERT_INPUT = sa.insert(Input)
_INSERT_CHUNK = sa.insert(Chunk)


@dataclass(frozen=True)
class Submission:
    version: Version
    pinned: bool  # the user named this version, rather than "the latest"
    rules: Rules
    reading: ReadingJson
    inputs: Iterable[str]  # the text of each chunk
    sizes: Sequence[int]
    input_digest: str
    approvals_required: int
    key: str | None = None
    replaces: str | None = None
    title: str | None = None
    ticket: str | None = None
    rule_notes: Sequence[str] = ()
    lookup: bool = False
    follows: str | None = None


def submit(
    database: Database, actor: Actor, submission: Submission, lease: float
) -> tuple[Job, list[QueuedChunk]]:
    """Store a job whole, or not at all. The caller publishes its chunks after this commits."""
    with database.write() as connection:
        job = fetch_one(
            connection,
            Job,
            _insert(connection.dialect.name, submission.key is not None),
            id=uuid.uuid4().hex,
            state=JobState.QUEUED,
            review=ReviewState.PENDING,
            version_pk=submission.version.pk,
            rules=submission.rules.to_json(),
            reading=submission.reading,
            input_digest=submission.input_digest,
            key=submission.key,
            replaces=submission.replaces,
            total=sum(submission.sizes),
            approvals_required=submission.approvals_required,
            submitted_by=actor.name,
            submitter_issuer=actor.issuer,
            submitter_subject=actor.subject,
            title=submission.title,
            ticket=submission.ticket,
            rule_notes=list(submission.rule_notes) or None,
            lookup=submission.lookup,
            follows=submission.follows,
        )
        if job is None:
            return _submitted_before(connection, actor, submission), []
        if job.follows:
            _check_only_family(connection, job)
        for number, text in enumerate(submission.inputs, 1):
            connection.execute(_INSERT_INPUT, {"job_pk": job.pk, "chunk": number, "text": text})
        count = len(submission.sizes)
        chunks = [
            {
                "job_pk": job.pk,
                "number": number,
                "kind": ChunkKind.LAST if number == count else ChunkKind.ROWS,
                "size": size,
                "priority": dispatch.URGENT if count == 1 else dispatch.BULK,
                "state": ChunkState.WAITING,
            }
            for number, size in enumerate(submission.sizes, 1)
        ]
        connection.execute(_INSERT_CHUNK, chunks)
        queued = dispatch.queue_next(connection, job, lease)
        details = describe(job, submission.version)
        log.append(connection, actor, Event(Action.JOB_SUBMITTED, job.id, details))
    return job, queued


@cache
def _insert(dialect: str, has_key: bool) -> Any:
    """The INSERT of a job. If its key is used, it waits for that job's commit and does nothing."""
    insert = upsert_in(dialect, Job).values(submitted_at=Now()).returning(Job)
    return insert.on_conflict_do_nothing() if has_key else insert


def _check_only_family(connection: sa.Connection, job: Job) -> None:
    """Two families of the same remaining rows could both be approved, and both be applied."""
    lock(connection, f"ladder follow {job.follows}")
    own = families.ids_in(connection, job.id)
    standing = connection.scalars(_FOLLOWERS.where(Job.withdrawn.is_(None)), {"id": job.follows})
    if others := [follower for follower in standing if follower not in own]:
        raise Refused(
            f"The remaining rows of job {job.follows} are planned already, as job {others[-1]}. "
            "Replan that job, or ask for the rows that remain of it."
        )


def is_submitted_by(actor: Actor) -> sa.ColumnElement[bool]:
    """The condition that a job is this person's own, and no namesake's."""
    if actor.identity:
        return (Job.submitter_issuer == actor.issuer) & (Job.submitter_subject == actor.subject)
    return (Job.submitted_by == actor.name) & Job.submitter_subject.is_(None)


def _submitted_before(connection: sa.Connection, actor: Actor, new: Submission) -> Job:
    """The job that has a submission's key already, if the two are the same request."""
    with_key = sa.select(Job).where(Job.key == new.key)
    job = fetch_one(connection, Job, with_key.where(is_submitted_by(actor)))
    if job is None:
        raise KeyReused(
            f"The idempotency key {new.key!r} was used by another {actor.name}, or by you when "
            "you signed in another way. Look for that job, or use a new idempotency key."
        )
    version = catalogues.get(connection, job.version_pk)
    # A repeat of "the latest" is the same request even if another version has come since.
    same_catalogue = (
        version.pk == new.version.pk if new.pinned else version.name == new.version.name
    )
    asked = (new.input_digest, new.rules.to_json(), new.replaces, new.title, new.ticket)
    stored = (job.input_digest, job.rules, job.replaces, job.title, job.ticket)
    if same_catalogue and stored == asked and job.follows == new.follows:
        return job
    raise KeyReused(
        f"The idempotency key {new.key!r} belongs to job {job.id}, whose rows, rules, catalogue, "
        "title or ticket differ. Use a new one for a new request."
    )


def describe(job: Job, version: Version) -> JobDetails:
    """What never changes of a job, as its first audit entry records it."""
    return {
        "catalogue": version.ref,
        "catalogue_digest": version.digest,
        "input_digest": job.input_digest,
        "rules_digest": records.digest(records.canonical(job.rules)),
        "reading": job.reading,
        "total": job.total,
        "key": job.key,
        "replaces": job.replaces,
        "approvals_required": job.approvals_required,
        "submitted_by": job.submitted_by,
        "submitted_at": stamp(job.submitted_at),
        "title": job.title,
        "ticket": job.ticket,
        "rule_notes": job.rule_notes,
        "lookup": job.lookup,
        "follows": job.follows,
    }


def cancel(database: Database, actor: Actor, job: Job) -> None:
    """Stop a job. Its running chunks find their commits refused; finished rows stay."""
    with database.write() as connection:
        if event := finish_if_active(connection, job.pk, JobState.CANCELLED):
            log.append(connection, actor, event)
        elif (state := get(connection, job.pk).state) != JobState.CANCELLED:
            raise Refused(f"Job {job.id} has already {state}, so there is nothing to cancel.")


def finish_if_active(
    connection: sa.Connection, pk: int, state: JobState, error: str | None = None
) -> Event | None:
    update = sa.update(Job).where(Job.pk == pk, Job.state.in_(ACTIVE))
    update = update.values(state=state, error=error, finished_at=Now())
    job = fetch_one(connection, Job, update.returning(*BRIEF))
    if job is None:
        return None
    leftovers.discard(connection, pk)
    details = {"finished_at": stamp(job.finished_at), "error": error}
    return Event(Action(f"job.{state}"), job.id, details)


def retry(
    database: Database, actor: Actor, job: Job, lease: float, only_if_stopped: bool = False
) -> list[QueuedChunk]:
    """Queue a job's unfinished chunks afresh. Whoever may still be running one is fenced out."""
    with database.write() as connection:
        if only_if_stopped:
            lock(connection, f"ladder retry {job.id}")
            if get(connection, job.pk).state not in (JobState.FAILED, JobState.CANCELLED):
                return []
        connection.execute(
            sa.update(Chunk)
            .where(Chunk.job_pk == job.pk, Chunk.kind != ChunkKind.BRIDGE)
            .where(Chunk.state.not_in([ChunkState.DONE, ChunkState.WAITING]))
            .values(state=ChunkState.WAITING, due_at=None, failures=0, error=None)
        )
        update = sa.update(Job).where(Job.pk == job.pk, Job.state != JobState.SUCCEEDED)
        update = update.values(state=JobState.QUEUED, error=None, started_at=None, finished_at=None)
        resumed = fetch_one(connection, Job, update.returning(Job))
        if resumed is None:
            raise Refused(
                f"Job {job.id} has succeeded, so there is nothing to retry. "
                "To run its rows on another catalogue version, replan it",
                Hint(": ladder replan", " on its page."),
            )
        queued = dispatch.queue_next(connection, resumed, lease)
        log.append(connection, actor, Event(Action.JOB_RETRIED, job.id, {"done": resumed.done}))
    return queued


def get(connection: sa.Connection, pk: int) -> Job:
    return fetch(connection, Job, _BY_PK, pk=pk)[0]


def brief(connection: sa.Connection, pk: int) -> Job:
    return fetch(connection, Job, _BRIEF_BY_PK, pk=pk)[0]


def rules(connection: sa.Connection, job_id: str) -> RulesJson:
    found: RulesJson = connection.execute(_RULES, {"id": job_id}).scalar_one()
    return found


def resolve(connection: sa.Connection, prefix: str, brief: bool = False) -> Job:
    """Find the one job whose id starts with `prefix`."""
    first, matches = prefix.lower(), []
    if re.fullmatch("[0-9a-f]+", first):
        query = _BRIEF_BY_PREFIX if brief else _BY_PREFIX
        matches = fetch(connection, Job, query, first=first, last=first + "g")
    if len(matches) > 1:
        raise NotFound(f"Several jobs have an id that starts with {prefix!r}. Give more of it.")
    if not matches:
        raise NotFound(
            f"No job has the id {prefix!r}.",
            Hint(" To list the jobs, run: ladder jobs", " Look for it under Jobs."),
        )
    return matches[0]


def replans(connection: sa.Connection, job: Job) -> Sequence[str]:
    return connection.scalars(_REPLANS, {"id": job.id}).all()


def followers(connection: sa.Connection, job: Job) -> Sequence[str]:
    return connection.scalars(_FOLLOWERS, {"id": job.id}).all()


def has_finished(connection: sa.Connection, pk: int) -> bool:
    return bool(connection.scalar(_HAS_FINISHED, {"pk": pk}))


def finished_among(connection: sa.Connection, ids: Sequence[str]) -> Sequence[str]:
    return connection.scalars(_FINISHED, {"ids": ids}).all()


def poll_pause(waited: float) -> float:
    """How long to pause before asking again whether a job has finished."""
    return min(0.001 + waited / 20, 0.25)


def input_text(connection: sa.Connection, job: Job, number: int) -> str:
    text: str = connection.execute(_INPUT, {"job": job.pk, "number": number}).scalar_one()
    return text


def input_texts(source: DatabaseOrConnection, job: Job) -> Iterator[str]:
    """The text that the input's digest is taken of, a chunk at a time."""
    return in_order(source, Input.chunk, sa.select(Input.text).where(Input.job_pk == job.pk))
