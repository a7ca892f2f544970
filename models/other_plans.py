"""The other plans that bear on a plan. Those of other families that are over are never read."""

from typing import NamedTuple

import sqlalchemy as sa

from ladder_core.states import ReviewState
from models import applying, catalogues, families
from models.families import Member
from models.tables import IS_OPEN, Job, Version

# With a join, the database might start from the catalogue, and go through every job on it.
_CATALOGUE = sa.select(Version.name).where(Version.pk == Job.version_pk).scalar_subquery()
_OPEN = sa.select(Job.pk, Job.id).where(IS_OPEN, sa.bindparam("catalogue") == _CATALOGUE)


class OtherPlans(NamedTuple):
    open: dict[int, str]  # ids by pk: of other families on its catalogue, approved and not applied
    started: dict[str, list[str]]  # of its family, each with the targets where accounts have moved
    newer: int  # how many later plans of its family await sign-off
    not_to_follow: list[str]  # for each plan that it follows and that no longer counts, why not
    gone_first: dict[Member, list[str]]  # followers, and where they moved accounts before it did


def of_job(connection: sa.Connection, job: Job) -> OtherPlans:
    family = families.other_plans(connection, job)
    own = {job.pk, *(plan.pk for plan in family)}
    found = connection.execute(
        _OPEN, {"catalogue": catalogues.get(connection, job.version_pk).name}
    )
    reconciled = (plan.id for plan in family if plan.applied is not None)
    followed = families.plans_followed(connection, job.pk) if job.follows else []
    return OtherPlans(
        open={pk: id for pk, id in sorted(found) if pk not in own},
        started={id: moved for id in reconciled if (moved := _moved_on(connection, id))},
        newer=sum(plan.pk > job.pk and plan.review == ReviewState.PENDING for plan in family),
        not_to_follow=[why for plan in followed if (why := why_not_to_follow(connection, plan))],
        gone_first=_gone_first(connection, job, family),
    )


def why_not_to_follow(connection: sa.Connection, plan: Job | Member) -> str | None:
    """Why a plan is not the one that moves its family's accounts, if it is not."""
    if _moved_on(connection, plan.id):
        return None
    family = families.other_plans(connection, plan)
    if moved := [other.id for other in family if _moved_on(connection, other.id)]:
        return f"Accounts have been moved under job {moved[0]}, and not under job {plan.id}."
    if plan.review in (ReviewState.REJECTED, ReviewState.SUPERSEDED):
        is_withdrawn = plan.is_withdrawn if isinstance(plan, Member) else plan.withdrawn
        return f"Job {plan.id} is {'withdrawn' if is_withdrawn else plan.review}."
    approved = [other.id for other in family if other.review == ReviewState.APPROVED]
    if approved and plan.review == ReviewState.PENDING:
        return f"Job {plan.id} is not signed: the approved plan of its rows is job {approved[0]}."
    return None


def applied_on(connection: sa.Connection, job_id: str) -> set[str]:
    """The targets on which a plan is known to be applied."""
    return applying.rollouts_or_damage(connection, job_id).applied_on


def _gone_first(
    connection: sa.Connection, job: Job, family: list[Member]
) -> dict[Member, list[str]]:
    followers = families.followers_of(connection, [job.id, *(plan.id for plan in family)])
    early = {
        one: sorted(set(_moved_on(connection, one.id)) - applied_on(connection, job.id))
        for one in followers
        if one.applied is not None
    }
    return {follower: targets for follower, targets in early.items() if targets}


def _moved_on(connection: sa.Connection, job_id: str) -> list[str]:
    return applying.rollouts_or_damage(connection, job_id).moved_on
