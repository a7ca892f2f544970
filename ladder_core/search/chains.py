"""The first shortest chain between codes, under a job's rules."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import accumulate, chain, pairwise
from typing import NamedTuple, Self

import numpy as np

from ladder_core.batches import CODES
from ladder_core.plans import Rules
from ladder_core.search import bfs, lookup, table
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index
from ladder_core.search.interrupts import stop_if_unwanted

# A failed search may visit half the graph. With so many pairs, one pass over all of it is cheaper.
_WORTH_GROUPING = 50
_WORTH_A_TABLE = 1_000  # pairs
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

    def spelled(self, index: Index, olds: Sequence[str]) -> list[list[str]]:
        """Turn the ids into codes. `olds` has each pair's old code, for those that have no id."""
        codes, ends = index.decode(self.ids), self.lengths.cumsum()
        places = np.flatnonzero(self.ids < 0)
        for place, pair in zip(places, ends.searchsorted(places, "right"), strict=True):
            codes[place] = olds[pair]
        return [codes[start:end] for start, end in pairwise([0, *ends.tolist()])]


def as_text(points: Array, lengths: Array) -> list[str]:
    """Write each chain as its codes between tabs, without making a string of each code."""
    marked = np.full((len(points), points.shape[1] + 1), ord("\t"), points.dtype)
    marked[:, :-1] = points
    marked[lengths.cumsum()[lengths > 0] - 1, -1] = ord("\n")
    text = marked.tobytes().decode("ascii" if points.itemsize == 1 else "utf-32-le")
    texts = iter(text.replace("\0", "").split("\n"))
    return [next(texts) if length else "" for length in lengths.tolist()]


class Search:
    """An index, the walls that some rules put in it, and room to work. For one thread at a time.

    `max_steps` and `require_old` do not change which chain is first, so they are left to `solve`.
    """

    def __init__(self, index: Index, rules: Rules, threads: int = 1) -> None:
        """A large batch is shared out among so many `threads`."""
        self.index, self.rules = index, rules
        self._threads = threads
        self._marks = index.walls(rules)
        # Room for the worst case. Only the pages that a search touches become real memory.
        links = max(len(index.links), len(index.direct_links))
        self._scratch = np.empty((3, links + 2 * len(self._marks)), np.uint32)
        # A lock is a wall around buckets, and the direct graph has none.
        self._direct = bool(len(index.direct_starts)) and not rules.lock

    def chain(self, old: str, new: str) -> list[str]:
        """The first shortest chain in code-point order, or [] if there is none.

        >>> from ladder_core.search.index import build_index
        >>> index = build_index([["cog", "dog", "dot", "hot", "log", "lot"]])
        >>> Search(index, Rules()).chain("hit", "cog")
        ['hit', 'hot', 'dot', 'dog', 'cog']
        """
        old_id, new_id = ids = self.index.ids([old, new])
        if new_id < 0:
            return []
        if old_id < 0:
            return self.chains([old], [new], ids[:1], ids[1:])[0]
        return self.index.decode(self._run(ids[:1], np.array([1]), ids[1:])[0])

    def chains(
        self, olds: Sequence[str], news: Sequence[str], old_ids: Array, new_ids: Array
    ) -> list[list[str]]:
        """Find each pair's first shortest chain, or []. Every new code must be registered."""
        return [*chain.from_iterable(self.batches(olds, news, old_ids, new_ids))]

    def batches(
        self, olds: Sequence[str], news: Sequence[str], old_ids: Array, new_ids: Array
    ) -> Iterator[list[list[str]]]:
        """Yield the chains of many pairs in batches, as lists of codes."""
        done = 0
        for found in self.id_batches(olds, news, old_ids, new_ids):
            yield found.spelled(self.index, olds[done : done + len(found.lengths)])
            done += len(found.lengths)

    def id_batches(
        self, olds: Sequence[str], news: Sequence[str], old_ids: Array, new_ids: Array
    ) -> Iterator[Chains]:
        """Yield the chains of many pairs in batches, as long chains could fill the memory.

        A pair whose new id is -1 is passed over, and gets no chain.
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
        firsts = [self.first_steps(olds[n], news[n]) for n in retired]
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
        index, ends = self.index, (old_ids, new_ids)
        if self.rules.lock:
            return None
        if not self._direct:  # a dense catalogue
            found = lookup.straight_chains(index.chars, index.slots, self._marks, *ends)
            return Chains.ending_at(*found)
        pays = len(index) <= table.MOST_CODES and (old_ids >= 0).sum() >= _WORTH_A_TABLE
        if not pays or self.rules.avoid or (distances := table.table_of(index)) is None:
            return None
        graph = index.direct_starts, index.direct_links
        return Chains.ending_at(*table.first_chains(distances, *graph, *ends))

    def connects(
        self, olds: Sequence[str], news: Sequence[str], old_ids: Array, new_ids: Array
    ) -> Callable[[int], bool]:
        """A test of whether the pair of some number has a chain."""
        known, apart = self._walled_apart(old_ids, new_ids)
        return lambda n: not apart[n] if known[n] else bool(self.chain(olds[n], news[n]))

    def _walled_apart(self, old_ids: Array, new_ids: Array) -> tuple[Array, Array]:
        """Two masks: the pairs that their components settle, and those of them with no chain."""
        if not (self.rules.avoid or self.rules.lock) or (new_ids >= 0).sum() < _WORTH_GROUPING:
            return np.zeros(len(old_ids), np.bool_), np.zeros(len(old_ids), np.bool_)
        groups = self.index.groups(self.rules)
        known = (old_ids >= 0) & (self._marks[old_ids] == 0) & (self._marks[new_ids] == 0)
        return known, known & (groups[old_ids] != groups[new_ids])

    def levels(self, old: str, new: str, both_ends: bool) -> tuple[list[int], list[int]]:
        """How many codes a search reaches at each step from the old code, and from the new one.

        A code that both sides reach counts for the first.
        """
        old_id, new_id = ids = self.index.ids([old, new])
        sources = self.first_steps(old, new) if old_id < 0 else ids[:1]
        graph = self.index.starts, self.index.links, self._marks.copy(), self._scratch
        forward, backward = bfs.explore(*graph, sources, int(new_id), both_ends)
        backward = backward[~np.isin(backward, forward)] if both_ends else backward[:0]
        return [1] * int(old_id < 0) + self._sizes(forward), self._sizes(backward)

    def marked(self, sources: Array, target: int) -> tuple[int, Array]:
        """The hops of a shortest chain, and marks with the level of every vertex that is on one."""
        marks, index = self._marks.copy(), self.index
        return bfs.meet(index.starts, index.links, marks, self._scratch, sources, target)[0], marks

    def _sizes(self, queue: Array) -> list[int]:
        """Count the codes of each level in a search's queue, where codes and buckets take turns."""
        borders = np.flatnonzero(np.diff(queue < len(self.index), prepend=False, append=False))
        sizes: list[int] = (borders[1::2] - borders[::2]).tolist()
        return sizes

    def first_steps(self, old: str, new: str) -> Array:
        """The ids that an unregistered code may move to on its way to `new`."""
        ids = self.index.neighbours(old)
        allowed = [
            (code == new or code not in self.rules.avoid) and not self.rules.broken_locks(old, code)
            for code in self.index.decode(ids)
        ]
        return ids[np.array(allowed, np.bool_)]

    @cached_property
    def _helpers(self) -> list["Search"]:
        """A search for each further thread, made when a batch is first large enough to share."""
        return [Search(self.index, self.rules) for _ in range(self._threads - 1)]

    def _run_shared(self, sources: Array, counts: Array, targets: Array) -> tuple[Array, Array]:
        if self._threads <= 1 or len(targets) * len(self.index) < _WORTH_SHARING:
            return self._run(sources, counts.cumsum(), targets)
        searches = [self, *self._helpers][: len(targets)]
        ends = [part.cumsum() for part in np.array_split(counts, len(searches))]
        own_sources = np.split(sources, np.cumsum([part[-1] for part in ends]))
        own_targets = np.array_split(targets, len(searches))
        with ThreadPoolExecutor(len(searches)) as pool:
            runs = list(pool.map(Search._run, searches, own_sources, ends, own_targets))
        ids, found = runs[0]
        for (more_ids, more), asked in zip(runs[1:], accumulate(map(len, ends)), strict=False):
            if len(found) == asked:  # or else a share stopped early, and a gap would follow
                found = np.concatenate([found, more + len(ids)])
                ids = np.concatenate([ids, more_ids])
        return ids, found

    def _run(self, sources: Array, source_ends: Array, targets: Array) -> tuple[Array, Array]:
        index, direct = self.index, self._direct
        graph = (index.direct_starts, index.direct_links) if direct else (index.starts, index.links)
        return bfs.first_chains(
            *graph, self._marks, self._scratch, sources, source_ends, targets, CODES, direct
        )
