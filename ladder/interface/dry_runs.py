"""What a submission would come to, without storing it."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval
from pydantic import Field

from ladder.files.reading import Reading
from ladder.files.sources import Codes, File, Pairs, Upload, is_file
from ladder.interface.choices import SUBMITTERS, Outcome
from ladder.interface.jobs import (
    MappingOptions,
    used_for_pairs,
)
from ladder.interface.operation import (
    Operation,
    Route,
)
from ladder.interface.rules import Rules
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.messages import Note


class Example(Shape):
    code: str
    rows: list[int]


class Finding(Shape):
    count: int
    examples: list[Example]


# The outcomes that mean a mistake in the row, which no bridge and no change of route would mend.
ERRORS: tuple[Outcome, ...] = ("invalid", "length_mismatch", "unknown_new", "unknown_old")


@dataclass(frozen=True, slots=True)  # light, as every row of a long file may be one
class RowError:
    """A row that must be corrected before it can have a chain."""

    row: int
    old: str
    new: str
    outcome: Outcome
    reason: str


class DryRun(Shape):
    catalogue: str
    total: int
    counts: dict[Outcome, int]
    reading: Reading
    repeated: Finding = Field(description="Rows that repeat an earlier one.")
    conflicting: Finding = Field(description="Old codes that are sent to different new ones.")
    chained: Finding = Field(description="New codes that are themselves being migrated.")
    notes: list[Note]
    errors: list[RowError] = Field(
        default=[], description="The first rows of each outcome that means a mistake in the row."
    )
    unregistered_old: Finding = Field(
        default=Finding(count=0, examples=[]),
        description="Rows whose old code is not registered: retired, or mistyped.",
    )

    @property
    def error_count(self) -> int:
        """How many rows have errors, whether they are listed or not."""
        return sum(self.counts[outcome] for outcome in ERRORS)

    @property
    def findings(self) -> list[tuple[str, Finding]]:
        return [
            ("Repeated rows", self.repeated),
            ("Old codes sent to different new ones", self.conflicting),
            ("New codes that are themselves being migrated", self.chained),
            ("Rows whose old code is not registered", self.unregistered_old),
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


class TryJob(Operation[DryRun]):
    """Say what a submission would come to, and store nothing. The catalogue may be codes.

    >>> ladder.dry_run("examples/mapping.csv", "products").counts["found"]
    5
    """

    route = Route("jobs.dry_run", "POST", "/dry-runs", SUBMITTERS, body="file", weight="heavy")

    file: File | Pairs
    catalogue: str | Upload | Codes
    rules: Rules | None = None
    options: MappingOptions = None
    examples: Annotated[
        int | None,
        Interval(ge=0, le=2**31),
        About("List this many codes and rows of each finding. 0 lists them all."),
    ] = 20
    catalogue_name: Annotated[
        str | None,
        About(
            "Treat the catalogue's file as an import under this name with `reuse` would: use the "
            "version that has its codes, or refuse it.",
            shown=False,
        ),
    ] = None

    def used_options(self) -> set[str]:
        return super().used_options() if is_file(self.file) else used_for_pairs(self.options)
