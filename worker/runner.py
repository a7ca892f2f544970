"""Running one chunk: claim, solve, commit. Celery and the embedded mode both come here."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import TypeVar

from ladder_core.errors import LadderError, Unreachable
from ladder_core.plans import Pair, Rules
from ladder_core.search import BRIDGEABLE, SOLVER_VERSION
from ladder_core.search.check import WrongChain
from ladder_core.search.index import Index
from ladder_core.search.interrupts import interruptible
from ladder_core.search.solve import solve
from models import bridges, fleet, jobs, leases, records, results
from models.audit import log as audit
from models.leases import Claim
from models.tables import ChunkKind
from worker.runtime import Runtime
from worker.seal import seal_plan

log = logging.getLogger(__name__)

T = TypeVar("T")


def run_chunk(runtime: Runtime, chunk_id: int) -> None:
    """Safe to call any number of times for one chunk, from anywhere, at once."""
    database, actor = runtime.database, runtime.actor
    claim = _patiently(runtime, lambda: leases.claim(database, actor, chunk_id, runtime.lease))
    if claim is None:
        return
    started = time.monotonic()
    about = {"job": claim.job.id, "chunk": chunk_id, "attempt": claim.chunk.attempt}
    work = _propose_bridge if claim.chunk.kind == ChunkKind.BRIDGE else _solve_rows
    try:
        log.info("chunk.claimed", extra=about)
        with _lease_kept(runtime, claim), interruptible():
            stored = work(runtime, claim)
    except (Unreachable, OSError) as error:
        cause = _readable(error)
        log.warning("chunk.deferred", extra={**about, "cause": cause})
        _patiently(runtime, lambda: _give_back(runtime, claim, leases.backoff(claim.chunk), cause))
    except Exception as error:
        cause = _readable(error)
        log.exception("chunk.failed", extra={**about, "cause": cause})
        if isinstance(error, WrongChain):
            runtime.indexes.discard(claim.version)
        _patiently(runtime, lambda: _fail(runtime, claim, cause))
    except BaseException:  # told to stop: let the next process have the chunk at once
        with suppress(Unreachable):
            _give_back(runtime, claim, 0, None)
        raise
    else:
        about["seconds"] = round(time.monotonic() - started, 3)
        log.info("chunk.done" if stored else "chunk.discarded", extra=about)


def _solve_rows(runtime: Runtime, claim: Claim) -> bool:
    index, seal = _index(runtime, claim), None
    with runtime.database.read() as connection:
        pairs = records.parse_pairs(jobs.input_text(connection, claim.job, claim.chunk.number))
    solved = solve(index, pairs, Rules.from_json(claim.job.rules))
    if claim.chunk.kind == ChunkKind.LAST:
        earlier = results.batches(runtime.database, claim.job) if claim.job.done else ()
        seal = seal_plan(index, chain(earlier, [solved]))
    queued = results.commit(
        runtime.database, runtime.actor, claim, solved, seal, SOLVER_VERSION, runtime.lease
    )
    runtime.publish(queued or [])
    return queued is not None


def _propose_bridge(runtime: Runtime, claim: Claim) -> bool:
    from ladder_core.search.bridge import propose_bridge

    rows = chain(*(results.stream(runtime.database, claim.job, outcome) for outcome in BRIDGEABLE))
    pairs = sorted(Pair(result.row, result.old, result.new) for result in rows)
    proposal = propose_bridge(_index(runtime, claim), pairs, Rules.from_json(claim.job.rules))
    return bridges.commit(runtime.database, runtime.actor, claim, proposal, SOLVER_VERSION)


def _index(runtime: Runtime, claim: Claim) -> Index:
    def count_build() -> None:
        with runtime.database.write() as connection:
            fleet.count(connection, fleet.INDEX_BUILDS)

    return runtime.indexes.get(claim.version, count_build)


@contextmanager
def _lease_kept(runtime: Runtime, claim: Claim) -> Iterator[None]:
    """Renew on a plain thread: Celery's timers stop while Redis is down."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(runtime.lease / 4):
            with suppress(Unreachable), runtime.database.write() as connection:
                if not leases.renew_if_held(connection, claim.chunk, runtime.lease):
                    return

    threading.Thread(target=renew, name="lease", daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _readable(error: Exception) -> str:
    """On one line, and fit to store."""
    text = str(error) if isinstance(error, LadderError) else f"{type(error).__name__}: {error}"
    words = text.encode(errors="replace").decode().replace("\0", "").split()
    return " ".join(words)[:500].rstrip(".") + "."


def _give_back(runtime: Runtime, claim: Claim, seconds: float, cause: str | None) -> None:
    with runtime.database.write() as connection:
        leases.defer_if_held(connection, claim.chunk, seconds, cause)


def _fail(runtime: Runtime, claim: Claim, cause: str) -> None:
    limit, retry_in = runtime.settings.max_attempts, leases.backoff(claim.chunk)
    with runtime.database.write() as connection:
        if events := leases.fail_if_held(connection, claim.chunk, cause, limit, retry_in):
            audit.append(connection, runtime.actor, *events)


def _patiently(runtime: Runtime, transaction: Callable[[], T]) -> T:
    """Outwait a database outage, so that it is not taken for a dead worker. Not for ever."""
    pause, deadline = 0.05, time.monotonic() + 20 * runtime.lease
    while True:
        try:
            return transaction()
        except Unreachable:
            # With no broker, a user is waiting at a terminal and should hear of it.
            if runtime.settings.broker_url is None or time.monotonic() > deadline:
                raise
            time.sleep(pause)
            pause = min(pause * 2, runtime.lease / 8)
