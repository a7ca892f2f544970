"""A sheet's rows as a person sees them: merged cells filled in, and stray ones left out."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice

from ladder.files.allowance import RUN, allowance, check_pieces
from ladder.files.formats.file_copy import as_bad_input, check_size
from ladder.files.formats.text.reports import is_report_line
from ladder.files.reading import Limits
from ladder.files.table import Book, Merge, MergedRow, Row, Rows, cell_at, is_blank
from ladder.files.tally import Tally

# So many empty columns or rows part a stray cell from the data.
_FAR_COLUMNS = 100
_FAR_ROWS = 1_000
_MOST_STRAYS = 3  # in one row; more are data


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
                    yield number, cells
                elif len(cells) == 1 and cells[0].startswith("# "):
                    tally.add("comment_rows", number, cells[0])
                elif len(cells) == 1 and is_report_line(cells[0], rulers=False):
                    tally.add("report_lines", number, cells[0])
                else:
                    yield number, cells


def _filled(rows: Iterator[Row], limits: Limits) -> Iterator[Row]:
    """The rows that hold something, each up to its last cell that does."""
    last = size = 0
    most = allowance(limits)
    for count, (number, cells) in enumerate(rows, 1):
        # A shared string or a far column costs the file a few bytes and us far more.
        size += len(cells) + sum(map(len, cells))
        if size > limits.file_bytes:
            check_size(size, limits, "Unpacked, the workbook is")
        if count + size // RUN > most:
            check_pieces(count + size // RUN, limits, f"rows and runs of {RUN} cells or characters")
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
