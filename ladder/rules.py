"""From the rules that a user typed to those that the search is given."""

from ladder import shapes
from ladder.files.codes import clean_code
from ladder.files.shapes import CatalogueFacts
from ladder_core.errors import BadInput, Option
from ladder_core.plans import Rules

_AVOIDED_LOOKED_UP = 10


def checked_rules(given: shapes.Rules | None, known: CatalogueFacts) -> tuple[Rules, list[str]]:
    """The rules as they are stored, and notes on any that will have no effect."""
    given = given or shapes.Rules()
    if max(given.lock, default=0) > max(known.lengths):
        raise BadInput(
            Option("lock"),
            f" names position {max(given.lock)}, but the catalogue's longest code has "
            f"{max(known.lengths)} characters. Positions count from 1.",
        )
    avoid = frozenset(clean_code(code, known.case) for code in given.avoid)
    notes = [
        f"{code} is not registered, so avoiding it changes nothing. Give each code on its own."
        for code in (sorted(avoid) if len(avoid) <= _AVOIDED_LOOKED_UP else ())
        if not known.has(code)
    ]
    return Rules(avoid, frozenset(given.lock), given.max_steps, given.require_old), notes
