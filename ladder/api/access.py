"""Who may use which route. The check comes before any of a request's body is read."""

import re
import time
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, Literal

from fastapi import Depends, HTTPException, Request, Response, params
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect
from starlette.types import Message

from ladder.api import json_body
from ladder.files.temporary import TemporaryFile, naming_the_folder
from ladder.interface.choices import Roles
from ladder.interface.operation import Weight
from ladder.service.in_process import Service
from ladder_core.errors import Forbidden, Unauthenticated
from models import access
from models.audit.events import Actor
from worker.runtime import Runtime
from worker.settings import Settings

PUBLIC: Roles = ()

MOST_FILES = 4
TYPED_BYTES = 2**18  # a form that has no file
_PUBLIC_BYTES = 2**12
_ORDINARY_BYTES = 16 * 2**20  # room for a long --avoid list
_FORM_BYTES = 2**20  # what a form adds to its file
_PAIR_BYTES = 64
_LIGHT_BYTES = 2**16
_PARSED_AT_ONCE_BYTES = 2**10  # which takes less time than handing them to a thread
_NO_WAIT_SECONDS = 0.001  # less than a check of access takes, so another would be no fresher
_CALLER_LEFT = 499  # as proxies log it; nobody receives it
_JSON = re.compile(r"(?i)application/([^;]*\+)?json\s*(;|$)|$")  # or no type at all


def allow(
    roles: Roles,
    body: Literal["small", "form", "pairs", "file", "files"] = "small",
    weight: Weight = "light",
    heavy_with: str | None = None,
) -> dict[str, Any]:
    """A route's rule, for its `openapi_extra`.

    `body` says how large a request may be, and `weight` whether it waits its turn. `heavy_with`
    names a parameter of the query that makes a light page heavy.
    """
    security: list[dict[str, list[str]]] = [{"token": []}] if roles else []
    rule = {"x-roles": list(roles), "x-body": body, "x-weight": weight, "security": security}
    return {**rule, "x-heavy-with": heavy_with} if heavy_with else rule


class GuardedRoute(APIRoute):
    """FastAPI reads a body before it runs dependencies, so the guard cannot be one."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        rule = self.openapi_extra
        if not rule or "x-roles" not in rule:
            raise RuntimeError(f"The route {self.path} has no rule. Give it one with allow().")
        handle, roles = super().get_route_handler(), rule["x-roles"]

        async def guarded(request: Request) -> Response:
            runtime: Runtime = request.app.state.runtime
            if roles:
                service = await self.identify(request)
                request.state.service = service
                _require_role(service.actor, roles)
            body = rule["x-body"] if roles or rule["x-body"] == "form" else None
            request = limited(request, *_limit(runtime.settings, body))
            try:
                # The body comes first, so that a slow sender holds no turn and no place.
                with TemporaryFile() as spool:
                    began = time.perf_counter()
                    sent_json = await self._read_body(request, spool)
                    if not _is_heavy(rule, request):
                        if roles and time.perf_counter() - began > _NO_WAIT_SECONDS:
                            await self.identify(request)  # access may have ended as the body came
                        return await handle(await _with_json(request, sent_json))
                    async with request.app.state.share.turn(request):
                        await self.identify(request)  # access may have ended during the wait
                        return await handle(await _with_json(request, sent_json))
            except ClientDisconnect:
                return Response(status_code=_CALLER_LEFT)
            finally:
                await request.close()

        return guarded

    async def identify(self, request: Request) -> Service:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        runtime, provider = request.app.state.runtime, request.app.state.provider
        if provider and "." in secret:  # a JWT has dots, and Ladder's own tokens have none
            return Service(runtime, await provider.bearer(secret))
        return await run_in_threadpool(authenticate, runtime, secret)

    async def _read_body(self, request: Request, spool: TemporaryFile) -> TemporaryFile | None:
        """Read all that the endpoint will ask for. If that is JSON, return it in the spool."""
        if request.method != "POST":
            return None
        with naming_the_folder():
            await self.read_form(request)
        kind = request.headers.get("Content-Type", "")
        if not self.body_field or kind.startswith("multipart/form-data"):
            return None
        if isinstance(self.body_field.field_info, params.Form):
            await request.form()
        elif _JSON.match(kind):
            async for block in request.stream():
                spool.write(block)
            return spool
        else:
            await request.body()
        return None

    async def read_form(self, request: Request) -> None:
        if request.headers.get("Content-Type", "").startswith("multipart/form-data"):
            await request.form(max_files=MOST_FILES, max_fields=50, max_part_size=_ORDINARY_BYTES)


def _require_role(actor: Actor, roles: Roles) -> None:
    if not actor.is_among(roles):
        holder = actor.name if actor.identity else f"{actor.name}'s token"
        held = f"{'roles' if actor.other_roles else 'role'} {' and '.join(actor.roles)}"
        raise Forbidden(f"This needs the role {' or '.join(roles)}, and {holder} has the {held}.")


class _JsonRequest(Request):
    """For FastAPI, which takes a body's JSON from these two."""

    parsed: object = None

    async def body(self) -> bytes:
        return b"" if self.parsed is None else b"parsed"

    async def json(self) -> object:
        return self.parsed


async def _with_json(request: Request, file: TemporaryFile | None) -> Request:
    if file is None:
        return request
    ready = _JsonRequest(request.scope)
    with file:
        if file.tell() > _PARSED_AT_ONCE_BYTES:
            ready.parsed = await run_in_threadpool(json_body.parsed, file)
        elif file.tell():
            ready.parsed = json_body.parsed(file)
    return ready


def _is_heavy(rule: dict[str, Any], request: Request) -> bool:
    if rule["x-weight"] == "by size":
        return getattr(request.state, "received_bytes", 0) > _LIGHT_BYTES
    return rule["x-weight"] != "light" or bool(
        request.query_params.get(rule.get("x-heavy-with", ""))
    )


def authenticate(runtime: Runtime, secret: str) -> Service:
    """The token is looked up every time, so one that is revoked stops at once."""
    if not secret:
        raise Unauthenticated("This needs a token: send the header `Authorization: Bearer TOKEN`.")
    with runtime.database.read() as connection:
        actor = access.holder_of_token(connection, secret)
    if actor is None:
        raise Unauthenticated("The token is unknown, expired or revoked. Ask an admin for one.")
    runtime.token_uses.note(secret)
    return Service(runtime, actor)


def _limit(settings: Settings, body: str | None) -> tuple[int, str]:
    """How many bytes a request may have, and what to do about one that has more."""
    if body in ("file", "files"):
        return (
            settings.max_file_bytes * (MOST_FILES if body == "files" else 1) + _FORM_BYTES,
            "Split the file, or raise LADDER_MAX_FILE_BYTES.",
        )
    if body == "form":
        return TYPED_BYTES, "Send less."
    if body == "pairs":  # they are all held in memory, where a file streams
        size = min(settings.max_file_bytes, settings.max_rows * _PAIR_BYTES) + _FORM_BYTES
        return size, "Send the pairs as a file, to /v1/jobs/upload."
    return _ORDINARY_BYTES if body else _PUBLIC_BYTES, "Send less."


def limited(request: Request, limit: int, fix: str) -> Request:
    """The same request, which stops reading as soon as its body passes the limit."""
    detail = f"The request is over the limit of {limit:,} bytes. {fix}"
    declared, received = request.headers.get("Content-Length", ""), 0
    if declared.isdecimal() and int(declared) > limit:
        raise HTTPException(413, detail)

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        request.state.received_bytes = received
        if received > limit:
            raise HTTPException(413, detail)  # FastAPI would turn any other error into a 400
        return message

    return Request(request.scope, receive)


async def _service(request: Request) -> Service:
    service: Service = request.state.service
    return service


Serving = Annotated[Service, Depends(_service)]
