"""The auditor's pages and downloads."""

from typing import Annotated

from fastapi import Query, Request, Response

from ladder.api.access import AUDITORS, Serving, allow
from ladder.api.audit import Wanted
from ladder.api.replies import download, first
from ladder.console.pages import REFUSALS, render
from ladder.console.session import console_router

router = console_router()

_ENTRIES = 50


@router.get("/audit", openapi_extra=allow(AUDITORS))
def audit_page(
    request: Request,
    service: Serving,
    query: Wanted,
    after: Annotated[int | None, Query(ge=0, lt=2**62)] = None,
) -> Response:
    given = query.model_dump(exclude={"newest_first"}, exclude_none=True)
    query.newest_first = True
    try:
        entries, more = first(service.audit_log(query, after, _ENTRIES + 1), _ENTRIES)
    except REFUSALS as error:
        return render(request, "audit", error, given=given, entries=[], more=False)
    return render(request, "audit", given=given, entries=entries, more=more)


@router.get("/audit/download", openapi_extra=allow(AUDITORS))
def download_log(service: Serving, query: Wanted) -> Response:
    return download(service.export_log(query), "audit-log", "csv")


@router.post("/audit/checkpoint", openapi_extra=allow(AUDITORS))
def download_checkpoint(service: Serving) -> Response:
    return download(iter([service.checkpoint().encode()]), "checkpoint", "txt")


@router.post("/audit/key", openapi_extra=allow(AUDITORS))
def download_key(service: Serving) -> Response:
    return download(iter([f"{service.audit_key()}\n".encode()]), "verifier-key", "txt")


@router.post("/audit/verify", openapi_extra=allow(AUDITORS))
def verify_page(request: Request, service: Serving) -> Response:
    return render(request, "verdict", verdict=service.verify())


@router.post("/audit/evidence/{id}", openapi_extra=allow(AUDITORS))
def download_evidence(service: Serving, id: str) -> Response:
    return download(service.evidence(id), f"evidence-{id[:8]}", "zip")
