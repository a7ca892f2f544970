"""What the use cases return: the same shapes in `--json`, in the HTTP API and in the client."""

import math
import warnings
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, BinaryIO, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from ladder.files.shapes import Reading
from ladder.words import (
    MAX_CODE_LENGTH,
    Decision,
    JobState,
    Outcome,
    ReviewState,
    Role,
    plural,
    some,
)

Item = TypeVar("Item")


class Shape(BaseModel):
    # A command uses two or three of these, and should not wait for the rest to be built.
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


@dataclass(frozen=True)
class Upload:
    """A user's file, open for reading."""

    name: str
    stream: BinaryIO


class Rules(Shape):
    model_config = ConfigDict(extra="forbid")

    avoid: list[str] = Field(default=[], description="Codes never to use as intermediates.")
    lock: list[Annotated[int, Field(ge=1, le=MAX_CODE_LENGTH)]] = Field(
        default=[], description="Positions, from 1, that may not change."
    )
    max_steps: int | None = Field(default=None, ge=0, le=1_000_000_000)
    require_old: bool = Field(default=False, description="The old code must be registered too.")

    def in_words(self) -> str:
        parts = (
            self.avoid and f"avoid {some(self.avoid)}",
            self.lock and f"lock position {', '.join(map(str, self.lock))}",
            self.max_steps is not None and f"at most {plural(self.max_steps, 'step')}",
            self.require_old and "the old code must be registered",
        )
        return "; ".join(part for part in parts if isinstance(part, str)) or "none"


class Page(Shape, Generic[Item]):
    items: list[Item]
    next: str | None = Field(description="Pass as `cursor` for the next page.")


class Version(Shape):
    name: str
    version: int
    codes: int
    digest: str
    imported_by: str
    imported_at: datetime

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class Imported(Version):
    created: bool = Field(description="False if the latest version already held these codes.")
    reading: Reading


class VersionDetail(Version):
    lengths: list[int]
    edges: int
    components: int
    largest: int
    isolated: int
    warnings: list[str]


class Diff(Shape):
    before: str
    after: str
    gone: int
    added: int
    gone_codes: list[str]
    added_codes: list[str]


class Impact(Shape):
    """A past plan whose chains use codes that a later version no longer has."""

    job: str
    catalogue: str
    review: ReviewState
    rows: list[int]
    codes: list[str]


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


class Review(Shape):
    reviewer: str
    authenticated: bool = Field(description="False in direct mode, where a name is only a claim.")
    decision: Decision
    reason: str
    ticket: str | None
    plan_digest: str
    at: datetime

    @property
    def by(self) -> str:
        return self.reviewer if self.authenticated else f"{self.reviewer} (not authenticated)"


class Job(Shape):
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
    notes: list[str] = Field(description="What the user should know just now.")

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


class Row(Shape):
    row: int = Field(description="Its line in the user's file.")
    old: str
    new: str
    outcome: Outcome
    reason: str
    chain: list[str]
    steps: int | None
    length: int
    old_registered: bool


# Pydantic warns that `register` hides a method of its metaclass, which nothing here calls.
with warnings.catch_warnings(action="ignore"):

    class Span(Shape):
        """Codes that work together, and the rows whose chains then pass through them."""

        register: list[str] = Field(description="The codes to register.")
        unblocks: list[int]

    class Bridge(Shape):
        register: list[str] = Field(default=[], description="The codes to register.")
        unblocks: list[int] = Field(default=[], description="The rows that then have a chain.")
        job: str
        state: Literal["pending", "ready", "failed"]
        error: str | None = None
        unbridged: list[int] = Field(default=[], description="Rows that it does not help.")
        minimal: bool = Field(default=False, description="True only where that is proven.")
        bridges: list[Span] = Field(default=[], description="Its parts, the most useful first.")
        notes: list[str] = []


class Plan(Row):
    job: str
    count: int | None = Field(default=None, description="How many shortest chains there are.")
    alternatives: list[list[str]] | None = None
    bridge: Bridge | None = None
    notes: list[str] = []


class Pending(Shape):
    """A plan that has no answer yet."""

    job: str
    detail: str


class Change(Shape):
    before: Row
    after: Row


class Transition(Shape):
    before: Outcome
    after: Outcome
    rows: int


class Changes(Shape):
    """How a replan's outcomes and chains differ from those of the job that it replaces."""

    changed: list[int] = Field(description="The rows that differ.")
    transitions: list[Transition]
    examples: list[Change]


class Replan(Changes, Job):
    """What `ladder replan --json` prints."""


class Example(Shape):
    code: str
    rows: list[int]


class Finding(Shape):
    count: int
    examples: list[Example]


class DryRun(Shape):
    catalogue: str
    total: int
    counts: dict[Outcome, int]
    reading: Reading
    repeated: Finding = Field(description="Rows that repeat an earlier one.")
    conflicting: Finding = Field(description="Old codes that are sent to different new ones.")
    chained: Finding = Field(description="New codes that are themselves being migrated.")
    notes: list[str]

    @property
    def findings(self) -> list[tuple[str, Finding]]:
        return [
            ("Repeated rows", self.repeated),
            ("Old codes sent to different new ones", self.conflicting),
            ("New codes that are themselves being migrated", self.chained),
        ]

    @property
    def read_as(self) -> str:
        reading = self.reading
        old, new = (f"column {n} ({reading.columns[n - 1]})" for n in reading.code_columns)
        parts = (
            reading.format,
            reading.encoding,
            reading.delimiter and f"delimiter {reading.delimiter!r}",
            reading.sheet and f"sheet {reading.sheet!r}",
            f"header in row {reading.header_row}" if reading.header_row else "no header",
            f"old codes in {old}, new codes in {new}",
        )
        return "; ".join(filter(None, parts))


class LogQuery(Shape):
    model_config = ConfigDict(defer_build=False)  # FastAPI reads its signature

    job: str | None = None
    code: str | None = Field(default=None, description="Entries of the plans that name this code.")
    actor: str | None = None
    action: str | None = None
    since: str | None = Field(default=None, description="An ISO 8601 date or time; UTC if no zone.")
    until: str | None = Field(default=None, description="The same. A date includes its whole day.")
    newest_first: bool = False


class Entry(Shape):
    format: int
    index: int
    at: str
    actor: str
    authenticated: bool
    action: str
    job: str | None
    details: dict[str, Any]

    @property
    def gist(self) -> str:
        """The few details that tell entries of one action apart."""
        details = self.details
        if "first_row" in details:
            return f"rows {details['first_row']} to {details['last_row']}"
        names = ("catalogue", "decision", "reason", "cause", "error", "name", "role", "by")
        file = details.get("reading", {}).get("name")
        return ", ".join(str(part) for part in (*map(details.get, names), file) if part)


class Verdict(Shape):
    ok: bool
    problems: list[str]
    checked: list[str] = Field(description="What was examined, in words.")


class Token(Shape):
    name: str
    role: Role
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None


class NewToken(Token):
    token: str = Field(description="The secret. It is shown this once.")
