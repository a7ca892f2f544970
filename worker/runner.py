"""Running one chunk: claim, solve, commit. Celery and the embedded mode both come here."""

import logging
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import chain
from typing import TypeVar

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_exponential

from ladder_core.errors import LadderError, NoRoom, Unreachable
from ladder_core.plans import Pair, Rules
from ladder_core.search import BRIDGEABLE, SOLVER_VERSION
from ladder_core.search.check import WrongChain
from ladder_core.search.index import Index
from ladder_core.search.interrupts import Unwanted, interruptible
from ladder_core.search.solve import solve_columns
from models import bridges, catalogues, fleet, jobs, leases, records, results
from models.leases import Claim
from models.tables import ChunkKind
from worker.keeper import lease_kept
from worker.runtime import Runtime
from worker.scratch import Held
from worker.seal import leftover_of, seal_chunks

log = logging.getLogger(__name__)

T = TypeVar("T")


def run_chunk(
    runtime: Runtime, chunk_id: int, when_stuck: Callable[[], None] = lambda: None
) -> None:
    """Claim, solve and commit a chunk. Any number of callers may do so at once, from anywhere.

    `when_stuck` is called, on another thread, if the chunk is past its time and will not stop.
    """
    database, actor = runtime.database, runtime.actor
    claim = _patiently(runtime, lambda: leases.claim(database, actor, chunk_id, runtime.lease))
    if claim is None:
        return
    started = time.monotonic()
    about = {"job": claim.job.id, "chunk": chunk_id, "attempt": claim.chunk.attempt}
    work = _propose_bridge if claim.chunk.kind == ChunkKind.BRIDGE else _solve_rows
    try:
        log.info("chunk.claimed", extra=about)
        with lease_kept(runtime, claim, when_stuck), interruptible():
            stored = work(runtime, claim)
    except Unwanted:
        log.info("chunk.discarded", extra=about)
    except (Unreachable, NoRoom, OSError) as error:
        cause = _readable(error)
        log.warning("chunk.deferred", extra={**about, "cause": cause})
        _patiently(runtime, lambda: _give_back(runtime, claim, leases.backoff(claim.chunk), cause))
    except Exception as error:
        cause = _readable(error)
        log.exception("chunk.failed", extra={**about, "cause": cause})
        if isinstance(error, WrongChain):
            runtime.indexes.discard(claim.version)
        limit = runtime.settings.max_attempts
        _patiently(runtime, lambda: leases.fail(database, actor, claim, cause, limit))
    except BaseException:  # told to stop: let the next process have the chunk at once
        with suppress(Unreachable):
            _give_back(runtime, claim, 0, None)
        raise
    else:
        about["seconds"] = round(time.monotonic() - started, 3)
        log.info("chunk.done" if stored else "chunk.discarded", extra=about)
    if claim.chunk.kind == ChunkKind.BRIDGE:
        with suppress(Unreachable):  # or else a sweeper gives the next its turn
            runtime.publish(bridges.queue_waiting(database, runtime.lease))


def _solve_rows(runtime: Runtime, claim: Claim) -> bool:
    database, index, seal = runtime.database, _index(runtime, claim), None
    with database.read() as connection:
        pairs = records.parse_bare_pairs(jobs.input_text(connection, claim.job, claim.chunk.number))
    stored = claim.job.rules
    rules = Rules.from_json(stored) if stored else runtime.rules.parsed(claim.job.id)
    with closing(Held[results.Batch]()) as solved:
        for columns, numbered in solve_columns(index, pairs, rules, runtime.search_threads):
            solved.append(results.Batch(columns, leftover_of(columns, numbered)))
        if claim.chunk.kind == ChunkKind.LAST:
            seal = seal_chunks(database, claim, index, (batch.leftover for batch in solved))
        queued = results.commit_chunk(
            database, runtime.actor, claim, solved, seal, SOLVER_VERSION, runtime.lease
        )
    runtime.publish(queued or [])
    return queued is not None


def _propose_bridge(runtime: Runtime, claim: Claim) -> bool:
    from ladder_core.search.bridges.proposals import Bridges  # noqa: PLC0415 (Numba)

    rows = chain(*(results.stream(runtime.database, claim.job, outcome) for outcome in BRIDGEABLE))
    pairs = sorted(Pair(result.row, result.old, result.new) for result in rows)
    with runtime.database.read() as connection:
        latest = catalogues.resolve(connection, claim.version.name)
    withdrawn = catalogues.withdrawn(runtime.database, latest)
    rules = runtime.rules.parsed(claim.job.id)
    search = Bridges(_index(runtime, claim), pairs, rules, withdrawn)
    question, listener = bridges.Question.of(claim.chunk), _noting_progress(runtime, claim)
    if question.compare:
        return bridges.commit_choices(
            runtime.database, runtime.actor, claim, search.compare(listener)
        )
    proposal = search.propose(question.max_steps, listener)
    return bridges.commit(runtime.database, runtime.actor, claim, proposal, SOLVER_VERSION)


def _noting_progress(runtime: Runtime, claim: Claim) -> Callable[[float], None]:
    """A listener that notes each second how far a chunk is, and stops it if it was cancelled."""
    noted_at = time.monotonic()

    def listen(done: float) -> None:
        nonlocal noted_at
        if time.monotonic() - noted_at >= 1:
            with suppress(Unreachable), runtime.database.write() as connection:
                if not leases.report_if_held(connection, claim.chunk, int(100 * done)):
                    raise Unwanted
            noted_at = time.monotonic()

    return listen


def _index(runtime: Runtime, claim: Claim) -> Index:
    def count_build() -> None:
        with runtime.database.write() as connection:
            fleet.count(connection, fleet.INDEX_BUILDS)

    return runtime.indexes.get(claim.version, count_build)


def _readable(error: Exception) -> str:
    """Put an error on one line that is fit to store."""
    text = str(error) if isinstance(error, LadderError) else f"{type(error).__name__}: {error}"
    words = text.encode(errors="replace").decode().replace("\0", "").split()
    return " ".join(words)[:500].rstrip(".") + "."


def _give_back(runtime: Runtime, claim: Claim, seconds: float, cause: str | None) -> None:
    with runtime.database.write() as connection:
        leases.defer_if_held(connection, claim.chunk, seconds, cause)


def _patiently(runtime: Runtime, transaction: Callable[[], T]) -> T:
    """Outwait a database outage, so that it is not taken for a dead worker. Not for ever."""
    # With no broker, a user is waiting at a terminal and should hear of it.
    patience = 20 * runtime.lease if runtime.settings.broker_url else 0
    return Retrying(
        retry=retry_if_exception_type(Unreachable),
        wait=wait_exponential(0.05, max=runtime.lease / 8),
        stop=stop_after_delay(patience),
        reraise=True,
    )(transaction)
