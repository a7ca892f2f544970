"""The findings that other plans give a plan. They come and go, so they are never kept."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from ladder.service.sign_off.plan_conflicts import Shared, shared_with
from ladder_core.findings import ROWS_NAMED, Kind, finding
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Finding, Outcome, Result
from models import applying, families, plan_codes, results, reviews
from models.audit.rollouts import Rollouts
from models.database import Database
from models.jobs import brief
from models.other_plans import OtherPlans
from models.tables import Job
from worker.scratch import Scratch

KINDS = (
    Kind.STARTED,
    Kind.OUT_OF_TURN,
    Kind.REPEATS,
    Kind.CONFLICTS,
    Kind.REPLANNED,
    Kind.OVERLAPS,
)

_NAMED = 3
_MOVES = """
    CREATE TABLE ours (row, old, new);
    CREATE TABLE theirs (old, new);
    -- The codes on which their accounts may stand for now, and where those are to go.
    CREATE TABLE passed (code, new, PRIMARY KEY (code, new)) WITHOUT ROWID;
"""
_ROWS_FILLED = """
    SELECT row, old FROM ours WHERE old IN (SELECT new FROM theirs)
    OR EXISTS (SELECT 1 FROM passed WHERE code = ours.old AND passed.new <> ours.new) ORDER BY row
"""


def findings(database: Database, job: Job, others: OtherPlans) -> Iterator[Finding]:
    if others.started:
        yield _started(others.started)
    yield from _out_of_turn(database, job, others)
    yield from _repeats(database, job)
    if others.newer:
        yield _replanned(others.newer)
    shared = shared_with(database, job.pk, others.open)
    if conflicts := shared.get(Kind.CONFLICTS):
        yield _conflicts(database, job, conflicts, [others.open[pk] for pk in conflicts.plans])
    if overlaps := shared.get(Kind.OVERLAPS):
        yield _overlaps(overlaps, [others.open[pk] for pk in overlaps.plans])


def _started(started: dict[str, list[str]]) -> Finding:
    places = [f"{job_id} (on {some(targets, _NAMED)})" for job_id, targets in started.items()]
    message = (
        f"Accounts have been moved under {plural(len(started), 'other plan')} of these rows: "
        f"{some(places, _NAMED)}. This one could move them again, or back. Go on with that plan, "
        "or undo it and reconcile it."
    )
    return finding(Kind.STARTED, len(started), message)


def _out_of_turn(database: Database, job: Job, others: OtherPlans) -> Iterator[Finding]:
    messages = [
        f"This plan has the rows that remain of another, which no longer counts. {why} Accounts "
        "could move twice, or not at all. Withdraw this plan, and start from the one that counts."
        for why in others.not_to_follow
    ]
    messages += [
        f"Job {follower.id} was to come afterwards, but has moved accounts first, on "
        f"{some(targets)}. This plan would move some of them again. Undo that job and reconcile "
        "it, or reconcile this plan there if it was applied in time."
        for follower, targets in others.gone_first.items()
        if _against(database, job.pk, follower.pk).rows
    ]
    if messages:
        yield finding(Kind.OUT_OF_TURN, len(messages), " ".join(messages))


def _repeats(database: Database, job: Job) -> Iterator[Finding]:
    if not (repeated := _plans_repeated(database, job)):
        return
    ids = [one.plan.id for one in repeated]
    rows = dict(sorted(row for one in repeated for row in one.rows))
    message = (
        f"{plural(len(ids), 'other plan')} of the same moves ({some(ids, _NAMED)}) may have put "
        f"accounts on old codes of this one, such as {next(iter(rows.values()))}, and this plan "
        "would move them again. Go on with that plan, or undo it and reconcile it as not started."
    )
    found = finding(Kind.REPEATS, len(ids), message, list(rows))
    yield _unless_accepted(database, job, found, ids, blocking=ids)


def repeated_rows(database: Database, job: Job) -> Iterator[tuple[int, str]]:
    """Every row that the finding `repeats` is about, with its old code."""
    if repeated := _plans_repeated(database, job):
        others = {one.plan.pk: one.is_midway for one in repeated}
        with _moves_of(database, job.pk, others) as scratch:
            yield from scratch.execute(_ROWS_FILLED)


class Repeated(NamedTuple):
    """A plan of the same moves, which puts accounts on old codes of the plan in question."""

    plan: Job
    rollouts: Rollouts
    is_midway: bool  # so its accounts may be on any code of their chains
    rows: list[tuple[int, str]]  # the first that have such an old code, with that code


def plans_at_rest(database: Database, job: Job) -> list[Repeated]:
    """The plans that `repeats` would name, had they not been shown to be at their start.

    Their runbooks still exist, and could be run after all.
    """
    return _plans_repeated(database, job, at_rest=True)


def _plans_repeated(database: Database, job: Job, at_rest: bool = False) -> list[Repeated]:
    near = plan_codes.plans_sharing_a_code(database, job.pk, applying.plans_rolled_out())
    if not near:
        return []
    with database.read() as connection:
        family = families.ids_in(connection, job.id)
        plans = [brief(connection, pk) for pk in near]
        rolled_out = [(plan, applying.rollouts_or_damage(connection, plan.id)) for plan in plans]
    repeated = []
    for plan, rollouts in rolled_out:
        if rollouts.is_at_rest if at_rest else rollouts.may_have_moved_accounts:
            is_midway = rollouts.could_be_midway if at_rest else rollouts.may_be_midway
            found = _against(database, job.pk, plan.pk, is_midway)
            if found.rows and (found.shares_a_move or plan.id in family):
                repeated.append(Repeated(plan, rollouts, is_midway, found.rows))
    return repeated


class _Against(NamedTuple):
    """A plan's moves, held against those of another."""

    rows: list[tuple[int, str]]  # the first on whose old codes the other puts accounts, with those
    shares_a_move: bool


@lru_cache(maxsize=4096)  # no plan's rows ever change
def _against(database: Database, job_pk: int, other_pk: int, is_midway: bool = False) -> _Against:
    with _moves_of(database, job_pk, {other_pk: is_midway}) as scratch:
        rows = scratch.execute(f"{_ROWS_FILLED} LIMIT {ROWS_NAMED}").fetchall()
        shared = "(SELECT old, new FROM ours INTERSECT SELECT old, new FROM theirs)"
        return _Against(rows, bool(scratch.count(shared)))


@contextmanager
def _moves_of(database: Database, job_pk: int, others: Mapping[int, bool]) -> Iterator[Scratch]:
    """Fill the tables of `_MOVES`. `others` says of each plan's pk whether it may be midway."""

    def moving(pk: int) -> Iterator[Result]:
        with database.read() as connection:
            plan = brief(connection, pk)
        return (one for one in results.stream(database, plan, Outcome.FOUND) if one.old != one.new)

    with Scratch(_MOVES) as scratch:
        scratch.add("ours", ((one.row, one.old, one.new) for one in moving(job_pk)))
        for pk, is_midway in others.items():
            scratch.add("theirs", ((one.old, one.new) for one in moving(pk)))
            if is_midway:
                passed = ((code, one.new) for one in moving(pk) for code in one.chain[1:-1])
                scratch.add("passed", passed)
        yield scratch


def _replanned(count: int) -> Finding:
    message = (
        f"These rows have been replanned, and {counted(count, 'newer plan', 'awaits', 'await')} "
        "sign-off. Look at the job's replans, and check which plan is meant."
    )
    return finding(Kind.REPLANNED, count, message)


def _conflicts(database: Database, job: Job, shared: Shared, ids: list[str]) -> Finding:
    with database.read() as connection:
        under_way = [
            one for one in ids if applying.rollouts_or_damage(connection, one).is_under_way
        ]
    message = (
        f"{counted(shared.count, 'old code', 'is', 'are')} sent elsewhere by {_plans(ids)}: "
        f"{some(shared.codes, _NAMED, shared.count)}. "
    )
    if under_way:
        message += f"The rollout of {some(under_way, _NAMED)} has begun. "
    message += "Decide which plan is right, and reject the other."
    found = finding(Kind.CONFLICTS, shared.count, message, shared.rows)
    return _unless_accepted(database, job, found, ids, blocking=under_way)


def _unless_accepted(
    database: Database, job: Job, found: Finding, plans: list[str], blocking: list[str]
) -> Finding:
    """Let a finding on these plans block, if a reviewer has not accepted each that would."""
    with database.read() as connection:
        accepted = reviews.acceptances(connection, job).get(found["kind"], {})
    left = [plan for plan in blocking if plan not in accepted]
    found["plans"], found["blocking"] = plans, bool(left)
    if left:
        found["message"] += f" Or a reviewer may accept “{found['kind']}” when approving this plan."
    if known := [plan for plan in plans if plan in accepted]:
        by = " and ".join(dict.fromkeys(accepted[plan] for plan in known))
        found["message"] += f" This was accepted by {by}, for {some(known, _NAMED)}."
    return found


def _overlaps(shared: Shared, ids: list[str]) -> Finding:
    message = (
        f"Chains share {plural(shared.count, 'code')} with those of {_plans(ids)}: "
        f"{some(shared.codes, _NAMED, shared.count)}. Apply one plan at a time, and mind their "
        "order, as one could move the accounts of another."
    )
    return finding(Kind.OVERLAPS, shared.count, message, shared.rows)


def _plans(ids: list[str]) -> str:
    return f"{plural(len(ids), 'approved plan')} not yet applied ({some(ids, _NAMED)})"
