"""Turning a template, or an error, into a page."""

from typing import Any
from urllib.parse import quote, urlencode

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ladder import words
from ladder.api import access, problems
from ladder.console.session import SESSION, csrf_token
from ladder.errors import LadderError
from models.errors import StoreError

# What a form shows beside itself, with the user's input kept.
REFUSALS = (LadderError, StoreError)


def link(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return quote(path, safe="/@") + (f"?{urlencode(given)}" if given else "")


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("ladder.console"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"link": link, "changed_position": words.changed_position, "roles": access}
_TEMPLATES.filters |= {
    "number": "{:,}".format,
    "plural": words.plural,
    "some": words.some,
    "when": words.when,
}


def render(request: Request, name: str, error: Exception | None = None, **values: Any) -> Response:
    service = getattr(request.state, "service", None)
    problem = problems.problem_of(error) if error else None
    values.setdefault("csrf", csrf_token(request.cookies.get(SESSION, "")))
    page = _TEMPLATES.get_template(f"{name}.html").render(
        actor=service and service.actor, path=request.url.path, problem=problem, **values
    )
    if error and problem:
        return HTMLResponse(page, problem.status, problems.headers_for(error, problem.status))
    return HTMLResponse(page)


def go_to(path: str, **query: object) -> Response:
    return RedirectResponse(link(path, **query), 303)


def error_page(request: Request, error: Exception) -> Response:
    if problems.problem_of(error).status == 401:
        return go_to("/sign-in", then=request.url.path if request.method == "GET" else None)
    return render(request, "error", error)
