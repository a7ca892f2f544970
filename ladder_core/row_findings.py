"""The wording of the findings that a plan's own rows give, whoever has counted them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from ladder_core.findings import ROWS_NAMED, Crossings, Kind, finding
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import Finding, Outcome

CODES_NAMED = 3


def exceptions(outcomes: Mapping[str, int], rows: Sequence[int]) -> Iterator[Finding]:
    """Yield the finding of rows with no chain, given how many have each outcome, if any do."""
    if count := sum(outcomes.values()):
        kinds = ", ".join(f"{outcomes[o]:,} {o}" for o in Outcome if outcomes.get(o))
        message = f"{counted(count, 'row', 'has', 'have')} no chain: {kinds}."
        yield finding(Kind.EXCEPTIONS, count, message, rows)


def among_moves(kind: Kind, count: int, rows: Iterable[tuple[int, str]]) -> Finding:
    """The finding of `count` codes that split, merge or cascade, given their rows in order."""
    first = list(islice(rows, ROWS_NAMED))
    named = list(dict.fromkeys(code for _, code in first))[:CODES_NAMED]
    message = _message(kind, count, some(named, CODES_NAMED, count))
    return finding(kind, count, message, [row for row, _ in first])


def _message(kind: Kind, count: int, named: str) -> str:
    if kind == Kind.SPLITS:
        return (
            f"{counted(count, 'old code', 'is', 'are')} sent to several new ones: {named}. "
            "The plan does not say which account goes where."
        )
    if kind == Kind.MERGES:
        return (
            f"{counted(count, 'new code', 'receives', 'receive')} several old ones: {named}. "
            "Their accounts can then no longer be told apart by code."
        )
    return (
        f"{counted(count, 'new code', 'is itself', 'are themselves')} being moved: {named}. "
        "Each account moves once, so for A → B and B → C, A's accounts end on B. If the rows are "
        "successive mergers, and those accounts belong on C, write A → C instead."
    )


def crossings(crossed: Crossings, rows: Sequence[int]) -> Iterator[Finding]:
    """Yield the finding of the codes that chains pass through, if there are any."""
    count, others, first = crossed
    if count:
        named = some(first, CODES_NAMED, count)
        message = (
            f"Chains pass through {plural(count, 'registered code')}, which may hold accounts "
            f"of their own: {named}. Of these, {others:,} {'is' if others == 1 else 'are'} no "
            "row's old or new code. Move accounts by their key, never by their code."
        )
        yield finding(Kind.CROSSINGS, count, message, rows)
