"""Operations that start, watch and stop jobs."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from annotated_types import Interval

from ladder.files.shapes import ReadOptions
from ladder.inputs.about import About, Spread
from ladder.inputs.choices import EVERYONE, MAX_ALTERNATIVES, SUBMITTERS
from ladder.inputs.sources import Codes, File, Pairs, is_file
from ladder.operations.base import (
    FILE_OPTIONS,
    IDEMPOTENCY_KEY,
    Brief,
    JobId,
    Key,
    Operation,
    Route,
    Timeout,
)
from ladder.shapes import DryRun, Job, Plan, Rules, Upload
from ladder_core.any_of import each
from ladder_core.errors import BadInput, Option

# So many ids fit into the 8 KB that proxies commonly allow for the first line of a request.
MOST_IDS = 200

CatalogueRef = Annotated[
    str,
    About(
        "The registered codes: NAME for the latest version, or NAME@N. A command takes a file too.",
        metavar="REF",
    ),
]
Title = Annotated[str | None, About("Give the job a title that people will know it by.")]
Ticket = Annotated[str | None, About("Record the change ticket that the job belongs to.")]
MappingOptions = Annotated[
    ReadOptions | None, Spread("old_column", "new_column", "where", *FILE_OPTIONS)
]


class PlanPair(Operation[Plan]):
    """Submit one pair and wait for its answer. `on_delay` hears why that is taking long.

    >>> ladder.plan("SAV", "LON", "products").chain
    ['SAV', 'SAN', 'SON', 'LON']
    """

    route = Route("POST", "/plans", SUBMITTERS)

    old: str
    new: str
    catalogue: CatalogueRef
    rules: Rules | None = None
    alternatives: Annotated[
        int | None,
        Interval(ge=0, le=MAX_ALTERNATIVES),
        About("Count the shortest chains, and list the first K.", metavar="K"),
    ] = None
    key: Annotated[str | None, About(sent_as=IDEMPOTENCY_KEY)] = None
    timeout: Timeout = None
    on_delay: Annotated[Callable[[str], None] | None, About(sent=False)] = None
    explain: Annotated[bool, About("Show how many codes the search visits.")] = False


class SubmitJob(Operation[Job]):
    """Submit a file, pairs or a frame. Once this returns, the job cannot be lost.

    >>> ladder.submit("examples/mapping.csv", "products").total
    9
    >>> ladder.submit([{"old": "SAV", "new": "LON"}], "products").total
    1
    """

    route = Route("POST", "/jobs/upload", SUBMITTERS, 202, "file", weight="by size")
    route_for_pairs = Route("POST", "/jobs", SUBMITTERS, 202, "pairs", weight="by size")

    source: Annotated[File | Pairs, About(metavar="FILE", sent_as="file")]
    catalogue: CatalogueRef
    rules: Rules | None = None
    key: Key = None
    options: MappingOptions = None
    title: Title = None
    ticket: Ticket = None

    def used_options(self) -> set[str]:
        return super().used_options() if is_file(self.source) else used_for_pairs(self.options)


class TryJob(Operation[DryRun]):
    """Say what a submission would come to, and store nothing. The catalogue may be codes.

    >>> ladder.dry_run("examples/mapping.csv", "products").counts["found"]
    5
    """

    route = Route("POST", "/dry-runs", SUBMITTERS, body="file", weight="heavy")

    file: File | Pairs
    catalogue: str | Upload | Codes
    rules: Rules | None = None
    options: MappingOptions = None
    examples: Annotated[
        int | None,
        Interval(ge=0, le=2**31),
        About("List this many codes and rows of each finding. 0 lists them all."),
    ] = 20

    def used_options(self) -> set[str]:
        return super().used_options() if is_file(self.file) else used_for_pairs(self.options)


def used_for_pairs(options: ReadOptions | None) -> set[str]:
    """Pairs are not read from a file. Naming other columns for them could reverse the plan."""
    for name, column, plain in (("old_column", "old", "1"), ("new_column", "new", "2")):
        if getattr(options, name, None) not in (None, column, plain):
            raise BadInput(
                Option(name),
                " is only for a file. Give pairs as (old, new), or name a frame's columns so.",
            )
    return {"width"}


class ShowJob(Operation[Job]):
    """A job as it stands. The start of its id will do.

    With `brief`, `rules.avoid` is left empty, and `avoided` says how many codes it has.

    >>> ladder.status(job.id[:8]).progress
    '2 of 2 rows'
    """

    route = Route("GET", "/jobs/{id}", EVERYONE)

    job_id: JobId
    _: KW_ONLY
    brief: Brief = False

    def __post_init__(self) -> None:
        _refuse_several(self.job_id, "statuses")
        super().__post_init__()


class WaitForJob(Operation[Job]):
    """Return the job once it has succeeded, failed or been cancelled; or raise `TimedOut`.

    >>> ladder.wait(job.id, timeout=60).state
    'succeeded'
    """

    job_id: JobId
    timeout: Timeout = None
    progress: Callable[[Job], None] | None = None

    def __post_init__(self) -> None:
        _refuse_several(self.job_id, "wait_all")
        super().__post_init__()


def _refuse_several(job_id: object, method: str) -> None:
    if isinstance(job_id, list | tuple | set):
        raise BadInput(f"This takes the id of one job. For several, call {method}().")


class OnSeveralJobs(Operation[list[Job]]):
    """An operation on jobs that are named by their ids, or by the starts of them."""

    job_ids: Sequence[str]

    def __post_init__(self) -> None:
        # An id that got lost on its way here must not pass for a job that has ended.
        job_ids = each(self.job_ids)
        if not job_ids or not all(isinstance(one, str) and one.strip() for one in job_ids):
            raise BadInput("Give the id of at least one job, and no id that is empty.")
        object.__setattr__(self, "job_ids", job_ids)
        super().__post_init__()


class ShowJobs(OnSeveralJobs):
    """Several jobs as they stand: one for each id, in the same order. An unknown id raises.

    >>> [found.state for found in ladder.statuses([job.id])]
    ['succeeded']
    """

    _: KW_ONLY
    brief: bool = False


class WaitForJobs(OnSeveralJobs):
    """Return the jobs, in the order of their ids, once all have ended; or raise `TimedOut`.

    >>> other = ladder.submit([("SAV", "SAN")], "products")
    >>> [ended.state for ended in ladder.wait_all([job.id, other.id], timeout=60)]
    ['succeeded', 'succeeded']
    """

    timeout: Timeout = None
    _: KW_ONLY
    brief: bool = False


class CancelJob(Operation[Job]):
    """Stop a job, and keep its finished rows.

    >>> ladder.cancel(job.id)
    Traceback (most recent call last):
    ladder_core.errors.Refused: Job ... has already succeeded, so there is nothing to cancel.
    """

    route = Route("POST", "/jobs/{id}/cancel", SUBMITTERS)

    job_id: JobId


class RetryJob(Operation[Job]):
    """Resume a failed, cancelled or interrupted job at its unfinished rows.

    >>> ladder.retry(job.id)
    Traceback (most recent call last):
    ladder_core.errors.Refused: Job ... has succeeded, so there is nothing to retry. ...
    """

    route = Route("POST", "/jobs/{id}/retry", SUBMITTERS, in_query=True)

    job_id: JobId
    only_if_stopped: Annotated[
        bool, About("Leave a job alone that is under way already.", shown=False)
    ] = False
