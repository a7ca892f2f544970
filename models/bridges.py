"""A job's bridge: asked for by a user, worked out by a worker as one more chunk, stored once."""

import json
from collections import Counter

import sqlalchemy as sa

from ladder_core.errors import Refused
from ladder_core.messages import FINISH_THE_JOB
from ladder_core.plans import Proposal
from ladder_core.states import JobState
from models import dispatch, leases, records
from models.audit import entries, log
from models.audit.events import Action, Actor, Event
from models.database import Database, fetch_one, lock, upsert
from models.dispatch import QueuedChunk
from models.leases import Claim
from models.tables import Bridge, Chunk, ChunkKind, ChunkState, Job

CHUNK_NUMBER = 0

_IS_BRIDGE = Chunk.kind == ChunkKind.BRIDGE
_WAITING = _IS_BRIDGE & (Chunk.state == ChunkState.WAITING)
_IN_FLIGHT = sa.select(Chunk.priority).where(_IS_BRIDGE, Chunk.state.in_(dispatch.IN_FLIGHT))


def request(database: Database, actor: Actor, job: Job, lease: float) -> list[QueuedChunk]:
    """Queue a job's bridge, unless it is under way or done. After a failure, queue it again."""
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"A bridge needs all of a job's results, and job {job.id} is {job.state}.",
            FINISH_THE_JOB,
        )
    with database.write() as connection:
        insert = upsert(connection, Chunk).values(
            job_pk=job.pk,
            number=CHUNK_NUMBER,
            kind=ChunkKind.BRIDGE,
            size=0,
            priority=dispatch.URGENT if job.no_chain + job.blocked <= 1 else dispatch.BULK,
            state=ChunkState.WAITING,
        )
        asked = connection.scalar(
            insert.on_conflict_do_update(
                index_elements=["job_pk", "number"],
                set_={"state": ChunkState.WAITING, "failures": 0, "error": None},
                where=Chunk.state == ChunkState.FAILED,
            ).returning(Chunk.id)
        )
        if asked:
            log.append(connection, actor, Event(Action.BRIDGE_REQUESTED, job.id))
    return queue_waiting(database, lease)


def queue_waiting(database: Database, lease: float) -> list[QueuedChunk]:
    """Queue the bridges whose turn it is. One may take minutes, so jobs keep half the fleet.

    Bridges of one row take turns among themselves, as someone at a terminal waits for each.
    """
    with database.read() as connection:
        if not _whose_turn(connection):
            return []
    with database.write() as connection:
        lock(connection, "ladder bridges")
        queue = dispatch.queueing(_WAITING, Chunk.id.in_(_whose_turn(connection)))
        return sorted(QueuedChunk(*row) for row in connection.execute(queue, {"lease": lease}))


def _whose_turn(connection: sa.Connection) -> list[int]:
    query = sa.select(Chunk.id, Chunk.priority).where(_WAITING).order_by(Chunk.id)
    if not (waiting := connection.execute(query).all()):
        return []
    share = max(connection.execute(dispatch.SLOTS).scalar_one() // 2, 1)
    in_flight, chosen = Counter(connection.scalars(_IN_FLIGHT)), []
    for chunk_id, priority in waiting:
        if in_flight[priority] < share:
            in_flight[priority] += 1
            chosen.append(chunk_id)
    return chosen


def queue_out_of_turn(database: Database, job_pk: int, lease: float) -> bool:
    """Queue a waiting bridge now, for a process that will work it out itself."""
    own = _WAITING & (Chunk.job_pk == job_pk)
    with database.read() as connection:
        if not connection.scalar(sa.select(sa.exists().where(own))):
            return False
    with database.write() as connection:
        return bool(connection.execute(dispatch.queueing(own), {"lease": lease}).all())


def cancel_if_pending(database: Database, actor: Actor, job: Job) -> bool:
    """Cancel a job's bridge. Its worker is fenced out, and stops when it next renews its lease."""
    update = (
        sa.update(Chunk)
        .where(_chunk_of(job), Chunk.state.not_in([ChunkState.DONE, ChunkState.FAILED]))
        .values(
            state=ChunkState.FAILED, due_at=None, failures=0, error=f"{actor.name} cancelled it."
        )
    )
    with database.write() as connection:
        if cancelled := connection.execute(update).rowcount == 1:
            log.append(connection, actor, Event(Action.BRIDGE_CANCELLED, job.id))
    return cancelled


def is_cancelled(chunk: Chunk) -> bool:
    """Whether a bridge's chunk was cancelled: it is marked failed, but no attempt failed."""
    return chunk.state == ChunkState.FAILED and not chunk.failures


def requester(connection: sa.Connection, job: Job) -> Actor | None:
    """Who last asked for a job's bridge."""
    asked = log.Filter(job=job.id, action=Action.BRIDGE_REQUESTED)
    return next(map(Actor.of_entry, reversed(entries.every(connection, asked))), None)


def commit(database: Database, actor: Actor, claim: Claim, proposal: Proposal, solver: int) -> bool:
    text = records.canonical(proposal)
    details = {
        "bridge_digest": records.digest(text),
        "codes": len(proposal["register"]),
        "rows": len(proposal["unblocks"]),
        "solver": solver,
    }
    with database.write() as connection:
        if not leases.finish_if_held(connection, claim.chunk):
            return False
        connection.execute(sa.insert(Bridge), {"job_pk": claim.job.pk, "text": text})
        log.append(connection, actor, Event(Action.BRIDGE_PROPOSED, claim.job.id, details))
    return True


def chunk(connection: sa.Connection, job: Job) -> Chunk | None:
    return fetch_one(connection, Chunk, sa.select(Chunk).where(_chunk_of(job)))


def text(connection: sa.Connection, job: Job) -> str | None:
    return connection.scalar(sa.select(Bridge.text).where(Bridge.job_pk == job.pk))


def proposal(connection: sa.Connection, job: Job) -> Proposal:
    found: Proposal = json.loads(text(connection, job) or "{}")
    return found


def _chunk_of(job: Job) -> sa.ColumnElement[bool]:
    return (Chunk.job_pk == job.pk) & (Chunk.number == CHUNK_NUMBER)
