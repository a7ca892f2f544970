"""Committing a chunk's results, and reading results back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ladder_core.plans import Outcome, Result, Summary
from ladder_core.states import JobState
from models import dispatch, jobs, leases, records
from models.audit import log
from models.audit.details import ChunkDetails, RowsDetails
from models.audit.events import Action, Actor, Event
from models.columns import Now, holds, stamp
from models.database import Database, DatabaseOrConnection, borrow, fetch, fetch_one, insert_many
from models.dispatch import QueuedChunk
from models.leases import Claim
from models.plan_codes import Shards
from models.tables import Job, PlanCodes, ResultRow

BATCH = 5_000

_COUNT_IF_ACTIVE = (
    sa.update(Job)
    .where(Job.pk == sa.bindparam("job"), Job.finished_at.is_(None))
    .values({o.value: getattr(Job, o) + sa.bindparam(f"more_{o}") for o in Outcome})
    .returning(Job)
)
_SUCCEED = (
    sa.update(Job)
    .where(Job.pk == sa.bindparam("job"))
    .values(state=JobState.SUCCEEDED, finished_at=Now())
    .returning(Job)
)
_PAGE = (
    sa.select(*(getattr(ResultRow, name) for name in Result._fields))
    .where(ResultRow.job_pk == sa.bindparam("job"), ResultRow.row > sa.bindparam("after"))
    .order_by(ResultRow.row)
    .limit(sa.bindparam("limit"))
)


@dataclass(frozen=True)
class Seal:
    """What only the whole of a job's results can tell. It comes with the last chunk."""

    results_digest: str
    summary: Summary
    codes: Shards
    codes_digest: str


class _JobStopped(Exception):
    pass


def commit(
    database: Database,
    actor: Actor,
    claim: Claim,
    results: Sequence[Result],
    seal: Seal | None,
    solver: int,
    lease: float,
) -> list[QueuedChunk] | None:
    """One transaction: the results, the job's progress, its next chunks and the audit entry.

    Returns None, having stored nothing, if the chunk was taken back or the job has stopped.
    """
    chunk, pk = claim.chunk, claim.job.pk
    details = ChunkDetails(
        chunk=chunk.number, attempt=chunk.attempt, solver=solver, **describe(results)
    )
    events = [Event(Action.CHUNK_SOLVED, claim.job.id, details)]
    more = {f"more_{outcome}": details["counts"].get(outcome, 0) for outcome in Outcome}
    rows = [
        (pk, row, chunk.number, old, new, str(outcome), reason, "\t".join(chain), registered)
        for row, old, new, outcome, reason, chain, registered in results
    ]
    try:
        with database.write() as connection:
            if not leases.finish_if_held(connection, chunk):
                return None
            insert_many(connection, ResultRow, rows)
            # Only now is the job's row locked, so that its chunks insert side by side.
            job = fetch_one(connection, Job, _COUNT_IF_ACTIVE, job=pk, **more)
            if job is None:
                raise _JobStopped
            if seal:
                events.append(_succeed(connection, claim, seal))
            queued = [] if seal else dispatch.queue_next(connection, job, lease)
            log.append(connection, actor, *events)
    except _JobStopped:
        with database.write() as connection:
            leases.shelve_if_held(connection, chunk)
        return None
    return queued


def _succeed(connection: sa.Connection, claim: Claim, seal: Seal) -> Event:
    pk = claim.job.pk
    insert_many(connection, PlanCodes, ((pk, shard, text) for shard, text in seal.codes))
    plan_digest = records.plan_digest(jobs.describe(claim.job, claim.version), seal.results_digest)
    [job] = fetch(connection, Job, _SUCCEED, job=pk, summary=seal.summary, plan_digest=plan_digest)
    details = {
        "finished_at": stamp(job.finished_at),
        "results_digest": seal.results_digest,
        "plan_digest": plan_digest,
        "codes_digest": seal.codes_digest,
        "summary": seal.summary,
    }
    return Event(Action.JOB_SUCCEEDED, job.id, details)


def describe(results: Sequence[Result]) -> RowsDetails:
    """A chunk's results as their audit entry records them."""
    return {
        "first_row": results[0].row,
        "last_row": results[-1].row,
        "counts": {str(k): n for k, n in Counter(result.outcome for result in results).items()},
        "results_digest": records.digest(records.result_lines(results)),
    }


def page(
    connection: sa.Connection,
    job: Job,
    after: int,
    limit: int,
    outcome: str | None = None,
    code: str | None = None,
) -> list[Result]:
    """The next results after a row; if asked, only those of an outcome or that name a code."""
    query = _PAGE if outcome is None else _PAGE.where(ResultRow.outcome == outcome)
    if code is not None:
        on_the_way = holds(ResultRow.chain, f"\t{code}\t")
        query = query.where((ResultRow.old == code) | (ResultRow.new == code) | on_the_way)
    rows = connection.execute(query, {"job": job.pk, "after": after, "limit": limit}).all()
    return [
        Result(row, old, new, outcome, reason, chain.split("\t") if chain else [], registered)
        for row, old, new, outcome, reason, chain, registered in rows
    ]


def batches(
    source: DatabaseOrConnection,
    job: Job,
    outcome: str | None = None,
    code: str | None = None,
    after: int = 0,
    size: int = BATCH,
) -> Iterator[list[Result]]:
    """Page after page, so in flat memory."""
    while True:
        with borrow(source) as connection:
            batch = page(connection, job, after, size, outcome, code)
        if batch:
            yield batch
        if len(batch) < size:
            return
        after = batch[-1].row


def stream(source: DatabaseOrConnection, job: Job, outcome: str | None = None) -> Iterator[Result]:
    return (result for batch in batches(source, job, outcome) for result in batch)
