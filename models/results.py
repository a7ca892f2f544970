"""Committing a chunk's results, and reading results back."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from ladder_core.any_of import AnyOf, each
from ladder_core.batches import CODES, bounded
from ladder_core.columns import Columns
from ladder_core.plans import Outcome, Result, Summary, new_result
from ladder_core.states import JobState
from models import dispatch, jobs, leases, leftovers, records
from models.audit import log
from models.audit.details import RowsDetails
from models.audit.events import Action, Actor, Event
from models.columns import Bytes, Now, holds, stamp
from models.database import Database, DatabaseOrConnection, borrow, fetch_one, insert_many
from models.dispatch import QueuedChunk
from models.leases import Claim
from models.leftovers import Leftover
from models.plan_codes import Shards
from models.records import Json
from models.tables import IS_STUCK, IS_UNREGISTERED, Job, PlanCodes, ResultRow

BATCH = 5_000
_SHORT_CHAIN = 500  # bytes
_BATCH_BYTES = 2 * 2**20  # of longer chains

_COUNT_IF_ACTIVE = (
    sa.update(Job)
    .where(Job.pk == sa.bindparam("job"), Job.finished_at.is_(None))
    .values({o.value: getattr(Job, o) + sa.bindparam(f"more_{o}") for o in Outcome})
)
_ADVANCE_IF_ACTIVE = _COUNT_IF_ACTIVE.returning(*jobs.BRIEF)
_SUCCEED_IF_ACTIVE = _COUNT_IF_ACTIVE.values(state=JobState.SUCCEEDED, finished_at=Now()).returning(
    Job.finished_at
)
_SIZE = Bytes(ResultRow.chain)


def _page_with(chain: sa.SQLColumnExpression[Any]) -> sa.Select[Any]:
    """A result's fields, and then the size of its chain."""
    fields = [chain if name == "chain" else getattr(ResultRow, name) for name in Result._fields]
    return (
        sa.select(*fields, _SIZE)
        .where(ResultRow.job_pk == sa.bindparam("job"), ResultRow.row > sa.bindparam("after"))
        .order_by(ResultRow.row)
        .limit(sa.bindparam("limit"))
    )


_PAGE = _page_with(ResultRow.chain)
_SHORT_PAGE = _page_with(sa.case((_SIZE <= _SHORT_CHAIN, ResultRow.chain)))


@dataclass(frozen=True)
class Seal:
    """What only the whole of a job's results can tell. It comes with the last chunk."""

    results_digest: str
    summary: Summary
    codes: Shards
    codes_digest: str


class Batch(NamedTuple):
    """Some of a chunk's results, ready to commit."""

    columns: Columns
    leftover: Leftover


class _JobStopped(Exception):
    pass


def commit_chunk(
    database: Database,
    actor: Actor,
    claim: Claim,
    solved: Iterable[Batch],
    seal: Seal | None,
    solver: int,
    lease: float,
) -> list[QueuedChunk] | None:
    """One transaction: the results, the job's progress, its next chunks and the audit entry.

    Returns None, having stored nothing, if the chunk was taken back or the job has stopped.
    `solved` is gone through several times.
    """
    chunk, number, pk = claim.chunk, claim.chunk.number, claim.job.pk
    described = _described((columns, left.lines) for columns, left in solved)
    details: Json = {"chunk": number, "attempt": chunk.attempt, "solver": solver, **described}
    if not seal:
        details["ids_digest"] = leftovers.ids_digest(batch.leftover for batch in solved)
    events = [Event(Action.CHUNK_SOLVED, claim.job.id, details)]
    more = {f"more_{outcome}": described["counts"].get(outcome, 0) for outcome in Outcome}
    plan_digest = _plan_digest(database, claim, seal) if seal else ""
    try:
        with database.write() as connection:
            if not leases.finish_if_held(connection, chunk):
                return None
            for batch in solved:
                insert_many(connection, ResultRow, _as_rows(pk, number, batch.columns), 1_000)
            if seal:
                events.append(_succeed(connection, claim.job, more, seal, plan_digest))
                if number > 1:
                    leftovers.discard(connection, pk)
                queued = []
            else:
                leftovers.store(connection, pk, number, (batch.leftover for batch in solved))
                # Only now is the job's row locked, so that its chunks insert side by side.
                job = fetch_one(connection, Job, _ADVANCE_IF_ACTIVE, job=pk, **more)
                if job is None:
                    raise _JobStopped
                queued = dispatch.queue_next(connection, job, lease)
            log.append(connection, actor, *events)
    except _JobStopped:
        with database.write() as connection:
            leases.shelve_if_held(connection, chunk)
        return None
    return queued


def _as_rows(pk: int, chunk: int, columns: Columns) -> Iterator[tuple[object, ...]]:
    """Lay a batch out as the table's rows."""
    rows, *texts, registered = columns
    # As bytes, the flags are plain 0 and 1. SQLite's driver is slow over a bool.
    return zip(repeat(pk), rows, repeat(chunk), *texts, bytes(registered))


def _plan_digest(database: Database, claim: Claim, seal: Seal) -> str:
    job = claim.job
    if job.rules is None:
        with database.read() as connection:
            job = jobs.get(connection, job.pk)
    return records.plan_digest(jobs.describe(job, claim.version), seal.results_digest)


def _succeed(
    connection: sa.Connection, job: Job, more: dict[str, int], seal: Seal, plan_digest: str
) -> Event:
    """Count the last chunk's rows and end the job, unless it has stopped."""
    sealed = {"job": job.pk, "summary": seal.summary, "plan_digest": plan_digest, **more}
    finished_at = connection.scalar(_SUCCEED_IF_ACTIVE, sealed)
    if finished_at is None:
        raise _JobStopped
    insert_many(connection, PlanCodes, ((job.pk, shard, text) for shard, text in seal.codes))
    details = {
        "finished_at": stamp(finished_at),
        "results_digest": seal.results_digest,
        "plan_digest": plan_digest,
        "codes_digest": seal.codes_digest,
        "summary": seal.summary,
    }
    return Event(Action.JOB_SUCCEEDED, job.id, details)


def regrouped(results: Iterable[Result]) -> Iterator[list[Result]]:
    """Group results into batches that long chains cannot make large."""
    return bounded(results, lambda result: len(result.chain), CODES)


def describe(results: Iterable[Result]) -> RowsDetails:
    """A chunk's results as their audit entry records them. With none, the rows are 0."""
    return _described((Columns.of(one), records.result_bytes(one)) for one in regrouped(results))


def _described(written: Iterable[tuple[Columns, bytes]]) -> RowsDetails:
    first = last = 0
    digest, counts = hashlib.sha256(), Counter[str]()
    for columns, lines in written:
        first, last = first or columns.rows[0], columns.rows[-1]
        counts.update(columns.outcomes)
        digest.update(lines)
    return {
        "first_row": first,
        "last_row": last,
        "counts": {str(outcome): count for outcome, count in counts.items()},
        "results_digest": digest.hexdigest(),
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
    return _as_results(_rows(connection, _PAGE, job, after, limit, outcome, code))


def _rows(
    connection: sa.Connection,
    query: sa.Select[Any],
    job: Job,
    after: int,
    limit: int,
    outcome: AnyOf[str],
    code: AnyOf[str],
) -> Sequence[Any]:
    if outcomes := each(outcome):
        query = query.where(ResultRow.outcome.in_(outcomes))
        if Outcome.FOUND not in outcomes:
            query = query.where(IS_STUCK)
    if codes := each(code):
        on_the_way = (holds(ResultRow.chain, f"\t{one}\t") for one in codes)
        query = query.where(sa.or_(ResultRow.old.in_(codes), ResultRow.new.in_(codes), *on_the_way))
    with connection.execute(query, {"job": job.pk, "after": after, "limit": limit}) as found:
        rows: Sequence[Any] = found.cursor.fetchall()  # SQLAlchemy's own rows cost as much again
    return rows


def _as_results(rows: Iterable[Sequence[Any]]) -> list[Result]:
    return [
        new_result((row, old, new, outcome, reason, chain.split("\t") if chain else [], known == 1))
        for row, old, new, outcome, reason, chain, known, _ in rows
    ]


def batches(
    source: DatabaseOrConnection,
    job: Job,
    outcome: AnyOf[str] = None,
    code: AnyOf[str] = None,
    after: int = 0,
    size: int = BATCH,
    unregistered_old: bool = False,
) -> Iterator[list[Result]]:
    """Yield a job's results page by page, in flat memory. Long chains make shorter pages."""
    short_page = _SHORT_PAGE.where(IS_UNREGISTERED) if unregistered_old else _SHORT_PAGE
    while True:
        with borrow(source) as connection:
            rows = _rows(connection, short_page, job, after, size, outcome, code)
        if max(map(itemgetter(-1), rows), default=0) > _SHORT_CHAIN:
            for part in bounded(rows, itemgetter(-1), _BATCH_BYTES):
                query = _PAGE.where(ResultRow.row.in_([row[0] for row in part]))
                with borrow(source) as connection:
                    whole = _rows(connection, query, job, part[0][0] - 1, size, None, None)
                yield _as_results(whole)
        elif rows:
            yield _as_results(rows)
        if len(rows) < size:
            return
        after = rows[-1][0]


def of_chunk(source: DatabaseOrConnection, job: Job, recorded: RowsDetails) -> Iterator[Result]:
    """The stored results that a chunk's audit entry tells of."""
    rows = sum(recorded["counts"].values())
    pages = batches(source, job, after=recorded["first_row"] - 1, size=min(rows, BATCH))
    return islice(chain.from_iterable(pages), rows)


def unregistered_old(
    connection: sa.Connection, job: Job, shown: int
) -> tuple[int, int, list[tuple[int, str]]]:
    """Count the valid rows whose old code is not registered, and those codes. Give the first."""
    query = sa.select(ResultRow.row, ResultRow.old).where(
        ResultRow.job_pk == job.pk, IS_UNREGISTERED
    )
    counts = query.with_only_columns(sa.func.count(), sa.func.count(ResultRow.old.distinct()))
    rows, codes = connection.execute(counts).one()
    first = connection.execute(query.order_by(ResultRow.row).limit(shown)) if rows else ()
    return rows, codes, [(row, old) for row, old in first]


def unregistered_old_by_outcome(connection: sa.Connection, job: Job) -> dict[str, int]:
    """Count the valid rows whose old code is not registered, for each outcome that has any."""
    own = sa.select(ResultRow.outcome, sa.func.count()).where(ResultRow.job_pk == job.pk)
    return dict(connection.execute(own.where(IS_UNREGISTERED).group_by(ResultRow.outcome)).all())


def stream(source: DatabaseOrConnection, job: Job, outcome: str | None = None) -> Iterator[Result]:
    return (result for batch in batches(source, job, outcome) for result in batch)


def rows_using_codes(
    source: DatabaseOrConnection, job: Job, codes: set[str], applied: bool = False
) -> Iterator[tuple[int, set[str]]]:
    """The rows whose chains need any of these codes to be registered, and which ones they need.

    A plan that is `applied` needs only its new codes, where its accounts now are.
    """
    for result in stream(source, job, Outcome.FOUND) if codes else ():
        # An old code may be retired. A chain of no steps has only its new code.
        may_be_retired = len(result.chain) > 1 and not job.rules["require_old"]
        registered = result.chain[1:] if may_be_retired else result.chain
        if needed := codes.intersection([result.new] if applied else registered):
            yield result.row, needed
