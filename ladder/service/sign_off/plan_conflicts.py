"""What a plan's rows have in common with those of other plans, in bounded memory."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from ladder_core.findings import ROWS_NAMED, Kind
from ladder_core.plans import Outcome, Result
from models import families, jobs, plan_codes, results
from models.database import Database
from worker.scratch import Scratch

KINDS = (Kind.CONFLICTS, Kind.OVERLAPS)

_CODES_HELD = 100_000
_OWN = 0  # in the place of another plan's pk
_TABLES = """
    CREATE TABLE named (code TEXT PRIMARY KEY) WITHOUT ROWID;  -- by this plan and by another
    CREATE TABLE moves (plan INT, old TEXT, new TEXT, PRIMARY KEY (plan, old, new)) WITHOUT ROWID;
    CREATE TABLE chained (plan INT, code TEXT, PRIMARY KEY (plan, code)) WITHOUT ROWID;
    CREATE TABLE conflicts (code TEXT, plan INT, PRIMARY KEY (code, plan)) WITHOUT ROWID;
    CREATE TABLE overlaps (code TEXT, plan INT, PRIMARY KEY (code, plan)) WITHOUT ROWID;
"""
_ADD_MOVES = """
    INSERT OR IGNORE INTO moves
    SELECT ?, olds.key, news.value FROM json_each(?) AS olds, json_each(olds.value) AS news
    WHERE olds.key IN named
"""
_ADD_CHAINED = (
    "INSERT OR IGNORE INTO chained SELECT ?, value FROM json_each(?) WHERE value IN named"
)
# Two plans agree on an old code only if they give it just the same new codes.
_FIND_CONFLICTS = """
    WITH sides (one, other) AS (VALUES (:own, :plan), (:plan, :own))
    INSERT OR IGNORE INTO conflicts
    SELECT move.old, :plan FROM sides CROSS JOIN moves AS move ON move.plan = one
    WHERE EXISTS (SELECT 1 FROM moves WHERE plan = other AND old = move.old)
    AND NOT EXISTS (SELECT 1 FROM moves WHERE plan = other AND old = move.old AND new = move.new)
"""
_FIND_OVERLAPS = """
    INSERT INTO overlaps SELECT code, plan FROM chained AS theirs
    WHERE plan = :plan AND EXISTS (SELECT 1 FROM chained WHERE plan = :own AND code = theirs.code)
"""


@dataclass(frozen=True)
class Shared:
    """The codes on which a plan conflicts with others, or those at which it overlaps them."""

    count: int
    codes: list[str]  # the first few
    rows: list[int]  # the first few of this plan's
    plans: list[int]  # the pks of the others


def shared_with(database: Database, job_pk: int, others: Iterable[int]) -> dict[Kind, Shared]:
    """A plan's conflicts and overlaps with other plans. A kind that has none is left out."""
    near = _near(database, job_pk, others)
    return _shared(database, job_pk, near) if near else {}


def every_row(
    database: Database, job_pk: int, others: Iterable[int]
) -> Iterator[tuple[Kind, int, str]]:
    """The kind, the row and the codes, for each of the plan's rows that conflicts or overlaps."""
    if near := _near(database, job_pk, others):
        with closing(_Comparison(database, job_pk)) as comparison:
            comparison.compare_with(near)
            for kind in KINDS:
                yield from ((kind, row, " ".join(codes)) for row, codes in comparison.rows(kind))


def _near(database: Database, job_pk: int, others: Iterable[int]) -> tuple[int, ...]:
    return tuple(pk for pk in others if _name_a_common_code(database, job_pk, pk))


# These two are remembered, as no plan's rows ever change. Which plans matter is decided afresh.
@lru_cache(maxsize=2**16)
def _name_a_common_code(database: Database, job_pk: int, other_pk: int) -> bool:
    return any(plan_codes.in_common(database, job_pk, other_pk))


@lru_cache(maxsize=256)
def _shared(database: Database, job_pk: int, others: tuple[int, ...]) -> dict[Kind, Shared]:
    with closing(_Comparison(database, job_pk)) as comparison:
        comparison.compare_with(others)
        return {kind: found for kind in KINDS if (found := comparison.summary(kind))}


class _Comparison:
    """One plan held against others, in a scratch database.

    As with splits, a row with no chain still says where its accounts should go, so it can conflict.
    """

    def __init__(self, database: Database, job_pk: int) -> None:
        self._database, self._job_pk, self._scratch = database, job_pk, Scratch(_TABLES)
        self._few_named: set[str] | None = None  # if they fit in memory, to pass rows over quickly

    def close(self) -> None:
        self._scratch.close()

    def compare_with(self, others: Sequence[int]) -> None:
        run = self._scratch.execute
        for pk in others:
            for codes in plan_codes.in_common(self._database, self._job_pk, pk):
                run("INSERT OR IGNORE INTO named SELECT value FROM json_each(?)", [_json(codes)])
        named = set(self._scratch.values(f"SELECT code FROM named LIMIT {_CODES_HELD}"))
        self._few_named = named if len(named) < _CODES_HELD else None
        self._add(_OWN, self._job_pk)
        for pk in others:
            self._add(pk, pk)
            with self._database.read() as connection:
                in_sequence = families.are_in_sequence(connection, self._job_pk, pk)
            if not in_sequence:  # a plan that follows has only moves that the other does not make
                run(_FIND_CONFLICTS, {"own": _OWN, "plan": pk})
            run(_FIND_OVERLAPS, {"own": _OWN, "plan": pk})

    def summary(self, kind: Kind) -> Shared | None:
        count = self._scratch.count(f"(SELECT DISTINCT code FROM {kind})")
        if not count:
            return None
        first = list(islice(self.rows(kind), ROWS_NAMED))
        return Shared(
            count=count,
            codes=list(dict.fromkeys(code for _, codes in first for code in codes))[:ROWS_NAMED],
            rows=[row for row, _ in first],
            plans=self._scratch.values(f"SELECT DISTINCT plan FROM {kind} ORDER BY plan"),
        )

    def rows(self, kind: Kind) -> Iterator[tuple[int, list[str]]]:
        """Each of the plan's rows that has this kind of finding, with the codes that give it."""
        having = f"SELECT value FROM json_each(?) JOIN {kind} ON code = value"
        for batch in self._valid_rows(self._job_pk):
            rows = [(one.row, one.chain if kind == Kind.OVERLAPS else [one.old]) for one in batch]
            asked = _json({code for _, codes in rows for code in codes})
            found = set(self._scratch.values(having, asked))
            for row, codes in rows:
                if not found.isdisjoint(codes):
                    yield row, [code for code in codes if code in found]

    def _add(self, plan: int, pk: int) -> None:
        for batch in self._valid_rows(pk):
            moves: dict[str, list[str]] = {}
            for old, new in {(one.old, one.new) for one in batch}:
                moves.setdefault(old, []).append(new)
            self._scratch.execute(_ADD_MOVES, [plan, json.dumps(moves)])
            chained = set[str]().union(*(one.chain for one in batch))
            self._scratch.execute(_ADD_CHAINED, [plan, _json(chained)])

    def _valid_rows(self, pk: int) -> Iterator[list[Result]]:
        """Yield a plan's valid rows in batches, less some that can have nothing in common."""
        with self._database.read() as connection:
            job = jobs.brief(connection, pk)
        for batch in results.batches(self._database, job):
            if (few := self._few_named) is not None:
                batch = [one for one in batch if one.old in few or not few.isdisjoint(one.chain)]
            yield [one for one in batch if one.outcome != Outcome.INVALID]


def _json(codes: Iterable[str]) -> str:
    return json.dumps(list(codes))
