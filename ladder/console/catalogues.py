"""Pages for catalogue versions, their differences and their impact."""

from typing import Annotated

from fastapi import Form, Request, Response

from ladder.api.access import ADMINS, EVERYONE, Serving, allow
from ladder.api.bodies import CatalogueForm, upload
from ladder.api.replies import download, first
from ladder.console.pages import REFUSALS, render
from ladder.console.session import console_router

router = console_router()

_CODES = 200
_PLANS = 100


class ImportForm(CatalogueForm):
    csrf: str


@router.get("/catalogues", openapi_extra=allow(EVERYONE))
def catalogues_page(request: Request, service: Serving) -> Response:
    versions = list(service.catalogues())
    return render(request, "catalogues", versions=versions, given={}, imported=None)


@router.post("/catalogues", openapi_extra=allow(ADMINS, "file"))
def import_file(
    request: Request, service: Serving, form: Annotated[ImportForm, Form()]
) -> Response:
    imported = error = None
    try:
        imported = service.import_catalogue(form.name, upload(form.file), form.options, form.add)
    except REFUSALS as refusal:
        error = refusal
    given = form.model_dump(exclude={"file"}, exclude_none=True) if error else {}
    versions = list(service.catalogues())
    return render(request, "catalogues", error, versions=versions, given=given, imported=imported)


@router.get("/catalogues/{ref}", openapi_extra=allow(EVERYONE))
def catalogue_page(request: Request, service: Serving, ref: str, against: str = "") -> Response:
    version = service.catalogue(ref)
    against = against or (f"{version.name}@{version.version - 1}" if version.version > 1 else "")
    return render(
        request,
        "catalogue",
        version=version,
        others=[other for other in service.catalogues() if other.ref != version.ref],
        diff=service.diff(against, version.ref, _CODES) if against else None,
    )


@router.get("/catalogues/{ref}/impact", openapi_extra=allow(EVERYONE))
def impact_page(request: Request, service: Serving, ref: str) -> Response:
    plans, more = first(service.impact(ref), _PLANS)
    return render(request, "impact", ref=ref, plans=plans, more=more)


@router.get("/catalogues/{ref}/download", openapi_extra=allow(EVERYONE))
def download_catalogue(service: Serving, ref: str) -> Response:
    return download(service.export_catalogue(ref), ref, "txt")
