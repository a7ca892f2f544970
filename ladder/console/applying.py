"""Pages that lead from a plan to its preview, its runbook and its reconciliation."""

import json
from typing import Annotated, Any, Literal

from fastapi import Form, Request, Response

from ladder.api.access import Serving, allow
from ladder.api.applying import report_download, runbook_download, runbook_request
from ladder.api.requests import request_of, with_fields_of
from ladder.console.forms import ConsoleForm
from ladder.console.job_links import JobLinks
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.interface.choices import REVIEWERS, SUBMITTERS
from ladder.interface.previews import PreviewPlan
from ladder.interface.reconciling import RECONCILERS, Reconcile
from ladder.interface.rollouts import AbandonRollout
from ladder.interface.runbooks import Runbook, WriteRunbook
from ladder.service.applying.proof import reconciling
from ladder.service.applying.runbooks import making
from ladder.service.in_process import Service
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import findings, signers
from ladder_core.phrases import counted, plural, shortened

router = console_router()

# They travel in a header, for which a proxy has little room.
_MOST_NOTICES, _LONGEST_NOTICE = 12, 320


@with_fields_of(PreviewPlan)
class PreviewForm(ConsoleForm):
    pass


@with_fields_of(WriteRunbook)
class RunbookForm(ConsoleForm):
    pass


@with_fields_of(Reconcile)
class ReconcileForm(ConsoleForm):
    format: Literal["json", "zip"] = "json"


@with_fields_of(AbandonRollout)
class AbandonForm(ConsoleForm):
    reason: str = ""  # an empty one gets its answer on the page


def _page(request: Request, service: Service, id: str, name: str, **values: Any) -> Response:
    check = findings.as_stored(service, id)
    return render(
        request, name, job=service.status(id, brief=True), check=check, **{"answer": None, **values}
    )


@router.get("/jobs/{id}/preview", openapi_extra=allow(RECONCILERS))
def preview_form(request: Request, service: Serving, id: str) -> Response:
    return _page(request, service, id, "preview")


@router.post("/jobs/{id}/preview", openapi_extra=allow(RECONCILERS, "file", weight="heavy"))
def preview(
    request: Request, service: Serving, id: str, form: Annotated[PreviewForm, Form()]
) -> Response:
    try:
        found = service.perform(request_of(PreviewPlan, form, job_id=id, once=True))
    except REFUSALS as error:
        return _page(request, service, id, "preview", error=error)
    return _page(request, service, id, "preview", answer=found)


@router.get("/jobs/{id}/runbook", openapi_extra=allow(SUBMITTERS))
def runbook_form(request: Request, service: Serving, id: str) -> Response:
    return _page(request, service, id, "runbook")


@router.post("/jobs/{id}/runbook", openapi_extra=allow(SUBMITTERS, "files", weight="heavy"))
def make_runbook(
    request: Request, service: Serving, id: str, form: Annotated[RunbookForm, Form()]
) -> Response:
    try:
        zipped = making.runbook(service, runbook_request(id, form, once=True))
    except REFUSALS as error:
        return _page(request, service, id, "runbook", error=error)
    response = runbook_download(zipped)
    # A download has no page to show these on, so the script takes them from here.
    response.headers["Ladder-Notes"] = json.dumps(_notices(zipped.about, JobLinks(service, "")))
    return response


def _notices(made: Runbook, jobs: JobLinks) -> list[tuple[str, str]]:
    """The tone and the text of each thing to say of a runbook. Warnings come before notes."""
    notices = [("good", f"The runbook has {plural(made.waves, 'wave')}. Start with its README.md.")]
    if made.left_out:
        notices.append(("warn", f"Warning: {counted(made.left_out, 'row', 'is', 'are')} left out."))
    notices += [("warn", f"Warning: {jobs.as_text(warning)}") for warning in made.warnings]
    notices += [("", jobs.as_text(note)) for note in made.other_notes]
    return [(tone, shortened(text, _LONGEST_NOTICE)) for tone, text in notices[:_MOST_NOTICES]]


@router.get("/jobs/{id}/reconcile", openapi_extra=allow(RECONCILERS))
def reconcile_form(request: Request, service: Serving, id: str) -> Response:
    return _page(request, service, id, "reconcile")


@router.post("/jobs/{id}/reconcile", openapi_extra=allow(RECONCILERS, "files", weight="heavy"))
def reconcile(
    request: Request, service: Serving, id: str, form: Annotated[ReconcileForm, Form()]
) -> Response:
    try:
        found = reconciling.reconcile(service, request_of(Reconcile, form, job_id=id, once=True))
    except REFUSALS as error:
        return _page(request, service, id, "reconcile", error=error)
    if form.format == "zip":
        return report_download(found)
    return _page(request, service, id, "reconcile", answer=found.about)


@router.get("/jobs/{id}/abandon", openapi_extra=allow(REVIEWERS))
def abandon_form(request: Request, service: Serving, id: str, target: str = "") -> Response:
    """List the targets, and ask before the chosen one is abandoned."""
    signers.require_abandoner(service, stored_jobs.find(service, id, brief=True))
    return _page(request, service, id, "abandon", target=target)


@router.post("/jobs/{id}/abandon", openapi_extra=allow(REVIEWERS, weight="heavy"))
def abandon(
    request: Request, service: Serving, id: str, form: Annotated[AbandonForm, Form()]
) -> Response:
    reason = form.reason.replace("\r\n", "\n")  # a browser counts a line break as one character
    try:
        service.perform(request_of(AbandonRollout, form, job_id=id, reason=reason))
    except REFUSALS as error:
        return _page(request, service, id, "abandon", error=error, target="")
    return go_to(request, f"/jobs/{id}")
