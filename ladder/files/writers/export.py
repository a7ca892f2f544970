"""Tables written as CSV or xlsx, in which codes stay text and nothing becomes a formula."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, count, islice
from typing import IO

from ladder.files.export_marks import RESULT_COLUMNS, SUMMARY_SHEET, guard, results_sheet
from ladder.files.formats.books.number_formats import is_mask
from ladder.files.temporary import TemporaryFile
from ladder.files.writers.xlsx import Cells, Workbook
from ladder_core.plans import Typed

__all__ = ["RESULT_COLUMNS", "Cells", "csv_bytes", "xlsx_bytes"]

SHEET_ROWS = 1_048_576
CELL_CHARACTERS = 32_767
_OVERFLOW_SHEET = "Long cells"
_BLOCK = 2**16


def csv_bytes(header: Sequence[str], rows: Iterable[Cells]) -> Iterator[bytes]:
    """UTF-8 with no byte-order mark, which scripts would take for part of the first name."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    for cells in chain([header], rows):
        writer.writerow([guard(cell) if type(cell) is str else _for_csv(cell) for cell in cells])
        if buffer.tell() >= _BLOCK:
            yield buffer.getvalue().encode(errors="replace")
            buffer.seek(0)
            buffer.truncate()
    if buffer.tell():
        yield buffer.getvalue().encode(errors="replace")


def _for_csv(cell: str | int | None) -> str | int | None:
    """CSV has no formats, so a number is written in full and not as it was displayed."""
    if not isinstance(cell, str):
        return cell
    if not isinstance(cell, Typed) or cell.type != "number":
        return guard(cell)
    if cell.value.isdigit() and is_mask(cell.number_format):
        return guard(cell)
    return f"{Decimal(cell.value):f}" if "e" in cell.value else cell.value


def xlsx_bytes(
    header: Sequence[str], rows: Iterable[Cells], summary: Sequence[tuple[str, str | int]]
) -> Iterator[bytes]:
    """A workbook of the rows, on as many sheets as they need, and then the summary."""
    with TemporaryFile() as spool:
        overflow = _Overflow(spool)
        with Workbook(overflow.fit) as book:
            rest = iter(rows)
            for number in count(1):
                first = list(islice(rest, 1))
                if number > 1 and not first:
                    break
                taken = islice(chain(first, rest), SHEET_ROWS - 1)
                yield from book.sheet(results_sheet(number), taken, header)
            yield from book.sheet(SUMMARY_SHEET, iter(summary))
            if overflow.count:
                yield from book.sheet(_OVERFLOW_SHEET, overflow.rows())
            yield book.finish()


class _Overflow:
    """Text that no cell can hold, on its way to a sheet of its own."""

    def __init__(self, spool: IO[bytes]) -> None:
        self.count = 0
        self._spool = spool

    def fit(self, text: str) -> str:
        # Excel counts in UTF-16, where a character may take two places.
        if len(text.encode("utf-16-le", "replace")) <= 2 * CELL_CHARACTERS:
            return text
        self._spool.write(json.dumps(text).encode() + b"\n")
        self.count += 1
        return f"{text[:1000]}… (in full on the sheet '{_OVERFLOW_SHEET}', row {self.count})"

    def rows(self) -> Iterator[Cells]:
        size = CELL_CHARACTERS // 2
        self._spool.seek(0)
        for text in map(json.loads, self._spool):
            yield [text[start : start + size] for start in range(0, len(text), size)]
