"""Which rows are left for a plan that follows others, and which it has to leave out."""

import json
from collections.abc import Iterable, Iterator, Sequence

from ladder.files.codes import quote
from ladder_core.errors import Refused
from ladder_core.messages import FINISH_THE_JOB, Note
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Outcome, Pair, ReadingJson
from ladder_core.states import JobState
from models import other_plans, results
from models.database import Database
from models.tables import Job
from worker.scratch import Scratch

_ROWS_NAMED = 50

_TABLES = """
    CREATE TABLE chained (old, new, PRIMARY KEY (old, new)) WITHOUT ROWID;
    CREATE TABLE unchained (old PRIMARY KEY) WITHOUT ROWID;
    -- The rows with no chain in the very plan that is followed, and the rows that remain.
    CREATE TABLE waiting (row INTEGER PRIMARY KEY, old, new);
    CREATE TABLE remaining (row INTEGER PRIMARY KEY, old, new);
    CREATE TABLE given (old PRIMARY KEY) WITHOUT ROWID;
"""
_MENDED = """
    remaining WHERE NOT EXISTS (
        SELECT 1 FROM waiting WHERE old = remaining.old AND new = remaining.new
    )
"""
_MISSING = "waiting WHERE old NOT IN given"
# For each [old, new] of a list, why it does not remain. The first reason that applies wins.
_REASONS = """
    WITH asked (place, old, new) AS (
        SELECT key, json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)
    )
    SELECT CASE
        WHEN EXISTS (SELECT 1 FROM chained WHERE old = asked.old AND new = asked.new)
            THEN 'planned_rows'
        WHEN EXISTS (SELECT 1 FROM chained WHERE new = asked.old) THEN 'rows_on_new_codes'
        WHEN EXISTS (SELECT 1 FROM chained WHERE old = asked.old) AND old NOT IN unchained
            THEN 'rows_on_emptied_codes'
    END FROM asked ORDER BY place
"""
# The keys go into the audit log, among the counts of the job's reading.
_EXPLANATIONS = {
    "rows_on_new_codes": "their old code is a new code of {}, so accounts would move twice",
    "rows_on_emptied_codes": "{} sends every account of their old code elsewhere",
}


def check_can_be_followed(database: Database, job: Job) -> None:
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"Job {job.id} is {job.state}, so it has no remaining rows yet.", FINISH_THE_JOB
        )
    with database.read() as connection:
        why = other_plans.why_not_to_follow(connection, job)
    if why:
        raise Refused(
            f"{why} Ask for the remaining rows of the plan that moves the accounts, or replan all "
            "the rows if none does."
        )


class Remainder:
    """Sifts rows by what the plans that come before have done with them, in flat memory."""

    def __init__(self, database: Database, followed: Sequence[Job]) -> None:
        """`followed` is the plan that is followed, and then each that it follows in turn."""
        self._jobs = " or ".join(f"job {job.id}" for job in followed)
        self._followed = followed[0].id
        self._counts = dict.fromkeys(("planned_rows", *_EXPLANATIONS), 0)
        self._named: dict[str, list[str]] = {reason: [] for reason in _EXPLANATIONS}
        self._scratch = Scratch(_TABLES)
        for job in followed:
            for batch in results.batches(database, job):
                chained = [(row.old, row.new) for row in batch if row.chain]
                self._scratch.add("chained", chained)
                stuck = [[r.old] for r in batch if not r.chain and r.outcome != Outcome.INVALID]
                self._scratch.add("unchained", stuck)
                if job is followed[0]:
                    waiting = [row[:3] for row in batch if not row.chain]
                    self._scratch.add("waiting", waiting)
        self._scratch.execute("CREATE INDEX by_move ON waiting (old, new)")
        self._scratch.execute("CREATE INDEX by_new ON chained (new)")

    def close(self) -> None:
        self._scratch.close()

    def among(self, chunks: Iterable[Sequence[Pair]]) -> Iterator[Pair]:
        """Yield the rows that remain, and refuse if none does."""
        remaining = 0
        for pairs in chunks:
            given = [[pair.old] for pair in pairs]
            self._scratch.add("given", given)
            asked = json.dumps([(pair.old, pair.new) for pair in pairs])
            for pair, [reason] in zip(pairs, self._scratch.execute(_REASONS, [asked]), strict=True):
                # An invalid row moves nothing, and stays so that it can be mended.
                if reason is None or (pair.problem and reason == "rows_on_emptied_codes"):
                    remaining += 1
                    self._scratch.execute("INSERT INTO remaining VALUES (?, ?, ?)", pair[:3])
                    yield pair
                else:
                    self._leave_out(pair, reason)
        if not remaining:
            raise Refused(" ".join(["No row remains to be planned.", *self.notes()]))

    def _leave_out(self, pair: Pair, reason: str) -> None:
        self._counts[reason] += 1
        if reason in self._named and len(self._named[reason]) < _ROWS_NAMED:
            self._named[reason].append(_in_words(*pair[:3]))

    def notes(self) -> list[Note]:
        planned = counted(self._counts["planned_rows"], "row", "has", "have")
        notes = [Note("planned_rows", f"{planned} a chain in {self._jobs} already.")]
        for reason, named in self._named.items():
            if count := self._counts[reason]:
                notes.append(
                    Note(
                        reason,
                        f"Rows are left out where {_EXPLANATIONS[reason].format(self._jobs)}. That "
                        f"applies to {plural(count, 'row')}: {some(named, _ROWS_NAMED, count)}.",
                    )
                )
        count, rows = self._rows_of(_MENDED)
        if count:
            notes.append(
                Note(
                    "mended_rows",
                    f"{counted(count, 'row', 'is', 'are')} new or mended since job "
                    f"{self._followed}: {rows}.",
                )
            )
        count, rows = self._rows_of(_MISSING)
        if count:
            notes.append(
                Note(
                    "missing_rows",
                    f"The file lacks the old code of {plural(count, 'row')} with no chain in job "
                    f"{self._followed}, so neither plan moves those accounts: its {rows}.",
                )
            )
        return notes if self._counts["planned_rows"] else notes[1:]

    def _rows_of(self, selection: str) -> tuple[int, str]:
        """How many rows a selection has, and the first of them in words."""
        count = self._scratch.count(selection)
        first = self._scratch.execute(f"SELECT * FROM {selection} ORDER BY row LIMIT {_ROWS_NAMED}")
        return count, some([_in_words(*row) for row in first], _ROWS_NAMED, count)

    def added_to(self, reading: ReadingJson) -> ReadingJson:
        """The reading with what was left out, so that the reviewer and the log are told of it."""
        counts = reading["counts"] | {kind: n for kind, n in self._counts.items() if n}
        return {**reading, "counts": counts, "notes": [*reading["notes"], *map(str, self.notes())]}


def _in_words(row: int, old: str, new: str) -> str:
    return f"row {row} ({quote(old)} to {quote(new)})"
