"""What goes into the reader and what comes out of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, cast

from pydantic import BaseModel, ConfigDict, Field

from ladder_core.plans import MAX_CODE_LENGTH, Pair, ReadingJson

Case = Literal["upper", "lower", "keep"]


class ReadOptions(BaseModel):
    """The choices that settle an ambiguous file. Columns and sheets go by name or number.

    In fixed-width records, a column is a run of characters such as `chars:1-9`.

    >>> ReadOptions(column="mcc", width=4).width
    4
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    column: str | None = None
    old_column: str | None = None
    new_column: str | None = None
    sheet: str | None = None
    width: int | None = Field(default=None, ge=1, le=MAX_CODE_LENGTH)
    case: Case | None = None
    header: bool | None = None
    delimiter: str | None = None
    encoding: str | None = None
    first_row: int | None = Field(default=None, ge=1, le=2**31, description="Where data begins.")
    where: tuple[str, ...] | None = Field(
        default=None, max_length=1000, description="COLUMN=VALUE: the catalogue rows to read."
    )


class Reading(BaseModel):
    """How a file was read, and whatever was skipped, merged or changed on the way."""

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
    notes: list[str] = Field(description="The same in words, with the first rows of each kind.")

    def to_json(self) -> ReadingJson:
        return cast(ReadingJson, self.model_dump())


@dataclass(frozen=True)
class Limits:
    file_bytes: int = 512 * 2**20
    codes: int = 10_000_000
    rows: int = 2_000_000


@dataclass(frozen=True)
class CatalogueFacts:
    """What the reader may ask of the catalogue that a mapping is meant for."""

    case: Case  # "keep" where the catalogue has both cases, or no letters
    lengths: frozenset[int]
    has: Callable[[str], bool]  # a database query: for a few codes, not for every row


# The first release's names.
Known, Request = CatalogueFacts, Pair
