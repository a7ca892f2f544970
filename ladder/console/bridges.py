"""What can be done with a job's bridge from its page. The page itself is in `jobs`."""

from typing import Annotated

from fastapi import Form, Request, Response

from ladder.api.access import Serving, allow
from ladder.api.replies import download
from ladder.console.jobs import job_page_with
from ladder.console.pages import link, redirect
from ladder.console.session import console_router
from ladder.interface.choices import ADMINS, EVERYONE, SUBMITTERS
from ladder_core.errors import Forbidden, Refused

router = console_router()

MaxSteps = Annotated[int | None, Form()]


@router.post("/jobs/{id}/bridge", openapi_extra=allow(SUBMITTERS))
def propose(request: Request, service: Serving, id: str, max_steps: MaxSteps = None) -> Response:
    try:
        service.request_bridge(id, max_steps=max_steps)
    except Refused as error:
        return job_page_with(request, service, id, error, of_the_bridge=True)
    return _back(request, id)


@router.post("/jobs/{id}/compare-bridges", openapi_extra=allow(SUBMITTERS))
def compare(request: Request, service: Serving, id: str) -> Response:
    try:
        service.request_comparison(id)
    except Refused as error:
        return job_page_with(request, service, id, error, of_the_bridge=True)
    return _back(request, id, "choices")


@router.post("/jobs/{id}/cancel-bridge", openapi_extra=allow(SUBMITTERS))
def cancel(request: Request, service: Serving, id: str) -> Response:
    try:
        service.cancel_bridge(id)
    except (Refused, Forbidden) as error:
        return job_page_with(request, service, id, error, of_the_bridge=True)
    return _back(request, id)


@router.get("/jobs/{id}/bridge", openapi_extra=allow(EVERYONE))
def download_bridge(service: Serving, id: str, max_steps: int | None = None) -> Response:
    codes = service.stored_bridge(id, max_steps).register
    return download((f"{code}\n".encode() for code in codes), f"bridge-{id[:8]}.txt")


@router.post("/jobs/{id}/register", openapi_extra=allow(ADMINS, weight="heavy"))
def register(request: Request, service: Serving, id: str, max_steps: MaxSteps = None) -> Response:
    """The form names the bridge that its page showed, as another may have been proposed since."""
    try:
        service.register_bridge(id, max_steps)
    except Refused as error:
        return job_page_with(request, service, id, error, of_the_bridge=True)
    return _back(request, id)


def _back(request: Request, id: str, part: str = "bridge") -> Response:
    return redirect(request, link(f"/jobs/{id}") + f"#{part}")
