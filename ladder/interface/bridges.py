"""A job's bridge: the codes to register so that more of its rows get chains."""

import warnings

from pydantic import Field

from ladder.interface.catalogues import Imported
from ladder.interface.choices import ADMINS, EVERYONE, SUBMITTERS, BridgeState
from ladder.interface.operation import JobId, Operation, Route, Timeout
from ladder.interface.shape import Shape
from ladder_core.phrases import plural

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
        error: str | None = None
        cancelled: bool = Field(default=False, description="Its state is then `failed`.")
        notes: list[str] = []
        withdrawn: list[str] = Field(
            default=[],
            description="Those of its codes that the catalogue once had, and has withdrawn.",
        )
        connected_in: str | None = Field(
            default=None,
            description="The latest version, if that connects the rows already. Replan on it.",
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

    >>> ladder.bridge(job.id).register
    ['BRD']
    """

    job_id: JobId
    timeout: Timeout = None


class RequestBridge(Operation[Bridge]):
    """Ask for the bridge, and do not wait for a worker. Asking again does no harm.

    `local()` has no worker, so it works the bridge out at once, for at most `timeout` seconds.

    >>> ladder.request_bridge(job.id).state in ("pending", "ready")
    True
    """

    route = Route("bridges.request_bridge", "POST", "/jobs/{id}/bridge", SUBMITTERS, 202)

    job_id: JobId
    timeout: Timeout = None


class CancelBridge(Operation[Bridge]):
    """Stop a bridge that is being worked out. It is then `failed`, with `cancelled` set.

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


class RegisterBridge(Operation[Imported]):
    """Add the bridge's codes to the latest version of the job's catalogue.

    If that version connects the rows already, as it does the second time, nothing is registered
    and `created` is false. Look at the bridge's `withdrawn` first.

    >>> ladder.register_bridge(ladder.bridge(job.id).job).ref
    'products@2'
    """

    route = Route(
        "bridges.register_bridge", "POST", "/jobs/{id}/bridge/register", ADMINS, weight="heavy"
    )

    job_id: JobId
