"""Routes for applying a plan."""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import StreamingResponse

from ladder import shapes
from ladder.api.access import SUBMITTERS, Serving, allow
from ladder.api.bodies import MULTIPART, ReconcileForm, RunbookForm, chosen, upload
from ladder.api.replies import download, downloads, v1_router
from ladder.service import Service
from ladder.usecases import applying

router = v1_router("applying")


@router.post(
    "/jobs/{id}/runbook",
    openapi_extra=allow(SUBMITTERS, "files"),
    response_class=StreamingResponse,
    responses=downloads("zip"),
)
def runbook(
    service: Serving, id: str, form: Annotated[RunbookForm, Form(media_type=MULTIPART)]
) -> StreamingResponse:
    """The runbook's files, and `about.json`, which lists them."""
    return runbook_download(service, id, form)[1]


def runbook_download(
    service: Service, id: str, form: RunbookForm, once: bool = False
) -> tuple[shapes.Runbook, StreamingResponse]:
    names, files = (
        (form.dialect, form.table, form.key, form.column),
        (chosen(form.accounts), chosen(form.assign)),
    )
    made, blocks = applying.zipped_runbook(
        service, id, *names, *files, form.draft, form.options, once
    )
    return made, download(blocks, f"{'draft-' * form.draft}runbook-{id[:8]}", "zip")


@router.post(
    "/jobs/{id}/reconciliations",
    openapi_extra=allow(SUBMITTERS, "files"),
    response_model=shapes.Reconciliation,
    responses=downloads("zip"),
)
def reconcile(
    service: Serving, id: str, form: Annotated[ReconcileForm, Form(media_type=MULTIPART)]
) -> shapes.Reconciliation | Response:
    """Compare two extracts with the plan. The server records the verdict, and keeps no key."""
    return reconciliation(service, id, form)


def reconciliation(
    service: Service, id: str, form: ReconcileForm, once: bool = False
) -> shapes.Reconciliation | Response:
    files, columns = (upload(form.before), upload(form.after)), (form.key, form.column)
    found, blocks = applying.reconciled(
        service, id, *files, *columns, chosen(form.assign), form.options, once
    )
    return download(blocks, f"reconciliation-{id[:8]}", "zip") if form.format == "zip" else found
