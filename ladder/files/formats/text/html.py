"""The tables of a web page, which is what many systems send when they are asked for Excel."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from ladder.files.allowance import RUN, check_pieces, check_size
from ladder.files.codes import storable
from ladder.files.formats.opened_file import Opened, as_bad_input
from ladder.files.formats.text.decoding import MAX_LINE, Text
from ladder.files.formats.text.lines import unwrap
from ladder.files.reading import Limits
from ladder.files.table import LAST_COLUMN, Book, Merge, Row, Rows
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge

_DOCUMENT = re.compile(r"\s*<(\?xml|!doctype|html|table)\b", re.I)
_FRAGMENT = re.compile(r"\s*<[a-z!]|([^\n,;\t\"<]{0,200}\n){1,5}\s*<table\b", re.I)
_SPACE = re.compile(r"[ \t\n\f]+")
_LINE_BREAK = "\0"  # which the text cannot hold
_MOST_TABLES = 1_000
_CELLS_PER_MERGE = 4 * RUN  # what one counts as, since it is held in memory
_STEP = 2**12  # a few characters can make a very wide row, so few rows are held at a time


def read(file: Opened) -> Book | None:
    if (text := file.text) is None or file.options.delimiter is not None:
        return None
    start = next(text.pieces())
    if not (_DOCUMENT.match(start) or (_FRAGMENT.match(start) and "<table" in start.lower())):
        return None
    file.check_text("<&", "tags and entities")
    whole, sheets, size = _Tables(file.limits), set(), 0
    with as_bad_input("web page"):
        for table, (_, cells) in whole.rows(text):
            sheets.add(table)
            check_size(
                size := size + len(cells), file.limits, "With its cells spread out, the page is"
            )
    if not sheets:
        raise BadInput(
            "The file is a web page or XML with no table in it, whatever its name says. Open it "
            "in a spreadsheet and save it as CSV or xlsx."
        )
    numbers = {f"Table {at}": table for at, table in enumerate(sorted(sheets), 1)}

    def rows(name: str) -> Rows:
        yield from (row for table, row in _Tables(file.limits).rows(text) if table == numbers[name])

    def merges(name: str) -> list[Merge]:
        return whole.merges[numbers[name]]

    return Book("html", list(numbers), set(), rows, merges, verbatim=False, encoding=text.encoding)


@dataclass
class _Table:
    number: int
    row: int = 0
    cells: list[str] | None = None  # of the open row
    text: list[str] | None = None  # of the open cell
    across: int = 1
    covered: dict[int, int] = field(default_factory=dict)  # by column, down to which row


class _Tables(HTMLParser):
    """Parses a page's tables, which may lie inside each other and leave out their end tags."""

    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self._limits = limits
        self._spanned = 0  # cells that a wider or taller one covers, in empty rows too
        self.merges: defaultdict[int, list[Merge]] = defaultdict(list)
        self._open: list[_Table] = []
        self._done: list[tuple[int, Row]] = []
        self._count = 0

    def rows(self, text: Text) -> Iterator[tuple[int, Row]]:
        for piece in text.pieces():
            for start in range(0, len(piece), step := max(_STEP, len(self.rawdata))):
                self.feed(piece[start : start + step])
                yield from self._done
                self._done.clear()
            held = (table.text for table in self._open[-1:] if table.text)
            if len(self.rawdata) + sum(len(part) for cell in held for part in cell) > MAX_LINE:
                raise TooLarge(
                    f"A cell or tag of the web page is longer than the limit of {MAX_LINE:,} "
                    "characters. Open it in a spreadsheet and save it as CSV or xlsx."
                )
        if self._open:
            raise ValueError("it ends inside a table, as if it were cut short")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self._count += 1
            if self._count > _MOST_TABLES:
                raise TooLarge(f"The web page has more than {_MOST_TABLES:,} tables. Keep one.")
            self._open.append(_Table(self._count))
        elif self._open and tag in ("tr", "td", "th"):
            table = self._open[-1]
            self._end_cell(table)
            if tag == "tr" or table.cells is None:
                self._end_row(table)
                table.row, table.cells = table.row + 1, []
            if tag != "tr":
                self._start_cell(table, table.cells, dict(attrs))
        elif tag in ("br", "p", "div", "li"):
            self.handle_data(_LINE_BREAK)

    def handle_endtag(self, tag: str) -> None:
        if self._open and tag in ("td", "th", "tr", "table"):
            self._end_cell(self._open[-1])
            if tag in ("tr", "table"):
                self._end_row(self._open.pop() if tag == "table" else self._open[-1])

    def handle_data(self, data: str) -> None:
        in_script = getattr(self, "cdata_elem", None) in ("script", "style")
        if self._open and self._open[-1].text is not None and not in_script:
            self._open[-1].text.append(data)

    def _start_cell(self, table: _Table, cells: list[str], given: dict[str, str | None]) -> None:
        while table.covered.get(len(cells), 0) >= table.row:
            cells.append("")
            self._spanned += 1
        table.text, table.across = [], _span(given.get("colspan"), 1_000)
        if len(cells) + table.across > LAST_COLUMN:
            raise ValueError("a row is wider than any sheet")
        self._spanned += table.across - 1
        if (down := _span(given.get("rowspan"), 65_534)) > 1:
            bottom = table.row + down - 1
            self.merges[table.number].append(Merge(table.row, bottom, len(cells)))
            table.covered |= dict.fromkeys(range(len(cells), len(cells) + table.across), bottom)
            self._spanned += _CELLS_PER_MERGE
        if self._spanned:
            check_pieces(self._spanned // RUN, self._limits, f"runs of {RUN} merged cells")

    def _end_cell(self, table: _Table) -> None:
        if table.text is not None and table.cells is not None:
            lines = _SPACE.sub(" ", "".join(table.text)).split(_LINE_BREAK)
            text = storable("\n".join(line.strip(" ") for line in lines).strip("\n"))
            cell = "" if text.isspace() else unwrap(0, text, Tally()) if '="' in text else text
            table.cells += [cell, *[""] * (table.across - 1)]
        table.text = None

    def _end_row(self, table: _Table) -> None:
        if table.cells and any(table.cells):
            self._done.append((table.number, (table.row, table.cells)))
        table.cells = None


def _span(given: str | None, most: int) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", given or "")
    return min(max(int(digits[1]), 1), most) if digits else 1
