"""The share of the server that heavy requests have, so that they cannot starve the others."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

import anyio.to_thread
from fastapi import Request
from starlette.requests import ClientDisconnect

from ladder_core.errors import Busy

TURNS = 4  # of the 40 threads that requests share, and of 25 connections to the database
PLACES = 200
_DOWNLOAD_THREADS = 2


class HeavyRequests:
    def __init__(self) -> None:
        self.waiting = 0
        self._turns = asyncio.Semaphore(TURNS)  # first come, first served
        self._download_threads = anyio.CapacityLimiter(_DOWNLOAD_THREADS)

    @asynccontextmanager
    async def turn(self, request: Request) -> AsyncIterator[None]:
        """Wait for a turn, with no thread and no connection. The body must have been read."""
        if self._turns.locked():
            await self._queue(request)
        else:
            await self._turns.acquire()
        try:
            yield
        finally:
            self._turns.release()

    async def _queue(self, request: Request) -> None:
        if self.waiting >= PLACES:
            raise Busy(
                f"The server is busy: {PLACES} heavy requests are waiting already. "
                "Nothing was done. Try again shortly."
            )
        self.waiting += 1
        turn = asyncio.create_task(self._turns.acquire())
        leaving = asyncio.create_task(_until_gone(request))
        try:
            await asyncio.wait([turn, leaving], return_when=asyncio.FIRST_COMPLETED)
            if leaving.done():
                raise ClientDisconnect
        except BaseException:
            if not turn.cancel():  # it came at that very moment
                self._turns.release()
            raise
        finally:
            leaving.cancel()
            self.waiting -= 1

    async def made(self, blocks: Iterator[bytes]) -> AsyncIterator[bytes]:
        """Make a download block by block, so that a slow reader holds no turn and no thread."""
        while True:
            block = await anyio.to_thread.run_sync(
                lambda: next(blocks, None), limiter=self._download_threads
            )
            if block is None:
                return
            yield block


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
