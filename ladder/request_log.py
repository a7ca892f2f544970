"""One line in the log for each request, and the counts of requests that /metrics shows.

A line holds no path, query, header or body, as any of them may have a secret or a bank's codes.
"""

import logging
import re
import secrets
import time
from contextlib import suppress
from http import HTTPMethod
from typing import Any

import structlog
from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from prometheus_client import CollectorRegistry, Counter, Histogram
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ladder.console.session import SESSION, ConsoleRoute
from ladder_core.errors import Forbidden, LadderError, Refused, Unauthenticated
from models import access
from worker.runtime import Runtime

log = logging.getLogger(__name__)

_CLIENT_GONE = 499  # as nginx has it
_REQUEST_ID = re.compile(r"(?!ladder_)[A-Za-z0-9._:=+/|-]{1,128}")  # which a token is not
_JOB_ID = re.compile(r"[0-9a-fA-F-]{1,36}")
_SECONDS = (0.01, 0.05, 0.25, 1, 5, 30, 120)


class RequestLog:
    """The outermost layer of the server, so that it sees every request and how it ended."""

    def __init__(self, app: ASGIApp, runtime: Runtime, registry: CollectorRegistry) -> None:
        self._app, self._runtime = app, runtime
        self._count = Counter(
            "ladder_http_requests",
            "Requests that this server has answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        self._seconds = Histogram(
            "ladder_http_request_seconds",
            "How long this server took over requests.",
            ["method", "route"],
            registry=registry,
            buckets=_SECONDS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, started = Request(scope), time.perf_counter()
        offered = request.headers.get("X-Request-ID", "")
        request_id = offered if _REQUEST_ID.fullmatch(offered) else secrets.token_hex(16)
        # It stays bound until the request's task ends, so Uvicorn's line on a crash has it too.
        structlog.contextvars.bind_contextvars(request_id=request_id)
        exchange = _Exchange(receive, send, request_id)
        try:
            with suppress(ClientDisconnect):  # an upload that was broken off is not a crash
                await self._app(scope, exchange.receive, exchange.send)
        finally:
            await self._record(request, request_id, exchange.status, time.perf_counter() - started)

    async def _record(self, request: Request, request_id: str, status: int, seconds: float) -> None:
        method = request.method if request.method in HTTPMethod.__members__ else "other"
        route = getattr(request.scope.get("route"), "path", "unmatched")
        self._count.labels(method, route, status).inc()
        self._seconds.labels(method, route).observe(seconds)
        line: dict[str, Any] = {
            "request_id": request_id,
            "actor": _actor(request),
            "client": request.client and request.client.host,
            "method": method,
            "route": route,
            "status": status,
            "seconds": round(seconds, 4),
        }
        if "/jobs/" in route and _JOB_ID.fullmatch(job := request.path_params.get("id", "")):
            line["job"] = job
        # Left in the request, its traceback would make a cycle and keep a refused upload in memory.
        error = request.scope.get("state", {}).pop("error", None)
        if isinstance(error, LadderError):
            line["error"] = error.kind
        # Other messages may quote the user's file.
        if is_refusal := isinstance(error, Unauthenticated | Forbidden | Refused):
            line["cause"] = str(error)
        try:
            if isinstance(error, Unauthenticated) and (
                lapse := await run_in_threadpool(self._lapse, request)
            ):
                line |= {"holder": lapse.holder, "cause": lapse.cause}
        finally:  # the line is written even if the server stops meanwhile
            level = logging.WARNING if is_refusal or status >= 500 else logging.INFO
            log.log(level, "request", extra=line)

    def _lapse(self, request: Request) -> access.Lapse | None:
        """Whose token or session was refused, and why. The caller is told neither."""
        route, database = request.scope.get("route"), self._runtime.database
        if not isinstance(route, ConsoleRoute):
            find, secret = (
                access.lapse_of_token,
                request.headers.get("Authorization", "")[len("Bearer") :],
            )
        elif route.openapi_extra and route.openapi_extra["x-roles"]:
            find, secret = access.lapse_of_session, request.cookies.get(SESSION, "")
        else:  # someone is signing in
            find, secret = (
                access.lapse_of_token,
                getattr(request.state, "typed", {}).get("token", ""),
            )
        if secret:
            with suppress(LadderError), database.read() as connection:
                return find(connection, secret.strip())
        return None


def _actor(request: Request) -> str | None:
    service = getattr(request.state, "service", None)
    actor = service.actor if service else getattr(request.state, "signed_in", None)
    return actor.name if actor else None


class _Exchange:
    """Passes a request's messages on, adds its id to the reply, and notes how that ends."""

    def __init__(self, receive: Receive, send: Send, request_id: str) -> None:
        self._receive, self._send, self._id = receive, send, request_id
        self._sent_status, self._is_whole, self._is_gone = 500, False, False

    @property
    def status(self) -> int:
        """A reply that broke off does not count as the success that its first line promised."""
        if self._is_gone:
            return _CLIENT_GONE
        return self._sent_status if self._is_whole else 500

    async def receive(self) -> Message:
        message = await self._receive()
        if message["type"] == "http.disconnect" and not self._is_whole:
            self._is_gone = True
        return message

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self._sent_status = message["status"]
            message["headers"] = [*message["headers"], (b"x-request-id", self._id.encode())]
        elif not message.get("more_body"):
            self._is_whole = True
        await self._send(message)
