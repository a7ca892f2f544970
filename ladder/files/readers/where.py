"""The rows of a catalogue or a mapping that `where` keeps."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from ladder.files.codes import quote, tidy
from ladder.files.column_names import listed
from ladder.files.column_options import Condition
from ladder.files.table import BadRow, Row, cell_at
from ladder.files.tables.layout import Layout
from ladder_core.errors import BadInput
from ladder_core.messages import Option

_VALUES_SHOWN = 8


def rows_where(layout: Layout, conditions: list[Condition]) -> Iterator[Row]:
    """Yield the rows in which every column that is named holds one of the values given for it.

    A row that cannot be split into cells is yielded too, as it may be one that was meant.
    """
    allowed: defaultdict[int, set[str]] = defaultdict(set)
    names = {}
    for column, value in conditions:
        at = layout.columns.find(column, "where")
        allowed[at].add(value)
        names[at] = column
    layout.tally.note("filter", f"Only the rows where {_in_words(allowed, names)} were read.")
    seen: dict[int, dict[str, None]] = {at: {} for at in allowed}
    unmet = {(at, value) for at in allowed for value in allowed[at]}
    roughly = {at: set(map(_rough, values)) for at, values in allowed.items()}
    kept = False
    for number, cells in layout.rows():
        if isinstance(cells, BadRow):
            yield number, cells
            continue
        found = {(at, tidy(cell_at(cells, at))) for at in allowed}
        if all(value in allowed[at] for at, value in found):
            kept = True
            unmet -= found
            yield number, cells
            continue
        layout.tally.add("filtered_rows", number)
        if all(_rough(value) in roughly[at] for at, value in found):
            missed = min(value for at, value in found if value not in allowed[at])
            layout.tally.add("near_misses", number, missed)
        for at, value in found if not kept else ():
            if len(seen[at]) < _VALUES_SHOWN:
                seen[at][value] = None
    if not kept:
        held = (f"{quote(names[at])} holds such values as {listed([*seen[at]])}" for at in seen)
        raise BadInput("No row meets ", Option("where"), f": {'; '.join(held)}.")
    for at, value in sorted(unmet)[:_VALUES_SHOWN]:
        layout.tally.note(
            "unmet_filter", f"No row that was read has {quote(value)} under {quote(names[at])}."
        )


@lru_cache(1000)
def _rough(value: str) -> str:
    """A value's letters and digits in one case, so that `north.` can be seen to be near `North`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", value).casefold())) or value


def _in_words(allowed: dict[int, set[str]], names: dict[int, str]) -> str:
    """Spell a filter out in full, as the reading is the only record of it."""
    return " and ".join(
        f"{quote(names[at])} is {' or '.join(map(quote, sorted(values)))}"
        for at, values in allowed.items()
    )
