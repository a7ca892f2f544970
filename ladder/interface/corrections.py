"""Planning a job again, with its own rows or others, and what that changed."""

from typing import Annotated, Any, Literal

from pydantic import Field

from ladder.files.sources import File, Pairs, is_file, with_own_columns
from ladder.interface.choices import EVERYONE, SUBMITTERS, Outcome
from ladder.interface.jobs import Job, MappingOptions, used_for_pairs
from ladder.interface.operation import JobId, Key, Operation, Route
from ladder.interface.results import Row
from ladder.interface.rules import Rules
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option

DifferenceKind = Literal["added", "removed", "redirected", "changed"]


class Change(Shape):
    before: Row
    after: Row


class Transition(Shape):
    before: Outcome
    after: Outcome
    rows: int


class ComparedRow(Row):
    """A row of one of two jobs. A job that was stopped may have left it unfinished."""

    outcome: Outcome | Literal["unfinished"]


class Difference(Shape):
    """A row that was added, removed or given another new code, or whose result has changed."""

    kind: DifferenceKind
    before: ComparedRow | None
    after: ComparedRow | None


class RuleChange(Shape):
    rule: str = Field(description="Its name in `Rules`.")
    message: str


class Changes(Shape):
    """How a replan's rules, rows and chains differ from those of the job that it replaces."""

    changed: list[int] = Field(description="The rows of the replan that differ.")
    transitions: list[Transition]
    examples: list[Change]
    partial: bool = Field(default=False, description="The job that it replaces did not finish.")
    notes: list[Note] = []
    added: list[str] = Field(default=[], description="Old codes that only the replan has.")
    removed: list[str] = Field(default=[], description="Old codes that the replan lacks.")
    redirected: list[str] = Field(default=[], description="Old codes with other new codes.")
    rows_removed: int = Field(default=0, description="Rows that `changed` cannot name.")
    differences: list[Difference] = Field(default=[], description="The first, of every kind.")
    rule_changes: list[RuleChange] = []

    @property
    def corrections(self) -> dict[str, list[str]]:
        """Those of `added`, `removed` and `redirected` that have any code."""
        lists = {"added": self.added, "removed": self.removed, "redirected": self.redirected}
        return {kind: codes for kind, codes in lists.items() if codes}

    @property
    def total_differing(self) -> int:
        return len(self.changed) + self.rows_removed


class Replan(Changes, Job):
    """What `ladder replan --json` prints."""


def given_rules(rules: Rules) -> dict[str, Any]:
    """The rules that were set, even to nothing, by name. A replan keeps the job's other rules."""
    given = rules.model_fields_set | rules.model_dump(exclude_defaults=True).keys()
    return {name: value for name, value in rules if name in given}


class ReplanJob(Operation[Job]):
    """Submit a job's rows again: on the latest version, unless another is given.

    Each of the job's rules is kept unless `rules` sets it, and so is each option for reading.

    `file` is a file, pairs or a frame of corrected rows, which take the place of all the job's.
    With `remaining`, only the rows that have no chain are planned, and the job stays as it is.

    >>> ladder.replan(job.id).replaces == job.id
    True
    >>> corrected = ladder.replan(job.id, file=[("SAV", "SON"), ("BND", "CRD")])
    >>> ladder.changes(ladder.wait(corrected.id).id).changed
    [1]
    """

    route = Route(
        "replan.replan", "POST", "/jobs/{id}/replan", SUBMITTERS, 202, "pairs", weight="heavy"
    )
    route_for_file = Route(
        "replan.replan_file",
        "POST",
        "/jobs/{id}/replan/upload",
        SUBMITTERS,
        202,
        "file",
        weight="heavy",
    )

    job_id: JobId
    catalogue: Annotated[
        str | None, About("Plan on this version, and not on the latest.", metavar="REF")
    ] = None
    key: Key = None
    rules: Rules | None = None
    title: Annotated[str | None, About("Give a title, or keep the job's.")] = None
    ticket: Annotated[str | None, About("Give a change ticket, or keep the job's.")] = None
    file: Annotated[
        File | Pairs | None,
        About(
            "Plan these rows in place of all the job's. Its downloaded workbook, mended, will do.",
            "Corrected file",
        ),
    ] = None
    options: MappingOptions = None
    remaining: Annotated[
        bool,
        About(
            "Plan only the rows that have no chain, as a plan that follows this one.",
            "Only the rows that have no chain, as a plan that follows this one",
        ),
    ] = False
    no_rules: Annotated[bool, About("Drop the job's rules, and use only those given here.")] = False
    no_options: Annotated[
        bool,
        About(
            "Drop the job's options for reading its file, and use only those given here.",
            "Drop the job's options",
        ),
    ] = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "file", with_own_columns(self.file))
        super().__post_init__()
        unused = self.unused_options() + (["no_options"] if self.no_options else [])
        if self.file is None and unused:
            raise BadInput(
                Option(unused[0]),
                " says how to read a corrected file, and none was given. Add ",
                Option("file"),
                ", or leave it out.",
            )

    def used_options(self) -> set[str]:
        if self.file is None:
            return set()
        return super().used_options() if is_file(self.file) else used_for_pairs(self.options)


class ShowChanges(Operation[Changes]):
    """The rows of a replan whose outcome or chain differs from that in the job it replaces.

    If the rows were corrected, it also lists the old codes that were added, removed and redirected.

    >>> version = ladder.import_catalogue("products", ["BRD"], add=True)
    >>> ladder.changes(ladder.wait(ladder.replan(job.id).id).id).changed
    [2]
    """

    route = Route("results.changes", "GET", "/jobs/{id}/changes", EVERYONE, weight="slow")

    job_id: JobId
