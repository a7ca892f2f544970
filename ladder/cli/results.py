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
from ladder.cli.output import note, table, working, write
from ladder.cli.requests import RequestCommand
from ladder.files.export_marks import PARTIAL_COLUMN
from ladder.interface.choices import COLLISION_COLUMNS, STEP_COLUMNS, Format, JobList, View
from ladder.interface.methods import Ladder
from ladder.interface.results import ExportResults
from ladder.shapes import Collision, Job
from ladder_core.errors import BadInput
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
        if is_partial := request.partial and job.state != "succeeded":
            note(f"Job {job.id} is {job.state}: only {job.done:,} of {job.total:,} rows are done.")
        if steps:
            note("Apply steps by account and not by code, or bystanders move. See: ladder runbook")
        if chosen == "table":
            header, rows = _table(service, job, replace(request, view=view), styled=not output)
            if is_partial:
                header, rows = [*header, PARTIAL_COLUMN], ([*row, job.state] for row in rows)
            table(header, rows, f"There are no such {view}.", output)
            return
        with working("Writing") if output else nullcontext():
            write(service.perform(replace(request, format=chosen, view=view)), output)


def _table(
    service: Ladder, job: Job, request: ExportResults, styled: bool
) -> tuple[Sequence[str], Iterable[Sequence[object]]]:
    if request.view == "rows":
        styled = styled and sys.stdout.isatty()
        # A table is measured on its first rows, so its header makes room for the later ones.
        outcomes = [name for name, count in job.counts.items() if count and not request.outcome]
        number = "row".ljust(len(str(job.total)))
        outcome = "outcome".ljust(max(map(len, outcomes), default=0))
        header = number, "old", "new", outcome, "steps", "changes at", "chain or reason"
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
                partial=request.partial,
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


COMMANDS = (results,)
