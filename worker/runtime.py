"""What one process needs to do Ladder's work. The heavy parts are made when first used."""

import os
import socket
import sys
import threading
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import sqlalchemy as sa

from ladder_core.errors import Misconfigured
from models.access import TokenUses
from models.audit.events import Actor
from models.database import Database
from models.dispatch import QueuedChunk
from worker.rules_cache import RulesCache
from worker.settings import Settings

if TYPE_CHECKING:
    from worker.broker import Broker
    from worker.index_cache import IndexCache

_SHORTEST_SILENCE = 5.0  # seconds
_MOST_THREADS = 8


def refuse_a_worker_on_windows() -> None:
    if sys.platform == "win32":
        raise Misconfigured(
            "A worker cannot run on Windows, which Celery does not support. Run it on Linux, in a "
            "container or under WSL. Or unset LADDER_BROKER_URL, and jobs need no worker."
        )


class Runtime:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.lease = settings.lease_seconds
        self.actor = Actor(f"worker:{socket.gethostname()}:{os.getpid()}")
        self.work_queued = threading.Event()  # stands in for the broker where there is none
        # A sweeper ends a frozen writer after one lease. This is for where none runs, or may.
        silent = max(2 * self.lease, _SHORTEST_SILENCE)
        url = settings.database_url or self._default_database()
        self.database = Database(url, silent_seconds=silent)
        self.rules = RulesCache(self.database)
        self.token_uses = TokenUses(self.database)

    def _default_database(self) -> sa.URL:
        try:
            self.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Misconfigured(
                f"The folder {self.settings.home} cannot be made: {error.strerror}. "
                "Set LADDER_HOME to one that you can write."
            ) from error
        return sa.URL.create("sqlite", database=str(self.settings.home / "ladder.db"))

    @cached_property
    def indexes(self) -> "IndexCache":
        from worker.index_cache import IndexCache  # noqa: PLC0415 (Numba)

        limits = self.settings.index_memory_bytes, self.settings.index_disk_bytes
        return IndexCache(self.database, self.settings.home / "indexes", *limits)

    @cached_property
    def broker(self) -> "Broker | None":
        if self.settings.broker_url is None:
            return None
        from worker.broker import Broker  # noqa: PLC0415 (Celery)

        return Broker(self.settings.broker_url)

    @cached_property
    def search_threads(self) -> int:
        """How many threads a search may use: all cores with no broker, and one in a worker."""
        if self.settings.broker_url:
            return 1
        own = getattr(os, "sched_getaffinity", None)  # only Linux has it
        return min(len(own(0)) if own else os.cpu_count() or 1, _MOST_THREADS)

    def publish(self, chunks: Sequence[QueuedChunk]) -> bool:
        """Wake workers. False if Redis did not answer, which only delays the chunks."""
        if not chunks:
            return True
        if self.broker is None:
            self.work_queued.set()
            return True
        return self.broker.publish(chunks)

    def close(self) -> None:
        self.token_uses.close()
        self.database.close()
