"""Pages for jobs and plans. None reads more than a page of rows, however large the plan."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import Form, Query, Request, Response

from ladder.api.access import EVERYONE, REVIEWERS, SUBMITTERS, Serving, allow
from ladder.api.replies import download, first
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.service import Service
from ladder.shapes import Job
from ladder.usecases import findings
from ladder.usecases.reviews import fingerprint
from ladder.words import Decision, Format, JobState, Outcome, View
from ladder_core.errors import NotFound
from models.audit.events import person

router = console_router()

_JOBS = 50
_ROWS = 24
_EXCEPTIONS_OF_EACH = 5
_LADDERS = 6
_BARS = 20


@router.get("/jobs", openapi_extra=allow(EVERYONE))
def jobs_page(
    request: Request, service: Serving, state: JobState | None = None, after: str | None = None
) -> Response:
    jobs, more = first(service.jobs(state, None, after), _JOBS)
    return render(request, "jobs", jobs=jobs, more=more, state=state)


@router.get("/reviews", openapi_extra=allow(EVERYONE))
def reviews_page(request: Request, service: Serving, after: str | None = None) -> Response:
    jobs, more = first(service.jobs(None, "pending", after), _JOBS)
    return render(request, "reviews", jobs=jobs, more=more)


@router.get("/jobs/{id}", openapi_extra=allow(EVERYONE))
def job_page(request: Request, service: Serving, id: str) -> Response:
    return _job_page(request, service, id)


def _job_page(request: Request, service: Service, id: str, **form: Any) -> Response:
    job, bridge = service.status(id), None
    with suppress(NotFound):
        bridge = service.stored_bridge(job.id)

    def rows(outcome: Outcome, count: int) -> list[Any]:
        return first(service.results(job.id, outcome, page_size=count + 1), count)[0]

    check = findings.as_stored(service, job.id) if job.plan_digest else None
    unsolved = [outcome for outcome, count in job.counts.items() if count and outcome != "found"]
    return render(
        request,
        "job",
        job=job,
        bridge=bridge,
        check=check,
        seen=check and fingerprint(check),
        exceptions={outcome: rows(outcome, _EXCEPTIONS_OF_EACH) for outcome in unsolved},
        ladders=rows("found", _LADDERS),
        bars=_bars(job),
        own=person(job.submitted_by) == person(service.actor.name),
        **{"reason": "", "ticket": "", **form},
    )


def _bars(job: Job) -> list[tuple[str, int]]:
    """Chains by their steps, several lengths to a bar where there would be too many."""
    rows = {int(steps): n for steps, n in job.summary.steps.items()} if job.summary else {}
    if not rows:
        return []
    span = (max(rows) - min(rows)) // _BARS + 1
    return [
        (f"{low}+" if span > 1 else str(low), sum(rows.get(low + n, 0) for n in range(span)))
        for low in range(min(rows), max(rows) + 1, span)
    ]


@router.get("/jobs/{id}/rows", openapi_extra=allow(EVERYONE))
def rows_page(
    request: Request,
    service: Serving,
    id: str,
    outcome: Outcome | Literal[""] = "",
    code: str = "",
    after: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    job = service.status(id)
    found = service.results(job.id, outcome or None, code.strip() or None, after, _ROWS + 1)
    rows, more = first(found, _ROWS)
    return render(request, "rows", job=job, rows=rows, more=more, outcome=outcome, code=code)


@router.get("/jobs/{id}/changes", openapi_extra=allow(EVERYONE))
def changes_page(request: Request, service: Serving, id: str) -> Response:
    return render(request, "changes", job=service.status(id), changes=service.changes(id))


@router.get("/jobs/{id}/download", openapi_extra=allow(EVERYONE))
def download_results(
    service: Serving, id: str, format: Format = "xlsx", view: View = "rows"
) -> Response:
    return download(service.export(id, format, view), f"{view}-{id[:8]}", format)


@router.get("/jobs/{id}/bridge", openapi_extra=allow(EVERYONE))
def download_bridge(service: Serving, id: str) -> Response:
    codes = service.stored_bridge(id).register
    return download((f"{code}\n".encode() for code in codes), f"bridge-{id[:8]}", "txt")


@router.post("/jobs/{id}/review", openapi_extra=allow(REVIEWERS))
def decide(
    request: Request,
    service: Serving,
    id: str,
    decision: Annotated[Decision, Form()],
    reason: Annotated[str, Form()] = "",
    ticket: Annotated[str, Form()] = "",
    seen: Annotated[str | None, Form()] = None,
) -> Response:
    try:
        job = service.review(id, decision, reason, ticket.strip(), seen)
    except REFUSALS as error:
        return _job_page(request, service, id, error=error, reason=reason, ticket=ticket)
    return go_to(f"/jobs/{job.id}")


@router.post("/jobs/{id}/{action}", openapi_extra=allow(SUBMITTERS))
def act(
    service: Serving, id: str, action: Literal["cancel", "retry", "replan", "bridge"]
) -> Response:
    if action == "bridge":
        return go_to(f"/jobs/{service.request_bridge(id).job}")
    job = service.replan(id) if action == "replan" else getattr(service, action)(id)
    return go_to(f"/jobs/{job.id}")
