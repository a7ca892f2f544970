"""A file as rows of old and new codes. A bad row is kept, with the reason why it is invalid."""

import hashlib
import json
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import lru_cache
from typing import BinaryIO

from ladder.errors import BadInput, TooLarge
from ladder.files.cells import PLAIN, CodeReader
from ladder.files.codes import flaw_in, fold, quote, storable, tidy
from ladder.files.columns import pair_columns
from ladder.files.damage import ANY_DAMAGE, NumberWatch, is_digits
from ladder.files.delimiters import SPACES
from ladder.files.layout import Layout, open_layout
from ladder.files.shapes import MAX_CODE_LENGTH, Case, Known, Limits, Reading, ReadOptions, Request
from ladder.files.table import BadRow, Number, cell_at
from ladder.files.tally import Tally

# Longer than any code, so that text which was cut short is still invalid when submitted again.
_KEPT_OF_INVALID = 200
# Excel has 16,384, and an export adds a few.
_MAX_COLUMNS = 16_000
_MAX_QUESTIONS = 100

_Requests = Generator[Request, None, Reading]


class Mapping:
    """The rows of a mapping, to be iterated once. A fault in the file may surface at any row."""

    def __init__(self, requests: _Requests) -> None:
        self._requests: _Requests | None = requests
        self._reading: Reading | None = None

    def __iter__(self) -> Iterator[Request]:
        requests, self._requests = self._requests, None
        if requests is None:
            raise RuntimeError("A mapping can be iterated only once.")
        self._reading = yield from requests

    def reading(self) -> Reading:
        if self._reading is None:
            raise RuntimeError("The mapping has not been read to its end.")
        return self._reading


def read_mapping(
    stream: BinaryIO, name: str, options: ReadOptions, limits: Limits, known: Known
) -> Mapping:
    """Read a file of pairs. The stream must stay open until the first row has been taken."""
    return Mapping(_from_file(stream, name, options, limits, known))


def read_pairs(
    pairs: Iterable[tuple[str, str]], limits: Limits, known: Known, width: int | None = None
) -> Mapping:
    """Read pairs that were typed or posted. Their text is never taken for spreadsheet damage."""
    return Mapping(_from_pairs(pairs, limits, known, width))


def _from_pairs(
    pairs: Iterable[tuple[str, str]], limits: Limits, known: Known, width: int | None
) -> _Requests:
    tally = Tally()
    reader = _PairReader(tally, known, known.case, width, verbatim=True)
    digest = hashlib.sha256()
    row = 0
    for row, (old, new) in enumerate(pairs, 1):
        if row > limits.rows:
            raise _too_many(limits)
        digest.update(f"[{json.dumps(old)},{json.dumps(new)}]\n".encode())
        plain = reader.is_plain(old) and reader.is_plain(new)
        yield Request(row, old, new, None, None) if plain else reader.read(row, old, new)
    if not row:
        raise BadInput("No pairs were given.")
    reader.finish()
    return Reading(
        name="pairs",
        sha256=digest.hexdigest(),
        format="pairs",
        columns=["old", "new"],
        code_columns=[1, 2],
        counts=tally.counts(),
        notes=tally.notes(),
    )


def _from_file(
    stream: BinaryIO, name: str, options: ReadOptions, limits: Limits, known: Known
) -> _Requests:
    case = options.case or known.case

    @lru_cache(_MAX_QUESTIONS)
    def registered(text: str) -> bool:
        code = fold(text.zfill(options.width or 0) if is_digits(text) else text, case)
        return len(code) in known.lengths and not flaw_in(code) and known.has(code)

    with open_layout(stream, name, options, limits, registered) as layout:
        if not layout.columns.body:
            layout.announce({})
            if bad := next(layout.rows(), None):
                raise BadInput(f"Row {bad[0]} cannot be read: {quote(bad[1][0])}.")
            raise layout.nothing_found("pairs")
        old, new = pair_columns(layout.columns, options, registered)
        layout.announce({"old": old, "new": new})
        reader = _PairReader(layout.tally, known, case, options.width, layout.table.verbatim)
        widest = yield from _requests(layout, old, new, reader, registered, limits)
        reader.finish()
        return layout.reading({"old": old, "new": new}, widest)


def _requests(
    layout: Layout,
    old_at: int,
    new_at: int,
    reader: "_PairReader",
    registered: Callable[[str], bool],
    limits: Limits,
) -> Generator[Request, None, int]:
    """Yield every row, and return the width of the widest."""
    needed = max(old_at, new_at) + 1
    width = max(needed, *(at + 1 for at in layout.columns.in_use(2)))
    widest = needed
    bare = (old_at, new_at) == (0, 1)
    label = cell_at(layout.header[1], new_at) if layout.header else None
    is_text = layout.table.delimiter is not None
    is_plain = reader.is_plain
    total = 0
    for row, cells in layout.rows():
        # Most rows of a text file need no cleaning, and this is the one path that must be quick.
        if (
            is_text
            and needed <= len(cells) <= min(width, widest)
            and type(old := cells[old_at]) is str is type(new := cells[new_at])
            and is_plain(old)
            and is_plain(new)
            and new != label
        ):
            request = Request(row, old, new, None, None if bare and len(cells) == 2 else cells)
        elif layout.repeats_header(cells) and not registered(label or ""):
            layout.tally.add("repeated_headers", row)
            continue
        else:
            request = _untidy_request(layout, row, cells, old_at, new_at, width, reader)
            widest = max(widest, len(request.cells or ()))
        if (total := total + 1) > limits.rows:
            raise _too_many(limits)
        yield request
    if not total:
        raise layout.nothing_found("pairs")
    return widest


def _untidy_request(
    layout: Layout,
    row: int,
    cells: list[str],
    old_at: int,
    new_at: int,
    width: int,
    reader: "_PairReader",
) -> Request:
    own = [str(cell) for cell in cells]
    while len(own) > width and not tidy(own[-1]):
        own.pop()
    if len(own) > _MAX_COLUMNS:
        raise TooLarge(f"Row {row} has more than the limit of {_MAX_COLUMNS:,} columns.")
    if isinstance(cells, BadRow):
        request, own = reader.invalid(row, cells[0], "", cells.problem), []
    elif len(own) > width and layout.table.delimiter == SPACES:
        problem = f"the line has {len(own)} parts, not {width}; a code may have a space inside"
        request, own = reader.invalid(row, " ".join(own), "", problem), []
    else:
        if len(own) > width and layout.table.delimiter:
            layout.tally.add("long_rows", row)
        request = reader.read(row, cell_at(cells, old_at), cell_at(cells, new_at))
    own += [""] * (max(old_at, new_at) + 1 - len(own))
    own[old_at], own[new_at] = request.old, request.new
    if len(own) == 2 and old_at == 0:
        return request
    return Request(row, request.old, request.new, request.problem, own)


class _PairReader:
    def __init__(
        self, tally: Tally, known: Known, case: Case, width: int | None, verbatim: bool
    ) -> None:
        self.is_plain = _plain_pattern(case, width, known).fullmatch
        self._tally = tally
        self._known = known
        self._case = case
        self._width = width
        self._trusted = verbatim
        self._questions = 0
        self._codes = CodeReader(tally, case, width, self._is_code)
        self._numbers = NumberWatch(known)

    def read(self, row: int, old_cell: str, new_cell: str) -> Request:
        # The new code goes first: it is the one that the catalogue can vouch for.
        new, new_problem = self._code(row, new_cell, "new")
        old, old_problem = self._code(row, old_cell, "old")
        if old_problem or new_problem:
            return self.invalid(row, old, new, "; ".join(filter(None, [old_problem, new_problem])))
        return Request(row, old, new, None, None)

    def invalid(self, row: int, old: str, new: str, problem: str) -> Request:
        self._tally.add("invalid_rows", row, reason=problem)
        old, new = storable(old, _KEPT_OF_INVALID), storable(new, _KEPT_OF_INVALID)
        return Request(row, old, new, problem, None)

    def finish(self) -> None:
        self._codes.finish()
        if doubt := self._numbers.doubt():
            self._tally.remark(doubt)

    def _code(self, row: int, cell: str, role: str) -> tuple[str, str | None]:
        code, flaw = self._codes.read(row, cell)
        if not flaw and isinstance(cell, Number):
            flaw = self._lost_zeros(code)
        if flaw:
            return code, f"the {role} code {quote(code) + ' ' if code else ''}{flaw}"
        if code[0].isdigit():
            self._numbers.see(row, code)
        return str(code), None

    def _lost_zeros(self, code: str) -> str | None:
        if self._width or len(code) in self._known.lengths or not is_digits(code):
            return None
        full = min((length for length in self._known.lengths if length > len(code)), default=None)
        if full is None:
            return None
        return (
            "is stored as a number and seems to have lost its leading zeros; "
            f"--width {full} restores them"
        )

    def _is_code(self, text: str) -> bool:
        """Once the catalogue is seen to hold one code that looks damaged, all pass as typed."""
        if not self._trusted and self._questions < _MAX_QUESTIONS:
            if len(text) in self._known.lengths:
                self._questions += 1
                self._trusted = self._known.has(fold(text, self._case))
        return self._trusted


def _plain_pattern(case: Case, width: int | None, known: Known) -> re.Pattern[str]:
    """Matches only text that `_PairReader` would pass unchanged and without a remark."""
    letters = {"upper": "A-Z", "lower": "a-z", "keep": "A-Za-z"}[case]
    longest = max(known.lengths, default=0)
    numbers = [r"[0-9]+\.0"]
    if longest > 1:
        numbers.append(f"[1-9][0-9]{{0,{longest - 2}}}")
    if width and width > 1:
        numbers.append(f"[0-9]{{1,{width - 1}}}")
    doubtful = "|".join([*numbers, ANY_DAMAGE])
    rest = f"{{0,{MAX_CODE_LENGTH - 1}}}"
    anything = f"[{letters}{re.escape(PLAIN)}]"
    # The first branch spares most codes the search for damage.
    return re.compile(
        rf"[{letters}][{letters}0-9]{rest}|(?!(?:{doubtful})\Z){anything}{anything}{rest}"
    )


def _too_many(limits: Limits) -> TooLarge:
    return TooLarge(
        f"The mapping has more than the limit of {limits.rows:,} rows. "
        "Split it, or raise LADDER_MAX_ROWS."
    )
