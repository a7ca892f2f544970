"""A family is a job and all its replans, however they branch. At most one of them is approved."""

from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from ladder_core.states import ReviewState
from models.audit.events import Actor, Identity
from models.tables import Job


class Member(NamedTuple):
    pk: int
    id: str
    review: str
    approvals_required: int
    submitted_by: str
    plan_digest: str | None
    finished_at: datetime | None
    applied: bool | None
    replaces: str | None
    input_digest: str
    is_withdrawn: bool
    mistyped: int  # rows with an error in a code

    @property
    def is_in_play(self) -> bool:
        """Whether it is still being solved, awaits sign-off or is approved."""
        if self.plan_digest is None:
            return self.finished_at is None
        return self.review in (ReviewState.PENDING, ReviewState.APPROVED)


_DERIVED: dict[str, sa.ColumnElement[Any]] = {
    "is_withdrawn": Job.withdrawn.is_not(None),
    "mistyped": Job.invalid + Job.length_mismatch + Job.unknown_new + Job.unknown_old,
}
_COLUMNS = [_DERIVED[name] if name in _DERIVED else getattr(Job, name) for name in Member._fields]
_MEMBER = sa.select(*_COLUMNS).order_by(Job.pk)

_up = sa.select(Job.id, Job.replaces).where(Job.id == sa.bindparam("id")).cte(recursive=True)
_up = _up.union(sa.select(Job.id, Job.replaces).join(_up, Job.id == _up.c.replaces))
_down = sa.select(_up.c.id).where(_up.c.replaces.is_(None)).cte(recursive=True)
_down = _down.union(sa.select(Job.id).join(_down, Job.replaces == _down.c.id))
_LINE = _MEMBER.where(Job.id.in_(sa.select(_up.c.id)))
_FAMILY = _MEMBER.where(Job.id.in_(sa.select(_down.c.id)))

_links = sa.select(Job.id, sa.func.coalesce(Job.replaces, Job.follows).label("source"))
_back = _links.where(Job.id == sa.bindparam("id")).cte(recursive=True)
_back = _back.union(_links.join(_back, Job.id == _back.c.source))
_SUBMITTER = sa.select(Job.submitted_by, Job.submitter_issuer, Job.submitter_subject)
_AUTHORS = _SUBMITTER.where(Job.id.in_(sa.select(_back.c.id))).order_by(Job.pk)

_before = sa.select(Job.follows).where(Job.pk == sa.bindparam("pk")).cte(recursive=True)
_before = _before.union(sa.select(Job.follows).join(_before, Job.id == _before.c.follows))
_FOLLOWED = _MEMBER.where(Job.id.in_(sa.select(_before.c.follows)))

_after = sa.select(Job.id).where(Job.follows.in_(sa.bindparam("ids", expanding=True)))
_later = _after.cte(recursive=True)
_later = _later.union(sa.select(Job.id).join(_later, Job.follows == _later.c.id))
_FOLLOWERS = _MEMBER.where(Job.id.in_(sa.select(_later.c.id)))


def line_of(connection: sa.Connection, job: Job) -> list[Member]:
    """The family's first job, and the replans that lead from it to this one."""
    return list(map(Member._make, connection.execute(_LINE, {"id": job.id})))


def ids_in(connection: sa.Connection, job_id: str) -> set[str]:
    """The ids of every job in this one's family, whatever its state."""
    return {member.id for member in connection.execute(_FAMILY, {"id": job_id})}


def authors_of(connection: sa.Connection, job: Job) -> list[Actor]:
    """Who submitted the job, or one that its rows came through. None of them may approve it."""
    rows = connection.execute(_AUTHORS, {"id": job.id})
    return [
        Actor(name, identity=Identity.stored(issuer, subject)) for name, issuer, subject in rows
    ]


def sources_of(connection: sa.Connection, job: Job) -> list[str]:
    """The ids of the job, and of those that its rows came through."""
    return list(connection.scalars(sa.select(_back.c.id), {"id": job.id}))


def plans_followed(connection: sa.Connection, pk: int) -> list[Member]:
    """The plan that a job follows, and each that this follows in turn, oldest first."""
    return list(map(Member._make, connection.execute(_FOLLOWED, {"pk": pk})))


def followers_of(connection: sa.Connection, ids: list[str]) -> list[Member]:
    """The jobs that follow any of these plans, directly or not, oldest first."""
    return list(map(Member._make, connection.execute(_FOLLOWERS, {"ids": ids})))


def are_in_sequence(connection: sa.Connection, pk: int, other_pk: int) -> bool:
    """Whether one of two plans follows the other, directly or not."""
    first, last = sorted([pk, other_pk])
    return any(plan.pk == first for plan in plans_followed(connection, last))


def other_plans(connection: sa.Connection, job: Job | Member) -> list[Member]:
    """The other jobs of the family that have succeeded, oldest first."""
    members = map(Member._make, connection.execute(_FAMILY, {"id": job.id}))
    return [member for member in members if member.plan_digest and member.pk != job.pk]


def later_jobs(connection: sa.Connection, job: Job) -> list[Member]:
    """The jobs of the family that were submitted after this one, in any state, oldest first."""
    members = map(Member._make, connection.execute(_FAMILY, {"id": job.id}))
    return [member for member in members if member.pk > job.pk]


def job_to_prefer(connection: sa.Connection, job: Job) -> Member | None:
    """The job of the family to go on with, if that is another.

    It is an earlier one only where this plan awaits sign-off, and lacks that one's corrections.
    """
    family = list(map(Member._make, connection.execute(_FAMILY, {"id": job.id})))
    awaits_sign_off = job.plan_digest and job.review == ReviewState.PENDING
    rivals = [one for one in family if one.is_in_play and (awaits_sign_off or one.pk >= job.pk)]
    best = _foremost(rivals, family)
    return best if best and best.pk != job.pk else None


def follower_of(connection: sa.Connection, job: Job) -> Member | None:
    """The job that has taken up a plan's remaining rows. One that was withdrawn has let them go."""
    jobs = list(map(Member._make, connection.execute(_MEMBER.where(Job.follows == job.id))))
    standing = [one for one in jobs if not one.is_withdrawn]
    approved = [one for one in standing if one.review == ReviewState.APPROVED]
    in_play = [one for one in standing if one.is_in_play]
    return _foremost(approved or in_play or standing, jobs)


def _foremost(rivals: list[Member], family: list[Member]) -> Member | None:
    """Pick the rival that has come furthest. Both lists have the oldest first.

    The newest need not be it, as a job can be replanned again after its rows were corrected.
    """
    first_with = {one.input_digest: one.pk for one in reversed(family)}
    lines: dict[str | None, list[Member]] = {}
    for one in family:
        lines[one.id] = [*lines.get(one.replaces, []), one]
    # A replan takes over from its sources, unless it goes back to rows that they had corrected.
    replaced = {
        source.id
        for replan in rivals
        for source in lines[replan.id][:-1]
        if first_with[replan.input_digest] >= first_with[source.input_digest]
    }
    newest_with = {one.input_digest: one for one in rivals if one.id not in replaced}
    return max(
        newest_with.values(),
        key=lambda one: (-one.mistyped, first_with[one.input_digest]),
        default=None,
    )


def other_approved(connection: sa.Connection, job: Job) -> list[str]:
    """The ids of the family's other approved plans, which only release 1.0 could leave."""
    return [plan.id for plan in other_plans(connection, job) if plan.review == ReviewState.APPROVED]
