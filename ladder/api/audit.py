"""Routes for auditors."""

from typing import Annotated

from fastapi import Depends
from fastapi.responses import StreamingResponse

from ladder import shapes
from ladder.api.access import AUDITORS, EVERYONE, Serving, allow
from ladder.api.bodies import VerifyRequest
from ladder.api.replies import Cursor, Limit, download, downloads, page, v1_router
from ladder.words import LogFormat

router = v1_router("audit")

Wanted = Annotated[shapes.LogQuery, Depends()]


class VerifierKey(shapes.Shape):
    key: str


class SignedCheckpoint(shapes.Shape):
    checkpoint: str


@router.get("/audit/entries", openapi_extra=allow(AUDITORS))
def audit_log(
    service: Serving, query: Wanted, cursor: Cursor = None, limit: Limit = 100
) -> shapes.Page[shapes.Entry]:
    entries = service.audit_log(query, int(cursor) if cursor else None, limit + 1)
    return page(entries, limit, lambda entry: entry.index)


@router.get(
    "/audit/export",
    openapi_extra=allow(AUDITORS),
    response_class=StreamingResponse,
    responses=downloads("csv", "jsonl"),
)
def export_log(service: Serving, query: Wanted, format: LogFormat = "csv") -> StreamingResponse:
    return download(service.export_log(query, format), "audit-log", format)


@router.get("/audit/key", openapi_extra=allow(EVERYONE))
def audit_key(service: Serving) -> VerifierKey:
    return VerifierKey(key=service.audit_key())


@router.post("/audit/checkpoints", openapi_extra=allow(AUDITORS))
def checkpoint(service: Serving) -> SignedCheckpoint:
    """Sign the log as it stands."""
    return SignedCheckpoint(checkpoint=service.checkpoint())


@router.post("/audit/verify", openapi_extra=allow(AUDITORS))
def verify(service: Serving, body: VerifyRequest | None = None) -> shapes.Verdict:
    """Compare everything that is stored with the log, and the log with a checkpoint."""
    return service.verify(body.checkpoint, body.key) if body else service.verify()


@router.get(
    "/jobs/{id}/evidence",
    openapi_extra=allow(AUDITORS),
    response_class=StreamingResponse,
    responses=downloads("zip"),
)
def evidence(service: Serving, id: str) -> StreamingResponse:
    return download(service.evidence(id), f"evidence-{id[:8]}", "zip")
