"""For a small catalogue: every code's distance from every other, so that no search is needed.

One breadth-first search serves 64 targets at once, each in one bit of a word (Then et al., "The
More the Merrier", VLDB 2015). As in `bfs`, a distance is kept modulo 3, in two bits.
"""

from functools import lru_cache

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel
from ladder_core.search.index import Index

MOST_CODES = 10_000  # the table then takes 25 MB
_MOST_STEPS = 64  # each costs a pass over the whole graph


@lru_cache(maxsize=4)  # jobs on several catalogues take turns in one worker
def table_of(index: Index) -> Array | None:
    """Tabulate all distances in an index's direct graph. None if its chains are too long."""
    table = np.zeros((-(-len(index) // 64), len(index), 2), np.uint64)
    return table if _fill(table, _owners(index.direct_starts), index.direct_links) else None


def _owners(starts: Array) -> Array:
    """The code that each link leads from."""
    return np.arange(len(starts) - 1, dtype=np.uint64).repeat(np.diff(starts))


@kernel
def _fill(table: Array, owners: Array, links: Array) -> bool:
    count = table.shape[1]
    for block, bits in enumerate(table):
        level, reached = np.zeros(count, np.uint64), np.zeros(count, np.uint64)
        for target in range(64 * block, min(64 * block + 64, count)):
            reached[target] = np.uint64(1) << np.uint64(target % 64)
        for steps in range(_MOST_STEPS + 2):
            stamp, any_fresh = np.uint64(1 + steps % 3), np.uint64(0)
            low, high = stamp & np.uint64(1), stamp >> np.uint64(1)
            for code in range(count):
                level[code] = fresh = reached[code] & ~(bits[code, 0] | bits[code, 1])
                bits[code, 0] |= fresh * low
                bits[code, 1] |= fresh * high
                any_fresh |= fresh
            if not any_fresh:
                break
            for link in range(len(owners)):
                reached[links[link]] |= level[owners[link]]
        else:
            return False
    return True


@inlined
def _stamp(table: Array, code: int, target: int) -> int:
    """1, 2 or 3 for a distance of 0, 1 or 2 modulo 3; 0 if there is no chain."""
    block, bit = np.uint64(target >> 6), np.uint64(target & 63)
    low, high = table[block, code, 0] >> bit, table[block, code, 1] >> bit
    return int(np.int64(low) & 1 | (np.int64(high) & 1) << 1)


def first_chains(
    table: Array, starts: Array, links: Array, olds: Array, news: Array
) -> tuple[Array, Array]:
    """The chains end to end, and where each ends. That of an unregistered old code is empty."""
    # With each code's links in order, a step can take the first that leads nearer.
    in_order = np.sort(_owners(starts) << 32 | links[: starts[-1]]).astype(np.uint32)
    # Taken by their targets, the pairs read one block of the table at a time, which fits the cache.
    return _first_chains(table, starts, in_order, olds, news, news.argsort())


@kernel
def _first_chains(
    table: Array, starts: Array, links: Array, olds: Array, news: Array, order: Array
) -> tuple[Array, Array]:
    walked, size = np.empty(len(olds) * (_MOST_STEPS + 1), np.int32), 0
    places, lengths = np.empty(len(olds), np.int64), np.empty(len(olds), np.int64)
    for n in order:
        code, target, places[n] = np.int64(olds[n]), news[n], size
        stamp = _stamp(table, int(code), target) if code >= 0 else 0
        while stamp:
            walked[size] = code
            size += 1
            if code == target:
                break
            stamp = stamp - 1 or 3
            for link in range(starts[code], starts[code + 1]):
                code = np.int64(links[np.uint64(link)])
                if _stamp(table, int(code), target) == stamp:
                    break
        lengths[n] = size - places[n]
    chains, ends, size = np.empty(size, np.int32), np.empty(len(olds), np.int64), 0
    for n in range(len(olds)):
        for at in range(places[n], places[n] + lengths[n]):
            chains[size] = walked[at]
            size += 1
        ends[n] = size
    return chains, ends
