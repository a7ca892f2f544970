"""Where a plan stands with its reviewers, in words."""

import sqlalchemy as sa

from ladder import shapes
from ladder_core.messages import VERIFY_THE_LOG, Note
from ladder_core.phrases import plural, shortened, some, when
from ladder_core.states import ReviewState
from models import families, reviews
from models.tables import Job, Review

_REASON_IN_A_LIST = 200


def why_unapproved(connection: sa.Connection, job: Job, required: int) -> str | None:
    approved, decisions = (
        some(families.other_approved(connection, job)),
        reviews.of_job(connection, job),
    )
    if job.withdrawn:
        return f"The plan was withdrawn {shapes.Withdrawal.from_reply(job.withdrawn).in_words}."
    if job.review == ReviewState.SUPERSEDED:
        if approved:
            return f"The plan is superseded by the approved plan {approved}."
        return "The plan was superseded, and no plan of its rows is approved now. Replan it."
    if job.review == ReviewState.REJECTED:
        rejections = map(_by, reviews.standing_rejections(decisions))
        return f"The plan was rejected {'; and '.join(rejections)}."
    if job.review == ReviewState.PENDING and job.lookup:
        return "This is a look-up, which needs no sign-off. To be applied, it must be approved."
    if job.review == ReviewState.PENDING:
        left = plural(reviews.approvals_left(job, decisions, required), "more approval")
        then = f" Once approved, it supersedes the approved plan {approved}." if approved else ""
        return f"The plan awaits sign-off, and needs {left}.{then}"
    return _contested(approved) if approved else None


def rejected_before(
    connection: sa.Connection, job: Job, brief: bool = False
) -> tuple[int, str] | None:
    """How many other jobs gave this very plan and were rejected, and the last rejection."""
    if not (twins := reviews.rejected_twins(connection, job)):
        return None
    job_id, review = twins[-1]
    return len(
        dict(twins)
    ), f"The very same plan was rejected as job {job_id}, {_by(review, brief)}."


def notes(connection: sa.Connection, job: Job, has_replans: bool, fault: str | None) -> list[Note]:
    """What a list of jobs must not hide. `fault` is how the review disagrees with the log."""
    if fault:
        return [Note("review_fault", f"Its review cannot be relied on: {fault}.", VERIFY_THE_LOG)]
    if job.plan_digest and job.review == ReviewState.PENDING:
        rejected = rejected_before(connection, job, brief=True)
        later = families.later_jobs(connection, job) if job.replaces or has_replans else []
        newer = [one.id for one in later if one.plan_digest and one.review == ReviewState.PENDING]
        found = [Note("rejected_before", rejected[1])] if rejected else []
        if newer and not job.lookup:
            plans = f"the newer {'plans' if newer[1:] else 'plan'} {some(newer)}"
            found.append(Note("newer_plan", f"Approving this plan supersedes {plans}."))
        preferred = families.job_to_prefer(connection, job) if job.replaces else None
        if preferred and preferred.pk < job.pk:
            found.append(
                Note(
                    "lacks_corrections", f"Job {preferred.id} has corrections that this one lacks."
                )
            )
        return found
    if job.review == ReviewState.APPROVED and (job.replaces or has_replans):
        approved = families.other_approved(connection, job)
        return [Note("contested", _contested(some(approved)))] if approved else []
    return []


def _contested(others: str) -> str:
    return (
        f"Another plan of the same rows is approved too: {others}. Only one may be applied. "
        "Approve the right one again, which supersedes the rest."
    )


def _by(review: Review, brief: bool = False) -> str:
    reason = shortened(review.reason, _REASON_IN_A_LIST) if brief else review.reason
    return f"by {review.reviewer} at {when(review.at)}: “{reason}”"
