"""How many shortest chains a pair has, and the first few, without listing the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ladder_core.plans import Rules
from ladder_core.search import bfs
from ladder_core.search.chains import Search
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index


def alternatives(
    index: Index, old: str, new: str, rules: Rules, limit: int
) -> tuple[int, list[list[str]]]:
    """The exact count, and the first `limit` in code-point order, for a pair that has a chain."""
    found = shortest_chains(index, old, new, rules)
    return found.count(), list(islice(found, limit))


@dataclass(frozen=True)
class ShortestChains:
    """All shortest chains of a pair, read from what the search from both ends has marked."""

    index: Index
    marks: Array
    hops: int  # from the sources to the new code
    sources: Array
    prefix: list[str]  # the old code, if it is not registered

    def count(self) -> int:
        layer = self.sources
        ways = np.ones(len(layer), object)  # Python integers: 21! no longer fits 64 bits
        for level in range(self.hops, 0, -1):
            owners, reached = self._nearer(layer, level)
            order = np.argsort(reached)
            layer, firsts = np.unique(reached[order], return_index=True)
            ways = np.add.reduceat(ways[owners[order]], firsts)
        return int(ways[0])

    def __iter__(self) -> Iterator[list[str]]:
        """Yield the chains depth first, smallest code first. Every branch ends at the target."""
        chain: list[int] = []
        pending = [(0, code) for code in reversed(self.sources.tolist())]
        while pending:
            depth, code = pending.pop()
            chain[depth:] = [code]
            if not (level := self.hops - 2 * depth):
                yield self.prefix + self.index.decode(chain)
                continue
            _, buckets = self._nearer(np.array([code]), level)
            _, steps = self._nearer(buckets, level - 1)
            pending += [(depth + 1, step) for step in sorted(steps.tolist(), reverse=True)]

    def _nearer(self, vertices: Array, level: int) -> tuple[Array, Array]:
        """List the links towards the target: each start's place in `vertices`, and each end."""
        starts, links = self.index.starts, self.index.links
        firsts = starts[vertices].astype(np.int64)
        degrees = starts[vertices + 1] - firsts
        owners = np.repeat(np.arange(len(vertices)), degrees)
        reached = links[np.arange(len(owners)) + (firsts - degrees.cumsum() + degrees)[owners]]
        onward = bfs.at_level(self.marks, reached, level - 1)
        return owners[onward], reached[onward]


def shortest_chains(index: Index, old: str, new: str, rules: Rules) -> ShortestChains:
    """Find all shortest chains of a pair that is known to have one."""
    search, ids = Search(index, rules), index.ids([old, new])
    sources, prefix = (search.first_steps(old, new), [old]) if ids[0] < 0 else (ids[:1], [])
    hops, marks = search.marked(sources, int(ids[1]))
    return ShortestChains(index, marks, hops, sources[bfs.at_level(marks, sources, hops)], prefix)
