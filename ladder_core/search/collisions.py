"""Intermediates at which bulk updates could merge two products' accounts."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter

import numpy as np

from ladder_core.findings import Crossings
from ladder_core.plans import Collision, Outcome, Result
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index


class Collisions:
    """Tallies a job's results, batch after batch, in memory that depends on the catalogue alone.

    An intermediate collides if chains with different targets share it, or if it is the old or the
    new code of another row.
    """

    def __init__(self, index: Index) -> None:
        self._index = index
        # By id. Rows count from 1, so 0 says "none".
        self._chains, self._target, self._first_row, self._other_row, self._end_row = np.zeros(
            (5, len(index)), np.int32
        )

    def add(self, results: Sequence[Result]) -> None:
        invalid = Outcome.INVALID
        valid = [result for result in results if result.outcome != invalid]
        rows = np.array([result.row for result in valid], np.int32)
        ends = self._index.ids([*chain.from_iterable(map(itemgetter(1, 2), valid))])
        _note_first(self._end_row, ends[ends >= 0], rows.repeat(2)[ends >= 0])

        chains = [result.chain for result in valid]
        lengths = np.fromiter(map(len, chains), np.int64, len(chains))
        ids, lasts = self._index.ids([*chain.from_iterable(chains)]), lengths.cumsum() - 1
        ids = np.delete(ids, np.concatenate([lasts, lasts - lengths + 1])[np.tile(lengths, 2) > 0])
        counts = np.maximum(lengths - 2, 0)
        rows, targets = rows.repeat(counts), ends[1::2].repeat(counts) + 1
        np.add.at(self._chains, ids, np.int32(1))
        _note_first(self._first_row, ids, rows)
        _note_first(self._target, ids, targets)
        elsewhere = self._target[ids] != targets
        _note_first(self._other_row, ids[elsewhere], rows[elsewhere])

    def used(self) -> Array:
        """The ids of all registered codes that the results name."""
        return np.flatnonzero(self._chains | self._end_row)

    def crossings(self, named: int) -> Crossings:
        ids = np.flatnonzero(self._chains)
        others = int((self._end_row[ids] == 0).sum())
        return Crossings(len(ids), others, self._index.decode(ids[:named]))

    def colliding(self) -> Array:
        """The ids that collide, the most travelled first."""
        ids = np.flatnonzero(self._chains)
        ids = ids[(self._other_row[ids] | self._end_row[ids]) > 0]
        return ids[np.argsort(-self._chains[ids], kind="stable")]

    def describe(self, ids: Array) -> Iterator[Collision]:
        for n in ids:
            first, other, end = self._first_row[n], self._other_row[n], self._end_row[n]
            yield {
                "code": self._index.decode([n])[0],
                "chains": int(self._chains[n]),
                "rows": [int(row) for row in (first, other) if row],
                "shared": bool(other),
                "end_of_row": int(end) or None,
            }


def _note_first(table: Array, ids: Array, values: Array) -> None:
    """Give each id that has no value yet the first of those that come with it."""
    unset = table[ids] == 0
    fresh, firsts = np.unique(ids[unset], return_index=True)
    table[fresh] = values[unset][firsts]
