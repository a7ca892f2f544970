"""Reading and writing xlsx, beside openpyxl and XlsxWriter."""

import io
import random
import tracemalloc
from collections import deque
from datetime import date, timedelta
from itertools import cycle, islice

import openpyxl
import xlsxwriter

from benchmarks.measure import best_of, faster, megabytes, sized, within
from ladder.files.readers.mapping import read_mapping
from ladder.files.reading import CatalogueFacts, Limits, ReadOptions
from ladder.files.writers.export import RESULT_COLUMNS, xlsx_bytes

HEADER = ("account", "old", "new", "balance", "opened", "branch")
KNOWN = CatalogueFacts("upper", frozenset([5]), lambda code: code[1:].isdigit())
RESULT = ("found", 2, "K1000 > K1001 > K1011", "The shortest chain has 2 steps.")


def make(path, rows):
    """As Excel saves it: shared strings, of which every row has a new one, and formats."""
    draw = random.Random(1)
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        money, day = (book.add_format({"num_format": f}) for f in ("#,##0.00", "dd/mm/yyyy"))
        sheet.write_row(0, 0, HEADER)
        for row in range(1, rows + 1):
            codes = [f"K{draw.randrange(10_000):04}" for _ in range(2)]
            sheet.write_row(row, 0, [f"GB{row:012}", *codes])
            sheet.write(row, 3, draw.randrange(10**8) / 100, money)
            sheet.write(row, 4, date(2015, 1, 1) + timedelta(draw.randrange(3_000)), day)
            sheet.write(row, 5, f"Branch no. {draw.randrange(500)}")
    return path


def pairs_in(path):
    with path.open("rb") as file:
        yield from read_mapping(file, path.name, ReadOptions(), Limits(), KNOWN)


def by_openpyxl(path):
    """Only the values. Ladder also follows the formats and checks the codes."""
    book = openpyxl.load_workbook(path, read_only=True)
    rows = sum(1 for _ in book.active.iter_rows(min_row=2, values_only=True))
    book.close()
    return rows


def written(rows):
    return sum(map(len, xlsx_bytes([*HEADER, *RESULT_COLUMNS], rows, [])))


def by_xlsxwriter(rows, folder):
    with xlsxwriter.Workbook(io.BytesIO(), {"constant_memory": True, "tmpdir": folder}) as book:
        sheet, text = book.add_worksheet(), book.add_format({"num_format": "@"})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                write = sheet.write_number if isinstance(cell, int) else sheet.write_string
                write(row, column, cell, text)


def peak(work):
    tracemalloc.start()
    work()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def workbooks(folder):
    size = sized(200_000)
    path = make(folder / "mapping.xlsx", size)
    (ours, count), (theirs, their_count) = best_of(
        1, lambda: sum(1 for _ in pairs_in(path)), lambda: by_openpyxl(path)
    )
    assert count == their_count == size
    faster(f"{size:,} rows of xlsx read as pairs", ours, "openpyxl, values alone", theirs)

    rows = [[*pair.cells, *RESULT] for pair in pairs_in(path)]
    (ours, _), (theirs, _) = best_of(1, lambda: written(rows), lambda: by_xlsxwriter(rows, folder))
    faster(f"{size:,} results written as xlsx", ours, "XlsxWriter", theirs, at_least=4)

    larger = make(folder / "larger.xlsx", 3 * size)
    small, large = (peak(lambda p=p: deque(pairs_in(p), 0)) for p in (path, larger))
    within("memory to read three times the rows", large, "once", small, 1.2, megabytes)
    small, large = (peak(lambda n=n: written(islice(cycle(rows[:9]), n))) for n in (size, 3 * size))
    within("memory to write three times the rows", large, "once", small, 1.2, megabytes)
