"""Which things hang together, given the pairs of them that are tied."""

import numpy as np

from ladder_core.search.compiled import Array


def bundles(ties: Array) -> Array:
    """Number each of some pairs, from 0. Pairs with a value in common get the same number.

    >>> bundles(np.array([[5, 7], [1, 2], [7, 9]])).tolist()
    [1, 0, 1]
    """
    values, pairs = np.unique(ties, return_inverse=True)
    leader = list(range(len(values)))

    def leader_of(value: int) -> int:
        while leader[value] != value:
            leader[value] = leader[leader[value]]
            value = leader[value]
        return value

    for one, other in pairs.tolist():
        leader[leader_of(one)] = leader_of(other)
    return np.unique([leader_of(one) for one in pairs[:, 0].tolist()], return_inverse=True)[1]
