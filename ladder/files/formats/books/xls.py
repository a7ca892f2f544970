"""Excel's older xls, read by xlrd. A sheet has at most 65,536 rows, so it is held in memory."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import xlrd
from xlrd.compdoc import CompDoc

from ladder.files import damage
from ladder.files.formats.books.display import display_date, display_number
from ladder.files.table import Book, Damaged, Rows
from ladder_core.errors import BadInput

_LOCKED = "EncryptedPackage".encode("utf-16-le")


@contextmanager
def open_xls(file: IO[bytes]) -> Iterator[Book]:
    file.seek(0)
    contents = file.read()
    # An xlsx with a password is wrapped in the same container as an xls.
    if _LOCKED in contents:
        raise BadInput("The workbook is protected by a password. Save a copy without one.")
    _refuse_loops(contents)
    with xlrd.open_workbook(
        file_contents=contents, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    ) as book:

        def rows(name: str) -> Rows:
            for number, cells in enumerate(book.sheet_by_name(name).get_rows(), 1):
                yield number, [_text(book, cell) for cell in cells]

        hidden = {sheet.name for sheet in book.sheets() if sheet.visibility}
        yield Book("xls", book.sheet_names(), hidden, rows)


def _refuse_loops(contents: bytes) -> None:
    """In a small damaged file, xlrd would follow a ring of sectors until memory ran out."""
    container = CompDoc(contents, logfile=io.StringIO())
    for entry in container.dirlist:
        is_book = entry.name.lower() in ("workbook", "book")
        if is_book and entry.tot_size < container.min_size_std_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("its sectors form a ring")
                seen.add(sector)
                sector = container.SSAT[sector]


def _text(book: Any, cell: Any) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            found = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            return display_number(cell.value, found and found.format_str)
        case xlrd.XL_CELL_DATE:
            try:
                return display_date(xlrd.xldate_as_datetime(cell.value, book.datemode))
            except OverflowError:
                return Damaged(str(cell.value), damage.DATE)
        case xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        case xlrd.XL_CELL_ERROR:
            return Damaged(xlrd.error_text_from_code.get(cell.value, "#N/A"), damage.ERROR)
        case _:
            return str(cell.value)
