"""Celery's consumer, made to come back promptly and to notice when it has gone deaf."""

import logging
from functools import partial
from typing import Any

from celery.worker import state
from celery.worker.consumer import Consumer

from worker.broker import Broker

log = logging.getLogger(__name__)


class WatchfulConsumer(Consumer):
    """It takes the Redis URL and the lease from the app's configuration."""

    _watch: Any = None

    def ensure_connected(self, conn: Any) -> Any:
        """Celery's pauses between attempts grow to 30 s, which may be many leases."""
        pauses = {"interval_start": 0.5, "interval_step": 0.5, "interval_max": self._lease / 4}
        conn.ensure_connection = partial(conn.ensure_connection, **pauses)
        return super().ensure_connected(conn)

    def register_with_event_loop(self, hub: Any) -> None:
        super().register_with_event_loop(hub)
        if self._watch is None:
            self._broker = Broker(self.app.conf.ladder_broker_url)
        else:
            self._watch.cancel()
        self._passed_over: set[int] = set()
        self._taken = -1
        self._watch = hub.call_repeatedly(max(self._lease / 2, 1), self._reconnect_if_deaf)

    @property
    def _lease(self) -> float:
        return float(self.app.conf.ladder_lease_seconds)

    def _reconnect_if_deaf(self) -> None:
        """A worker can stay alive and yet stop consuming (celery#8091), or wait on a dead socket.

        It is deaf if it had a free process and took nothing while the same message waited.
        """
        taken, before = sum(state.total_count.values()), self._passed_over
        idle = taken == self._taken and len(state.reserved_requests) < self.pool.num_processes
        self._taken, self._passed_over = taken, (idle and self._broker.waiting()) or set()
        if before & self._passed_over:
            log.warning("consumer.deaf", extra={"chunk": min(before & self._passed_over)})
            raise ConnectionError("Messages were waiting, and none arrived.")  # Celery reconnects
