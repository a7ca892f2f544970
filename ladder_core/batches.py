"""Batches that are bounded by their size as well as by their rows, so that memory is too."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

CODES = 200_000  # on the chains of one batch: about 15 MB as strings


def bounded(
    items: Iterable[T], size_of: Callable[[T], int], size: int, rows: int | None = None
) -> Iterator[list[T]]:
    """Group items into batches. Each ends with the item that brings it to either bound.

    >>> list(bounded(["a", "b", "c", "long", "d"], len, size=4, rows=2))
    [['a', 'b'], ['c', 'long'], ['d']]
    """
    batch, room = list[T](), size
    for item in items:
        batch.append(item)
        room -= size_of(item)
        if room <= 0 or len(batch) == rows:
            yield batch
            batch, room = [], size
    if batch:
        yield batch
