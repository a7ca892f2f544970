"""What a sweeper does to overdue chunks and frozen writers. Any number may do it at once."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from models import dispatch, fleet, jobs, leases
from models.audit import log
from models.audit.events import Actor
from models.columns import Now
from models.database import BADGE, Database, fetch, fetch_one
from models.dispatch import QueuedChunk
from models.tables import Chunk, ChunkState

_BATCH = 500
_SILENT = "Its worker stopped answering: it was killed, ran out of memory or lost the database."
_LOST = "Its message never reached a worker."

_IS_BADGE = f"(locktype = 'advisory' AND classid = {BADGE} AND objid = 0 AND objsubid = 2)"
_OURS = f"datname = current_database() AND pid IN (SELECT pid FROM pg_locks WHERE {_IS_BADGE})"
_MAY_END = """(
    current_setting('is_superuser')::bool
    OR NOT (SELECT rolsuper FROM pg_roles WHERE oid = usesysid) AND (
        pg_has_role(usesysid, 'USAGE')
        OR pg_has_role('pg_read_all_stats', 'USAGE') AND pg_has_role('pg_signal_backend', 'USAGE')
    )
)"""
# Every transaction has a lock on its own virtual id, and a reader's share locks stop no writer.
_END = sa.text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE wait_event IN ('ClientRead', 'ClientWrite') AND xact_start IS NOT NULL
      AND state_change < clock_timestamp() - :lease * interval '1s'
      AND {_OURS} AND {_MAY_END}
      AND pid IN (
        SELECT pid FROM pg_locks
        WHERE locktype <> 'virtualxid' AND mode <> 'AccessShareLock' AND NOT {_IS_BADGE}
      )
""")
_OUT_OF_REACH = sa.text(
    f"SELECT DISTINCT usename FROM pg_stat_activity WHERE {_OURS} AND NOT {_MAY_END}"
)


def _overdue(state: ChunkState, job_pk: int | None = None) -> sa.Select[int]:
    query = sa.select(Chunk.id).where(Chunk.state == state, Chunk.due_at <= Now())
    return query if job_pk is None else query.where(Chunk.job_pk == job_pk)


def overdue(database: Database, state: ChunkState, job_pk: int | None = None) -> Sequence[int]:
    with database.read() as connection:
        return connection.scalars(_overdue(state, job_pk).order_by(Chunk.id)).all()


def take_back_expired(
    database: Database, actor: Actor, max_attempts: int, job_pk: int | None = None
) -> list[tuple[str | None, int]]:
    """End the leases that have run out, each as a failed attempt. Returns job and chunk ids."""
    taken = []
    for chunk_id in overdue(database, ChunkState.RUNNING, job_pk):
        with database.write() as connection:
            query = _overdue(ChunkState.RUNNING).where(Chunk.id == chunk_id)
            query = query.with_for_update(skip_locked=True, key_share=True)
            chunk = fetch_one(connection, Chunk, query.with_only_columns(Chunk))
            if chunk is None:
                continue
            if events := leases.fail_if_held(connection, chunk, _SILENT, max_attempts, 0):
                fleet.count(connection, fleet.RESCUES)
                log.append(connection, actor, *events)
                taken.append((events[0].job, chunk.id))
    return taken


def queue_deferred(
    database: Database, lease: float, job_pk: int | None = None
) -> list[QueuedChunk]:
    if not overdue(database, ChunkState.DEFERRED, job_pk):
        return []
    due = _overdue(ChunkState.DEFERRED, job_pk).with_for_update(skip_locked=True, key_share=True)
    with database.write() as connection:
        rows = connection.execute(dispatch.queueing(Chunk.id.in_(due)), {"lease": lease})
        return [QueuedChunk(*row) for row in rows]


def look_again_later(database: Database, chunk_ids: Collection[int], lease: float) -> None:
    """Put off the next look at queued chunks whose messages are still waiting in the queue."""
    _postpone(database, None, chunk_ids, lease)


def reissue_lost(
    database: Database, actor: Actor, chunk_ids: Collection[int], lease: float
) -> list[QueuedChunk]:
    """Take lost chunks to publish again: those still queued that no other sweeper has taken."""
    return _postpone(database, actor, chunk_ids, lease)


def _postpone(
    database: Database, rescuer: Actor | None, chunk_ids: Collection[int], lease: float
) -> list[QueuedChunk]:
    queued, ids = [], sorted(chunk_ids)
    for start in range(0, len(ids), _BATCH):
        due = _overdue(ChunkState.QUEUED).where(Chunk.id.in_(ids[start : start + _BATCH]))
        due = due.with_for_update(skip_locked=True, key_share=True)
        update = sa.update(Chunk).where(Chunk.id.in_(due)).values(due_at=Now(lease))
        with database.write() as connection:
            chunks = fetch(connection, Chunk, update.returning(Chunk))
            if rescuer and chunks:
                events = [
                    leases.rescued(jobs.brief(connection, c.job_pk).id, c, _LOST) for c in chunks
                ]
                fleet.count(connection, fleet.RESCUES, len(events))
                log.append(connection, rescuer, *events)
        queued += [QueuedChunk(chunk.id, chunk.priority) for chunk in chunks]
    return sorted(queued)


def end_frozen_writers(database: Database, lease: float) -> int:
    """End Ladder's own transactions that hold a lock, and whose client has been silent for a lease.

    A process that freezes while it commits would hold its chunk, or the audit lock and with it
    every writer, for ever. `idle_in_transaction_session_timeout` misses one frozen in a COPY.
    """
    if database.is_sqlite:
        return 0
    with database.read() as connection:
        return len(connection.execute(_END, {"lease": lease}).all())


def users_out_of_reach(database: Database) -> Sequence[str]:
    """The users that Ladder is connected as, whose transactions this user may not end."""
    if database.is_sqlite:
        return []
    with database.read() as connection:
        return connection.scalars(_OUT_OF_REACH).all()
