"""What goes into the reader and what comes out of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal, cast

from annotated_types import Interval, MaxLen
from pydantic import BaseModel, ConfigDict, Field

from ladder_core.about import About
from ladder_core.messages import Note
from ladder_core.plans import MAX_CODE_LENGTH, ReadingJson

Case = Literal["upper", "lower", "keep"]

_CASES = {
    "": "Not set",
    "upper": "upper: fold to upper case",
    "lower": "lower: fold to lower case",
    "keep": "keep: as written",
}
_HEADER = {"": "Work it out", "true": "Yes", "false": "No"}


class ReadOptions(BaseModel):
    """The choices that settle an ambiguous file. Columns and sheets go by name or number.

    In fixed-width records, a column is a run of characters such as `chars:1-9`.

    >>> ReadOptions(column="mcc", width=4).width
    4
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    column: Annotated[
        str | None,
        About("The codes are here: a name, a number or chars:1-9.", "Column of codes", "C"),
    ] = None
    old_column: Annotated[
        str | None,
        About("The old codes are here: a name, a number or chars:1-9.", "Column of old codes", "C"),
    ] = None
    new_column: Annotated[
        str | None, About("The new codes are in this column.", "Column of new codes", "C")
    ] = None
    sheet: Annotated[
        str | None, About("Read this sheet, JSON field or file in a zip.", metavar="S")
    ] = None
    width: Annotated[
        int | None,
        Interval(ge=1, le=MAX_CODE_LENGTH),
        About("Restore leading zeros, up to this many digits. 1 keeps numbers as they are."),
    ] = None
    case: Annotated[
        Case | None, About("Change the codes to this case.", "Mixed case", choices=_CASES)
    ] = None
    header: Annotated[
        bool | None, About("Say whether the file has a header row.", "Header row", choices=_HEADER)
    ] = None
    delimiter: Annotated[
        str | None, About("This separates the columns. Give none for one code a line.", metavar="D")
    ] = None
    encoding: Annotated[
        str | None, About("Read the text in this encoding, such as cp1252.", metavar="E")
    ] = None
    first_row: Annotated[
        int | None,
        Interval(ge=1, le=2**31),
        About("The data begins at this row, below any titles and header."),
    ] = None
    where: Annotated[
        tuple[str, ...] | None,
        MaxLen(1000),
        About(
            "Read only rows such as status=open. Each column must have one of its values.",
            "Only rows where",
            "COLUMN=VALUE",
        ),
    ] = None


class Reading(BaseModel):
    """How a file was read, and whatever was skipped, merged or changed on the way."""

    model_config = ConfigDict(defer_build=True)

    name: str
    sha256: str
    format: str
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    columns: list[str] = Field(description="A name for every column of the file.")
    code_columns: list[int] = Field(description="Where the codes are, from 1: old, then new.")
    counts: dict[str, int] = Field(description="What was skipped, merged or changed, by kind.")
    notes: list[Note] = Field(description="The same in words, with the first rows of each kind.")

    def to_json(self) -> ReadingJson:
        return cast(ReadingJson, self.model_dump())


@dataclass(frozen=True)
class Limits:
    file_bytes: int = 512 * 2**20
    codes: int = 10_000_000
    rows: int = 2_000_000
    sent_bytes: int | None = None  # the size of the file in hand, once the reader knows it


DEFAULT_LIMITS = Limits()


@dataclass(frozen=True)
class CatalogueFacts:
    """What the reader may ask of the catalogue that a mapping is meant for."""

    case: Case  # "keep" where the catalogue has both cases, or no letters
    lengths: frozenset[int]
    has: Callable[[str], bool]  # a database query: for a few codes, not for every row
