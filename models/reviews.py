"""Sign-off. Decisions are only ever added, and a job's `review` follows from them."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from ladder_core.errors import Forbidden, Refused
from ladder_core.states import Decision, JobState, ReviewState
from models.audit import log
from models.audit.details import ReviewDetails
from models.audit.events import Action, Actor, Event, person
from models.columns import Now, stamp
from models.database import Database, fetch
from models.tables import Job, Review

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
        job, *ancestors = _lineage(connection, job.id)
        earlier = of_job(connection, job)
        _check(job, ancestors, actor, decision, earlier)
        insert = sa.insert(Review).values(
            job_pk=job.pk,
            reviewer=actor.name,
            authenticated=actor.authenticated,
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
        for ancestor in ancestors:
            events += _reconsider(connection, ancestor, job, approvals_required)
        log.append(connection, actor, *events)


def _check(
    job: Job, ancestors: Sequence[Job], actor: Actor, decision: Decision, earlier: Sequence[Review]
) -> None:
    if job.state != JobState.SUCCEEDED:
        raise Refused(f"Only a succeeded job can be signed, and job {job.id} is {job.state}.")
    if job.review == ReviewState.SUPERSEDED:
        raise Refused(f"Job {job.id} is superseded by an approved replan. Review that one.")
    authors = {person(source.submitted_by) for source in (job, *ancestors)}
    if decision == Decision.APPROVE and person(actor.name) in authors:
        raise Forbidden(f"{actor.name} submitted these rows, so a second person must approve them.")
    if _standing(earlier).get(person(actor.name)) == decision:
        raise Refused(f"{actor.name} has already decided to {decision} job {job.id}.")


def _standing(reviews: Sequence[Review]) -> dict[str, str]:
    """Each person's latest decision."""
    return {person(review.reviewer): review.decision for review in reviews}


def _verdict(reviews: Sequence[Review], required: int) -> ReviewState:
    standing = _standing(reviews).values()
    if Decision.REJECT in standing:
        return ReviewState.REJECTED
    return ReviewState.APPROVED if len(standing) >= required else ReviewState.PENDING


def _reconsider(connection: sa.Connection, job: Job, replan: Job, required: int) -> list[Event]:
    """A plan is superseded while, and only while, one of its replans is approved."""
    superseded = _has_approved_replan(connection, job.id)
    if job.state != JobState.SUCCEEDED or superseded == (job.review == ReviewState.SUPERSEDED):
        return []
    action, state = Action.JOB_SUPERSEDED, ReviewState.SUPERSEDED
    if not superseded:
        required = max(required, job.approvals_required)
        action, state = Action.JOB_REINSTATED, _verdict(of_job(connection, job), required)
    connection.execute(sa.update(Job).where(Job.pk == job.pk).values(review=state))
    return [Event(action, job.id, {"review": state, "by": replan.id})]


def _has_approved_replan(connection: sa.Connection, job_id: str) -> bool:
    replans = connection.execute(sa.select(Job.id, Job.review).where(Job.replaces == job_id)).all()
    return any(
        review == ReviewState.APPROVED or _has_approved_replan(connection, replan)
        for replan, review in replans
    )


def _lineage(connection: sa.Connection, job_id: str | None) -> Iterator[Job]:
    """A job, the one that it replaces, and so on; each locked, always in this order."""
    while job_id:
        query = sa.select(Job).where(Job.id == job_id).with_for_update(key_share=True)
        [job] = fetch(connection, Job, query)
        yield job
        job_id = job.replaces


def of_job(connection: sa.Connection, job: Job) -> list[Review]:
    return fetch(connection, Review, _OF_JOB, job=job.pk)


def describe(review: Review) -> ReviewDetails:
    """A decision as its audit entry records it."""
    return {
        "reviewer": review.reviewer,
        "authenticated": review.authenticated,
        "decision": review.decision,
        "reason": review.reason,
        "ticket": review.ticket,
        "plan_digest": review.plan_digest,
        "at": stamp(review.at),
    }
