"""Listing jobs."""

from collections.abc import Iterator

from ladder import shapes
from ladder.interface.job_list import JobFilters, ListJobs
from ladder.service.caller import Caller, line_of_text, moment, spellings_of, use_case
from ladder.service.jobs.stored_jobs import as_job, find
from ladder_core.any_of import AnyOf, each
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from models import catalogues, job_list
from models.tables import Version

_PAGE = 100
_LONGEST_TEXT = 200


@use_case
def list_jobs(caller: Caller, request: ListJobs) -> Iterator[shapes.Job]:
    wanted = filter_of(caller, request)
    before = find(caller, request.after, brief=True).pk if request.after else None
    found = matching(caller, wanted, before, request.brief)
    if not request.review:
        return found
    # The filter went by the stored review, which the log may not bear out.
    return (job for job in found if job.review in each(request.review))


def matching(
    caller: Caller, wanted: job_list.Filter, before: int | None = None, brief: bool = True
) -> Iterator[shapes.Job]:
    """Yield the jobs that pass a filter, newest first, reading a page at a time."""
    while True:
        with caller.database.read() as connection:
            page = job_list.newest(connection, wanted, before, _PAGE)
        yield from (as_job(caller, job, brief=brief) for job in page)
        if len(page) < _PAGE:
            return
        before = page[-1].pk


def filter_of(caller: Caller, asked: JobFilters) -> job_list.Filter:
    """Check the filters that a user gave, and put them as the database needs them."""
    since = None if asked.since is None else moment(asked.since, Option("since"))
    until = None if asked.until is None else moment(asked.until, Option("until"), end_of_day=True)
    if since and until and since >= until:
        raise BadInput(Option("since"), " must come before ", Option("until"), ".")
    versions = [one for ref in each(asked.catalogue) for one in _versions(caller, ref)]
    return job_list.Filter(
        state=asked.state,
        review=asked.review,
        versions=None if asked.catalogue is None else versions,
        by=_texts(asked.by, "by"),
        code=[spelling for code in each(asked.code) for spelling in spellings_of(code)],
        since=since,
        until=until,
        ticket=_texts(asked.ticket, "ticket"),
        title=_texts(asked.title, "title"),
        applied=asked.applied,
        lookups=asked.lookups,
    )


def _texts(typed: AnyOf[str], option: str) -> list[str]:
    return [line_of_text(text, Option(option), _LONGEST_TEXT) for text in each(typed)]


def _versions(caller: Caller, ref: str) -> list[Version]:
    """One version for NAME@N, and all of them for NAME."""
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, ref)
        return [version] if "@" in ref else catalogues.versions(connection, version.name)
