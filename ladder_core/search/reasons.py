"""Each outcome's reason, in words that tell an analyst what to do next."""

from collections.abc import Iterable, Sequence
from functools import cache

from ladder_core.phrases import plural, some
from ladder_core.plans import Rules

NEAREST_SHOWN = 5


@cache
def found(steps: int, old_registered: bool) -> str:
    if not steps:
        return "The old and the new code are the same."
    retired = "" if old_registered else " The old code is not registered."
    return f"The shortest chain has {plural(steps, 'step')}.{retired}"


def invalid(problem: str) -> str:
    return f"{problem[:1].upper()}{problem[1:].removesuffix('.')}."


def length_mismatch(old: str, new: str) -> str:
    spaced = "".join(f" '{code}' has a space inside." for code in (old, new) if " " in code)
    return (
        f"The old code has {plural(len(old), 'character')} and the new one {len(new)}; "
        f"a step cannot change a code's length.{spaced}"
    )


def unknown_new(new: str, changes: int, nearest: Sequence[str], count: int = 0) -> str:
    """Say that a new code is not registered. Give `count` if `nearest` has only the first few."""
    if nearest:
        listed = some(nearest, NEAREST_SHOWN, count or len(nearest))
        hint = f"Nearest registered, {plural(changes, 'change')} away: {listed}."
    elif changes == len(new):
        hint = f"No registered code has {plural(len(new), 'character')}."
    else:
        hint = f"No registered code is within {plural(changes, 'change')} of it."
    return f"{new} is not registered. {hint}"


def unknown_old(old: str) -> str:
    return f"{old} is not registered, and the rules require that of an old code."


def no_chain(old: str, old_reach: int, new: str, new_reach: int) -> str:
    """Say why a pair has no chain. A code's reach is how many other codes it has a chain to."""

    def side(code: str, reach: int) -> str:
        if not reach:
            return f"{code} is isolated (no registered code is one change away)"
        return f"{code} is in a group of {reach + 1:,} connected codes"

    return f"The catalogue does not connect them: {side(old, old_reach)}; {side(new, new_reach)}."


def locked_ends(positions: Iterable[int]) -> str:
    listed = ", ".join(map(str, positions))
    return f"The codes differ at position {listed}, which is locked."


def avoid(avoided: int, live: int) -> str:
    """`avoided` counts those of the catalogue's `live` codes that the rules avoid."""
    if not _is_most(avoided, live):
        return "Every chain passes through a code that is to be avoided."
    but = f" but {live - avoided:,}" if avoided < live else ""
    return f"Every chain passes through a live code, and the rules keep off every live code{but}."


def avoid_and_lock(avoided: int, live: int) -> str:
    avoiding = "Keeping off live codes" if _is_most(avoided, live) else "The codes to avoid"
    return (
        f"{avoiding} and the locked positions together rule out every chain; "
        "either alone leaves one."
    )


def _is_most(avoided: int, live: int) -> bool:
    """The rule of live codes is stored as a list, which lacks any that were registered later."""
    return 2 * avoided > live


def lock(rules: Rules) -> str:
    listed = ", ".join(map(str, sorted(rules.lock)))
    return f"Every chain changes one of the locked positions: {listed}."


def too_long(steps: int, limit: int) -> str:
    return f"The shortest chain has {plural(steps, 'step')}, and the rules allow at most {limit}."
