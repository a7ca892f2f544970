"""The wildcard index: a catalogue as a graph in flat arrays.

Codes are numbered in code-point order, so the smallest id is the smallest code. Two or more codes
that agree everywhere but at one position form a *bucket* (`SA_`: SAL, SAN, SAV). Codes and buckets
are the vertices of one bipartite graph, buckets numbered after codes, and one step of a chain is
two hops: code, bucket, code. A bucket of k codes costs 2k links, where edges would cost k(k-1).

Where buckets are small, edges cost little more, and a search over them visits a third as many
vertices. Such a catalogue also gets a *direct* graph, in which a step is one hop from code to code.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np

from ladder_core.plans import Rules
from ladder_core.search import bfs, lookup, nearby
from ladder_core.search.compiled import Array

# In so small a catalogue, making strings is a fifth of a search. Each process keeps them: 1 MB.
_KEPT_AS_STRINGS = 10_000
_DIRECT_LINKS = 8  # for each code on average, at most
_GROUPINGS_KEPT = 3  # a job with two rules asks for each alone, and for both
_NEAREST_EFFORT = 20_000  # branches of the trie: about half a millisecond


def _nothing() -> Array:
    return np.empty(0, np.uint32)


@dataclass(frozen=True, eq=False)
class Index:
    codes: Array  # sorted, fixed width: bytes where all are ASCII, else UTF-32
    starts: Array  # the links of vertex v are links[starts[v]:starts[v + 1]], ascending
    links: Array
    spans: Array  # the buckets of position p are the vertices spans[p, 0] up to spans[p, 1]
    component: Array  # of each code
    sizes: Array  # of each component
    # These follow from the others, and are worked out unless they are given.
    slots: Array = field(default_factory=_nothing)  # the codes' hash table
    direct_starts: Array = field(default_factory=_nothing)  # empty if there is no direct graph
    direct_links: Array = field(default_factory=_nothing)

    def __post_init__(self) -> None:
        if not len(self.slots):
            self._freeze()
            vars(self)["slots"] = lookup.hash_table(self.chars)
            if (links := 2 * self.edges) <= _DIRECT_LINKS * len(self):
                direct = bfs.direct_graph(self.starts, self.links, len(self), links)
                vars(self)["direct_starts"], vars(self)["direct_links"] = direct
        self._freeze()

    def _freeze(self) -> None:
        # Built or mapped from a file, the arrays then have one Numba type and compile once.
        for array in self.arrays().values():
            array.flags.writeable = False

    def __len__(self) -> int:
        return len(self.codes)

    def __reduce__(self) -> tuple[type["Index"], tuple[Array, ...]]:
        return Index, tuple(self.arrays().values())

    def arrays(self) -> dict[str, Array]:
        return {one.name: getattr(self, one.name) for one in fields(self)}

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in self.arrays().values())

    @cached_property
    def chars(self) -> Array:
        return lookup.characters(self.codes)

    @property
    def edges(self) -> int:
        sizes = np.diff(self.starts[len(self) :]).astype(np.int64)
        return int(sizes @ sizes - sizes.sum()) // 2

    @cached_property
    def _strings(self) -> Array:
        return self.codes.astype(np.str_).astype(object)

    @cached_property
    def _as_text(self) -> np.dtype[np.str_]:
        """The type of a code as UTF-32. NumPy takes longer to make it than to use it."""
        return np.dtype(f"U{len(self.spans)}")

    @cached_property
    def _numbers(self) -> dict[str, int] | None:
        """Each code's id, if the catalogue is small enough to be kept as strings."""
        small = len(self) <= _KEPT_AS_STRINGS
        return {code: n for n, code in enumerate(self._strings)} if small else None

    @cached_property
    def _columns(self) -> tuple[Array, Array] | None:
        """The characters by position, and each code's length, to scan for nearest codes.

        None unless the whole trie can be walked within the effort. Only then is a scan sure to
        find what a walk would, and it finds it sooner.
        """
        if len(self) > _NEAREST_EFFORT:
            return None
        lengths = np.strings.str_len(self.codes)
        shared = (self.chars[1:] != self.chars[:-1]).argmax(axis=1)
        if (lengths + 2).sum() - shared.sum() - (lengths == lengths.max()).sum() > _NEAREST_EFFORT:
            return None
        return np.array(self.chars.T, order="C"), lengths.astype(np.uint8)

    @cached_property
    def _groupings(self) -> dict[object, Array]:
        return {}

    @cached_property
    def _avoided(self) -> WeakKeyDictionary[frozenset[str], Array]:
        """The ids of avoided codes, for as long as someone holds the rules that list them."""
        return WeakKeyDictionary()

    def ids(self, codes: Sequence[str]) -> Array:
        """The id of each code, or -1 where it is not registered."""
        return lookup.find_all(self.chars, lookup.encode(codes), self.slots)

    def id_of(self, text: object) -> int:
        """The id of one code, or -1 for anything but a registered code as a plain string."""
        if type(text) is not str:
            return -1
        if numbers := self._numbers:
            return numbers.get(text, -1)
        if "\0" in text:  # which would pass for padding
            return -1
        return lookup.find_one(self.chars, self.slots, text.encode("utf-32", "surrogatepass"))

    def has(self, code: str) -> bool:
        return self.id_of(str(code)) >= 0

    def among(self, codes: Iterable[str]) -> set[str]:
        """Pick out the codes that are registered."""
        fitting = [code for code in codes if 0 < len(code) <= len(self.spans)]
        return set(compress(fitting, self.ids(fitting) >= 0)) if fitting else set()

    def decode(self, ids: Array | Sequence[int]) -> list[str]:
        if len(self.codes) <= _KEPT_AS_STRINGS:
            found = self._strings.take(ids)
        else:
            found = self.chars.take(ids, axis=0).astype(np.uint32).view(self._as_text)
        codes: list[str] = found.ravel().tolist()
        return codes

    def neighbours(self, code: str) -> Array:
        """The ids at most one change away from a code, which need not be registered, in order."""
        return nearby.within(self.chars, lookup.encode([code])[0], 1, sys.maxsize)[0]

    def nearest_each(self, codes: Sequence[str], kept: int) -> Iterator[tuple[int, list[str], int]]:
        """Find the registered codes nearest to each unregistered one, within a bounded effort.

        Yields the number of changes, the first `kept` nearest codes, and how many there are in all.
        So that a million such rows stay cheap, codes that take long to find are not looked for:
        then there are none, and the number says how far the catalogue was searched.
        """
        columns = self._columns or (np.empty((0, 0), self.chars.dtype), np.empty(0, np.uint8))
        queries = lookup.encode(codes)
        changes, counts, ids = nearby.nearest(self.chars, *columns, queries, _NEAREST_EFFORT, kept)
        firsts = self.decode(ids.ravel())
        for n, (fewest, count) in enumerate(zip(changes.tolist(), counts.tolist(), strict=True)):
            yield fewest, firsts[n * kept : n * kept + min(count, kept)], count

    def avoided(self, codes: frozenset[str]) -> Array:
        """The ids of those of a rule's codes that are registered."""
        if (avoided := self._avoided.get(codes)) is None:
            ids = self.ids(list(codes))
            avoided = self._avoided[codes] = ids[ids >= 0]
        return avoided

    def walls(self, rules: Rules) -> Array:
        """Fresh marks for a search, with what the rules forbid walled off."""
        marks = np.zeros(len(self.starts) - 1, np.uint8)
        if rules.avoid:
            marks[self.avoided(rules.avoid)] = bfs.WALL
        for position in rules.lock:
            if position <= len(self.spans):
                marks[slice(*self.spans[position - 1])] = bfs.WALL
        return marks

    def groups(self, rules: Rules) -> Array:
        """Each code's component within the rules' walls. An avoided code is alone in its own."""
        kept, key = self._groupings, (rules.avoid, rules.lock)
        if (groups := kept.get(key)) is None:
            if len(kept) >= _GROUPINGS_KEPT:
                kept.clear()
            groups = kept[key] = bfs.components(
                self.starts, self.links, self.walls(rules), len(self)
            )
        return groups


def build_index(parts: Iterable[Sequence[str]]) -> Index:
    """Index a catalogue, given as consecutive parts of its sorted, distinct codes.

    >>> build_index([["SAL", "SAN", "SON"]]).edges
    2
    """
    codes = np.concatenate([lookup.fixed_width(part) for part in parts])
    count = len(codes)
    buckets = list(_buckets(lookup.characters(codes)))

    degrees = np.zeros(count, np.uint8)
    for members, _ in buckets:
        degrees[members] = degrees.take(members) + 1
    lengths = np.concatenate([np.zeros(1, np.uint32), degrees, *(sizes for _, sizes in buckets)])
    starts = np.cumsum(lengths, dtype=np.uint32)

    links = np.zeros(int(starts[-1]) + bfs.STRIDE, np.uint32)
    spans = np.empty((len(buckets), 2), np.int64)
    free, first = starts[:count].copy(), count
    for span, (members, sizes) in zip(spans[::-1], buckets, strict=True):
        span[:] = first, first + len(sizes)
        links[starts[span[0]] : starts[span[1]]] = members
        slots = free.take(members)
        links[slots] = np.repeat(np.arange(*span, dtype=np.uint32), sizes)
        free[members] = slots + 1
        first += len(sizes)

    starts.flags.writeable = links.flags.writeable = False
    component = bfs.components(starts, links, np.zeros(first, np.uint8), count)
    return Index(codes, starts, links, spans, component, np.bincount(component).astype(np.int32))


def _buckets(chars: Array) -> Iterator[tuple[Array, Array]]:
    """For each position, last first: the members of its buckets end to end, and their sizes.

    This is a radix sort from the right. Before position p is sorted in, codes stand ordered by
    what follows p, then by id, that is by what precedes it: a bucket's codes are side by side.
    Nothing is packed into an integer, so the alphabet and the length do not matter.
    """
    count, width = chars.shape
    shared = np.zeros(count, np.uint8)  # characters in common with the code before
    shared[1:] = (chars[1:] != chars[:-1]).argmax(axis=1)
    order = np.arange(count)
    suffix = np.zeros(count, np.uint32)  # equal where codes agree after p; aligned with `order`
    for position in reversed(range(width)):
        prefix = np.cumsum(shared < position, dtype=np.uint32).take(order)
        column = np.ascontiguousarray(chars[:, position]).take(order)
        joins = np.zeros(count + 1, np.bool_)  # the code before is in the same bucket
        joins[1:-1] = (prefix[1:] == prefix[:-1]) & (suffix[1:] == suffix[:-1]) & (column[:-1] != 0)
        inside = np.flatnonzero(joins[:-1] | joins[1:])
        firsts = np.flatnonzero(~joins.take(inside))
        yield order.take(inside), np.diff(firsts, append=len(inside)).astype(np.uint32)

        moved = np.argsort(column, kind="stable")
        order, column, suffix = order.take(moved), column.take(moved), suffix.take(moved)
        differs = (column[1:] != column[:-1]) | (suffix[1:] != suffix[:-1])
        suffix[0] = 0
        np.cumsum(differs, dtype=np.uint32, out=suffix[1:])
