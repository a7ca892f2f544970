"""A file as rows of old and new codes. A bad row is kept, with the reason why it is invalid."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import cache, lru_cache
from typing import BinaryIO

from ladder.files.advice import raise_limit
from ladder.files.codes import flaw_in, fold, quote, tidy
from ladder.files.column_options import conditions
from ladder.files.damage import is_digits
from ladder.files.formats.text.delimiters import SPACES
from ladder.files.placeholders import WORDS, fits_among, is_suspect
from ladder.files.readers.cells import PairReader
from ladder.files.readers.non_data import MARKS, NonData
from ladder.files.readers.where import rows_where
from ladder.files.reading import CatalogueFacts, Limits, Reading, ReadOptions
from ladder.files.table import BadRow, MergedRow, Row, cell_at, check_columns, is_blank
from ladder.files.tables.cell_shapes import are_labelled
from ladder.files.tables.columns import columns_as_before, may_be_shifted, pair_columns
from ladder.files.tables.layout import Layout, open_layout
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.plans import Pair, ReadingJson, Typed, new_pair

_Pairs = Generator[Pair, None, Reading]


class Mapping:
    """The rows of a mapping, to be iterated once. A fault in the file may surface at any row."""

    def __init__(self, requests: _Pairs) -> None:
        self._pairs: _Pairs | None = requests
        self._reading: Reading | None = None

    def __iter__(self) -> Iterator[Pair]:
        pairs, self._pairs = self._pairs, None
        if pairs is None:
            raise RuntimeError("A mapping can be iterated only once.")
        self._reading = yield from pairs

    def reading(self) -> Reading:
        if self._reading is None:
            raise RuntimeError("The mapping has not been read to its end.")
        return self._reading


def read_mapping(
    stream: BinaryIO,
    name: str,
    options: ReadOptions,
    limits: Limits,
    known: CatalogueFacts,
    like: ReadingJson | None = None,
) -> Mapping:
    """Read a file of pairs. The stream must stay open until the first row has been taken.

    `like` is how the file that this one corrects was read. Its columns serve if it has them.
    """
    return Mapping(_from_file(stream, name, options, limits, known, like))


def read_pairs(
    pairs: Iterable[tuple[str, str]],
    limits: Limits,
    known: CatalogueFacts,
    width: int | None = None,
) -> Mapping:
    """Read pairs that were typed or posted. Their text is never taken for spreadsheet damage."""
    return Mapping(_from_pairs(pairs, limits, known, width))


def _from_pairs(
    pairs: Iterable[tuple[str, str]], limits: Limits, known: CatalogueFacts, width: int | None
) -> _Pairs:
    tally = Tally()
    reader = PairReader(tally, known, known.case, width, verbatim=True)
    digest = hashlib.sha256()
    row = 0
    for row, (old, new) in enumerate(pairs, 1):
        if row > limits.rows:
            raise _too_many(limits)
        if reader.is_plain(old) and reader.is_plain(new):  # JSON has nothing to escape in these
            digest.update(f'["{old}","{new}"]\n'.encode())
            yield new_pair((row, old, new, None, None))
        else:
            digest.update(f"[{json.dumps(old)},{json.dumps(new)}]\n".encode())
            plain = reader.is_plain_script(old) and reader.is_plain_script(new)
            yield new_pair((row, old, new, None, None)) if plain else reader.read(row, old, new)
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
    stream: BinaryIO,
    name: str,
    options: ReadOptions,
    limits: Limits,
    known: CatalogueFacts,
    like: ReadingJson | None,
) -> _Pairs:
    case = options.case or known.case

    @cache
    def registered(text: str) -> bool:
        code = fold(text.zfill(options.width or 0) if is_digits(text) else text, case)
        return len(code) in known.lengths and not flaw_in(code) and known.has(code)

    with open_layout(stream, name, options, limits, registered) as layout:
        if not layout.columns.body:
            layout.announce({})
            if bad := next(layout.rows(), None):
                raise BadInput(f"Row {bad[0]} cannot be read: {quote(bad[1][0])}.")
            raise layout.nothing_found("pairs")
        as_before = columns_as_before(layout.columns, like) if like else None
        old, new = as_before or pair_columns(layout.columns, options, registered)
        layout.announce({"old": old, "new": new})
        sample = layout.columns.values(old) + layout.columns.values(new)
        others = [fold(code, case) for code in sample if not is_suspect(code)]

        @lru_cache(1000)
        def is_placeholder(text: str) -> bool:
            if layout.table.has_null or registered(text):
                return False
            # An old code need not be registered, but a database's NULL is never one.
            fits = len(text) in known.lengths and fits_among(fold(text, case), others)
            return text == "NULL" or not fits

        verbatim = layout.table.verbatim
        labelled = any(_are_labelled(layout.columns.values(at), registered) for at in (old, new))
        reader = PairReader(
            layout.tally, known, case, options.width, verbatim, is_placeholder, labelled
        )
        rows = rows_where(layout, wanted) if (wanted := conditions(options)) else layout.rows()
        widest = yield from _pairs(layout, rows, old, new, reader, registered, limits)
        layout.check_whole([old, new])
        reader.finish()
        return layout.reading({"old": old, "new": new}, widest)


def _are_labelled(cells: list[str], registered: Callable[[str], bool]) -> bool:
    """Whether a column's cells are codes with labels, and not codes that have such a form."""
    return are_labelled(cells) and not any(map(registered, cells[:10]))


def _pairs(
    layout: Layout,
    rows: Iterator[Row],
    old_at: int,
    new_at: int,
    reader: PairReader,
    registered: Callable[[str], bool],
    limits: Limits,
) -> Generator[Pair, None, int]:
    """Yield every row, and return the width of the widest."""
    needed = max(old_at, new_at) + 1
    width = max([needed, *(at + 1 for at in layout.columns.in_use(2))])
    widest = needed
    bare = (old_at, new_at) == (0, 1)
    label = cell_at(layout.header[1], new_at) if layout.header else None
    unusual = WORDS | MARKS
    special = unusual | {cell_at(cells, new_at) for _, cells in layout.header_rows}
    is_plain, is_plain_script = reader.is_plain, reader.is_plain_script
    non_data = NonData(layout.columns.values(old_at))
    total = 0
    for row, cells in rows:
        # Most rows need no cleaning, and this is the one path that must be quick.
        if (
            type(cells) is list
            and needed <= len(cells) <= widest
            and len(cells) <= width
            and type(old := cells[old_at]) is str is type(new := cells[new_at])
            and (is_plain(old) or is_plain_script(old))
            and (is_plain(new) or is_plain_script(new))
            and new not in special
            and old not in unusual
        ):
            pair = new_pair((row, old, new, None, None if bare and len(cells) == 2 else cells))
        elif layout.repeats_header(cells) and not registered(label or ""):
            layout.tally.add("repeated_headers", row)
            continue
        elif non_data.is_total(cells, old := cell_at(cells, old_at)) and not any(
            registered(tidy(cell_at(cells, at))) for at in (old_at, new_at)
        ):
            layout.tally.add("total_rows", row, " ".join(cells).strip())
            continue
        else:
            non_data.check_not_left_out(row, old)
            pair = _untidy_pair(layout, row, cells, old_at, new_at, width, reader)
            widest = max(widest, len(pair.cells or ()))
        if (total := total + 1) > limits.rows:
            raise _too_many(limits)
        yield pair
    if not total:
        raise layout.nothing_found("pairs")
    return widest


def _untidy_pair(
    layout: Layout,
    row: int,
    cells: list[str],
    old_at: int,
    new_at: int,
    width: int,
    reader: PairReader,
) -> Pair:
    if type(cells) is list and len(cells) > width and is_blank(cells[width:]):
        cells = cells[:width]  # at once, as a line may end in a million separators
    own = [cell if isinstance(cell, Typed) else str(cell) for cell in cells]
    for at in cells.shared if isinstance(cells, MergedRow) else ():
        if isinstance(cell := own[at], Typed) and cell.type == "number":
            own[at] = ""  # or its column would no longer add up
    while len(own) > width and not tidy(own[-1]):
        own.pop()
    check_columns(row, own)
    is_long = len(own) > width and layout.table.delimiter is not None
    if isinstance(cells, BadRow):
        pair, own = reader.invalid(row, cells[0], "", cells.problem), []
    elif is_long and layout.table.delimiter == SPACES:
        problem = f"the line has {len(own)} parts, not {width}; a code may have a space inside"
        pair, own = reader.invalid(row, " ".join(own), "", problem), []
    elif is_long and may_be_shifted(layout.columns, [old_at, new_at], own, len(own) - width):
        problem = f"the row has {len(own)} cells, not {width}; a separator may have moved its codes"
        # Its cells are kept as one text, so that it is still invalid if its export is submitted.
        pair, own = reader.invalid(row, (layout.table.delimiter or "").join(own), "", problem), []
    else:
        if is_long:
            layout.tally.add("long_rows", row)
        pair = reader.read(row, cell_at(cells, old_at), cell_at(cells, new_at))
    own += [""] * (max(old_at, new_at) + 1 - len(own))
    own[old_at], own[new_at] = pair.old, pair.new
    if len(own) == 2 and old_at == 0:
        return pair
    return Pair(row, pair.old, pair.new, pair.problem, own)


def _too_many(limits: Limits) -> TooLarge:
    return TooLarge(
        f"The mapping has more than the limit of {limits.rows:,} rows. Split it, or ",
        raise_limit("LADDER_MAX_ROWS"),
    )
