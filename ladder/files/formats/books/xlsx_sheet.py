"""The cells of one xlsx sheet, a row at a time."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import IO

from ladder.files import damage
from ladder.files.formats.books import markup
from ladder.files.formats.books.number_formats import UNDEFINED
from ladder.files.formats.books.values import boolean_cell, formula_cell, iso_cell, number_cell
from ladder.files.formats.books.xlsx_strings import SharedStrings, unescape
from ladder.files.formats.text.decoding import MAX_LINE
from ladder.files.table import LAST_COLUMN, Damaged, Merge, Row, Rows

_LAST_ROW = 1_048_576
_MERGE = re.compile(
    rb"""<(?:\w{1,20}:)?mergeCell\s[^<>]{0,200}?ref\s?=\s?["']"""
    rb"""\$?([A-Za-z]{1,3})\$?(\d{1,7}):\$?[A-Za-z]{1,3}\$?(\d{1,7})["']"""
)


@dataclass(frozen=True)
class Shared:
    """What a sheet needs from the rest of its workbook."""

    strings: SharedStrings
    formats: dict[str, str]  # by a cell's style, as the sheet writes it
    from_1904: bool
    calculated: bool  # if not, a formula's zero only holds the place of its result


def sheet_rows(part: IO[bytes], shared: Shared) -> Rows:
    # These callbacks run several times for every cell, so their state is in plain variables.
    nearest = shared.strings.first
    text: list[str] = []
    done: list[Row] = []
    cells: list[str] = []
    cell: markup.Attributes = {}
    number, column = 0, -1
    value: str | None = None
    formula: str | None = None
    in_data = phonetic = False

    def start(name: str, attributes: markup.Attributes) -> None:
        nonlocal cell, cells, number, column, value, formula, in_data, phonetic
        if name == "c":
            cell, value, formula = attributes, None, None
        elif name == "v":
            text.clear()
        elif name == "row" and in_data:
            cells, column = [], -1
            number = int(float(attributes.get("r") or number + 1))
            if not 0 < number <= _LAST_ROW:
                raise ValueError("a row lies beyond the end of the sheet")
        elif ":" in name:
            start(markup.local(name), attributes)
        else:
            text.clear()
            phonetic |= name == "rPh"
            in_data |= name == "sheetData"

    def end(name: str) -> None:
        nonlocal column, value, formula, in_data, phonetic
        if name == "v":
            value = "".join(text)
        elif name == "c" and in_data:
            place = cell.get("r")
            column = _column(place.rstrip("0123456789")) if place else column + 1
            if formula is not None:
                found = _result(formula, value, cell, shared)
            elif not value:
                return
            elif cell.get("t") != "s":
                found = _value(value, cell, shared)
            elif 0 <= (index := int(value)) < len(nearest):
                found = nearest[index]
            else:
                found = shared.strings[index]
            if column == len(cells) < LAST_COLUMN:
                cells.append(found)
            elif column >= LAST_COLUMN:
                raise ValueError("a cell lies beyond the edge of the sheet")
            else:
                cells.extend([""] * (column + 1 - len(cells)))
                cells[column] = found
        elif name == "t":
            if not phonetic:
                value = (value or "") + "".join(text)
        elif name == "row":
            if cells and in_data:
                done.append((number, cells))
            text.clear()
        elif name == "f":
            formula = "=" + unescape("".join(text))
        elif name == "rPh":
            phonetic = False
        elif name == "sheetData":
            in_data = False
        elif ":" in name:
            end(markup.local(name))

    for _ in markup.parse(markup.blocks_of(part), start, end, text):
        if len(value or "") > MAX_LINE:
            raise markup.too_long()
        yield from done
        done.clear()


def sheet_merges(part: IO[bytes]) -> list[Merge]:
    """They follow the rows that they fill. A search finds them far sooner than a parser would."""
    merges: set[Merge] = set()
    tail = b""
    for block in markup.blocks_of(part):
        data = tail + block.replace(b"\0", b"")  # which makes ASCII of UTF-16
        if b"mergeCell" in data:
            for letters, top, bottom in _MERGE.findall(data):
                if int(top) < int(bottom):
                    merges.add(Merge(int(top), int(bottom), _column(letters.decode())))
        tail = data[-300:]
    return list(merges)


def _value(value: str, cell: markup.Attributes, shared: Shared) -> str:
    kind = cell.get("t") or "n"
    if kind in ("inlineStr", "str"):
        return unescape(value)
    if kind == "e":
        return Damaged(value, damage.ERROR)
    if not (value := value.strip()):
        return ""
    if kind == "s":
        return shared.strings[int(value)]
    if kind == "b":
        return boolean_cell(value.lower() in ("1", "true"))
    number_format = shared.formats.get(cell.get("s") or "0", UNDEFINED)
    if kind == "d":
        return iso_cell(value, number_format)
    try:
        return number_cell(value, number_format, shared.from_1904)
    except ValueError:  # some programs write text and leave out its type
        return unescape(value)


def _result(formula: str, value: str | None, cell: markup.Attributes, shared: Shared) -> str:
    missing = value is None or (not value and cell.get("t") != "str")
    if missing or (not shared.calculated and value in ("", "0", "0.0")):
        return formula_cell(formula, None)
    return formula_cell(formula, _value(value or "", cell, shared))


@lru_cache(2**15)
def _column(letters: str) -> int:
    if not re.fullmatch(r"\$?[A-Za-z]{1,3}\$?", letters):
        raise ValueError("a cell has no proper address")
    number = 0
    for letter in letters.strip("$").upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
