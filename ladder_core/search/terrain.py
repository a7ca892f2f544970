"""Codes of one length as groups with gaps between them, and the cheapest way across."""

import heapq
import operator
from collections.abc import Iterable, Sequence

import numpy as np

from ladder_core.plans import Rules
from ladder_core.search import hamming, lookup
from ladder_core.search.compiled import Array
from ladder_core.search.interrupts import stop_if_unwanted

_DETOUR_EFFORT = 2_000  # codes tried when avoided ones block every direct way
_ROOM = 1024  # nodes by which the arrays grow
_FEW_GROUPS = 200


class Terrain:
    """The codes that some rows may pass through, their ends, and the codes proposed so far.

    Each is a node. Nodes of one group are connected. An end that is unregistered or avoided is
    not *passable*: a chain may start or stop there, but it joins nothing to anything else.
    """

    def __init__(
        self,
        codes: Sequence[str],
        groups: Array,
        ends: Iterable[str],
        alphabet: Sequence[Sequence[str]],
        rules: Rules,
    ) -> None:
        self.alphabet, self.rules = alphabet, rules
        self._in_use = [set(characters) for characters in alphabet]
        self.proposed: list[str] = []
        self.node = {code: n for n, code in enumerate(codes)}
        stray = sorted({end for end in ends if end not in self.node})
        self.codes = [*codes, *stray]
        self._usable = set(codes)
        self.node.update((code, n) for n, code in enumerate(stray, len(codes)))
        # These three have room at their end for the codes that will be proposed.
        self.passable = np.arange(len(self.codes)) < len(codes)
        self.group = np.concatenate([groups, -1 - np.arange(len(stray))]).astype(np.int32)

        points = lookup.encode(self.codes)
        self._columns = np.array(points.T, np.uint8 if points.max() < 256 else np.uint32, order="C")

        # Number the groups afresh. Until one grows, its members are a slice of `_by_group`.
        self.group = np.unique(self.group, return_inverse=True)[1].astype(np.int32)
        self._by_group = np.argsort(self.group, kind="stable")
        self._firsts = [0, *np.bincount(self.group).cumsum().tolist()]
        self._grown: dict[int, Array] = {}

    def cross(self, sources: Array, goals: Array, effort: int) -> tuple[list[str], int]:
        """Few codes to register to get from a source to a goal, and how many are proven needed.

        This is Dijkstra's search: moving within a group is free, and a jump between two codes
        costs the codes between them. After `effort` nodes it settles for the best way so far.
        """
        count = len(self.codes)
        cost = np.full(count, hamming.UNREACHED, np.uint8)
        cost[sources] = 0
        unsettled = self.passable[:count].copy()
        waves: list[tuple[Array, Array, int]] = []
        wave, entries, level, proven = sources, sources, 0, True
        # Two passable nodes of different groups are never neighbours.
        least_jump = int(self.passable[goals].all())
        while True:
            stop_if_unwanted()
            unsettled[wave] = False
            if len(wave) > effort:
                wave, proven = wave[np.linspace(0, len(wave) - 1, max(effort, 1), dtype=int)], False
            effort -= len(wave)
            waves.append((wave, entries, level))
            if not proven:  # the last wave, of which only the goals need to hear
                nodes = np.concatenate([wave, goals])
                own = cost[nodes]
                hamming.relax(self._columns.take(nodes, 1), np.arange(len(wave)), level, own)
                cost[goals] = own[len(wave) :]
                break
            hamming.relax(self._columns, wave, level, cost)
            level = hamming.least(cost, unsettled)
            if cost[goals].min() <= level + least_jump:
                break
            entries = np.flatnonzero(cost == level)
            entries = entries[unsettled[entries]]
            wave = self.members(entries)

        node, way = int(goals[cost[goals].argmin()]), []
        needed = int(cost[node]) if proven else 0
        for wave, entries, level in reversed(waves):
            columns = self._columns.take(np.append(wave, node), 1)
            gaps = np.maximum(hamming.differences(columns, len(wave), len(wave)), 1) - 1
            if level + int(gaps.min()) == cost[node]:
                origin = int(wave[gaps.argmin()])
                way += self.route(self.codes[origin], self.codes[node])
                node = int(entries[self.group[entries] == self.group[origin]][0])
        return way, needed

    def route(self, old: str, new: str) -> list[str]:
        """The codes to register for a short way between two codes; [] also if none is found."""
        stop_if_unwanted()
        way = self._walk(old, new, list(new)) or self._walk(old, new, self.alphabet)
        return [code for code in way[1:-1] if code not in self._usable]

    def _walk(self, old: str, new: str, choices: Sequence[Sequence[str]]) -> Sequence[str]:
        """A* by Hamming distance, depth first, preferring codes that need no registering."""
        seen = {old}
        heap: list[tuple[int, int, int, tuple[str, ...]]] = [(0, 0, 0, (old,))]
        for _ in range(_DETOUR_EFFORT):
            if not heap:
                break
            *_, cost, way = heapq.heappop(heap)
            if way[-1] == new:
                return way
            for code in self._steps(way[-1], new, choices):
                if code in seen:
                    continue
                left = sum(map(operator.ne, code, new))
                if self.rules.max_steps is None or len(way) + left <= self.rules.max_steps:
                    seen.add(code)
                    dearer = cost + (code not in self._usable)
                    heapq.heappush(heap, (len(way) + left, left, dearer, (*way, code)))
        return []

    def _steps(self, code: str, new: str, choices: Sequence[Sequence[str]]) -> Iterable[str]:
        foreign = {p for p, character in enumerate(code) if character not in self._in_use[p]}
        for position, characters in enumerate(choices):
            if position + 1 not in self.rules.lock and (not foreign or foreign == {position}):
                for character in characters:
                    if character == code[position]:
                        continue
                    step = code[:position] + character + code[position + 1 :]
                    if step == new or step not in self.rules.avoid:
                        yield step

    def register(self, code: str) -> None:
        """Add a proposed code, and merge the groups that it touches."""
        if code in self._usable:
            return
        self._usable.add(code)
        self.proposed.append(code)
        node = self.node.setdefault(code, len(self.codes))
        if node == len(self.codes):
            self.codes.append(code)
            if node == self._columns.shape[1]:
                self._columns = np.pad(self._columns, [(0, 0), (0, _ROOM)])
                self.group = np.pad(self.group, (0, _ROOM))
                self.passable = np.pad(self.passable, (0, _ROOM))
            self._columns[:, node] = list(map(ord, code))
            self.group[node] = number = len(self._firsts) + node
            self._grown[number] = np.array([node])
        self.passable[node] = True
        near = hamming.neighbours(self._columns, len(self.codes), node)
        touched = set(self.group[near[self.passable[near]]].tolist())
        merged = self._members_of(touched)
        for number in touched:
            self._grown.pop(number, None)
        self.group[merged] = number
        self._grown[number] = merged

    def members(self, nodes: Array | Sequence[int]) -> Array:
        """List all nodes that share a group with one of `nodes`, in order."""
        groups = self.group[nodes]
        if len(groups) <= _FEW_GROUPS:
            return np.sort(self._members_of(set(groups.tolist())), kind="stable")
        wanted = np.zeros(len(self._firsts) + len(self.codes), np.bool_)
        wanted[groups] = True
        return np.flatnonzero(wanted.take(self.group[: len(self.codes)]))

    def _members_of(self, groups: set[int]) -> Array:
        firsts = self._firsts
        parts = [
            self._grown[n] if n in self._grown else self._by_group[firsts[n] : firsts[n + 1]]
            for n in groups
        ]
        return np.concatenate(parts)
