"""From a file to its rows of data: the format, the header and the code columns, put together."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import dropwhile, zip_longest
from typing import BinaryIO

from ladder.files.codes import quote, storable, tidy
from ladder.files.exported import as_submitted, find_results
from ladder.files.formats.source import open_source
from ladder.files.formats.text.decoding import open_text
from ladder.files.formats.text.delimited import delimited_table
from ladder.files.formats.text.json_rows import is_json, json_table
from ladder.files.names import listed
from ladder.files.shapes import Limits, Reading, ReadOptions
from ladder.files.table import BadRow, Row, Table, cell_at, head_of
from ladder.files.tables.columns import Columns, position_of
from ladder.files.tables.header import Top, find_top
from ladder.files.tables.workbook import open_workbook
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, Option


@dataclass(frozen=True)
class Layout:
    name: str
    sha256: str
    table: Table
    tally: Tally
    header: Row | None
    columns: Columns

    @property
    def first_row(self) -> int:
        """The number of the first row of data."""
        if self.table.header_row is not None:
            return self.table.header_row + 1
        if self.columns.body:
            return self.columns.body[0][0]
        return self.header[0] + 1 if self.header else 1

    def rows(self) -> Iterator[Row]:
        return dropwhile(self.is_above_data, self.table.rows(self.tally))

    def is_above_data(self, row: Row) -> bool:
        """Also counts the row if it is a title."""
        number, cells = row
        if number >= self.first_row or isinstance(cells, BadRow):
            return False
        if not self.header or number != self.header[0]:
            self.tally.add("title_rows", number, " ".join(cells).strip())
        return True

    def repeats_header(self, cells: list[str]) -> bool:
        """As where two exports were joined end to end."""
        if self.header is None or self.table.header_row is not None:
            return False
        return all(a == tidy(b) for a, b in zip_longest(self.header[1], cells, fillvalue=""))

    def announce(self, roles: dict[str, int]) -> None:
        """Say what was taken as the header, and which columns were chosen."""
        if self.header:
            number, cells = self.header
            names = listed([cell for cell in cells if cell], most=4)
            self.tally.remark(f"Row {number} ({names}) was read as the header.")
        names_say_it = all(cell_at(self.columns.names, at).lower() == r for r, at in roles.items())
        obvious = not self.header and list(roles.values()) == list(range(len(self.columns.names)))
        if len(self.columns.names) > 1 and not names_say_it and not obvious:
            chosen = (f"{role}: column {at + 1}{self._label(at)}" for role, at in roles.items())
            self.tally.remark(f"Columns read: {'; '.join(chosen)}.")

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
        hint = (" If that row is data, give ", Option("header", False), ".") if self.header else ()
        return BadInput(" ".join([f"The file holds no {what}.", *self.tally.notes()]), *hint)

    def _label(self, column: int) -> str:
        name = cell_at(self.columns.names, column)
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
    asked = [options.old_column, options.new_column] if pairs else [options.column]
    wanted = [column for column in asked if column and position_of(column) is None]
    with _open_table(stream, options, limits, pairs, tally) as (table, sha256):
        head = head_of(table.rows(Tally()))
        if table.header_row is None and (results := find_results(head)):
            tally.remark("The file is an export, so its results were left out.")
            table = as_submitted(table, *results)
            head = head_of(table.rows(Tally()))
        if table.header_row is None:
            top = find_top(head, wanted, options.header, registered, tally)
        else:
            header = next((row for row in head if row[0] == table.header_row), None)
            top = Top(header, [row for row in head if row[0] > table.header_row])
        names = _names(table.keys or (top.header[1] if top.header else []))
        width = max((len(cells) for _, cells in top.body), default=0)
        names += [""] * (width - len(names))
        yield Layout(name, sha256, table, tally, top.header, Columns(names, top.body))


@contextmanager
def _open_table(
    stream: BinaryIO, options: ReadOptions, limits: Limits, pairs: bool, tally: Tally
) -> Iterator[tuple[Table, str]]:
    with open_source(stream, limits) as source:
        if source.kind != "text":
            with open_workbook(source, options.sheet, limits, pairs, tally) as table:
                yield table, source.sha256
            return
        text = open_text(source.file, options.encoding, tally)
        if options.delimiter is None and is_json(text):
            yield json_table(text, options.sheet, tally), source.sha256
        else:
            yield delimited_table(text, options.delimiter, may_be_list=not pairs), source.sha256


def _names(cells: list[str]) -> list[str]:
    """Names on one line each. Those that an export made up count as none."""
    names = [storable(" ".join(cell.split()), 1000) for cell in cells]
    return ["" if re.fullmatch(r"column \d+", name) else name for name in names]
