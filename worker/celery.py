"""The Celery worker: `ladder worker`, or `celery -A worker worker`."""

import logging
import os
import signal
import sys
from functools import cache
from typing import Any

import billiard
from celery import signals

from ladder_core.errors import LadderError, Unreachable
from ladder_core.plans import Pair, Rules
from ladder_core.search.index import build_index
from ladder_core.search.solve import solve
from models import schema
from worker import broker
from worker.logs import log_as_json, log_unknown_variables
from worker.runner import run_chunk
from worker.runtime import Runtime, refuse_a_worker_on_windows
from worker.settings import load_settings
from worker.sweeper import Sweeper

log = logging.getLogger(__name__)

settings = load_settings()
app = broker.celery_app(
    settings.broker_url,
    current=True,
    socket_timeout=5,
    socket_connect_timeout=5,
    # Acks need not reach Redis, as a sweeper makes good any loss. And one that timed out on a
    # paused Redis would keep its prefetch slot, so that the worker never took another message.
    ack_emulation=False,
)
app.conf.update(
    # Late acks would rerun a chunk that kills its process without end, and a long one twice at
    # once. Attempts are counted in the database instead.
    task_acks_late=False,
    # A message is taken only when a process is free, so an urgent one is not stuck behind a buffer.
    worker_disable_prefetch=True,
    worker_prefetch_multiplier=1,
    # Otherwise the worker exits when reconnects run out, or when Redis reaches `maxmemory`.
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    broker_channel_error_retry=True,
    worker_consumer="worker.consumer:WatchfulConsumer",
    ladder_lease_seconds=settings.lease_seconds,
    # Moot with early acks, but Celery warns at every reconnect unless it is set.
    worker_cancel_long_running_tasks_on_connection_loss=True,
    # On a busy machine a new process takes longer than the default 4 s to start.
    worker_proc_alive_timeout=60,
    # Remote control stays on: without it a worker may stop consuming after a reconnect.
    worker_enable_remote_control=True,
    worker_redirect_stdouts=False,
    # A process that is spawned, not forked, would otherwise know nothing of this module.
    imports=[__name__],
)


@cache
def _runtime(pid: int) -> Runtime:
    """Give each process its own runtime: a connection shared across a fork gives wrong answers."""
    return Runtime(settings)


def _leave_the_pool() -> None:
    """End this process, as nothing else stops a stuck chunk. The pool starts another."""
    if billiard.current_process().name != "MainProcess":
        os._exit(1)


@app.task(name=broker.TASK)
def chunk_task(chunk_id: int) -> None:
    try:
        run_chunk(_runtime(os.getpid()), chunk_id, _leave_the_pool)
    except Unreachable as error:  # a sweeper will publish the chunk again
        log.warning("chunk.abandoned", extra={"chunk": chunk_id, "cause": str(error)})


@signals.setup_logging.connect
def _set_up_logging(**_: Any) -> None:
    log_as_json(settings)


@signals.worker_init.connect
def _warn_of_unknown_variables(**_: Any) -> None:
    log_as_json(settings)  # Celery would set logging up only after the checks that may end it
    log_unknown_variables()


@signals.worker_init.connect
def _prepare_to_spawn(**_: Any) -> None:
    """Mark spawned processes, which else fail every task: "not enough values to unpack"."""
    if billiard.get_start_method() != "fork":
        os.environ["FORKED_BY_MULTIPROCESSING"] = "1"


@signals.worker_init.connect
def _exit_unless_able_to_work(**_: Any) -> None:
    try:
        refuse_a_worker_on_windows()
        runtime = _runtime(os.getpid())
        if runtime.broker is None:
            sys.exit("A worker needs a queue. Set LADDER_BROKER_URL to a Redis URL.")
        if not runtime.broker.answers() and runtime.broker.refusal:
            sys.exit(runtime.broker.refusal)
        schema.require_current(runtime.database)
        runtime.close()
    except LadderError as error:  # Celery would only log it, and start all the same
        sys.exit(str(error))


@signals.worker_init.connect
def _load_the_search(**_: Any) -> None:
    """Run one search before the pool forks, so that every process inherits its compiled code.

    A process that replaces a killed one would otherwise load it while a rescued chunk waits.
    """
    # Numba can swallow an interrupt. Nothing is held yet, and Celery sets its own handlers next.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os._exit(0))
    solve(build_index([["AA", "AB", "BB"]]), [Pair(1, "AA", "BB")], Rules())


@signals.worker_init.connect
def _start_sweeper(sender: Any, **_: Any) -> None:
    sweeper = Sweeper(_runtime(os.getpid()), sender.concurrency or os.cpu_count() or 1)

    def before_fork() -> None:
        # A child must inherit neither a lock that the sweeper holds nor its open connections.
        sweeper.busy.acquire()
        sweeper.database.close()

    release = sweeper.busy.release
    os.register_at_fork(before=before_fork, after_in_parent=release, after_in_child=release)
    signals.worker_shutdown.connect(lambda **_: sweeper.stop(), weak=False)
    sweeper.start()
