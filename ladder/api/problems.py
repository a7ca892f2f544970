"""Every error as an RFC 9457 problem."""

import json
import logging
from http import HTTPStatus
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from ladder import errors
from ladder.usecases.caller import public
from models.errors import StoreError, Unreachable

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
EXPECTED = (errors.LadderError, StoreError, HTTPException, RequestValidationError)

_FAULTS_NAMED = 5
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str


def problem_of(error: Exception) -> Problem:
    status = None
    if isinstance(error, Unreachable):  # its address is for the log, not for every caller
        log.warning("database.unreachable", extra={"cause": str(error)})
        error = errors.Unavailable("The server cannot reach its database. Try again shortly.")
    elif isinstance(error, StoreError):
        error = public(error)
    elif isinstance(error, RequestValidationError):
        error = invalid(error)
    elif isinstance(error, HTTPException):
        status = error.status_code
        kinds = (kind for kind in errors.every() if kind.status == status)
        error = next(kinds, errors.BadInput)(error.detail)
    if not isinstance(error, errors.LadderError):
        error = errors.LadderError("The server met an unexpected error. Its log has the cause.")
    status = status or error.status
    title, kind = HTTPStatus(status).phrase, errors.type_of(type(error))
    return Problem(type=kind, title=title, status=status, detail=str(error))


def invalid(error: RequestValidationError | ValidationError) -> errors.BadInput:
    faults = error.errors()[:_FAULTS_NAMED]
    named = (f"{'.'.join(map(str, fault['loc'])) or 'value'}: {fault['msg']}." for fault in faults)
    return errors.BadInput(" ".join(named))


def headers_for(error: Exception, status: int) -> dict[str, str]:
    return {**_HEADERS.get(status, {}), **(getattr(error, "headers", None) or {})}


def respond(error: Exception) -> Response:
    problem = problem_of(error)
    headers = headers_for(error, problem.status)
    return Response(json.dumps(problem.model_dump()), problem.status, headers, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {s: {"description": HTTPStatus(s).phrase, "content": content} for s in statuses}
