"""Routes for jobs and their results."""

from functools import partial
from typing import Annotated

import anyio.to_thread
from fastapi import Form, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse

from ladder import shapes
from ladder.api import bodies
from ladder.api.access import EVERYONE, REVIEWERS, SUBMITTERS, Serving, allow
from ladder.api.bodies import MULTIPART, Key, upload
from ladder.api.paths import prefix
from ladder.api.replies import Cursor, Limit, download, downloads, page, v1_router
from ladder.files.shapes import ReadOptions
from ladder.shapes import Job, Page
from ladder.words import FindingKind, Format, JobState, Outcome, ReviewState, View
from ladder_core.errors import BadInput, TimedOut

router = v1_router("jobs")

_LONGEST_WAIT = 300
Wait = Annotated[
    float,
    Query(ge=0, allow_inf_nan=False, description=f"Seconds to wait, up to {_LONGEST_WAIT}."),
]
Brief = Annotated[bool, Query(description="Leave `rules.avoid` empty. `avoided` is its length.")]


def _location(request: Request, job_id: str) -> dict[str, str]:
    return {"Location": f"{prefix(request)}/v1/jobs/{job_id}"}


def _accepted(job: Job, request: Request, response: Response) -> Job:
    response.headers.update(_location(request, job.id))
    return job


@router.post(
    "/plans",
    openapi_extra=allow(SUBMITTERS),
    response_model=shapes.Plan,
    responses={202: {"model": shapes.Pending, "description": "The time was up."}},
)
async def plan(
    request: Request, service: Serving, body: bodies.PlanRequest, key: Key, wait: Wait = 30
) -> shapes.Plan | Response:
    """Submit one pair and wait for its answer. After a 202, ask again under the same key."""
    asked = body.old, body.new, body.catalogue, body.rules, body.alternatives
    work = partial(service.plan, *asked, key, min(wait, _LONGEST_WAIT), explain=body.explain)
    try:
        # Threads of their own, so that plans which wait for a worker hold up nothing else.
        return await anyio.to_thread.run_sync(work, limiter=request.app.state.planners)
    except TimedOut as delay:
        pending = shapes.Pending(job=delay.job, detail=str(delay))
        return JSONResponse(pending.model_dump(), 202, _location(request, pending.job))


@router.post("/jobs", status_code=202, openapi_extra=allow(SUBMITTERS, "pairs"))
def submit(
    request: Request, service: Serving, body: bodies.JobRequest, key: Key, response: Response
) -> Job:
    """Submit pairs. The same `Idempotency-Key` and body give the same job."""
    pairs = ((pair["old"], pair["new"]) for pair in body.pairs)
    options = ReadOptions(width=body.width)
    job = service.submit(pairs, body.catalogue, body.rules, key, options, body.title, body.ticket)
    return _accepted(job, request, response)


@router.post("/jobs/upload", status_code=202, openapi_extra=allow(SUBMITTERS, "file"))
def submit_file(
    request: Request,
    service: Serving,
    form: Annotated[bodies.JobForm, Form(media_type=MULTIPART)],
    key: Key,
    response: Response,
) -> Job:
    """Submit a mapping file."""
    asked = form.catalogue, form.parsed_rules, key, form.options, form.title, form.ticket
    job = service.submit(upload(form.file), *asked)
    return _accepted(job, request, response)


@router.post("/dry-runs", openapi_extra=allow(SUBMITTERS, "file"))
def dry_run(
    service: Serving, form: Annotated[bodies.DryRunForm, Form(media_type=MULTIPART)]
) -> shapes.DryRun:
    """Report on a mapping file, and store nothing."""
    catalogue = upload(form.catalogue_file) if form.catalogue_file else form.catalogue
    if catalogue is None:
        raise BadInput("Give either catalogue or catalogue_file.")
    return service.dry_run(upload(form.file), catalogue, form.parsed_rules, form.options)


@router.get("/jobs", openapi_extra=allow(EVERYONE))
def list_jobs(
    service: Serving,
    state: JobState | None = None,
    review: ReviewState | None = None,
    cursor: str | None = None,
    limit: Limit = 100,
    catalogue: str | None = None,
    by: str | None = None,
    code: str | None = None,
    brief: Brief = False,
) -> Page[Job]:
    """Newest first."""
    found = service.jobs(state, review, cursor, catalogue=catalogue, by=by, code=code, brief=brief)
    return page(found, limit, lambda job: job.id, lambda job: len(job.rules.avoid))


@router.get("/jobs/{id}", openapi_extra=allow(EVERYONE))
async def status(
    request: Request, service: Serving, id: str, wait: Wait = 0, brief: Brief = False
) -> Job:
    """With `wait`, the reply is held until the job ends or the time is up."""
    job = await run_in_threadpool(service.status, id, brief=brief)
    if job.finished or not wait:
        return job
    await request.app.state.watcher.until_finished(job.id, min(wait, _LONGEST_WAIT))
    return await run_in_threadpool(service.status, job.id, brief=brief)


@router.post("/jobs/{id}/cancel", openapi_extra=allow(SUBMITTERS))
def cancel(service: Serving, id: str) -> Job:
    return service.cancel(id)


@router.post("/jobs/{id}/retry", openapi_extra=allow(SUBMITTERS))
def retry(service: Serving, id: str) -> Job:
    return service.retry(id)


@router.post("/jobs/{id}/replan", status_code=202, openapi_extra=allow(SUBMITTERS))
def replan(
    request: Request,
    service: Serving,
    id: str,
    key: Key,
    response: Response,
    body: bodies.ReplanRequest | None = None,
) -> Job:
    """Submit the job's rows again, by default on its catalogue's latest version."""
    body = body or bodies.ReplanRequest()
    job = service.replan(id, body.catalogue, key, body.rules, body.title, body.ticket)
    return _accepted(job, request, response)


@router.get("/jobs/{id}/changes", openapi_extra=allow(EVERYONE))
def changes(service: Serving, id: str) -> shapes.Changes:
    """The rows that a replan changed."""
    return service.changes(id)


@router.get("/jobs/{id}/results", openapi_extra=allow(EVERYONE))
def results(
    service: Serving,
    id: str,
    outcome: Outcome | None = None,
    code: str | None = None,
    cursor: Cursor = None,
    limit: Limit = 1000,
) -> Page[shapes.Row]:
    """The finished rows, in order. Where chains are long, a page has fewer than `limit`."""
    rows = service.results(id, outcome, code, int(cursor or 0), limit + 1)
    return page(rows, limit, lambda row: row.row, lambda row: len(row.chain))


@router.get(
    "/jobs/{id}/export",
    openapi_extra=allow(EVERYONE),
    response_class=StreamingResponse,
    responses=downloads("csv", "jsonl", "xlsx"),
)
def export(
    service: Serving,
    id: str,
    format: Format = "csv",
    view: View = "rows",
    outcome: Outcome | None = None,
    code: str | None = None,
) -> StreamingResponse:
    """The user's rows with their results, one line a step, or the collisions.

    Steps must be applied by account and not by code: the runbook does that.
    """
    return download(service.export(id, format, view, outcome, code), f"{view}-{id[:8]}", format)


@router.post("/jobs/{id}/bridge", status_code=202, openapi_extra=allow(SUBMITTERS))
def request_bridge(service: Serving, id: str) -> shapes.Bridge:
    """Have a worker propose codes to register. Asking again does no harm."""
    return service.request_bridge(id)


@router.post("/jobs/{id}/bridge/cancel", openapi_extra=allow(SUBMITTERS))
def cancel_bridge(service: Serving, id: str) -> shapes.Bridge:
    """Stop a bridge that is being worked out. It is then `failed`, with `cancelled` set."""
    return service.cancel_bridge(id)


@router.get("/jobs/{id}/bridge", openapi_extra=allow(EVERYONE))
def bridge(service: Serving, id: str) -> shapes.Bridge:
    return service.stored_bridge(id)


@router.get("/jobs/{id}/check", openapi_extra=allow(EVERYONE))
def check(
    service: Serving,
    id: str,
    allowed: Annotated[list[FindingKind] | None, Query(alias="allow")] = None,
) -> shapes.Check:
    """Whether the plan is fit to apply. The kinds of finding in `allow` do not block it."""
    return service.check(id, allowed or ())


@router.post("/jobs/{id}/reviews", status_code=201, openapi_extra=allow(REVIEWERS))
def review(service: Serving, id: str, body: bodies.ReviewRequest) -> shapes.Decided:
    """Approve or reject the plan. Nobody approves their own."""
    return service.review(id, body.decision, body.reason, body.ticket)
