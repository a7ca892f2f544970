"""Who may approve, reject or withdraw a plan, or abandon one of its targets."""

from collections.abc import Callable
from typing import NamedTuple

from ladder.service.caller import Caller
from ladder_core.errors import Forbidden, LadderError, Refused
from ladder_core.states import Decision
from models import jobs, reviews
from models.audit import people
from models.tables import Job


def require_sign_in(caller: Caller) -> None:
    """Refuse a caller who does not meet LADDER_SIGN_OFF_NEEDS_SSO."""
    if caller.runtime.settings.sign_off_needs_sso and not caller.actor.identity:
        how = "uses a token" if caller.actor.authenticated else "is not authenticated"
        raise Forbidden(
            f"Decisions here need single sign-on, and {caller.actor.name} {how}. "
            "Sign in to the console through your identity provider."
        )


def require_abandoner(caller: Caller, job: Job) -> None:
    """Refuse a caller who may not abandon a plan's targets."""
    require_sign_in(caller)
    with caller.database.read() as connection:
        reviews.require_second_person(connection, caller.actor, job, "abandon a target")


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
            require_sign_in(caller)
            reviews.require_decidable(connection, actor, job, decision)

        def abandon() -> None:
            require_sign_in(caller)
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
