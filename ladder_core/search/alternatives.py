"""How many shortest chains a pair has, and the first few, without listing the rest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ladder_core.search.compiled import Array, kernel
from ladder_core.search.index import Index

_EXACT = 2**53  # a float holds every whole number below this


class Graph(NamedTuple):
    """The part of a graph that lies on a pair's shortest chains: see `bfs.shortest_graph`."""

    hops: int
    sources: int
    vertices: Array
    starts: Array
    links: Array


class ShortestChains:
    """All shortest chains of a pair that has one."""

    def __init__(self, index: Index, graph: Graph, prefix: list[str]) -> None:
        """`prefix` has the old code, if it is not registered."""
        self._index, self._graph, self._prefix = index, graph, prefix

    def count(self) -> int:
        _, sources, vertices, starts, links = self._graph
        count = _count(sources, starts, links, np.zeros(len(vertices)))
        if count >= _EXACT:  # the same sums again, in Python's own integers
            in_python = _count.py_func  # type: ignore[attr-defined]
            count = in_python(sources, starts.tolist(), links.tolist(), [0] * len(vertices))
        return int(count)

    def __iter__(self) -> Iterator[list[str]]:
        """Yield the chains depth first, smallest code first. Every branch ends at the target."""
        vertices, chain = self._graph.vertices, list[int]()
        pending = [(0, place) for place in reversed(range(self._graph.sources))]
        while pending:
            depth, place = pending.pop()
            chain[depth:] = [vertices[place]]
            if place == len(vertices) - 1:
                yield self._prefix + self._index.decode(chain)
            else:
                steps = sorted(self._next_codes(place), key=vertices.item, reverse=True)
                pending += [(depth + 1, step) for step in steps]

    def _next_codes(self, place: int) -> Iterator[int]:
        """The places of the codes that follow a vertex, directly or through a bucket."""
        _, _, vertices, starts, links = self._graph
        for other in links[starts[place] : starts[place + 1]].tolist():
            if vertices[other] < len(self._index):
                yield other
            else:
                yield from self._next_codes(other)


@kernel
def _count(sources: int, starts: Array, links: Array, ways: Any) -> Any:
    """Add up the ways to the last vertex from each before it, and return those of the sources."""
    ways[-1] = 1
    for place in range(len(ways) - 2, -1, -1):
        for link in range(starts[place], starts[place + 1]):
            ways[place] += ways[links[link]]
    return sum(ways[:sources])
