"""A route for each operation, made from its declaration."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from ladder.api import problems
from ladder.api.access import GuardedRoute, Serving, allow
from ladder.api.replies import Paging, counted_page, download, downloads
from ladder.api.requests import (
    MULTIPART,
    Body,
    Key,
    prefix,
    refuse_what_would_be_dropped,
    request_of,
    with_fields_of,
)
from ladder.interface.methods import OPERATIONS
from ladder.interface.operation import IDEMPOTENCY_KEY, Download, Listing, Operation, Route
from ladder.interface.parameters import parameters_of, reply_type
from ladder.shapes import Job, Page

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

router = APIRouter(
    prefix="/v1",
    route_class=GuardedRoute,
    generate_unique_id_function=lambda route: route.name,
    dependencies=[Depends(refuse_what_would_be_dropped)],
    responses=problems.documented(400, 401, 403, 404, 409, 413, 422, 429, 503),
)
_served: set[Route] = set()


def serves(
    operation: type[Operation[Any]], route: Route | None = None, **options: Any
) -> Callable[[Endpoint], Endpoint]:
    """Make a function the endpoint of an operation's route. `options` go to FastAPI."""
    route = route or operation.route
    _served.add(route)
    tag, _, operation_id = route.name.partition(".")
    return router.api_route(
        route.path,
        methods=[route.method],
        status_code=route.status,
        name=operation_id,
        tags=[tag],
        description=inspect.cleandoc(operation.__doc__ or "").partition(">>>")[0].strip(),
        openapi_extra=allow(route.roles, route.body, route.weight),
        **options,
    )


def location(http: Request, job_id: str) -> dict[str, str]:
    return {"Location": f"{prefix(http)}/v1/jobs/{job_id}"}


def serve_the_rest() -> None:
    """Give the standard endpoint to each operation that has a route, and none written by hand."""
    for operation in OPERATIONS.values():
        if hasattr(operation, "route") and operation.route not in _served:
            serves(operation, **_reply_of(operation))(_endpoint(operation))


def _reply_of(operation: type[Operation[Any]]) -> dict[str, Any]:
    if issubclass(operation, Download):
        return {"response_class": StreamingResponse, "responses": downloads(*operation.formats)}
    reply = reply_type(operation)
    return {"response_model": Page[reply] if issubclass(operation, Listing) else reply}  # type: ignore[valid-type]


def _endpoint(operation: type[Operation[Any]]) -> Callable[..., object]:
    route, parameters = operation.route, parameters_of(operation)
    outside = {p.sent_as: p.name for p in parameters if p.sent_as in route.path_names}
    if any(parameter.sent_as == IDEMPOTENCY_KEY for parameter in parameters):
        outside["key"] = "key"

    def endpoint(
        service: Serving, http: Request, response: Response, sent: Any = None, **given: str | None
    ) -> object:
        request = request_of(operation, sent, **{outside[name]: given[name] for name in given})
        reply = service.perform(request)
        if isinstance(request, Download):
            return download(reply, request.file_name)
        if isinstance(request, Listing):
            return counted_page(reply, sent.limit, sent.cursor)
        if route.status == 202 and isinstance(reply, Job):
            response.headers.update(location(http, reply.id))
        return reply

    # FastAPI learns what to parse from the signature.
    taken: dict[str, object] = {"service": Serving, "http": Request, "response": Response}
    taken |= {name: Key if name == "key" else str for name in outside}
    signature = [_keyword(name, annotation) for name, annotation in taken.items()]
    vars(endpoint)["__signature__"] = inspect.Signature([*signature, *_sent(operation)])
    return endpoint


def _sent(operation: type[Operation[Any]]) -> list[inspect.Parameter]:
    """The endpoint's parameter for the query, the form or the JSON, if the operation has any."""
    route, in_query = operation.route, operation.route.takes_query
    base = Paging if issubclass(operation, Listing) else BaseModel if in_query else Body
    model: Any = with_fields_of(operation)(type(f"{operation.__name__}Request", (base,), {}))
    if not model.model_fields:
        return []
    if in_query or route.takes_files:
        place = Query() if in_query else Form(media_type=MULTIPART)
        return [_keyword("sent", Annotated[model, place])]
    if any(field.is_required() for field in model.model_fields.values()):
        return [_keyword("sent", model)]
    return [_keyword("sent", model | None).replace(default=None)]


def _keyword(name: str, annotation: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation)
