"""The old codes that a replan leaves out, although the jobs before it had them."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from ladder_core.findings import Kind, finding
from ladder_core.phrases import plural, some
from ladder_core.plans import Finding
from models import jobs, records, reviews
from models.database import Database, DatabaseOrConnection
from models.tables import Job
from worker.scratch import Scratch

_CODES_NAMED = 3

_TABLES = """
    CREATE TABLE earlier (old PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE kept (old PRIMARY KEY) WITHOUT ROWID;
"""
_REMOVED = "earlier WHERE old <> '' AND old NOT IN kept"


def findings(connection: sa.Connection, job: Job) -> Iterator[Finding]:
    if not (earlier := _jobs_with_other_rows(connection, job)):
        return
    with _old_codes(connection, job, earlier) as codes:
        count = codes.count(_REMOVED)
        first = codes.values(f"SELECT old FROM {_REMOVED} ORDER BY old LIMIT ?", _CODES_NAMED)
    if count:
        message = (
            f"This replan leaves out {plural(count, 'old code')} that job "
            f"{' or '.join(one.id for one in earlier)} had: {some(first, total=count)}. "
            "It moves no account that is on such a code."
        )
        yield finding(Kind.REMOVED, count, message)


def every_row(database: Database, job: Job) -> Iterator[tuple[str, None, str]]:
    """A line for each code in the whole list of findings. The plan has no row for any of them."""
    with database.read() as connection:
        earlier = _jobs_with_other_rows(connection, job)
    if earlier:
        with _old_codes(database, job, earlier) as codes:
            for [code] in codes.execute(f"SELECT old FROM {_REMOVED} ORDER BY old"):
                yield Kind.REMOVED, None, code


def _jobs_with_other_rows(connection: sa.Connection, job: Job) -> list[Job]:
    """The jobs that led to a replan, back to the last one that was approved before it was made.

    Held against its own job alone, a loss of rows would be hidden by replanning once more.
    """
    by_input: dict[str, Job] = {}
    earlier = job
    while earlier.replaces:
        earlier = jobs.resolve(connection, earlier.replaces, brief=True)
        if earlier.input_digest != job.input_digest:
            by_input.setdefault(earlier.input_digest, earlier)
        if reviews.was_approved_at(connection, earlier, job.submitted_at):
            break
    return list(by_input.values())


@contextmanager
def _old_codes(source: DatabaseOrConnection, job: Job, earlier: list[Job]) -> Iterator[Scratch]:
    with Scratch(_TABLES) as codes:
        for one in (job, *earlier):
            for pairs in map(records.parse_pairs, jobs.input_texts(source, one)):
                codes.add("kept" if one is job else "earlier", ([pair.old] for pair in pairs))
        yield codes
