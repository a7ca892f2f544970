"""With no broker set: the same chunks, run by the process that needs them."""

import logging
import threading
from collections.abc import Callable

from ladder_core.errors import Unreachable
from models import bridges, dispatch, rescue
from worker.runner import run_chunk
from worker.runtime import Runtime
from worker.sweeper import Sweeper

log = logging.getLogger(__name__)

_IDLE_SECONDS = 0.5


def run_next(
    runtime: Runtime, job_pk: int | None = None, when_stuck: Callable[[], None] = lambda: None
) -> bool:
    """Run one queued chunk, of a job or of any. False if there is none just now."""
    with runtime.database.read() as connection:
        chunk_id = dispatch.next_queued(connection, job_pk)
    if chunk_id is not None:
        run_chunk(runtime, chunk_id, when_stuck)
    return chunk_id is not None


def advance(runtime: Runtime, job_pk: int) -> bool:
    """One step for a job that no worker looks after: run a chunk, or else do a sweeper's part."""
    if run_next(runtime, job_pk) or bridges.queue_out_of_turn(
        runtime.database, job_pk, runtime.lease
    ):
        return True
    rescue.take_back_expired(runtime.database, runtime.actor, runtime.settings.max_attempts, job_pk)
    return bool(rescue.queue_deferred(runtime.database, runtime.lease, job_pk))


class Background:
    """A worker on threads, for a server. It finds its work in the database, after a restart too."""

    def __init__(self, runtime: Runtime, threads: int = 2) -> None:
        self._runtime = runtime
        self._sweeper = Sweeper(runtime, threads)
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(threads)]
        self._stopping = False

    def start(self) -> None:
        for thread in (self._sweeper, *self._threads):
            thread.start()

    def stop(self) -> None:
        """Finish the running chunks, or after a lease leave them to be taken back."""
        self._stopping = True
        self._runtime.work_queued.set()
        for thread in self._threads:
            thread.join(self._runtime.lease)
        self._sweeper.stop()

    def _work(self) -> None:
        own, replaced = threading.current_thread(), threading.Event()

        def replace() -> None:
            """Start a thread in the place of one that is stuck, as a thread cannot be ended."""
            replaced.set()
            fresh = threading.Thread(target=self._work, daemon=True)
            fresh.start()
            self._threads[self._threads.index(own)] = fresh

        while not (self._stopping or replaced.is_set()):
            self._runtime.work_queued.clear()
            try:
                if run_next(self._runtime, when_stuck=replace):
                    continue
            except Unreachable:
                pass  # the sweeper logs the outage
            except Exception:
                log.exception("chunk.abandoned")
            self._runtime.work_queued.wait(_IDLE_SECONDS)
