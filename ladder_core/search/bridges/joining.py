"""A draft for chains of any length: join the groups of connected codes that rows end in."""

import heapq
from collections.abc import Sequence

import numpy as np

from ladder_core.search.bridges import graph, hamming, walks
from ladder_core.search.bridges.effort import Progress
from ladder_core.search.bridges.linking import bundles
from ladder_core.search.bridges.terrain import Terrain
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.compiled import Array

# Characters compared while looking for cheap ways: a few seconds for one crossing, and less than a
# minute for all.
_COMPARED_EACH, _COMPARED_ALL = 3 * 10**10, 2 * 10**11
_COMPARED_A_UNIT = 50  # of effort
_FEW_GROUPS, _VAST = 200, 1_000
_A_HUB = 3  # groups that one code must touch
_LOOKS_IN_VAIN = 500  # in a row, after which the ends are taken to lie too far apart for hubs
_ENDS_OF_A_GROUP = 4  # hubs are not looked for beside the ends of a group that has more


class Groups:
    """A terrain's groups of connected codes, which merge as codes are added to its bridge.

    A code that is not passable is a group of its own, and joins nothing to anything else.
    """

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.of = terrain.groups()  # each group has the number of one of its codes
        # Until a group grows, its members are a slice of `_by_group`.
        self._by_group = np.argsort(self.of, kind="stable")
        self.size = np.bincount(self.of, minlength=len(self.of))
        self.size_at_first = self.size[self.of]  # of each code's group
        self._firsts = np.append(0, self.size.cumsum())
        self._grown: dict[int, Array] = {}
        self._keep_up()

    def _keep_up(self) -> None:
        """Have a group for each code that the graph has room for."""
        if len(more := np.arange(len(self.of), self.terrain.graph.capacity)):
            self.of, self.size = np.append(self.of, more), np.append(self.size, np.ones_like(more))
            self.size_at_first = np.append(self.size_at_first, np.ones_like(more))

    def add(self, codes: Sequence[int]) -> None:
        """Add codes to the bridge, and merge the groups that they touch."""
        self._keep_up()
        for code in codes:
            self.terrain.add([code])
            parts = {group: self._members_of(group) for group in sorted(self.beside(code))}
            largest = max(parts, key=lambda group: len(parts[group]))
            for group, members in parts.items():
                if group != largest:
                    self.of[members] = largest
                    self._grown.pop(group, None)
            self._grown[largest] = np.concatenate(list(parts.values()))
            self.size[largest] = len(self._grown[largest])

    def beside(self, code: int) -> set[int]:
        """A code's own group, and those that it can step into."""
        near = walks.neighbours(self.terrain.graph.links, code)
        return {int(self.of[code]), *self.of[near[self.terrain.passable[near]]].tolist()}

    def members(self, codes: Array | Sequence[int]) -> Array:
        """List all codes that share a group with one of `codes`."""
        groups = self.of[codes]
        if len(groups) <= _FEW_GROUPS:
            return np.concatenate([self._members_of(group) for group in np.unique(groups).tolist()])
        wanted = np.zeros(len(self.of), np.bool_)
        wanted[groups] = True
        return np.flatnonzero(wanted.take(self.of))

    def _members_of(self, group: int) -> Array:
        if group in self._grown:
            return self._grown[group]
        if group >= len(self._by_group):
            return np.array([group])
        return self._by_group[self._firsts[group] : self._firsts[group + 1]]


def add_hubs(terrain: Terrain, work: int) -> None:
    """Add codes that each touch three or more of the groups to be joined, the best first."""
    ends, alphabet = np.unique(terrain.rows), terrain.spelling.alphabet
    if len(ends) < _A_HUB:
        return
    groups, stop = Groups(terrain), terrain.effort.spent + work
    wanted = np.zeros(len(groups.of) + len(ends), np.bool_)  # with room for each end's hub
    wanted[groups.of[ends]] = True
    ends = ends[np.bincount(groups.of[ends])[groups.of[ends]] <= _ENDS_OF_A_GROUP]
    ends = ends[(terrain.graph.characters(ends) < alphabet).all(axis=1)]
    a_look = 15 * terrain.width * int(alphabet.sum())
    # What an end's best hub touches seldom grows, so it is looked at again only when it is on top.
    heap = [(-FAR, end) for end in ends[: work // a_look // 2].tolist()]
    looks_in_vain = 0
    while heap and terrain.effort.spent < stop and looks_in_vain < _LOOKS_IN_VAIN:
        promised, end = heapq.heappop(heap)
        if not wanted[groups.of[end]]:
            continue
        links, codes, hub = (
            terrain.graph.links,
            terrain.graph.codes,
            terrain.graph.characters([end]),
        )
        touched, position, character = graph.best_hub(links, codes, hub[0], groups.of, wanted)
        terrain.effort.spend(a_look)
        looks_in_vain = looks_in_vain + 1 if touched < _A_HUB and promised == -FAR else 0
        if _A_HUB <= touched < -promised:
            heapq.heappush(heap, (-touched, end))
        elif touched >= _A_HUB:
            hub[0, position] = character
            for code in terrain.lacking(hub):
                groups.add([code])
                near = walks.neighbours(terrain.graph.links, code)
                wanted[near[~terrain.passable[near]]] = False  # such an end needs just one way in
                wanted[groups.of[code]] = True
                heapq.heappush(heap, (-touched, end))


def join(
    terrain: Terrain, share: float, ceiling: float, progress: Progress, as_one: bool = False
) -> int:
    """Add codes until the ends of each row are connected, or the bridge has `ceiling` codes.

    The smallest group that must reach another joins the nearest such group, by the cheapest way.
    With `as_one`, each must reach all the others, and not just those that rows tie it to.
    Returns a number of codes that any bridge is proven to need, if this one started empty.
    """
    groups, rows = Groups(terrain), terrain.rows
    inner = terrain.passable[rows].all(axis=1)
    ties = groups.of[rows[inner]]
    parties = [np.unique(ties)] if as_one else _parties(ties)
    outer = rows[~inner & ~walks.connected(terrain.graph.links, groups.of, rows)].tolist()
    crossings = sum(len(party) - 1 for party in parties) + len(outer)
    compared = min(_COMPARED_EACH, _COMPARED_ALL * share / max(crossings, 1))
    patience = int(compared / len(terrain.graph) / terrain.width)
    # In a vast network, the heart is the codes whose groups were large before any were joined.
    is_vast = max(map(len, parties), default=0) > _VAST
    proven, crossed = 0, 0

    def cross(sources: Array, goals: Array) -> None:
        nonlocal proven, crossed
        weights = groups.size_at_first if is_vast else None
        jumps, needed = _cheapest_way(groups, sources, goals, patience, weights)
        if not (terrain.bridge or as_one):  # a bound for the catalogue and the rows as they are
            proven = max(proven, needed)
        for here, there in jumps:
            groups.add(terrain.route(here, there) or [])
        crossed += 1
        progress.tell(crossed / crossings)

    for party in parties:
        heap = [(0, code) for code in party.tolist()]
        while heap and len(terrain.bridge) < ceiling:
            size, code = heapq.heappop(heap)
            if (grown := int(groups.size[groups.of[code]])) > size:
                heapq.heappush(heap, (grown, code))
                continue
            others = party[groups.of[party] != groups.of[code]]
            if not len(others):
                break
            cross(groups.members([code]), groups.members(others))
            if groups.size[groups.of[code]] > size:
                heapq.heappush(heap, (size, code))
    for old, new in outer:
        if len(terrain.bridge) < ceiling and groups.beside(old).isdisjoint(groups.beside(new)):
            cross(groups.members([old]), groups.members([new]))
    return proven


def has_small_parties(terrain: Terrain) -> bool:
    """Whether the rows tie their groups together in several small sets, and not in a large one."""
    ties = terrain.groups()[terrain.rows[terrain.passable[terrain.rows].all(axis=1)]]
    return len(ties) > 1 and 2 * max(map(len, _parties(ties))) <= len(np.unique(ties)) + 1


def _parties(ties: Array) -> list[Array]:
    """The sets of groups that some pairs of groups tie together."""
    if not len(ties):
        return []
    codes, places = np.unique(ties, return_index=True)
    party = bundles(ties)[places // 2]
    return np.split(codes[np.argsort(party, kind="stable")], np.bincount(party).cumsum()[:-1])


def _cheapest_way(
    groups: Groups, sources: Array, goals: Array, patience: int, weights: Array | None
) -> tuple[list[tuple[int, int]], int]:
    """The jumps that lead from a source to a goal, and how many codes are proven needed for that.

    This is Dijkstra's search: moving within a group is free, and a jump between two codes costs
    the codes between them. After jumps from `patience` codes it settles for the best way so far.
    Of codes that are equally near, it takes the one with the greatest of the `weights`, if given.
    """
    terrain = groups.terrain
    columns, count = terrain.graph.codes.columns, len(terrain.graph)
    cost = np.full(count, hamming.UNREACHED, np.uint8)
    cost[sources] = 0
    unsettled = terrain.passable[:count].copy()
    waves: list[tuple[Array, Array, int]] = []
    wave, entries, level, proven = sources, sources, 0, True
    # Two passable codes of different groups are never neighbours.
    least_jump = int(terrain.passable[goals].all())
    while True:
        unsettled[wave] = False
        if len(wave) > patience:
            kept = max(patience, 1)
            wave, proven = wave[np.arange(kept) * len(wave) // kept], False
        patience -= len(wave)
        waves.append((wave, entries, level))
        terrain.effort.spend(count * (1 + len(wave) * terrain.width // _COMPARED_A_UNIT))
        if not proven:  # the last wave, of which only the goals need to hear
            codes = np.concatenate([wave, goals])
            own = cost[codes]
            hamming.relax(columns.take(codes, 1), np.arange(len(wave)), level, own)
            cost[goals] = own[len(wave) :]
            break
        hamming.relax(columns, wave, level, cost)
        level = hamming.least(cost, unsettled)
        if cost[goals].min() <= level + least_jump:
            break
        entries = np.flatnonzero(cost == level)
        entries = entries[unsettled[entries]]
        wave = groups.members(entries)

    costs = cost[goals]
    nearest = goals[costs == costs.min()]
    # Groups that each join the largest make a star, in which chains are shorter than in a string.
    sizes = groups.size[groups.of[nearest]] if weights is None else weights[nearest]
    code, jumps = int(nearest[sizes.argmax()]), []
    needed = int(cost[code]) if proven else 0
    for wave, entries, level in reversed(waves):
        changes = hamming.differences(columns.take(wave, 1), columns[:, code].copy())
        gaps = np.maximum(changes, 1) - 1
        if level + int(gaps.min()) == cost[code]:
            origins = wave[gaps == gaps.min()]
            origin = int(origins[0 if weights is None else weights[origins].argmax()])
            jumps.append((origin, code))
            code = int(entries[groups.of[entries] == groups.of[origin]][0])
    return jumps, needed
