"""Signing in and out, and the files that every page needs."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from fastapi import Form, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse

from ladder.api.access import PUBLIC, Serving, allow
from ladder.console.pages import go_to, redirect, sign_in_page, signed_out
from ladder.console.session import (
    SESSION,
    console_router,
    csrf_token,
    is_typed_by,
    set_cookie,
)
from ladder.interface.choices import EVERYONE
from ladder_core.errors import Unauthenticated
from models import access
from models.audit.events import Actor

router = console_router()

Text = Annotated[str, Form()]

# Python would ask the registry of Windows, which may call a script text/plain.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HOMES = {"reviewer": "/reviews", "auditor": "/audit"}
# Only an address on this site, or a link could send someone who has just signed in elsewhere.
_ON_THIS_SITE = re.compile(r"(/[\w@.~%-]+)+(\?[!-~]*)?", re.ASCII)


@router.get("/static/{name}", openapi_extra=allow(PUBLIC))
def static(name: Literal["console.css", "console.js", "icon.svg"]) -> Response:
    path, headers = Path(__file__).parent / "static" / name, {"Cache-Control": "max-age=300"}
    return FileResponse(path, media_type=_MEDIA_TYPES[path.suffix], headers=headers)


@router.get("/", openapi_extra=allow(EVERYONE))
def home(request: Request, service: Serving) -> Response:
    return go_to(request, _HOMES.get(service.actor.role or "", "/jobs"))


@router.get("/sign-in", openapi_extra=allow(PUBLIC))
def sign_in_form(request: Request, then: str = "/", lost: bool = False) -> Response:
    """`lost` follows a form that came with no session, and that could not be kept."""
    ended = Unauthenticated("Your session had ended, so nothing was done. Sign in, and try again.")
    return sign_in_page(request, then, error=ended if lost else None)


@router.post("/sign-in", openapi_extra=allow(PUBLIC, "form"))
def sign_in(request: Request, token: Text = "", then: Text = "/", unsent: Text = "") -> Response:
    runtime = request.app.state.runtime
    with runtime.database.read() as connection:
        actor = access.holder_of_token(connection, token.strip())
    kept = own_form(unsent, actor) if actor else None
    secret = access.start_session(
        runtime.database, token.strip(), runtime.settings.session_seconds, kept
    )
    if secret is None:
        error = Unauthenticated("The token is unknown, expired or revoked. Ask an admin for one.")
        return sign_in_page(request, then, unsent, error)
    request.state.signed_in = actor  # for the request's line in the log
    return welcome(request, secret, then)


def welcome(request: Request, secret: str, then: str) -> Response:
    """Give the browser its new session in place of any other, and send it on to `then`."""
    access.end_session(request.app.state.runtime.database, request.cookies.get(SESSION, ""))
    response = redirect(request, then if _ON_THIS_SITE.fullmatch(then) else "/")
    set_cookie(request, response, SESSION, secret)
    return response


def own_form(unsent: str, actor: Actor) -> str | None:
    """The unsent form, if this person typed it. It has been to the browser, so it is checked."""
    with suppress(ValueError, TypeError, RecursionError, AttributeError):
        fields = json.loads(unsent)
        "".join(fields.values()).encode()  # each value must be text
        return json.dumps(fields) if "page" in fields and is_typed_by(actor, fields) else None
    return None


@router.get("/session", openapi_extra=allow(EVERYONE))
def session(request: Request) -> Response:
    """For a page that is about to send a file, and may be from an earlier session."""
    return PlainTextResponse(csrf_token(request.cookies[SESSION]))


@router.post("/sign-out", openapi_extra=allow(EVERYONE))
def sign_out(request: Request, service: Serving) -> Response:
    access.end_session(service.database, request.cookies[SESSION])
    return signed_out(request)
