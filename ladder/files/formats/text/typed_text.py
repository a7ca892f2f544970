"""Plain lists, YAML, and lines such as `OLD -> NEW`."""

import re
from collections.abc import Iterable

from ladder.files.formats.text.delimiters import NONE, SPACES, split_loosely
from ladder.files.formats.text.lines import data_lines
from ladder.files.table import Rows, Verbatim
from ladder.files.tally import Tally

_TEXT_FORMULA = re.compile(r'\s*="((?:[^"]|"")*)"\s*')
_QUOTED = re.compile(r"""\s*(?:"((?:[^"]|"")*)"|'([^']*)')\s*""")
_TRAILING_COMMENT = re.compile(r'\s#\s[^"]*$')


def loose_rows(lines: Iterable[tuple[int, str]], delimiter: str, tally: Tally) -> Rows:
    for number, line in data_lines(lines, tally):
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
