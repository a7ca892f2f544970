"""Sign-off. Decisions are only ever added, and a job's `review` follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from itertools import chain

import sqlalchemy as sa

from ladder_core.errors import Forbidden, Refused
from ladder_core.messages import FINISH_THE_JOB
from ladder_core.phrases import some
from ladder_core.plans import Finding
from ladder_core.states import Decision, JobState, ReviewState
from models import applying, catalogues, families, jobs, other_plans, second_person
from models.audit import entries, log, people
from models.audit.details import ReviewDetails, WithdrawalDetails
from models.audit.events import Action, Actor, Event
from models.columns import Now, stamp
from models.database import Database, fetch, lock
from models.families import Member
from models.other_plans import OtherPlans
from models.records import Json
from models.tables import AuditEntry, Job, Review, Version

_OF_JOB = sa.select(Review).where(Review.job_pk == sa.bindparam("job")).order_by(Review.pk)


def decide(
    database: Database,
    actor: Actor,
    job: Job,
    *,
    decision: Decision,
    reason: str,
    ticket: str | None,
    approvals_required: int,
    findings: Sequence[Finding] = (),
    as_of: Version | None = None,
    beside: OtherPlans | None = None,
    accepted: Mapping[str, list[str]] | None = None,
) -> None:
    """Record a decision with its `findings`, which rest on the version `as_of` and on `beside`.

    `accepted` has the other plans that an approval accepts, by the kind of finding that names them.
    Raise `Outdated` if another version has come, or if the other plans have changed.
    """
    with database.write() as connection:
        lock(connection, f"ladder family {families.line_of(connection, job)[0].id}")
        if as_of:
            catalogues.hold_latest(connection, as_of)  # so a catalogue's decisions take turns, too
        if beside and beside != other_plans.of_job(connection, job):
            raise catalogues.Outdated
        job, others = jobs.get(connection, job.pk), families.other_plans(connection, job)
        earlier = of_job(connection, job)
        require_decidable(connection, actor, job, decision, accepted)
        contested = _is_contested(job, others)
        insert = sa.insert(Review).values(
            job_pk=job.pk,
            reviewer=actor.name,
            issuer=actor.issuer,
            subject=actor.subject,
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
        # Whoever approves to take a rejection back may have approved under another name.
        same_as = decision == Decision.APPROVE and second_person.approved_as(connection, actor, job)
        review.counts = not same_as
        state = _verdict([*earlier, review], required)
        connection.execute(sa.update(Job).where(Job.pk == job.pk).values(review=state))
        details = {**describe(review), "required": required, "review": state, "findings": findings}
        if same_as:
            details["same_as"] = same_as
        if accepted:
            details["accepted"] = accepted
        events = [Event(Action.REVIEW_RECORDED, job.id, details)]
        if state == ReviewState.APPROVED and (job.review != state or contested):
            events += _restate(connection, dict.fromkeys(others, ReviewState.SUPERSEDED), job)
        elif job.review == ReviewState.APPROVED != state:
            # An author who rejects their own plan only withdraws it by another name.
            is_author = second_person.why_an_author(connection, actor, job) is not None
            released = [] if is_author else _superseded_by(connection, job)
            states = _reinstated(connection, others, released, approvals_required)
            events += _restate(connection, states, job)
        log.append(connection, actor, *events)


def withdraw(
    database: Database, actor: Actor, job: Job, reason: str, approvals_required: int
) -> list[str]:
    """Take a plan back for good. Return the ids of the plans that are approved again by that.

    Those can only be plans that have moved accounts, as no second person has a say here.
    """
    with database.write() as connection:
        lock(connection, f"ladder family {families.line_of(connection, job)[0].id}")
        job = jobs.get(connection, job.pk)
        require_withdrawable(connection, job)
        now = stamp(connection.execute(sa.select(Now())).scalar_one())
        details = WithdrawalDetails(by=actor.name, at=now, reason=reason)
        over = ReviewState.SUPERSEDED  # `withdrawn` tells the two apart
        update = sa.update(Job).where(Job.pk == job.pk)
        connection.execute(update.values(review=over, withdrawn=details))
        _require_no_moves(connection, job)  # again, now that the update keeps reconciliations out
        states = {}
        if job.review == ReviewState.APPROVED:
            others = families.other_plans(connection, job)
            states = _reinstated(connection, others, [], approvals_required)
        event = Event(Action.JOB_WITHDRAWN, job.id, {**details, "review": over})
        log.append(connection, actor, event, *_restate(connection, states, job))
    return [plan.id for plan, state in states.items() if state == ReviewState.APPROVED]


def require_withdrawable(connection: sa.Connection, job: Job) -> None:
    if job.state != JobState.SUCCEEDED:
        advice = "" if job.finished_at else " Cancel it instead."
        raise Refused(f"Job {job.id} is {job.state}, so it has no plan to withdraw.{advice}")
    if job.withdrawn:
        raise Refused(f"Job {job.id} was withdrawn already, by {job.withdrawn['by']}.")
    _require_no_moves(connection, job)


def _require_no_moves(connection: sa.Connection, job: Job) -> None:
    if moved := applying.rollouts_of(connection, job.id).moved_on:
        raise Refused(
            f"Accounts have been moved under job {job.id}, on {some(moved)}, so it cannot be "
            "withdrawn. Undo that and reconcile again, or have a reviewer abandon the target."
        )


def _is_contested(job: Job, others: Sequence[Member]) -> bool:
    """Whether two plans stand approved. Approving one again is then how the choice is made."""
    return job.review == ReviewState.APPROVED and any(p.review == job.review for p in others)


def require_second_person(connection: sa.Connection, actor: Actor, job: Job, act: str) -> None:
    """Refuse an author of a job's rows. `act` is what they would do, as in "approve them"."""
    if why := second_person.why_an_author(connection, actor, job):
        raise Forbidden(f"{why}, so a second person must {act}.")


def require_decidable(
    connection: sa.Connection,
    actor: Actor,
    job: Job,
    decision: Decision,
    accepted: Mapping[str, list[str]] | None = None,
) -> None:
    """Refuse a decision that this person cannot make on the plan as it stands."""
    others = families.other_plans(connection, job)
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"Only a succeeded job can be signed, and job {job.id} is {job.state}.", FINISH_THE_JOB
        )
    if job.withdrawn:
        raise Refused(
            f"Job {job.id} was withdrawn by {job.withdrawn['by']}, so it takes no decision. "
            "To have its rows signed after all, replan it."
        )
    if job.review == ReviewState.SUPERSEDED:
        if approved := [plan.id for plan in others if plan.review == ReviewState.APPROVED]:
            raise Refused(
                f"Job {job.id} is superseded by the approved plan {' and '.join(approved)}. "
                "Review that one, or replan this one."
            )
        raise Refused(
            f"Job {job.id} was superseded, so it takes no decision. "
            "To have its rows signed after all, replan it."
        )
    if decision == Decision.APPROVE:
        require_second_person(connection, actor, job, "approve them")
    own = decision_of(actor, of_job(connection, job))
    says_more = _is_contested(job, others) or _accepts_more(connection, job, accepted or {})
    if own == decision and not says_more:
        raise Refused(f"{actor.name} has already decided to {decision} job {job.id}.")
    is_first_approval = decision == Decision.APPROVE and own is None
    if is_first_approval and (other := second_person.approved_as(connection, actor, job)):
        raise Refused(
            f"{actor.name} is the same person for sign-off as {other}, who has already approved "
            f"job {job.id}. Someone else must give any further approval."
        )


def acceptances(connection: sa.Connection, job: Job) -> dict[str, dict[str, str]]:
    """For each kind of finding, the other plans that stand accepted, and who accepted each.

    Whoever rejects the plan takes back what they had accepted. A damaged entry accepts nothing.
    """
    by_person: dict[object, list[Json]] = {}
    for entry in entries.page(connection, log.Filter(job=job.id, action=Action.REVIEW_RECORDED)):
        own = by_person.setdefault(people.key_of(Actor.of_entry(entry)), [])
        own.append(entry)
        if entry["details"].get("decision") != Decision.APPROVE:
            own.clear()
    found: dict[str, dict[str, str]] = {}
    for entry in chain(*by_person.values()):
        for kind, plans in entry["details"].get("accepted", {}).items():
            found.setdefault(kind, {}).update(dict.fromkeys(plans, entry["actor"]))
    return found


def _accepts_more(connection: sa.Connection, job: Job, accepted: Mapping[str, list[str]]) -> bool:
    known = acceptances(connection, job) if accepted else {}
    return any(set(plans) - set(known.get(kind, ())) for kind, plans in accepted.items())


def standing(reviews: Sequence[Review]) -> list[Review]:
    """Pick each person's latest decision on each job."""
    return list({(one.job_pk, people.key_of(one.actor)): one for one in reviews}.values())


def decision_of(actor: Actor, reviews: Sequence[Review]) -> str | None:
    """Find someone's latest decision on a plan."""
    latest = {people.key_of(one.actor): one.decision for one in reviews}
    return latest.get(people.key_of(actor))


def count_approvers(reviews: Sequence[Review]) -> int:
    return people.count_approvers(
        [(one.actor, one.decision if one.counts else None) for one in reviews]
    )


def _verdict(reviews: Sequence[Review], required: int) -> ReviewState:
    if standing_rejections(reviews):
        return ReviewState.REJECTED
    return ReviewState.APPROVED if count_approvers(reviews) >= required else ReviewState.PENDING


def was_approved_at(connection: sa.Connection, job: Job, moment: datetime) -> bool:
    """Whether the decisions that had been made on a plan by some moment approved it."""
    decisions = [review for review in of_job(connection, job) if review.at <= moment]
    return _verdict(decisions, job.approvals_required) == ReviewState.APPROVED


def _superseded_by(connection: sa.Connection, job: Job) -> Sequence[str | None]:
    """The ids of the jobs, of any family, that have been superseded since a plan was first signed.

    Those of its family that were superseded earlier did not stand when it was approved.
    """
    is_decision = AuditEntry.action == Action.REVIEW_RECORDED
    first = sa.select(sa.func.min(AuditEntry.index)).where(is_decision, AuditEntry.job == job.id)
    since = AuditEntry.index > connection.scalar(first)
    query = sa.select(AuditEntry.job).where(AuditEntry.action == Action.JOB_SUPERSEDED, since)
    return connection.scalars(query).all()


def _reinstated(
    connection: sa.Connection,
    others: Sequence[Member],
    released: Sequence[str | None],
    required: int,
) -> dict[Member, ReviewState]:
    """Work out which plans of a family stand again when an approval is taken back.

    A superseded plan can only if its id is among `released`, or accounts have moved under it.
    """
    others = [plan for plan in others if not plan.is_withdrawn]
    decisions = {plan: of_job(connection, plan) for plan in others}
    own = {p: _verdict(decisions[p], max(required, p.approvals_required)) for p in others}
    superseded = [
        plan
        for plan in others
        if plan.review == ReviewState.SUPERSEDED
        and (plan.id in released or _has_moved_accounts(connection, plan))
    ]
    approved = [plan for plan in others if plan.review == ReviewState.APPROVED]
    candidates = approved or [plan for plan in superseded if own[plan] == ReviewState.APPROVED]
    if not candidates:
        return {plan: own[plan] for plan in superseded}
    winner = max(candidates, key=lambda plan: decisions[plan][-1].pk)
    since = decisions[winner][-1].at

    def came_later(plan: Member) -> bool:  # so the winner's approval never superseded it
        return own[plan] != ReviewState.APPROVED and (plan.finished_at or since) > since

    return {plan: own[plan] for plan in superseded if plan == winner or came_later(plan)}


def _has_moved_accounts(connection: sa.Connection, plan: Member) -> bool:
    recorded = applying.rollouts_or_damage(connection, plan.id)
    return not recorded.damage and bool(recorded.moved_on)


def _restate(
    connection: sa.Connection, states: Mapping[Member, ReviewState], cause: Job
) -> list[Event]:
    events = []
    for plan, state in states.items():
        if state != plan.review:
            connection.execute(sa.update(Job).where(Job.pk == plan.pk).values(review=state))
            over = state == ReviewState.SUPERSEDED
            action = Action.JOB_SUPERSEDED if over else Action.JOB_REINSTATED
            events.append(Event(action, plan.id, {"review": state, "by": cause.id}))
    return events


def of_job(connection: sa.Connection, job: Job | Member) -> list[Review]:
    """A plan's decisions, oldest first."""
    found = fetch(connection, Review, _OF_JOB, job=job.pk)
    # Only an approval that takes a rejection back can have added nobody.
    if any(review.decision == Decision.REJECT for review in found[:-1]):
        recorded = entries.page(connection, log.Filter(job=job.id, action=Action.REVIEW_RECORDED))
        for review, entry in zip(found, recorded, strict=False):
            review.counts = "same_as" not in entry["details"]
    return found


def approvals_left(job: Job, reviews: Sequence[Review], required: int) -> int:
    """How many more people must approve a plan that awaits sign-off."""
    if job.review != ReviewState.PENDING:
        return 0
    return max(max(required, job.approvals_required) - count_approvers(reviews), 1)


def standing_rejections(reviews: Sequence[Review]) -> list[Review]:
    """Pick the rejections that their authors have not taken back, of any number of jobs."""
    return [review for review in standing(reviews) if review.decision == Decision.REJECT]


def rejected_twins(connection: sa.Connection, job: Job) -> list[tuple[str, Review]]:
    """The rejections of other jobs that gave the very same plan, with those jobs' ids."""
    same = sa.select(Review).where(Review.plan_digest == job.plan_digest, Review.job_pk != job.pk)
    found = standing_rejections(fetch(connection, Review, same.order_by(Review.pk)))
    return [(jobs.get(connection, review.job_pk).id, review) for review in found]


def describe(review: Review) -> ReviewDetails:
    """A decision as its audit entry records it."""
    details: ReviewDetails = {
        "reviewer": review.reviewer,
        "authenticated": review.authenticated,
        "decision": review.decision,
        "reason": review.reason,
        "ticket": review.ticket,
        "plan_digest": review.plan_digest,
        "at": stamp(review.at),
    }
    if identity := review.actor.identity:
        details["identity"] = asdict(identity)
    return details
