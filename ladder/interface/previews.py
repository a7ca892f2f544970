"""What a plan would cost on an extract of accounts, before anyone signs it."""

from dataclasses import KW_ONLY
from datetime import datetime
from typing import Annotated

from pydantic import Field

from ladder.files.sources import File
from ladder.interface.account_files import CodeColumn, ExtractOptions, KeyColumn, Once
from ladder.interface.operation import JobId, Operation, Route
from ladder.interface.reconciling import RECONCILERS
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.messages import Note
from ladder_core.phrases import counted, plural, when


class Previewed(Shape):
    """A preview as the audit log keeps it, with no account's key."""

    accounts: int = Field(description="All those of the extract.")
    to_move: int = Field(description="On an old code that has a chain to another code.")
    writes: int = Field(description="Their steps. A split counts its longest chain.")
    left: int = Field(description="On an old code that has no chain.")
    crossed: int = Field(description="Not to move, and on a code that chains pass through.")
    extract_sha256: str
    plan_digest: str
    warnings: list[Note] = Field(description="Why the counts may mislead.")
    by: str
    at: datetime

    @property
    def in_words(self) -> str:
        return (
            f"{self.to_move:,} of {plural(self.accounts, 'account')} would move, in "
            f"{plural(self.writes, 'write')}. {counted(self.left, 'account', 'is', 'are')} on an "
            f"old code that has no chain, and {counted(self.crossed, 'account', 'stays', 'stay')} "
            "on a code that chains pass through."
        )

    @property
    def in_full(self) -> str:
        """For a later reader: its counts, its warnings, and who made it when."""
        made = f"Previewed by {self.by} at {when(self.at)}."
        return " ".join([self.in_words, *self.warnings, made])


class Preview(Previewed):
    job: str
    notes: list[Note] = Field(description="How the file was read.")


class PreviewPlan(Operation[Preview]):
    """Count what a plan would do to an extract of keys and codes. The counts are recorded.

    The plan need not be approved, and nothing moves.

    >>> found = ladder.preview(job.id, "examples/before.csv")
    >>> found.to_move, found.writes
    (2, 6)
    """

    route = Route(
        "applying.preview", "POST", "/jobs/{id}/previews", RECONCILERS, body="file", weight="slow"
    )

    job_id: JobId
    extract: Annotated[File, About(metavar="EXTRACT")]
    _: KW_ONLY
    key: KeyColumn = None
    column: CodeColumn = None
    options: ExtractOptions = None
    once: Once = False
