"""Claiming a chunk, keeping it, and giving it back.

Every write by a claimant is guarded by its attempt number, so one that wakes late writes nothing.
"""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from ladder_core.states import JobState
from models import catalogues, jobs
from models.audit import log
from models.audit.events import Action, Actor, Event
from models.columns import Now, stamp
from models.database import Database, fetch_one
from models.tables import Chunk, ChunkKind, ChunkState, Job, Version

_LONGEST_BACKOFF = 30.0  # seconds

_STILL_HELD = sa.update(Chunk).where(
    Chunk.id == sa.bindparam("held_id"),
    Chunk.state == ChunkState.RUNNING,
    Chunk.attempt == sa.bindparam("held_attempt"),
)
_LEASE_END = Now(sa.bindparam("lease", 0.0))
_CLAIM_IF_QUEUED = (
    sa.update(Chunk)
    .where(Chunk.id == sa.bindparam("chunk"), Chunk.state == ChunkState.QUEUED)
    .values(
        state=ChunkState.RUNNING, attempt=Chunk.attempt + 1, started_at=Now(), due_at=_LEASE_END
    )
    .returning(Chunk)
)
_START_IF_QUEUED = (
    sa.update(Job)
    .where(Job.pk == sa.bindparam("job"), Job.state == JobState.QUEUED)
    .values(state=JobState.RUNNING, started_at=Now())
)
_START_BRIEF = _START_IF_QUEUED.returning(*jobs.BRIEF)
_START_WHOLE = _START_IF_QUEUED.returning(Job)
_RENEW_IF_HELD = _STILL_HELD.values(due_at=_LEASE_END)
_FINISH_IF_HELD = _STILL_HELD.values(state=ChunkState.DONE, due_at=None, finished_at=Now())
_SHELVE_IF_HELD = _STILL_HELD.values(state=ChunkState.WAITING, due_at=None)


@dataclass(frozen=True)
class Claim:
    chunk: Chunk
    job: Job  # without its rules, unless this last chunk started it
    version: Version


def claim(database: Database, actor: Actor, chunk_id: int, lease: float) -> Claim | None:
    """Lease a queued chunk. None for a duplicate message, or one whose job has stopped."""
    with database.write() as connection:
        chunk = fetch_one(connection, Chunk, _CLAIM_IF_QUEUED, chunk=chunk_id, lease=lease)
        if chunk is None:
            return None
        start = _START_WHOLE if chunk.kind == ChunkKind.LAST else _START_BRIEF
        started = fetch_one(connection, Job, start, job=chunk.job_pk)
        job = started or jobs.brief(connection, chunk.job_pk)
        if job.finished_at and chunk.kind != ChunkKind.BRIDGE:
            shelve_if_held(connection, chunk)
            return None
        version = catalogues.get(connection, job.version_pk)
        if started:
            details = {"started_at": stamp(job.started_at)}
            log.append(connection, actor, Event(Action.JOB_STARTED, job.id, details))
    return Claim(chunk, job, version)


def _if_held(connection: sa.Connection, update: sa.Update, chunk: Chunk, **values: Any) -> bool:
    guard = {"held_id": chunk.id, "held_attempt": chunk.attempt}
    return connection.execute(update, {**guard, **values}).rowcount == 1


def renew_if_held(connection: sa.Connection, chunk: Chunk, lease: float) -> bool:
    return _if_held(connection, _RENEW_IF_HELD, chunk, lease=lease)


def report_if_held(connection: sa.Connection, chunk: Chunk, per_cent: int) -> bool:
    return _if_held(connection, _STILL_HELD.values(progress=per_cent), chunk)


def finish_if_held(connection: sa.Connection, chunk: Chunk) -> bool:
    return _if_held(connection, _FINISH_IF_HELD, chunk)


def shelve_if_held(connection: sa.Connection, chunk: Chunk) -> bool:
    """Put aside a chunk whose job has stopped, until someone retries it."""
    return _if_held(connection, _SHELVE_IF_HELD, chunk)


def defer_if_held(
    connection: sa.Connection, chunk: Chunk, seconds: float, cause: str | None
) -> bool:
    """Give a chunk back through no fault of its own, which uses up none of its attempts."""
    update = _STILL_HELD.values(state=ChunkState.DEFERRED, due_at=Now(seconds), error=cause)
    return _if_held(connection, update, chunk)


def backoff(chunk: Chunk) -> float:
    return min(0.25 * 2.0 ** min(chunk.attempt, 10), _LONGEST_BACKOFF)


def fail_if_held(
    connection: sa.Connection, chunk: Chunk, cause: str, max_attempts: int, retry_in: float
) -> list[Event]:
    """Count a failed attempt, and fail the job if it was the last. Returns what to record."""
    failures = chunk.failures + 1
    last = failures >= max_attempts
    update = _STILL_HELD.values(
        failures=failures,
        error=cause,
        state=ChunkState.FAILED if last else ChunkState.DEFERRED,
        due_at=None if last else Now(retry_in),
    )
    if not _if_held(connection, update, chunk):
        return []
    job = jobs.brief(connection, chunk.job_pk)
    if not last:
        return [rescued(job.id, chunk, cause)]
    if chunk.kind == ChunkKind.BRIDGE:
        return [Event(Action.BRIDGE_FAILED, job.id, {"error": cause})]
    error = (
        f"Chunk {chunk.number} failed {failures} times. The last time: {cause} "
        "Once that is mended, retry the job."
    )
    failed = jobs.finish_if_active(connection, job.pk, JobState.FAILED, error)
    return [failed] if failed else []


def fail(database: Database, actor: Actor, claim: Claim, cause: str, max_attempts: int) -> None:
    """Count a failed attempt in a transaction of its own, with the usual backoff."""
    with database.write() as connection:
        chunk = claim.chunk
        if events := fail_if_held(connection, chunk, cause, max_attempts, backoff(chunk)):
            log.append(connection, actor, *events)


def rescued(job_id: str, chunk: Chunk, cause: str) -> Event:
    details = {"chunk": chunk.number, "attempt": chunk.attempt, "cause": cause}
    return Event(Action.CHUNK_RESCUED, job_id, details)
