"""The routes for auditors that need more than the standard endpoint."""

from typing import Annotated

from fastapi import Query

from ladder import shapes
from ladder.api.access import Serving
from ladder.api.replies import Paging, page
from ladder.api.requests import request_of, with_fields_of
from ladder.api.routes import serves
from ladder.interface.audit import ListEntries, ShowAuditKey, SignCheckpoint


@with_fields_of(ListEntries)
class EntriesQuery(Paging):
    pass


@serves(ListEntries)
def audit_log(
    service: Serving, query: Annotated[EntriesQuery, Query()]
) -> shapes.Page[shapes.Entry]:
    after = int(query.cursor) if query.cursor else None
    request = request_of(ListEntries, query, after=after, page_size=query.limit + 1)
    return page(service.perform(request), query.limit, lambda entry: entry.index)


class VerifierKey(shapes.Shape):
    key: str


@serves(ShowAuditKey)
def audit_key(service: Serving) -> VerifierKey:
    return VerifierKey(key=service.audit_key())


class SignedCheckpoint(shapes.Shape):
    checkpoint: str


@serves(SignCheckpoint)
def checkpoint(service: Serving) -> SignedCheckpoint:
    return SignedCheckpoint(checkpoint=service.checkpoint())
