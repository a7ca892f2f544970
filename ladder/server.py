"""`ladder serve`: the API and the console as one application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import anyio
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from prometheus_client import CollectorRegistry
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ladder.api import applying, audit, corrections, health, jobs, problems, reports, routes
from ladder.api.heavy_requests import HeavyRequests
from ladder.api.long_polls import LongPolls
from ladder.api.openapi import document_of
from ladder.api.requests import own_path
from ladder.console import ROUTERS as CONSOLE
from ladder.console.pages import error_page
from ladder.request_log import RequestLog
from worker.runtime import Runtime

_WRITTEN_BY_HAND = (applying, audit, corrections, jobs, reports)  # importing them adds their routes
routes.serve_the_rest()
ROUTERS = (routes.router, health.router, *CONSOLE)

_PLANS_AT_ONCE = 100
_NOT_PAGES = ("/v1", "/healthz", "/readyz", "/metrics", "/openapi.json")
_SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            self.openapi_schema = document_of(self, self.state.runtime.settings.root_path)
        return self.openapi_schema

    def build_middleware_stack(self) -> ASGIApp:
        """Outermost, so that even the reply to a crash has the headers."""
        inner = super().build_middleware_stack()

        async def with_headers(scope: Scope, receive: Receive, send: Send) -> None:
            async def sending(message: Message) -> None:
                if message["type"] == "http.response.start":
                    headers = MutableHeaders(scope=message)
                    for name, value in _SAFETY_HEADERS.items():
                        headers.setdefault(name, value)
                await send(message)

            if root := self.state.runtime.settings.root_path:
                scope["root_path"] = root  # Uvicorn's own would double a prefix that a proxy keeps
            await inner(scope, receive, sending)

        return RequestLog(with_headers, self.state.runtime, self.state.request_metrics)


def create_app(runtime: Runtime) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.planners = anyio.CapacityLimiter(_PLANS_AT_ONCE)
        app.state.share = HeavyRequests()
        app.state.long_polls = LongPolls(runtime.database)
        watching, background = asyncio.create_task(app.state.long_polls.run()), None
        if runtime.broker is None:
            from worker.embedded import Background  # noqa: PLC0415 (Numba)

            background = Background(runtime)
            background.start()
        yield
        watching.cancel()
        if background:
            await run_in_threadpool(background.stop)

    app = _App(
        title="Ladder",
        summary="Plans code migrations one character at a time.",
        version=version("code-ladder"),
        lifespan=lifespan,
        docs_url=None,  # these two load scripts from other sites
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.runtime, app.state.provider = runtime, None
    if runtime.settings.oidc_issuer:
        from ladder.service.access.provider import Provider  # noqa: PLC0415 (Authlib)

        app.state.provider = Provider(runtime.settings)
    app.state.request_metrics = CollectorRegistry()
    for router in ROUTERS:  # `include_router` would build every route a second time
        app.router.routes.extend(router.routes)
    for kind in (*problems.EXPECTED, Exception):
        app.add_exception_handler(kind, _respond)
    return app


async def _respond(request: Request, error: Exception) -> Response:
    request.state.error = error  # for the request's line in the log
    is_page = not own_path(request).startswith(_NOT_PAGES)
    return error_page(request, error) if is_page else problems.respond(error)
