"""Distances between codes that ignore the catalogue: how far apart its components lie.

Codes stand in columns, one row a position, so that one code meets all others in vector steps.
"""

from typing import Any

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel

UNREACHED = 127
_BLOCK = 2048  # codes, whose columns then stay in the nearest cache


@inlined
def _add_differences(column: Array, character: Any, out: Array) -> None:
    for other in range(len(out)):
        out[other] += column[other] != character


@kernel
def differences(columns: Array, code: Array) -> Array:
    """In how many places each of some codes differs from another."""
    out = np.zeros(columns.shape[1], np.uint8)
    for position in range(len(code)):
        _add_differences(columns[position], code[position], out)
    return out


@kernel
def relax(columns: Array, nodes: Array, base: int, cost: Array) -> None:
    """Lower each code's cost to `base` plus the codes that lie between it and one of `nodes`."""
    # Codes of one group agree at many positions, and those are compared just once.
    varies = np.zeros(len(columns), np.bool_)
    for position in range(len(columns)):
        for node in nodes:
            varies[position] |= columns[position, node] != columns[position, nodes[0]]
    scratch, start = np.empty((2, _BLOCK), np.uint8), np.uint8(base)
    for first in range(0, len(cost), _BLOCK):
        costs = cost[first : first + _BLOCK]
        fewest, own = scratch[0][: len(costs)], scratch[1][: len(costs)]
        fewest[:] = UNREACHED
        for node in nodes:
            own[:] = 0
            for position in range(len(columns)):
                if varies[position]:
                    _add_differences(columns[position][first:], columns[position, node], own)
            for other in range(len(costs)):
                fewest[other] = min(fewest[other], own[other])
        for position in range(len(columns)):
            if not varies[position]:
                _add_differences(columns[position][first:], columns[position, nodes[0]], fewest)
        for other in range(len(costs)):
            between = np.uint8(max(fewest[other], np.uint8(1)) - np.uint8(1))
            costs[other] = min(costs[other], np.uint8(start + between))


@kernel
def least(cost: Array, among: Array) -> int:
    lowest = np.uint8(UNREACHED)
    for n in range(len(cost)):
        lowest = min(lowest, np.uint8(cost[n] | np.uint8(among[n] - 1)))
    return int(lowest)


@kernel
def _nearest(columns: Array, steps: Array, code: Array, limit: int, start: int) -> tuple[int, int]:
    """The code that differs least from `code`, and in how many places.

    Those places and the code's own `steps` are `limit` at most. Ties are read from `start` on.
    """
    gaps, fewest = differences(columns, code), np.uint8(UNREACHED)
    for n in range(len(gaps)):
        gaps[n] = gaps[n] if gaps[n] + steps[n] <= limit else UNREACHED
        fewest = min(fewest, gaps[n])
    n = start % len(gaps)
    while gaps[n] != fewest:
        n = n + 1 if n + 1 < len(gaps) else 0
    return n, int(fewest)


@kernel
def crossings(
    near: Array, near_steps: Array, far: Array, far_steps: Array, starts: Array, limit: int
) -> Array:
    """Narrow places between two shores, as (code of the near one, code of the far one, gap).

    From each of the near shore's `starts`, look for the nearest code of the far shore, and from
    that back again. The steps to both codes and the gap between them are `limit` at most.
    """
    found = np.empty((len(starts), 3), np.int64)
    for n, start in enumerate(starts):
        here = start % len(near_steps)
        there, gap = _nearest(far, far_steps, near[:, here].copy(), limit - near_steps[here], start)
        back, back_gap = _nearest(
            near, near_steps, far[:, there].copy(), limit - far_steps[there], start
        )
        found[n, 0], found[n, 1], found[n, 2] = back if back_gap < gap else here, there, back_gap
    return found


@kernel
def rows_in_reach(olds: Array, news: Array, heres: Array, theres: Array, limits: Array) -> Array:
    """For each crossing, how many rows could use it if every code on their way were passable.

    That is, how many need no more than its limit of changes to get to it, and on from it.
    """
    counts = np.zeros(len(limits), np.int64)
    for n in range(len(limits)):
        before, after = differences(olds, heres[n]), differences(news, theres[n])
        count, limit = 0, limits[n]
        for row in range(len(before)):
            count += before[row] + after[row] <= limit
        counts[n] = count
    return counts
