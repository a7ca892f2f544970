"""CSV and its relatives, where a quoted cell may hold anything and a stray quote must not."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from ladder.files.column_names import is_only_header_words
from ladder.files.formats.text.client_output import (
    Lines,
    check_not_cut_short,
    is_report_line,
    skip_report_line,
)
from ladder.files.formats.text.decoding import MAX_LINE
from ladder.files.formats.text.delimiters import csv
from ladder.files.formats.text.lines import skip_comment, unwrap, without_comment
from ladder.files.table import Rows, is_blank
from ladder.files.tally import Tally
from ladder_core.errors import BadInput

_WHOLLY_QUOTED = re.compile(r' *"((?:[^"]|"")*)" *')


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    width: int  # of most rows
    is_export: bool  # then every line is data
    is_report: bool
    trailing_comments: bool
    is_comment: Callable[[str], bool]
    every_line: bool = False  # only blank lines are left out

    @property
    def may_be_unquoted(self) -> bool:
        """Whether a quotation mark may be plain text, as it mostly is between tabs or pipes."""
        return self.delimiter not in ",;" and not self.is_export

    def could_be_row(self, comment: str) -> bool:
        """Whether a comment could be a row whose first cell is like `#1 saver`."""
        cells = comment.split(self.delimiter)
        is_header = any(map(is_only_header_words, cells[:20]))
        return len(cells) == self.width and comment[1:2].isalnum() and not is_header

    def is_whole_row(self, line: str) -> bool:
        return line.count(self.delimiter) + 1 >= max(self.width, 2)


def csv_rows(lines: Lines, dialect: Dialect, tally: Tally) -> Rows:
    delimiter, plain = dialect.delimiter, not dialect.is_report
    comments = not (dialect.is_export or dialect.every_line)
    ahead: list[tuple[int, str]] = []  # lines that were looked at, and are yet to be read
    source, width, parse_line = lines, dialect.width, _line_parser(delimiter)
    while True:
        for number, line in source:
            if comments and ("#" in line or "```" in line):
                if dialect.is_comment(line):
                    skip_comment(number, line, tally)
                    if not tally.row_like_comment and dialect.could_be_row(line):
                        tally.row_like_comment = number, line
                    continue
                if dialect.trailing_comments and delimiter not in line.partition(" # ")[2]:
                    line = without_comment(number, line, tally)
            if '"' in line:
                cells = parse_line(line)
                if len(cells) != width or '="' in line:
                    cells = _quoted_row(number, line, lines, ahead, dialect, tally)
                if cells[0].isalnum() or not is_blank(cells):
                    yield number, cells
                else:
                    tally.add("empty_rows", number)
                if ahead:
                    break
                continue
            cells = line.split(delimiter)
            if cells[0].isalnum() or (len(cells) > 1 and plain and cells[0][-1:].isalnum()):
                yield number, cells
            elif is_blank(cells):
                tally.add("empty_rows", number)
            elif comments and is_report_line(line):
                skip_report_line(number, line, tally)
            else:
                if dialect.every_line:
                    check_not_cut_short(number, line)
                yield number, cells
        else:
            return
        source = chain([ahead.pop()], lines)


def _line_parser(delimiter: str) -> Callable[[str], list[str]]:
    """Make a parser of single lines, which gives no cells if a line's quotes are out of order."""
    waiting: list[str] = []
    feed = iter(waiting.pop, None)
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=True, strict=True)

    def parse(line: str) -> list[str]:
        waiting.append(line)
        try:
            return next(reader)
        except (csv.Error, IndexError):  # the second, when it asks for another line
            return []

    return parse


def _quoted_row(
    number: int,
    line: str,
    lines: Lines,
    ahead: list[tuple[int, str]],
    dialect: Dialect,
    tally: Tally,
) -> list[str]:
    """Parse a line with quotes in it, and as many more lines as its cells span."""
    delimiter = dialect.delimiter
    taken = [line + "\n"]
    could_be_plain = dialect.may_be_unquoted and dialect.is_whole_row(line)

    def feed() -> Iterator[str]:
        yield taken[0]
        size = 0
        for numbered in lines:
            if could_be_plain and len(taken) == 1 and dialect.is_whole_row(numbered[1]):
                ahead.append(numbered)
                break
            taken.append(numbered[1] + "\n")
            yield taken[-1]
            if (size := size + len(taken[-1])) > MAX_LINE:
                break
        raise csv.Error

    try:
        cells = next(csv.reader(feed(), delimiter=delimiter, skipinitialspace=True))
        if len(taken) > 1:
            # A stray quote would swallow every row up to the next one.
            next(csv.reader(taken, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        if could_be_plain and not "".join(taken[1:]).strip():
            return _as_plain(number, line, delimiter, tally)
        raise _stray_quote(number, "is never closed") from error
    if len(taken) > 1 and _swallows_rows(taken, dialect):
        raise _stray_quote(number, f"is closed only on row {number + len(taken) - 1}")
    if len(taken) > 1 and dialect.every_line:
        tally.add("continued_lines", number + 1, times=len(taken) - 1)
    if could_be_plain and len(taken) == 1 and _misparsed(line, cells, dialect):
        return _as_plain(number, line, delimiter, tally)
    return [unwrap(number, cell, tally) for cell in cells] if '="' in line else cells


def _misparsed(line: str, cells: list[str], dialect: Dialect) -> bool:
    """Whether plain quotation marks were taken for CSV's, as in ditto marks or `"Gold" saver`."""
    plain = line.split(dialect.delimiter)
    if len(cells) != len(plain):
        return len(plain) == dialect.width
    return any(cell[:1] == '"' and not _WHOLLY_QUOTED.fullmatch(cell) for cell in plain)


def _swallows_rows(taken: list[str], dialect: Dialect) -> bool:
    if dialect.is_export:
        return False
    if dialect.may_be_unquoted or dialect.every_line:
        return sum(map(dialect.is_whole_row, taken)) > 1
    ends = (line.rstrip("\n").split(dialect.delimiter) for line in (taken[0], taken[-1]))
    return all(map(dialect.is_whole_row, taken)) and all('"' in cells for cells in ends)


def _as_plain(number: int, line: str, delimiter: str, tally: Tally) -> list[str]:
    tally.add("lone_quotes", number)
    return [
        quoted[1].replace('""', '"')
        if (quoted := _WHOLLY_QUOTED.fullmatch(cell))
        else unwrap(number, cell, tally)
        for cell in line.split(delimiter)
    ]


def _stray_quote(number: int, fault: str) -> BadInput:
    return BadInput(
        f"Row {number} opens a quotation mark that {fault}, so the rows after it cannot be told "
        "apart. Close or remove it."
    )
