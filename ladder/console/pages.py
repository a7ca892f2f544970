"""Turning a template, or an error, into a page."""

import json
import secrets
from typing import Any
from urllib.parse import quote, urlencode

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ladder.api import problems
from ladder.api.requests import own_path, prefix
from ladder.console.job_links import JobLinks
from ladder.console.session import ASK_AGAIN, SESSION, VISIT, csrf_token, set_cookie, typist
from ladder.console.wording import action_in_words, as_shown, problem_for_a_page
from ladder.interface import choices
from ladder.interface.methods import OPERATIONS
from ladder.interface.operation import IDEMPOTENCY_KEY
from ladder.interface.parameters import Parameter, parameters_of
from ladder_core import phrases
from ladder_core.errors import LadderError, Unauthenticated

# What a form shows beside itself, with the user's input kept.
REFUSALS = (LadderError,)

_ASK_AGAIN_SECONDS = 30 * 86_400  # the provider's session may outlast the browser's


def offered(method: str, group: str | None = None) -> list[Parameter]:
    """The options that a form shows for an operation, or for a group of them such as `options`."""
    return [
        parameter
        for parameter in parameters_of(OPERATIONS[method])
        if parameter.offered and parameter.group == group
        if parameter.about.sent and parameter.sent_as != IDEMPOTENCY_KEY
    ]


def link(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return quote(path, safe="/@") + (f"?{urlencode(given)}" if given else "")


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("ladder.console"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=as_shown,
)
_TEMPLATES.globals |= {
    "changed_position": phrases.changed_position,
    "roles": choices,
    "offered": offered,
    "typist": typist,
    "zip": zip,
}
_TEMPLATES.filters |= {
    "action_in_words": action_in_words,
    "number": "{:,}".format,
    "plural": phrases.plural,
    "some": phrases.some,
    "when": phrases.when,
}


def render(request: Request, name: str, error: Exception | None = None, **values: Any) -> Response:
    """A page's forms show `given`: what was just sent, or was typed before a session ended."""
    state, root = request.state, quote(prefix(request))
    service, unsent = getattr(state, "service", None), getattr(state, "unsent", None)
    problem = problem_for_a_page(error) if error else None
    state.error = error  # for the request's line in the log
    job_links = JobLinks(service, root)
    shared = {
        "actor": service and service.actor,
        "path": own_path(request),
        "link": lambda path, **query: root + link(path, **query),
        "link_to_job": job_links.to,
        "linked": job_links.within,
        "csrf": csrf_token(request.cookies.get(SESSION, "")),
        "visit_csrf": csrf_token(request.cookies.get(VISIT) or request.cookies.get(SESSION, "")),
        "reused": "reused" in request.query_params,
        "given": unsent or getattr(state, "typed", {}),
        "restored": bool(unsent),
        "max_file_bytes": request.app.state.runtime.settings.max_file_bytes,
        "problem": problem,
    }
    page = _TEMPLATES.get_template(f"{name}.html").render(shared | values)
    if error and problem:
        return HTMLResponse(page, problem.status, problems.headers_for(error, problem.status))
    return HTMLResponse(page)


def go_to(request: Request, path: str, **query: object) -> Response:
    return redirect(request, link(path, **query))


def redirect(request: Request, address: str) -> Response:
    return RedirectResponse(quote(prefix(request)) + address, 303)


def sign_in_page(
    request: Request, then: str, unsent: str = "", error: Exception | None = None
) -> Response:
    visit = request.cookies.get(VISIT) or secrets.token_urlsafe()
    values = {"then": then, "unsent": unsent, "csrf": csrf_token(visit)}
    has_provider = request.app.state.provider is not None
    response = render(request, "sign_in", error, has_provider=has_provider, **values)
    set_cookie(request, response, VISIT, visit)
    return response


def signed_out(request: Request) -> Response:
    """Send the browser to the sign-in page. A provider is to ask who is there next time."""
    response = go_to(request, "/sign-in")
    set_cookie(request, response, SESSION, "", max_age=0)
    if request.app.state.provider:
        set_cookie(request, response, ASK_AGAIN, "yes", max_age=_ASK_AGAIN_SECONDS)
    return response


def error_page(request: Request, error: Exception) -> Response:
    if isinstance(error, Unauthenticated):
        # Our session is over, but the provider's may not be. Another site's form brings no cookie.
        if own_path(request) == "/sign-out" and SESSION in request.cookies:
            return signed_out(request)
        typed = request.state.typed if hasattr(request.state, "is_genuine") else {}
        if "page" in typed:
            return sign_in_page(request, link(typed["page"]), json.dumps(typed), error)
        if request.method != "GET":
            return go_to(request, "/sign-in", lost=own_path(request) != "/sign-out" or None)
        asked = link(own_path(request)) + (f"?{request.url.query}" if request.url.query else "")
        return go_to(request, "/sign-in", then=asked)
    return render(request, "error", error)
