"""The kinds of thing that whoever signs or applies a plan should know."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from ladder_core.plans import Finding

ROWS_NAMED = 10
TEMPORARY_CODES_FILE = "temporary-codes.txt"  # in a runbook and in a pack


class Kind(StrEnum):
    """The kinds of finding, in the order in which they are shown."""

    UNAPPROVED = "unapproved"
    EXCEPTIONS = "exceptions"
    SPLITS = "splits"
    STALE = "stale"
    STARTED = "started"
    OUT_OF_TURN = "out_of_turn"
    REPEATS = "repeats"
    CONFLICTS = "conflicts"
    REJECTED_BEFORE = "rejected_before"
    REPLANNED = "replanned"
    OVERLAPS = "overlaps"
    REMOVED = "removed"
    UNREGISTERED_OLD = "unregistered_old"
    MERGES = "merges"
    CASCADES = "cascades"
    CROSSINGS = "crossings"
    TEMPORARY = "temporary"


# Splits block only until they are assigned. Conflicts block once the other plan has a rollout.
BLOCKING = (
    Kind.UNAPPROVED,
    Kind.EXCEPTIONS,
    Kind.SPLITS,
    Kind.STALE,
    Kind.STARTED,
    Kind.OUT_OF_TURN,
    Kind.REPEATS,
)
# A reviewer may accept these, and then they no longer block.
ACCEPTABLE = (Kind.REPEATS, Kind.CONFLICTS)
# These refuse a runbook while they block.
REFUSING_A_RUNBOOK = (Kind.UNAPPROVED, Kind.STALE, Kind.STARTED, Kind.OUT_OF_TURN, *ACCEPTABLE)


def finding(kind: Kind, count: int, message: str, rows: Sequence[int] = ()) -> Finding:
    return Finding(
        kind=kind.value,
        blocking=kind in BLOCKING,
        count=count,
        rows=list(rows[:ROWS_NAMED]),
        message=message,
    )


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda found: list(Kind).index(Kind(found["kind"])))


class Crossings(NamedTuple):
    """The registered codes that a plan's chains pass through."""

    codes: int
    others: int  # of these, how many are no row's old or new code
    first: list[str]
