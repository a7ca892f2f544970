"""The check that every chain passes before it is stored. It reads the codes, not the buckets."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from ladder_core.plans import Result, Rules
from ladder_core.search import lookup
from ladder_core.search.compiled import Array, kernel
from ladder_core.search.index import Index


class WrongChain(Exception):
    """The search made a mistake, or its index is damaged."""


def check_chains(index: Index, results: Sequence[Result], rules: Rules) -> None:
    """Raise unless every chain has the right ends, valid steps and only codes that it may use."""
    if not results:
        return
    chains = [result.chain for result in results]
    points = lookup.encode([*chain.from_iterable(chains)])
    locked = np.array([p in rules.lock for p in range(1, points.shape[1] + 1)])
    lengths = np.fromiter(map(len, chains), np.int64, len(chains))
    ids = lookup.find_all(index.chars, points, index.slots)
    if (wrong := _first_wrong(points, ids, lengths, locked)) >= 0:
        _reject(results[wrong])
    for result, codes in zip(results, chains, strict=True):
        if codes[0] != result.old or codes[-1] != result.new:
            _reject(result)
        if rules.avoid and not rules.avoid.isdisjoint(codes[1:-1]):
            _reject(result)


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


def _reject(result: Result) -> None:
    raise WrongChain(f"The chain for row {result.row} failed its check: {' '.join(result.chain)}")
