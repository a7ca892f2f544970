"""Codes of one length as groups with gaps between them, and the cheapest way across."""

import heapq
from collections.abc import Iterable, Sequence

import numpy as np

from ladder_core.plans import Rules
from ladder_core.search import hamming, lookup
from ladder_core.search.compiled import Array
from ladder_core.search.interrupts import stop_if_unwanted

_DETOUR_EFFORT = 2_000  # codes tried when avoided ones block every direct way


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
        self.proposed: list[str] = []
        self.node = {code: n for n, code in enumerate(codes)}
        stray = sorted({end for end in ends if end not in self.node})
        self.codes = [*codes, *stray]
        self._usable = set(codes)
        self.node.update((code, n) for n, code in enumerate(stray, len(codes)))
        self.passable = np.arange(len(self.codes)) < len(codes)
        fresh = groups.max(initial=-1) + 1 + np.arange(len(stray))
        self.group = np.concatenate([groups, fresh]).astype(np.int32)

        points = lookup.encode(self.codes)
        self._columns = np.array(points.T, np.uint8 if points.max() < 256 else np.uint32, order="C")

    def cross(self, sources: Array, goals: Array, effort: int) -> tuple[list[str], int]:
        """Few codes to register to get from a source to a goal, and how many are proven needed.

        This is Dijkstra's search: moving within a group is free, and a jump between two codes
        costs the codes between them. After `effort` nodes it settles for the best way so far.
        """
        count = len(self.codes)
        cost = np.full(count, hamming.UNREACHED, np.uint8)
        cost[sources] = 0
        unsettled = self.passable.copy()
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
            hamming.relax(self._columns, wave, level, cost)
            waves.append((wave, entries, level))
            level = int(np.where(unsettled, cost, hamming.UNREACHED).min())
            if not proven or cost[goals].min() <= level + least_jump:
                break
            entries = np.flatnonzero(unsettled & (cost == level))
            wave = self.members(entries)

        node, way = int(goals[cost[goals].argmin()]), []
        needed = int(cost[node]) if proven else 0
        for wave, entries, level in reversed(waves):
            gaps = np.maximum(hamming.differences(self._columns, count, node)[wave], 1) - 1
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
                left = sum(a != b for a, b in zip(code, new, strict=True))
                within = self.rules.max_steps is None or len(way) + left <= self.rules.max_steps
                if code not in seen and within:
                    seen.add(code)
                    dearer = cost + (code not in self._usable)
                    heapq.heappush(heap, (len(way) + left, left, dearer, (*way, code)))
        return []

    def _steps(self, code: str, new: str, choices: Sequence[Sequence[str]]) -> Iterable[str]:
        foreign = {p for p, character in enumerate(code) if character not in self.alphabet[p]}
        for position, characters in enumerate(choices):
            if position + 1 not in self.rules.lock and foreign <= {position}:
                for character in characters:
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
                self._columns = np.pad(self._columns, [(0, 0), (0, 1024)])
            self._columns[:, node] = lookup.encode([code])[0]
            self.group = np.append(self.group, self.group.max() + 1)
            self.passable = np.append(self.passable, True)
        self.passable[node] = True
        near = hamming.differences(self._columns, len(self.codes), node) <= 1
        touched = self.group[near & self.passable]
        self.group[self._among(touched)] = touched.min()

    def members(self, nodes: Array | Sequence[int]) -> Array:
        """All nodes in the groups of these."""
        return np.flatnonzero(self._among(self.group[nodes]))

    def _among(self, groups: Array) -> Array:
        return np.isin(self.group, groups, kind="table")
