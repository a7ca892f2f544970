"""The console's sessions, and its guard against forms from other sites."""

import hmac
import json
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from ladder.api.access import MOST_FILES, TYPED_BYTES, GuardedRoute, limited
from ladder.api.requests import own_path, prefix
from ladder.service.access.sign_on import terms_of
from ladder.service.in_process import Service
from ladder_core.errors import Forbidden, Unauthenticated
from models import access
from models.audit.events import Actor, person
from models.records import digest

SESSION = "ladder_session"
VISIT = "ladder_visit"  # a random stand-in, to protect signing in and out
ASK_AGAIN = "ladder_ask_again"  # after a sign-out, the provider must ask who is there

_FIELD_BYTES = 2**24  # room for a long list of codes to avoid


def csrf_token(secret: str) -> str:
    """Another site can make a browser send the cookie, but cannot read it to work this out."""
    return hmac.new(secret.encode(errors="replace"), b"csrf", "sha256").hexdigest()


def set_cookie(
    request: Request, response: Response, name: str, value: str, under: str = "", **more: Any
) -> None:
    path = (prefix(request) + under) or "/"
    # A proxy may hide that the browser uses HTTPS, but the browser's own word for its origin holds.
    origin = getattr(request.state, "origin", None) or request.headers.get("Origin", "")
    secure = request.url.is_secure or origin.startswith("https://")
    response.set_cookie(
        name, value, path=path, secure=secure, httponly=True, samesite="lax", **more
    )


class ConsoleRoute(GuardedRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def keeping_the_form(request: Request) -> Response:
            try:
                return await handle(request)
            except Unauthenticated:
                if hasattr(request.state, "typed"):  # the session ended while it waited its turn
                    request.state.is_genuine = True
                elif request.headers.get("Content-Type", "").startswith("application/x-www-form"):
                    # A sign-out in another tab takes the session's cookie, but leaves the visit's.
                    with suppress(Forbidden, HTTPException):
                        await _read(limited(request, TYPED_BYTES // 4, ""), SESSION, VISIT)
                        request.state.is_genuine = True
                raise

        return keeping_the_form

    async def identify(self, request: Request) -> Service:
        return await run_in_threadpool(self._by_session, request)

    def _by_session(self, request: Request) -> Service:
        """The session is looked up every time, so one whose token is revoked stops at once."""
        runtime, secret = request.app.state.runtime, request.cookies.get(SESSION, "")
        with runtime.database.read() as connection:
            held = access.holder_of_session(
                connection, secret
            ) or access.holder_of_provider_session(connection, secret, terms_of(runtime.settings))
        if held is None:
            raise Unauthenticated("Your session has ended. Sign in again.")
        actor, unsent = held
        if not actor.identity:
            runtime.token_uses.note(secret)
        if unsent and request.method == "GET" and json.loads(unsent)["page"] == own_path(request):
            request.state.unsent = json.loads(unsent)
            access.forget_unsent(runtime.database, secret)
        return Service(runtime, actor)

    async def read_form(self, request: Request) -> None:
        if not hasattr(request.state, "service"):
            await _read(request, VISIT)
            return
        # The visit outlasts sessions, so a tab from an earlier one can still sign out.
        await _read(request, SESSION, *([VISIT] if own_path(request) == "/sign-out" else []))
        actor, typed = request.state.service.actor, request.state.typed
        # A tab that was left open can be sent under the session of whoever signed in next.
        if "typed_by" in typed and not is_typed_by(actor, typed):
            raise Forbidden(
                f"This form was opened by someone else, and you are signed in as {actor.name}. "
                "It was not sent. Open the page afresh."
            )


def typist(actor: Actor) -> str:
    """How a form says who opened it. A provider's name can change hands, so it is not used."""
    # No token can be given such a name, as it has a slash.
    return f"provider/{digest(repr(actor.identity))}" if actor.identity else actor.name


def is_typed_by(actor: Actor, form: Mapping[str, str]) -> bool:
    return person(form.get("typed_by", "")) == person(typist(actor))


async def _read(request: Request, *cookies: str) -> None:
    """What was typed is kept with the request, so that no refusal has to lose it."""
    form = await request.form(max_files=MOST_FILES, max_fields=50, max_part_size=_FIELD_BYTES)
    typed = {name: value for name, value in form.items() if isinstance(value, str)}
    sent = [typed.pop(name, "").encode(errors="replace") for name in ("csrf", "visit_csrf")]
    request.state.typed = typed
    secrets = filter(None, map(request.cookies.get, cookies))
    proofs = [csrf_token(secret).encode() for secret in secrets]
    if not any(hmac.compare_digest(one, proof) for one in sent for proof in proofs):
        raise Forbidden(
            "Nothing was done, as the form is out of date or came from another site. "
            "Reload the page."
        )


def console_router() -> APIRouter:
    return APIRouter(route_class=ConsoleRoute, include_in_schema=False)
