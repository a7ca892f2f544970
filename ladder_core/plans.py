"""What a plan is made of: the rows and rules that go in, and what the search makes of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, Literal, NamedTuple, NotRequired, Self, TypedDict

MAX_CODE_LENGTH = 64


class Outcome(StrEnum):
    """What became of a row. The first that applies wins."""

    INVALID = "invalid"
    LENGTH_MISMATCH = "length_mismatch"
    UNKNOWN_NEW = "unknown_new"
    UNKNOWN_OLD = "unknown_old"
    NO_CHAIN = "no_chain"
    BLOCKED = "blocked"
    FOUND = "found"


class RulesJson(TypedDict):
    avoid: list[str]
    lock: list[int]
    max_steps: int | None
    require_old: bool


@dataclass(frozen=True)
class Rules:
    avoid: frozenset[str] = frozenset()
    lock: frozenset[int] = frozenset()  # positions, from 1
    max_steps: int | None = None
    require_old: bool = False

    def to_json(self) -> RulesJson:
        return {
            "avoid": sorted(self.avoid),
            "lock": sorted(self.lock),
            "max_steps": self.max_steps,
            "require_old": self.require_old,
        }

    @classmethod
    def from_json(cls, data: RulesJson) -> Self:
        avoid, lock = frozenset(data["avoid"]), frozenset(data["lock"])
        return cls(avoid, lock, data["max_steps"], data["require_old"])

    def broken_locks(self, old: str, new: str) -> list[int]:
        """The locked positions at which two codes of one length differ."""
        return sorted(p for p in self.lock if p <= len(old) and old[p - 1] != new[p - 1])


class ReadingJson(TypedDict):
    """How a file was read, as it is stored. `ladder.files.reading.Reading` explains the fields."""

    name: str
    sha256: str
    format: str
    encoding: str | None
    delimiter: str | None
    sheet: str | None
    header_row: int | None
    columns: list[str]
    code_columns: list[int]
    counts: dict[str, int]
    notes: list[str]
    # A mapping's options for reading, which a replan keeps. Release 1.2 did not record them.
    options: NotRequired[dict[str, Any]]


CellType = Literal["number", "date", "boolean"]


class Typed(str):
    """A cell that was not stored as text. As a string, it is the text that was displayed.

    `value` is a decimal number: for a date, the days that xlsx counts; for a boolean, 1 or 0.
    `number_format` is as xlsx writes it.
    """

    __slots__ = ("number_format", "type", "value")
    type: CellType
    value: str
    number_format: str

    def __new__(cls, text: str, type: CellType, value: str, format: str) -> Self:
        cell = str.__new__(cls, text)
        cell.type, cell.value, cell.number_format = type, value, format
        return cell

    def __getnewargs__(self) -> tuple[str, CellType, str, str]:  # type: ignore[override]
        return str(self), self.type, self.value, self.number_format


class Pair(NamedTuple):
    """One row of a job's input."""

    row: int
    old: str
    new: str
    problem: str | None = None  # why the row is invalid
    cells: list[str] | None = None  # the user's whole row; None where it is just [old, new]


class Result(NamedTuple):
    """One row of a plan."""

    row: int
    old: str
    new: str
    outcome: str
    reason: str
    chain: Sequence[str]
    old_registered: bool


# From a tuple of all the fields, in half the time of a call. They are made for every row.
new_pair: Callable[[tuple[object, ...]], Pair] = partial(tuple.__new__, Pair)
new_result: Callable[[tuple[object, ...]], Result] = partial(tuple.__new__, Result)


class Collision(TypedDict):
    """An intermediate at which bulk updates could merge two products' accounts."""

    code: str
    chains: int
    rows: list[int]
    shared: bool
    end_of_row: int | None


class Finding(TypedDict):
    """Something that whoever signs a plan should know. `ladder_core.findings` has the kinds."""

    kind: str
    blocking: bool
    count: int
    rows: list[int]  # the first few
    message: str
    plans: NotRequired[list[str]]  # the other plans that it names, if a reviewer may accept it


class Summary(TypedDict):
    """What only the whole of a plan can tell."""

    steps: dict[str, int]
    collisions: int
    top_collisions: list[Collision]
    findings: NotRequired[list[Finding]]  # those of its rows; the first release stored none


class Span(TypedDict):
    """Codes that work together, and the rows whose chains then pass through them."""

    register: list[str]
    unblocks: list[int]


class Proposal(Span):
    """A whole bridge."""

    unbridged: list[int]
    minimal: bool
    bridges: list[Span]
    longest: NotRequired[
        int
    ]  # the most steps of a row that it unblocks; 1.2 and earlier stored none
    steps: NotRequired[int]  # the sum of those rows' steps


class Choice(TypedDict):
    """What the bridge for one limit on steps comes to."""

    max_steps: int
    codes: int
    longest: int
    steps: int
