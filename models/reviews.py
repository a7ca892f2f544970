"""Sign-off. Decisions are only ever added, and a job's `review` follows from them."""

from collections.abc import Sequence

import sqlalchemy as sa

from models.audit import log
from models.audit.events import Action, Actor, Event, person
from models.columns import Now, stamp
from models.database import Database, fetch
from models.errors import Conflict, NotAllowed
from models.records import Json
from models.tables import Decision, Job, JobState, Review, ReviewState

_OF_JOB = sa.select(Review).where(Review.job_pk == sa.bindparam("job")).order_by(Review.pk)


def decide(
    database: Database,
    actor: Actor,
    job: Job,
    decision: Decision,
    reason: str,
    ticket: str | None,
    approvals_required: int,
) -> None:
    with database.write() as connection:
        job = _locked(connection, job.id)
        earlier = of_job(connection, job)
        _check(job, actor, decision, earlier)
        insert = sa.insert(Review).values(
            job_pk=job.pk,
            reviewer=actor.name,
            decision=decision,
            reason=reason,
            ticket=ticket,
            plan_digest=job.plan_digest,
            at=Now(),
        )
        [review] = fetch(connection, Review, insert.returning(Review))
        # A reviewer's own settings can raise the number that the job was submitted under, only.
        required = max(approvals_required, job.approvals_required)
        state = _verdict([*earlier, review], required)
        connection.execute(sa.update(Job).where(Job.pk == job.pk).values(review=state))
        details = {**describe(review), "required": required, "review": state}
        events = [Event(Action.REVIEW_RECORDED, job.id, details)]
        if state == ReviewState.APPROVED:
            events += _supersede_ancestors(connection, job)
        log.append(connection, actor, *events)


def _check(job: Job, actor: Actor, decision: Decision, earlier: Sequence[Review]) -> None:
    if job.state != JobState.SUCCEEDED:
        raise Conflict(f"Only a succeeded job can be signed, and job {job.id} is {job.state}.")
    if job.review == ReviewState.SUPERSEDED:
        raise Conflict(f"Job {job.id} is superseded by an approved replan. Review that one.")
    if decision == Decision.APPROVE and person(actor.name) == person(job.submitted_by):
        raise NotAllowed(f"{actor.name} submitted this job, so a second person must approve it.")
    if _standing(earlier).get(person(actor.name)) == decision:
        raise Conflict(f"{actor.name} has already decided to {decision} job {job.id}.")


def _standing(reviews: Sequence[Review]) -> dict[str, str]:
    """Each person's latest decision."""
    return {person(review.reviewer): review.decision for review in reviews}


def _verdict(reviews: Sequence[Review], required: int) -> ReviewState:
    standing = _standing(reviews).values()
    if Decision.REJECT in standing:
        return ReviewState.REJECTED
    return ReviewState.APPROVED if len(standing) >= required else ReviewState.PENDING


def _supersede_ancestors(connection: sa.Connection, replan: Job) -> list[Event]:
    events, job = [], replan
    while job.replaces:
        job = _locked(connection, job.replaces)
        if job.review != ReviewState.SUPERSEDED:
            update = sa.update(Job).where(Job.pk == job.pk).values(review=ReviewState.SUPERSEDED)
            connection.execute(update)
            details = {"review": ReviewState.SUPERSEDED, "by": replan.id}
            events.append(Event(Action.JOB_SUPERSEDED, job.id, details))
    return events


def _locked(connection: sa.Connection, job_id: str) -> Job:
    query = sa.select(Job).where(Job.id == job_id).with_for_update(key_share=True)
    return fetch(connection, Job, query)[0]


def of_job(connection: sa.Connection, job: Job) -> list[Review]:
    return fetch(connection, Review, _OF_JOB, job=job.pk)


def describe(review: Review) -> Json:
    """A decision as its audit entry records it."""
    return {
        "reviewer": review.reviewer,
        "decision": review.decision,
        "reason": review.reason,
        "ticket": review.ticket,
        "plan_digest": review.plan_digest,
        "at": stamp(review.at),
    }
