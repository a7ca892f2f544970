"""A graph of codes of one length that can grow, and searches among the codes that it lacks.

As in the index, codes that differ at just one position share a bucket, and a step is two hops.
Unlike the index, this graph can tell the neighbours of any code, known or not: a code's
*fingerprint* is a sum with a term for each position, and a table finds the bucket of a position
by the sum of the other terms. Characters are numbered, with those in use at a position first.

Nothing is ever deleted. A code that leaves the bridge just stops being *passable*.
"""

from typing import Any, NamedTuple

import numpy as np

from ladder_core.search.compiled import Array, inlined, kernel

# Two seeds for a route. With any greater one, chance decides between steps that are equally good.
EVERY_STEP, IN_ORDER = 0, 1

_NONE = 2**62
_REMEMBERED = 64  # codes that a route remembers having met, for each that it follows


class Links(NamedTuple):
    """The vertices: first the codes, and from `Graph.capacity` on the buckets."""

    first: Array  # the links of vertex v are targets[first[v]:][:size[v]]
    size: Array
    targets: Array
    passable: Array  # a chain may start or end on any code, but pass through only these


class Codes(NamedTuple):
    columns: Array  # the codes' characters, one row a position
    alphabet: Array  # how many characters are in use at each position
    banned: Array  # the sorted fingerprints of the codes that may not be registered
    keys: Array  # the table: the fingerprint of each bucket, or 0 in a free slot
    buckets: Array  # and its vertex, or its code while it has only one
    used: Array  # how many codes, vertices and links there is no more room for


class Graph:
    def __init__(self, codes: Array, alphabet: Array, banned: Array) -> None:
        self._alphabet, self._banned = alphabet, np.sort(fingerprints(banned))
        self._build(codes, room=0)

    def __len__(self) -> int:
        return int(self.codes.used[0])

    def _build(self, codes: Array, room: int) -> None:
        count, width = codes.shape
        self.capacity = capacity = count + room + min(count, 2**13) + count // 8 + 256
        vertices, slots = capacity + capacity * width // 2, capacity * width * 3 // 2
        # Memory that is never written to costs nothing, so these are as long as could be needed.
        self.links = Links(
            first=np.zeros(vertices, np.uint32),
            size=np.zeros(vertices, np.uint32),
            targets=np.zeros(capacity * width * 5, np.uint32),
            passable=np.arange(vertices) >= capacity,
        )
        self.codes = Codes(
            columns=np.zeros((width, capacity), codes.dtype),
            alphabet=self._alphabet,
            banned=self._banned,
            keys=np.zeros(slots, np.uint64),
            buckets=np.zeros(slots, np.int32),
            used=np.array([0, capacity, capacity * width]),
        )
        _add(self.links, self.codes, codes)

    def add(self, codes: Array) -> Array:
        """The number of each code. One that is new to the graph is not passable yet."""
        if (count := len(self)) + len(codes) > self.capacity:
            passable = self.links.passable[:count]
            self._build(self.characters(np.arange(count)), room=len(codes) + count // 4)
            self.links.passable[:count] = passable
        return _add(self.links, self.codes, codes)

    def characters(self, numbers: Array | list[int]) -> Array:
        """Some codes as a matrix, with a row for each."""
        return np.ascontiguousarray(self.codes.columns[:, numbers].T)


@inlined
def _mixed(number: Any) -> Any:
    """SplitMix64's finaliser: bits that look random, and differ for each number."""
    bits = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inlined
def _term(position: int, character: Any) -> Any:
    return _mixed(np.int64(character) * 64 + position)


@kernel
def _fingerprint(code: Array) -> Any:
    total = np.uint64(1)
    for position in range(len(code)):
        total += _term(position, code[position])
    return total


@kernel
def fingerprints(codes: Array) -> Array:
    found = np.empty(len(codes), np.uint64)
    for n in range(len(codes)):
        found[n] = _fingerprint(codes[n])
    return found


@inlined
def _slot(keys: Array, key: Any) -> int:
    """Where a bucket stands in the table, or would."""
    slot = np.int64(((key >> np.uint64(32)) * np.uint64(len(keys))) >> np.uint64(32))
    while keys[slot] != 0 and keys[slot] != key:
        slot = slot - 1 if slot else len(keys) - 1  # type: ignore[assignment]
    return slot  # type: ignore[return-value]


@inlined
def _members(links: Links, codes: Codes, key: Any, members: Array) -> int:
    """List the codes of a bucket in `members`, and count them."""
    slot = _slot(codes.keys, key)
    if codes.keys[slot] == 0:
        return 0
    vertex = codes.buckets[slot]
    if vertex < codes.columns.shape[1]:
        members[0] = vertex
        return 1
    for n in range(links.size[vertex]):
        members[n] = links.targets[links.first[vertex] + n]
    return int(links.size[vertex])


@kernel
def _is_banned(banned: Array, fingerprint: Any) -> bool:
    low, high = 0, len(banned)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if banned[middle] < fingerprint else (low, middle)
    return low < len(banned) and banned[low] == fingerprint


@kernel
def _link(first: Array, size: Array, targets: Array, used: Array, code: Any, bucket: Any) -> None:
    count = np.int64(size[bucket])
    if count != 1 and count & (count - 1) == 0:  # it is full: move it to twice the room
        for n in range(count):
            targets[used[2] + n] = targets[first[bucket] + n]
        first[bucket] = used[2]
        used[2] += max(2 * count, 2)
    for vertex, other in ((code, bucket), (bucket, code)):
        targets[first[vertex] + size[vertex]] = other
        size[vertex] += 1


@kernel
def _add(links: Links, codes: Codes, added: Array) -> Array:
    first, size, targets, _ = links
    columns, keys, buckets, used = codes.columns, codes.keys, codes.buckets, codes.used
    width, capacity = columns.shape
    numbers, members = np.empty(len(added), np.int64), np.empty(codes.alphabet.sum() + 1, np.int64)
    for n in range(len(added)):
        fingerprint, numbers[n] = _fingerprint(added[n]), used[0]
        key = fingerprint - _term(0, added[n, 0])
        for m in range(_members(links, codes, key, members)):
            if columns[0, members[m]] == added[n, 0]:
                numbers[n] = members[m]
        code = numbers[n]
        if code < used[0]:
            continue
        used[0] += 1
        first[code] = code * width
        for position in range(width):
            columns[position, code] = added[n, position]
            key = fingerprint - _term(position, added[n, position])
            slot = _slot(keys, key)
            if keys[slot] == 0:
                keys[slot], buckets[slot] = key, code
                continue
            if buckets[slot] < capacity:
                _link(first, size, targets, used, np.int64(buckets[slot]), used[1])
                buckets[slot] = used[1]
                used[1] += 1
            _link(first, size, targets, used, code, np.int64(buckets[slot]))
    return numbers


@kernel
def _next_steps(
    links: Links, codes: Codes, code: Array, goal: Array, seed: int, members: Array, steps: Array
) -> int:
    """List steps from a code as (position, character, new codes), and count them.

    They are those onto passable codes, those towards the goal, and at each position one more by
    chance. With the seed `EVERY_STEP` they are all that there are.
    """
    fingerprint, count, foreign = _fingerprint(code), 0, -1
    for position in range(len(code)):
        if code[position] >= codes.alphabet[position]:
            foreign = position
    for position in range(len(code)):
        if foreign not in (-1, position):  # no other step leads to a code that could be registered
            continue
        for m in range(
            _members(links, codes, fingerprint - _term(position, code[position]), members)
        ):
            if links.passable[members[m]]:
                steps[count, 0], steps[count, 1] = position, codes.columns[position, members[m]]
                steps[count, 2] = 0
                count += 1
        in_use = codes.alphabet[position]
        by_chance = np.int64(_mixed(fingerprint + np.uint64(seed + position)) % np.uint64(in_use))
        few = by_chance, np.int64(goal[position])
        for n in range(in_use if seed == EVERY_STEP else len(few)):
            character = n if seed == EVERY_STEP else few[n]
            if character < in_use:
                steps[count, 0], steps[count, 1], steps[count, 2] = position, character, 1
                count += 1
    return count


@kernel
def route(
    links: Links, codes: Codes, ends: Array, limit: int, beam: int, seed: int
) -> tuple[bool, Array, int]:
    """Look for a chain between two codes, of `limit` steps at most, that needs few new codes.

    This is a beam search. At each step it follows the `beam` chains for which the new codes so
    far and the changes still to make are fewest. Returns whether it found a chain, the codes
    between the ends, and the work that it took.
    """
    goal, width = ends[1], ends.shape[1]
    most_steps = 2 * (codes.alphabet.sum() + width)  # a step may be listed as passable and as new
    members = np.empty(most_steps, np.int64)
    steps = np.empty((beam, most_steps, 3), np.int64)
    # For each step and place in the beam: the code, the place before it, and the new codes so far.
    code_at = np.empty((limit + 1, beam, width), ends.dtype)
    before, cost = np.zeros((limit + 1, beam), np.int64), np.zeros((limit + 1, beam), np.int64)
    met, cost_when_met = (
        np.zeros(_REMEMBERED * beam, np.uint64),
        np.zeros(_REMEMBERED * beam, np.int64),
    )
    ranks, offers = np.empty(beam * most_steps, np.int64), np.empty(beam * most_steps, np.int64)
    for position in range(width):
        code_at[0, 0, position] = ends[0, position]
    followed, least, last_step, last_place, work = 1, _NONE, 0, 0, 0
    for step in range(limit):
        offered = 0
        for place in range(followed):
            code, left = code_at[step, place], 0
            for position in range(width):
                left += code[position] != goal[position]
            if left <= 1 and cost[step, place] < least:
                least, last_step, last_place = cost[step, place], step, place
            if cost[step, place] >= least:
                continue
            for n in range(_next_steps(links, codes, code, goal, seed, members, steps[place])):
                position, character = steps[place, n, 0], steps[place, n, 1]
                then_left = (
                    left - (character == goal[position]) + (code[position] == goal[position])
                )
                then_cost = cost[step, place] + steps[place, n, 2]
                if character != code[position] and step + 1 + then_left <= limit:
                    # The smallest next code lowers the first position it can, or raises the last.
                    tie: Any = position if character < code[position] else 2 * width - position
                    if seed > IN_ORDER:
                        tie = np.int64(_mixed(seed + work + offered) >> np.uint64(48))
                    ranks[offered] = (then_cost + then_left) << 40 | then_cost << 20 | tie
                    offers[offered] = place * most_steps + n
                    offered += 1
            work += 50 * width
        followed = 0
        while followed < beam and offered:
            best = ranks[:offered].argmin()
            place, n = divmod(offers[best], most_steps)
            offered -= 1
            work += offered + 20
            ranks[best], offers[best] = ranks[offered], offers[offered]
            then_cost, code = cost[step, place] + steps[place, n, 2], code_at[step + 1, followed]
            for position in range(width):
                code[position] = code_at[step, place, position]
            code[steps[place, n, 0]] = steps[place, n, 1]
            fingerprint = _fingerprint(code)
            slot = fingerprint % np.uint64(len(met))
            if then_cost >= least or (
                met[slot] == fingerprint and cost_when_met[slot] <= then_cost
            ):
                continue
            if not _is_banned(codes.banned, fingerprint):
                met[slot], cost_when_met[slot] = fingerprint, then_cost
                before[step + 1, followed], cost[step + 1, followed] = place, then_cost
                followed += 1
    between = np.empty((last_step, width), ends.dtype)
    for step in range(last_step, 0, -1):
        for position in range(width):
            between[step - 1, position] = code_at[step, last_place, position]
        last_place = before[step, last_place]
    return least < _NONE, between, work


@kernel
def best_hub(
    links: Links, codes: Codes, code: Array, group: Array, wanted: Array
) -> tuple[int, int, int]:
    """Of the codes one step from `code`, that which touches the most of the `wanted` groups.

    Returns how many it touches, and the position and the character of the step.
    """
    members = np.empty(codes.alphabet.sum() + 1, np.int64)
    counted = np.empty(len(members) * len(code), np.int64)
    keys, whole, best = codes.keys, _fingerprint(code), (0, 0, 0)
    for position in range(len(code)):
        for character in range(codes.alphabet[position]):
            fingerprint = whole - _term(position, code[position]) + _term(position, character)
            touched = 0
            for other in range(len(code)):
                own = character if other == position else np.int64(code[other])
                key = fingerprint - _term(other, own)
                if keys[_slot(keys, key)] == 0:  # as most are, and this finds it out far sooner
                    continue
                for m in range(_members(links, codes, key, members)):
                    number = group[members[m]]
                    is_new = wanted[number]
                    for n in range(touched):
                        is_new &= counted[n] != number
                    counted[touched] = number
                    touched += is_new
            is_better = touched > best[0] and character != code[position]
            if is_better and not _is_banned(codes.banned, fingerprint):
                best = touched, position, character
    return best
