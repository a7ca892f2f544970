"""Tables written as CSV or xlsx, in which codes stay text and nothing becomes a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ladder.files.exported import RESULT_COLUMNS, SUMMARY_SHEET, guard, results_sheet

__all__ = ["RESULT_COLUMNS", "csv_bytes", "xlsx_bytes"]

Cells = Sequence[str | int | None]

SHEET_ROWS = 1_048_576
CELL_CHARACTERS = 32_767
_OVERFLOW_SHEET = "Long cells"
_BLOCK = 2**16


def csv_bytes(header: Sequence[str], rows: Iterable[Cells]) -> Iterator[bytes]:
    """UTF-8 with no byte-order mark, which scripts would take for part of the first name."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    for cells in chain([header], rows):
        writer.writerow([guard(cell) if isinstance(cell, str) else cell for cell in cells])
        if buffer.tell() >= _BLOCK:
            yield buffer.getvalue().encode(errors="replace")
            buffer.seek(0)
            buffer.truncate()
    if buffer.tell():
        yield buffer.getvalue().encode(errors="replace")


def xlsx_bytes(
    header: Sequence[str], rows: Iterable[Cells], summary: Sequence[tuple[str, str | int]]
) -> Iterator[bytes]:
    """A workbook of the rows, on as many sheets as they need, and then the summary."""
    import xlsxwriter  # late, because most runs never write a workbook

    with TemporaryDirectory(prefix="ladder-") as folder:
        path = Path(folder, "export.xlsx")
        settings = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        with xlsxwriter.Workbook(path, settings) as book:
            writer = _Writer(book)
            writer.add_results(header, iter(rows))
            writer.add_summary(summary)
        with path.open("rb") as file:
            while block := file.read(_BLOCK):
                yield block


class _Writer:
    def __init__(self, book: Any) -> None:
        self._book = book
        self._text = book.add_format({"num_format": "@"})
        self._heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        self._number = book.add_format({"num_format": "0"})
        self._overflow: Any = None
        self._overflow_rows = 0

    def add_results(self, header: Sequence[str], rows: Iterator[Cells]) -> None:
        for number in count(1):
            first = list(islice(rows, min(100, SHEET_ROWS - 1)))
            if number > 1 and not first:
                return
            sheet = self._book.add_worksheet(results_sheet(number))
            self._set_widths(sheet, [header, *first])
            self._write_row(sheet, 0, header, self._heading)
            last = 0
            for last, cells in enumerate(islice(chain(first, rows), SHEET_ROWS - 1), 1):
                self._write_row(sheet, last, cells, self._text)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, last, len(header) - 1)
            sheet.ignore_errors({"number_stored_as_text": f"A1:XFD{last + 1}"})

    def add_summary(self, summary: Sequence[tuple[str, str | int]]) -> None:
        sheet = self._book.add_worksheet(SUMMARY_SHEET)
        self._set_widths(sheet, summary)
        for row, cells in enumerate(summary):
            self._write_row(sheet, row, cells, self._text)

    def _set_widths(self, sheet: Any, sample: Sequence[Cells]) -> None:
        for column in range(max(map(len, sample), default=0)):
            longest = max(len(str(cells[column] or "")) for cells in sample if column < len(cells))
            # The text format also covers what the user types into the column later.
            sheet.set_column(column, column, min(max(1.2 * longest + 3, 10), 80), self._text)

    def _write_row(self, sheet: Any, row: int, cells: Cells, style: Any) -> None:
        for column, cell in enumerate(cells):
            if isinstance(cell, int):
                sheet.write_number(row, column, cell, self._number)
            elif cell:
                if len(cell) > CELL_CHARACTERS // 2:
                    cell = self._fit(cell)
                _write_text(sheet, row, column, cell, style)

    def _fit(self, text: str) -> str:
        """Move text that no cell can hold to a sheet of its own, and say where it went."""
        # Excel counts in UTF-16, where a character may take two places.
        if len(text.encode("utf-16-le", "replace")) <= 2 * CELL_CHARACTERS:
            return text
        if self._overflow is None:
            self._overflow = self._book.add_worksheet(_OVERFLOW_SHEET)
        size = CELL_CHARACTERS // 2
        for column, start in enumerate(range(0, len(text), size)):
            part = text[start : start + size]
            _write_text(self._overflow, self._overflow_rows, column, part, self._text)
        self._overflow_rows += 1
        return (
            f"{text[:1000]}… (in full on the sheet '{_OVERFLOW_SHEET}', row {self._overflow_rows})"
        )


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if not text.isascii():
        text = text.encode(errors="replace").decode()
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would copy such text into the file as raw XML.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)
