"""Plain lists, CSV and its relatives, and lines such as `OLD -> NEW`."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from ladder.files.codes import tidy
from ladder.files.exported import EXPORT_HEADER
from ladder.files.formats.text import delimiters
from ladder.files.formats.text.decoding import MAX_LINE, Text
from ladder.files.formats.text.delimiters import NONE, SPACES, is_comment
from ladder.files.formats.text.quoting import csv
from ladder.files.table import Rows, Table, Verbatim, is_blank
from ladder.files.tally import Tally
from ladder_core.errors import BadInput

Lines = Iterator[tuple[int, str]]

_TEXT_FORMULA = re.compile(r'\s*="((?:[^"]|"")*)"\s*')
_QUOTED = re.compile(r"""\s*(?:"((?:[^"]|"")*)"|'([^']*)')\s*""")
_TRAILING_COMMENT = re.compile(r'\s#\s[^"]*$')


def delimited_table(text: Text, option: str | None, may_be_list: bool) -> Table:
    first_line = next(text.lines(), "")
    hint = delimiters.hinted_delimiter(first_line)
    sample = delimiters.sample_of(line for _, line in _numbered(text, hint))
    export = EXPORT_HEADER.search("\n".join([first_line, *sample[:10]]))
    if export:
        delimiter = export[1]
    elif option is not None:
        delimiter = delimiters.named_delimiter(option)
    else:
        delimiter = hint or delimiters.guess_delimiter(sample, may_be_list)
    # In a wider file " # " is more likely part of a description.
    narrow = all(line.partition(" # ")[0].count(delimiter) <= 1 for line in sample)

    def rows(tally: Tally) -> Rows:
        lines = _numbered(text, hint)
        if delimiters.allows_quotes(delimiter):
            return _csv_rows(lines, delimiter, tally, comments=not export, trailing=narrow)
        return loose_rows(lines, delimiter, tally)

    table = partial(Table, rows=rows, encoding=text.encoding)
    if delimiter == NONE:
        return table("list", blocks=None if hint else text.blocks)
    if delimiters.allows_quotes(delimiter):
        return table("tsv" if delimiter == "\t" else "csv", delimiter=delimiter)
    return table("text", delimiter=delimiter)


def loose_rows(lines: Iterable[tuple[int, str]], delimiter: str, tally: Tally) -> Rows:
    for number, line in lines:
        if not tidy(line):
            tally.add("empty_rows", number)
        elif is_comment(line):
            tally.add("comment_rows", number, line)
        else:
            if "#" in line:
                line = _without_comment(number, line, tally)
            cells = delimiters.split_loosely(line, delimiter)
            if '"' in line or "'" in line:
                cells = [_unwrap(number, _unquote(cell, delimiter), tally) for cell in cells]
            yield number, cells


def _numbered(text: Text, hint: str | None) -> Lines:
    lines = enumerate(text.lines(), 1)
    if hint:
        next(lines)
    return lines


def _csv_rows(lines: Lines, delimiter: str, tally: Tally, comments: bool, trailing: bool) -> Rows:
    for number, line in lines:
        if comments and ("#" in line or "```" in line):
            if is_comment(line):
                tally.add("comment_rows", number, line)
                continue
            if trailing and delimiter not in line.partition(" # ")[2]:
                line = _without_comment(number, line, tally)
        if '"' in line:
            cells = _quoted_record(number, line, lines, delimiter)
            if '="' in line:
                cells = [_unwrap(number, cell, tally) for cell in cells]
        else:
            cells = line.split(delimiter)
        if cells[0].isalnum() or not is_blank(cells):
            yield number, cells
        else:
            tally.add("empty_rows", number)


def _quoted_record(number: int, line: str, lines: Lines, delimiter: str) -> list[str]:
    """Parse a line with quotes in it, and as many more lines as its cells span."""
    taken = [line + "\n"]

    def feed() -> Iterator[str]:
        yield taken[0]
        size = 0
        for _, more in lines:
            taken.append(more + "\n")
            yield taken[-1]
            if (size := size + len(more) + 1) > MAX_LINE:
                break
        raise csv.Error

    try:
        cells = next(csv.reader(feed(), delimiter=delimiter, skipinitialspace=True))
        if len(taken) > 1:
            # A stray quote would swallow every row up to the next one.
            next(csv.reader(taken, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise BadInput(
            f"Row {number} opens a quotation mark that is never closed, so the rows after it "
            "cannot be told apart. Close or remove it."
        ) from error
    return cells


def _without_comment(number: int, line: str, tally: Tally) -> str:
    if comment := _TRAILING_COMMENT.search(line, max(len(line) - 1000, 0)):
        tally.add("trailing_comments", number)
        return line[: comment.start()].rstrip()
    return line


def _unquote(cell: str, delimiter: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    if quoted and quoted[1] is not None:
        return quoted[1].replace('""', '"')
    # Single quotes belong to YAML.
    return quoted[2] if quoted and delimiter not in (NONE, SPACES) else cell


def _unwrap(number: int, cell: str, tally: Tally) -> str:
    if formula := _TEXT_FORMULA.fullmatch(cell):
        tally.add("unwrapped", number)
        return Verbatim(formula[1].replace('""', '"'))
    return cell
