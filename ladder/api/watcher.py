"""Long polls. However many wait, they hold no thread and share one query."""

import asyncio
import time
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from models import jobs
from models.database import Database


class Watcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[asyncio.Event, str] = {}
        self._joined = asyncio.Event()

    async def until_finished(self, job_id: str, seconds: float) -> None:
        finished = asyncio.Event()
        self._waiting[finished] = job_id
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
                finished = await run_in_threadpool(self._finished, set(self._waiting.values()))
                for event in (e for e, job_id in self._waiting.items() if job_id in finished):
                    event.set()
                await _set_within(self._joined, jobs.poll_pause(time.monotonic() - since))

    def _finished(self, job_ids: set[str]) -> set[str]:
        try:
            with self._database.read() as connection:
                return set(jobs.finished_among(connection, list(job_ids)))
        except Exception:  # wake them all: each will meet the fault itself, and report it
            return job_ids


async def _set_within(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
