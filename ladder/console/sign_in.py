"""Signing in and out, and the files that every page needs."""

import re
import secrets
from pathlib import Path
from typing import Annotated, Literal

from fastapi import Form, Request, Response
from fastapi.responses import FileResponse

from ladder.api.access import EVERYONE, PUBLIC, Serving, allow, authenticate
from ladder.console.pages import go_to, render
from ladder.console.session import SESSION, VISIT, console_router, csrf_token, set_cookie
from ladder_core.errors import Unauthenticated

router = console_router()

_HOMES = {"reviewer": "/reviews", "auditor": "/audit"}


@router.get("/static/{name}", openapi_extra=allow(PUBLIC))
def static(name: Literal["console.css", "console.js", "icon.svg"]) -> Response:
    return FileResponse(
        Path(__file__).parent / "static" / name, headers={"Cache-Control": "max-age=300"}
    )


@router.get("/", openapi_extra=allow(EVERYONE))
def home(service: Serving) -> Response:
    return go_to(_HOMES.get(service.actor.role or "", "/jobs"))


@router.get("/sign-in", openapi_extra=allow(PUBLIC))
def sign_in_form(request: Request, then: str = "/") -> Response:
    return _form(request, then)


def _form(request: Request, then: str, error: Exception | None = None) -> Response:
    visit = request.cookies.get(VISIT) or secrets.token_urlsafe()
    response = render(request, "sign_in", error, then=then, csrf=csrf_token(visit))
    set_cookie(request, response, VISIT, visit)
    return response


@router.post("/sign-in", openapi_extra=allow(PUBLIC))
def sign_in(
    request: Request, token: Annotated[str, Form()] = "", then: Annotated[str, Form()] = "/"
) -> Response:
    try:
        authenticate(request.app.state.runtime, token.strip() or "none")
    except Unauthenticated as error:
        return _form(request, then, error)
    # Only a path on this site, or a link could send someone who has just signed in elsewhere.
    response = go_to(then if re.fullmatch(r"(/[\w@.-]+)+", then) else "/")
    set_cookie(request, response, SESSION, token.strip())
    return response


@router.post("/sign-out", openapi_extra=allow(EVERYONE))
def sign_out() -> Response:
    response = go_to("/sign-in")
    response.delete_cookie(SESSION)
    return response
