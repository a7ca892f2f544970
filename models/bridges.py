"""A job's bridge: asked for by a user, worked out by a worker as one more chunk, stored once."""

import json

import sqlalchemy as sa

from ladder_core.errors import Refused
from ladder_core.plans import Proposal
from ladder_core.states import JobState
from models import dispatch, leases, records
from models.audit import log
from models.audit.events import Action, Actor, Event
from models.database import Database, fetch_one, upsert
from models.dispatch import QueuedChunk
from models.leases import Claim
from models.tables import Bridge, Chunk, ChunkKind, ChunkState, Job

CHUNK_NUMBER = 0


def request(database: Database, actor: Actor, job: Job, lease: float) -> list[QueuedChunk]:
    """Queue the work, unless it is under way or done. After a failure, queue it again."""
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"A bridge needs all of a job's results, and job {job.id} is {job.state}. "
            "Wait for it with `ladder status --wait`, or resume it with `ladder retry`."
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
        connection.execute(
            insert.on_conflict_do_update(
                index_elements=["job_pk", "number"],
                set_={"state": ChunkState.WAITING, "failures": 0, "error": None},
                where=Chunk.state == ChunkState.FAILED,
            )
        )
        queue = dispatch.queueing(_chunk_of(job), Chunk.state == ChunkState.WAITING)
        queued = [QueuedChunk(*row) for row in connection.execute(queue, {"lease": lease})]
        if queued:
            log.append(connection, actor, Event(Action.BRIDGE_REQUESTED, job.id))
    return queued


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
