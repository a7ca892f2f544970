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
    index: Index
    hops: Array  # from each vertex to the new code
    sources: Array
    prefix: list[str]  # the old code, if it is not registered

    def count(self) -> int:
        return _count(self.index, self.hops, self.sources)

    def __iter__(self) -> Iterator[list[str]]:
        for chain in _in_order(self.index, self.hops, self.sources):
            yield self.prefix + self.index.decode(chain)


def shortest_chains(index: Index, old: str, new: str, rules: Rules) -> ShortestChains:
    """Of a pair that has a chain."""
    old_id, new_id = index.ids([old, new])
    marks = index.walls(rules)
    if old_id < 0:
        sources, prefix = Search(index, rules).first_steps(old, new), [old]
    else:
        sources, prefix = np.array([old_id]), []
        marks[old_id] = 0  # an avoided code may still be an end
    hops = bfs.distances(index.starts, index.links, marks, int(new_id))
    sources = sources[hops[sources] >= 0]
    sources = sources[hops[sources] == hops[sources].min()]
    return ShortestChains(index, hops, sources, prefix)


def _nearer(index: Index, hops: Array, vertices: Array) -> tuple[Array, Array]:
    """Every link from these vertices towards the target: which one it leaves, and where it goes."""
    firsts = index.starts[vertices].astype(np.int64)
    degrees = index.starts[vertices + 1] - firsts
    owners = np.repeat(np.arange(len(vertices)), degrees)
    reached = index.links[np.arange(len(owners)) + (firsts - degrees.cumsum() + degrees)[owners]]
    onward = hops[reached] == hops[vertices[0]] - 1
    return owners[onward], reached[onward]


def _count(index: Index, hops: Array, layer: Array) -> int:
    ways = np.ones(len(layer), object)  # Python integers: 21! no longer fits 64 bits
    while hops[layer[0]]:
        owners, reached = _nearer(index, hops, layer)
        order = np.argsort(reached)
        layer, firsts = np.unique(reached[order], return_index=True)
        ways = np.add.reduceat(ways[owners[order]], firsts)
    return int(ways[0])


def _in_order(index: Index, hops: Array, sources: Array) -> Iterator[list[int]]:
    """Depth first, smallest code first. Every branch ends at the target, so none is wasted."""
    chain: list[int] = []
    pending = [(0, code) for code in reversed(sources.tolist())]
    while pending:
        depth, code = pending.pop()
        chain[depth:] = [code]
        if not hops[code]:
            yield chain.copy()
            continue
        _, buckets = _nearer(index, hops, np.array([code]))
        _, steps = _nearer(index, hops, buckets)
        pending += [(depth + 1, step) for step in sorted(steps.tolist(), reverse=True)]
