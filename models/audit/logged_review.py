"""A plan's review held against its own entries, cheaply enough for each line of a list.

Each entry is held against its hash. Only `compare` proves that it is in the tree, too.
"""

from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from ladder_core.states import ReviewState
from models import jobs, reviews
from models.audit import entries
from models.audit.history import replay
from models.records import Json, UnreadableEntry
from models.tables import Job, Review


@dataclass(frozen=True)
class LoggedReview:
    """What may be shown of a job's sign-off. With a `fault`, that is no approval or decision."""

    review: str
    decisions: list[Review] = field(default_factory=list)
    withdrawn: Any = None
    fault: str | None = None  # how what is stored disagrees with the log


def of_job(connection: sa.Connection, job: Job) -> LoggedReview:
    if not job.plan_digest and job.review == ReviewState.PENDING and not job.withdrawn:
        return LoggedReview(job.review)  # so polling a running job costs no query
    try:
        logged = entries.on_review(connection, job.id)
        while (held := _held_against(connection, job, logged)).fault:
            # Someone may have decided between the reads. That is ruled out once the job is read
            # between two equal readings of its entries.
            job = jobs.brief(connection, job.pk)
            held, before = _held_against(connection, job, logged), logged
            if (logged := entries.on_review(connection, job.id)) == before:
                break
    except UnreadableEntry:
        return LoggedReview(ReviewState.PENDING, fault="an audit entry of its review is damaged")
    return held


def _held_against(connection: sa.Connection, job: Job, logged: list[Json]) -> LoggedReview:
    if any(entry["job"] != job.id for entry in logged):
        return LoggedReview(ReviewState.PENDING, fault="it has an audit entry of another job")
    history = replay(logged)
    decisions = reviews.of_job(connection, job)
    recorded = history.reviews_as_stored
    agrees = {
        "review": job.review == history.review,
        "withdrawal": job.withdrawn == history.withdrawn,
        "list of decisions": list(map(reviews.describe, decisions)) == recorded,
        "plan digest": all(one["plan_digest"] == job.plan_digest for one in recorded),
    }
    if all(agrees.values()):
        return LoggedReview(job.review, decisions, job.withdrawn)
    differing = next(name for name in agrees if not agrees[name])
    return LoggedReview(
        ReviewState.PENDING if history.review == ReviewState.APPROVED else history.review,
        withdrawn=history.withdrawn,
        fault=f"its {differing} differs from the audit log",
    )
