"""Whether a plan is fit to apply. Every place that shows findings gets them here."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import sqlalchemy as sa

from ladder import shapes
from ladder.interface.sign_off import CheckPlan
from ladder.service.caller import Caller, use_case
from ladder.service.jobs import removed_codes, review_status
from ladder.service.jobs.stored_jobs import applying_of, find
from ladder.service.sign_off import other_plan_findings, plan_conflicts
from ladder_core.errors import Refused
from ladder_core.findings import ROWS_NAMED, Kind, finding, in_order
from ladder_core.messages import FINISH_THE_JOB
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Finding, Outcome
from ladder_core.states import JobState, RolloutState
from models import catalogues, families, jobs, other_plans, results, temporary_codes
from models.audit import compare
from models.database import Database
from models.families import Member
from models.other_plans import OtherPlans
from models.tables import Job, Version
from worker.survey import Survey, survey

QUICK_ROWS = 10_000
_QUICK_CODES = 100_000
_CODES_NAMED = 3
_CHANGED_BY_DECISIONS = (Kind.UNAPPROVED, Kind.REJECTED_BEFORE, *other_plan_findings.KINDS)


class Examined(NamedTuple):
    """A plan that agrees with the log, its findings, and what they rest on."""

    job: Job
    findings: list[Finding]
    latest: Version
    others: OtherPlans
    applying: shapes.Applying
    temporary_codes: list[str]

    def check(self, allow: Collection[str] = ()) -> shapes.Check:
        return as_check(self.findings, allow, self.applying)


@use_case
def check(caller: Caller, request: CheckPlan) -> shapes.Check:
    """The findings, once the stored plan has been held against its seal."""
    plan = find_plan(caller, request.job_id)
    return examine(caller, plan, "the plan cannot be checked").check(request.allow)


def as_check(
    found: Sequence[Finding], allow: Collection[str] = (), applying: shapes.Applying | None = None
) -> shapes.Check:
    return shapes.Check.of([shapes.PlanFinding(**one) for one in found], applying, allow)


def find_plan(caller: Caller, job_id: str) -> Job:
    job = find(caller, job_id)
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"Only a succeeded job is a plan, and job {job.id} is {job.state}.", FINISH_THE_JOB
        )
    return job


def examine(caller: Caller, job: Job, otherwise: str, afresh: bool = False) -> Examined:
    """Hold a plan against the log, and work out its findings.

    With `afresh`, they are those for carrying it out anew, and its own rollouts settle nothing.
    """
    with caller.database.snapshot() as connection:
        job = jobs.get(connection, job.pk)
        compare.require_sound(compare.check_plan(connection, job), otherwise)
        latest, others = _latest(connection, job), other_plans.of_job(connection, job)
        applying, applied = applying_of(connection, job), bool(job.applied) and not afresh
        found = [*_of_review(caller, connection, job), *_of_rows(connection, job, latest, applied)]
        temporary = temporary_codes.of_plan(connection, job)
        found += _temporary(connection, job, temporary)
        found = _naming_the_follower(found, families.follower_of(connection, job))
    found += other_plan_findings.findings(caller.database, job, others)
    found = _with_advice_on_stale(applying, found, needs_chains=not applied)
    shown = in_order(found if afresh else _in_view_of(applying, found))
    return Examined(job, shown, latest, others, applying, temporary)


def checked(caller: Caller, job: Job, otherwise: str) -> tuple[Job, list[Finding], Version]:
    """A plan that agrees with the log, its findings for a new runbook, and the latest version.

    A new runbook needs every code of the chains and its own assignments, whatever went before.
    """
    examined = examine(caller, job, otherwise, afresh=True)
    return examined.job, examined.findings, examined.latest


def as_stored(caller: Caller, job_id: str) -> shapes.Check:
    """A plan's findings, not held against the log. So their verdict must not be shown."""
    job = find_plan(caller, job_id)
    with caller.database.read() as connection:
        latest, found = _latest(connection, job), list(_of_review(caller, connection, job))
        others, applying = other_plans.of_job(connection, job), applying_of(connection, job)
        found += _temporary(connection, job, temporary_codes.of_plan(connection, job))
        follower = families.follower_of(connection, job)
    found += _remembered(caller.database, job.pk, latest.pk, bool(job.applied))
    found = _naming_the_follower(found, follower)
    found += other_plan_findings.findings(caller.database, job, others)
    found = _with_advice_on_stale(applying, found, needs_chains=not job.applied)
    return as_check(in_order(_in_view_of(applying, found)), applying=applying)


def temporary_codes_of(caller: Caller, job_id: str) -> list[str]:
    plan = find_plan(caller, job_id)
    with caller.database.read() as connection:
        return temporary_codes.of_plan(connection, plan)


def is_quick_to_check(caller: Caller, job: shapes.Job) -> bool:
    """Whether a plan and its catalogue are small enough for a page to wait for their check."""
    with caller.database.read() as connection:
        own = catalogues.resolve(connection, job.catalogue)
        latest = catalogues.resolve(connection, own.name)
    return job.total <= QUICK_ROWS and max(own.codes, latest.codes) <= _QUICK_CODES


def check_or_fault(caller: Caller, job_id: str) -> tuple[shapes.Check | None, str | None]:
    """Return a plan's findings, or else the first way in which it disagrees with the log."""
    job = find_plan(caller, job_id)
    try:
        return examine(caller, job, "the plan cannot be checked").check(), None
    except Refused:
        with (
            caller.database.snapshot() as connection,
            closing(compare.check_plan(connection, job)) as faults,
        ):
            return None, next(faults, "it changed while it was being checked")


def after_decision(caller: Caller, job: Job, before: Sequence[Finding]) -> list[shapes.PlanFinding]:
    """Bring findings up to date after a decision, which changes none of those about the rows."""
    with caller.database.read() as connection:
        job = jobs.get(connection, job.pk)
        now = _in_view_of(applying_of(connection, job), _of_review(caller, connection, job))
        others = other_plans.of_job(connection, job)
    now += other_plan_findings.findings(caller.database, job, others)
    kept = [one for one in before if one["kind"] not in _CHANGED_BY_DECISIONS]
    return as_check(in_order([*now, *kept])).findings


def _in_view_of(applying: shapes.Applying, found: Iterable[Finding]) -> list[Finding]:
    """Bring findings in line with what has been done to apply the plan."""
    shown = [one.copy() for one in found]
    for one in shown:
        if one["kind"] == Kind.UNAPPROVED and applying.warning:
            one["message"] += f" {applying.warning}"
        if one["kind"] == Kind.SPLITS and any(map(_has_assignments, applying.rollouts)):
            one["blocking"] = False
            one["message"] += " A file of assignments has settled that."
    return shown


def _with_advice_on_stale(
    applying: shapes.Applying, found: list[Finding], needs_chains: bool
) -> list[Finding]:
    """Add what to do about codes that are gone, which depends on how far the work has come."""
    states = {rollout.state for rollout in applying.rollouts} - {RolloutState.ABANDONED}
    if not needs_chains:
        advice = "Check that no account is still there."
    elif states - {RolloutState.NOT_STARTED}:  # so no other plan of these rows gets a runbook
        advice = (
            "Accounts have moved under this plan, so go on with it: register these codes again, "
            "and retire them once every table is done."
        )
    elif states:
        advice = (
            "If its runbook has been run, register these codes again. Otherwise, a replan on "
            "that version can be applied instead."
        )
    else:  # no order to replan, as that may have been done already
        advice = "Unless these codes are registered again, only a replan can be applied."
    return _adding(advice, Kind.STALE, found)


def _naming_the_follower(found: list[Finding], follower: Member | None) -> list[Finding]:
    """Say where the rows with no chain have gone. They still block, as that job may lack some."""
    if follower is None:
        return found
    told = (
        f"What remains is in job {follower.id}{', which is applied' if follower.applied else ''}."
    )
    return _adding(told, Kind.EXCEPTIONS, found)


def _adding(sentence: str, kind: Kind, found: list[Finding]) -> list[Finding]:
    return [
        {**one, "message": f"{one['message']} {sentence}"} if one["kind"] == kind else one
        for one in found
    ]


def _has_assignments(rollout: shapes.Rollout) -> bool:
    if rollout.abandoned:
        return False
    return any(runbook.assign_sha256 for runbook in rollout.runbooks) or any(
        one.counted and one.assign_sha256 for one in rollout.reconciliations
    )


@lru_cache(maxsize=256)
def _remembered(database: Database, job_pk: int, latest_pk: int, applied: bool) -> list[Finding]:
    """The findings of a plan's rows. They can be kept, as no plan or version ever changes."""
    with database.read() as connection:
        job, latest = jobs.get(connection, job_pk), catalogues.get(connection, latest_pk)
        return list(_of_rows(connection, job, latest, applied))


def _latest(connection: sa.Connection, job: Job) -> Version:
    return catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)


def _of_review(caller: Caller, connection: sa.Connection, job: Job) -> Iterator[Finding]:
    if message := review_status.why_unapproved(connection, job, caller.runtime.settings.approvals):
        yield finding(Kind.UNAPPROVED, 1, message)
    if rejected := review_status.rejected_before(connection, job):
        yield finding(Kind.REJECTED_BEFORE, *rejected)


def _of_rows(
    connection: sa.Connection, job: Job, latest: Version, applied: bool
) -> Iterator[Finding]:
    if job.summary and "findings" in job.summary:
        yield from job.summary["findings"]
    else:  # sealed by the first release
        yield from survey(results.batches(connection, job))
    yield from removed_codes.findings(connection, job)
    yield from _unregistered_old(connection, job)
    yield from _stale(connection, job, latest, applied)


def _unregistered_old(connection: sa.Connection, job: Job) -> Iterator[Finding]:
    rows, codes, first = results.unregistered_old(connection, job, ROWS_NAMED)
    if rows:
        named = some(list(dict.fromkeys(code for _, code in first)), _CODES_NAMED, codes)
        message = (
            f"{counted(rows, 'row', 'starts', 'start')} from {plural(codes, 'code')} that "
            f"{catalogues.get(connection, job.version_pk).ref} lacks: {named}. Check that each is "
            "a retired code, and not a typing error."
        )
        yield finding(Kind.UNREGISTERED_OLD, codes, message, [row for row, _ in first])


def _temporary(connection: sa.Connection, job: Job, codes: list[str]) -> Iterator[Finding]:
    if codes:
        first = islice(temporary_codes.rows_through(connection, job, codes), ROWS_NAMED)
        message = (
            f"Chains pass through {plural(len(codes), 'code')} that a bridge proposed, and that no "
            f"row starts or ends on: {some(codes, _CODES_NAMED)}. The bank must register each "
            "before accounts move, and can retire it once they all have."
        )
        yield finding(Kind.TEMPORARY, len(codes), message, [row for row, _ in first])


def _stale(
    connection: sa.Connection, job: Job, latest: Version, applied: bool
) -> Iterator[Finding]:
    count, rows, codes = 0, list[int](), set[str]()
    for row, needed in results.rows_using_codes(
        connection, job, _gone(connection, job, latest), applied
    ):
        count, rows = count + 1, [*rows, row][:ROWS_NAMED]
        codes |= needed
    if count:
        message = (
            f"{latest.ref} no longer has {plural(len(codes), 'code')} that "
            f"{counted(count, 'row', 'needs', 'need')}: {some(sorted(codes), _CODES_NAMED)}."
        )
        yield finding(Kind.STALE, len(codes), message, rows)


def _gone(connection: sa.Connection, job: Job, latest: Version) -> set[str]:
    if latest.pk == job.version_pk:
        return set()
    return set(catalogues.only_in(connection, catalogues.get(connection, job.version_pk), latest))


def every_row(caller: Caller, job: Job) -> Iterator[tuple[str, int | None, str]]:
    """The kind, the row and the codes, for all the rows of which a finding names the first few."""
    with caller.database.read() as connection:
        gone = _gone(connection, job, _latest(connection, job))
        others = other_plans.of_job(connection, job)
        temporary = temporary_codes.of_plan(connection, job)
    with closing(Survey()) as moves:
        for batch in results.batches(caller.database, job):
            moves.add(batch)
            yield from ((Kind.EXCEPTIONS, r.row, r.old) for r in batch if not r.chain)
        moves.findings()
        for kind in (Kind.SPLITS, Kind.MERGES, Kind.CASCADES):
            yield from ((kind, *found) for found in moves.rows_with(kind))
    for row, codes in results.rows_using_codes(caller.database, job, gone, bool(job.applied)):
        yield Kind.STALE, row, " ".join(sorted(codes))
    for row, old in other_plan_findings.repeated_rows(caller.database, job):
        yield Kind.REPEATS, row, old
    yield from plan_conflicts.every_row(caller.database, job.pk, others.open)
    yield from removed_codes.every_row(caller.database, job)
    for result in results.stream(caller.database, job):
        if not result.old_registered and result.outcome != Outcome.INVALID:
            yield Kind.UNREGISTERED_OLD, result.row, result.old
    for result in results.stream(caller.database, job, Outcome.FOUND):
        if crossed := result.chain[1:-1]:
            yield Kind.CROSSINGS, result.row, " ".join(crossed)
    for row, crossed in temporary_codes.rows_through(caller.database, job, temporary):
        yield Kind.TEMPORARY, row, " ".join(crossed)
