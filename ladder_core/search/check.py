"""The check that every chain passes before it is stored. It reads the codes, not the buckets."""

from collections.abc import Sequence

import numpy as np

from ladder_core.plans import Result, Rules
from ladder_core.search import lookup
from ladder_core.search.index import Index


class WrongChain(Exception):
    """The search made a mistake, or its index is damaged."""


def check_chains(index: Index, results: Sequence[Result], rules: Rules) -> None:
    """Raise unless every chain has the right ends, valid steps and only codes that it may use."""
    if not results:
        return
    codes = [code for result in results for code in result.chain]
    points = lookup.encode(codes)
    ends = np.cumsum([len(result.chain) for result in results])

    # Step i leads from code i to code i + 1. An old code is never stepped onto, so needs no id.
    changed = points[1:] != points[:-1]
    sound = changed.sum(axis=1) == 1
    sound &= index.ids(codes[1:]) >= 0
    sound &= ((points[1:] == 0) == (points[:-1] == 0)).all(axis=1)
    sound &= ~changed[:, [p - 1 for p in rules.lock if p <= points.shape[1]]].any(axis=1)
    sound[ends[:-1] - 1] = True  # from one chain's end to the next one's start is no step
    if not sound.all():
        _reject(results[int(np.searchsorted(ends, sound.argmin(), "right"))])

    for result in results:
        chain = result.chain
        if chain[0] != result.old or chain[-1] != result.new:
            _reject(result)
        if len(chain) == 1 and index.ids(chain)[0] < 0:
            _reject(result)
        if rules.avoid and not rules.avoid.isdisjoint(chain[1:-1]):
            _reject(result)


def _reject(result: Result) -> None:
    raise WrongChain(f"The chain for row {result.row} failed its check: {' '.join(result.chain)}")
