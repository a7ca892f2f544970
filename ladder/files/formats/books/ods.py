"""OpenDocument spreadsheets, streamed from content.xml, which holds each cell as displayed."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import cache, partial
from typing import IO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from ladder.files import damage
from ladder.files.allowance import check_size
from ladder.files.formats.books.number_formats import display_number
from ladder.files.formats.books.ods_styles import ODF, Styles
from ladder.files.formats.books.typed_cells import boolean_cell, formula_cell, iso_cell, number_cell
from ladder.files.formats.books.xml_stream import elements
from ladder.files.formats.opened_file import Opened, as_bad_input
from ladder.files.reading import Limits
from ladder.files.table import LAST_COLUMN, Book, Damaged, Merge, Rows, cell_at, typed
from ladder_core.errors import TooLarge
from ladder_core.plans import Typed

_TABLE, _OFFICE, _TEXT = ODF % "table", ODF % "office", ODF % "text"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SHEET, _COLUMN, _ROW = (_TABLE + name for name in ("table", "table-column", "table-row"))
_STYLE_LISTS = (_OFFICE + "styles", _OFFICE + "automatic-styles")

_LAST_ROW = 2**24
_MOST_SPACES = 100  # enough to make any code invalid
_MOST_HELD = 8 * 2**20  # bytes of XML in one row or style, which is held whole
_DEEPEST = 1_000


def read(file: Opened) -> Book | None:
    if file.archive is None or "content.xml" not in file.archive.namelist():
        return None
    file.archive.check_workbook_size(file.limits)
    with as_bad_input():
        for name in {"content.xml", "styles.xml"} & {*file.archive.namelist()}:
            # This refuses a part that is too large, or that declares entities.
            next(elements(file.archive.part(name)))
        return open_ods(file.archive, file.limits)


def open_ods(archive: ZipFile, limits: Limits) -> Book:
    styles = Styles()
    if "styles.xml" in archive.namelist():
        for _, element in _walk(archive.open("styles.xml")):
            styles.add(element)
    sheets: dict[str, str] = {}  # and their styles
    merges: defaultdict[str, list[Merge]] = defaultdict(list)
    sheet, number = "", 1
    for sheet, element in _walk(archive.open("content.xml")):
        if element.tag == _SHEET:
            sheets[sheet], number = element.get(_TABLE + "style-name", ""), 1
        elif element.tag == _ROW:
            for column, _, cell in _placed(element):
                if (spanned := int(cell.get(_TABLE + "number-rows-spanned", "1"))) > 1:
                    merges[sheet].append(Merge(number, number + spanned - 1, column))
            number += _repeats(element, "rows")
        elif element.tag != _COLUMN:
            styles.add(element)
    format_of = cache(styles.format_of)

    def rows(wanted: str) -> Rows:
        number = 1
        columns: list[str] = []  # the style of their cells
        with closing(_walk(archive.open("content.xml"))) as walk:
            for sheet, row in walk:
                if sheet != wanted and number > 1:
                    return
                if sheet == wanted and row.tag == _COLUMN:
                    repeats = min(_repeats(row, "columns"), LAST_COLUMN - len(columns))
                    columns += [row.get(_TABLE + "default-cell-style-name", "")] * repeats
                if sheet != wanted or row.tag != _ROW:
                    continue
                repeats = _repeats(row, "rows")
                # The empty remainder of a sheet is one row, repeated a million times.
                if cells := _cells(row, columns, format_of):
                    size = repeats * (len(cells) + sum(map(len, cells)))
                    check_size(size, limits, "Unpacked, the workbook is")
                    if number + repeats - 1 > _LAST_ROW:
                        raise ValueError("a row lies beyond the end of the sheet")
                    yield from ((at, list(cells)) for at in range(number, number + repeats))
                number += repeats

    hidden = {name for name, style in sheets.items() if style in styles.hiding}
    return Book("ods", list(sheets), hidden, rows, merges.__getitem__)


def _walk(part: IO[bytes]) -> Generator[tuple[str, Element], None, None]:
    """Each style, sheet, column and row, with its sheet's name. Once seen, it leaves the tree."""
    sheet = ""
    parents: list[Element] = []
    whole = 0  # how many of the parents are wanted with all that they hold
    with part:
        source = _Held(part)
        for event, element in iterparse(source, events=("start", "end")):
            if event == "start":
                whole += _is_wanted(element, parents)
                parents.append(element)
                if len(parents) > _DEEPEST:
                    raise ValueError("it is nested too deeply")
                if element.tag == _SHEET:
                    sheet = element.get(_TABLE + "name", "")
                    yield sheet, element
                continue
            parents.pop()
            if wanted := _is_wanted(element, parents):
                whole -= 1
                yield sheet, element
            if parents and (wanted or not whole):
                parents[-1].remove(element)
            if not whole:
                source.held = 0


def _is_wanted(element: Element, parents: list[Element]) -> bool:
    return element.tag in (_ROW, _COLUMN) or (bool(parents) and parents[-1].tag in _STYLE_LISTS)


class _Held:
    """XML that counts how much of it has been read since the tree was last emptied."""

    def __init__(self, part: IO[bytes]) -> None:
        self.held = 0
        self._part = part

    def read(self, size: int = 2**14, /) -> bytes:
        self.held += size
        if self.held > _MOST_HELD:
            raise TooLarge(
                f"A row of the workbook takes more than the limit of {_MOST_HELD:,} bytes. "
                "Save the table alone as xlsx or CSV."
            )
        return self._part.read(size)


def _repeats(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}-repeated", "1")), 1)


def _placed(row: Element) -> Iterator[tuple[int, int, Element]]:
    """Each cell with its column, and how often it is repeated."""
    column = 0
    for cell in row:
        yield column, (repeats := _repeats(cell, "columns")), cell
        column += repeats


def _cells(row: Element, column_styles: list[str], format_of: Callable[[str], str]) -> list[str]:
    cells: list[str] = []
    for column, repeats, cell in _placed(row):
        style = cell.get(_TABLE + "style-name") or row.get(_TABLE + "default-cell-style-name")
        if text := _value(cell, format_of(style or cell_at(column_styles, column))):
            if column + repeats > LAST_COLUMN:
                raise ValueError("a cell lies beyond the edge of the sheet")
            cells += [""] * (column - len(cells)) + [text] * repeats
            if repeats > 1 and isinstance(text, Typed) and not style:
                shown_as = cache(partial(_value, cell))
                for at in range(column + 1, column + repeats):
                    cells[at] = shown_as(format_of(cell_at(column_styles, at)))
    return cells


def _value(cell: Element, number_format: str) -> str:
    paragraphs = cell.findall(_TEXT + "p")
    found = _saved(cell, "\n".join(map(_text, paragraphs)), number_format)
    if formula := cell.get(_TABLE + "formula"):
        missing = not paragraphs and (not found or cell.get(_OFFICE + "value") in ("0", "0.0"))
        return formula_cell(formula.removeprefix("of:"), None if missing else found)
    return found


def _saved(cell: Element, text: str, number_format: str) -> str:
    kind = cell.get(_OFFICE + "value-type")
    if cell.get(_CALC + "value-type") == "error":
        return Damaged(text, damage.ERROR)
    if kind in ("date", "time"):
        return iso_cell(cell.get(f"{_OFFICE}{kind}-value", text), number_format)
    if kind == "boolean":
        return boolean_cell(cell.get(_OFFICE + "boolean-value", text).lower() in ("true", "1"))
    if kind not in ("float", "percentage", "currency") or not (
        value := cell.get(_OFFICE + "value")
    ):
        # The paragraphs are the value only if the cell states none: a format may add to them.
        return cell.get(_OFFICE + "string-value") or text
    if (text, value) in (("TRUE", "1"), ("FALSE", "0")):
        return boolean_cell(value == "1")
    stored = number_cell(value, number_format)
    plain = display_number(float(value), None)
    if not text or not isinstance(stored, Typed) or isinstance(plain, Damaged):
        return stored
    if damage.damage_in(text) == damage.SCIENTIFIC:
        text = Damaged(text, damage.SCIENTIFIC)
    elif text in (plain, plain + ".0"):
        text = plain
    return (
        typed(text, "number", stored.value, stored.number_format)
        if stored.type == "number"
        else stored
    )


def _text(element: Element) -> str:
    if element.tag == _TEXT + "s":
        return " " * min(int(element.get(_TEXT + "c", "1")), _MOST_SPACES)
    if element.tag == _TEXT + "tab":
        return "\t"
    if element.tag == _TEXT + "line-break":
        return "\n"
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
