"""The command that plans a job again."""

from dataclasses import replace

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.jobs import awaited
from ladder.cli.output import notes, say_json, working
from ladder.cli.requests import RequestCommand
from ladder.interface.corrections import ReplanJob
from ladder.shapes import Replan


@click.command(cls=RequestCommand)
@click.option("--wait", is_flag=True, hidden=True, expose_value=False)  # it always does
@options.as_json
def replan(request: ReplanJob, as_json: bool) -> None:
    """Plan a job's rows again, and show what changed.

    Use it after the catalogue has changed, or to try other rules. Each of the job's rules is kept,
    unless you give it again. So is each option for reading, if you give a corrected file.

    Use --file to correct the rows, and --remaining to finish those that a plan has no chain for.
    Given both, the rows that remain are taken from the file.

    \b
    Examples:
      ladder replan 3f2a
      ladder replan 3f2a --avoid-file live-codes.txt
      ladder replan 3f2a --file mended.xlsx
      ladder replan 3f2a --remaining
    """
    with backend() as service:
        catalogue = request.catalogue and options.imported(service, request.catalogue)
        with working("Reading"):
            again = service.perform(replace(request, catalogue=catalogue))
        if request.file is not None:
            notes(text for text in again.reading.notes if text not in again.notes)
        job = awaited(service, again)
        job.notes = list(dict.fromkeys(again.notes + job.notes))
        if job.state != "succeeded":
            (say_json if as_json else reports.job)(job)
            raise click.exceptions.Exit(1)
        if request.remaining:  # it replaces no job, so nothing has changed
            (say_json if as_json else reports.job)(job)
            return
        changes = service.changes(job.id)
    notes(changes.notes)
    if as_json:
        say_json(Replan(**dict(job) | dict(changes) | {"notes": job.notes + changes.notes}))
    else:
        reports.job(job)
        reports.changes(changes)
