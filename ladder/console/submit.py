"""The analyst's form: upload a mapping, see the dry run, submit."""

import re
import uuid
from typing import Annotated, Any, Literal

from fastapi import Form, Request, Response
from pydantic import ValidationError

from ladder.api.access import SUBMITTERS, Serving, allow
from ladder.api.bodies import FileForm, upload
from ladder.api.problems import invalid
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.service import Service
from ladder.shapes import Rules

router = console_router()


class MappingForm(FileForm):
    csrf: str
    key: str
    catalogue: str
    action: Literal["dry-run", "submit"]
    avoid: str = ""
    lock: str = ""
    max_steps: int | None = None
    require_old: bool = False

    @property
    def rules(self) -> Rules:
        try:
            return Rules(
                avoid=[line for line in self.avoid.splitlines() if line.strip()],
                lock=re.findall(r"[^,\s]+", self.lock),
                max_steps=self.max_steps,
                require_old=self.require_old,
            )
        except ValidationError as error:
            raise invalid(error) from None


@router.get("/submit", openapi_extra=allow(SUBMITTERS))
def submit_form(request: Request, service: Serving) -> Response:
    # The key makes a double click, or a resent form, one job.
    return _page(request, service, {"key": uuid.uuid4().hex})


@router.post("/submit", openapi_extra=allow(SUBMITTERS, "file"))
def submit(request: Request, service: Serving, form: Annotated[MappingForm, Form()]) -> Response:
    given, file = form.model_dump(exclude={"file"}, exclude_none=True), upload(form.file)
    try:
        if form.action == "submit":
            job = service.submit(file, form.catalogue, form.rules, form.key, form.options)
            return go_to(f"/jobs/{job.id}")
        report = service.dry_run(file, form.catalogue, form.rules, form.options)
    except REFUSALS as error:
        return _page(request, service, given, error=error)
    return _page(request, service, given, report=report)


def _page(request: Request, service: Service, given: dict[str, Any], **outcome: Any) -> Response:
    versions = list(service.catalogues())[::-1]
    return render(request, "submit", given=given, versions=versions, **{"report": None, **outcome})
