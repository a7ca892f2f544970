"""A job as it stands, and the requests that start, watch and stop one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from datetime import datetime, timedelta
from operator import not_
from typing import Annotated

from pydantic import Field

from ladder.files.reading import Reading, ReadOptions
from ladder.files.sources import File, Pairs, is_file, with_own_columns
from ladder.interface.choices import EVERYONE, SUBMITTERS, Decision, JobState, Outcome, ReviewState
from ladder.interface.operation import FILE_OPTIONS, Brief, JobId, Key, Operation, Route, Timeout
from ladder.interface.reconciling import Reconciled
from ladder.interface.rollouts import Applying
from ladder.interface.rules import Rules
from ladder.interface.shape import Shape, WithOptionsInNotes
from ladder_core.about import About, Spread
from ladder_core.any_of import each
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option
from ladder_core.phrases import plural, when


class Collision(Shape):
    code: str
    chains: int = Field(description="How many chains pass through it.")
    shared: bool = Field(description="Whether those chains have different targets.")
    rows: list[int] = Field(description="The first of them, and the first with another target.")
    end_of_row: int | None = Field(description="The first row whose old or new code it is.")

    @property
    def why(self) -> str:
        shared = self.shared and f"rows {self.rows[0]} and {self.rows[1]} go on to different codes"
        end = self.end_of_row and (
            f"row {self.rows[0]} passes through, and row {self.end_of_row} starts or ends here"
        )
        return "; ".join(part for part in (shared, end) if part)


class Summary(Shape):
    steps: dict[str, int] = Field(description="How many chains have each number of steps.")
    collisions: int
    top_collisions: list[Collision]


class Identity(Shape):
    """Who someone is to the provider that they signed in through, whatever their name."""

    issuer: str
    subject: str

    @property
    def in_words(self) -> str:
        return f"single sign-on, as {self.subject} at {self.issuer}"


# It is left out where there is none, so that an audit entry is shown just as it was hashed.
SignedOn = Annotated[Identity | None, Field(exclude_if=not_)]


class Review(Shape):
    reviewer: str
    authenticated: bool = Field(description="False in direct mode, where a name is only a claim.")
    decision: Decision
    reason: str
    ticket: str | None
    plan_digest: str
    at: datetime
    identity: SignedOn = None

    @property
    def by(self) -> str:
        if self.identity:
            return f"{self.reviewer} (single sign-on)"
        return self.reviewer if self.authenticated else f"{self.reviewer} (not authenticated)"


class Withdrawal(Shape):
    by: str
    at: datetime
    reason: str

    @property
    def in_words(self) -> str:
        return f"by {self.by} at {when(self.at)}: “{self.reason}”"


class Job(WithOptionsInNotes):
    id: str
    state: JobState
    catalogue: str
    catalogue_digest: str
    total: int
    done: int
    counts: dict[Outcome, int]
    review: ReviewState
    submitted_by: str
    submitted_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    error: str | None
    rules: Rules
    reading: Reading
    key: str | None
    replaces: str | None = Field(description="The job that this one is a replan of.")
    replans: list[str]
    summary: Summary | None
    plan_digest: str | None
    approvals_required: int
    reviews: list[Review]
    rate: float | None = Field(description="Rows a second, while the job runs.")
    seconds_left: float | None
    notes: list[Note] = Field(description="What the user should know just now.")
    title: str | None = None
    ticket: str | None = None
    rule_notes: list[str] = Field(
        default=[], description="How the rules that were typed were read."
    )
    lookup: bool = Field(default=False, description="One pair that `plan` was asked for.")
    applied: bool | None = Field(
        default=None,
        description="Every target is applied or abandoned, and one is applied. It is null until a "
        "reconciliation counts.",
    )
    reconciliation: Reconciled | None = Field(
        default=None, description="The latest one that is no rehearsal."
    )
    applying: Applying = Field(default_factory=Applying)
    approvals_left: int = Field(default=0, description="While the plan awaits sign-off.")
    avoided: int = Field(default=0, description="How many codes its rules avoid, brief or not.")
    crossings: int | None = Field(
        default=None,
        description="How many registered codes its chains pass through. It is null until the job "
        "succeeds, and for a plan of release 1.0, whose `check` has the number.",
    )
    withdrawn: Withdrawal | None = Field(
        default=None, description="The plan was taken back, and its `review` is `superseded`."
    )
    follows: str | None = Field(
        default=None, description="The job whose rows with no chain this one plans."
    )
    followed_by: list[str] = []
    review_fault: str | None = Field(
        default=None,
        description="How the stored review disagrees with the audit log, if it does. `review` is "
        "then never `approved`.",
    )
    options: ReadOptions | None = Field(
        default=None, description="The options for reading its file, which a replan keeps."
    )
    longest: int | None = Field(default=None, description="The most steps that a plan's row has.")
    steps: int | None = Field(default=None, description="The sum of the steps of a plan's rows.")
    temporary_codes: list[str] | None = Field(
        default=None,
        description="The codes that a bridge proposed, and that its chains only pass through. It "
        "is null until the job succeeds, and where a brief job would have to look for them.",
    )

    @property
    def rules_in_words(self) -> str:
        """Right for a brief job too, whose `rules` leave the avoided codes out."""
        return self.rules.in_words(self.avoided)

    @property
    def name(self) -> str:
        return self.title or ("Look-up" if self.lookup else self.reading.name)

    def decided_by(self, review: Review) -> str:
        """Who made one of its decisions, told apart from any namesake who made another."""
        name = review.reviewer.casefold()
        people = {repr(one.identity) for one in self.reviews if one.reviewer.casefold() == name}
        if review.identity and len(people) > 1:
            return f"{review.reviewer} ({review.identity.in_words})"
        return review.by

    @property
    def standing(self) -> str:
        """In one word or two: its review once it is a plan, and until then its state."""
        if self.plan_digest is None:
            return self.state
        if self.review_fault:
            return "unknown"
        if self.withdrawn:
            return "withdrawn"
        if self.review == "pending":
            return "look-up" if self.lookup else "awaiting sign-off"
        return self.review

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def progress(self) -> str:
        text = f"{self.done:,} of {plural(self.total, 'row')}"
        if self.rate is None or self.seconds_left is None:
            return text
        left = timedelta(seconds=math.ceil(self.seconds_left))
        return f"{text}, {self.rate:,.0f} a second, {left} left"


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


class SubmitJob(Operation[Job]):
    """Submit a file, pairs or a frame. Once this returns, the job cannot be lost.

    >>> ladder.submit("examples/mapping.csv", "products").total
    9
    >>> ladder.submit([{"old": "SAV", "new": "LON"}], "products").total
    1
    """

    route = Route(
        "jobs.submit_file", "POST", "/jobs/upload", SUBMITTERS, 202, "file", weight="by size"
    )
    route_for_pairs = Route(
        "jobs.submit", "POST", "/jobs", SUBMITTERS, 202, "pairs", weight="by size"
    )

    source: Annotated[File | Pairs, About(metavar="FILE", sent_as="file")]
    catalogue: CatalogueRef
    rules: Rules | None = None
    key: Key = None
    options: MappingOptions = None
    title: Title = None
    ticket: Ticket = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "source", with_own_columns(self.source))
        super().__post_init__()

    def used_options(self) -> set[str]:
        return super().used_options() if is_file(self.source) else used_for_pairs(self.options)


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

    route = Route("jobs.status", "GET", "/jobs/{id}", EVERYONE)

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

    route = Route("jobs.cancel", "POST", "/jobs/{id}/cancel", SUBMITTERS)

    job_id: JobId


class RetryJob(Operation[Job]):
    """Resume a failed, cancelled or interrupted job at its unfinished rows.

    >>> ladder.retry(job.id)
    Traceback (most recent call last):
    ladder_core.errors.Refused: Job ... has succeeded, so there is nothing to retry. ...
    """

    route = Route("jobs.retry", "POST", "/jobs/{id}/retry", SUBMITTERS, in_query=True)

    job_id: JobId
    only_if_stopped: Annotated[
        bool, About("Leave a job alone that is under way already.", shown=False)
    ] = False
