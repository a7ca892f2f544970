"""What LADDER_SIGN_OFF_NEEDS_SSO asks of those who approve, reject, or abandon a target."""

import sqlalchemy as sa

from ladder.service.caller import Caller
from ladder_core.errors import Forbidden
from models import families, tokens
from models.audit import people
from models.tables import Job


def why_cannot_decide(caller: Caller) -> str | None:
    """Say why the way that the caller signed in is not enough for a decision, if it is not."""
    if caller.actor.identity or not caller.runtime.settings.sign_off_needs_sso:
        return None
    how = "uses a token" if caller.actor.authenticated else "is not authenticated"
    return (
        f"Decisions here need single sign-on, and {caller.actor.name} {how}. "
        "Sign in to the console through your identity provider."
    )


def why_no_second_person(caller: Caller, connection: sa.Connection, job: Job) -> str | None:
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


def require_signer(caller: Caller, job: Job, as_second_person: bool) -> None:
    refusal = why_cannot_decide(caller)
    if as_second_person and not refusal:
        with caller.database.read() as connection:
            refusal = why_no_second_person(caller, connection, job)
    if refusal:
        raise Forbidden(refusal)
