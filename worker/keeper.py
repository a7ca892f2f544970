"""The thread beside a running chunk: it renews the lease, and stops work that is of no use."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ladder_core.errors import Unreachable
from ladder_core.search.interrupts import stopped_by
from models import leases
from models.leases import Claim
from worker.runtime import Runtime

log = logging.getLogger(__name__)


@contextmanager
def lease_kept(runtime: Runtime, claim: Claim, when_stuck: Callable[[], None]) -> Iterator[None]:
    """Renew a chunk's lease while it runs, and ask it to stop if its lease or its time is gone.

    `when_stuck` is called if it has still not stopped some time after its limit.
    """
    done, unwanted = threading.Event(), threading.Event()
    limit, pause = runtime.settings.chunk_seconds, runtime.lease / 4
    deadline = time.monotonic() + limit
    about = {"job": claim.job.id, "chunk": claim.chunk.id}

    def keep() -> None:
        while (left := deadline - time.monotonic()) > 0:
            if done.wait(min(pause, left)):
                return
            if not unwanted.is_set():
                with suppress(Unreachable), runtime.database.write() as connection:
                    if not leases.renew_if_held(connection, claim.chunk, runtime.lease):
                        unwanted.set()
        cause = f"It ran for over {limit:g} s. If it needs longer, raise LADDER_CHUNK_SECONDS."
        log.warning("chunk.overran", extra={**about, "cause": cause})
        with suppress(Unreachable):  # then its lease runs out instead
            leases.fail(
                runtime.database, runtime.actor, claim, cause, runtime.settings.max_attempts
            )
        unwanted.set()
        if not done.wait(pause):
            log.error("chunk.stuck", extra={**about, "cause": "It does not stop when asked to."})
            when_stuck()

    # A plain thread: Celery's timers, and with them its time limits, stop while Redis is down.
    threading.Thread(target=keep, name="lease", daemon=True).start()
    try:
        with stopped_by(unwanted.is_set):
            yield
    finally:
        done.set()
