"""Excel's older xls, read by xlrd. A sheet has at most 65,536 rows, so it is held in memory."""

import io
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from struct import pack_into, unpack_from
from typing import IO, Any

import xlrd
from xlrd.compdoc import CompDoc
from xlrd.formatting import std_format_strings

from ladder.files import damage
from ladder.files.allowance import RUN, allowance, check_pieces
from ladder.files.codes import storable
from ladder.files.formats.books.number_formats import BUILT_IN, GENERAL, UNDEFINED
from ladder.files.formats.books.typed_cells import boolean_cell, formula_cell, number_cell
from ladder.files.formats.opened_file import Opened, as_bad_input
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder.files.table import Book, Damaged, Merge, Rows
from ladder_core.errors import BadInput

_LOCKED = "EncryptedPackage".encode("utf-16-le")
_PASSWORD = "The workbook is protected by a password. Save a copy without one."

# The kinds of record, for what xlrd cannot take or does not tell ([MS-XLS] 2.4).
_BEGIN, _END, _FORMULA, _FILE_PASS, _SHEET = 0x809, 0x0A, 0x06, 0x2F, 0x85
_STRINGS, _STRING_CELL, _CALCULATED_BY = 0xFC, 0xFD, 0x1C1
# The records that start with a row and a column: blanks, numbers, text, booleans and formulas.
_CELLS = {0x201, 0xBE, 0x203, 0x27E, 0xBD, 0x204, 0xD6, _STRING_CELL, 0x205, _FORMULA}
_MERGES = 0xE5
_NO_RESULT = (bytes(8), b"\x03\0\0\0\0\0\xff\xff")  # zero, and empty text


def read(file: Opened) -> Book | None:
    if file.source.kind != "xls":
        return None
    with as_bad_input():
        return file.stack.enter_context(open_xls(file.source.file, file.limits))


@contextmanager
def open_xls(file: IO[bytes], limits: Limits = DEFAULT_LIMITS) -> Iterator[Book]:
    stream, most = _workbook_stream(file), allowance(limits)
    check_pieces(next((n for n in _pieces(stream) if n > most), 0), limits, "rows and cells")
    stream = _with_true_string_count(stream)
    uncalculated = _never_calculated(stream)
    with xlrd.open_workbook(
        file_contents=stream, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    ) as book:
        sheets = {storable(sheet.name): sheet for sheet in book.sheets()}
        formats = [_format(book, style.format_key) for style in book.xf_list]

        def text(cell: Any) -> str:
            match cell.ctype:
                case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
                    literal = repr(cell.value).removesuffix(".0")
                    return number_cell(literal, formats[cell.xf_index], bool(book.datemode))
                case xlrd.XL_CELL_BOOLEAN:
                    return boolean_cell(bool(cell.value))
                case xlrd.XL_CELL_ERROR:
                    return Damaged(xlrd.error_text_from_code.get(cell.value, "#N/A"), damage.ERROR)
            return storable(cell.value)

        def rows(name: str) -> Rows:
            formulas = uncalculated.get(sheets[name].number, ())
            for row, cells in enumerate(sheets[name].get_rows()):
                texts = [
                    formula_cell("=…", None) if (row, column) in formulas else text(cell)
                    for column, cell in enumerate(cells)
                ]
                yield row + 1, texts

        def merges(name: str) -> list[Merge]:
            return [Merge(top + 1, end, left) for top, end, left, _ in sheets[name].merged_cells]

        hidden = {name for name, sheet in sheets.items() if sheet.visibility}
        yield Book("xls", list(sheets), hidden, rows, merges)


def _workbook_stream(file: IO[bytes]) -> bytes:
    file.seek(0)
    contents = file.read()
    # An xlsx with a password is wrapped in the same container as an xls.
    if _LOCKED in contents:
        raise BadInput(_PASSWORD)
    container = CompDoc(contents, logfile=io.StringIO())
    _refuse_loops(container)
    for name in ("Workbook", "Book"):
        data, start, size = container.locate_named_stream(name)
        if data:
            stream = bytes(data[start : start + size])
            if _is_locked(stream):
                raise BadInput(_PASSWORD)
            return stream
    raise BadInput("The file is an Office document, but not a workbook. Save its table as CSV.")


def _refuse_loops(container: Any) -> None:
    """Refuse a ring of sectors, which xlrd would follow until memory ran out."""
    for entry in container.dirlist:
        is_book = entry.name.lower() in ("workbook", "book")
        if is_book and entry.tot_size < container.min_size_std_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("its sectors form a ring")
                seen.add(sector)
                sector = container.SSAT[sector]


def _format(book: Any, key: int) -> str:
    found = book.format_map.get(key)
    if found is None or found.format_str in (None, std_format_strings.get(key)):
        return BUILT_IN.get(key, UNDEFINED)
    return storable(found.format_str) or GENERAL


def _is_locked(stream: bytes) -> bool:
    return any(kind == _FILE_PASS for kind, _ in _section(stream, 0))


def _pieces(stream: bytes) -> Iterator[int]:
    """Count up what xlrd would go through: each record, and the rows and cells that it pads."""
    count = 0
    for count, _ in enumerate(_section(stream, 0), 1):
        yield count
    for start in _sheet_starts(stream):
        rows = 0
        for kind, at in _section(stream, start):
            count += 1
            if kind in _CELLS:
                row, column = unpack_from("<HH", stream, at)
                count += max(row - rows, 0) + column // RUN
                rows = max(row, rows)
            elif kind == _MERGES:
                ends = range(at + 4, at + unpack_from("<H", stream, at - 2)[0] - 1, 8)
                row = max((unpack_from("<H", stream, end)[0] for end in ends), default=0)
                count += len(ends) + max(row - rows, 0)
                rows = max(row, rows)
            yield count


def _with_true_string_count(stream: bytes) -> bytes:
    """Count the shared strings up to the last that a cell uses, as xlrd trusts a wrong count."""
    mended = bytearray(stream)
    records = (record for start in _sheet_starts(stream) for record in _section(stream, start))
    cells = (at for kind, at in records if kind == _STRING_CELL)
    count = max((unpack_from("<I", stream, at + 6)[0] + 1 for at in cells), default=0)
    for kind, at in _section(stream, 0):
        if kind == _STRINGS:
            pack_into("<i", mended, at + 4, count)
    return bytes(mended)


def _never_calculated(stream: bytes) -> dict[int, set[tuple[int, int]]]:
    """The rows and columns of formulas by sheet, if no spreadsheet has given any a result."""
    if any(kind == _CALCULATED_BY for kind, _ in _section(stream, 0)):
        return {}
    found = defaultdict(set)
    for sheet, start in enumerate(_sheet_starts(stream)):
        for kind, at in _section(stream, start):
            if kind == _FORMULA:
                if stream[at + 6 : at + 14] not in _NO_RESULT:
                    return {}
                found[sheet].add(unpack_from("<HH", stream, at))
    return found


def _sheet_starts(stream: bytes) -> list[int]:
    """List where each worksheet starts. Charts and macros are left out, as xlrd leaves them."""
    sheets = (at for kind, at in _section(stream, 0) if kind == _SHEET and not stream[at + 5])
    return [unpack_from("<I", stream, at)[0] for at in sheets]


def _section(stream: bytes, at: int) -> Iterator[tuple[int, int]]:
    """Yield the kind and start of each record of a sheet, and of any chart inside it."""
    depth = 0
    while at + 4 <= len(stream):
        kind, size = unpack_from("<HH", stream, at)
        depth += (kind == _BEGIN) - (kind == _END)
        if kind == _END and depth <= 0:
            return
        yield kind, at + 4
        at += 4 + size
