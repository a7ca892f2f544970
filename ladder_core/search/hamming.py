"""Distances between codes that ignore the catalogue: how far apart its components lie.

Codes stand in columns, one row a position, so that one code meets all others in vector steps.
"""

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel

UNREACHED = 127
_BLOCK = 2048  # codes, whose columns then stay in the nearest cache


@inlined
def _differences(columns: Array, first: int, node: int, out: Array) -> None:
    """Count in `out` the places in which each code from `first` on differs from `node`."""
    for other in range(len(out)):
        out[other] = 0
    for column in columns:
        own, others = column[node], column[first:]
        for other in range(len(out)):
            out[other] += others[other] != own


@kernel
def differences(columns: Array, count: int, node: int) -> Array:
    """In how many places each of the first `count` codes differs from one of them."""
    out = np.empty(count, np.uint8)
    for first in range(0, count, _BLOCK):
        _differences(columns, first, node, out[first : first + _BLOCK])
    return out


@kernel
def neighbours(columns: Array, count: int, node: int) -> Array:
    """Which of the first `count` codes differ from one of them in one place at most."""
    scratch, found = np.empty(_BLOCK, np.uint8), [0][:0]
    for first in range(0, count, _BLOCK):
        out, fewest = scratch[: count - first], np.uint8(UNREACHED)
        _differences(columns, first, node, out)
        for other in range(len(out)):
            fewest = min(fewest, out[other])
        if fewest <= 1:
            found += [first + other for other in range(len(out)) if out[other] <= 1]
    return np.array(found, np.int64)


@kernel
def relax(columns: Array, nodes: Array, base: int, cost: Array) -> None:
    """Lower each code's cost to `base` plus the codes that lie between it and one of `nodes`."""
    scratch, start = np.empty(_BLOCK, np.uint8), np.uint8(base)
    for first in range(0, len(cost), _BLOCK):
        costs = cost[first : first + _BLOCK]
        out = scratch[: len(costs)]
        for node in nodes:
            _differences(columns, first, node, out)
            for other in range(len(out)):
                between = np.uint8(max(out[other], np.uint8(1)) - np.uint8(1))
                costs[other] = min(costs[other], np.uint8(start + between))


@kernel
def least(cost: Array, among: Array) -> int:
    lowest = np.uint8(UNREACHED)
    for n in range(len(cost)):
        lowest = min(lowest, np.uint8(cost[n] | np.uint8(among[n] - 1)))
    return int(lowest)
