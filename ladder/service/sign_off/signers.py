"""Who may approve, reject or withdraw a plan, or abandon one of its targets."""

from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from ladder.service.caller import Caller
from ladder_core.errors import Forbidden, LadderError, Refused
from ladder_core.states import Decision
from models import families, jobs, reviews, tokens
from models.audit import people
from models.tables import Job


def _why_not_by_this_sign_in(caller: Caller) -> str | None:
    """Say why the way that the caller signed in is not enough for a decision, if it is not."""
    if caller.actor.identity or not caller.runtime.settings.sign_off_needs_sso:
        return None
    how = "uses a token" if caller.actor.authenticated else "is not authenticated"
    return (
        f"Decisions here need single sign-on, and {caller.actor.name} {how}. "
        "Sign in to the console through your identity provider."
    )


def _why_no_second_person(caller: Caller, connection: sa.Connection, job: Job) -> str | None:
    """Say so if the caller made a token that submitted a job's rows, and so saw its secret."""
    if not caller.runtime.settings.sign_off_needs_sso:
        return None
    for author in families.authors_of(connection, job):
        makers = [] if author.identity else tokens.makers_of(connection, author.name)
        if any(people.may_be_the_same(caller.actor, maker) for maker in makers):
            return (
                f"{caller.actor.name} had a hand in making {author.name}'s token, which "
                "submitted these rows. Someone else must be the second person."
            )
    return None


def _require_sign_in(
    caller: Caller, connection: sa.Connection, job: Job, as_second_person: bool
) -> None:
    refusal = _why_not_by_this_sign_in(caller)
    if as_second_person and not refusal:
        refusal = _why_no_second_person(caller, connection, job)
    if refusal:
        raise Forbidden(refusal)


def require_signer(caller: Caller, job: Job, as_second_person: bool) -> None:
    """Refuse a caller who does not meet LADDER_SIGN_OFF_NEEDS_SSO."""
    with caller.database.read() as connection:
        _require_sign_in(caller, connection, job, as_second_person)


class Rights(NamedTuple):
    """What the caller may do with a job just now, if they have the role for it."""

    approve: bool = False
    reject: bool = False
    abandon: bool = False
    steer: bool = False  # cancel or retry it
    withdraw: bool = False
    why_not_approve: str | None = None  # if that lies with who they are, and not with the plan


def rights_of(caller: Caller, job_id: str) -> Rights:
    """Find the caller's rights by trying the very checks that their requests would meet."""
    actor = caller.actor
    with caller.database.read() as connection:
        job = jobs.resolve(connection, job_id, brief=True)

        def decide(decision: Decision) -> None:
            _require_sign_in(caller, connection, job, decision == Decision.APPROVE)
            reviews.require_decidable(connection, actor, job, decision)

        def abandon() -> None:
            _require_sign_in(caller, connection, job, as_second_person=True)
            reviews.require_second_person(connection, actor, job, "abandon a target")

        no_approval = _refusal(decide, Decision.APPROVE)
        steer = people.may_steer(actor, job.submitter)
        return Rights(
            approve=not no_approval,
            reject=not _refusal(decide, Decision.REJECT),
            abandon=not _refusal(abandon),
            steer=steer,
            withdraw=steer and not _refusal(reviews.require_withdrawable, connection, job),
            why_not_approve=str(no_approval) if isinstance(no_approval, Forbidden) else None,
        )


def _refusal(check: Callable[..., None], *arguments: object) -> LadderError | None:
    try:
        check(*arguments)
    except (Forbidden, Refused) as error:
        return error
    return None
