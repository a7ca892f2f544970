"""A sign-in that is under way at the provider."""

import secrets
from typing import Annotated

from pydantic import BaseModel, Field

_Random = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{43}$")]


class Attempt(BaseModel, frozen=True):
    """What must be remembered until the browser comes back.

    The browser keeps it in a cookie, so any server can finish what another began.
    """

    state: _Random
    nonce: _Random
    verifier: _Random  # PKCE's
    redirect_uri: str
    then: str  # the page to show afterwards


def new_attempt(redirect_uri: str, then: str) -> Attempt:
    state, nonce, verifier = (secrets.token_urlsafe(32) for _ in range(3))
    return Attempt(
        state=state, nonce=nonce, verifier=verifier, redirect_uri=redirect_uri, then=then
    )
