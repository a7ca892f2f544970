"""The admin's page for giving people access, and ending it."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Form, Request, Response

from ladder.api.access import Serving, allow
from ladder.api.requests import request_of, with_fields_of
from ladder.console.forms import ConsoleForm
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.interface.access import CreateToken, RotateToken
from ladder.interface.choices import ADMINS, Role
from ladder.service.in_process import Service
from ladder.shapes import Token
from ladder_core.errors import BadInput, NotFound

router = console_router()


@with_fields_of(CreateToken)
class TokenForm(ConsoleForm):
    name: str = ""  # an empty name gets its answer on the page
    role: tuple[Role, ...] = ()


@with_fields_of(RotateToken)
class RotationForm(ConsoleForm):
    name: str
    created_at: str | None = None  # so that reloading the new token's page rotates nothing


def _current(service: Service) -> dict[str, Token]:
    """The token that each name has now, if it has one."""
    return {token.name: token for token in service.tokens() if token.is_current}


def _page(request: Request, service: Service, **values: Any) -> Response:
    shown: dict[str, Any] = {"made": None, "ended": None, "ticked": (), **values}
    return render(
        request, "tokens", tokens=list(service.tokens()), sessions=list(service.sessions()), **shown
    )


@router.get("/tokens", openapi_extra=allow(ADMINS))
def tokens_page(request: Request, service: Serving) -> Response:
    return _page(request, service)


@router.post("/tokens", openapi_extra=allow(ADMINS))
def create_token(
    request: Request, service: Serving, form: Annotated[TokenForm, Form()]
) -> Response:
    try:
        made = service.perform(request_of(CreateToken, form))
    except REFUSALS as error:
        return _page(request, service, error=error, ticked=form.role)
    return _page(request, service, made=made, given={})


@router.get("/tokens/rotate", openapi_extra=allow(ADMINS))
def rotate_form(request: Request, service: Serving, name: str = "") -> Response:
    if (token := _current(service).get(name)) is None:
        return go_to(request, "/tokens")
    return render(request, "rotate", holder=name, created_at=token.created_at.isoformat())


@router.post("/tokens/rotate", openapi_extra=allow(ADMINS))
def rotate_token(
    request: Request, service: Serving, form: Annotated[RotationForm, Form()]
) -> Response:
    try:
        made = service.perform(request_of(RotateToken, form))
    except BadInput as error:
        return render(request, "rotate", error, holder=form.name, created_at=form.created_at)
    except REFUSALS as error:
        return _page(request, service, error=error, given={})
    return _page(request, service, made=made, given={})


@router.get("/tokens/revoke", openapi_extra=allow(ADMINS))
def revoke_form(request: Request, service: Serving, name: str = "") -> Response:
    """Ask before revoking, which cannot be undone."""
    current = _current(service)
    if (token := current.get(name)) is None:
        return go_to(request, "/tokens")
    is_last_admin = [one for one in current.values() if one.is_live_admin] == [token]
    return render(request, "revoke", token=token, is_last_admin=is_last_admin)


@router.post("/tokens/revoke", openapi_extra=allow(ADMINS))
def revoke_token(request: Request, service: Serving, name: Annotated[str, Form()]) -> Response:
    with suppress(NotFound):  # the form was sent twice
        service.revoke_token(name)
    return go_to(request, "/tokens")


@router.post("/tokens/sign-out", openapi_extra=allow(ADMINS))
def end_sessions(request: Request, service: Serving, name: Annotated[str, Form()]) -> Response:
    try:
        ended = service.end_sessions(name)
    except NotFound:  # the form was sent twice
        return go_to(request, "/tokens")
    return _page(request, service, ended=ended, given={})
