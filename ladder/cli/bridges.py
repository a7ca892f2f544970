"""The command that proposes codes for the rows that have no chain."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import click

from ladder import shapes
from ladder.cli import options
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, progress_bar, say, say_json, table, write
from ladder.cli.requests import RequestCommand
from ladder.interface.bridges import NO_LIMIT, WILL_REPLACE, RequestBridge
from ladder.interface.methods import Ladder
from ladder_core.errors import BadInput, JobStopped, LadderError, NotFound, Refused
from ladder_core.phrases import plural, some


@click.command(cls=RequestCommand)
@click.option("--compare", is_flag=True, help="List choices, from few codes to short chains.")
@click.option("-o", "--output", type=Path, metavar="FILE", help="Also write the codes, one a line.")
@click.option("--cancel", is_flag=True, help="Stop the bridge that is being worked out.")
@click.option("--register", is_flag=True, help="Also add the codes to the job's catalogue.")
@options.as_json
def bridge(
    request: RequestBridge,
    compare: bool,
    output: Path | None,
    cancel: bool,
    register: bool,
    as_json: bool,
) -> None:
    """Propose new codes for the rows that have no chain.

    A bridge is a small set of codes that, once registered, gives a chain to the job's no_chain and
    blocked rows. Shorter chains take more codes, and --compare shows how many. No catalogue changes
    until you import the codes, or give --register. Without --max-steps, --register takes the job's
    latest proposal.

    \b
    Example:
      ladder bridge 3f2a --compare
      ladder bridge 3f2a --max-steps 8 -o new-codes.txt
      ladder catalogue import products new-codes.txt --add
      ladder replan 3f2a
    """
    job_id, max_steps = request.job_id, request.max_steps
    flags = {"-o": output, "--register": register, "--max-steps": max_steps is not None}
    other = next((flag for flag, given in flags.items() if given), None)
    if cancel and (other or compare):
        raise BadInput(
            f"--cancel stops all that is under way. Give it without {other or '--compare'}."
        )
    if compare and other:
        raise BadInput(f"A comparison proposes no codes. Give either --compare or {other}.")
    with backend() as service:
        if cancel:
            (say_json if as_json else _say_cancelled)(service.cancel_bridge(job_id))
        elif compare:
            _compare(service, job_id, as_json)
        else:
            proposal = _propose(service, job_id, max_steps, keep_latest=register)
            if output:
                write((f"{code}\n".encode() for code in proposal.register), output)
            if register and (proposal.register or not proposal.connected_in):
                _register(service, proposal)
            if as_json:
                say_json(proposal)
            else:
                _say_bridge(service, proposal)


def _propose(
    service: Ladder, job_id: str, max_steps: int | None, keep_latest: bool
) -> shapes.Bridge:
    latest, is_unseen = None, False
    with suppress(NotFound):
        stored = service.stored_bridge(job_id)
        latest, is_unseen = stored.max_steps, any(n.kind == WILL_REPLACE.kind for n in stored.notes)
    if max_steps is None and keep_latest:
        if is_unseen:
            limit = f" --max-steps {latest}" if latest else ""
            raise Refused(
                "Another bridge is still being worked out, so nothing was registered. To see it: "
                f"ladder bridge {job_id}{limit}. To keep the one that stands: "
                f"ladder bridge {job_id} --cancel"
            )
        max_steps = latest
    with _watching("Bridging", partial(service.stored_bridge, job_id, max_steps or NO_LIMIT)):
        notes(told := service.request_bridge(job_id, max_steps=max_steps).notes)
        proposal = service.bridge(job_id, max_steps=max_steps)
    notes(text for text in proposal.notes if text not in told)
    if proposal.state == "failed":
        raise JobStopped(f"The bridge could not be worked out. {proposal.error}")
    if latest and not max_steps:
        note(f"This bridge has no limit, and replaces the one for --max-steps {latest}.")
    if proposal.withdrawn and not proposal.connected_in:
        notes([proposal.caution], about="Warning")
    return proposal


def _register(service: Ladder, proposal: shapes.Bridge) -> None:
    version = service.register_bridge(proposal.job, proposal.max_steps or NO_LIMIT)
    done = "The codes are registered in" if version.created else "Nothing had to be added to"
    note(f"{done} {version.ref}. Next: {_replanning(service, proposal)}")


def _replanning(service: Ladder, bridge: shapes.Bridge) -> str:
    """The command that takes a bridge up. It keeps corrections, and rows whose work has begun."""
    job = service.status(bridge.continued_in or bridge.job, brief=True)
    if job.counts["found"] == job.total:  # it has been taken up already
        return f"ladder status {job.id}"
    has_begun = any(not rollout.abandoned for rollout in job.applying.rollouts)
    return f"ladder replan {job.id}{' --remaining' if has_begun else ''}"


def _compare(service: Ladder, job_id: str, as_json: bool) -> None:
    with _watching("Comparing", partial(service.stored_comparison, job_id)):
        notes(service.request_comparison(job_id).notes)
        comparison = service.compare_bridges(job_id)
    if comparison.state == "failed":
        raise JobStopped(f"The bridges could not be compared. {comparison.error}")
    if as_json:
        say_json(shapes.Choices(choices=comparison.choices))
        return
    rows = [
        (one.max_steps, f"{one.codes:,}", f"{one.longest:,}", f"{one.steps:,}")
        for one in comparison.choices
    ]
    empty = "No bridge unblocks a row of this job, so there is nothing to choose from."
    table(("max steps", "codes", "longest", "steps"), rows, empty)
    if rows:
        note(f"To take a choice: ladder bridge {comparison.job} --max-steps N")


@contextmanager
def _watching(what: str, look: Callable[[], shapes.Bridge | shapes.Comparison]) -> Iterator[None]:
    """Show a worker's progress. This takes a thread, as the worker may be this very process."""
    with progress_bar(what) as show:
        if show is None:
            yield
            return
        ended = threading.Event()

        def watch() -> None:
            while not ended.wait(1):
                with suppress(LadderError):  # the wait itself reports what matters
                    if done := look().progress:
                        show(done, 100, f"{done}%")

        threading.Thread(target=watch, name="progress", daemon=True).start()
        try:
            yield
        finally:
            ended.set()


def _say_cancelled(stopped: shapes.Bridge) -> None:
    limit = f" --max-steps {stopped.max_steps}" if stopped.max_steps else ""
    say(f"The bridge is cancelled. To start it afresh: ladder bridge {stopped.job}{limit}")


def _say_bridge(service: Ladder, bridge: shapes.Bridge) -> None:
    if bridge.connected_in:
        say(f"{bridge.caution} Next: {_replanning(service, bridge)}")
    elif bridge.register:
        proof = "No fewer will do." if bridge.minimal else "Fewer may be possible."
        codes, rows = plural(len(bridge.register), "code"), plural(len(bridge.unblocks), "row")
        say(f"Register {codes} to unblock {rows}. {proof}")
        if bridge.longest and bridge.steps:
            longest, steps = plural(bridge.longest, "step"), plural(bridge.steps, "step")
            say(f"The longest chain then has {longest}, and the rows take {steps} in all.")
        say()
        _say_parts(bridge)
    elif not (bridge.unbridged or bridge.notes):
        say("No row of this job is `no_chain` or `blocked`, so it needs no bridge.")
    if bridge.unbridged and (bridge.unblocks or not bridge.connected_in):
        within = f"within {plural(bridge.max_steps, 'step')}, " if bridge.max_steps else ""
        say(
            f"No bridge was found, {within}under the rules and with the characters in use, for "
            f"{plural(len(bridge.unbridged), 'row')}: {some(bridge.unbridged)}."
        )


def _say_parts(bridge: shapes.Bridge) -> None:
    parts = (
        (" ".join(part.register), f"{len(part.unblocks):,}", some(part.unblocks, 5))
        for part in bridge.bridges
    )
    table(("register", "unblocks", "rows"), parts)
    if sum(len(part.unblocks) for part in bridge.bridges) > len(bridge.unblocks):
        note("A row that is counted under several bridges needs them all.")


COMMANDS = (bridge,)
