"""OpenDocument spreadsheets, streamed from content.xml, which holds each cell as displayed."""

from collections.abc import Generator
from contextlib import closing
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from ladder.files import damage
from ladder.files.codes import storable
from ladder.files.formats.books.display import display_number
from ladder.files.formats.source import check_size
from ladder.files.shapes import Limits
from ladder.files.table import Book, Damaged, Rows

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"

_LAST_ROW = 2**24
_LAST_COLUMN = 2**14
_MOST_SPACES = 100  # enough to make any code invalid


def open_ods(archive: ZipFile, limits: Limits) -> Book:
    def rows(wanted: str) -> Rows:
        number = 1
        with closing(_walk(archive)) as walk:
            for sheet, row in walk:
                if sheet != wanted:
                    if number > 1:
                        return
                    continue
                repeats = _repeats(row, "rows")
                # The empty remainder of a sheet is one row, repeated a million times.
                if cells := _cells(row):
                    size = repeats * (len(cells) + sum(map(len, cells)))
                    check_size(size, limits, "Unpacked, the workbook is")
                    if number + repeats - 1 > _LAST_ROW:
                        raise ValueError("a row lies beyond the end of the sheet")
                    yield from ((at, list(cells)) for at in range(number, number + repeats))
                number += repeats

    return Book("ods", list(dict.fromkeys(sheet for sheet, _ in _walk(archive))), set(), rows)


def _walk(archive: ZipFile) -> Generator[tuple[str, Element], None, None]:
    """Each row with the name of its sheet. A row leaves the tree once it has been seen."""
    sheet = ""
    parents: list[Element] = []
    with archive.open("content.xml") as content:
        for event, element in iterparse(content, events=("start", "end")):
            if event == "start":
                parents.append(element)
                if element.tag == _TABLE + "table":
                    sheet = storable(element.get(_TABLE + "name", ""))
                continue
            parents.pop()
            if element.tag == _TABLE + "table-row":
                yield sheet, element
                parents[-1].remove(element)


def _repeats(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}-repeated", "1")), 1)


def _cells(row: Element) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row:
        repeats = _repeats(cell, "columns")
        if text := _value(cell):
            if column + repeats > _LAST_COLUMN:
                raise ValueError("a cell lies beyond the edge of the sheet")
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells


def _value(cell: Element) -> str:
    text = "\n".join(_text(paragraph) for paragraph in cell.findall(_TEXT + "p"))
    kind = cell.get(_OFFICE + "value-type")
    if cell.get(_CALC + "value-type") == "error":
        return Damaged(text, damage.ERROR)
    if kind in ("date", "time"):
        return Damaged(text or cell.get(f"{_OFFICE}{kind}-value", ""), damage.DATE)
    if kind == "float":
        plain = display_number(float(cell.get(_OFFICE + "value", "0")), None)
        if isinstance(plain, Damaged) or text in ("", plain, plain + ".0"):
            return plain
        if damage.damage_in(text) == damage.SCIENTIFIC:
            return Damaged(text, damage.SCIENTIFIC)
    return text or cell.get(_OFFICE + "string-value", "")


def _text(element: Element) -> str:
    if element.tag == _TEXT + "s":
        return " " * min(int(element.get(_TEXT + "c", "1")), _MOST_SPACES)
    if element.tag == _TEXT + "tab":
        return "\t"
    if element.tag == _TEXT + "line-break":
        return "\n"
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
