"""The thread in every worker that makes good what dies: leases, messages and commits."""

import logging
import socket
import threading
import time
from contextlib import suppress

from ladder_core.errors import Unreachable
from models import bridges, fleet, rescue
from models.database import Database
from models.tables import ChunkState
from worker.runtime import Runtime

log = logging.getLogger(__name__)


class Sweeper(threading.Thread):
    """The sweeper's thread. Celery's timers stop while Redis is down, and Beat can die alone."""

    def __init__(self, runtime: Runtime, slots: int) -> None:
        super().__init__(name="sweeper", daemon=True)
        self.runtime, self.slots = runtime, slots
        # It must not queue behind a frozen process's lock: it is the one that ends that process.
        self.database = Database(runtime.database.url, lock_seconds=runtime.lease / 4)
        self.busy = threading.Lock()  # held during a sweep
        self._stopping = threading.Event()
        self._trust_leases_until = self._next_look_at_users = 0.0
        self._out_of_reach: set[str] = set()

    def run(self) -> None:
        lease = self.runtime.lease
        while True:
            try:
                with self.busy:
                    self.sweep()
            except Unreachable as error:
                log.warning("sweep.failed", extra={"cause": str(error)})
                # Nobody could renew. Give them time to, or the outage would cost them an attempt.
                self._trust_leases_until = time.monotonic() + lease * 0.75
            except Exception:
                log.exception("sweep.failed")
            if self._stopping.wait(min(lease / 8, 1)):
                return

    def stop(self) -> None:
        self._stopping.set()
        self.join(self.runtime.lease)
        with suppress(Unreachable), self.database.write() as connection:
            fleet.report_gone(connection, self.runtime.actor.name)
        self.database.close()

    def sweep(self) -> None:
        runtime, database, lease = self.runtime, self.database, self.runtime.lease
        if rescue.end_frozen_writers(database, lease):
            log.warning("transaction.ended", extra={"cause": "Its process was silent for a lease."})
            self._trust_leases_until = time.monotonic() + lease / 4
        with database.write() as connection:
            host = socket.gethostname()
            fleet.report_alive(connection, runtime.actor.name, host, self.slots, lease)
        if time.monotonic() >= self._trust_leases_until:
            limit = runtime.settings.max_attempts
            for job_id, chunk_id in rescue.take_back_expired(database, runtime.actor, limit):
                log.warning("lease.expired", extra={"job": job_id, "chunk": chunk_id})
        runtime.publish(rescue.queue_deferred(database, lease))
        runtime.publish(bridges.queue_waiting(database, lease))
        self._publish_lost()
        self._warn_of_other_users()

    def _warn_of_other_users(self) -> None:
        if time.monotonic() < self._next_look_at_users:
            return
        self._next_look_at_users = time.monotonic() + self.runtime.lease
        for user in set(rescue.users_out_of_reach(self.database)) - self._out_of_reach:
            self._out_of_reach.add(user)
            cause = (
                f"Ladder also connects as {user}. If such a process freezes in a COPY, this worker "
                "cannot end it. Grant the worker's user pg_read_all_stats and pg_signal_backend, "
                "and run Ladder as no superuser."
            )
            log.warning("user.out_of_reach", extra={"cause": cause})

    def _publish_lost(self) -> None:
        """Publish overdue chunks again, unless their messages are only waiting in a long queue."""
        runtime, database, lease = self.runtime, self.database, self.runtime.lease
        if runtime.broker is None:
            return
        overdue = set(rescue.overdue(database, ChunkState.QUEUED))
        if not overdue or (waiting := runtime.broker.waiting()) is None:
            return
        rescue.look_again_later(database, overdue & waiting, lease)
        if missing := overdue - waiting:
            # A message that has only just left the queue is claimed in a moment.
            self._stopping.wait(min(lease / 4, 1))
            queued = rescue.reissue_lost(database, runtime.actor, missing, lease)
            for chunk in queued:
                log.warning("message.lost", extra={"chunk": chunk.chunk_id})
            runtime.publish(queued)
