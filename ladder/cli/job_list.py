"""Commands that look back over many jobs: the jobs, the list of plans, and a code's trace."""

import sys
from dataclasses import fields, replace
from itertools import islice
from pathlib import Path

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import notes, say, say_json, say_json_lines, working, write
from ladder.cli.requests import RequestCommand
from ladder.interface.job_list import JobFilters, ListJobs
from ladder.interface.trace import Move, TraceCode
from ladder_core.errors import BadInput
from ladder_core.phrases import when


@click.command(cls=RequestCommand)
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="List only the newest N.")
@click.option(
    "--format",
    type=click.Choice(["csv", "xlsx"]),
    help="Write the list of plans in this format. Without this, the name after -o decides.",
)
@click.option(
    "-o", "--output", type=Path, metavar="FILE", help="Write the list of plans to this file."
)
@options.as_json
def jobs(
    request: ListJobs, limit: int | None, format: str | None, output: Path | None, as_json: bool
) -> None:
    """List the jobs, newest first, or write the list of plans to a file.

    That file has a line for each plan, with who asked, who signed and each target's state.
    Dates are in UTC.

    \b
    Examples:
      ladder jobs --review pending
      ladder jobs --since 2026-01-01 --until 2026-03-31 --applied -o plans.xlsx
    """
    if output or format:
        if limit or as_json:
            raise BadInput(
                "The list of plans is whole, as CSV or xlsx. Leave out --limit and --json."
            )
        _write_list_of_plans(request, format, output)
        return
    with backend() as service:
        found = islice(service.perform(request if as_json else replace(request, brief=True)), limit)
        (say_json_lines if as_json else reports.jobs)(found)


def _write_list_of_plans(request: ListJobs, format: str | None, output: Path | None) -> None:
    chosen = options.format_of(output, format, False, "csv", "xlsx")
    if chosen == "table":
        if output and output.suffix:
            raise BadInput(f"The list of plans is no {output.suffix} file. Use .csv or .xlsx.")
        chosen = "csv"
    if chosen == "xlsx" and output is None and sys.stdout.isatty():
        raise BadInput("A workbook cannot be shown here. Name a file for it: -o plans.xlsx")
    filters = {field.name: getattr(request, field.name) for field in fields(JobFilters)}
    with backend() as service:
        write(service.export_register(**filters, format=chosen), output)


@click.command(cls=RequestCommand)
@options.as_json
def trace(request: TraceCode, as_json: bool) -> None:
    """Say what a code is now, and whose accounts have come to it.

    \b
    Example:
      ladder trace SOL --catalogue products
    """
    with backend() as service, working("Tracing"):
        found = service.perform(request)
    notes(found.notes)
    if as_json:
        say_json(found)
        return
    say(found.verdict)
    _say_moves(found.moves)
    if found.arrivals:
        say()
        say(f"On the way to {found.code}:")
        _say_moves(found.arrivals)
    say()
    say(found.versions_in_words)


def _say_moves(moves: list[Move]) -> None:
    for move in moves:
        mark = " (partly applied)" if move.partial else ""
        say(f"{move.old} → {move.new}{mark}  {when(move.at)}  {move.job}  {move.title}")
        for text in move.notes:
            say(f"  {text}")


COMMANDS = (jobs, trace)
