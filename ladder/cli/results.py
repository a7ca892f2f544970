"""Commands that show what a job found."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, say, say_json, table, working, write
from ladder.words import COLLISION_COLUMNS, STEP_COLUMNS, Format, Outcome, View
from ladder_core.errors import BadInput, JobStopped
from ladder_core.phrases import changed_position

if TYPE_CHECKING:
    from ladder.protocol import Ladder


@click.command()
@options.job
@click.option(
    "--format",
    type=click.Choice(["table", *get_args(Format)]),
    help="Without this, the name after -o decides, or you get a table.",
)
@click.option(
    "--outcome", type=click.Choice(get_args(Outcome)), help="Show only rows with this outcome."
)
@click.option("--code", help="Show only rows that have this code as an end or on their chain.")
@click.option(
    "--steps",
    is_flag=True,
    help="List each change. Apply steps by account and not by code: see `ladder runbook`.",
)
@click.option(
    "--collisions", is_flag=True, help="Show the codes at which chains meet other products."
)
@options.output
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def results(
    job_id: str,
    format: str | None,
    outcome: Outcome | None,
    code: str | None,
    steps: bool,
    collisions: bool,
    output: Path | None,
    as_json: bool,
) -> None:
    """Show or export a job's rows. They are in the order of its file.

    \b
    Examples:
      ladder results 3f2a --outcome no_chain
      ladder results 3f2a -o plan.xlsx
      ladder results 3f2a --steps --format csv
    """
    if steps and collisions:
        raise BadInput("Give either --steps or --collisions.")
    view: View = "steps" if steps else "collisions" if collisions else "rows"
    chosen = options.format_of(output, format, as_json, *get_args(Format))
    if chosen == "xlsx" and output is None and sys.stdout.isatty():
        raise BadInput("A workbook cannot be shown here. Name a file for it: -o plan.xlsx")
    with backend() as service:
        job = service.status(job_id, brief=True)
        if job.state != "succeeded":
            note(f"Job {job.id} is {job.state}: only {job.done:,} of {job.total:,} rows are done.")
        if steps:
            note("Apply steps by account and not by code, or bystanders move. See: ladder runbook")
        if chosen == "table":
            header, rows = _table(service, job.id, view, outcome, code, styled=not output)
            table(header, rows, f"There are no such {view}.", output)
            return
        with working("Writing") if output else nullcontext():
            write(service.export(job.id, chosen, view, outcome, code), output)


def _table(
    service: Ladder, job: str, view: View, outcome: Outcome | None, code: str | None, styled: bool
) -> tuple[Sequence[str], Iterable[Sequence[object]]]:
    from ladder.shapes import Collision

    if view == "rows":
        styled = styled and sys.stdout.isatty()
        header = "row", "old", "new", "outcome", "steps", "changes at", "chain or reason"
        return header, (
            (
                *(row.row, row.old, row.new, row.outcome, row.steps),
                ",".join(str(changed_position(*step)) for step in pairwise(row.chain)),
                reports.chain_or_reason(row, styled),
            )
            for row in service.results(job, outcome, code)
        )
    objects = _parsed(service.export(job, "jsonl", view, outcome, code))
    if view == "steps":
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
@options.as_json
def bridge(job_id: str, output: Path | None, cancel: bool, as_json: bool) -> None:
    """Propose new codes for the rows that have no chain.

    A bridge is a small set of codes that, once registered, gives a chain to the job's no_chain and
    blocked rows. No catalogue changes until you import them.

    \b
    Example:
      ladder bridge 3f2a -o new-codes.txt
      ladder catalogue import products new-codes.txt --add
      ladder replan 3f2a
    """
    if cancel:
        if output:
            raise BadInput("A cancelled bridge has no codes to write. Give either --cancel or -o.")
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
    if output:
        write((f"{code}\n".encode() for code in proposal.register), output)
    (say_json if as_json else reports.bridge)(proposal)


COMMANDS = (results, bridge)
