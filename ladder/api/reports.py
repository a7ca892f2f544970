"""The routes that list jobs, which may wait for them, and that page through a job's rows."""

from typing import Annotated

from fastapi import Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from ladder import shapes
from ladder.api.access import Serving
from ladder.api.jobs import LONGEST_WAIT, Wait
from ladder.api.replies import PAGE_CODES, Limit, Paging, page
from ladder.api.requests import request_of, with_fields_of
from ladder.api.routes import serves
from ladder.interface.job_list import ListJobs
from ladder.interface.jobs import MOST_IDS
from ladder.interface.operation import Brief
from ladder.interface.results import ListResults
from ladder.service.in_process import Service
from ladder.shapes import Job, Page
from ladder_core.errors import BadInput
from ladder_core.messages import Option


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
        await http.app.state.long_polls.until_finished(job_ids, min(query.wait, LONGEST_WAIT))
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


@with_fields_of(ListResults)
class ResultsQuery(Paging):
    limit: Limit = 1000


@serves(ListResults)
def results(service: Serving, id: str, query: Annotated[ResultsQuery, Query()]) -> Page[shapes.Row]:
    place = {"after": int(query.cursor or 0), "page_size": query.limit + 1}
    rows = service.perform(request_of(ListResults, query, job_id=id, **place))
    return page(rows, query.limit, lambda row: row.row, lambda row: len(row.chain))
