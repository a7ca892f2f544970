"""JSON and JSON Lines, read a value at a time."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from ladder.files.allowance import RUN, allowance, check_pieces
from ladder.files.codes import quote, storable
from ladder.files.damage import EXACT_DIGITS
from ladder.files.formats.opened_file import Opened
from ladder.files.formats.text.decoding import Text
from ladder.files.formats.text.json_members import Path, choose_member, name_of
from ladder.files.formats.text.json_scanner import COMMENT, DECODER, Scanner
from ladder.files.names import role_of
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder.files.table import BadRow, Damaged, Number, Rows, Table, typed
from ladder.files.tally import Tally
from ladder_core.errors import TooLarge

_START = re.compile(r'(\[\s*(["\[\]{]|(-?[\d.]+|null)\s*[,\]])|\{\s*["}])')
_MAX_KEYS = 1_000


def read(file: Opened) -> Table | None:
    if file.text is None or file.options.delimiter is not None or not is_json(file.text):
        return None
    file.check_text("\n,[{", "lines and items")
    return json_table(file.text, file.options.sheet, file.tally, file.every_line, file.limits)


def is_json(text: Text) -> bool:
    return bool(_START.match("\n".join(_first_lines(text))))


def json_table(
    text: Text,
    member: str | None,
    tally: Tally,
    every_line: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> Table:
    """Read JSON as a table. `member` chooses among an object's lists, as one chooses a sheet."""
    by_line = _is_json_lines(text)
    path = () if by_line else choose_member(text, member, tally, every_line)
    keys: list[str] = []

    def values(tally: Tally) -> Iterator[tuple[int, object]]:
        return _lines(text, tally, every_line) if by_line else _items(text, path, every_line)

    _, first = next(values(Tally()), (0, None))

    def rows(tally: Tally) -> Rows:
        cells, most_cells = 0, RUN * allowance(limits)
        for number, value in values(tally):
            if isinstance(value, BadRow):
                yield number, value
            elif isinstance(value, dict) != isinstance(first, dict):
                yield number, BadRow(_cell(value), "the item is not of the same kind as the first")
            elif isinstance(value, dict):
                if len(value) <= _MAX_KEYS:
                    keys.extend([key for key in value if key not in keys])
                if max(len(keys), len(value)) > _MAX_KEYS:
                    raise TooLarge(
                        f"The objects have more than {_MAX_KEYS:,} different keys. Drop some."
                    )
                # Even an empty object has a cell for every key.
                if (cells := cells + len(keys)) > most_cells:
                    check_pieces(cells // RUN, limits, f"runs of {RUN} cells")
                yield number, [_cell(value[key]) if key in value else "" for key in keys]
            else:
                items = value if isinstance(value, list | tuple) else [value]
                yield number, [_cell(item) for item in items]

    return Table(
        "jsonl" if by_line else "json",
        rows,
        encoding=text.encoding,
        sheet=name_of(path) if path else None,
        verbatim=True,
        # Only in a list of lists can the first item be a header.
        header_row=None if type(first) is list else 0,
        keys=keys if isinstance(first, dict) else None,
    )


def _first_lines(text: Text) -> list[str]:
    lines = map(str.strip, next(text.pieces()).split("\n"))
    return list(islice((line for line in lines if line and not line.startswith(COMMENT)), 2))


def _is_json_lines(text: Text) -> bool:
    lines = _first_lines(text)
    try:
        first = DECODER.decode(lines[0])
    except (ValueError, RecursionError):
        return False
    if len(lines) > 1:
        return True
    # One object on one line is a record if its keys name columns, and else maps old to new.
    if not isinstance(first, dict) or isinstance(next(iter(first.values()), 0), list | dict):
        return False
    # A reply's `code` is its status, and its rows lie further in.
    nested = any(isinstance(value, list | dict) for value in first.values())
    is_record = "code" in first and not nested
    return is_record or {"old", "new"} <= {role_of(key)[0] for key in first}


def _items(text: Text, path: Path, every_line: bool) -> Iterator[tuple[int, object]]:
    scanner = Scanner(text, comments=not every_line)
    yield from _entries_at(scanner, path)
    if scanner.peek():
        raise scanner.error("there is more text after its end")


def _entries_at(scanner: Scanner, path: Path) -> Iterator[tuple[int, object]]:
    if not path:
        keyed = scanner.peek() == "{"
        for number, key in enumerate(scanner.members(), 1):
            yield number, (key, scanner.value()) if keyed else scanner.value()
        return
    seen = False
    for key in scanner.members():
        if key != path[0]:
            scanner.skip()
        elif seen:
            raise scanner.error(f"the key {quote(key)} is repeated")
        else:
            seen = True
            yield from _entries_at(scanner, path[1:])


def _lines(text: Text, tally: Tally, every_line: bool) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(text.lines(), 1):
        if not line.strip():
            tally.add("empty_rows", number)
        elif line.lstrip().startswith(COMMENT) and not every_line:
            tally.add("comment_rows", number, line)
        else:
            try:
                yield number, DECODER.decode(line.lstrip("\ufeff"))
            except (ValueError, RecursionError):
                yield number, BadRow(line, "the line is not valid JSON")


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, Number):
        # A spreadsheet would round a longer one, so it stays text.
        fits = len(value) <= EXACT_DIGITS and "e" not in value.lower()
        return typed(value, "number", str(value), "General") if fits else value
    if isinstance(value, str):
        return storable(value)
    try:
        text = storable(json.dumps(value, ensure_ascii=False))
    except RecursionError:
        text = "…"
    cell = Damaged(text, "is a JSON list, object or boolean, not text")
    return typed(cell, "boolean", str(int(value)), "General") if isinstance(value, bool) else cell
