"""The auditor's pages and downloads."""

from typing import Annotated, Any, Literal

from fastapi import Form, Query, Request, Response, UploadFile
from pydantic import Field, model_validator

from ladder.api.access import Serving, allow
from ladder.api.replies import download, download_reply, first
from ladder.api.requests import chosen, one_value_each
from ladder.console.forms import ConsoleForm
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.console.wording import action_in_words
from ladder.files.saving import small_text
from ladder.files.writers.export import csv_bytes
from ladder.interface.audit import ExportEvidence, ExportLog
from ladder.interface.choices import ADMINS, AUDITORS
from ladder.shapes import Entry, LogQuery
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from models.audit.events import Action

router = console_router()

_ENTRIES = 50
_PLANS = 20


class LogPage(LogQuery):
    after: int | None = Field(default=None, ge=0, lt=2**62)
    progress: bool = False

    _as_in_the_form = model_validator(mode="before")(one_value_each)


@router.get("/audit", openapi_extra=allow(AUDITORS))
def audit_page(request: Request, service: Serving, query: Annotated[LogPage, Query()]) -> Response:
    typed = query.model_dump(exclude={"newest_first", "skip_progress", "after"})
    values: dict[str, Any] = {"given": {name: value for name, value in typed.items() if value}}
    values["actions"] = [
        ("", "Any"),
        *((action, action_in_words(action)) for action in sorted(Action)),
    ]
    query.newest_first, query.skip_progress = True, not query.progress
    try:
        entries, more = first(service.audit_log(query, query.after, _ENTRIES + 1), _ENTRIES)
        plans, older = first(
            service.jobs(code=query.code, brief=True) if query.code else (), _PLANS
        )
    except REFUSALS as error:
        return render(request, "audit", error, entries=[], plans=[], people=[], **values)
    values |= {"entries": entries, "more": more, "plans": plans, "older": older}
    return render(request, "audit", None, people=_people_in(entries), **values)


def _people_in(entries: list[Entry]) -> list[Entry]:
    """The newest entry of each person. Only single sign-on can tell namesakes apart."""
    return list({repr(entry.identity): entry for entry in reversed(entries)}.values())


@router.get("/audit/download", openapi_extra=allow(AUDITORS, weight="heavy"))
def download_log(service: Serving, query: Annotated[LogQuery, Query()]) -> Response:
    """The form's tick for progress is not read here: the file has every entry that matches."""
    return download_reply(service, ExportLog(query))


@router.post("/audit/checkpoint", openapi_extra=allow(AUDITORS, weight="heavy"))
def download_checkpoint(service: Serving) -> Response:
    return download(iter([service.checkpoint().encode()]), "checkpoint.txt")


@router.post("/audit/key", openapi_extra=allow(AUDITORS))
def download_key(service: Serving) -> Response:
    return download(iter([f"{service.audit_key()}\n".encode()]), "public-key.txt")


@router.get("/audit/new-key", openapi_extra=allow(ADMINS))
def new_key_form(request: Request) -> Response:
    return render(request, "new_key")


@router.post("/audit/new-key", openapi_extra=allow(ADMINS))
def replace_key(request: Request, service: Serving) -> Response:
    try:
        service.replace_audit_key()
    except REFUSALS as error:
        return render(request, "new_key", error)
    return go_to(request, "/audit", action=Action.KEY_INTRODUCED)


class VerifyForm(ConsoleForm):
    checkpoint: UploadFile | None = None
    key: UploadFile | None = None
    action: Literal["verify", "list"] = "verify"


@router.get("/audit/verify", openapi_extra=allow(AUDITORS))
def verify_form(request: Request) -> Response:
    return render(request, "verdict", verdict=None)


@router.post("/audit/verify", openapi_extra=allow(AUDITORS, weight="heavy"))
def verify(request: Request, service: Serving, form: Annotated[VerifyForm, Form()]) -> Response:
    files = chosen(form.checkpoint), chosen(form.key)
    checkpoint, key = (small_text(file.stream) if file else None for file in files)
    try:
        if form.action == "list":
            problems = service.verify(checkpoint, key, most=None).problems
            return download(csv_bytes(["problem"], zip(problems)), "problems.csv")
        verdict = service.verify(checkpoint, key)
    except BadInput as error:
        parts = ("“Public key”" if part == Option("key") else part for part in error.args)
        return render(request, "verdict", BadInput(*parts), verdict=None)
    return render(request, "verdict", verdict=verdict, anchored=checkpoint is not None)


@router.post("/audit/evidence/{id}", openapi_extra=allow(AUDITORS, weight="heavy"))
def download_evidence(service: Serving, id: str) -> Response:
    return download_reply(service, ExportEvidence(id))
