"""One pair, from question to answer."""

from collections.abc import Callable
from typing import Annotated

from annotated_types import Interval
from pydantic import Field

from ladder.interface.bridges import Bridge
from ladder.interface.choices import MAX_ALTERNATIVES, SUBMITTERS
from ladder.interface.jobs import CatalogueRef
from ladder.interface.operation import IDEMPOTENCY_KEY, Operation, Route, Timeout
from ladder.interface.results import Row
from ladder.interface.rules import Rules
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.messages import Note


class Effort(Shape):
    """The work of one search."""

    levels: list[int] = Field(description="The codes in each level, from the old code to the new.")
    visited: int = Field(description="The codes in all levels.")
    from_old: int = Field(description="How many of the levels were reached from the old code.")


class Explanation(Shape):
    forward: Effort = Field(description="Plain breadth-first search, from the old code.")
    bidirectional: Effort = Field(description="The search from both ends, which jobs use.")


class Plan(Row):
    job: str
    count: int | None = Field(default=None, description="How many shortest chains there are.")
    alternatives: list[list[str]] | None = None
    bridge: Bridge | None = None
    explain: Explanation | None = None
    notes: list[Note] = []


class Pending(Shape):
    """A plan that has no answer yet."""

    job: str
    detail: str


class PlanPair(Operation[Plan]):
    """Submit one pair and wait for its answer. `on_delay` hears why that is taking long.

    >>> ladder.plan("SAV", "LON", "products").chain
    ['SAV', 'SAN', 'SON', 'LON']
    """

    route = Route("jobs.plan", "POST", "/plans", SUBMITTERS)

    old: str
    new: str
    catalogue: CatalogueRef
    rules: Rules | None = None
    alternatives: Annotated[
        int | None,
        Interval(ge=0, le=MAX_ALTERNATIVES),
        About("Count the shortest chains, and list the first K.", metavar="K"),
    ] = None
    key: Annotated[str | None, About(sent_as=IDEMPOTENCY_KEY)] = None
    timeout: Timeout = None
    on_delay: Annotated[Callable[[str], None] | None, About(sent=False)] = None
    explain: Annotated[bool, About("Show how many codes the search visits.")] = False
