"""The findings that a plan's own rows give, from their text and in flat memory.

It needs no index and shares no counting with the seal, so the check of a pack can rely on it.
"""

import json
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from operator import itemgetter

from ladder_core import row_findings
from ladder_core.findings import ROWS_NAMED, Crossings, Kind
from ladder_core.plans import Finding, Outcome, Result
from worker.scratch import Scratch

_CODES_HELD = 100_000
_OLD, _NEW = 1, 2  # in a result

_TABLES = """
    CREATE TABLE batches (rows BLOB);
    CREATE TABLE moves (old TEXT, new TEXT);
    CREATE TABLE crossed (code TEXT);
"""

# The codes that split, merge or cascade, in any scratch database that has `moves (old, new)`.
SPLIT_CODES = "SELECT old FROM moves GROUP BY old HAVING min(new) <> max(new)"
MERGED_CODES = "SELECT new FROM moves GROUP BY new HAVING min(old) <> max(old)"
CASCADING_CODES = (
    "SELECT new FROM moves WHERE old <> new INTERSECT SELECT old FROM moves WHERE old <> new"
)

# For each kind, the column that it is about and the codes that have it.
_AMONG_MOVES = {
    Kind.SPLITS: (_OLD, SPLIT_CODES),
    Kind.MERGES: (_NEW, MERGED_CODES),
    Kind.CASCADES: (_NEW, CASCADING_CODES),
}


class _Partners:
    """For each code, up to two of those that rows pair it with. More would show nothing new."""

    def __init__(self) -> None:
        self.first: dict[str, str] = {}
        self._second: dict[str, str] = {}

    def add(self, pairs: Iterable[tuple[str, str]]) -> None:
        first, second = self.first.setdefault, self._second
        for code, other in pairs:
            if code not in second and first(code, other) != other:
                second[code] = other

    def take(self) -> list[tuple[str, str]]:
        pairs = [*self.first.items(), *self._second.items()]
        self.first, self._second = {}, {}
        return pairs


class Survey:
    """Takes a plan's results batch by batch, in the order of their rows.

    Splits, merges and cascades are of every row that is not invalid: a row with no chain still says
    where its accounts should go.
    """

    def __init__(self) -> None:
        self._database = Scratch(_TABLES)
        self._outcomes: Counter[str] = Counter()
        self._crossed: set[str] = set()
        self._new_of, self._old_of = _Partners(), _Partners()
        self._stuck_rows: list[int] = []
        self._crossing_rows: list[int] = []

    def close(self) -> None:
        self._database.close()

    def add(self, results: Sequence[Result]) -> None:
        invalid = Outcome.INVALID
        moves = [result[:3] for result in results if result.outcome != invalid]
        self._database.add("batches", [[pickle.dumps(moves)]])
        self._new_of.add(map(itemgetter(1, 2), moves))
        self._old_of.add(map(itemgetter(2, 1), moves))
        stuck = [result for result in results if not result.chain]
        self._outcomes.update(result.outcome for result in stuck)
        self._stuck_rows += [result.row for result in stuck[: ROWS_NAMED - len(self._stuck_rows)]]
        crossing = (result.row for result in results if len(result.chain) > 2)
        self._crossing_rows += islice(crossing, ROWS_NAMED - len(self._crossing_rows))
        self._crossed.update(*(result.chain[1:-1] for result in results))
        if len(self._crossed) + len(self._new_of.first) + len(self._old_of.first) > _CODES_HELD:
            self._spill()

    def _spill(self) -> None:
        moves = {*self._new_of.take(), *((old, new) for new, old in self._old_of.take())}
        self._database.add("moves", moves)
        self._database.add("crossed", zip(self._crossed))
        self._crossed.clear()

    def findings(self) -> list[Finding]:
        self._spill()
        crossings = self._count_crossings(row_findings.CODES_NAMED)
        return [
            *row_findings.exceptions(self._outcomes, self._stuck_rows),
            *self._among_moves(),
            *row_findings.crossings(crossings, self._crossing_rows),
        ]

    def _among_moves(self) -> Iterator[Finding]:
        run = self._database.execute
        for kind, (_, codes) in _AMONG_MOVES.items():
            run(f"CREATE TABLE {kind} (code TEXT PRIMARY KEY) WITHOUT ROWID")
            if count := run(f"INSERT INTO {kind} {codes}").rowcount:
                yield row_findings.among_moves(kind, count, self.rows_with(kind))

    def rows_with(self, kind: Kind) -> Iterator[tuple[int, str]]:
        """After `findings`: each row that has a split, a merge or a cascade, and the code."""
        column, run = _AMONG_MOVES[kind][0], self._database.execute
        having = f"SELECT value FROM json_each(?) WHERE value IN {kind}"
        for [batch] in run("SELECT rows FROM batches ORDER BY rowid"):
            moves = [m for m in pickle.loads(batch) if kind != Kind.CASCADES or m[1] != m[2]]
            found = {code for [code] in run(having, [json.dumps([m[column] for m in moves])])}
            yield from ((move[0], move[column]) for move in moves if move[column] in found)

    def _count_crossings(self, named: int) -> Crossings:
        scratch, distinct = self._database, "SELECT DISTINCT code FROM crossed"
        ends = "EXCEPT SELECT old FROM moves EXCEPT SELECT new FROM moves"
        return Crossings(
            codes=scratch.count(f"({distinct})"),
            others=scratch.count(f"({distinct} {ends})"),
            first=scratch.values(f"{distinct} ORDER BY code LIMIT {named}"),
        )


def survey(batches: Iterable[Sequence[Result]]) -> list[Finding]:
    with closing(Survey()) as rows:
        for batch in batches:
            rows.add(batch)
        return rows.findings()
