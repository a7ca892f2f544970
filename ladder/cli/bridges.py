"""The command that proposes codes for the rows that have no chain."""

from pathlib import Path

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, say, say_json, working, write
from ladder_core.errors import BadInput, JobStopped


@click.command()
@options.job
@click.option("-o", "--output", type=Path, metavar="FILE", help="Also write the codes, one a line.")
@click.option("--cancel", is_flag=True, help="Stop the bridge that is being worked out.")
@click.option("--register", is_flag=True, help="Also add the codes to the job's catalogue.")
@options.as_json
def bridge(job_id: str, output: Path | None, cancel: bool, register: bool, as_json: bool) -> None:
    """Propose new codes for the rows that have no chain.

    A bridge is a small set of codes that, once registered, gives a chain to the job's no_chain and
    blocked rows. No catalogue changes until you import them, or give --register.

    \b
    Example:
      ladder bridge 3f2a -o new-codes.txt
      ladder catalogue import products new-codes.txt --add
      ladder replan 3f2a
    """
    if cancel:
        if output or register:
            other = "-o" if output else "--register"
            raise BadInput(f"A cancelled bridge has no codes. Give either --cancel or {other}.")
        with backend() as service:
            stopped = service.cancel_bridge(job_id)
        if as_json:
            say_json(stopped)
        else:
            say(f"The bridge is cancelled. To start it afresh: ladder bridge {stopped.job}")
        return
    with backend() as service, working("Bridging"):
        notes(told := service.request_bridge(job_id).notes)
        proposal = service.bridge(job_id)
    notes(text for text in proposal.notes if text not in told)
    if proposal.state == "failed":
        raise JobStopped(f"The bridge could not be worked out. {proposal.error}")
    if proposal.withdrawn and not proposal.connected_in:
        notes([proposal.caution], about="Warning")
    if output:
        write((f"{code}\n".encode() for code in proposal.register), output)
    if register and (proposal.register or not proposal.connected_in):
        with backend() as service:
            version = service.register_bridge(proposal.job)
        done = "The codes are registered in" if version.created else "Nothing had to be added to"
        note(f"{done} {version.ref}. Next: ladder replan {proposal.job}")
    (say_json if as_json else reports.bridge)(proposal)


COMMANDS = (bridge,)
