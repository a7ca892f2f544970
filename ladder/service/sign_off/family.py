"""A plan among the other plans of its rows, and the caller's part in it."""

from typing import NamedTuple

from ladder.service.caller import Caller
from ladder_core.states import Decision, ReviewState
from models import applying, families, jobs, reviews
from models.audit import people
from models.families import Member
from models.tables import Review


class Family(NamedTuple):
    authors: list[str]  # who submitted these rows, and so cannot approve them
    approved: list[str]  # the other plans that are
    is_unchanged: bool  # it is a replan that gave the very plan that it replaces
    approvers: list[str]  # whose approval of this plan stands
    decision: str | None  # the caller's latest on this plan
    newer: str | None  # the later job to go on with
    corrected: str | None  # an earlier one to go on with, as this plan lacks its corrections
    rejected_replan: str | None  # the latest later plan that was rejected
    has_moved_accounts: bool  # under this plan
    started: str | None  # another plan of these rows under which accounts have moved
    follower: Member | None  # it has taken up the rows that this plan leaves out


def family_of(caller: Caller, job_id: str) -> Family:
    with caller.database.read() as connection:
        job = jobs.resolve(connection, job_id, brief=True)
        line, approved = families.line_of(connection, job), families.other_approved(connection, job)
        authors, later = families.authors_of(connection, job), families.later_jobs(connection, job)
        decisions = reviews.of_job(connection, job)
        preferred = families.job_to_prefer(connection, job)
        follower = families.follower_of(connection, job)
        reconciled = (p.id for p in families.other_plans(connection, job) if p.applied is not None)
        moved = [
            id
            for id in (job.id, *reconciled)
            if applying.rollouts_or_damage(connection, id).moved_on
        ]
    standing = reviews.standing(decisions)
    return Family(
        authors=people.names_of(authors),
        approvers=[one.reviewer for one in standing if one.decision == Decision.APPROVE],
        decision=reviews.decision_of(caller.actor, decisions),
        approved=approved,
        newer=preferred.id if preferred and preferred.pk > job.pk else None,
        corrected=preferred.id if preferred and preferred.pk < job.pk else None,
        rejected_replan=next(
            (one.id for one in reversed(later) if one.review == ReviewState.REJECTED), None
        ),
        is_unchanged=bool(job.plan_digest and job.replaces)
        and line[-2].plan_digest == job.plan_digest,
        has_moved_accounts=job.id in moved,
        started=next((id for id in moved if id != job.id), None),
        follower=follower,
    )


def own_decisions(caller: Caller, job_id: str) -> list[Review]:
    """The caller's decisions on a plan, oldest first."""
    with caller.database.read() as connection:
        decisions = reviews.of_job(connection, jobs.resolve(connection, job_id, brief=True))
    return [one for one in decisions if people.key_of(one.actor) == people.key_of(caller.actor)]
