"""Which sheet of a workbook is the table."""

from collections.abc import Callable
from contextlib import closing
from itertools import count, takewhile

from ladder.files.advice import Advice, set_option
from ladder.files.codes import quote
from ladder.files.export_marks import RESULTS_SHEET, SUMMARY_SHEET, find_results, results_sheet
from ladder.files.formats.opened_file import Opened
from ladder.files.formats.registry import read_cells
from ladder.files.names import listed
from ladder.files.table import Book, Row, Rows, Table, head_of
from ladder.files.tables.header import has_clear_header
from ladder.files.tables.sheet import sheet_rows
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

_MAX_SHEETS_COMPARED = 12
_MOST_RESULTS_SHEETS = 20  # in some formats, each is a pass over the whole file


def table_in(file: Opened) -> Table:
    """The one table of a file or, if it is a workbook, that of the sheet which is meant."""
    file, found = read_cells(file)
    if isinstance(found, Table):
        return found
    book, wanted = found, file.options.sheet

    def head(name: str) -> list[Row]:
        return head_of(sheet_rows(book, [name], file.limits, Tally(), file.every_line))

    def rows(tally: Tally) -> Rows:
        found = sheet_rows(book, sheets, file.limits, tally, file.every_line)
        return file.stack.enter_context(closing(found))

    exported = _export_sheets(book, wanted, head)
    sheets = exported or [_choose(book, head, file)]
    return Table(book.format, rows, book.encoding, sheet=sheets[0], verbatim=book.verbatim)


def _export_sheets(book: Book, wanted: str | None, head: Callable[[str], list[Row]]) -> list[str]:
    sheets = list(takewhile(set(book.sheets).__contains__, map(results_sheet, count(1))))
    if not sheets or not find_results(head(RESULTS_SHEET)):
        return []
    if len(sheets) > _MOST_RESULTS_SHEETS:
        raise TooLarge(
            f"The export has more than the limit of {_MOST_RESULTS_SHEETS} sheets of results. "
            "Export it as CSV."
        )
    # A --sheet that is not one the user has added since was meant for the original.
    added = set(book.sheets) - {*sheets, SUMMARY_SHEET}
    return [] if added and wanted and _find(book, wanted) in added else sheets


def _choose(book: Book, head: Callable[[str], list[Row]], file: Opened) -> str:
    if file.options.sheet is not None:
        return _find(book, file.options.sheet)
    if not book.sheets:
        raise BadInput("The workbook has no sheets.")
    if len(book.sheets) == 1:
        return book.sheets[0]
    choices = book.sheets
    if len(choices) <= _MAX_SHEETS_COMPARED:
        heads = {name: rows for name in choices if (rows := head(name))}
        if not heads:
            raise BadInput("Every sheet of the workbook is empty.")
        choices = [name for name in heads if name not in book.hidden] or list(heads)
        headed = [name for name in choices if has_clear_header(heads[name], file.pairs)]
        if file.every_line:  # any other sheet could hold more of the rows
            choices, headed = list(heads), []
        if len(choices) == 1 or len(headed) == 1:
            chosen = (headed or choices)[0]
            if others := [name for name in heads if name != chosen]:
                file.tally.note(
                    "sheet",
                    f"The sheet {quote(chosen)} was read, and not {listed(others)}.",
                    f"To read another, {set_option('sheet')}.",
                )
            return chosen
    raise BadInput(
        f"The workbook has several sheets: {listed(choices)}.",
        Advice(" Choose one with "),
        Option("sheet"),
        ".",
    )


def _find(book: Book, wanted: str) -> str:
    by_number = {str(number): name for number, name in enumerate(book.sheets, 1)}
    by_name = {name.strip().casefold(): name for name in book.sheets}
    found = (by_number | by_name).get(wanted.strip().casefold())
    if found is None:
        raise BadInput(
            Option("sheet"),
            f" {quote(wanted)} fits no sheet. The sheets are {listed(book.sheets)}.",
        )
    return found
