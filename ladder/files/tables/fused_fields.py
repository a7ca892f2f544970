"""Fixed-width records that were taken for columns, so that several fields ran together."""

import re
from collections import Counter

from ladder.files.advice import Advice, set_option
from ladder.files.codes import quote
from ladder.files.column_options import EXAMPLE_SPAN
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option

_CODE_THEN_WORDS = re.compile(r"(\S{2,}\d)[^\W\d_]{2}")
_LONGER_THAN_CODES = 16


def span_hint(option: str) -> tuple[str | Option, ...]:
    return (
        Advice(" If the lines are fixed-width records, give the place of the characters, as in "),
        Option(option, EXAMPLE_SPAN),
        ".",
    )


def check_not_fused(values: list[str], option: str, delimiter: str, tally: Tally) -> None:
    """Refuse a column of codes, set apart only by spaces, that looks like several fields in one."""
    values = [value[:200] for value in values]
    lengths = set(map(len, values))
    if len(lengths) < (2 if len(values) < 6 else 3):
        return
    starts = Counter(len(found[1]) for v in values if (found := _CODE_THEN_WORDS.match(v)))
    glued = max(starts.values(), default=0) >= 0.8 * len(values)
    spaced = sum(" " in value for value in values)
    long = max(lengths) >= _LONGER_THAN_CODES
    if (glued and (spaced or long)) or (2 * spaced >= len(values) and max(lengths) > 10):
        raise BadInput(
            f"{quote(values[0])} looks like several fields run together, and not a code.",
            *span_hint(option),
            Advice(" If it is a code, give "),
            Option("delimiter", delimiter),
            ".",
        )
    if glued:
        tally.note(
            "fused_fields",
            f"Codes such as {quote(values[0])} could be fields run together.",
            f"If the lines are fixed-width records, {set_option(option)} to the place of the "
            f"characters, as in {EXAMPLE_SPAN}.",
        )
