"""The routes for jobs that need more than the standard endpoint: they wait, or take pairs."""

from typing import Annotated

import anyio.to_thread
from fastapi import Form, Query, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidatorFunctionWrapHandler, field_validator
from typing_extensions import TypedDict

from ladder import shapes
from ladder.api import json_body
from ladder.api.access import Serving
from ladder.api.requests import MULTIPART, Body, Key, request_of, upload, with_fields_of
from ladder.api.routes import location, serves
from ladder.interface.dry_runs import TryJob
from ladder.interface.jobs import ShowJob, SubmitJob
from ladder.interface.look_ups import PlanPair
from ladder.shapes import Job
from ladder_core.errors import BadInput, TimedOut
from ladder_core.messages import Note, Option
from ladder_core.plans import MAX_CODE_LENGTH

LONGEST_WAIT = 300
Wait = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False, description=f"Seconds to wait, up to {LONGEST_WAIT}."),
]


@with_fields_of(PlanPair)
class PlanRequest(Body):
    pass


@serves(
    PlanPair,
    response_model=shapes.Plan,
    responses={
        202: {"model": shapes.Pending, "description": "Ask again, with the same idempotency key."}
    },
)
async def plan(
    http: Request, service: Serving, body: PlanRequest, key: Key, wait: Wait = 30
) -> shapes.Plan | Response:
    request = request_of(PlanPair, body, key=key, timeout=min(wait, LONGEST_WAIT))
    try:
        # Threads of their own, so that plans which wait for a worker hold up nothing else.
        planners = http.app.state.planners
        return await anyio.to_thread.run_sync(service.perform, request, limiter=planners)
    except TimedOut as delay:
        pending = shapes.Pending(job=delay.job, detail=str(delay))
        return JSONResponse(pending.model_dump(), 202, location(http, pending.job))


class Pair(TypedDict):
    """A code that is null makes its row invalid."""

    old: str | None
    new: str | None


class PairsBody(Body):
    """A body that has a field `pairs`, which was checked while it was parsed."""

    width: int | None = Field(default=None, ge=1, le=MAX_CODE_LENGTH)

    @field_validator("pairs", mode="wrap", check_fields=False)
    @classmethod
    def _unless_checked(cls, pairs: object, check: ValidatorFunctionWrapHandler) -> object:
        return pairs if isinstance(pairs, json_body.CheckedPairs) else check(pairs)


@with_fields_of(SubmitJob, without=("source", "options"), route=SubmitJob.route_for_pairs)
class JobRequest(PairsBody):
    pairs: list[Pair]


@serves(SubmitJob, SubmitJob.route_for_pairs)
def submit(http: Request, service: Serving, body: JobRequest, key: Key, response: Response) -> Job:
    pairs = ((pair["old"], pair["new"]) for pair in body.pairs)
    job = service.perform(request_of(SubmitJob, body, source=pairs, key=key))
    response.headers.update(location(http, job.id))
    return job


@with_fields_of(TryJob)
class DryRunForm(Body):
    catalogue: str | None = None
    catalogue_file: UploadFile | None = None


@serves(TryJob)
def dry_run(
    service: Serving, form: Annotated[DryRunForm, Form(media_type=MULTIPART)]
) -> shapes.DryRun:
    catalogue = upload(form.catalogue_file) if form.catalogue_file else form.catalogue
    if catalogue is None:
        raise BadInput("Give either catalogue or catalogue_file.")
    report = service.perform(request_of(TryJob, form, catalogue=catalogue))
    if form.catalogue and form.catalogue_file:
        why = " was ignored, as ", Option("catalogue_file"), " was given too."
        report.notes.append(Note("unused_option", Option("catalogue"), *why))
    return report


@with_fields_of(ShowJob)
class StatusQuery(BaseModel):
    wait: Wait = 0


@serves(ShowJob)
async def status(
    http: Request, service: Serving, id: str, query: Annotated[StatusQuery, Query()]
) -> Job:
    job = await run_in_threadpool(service.perform, request_of(ShowJob, query, job_id=id))
    if job.finished or not query.wait:
        return job
    await http.app.state.long_polls.until_finished([job.id], min(query.wait, LONGEST_WAIT))
    return await run_in_threadpool(service.perform, request_of(ShowJob, query, job_id=job.id))
