"""JSON and JSON Lines, read a value at a time."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from ladder.errors import BadInput, TooLarge
from ladder.files.codes import quote, storable
from ladder.files.names import listed, role_of
from ladder.files.table import BadRow, Damaged, Number, Rows, Table
from ladder.files.tally import Tally
from ladder.files.text import MAX_LINE, Text

_START = re.compile(r'\s*(\[\s*(["\[\]{]|(-?[\d.]+|null)\s*[,\]])|\{\s*["}])')
_SPACE = re.compile(r"\s*")
_MAX_KEYS = 16_000


def _number(literal: str) -> Number:
    return Number(literal.removesuffix(".0"))


# Numbers stay as they were written: 1E5 and 12.10 are codes.
_DECODER = json.JSONDecoder(
    parse_int=Number, parse_float=_number, parse_constant=lambda _: None, strict=False
)


def is_json(text: Text) -> bool:
    return bool(_START.match(next(text.pieces())))


def json_table(text: Text, member: str | None, tally: Tally) -> Table:
    """`member` chooses among the lists of an object, as a sheet is chosen in a workbook."""
    by_line = _is_json_lines(text)
    member = None if by_line else _choose_member(text, member, tally)
    keys: list[str] = []
    columns: dict[str, int] = {}

    def rows(tally: Tally) -> Rows:
        for number, value in _lines(text, tally) if by_line else _items(text, member):
            if isinstance(value, dict):
                keys.extend(key for key in value if key not in columns)
                columns.update(
                    (key, at) for at, key in enumerate(keys[len(columns) :], len(columns))
                )
                if len(keys) > _MAX_KEYS:
                    raise TooLarge(f"The objects have more than {_MAX_KEYS:,} different keys.")
                yield number, [_cell(value.get(key)) for key in keys]
            elif isinstance(value, BadRow):
                yield number, value
            else:
                yield number, [_cell(v) for v in (value if isinstance(value, list) else [value])]

    # Only in a list of lists can the first item be a header.
    first = next(_lines(text, Tally()) if by_line else _items(text, member), (0, None))[1]
    return Table(
        "jsonl" if by_line else "json",
        rows,
        encoding=text.encoding,
        sheet=member,
        verbatim=True,
        header_row=None if type(first) is list else 0,
        keys=keys if isinstance(first, dict) else None,
    )


class _Entry(list[object]):
    """A key and its value, from an object that maps old codes to new."""


class _Scanner:
    """Walks the outer levels of a document, so that only one item is in memory at a time."""

    def __init__(self, text: Text) -> None:
        self._pieces = text.pieces()
        self._buffer = ""
        self._at = 0
        self._line = 1

    def peek(self) -> str:
        while True:
            if space := _SPACE.match(self._buffer, self._at):
                self._at = space.end()
            if self._at < len(self._buffer) or not self._refill():
                return self._buffer[self._at : self._at + 1]

    def take(self, marks: str) -> str:
        mark = self.peek()
        if not mark or mark not in marks:
            raise self.error(f"expected {' or '.join(marks)}")
        self._at += 1
        return mark

    def value(self) -> object:
        self.peek()
        if len(self._buffer) - self._at < 1000:  # or a number could be cut in two
            self._refill()
        while True:
            try:
                value, self._at = _DECODER.raw_decode(self._buffer, self._at)
            except RecursionError as error:
                raise self.error("it is nested too deeply") from error
            except json.JSONDecodeError as error:
                if len(self._buffer) - self._at > MAX_LINE or not self._refill():
                    raise self.error("a value is malformed, cut short or too long") from error
            else:
                return value

    def members(self) -> Iterator[str]:
        """Stop before each value of a list or object, and give its key if it has one."""
        end = "]" if self.take("[{") == "[" else "}"
        while self.peek() != end:
            key = ""
            if end == "}":
                key = str(self.value())
                self.take(":")
            yield key
            if self.take("," + end) == end:
                return
        self.take(end)

    def skip(self) -> None:
        if self.peek() in ("[", "{"):
            for _ in self.members():
                self.value()
        else:
            self.value()

    def error(self, cause: str) -> BadInput:
        line = self._line + self._buffer.count("\n", 0, self._at)
        return BadInput(
            f"The file is not valid JSON at line {line}: {cause}. If it is not meant to be JSON, "
            "give --delimiter."
        )

    def _refill(self) -> bool:
        piece = next(self._pieces, None)
        if piece is not None:
            self._line += self._buffer.count("\n", 0, self._at)
            self._buffer, self._at = self._buffer[self._at :] + piece, 0
        return piece is not None


def _is_json_lines(text: Text) -> bool:
    lines = list(islice(filter(str.strip, next(text.pieces()).split("\n")), 2))
    try:
        first = _DECODER.decode(lines[0])
    except (ValueError, RecursionError):
        return False
    if len(lines) > 1:
        return True
    # One object on one line is a record if its keys name columns, and else maps old to new.
    is_flat = isinstance(first, dict) and not isinstance(next(iter(first.values()), 0), list | dict)
    return is_flat and ("code" in first or {"old", "new"} <= {role_of(key)[0] for key in first})


def _choose_member(text: Text, wanted: str | None, tally: Tally) -> str | None:
    """The key that holds the rows, as "pairs" does in {"catalogue": …, "pairs": […]}."""
    scanner = _Scanner(text)
    if scanner.peek() != "{":
        return None
    found: dict[str, list[str]] = {"[": [], "{": []}
    total = 0
    for key in scanner.members():
        total += 1
        if (mark := scanner.peek()) in found and (len(found[mark]) < 100 or key == wanted):
            found[mark].append(key)
        scanner.skip()
    if wanted in found["["] + found["{"]:
        return wanted
    choices = found["["] or (found["{"] if len(found["{"]) == 1 and total < 10 else [])
    if len(choices) > 1 or (choices and wanted is not None):
        raise BadInput(f"The JSON object holds {listed(choices)}. Choose one with --sheet.")
    if choices and total > 1:
        tally.remark(f"Only {quote(choices[0])} was read from the JSON object.")
    return choices[0] if choices else None


def _items(text: Text, member: str | None) -> Iterator[tuple[int, object]]:
    scanner = _Scanner(text)
    if member is None:
        yield from _entries(scanner)
    else:
        seen = False
        for key in scanner.members():
            if key != member:
                scanner.skip()
            elif seen:
                raise scanner.error(f"the key {quote(key)} is repeated")
            else:
                seen = True
                yield from _entries(scanner)
    if scanner.peek():
        raise scanner.error("there is more text after its end")


def _entries(scanner: _Scanner) -> Iterator[tuple[int, object]]:
    keyed = scanner.peek() == "{"
    for number, key in enumerate(scanner.members(), 1):
        yield number, _Entry([key, scanner.value()]) if keyed else scanner.value()


def _lines(text: Text, tally: Tally) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(text.lines(), 1):
        if not line.strip():
            tally.add("empty_rows", number)
        elif line.startswith(("#", "//")):
            tally.add("comment_rows", number, line)
        else:
            try:
                yield number, _DECODER.decode(line.lstrip("\ufeff"))
            except (ValueError, RecursionError):
                yield number, BadRow(line, "the line is not valid JSON")


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, Number):
        return value
    if isinstance(value, str):
        return storable(value)
    try:
        text = storable(json.dumps(value, ensure_ascii=False))
    except RecursionError:
        text = "…"
    return Damaged(text, "is a JSON list, object or boolean, not text")
