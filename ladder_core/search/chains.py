"""The first shortest chain between codes, under a job's rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from ladder_core.batches import CODES
from ladder_core.plans import Rules
from ladder_core.search import bfs
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index
from ladder_core.search.interrupts import stop_if_unwanted


class Search:
    """An index, the walls that some rules put in it, and room to work. For one thread at a time.

    `max_steps` and `require_old` do not change which chain is first, so they are left to `solve`.
    """

    def __init__(self, index: Index, rules: Rules) -> None:
        self.index, self.rules = index, rules
        self._marks = index.walls(rules)
        # Room for the worst case. Only the pages that a search touches become real memory.
        self._scratch = np.empty((3, len(index.links) + 2 * len(self._marks)), np.uint32)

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
        """The same for many pairs, whose ids are known. Every new code must be registered."""
        return list(self.each_chain(olds, news, old_ids, new_ids))

    def each_chain(
        self, olds: Sequence[str], news: Sequence[str], old_ids: Array, new_ids: Array
    ) -> Iterator[list[str]]:
        """The same, found a batch at a time, as long chains could fill the memory."""
        retired = np.flatnonzero(old_ids < 0).tolist()
        sources, counts = old_ids, np.ones(len(olds), np.int64)
        if retired:
            firsts = [self.first_steps(olds[n], news[n]) for n in retired]
            counts[retired] = [len(ids) for ids in firsts]
            sources = np.repeat(old_ids, counts)
            sources[sources < 0] = np.concatenate(firsts)
        done, unregistered = 0, set(retired)
        while done < len(olds):
            stop_if_unwanted()
            ids, ends = self._run(sources, counts[done:].cumsum(), new_ids[done:])
            codes = self.index.decode(ids)
            for n, (start, end) in enumerate(pairwise([0, *ends.tolist()]), done):
                chain = codes[start:end]
                yield [olds[n], *chain] if n in unregistered and chain else chain
            sources = sources[counts[done : done + len(ends)].sum() :]
            done += len(ends)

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
        """Levels of codes and levels of buckets take turns in a queue."""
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

    def _run(self, sources: Array, source_ends: Array, targets: Array) -> tuple[Array, Array]:
        starts, links = self.index.starts, self.index.links
        return bfs.first_chains(
            starts, links, self._marks, self._scratch, sources, source_ends, targets, CODES
        )
