"""The findings that a plan's own rows give, in memory that does not grow with the rows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice

from ladder_core.findings import ROWS_NAMED, Kind, finding
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Finding, Outcome, Result
from worker.scratch import scratch_database

_CODES_HELD = 200_000
_CODES_NAMED = 3

# For each kind, the column that it is about and the codes that have it.
_AMONG_MOVES = {
    Kind.SPLITS: ("old", "SELECT old FROM moves GROUP BY old HAVING min(new) <> max(new)"),
    Kind.MERGES: ("new", "SELECT new FROM moves GROUP BY new HAVING min(old) <> max(old)"),
    Kind.CASCADES: (
        "new",
        "SELECT new FROM moves WHERE old <> new INTERSECT SELECT old FROM moves WHERE old <> new",
    ),
}


class Survey:
    """Takes a plan's results batch by batch, in the order of their rows.

    Splits, merges and cascades are of every row that is not invalid: a row with no chain still says
    where its accounts should go.
    """

    def __init__(self) -> None:
        self._database = scratch_database()
        self._database.execute("CREATE TABLE moves (row INTEGER PRIMARY KEY, old TEXT, new TEXT)")
        self._database.execute("CREATE TABLE crossed (code TEXT)")
        self._outcomes: Counter[str] = Counter()
        self._crossed: set[str] = set()
        self._stuck_rows: list[int] = []
        self._crossing_rows: list[int] = []

    def close(self) -> None:
        self._database.close()

    def add(self, results: Sequence[Result]) -> None:
        moves = [result[:3] for result in results if result.outcome != Outcome.INVALID]
        self._database.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
        stuck = [result for result in results if not result.chain]
        self._outcomes.update(result.outcome for result in stuck)
        self._stuck_rows += [result.row for result in stuck[: ROWS_NAMED - len(self._stuck_rows)]]
        crossing = [result for result in results if len(result.chain) > 2]
        self._crossing_rows += [r.row for r in crossing[: ROWS_NAMED - len(self._crossing_rows)]]
        self._crossed.update(*(result.chain[1:-1] for result in crossing))
        if len(self._crossed) > _CODES_HELD:
            self._spill()

    def _spill(self) -> None:
        self._database.executemany("INSERT INTO crossed VALUES (?)", zip(self._crossed))
        self._crossed.clear()

    def findings(self) -> list[Finding]:
        return [*self._exceptions(), *self._among_moves(), *self._crossings()]

    def _exceptions(self) -> Iterator[Finding]:
        if count := self._outcomes.total():
            kinds = ", ".join(f"{self._outcomes[o]:,} {o}" for o in Outcome if o in self._outcomes)
            message = f"{counted(count, 'row', 'has', 'have')} no chain: {kinds}."
            yield finding(Kind.EXCEPTIONS, count, message, self._stuck_rows)

    def _among_moves(self) -> Iterator[Finding]:
        run = self._database.execute
        for kind, (_, codes) in _AMONG_MOVES.items():
            run(f"CREATE TABLE {kind} (code TEXT PRIMARY KEY) WITHOUT ROWID")
            if not (count := run(f"INSERT INTO {kind} {codes}").rowcount):
                continue
            first = list(islice(self.rows_with(kind), ROWS_NAMED))
            named = list(dict.fromkeys(code for _, code in first))[:_CODES_NAMED]
            message = self._message(kind, count, some(named, _CODES_NAMED, count))
            yield finding(kind, count, message, [row for row, _ in first])

    def rows_with(self, kind: Kind) -> Iterator[tuple[int, str]]:
        """After `findings`: each row that has a split, a merge or a cascade, and the code."""
        column = _AMONG_MOVES[kind][0]
        moving = "AND old <> new" if kind == Kind.CASCADES else ""
        return self._database.execute(
            f"SELECT row, {column} FROM moves WHERE {column} IN {kind} {moving} ORDER BY row"
        )

    @staticmethod
    def _message(kind: Kind, count: int, named: str) -> str:
        if kind == Kind.SPLITS:
            return (
                f"{counted(count, 'old code', 'is', 'are')} sent to several new ones: {named}. "
                "The plan does not say which account goes where."
            )
        if kind == Kind.MERGES:
            return (
                f"{counted(count, 'new code', 'receives', 'receive')} several old ones: {named}. "
                "Their accounts can then no longer be told apart by code."
            )
        return (
            f"{counted(count, 'new code', 'is itself', 'are themselves')} being moved, as in a "
            f"swap or a cycle: {named}. Moved by code, their new accounts would move on."
        )

    def _crossings(self) -> Iterator[Finding]:
        self._spill()
        distinct = "SELECT DISTINCT code FROM crossed"
        [count] = self._database.execute(f"SELECT count(*) FROM ({distinct})").fetchone()
        if count:
            first = self._database.execute(f"{distinct} ORDER BY code LIMIT {_CODES_NAMED}")
            named = some([code for [code] in first], _CODES_NAMED, count)
            ends = "EXCEPT SELECT old FROM moves EXCEPT SELECT new FROM moves"
            [others] = self._database.execute(
                f"SELECT count(*) FROM ({distinct} {ends})"
            ).fetchone()
            message = (
                f"Chains pass through {plural(count, 'registered code')}, which may hold accounts "
                f"of their own: {named}. Of these, {others:,} {'is' if others == 1 else 'are'} no "
                "row's old or new code. Move accounts by their key, never by their code."
            )
            yield finding(Kind.CROSSINGS, count, message, self._crossing_rows)


def survey(batches: Iterable[Sequence[Result]]) -> list[Finding]:
    with closing(Survey()) as rows:
        for batch in batches:
            rows.add(batch)
        return rows.findings()
