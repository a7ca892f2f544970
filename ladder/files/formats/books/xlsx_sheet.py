"""The cells of one xlsx sheet, a row at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import IO

from ladder.files import damage
from ladder.files.formats.books import xml_stream
from ladder.files.formats.books.number_formats import UNDEFINED
from ladder.files.formats.books.typed_cells import boolean_cell, formula_cell, iso_cell, number_cell
from ladder.files.formats.books.xlsx_strings import SharedStrings, unescape
from ladder.files.formats.text.decoding import MAX_LINE
from ladder.files.table import Damaged, Merge, Row, Rows, put_cell

_LAST_ROW = 1_048_576
_PLAIN_START = re.compile(
    rb"""(\xef\xbb\xbf)?(<\?xml[^<>]*?encoding=["']UTF-8["']|<\?xml(?![^<>]*encoding)|<\w)""", re.I
)
_UNUSUAL_ENTITY = re.compile("&(?!gt;|lt;|amp;)")
_TEXT = r"([^<\x00-\x08\x0b-\x1f]*)"
# A cell, the start of a row or its end. The last group takes everything from anything else on.
_USUAL = re.compile(
    r'<c r="([A-Z]{1,3})[0-9]+"(?: s="([0-9]*)")?(?: t="(\w+)")?'
    rf'(?:><v>{_TEXT}</v></c>|><is><t(?: xml:space="preserve")?>{_TEXT}</t></is></c>| ?/>)'
    r'|<row r="([0-9]+)"[^<>]*>|</row>|(.+)',
    re.DOTALL,
)
_CHOICE_OR_MERGE = re.compile(
    rb"(</?(?:\w{1,20}:)?Choice(?:\s[^<>]*)?(?<!/)>)|"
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
    sheet = _Sheet(shared)
    unusual = sheet.skim(xml_stream.blocks_of(part))
    for _ in xml_stream.parse(unusual, sheet.start, sheet.end, sheet.text):
        yield from sheet.take()


class _Sheet:
    """Reads a sheet's XML: usual rows by a pattern, in half the time, and others by the parser."""

    def __init__(self, shared: Shared) -> None:
        self.text: list[str] = []
        self._shared = shared
        self._done: list[Row] = []
        self._cells: list[str] = []
        self._cell: xml_stream.Attributes = {}
        self._number, self._column = 0, -1
        self._value: str | None = None
        self._formula: str | None = None
        self._in_data = False

    def take(self) -> list[Row]:
        if len(self._value or "") > MAX_LINE:
            raise xml_stream.too_long()
        done, self._done = self._done, []
        return done

    def skim(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        """Take runs of whole, usual rows out of the XML, and give on the rest."""
        rest = next(blocks, b"")
        plain = bool(_PLAIN_START.match(rest)) and _rows_are_plain(rest[5:])
        while plain:
            run, row_end, rest = rest.rpartition(b"</row>")
            if run := run + row_end:
                yield b"" if self._in_data and self._match(run.decode()) else run
            rest += next(blocks, b"")
            plain = b"</row>" in rest and _rows_are_plain(rest)
        yield rest
        yield from blocks

    def _match(self, run: str) -> bool:
        found = _USUAL.findall(run)
        if found[-1][-1] or _UNUSUAL_ENTITY.search(run):
            return False
        for letters, style, kind, value, inline, row, _ in found:
            if row:
                self._start_row(row)
                self._done.append((self._number, self._cells))
            elif value := value or inline:
                if "&" in value:
                    value = value.replace("&gt;", ">").replace("&lt;", "<").replace("&amp;", "&")
                put_cell(self._cells, _column(letters), _value(value, kind, style, self._shared))
        return True

    def start(self, name: str, attributes: xml_stream.Attributes) -> None:
        self.text.clear()
        if name == "c":
            self._cell, self._value, self._formula = attributes, None, None
        elif name == "row" and self._in_data:
            self._start_row(attributes.get("r"))
        elif name == "is":  # some programs write the text as a value too
            self._value = None
        elif name == "sheetData":
            self._in_data = True
        elif ":" in name:
            self.start(xml_stream.local(name), attributes)

    def end(self, name: str) -> None:
        if name == "v":
            self._value = "".join(self.text)
        elif name == "c" and self._in_data:
            self._end_cell()
        elif name == "t":
            self._value = (self._value or "") + "".join(self.text)
        elif name == "row" and self._in_data:
            self._done.append((self._number, self._cells))
        elif name == "f":
            self._formula = "=" + unescape("".join(self.text))
        elif name == "sheetData":
            self._in_data = False
        elif ":" in name:
            self.end(xml_stream.local(name))

    def _start_row(self, given: str | None) -> None:
        self._cells, self._column = [], -1
        self._number = int(given) if given else self._number + 1
        if not 0 < self._number <= _LAST_ROW:
            raise ValueError("a row lies beyond the end of the sheet")

    def _end_cell(self) -> None:
        place, kind, value = self._cell.get("r"), self._cell.get("t", ""), self._value
        self._column = _column(place.rstrip("0123456789")) if place else self._column + 1
        cell = _value(value, kind, self._cell.get("s", ""), self._shared) if value else ""
        if self._formula is not None:
            missing = value is None or (not value and kind != "str")
            unsure = not self._shared.calculated and kind != "b" and value in ("", "0", "0.0")
            cell = formula_cell(self._formula, None if missing or unsure else cell)
        if cell:
            put_cell(self._cells, self._column, cell)


def _rows_are_plain(xml: bytes) -> bool:
    """Whether every `</row>` ends a row, as it may not in a comment or an alternative."""
    return not any(mark in xml for mark in (b"<!", b"<?", b"AlternateContent"))


def sheet_merges(part: IO[bytes]) -> list[Merge]:
    """List a sheet's merged cells. They follow its rows, and a search is quicker than a parser."""
    merges: set[Merge] = set()
    tail, depth = b"", 0  # inside an `mc:Choice`, which `markup.parse` leaves out too
    for block in chain(xml_stream.blocks_of(part), [b"<"]):
        data = tail + block.replace(b"\0", b"")  # which makes ASCII of UTF-16
        data, opening, last_tag = data.rpartition(b"<")
        tail = opening + last_tag[:1000]
        if b"mergeCell" not in data and b"Choice" not in data:
            continue
        for choice, letters, top, bottom in _CHOICE_OR_MERGE.findall(data):
            if choice:
                depth += -1 if choice.startswith(b"</") else 1
            elif not depth and int(top) < int(bottom):
                merges.add(Merge(int(top), int(bottom), _column(letters.decode())))
    return list(merges)


def _value(value: str, kind: str, style: str, shared: Shared) -> str:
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
    number_format = shared.formats.get(style or "0", UNDEFINED)
    if kind == "d":
        return iso_cell(value, number_format)
    try:
        return number_cell(value, number_format, shared.from_1904)
    except ValueError:  # some programs write text and leave out its type
        return unescape(value)


@lru_cache(2**15)
def _column(letters: str) -> int:
    if not re.fullmatch(r"\$?[A-Za-z]{1,3}\$?", letters):
        raise ValueError("a cell has no proper address")
    number = 0
    for letter in letters.strip("$").upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
