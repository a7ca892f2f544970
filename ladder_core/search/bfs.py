"""Breadth-first search over one of the index's graphs: of codes and buckets, or the direct one.

Each vertex has one byte of marks: its level from the old end, its level from the new end and a
wall bit. Levels are kept modulo 3, which is enough to tell a neighbour's from one's own, and makes
the marks of a million codes fit the processor's cache.
"""

import numpy as np

from ladder_core.search.compiled import Array, copy_items, inlined, kernel, prefetch

FORWARD, BACKWARD = 0, 2  # where each side's two bits lie
WALL = 16
_LISTED = 32  # by `shortest_graph`
STRIDE = 16  # links copied at a time; the link array is padded by as many
_AHEAD = 16  # vertices whose links are already on their way from memory
_FITS_THE_CACHE = 50_000  # vertices; in a smaller graph, prefetching only costs


@inlined
def _stamp(side: int, level: int) -> int:
    return (1 + level % 3) << side


@inlined
def _spread(
    starts: Array,
    links: Array,
    marks: Array,
    buffer: Array,
    queue: Array,
    head: int,
    tail: int,
    mask: int,
    wanted: int,
    stamp: int,
) -> tuple[int, int]:
    """Stamp and queue those neighbours of queue[head:tail] whose masked marks are `wanted`.

    Returns the new tail, and a number that is not 0 if a neighbour had marks outside the mask.

    Both loops overwrite rather than branch. Lists are short and their lengths random, so a
    branch would often be mispredicted, and would keep cache misses from overlapping.
    Indexes are unsigned so that Numba does not test them for counting from the end.
    """
    size = np.uint32(0)
    prefetched = tail - 2 * _AHEAD if len(marks) > _FITS_THE_CACHE else 0
    for i in range(head, tail):
        if i < prefetched:
            prefetch(starts, queue[np.uint64(i + 2 * _AHEAD)])
            prefetch(links, starts[queue[np.uint64(i + _AHEAD)]])
        vertex = queue[np.uint64(i)]
        first, last = starts[vertex], starts[vertex + np.uint32(1)]
        copy_items(buffer, size, links, first, STRIDE)
        copied = STRIDE
        while first + copied < last:
            copy_items(buffer, size + copied, links, first + copied, STRIDE)
            copied += STRIDE
        size = np.uint32(size + last - first)
    met = 0
    for i in range(size):
        vertex = buffer[np.uint64(i)]
        mark = marks[vertex]
        fresh = (mark & mask) == wanted
        marks[vertex] = mark | (stamp & -np.int64(fresh))
        queue[np.uint64(tail)] = vertex
        tail += fresh
        met |= mark
    return tail, met & ~mask


@inlined
def _grow(
    starts: Array,
    links: Array,
    marks: Array,
    scratch: Array,
    sources: Array,
    target: int,
    both_ends: bool,
) -> tuple[int, int, int, int, int, int]:
    """Grow the smaller side until the sides meet, or one runs out.

    Returns whether they met; where the forward side's last level starts in its queue; and each
    side's last level and the end of its queue.
    """
    buffer, forward, backward = scratch[0], scratch[1], scratch[2]
    for i in range(len(sources)):
        forward[i] = sources[i]
        marks[sources[i]] = _stamp(FORWARD, 0)
    met = marks[target] & (3 << FORWARD)
    backward[0] = target
    marks[target] = met | _stamp(BACKWARD, 0)

    f_head, f_tail, f_level = 0, len(sources), 0
    b_head, b_tail, b_level = 0, 1, 0
    while not met and f_head < f_tail and b_head < b_tail:
        if not both_ends or f_tail - f_head <= b_tail - b_head:
            f_level += 1
            mask, stamp = WALL | 3 << FORWARD, _stamp(FORWARD, f_level)
            end, met = _spread(
                starts, links, marks, buffer, forward, f_head, f_tail, mask, 0, stamp
            )
            f_head, f_tail = f_tail, end
        else:
            b_level += 1
            mask, stamp = WALL | 3 << BACKWARD, _stamp(BACKWARD, b_level)
            end, met = _spread(
                starts, links, marks, buffer, backward, b_head, b_tail, mask, 0, stamp
            )
            b_head, b_tail = b_tail, end
    return met, f_head, f_level, f_tail, b_level, b_tail


@kernel
def explore(
    starts: Array,
    links: Array,
    marks: Array,
    scratch: Array,
    sources: Array,
    target: int,
    both_ends: bool,
) -> tuple[Array, Array]:
    """The vertices that each side of a search reaches, in order. `marks` is used up."""
    _, _, _, f_tail, _, b_tail = _grow(starts, links, marks, scratch, sources, target, both_ends)
    return scratch[1, :f_tail], scratch[2, :b_tail]


@kernel
def meet(
    starts: Array, links: Array, marks: Array, scratch: Array, sources: Array, target: int
) -> tuple[int, int, int]:
    """Search from both ends, and give every vertex of a shortest chain its level from the target.

    Returns the distance in hops, or -1, and how much of each side's queue was used.
    """
    buffer, forward, backward = scratch[0], scratch[1], scratch[2]
    met, f_head, f_level, f_tail, b_level, b_tail = _grow(
        starts, links, marks, scratch, sources, target, True
    )
    if not met:
        return -1, f_tail, b_tail

    # The backward side goes on from where the sides met, through the forward side's levels only.
    b_head = b_tail
    for i in range(f_head, f_tail):
        backward[b_tail] = forward[i]
        b_tail += marks[forward[i]] >> BACKWARD != 0
    for level in range(f_level - 1, -1, -1):
        b_level += 1
        wanted, stamp = _stamp(FORWARD, level), _stamp(BACKWARD, b_level)
        end, _ = _spread(starts, links, marks, buffer, backward, b_head, b_tail, 255, wanted, stamp)
        b_head, b_tail = b_tail, end
    return b_level, f_tail, b_tail


@inlined
def _wipe(marks: Array, scratch: Array, f_used: int, b_used: int) -> None:
    """Clear the marks of every vertex that `meet` queued."""
    for i in range(f_used):
        marks[scratch[1, np.uint64(i)]] = 0
    for i in range(b_used):
        marks[scratch[2, np.uint64(i)]] = 0


@inlined
def _first_at(vertices: Array, first: int, last: int, marks: Array, level: int) -> int:
    """The first of vertices[first:last] that lies at a level from the target; -1 if none does."""
    for i in range(first, last):
        if marks[vertices[i]] & (3 << BACKWARD) == _stamp(BACKWARD, level):
            return np.int64(vertices[i])  # type: ignore[return-value]
    return -1


@inlined
def _next_code(
    starts: Array, links: Array, marks: Array, code: int, level: int, direct: bool
) -> int:
    """The smallest code that is one step nearer to the target than a code at `level` hops."""
    best = len(marks)
    for i in range(starts[code], starts[code + 1]):
        vertex = links[np.uint64(i)]
        nearer = marks[vertex] & (3 << BACKWARD) == _stamp(BACKWARD, level - 1)
        if direct:
            best = min(best, np.int64(vertex) if nearer else best)  # type: ignore[assignment]
        elif nearer:
            best = min(best, _first_at(links, starts[vertex], starts[vertex + 1], marks, level - 2))
    return best


@kernel
def first_chains(
    starts: Array,
    links: Array,
    marks: Array,
    scratch: Array,
    sources: Array,
    source_ends: Array,
    targets: Array,
    enough: int = 2**62,
    direct: bool = False,
) -> tuple[Array, Array]:
    """For each target, the first shortest chain from any of its sources, which are ascending.

    Returns the chains end to end, and where each ends. `marks` is left as it was found.
    Once the chains have `enough` codes, the remaining targets are left out.
    """
    chains = [0][:0]
    ends = np.empty(len(targets), np.int64)
    for n, target in enumerate(targets):
        own = sources[source_ends[n - 1] if n else 0 : source_ends[n]]
        if len(own):
            # An avoided code may still be an end; several sources are never avoided ones.
            source_wall, target_wall = marks[own[0]], marks[target]
            hops, f_used, b_used = meet(starts, links, marks, scratch, own, target)
            if hops >= 0:
                chains.append(_first_at(own, 0, len(own), marks, hops))
                for level in range(hops, 0, -1 if direct else -2):
                    chains.append(_next_code(starts, links, marks, chains[-1], level, direct))
            _wipe(marks, scratch, f_used, b_used)
            marks[own[0]], marks[target] = source_wall, target_wall
        ends[n] = len(chains)
        if len(chains) >= enough:
            ends = ends[: n + 1]
            break
    return np.array(chains, np.int32), ends


@kernel
def shortest_graph(
    starts: Array, links: Array, marks: Array, scratch: Array, sources: Array, target: int
) -> tuple[int, int, Array, Array, Array]:
    """The vertices and links that lie on shortest chains from the sources, as a graph of their own.

    Returns the distance in hops, or -1; how many sources are in that graph; and its vertices,
    starts and links. The sources come first and the target last, and each link leads to the place
    of a later vertex. `marks` is left as it was found.
    """
    source_wall, target_wall = marks[sources[0]], marks[target]
    hops, f_used, b_used = meet(starts, links, marks, scratch, sources, target)
    vertices, own_starts, own_links, places = [0][:0], [0], [0][:0], scratch[0]
    for source in sources:
        if hops >= 0 and marks[source] & (3 << BACKWARD) == _stamp(BACKWARD, hops):
            vertices.append(source)
    heads, done = len(vertices), 0
    for level in range(hops - 1, -1, -1):
        first, done, stamp = done, len(vertices), _stamp(BACKWARD, level)
        for place in range(first, done):
            for i in range(starts[vertices[place]], starts[vertices[place] + 1]):
                vertex = links[np.uint64(i)]
                if marks[vertex] & (3 << BACKWARD) == stamp:
                    if not marks[vertex] & _LISTED:
                        marks[vertex] |= _LISTED
                        places[vertex] = len(vertices)
                        vertices.append(vertex)
                    own_links.append(places[vertex])
            own_starts.append(len(own_links))
    _wipe(marks, scratch, f_used, b_used)
    marks[sources[0]], marks[target] = source_wall, target_wall
    return hops, heads, np.array(vertices), np.array(own_starts), np.array(own_links)


@kernel
def next_codes(starts: Array, links: Array, walls: Array, code: int) -> Array:
    """The codes that share a bucket with a code, where neither is walled off, in order."""
    size = 0
    for i in range(starts[code], starts[code + 1]):
        size += starts[links[i] + 1] - starts[links[i]]
    found, size = np.empty(size, np.int32), 0
    # The earlier the position that changes, the further a code moves in the order. So the smaller
    # codes are taken from the first position on, and the larger from the last: the buckets' order.
    for i in range(starts[code + 1] - 1, starts[code] - 1, -1):
        for j in range(starts[links[i]], starts[links[i] + 1]):
            found[size] = links[j]
            size += links[j] < code and not (walls[links[i]] or walls[links[j]])
    for i in range(starts[code], starts[code + 1]):
        for j in range(starts[links[i]], starts[links[i] + 1]):
            found[size] = links[j]
            size += links[j] > code and not (walls[links[i]] or walls[links[j]])
    return found[:size]


@inlined
def _flood(starts: Array, links: Array, marks: Array, labels: Array, queue: Array) -> None:
    """Give the label of queue[0] to every vertex that it reaches. Unlabelled is -1."""
    head, tail = 0, 1
    while head < tail:
        if head + 2 * _AHEAD < tail:
            prefetch(starts, queue[head + 2 * _AHEAD])
            prefetch(links, starts[queue[head + _AHEAD]])
            prefetch(labels, queue[head + _AHEAD])
            prefetch(labels, links[starts[queue[head + _AHEAD // 2]]])
        vertex = queue[head]
        head += 1
        for i in range(starts[vertex], starts[vertex + 1]):
            other = links[i]
            if labels[other] < 0 and marks[other] != WALL:
                labels[other] = labels[vertex]
                queue[tail] = other
                tail += 1


@kernel
def components(starts: Array, links: Array, marks: Array, count: int) -> Array:
    """A component number for each of the `count` codes. A walled code is alone in its own."""
    labels = np.full(len(marks), -1, np.int32)
    queue = np.empty(len(marks), np.uint32)
    number = 0
    for code in range(count):
        if labels[code] < 0:
            labels[code], queue[0] = number, code
            number += 1
            if marks[code] != WALL:
                _flood(starts, links, marks, labels, queue)
    return labels[:count].copy()


@kernel
def direct_graph(starts: Array, links: Array, count: int, total: int) -> tuple[Array, Array]:
    """The starts and the `total` links of the graph in which codes link to codes."""
    ends, direct = np.zeros(count + 1, np.uint32), np.zeros(total + STRIDE, np.uint32)
    size, prefetched = 0, starts[count] - 2 * _AHEAD
    for code in range(count):
        for i in range(starts[code], starts[code + 1]):
            if i < prefetched:
                prefetch(starts, links[i + 2 * _AHEAD])
                prefetch(links, starts[links[i + _AHEAD]])
            for j in range(starts[links[i]], starts[links[i] + 1]):
                direct[size] = links[j]
                size += links[j] != code
        ends[code + 1] = size
    return ends, direct
