"""What marks a file as one of our own exports, and how it is read back."""

import re
from dataclasses import replace

from ladder.files.table import Row, Rows, Table, Verbatim, cell_at
from ladder.files.tally import Tally
from ladder_core.errors import BadInput

RESULT_COLUMNS = ("outcome", "steps", "chain", "reason")
ROW_COLUMN = "original row"  # a workbook has it after those, as it numbers its own rows afresh
RESULTS_SHEET = "Results"
SUMMARY_SHEET = "Summary"
PARTIAL_COLUMN = "partial_export"  # the last of an export of a job that has not succeeded
PARTIAL_LABEL = "PARTIAL"  # the first cell of the summary of such a workbook

# A spreadsheet may have saved the export again with another delimiter.
EXPORT_HEADER = re.compile(r'([,;\t])"?' + r'"?\1"?'.join(RESULT_COLUMNS) + r"\b")

# The apostrophe is guarded too, or a code that starts with one would lose it on the way back.
_NEEDS_GUARD = re.compile(r"[\t\r\n']|\s*[-=+@－＝＋＠]")


def guard(cell: str) -> str:
    """Keep a spreadsheet from running a CSV cell as a formula."""
    return "'" + cell if _NEEDS_GUARD.match(cell) else cell


def unguard(cell: str) -> str:
    return Verbatim(cell[1:]) if cell[:1] == "'" and _NEEDS_GUARD.match(cell, 1) else cell


def partial_export() -> BadInput:
    return BadInput(
        "The file is a partial export, of a job that had not succeeded, so rows are missing from "
        "it. Use the file that was submitted, or finish that job and export it again."
    )


def results_sheet(number: int) -> str:
    return RESULTS_SHEET if number == 1 else f"{RESULTS_SHEET} {number}"


def find_results(head: list[Row]) -> tuple[int, int] | None:
    """The header row of an export, and the first of the columns that the export added."""
    for number, cells in head:
        for column, cell in enumerate(cells):
            if cell == RESULT_COLUMNS[0] and tuple(cells[column : column + 4]) == RESULT_COLUMNS:
                return number, column
    return None


def as_submitted(table: Table, header_row: int, first: int) -> Table:
    """The table of an export, less what the export added."""
    end = first + len(RESULT_COLUMNS)

    def rows(tally: Tally) -> Rows:
        own_again = end
        for number, cells in table.rows(tally):
            if number == header_row and cell_at(cells, end) == ROW_COLUMN:
                own_again = end + 1
            if number > header_row and tuple(cells[first:end]) == RESULT_COLUMNS:
                tally.add("repeated_headers", number)
                continue
            own = cells[:first] + cells[own_again:]
            yield number, [unguard(cell) for cell in own] if table.delimiter else own

    # An export writes damaged cells as text, and they must not pass for codes the second time.
    return replace(table, rows=rows, header_row=header_row, verbatim=False)
