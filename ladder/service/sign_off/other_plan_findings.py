"""The findings that other plans give a plan. They come and go, so they are never kept."""

from collections.abc import Iterator
from contextlib import closing

from ladder.service.sign_off.plan_conflicts import Shared, shared_with
from ladder_core.findings import Kind, finding
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Finding
from models import applying, results
from models.database import Database
from models.jobs import brief
from models.other_plans import OtherPlans
from models.tables import Job
from worker.scratch import scratch_database

KINDS = (Kind.STARTED, Kind.OUT_OF_TURN, Kind.CONFLICTS, Kind.REPLANNED, Kind.OVERLAPS)

_NAMED = 3


def findings(database: Database, job: Job, others: OtherPlans) -> Iterator[Finding]:
    if others.started:
        yield _started(others.started)
    yield from _out_of_turn(database, job, others)
    if others.newer:
        yield _replanned(others.newer)
    shared = shared_with(database, job.pk, others.open)
    if conflicts := shared.get(Kind.CONFLICTS):
        yield _conflicts(database, conflicts, [others.open[pk] for pk in conflicts.plans])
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
        if _moves_on(database, job, follower.pk)
    ]
    if messages:
        yield finding(Kind.OUT_OF_TURN, len(messages), " ".join(messages))


def _moves_on(database: Database, job: Job, earlier_pk: int) -> bool:
    """Whether a plan moves accounts off a code onto which an earlier one has moved some."""
    with database.read() as connection:
        earlier = brief(connection, earlier_pk)
    with closing(scratch_database()) as scratch:
        scratch.execute("CREATE TABLE reached (code PRIMARY KEY) WITHOUT ROWID")
        reached = ([row.new] for row in results.stream(database, earlier) if row.chain[1:])
        scratch.executemany("INSERT OR IGNORE INTO reached VALUES (?)", reached)
        return any(
            scratch.execute("SELECT 1 FROM reached WHERE code = ?", [row.old]).fetchone()
            for row in results.stream(database, job)
            if row.chain[1:]
        )


def _replanned(count: int) -> Finding:
    message = (
        f"These rows have been replanned, and {counted(count, 'newer plan', 'awaits', 'await')} "
        "sign-off. Look at the job's replans, and check which plan is meant."
    )
    return finding(Kind.REPLANNED, count, message)


def _conflicts(database: Database, shared: Shared, ids: list[str]) -> Finding:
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
    found["blocking"] = bool(under_way)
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
