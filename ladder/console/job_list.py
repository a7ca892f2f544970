"""Pages that look back over many jobs: the jobs, the list of plans, and a code's trace."""

from typing import Annotated, Any

from fastapi import Query, Request, Response
from pydantic import BaseModel, model_validator

from ladder.api.access import Serving, allow
from ladder.api.replies import download_reply, first
from ladder.api.requests import one_value_each, request_of, with_fields_of
from ladder.console.pages import REFUSALS, render
from ladder.console.session import console_router
from ladder.interface.choices import EVERYONE
from ladder.interface.job_list import ExportRegister, ListJobs, RegisterFormat

router = console_router()

_JOBS = 50


@with_fields_of(ListJobs, without=("after", "brief"))
class Search(BaseModel):
    after: str | None = None
    format: RegisterFormat = "xlsx"

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, sent: dict[str, Any]) -> dict[str, Any]:
        """A browser also sends the fields that were left empty."""
        typed = one_value_each(sent)
        tidied = {name: one.strip() if isinstance(one, str) else one for name, one in typed.items()}
        return {name: value for name, value in tidied.items() if value != ""}

    @property
    def shown(self) -> dict[str, Any]:
        """What the page needs to show the filters, and to keep them in its links."""
        filters = self.model_dump(exclude={"after", "format"}, exclude_defaults=True)
        state = filters.pop("state", None)
        return {"state": state, "given": {name: str(value) for name, value in filters.items()}}


@router.get("/jobs", openapi_extra=allow(EVERYONE))
def jobs_page(request: Request, service: Serving, search: Annotated[Search, Query()]) -> Response:
    try:
        found = service.perform(request_of(ListJobs, search, after=search.after, brief=True))
        jobs, more = first(found, _JOBS)
    except REFUSALS as error:
        return render(request, "jobs", error, jobs=[], more=False, **search.shown)
    return render(request, "jobs", None, jobs=jobs, more=more, **search.shown)


@router.get("/register/download", openapi_extra=allow(EVERYONE, weight="heavy"))
def download_register(
    request: Request, service: Serving, search: Annotated[Search, Query()]
) -> Response:
    try:
        return download_reply(service, request_of(ExportRegister, search))
    except REFUSALS as error:
        return render(request, "jobs", error, jobs=[], more=False, **search.shown)


@router.get("/trace", openapi_extra=allow(EVERYONE, heavy_with="code"))
def trace_page(request: Request, service: Serving, code: str = "", catalogue: str = "") -> Response:
    names = sorted({version.name for version in service.catalogues()})
    values: dict[str, Any] = {"names": names, "given": {"code": code, "catalogue": catalogue}}
    try:
        found = service.trace(code, catalogue) if code and catalogue else None
    except REFUSALS as error:
        return render(request, "trace", error, found=None, **values)
    return render(request, "trace", None, found=found, **values)
