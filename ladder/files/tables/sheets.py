"""Which sheet of a workbook is the table, and its rows as a person sees them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import chain, count, islice, takewhile

from ladder.files.advice import Advice, set_option
from ladder.files.allowance import RUN, allowance, check_pieces, check_size
from ladder.files.codes import quote
from ladder.files.column_names import listed
from ladder.files.export_marks import (
    PARTIAL_LABEL,
    RESULTS_SHEET,
    SUMMARY_SHEET,
    find_results,
    partial_export,
    results_sheet,
)
from ladder.files.formats.opened_file import Opened, as_bad_input
from ladder.files.formats.recognition import read_cells
from ladder.files.formats.text.client_output import (
    check_not_cut_short,
    is_report_line,
    skip_report_line,
)
from ladder.files.reading import Limits
from ladder.files.table import Book, Merge, MergedRow, Row, Rows, Table, cell_at, head_of, is_blank
from ladder.files.tables.cell_shapes import shape_of
from ladder.files.tables.header import has_clear_header
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

_MAX_SHEETS_COMPARED = 12
_MOST_RESULTS_SHEETS = 20  # in some formats, each is a pass over the whole file

# So many empty columns or rows part a stray cell from the data.
_FAR_COLUMNS = 100
_FAR_ROWS = 1_000
_MOST_STRAYS = 3  # in one row; more are data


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
    if exported and file.registered and SUMMARY_SHEET in book.sheets:
        _check_not_partial(head(SUMMARY_SHEET))
    sheets = exported or [_choose(book, head, file)]
    return Table(book.format, rows, book.encoding, sheet=sheets[0], verbatim=book.verbatim)


def _check_not_partial(summary: list[Row]) -> None:
    if summary and summary[0][1][0] == PARTIAL_LABEL:
        raise partial_export()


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
        if len(headed) == 1:
            headed += [name for name in choices if _goes_on(heads[headed[0]], heads[name])]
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


def _goes_on(table: list[Row], other: list[Row]) -> bool:
    """Whether another sheet starts with a row like the table's last, as if it went on there."""
    data, first = table[-1][1], other[0][1]
    is_alike = len(data) == len(first) and list(map(shape_of, data[:2])) == list(
        map(shape_of, first[:2])
    )
    return other is not table and len(table) > 1 and is_alike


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


def sheet_rows(
    book: Book, sheets: list[str], limits: Limits, tally: Tally, every_line: bool = False
) -> Rows:
    """Yield the rows of several sheets as one table, numbered on and with only the first header."""
    last = 0
    for sheet in sheets:
        offset = max(last - 1, 0)
        with as_bad_input(), closing(book.rows(sheet)) as stored:
            rows = _filled(stored, limits)
            if not every_line:
                rows = _without_far_rows(_without_far_cells(rows, tally), tally)
            if merges := book.merges(sheet):
                rows = _filled(_merged(rows, merges, tally), limits)
            for number, cells in rows:
                number += offset
                if number <= last:
                    continue
                if number > last + 1:
                    tally.add("empty_rows", last + 1, times=number - last - 1)
                last = number
                if every_line:
                    if len(cells) == 1:
                        check_not_cut_short(number, cells[0])
                    yield number, cells
                elif len(cells) == 1 and cells[0].startswith("# "):
                    tally.add("comment_rows", number, cells[0])
                elif len(cells) == 1 and is_report_line(cells[0], rulers=False):
                    skip_report_line(number, cells[0], tally)
                else:
                    yield number, cells


def _filled(rows: Iterator[Row], limits: Limits) -> Iterator[Row]:
    """The rows that hold something, each up to its last cell that does."""
    last = size = 0
    most = allowance(limits)
    for seen, (number, cells) in enumerate(rows, 1):
        # A shared string or a far column costs the file a few bytes and us far more.
        size += len(cells) + sum(map(len, cells))
        if size > limits.file_bytes:
            check_size(size, limits, "Unpacked, the workbook is")
        if seen + size // RUN > most:
            check_pieces(seen + size // RUN, limits, f"rows and runs of {RUN} cells or characters")
        if cells and (cells[0].isalnum() or not is_blank(cells)):
            if number <= last:
                raise ValueError("its rows are out of order")
            last = number
            while not cells[-1]:
                cells.pop()
            yield number, cells


def _without_far_cells(rows: Iterator[Row], tally: Tally) -> Iterator[Row]:
    first = list(islice(rows, 20))
    reach = min((_used(cells)[0] for _, cells in first), default=0)
    for number, cells in chain(first, rows):
        if len(cells) > reach + _FAR_COLUMNS:
            used = _used(cells)
            for at in used:
                reach = at if reach < at <= reach + _FAR_COLUMNS else reach
            if len(far := [at for at in used if at > reach]) <= _MOST_STRAYS:
                for at in far:
                    tally.add("stray_cells", number, cells[at])
                del cells[reach + 1 :]
                if is_blank(cells):
                    continue
                del cells[_used(cells)[-1] + 1 :]
        if len(cells) > reach:
            reach = len(cells) - 1
        yield number, cells


def _without_far_rows(rows: Iterator[Row], tally: Tally) -> Iterator[Row]:
    """Leave out each row of one cell that lies far from the rows before and after it."""
    last = 0
    held: Row | None = None
    for row in chain(rows, [(2**62, [])]):
        number, cells = row
        far = last and number - last > _FAR_ROWS
        if held and far:
            tally.add("stray_cells", held[0], held[1][-1])
        elif held:
            yield held
        held, last = None, number
        if far and len(cells) - cells.count("") == 1:
            held = row
        elif cells:
            yield row


def _merged(rows: Iterator[Row], merges: Sequence[Merge], tally: Tally) -> Iterator[Row]:
    waiting = sorted(merges, reverse=True)
    reaching: dict[int, tuple[int, str]] = {}  # by column: the last row, and the cell
    for number, cells in rows:
        reaching = {at: merged for at, merged in reaching.items() if merged[0] >= number}
        if reaching:
            cells = MergedRow(cells + [""] * (max(reaching) + 1 - len(cells)), list(reaching))
            for at, (_, cell) in reaching.items():
                cells[at] = cell
                tally.add("merged_cells", number, cell)
        while waiting and waiting[-1].top <= number:
            top, bottom, at = waiting.pop()
            if top == number and cell_at(cells, at):
                reaching[at] = bottom, cells[at]
        yield number, cells


def _used(cells: list[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if cell]
