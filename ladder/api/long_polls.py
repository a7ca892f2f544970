"""Long polls. However many wait, they hold no thread and share one query."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from ladder_core.batches import bounded
from models import jobs
from models.database import Database

_IDS_IN_A_QUERY = 10_000  # the databases limit a statement's parameters


class LongPolls:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[asyncio.Event, set[str]] = {}
        self._joined = asyncio.Event()

    async def until_finished(self, job_ids: Iterable[str], seconds: float) -> None:
        """Return when each of the jobs has ended, or when the time is up."""
        finished = asyncio.Event()
        self._waiting[finished] = set(job_ids)
        self._joined.set()
        try:
            await _set_within(finished, seconds)
        finally:
            del self._waiting[finished]

    async def run(self) -> None:
        """Ask often just after someone has joined, as most jobs are short; then less and less."""
        while await self._joined.wait():
            self._joined.clear()
            since = time.monotonic()
            while self._waiting and not self._joined.is_set():
                waiting = dict(self._waiting)
                finished = await run_in_threadpool(self._finished, set().union(*waiting.values()))
                for event, job_ids in waiting.items():
                    if job_ids <= finished:
                        event.set()
                await _set_within(self._joined, jobs.poll_pause(time.monotonic() - since))

    def _finished(self, job_ids: set[str]) -> set[str]:
        try:
            with self._database.read() as connection:
                batches = bounded(job_ids, lambda _: 1, _IDS_IN_A_QUERY)
                return {one for ids in batches for one in jobs.finished_among(connection, ids)}
        except Exception:  # wake them all: each will meet the fault itself, and report it
            return job_ids


async def _set_within(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
