"""Whether a plan is fit to apply. Every place that shows findings gets them here."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from functools import lru_cache

import sqlalchemy as sa

from ladder import shapes
from ladder.operations.sign_off import CheckPlan
from ladder.use_cases import review_status
from ladder.use_cases.caller import Caller, use_case
from ladder.use_cases.jobs import find
from ladder_core.errors import Refused
from ladder_core.findings import ROWS_NAMED, Kind, finding, in_order
from ladder_core.phrases import FINISH_IT, counted, plural, some
from ladder_core.plans import Finding, Outcome
from ladder_core.states import JobState
from models import catalogues, jobs, results
from models.audit import compare
from models.database import Database, DatabaseOrConnection
from models.tables import Job, Version
from worker.survey import Survey, survey


@use_case
def check(caller: Caller, request: CheckPlan) -> shapes.Check:
    """The findings, once the stored plan has been held against its seal."""
    _, found, _ = checked(caller, find_plan(caller, request.job_id), "the plan cannot be checked")
    return as_check(found, request.allow)


def as_check(found: Sequence[Finding], allow: Collection[str] = ()) -> shapes.Check:
    shown = [shapes.PlanFinding(**one) for one in found]
    for one in shown:
        if one.blocking and one.kind in allow:
            one.blocking, one.message = False, f"{one.message} This was allowed."
    return shapes.Check.of(shown)


def find_plan(caller: Caller, job_id: str) -> Job:
    job = find(caller, job_id)
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"Only a succeeded job is a plan, and job {job.id} is {job.state}. {FINISH_IT}"
        )
    return job


def checked(caller: Caller, job: Job, otherwise: str) -> tuple[Job, list[Finding], Version]:
    """A plan that agrees with the log, its findings, and the latest version, all at one moment."""
    with caller.database.snapshot() as connection:
        job = jobs.get(connection, job.pk)
        compare.require_sound(compare.check_plan(connection, job), otherwise)
        latest = _latest(connection, job)
        found = [*_of_review(caller, connection, job), *_of_rows(connection, job, latest)]
    return job, in_order(found), latest


def as_stored(caller: Caller, job_id: str) -> shapes.Check:
    """A plan's findings, not held against the log. This is for a page that must open at once."""
    job = find_plan(caller, job_id)
    with caller.database.read() as connection:
        latest, found = _latest(connection, job), list(_of_review(caller, connection, job))
    return as_check(in_order([*found, *_remembered(caller.database, job.pk, latest.pk)]))


def after_decision(caller: Caller, job: Job, before: Sequence[Finding]) -> list[shapes.PlanFinding]:
    """Bring findings up to date after a decision, which changes none of those about the rows."""
    with caller.database.read() as connection:
        now = _of_review(caller, connection, jobs.get(connection, job.pk))
        kept = [one for one in before if one["kind"] not in (Kind.UNAPPROVED, Kind.REJECTED_BEFORE)]
        return as_check(in_order([*now, *kept])).findings


@lru_cache(maxsize=256)
def _remembered(database: Database, job_pk: int, latest_pk: int) -> list[Finding]:
    """The findings of a plan's rows. They can be kept, as no plan or version ever changes."""
    with database.read() as connection:
        job, latest = jobs.get(connection, job_pk), catalogues.get(connection, latest_pk)
        return list(_of_rows(connection, job, latest))


def _latest(connection: sa.Connection, job: Job) -> Version:
    return catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)


def _of_review(caller: Caller, connection: sa.Connection, job: Job) -> Iterator[Finding]:
    if message := review_status.why_unapproved(connection, job, caller.runtime.settings.approvals):
        yield finding(Kind.UNAPPROVED, 1, message)
    if rejected := review_status.rejected_before(connection, job):
        yield finding(Kind.REJECTED_BEFORE, *rejected)


def _of_rows(connection: sa.Connection, job: Job, latest: Version) -> Iterator[Finding]:
    if job.summary and "findings" in job.summary:
        yield from job.summary["findings"]
    else:  # sealed by the first release
        yield from survey(results.batches(connection, job))
    count, rows, codes = 0, list[int](), set[str]()
    for row, needed in needing(connection, job, _gone(connection, job, latest)):
        count, rows = count + 1, [*rows, row][:ROWS_NAMED]
        codes |= needed
    if count:
        message = (
            f"{latest.ref} no longer has {plural(len(codes), 'code')} that "
            f"{counted(count, 'row', 'needs', 'need')}: {some(sorted(codes), 3)}. Replan the job."
        )
        yield finding(Kind.STALE, len(codes), message, rows)


def _gone(connection: sa.Connection, job: Job, latest: Version) -> set[str]:
    if latest.pk == job.version_pk:
        return set()
    return set(catalogues.only_in(connection, catalogues.get(connection, job.version_pk), latest))


def every_row(caller: Caller, job: Job) -> Iterator[tuple[str, int, str]]:
    """The kind, the row and the codes, for all the rows of which a finding names the first few."""
    with caller.database.read() as connection:
        gone = _gone(connection, job, _latest(connection, job))
    with closing(Survey()) as moves:
        for batch in results.batches(caller.database, job):
            moves.add(batch)
            yield from ((Kind.EXCEPTIONS, r.row, r.old) for r in batch if not r.chain)
        moves.findings()
        for kind in (Kind.SPLITS, Kind.MERGES, Kind.CASCADES):
            yield from ((kind, *found) for found in moves.rows_with(kind))
    for row, codes in needing(caller.database, job, gone):
        yield Kind.STALE, row, " ".join(sorted(codes))
    for result in results.stream(caller.database, job, Outcome.FOUND):
        if crossed := result.chain[1:-1]:
            yield Kind.CROSSINGS, result.row, " ".join(crossed)


def needing(
    source: DatabaseOrConnection, job: Job, gone: set[str]
) -> Iterator[tuple[int, set[str]]]:
    """The rows whose chains need any of these codes to be registered, and which ones they need."""
    for result in results.stream(source, job, Outcome.FOUND) if gone else ():
        # An old code may be retired. A chain of no steps has only its new code.
        may_be_retired = len(result.chain) > 1 and not job.rules["require_old"]
        if needed := gone.intersection(result.chain[may_be_retired:]):
            yield result.row, needed
