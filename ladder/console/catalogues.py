"""Pages for catalogue versions, their differences and their impact."""

from typing import Annotated, Any

from fastapi import Form, Request, Response

from ladder.api.access import Serving, allow
from ladder.api.replies import download_reply, first
from ladder.api.requests import request_of, with_fields_of
from ladder.console.forms import ConsoleForm
from ladder.console.pages import REFUSALS, render
from ladder.console.session import console_router
from ladder.interface.catalogues import ExportCatalogue, ExportDiff, ExportImpact, ImportCatalogue
from ladder.interface.choices import ADMINS, EVERYONE

router = console_router()

_CODES = 200
_PLANS = 100


@with_fields_of(ImportCatalogue)
class ImportForm(ConsoleForm):
    pass


@router.get("/catalogues", openapi_extra=allow(EVERYONE))
def catalogues_page(request: Request, service: Serving) -> Response:
    versions = list(service.catalogues())
    return render(request, "catalogues", versions=versions, imported=None)


@router.post("/catalogues", openapi_extra=allow(ADMINS, "file", weight="heavy"))
def import_file(
    request: Request, service: Serving, form: Annotated[ImportForm, Form()]
) -> Response:
    imported = error = None
    try:
        asked = request_of(ImportCatalogue, form)
        imported = service.perform(asked)
    except REFUSALS as refusal:
        error = refusal
    kept: dict[str, Any] = {} if error else {"given": {}, "removing": asked.remove}
    versions = list(service.catalogues())
    return render(request, "catalogues", error, versions=versions, imported=imported, **kept)


@router.get("/catalogues/{ref}", openapi_extra=allow(EVERYONE, weight="heavy"))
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


@router.get("/catalogues/{ref}/impact", openapi_extra=allow(EVERYONE, weight="heavy"))
def impact_page(request: Request, service: Serving, ref: str) -> Response:
    plans, more = first(service.impact(ref), _PLANS)
    return render(request, "impact", ref=ref, plans=plans, more=more)


@router.get("/catalogues/{ref}/impact/download", openapi_extra=allow(EVERYONE, weight="heavy"))
def download_impact(service: Serving, ref: str) -> Response:
    return download_reply(service, ExportImpact(ref))


@router.get("/catalogues/{ref}/diff", openapi_extra=allow(EVERYONE, weight="heavy"))
def download_diff(service: Serving, ref: str, against: str) -> Response:
    return download_reply(service, ExportDiff(against, ref))


@router.get("/catalogues/{ref}/download", openapi_extra=allow(EVERYONE, weight="heavy"))
def download_catalogue(service: Serving, ref: str) -> Response:
    return download_reply(service, ExportCatalogue(ref))
