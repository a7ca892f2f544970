"""Breadth-first searches along the links of a graph, through its passable codes.

Each leaves its `Scratch` as it found it, and returns the work that it took as its last value.
Indexes are unsigned so that Numba does not test them for counting from the end.
"""

from typing import Any, NamedTuple, Self

import numpy as np

from ladder_core.search.bridges.graph import Links
from ladder_core.search.compiled import Array, inlined, kernel

FAR = 2**24  # the steps of a row that has no chain


class Scratch(NamedTuple):
    hops: Array  # from the source, for each vertex
    side: Array  # which end of a row has reached each vertex: 1 or 2
    came_from: Array
    queues: Array

    @classmethod
    def for_graph(cls, links: Links) -> Self:
        count = len(links.first)
        return cls(
            hops=np.full(count, 2 * FAR, np.int32),
            side=np.zeros(count, np.uint8),
            came_from=np.empty(count, np.uint32),
            queues=np.empty((2, count + 1), np.uint32),
        )


@kernel
def _spread(links: Links, scratch: Scratch, source: int, limit: int) -> tuple[int, int]:
    """Queue the vertices within `limit` steps of a code, note their hops, and count them."""
    first, size, targets, passable = links
    hops, queue = scratch.hops, scratch.queues[0]
    queue[0], hops[source] = source, 0
    head, tail, work = 0, 1, 0
    while head < tail and hops[queue[np.uint64(head)]] < 2 * limit:
        vertex = queue[np.uint64(head)]
        if passable[vertex] or head == 0:
            further = hops[vertex] + 1
            for link in range(first[vertex], first[vertex] + size[vertex]):
                other = targets[np.uint64(link)]
                queue[np.uint64(tail)] = other  # kept only if it is new, which saves a branch
                tail += hops[other] == 2 * FAR
                hops[other] = min(hops[other], further)
            work += size[vertex]
        head += 1
    return tail, work + 4 * tail


@kernel
def reach(
    links: Links, scratch: Scratch, source: int, limit: int, codes: int
) -> tuple[Array, Array, int]:
    """The source and the passable codes within `limit` steps of it, and the steps to each."""
    reached, work = _spread(links, scratch, source, limit)
    found, steps, count = np.empty(reached, np.int64), np.empty(reached, np.int32), 0
    for n in range(reached):
        vertex = scratch.queues[0, n]
        found[count], steps[count] = vertex, scratch.hops[vertex] // 2
        count += vertex < codes and (links.passable[vertex] or n == 0)
        scratch.hops[vertex] = 2 * FAR
    return found[:count], steps[:count], work


@kernel
def steps_through(
    links: Links, scratch: Scratch, code: int, rows: Array, limit: int
) -> tuple[Array, int]:
    """Each row's fewest steps by way of one code, or `FAR` if they are more than `limit`."""
    reached, work = _spread(links, scratch, code, limit)
    hops, steps = scratch.hops, np.empty(len(rows), np.int64)
    for n in range(len(rows)):
        total = (hops[rows[n, 0]] + hops[rows[n, 1]]) // 2
        steps[n] = total if total <= limit else FAR
    for n in range(reached):
        hops[scratch.queues[0, n]] = 2 * FAR
    return steps, work + 2 * len(rows)


@inlined
def _meet(
    links: Links, scratch: Scratch, row: Array, limit: int, state: Array
) -> tuple[int, int, int, int]:
    """Search from both ends of a row, always growing the side that has fewer links to follow.

    Returns the steps, the two vertices at which the sides met, and the work.
    """
    first, size, targets, passable = links
    _, side, came_from, queues = scratch
    heads, tails, ahead = state[0], state[1], state[2]
    for end in range(2):
        queues[end, 0], side[row[end]], came_from[row[end]] = row[end], end + 1, row[end]
        heads[end], tails[end], ahead[end] = 0, 1, size[row[end]]
    steps, hops, work = FAR, 0, 0
    here, there = row[0], row[1]
    while steps == FAR and hops < 2 * limit and ahead[0] and ahead[1]:
        end = 0 if ahead[0] <= ahead[1] else 1
        hops, work = hops + 1, work + 3 * ahead[end]
        tail, links_ahead = tails[end], 0
        for n in range(heads[end], tails[end]):
            vertex = queues[end, np.uint64(n)]
            for link in range(first[vertex], first[vertex] + size[vertex]):
                other = targets[np.uint64(link)]
                if side[other] == 0 and passable[other]:
                    queues[end, np.uint64(tail)], side[other] = other, end + 1
                    came_from[other] = vertex
                    tail, links_ahead = tail + 1, links_ahead + size[other]
                elif side[other] == 2 - end:
                    steps, here, there = hops // 2, np.int64(vertex), np.int64(other)
            if steps != FAR:
                break
        heads[end], tails[end], ahead[end] = tails[end], tail, links_ahead
    for end in range(2):
        for n in range(tails[end]):
            side[queues[end, np.uint64(n)]] = 0
    return steps, here, there, work + 100


@kernel
def chains(
    links: Links,
    scratch: Scratch,
    rows: Array,
    limit: int,
    watched: tuple[int, int],
    all_or_none: bool,
) -> tuple[Array, Array, int]:
    """Each row's fewest steps, and a (row, vertex) for each vertex that one such chain has.

    Only vertices in the range `watched` are listed. With `all_or_none`, the search
    ends at the first row that has no chain.
    """
    steps, passed, work = np.full(len(rows), FAR, np.int64), [0][:0], 0
    state = np.empty((3, 2), np.int64)
    for n in range(len(rows)):
        steps[n], here, there, took = _meet(links, scratch, rows[n], limit, state)
        work += took
        if steps[n] == FAR:
            if all_or_none:
                break
            continue
        for met in (here, there):
            vertex: Any = met
            while scratch.came_from[vertex] != vertex:
                if watched[0] <= vertex < watched[1]:
                    passed.append(n)
                    passed.append(vertex)
                vertex = np.int64(scratch.came_from[vertex])
    return steps, np.array(passed, np.int64).reshape(-1, 2), work


@kernel
def groups(links: Links, scratch: Scratch, codes: int) -> Array:
    """For each code, the first of those that are connected with it. An impassable one is alone."""
    group = np.arange(codes)
    for code in range(codes):
        if group[code] == code and links.passable[code]:
            for n in range(_spread(links, scratch, code, len(links.size))[0]):
                vertex = scratch.queues[0, n]
                scratch.hops[vertex] = 2 * FAR
                if vertex < codes and links.passable[vertex]:
                    group[vertex] = code
    return group


@kernel
def neighbours(links: Links, code: int) -> Array:
    """The codes that are one step from a code."""
    first, size, targets, _ = links
    found: list[Any] = [0][:0]
    for bucket in targets[first[code] :][: size[code]]:
        for other in targets[first[bucket] :][: size[bucket]]:
            if other != code:
                found.append(np.int64(other))
    return np.array(found, np.int64)


@kernel
def _groups_beside(links: Links, group: Array, code: int) -> list[int]:
    if links.passable[code]:
        return [group[code]]
    return [group[other] for other in neighbours(links, code) if links.passable[other]]


@kernel
def connected(links: Links, group: Array, rows: Array) -> Array:
    """Whether the ends of each row are in one group, or can step into one."""
    found = np.zeros(len(rows), np.bool_)
    for n in range(len(rows)):
        of_new = _groups_beside(links, group, rows[n, 1])
        for of_old in _groups_beside(links, group, rows[n, 0]):
            found[n] |= of_old in of_new
    return found
