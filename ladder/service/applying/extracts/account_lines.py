"""Naming every line of a file of accounts. A line that cannot be named refuses the file."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from ladder.files.advice import Advice
from ladder.files.codes import quote, tidy
from ladder.files.formats.text.client_output import is_ruler, rows_stated
from ladder.files.formats.text.delimiters import is_fence
from ladder.files.table import BadRow, Row, cell_at
from ladder.files.tables.cell_shapes import shape_of
from ladder.files.tables.layout import Layout
from ladder.service.applying.extracts.account_tables import (
    IsCode,
    are_numbered,
    has_digit,
    is_decoration,
    line_of,
)
from ladder.service.applying.extracts.keys import KEY_SEPARATOR, key_of
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from ladder_core.phrases import plural

_TRAILER = re.compile(
    r"\W*(?:(?:grand|sub|record|row)[ _-]?)?"
    r"(?:totals?|totale|totaal|sum|summe|gesamt|count|records|rows|trailer|trl|eof|end of \w+)"
    r"(?:\W*$|[\s:=].*)",
    re.IGNORECASE,
)
_is_plain_key = re.compile(r"[A-Za-z_#/-]*\d[\w/-]*", re.ASCII).fullmatch
_PROSE = re.compile(r"[^\W\d_]{3} | [^\W\d_]{3}")
_NUMBER = re.compile(r"\d[\d,.]{0,20}")
# The lines that the formats pass over themselves, under the names that are recorded.
_PASSED_OVER = {
    "empty_rows": "blank",
    "continued_lines": "continued",
    "separator_hints": "separator_hints",
}


class AccountLines:
    """Tells a file's accounts from its other lines, and counts each kind."""

    def __init__(
        self,
        layout: Layout,
        keys_at: Sequence[int],
        code_at: int | None,
        is_code: IsCode,
        header: bool | None = None,
        may_run_on: bool = False,
    ) -> None:
        """`header` is the user's word on it. With `may_run_on`, the last cell may hold commas."""
        self._layout, self._keys_at, self._code_at = layout, keys_at, code_at
        self._is_code, self._header, self._may_run_on = is_code, header, may_run_on
        self._needed = max(*keys_at, code_at or 0) + 1
        widths = Counter(len(cells) for _, cells in layout.columns.body)
        usual = max(widths, key=widths.__getitem__, default=0)
        self.width = max(len(layout.header[1]) if layout.header else usual, self._needed)
        self._names = _folded(layout.header[1]) if layout.header else []
        sample = layout.columns.values(keys_at[0])
        self._keys_are_numbered = are_numbered(sample)
        self._key_shapes = set(map(shape_of, sample))
        self._keys_are_prose = 2 * sum(bool(_PROSE.search(key)) for key in sample) > len(sample)
        self._kinds = Counter({"accounts": 0, "headers": 0, "rulers": 0})
        self._counted = 0  # the accounts above the last row count

    def counts(self) -> dict[str, int]:
        """How many lines were of each kind, once they have all been read."""
        tallied = self._layout.tally.counts()
        passed = {name: tallied[kind] for kind, name in _PASSED_OVER.items() if kind in tallied}
        return {**self._kinds, **passed}

    def accounts(
        self, take: Callable[[int, str], int] | None = None
    ) -> Iterator[tuple[int, str, list[str]]]:
        """Yield each account's row, key and cells.

        `take` is offered blocks of CSV, each with its first row. It returns how many lines at the
        top it has read as accounts itself, and those are not yielded.
        """
        layout, width, (key_at, *others) = self._layout, self.width, self._keys_at
        start = layout.start or (layout.header[0] + 1 if layout.header else 1)
        label = cell_at(self._names, key_at)
        count = 0
        last: Row | None = None

        def offer(first_row: int, block: str) -> int:
            nonlocal count
            # Just below an account, a block cannot begin inside a quoted cell.
            taken = take(first_row, block) if take and last and last[0] == first_row - 1 else 0
            count += taken
            return taken

        skim = layout.table.skim
        for found in skim(layout.tally, offer) if skim else layout.table.rows(layout.tally):
            row, cells = found
            try:
                # Most rows are plainly accounts, so this path must be quick.
                if not (
                    count
                    and type(cells) is list
                    and len(cells) == width
                    and type(key := cells[key_at]) is str
                    and (key.isdigit() or _is_plain_key(key := key.strip()))
                    and key.casefold() != label
                    and " row" not in cells[-1]
                ):
                    if kind := self._kind_of(row, cells, count, row < start):
                        self._kinds[kind] += 1
                        continue
                    key = key_of(cell_at(cells, key_at))
                for at in others:
                    key += KEY_SEPARATOR + key_of(cell_at(cells, at))
            except BadInput as error:
                raise BadInput(f"Row {row}: ", *error.args) from None
            count, last = count + 1, found
            yield row, key, cells
        self._kinds["accounts"] = count
        if last and count > max(self._counted, 1):
            self._check_last(last, count - 1)

    def _kind_of(self, row: int, cells: list[str], count: int, is_above: bool) -> str | None:
        """Name a line that is no account, given how many accounts are above it."""
        layout = self._layout
        if isinstance(cells, BadRow):
            raise BadInput(f"{cells.problem}: {quote(cells[0])}.")
        key, line = cell_at(cells, self._keys_at[0]).strip(), line_of(layout.table, cells)
        if layout.header and row == layout.header[0]:
            if self._header and self._has_code(cells) and has_digit(key):
                raise BadInput(
                    f"{quote(line)} is an account, and no header. Leave out ", Option("header"), "."
                )
            return "headers"
        if tidy(key).casefold() in self._names and _folded(cells) == self._names:
            layout.tally.add("repeated_headers", row)
            return "headers"
        if is_decoration(line) and not self._has_code(cells):
            if (stated := rows_stated(line)) is not None:
                return self._row_count(line, [stated], count)
            return "rulers" if is_ruler(line) or is_fence(line) else "client_messages"
        if is_above:
            if self._could_be_an_account(cells, key):
                raise BadInput(
                    f"{quote(line)} is above the data, but could be an account. Move it below "
                    "the header, or remove it if it is a title."
                )
            layout.tally.add("title_rows", row, line)
            return "titles"
        if _TRAILER.fullmatch(key or line) and not self._has_code(cells):
            return self._row_count(line, _numbers_in(cells), count)
        self._check_shape(cells, line)
        is_prose = _PROSE.search(key) and not self._keys_are_prose
        is_sum = self._keys_are_numbered and key.isalpha() and _NUMBER.fullmatch(self._code(cells))
        if (is_prose or is_sum) and not self._has_code(cells):
            raise BadInput(
                f"{quote(line)} is no account, header or ruler. If it is a title, a comment, a "
                "total or a trailer, remove it."
            )
        if not count:
            self._check_first(row, cells, key, line)
        return None

    def _could_be_an_account(self, cells: list[str], key: str) -> bool:
        """Whether a row above the data may not pass as a title."""
        first, *others = re.split(r"[\s,;|]+", key)
        if self._has_code(cells) or (has_digit(first) and shape_of(first) in self._key_shapes):
            return True
        if others:  # an account with another separator
            return has_digit(first) and self._is_code(others[-1])
        is_whole = self._code_at is None or bool(self._code(cells))
        return key.isdigit() or (is_whole and (has_digit(key) or key.isupper()))

    def _has_code(self, cells: list[str]) -> bool:
        return self._is_code(self._code(cells))

    def _code(self, cells: list[str]) -> str:
        return "" if self._code_at is None else tidy(cell_at(cells, self._code_at))

    def _row_count(self, line: str, stated: list[int], count: int) -> str:
        """A count is of the whole file or, where exports were joined, of the last of them."""
        since = count - self._counted
        if not stated:
            raise BadInput(f"{quote(line)} looks like a total or a trailer. Remove the row.")
        if since not in stated and count not in stated:
            raise BadInput(
                f"{quote(line)} is a total or a trailer, but does not agree with the "
                f"{plural(since, 'account')} above it. Check that the file is whole. If the row "
                "counts something else, remove it."
            )
        self._counted = count
        return "row_counts"

    def _check_shape(self, cells: list[str], line: str) -> None:
        too_long = not self._may_run_on and any(map(tidy, cells[self.width :]))
        # A workbook leaves out the empty cells at the end of a row. A line of text does not.
        if self._layout.table.delimiter and (len(cells) < self._needed or too_long):
            raise BadInput(
                f"it has {plural(len(cells), 'cell')} where the others have {self.width}, so it "
                f"cannot be read as an account: {quote(line)}. Put a cell that holds a separator "
                "in double quotes, and remove a title, a comment or a footer."
            )

    def _check_first(self, row: int, cells: list[str], key: str, line: str) -> None:
        """Refuse a first account that could be a header, or the second row of one."""
        layout, code = self._layout, self._code(cells)
        if layout.start or self._header is False or layout.table.header_row is not None:
            return
        is_word = any(map(str.isalpha, code)) and not self._is_code(code)
        below = layout.columns.values(self._keys_at[0])[1:]
        is_unlike = not has_digit(key) or (not layout.header and all(map(str.isdigit, below)))
        if is_word and self._keys_are_numbered and is_unlike and key[:1].isalpha():
            raise BadInput(
                f"{quote(line)} could be a header or an account.",
                Advice(" If it is a header, give "),
                *(Option("first_row", row + 1), ". If it is an account, give "),
                *(Option("first_row", row), "."),
            )

    def _check_last(self, last: Row, above: int) -> None:
        """Refuse a last account that has no known code, and looks like a trailer."""
        row, cells = last
        code, key = self._code(cells), cell_at(cells, self._keys_at[0]).strip()
        if self._code_at is None:
            return
        is_odd = self._keys_are_numbered and not has_digit(key)
        # A trailer may count itself and the header too.
        counts = code.isdecimal() and len(code) < 20 and 0 <= int(code) - above <= 2
        named = any(_TRAILER.fullmatch(cell.strip()) for cell in cells)
        if (counts and named) or (not self._is_code(code) and (is_odd or counts or named)):
            raise BadInput(
                f"Row {row}: {quote(line_of(self._layout.table, cells))} could be a total or a "
                "trailer. If it is one, remove it. If it is an account, move it up a row."
            )


def _folded(cells: list[str]) -> list[str]:
    names = [tidy(cell).casefold() for cell in cells]
    while names and not names[-1]:
        names.pop()
    return names


def _numbers_in(cells: list[str]) -> list[int]:
    found = (number for cell in cells for number in _NUMBER.findall(cell))
    return [int(re.sub(r"[.,]0{1,2}$|\D", "", number)) for number in found]
