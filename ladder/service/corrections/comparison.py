"""A replan's rows held against those of the job that it replaces, in flat memory."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ladder.interface.corrections import DifferenceKind
from ladder_core.plans import Result
from ladder_core.states import JobState
from models import jobs, records, results
from models.database import Database
from models.tables import Job
from worker.scratch import Scratch

UNFINISHED = "unfinished"  # as the outcome of a row that a stopped job never came to


class DifferingRow(NamedTuple):
    place: int  # the replan's row. Removed rows come after its last.
    kind: DifferenceKind
    before: Result | None
    after: Result | None


class SameRows:
    """Compares two jobs that have the very same input, row by row."""

    def __init__(self, database: Database, earlier: Job, later: Job) -> None:
        self._database, self._jobs = database, (earlier, later)

    def close(self) -> None:
        pass

    def old_codes(self, kind: DifferenceKind) -> list[str]:
        return []

    def differences(self, beyond: int = 0) -> Iterator[DifferingRow]:
        former, later = (_results(self._database, job, beyond) for job in self._jobs)
        for before in former:
            after = next(result for result in later if result.row == before.row)
            if (before.outcome, before.chain) != (after.outcome, after.chain):
                yield DifferingRow(after.row, "changed", before, after)


_COLUMNS = "row INTEGER PRIMARY KEY, old, new, outcome, reason, chain, old_registered"
_TABLES = f"CREATE TABLE earlier ({_COLUMNS}); CREATE TABLE later ({_COLUMNS})"

# The rows of one job whose move the other lacks, numbered within their old code.
_UNMATCHED = """
    CREATE TABLE only_{one} AS
    SELECT row, old, row_number() OVER (PARTITION BY old ORDER BY row) AS turn FROM {one} AS one
    WHERE NOT EXISTS (SELECT 1 FROM {other} WHERE old = one.old AND new = one.new)
"""
_DIFFERENCES = (
    "CREATE TABLE differences (place INTEGER PRIMARY KEY, kind, earlier_row, later_row)",
    f"""
    INSERT INTO differences SELECT row, 'changed', earlier_row, row FROM (
        SELECT row, (
            SELECT row FROM earlier
            WHERE old = one.old AND new = one.new AND outcome <> '{UNFINISHED}' LIMIT 1
        ) AS earlier_row
        FROM later AS one WHERE NOT EXISTS (
            SELECT 1 FROM earlier
            WHERE old = one.old AND new = one.new AND outcome = one.outcome AND chain = one.chain
        )
    ) WHERE earlier_row IS NOT NULL
    """,
    """
    INSERT INTO differences
    SELECT come.row, iif(gone.row IS NULL, 'added', 'redirected'), gone.row, come.row
    FROM only_later AS come LEFT JOIN only_earlier AS gone USING (old, turn)
    """,
    """
    INSERT INTO differences
    SELECT gone.row + (SELECT max(row) FROM later), 'removed', gone.row, NULL
    FROM only_earlier AS gone LEFT JOIN only_later AS come USING (old, turn) WHERE come.row IS NULL
    """,
)
_WITH_ROWS = """
    SELECT place, kind, earlier.*, later.* FROM differences
    LEFT JOIN earlier ON earlier.row = earlier_row LEFT JOIN later ON later.row = later_row
    WHERE place > ? ORDER BY place
"""
_OLD_CODES = """
    SELECT old FROM (SELECT old FROM only_earlier UNION SELECT old FROM only_later) AS one
    WHERE old <> ''
    AND EXISTS (SELECT 1 FROM earlier WHERE old = one.old) = ?
    AND EXISTS (SELECT 1 FROM later WHERE old = one.old) = ?
    ORDER BY old
"""


class OtherRows:
    """Compares two jobs whose inputs differ, by matching their rows in a scratch database.

    Rows match if they have the same old and new code, wherever they stand and however often. Those
    that are left over are paired by their old code, in the order of their files, as redirected.
    """

    def __init__(self, database: Database, earlier: Job, later: Job) -> None:
        self._scratch = Scratch(_TABLES)
        run = self._scratch.execute
        for table, job in (("earlier", earlier), ("later", later)):
            self._load(table, database, job)
            run(f"CREATE INDEX {table}_moves ON {table} (old, new, outcome, chain)")
        for one, other in (("earlier", "later"), ("later", "earlier")):
            run(_UNMATCHED.format(one=one, other=other))
            run(f"CREATE INDEX {one}_turns ON only_{one} (old, turn)")
        for statement in _DIFFERENCES:
            run(statement)

    def _load(self, table: str, database: Database, job: Job) -> None:
        for batch in results.batches(database, job):
            rows = [(*row[:5], "\t".join(row.chain), row.old_registered) for row in batch]
            self._scratch.add(table, rows)
        if job.state != JobState.SUCCEEDED:  # or its unfinished rows would seem to be added
            for pairs in map(records.parse_pairs, jobs.input_texts(database, job)):
                rest = [(*pair[:3], UNFINISHED, "", "", True) for pair in pairs]
                self._scratch.add(table, rest)

    def close(self) -> None:
        self._scratch.close()

    def old_codes(self, kind: DifferenceKind) -> list[str]:
        """The old codes that only one job has, or that the two do not send to the same places."""
        in_each_job = [kind != "added", kind != "removed"]
        return self._scratch.values(_OLD_CODES, *in_each_job)

    def differences(self, beyond: int = 0) -> Iterator[DifferingRow]:
        for place, kind, *cells in self._scratch.execute(_WITH_ROWS, [beyond]):
            half = len(cells) // 2
            yield DifferingRow(place, kind, _as_result(cells[:half]), _as_result(cells[half:]))


Comparison = SameRows | OtherRows


def compare(database: Database, earlier: Job, later: Job) -> Comparison:
    same = earlier.input_digest == later.input_digest
    return (SameRows if same else OtherRows)(database, earlier, later)


def _results(database: Database, job: Job, beyond: int) -> Iterator[Result]:
    return (result for batch in results.batches(database, job, after=beyond) for result in batch)


def _as_result(cells: list[Any]) -> Result | None:
    row, old, new, outcome, reason, chain, registered = cells
    if row is None:
        return None
    codes = chain.split("\t") if chain else []
    return Result(row, old, new, outcome, reason, codes, bool(registered))
