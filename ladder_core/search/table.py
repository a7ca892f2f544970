"""For a small catalogue: every code's distance from every other, so that no search is needed.

One breadth-first search serves 64 targets at once, each in one bit of a word (Then et al., "The
More the Merrier", VLDB 2015). As in `bfs`, a distance is kept modulo 3, in two bits.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ladder_core.plans import Rules
from ladder_core.search.compiled import Array, inlined, kernel
from ladder_core.search.index import Index

MOST_CODES = 10_000  # the table then takes 25 MB
_MOST_STEPS = 64  # each costs a pass over the whole graph


@dataclass(frozen=True)
class Table:
    distances: Array
    starts: Array
    links: Array  # each code's are in order, so a step can take the first that leads nearer
    codes: list[str]

    def chain(self, old: int, new: int) -> list[str]:
        """The first shortest chain between two ids, or [] if there is none."""
        codes = self.codes
        return [codes[n] for n in _first_chain(self.distances, self.starts, self.links, old, new)]

    def chains(self, olds: Array, news: Array) -> tuple[Array, Array]:
        """The chains end to end, and where each ends. That of an unregistered old code is empty."""
        # Taken by their targets, pairs read one block of the table at a time, which fits the cache.
        return _first_chains(self.distances, self.starts, self.links, olds, news, news.argsort())


@lru_cache(maxsize=4)  # jobs on several catalogues take turns in one worker
def table_of(index: Index, avoid: frozenset[str], lock: frozenset[int]) -> Table | None:
    """Tabulate the distances in an index's direct graph. None if its chains are too long.

    No distance leads through an avoided code, and one that is not the target has none itself.
    """
    count, avoided = len(index), index.walls(Rules(avoid)) != 0
    owners = np.arange(count, dtype=np.uint32).repeat(np.diff(index.direct_starts))
    links = index.direct_links[: len(owners)]
    locked = index.chars[:, [p - 1 for p in lock if p <= len(index.spans)]]
    allowed = (locked[owners] == locked[links]).all(axis=1)
    owners, links = owners[allowed], links[allowed]
    links = links[np.lexsort((links, owners))]
    distances = np.zeros((-(-count // 64), count, 2), np.uint64)
    if not _fill(distances, owners[~avoided[links]], links[~avoided[links]]):
        return None
    starts = owners.searchsorted(np.arange(count + 1)).astype(np.uint32)
    return Table(distances, starts, links, index.decode(np.arange(count)))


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


@inlined
def _descend(
    table: Array, starts: Array, links: Array, old: int, new: int, out: Array, at: int
) -> int:
    """Follow the distances down from a code, writing from `out[at]` on. Return where that ends."""
    code = np.int64(old)
    stamp = _stamp(table, int(code), new)
    while stamp:
        out[at] = code
        at += 1
        if code == new:
            break
        stamp = stamp - 1 or 3
        for link in range(starts[code], starts[code + 1]):
            code = np.int64(links[np.uint64(link)])
            if _stamp(table, int(code), new) == stamp:
                break
    return at


@inlined
def _walk(
    table: Array, starts: Array, links: Array, old: int, new: int, out: Array, at: int
) -> int:
    """Write a pair's first shortest chain from `out[at]` on, and return where it ends."""
    first, out[at] = old, old
    if not _stamp(table, old, new):
        # An avoided code may still begin a chain, which goes on to its nearest neighbour.
        fewest = len(out)
        for link in range(starts[old], starts[old + 1]):
            size = _descend(table, starts, links, links[link], new, out, at + 1) - (at + 1)
            if 0 < size < fewest:
                first, fewest = links[link], size
    return _descend(table, starts, links, first, new, out, at + (first != old))


@kernel
def _first_chain(table: Array, starts: Array, links: Array, old: int, new: int) -> list[int]:
    chain = np.empty(_MOST_STEPS + 2, np.int32)
    return list(chain[: _walk(table, starts, links, old, new, chain, 0)])


@kernel
def _first_chains(
    table: Array, starts: Array, links: Array, olds: Array, news: Array, order: Array
) -> tuple[Array, Array]:
    walked, size = np.empty(len(olds) * (_MOST_STEPS + 2), np.int32), 0
    places, lengths = np.empty(len(olds), np.int64), np.empty(len(olds), np.int64)
    for n in order:
        places[n] = size
        if olds[n] >= 0:
            size = _walk(table, starts, links, olds[n], news[n], walked, size)
        lengths[n] = size - places[n]
    chains, ends, size = np.empty(size, np.int32), np.empty(len(olds), np.int64), 0
    for n in range(len(olds)):
        for at in range(places[n], places[n] + lengths[n]):
            chains[size] = walked[at]
            size += 1
        ends[n] = size
    return chains, ends
