"""The routes for applying a plan. Some answer with a zip, which the client unpacks."""

from typing import Annotated, Literal

from fastapi import Form, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from ladder import shapes
from ladder.api.access import Serving
from ladder.api.replies import download, downloads
from ladder.api.requests import MULTIPART, Body, request_of, with_fields_of
from ladder.api.routes import serves
from ladder.interface.archive import Zipped
from ladder.interface.previews import PreviewPlan
from ladder.interface.reconciling import Reconcile
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying import previews
from ladder.service.applying.proof import reconciling
from ladder.service.applying.runbooks import making


@with_fields_of(PreviewPlan)
class PreviewForm(Body):
    pass


@serves(PreviewPlan)
def preview(
    service: Serving, id: str, form: Annotated[PreviewForm, Form(media_type=MULTIPART)]
) -> shapes.Preview:
    return previews.preview(service, request_of(PreviewPlan, form, job_id=id))


@with_fields_of(WriteRunbook)
class RunbookForm(Body):
    pass


@serves(WriteRunbook, response_class=StreamingResponse, responses=downloads("zip"))
def runbook(
    service: Serving, id: str, form: Annotated[RunbookForm, Form(media_type=MULTIPART)]
) -> StreamingResponse:
    return runbook_download(making.runbook(service, runbook_request(id, form)))


def runbook_request(job_id: str, form: BaseModel, **known: object) -> WriteRunbook:
    """A form's request. It has no folder, as the server only sends the zip."""
    return request_of(WriteRunbook, form, job_id=job_id, folder="", **known)


def runbook_download(made: Zipped[shapes.Runbook]) -> StreamingResponse:
    kind = "draft-runbook" if made.about.draft else "runbook"
    return download(made.blocks, f"{kind}-{made.about.job[:8]}.zip")


@with_fields_of(Reconcile)
class ReconcileForm(Body):
    format: Literal["json", "zip"] = Field(
        default="json", description="The zip also holds every wrong and missing account."
    )


@serves(Reconcile, response_model=shapes.Reconciliation, responses=downloads("zip"))
def reconcile(
    service: Serving, id: str, form: Annotated[ReconcileForm, Form(media_type=MULTIPART)]
) -> shapes.Reconciliation | Response:
    found = reconciling.reconcile(service, request_of(Reconcile, form, job_id=id))
    return report_download(found) if form.format == "zip" else found.about


def report_download(found: Zipped[shapes.Reconciliation]) -> StreamingResponse:
    return download(found.blocks, f"reconciliation-{found.about.job[:8]}.zip")
