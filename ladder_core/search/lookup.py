"""Finding codes by their characters, in a hash table.

`straight_chains` is here as it probes that table, and a kernel calls only kernels of its own file.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel, prefetch

_AHEAD = 8  # queries whose rows are already on their way from memory
_TRIES_A_STEP = 10


def characters(codes: Array) -> Array:
    """Fixed-width strings seen as a matrix of code points, padded with zeros."""
    return codes[:, None].view(np.uint8 if codes.dtype.kind == "S" else np.uint32)


def encode(codes: Sequence[str]) -> Array:
    """Turn codes into a matrix of code points, with one row each, padded with zeros."""
    text, width = _joined(codes)
    if not width:
        return characters(np.array(codes, np.str_))
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    return points.reshape(-1, width + 1)[:, :width].astype(np.uint32)


def fixed_width(codes: Sequence[str]) -> Array:
    """Turn codes into fixed-width strings: bytes where all are ASCII, and otherwise UTF-32."""
    text, width = _joined(codes)
    if not text.isascii():
        return np.array(codes, np.str_)
    if not width:
        return np.array(codes, np.bytes_)
    return np.frombuffer(text.encode(), f"S{width + 1}").astype(f"S{width}")


def _joined(codes: Sequence[str]) -> tuple[str, int]:
    """The codes as one text with a NUL after each, and the length that several share, or else 0.

    Codes of one length can be converted all at once, which is far quicker than one by one.
    """
    text, width = "\0".join(codes) + "\0", len(codes[0]) if len(codes) > 1 else 0
    alike = len(text) == (width + 1) * len(codes) and not text[width :: width + 1].strip("\0")
    return text, width if alike else 0


@inlined
def _slot(points: Array, row: int, slots: int) -> Any:
    """A row's own place in a hash table, whatever its padding."""
    state = np.uint64(0)
    for position in range(points.shape[1]):
        point = np.uint64(points[row, position])
        if point != 0:
            state = (state + point) * np.uint64(0x9E3779B97F4A7C15)
    state = (state ^ state >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)
    return np.int64(((state >> np.uint64(32)) * np.uint64(slots)) >> np.uint64(32))


@kernel
def hash_table(chars: Array) -> Array:
    """Each row's number, in its own slot or the next free one. A free slot holds -1."""
    slots = np.full(max(len(chars) * 3 // 2, min(len(chars) * 8, 2**15)) + 1, -1, np.int32)
    for row in range(len(chars)):
        at = _slot(chars, row, len(slots))
        while slots[at] >= 0:
            at = at - 1 if at else len(slots) - 1
        slots[at] = row
    return slots


def find_all(chars: Array, queries: Array, slots: Array | None = None) -> Array:
    """The row of `chars` that equals each query, or -1."""
    return _find_all(chars, queries, hash_table(chars) if slots is None else slots)


@inlined
def _probe(chars: Array, slots: Array, at: Any, queries: Array, q: int) -> Any:
    """The row that equals a query, looked for from a slot on; or -1."""
    width = min(chars.shape[1], queries.shape[1])
    too_long = width < queries.shape[1] and queries[q, width] != 0
    while slots[at] >= 0:
        row = slots[at]
        unlike = too_long or (width < chars.shape[1] and chars[row, width] != 0)
        for position in range(width):
            unlike |= chars[row, position] != queries[q, position]
        if not unlike:
            break
        at = at - 1 if at else len(slots) - 1
    return slots[at]


@kernel
def _find_all(chars: Array, queries: Array, slots: Array) -> Array:
    ids = np.empty(len(queries), np.int32)
    for q in range(len(queries)):
        ids[q] = _slot(queries, q, len(slots))
    for q in range(len(queries)):
        if q + 2 * _AHEAD < len(queries):
            prefetch(slots, ids[q + 2 * _AHEAD])
            prefetch(chars, max(slots[ids[q + _AHEAD]], 0) * chars.shape[1])
        ids[q] = _probe(chars, slots, np.int64(ids[q]), queries, q)
    return ids


@kernel
def find_one(chars: Array, slots: Array, text: bytes) -> int:
    """The row that equals one code, or -1. `text` is UTF-32, and begins with a byte-order mark."""
    query = np.frombuffer(text, np.uint32)[None, 1:]
    return _probe(chars, slots, _slot(query, 0, len(slots)), query, 0)  # type: ignore[no-any-return]


@kernel
def straight_chains(
    chars: Array, slots: Array, walls: Array, olds: Array, news: Array
) -> tuple[Array, Array]:
    """For each pair of ids, the first chain that changes each differing position just once.

    No chain is shorter, and in a dense catalogue most pairs have one. Returns the chains end to
    end, and where each ends. A chain is empty if there is none, or if it takes long to find.
    """
    width = chars.shape[1]
    chains, ends = np.empty(len(olds) * (width + 1), np.int32), np.empty(len(olds), np.int64)
    code, size = np.empty((1, width), chars.dtype), 0
    order, taken = np.empty(width, np.int64), np.empty(width, np.int64)
    for n in range(len(olds)):
        old, new, steps, ends[n] = olds[n], news[n], 0, size
        if old < 0:
            continue
        # The smallest next code lowers the first position it can, or else raises the last.
        same_length = True
        for position in range(width):
            code[0, position] = chars[old, position]
            same_length &= (chars[old, position] == 0) == (chars[new, position] == 0)
            if chars[new, position] < chars[old, position]:
                order[steps] = position
                steps += 1
        for position in range(width - 1, -1, -1):
            if chars[new, position] > chars[old, position]:
                order[steps] = position
                steps += 1
        chains[size], depth, choice, tries = old, 0, 0, _TRIES_A_STEP * steps * same_length
        while depth < steps and tries > 0:
            if choice == steps:  # a dead end: take the last step back
                if depth == 0:
                    break
                depth -= 1
                choice = taken[depth] + 1
                code[0, order[choice - 1]] = chars[old, order[choice - 1]]
                continue
            position = order[choice]
            choice += 1
            if code[0, position] == chars[old, position]:
                code[0, position], tries = chars[new, position], tries - 1
                found = _probe(chars, slots, _slot(code, 0, len(slots)), code, 0)
                if found == new or (found >= 0 and walls[found] == 0):
                    taken[depth], chains[size + depth + 1] = choice - 1, found
                    depth, choice = depth + 1, 0
                else:
                    code[0, position] = chars[old, position]
        if depth == steps:
            size += steps + 1
            ends[n] = size
    return chains[:size], ends
