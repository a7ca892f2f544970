"""Operations that list jobs, and the filters that they share."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, get_args

from ladder.interface.choices import EVERYONE, JobState, ReviewState
from ladder.interface.jobs import Job
from ladder.interface.operation import Brief, Download, Listing, Route
from ladder_core.about import About
from ladder_core.any_of import AnyOf

RegisterFormat = Literal["csv", "xlsx"]


@dataclass(frozen=True, eq=False)
class JobFilters:
    """What narrows a list of jobs. A job must pass every filter that is given.

    To pass a filter that has several values, it need match only one of them.
    """

    state: Annotated[AnyOf[JobState], About("List only jobs in this state.")] = None
    review: Annotated[AnyOf[ReviewState], About("List only plans with this review.")] = None
    _: KW_ONLY
    catalogue: Annotated[
        AnyOf[str], About("List only jobs on NAME@N, or on any version of NAME.", metavar="REF")
    ] = None
    by: Annotated[
        AnyOf[str], About("List only jobs that this person submitted.", "Submitted by", "NAME")
    ] = None
    code: Annotated[
        AnyOf[str], About("List only plans that have this code anywhere.", metavar="C")
    ] = None
    since: Annotated[
        str | None,
        About("List only jobs with an audit entry on or after this date or time.", "From", "DATE"),
    ] = None
    until: Annotated[
        str | None,
        About("List only jobs with an entry up to this date, or before this time.", "To", "DATE"),
    ] = None
    ticket: Annotated[
        AnyOf[str], About("List only jobs that were submitted or decided under this ticket.")
    ] = None
    title: Annotated[AnyOf[str], About("List only jobs whose title holds this text.")] = None
    applied: Annotated[
        bool | None,
        About("List only applied plans, or only the rest.", flags=("--applied/--not-applied",)),
    ] = None
    lookups: Annotated[bool, About("List look-ups of one pair too, or leave them out.")] = True


class ListJobs(Listing[Job], JobFilters):
    """The jobs, newest first. With `after`, only those that are older than that job.

    With `brief`, `rules.avoid` is left empty, and `avoided` says how many codes it has.

    >>> [found.id for found in ladder.jobs(review="pending")] == [job.id]
    True
    >>> list(ladder.jobs(state=["queued", "running"]))
    []
    >>> made = ladder.submit([("SAV", "LON")], "products", Rules(avoid=["SAN", "SAL"]))
    >>> next(ladder.jobs(brief=True)).rules_in_words
    'avoid 2 codes'
    """

    route = Route("job_list.list_jobs", "GET", "/jobs", EVERYONE)

    after: Annotated[str | None, About(sent_as="cursor")] = None
    _: KW_ONLY
    brief: Brief = False


class ExportRegister(Download, JobFilters):
    """The list of plans, as the blocks of a file: who asked for each, who signed, and its targets.

    It takes the filters of `jobs`. It leaves look-ups out, and also jobs that have not succeeded,
    unless `state` asks for them.

    >>> b"".join(ladder.export_register(applied=False)).split(b",")[:3]
    [b'job', b'title', b'ticket']
    """

    route = Route("job_list.export_register", "GET", "/register", EVERYONE, weight="slow")
    formats = get_args(RegisterFormat)

    _: KW_ONLY
    format: RegisterFormat = "csv"

    @property
    def file_name(self) -> str:
        return f"plans.{self.format}"
