"""From a file to its rows of data: the format, the header and the code columns, put together."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import dropwhile, zip_longest
from typing import BinaryIO

from ladder.files.advice import Advice, without_advice
from ladder.files.codes import quote, storable, tidy
from ladder.files.column_names import listed
from ladder.files.column_options import Span, columns_asked, pieces_asked
from ladder.files.export_marks import PARTIAL_COLUMN, as_submitted, find_results, partial_export
from ladder.files.formats.opened_file import Opened, open_source
from ladder.files.formats.text.client_output import cut_short
from ladder.files.formats.text.fixed_width import FIXED_WIDTH
from ladder.files.reading import Limits, Reading, ReadOptions
from ladder.files.table import BadRow, Row, Rows, Table, cell_at, head_of
from ladder.files.tables.columns import Columns, check_not_fused, position_of
from ladder.files.tables.header import MAX_TITLES, Top, find_top, top_above
from ladder.files.tables.sheets import table_in
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option


@dataclass(frozen=True)
class Layout:
    name: str
    sha256: str
    table: Table
    tally: Tally
    header: Row | None
    columns: Columns
    upper: Row | None = None  # the first row of a header that takes two
    start: int | None = None  # the row at which the user says that the data begins

    @property
    def first_row(self) -> int:
        """The number of the first row of data."""
        if self.start:
            return self.start
        if self.table.header_row is not None:
            return self.table.header_row + 1
        if self.columns.body:
            return self.columns.body[0][0]
        return self.header[0] + 1 if self.header else 1

    @property
    def header_rows(self) -> list[Row]:
        return [row for row in (self.upper, self.header) if row]

    def rows(self) -> Iterator[Row]:
        return dropwhile(self.is_above_data, self.table.rows(self.tally))

    def is_above_data(self, row: Row) -> bool:
        """Whether a row lies above the data. If it is a title, it is counted as one."""
        number, cells = row
        if number >= self.first_row or (isinstance(cells, BadRow) and not self.start):
            return False
        if number not in dict(self.header_rows):
            self.tally.add("title_rows", number, " ".join(cells).strip())
        return True

    def repeats_header(self, cells: list[str]) -> bool:
        """Whether a row repeats the header, as where two exports were joined end to end."""
        if self.header is None or self.table.header_row is not None:
            return False
        if self.upper and _is_same(self.upper[1], cells):
            return True
        return _is_same(self.header[1], cells)

    def announce(self, roles: dict[str, int]) -> None:
        """Say what was taken as the header, and which columns were chosen."""
        for number, cells in self.header_rows:
            names = listed([cell for cell in cells if cell], most=4)
            self.tally.note("header", f"Row {number} ({names}) was read as the header.")
        if self.table.padded and not self.header:
            for role, at in roles.items():
                option = {"old": "old_column", "new": "new_column"}.get(role, "column")
                delimiter = self.table.delimiter or ""
                check_not_fused(self.columns.values(at), option, delimiter, self.tally)
        names_say_it = all(cell_at(self.columns.names, at).lower() == r for r, at in roles.items())
        obvious = not self.header and list(roles.values()) == list(range(len(self.columns.names)))
        if len(self.columns.names) > 1 and not names_say_it and not obvious:
            chosen = (f"{role}: column {at + 1}{self._label(at)}" for role, at in roles.items())
            self.tally.note("columns", f"Columns read: {'; '.join(chosen)}.")

    def check_whole(self, code_columns: list[int]) -> None:
        """Once the rows are read, refuse a file whose skipped lines show that some may be lost."""
        if self.tally.row_like_comment and 0 not in code_columns:
            row, line = self.tally.row_like_comment
            raise BadInput(
                f"Row {row} ({quote(line)}) could be a row or a comment. Put a row's first cell in "
                "double quotes, or put a space after a comment's #."
            )
        row, stated = self.tally.row_count or (0, 0)
        top = self.header[0] if self.header else 0
        if row > self.first_row and stated >= row - top:
            raise cut_short(
                f"Row {row} counts {stated:,} rows, and fewer stand above it",
                " If the others were left out on purpose, remove the count.",
            )

    def reading(self, roles: dict[str, int], width: int) -> Reading:
        names = _names(self.table.keys) if self.table.keys else self.columns.names
        named = max((at + 1 for at, name in enumerate(names) if name), default=0)
        unnamed = {at: role for role, at in roles.items()}
        return Reading(
            name=storable(self.name),
            sha256=self.sha256,
            format=self.table.format,
            encoding=self.table.encoding,
            delimiter=self.table.delimiter and storable(self.table.delimiter),
            sheet=self.table.sheet and storable(self.table.sheet),
            header_row=self.header[0] if self.header else None,
            columns=[
                cell_at(names, at) or unnamed.get(at, f"column {at + 1}")
                for at in range(max(width, named, max(unnamed) + 1))
            ],
            code_columns=[at + 1 for at in roles.values()],
            counts=self.tally.counts(),
            notes=self.tally.notes(),
        )

    def nothing_found(self, what: str) -> BadInput:
        if self.start and not self.columns.body:
            return BadInput(
                f"The file holds no {what} from row {self.start} on.",
                Advice(" Check "),
                Option("first_row"),
                ".",
            )
        hint = (
            (Advice(" If that row is data, give "), Option("header", False), ".")
            if self.header
            else ()
        )
        return BadInput(
            " ".join([f"The file holds no {what}.", *map(without_advice, self.tally.notes())]),
            *hint,
        )

    def _label(self, column: int) -> str:
        name = cell_at(self.columns.names, column)
        if not name and column < len(self.columns.pieces):
            start, end = self.columns.pieces[column]
            name = f"chars:{start + 1}-{end or ''}"
        return f" ({quote(name)})" if name else ""


@contextmanager
def open_layout(
    stream: BinaryIO,
    name: str,
    options: ReadOptions,
    limits: Limits,
    registered: Callable[[str], bool] | None = None,
) -> Iterator[Layout]:
    """Open a catalogue or, given a way to ask whether a code is registered, a mapping."""
    tally = Tally()
    pairs = registered is not None
    pieces = pieces_asked(options, pairs)
    asked = [] if pieces else [column for _, column in columns_asked(options, pairs) if column]
    wanted = [column for column in asked if position_of(column) is None]
    with open_source(stream, limits) as source, ExitStack() as stack:
        table = table_in(
            Opened(source, options, limits, pairs, tally, stack, registered=registered)
        )
        head, start = head_of(table.rows(Tally())), options.first_row
        names_seen = [table.keys or [], *(cells for _, cells in head)]
        if pairs and any(PARTIAL_COLUMN in names for names in names_seen):
            raise partial_export()
        if table.header_row is None and (results := find_results(head)):
            tally.note("export", "The file is an export, so its results were left out.")
            table = as_submitted(table, *results)
            # The row that was given is one of the original's.
            head, start = head_of(table.rows(Tally())), None
        elif table.format != FIXED_WIDTH:
            pieces = []
        if start:
            head = head_of(_near_top_or_from(table.rows(Tally()), start))
        if table.header_row is not None:
            header = next((row for row in head if row[0] == table.header_row), None)
            top = Top(header, [row for row in head if row[0] >= (start or table.header_row + 1)])
        elif start:
            top = top_above(head, start, wanted, options.header)
        else:
            top = find_top(head, wanted, options.header, registered, tally, table.underlined)
        columns = columns_of(table, top, pieces)
        yield Layout(name, source.sha256, table, tally, top.header, columns, top.upper, start)


def _near_top_or_from(rows: Rows, start: int) -> Rows:
    """Yield the rows from `start` on, and those at the top or just above, where a header may be."""
    with closing(rows):
        yield from (row for row in rows if not MAX_TITLES < row[0] < start - MAX_TITLES)


def columns_of(table: Table, top: Top, pieces: list[Span]) -> Columns:
    names = _names(table.keys or (top.header[1] if top.header else []))
    parts = []
    if top.upper:
        # A name that is merged across several columns is stored in the first.
        upper = _names(top.upper[1]) + [""] * (len(names) - len(top.upper[1]))
        for at in range(1, len(upper)):
            upper[at] = upper[at] or upper[at - 1]
        parts = [upper, names]
        names = [" ".join(dict.fromkeys(filter(None, both))) for both in zip_longest(*parts)]
    width = max([len(pieces) - 1, *(len(cells) for _, cells in top.body)])
    names = names + [""] * (width - len(names))
    return Columns(names, top.body, parts, pieces, table.padded)


def _is_same(header: list[str], cells: list[str]) -> bool:
    return all(a == tidy(b) for a, b in zip_longest(header, cells, fillvalue=""))


def _names(cells: list[str]) -> list[str]:
    """Put each column's name on one line, and blank those that an export made up."""
    names = [storable(" ".join(cell.split()), 1000) for cell in cells]
    return ["" if re.fullmatch(r"column \d+", name) else name for name in names]
