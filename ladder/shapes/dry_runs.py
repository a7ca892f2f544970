"""What a submission would come to."""

from pydantic import Field

from ladder.files.shapes import Reading
from ladder.shapes.base import Outcome, Shape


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
