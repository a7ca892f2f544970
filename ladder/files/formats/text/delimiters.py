"""What separates the cells of a text file."""

import csv as shared
import re
from collections import Counter
from collections.abc import Callable, Iterable
from importlib.util import find_spec, module_from_spec
from itertools import count
from typing import TYPE_CHECKING

from ladder.files.codes import quote, tidy
from ladder.files.column_names import is_label
from ladder.files.damage import ERROR_VALUE
from ladder.files.formats.text.decoding import MAX_LINE
from ladder.files.table import HEAD_CHARACTERS, HEAD_ROWS
from ladder_core.errors import BadInput
from ladder_core.messages import Option

if TYPE_CHECKING:
    csv = shared
else:
    # `csv.field_size_limit` would change the limit for the whole process. A second instance of the
    # extension module has a limit of its own.
    _spec = find_spec("_csv")
    csv = module_from_spec(_spec)
    _spec.loader.exec_module(csv)

csv.field_size_limit(MAX_LINE)

NONE = "none"
SPACES = "spaces"
ALIGNED = "aligned"

# In order of preference, where two fit a file equally well.
_QUOTING = ("\t", ";", ",", "|")
_LOOSE = {
    "->": re.compile(r"(?<!-)-+>"),
    "=>": re.compile(r"=>"),
    "→": re.compile(r"→"),
    ":": re.compile(r":(?:\s|$)"),
    SPACES: re.compile(r"\s+"),
}
_NAMED = {
    "tab": "\t",
    "\\t": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": SPACES,
    " ": SPACES,
}
# A quoted cell and a name such as `Old code` each count as one word.
_WORD = re.compile(r"""(?:=?"[^"]*"|(?:old|new|product) code)(?!\S)|\S+""", re.IGNORECASE)
_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_FENCE = re.compile(r"```\w*\s*")  # left by pasting from Markdown
_HASHED_ROW = re.compile(
    r'\s*(#[^\s,;|:]{1,63}?)(?:\s*(?:[,;|:]|-+>|=>|→)\s*|\s+|$)"?([^\s,;|"]+)?'
)
_MOST_QUESTIONS = 10_000  # of the catalogue. After them such a line is a row, and gets its outcome
_BULLET = re.compile(r"\s*- +(?=\S)")


def named_delimiter(option: str) -> str:
    delimiter = _NAMED.get(option.lower(), option.lower())
    if delimiter in (NONE, ALIGNED, *_LOOSE):
        return delimiter
    if len(delimiter) == 1 and delimiter not in '"\r\n\0' and not delimiter.isalnum():
        return delimiter
    raise BadInput(
        Option("delimiter"),
        f" {quote(option)} is not known. Give one mark, or tab, spaces, aligned, -> or none.",
    )


def hinted_delimiter(first_line: str) -> str | None:
    """The delimiter that Excel's `sep=;` line names."""
    hint = _HINT.fullmatch(first_line)
    return named_delimiter(hint[1]) if hint else None


def allows_quotes(delimiter: str) -> bool:
    """Whether the file is CSV of some kind, where a quoted cell may hold anything."""
    return delimiter not in (NONE, ALIGNED, *_LOOSE)


def is_comment(line: str) -> bool:
    """`#N/A` is a damaged code, and `#,old,new` is a header whose first column numbers the rows."""
    line = line.lstrip()
    if line.startswith("#"):
        return line[1:2] not in _QUOTING and not ERROR_VALUE.match(line)
    return is_fence(line)


def comments_beside(registered: Callable[[str], bool] | None) -> Callable[[str], bool]:
    """Make a test for comments that knows a mapping's row, such as `#AB,#AC`, by its codes."""
    if registered is None:
        return is_comment
    asked = count()

    def test(line: str) -> bool:
        if not is_comment(line):
            return False
        if not (cells := _HASHED_ROW.match(line)):
            return True
        old, new = cells[1], cells[2] or ""
        # An old code need not be registered, but a row that is commented out has one mark too many.
        is_row = (
            next(asked) > _MOST_QUESTIONS
            or registered(old)
            or (len(old) == len(new) and not is_label(old) and registered(new))
        )
        return not is_row

    return test


def is_fence(line: str) -> bool:
    """Whether a line opens or closes a block of code in Markdown."""
    return bool(_FENCE.fullmatch(line))


def split_loosely(line: str, delimiter: str) -> list[str]:
    """Split a line of a list, of YAML or of typed text. Its cells keep their quotes."""
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if delimiter == NONE:
        return [line]
    if delimiter == SPACES:
        return _WORD.findall(line)
    cells = _LOOSE[delimiter].split(line)
    if delimiter == ":" and len(cells) == 1:
        cells = line.split(":")
    return [cell.strip() for cell in cells]


def sample_of(lines: Iterable[str], is_comment: Callable[[str], bool] = is_comment) -> list[str]:
    sample: list[str] = []
    size = 0
    for line in lines:
        if tidy(line) and not is_comment(line):
            sample.append(line)
            size += len(line)
        if len(sample) == HEAD_ROWS or size > HEAD_CHARACTERS:
            break
    return sample


def guess_delimiter(sample: list[str], may_be_list: bool) -> str:
    """Choose the delimiter that splits the most lines into the same number of cells."""
    tables = {delimiter: _split(sample, delimiter) for delimiter in (*_QUOTING, *_LOOSE)}
    spaces = tables.pop(SPACES)
    best = max(tables, key=lambda delimiter: _score(tables[delimiter]))
    headed, regular, _ = _score(tables[best])
    if may_be_list:
        # A few codes may have a comma or a space inside; only most lines make it a delimiter.
        if headed or 2 * sum(len(cells) > 1 for cells in tables[best]) > len(tables[best]):
            return best
        spaced = [len(cells) > 1 for cells in spaces]
        return SPACES if spaced and spaced[-1] and 2 * sum(spaced) > len(spaced) else NONE
    # Titles and descriptions have spaces too, so spaces must win by a wide margin.
    if headed or (regular and 2 * regular >= _score(spaces)[1]):
        return best
    if _score(spaces)[1]:
        return SPACES
    return ":" if any(":" in line for line in sample) else NONE


def usual_width(sample: list[str], delimiter: str) -> int:
    widths = Counter(map(len, _split(sample, delimiter)))
    return max(widths, key=lambda width: (widths[width], width), default=1)


def _split(sample: list[str], delimiter: str) -> list[list[str]]:
    if delimiter in "\t|":
        # Here a lone quote may be plain text, and must not hide the rows after it.
        plain = [line.split(delimiter) for line in sample]
        if len(set(map(len, plain))) == 1 and any(line.count('"') % 2 for line in sample):
            return plain
    if allows_quotes(delimiter):
        try:
            return list(csv.reader(sample, delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            return []
    lines = (line.partition(" # ")[0] for line in sample)
    return [
        split_loosely(line, delimiter) if _LOOSE[delimiter].search(line) else [line]
        for line in lines
    ]


def _score(rows: list[list[str]]) -> tuple[bool, int, float]:
    """Whether it finds a header, how many rows are equally wide, and how clean their cells are."""
    split = [cells for cells in rows if len(cells) > 1]
    if not split:
        return False, 0, 0
    regular = max(Counter(map(len, split)).values())
    headed = sum(map(is_label, split[0][:20])) > 1 and rows[0] is split[0]
    cells = [cell.strip() for cells in split for cell in cells[:20]]
    clean = sum(not re.search(r"[\s,;|]", cell) for cell in cells) / len(cells)
    return headed, regular, clean
