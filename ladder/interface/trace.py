"""Following a code's accounts through the applied plans."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated

from pydantic import Field

from ladder.interface.choices import EVERYONE, OneOf
from ladder.interface.operation import Operation, Route
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.messages import Note

_CODES_NAMED = 10


class Move(Shape):
    """A plan that took accounts from one code to another."""

    job: str
    old: str
    new: str
    title: str
    ticket: str | None
    at: datetime = Field(description="When a reconciliation first showed that accounts had moved.")
    partial: bool = Field(description="The plan is only partly applied.")
    notes: list[Note] = Field(description="Why the old code may still hold accounts, and the like.")


class VersionChange(Shape):
    """A version of the catalogue that gained or lost a code."""

    version: int
    change: Annotated[str, OneOf(["registered", "withdrawn"])]


class Trace(Shape):
    code: str
    now: list[str] = Field(description="Each code on which plans may have left its accounts.")
    complete: bool = Field(
        default=True,
        description="If false, a plan on the way was wrongly applied, and its accounts may be on "
        "codes that `now` lacks.",
    )
    moves: list[Move] = Field(description="Of its accounts. Those of earlier plans come first.")
    sources: list[str] = Field(
        default=[], description="The codes whose accounts plans have brought to it, at any time."
    )
    arrivals: list[Move] = Field(default=[], description="The moves that brought those accounts.")
    unordered: list[str] = Field(
        default=[], description="The plans whose order is not known, and bears on the answer."
    )
    versions: list[VersionChange] = Field(default=[], description="Oldest first.")
    catalogue: str
    notes: list[Note]

    @property
    def verdict(self) -> str:
        return " ".join([*self._where_it_went(), *self._what_came()])

    @property
    def versions_in_words(self) -> str:
        changes = [f"{one.change} in {self.catalogue}@{one.version}" for one in self.versions]
        if not changes:
            return f"No version of {self.catalogue} has {self.code}."
        return f"{self.code} was {', then '.join(changes)}."

    def _where_it_went(self) -> Iterator[str]:
        if not self.moves:
            yield f"No applied plan has moved accounts off {self.code}."
        elif not self.complete:
            yield (
                f"Where the accounts of {self.code} are now is not known, as a plan on the way "
                "was wrongly applied."
            )
        else:
            yield f"{self.code} is now {_listed(self.now, 'or')}."
            if any(move.partial for move in self.moves):
                yield "A plan on the way is only partly applied."
            if self.now[1:] and any(move.job in self.unordered for move in self.moves):
                yield "The order of the plans is not known."

    def _what_came(self) -> Iterator[str]:
        if self.sources:
            is_open = any(move.partial or move.job in self.unordered for move in self.arrivals)
            came = "may have come" if is_open else "have come"
            yield f"Accounts {came} to {self.code} from {_listed(self.sources, 'and')}."


def _listed(codes: list[str], joiner: str) -> str:
    *others, last = codes
    if len(codes) > _CODES_NAMED:
        others, last = codes[:_CODES_NAMED], f"{len(codes) - _CODES_NAMED:,} more"
    return f"{', '.join(others)} {joiner} {last}" if others else last


class TraceCode(Operation[Trace]):
    """Where applied plans have taken a code's accounts, and whose they have brought to it.

    >>> ladder.trace("sav", "products").verdict
    'No applied plan has moved accounts off SAV.'
    """

    route = Route("trace.trace", "GET", "/trace", EVERYONE, weight="slow")

    code: str
    catalogue: Annotated[
        str, About("Follow the plans on every version of this catalogue.", metavar="NAME")
    ]
