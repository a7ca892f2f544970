"""A plan's summary, counted by ids. Its memory grows with the plan's codes, not with its rows."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from ladder_core import row_findings
from ladder_core.findings import ROWS_NAMED, Kind
from ladder_core.plans import Finding, Summary
from ladder_core.search.collisions import Collisions
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index
from ladder_core.search.interrupts import stop_if_unwanted
from ladder_core.search.numbered import OUTCOMES, Numbered
from models.plan_codes import Shards
from worker.scratch import Held, Scratch

_COLLISIONS_KEPT = 10
_DECODED_AT_ONCE = 50_000


class _PlanIds:
    """Gives each unregistered code of a plan an id too, after those of the catalogue."""

    def __init__(self, index: Index) -> None:
        self._index, self.count = index, len(index)

    @cached_property
    def _database(self) -> Scratch:
        return Scratch("CREATE TABLE codes (number INTEGER PRIMARY KEY, code TEXT UNIQUE)")

    def of(self, unregistered: Sequence[str]) -> Array:
        run, codes = self._database.execute, [json.dumps(unregistered)]
        added = run("INSERT OR IGNORE INTO codes (code) SELECT value FROM json_each(?)", codes)
        self.count += added.rowcount
        found = run(
            "SELECT number FROM json_each(?) CROSS JOIN codes ON code = value ORDER BY key", codes
        )
        return np.fromiter((number for [number] in found), np.int64) + (len(self._index) - 1)

    def code(self, id: int) -> str:
        if id < len(self._index):
            return self._index.decode([id])[0]
        query = "SELECT code FROM codes WHERE number = ?"
        code: str = self._database.execute(query, [id - len(self._index) + 1]).fetchone()[0]
        return code

    def close(self) -> None:
        if "_database" in vars(self):
            self._database.close()


class Tally:
    """Takes a plan's results batch by batch, in the order of their rows."""

    def __init__(self, index: Index) -> None:
        self._index, self._ids, self._collisions = index, _PlanIds(index), Collisions(index)
        self._moves = Held[tuple[Array, Array, Array]]()
        self._codes, self._lengths, self._stuck = Shards(), Counter[int](), Counter[str]()
        self._stuck_rows: list[int] = []
        self._crossing_rows: list[int] = []

    def close(self) -> None:
        self._ids.close()
        self._moves.close()

    def add(self, batch: Numbered) -> None:
        stop_if_unwanted()
        self._collisions.add_numbered(batch)
        self._codes.add(batch.unregistered)
        stuck = batch.lengths == 0
        self._lengths.update(_counts(batch.lengths[~stuck]))
        self._stuck.update({OUTCOMES[n]: c for n, c in _counts(batch.outcomes[stuck]).items()})
        _keep_first(self._stuck_rows, batch.rows[stuck])
        _keep_first(self._crossing_rows, batch.rows[batch.lengths > 2])
        rows, olds, news = batch.moves()
        if batch.unregistered:
            ids = self._ids.of(batch.unregistered)
            for ends in (olds, news):
                ends[ends < 0] = ids[~ends[ends < 0]]
        self._moves.append((rows, olds, news))

    def finish(self) -> tuple[Summary, Shards]:
        """Return the plan's summary, and all the codes that it names."""
        used, colliding = self._collisions.used(), self._collisions.colliding()
        for start in range(0, len(used), _DECODED_AT_ONCE):
            self._codes.add(self._index.decode(used[start : start + _DECODED_AT_ONCE]))
        crossings = self._collisions.crossings(row_findings.CODES_NAMED)
        summary: Summary = {
            "steps": {str(codes - 1): rows for codes, rows in self._lengths.items()},
            "collisions": len(colliding),
            "top_collisions": list(self._collisions.describe(colliding[:_COLLISIONS_KEPT])),
            "findings": [
                *row_findings.exceptions(self._stuck, self._stuck_rows),
                *self._among_moves(),
                *row_findings.crossings(crossings, self._crossing_rows),
            ],
        }
        return summary, self._codes

    def _among_moves(self) -> Iterator[Finding]:
        """A code splits or merges if a row pairs it with another code than some other row does."""
        new_of, old_of = np.zeros((2, self._ids.count), np.int32)
        splits, merges, left, reached = np.zeros((4, self._ids.count), np.bool_)
        for _, olds, news in self._moves:
            new_of[olds], old_of[news] = news, olds
        for _, olds, news in self._moves:
            splits[olds[new_of[olds] != news]] = merges[news[old_of[news] != olds]] = True
            left[olds[olds != news]] = reached[news[olds != news]] = True
        kinds = {Kind.SPLITS: splits, Kind.MERGES: merges, Kind.CASCADES: left & reached}
        for kind, marked in kinds.items():
            if count := int(np.count_nonzero(marked)):
                yield row_findings.among_moves(kind, count, self._rows_with(kind, marked))

    def _rows_with(self, kind: Kind, marked: Array) -> Iterator[tuple[int, str]]:
        for rows, olds, news in self._moves:
            ids = olds if kind == Kind.SPLITS else news
            for n in np.flatnonzero(marked[ids] & ((olds != news) | (kind != Kind.CASCADES))):
                yield int(rows[n]), self._ids.code(int(ids[n]))


def _counts(values: Array) -> dict[int, int]:
    """Count each value. They come in the order in which they first occur, as a summary has them."""
    return Counter(values.tolist())


def _keep_first(kept: list[int], rows: Array) -> None:
    kept += rows[: ROWS_NAMED - len(kept)].tolist()
