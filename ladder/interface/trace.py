"""Following a code's accounts through the applied plans."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from ladder.interface.choices import EVERYONE
from ladder.interface.operation import Operation, Route
from ladder.interface.shape import Shape
from ladder_core.about import About


class Move(Shape):
    """A plan that took accounts from one code to another."""

    job: str
    old: str
    new: str
    title: str
    ticket: str | None
    at: datetime = Field(description="When a reconciliation first showed that accounts had moved.")
    partial: bool = Field(description="The plan is only partly applied.")
    notes: list[str] = Field(description="Why the old code may still hold accounts, and the like.")


class Trace(Shape):
    code: str
    now: list[str] = Field(description="Every code on which its accounts may be, sorted.")
    moves: list[Move] = Field(description="In the order in which the plans were applied.")
    catalogue: str
    notes: list[str]

    @property
    def verdict(self) -> str:
        if not self.moves:
            return f"No applied plan has moved {self.code}."
        *others, last = self.now
        verdict = f"{self.code} is now {', '.join(others)}{' or ' if others else ''}{last}."
        if any(move.partial for move in self.moves):
            return f"{verdict} A plan on the way is only partly applied."
        return verdict


class TraceCode(Operation[Trace]):
    """Follow a code's accounts through the applied plans, in the order of their applying.

    >>> ladder.trace("sav", "products").verdict
    'No applied plan has moved SAV.'
    """

    route = Route("trace.trace", "GET", "/trace", EVERYONE, weight="slow")

    code: str
    catalogue: Annotated[
        str, About("Follow the plans on every version of this catalogue.", metavar="NAME")
    ]
