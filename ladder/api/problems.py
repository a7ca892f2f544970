"""Every error as an RFC 9457 problem."""

import json
import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from ladder_core import errors
from ladder_core.messages import Option

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
EXPECTED = (errors.LadderError, HTTPException, RequestValidationError)

_FAULTS_NAMED = 5
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "1"},
}


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str
    option: str | None = Field(description="The field or parameter that it is about.")
    parts: list[str | Option] = Field(
        description="With `option`: the detail as text and options, to be spelled another way."
    )


def as_field(option: Option) -> str:
    """An option as a request's form or query has it."""
    value = json.dumps(option.value) if isinstance(option.value, bool) else option.value
    return f"`{option.name}`" if value is None else f"`{option.name}={value}`"


def problem_of(error: Exception, spell: Callable[[Option], str] = as_field) -> Problem:
    status = None
    if isinstance(error, errors.Unreachable):  # its address is for the log, not for every caller
        log.warning("database.unreachable", extra={"cause": str(error)})
        error = errors.Unavailable("The server cannot reach its database. Try again shortly.")
    elif isinstance(error, RequestValidationError):
        error = invalid(error)
    elif isinstance(error, HTTPException):
        status = error.status_code
        error = errors.of_status(status, errors.BadInput)(error.detail)
    if not isinstance(error, errors.LadderError):
        error = errors.LadderError("The server met an unexpected error. Its log has the cause.")
    status = status or error.status
    return Problem(
        type=errors.type_of(type(error)),
        title=HTTPStatus(status).phrase,
        status=status,
        detail=error.spelled(spell),
        option=error.option,
        parts=error.args if error.option else [],
    )


def invalid(error: RequestValidationError | ValidationError) -> errors.BadInput:
    faults: list[tuple[str, str]] = []
    for fault in error.errors()[:_FAULTS_NAMED]:
        path = list(map(str, fault["loc"]))
        if path[:1] == ["query"]:
            del path[2:]  # a parameter that is repeated is still one option
        if isinstance(error, RequestValidationError) and len(path) > 1:
            del path[0]  # which part of the request it came in
        faults.append((".".join(path), fault["msg"]))
    parts: list[str | Option] = []
    for name, message in dict.fromkeys(faults):  # what takes one value or several fails as both
        parts += [" ", Option(name) if name else "The value", f": {message}."]
    return errors.BadInput(*parts[1:])


def headers_for(error: Exception, status: int) -> dict[str, str]:
    return {**_HEADERS.get(status, {}), **(getattr(error, "headers", None) or {})}


def respond(error: Exception) -> Response:
    problem = problem_of(error)
    headers = headers_for(error, problem.status)
    return Response(json.dumps(problem.model_dump()), problem.status, headers, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {s: {"description": HTTPStatus(s).phrase, "content": content} for s in statuses}
