"""Finding the codes that are a few changes from a given one, in the sorted table as a trie."""

from typing import Any

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel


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


@kernel
def _nearest_by_scan(columns: Array, lengths: Array, code: Array) -> tuple[int, Array]:
    """The fewest changes from a code to one of its length, and the ids that have them.

    `columns` has one row for each position, so that the code meets all others in vector steps.
    """
    length = len(code)
    if length > len(columns):
        return length, np.empty(0, np.int32)
    changes = np.empty(len(lengths), np.uint8)
    for n in range(len(changes)):
        changes[n] = length + (lengths[n] != length) * (length + 1)
    for position in range(length):
        column = columns[position]
        own = columns.dtype.type(code[position])
        if own == code[position]:
            for n in range(len(changes)):
                changes[n] -= column[n] == own
    least = np.uint8(length)
    for n in range(len(changes)):
        least = min(least, changes[n])
    ids, found = np.empty(len(changes) + 1, np.int32), 0
    for first in range(0, len(changes), 64):
        block, ties = changes[first : first + 64], False
        for n in range(len(block)):
            ties |= block[n] == least
        for n in range(len(block) if ties else 0):
            ids[found] = first + n
            found += block[n] == least
    return int(least), ids[:found]


@kernel
def nearest(
    chars: Array, columns: Array, lengths: Array, queries: Array, effort: int, kept: int
) -> tuple[Array, Array, Array]:
    """For each query: the fewest changes to a row, how many rows have them, and the first `kept`.

    Without `columns` to scan, the trie is walked ever wider, until a walk needs over `effort`.
    """
    fewest, counts = np.empty(len(queries), np.int64), np.empty(len(queries), np.int64)
    firsts = np.zeros((len(queries), kept), np.int32)
    for q, padded in enumerate(queries):
        code = padded[: np.count_nonzero(padded)]
        if len(columns):
            changes, ids = _nearest_by_scan(columns, lengths, code)
        else:
            changes, ids = 1, within(chars, code, 1, 2**62)[0]
            while not len(ids) and changes < len(code):
                further, complete = within(chars, code, changes + 1, effort)
                if not complete:
                    break
                changes, ids = changes + 1, further
        fewest[q], counts[q] = changes, len(ids)
        for n in range(min(kept, len(ids))):
            firsts[q, n] = ids[n]
    return fewest, counts, firsts
