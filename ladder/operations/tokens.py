"""Operations that give and take access to the API and the console."""

from typing import Annotated

from ladder.inputs.about import About
from ladder.inputs.choices import ADMINS, Role
from ladder.operations.base import Listing, Operation, Route
from ladder.shapes import NewToken, Token

_ROLES = {
    "submitter": "Submitter: plans and applies",
    "reviewer": "Reviewer: signs off",
    "auditor": "Auditor: reads the log",
    "admin": "Admin: does everything",
}


class CreateToken(Operation[NewToken]):
    """Make a token. `expires` is a date, a time, or a span from now such as `90d`.

    >>> ladder.create_token("eve", "auditor", "90d").token
    'ladder_...'
    """

    route = Route("POST", "/tokens", ADMINS, 201)

    name: str
    role: Annotated[Role, About("This decides what the token may do.", choices=_ROLES)]
    expires: Annotated[
        str | None,
        About("End it at a date or a time, or after a span such as 90d.", metavar="WHEN"),
    ] = None


class ListTokens(Listing[Token]):
    """Every token, without its secret.

    >>> made = ladder.create_token("eve", "auditor")
    >>> [token.role for token in ladder.tokens() if token.name == "eve"]
    ['auditor']
    """

    route = Route("GET", "/tokens", ADMINS)


class RevokeToken(Operation[Token]):
    """Stop a token at once.

    >>> ladder.revoke_token(ladder.create_token("eve", "auditor").name).revoked_at is not None
    True
    """

    route = Route("DELETE", "/tokens/{name}", ADMINS)

    name: str
