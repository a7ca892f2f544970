"""What the search no longer calls."""

import numpy as np

from ladder_core.search.bfs import WALL
from ladder_core.search.compiled import Array, kernel


@kernel
def distances(starts: Array, links: Array, marks: Array, target: int) -> Array:
    """Return every vertex's distance from the target in hops, or -1 if it is out of reach."""
    hops = np.full(len(marks), -1, np.int32)
    queue = np.empty(len(marks), np.uint32)
    hops[target], queue[0] = 0, target
    head, tail = 0, 1
    while head < tail:
        vertex = queue[head]
        head += 1
        for other in links[starts[vertex] : starts[vertex + 1]]:
            if hops[other] < 0 and marks[other] != WALL:
                hops[other] = hops[vertex] + 1
                queue[tail] = other
                tail += 1
    return hops
