"""Where the titles and the header end and the codes begin.

A row is judged by its words and by its shape beside the rows below it. Where the two disagree,
the user is asked.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ladder.files.advice import Advice, set_option
from ladder.files.column_names import (
    is_label,
    listed,
    name_first_then_second,
    names_code,
    names_the_present,
    role_of,
    same_name,
)
from ladder.files.damage import damage_in
from ladder.files.placeholders import is_suspect
from ladder.files.table import Row
from ladder.files.tables.cell_shapes import (
    column_of,
    has_letters,
    holds_codes,
    may_name_edition,
    names_edition,
    shape_of,
)
from ladder.files.tables.looks import Look, goes_on, is_numbered, kinds_in, look_of, matches_even
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option

MAX_TITLES = 30
MAX_JUDGED_COLUMNS = 50
_MOST_HEADER_ROWS = 6

# Only a mapping has a catalogue to ask.
Registered = Callable[[str], bool] | None

_RULE = re.compile(r"[-=+:| ]*(?:---|===)[-=+:| ]*")


@dataclass(frozen=True)
class Top:
    header: Row | None
    body: list[Row]
    upper: Row | None = None  # the first row of a header that takes two


def find_top(
    head: list[Row],
    wanted: Sequence[str],
    header: bool | None,
    registered: Registered,
    tally: Tally,
    underlined: int | None = None,
) -> Top:
    """Find the header, given the columns `wanted` by name and the row `underlined` by a ruler."""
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
        if at is not None and not header and _could_be_a_pair(head[at][1], registered):
            raise _doubt(head[at])
        at = _row_of_opposites(head, registered) if at is None else at
    if at is None:
        at = _underlined_row(head, underlined, registered)
    if at is None:
        at = _row_after_lone_titles(head, registered)
    start = _after_titles(head)
    if at is None:
        candidates = [c for c in dict.fromkeys([_row_with_code_name(head), start]) if c is not None]
        lower = _lower_heading(head, candidates[0], registered)
        if lower and not _is_like_data(head[candidates[0]], head[lower + 1 :], registered):
            at = candidates[0]
        else:
            judged = (
                c for c in candidates if _is_header(head[c], head[c + 1 :], registered, tally)
            )
            at = candidates[0] if header else next(judged, None)
    if at is None:
        # With no header below it, a lone cell in a plain list is a code.
        return Top(None, head[start:] if _usual_width(head) > 1 else head)
    return _top(head, at, _lower_heading(head, at, registered) or at, wanted)


def top_above(head: list[Row], first_row: int, wanted: Sequence[str], header: bool | None) -> Top:
    """Find the header above the row at which the user says that the data begins."""
    above = [row for row in head if row[0] < first_row]
    body = head[len(above) :]
    if header is False or not above or not body:
        return Top(None, body)
    width = min(_usual_width(body), 2)
    headings = [
        at
        for at, row in enumerate(above)
        if _filled(row[1]) >= width
        and not _RULE.fullmatch("".join(row[1])[:200])
        and (any(map(is_label, row[1][:MAX_JUDGED_COLUMNS])) or not _is_like_data(row, body, None))
    ]
    at = _row_naming(above, wanted)
    at = _row_with_roles(head) if at is None else at
    if at is None or at >= len(above):
        at = headings[-1] if headings else len(above) - 1 if header else None
    if at is None:
        return Top(None, body)
    return replace(_top(above, at, at + 1 if at + 1 in headings else at, wanted), body=body)


def _top(head: list[Row], first: int, last: int, wanted: Sequence[str]) -> Top:
    is_title = last - first > 1 or _filled(head[first][1]) == 1 < _filled(head[last][1])
    named = _row_naming(head[first : first + 1], wanted) is not None
    upper = head[first] if first < last and (named or not is_title) else None
    return Top(head[last], head[last + 1 :], upper)


def _underlined_row(head: list[Row], number: int | None, registered: Registered) -> int | None:
    at = next((at for at, row in enumerate(head) if row[0] == number), None)
    if at is None or _filled(head[at][1]) < min(_usual_width(head), 2):
        return None
    # A ruler may also part two groups of codes.
    if any(_is_like_data(row, head[at + 1 :], registered) for row in head[:at]):
        return None
    return None if registered and any(map(registered, head[at][1][:4])) else at


def _row_after_lone_titles(head: list[Row], registered: Registered) -> int | None:
    """Find a header below titles of one cell, which without it could be codes."""
    at = next((at for at, row in enumerate(head[:MAX_TITLES]) if _filled(row[1]) > 1), 0)
    if at and _usual_width(head) > 1 and _is_heading(head[at], head[at + 1 :], registered):
        return at
    return None


def _lower_heading(head: list[Row], at: int, registered: Registered) -> int | None:
    """The last row of a header that goes on below `at`."""
    for last in range(min(at + _MOST_HEADER_ROWS, len(head) - 3) - 1, at, -1):
        body, between = head[last + 1 :], head[at + 1 : last]
        if head[last][1] == head[at][1] or not _is_heading(head[last], body, registered):
            continue
        # Among codes of many shapes, an unusual one says nothing.
        even = any(
            len(set(map(len, column_of(body, c)))) == 1 for c in range(len(head[last][1][:5]))
        )
        if not between or (even and not any(_is_like_data(r, body, registered) for r in between)):
            return last
    return None


def _is_heading(row: Row, body: list[Row], registered: Registered) -> bool:
    """Whether a row below the first is a header, which takes more proof than for the first."""
    judged = [(cell, column) for cell, column in _judged(row, body) if holds_codes(column)]
    if any(is_suspect(cell) or damage_in(cell) for cell, _ in judged):
        return False
    labels = [(cell, column) for cell, column in judged if look_of(cell, column) is Look.LABEL]
    sure = any(
        is_label(cell) or names_edition(cell, column) or not has_letters(column)
        for cell, column in labels
    )
    likely = sure or len(labels) > 1 or _names_editions(judged)
    return likely and not _is_like_data(row, body, registered)


def _is_like_data(row: Row, body: list[Row], registered: Registered) -> bool:
    shaped = any(
        holds_codes(column)
        and shape_of(cell) in set(map(shape_of, column))
        and not (is_label(cell) and kinds_in(cell) - kinds_in("".join(column)))
        for cell, column in _judged(row, body)
    )
    return shaped or bool(registered and any(map(registered, filter(None, row[1][:4]))))


def _judged(row: Row, below: list[Row]) -> list[tuple[str, list[str]]]:
    cells = enumerate(row[1][:MAX_JUDGED_COLUMNS])
    return [(cell, column_of(below, column)) for column, cell in cells if cell]


def _names_editions(judged: list[tuple[str, list[str]]]) -> bool:
    """Whether several cells name editions, as ICD9 and ICD10 do. One alone may be an odd code."""
    telling = [(cell, col) for cell, col in judged if len(col) > 3 or not has_letters(col)]
    return len({cell for cell, column in telling if may_name_edition(cell, column)}) > 1


def has_clear_header(head: list[Row], pairs: bool) -> bool:
    return (_row_with_roles(head) if pairs else _row_with_code_name(head)) is not None


def _row_naming(head: list[Row], wanted: Sequence[str]) -> int | None:
    for at, (_, cells) in enumerate(head[:MAX_TITLES] if wanted else []):
        if all(any(same_name(cell, name) for cell in cells) for name in wanted):
            return at
    return None


def _row_with_roles(head: list[Row]) -> int | None:
    for at, (_, cells) in enumerate(head[:MAX_TITLES]):
        names = [
            cell
            for column, cell in enumerate(cells[:MAX_JUDGED_COLUMNS])
            if not is_numbered(cell) and not goes_on(cell, column_of(head[at + 1 :], column))
        ]
        roles = {"current" if names_the_present(name) else role_of(name)[0] for name in names}
        if len(roles - {None}) > 1 and _only_titles_above(head, at):
            return at
    return None


def _row_of_opposites(head: list[Row], registered: Callable[[str], bool]) -> int | None:
    """Find a header such as `pre,post`, of which neither word would be a header's by itself."""
    for at, (_, cells) in enumerate(head[:MAX_TITLES]):
        if _filled(cells) == 2:
            one, other = filter(None, cells)
            opposed = name_first_then_second(one, other) or name_first_then_second(other, one)
            is_like_codes = any(registered(cell) or is_numbered(cell) for cell in (one, other))
            return at if opposed and not is_like_codes and _only_titles_above(head, at) else None
    return None


def _row_with_code_name(head: list[Row]) -> int | None:
    """Find the last of the top rows that name a code: "Product codes" may stand above "code"."""
    found = None
    width = _usual_width(head)
    for at, (_, cells) in enumerate(head[:MAX_TITLES]):
        named = any(names_code(c) and not is_numbered(c) for c in cells[:MAX_JUDGED_COLUMNS])
        if named and _filled(cells) >= min(width, 2) and _only_titles_above(head, at):
            found = at
            if _filled(cells) > 1:
                break
    return found


def _could_be_a_pair(cells: list[str], registered: Callable[[str], bool]) -> bool:
    """Whether a header's words are also registered codes, as `prev,next` may be."""
    usual = {cell.lower() for cell in cells} in ({"old", "new"}, {"source", "target"})
    return not usual and len(set(map(len, cells))) == 1 and all(map(registered, cells[:2]))


def _only_titles_above(head: list[Row], at: int) -> bool:
    below = head[at + 1 :]

    def stands_out(cell: str, column: int) -> bool:
        alien = kinds_in(cell) - kinds_in("".join(column_of(below, column)))
        capitalised = "upper" in alien and cell[1:].islower()
        return bool(below) and (capitalised or not alien <= {"upper", "digit"})

    return all(
        _filled(cells) == 1 < _filled(head[at][1])
        or _is_prose(cells)
        or any(stands_out(cell, column) for column, cell in enumerate(cells[:MAX_JUDGED_COLUMNS]))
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


def _is_header(row: Row, below: list[Row], registered: Registered, tally: Tally) -> bool:
    judged = _judged(row, below)
    looks = [look_of(cell, column) for cell, column in judged]
    shown = listed([cell for cell, _ in judged], most=4)
    if registered and any(registered(cell) for cell, _ in judged[:4]):
        return False
    # A cell that matches a column of evenly shaped codes speaks against a header.
    against = any(
        look is Look.CODE and not is_label(cell) and matches_even(cell, column)
        for look, (cell, column) in zip(looks, judged, strict=True)
    )
    labels = sum(is_label(cell) and not goes_on(cell, column) for cell, column in judged)
    headed = Look.LABEL in looks or (labels > 1 and not registered) or _names_editions(judged)
    if headed and not against:
        return True
    if registered is None and (Look.EITHER in looks or (Look.LABEL in looks and labels)):
        raise _doubt(row)
    if any(look is not Look.CODE for look in looks) and not (against and len(looks) > 1):
        tally.note(
            "first_row_kept",
            f"Row {row[0]} ({shown}) was read as data.",
            f"If it is a header, {set_option('header')}.",
        )
    return False


def _doubt(row: Row) -> BadInput:
    number, cells = row
    return BadInput(
        f"Row {number} ({listed([cell for cell in cells if cell], most=4)}) could be a header or "
        "data.",
        Advice(" Give "),
        Option("header", True),
        " to skip it, or ",
        Option("header", False),
        " to keep it.",
    )


def _is_prose(cells: list[str]) -> bool:
    text = "".join(cells)
    return _filled(cells) == 1 and " " in text and bool(re.search(r"[^\W\d_]{4}", text))


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _usual_width(rows: list[Row]) -> int:
    # Counted from the bottom, so that the titles lose a tie.
    return Counter(_filled(cells) for _, cells in reversed(rows)).most_common(1)[0][0]
