"""How a cell is shaped beside the cells below it."""

import re

from ladder.files.placeholders import is_suspect
from ladder.files.table import Row, cell_at

YEAR = re.compile(r"(?<!\d)(?:19[5-9]|20[0-4])\d(?!\d)")
_LETTER = re.compile(r"[^\W\d_]")
_LABELLED = re.compile(r"(\S{1,64}?)(?: +[-–—=] +| *: +| +\()(.{1,300}?)\)?")
_FEW_ROWS, _SOME_ROWS = 2, 5


def column_of(rows: list[Row], column: int) -> list[str]:
    """List a column's cells without placeholders, labels or footers, which hide their shape."""
    filled = [cell[:200] for _, cells in rows if (cell := cell_at(cells, column))]
    first_worded = next((at for at, cell in enumerate(filled) if _is_worded(cell)), 0)
    if first_worded >= _FEW_ROWS and all(map(_is_worded, filled[first_worded:])):
        del filled[first_worded:]
    if are_labelled(filled):
        filled = [without_label(cell) or cell for cell in filled]
    return [cell for cell in filled if not is_suspect(cell)] or filled


def _is_worded(cell: str) -> bool:
    return " " in cell or (cell.isalpha() and cell.istitle() and len(cell) > 2)


def without_label(text: str) -> str | None:
    """The code in a cell such as `K100 - Basic saver`. A range such as `K100 - K199` has none."""
    if not (found := _LABELLED.fullmatch(text)):
        return None
    code, label = found.groups()
    is_second_code = len(label) == len(code) and label.isupper() == code.isupper()
    return None if is_second_code or not re.search(r"[^\W\d_]{2}", label) else code


def are_labelled(cells: list[str]) -> bool:
    return 2 * sum(without_label(cell) is not None for cell in cells) > len(cells)


def shape_of(cell: str) -> str:
    """Write a cell's letters as A and its digits as 9, so that K100 and M205 are alike."""
    return re.sub(r"\d", "9", _LETTER.sub("A", cell[:200]))


def holds_codes(column: list[str]) -> bool:
    return 2 * sum(" " not in cell for cell in column) > len(column)


def has_letters(column: list[str]) -> bool:
    return bool(_LETTER.search("".join(column)))


def may_name_edition(cell: str, below: list[str]) -> bool:
    """Whether a cell has digits, as HS2012 or 2017 has, and is built like no code below it."""
    if YEAR.fullmatch(cell):
        return len(below) >= 2 and all(len(other) > len(cell) for other in below)
    if not (below and re.search(r"\d", cell) and len(_LETTER.findall(cell)) > 1):
        return False
    if has_letters(below) and not holds_codes(below):
        return False
    outlines = set(map(_outline, below))
    return _outline(cell) not in outlines and (
        len(outlines) <= 3 or len(below) > 10 * len(outlines)
    )


def names_edition(cell: str, below: list[str]) -> bool:
    """Whether a cell surely names an edition of the codes. FD2024 above SAV could be a product."""
    if cell.isdigit() or not may_name_edition(cell, below):
        return False
    dated = bool(YEAR.search(cell))
    if dated and re.search("[ _]", cell) and not re.search("[ _]", "".join(below)):
        return True
    lengths = set(map(len, below))
    if not has_letters(below):
        return len(below) >= 2 if dated else len(below) >= 3 and len(cell) not in lengths
    return dated and len(below) >= _SOME_ROWS and len(cell) > max(lengths)


def _outline(cell: str) -> str:
    return re.sub("9+", "9", shape_of(cell))
