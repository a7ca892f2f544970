"""The options that choose columns and rows: `column`, `where` and runs of characters."""

import re
from typing import NamedTuple

from ladder.files.codes import quote, tidy
from ladder.files.reading import ReadOptions
from ladder_core.errors import BadInput
from ladder_core.messages import Option

Span = tuple[int, int | None]  # of a line, as a slice

EXAMPLE_SPAN = "chars:1-9"


class Condition(NamedTuple):
    column: str
    value: str


def conditions(options: ReadOptions) -> list[Condition]:
    found = []
    for given in filter(None, options.where or ()):
        column, equals, value = given.partition("=")
        if not equals or not column.strip():
            raise BadInput(
                Option("where"), f" takes COLUMN=VALUE, such as status=open; not {quote(given)}."
            )
        found.append(Condition(column.strip(), tidy(value)))
    return found


def columns_asked(options: ReadOptions, pairs: bool) -> list[tuple[str, str | None]]:
    """The name of each option that chooses a column, and its choice."""
    filters = [("where", condition.column) for condition in conditions(options)]
    if pairs:
        return [("old_column", options.old_column), ("new_column", options.new_column), *filters]
    return [("column", options.column), *filters]


def span_of(wanted: str | None, option: str) -> Span | None:
    """Parse a run of characters, such as `chars:1-9`, `chars:7` or `chars:10-`, into a slice."""
    if wanted is None or not wanted.strip().lower().startswith("chars:"):
        return None
    given = re.fullmatch(r"\s*([0-9]{1,7})\s*(?:(-)\s*([0-9]{1,7})?\s*)?", wanted.partition(":")[2])
    if given and (first := int(given[1])):
        last = int(given[3]) if given[3] else None if given[2] else first
        if last is None or first <= last:
            return first - 1, last
    raise BadInput(
        Option(option),
        f" {quote(wanted)} is no run of characters. Give the first and the last, counted from 1, "
        f"as in {EXAMPLE_SPAN}.",
    )


def pieces_asked(options: ReadOptions, pairs: bool) -> list[Span]:
    """How a fixed-width record is cut: the runs that were asked for, and all around them."""
    spans = [(option, span_of(wanted, option)) for option, wanted in columns_asked(options, pairs)]
    given = {span for _, span in spans if span}
    if not given:
        return []
    if other := next((option for option, span in spans if span is None), None):
        raise BadInput(
            "If one column is a run of characters, all must be. Give ",
            Option(other),
            " in the form chars:FIRST-LAST too.",
        )
    pieces: list[Span] = []
    reached: int | None = 0
    for start, end in sorted(given, key=lambda span: (span[0], span[1] or 2**31)):
        if reached is not None and reached < start:
            pieces.append((reached, start))
        pieces.append((start, end))
        reached = None if reached is None or end is None else max(reached, end)
    return pieces if reached is None else [*pieces, (reached, None)]
