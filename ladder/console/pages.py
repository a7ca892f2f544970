"""Turning a template, or an error, into a page."""

from typing import Any
from urllib.parse import quote, urlencode

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.exceptions import HTTPException

from ladder.api import access, problems
from ladder.console.session import SESSION, csrf_token
from ladder_core import phrases
from ladder_core.errors import LadderError, NotFound, Option

# What a form shows beside itself, with the user's input kept.
REFUSALS = (LadderError,)

# The labels of the fields that messages name, where they are not just the option's name.
_LABELS = {
    "old_column": "Column of old codes",
    "new_column": "Column of new codes",
    "header": "Header row",
    "case": "Mixed case",
    "avoid": "Codes to avoid",
    "lock": "Locked positions",
    "max_steps": "Most steps",
    "actor": "Person",
    "since": "From",
    "until": "To",
}


def as_label(option: Option) -> str:
    """An option as a form shows it."""
    name = option.name.partition(".")[0]
    label = _LABELS.get(name) or name.replace("_", " ").capitalize()
    value = ("yes" if option.value else "no") if isinstance(option.value, bool) else option.value
    return f"“{label}”" if value is None else f"“{label}: {value}”"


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
_TEMPLATES.globals |= {"link": link, "changed_position": phrases.changed_position, "roles": access}
_TEMPLATES.filters |= {
    "number": "{:,}".format,
    "plural": phrases.plural,
    "some": phrases.some,
    "when": phrases.when,
}


def render(request: Request, name: str, error: Exception | None = None, **values: Any) -> Response:
    service = getattr(request.state, "service", None)
    problem = problems.problem_of(error, as_label) if error else None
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
    if isinstance(error, HTTPException) and error.status_code == 404:
        error = NotFound("There is no page at this address.")
    return render(request, "error", error)
