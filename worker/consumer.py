"""Celery's consumer, made to come back promptly and to notice when it has gone deaf."""

import logging
from functools import cached_property, partial
from typing import Any

from celery.worker import state
from celery.worker.consumer import Consumer, Control, Events, Gossip, Heart, Mingle

from worker.broker import Broker, refusal

log = logging.getLogger(__name__)

_NEED_CHANNELS = (Control, Events, Gossip, Heart, Mingle)


class WatchfulConsumer(Consumer):
    """A consumer that reconnects when it goes deaf. The app's settings give its URL and lease."""

    steps: list[Any]
    _watch: Any = None

    @cached_property
    def _broker(self) -> Broker:
        return Broker(self.app.conf.ladder_broker_setting)

    def connect(self) -> Any:
        """Connect, without the steps that need a channel if the Redis user is denied channels."""
        connection = super().connect()
        steps = self.steps
        for control in (step for step in steps if isinstance(step, Control)):
            # After a command that fails, as when its reply is not allowed, Celery would close a
            # channel, and then ask for no more work. A connection that is lost is noticed anyway.
            control.box.reset = lambda: None  # type: ignore[attr-defined]
        if any(isinstance(s, _NEED_CHANNELS) for s in steps) and self._broker.denies_channels():
            cause = "The Redis user has no channels, so `celery inspect` will not see this worker."
            log.info("queue.no_channels", extra={"cause": cause})
            # In place, as Celery is going through this list. It passes over None.
            steps[:] = [None if isinstance(step, _NEED_CHANNELS) else step for step in steps]
        return connection

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        if cause := refusal(self._broker.url, exc):
            log.error("queue.refused", extra={"cause": cause})
        super().on_connection_error_after_connected(exc)

    def ensure_connected(self, conn: Any) -> Any:
        """Reconnect with short pauses. Celery's own grow to 30 s, which may be many leases."""
        pauses = {"interval_start": 0.5, "interval_step": 0.5, "interval_max": self._lease / 4}
        conn.ensure_connection = partial(conn.ensure_connection, **pauses)
        return super().ensure_connected(conn)

    def register_with_event_loop(self, hub: Any) -> None:
        super().register_with_event_loop(hub)
        if self._watch is not None:
            self._watch.cancel()
        self._passed_over: set[int] = set()
        self._taken = -1
        self._watch = hub.call_repeatedly(max(self._lease / 2, 1), self._reconnect_if_deaf)

    @property
    def _lease(self) -> float:
        return float(self.app.conf.ladder_lease_seconds)

    def _reconnect_if_deaf(self) -> None:
        """Reconnect a worker that has stopped consuming (celery#8091), or waits on a dead socket.

        It is deaf if it had a free process and took nothing while the same message waited.
        """
        taken, before = sum(state.total_count.values()), self._passed_over
        idle = taken == self._taken and len(state.reserved_requests) < self.pool.num_processes
        self._taken, self._passed_over = taken, (idle and self._broker.waiting()) or set()
        if before & self._passed_over:
            log.warning("consumer.deaf", extra={"chunk": min(before & self._passed_over)})
            raise ConnectionError("Messages were waiting, and none arrived.")  # Celery reconnects
