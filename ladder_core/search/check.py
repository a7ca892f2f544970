"""The check that every chain passes before it is stored. It reads the codes, not the buckets."""

from collections.abc import Callable, Iterable

import numpy as np

from ladder_core.columns import Columns
from ladder_core.plans import Rules
from ladder_core.search.chains import Chains
from ladder_core.search.compiled import Array, kernel


class WrongChain(Exception):
    """The search made a mistake, or its index is damaged."""


def check(columns: Columns, chains: Chains, points: Array, rules: Rules) -> None:
    """Raise unless every chain has its row's own ends, valid steps and only codes that it may use.

    `chains` has the ids, and `points` the characters, that the columns' chains were written from.
    """
    olds, news, texts = columns.olds, columns.news, columns.chains
    old_sizes, new_sizes, sizes = (np.fromiter(map(len, c), int) for c in (olds, news, texts))
    fits = (old_sizes == new_sizes) & (sizes + 1 == chains.lengths * (old_sizes + 1))
    fits &= _each(str.startswith, texts, olds) & _each(str.endswith, texts, news)
    if rules.avoid:
        fits &= _each(rules.avoid.isdisjoint, (text.split("\t")[1:-1] for text in texts))
    if len(misfits := np.flatnonzero((sizes > 0) & ~fits)):
        _reject(columns, misfits[0])
    found = np.flatnonzero(chains.lengths)
    locked = np.array([p in rules.lock for p in range(1, points.shape[1] + 1)])
    if (wrong := _first_wrong(points, chains.ids, chains.lengths[found], locked)) >= 0:
        _reject(columns, found[wrong])


def _each(test: Callable[..., bool], *columns: Iterable[object]) -> Array:
    return np.fromiter(map(test, *columns), np.bool_)


@kernel
def _first_wrong(points: Array, ids: Array, lengths: Array, locked: Array) -> int:
    """Find the first chain with an invalid step, of those end to end in `points`; or -1."""
    end = 0
    for number, length in enumerate(lengths):
        start, end = end, end + length
        # An old code is never stepped onto, so it need not be registered.
        wrong = ids[end - 1] < 0
        for code in range(start + 1, end):
            changes = 0
            for position in range(points.shape[1]):
                before, after = points[code - 1, position], points[code, position]
                changes += before != after
                wrong |= (before != after) & (locked[position] | (before == 0) | (after == 0))
            wrong |= (changes != 1) | (ids[code] < 0)
        if wrong:
            return number
    return -1


def _reject(columns: Columns, n: int) -> None:
    chain = columns.chains[n].replace("\t", " ")
    raise WrongChain(f"The chain for row {columns.rows[n]} failed its check: {chain}")
