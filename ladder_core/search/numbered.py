"""A batch of results as arrays of ids, which is all that a plan's summary needs of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import msgspec
import numpy as np

from ladder_core.columns import Columns
from ladder_core.plans import Outcome
from ladder_core.search.chains import Chains
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index

OUTCOMES = list[str](Outcome)
_NEW_UNREGISTERED = (Outcome.UNKNOWN_NEW, Outcome.LENGTH_MISMATCH)


class Numbered(NamedTuple):
    """A valid row's code with no id has the negative number `~n`, and is `unregistered[n]`."""

    rows: Array
    outcomes: Array  # places in OUTCOMES
    olds: Array
    news: Array
    lengths: Array  # of the chains
    crossed: Array  # the chains end to end, each without its first and last code
    unregistered: Sequence[str]  # sorted; with the new code of every length mismatch as well

    @classmethod
    def of(cls, columns: Columns, old_ids: Array, new_ids: Array, chains: Chains) -> Self:
        outcomes = np.full(len(old_ids), OUTCOMES.index(Outcome.FOUND))
        stuck = np.flatnonzero(chains.lengths == 0).tolist()
        outcomes[stuck] = [OUTCOMES.index(columns.outcomes[n]) for n in stuck]

        valid = outcomes != OUTCOMES.index(Outcome.INVALID)
        odd_olds = np.flatnonzero(valid & (old_ids < 0)).tolist()
        odd_news = [n for n in stuck if columns.outcomes[n] in _NEW_UNREGISTERED]
        codes = sorted({columns.olds[n] for n in odd_olds} | {columns.news[n] for n in odd_news})
        numbers = {code: ~place for place, code in enumerate(codes)}
        olds, news = old_ids.copy(), new_ids.copy()
        olds[odd_olds] = [numbers[columns.olds[n]] for n in odd_olds]
        news[odd_news] = [news[n] if news[n] >= 0 else numbers[columns.news[n]] for n in odd_news]
        rows = np.array(columns.rows, np.int32)
        return cls(rows, outcomes, olds, news, chains.lengths, chains.crossed(), codes)

    @classmethod
    def looked_up(cls, index: Index, columns: Columns) -> Self:
        """Number results that have lost their ids, as stored ones have."""
        chains = Chains.looked_up(index, columns.listed_chains())
        return cls.of(columns, index.ids(columns.olds), index.ids(columns.news), chains)

    def listed_chains(self, index: Index, columns: Columns) -> Iterator[list[str]]:
        """Each chain as a list. Those of a small catalogue share its strings, to save memory."""
        crossed, end = index.decode(self.crossed), 0
        for old, new, length in zip(columns.olds, columns.news, self.lengths.tolist(), strict=True):
            if length < 2:
                yield [old] * length
            else:
                start, end = end, end + length - 2
                yield [old, *crossed[start:end], new]

    def to_bytes(self) -> bytes:
        """Write MessagePack, with each array as little-endian integers of 32 bits."""
        *arrays, unregistered = self
        packed = [np.asarray(array, "<i4").tobytes() for array in arrays]
        return msgspec.msgpack.encode([*packed, unregistered])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        *packed, unregistered = msgspec.msgpack.decode(data)
        return cls._make([*(np.frombuffer(array, "<i4") for array in packed), unregistered])

    def moves(self) -> tuple[Array, Array, Array]:
        """The rows that are not invalid, with their old codes and their new ones."""
        valid = self.outcomes != OUTCOMES.index(Outcome.INVALID)
        return self.rows[valid], self.olds[valid], self.news[valid]
