"""Tokens, which give access to the API and the console, and the console's sessions."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from pydantic import Field

from ladder.interface.choices import ADMINS, Role
from ladder.interface.jobs import SignedOn
from ladder.interface.operation import Listing, Operation, Route
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.messages import Note


class Token(Shape):
    name: str
    role: Role = Field(description="The first of its roles.")
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None
    expired: bool = Field(default=False, description="Its time has run out, revoked or not.")
    roles: list[Role] = Field(default_factory=lambda fields: [fields["role"]])
    rotated_at: datetime | None = Field(default=None, description="When another took its place.")
    last_used_at: datetime | None = Field(default=None, description="It may lag by a minute.")
    counts_as: list[str] = Field(
        default=[], description="Its makers. For sign-off it is the same person as each of them."
    )

    @property
    def is_current(self) -> bool:
        """Whether it is the one token that holds its name."""
        return not (self.revoked_at or self.rotated_at)

    @property
    def state(self) -> str:
        if self.revoked_at:
            return "revoked"
        if self.expired:
            return "expired"
        return "rotated" if self.rotated_at else "live"

    @property
    def is_live_admin(self) -> bool:
        return "admin" in self.roles and self.state == "live"


class NewToken(Token):
    token: str = Field(description="The secret. It is shown this once.")
    notes: list[Note] = []


class Session(Shape):
    """Someone who is signed in to the console."""

    name: str
    identity: SignedOn = None
    expires_at: datetime


class EndedSessions(Shape):
    name: str
    sessions: int = Field(description="How many have ended.")
    notes: list[Note] = Field(default=[], description="How the person could still get in.")


_ROLES = {
    "submitter": "Submitter: plans and applies",
    "reviewer": "Reviewer: signs off",
    "auditor": "Auditor: reads the log",
    "admin": "Admin: does everything",
}

Expires = Annotated[
    str | None, About("End it at a date or a time, or after a span such as 90d.", metavar="WHEN")
]


class CreateToken(Operation[NewToken]):
    """Make a token, with one role or several. `expires` is a date, a time or a span like `90d`.

    >>> ladder.create_token("eve", "auditor", "90d").token
    'ladder_...'
    """

    route = Route("tokens.create_token", "POST", "/tokens", ADMINS, 201)

    name: str
    role: Annotated[
        Sequence[Role] | Role, About("This decides what the token may do.", choices=_ROLES)
    ]
    expires: Expires = None


class RotateToken(Operation[NewToken]):
    """Replace a token by a new one with the same name and roles.

    The old one works until `overlap` has passed. Without `expires`, the new one lasts as long as
    the old one was made to last. Give the old one's `created_at`, and a request that is sent
    twice rotates only once.

    >>> old = ladder.create_token("eve", ["reviewer", "auditor"])
    >>> ladder.rotate_token("eve", overlap="1h").roles
    ['reviewer', 'auditor']
    """

    route = Route("tokens.rotate_token", "POST", "/tokens/{name}/rotate", ADMINS, 201)

    name: str
    overlap: Annotated[
        str | None,
        About(
            "Keep the old token working for a span such as 1h. Without this, it stops at once.",
            metavar="SPAN",
        ),
    ] = None
    expires: Expires = None
    created_at: str | None = None


class ListTokens(Listing[Token]):
    """Every token, without its secret.

    >>> made = ladder.create_token("eve", "auditor")
    >>> [token.role for token in ladder.tokens() if token.name == "eve"]
    ['auditor']
    """

    route = Route("tokens.list_tokens", "GET", "/tokens", ADMINS)


class RevokeToken(Operation[Token]):
    """Stop a token at once, and with it any older one that a rotation left working.

    >>> ladder.revoke_token(ladder.create_token("eve", "auditor").name).revoked_at is not None
    True
    """

    route = Route("tokens.revoke_token", "DELETE", "/tokens/{name}", ADMINS)

    name: str


class ListSessions(Listing[Session]):
    """Who is signed in to the console, with a token or through the provider.

    >>> list(ladder.sessions())
    []
    """

    route = Route("sessions.list_sessions", "GET", "/sessions", ADMINS)


class EndSessions(Operation[EndedSessions]):
    """Sign someone out of the console, in every browser.

    >>> [ladder.end_sessions(one.name) for one in ladder.sessions() if one.name == "eve"]
    []
    """

    # A provider's name may hold a slash, so it is not in the path.
    route = Route("sessions.end_sessions", "POST", "/sessions/end", ADMINS)

    name: str
