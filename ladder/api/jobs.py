"""The routes for jobs that need more than the standard endpoint: they wait, or page by row."""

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
from ladder.api.bodies import MULTIPART, Body, Key, request_of, upload, with_fields_of
from ladder.api.replies import PAGE_CODES, Limit, Paging, page
from ladder.api.routes import location, serves
from ladder.interface.dry_runs import TryJob
from ladder.interface.job_list import ListJobs
from ladder.interface.jobs import MOST_IDS, ShowJob, SubmitJob
from ladder.interface.look_ups import PlanPair
from ladder.interface.operation import Brief
from ladder.interface.results import ListResults
from ladder.service.in_process import Service
from ladder.shapes import Job, Page
from ladder_core.errors import BadInput, TimedOut
from ladder_core.messages import Option
from ladder_core.plans import MAX_CODE_LENGTH

_LONGEST_WAIT = 300
Wait = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False, description=f"Seconds to wait, up to {_LONGEST_WAIT}."),
]


@with_fields_of(PlanPair)
class PlanRequest(Body):
    pass


@serves(
    PlanPair,
    response_model=shapes.Plan,
    responses={202: {"model": shapes.Pending, "description": "Ask again, under the same key."}},
)
async def plan(
    http: Request, service: Serving, body: PlanRequest, key: Key, wait: Wait = 30
) -> shapes.Plan | Response:
    request = request_of(PlanPair, body, key=key, timeout=min(wait, _LONGEST_WAIT))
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
        report.notes.append("The option catalogue was ignored, as catalogue_file was given too.")
    return report


@with_fields_of(ListJobs)
class JobsQuery(BaseModel):
    id: list[str] | None = Field(
        default=None,
        max_length=MOST_IDS,
        description="Give just these jobs, on one page and in this order. No filter goes with it.",
    )
    wait: Wait = 0
    brief: Brief = False
    limit: Limit | None = Field(default=None, description="The most jobs on one page, or else 100.")


@serves(ListJobs)
async def list_jobs(
    http: Request, service: Serving, query: Annotated[JobsQuery, Query()]
) -> Page[Job]:
    if query.id is None:
        if query.wait:
            raise BadInput(Option("wait"), " needs the jobs to wait for. Give each as an `id`.")
        return await run_in_threadpool(_page_of_jobs, service, query)
    _refuse_what_hides_a_job(query, len(query.id))
    found = await run_in_threadpool(_named_jobs, service, query.id, query.brief)
    if query.wait and not all(job.finished for job in found):
        job_ids = [job.id for job in found]
        await http.app.state.watcher.until_finished(job_ids, min(query.wait, _LONGEST_WAIT))
        found = await run_in_threadpool(_named_jobs, service, job_ids, query.brief)
    return Page(items=found, next=None)


def _page_of_jobs(service: Service, query: JobsQuery) -> Page[Job]:
    found = service.perform(request_of(ListJobs, query))
    return page(found, query.limit or 100, lambda job: job.id, lambda job: len(job.rules.avoid))


def _refuse_what_hides_a_job(query: JobsQuery, ids: int) -> None:
    """A reply that left out a running job would look as if all had ended."""
    if others := query.model_dump(exclude={"id", "wait", "brief", "limit"}, exclude_defaults=True):
        raise BadInput(Option(min(others)), " could hide a job that `id` names. Leave it out.")
    if query.limit and query.limit < ids:
        raise BadInput(Option("limit"), f" is less than the {ids} ids. Leave it out.")


def _named_jobs(service: Service, job_ids: list[str], brief: bool) -> list[Job]:
    found = service.statuses(job_ids, brief=True)
    if brief or not (avoided := sum(job.avoided for job in found)):
        return found
    if avoided > PAGE_CODES:
        raise BadInput(
            f"These jobs avoid {avoided:,} codes, which is too many for one reply. Give ",
            Option("brief", True),
            " to leave the codes out.",
        )
    return service.statuses(job_ids)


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
    await http.app.state.watcher.until_finished([job.id], min(query.wait, _LONGEST_WAIT))
    return await run_in_threadpool(service.perform, request_of(ShowJob, query, job_id=job.id))


@with_fields_of(ListResults)
class ResultsQuery(Paging):
    limit: Limit = 1000


@serves(ListResults)
def results(service: Serving, id: str, query: Annotated[ResultsQuery, Query()]) -> Page[shapes.Row]:
    place = {"after": int(query.cursor or 0), "page_size": query.limit + 1}
    rows = service.perform(request_of(ListResults, query, job_id=id, **place))
    return page(rows, query.limit, lambda row: row.row, lambda row: len(row.chain))
