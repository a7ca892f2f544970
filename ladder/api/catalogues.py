"""Routes for catalogues."""

from typing import Annotated

from fastapi import Form, Query
from fastapi.responses import StreamingResponse

from ladder import shapes
from ladder.api.access import ADMINS, EVERYONE, Serving, allow
from ladder.api.bodies import MULTIPART, CatalogueForm, upload
from ladder.api.replies import Cursor, Limit, counted_page, download, downloads, v1_router
from ladder.shapes import Page

router = v1_router("catalogues")


@router.post("/catalogues", openapi_extra=allow(ADMINS, "file"))
def import_catalogue(
    service: Serving, form: Annotated[CatalogueForm, Form(media_type=MULTIPART)]
) -> shapes.Imported:
    """Make the next version from a file or, with `add`, from the latest plus the file."""
    return service.import_catalogue(form.name, upload(form.file), form.options, form.add)


@router.get("/catalogues", openapi_extra=allow(EVERYONE))
def list_catalogues(
    service: Serving, cursor: Cursor = None, limit: Limit = 100
) -> Page[shapes.Version]:
    return counted_page(service.catalogues(), limit, cursor)


@router.get("/catalogues/{ref}", openapi_extra=allow(EVERYONE))
def show_catalogue(service: Serving, ref: str) -> shapes.VersionDetail:
    return service.catalogue(ref)


@router.get(
    "/catalogues/{ref}/export",
    openapi_extra=allow(EVERYONE),
    response_class=StreamingResponse,
    responses=downloads("txt"),
)
def export_catalogue(service: Serving, ref: str) -> StreamingResponse:
    """The text that the digest is taken of."""
    return download(service.export_catalogue(ref), ref, "txt")


@router.get("/catalogues/{ref}/diff", openapi_extra=allow(EVERYONE))
def diff(
    service: Serving, ref: str, to: str, limit: Annotated[int, Query(ge=0, le=2**31)] = 1000
) -> shapes.Diff:
    """How many codes went and came on the way to another version, and the first of each."""
    return service.diff(ref, to, limit)


@router.get("/catalogues/{ref}/impact", openapi_extra=allow(EVERYONE))
def impact(
    service: Serving, ref: str, cursor: Cursor = None, limit: Limit = 100
) -> Page[shapes.Impact]:
    """The plans on earlier versions whose chains use a code that this one has lost."""
    return counted_page(service.impact(ref), limit, cursor)
