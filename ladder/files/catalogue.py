"""A file as a set of codes. One bad code refuses the file, because a version is for ever."""

import re
import string
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from typing import BinaryIO

from ladder.errors import BadInput, TooLarge
from ladder.files import damage
from ladder.files.cells import PLAIN, CodeReader
from ladder.files.codes import cases_in, fold, quote, tidy
from ladder.files.columns import code_column
from ladder.files.delimited import loose_rows
from ladder.files.delimiters import NONE, SPACES
from ladder.files.layout import Layout, open_layout
from ladder.files.shapes import MAX_CODE_LENGTH, Case, Limits, Reading, ReadOptions
from ladder.files.table import BadRow, Damaged, Number, Row, cell_at

_PLAIN_BYTES = (string.ascii_letters + PLAIN + "\n").encode()
_DAMAGED_LINE = re.compile(f"^(?:{damage.ANY_DAMAGE})$", re.MULTILINE)
_FOOTER = re.compile(r"(grand )?totals?\b.*|\(?\d+ (rows|records|codes)\b.*", re.IGNORECASE)


def read_catalogue(
    stream: BinaryIO, name: str, options: ReadOptions, limits: Limits
) -> tuple[list[str], Reading]:
    """Return the distinct codes of a file in code-point order, and how the file was read."""
    with open_layout(stream, name, options, limits) as layout:
        across = _codes_across(layout, options)
        column = 0 if across else _choose_column(layout, options)
        layout.announce({} if across else {"code": column})
        collector = _Collector(layout, column, options, limits)
        if across:
            layout.tally.remark("The file is one row, and each of its cells was read as a code.")
            collector.add_rows((row, [cell]) for row, cells in layout.rows() for cell in cells)
        elif layout.table.blocks:
            collector.add_blocks(layout.table.blocks())
        else:
            collector.add_rows(layout.rows())
        codes = collector.finish()
        return codes, layout.reading({"code": column}, collector.widest)


def _codes_across(layout: Layout, options: ReadOptions) -> bool:
    """Whether the whole file is one line such as `SAV, SAL, SOL`."""
    if options.column or any(layout.columns.names) or len(layout.columns.body) != 1:
        return False
    cells = [cell for cell in layout.columns.body[0][1] if cell]
    return len(cells) > 2 and len(set(map(len, cells))) == 1


def _choose_column(layout: Layout, options: ReadOptions) -> int:
    if layout.table.delimiter == SPACES and options.column is None and options.delimiter is None:
        raise BadInput(
            "Most lines have a space inside. If each line is one code, give --delimiter none. "
            f"If not, choose the codes with --column: {layout.columns.describe()}."
        )
    return code_column(layout.columns, options) if layout.columns.names else 0


class _Collector:
    def __init__(self, layout: Layout, column: int, options: ReadOptions, limits: Limits) -> None:
        self.widest = 1
        self._layout = layout
        self._tally = layout.tally
        self._column = column
        self._options = options
        self._limits = limits
        sample = layout.columns.values(column)
        self._dated = 2 * sum(map(_is_date, sample)) > len(sample)
        self._reader = CodeReader(self._tally, options.case or "keep", options.width, self._is_code)
        # Not a set: most files are nearly sorted, and keeping their order makes the sort quick.
        self._codes: dict[str, None] = {}
        self._first_of_case: dict[Case, tuple[int, str]] = {}
        self._first_numbers: dict[int, tuple[int, str]] = {}  # by length
        self._last = (0, "")

    def add_rows(self, rows: Iterable[Row]) -> None:
        header = self._layout.header
        label = cell_at(header[1], self._column) if header else None
        expected = len(self._layout.columns.names if not header else header[1])
        for row, cells in rows:
            if isinstance(cells, BadRow):
                raise BadInput(f"Row {row}: {cells.problem}: {quote(cells[0])}.")
            if len(cells) > self.widest:
                self.widest = max(self.widest, *(at + 1 for at, c in enumerate(cells) if c), 0)
            if len(cells) > expected and self._layout.table.delimiter and any(cells[expected:]):
                self._tally.add("long_rows", row)
            cell = cell_at(cells, self._column)
            text = tidy(cell)
            if not text and not isinstance(cell, Damaged):
                self._tally.add("empty_cells", row)
            elif text == label and self._is_repeated_header(cells):
                self._tally.add("repeated_headers", row, text)
            else:
                self._add_cell(row, cell)

    def add_blocks(self, blocks: Iterator[str]) -> None:
        """Take a plain list thousands of lines at a time, wherever they need no cleaning."""
        row = 1
        for block in blocks:
            lines = block.split("\n")
            if row >= self._layout.first_row and self._is_clean(block, lines):
                self._add_clean(row, block, lines)
            else:
                rows = loose_rows(enumerate(lines, row), NONE, self._tally)
                self.add_rows(dropwhile(self._layout.is_above_data, rows))
            row += len(lines)

    def finish(self) -> list[str]:
        if not self._codes:
            raise self._layout.nothing_found("codes")
        self._reader.finish()
        self._refuse_lost_zeros()
        self._refuse_mixed_case()
        if doubt := damage.doubt_about_numbers(self._codes, self._options.width):
            self._tally.remark(doubt)
        if self._dated and not self._layout.table.verbatim:
            self._tally.remark("Most codes look like dates. They were kept as typed.")
        row, last = self._last
        if _FOOTER.fullmatch(last):
            self._tally.remark(
                f"Row {row} ({quote(last)}) looks like a total, but is kept as a code."
            )
        return sorted(self._codes)

    def _is_code(self, text: str) -> bool:
        return self._layout.table.verbatim or (self._dated and _is_date(text))

    def _is_repeated_header(self, cells: list[str]) -> bool:
        # After --header, a second `code` in a plain list is the word and not the header.
        told = self._options.header and len(cells) == 1
        return not told and self._layout.repeats_header(cells)

    def _add_cell(self, row: int, cell: str) -> None:
        code, flaw = self._reader.read(row, cell)
        if flaw:
            raise BadInput(f"Row {row}: {quote(code)} {flaw}.{_way_out(cell, code)}")
        if isinstance(cell, Number) and damage.is_digits(code):
            self._first_numbers.setdefault(len(code), (row, code))
        self._last = row, code
        if code in self._codes:
            self._tally.add("duplicates", row, code)
            return
        self._codes[code] = None
        self._check_count()
        if self._options.case is None:
            for case in cases_in(code):
                self._first_of_case.setdefault(case, (row, code))

    def _is_clean(self, block: str, lines: list[str]) -> bool:
        if not block.isascii() or block.encode().translate(None, _PLAIN_BYTES):
            return False
        lengths = set(map(len, lines))
        header = self._layout.header
        return (
            min(lengths) >= (self._options.width or 1)
            and max(lengths) <= MAX_CODE_LENGTH
            and fold(block, self._options.case or "keep") == block
            and not (header and header[1][0] in block)
            and not (any(mark in block for mark in "-./") and _DAMAGED_LINE.search(block))
        )

    def _add_clean(self, first: int, block: str, lines: list[str]) -> None:
        before = len(self._codes)
        self._codes.update(dict.fromkeys(lines))
        self._check_count()
        added = len(self._codes) - before
        if added < len(lines):
            fresh = set(islice(reversed(self._codes), added))
            for row, code in enumerate(lines, first):
                if code in fresh:
                    fresh.remove(code)
                else:
                    self._tally.add("duplicates", row, code)
        for case in cases_in(block) - self._first_of_case.keys():
            self._first_of_case[case] = next(
                (row, code) for row, code in enumerate(lines, first) if case in cases_in(code)
            )
        self._last = first + len(lines) - 1, lines[-1]

    def _check_count(self) -> None:
        if len(self._codes) > self._limits.codes:
            raise TooLarge(
                f"The file has more than the limit of {self._limits.codes:,} codes. "
                "Split it, or raise LADDER_MAX_CODES."
            )

    def _refuse_lost_zeros(self) -> None:
        if self._options.width or not self._first_numbers:
            return
        row, code = self._first_numbers[min(self._first_numbers)]
        full = max(len(other) for other in self._codes if damage.is_digits(other))
        if len(code) < full:
            raise BadInput(
                f"Row {row}: {code} is stored as a number, and other codes have {full} digits, so "
                f"it may have lost its leading zeros. Give --width {full} to restore them, or "
                "--width 1 to keep the codes as they are."
            )

    def _refuse_mixed_case(self) -> None:
        if self._options.case is None and len(self._first_of_case) == 2:
            upper, lower = (
                f"row {row}: {quote(code)}"
                for row, code in (self._first_of_case["upper"], self._first_of_case["lower"])
            )
            raise BadInput(
                f"The codes mix upper case ({upper}) and lower case ({lower}). Give --case upper "
                "or --case lower to fold them, or --case keep if case tells codes apart."
            )


def _is_date(text: str) -> bool:
    return bool(damage.NUMERIC_DATE.fullmatch(text))


def _way_out(cell: str, code: str) -> str:
    if isinstance(cell, Damaged):
        return ""
    if damage.damage_in(code):
        return f' If it really is a code, write it as ="{code}".'
    return " Check --encoding." if "\ufffd" in code else ""
