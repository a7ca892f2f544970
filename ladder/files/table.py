"""The one shape that every format is turned into: numbered rows of text."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Self

from ladder.files.codes import tidy
from ladder.files.tally import Tally
from ladder_core.errors import TooLarge

# Every guess about a file is made from its first rows, and from no more text than this.
HEAD_ROWS = 200
HEAD_CHARACTERS = 2**21

# Excel has 16,384, and an export adds a few.
MAX_COLUMNS = 16_000

Row = tuple[int, list[str]]
Rows = Generator[Row, None, None]


class Verbatim(str):
    """A cell that the file marks as text, so no spreadsheet can have mangled it."""


class Number(str):
    """A cell that was stored as a bare number, so any leading zeros are gone."""


class Damaged(str):
    """A cell that no longer holds what was typed. It will do for an extra column, not a code."""

    flaw: str

    def __new__(cls, text: str, flaw: str) -> Self:
        cell = super().__new__(cls, text)
        cell.flaw = flaw
        return cell


class BadRow(list[str]):
    """A line that could not be split into cells."""

    def __init__(self, text: str, problem: str) -> None:
        super().__init__([text])
        self.problem = problem


@dataclass(frozen=True)
class Table:
    format: str
    rows: Callable[[Tally], Rows]  # each call starts again from the top; empty rows are left out
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    verbatim: bool = False  # the format tells text from numbers, so its text can be trusted
    header_row: int | None = None  # where the format settles it; 0 if there is no header
    keys: list[str] | None = None  # JSON's column names, which grow as the rows are read
    blocks: Callable[[], Iterator[str]] | None = None  # a plain list, many lines at a time


@dataclass(frozen=True)
class Book:
    """A workbook of any format."""

    format: str
    sheets: list[str]
    hidden: set[str]
    rows: Callable[[str], Rows]


def head_of(rows: Rows) -> list[Row]:
    """The first rows, tidied."""
    head: list[Row] = []
    size = 0
    with closing(rows):
        for number, cells in rows:
            check_columns(number, cells)
            if not isinstance(cells, BadRow):
                head.append((number, [tidy(cell) for cell in cells]))
            size += len(cells) + sum(map(len, cells))
            if len(head) == HEAD_ROWS or size > HEAD_CHARACTERS:
                break
    return head


def check_columns(row: int, cells: list[str]) -> None:
    if len(cells) > MAX_COLUMNS:
        raise TooLarge(
            f"Row {row} has more than the limit of {MAX_COLUMNS:,} columns. "
            "Put each code or pair on a line of its own."
        )


def is_blank(cells: list[str]) -> bool:
    return not any(map(tidy, cells))


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
