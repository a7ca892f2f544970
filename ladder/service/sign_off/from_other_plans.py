"""The findings that other plans give a plan. They come and go, so they are never kept."""

from collections.abc import Iterator

import sqlalchemy as sa

from ladder.service.sign_off.plan_conflicts import Shared, shared_with
from ladder.service.sign_off.turns import out_of_turn
from ladder_core.findings import Kind, finding
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Finding
from models import applying
from models.database import Database
from models.other_plans import OtherPlans
from models.records import UnreadableEntry
from models.tables import Job

KINDS = (Kind.STARTED, Kind.OUT_OF_TURN, Kind.CONFLICTS, Kind.REPLANNED, Kind.OVERLAPS)

_NAMED = 3


def findings(database: Database, job: Job, others: OtherPlans) -> Iterator[Finding]:
    if others.started:
        yield _started(others.started)
    yield from out_of_turn(database, job, others)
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


def _replanned(count: int) -> Finding:
    message = (
        f"These rows have been replanned, and {counted(count, 'newer plan', 'awaits', 'await')} "
        "sign-off. Look at the job's replans, and check which plan is meant."
    )
    return finding(Kind.REPLANNED, count, message)


def _conflicts(database: Database, shared: Shared, ids: list[str]) -> Finding:
    with database.read() as connection:
        under_way = [one for one in ids if _may_be_under_way(connection, one)]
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


def _may_be_under_way(connection: sa.Connection, job_id: str) -> bool:
    try:
        return applying.rollouts_of(connection, job_id).is_under_way
    except UnreadableEntry:
        return True


def _overlaps(shared: Shared, ids: list[str]) -> Finding:
    message = (
        f"Chains share {plural(shared.count, 'code')} with those of {_plans(ids)}: "
        f"{some(shared.codes, _NAMED, shared.count)}. Apply one plan at a time, and mind their "
        "order, as one could move the accounts of another."
    )
    return finding(Kind.OVERLAPS, shared.count, message, shared.rows)


def _plans(ids: list[str]) -> str:
    return f"{plural(len(ids), 'approved plan')} not yet applied ({some(ids, _NAMED)})"
