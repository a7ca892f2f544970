"""Signing in to the console through the provider: sending the browser there, and its return."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import TYPE_CHECKING

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from ladder.api.access import PUBLIC, allow
from ladder.api.requests import prefix
from ladder.console.pages import render, sign_in_page
from ladder.console.session import ASK_AGAIN, console_router, set_cookie
from ladder.console.sign_in import Text, own_form, welcome
from ladder.service.access.sign_on import Attempt, new_attempt, refused, terms_of
from ladder_core.errors import Forbidden, LadderError, Unauthenticated
from models import access
from models.audit.events import Actor

if TYPE_CHECKING:
    from ladder.service.access.provider import Provider

router = console_router()

_CALLBACK = "/sign-in/callback"
_ATTEMPT_SECONDS = 900
_LONGEST_THEN = 2_000  # a cookie holds 4,096 bytes
_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,260}", re.ASCII)


@router.post("/sign-in/provider", openapi_extra=allow(PUBLIC, "form"))
async def go_to_provider(request: Request, then: Text = "/", unsent: Text = "") -> Response:
    provider = _provider(request)
    attempt = new_attempt(_redirect_uri(request), then if len(then) <= _LONGEST_THEN else "/")
    try:
        address = await provider.sign_in_address(attempt, ask_again=ASK_AGAIN in request.cookies)
    except LadderError as error:
        return sign_in_page(request, then, unsent, error)
    if unsent and "\0" not in unsent:  # too large for the cookie; no page of ours sends a NUL
        database = request.app.state.runtime.database
        await run_in_threadpool(
            access.hold_form, database, attempt.verifier, unsent, _ATTEMPT_SECONDS
        )
    # A redirect would not do: the policy `form-action 'self'` covers where a form is redirected.
    response = render(request, "to_provider", address=address)
    response.headers["Refresh"] = f"0; url={address}"
    kept = urlsafe_b64encode(attempt.model_dump_json().encode()).decode()
    _set_attempt(request, response, attempt.state, kept, _ATTEMPT_SECONDS)
    return response


@router.get(_CALLBACK, openapi_extra=allow(PUBLIC))
async def back_from_provider(
    request: Request, state: str = "", code: str = "", error: str = ""
) -> Response:
    provider, attempt = _provider(request), _attempt(request, state)
    if attempt is None:
        stale = Unauthenticated(
            "This sign-in is over, took too long, or was not begun in this browser. Sign in again."
        )
        return sign_in_page(request, "/", error=refused(stale))
    request.state.origin = attempt.redirect_uri  # for the cookies, as a redirect sends no Origin
    database = request.app.state.runtime.database
    unsent = await run_in_threadpool(access.take_form, database, attempt.verifier)
    try:
        if error or not code:
            raise refused(_turned_away(error))
        actor = await provider.signed_in(attempt, code)
    except LadderError as refusal:
        response = sign_in_page(request, attempt.then, unsent, refusal)
        if isinstance(refusal, Forbidden):  # they may have another account, or a new group by then
            set_cookie(request, response, ASK_AGAIN, "yes")
    else:
        request.state.signed_in = actor  # for the request's line in the log
        secret = await run_in_threadpool(_start_session, request, actor, unsent)
        response = await run_in_threadpool(welcome, request, secret, attempt.then)
        set_cookie(request, response, ASK_AGAIN, "", max_age=0)
    _set_attempt(request, response, attempt.state, "", 0)
    return response


def _provider(request: Request) -> "Provider":
    provider: Provider | None = request.app.state.provider
    if provider is None:
        raise HTTPException(404)
    return provider


def _redirect_uri(request: Request) -> str:
    """Where the browser comes back to. It knows the public address, which a proxy may hide.

    A false one gains nothing, as the provider accepts only those that are registered with it.
    """
    origin = request.headers.get("Origin", "")
    if not _ORIGIN.fullmatch(origin):
        origin = f"{request.url.scheme}://{request.url.netloc}"
    return origin + prefix(request) + _CALLBACK


def _cookie_name(state: str) -> str:
    """Each attempt has a cookie of its own, so that several tabs can sign in at once."""
    return f"ladder_attempt_{state[:12]}"


def _set_attempt(request: Request, reply: Response, state: str, value: str, seconds: int) -> None:
    set_cookie(request, reply, _cookie_name(state), value, under=_CALLBACK, max_age=seconds)


def _attempt(request: Request, state: str) -> Attempt | None:
    """The attempt with this state, if this browser began it. Else another site sent it here."""
    try:
        kept = urlsafe_b64decode(request.cookies.get(_cookie_name(state), ""))
        attempt = Attempt.model_validate_json(kept)
    except ValueError:
        return None
    return attempt if attempt.state == state else None


def _turned_away(error: str) -> Unauthenticated:
    if error == "invalid_scope":
        return Unauthenticated(
            "The provider does not give Ladder a scope that it asked for (invalid_scope). Ask "
            "whoever runs Ladder to set LADDER_OIDC_SCOPES to those that it may have, such as "
            "'openid profile email'."
        )
    reason = error if re.fullmatch(r"[a-z_]{1,60}", error) else "no reason given"
    return Unauthenticated(
        f"The provider did not sign you in ({reason}). Try again, or tell whoever runs Ladder."
    )


def _start_session(request: Request, actor: Actor, unsent: str) -> str:
    runtime = request.app.state.runtime
    seconds = min(runtime.settings.session_seconds, runtime.settings.oidc_access_seconds)
    return access.start_provider_session(
        runtime.database, actor, terms_of(runtime.settings), seconds, own_form(unsent, actor)
    )
