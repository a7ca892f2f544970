"""The first shortest chain between codes, under a job's rules."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain, pairwise
from typing import NamedTuple, Self

import numpy as np

from ladder_core.batches import CODES
from ladder_core.plans import Rules
from ladder_core.search import bfs, lookup, table
from ladder_core.search.alternatives import Graph, ShortestChains
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index
from ladder_core.search.interrupts import stop_if_unwanted

# A failed search may visit half the graph. With so many pairs, one pass over all of it is cheaper.
_WORTH_GROUPING = 50
_WORTH_A_TABLE = 5_000  # pairs, whose searches take about as long as making it
_WORTH_SHARING = 10**8  # pairs times codes


class Chains(NamedTuple):
    """Many pairs' chains as ids, end to end. An old code that is not registered has the id -1."""

    ids: Array
    lengths: Array  # 0 for a pair with no chain

    @classmethod
    def ending_at(cls, ids: Array, ends: Array) -> Self:
        lengths = ends.copy()
        lengths[1:] -= ends[:-1]
        return cls(ids, lengths)

    @classmethod
    def looked_up(cls, index: Index, chains: Sequence[Sequence[str]]) -> Self:
        lengths = np.fromiter(map(len, chains), np.int64, len(chains))
        return cls(index.ids([*chain.from_iterable(chains)]), lengths)

    def between(self, start: int, stop: int) -> "Chains":
        first, lengths = self.lengths[:start].sum(), self.lengths[start:stop]
        return Chains(self.ids[first : first + lengths.sum()], lengths)

    def in_batches(self) -> Iterator["Chains"]:
        """Yield these chains in batches of about `CODES` codes."""
        cuts = self.lengths.cumsum().searchsorted(range(CODES, len(self.ids), CODES)) + 1
        borders = sorted({0, *cuts.tolist(), len(self.lengths)})
        return (self.between(start, stop) for start, stop in pairwise(borders))

    def followed_by(self, others: "Chains") -> "Chains":
        """Join each pair's chain here to its chain among the others."""
        pairs = np.arange(len(self.lengths))
        owners = np.concatenate([pairs.repeat(self.lengths), pairs.repeat(others.lengths)])
        ids = np.concatenate([self.ids, others.ids])[owners.argsort(kind="stable")]
        return Chains(ids, self.lengths + others.lengths)

    def crossed(self) -> Array:
        """The ids of all the chains, each without its first and its last."""
        lengths, inside = self.lengths[self.lengths > 0], np.ones(len(self.ids), np.bool_)
        ends = lengths.cumsum()
        inside[ends - lengths] = inside[ends - 1] = False
        return self.ids[inside]

    def characters(self, index: Index, olds: Sequence[str]) -> Array:
        """A row of code points for each id. An old code that has no id is taken from `olds`."""
        points = index.chars.take(self.ids, axis=0)
        if len(places := np.flatnonzero(self.ids < 0)):
            points = points.astype(np.uint32)  # an ASCII catalogue has one byte for each
            pairs = self.lengths.cumsum().searchsorted(places, "right")
            codes = np.array([olds[pair] for pair in pairs], f"U{points.shape[1]}")
            points[places] = lookup.characters(codes)
        return points


def as_text(points: Array, lengths: Array) -> list[str]:
    """Write each chain as its codes between tabs, without making a string of each code."""
    marked = np.full((len(points), points.shape[1] + 1), ord("\t"), points.dtype)
    marked[:, :-1] = points
    marked[lengths.cumsum()[lengths > 0] - 1, -1] = ord("\n")
    text = marked.tobytes().decode("ascii" if points.itemsize == 1 else "utf-32-le")
    texts = iter(text.replace("\0", "").split("\n"))
    return [next(texts) if length else "" for length in lengths.tolist()]


class _Room(threading.local):
    """What a search writes in. Each thread gets its own, when it first asks."""

    def __init__(self, index: Index, walls: Array) -> None:
        self.marks = walls.copy()
        # Room for the worst case. Only the pages that a search touches become real memory.
        links = max(len(index.links), len(index.direct_links))
        self.scratch = np.empty((3, links + 2 * len(walls)), np.uint32)


class Search:
    """An index and the walls that some rules put in it. Threads may share one.

    A method for one pair takes its clean codes and their ids, which are -1 if they have none. The
    more pairs it is asked, the more a search prepares for the next.
    """

    def __init__(self, index: Index, rules: Rules, threads: int = 1) -> None:
        """A large batch is shared out among so many `threads`."""
        self.index, self.rules = index, rules
        self._threads = threads
        self._walls = index.walls(rules)
        self._room = _Room(index, self._walls)
        self._sparse = bool(len(index.direct_starts))
        self._small_and_sparse = self._sparse and len(index) <= table.MOST_CODES
        # A lock is a wall around buckets, and the direct graph has none.
        self._direct = self._sparse and not rules.lock
        direct_graph = index.direct_starts, index.direct_links
        self._graph = direct_graph if self._direct else (index.starts, index.links)
        self._table: table.Table | None = None
        self._neighbours: dict[int, list[str]] = {}
        self._asked = self._failed = 0

    def __reduce__(self) -> tuple[type["Search"], tuple[Index, Rules, int]]:
        return Search, (self.index, self.rules, self._threads)

    def chain(self, old: str, new: str, old_id: int, new_id: int) -> list[str]:
        """The first shortest chain in code-point order, or [] if the rules leave none.

        >>> from ladder_core.search.index import build_index
        >>> index = build_index([["cog", "dog", "dot", "hot", "log", "lot"]])
        >>> Search(index, Rules()).chain("hit", "cog", -1, 0)
        ['hit', 'hot', 'dot', 'dog', 'cog']
        """
        found: list[str] = []
        if self._table and old_id >= 0 and new_id >= 0:
            found = self._table.chain(old_id, new_id)
        elif self._may_connect(old, new, old_id, new_id):
            found = self._searched_chain(old, old_id, new_id)
        most = self.rules.max_steps
        return found if most is None or len(found) - 1 <= most else []

    def _searched_chain(self, old: str, old_id: int, new_id: int) -> list[str]:
        sources, targets = self._sources(old, old_id, new_id), np.array([new_id], np.int32)
        ids = sources[:0]
        if old_id >= 0 and not self._sparse:
            ids, _ = self._straight_chains(sources, targets)
        elif old_id >= 0:
            self._note_pairs(1)
        if not len(ids):
            ids, _ = self._run(sources, np.array([len(sources)]), targets)
        if not len(ids):
            self._failed += 1
            return []
        return [old] * (old_id < 0) + self.index.decode(ids)

    def shortest_chains(
        self, old: str, new: str, old_id: int, new_id: int
    ) -> ShortestChains | None:
        """All of a pair's shortest chains, or None if the rules leave none."""
        if not self._may_connect(old, new, old_id, new_id):
            return None
        if not len(sources := self._sources(old, old_id, new_id)):
            return None
        room, prefix = self._room, [old] * (old_id < 0)
        graph = Graph(*bfs.shortest_graph(*self._graph, room.marks, room.scratch, sources, new_id))
        if graph.hops < 0:
            self._failed += 1
            return None
        steps, most = len(prefix) + graph.hops // (1 if self._direct else 2), self.rules.max_steps
        return ShortestChains(self.index, graph, prefix) if most is None or steps <= most else None

    def neighbours(self, code: str, id: int) -> list[str]:
        """The registered codes that a chain could pass through next, in order."""
        if (kept := self._neighbours.get(id)) is not None:
            return kept.copy()
        index = self.index
        if id < 0:
            return index.decode(self._first_steps(code, -1))
        found = index.decode(bfs.next_codes(index.starts, index.links, self._walls, id))
        if self._small_and_sparse:
            self._neighbours[id] = found.copy()
        return found

    def _may_connect(self, old: str, new: str, old_id: int, new_id: int) -> bool:
        """False if it is plain without a search that a pair has no chain."""
        rules, groups = self.rules, self.index.component
        if new_id < 0 or len(old) != len(new) or (rules.lock and rules.broken_locks(old, new)):
            return False
        if old_id < 0:
            return not rules.require_old
        if self._failed >= _WORTH_GROUPING and not (self._walls[old_id] or self._walls[new_id]):
            groups = self.index.groups(rules)
        return bool(groups[old_id] == groups[new_id])

    def _note_pairs(self, count: int) -> None:
        """Count the pairs that a table could have answered, and make it once they are worth it."""
        before = self._asked
        self._asked = now = before + count
        if self._small_and_sparse and before < _WORTH_A_TABLE <= now:
            self._table = table.table_of(self.index, self.rules.avoid, self.rules.lock)

    def id_batches(self, olds: Sequence[str], old_ids: Array, new_ids: Array) -> Iterator[Chains]:
        """Yield the chains of many pairs in batches, as long chains could fill the memory.

        A pair whose new id is -1 is passed over, and gets no chain. The caller must pass over
        those that differ at a locked position, and see to `max_steps` and `require_old`.
        """
        asked = new_ids >= 0
        ready = self._without_search(np.where(asked, old_ids, -1), new_ids)
        if ready and ready.lengths[asked].all():
            yield from ready.in_batches()
            return
        counts = (asked & ~self._walled_apart(old_ids, new_ids)[1]).astype(np.int64)
        if ready:
            counts[ready.lengths > 0] = 0
        retired = np.flatnonzero(asked & (old_ids < 0)).tolist()
        firsts = [self._first_steps(olds[n], new_ids[n]) for n in retired]
        counts[retired] = [len(ids) for ids in firsts]
        sources, start = np.repeat(old_ids, counts), 0
        if retired:
            sources[sources < 0] = np.concatenate(firsts)
        while start < len(olds):
            stop_if_unwanted()
            found = Chains.ending_at(*self._run_shared(sources, counts[start:], new_ids[start:]))
            stop = start + len(found.lengths)
            if retired:  # their searches began one step on
                lacking = (old_ids[start:stop] < 0) & (found.lengths > 0)
                found = Chains(old_ids[start:stop][lacking], lacking.astype(int)).followed_by(found)
            if ready:
                found = found.followed_by(ready.between(start, stop))
            yield from found.in_batches()
            sources, start = sources[counts[start:stop].sum() :], stop

    def _without_search(self, old_ids: Array, new_ids: Array) -> Chains | None:
        """Find chains by a shortcut, which may miss some. None if no shortcut applies."""
        if not self._sparse:
            return Chains.ending_at(*self._straight_chains(old_ids, new_ids))
        self._note_pairs(int((old_ids >= 0).sum()))
        if not self._table:
            return None
        return Chains.ending_at(*self._table.chains(old_ids, new_ids))

    def _straight_chains(self, old_ids: Array, new_ids: Array) -> tuple[Array, Array]:
        index = self.index
        return lookup.straight_chains(index.chars, index.slots, self._walls, old_ids, new_ids)

    def connects(
        self, olds: Sequence[str], news: Sequence[str], old_ids: Array, new_ids: Array
    ) -> Callable[[int], bool]:
        """A test of whether the pair of some number has a chain."""
        known, apart = self._walled_apart(old_ids, new_ids)

        def has_chain(n: int) -> bool:
            if known[n]:
                return not apart[n]
            return bool(self.chain(olds[n], news[n], int(old_ids[n]), int(new_ids[n])))

        return has_chain

    def _walled_apart(self, old_ids: Array, new_ids: Array) -> tuple[Array, Array]:
        """Two masks: the pairs that their components settle, and those of them with no chain."""
        if not (self.rules.avoid or self.rules.lock) or (new_ids >= 0).sum() < _WORTH_GROUPING:
            return np.zeros(len(old_ids), np.bool_), np.zeros(len(old_ids), np.bool_)
        groups = self.index.groups(self.rules)
        known = (old_ids >= 0) & (self._walls[old_ids] == 0) & (self._walls[new_ids] == 0)
        return known, known & (groups[old_ids] != groups[new_ids])

    def levels(self, old: str, new: str, both_ends: bool) -> tuple[list[int], list[int]]:
        """How many codes a search reaches at each step from the old code, and from the new one.

        A code that both sides reach counts for the first.
        """
        old_id, new_id = self.index.id_of(old), self.index.id_of(new)
        sources = self._first_steps(old, new_id) if old_id < 0 else np.array([old_id], np.int32)
        graph = self.index.starts, self.index.links, self._walls.copy(), self._room.scratch
        forward, backward = bfs.explore(*graph, sources, new_id, both_ends)
        backward = backward[~np.isin(backward, forward)] if both_ends else backward[:0]
        return [1] * int(old_id < 0) + self._sizes(forward), self._sizes(backward)

    def _sizes(self, queue: Array) -> list[int]:
        """Count the codes of each level in a search's queue, where codes and buckets take turns."""
        borders = np.flatnonzero(np.diff(queue < len(self.index), prepend=False, append=False))
        sizes: list[int] = (borders[1::2] - borders[::2]).tolist()
        return sizes

    def _sources(self, old: str, old_id: int, new_id: int) -> Array:
        """The ids at which the search for a pair begins."""
        if old_id >= 0:
            return np.array([old_id], np.int32)
        ids, component = self._first_steps(old, new_id), self.index.component
        connected: Array = ids[component[ids] == component[new_id]]
        return connected

    def _first_steps(self, old: str, new_id: int) -> Array:
        """The ids that an unregistered code may move to on its way to a new code, or to none."""
        ids = self.index.neighbours(old)
        if self.rules.avoid:
            ids = ids[(self._walls[ids] == 0) | (ids == new_id)]
        if self.rules.lock:
            broken = [self.rules.broken_locks(old, code) for code in self.index.decode(ids)]
            ids = ids[np.array([not positions for positions in broken], np.bool_)]
        return ids

    def _run_shared(self, sources: Array, counts: Array, targets: Array) -> tuple[Array, Array]:
        if self._threads <= 1 or len(targets) * len(self.index) < _WORTH_SHARING:
            return self._run(sources, counts.cumsum(), targets)
        shares = min(self._threads, len(targets))
        ends = [part.cumsum() for part in np.array_split(counts, shares)]
        own_sources = np.split(sources, np.cumsum([part[-1] for part in ends]))
        with ThreadPoolExecutor(shares) as pool:
            runs = list(pool.map(self._run, own_sources, ends, np.array_split(targets, shares)))
        ids, found = runs[0]
        for (more_ids, more), asked in zip(runs[1:], accumulate(map(len, ends)), strict=False):
            if len(found) == asked:  # or else a share stopped early, and a gap would follow
                found = np.concatenate([found, more + len(ids)])
                ids = np.concatenate([ids, more_ids])
        return ids, found

    def _run(self, sources: Array, source_ends: Array, targets: Array) -> tuple[Array, Array]:
        room, pairs = self._room, (sources, source_ends, targets)
        return bfs.first_chains(*self._graph, room.marks, room.scratch, *pairs, CODES, self._direct)
