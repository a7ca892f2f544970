"""Excel's xlsx, streamed by openpyxl, which uses defusedxml when that is installed."""

import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date, time, timedelta
from functools import cache
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL

from ladder.files import damage
from ladder.files.formats.books.display import display_date, display_number
from ladder.files.table import Book, Damaged, Rows

_LAST_ROW = 1_048_576
# How the format writes a control character, and an underscore that could be taken for one.
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_NOT_CALCULATED = "is a formula with no saved result; open the workbook and save it again"


class _Quiet:
    """Hides openpyxl's warnings for as long as any thread reads a workbook, and no longer.

    They are about features that would be lost on saving, and nothing is saved.
    """

    def __init__(self) -> None:
        self._lock, self._readers, self._filters = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._readers:
                self._filters.enter_context(warnings.catch_warnings())
                warnings.filterwarnings("ignore", module="openpyxl")
            self._readers += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._readers -= 1
            if not self._readers:
                self._filters.close()


_QUIET = _Quiet()


@contextmanager
def open_xlsx(file: IO[bytes]) -> Iterator[Book]:
    with _QUIET, ExitStack() as stack:

        @cache
        def load(results: bool) -> Any:
            book = load_workbook(file, read_only=True, data_only=results, keep_links=False)
            return stack.enter_context(closing(book))

        def cells_of(name: str, results: bool) -> Iterator[tuple[int, Any]]:
            sheet = load(results)[name]
            sheet.reset_dimensions()  # some programs declare a size that cuts the data short
            yield from enumerate(stack.enter_context(closing(sheet.iter_rows())), 1)

        def rows(name: str) -> Rows:
            # openpyxl gives formulas or their results. The results are read only if needed.
            results = cells_of(name, results=True)
            for number, cells in cells_of(name, results=False):
                if number > _LAST_ROW:
                    raise ValueError("a row lies beyond the end of the sheet")
                saved = cells
                if any(cell.data_type == "f" for cell in cells):
                    saved = next(found for at, found in results if at == number)
                if cells:
                    yield number, [_text(*both) for both in zip(cells, saved, strict=True)]

        sheets = load(False).worksheets
        hidden = {sheet.title for sheet in sheets if sheet.sheet_state != "visible"}
        yield Book("xlsx", [sheet.title for sheet in sheets], hidden, rows)


def _text(cell: Any, saved: Any) -> str:
    if cell is EMPTY_CELL:
        return ""
    value = saved.value
    if cell.data_type == "f":
        if constant := _TEXT_FORMULA.fullmatch(str(cell.value)):
            return constant[1]
        if value is None and saved.data_type == "n":
            return Damaged(str(cell.value), _NOT_CALCULATED)
    if value is None:
        return ""
    if saved.data_type == "e":
        return Damaged(str(value), damage.ERROR)
    if isinstance(value, str):
        return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        return display_date(value)
    return display_number(value, saved.number_format)
