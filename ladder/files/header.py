"""Where the titles and the header end and the codes begin.

A row is judged by its words and by its shape beside the rows below it. Where the two disagree,
the user is asked.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ladder.errors import BadInput
from ladder.files.names import is_label, listed, names_code, role_of, same_name
from ladder.files.table import Row, cell_at
from ladder.files.tally import Tally

MAX_TITLES = 30
MAX_JUDGED_COLUMNS = 50
SOME_ROWS = 5
MANY_ROWS = 20

_RULE = re.compile(r"[-=+:| ]*(?:---|===)[-=+:| ]*")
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


@dataclass(frozen=True)
class Top:
    header: Row | None
    body: list[Row]


def find_top(
    head: list[Row],
    wanted: Sequence[str],
    header: bool | None,
    registered: Callable[[str], bool] | None,
    tally: Tally,
) -> Top:
    """`wanted` are columns asked for by name. Only a mapping has a catalogue to ask."""
    rules = [row for row in head[:MAX_TITLES] if _RULE.fullmatch("".join(row[1])[:200])]
    if header is not False and len(rules) <= 3:
        head = [row for row in head if row not in rules]
    if not head:
        return Top(None, [])
    if header is False:
        return Top(None, head)
    at = _row_naming(head, wanted)
    if at is None and registered:
        at = _row_with_roles(head)
    if at is None:
        at = _row_with_code_name(head)
        if at is None:
            at = _after_titles(head)
        if not header and not _is_header(head[at], head[at + 1 :], registered, tally):
            return Top(None, head[at:])
    return Top(head[at], head[at + 1 :])


def has_clear_header(head: list[Row], pairs: bool) -> bool:
    return (_row_with_roles(head) if pairs else _row_with_code_name(head)) is not None


def _row_naming(head: list[Row], wanted: Sequence[str]) -> int | None:
    for at, (_, cells) in enumerate(head[:MAX_TITLES] if wanted else []):
        if all(any(same_name(cell, name) for cell in cells) for name in wanted):
            return at
    return None


def _row_with_roles(head: list[Row]) -> int | None:
    for at, (_, cells) in enumerate(head[:MAX_TITLES]):
        roles = {
            role_of(cell)[0]
            for column, cell in enumerate(cells[:MAX_JUDGED_COLUMNS])
            if not _is_numbered(cell) and not _goes_on(cell, _column(head[at + 1 :], column))
        }
        if {"old", "new"} <= roles and _only_titles_above(head, at):
            return at
    return None


def _row_with_code_name(head: list[Row]) -> int | None:
    """The last of a run, because a title such as "Product codes" may stand above "code"."""
    found = None
    width = _usual_width(head)
    for at, (_, cells) in enumerate(head[:MAX_TITLES]):
        named = any(names_code(c) and not _is_numbered(c) for c in cells[:MAX_JUDGED_COLUMNS])
        if named and _filled(cells) >= min(width, 2) and _only_titles_above(head, at):
            if found is None or _filled(head[found][1]) == 1:
                found = at
    return found


def _only_titles_above(head: list[Row], at: int) -> bool:
    below = head[at + 1 :]
    return all(
        _filled(cells) == 1 < _filled(head[at][1])
        or any(
            _kinds(cell) - _kinds("".join(_column(below, column)))
            for column, cell in enumerate(cells[:MAX_JUDGED_COLUMNS])
        )
        for _, cells in head[:at]
    )


def _after_titles(head: list[Row]) -> int:
    """Pass over lone cells of prose. In a plain list the last of them is left as the header."""
    at = 0
    while at < min(MAX_TITLES, len(head) - 1) and _is_prose(head[at][1]):
        at += 1
    if _usual_width(head[at:]) > 1:
        return at
    if any(" " in "".join(cells) for _, cells in head[at:]):
        return 0
    return at if is_label("".join(head[at][1])) else max(at - 1, 0)


def _is_header(
    row: Row, below: list[Row], registered: Callable[[str], bool] | None, tally: Tally
) -> bool:
    number, cells = row
    judged = [
        (cell, _column(below, column))
        for column, cell in enumerate(cells[:MAX_JUDGED_COLUMNS])
        if cell
    ]
    looks = [_look(cell, column) for cell, column in judged]
    shown = listed([cell for cell, _ in judged], most=4)
    if registered and not any(names_code(cell) and " " in cell for cell, _ in judged):
        if any(registered(cell) for cell, _ in judged[:4]):
            return False
    # A cell that matches a column of evenly shaped codes speaks against a header.
    against = any(
        look is Look.CODE and not is_label(cell) and _matches_even(cell, column)
        for look, (cell, column) in zip(looks, judged, strict=True)
    )
    labels = sum(is_label(cell) and not _goes_on(cell, column) for cell, column in judged)
    if not against and (Look.LABEL in looks or (labels > 1 and not registered)):
        return True
    if registered is None and (Look.EITHER in looks or (Look.LABEL in looks and labels)):
        raise BadInput(
            f"Row {number} ({shown}) could be a header or hold a code. Give --header to skip it, "
            "or --no-header to keep it."
        )
    if any(look is not Look.CODE for look in looks) and not (against and len(looks) > 1):
        tally.remark(f"Row {number} ({shown}) was read as data. If it is a header, give --header.")
    return False


def _look(cell: str, below: list[str]) -> Look:
    lengths = set(map(len, below))
    alien = _kinds(cell) - _kinds("".join(below))
    if not _kinds(cell) - {"digit", "space"} or _goes_on(cell, below):
        return Look.CODE
    if _is_numbered(cell):
        unlike = below and "lower" in alien and len(cell) not in lengths
        return Look.LABEL if unlike and is_label(cell) else Look.CODE
    if is_label(cell):
        return _look_of_label(cell, below, bool(alien))
    if not below or (len(cell) in lengths and not {"lower", "space"} <= alien):
        return Look.ODD_CODE if below and alien and "".join(below).isdigit() else Look.CODE
    if alien & {"lower", "uncased"}:
        sure = " " in cell or cell.istitle() or len(below) >= SOME_ROWS
        return Look.LABEL if sure else Look.ODD_CODE
    if "space" in alien and not any(map(str.isdigit, cell)):
        return Look.LABEL if cell != cell.upper() or len(cell) > 2 * max(lengths) else Look.ODD_CODE
    if alien and len(below) >= MANY_ROWS and not _is_sorted([cell, *below]):
        return Look.LABEL if cell.istitle() else Look.EITHER
    return Look.ODD_CODE if alien or (len(lengths) == 1 and len(below) >= 3) else Look.CODE


def _look_of_label(cell: str, below: list[str], alien: bool) -> Look:
    """`code` heads SAV and SAL, but beside `cold` and `cord` it may well be one of them."""
    lengths = set(map(len, below))
    if not below:
        return Look.LABEL if names_code(cell) else Look.ODD_CODE
    if alien or (len(cell) not in lengths and (names_code(cell) or len(lengths) == 1)):
        return Look.LABEL
    if names_code(cell) and not (len(below) >= MANY_ROWS and _is_sorted([cell, *below])):
        return Look.EITHER
    return Look.ODD_CODE


def _is_numbered(cell: str) -> bool:
    """SKU-001 and OLD1 are codes, whatever their words."""
    return (
        " " not in cell
        and any(map(str.isdigit, cell))
        and not re.search("[a-z]{3}_|_[a-z]{3}", cell)
    )


def _goes_on(cell: str, below: list[str]) -> bool:
    """Whether the rows below start the same way, as OLD-B does under OLD-A."""
    alike = sum(other[:3] == cell[:3] and other != cell for other in below)
    return 2 * alike > len(below)


def _matches_even(cell: str, below: list[str]) -> bool:
    kinds = _kinds("".join(below))
    return set(map(len, below)) == {len(cell)} and "space" not in kinds and _kinds(cell) <= kinds


def _is_prose(cells: list[str]) -> bool:
    text = "".join(cells)
    return _filled(cells) == 1 and " " in text and bool(re.search(r"[^\W\d_]{4}", text))


def _is_sorted(cells: list[str]) -> bool:
    return cells == sorted(cells)


def _kinds(text: str) -> set[str]:
    characters = set(text)
    return {kind for kind, test in _KINDS.items() if any(map(test, characters))}


def _column(rows: list[Row], column: int) -> list[str]:
    return [cell[:200] for _, cells in rows if (cell := cell_at(cells, column))]


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _usual_width(rows: list[Row]) -> int:
    # Counted from the bottom, so that the titles lose a tie.
    return Counter(_filled(cells) for _, cells in reversed(rows)).most_common(1)[0][0]
