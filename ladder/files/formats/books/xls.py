"""Excel's older xls, read by xlrd. A sheet has at most 65,536 rows, so it is held in memory."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import xlrd
from xlrd.compdoc import CompDoc
from xlrd.formatting import std_format_strings

from ladder.files import damage
from ladder.files.allowance import allowance, check_pieces
from ladder.files.codes import storable
from ladder.files.formats.books import biff
from ladder.files.formats.books.number_formats import BUILT_IN, GENERAL, UNDEFINED
from ladder.files.formats.books.values import boolean_cell, formula_cell, number_cell
from ladder.files.formats.file_copy import as_bad_input
from ladder.files.formats.opened_file import Opened
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder.files.table import Book, Damaged, Merge, Rows
from ladder_core.errors import BadInput

_LOCKED = "EncryptedPackage".encode("utf-16-le")
_PASSWORD = "The workbook is protected by a password. Save a copy without one."


def read(file: Opened) -> Book | None:
    if file.source.kind != "xls":
        return None
    with as_bad_input():
        return file.stack.enter_context(open_xls(file.source.file, file.limits))


@contextmanager
def open_xls(file: IO[bytes], limits: Limits = DEFAULT_LIMITS) -> Iterator[Book]:
    stream, most = _workbook_stream(file), allowance(limits)
    check_pieces(next((n for n in biff.pieces(stream) if n > most), 0), limits, "rows and cells")
    stream = biff.with_true_string_count(stream)
    uncalculated = biff.never_calculated(stream)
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
            if biff.is_locked(stream):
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
