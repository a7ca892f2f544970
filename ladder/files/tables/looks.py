"""Whether a cell looks like the name of the column below it, or like one of its codes."""

import re
from enum import Enum, auto

from ladder.files.column_names import is_label, is_only_header_words, names_code
from ladder.files.tables.cell_shapes import may_name_edition, names_edition

_SOME_ROWS = 5
_MANY_ROWS = 20

_SNAKE_CASE = re.compile("[a-z]{3}_[a-z]|_[a-z]{4}")
_KINDS = {
    "upper": str.isupper,
    "lower": str.islower,
    "digit": str.isdigit,
    "space": str.isspace,
    "uncased": lambda letter: letter.isalpha() and letter.upper() == letter.lower(),
}


class Look(Enum):
    """What the first cell of a column looks like."""

    LABEL = auto()
    CODE = auto()
    EITHER = auto()  # the user must say
    ODD_CODE = auto()  # kept, with a note


def look_of(cell: str, below: list[str]) -> Look:
    """Judge a cell by its words, and by its shape beside the cells below it."""
    if names_edition(cell, below):
        return Look.LABEL
    look = _look_by_words(cell, below)
    odd = look is Look.CODE and len(below) >= _SOME_ROWS and may_name_edition(cell, below)
    return Look.ODD_CODE if odd else look


def _look_by_words(cell: str, below: list[str]) -> Look:
    if not any(map(str.isalpha, cell)) or goes_on(cell, below):
        return Look.CODE
    alien = kinds_in(cell) - kinds_in("".join(below))
    if is_numbered(cell):
        unlike = below and "lower" in alien and all(len(other) != len(cell) for other in below)
        return Look.LABEL if unlike and is_label(cell) else Look.CODE
    if is_label(cell):
        return _look_of_label(cell, [other for other in below if other != cell])
    return _look_by_shape(cell, below, alien) if below else Look.CODE


def _look_by_shape(cell: str, below: list[str], alien: set[str]) -> Look:
    """Judge by shape alone: `mcc` heads 0742 and 0763, but `NA` may be one of them."""
    lengths = set(map(len, below))
    if _SNAKE_CASE.search(cell) and "_" not in "".join(below):
        return Look.LABEL
    if len(cell) in lengths and not "".join(below).isdigit() and not {"lower", "space"} <= alien:
        return Look.CODE
    if alien & {"lower", "uncased"}:
        if " " in cell or cell.istitle():
            return Look.LABEL
        if len(below) < _SOME_ROWS:
            return Look.ODD_CODE
        # Above other plain words, it may be a code typed in the wrong case.
        return Look.EITHER if "".join(below).isalpha() else Look.LABEL
    if "space" in alien and (cell != cell.upper() or len(cell) > 2 * max(lengths)):
        return Look.LABEL
    if alien and len(below) >= _MANY_ROWS and not _is_sorted([cell, *below]):
        return Look.LABEL if cell.istitle() else Look.EITHER
    return Look.ODD_CODE if alien or (len(lengths) == 1 and len(below) >= 3) else Look.CODE


def _look_of_label(cell: str, below: list[str]) -> Look:
    """Judge a header's word: `code` heads SAV and SAL, but may be a code above `cold`."""
    lengths = set(map(len, below))
    if not below:
        return Look.LABEL if names_code(cell) else Look.ODD_CODE
    alien = kinds_in(cell) - kinds_in("".join(below))
    if alien or (len(cell) not in lengths and (names_code(cell) or len(lengths) == 1)):
        return Look.LABEL
    if names_code(cell) and not (len(below) >= _MANY_ROWS and _is_sorted([cell, *below])):
        return Look.EITHER
    return Look.ODD_CODE


def is_numbered(cell: str) -> bool:
    """SKU-001 and OLD1 are codes, whatever their words."""
    return any(map(str.isdigit, cell)) and " " not in cell and not _SNAKE_CASE.search(cell)


def goes_on(cell: str, below: list[str]) -> bool:
    """Whether the rows below start the same way, as OLD-B does under OLD-A."""
    alike = sum(other[:3] == cell[:3] and other != cell for other in below)
    return 2 * alike > len(below) and not is_only_header_words(cell)


def matches_even(cell: str, below: list[str]) -> bool:
    """Whether the cells below are all of one length, and this one could be among them."""
    kinds = kinds_in("".join(below))
    return set(map(len, below)) == {len(cell)} and "space" not in kinds and kinds_in(cell) <= kinds


def _is_sorted(cells: list[str]) -> bool:
    return cells == sorted(cells)


def kinds_in(text: str) -> set[str]:
    """The kinds of character that a text has, such as `upper` and `digit`."""
    characters = set(text)
    return {kind for kind, test in _KINDS.items() if any(map(test, characters))}
