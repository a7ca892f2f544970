"""Commands that show what a job found."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, say, say_json, table, working, write
from ladder.cli.requests import RequestCommand
from ladder.interface.choices import COLLISION_COLUMNS, STEP_COLUMNS, Format, JobList, View
from ladder.interface.methods import Ladder
from ladder.interface.results import ExportResults
from ladder.shapes import Collision
from ladder_core.errors import BadInput, JobStopped
from ladder_core.phrases import changed_position


@click.command(cls=RequestCommand)
@click.option(
    "--format",
    type=click.Choice(["table", *get_args(Format)]),
    help="Without this, the name after -o decides, or you get a table.",
)
@click.option(
    "--steps",
    is_flag=True,
    help="List each change. Apply steps by account and not by code: see `ladder runbook`.",
)
@click.option(
    "--collisions", is_flag=True, help="Show the codes at which chains meet other products."
)
@click.option(
    "--list",
    "listed",
    type=click.Choice(get_args(JobList)),
    help="Write this list as CSV, and not the rows.",
)
@options.output
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def results(
    request: ExportResults,
    format: str | None,
    steps: bool,
    collisions: bool,
    listed: JobList | None,
    output: Path | None,
    as_json: bool,
) -> None:
    """Show or export a job's rows. They are in the order of its file.

    \b
    Examples:
      ladder results 3f2a --outcome no_chain
      ladder results 3f2a --unregistered-old
      ladder results 3f2a -o plan.xlsx
      ladder results 3f2a --steps --format csv
    """
    if steps and collisions:
        raise BadInput("Give either --steps or --collisions.")
    chosen = options.format_of(output, format, as_json, *get_args(Format))
    if listed:
        if steps or collisions or request.is_filtered or chosen not in ("table", "csv"):
            raise BadInput(
                "--list writes a whole list as CSV. Give no filter, and no other format."
            )
        with backend() as service:
            write(service.export_list(request.job_id, listed), output)
        return
    view: View = "steps" if steps else "collisions" if collisions else "rows"
    if chosen == "xlsx" and output is None and sys.stdout.isatty():
        raise BadInput("A workbook cannot be shown here. Name a file for it: -o plan.xlsx")
    with backend() as service:
        job = service.status(request.job_id, brief=True)
        if job.state != "succeeded":
            note(f"Job {job.id} is {job.state}: only {job.done:,} of {job.total:,} rows are done.")
        if steps:
            note("Apply steps by account and not by code, or bystanders move. See: ladder runbook")
        if chosen == "table":
            header, rows = _table(service, replace(request, view=view), styled=not output)
            table(header, rows, f"There are no such {view}.", output)
            return
        with working("Writing") if output else nullcontext():
            write(service.perform(replace(request, format=chosen, view=view)), output)


def _table(
    service: Ladder, request: ExportResults, styled: bool
) -> tuple[Sequence[str], Iterable[Sequence[object]]]:
    if request.view == "rows":
        styled = styled and sys.stdout.isatty()
        header = "row", "old", "new", "outcome", "steps", "changes at", "chain or reason"
        return header, (
            (
                *(row.row, row.old, row.new, row.outcome, row.steps),
                ",".join(str(changed_position(*step)) for step in pairwise(row.chain)),
                reports.chain_or_reason(row, styled),
            )
            for row in service.results(
                request.job_id,
                request.outcome,
                request.code,
                unregistered_old=request.unregistered_old,
            )
        )
    objects = _parsed(service.perform(replace(request, format="jsonl")))
    if request.view == "steps":
        return STEP_COLUMNS, ([step[name] for name in STEP_COLUMNS] for step in objects)
    found = map(Collision.model_validate, objects)
    return COLLISION_COLUMNS, ((c.code, c.chains, c.why) for c in found)


def _parsed(blocks: Iterable[bytes]) -> Iterator[Any]:
    rest = b""
    for block in blocks:
        *lines, rest = (rest + block).split(b"\n")
        yield from map(json.loads, lines)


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


COMMANDS = (results, bridge)
