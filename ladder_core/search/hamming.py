"""Distances between codes that ignore the catalogue: how far apart its components lie.

Codes stand in columns, one row a position, so that one code meets all others in vector steps.
"""

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel

UNREACHED = 127


@inlined
def _differences(columns: Array, count: int, node: int, out: Array) -> None:
    out[:count] = 0
    for column in columns:
        own = column[node]
        for other in range(count):
            out[other] += column[other] != own


@kernel
def differences(columns: Array, count: int, node: int) -> Array:
    """In how many places each of the first `count` codes differs from one of them."""
    out = np.empty(count, np.uint8)
    _differences(columns, count, node, out)
    return out


@kernel
def relax(columns: Array, nodes: Array, base: int, cost: Array) -> None:
    """Lower each code's cost to `base` plus the codes that lie between it and one of `nodes`."""
    out = np.empty(len(cost), np.uint8)
    nearest = np.full(len(cost), UNREACHED, np.uint8)
    for node in nodes:
        _differences(columns, len(cost), node, out)
        for other in range(len(cost)):
            nearest[other] = min(nearest[other], out[other])
    for other in range(len(cost)):
        between = nearest[other] - (nearest[other] > 0)
        cost[other] = min(cost[other], base + between)
