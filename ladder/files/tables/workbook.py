"""What xlsx, xls and ods have in common: the choice of a sheet and the limits on unpacking."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count, takewhile
from zipfile import ZipFile

from ladder.files.codes import quote, storable
from ladder.files.exported import RESULTS_SHEET, SUMMARY_SHEET, find_results, results_sheet
from ladder.files.formats.source import FileCopy, check_size
from ladder.files.names import listed
from ladder.files.shapes import Limits
from ladder.files.table import Book, Row, Rows, Table, head_of, is_blank
from ladder.files.tables.header import has_clear_header
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, LadderError, Option

_MAX_SHEETS_COMPARED = 12


@contextmanager
def open_workbook(
    source: FileCopy, sheet: str | None, limits: Limits, pairs: bool, tally: Tally
) -> Iterator[Table]:
    with ExitStack() as stack:
        with _as_bad_input():
            book = _open_book(source, limits, stack)

        def head(name: str) -> list[Row]:
            return head_of(_rows(book, [name], limits, Tally()))

        sheets = _export_sheets(book, sheet, head) or [_choose(book, sheet, head, pairs, tally)]
        yield Table(
            book.format,
            lambda tally: stack.enter_context(closing(_rows(book, sheets, limits, tally))),
            sheet=sheets[0],
            verbatim=True,
        )


def _open_book(source: FileCopy, limits: Limits, stack: ExitStack) -> Book:
    # The libraries are imported late because most runs never meet a workbook.
    if source.kind == "xls":
        from ladder.files.formats.books.xls import open_xls

        return stack.enter_context(open_xls(source.file))
    archive = stack.enter_context(ZipFile(source.file))
    # The sizes can be trusted: zipfile reads no more of a member than it declares.
    check_size(sum(m.file_size for m in archive.infolist()), limits, "Unpacked, the workbook is")
    members = archive.namelist()
    if "content.xml" in members:
        from ladder.files.formats.books.ods import open_ods

        return open_ods(archive, limits)
    if "xl/workbook.bin" in members:
        raise BadInput("The file is a binary workbook (xlsb). Save it as xlsx or CSV.")
    if not any(member.startswith("xl/") for member in members):
        raise BadInput("The file is a zip archive, but not a workbook. Unpack it first.")
    from ladder.files.formats.books.xlsx import open_xlsx

    return stack.enter_context(open_xlsx(source.file))


@contextmanager
def _as_bad_input() -> Iterator[None]:
    """The libraries report a broken file with whatever exception its bytes happen to cause."""
    try:
        yield
    except LadderError:
        raise
    except Exception as error:
        raise BadInput(
            f"The workbook is damaged and cannot be read ({quote(str(error) or repr(error))}). "
            "Get the original again, or save it afresh as xlsx or CSV."
        ) from error


def _rows(book: Book, sheets: list[str], limits: Limits, tally: Tally) -> Rows:
    """Later sheets continue the first: their header is left out and the numbering goes on."""
    last = size = 0
    for sheet in sheets:
        offset = max(last - 1, 0)
        with _as_bad_input(), closing(book.rows(sheet)) as rows:
            for number, cells in rows:
                # A shared string or a far column costs the file a few bytes and us far more.
                size += len(cells) + sum(map(len, cells))
                check_size(size, limits, "Unpacked, the workbook is")
                number += offset
                if number <= last or is_blank(cells):
                    continue
                if number > last + 1:
                    tally.add("empty_rows", last + 1, times=number - last - 1)
                last = number
                while not cells[-1] and type(cells[-1]) is str:
                    cells.pop()
                if len(cells) == 1 and cells[0].startswith("# "):
                    tally.add("comment_rows", number, cells[0])
                else:
                    yield number, [storable(c) if type(c) is str else c for c in cells]


def _export_sheets(book: Book, wanted: str | None, head: Callable[[str], list[Row]]) -> list[str]:
    sheets = list(takewhile(book.sheets.__contains__, map(results_sheet, count(1))))
    if not sheets or not find_results(head(RESULTS_SHEET)):
        return []
    # A --sheet that is not one the user has added since was meant for the original.
    added = set(book.sheets) - {*sheets, SUMMARY_SHEET}
    return [] if added and wanted and _find(book, wanted) in added else sheets


def _choose(
    book: Book, wanted: str | None, head: Callable[[str], list[Row]], pairs: bool, tally: Tally
) -> str:
    if wanted is not None:
        return _find(book, wanted)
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
        headed = [name for name in choices if has_clear_header(heads[name], pairs)]
        if len(choices) == 1 or len(headed) == 1:
            chosen = (headed or choices)[0]
            if others := [name for name in heads if name != chosen]:
                tally.remark(
                    f"The sheet {quote(chosen)} was read, and not {listed(others)}. "
                    "--sheet chooses another."
                )
            return chosen
    raise BadInput(
        f"The workbook has several sheets: {listed(choices)}. Choose one with ",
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
