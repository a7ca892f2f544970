"""Text that is read a line at a time: plain lists, YAML, and lines such as `OLD -> NEW`."""

import re
from collections.abc import Callable, Iterable

from ladder.files.codes import tidy
from ladder.files.column_names import is_label
from ladder.files.formats.text.client_output import (
    REPORT_START,
    Lines,
    check_not_cut_short,
    is_report_line,
    skip_report_line,
)
from ladder.files.formats.text.delimiters import NONE, SPACES, is_comment, split_loosely
from ladder.files.table import Rows, Verbatim
from ladder.files.tally import Tally

IsComment = Callable[[str], bool]

_worth_a_look = re.compile(rf"\s*+(?:$|[#`]|[^\x00-\x7f\w]|{REPORT_START})").match

_CODE_LIKE_COMMENT = re.compile(r" *(#+[^\s#,;|]{1,63}) *(?:[,;|\t]|$)")
_TEXT_FORMULA = re.compile(r'\s*="((?:[^"]|"")*)"\s*')
_QUOTED = re.compile(r"""\s*(?:"((?:[^"]|"")*)"|'([^']*)')\s*""")
_TRAILING_COMMENT = re.compile(r'\s#\s[^"]*$')


def every_row(lines: Lines, split: Callable[[int, str], list[str]], tally: Tally) -> Rows:
    """Make a row of each line that is not blank. A report's own line stays whole, in one cell."""
    for number, line in lines:
        if not _worth_a_look(line):
            yield number, split(number, line)
        elif not tidy(line):
            tally.add("empty_rows", number)
        else:
            check_not_cut_short(number, line)
            yield number, [line] if is_report_line(line) else split(number, line)


def data_lines(
    lines: Iterable[tuple[int, str]], tally: Tally, is_comment: IsComment = is_comment
) -> Lines:
    for numbered in lines:
        if not _worth_a_look(line := numbered[1]):
            yield numbered
        elif not tidy(line):
            tally.add("empty_rows", numbered[0])
        elif is_comment(line):
            skip_comment(numbered[0], line, tally)
        elif is_report_line(line):
            skip_report_line(numbered[0], line, tally)
        else:
            yield numbered


def skip_comment(number: int, line: str, tally: Tally) -> None:
    check_not_cut_short(number, line)
    tally.add("comment_rows", number, line)
    if (cell := _CODE_LIKE_COMMENT.match(line)) and not is_label(cell[1]):
        tally.code_like_comments.setdefault(len(cell[1]), (number, cell[1]))


def loose_rows(
    lines: Iterable[tuple[int, str]],
    delimiter: str,
    tally: Tally,
    is_comment: IsComment = is_comment,
) -> Rows:
    for number, line in data_lines(lines, tally, is_comment):
        if "#" in line:
            line = without_comment(number, line, tally)
        yield number, loose_cells(number, line, delimiter, tally)


def loose_cells(number: int, line: str, delimiter: str, tally: Tally) -> list[str]:
    cells = split_loosely(line, delimiter)
    if '"' in line or "'" in line:
        return [unwrap(number, _unquote(cell, delimiter), tally) for cell in cells]
    return cells


def without_comment(number: int, line: str, tally: Tally) -> str:
    if comment := _TRAILING_COMMENT.search(line, max(len(line) - 1000, 0)):
        tally.add("trailing_comments", number)
        return line[: comment.start()].rstrip()
    return line


def unwrap(number: int, cell: str, tally: Tally) -> str:
    if formula := _TEXT_FORMULA.fullmatch(cell):
        tally.add("unwrapped", number)
        return Verbatim(formula[1].replace('""', '"'))
    return cell


def _unquote(cell: str, delimiter: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    if quoted and quoted[1] is not None:
        return quoted[1].replace('""', '"')
    # Single quotes belong to YAML.
    return quoted[2] if quoted and delimiter not in (NONE, SPACES) else cell
