"""What routes share: their router, paging, and downloads."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from ladder.api import problems
from ladder.api.access import GuardedRoute
from ladder.shapes import Page
from ladder_core.batches import bounded

T = TypeVar("T")

_PAGE_CODES = 500_000

Limit = Annotated[int, Query(ge=1, le=10_000, description="The most items on one page.")]
Cursor = Annotated[
    str | None, Query(pattern="^[0-9]{1,9}$", description="The `next` of the page before.")
]

MEDIA_TYPES = {
    "csv": "text/csv",
    "jsonl": "application/x-ndjson",
    "txt": "text/plain",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def v1_router(tag: str) -> APIRouter:
    responses = problems.documented(400, 401, 403, 404, 409, 413, 422, 503)
    return APIRouter(prefix="/v1", tags=[tag], route_class=GuardedRoute, responses=responses)


def first(items: Iterable[T], count: int) -> tuple[list[T], bool]:
    """One page of items, and whether there are more."""
    taken = list(islice(items, count + 1))
    return taken[:count], len(taken) > count


def page(
    items: Iterable[T],
    limit: int,
    cursor_after: Callable[[T], object],
    codes_in: Callable[[T], int] = lambda _: 0,
) -> Page[T]:
    """It ends early once its items list so many codes that the reply would be large."""
    rest = iter(items)
    taken = next(bounded(rest, codes_in, _PAGE_CODES, limit), [])
    more = bool(list(islice(rest, 1)))
    return Page(items=taken, next=str(cursor_after(taken[-1])) if more else None)


def counted_page(items: Iterable[T], limit: int, cursor: str | None) -> Page[T]:
    """For a short list, whose cursor is how many items came before."""
    skipped = int(cursor or 0)
    return page(islice(items, skipped, None), limit, lambda _: skipped + limit)


class _Download(StreamingResponse):
    """When its client leaves, the work and its temporary files end at once."""

    def __init__(self, blocks: Iterator[bytes], **options: Any) -> None:
        super().__init__(blocks, **options)
        self._blocks = blocks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if isinstance(self._blocks, Generator):
                self._blocks.close()


def download(blocks: Iterator[bytes], stem: str, suffix: str) -> StreamingResponse:
    name = re.sub(r"[^A-Za-z0-9@._-]", "_", f"{stem}.{suffix}")
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return _Download(blocks, media_type=MEDIA_TYPES[suffix], headers=headers)


def downloads(*suffixes: str) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI description of a `download`."""
    return {200: {"content": {MEDIA_TYPES[suffix]: {} for suffix in suffixes}}}
