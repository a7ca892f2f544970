"""A file as a set of codes. One bad code refuses the file, because a version is for ever."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice
from typing import BinaryIO

from ladder.files import damage
from ladder.files.advice import Advice
from ladder.files.codes import fold, quote, tidy
from ladder.files.column_options import conditions
from ladder.files.formats.text.client_output import check_not_a_part
from ladder.files.formats.text.delimiters import NONE, SPACES
from ladder.files.formats.text.lines import loose_rows
from ladder.files.placeholders import WORDS, fits_among, is_gap, is_suspect
from ladder.files.readers.cells import PLAIN, CodeReader
from ladder.files.readers.code_set import CodeSet
from ladder.files.readers.non_data import MARKS, NonData
from ladder.files.readers.where import rows_where
from ladder.files.reading import Limits, Reading, ReadOptions
from ladder.files.table import (
    BadRow,
    Damaged,
    Number,
    Row,
    Verbatim,
    cell_at,
    check_columns,
)
from ladder.files.tables.cell_shapes import are_labelled, without_label
from ladder.files.tables.columns import code_column, may_be_shifted, span_hint
from ladder.files.tables.layout import Layout, open_layout
from ladder.files.tally import EXAMPLES
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from ladder_core.plans import MAX_CODE_LENGTH

_PLAIN_BYTES = (string.ascii_letters + PLAIN).encode()
_BATCH = 200
_MOST_SUSPECTS = 20
_LOOKED_AT_SINGLY = WORDS | MARKS
_MOST_FOOTERS = 50
# As Windows-1252 shows them.
_LETTER_OF_UTF8 = re.compile(r"[Â-ÅÎ-Ñ][^\0-\x7fÀ-ÿ]|[à-í][^\0-\x7fÀ-ÿ]{2}")
_OTHER_SCRIPT = re.compile(r"[^\0-\x7f]{3}|^[^A-Za-z]*[À-ÿ][^A-Za-z]*$")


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
            layout.tally.note(
                "one_row", "The file is one row, and each of its cells was read as a code."
            )
            collector.add_rows((row, [cell]) for row, cells in layout.rows() for cell in cells)
        elif wanted := conditions(options):
            collector.add_rows(rows_where(layout, wanted))
        elif layout.table.blocks:
            collector.add_blocks(layout.table.blocks())
        else:
            collector.add_rows(layout.rows())
        codes = collector.finish()
        return codes, layout.reading({"code": column}, collector.widest)


def _codes_across(layout: Layout, options: ReadOptions) -> bool:
    """Whether the whole file is one line such as `SAV, SAL, SOL`."""
    chosen = options.column or options.where
    if chosen or any(layout.columns.names) or len(layout.columns.body) != 1:
        return False
    cells = [cell for cell in layout.columns.body[0][1] if cell]
    return len(cells) > 2 and len(set(map(len, cells))) == 1


def _choose_column(layout: Layout, options: ReadOptions) -> int:
    if layout.table.delimiter == SPACES and options.column is None and options.delimiter is None:
        raise BadInput(
            "Most lines have a space inside.",
            Advice(" If each line is one code, give "),
            Option("delimiter", "none"),
            ". If not, choose the codes with ",
            Option("column"),
            f": {layout.columns.describe()}.",
            *layout.columns.hint("column"),
        )
    return code_column(layout.columns, options) if layout.columns.names else 0


class _Collector:
    """Tells the codes of a column from all else that its rows may be, and gathers them."""

    def __init__(self, layout: Layout, column: int, options: ReadOptions, limits: Limits) -> None:
        self.widest = 1
        self._layout = layout
        self._tally = layout.tally
        self._column = column
        self._options = options
        self._limits = limits
        self._expected = len(layout.header[1] if layout.header else layout.columns.names)
        sample = layout.columns.values(column)
        self._dated = 2 * sum(map(_is_date, sample)) > len(sample)
        self._non_data = NonData(sample)
        self._may_be_garbled = layout.table.encoding == "windows-1252" and not options.encoding
        self._is_other_script = sum(bool(_OTHER_SCRIPT.search(cell)) for cell in sample) > 2
        # In JSON, and where the user says so, each item or line is a code whatever it looks like.
        self._is_literal = layout.table.has_null or options.delimiter == NONE
        labelled = not self._is_literal and are_labelled(sample)
        labelled = labelled and len({without_label(cell) or cell for cell in sample}) == len(
            set(sample)
        )
        case = options.case or "keep"
        self._reader = CodeReader(self._tally, case, options.width, self._is_code, labelled)
        self._footers: list[tuple[int, str]] = []  # sentences that no code has followed yet
        self._found = CodeSet(options, limits, self._tally)
        self._labels = {cell_at(cells, column) for _, cells in layout.header_rows}
        # Whether these are placeholders or codes is known only when all the others are.
        self._suspects: defaultdict[str, list[int]] = defaultdict(list)
        self._suspected: Counter[str] = Counter()

    def add_rows(self, rows: Iterator[Row]) -> None:
        """Take a column many cells at a time, wherever they need no cleaning."""
        while batch := list(islice(rows, _BATCH)):
            regular = range(self._column + 1, min(self.widest, self._expected) + 1)
            codes = [
                cells[self._column]
                for _, cells in batch
                if len(cells) in regular and type(cells) is list
            ]
            numbers = [row for row, _ in batch]
            plain = len(codes) == len(batch) and set(map(type, codes)) == {str}
            plain = plain and not self._is_total(batch[-1][1])
            if not (plain and self._add_if_clean(numbers, codes)):
                for row, cells in batch:
                    self._add_row(row, cells)

    def add_blocks(self, blocks: Iterator[str]) -> None:
        """Take a plain list many lines at a time, as its clean lines need not become rows."""
        first = 1
        for block in blocks:
            lines = block.split("\n")
            numbers = range(first, first + len(lines))
            if first < self._layout.first_row or not self._add_if_clean(numbers, lines):
                rows = loose_rows(enumerate(lines, first), NONE, self._tally)
                self.add_rows(dropwhile(self._layout.is_above_data, rows))
            first += len(lines)

    def finish(self) -> list[str]:
        self._layout.check_whole([self._column])
        self._settle_suspects()
        for row, text in self._footers:
            check_not_a_part(row, text)
            self._tally.add("footer_rows", row, text)
        if not self._found.codes:
            raise self._layout.nothing_found("codes")
        self._reader.finish()
        self._found.refuse_lost_zeros()
        self._found.refuse_mixed_case()
        self._refuse_code_like_comments()
        if self._options.width != 1 and not self._layout.table.has_null:
            damage.check_numbers(self._found.codes)
        damage.note_lost_zeros(self._found.codes, self._options.width, self._tally)
        if self._dated and not self._layout.table.verbatim:
            self._tally.note("dates_kept", "Most codes look like dates. They were kept as typed.")
        row, last = self._found.last
        if last.lower() in ("total", "totals"):
            self._tally.note(
                "total_kept",
                f"Row {row} ({quote(last)}) looks like a total, but is kept as a code.",
            )
        return sorted(self._found.codes)

    def _is_code(self, text: str) -> bool:
        return self._layout.table.verbatim or (self._dated and _is_date(text))

    def _is_total(self, cells: list[str]) -> bool:
        return not self._is_literal and self._non_data.is_total(cells, cells[self._column])

    def _is_footer(self, cells: list[str], text: str) -> bool:
        if self._is_literal or isinstance(cells[self._column], Verbatim | Damaged):
            return False
        filled = sum(bool(cell.strip()) for cell in cells)
        return (filled == 1 or len(cells) != self._expected) and self._non_data.is_sentence(text)

    def _is_repeated_header(self, cells: list[str]) -> bool:
        # After --header, a second `code` in a plain list is the word and not the header.
        told = self._options.header and len(cells) == 1
        return not told and self._layout.repeats_header(cells)

    def _add_row(self, row: int, cells: list[str]) -> None:
        if isinstance(cells, BadRow):
            raise BadInput(f"Row {row}: {cells.problem}: {quote(cells[0])}.")
        check_columns(row, cells)
        self.widest = max(self.widest, len(cells))
        if self._layout.table.delimiter and any(cells[self._expected :]):
            extra = len(cells) - self._expected
            if may_be_shifted(self._layout.columns, [self._column], cells, extra):
                raise BadInput(
                    f"Row {row} has {len(cells)} cells, not {self._expected}, so a stray separator "
                    "may have moved its code. Put a cell that holds a separator in double quotes."
                )
            self._tally.add("long_rows", row)
        cell = cell_at(cells, self._column)
        text = tidy(cell)
        if not text and not isinstance(cell, Damaged):
            self._tally.add("empty_cells", row)
        elif text in self._labels and self._is_repeated_header(cells):
            self._tally.add("repeated_headers", row, text)
        elif is_suspect(text) and self._may_be_placeholder(cell, text):
            self._suspected[text] += 1
            if len(self._suspects[text]) < EXAMPLES:
                self._suspects[text].append(row)
        elif self._is_total(cells):
            self._tally.add("total_rows", row, " ".join(cells).strip())
        elif " " in text and len(self._footers) < _MOST_FOOTERS and self._is_footer(cells, text):
            self._footers.append((row, text))
        elif self._footers:
            row, text = self._footers[0]
            raise BadInput(
                f"Row {row} ({quote(text)}) looks like a heading or a footer, but more rows follow "
                f'it. Remove it, or write a real code as ="{text[:MAX_CODE_LENGTH]}".'
            )
        else:
            self._non_data.check_not_left_out(row, cell)
            self._add_cell(row, cell)

    def _may_be_placeholder(self, cell: str, text: str) -> bool:
        if isinstance(cell, Verbatim | Damaged) or self._layout.table.has_null:
            return False
        return text in self._suspects or len(self._suspects) < _MOST_SUSPECTS

    def _settle_suspects(self) -> None:
        """Keep each suspect that could be a code, and skip the others as placeholders."""
        codes, last, case = self._found.codes, self._found.last, self._options.case or "keep"
        only_gaps = not codes and all(map(is_gap, self._suspects))
        fitting = {
            text
            for text in self._suspects
            if only_gaps or any(fits_among(s, codes) for s in {text, fold(text, case)})
        }
        for text, rows in self._suspects.items():
            kind, times = "placeholders", self._suspected[text]
            if text in fitting or not (is_gap(text) or self._found.would_mix_case(text)):
                among_its_length = text == "NULL" and set(map(len, codes)) == {len(text)}
                if text not in fitting or times > 1 or among_its_length:
                    self._tally.note(
                        "placeholder_kept",
                        f"Row {rows[0]} ({quote(text)}) could be a placeholder for no code, but "
                        "was kept as a code.",
                    )
                self._add_cell(rows[0], text)
                kind, rows, times = "duplicates", rows[1:], times - 1
            for row in rows:
                self._tally.add(kind, row, text, times=1 + (times - len(rows)) * (row == rows[-1]))
        self._found.last = last

    def _add_cell(self, row: int, cell: str) -> None:
        code, flaw = self._reader.read(row, cell)
        if flaw:
            raise BadInput(f"Row {row}: {quote(code)} {flaw}.", *self._way_out(cell, code))
        if not code.isascii() and self._is_garbled(code):
            raise BadInput(
                f"Row {row}: {quote(code)} seems garbled. The file is not UTF-8, or has a damaged "
                "byte, so it was read as Windows-1252.",
                Advice(" Name its encoding, such as utf-8, cp1251 or cp1252, with "),
                Option("encoding"),
                ".",
            )
        self._found.add(row, code, is_number=isinstance(cell, Number))

    def _is_garbled(self, code: str) -> bool:
        """Whether a code that is not ASCII shows that its encoding was guessed wrongly."""
        return self._may_be_garbled and bool(self._is_other_script or _LETTER_OF_UTF8.search(code))

    def _way_out(self, cell: str, code: str) -> Sequence[str | Option]:
        if isinstance(cell, Damaged):
            return []
        if damage.damage_in(code):
            return [f' If it really is a code, write it as ="{code}".']
        if len(code) > MAX_CODE_LENGTH and self._layout.table.format in ("list", "text"):
            return span_hint("column")
        return [Advice(" Check "), Option("encoding"), "."] if "\ufffd" in code else []

    def _is_clean(self, codes: list[str]) -> bool:
        text = "".join(codes)
        if text.isascii():
            if text.encode().translate(None, _PLAIN_BYTES):
                return False
        elif self._may_be_garbled or not self._reader.is_plain_script("_".join(codes)):
            return False
        lengths = set(map(len, codes))
        return (
            min(lengths) >= (self._options.width or 1)
            and max(lengths) <= MAX_CODE_LENGTH
            and fold(text, self._options.case or "keep") == text
            and self._labels.isdisjoint(codes)
            and _LOOKED_AT_SINGLY.isdisjoint(codes)
            and not ("No" in text and any(map(is_suspect, codes)))
            and "---" not in text  # a ruler
            and not (any(mark in text for mark in "-./") and any(map(damage.damage_in, codes)))
        )

    def _add_if_clean(self, rows: Sequence[int], codes: list[str]) -> bool:
        if self._footers or not self._is_clean(codes):
            return False
        self._found.add_all(rows, codes)
        return True

    def _refuse_code_like_comments(self) -> None:
        comments = self._tally.code_like_comments
        lengths = set(map(len, self._found.codes)) if comments and self._column == 0 else set()
        if alike := [comments[length] for length in lengths & comments.keys()]:
            row, text = min(alike)
            raise BadInput(
                f"Row {row} ({quote(text)}) could be a code or a comment. Put a code in double "
                "quotes, or put a space after a comment's #."
            )


def _is_date(text: str) -> bool:
    return bool(damage.NUMERIC_DATE.fullmatch(text))
