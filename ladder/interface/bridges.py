"""A job's bridge: the codes to register so that more of its rows get chains."""

import warnings
from typing import Annotated

from annotated_types import Interval
from pydantic import Field

from ladder.interface.catalogues import Imported
from ladder.interface.choices import ADMINS, EVERYONE, SUBMITTERS, BridgeState
from ladder.interface.operation import JobId, Operation, Route, Timeout
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.messages import Note
from ladder_core.phrases import plural

NO_LIMIT = 0  # names the bridge that was asked for without `max_steps`

WILL_REPLACE = Note("will_replace", "Once it is ready, this bridge replaces the one that stands.")

MaxSteps = Annotated[
    int | None,
    Interval(ge=1, le=1_000_000_000),
    About("Allow no chain over the bridge more than this many steps.", metavar="N"),
]
WhichBridge = Annotated[
    int | None,
    Interval(ge=NO_LIMIT, le=1_000_000_000),
    About("The bridge that was asked for with this limit, or with 0 none. Or else the latest."),
]
PerCent = Annotated[
    int | None, Field(description="While it is pending, the per cent that is done.")
]


class Choice(Shape):
    """What the bridge for one limit on steps comes to."""

    max_steps: int = Field(description="Ask for the bridge with this, to take the choice.")
    codes: int = Field(description="How many codes it has.")
    longest: int = Field(description="The most steps of a row that it unblocks.")
    steps: int = Field(description="The sum of those rows' steps.")


class Choices(Shape):
    """Bridges that all unblock the same rows, from the fewest codes to the shortest chains."""

    choices: list[Choice] = []


class Comparison(Choices):
    """The same for a job, where a worker works them out."""

    job: str
    state: BridgeState
    progress: PerCent = None
    error: str | None = None
    cancelled: bool = Field(default=False, description="Its state is then `failed`.")
    notes: list[Note] = []


# Pydantic warns that `register` hides a method of its metaclass, which nothing here calls.
with warnings.catch_warnings(action="ignore"):

    class Span(Shape):
        """Codes that work together, and the rows whose chains then pass through them."""

        register: list[str] = Field(description="The codes to register.")
        unblocks: list[int]

    class Proposal(Shape):
        """Codes to register, so that rows with no chain get one."""

        register: list[str] = Field(default=[], description="The codes to register.")
        unblocks: list[int] = Field(default=[], description="The rows that then have a chain.")
        unbridged: list[int] = Field(default=[], description="Rows that it does not help.")
        minimal: bool = Field(default=False, description="True only where that is proven.")
        bridges: list[Span] = Field(default=[], description="Its parts, the most useful first.")
        longest: int | None = Field(
            default=None,
            description="The most steps of a row that it unblocks. Ladder 1.2 stored none.",
        )
        steps: int | None = Field(default=None, description="The sum of those rows' steps.")

    class Bridge(Proposal):
        """The same for a job, where a worker works it out."""

        # Again, or its default would be that method.
        register: list[str] = Field(default=[], description="The codes to register.")
        job: str
        state: BridgeState
        max_steps: int | None = Field(default=None, description="The limit that was asked for.")
        progress: PerCent = None
        error: str | None = None
        cancelled: bool = Field(default=False, description="Its state is then `failed`.")
        notes: list[Note] = []
        withdrawn: list[str] = Field(
            default=[],
            description="Those of its codes that the catalogue once had, and has withdrawn.",
        )
        connected_in: str | None = Field(
            default=None,
            description="The latest version, if that connects the rows already. Replan on it.",
        )
        continued_in: str | None = Field(
            default=None,
            description="The job that has corrected these rows, or taken up those that remain. "
            "Replan that one, and not this.",
        )

        @property
        def caution(self) -> str:
            """What to know before registering the codes. Most bridges have nothing to say."""
            if self.connected_in:
                return (
                    f"{self.connected_in} already connects these rows, so no code needs to be "
                    "registered. Replan the job."
                )
            if self.withdrawn:
                return (
                    f"Registering would bring back {plural(len(self.withdrawn), 'code')} that the "
                    f"catalogue has withdrawn: {', '.join(self.withdrawn)}. First check that "
                    "this is allowed."
                )
            return ""


class WaitForBridge(Operation[Bridge]):
    """The codes to register so that the job's `no_chain` and `blocked` rows get chains.

    They are the fewest that Ladder finds within the job's rules and `max_steps`. The job's latest
    proposal is the one that stands.

    >>> ladder.bridge(job.id).register
    ['BRD']
    """

    job_id: JobId
    timeout: Timeout = None
    max_steps: MaxSteps = None


def checked_max_steps(max_steps: int | None) -> int | None:
    """Check a limit as a request for a job's bridge would."""
    return WaitForBridge("", max_steps=max_steps).max_steps


class RequestBridge(Operation[Bridge]):
    """Ask for the bridge, and do not wait for a worker. Asking again does no harm.

    `local()` has no worker, so it works the bridge out at once, for at most `timeout` seconds.

    >>> ladder.request_bridge(job.id).state in ("pending", "ready")
    True
    """

    route = Route("bridges.request_bridge", "POST", "/jobs/{id}/bridge", SUBMITTERS, 202)

    job_id: JobId
    timeout: Timeout = None
    max_steps: MaxSteps = None


class CompareBridges(Operation[Comparison]):
    """A handful of bridges to choose from, with few codes or short chains. No proposal changes.

    >>> ladder.compare_bridges(job.id).choices
    [Choice(max_steps=2, codes=1, longest=2, steps=2)]
    """

    job_id: JobId
    timeout: Timeout = None


class RequestComparison(Operation[Comparison]):
    """Ask for the choices, and do not wait for a worker. Asking again does no harm.

    `local()` has no worker, so it works them out at once, for at most `timeout` seconds.

    >>> ladder.request_comparison(job.id).state in ("pending", "ready")
    True
    """

    route = Route(
        "bridges.request_comparison", "POST", "/jobs/{id}/bridge/choices", SUBMITTERS, 202
    )

    job_id: JobId
    timeout: Timeout = None


class ShowComparison(Operation[Comparison]):
    """The choices as they stand, once someone has asked for them.

    >>> ladder.compare_bridges(job.id) == ladder.stored_comparison(job.id)
    True
    """

    route = Route("bridges.comparison", "GET", "/jobs/{id}/bridge/choices", EVERYONE)

    job_id: JobId


class CancelBridge(Operation[Bridge]):
    """Stop the bridges and the comparison under way. They are then `failed`, and `cancelled`.

    >>> ladder.cancel_bridge(ladder.bridge(job.id).job)
    Traceback (most recent call last):
    ladder_core.errors.Refused: The bridge for job ... is ready already, so there is nothing ...
    """

    route = Route("bridges.cancel_bridge", "POST", "/jobs/{id}/bridge/cancel", SUBMITTERS)

    job_id: JobId


class ShowBridge(Operation[Bridge]):
    """The bridge as it stands, once someone has asked for it.

    >>> ladder.bridge(job.id) == ladder.stored_bridge(job.id)
    True
    """

    route = Route("bridges.bridge", "GET", "/jobs/{id}/bridge", EVERYONE)

    job_id: JobId
    max_steps: WhichBridge = None


class RegisterBridge(Operation[Imported]):
    """Add the bridge's codes to the latest version of the job's catalogue.

    If that version connects the rows already, as it does the second time, nothing is registered
    and `created` is false. A bridge that has `withdrawn` codes is refused: import those.

    >>> ladder.register_bridge(ladder.bridge(job.id).job).ref
    'products@2'
    """

    route = Route(
        "bridges.register_bridge", "POST", "/jobs/{id}/bridge/register", ADMINS, weight="heavy"
    )

    job_id: JobId
    max_steps: WhichBridge = None
