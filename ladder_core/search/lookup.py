"""Finding codes in the sorted table, which doubles as a trie. No buckets are involved."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel


def characters(codes: Array) -> Array:
    """Fixed-width strings seen as a matrix of code points, padded with zeros."""
    return codes[:, None].view(np.uint8 if codes.dtype.kind == "S" else np.uint32)


def encode(codes: Sequence[str]) -> Array:
    return characters(np.array(codes, np.str_))


@kernel
def find_all(chars: Array, queries: Array) -> Array:
    """The row of `chars` that equals each query, or -1."""
    width = min(chars.shape[1], queries.shape[1])
    ids = np.full(len(queries), -1, np.int32)
    for q in range(len(queries)):
        if width < queries.shape[1] and queries[q, width] != 0:
            continue
        low, high = 0, len(chars)
        while low < high:
            middle = (low + high) >> 1
            p = 0
            while p < width and chars[middle, p] == queries[q, p]:
                p += 1
            if p < width and chars[middle, p] < queries[q, p]:
                low = middle + 1
            elif p < width or (width < chars.shape[1] and chars[middle, width] != 0):
                high = middle
            else:
                ids[q] = middle
                break
    return ids


@inlined
def _first_from(chars: Array, low: int, high: int, position: int, point: Any) -> int:
    """Among rows that agree before `position`, the first whose character is `point` or later."""
    while low < high:
        middle = (low + high) >> 1
        if chars[middle, position] < point:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def within(chars: Array, code: Array, changes: int, effort: int) -> tuple[Array, bool]:
    """The rows of the code's length that differ from it in at most `changes` places, in order.

    Also says whether the walk was completed in `effort` branches.
    """
    length = len(code)
    found = [0][:0]
    branches = [(0, len(chars), 0, changes)]
    if length > chars.shape[1]:
        branches.pop()
    while branches and effort > 0:
        effort -= 1
        low, high, position, spare = branches.pop()
        if position == length:
            if length == chars.shape[1] or chars[low, length] == 0:
                found.append(low)
            continue
        wanted = np.int64(code[position])
        if spare == 0:
            low = _first_from(chars, low, high, position, wanted)
            if low == high or chars[low, position] != wanted:
                continue
        point = np.int64(chars[low, position])
        end = _first_from(chars, low, high, position, point + 1)
        if spare > 0 and end < high:
            branches.append((end, high, position, spare))
        if point != 0:
            branches.append((low, end, position + 1, spare - (point != wanted)))
    return np.array(found, np.int32), len(branches) == 0
