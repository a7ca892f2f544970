"""What a bridge is built on: some rows, the codes around them, and the bridge so far."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ladder_core.plans import Rules
from ladder_core.search import bfs, lookup
from ladder_core.search.bridges import graph, walks
from ladder_core.search.bridges.effort import Effort
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index

Ends = tuple[str, str]  # a row's old and new code

# Without a limit, chains are made a step longer only to save one code in so many, or more.
SAVING_FOR_A_STEP = 100

_BEAM, _WIDE_BEAM = 8, 64
_ROWS_AT_ONCE = 256  # between two looks at whether the search is still wanted
_CODES_A_ROW = 100  # and finding the groups of so many codes costs as much as one row's search
_ROWS_A_SPREAD = 8  # a search from one code to all costs about as much as those of so many rows


class Spelling:
    """Turns codes of one kind into rows of small numbers, and back.

    Codes are of one kind if they agree in length and at the locked positions, which are left out.
    """

    def __init__(self, in_use: Sequence[Array], example: str, locked: Sequence[int]) -> None:
        self._example, self._locked = lookup.encode([example])[0], locked
        self._free = [position for position in range(len(example)) if position not in locked]
        self._in_use = [in_use[position] for position in self._free]
        self.alphabet = np.array([len(characters) for characters in self._in_use])
        self._type = np.uint8 if self.alphabet.max() < 256 else np.uint32

    def of_points(self, points: Array) -> Array:
        """Spell those of some codes that are of this kind. Characters not in use get one number."""
        for position in self._locked:
            points = points[points[:, position] == self._example[position]]
        spelled = np.empty((len(points), len(self._free)), self._type)
        for n, (position, in_use) in enumerate(zip(self._free, self._in_use, strict=True)):
            numbers = np.full(in_use[-1] + 2, len(in_use), self._type)
            numbers[in_use] = np.arange(len(in_use))
            spelled[:, n] = numbers.take(points[:, position], mode="clip")
        return spelled

    def of(self, codes: Iterable[str]) -> Array:
        length = len(self._example)
        fitting = [code for code in codes if len(code) == length]
        return self.of_points(lookup.encode(fitting) if fitting else np.empty((0, length), int))

    def text(self, spelled: Array) -> list[str]:
        points = np.tile(self._example, (len(spelled), 1))
        for n, (position, in_use) in enumerate(zip(self._free, self._in_use, strict=True)):
            points[:, position] = in_use[spelled[:, n]]
        return ["".join(map(chr, code)) for code in points.tolist()]


class Terrain:
    """Rows of one kind in a graph, whose passable codes are the usable ones and the bridge's.

    The usable codes are those that are registered and not avoided. They are numbered first.
    """

    def __init__(
        self, spelling: Spelling, usable: Array, banned: Array, rows: Sequence[Ends]
    ) -> None:
        self.spelling, self.usable, self.width = spelling, len(usable), usable.shape[1]
        self.graph = graph.Graph(usable, spelling.alphabet, banned)
        self.graph.links.passable[: len(usable)] = True
        self.rows = self.graph.add(spelling.of(code for row in rows for code in row)).reshape(-1, 2)
        self.bridge: set[int] = set()
        self.effort = Effort()
        self._scratch = walks.Scratch.for_graph(self.graph.links)

    @property
    def passable(self) -> Array:
        return self.graph.links.passable

    @property
    def scratch(self) -> walks.Scratch:
        if len(self._scratch.hops) != len(self.passable):  # the graph has grown
            self._scratch = walks.Scratch.for_graph(self.graph.links)
        return self._scratch

    def lacking(self, spelled: Array) -> list[int]:
        """Number those of some codes that are not passable yet."""
        numbers = self.graph.add(spelled)
        return list(dict.fromkeys(numbers[~self.passable[numbers]].tolist()))

    def add(self, codes: Iterable[int]) -> None:
        for code in codes:
            self.bridge.add(code)
            self.passable[code] = True

    def add_written(self, codes: Iterable[str]) -> None:
        """Add those of some codes that are of the terrain's kind."""
        self.add(self.lacking(self.spelling.of(codes)))

    def written(self) -> list[str]:
        """The bridge's codes as text."""
        return self.spelling.text(self.graph.characters(np.array(sorted(self.bridge), int)))

    def remove(self, codes: Iterable[int]) -> None:
        for code in codes:
            self.bridge.remove(code)
            self.passable[code] = False

    def set_bridge(self, codes: Iterable[int]) -> None:
        wanted = set(codes)
        self.remove(self.bridge - wanted)
        self.add(wanted - self.bridge)

    def route(
        self, here: int, there: int, limit: int = FAR, by_chance: bool = False
    ) -> list[int] | None:
        """Few codes to add for a chain between two codes. None if no chain is found."""
        ends = self.graph.characters([here, there])
        gap = int((ends[0] != ends[1]).sum())
        quick = 2 * gap + 2, _BEAM, graph.IN_ORDER + (self.effort.draw() if by_chance else 0)
        # Only where banned codes are in the way is it worth trying every step, and long detours.
        thorough = 2 * gap + 24, _WIDE_BEAM, graph.EVERY_STEP
        for steps, beam, seed in (quick, thorough):
            found, between, work = graph.route(
                self.graph.links, self.graph.codes, ends, min(limit, steps), beam, seed
            )
            self.effort.spend(work + 10_000)
            if found:
                return self.lacking(between)
        return None

    def groups(self) -> Array:
        """For each code, the first of those that are connected with it."""
        self.effort.spend(20 * len(self.graph))
        return walks.groups(self.graph.links, self.scratch, len(self.graph))

    def connects(self, rows: Array) -> Array:
        """Whether each row has a chain, however long."""
        self.effort.spend(50 * len(rows))
        return walks.connected(self.graph.links, self.groups(), rows)

    def reach(self, code: int, limit: int) -> tuple[Array, Array]:
        """A code and the passable ones within `limit` steps of it, and the steps to each."""
        codes, steps, work = walks.reach(
            self.graph.links, self.scratch, code, limit, len(self.graph)
        )
        self.effort.spend(work)
        return codes, steps

    def steps_through(self, codes: Iterable[int], rows: Array, limit: int) -> Array:
        """Each row's fewest steps by way of any of some codes, or `FAR` if more than `limit`."""
        fewest = np.full(len(rows), FAR)
        for code in codes:
            steps, work = walks.steps_through(self.graph.links, self.scratch, code, rows, limit)
            self.effort.spend(work)
            np.minimum(fewest, steps, out=fewest)
        return fewest

    def steps(self, rows: Array, limit: int) -> Array:
        """Each row's fewest steps with the bridge, or `FAR` if they are more than `limit`."""
        if len(rows) > _ROWS_A_SPREAD * len(self.bridge) > 0:
            return self.steps_through(self.bridge, rows, limit)
        steps, searched = np.full(len(rows), FAR), np.arange(len(rows))
        if len(rows) * _CODES_A_ROW > len(self.graph):  # a search that fails is the dearest kind
            searched = searched[self.connects(rows)]
        for start in range(0, len(searched), _ROWS_AT_ONCE):
            some = searched[start : start + _ROWS_AT_ONCE]
            steps[some] = self.chains(rows[some], limit)[0]
        return steps

    def chains(self, rows: Array, limit: int) -> tuple[Array, Array]:
        """Each row's fewest steps, and a (row, code) for each of the bridge's codes on the way."""
        watched = self.usable, len(self.graph)
        steps, passed, work = walks.chains(
            self.graph.links, self.scratch, rows, limit, watched, False
        )
        self.effort.spend(work)
        return steps, passed


def terrains(
    index: Index, rows: Sequence[Ends], rules: Rules, absent: frozenset[str]
) -> Iterator[Terrain]:
    """A terrain for each kind of row. Rows that no bridge could serve are left out.

    Codes that are `absent` count as not registered, though the index may have them.
    """
    lengths = np.strings.str_len(index.codes)
    usable = index.walls(rules)[: len(index)] != bfs.WALL
    if gone := index.among(absent):
        usable[index.ids(list(gone))] = False
    for length in sorted({len(new) for _, new in rows}):
        of_length = lengths == length
        in_use = [
            np.flatnonzero(np.bincount(column)) for column in index.chars[of_length, :length].T
        ]
        characters = [set(map(chr, points.tolist())) for points in in_use]
        locked = sorted(position - 1 for position in rules.lock if position <= length)
        kinds = defaultdict(list)
        for old, new in rows:
            if len(new) == length and _could_be_served(old, new, characters, rules):
                kinds[tuple(new[position] for position in locked)].append((old, new))
        points = index.chars[of_length & usable, :length]
        avoided = [code for code in rules.avoid if len(code) == length]
        banned = lookup.encode(avoided) if avoided else points[:0]
        for own in kinds.values():
            spelling = Spelling(in_use, own[0][1], locked)
            yield Terrain(spelling, spelling.of_points(points), spelling.of_points(banned), own)


def _could_be_served(old: str, new: str, in_use: Sequence[set[str]], rules: Rules) -> bool:
    changes = sum(a != b for a, b in zip(old, new, strict=True))
    # The first step can drop one character that is not in use at its position, but not two.
    foreign = sum(c not in characters for c, characters in zip(old, in_use, strict=True))
    short_enough = rules.max_steps is None or changes <= rules.max_steps
    return foreign <= 1 and short_enough and not rules.broken_locks(old, new)
