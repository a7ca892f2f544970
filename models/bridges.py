"""A job's bridge: asked for by a user, worked out by a worker as one more chunk, stored once."""

import json

import sqlalchemy as sa

from models import dispatch, leases, records
from models.audit import log
from models.audit.events import Action, Actor, Event
from models.database import Database, fetch_one, upsert
from models.dispatch import Ticket
from models.errors import Conflict
from models.leases import Claim
from models.records import Json
from models.tables import Bridge, Chunk, ChunkKind, ChunkState, Job, JobState

CHUNK_NUMBER = 0


def request(database: Database, actor: Actor, job: Job, lease: float) -> list[Ticket]:
    """Queue the work, unless it is under way or done. After a failure, queue it again."""
    if job.state != JobState.SUCCEEDED:
        raise Conflict(
            f"A bridge needs all of a job's results, and job {job.id} is {job.state}. "
            "Wait for it with `ladder status --wait`, or resume it with `ladder retry`."
        )
    with database.write() as connection:
        insert = upsert(connection, Chunk).values(
            job_pk=job.pk,
            number=CHUNK_NUMBER,
            kind=ChunkKind.BRIDGE,
            size=0,
            priority=dispatch.URGENT if job.no_chain <= 1 else dispatch.BULK,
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
        tickets = [Ticket(*row) for row in connection.execute(queue, {"lease": lease})]
        if tickets:
            log.append(connection, actor, Event(Action.BRIDGE_REQUESTED, job.id))
    return tickets


def commit(database: Database, actor: Actor, claim: Claim, proposal: Json, solver: int) -> bool:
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


def proposal(connection: sa.Connection, job: Job) -> Json:
    found: Json = json.loads(text(connection, job) or "{}")
    return found


def _chunk_of(job: Job) -> sa.ColumnElement[bool]:
    return (Chunk.job_pk == job.pk) & (Chunk.number == CHUNK_NUMBER)
