"""What routes share: paging and downloads."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Annotated, Any, TypeVar

from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from starlette.types import Receive, Scope, Send

from ladder.interface.methods import Ladder
from ladder.interface.operation import Download
from ladder.shapes import Page
from ladder_core.batches import bounded

T = TypeVar("T")

PAGE_CODES = 500_000

Limit = Annotated[int, Field(ge=1, le=10_000, description="The most items on one page.")]

MEDIA_TYPES = {
    "csv": "text/csv",
    "jsonl": "application/x-ndjson",
    "txt": "text/plain",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


class Paging(BaseModel):
    cursor: str | None = Field(
        default=None, pattern="^[0-9]{1,9}$", description="The `next` of the page before."
    )
    limit: Limit = 100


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
    """One page of a list. It ends early if its items have so many codes that it would be large."""
    rest = iter(items)
    taken = next(bounded(rest, codes_in, PAGE_CODES, limit), [])
    more = bool(list(islice(rest, 1)))
    return Page(items=taken, next=str(cursor_after(taken[-1])) if more else None)


def counted_page(items: Iterable[T], limit: int, cursor: str | None) -> Page[T]:
    """One page of a short list, whose cursor is how many items came before."""
    skipped = int(cursor or 0)
    return page(islice(items, skipped, None), limit, lambda _: skipped + limit)


class _Download(StreamingResponse):
    """When its client leaves, the work and its temporary files end at once."""

    def __init__(self, blocks: Iterator[bytes], **options: Any) -> None:
        super().__init__(blocks, **options)
        self._blocks = blocks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.body_iterator = scope["app"].state.share.made(self._blocks)
        try:
            await super().__call__(scope, receive, send)
        finally:
            if isinstance(self._blocks, Generator):
                self._blocks.close()


def download(blocks: Iterator[bytes], file_name: str) -> StreamingResponse:
    name, suffix = re.sub(r"[^A-Za-z0-9@._-]", "_", file_name), file_name.rpartition(".")[2]
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return _Download(blocks, media_type=MEDIA_TYPES[suffix], headers=headers)


def download_reply(ladder: Ladder, request: Download) -> StreamingResponse:
    """Perform a request whose reply is a file, and send that file."""
    return download(ladder.perform(request), request.file_name)


def downloads(*suffixes: str) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI description of a `download`.

    A generator of clients takes the first type that it knows, so plain bytes come first.
    """
    kinds = ["application/octet-stream", *(MEDIA_TYPES[suffix] for suffix in suffixes)]
    file = {"schema": {"type": "string", "format": "binary"}}
    return {200: {"content": dict.fromkeys(kinds, file)}}
