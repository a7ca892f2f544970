"""Commands for whoever signs a plan."""

from typing import get_args

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import notes, say, say_json, working
from ladder.words import Decision, FindingKind


@click.command()
@options.job
@click.option(
    "--allow",
    multiple=True,
    type=click.Choice(get_args(FindingKind)),
    metavar="KIND",
    help="Do not let findings of this kind block the plan. You may repeat it.",
)
@options.as_json
def check(job_id: str, allow: tuple[FindingKind, ...], as_json: bool) -> None:
    """Say whether a plan is fit to apply. It exits with 1 if it is not.

    A finding is something that whoever signs should know. The kinds that block a plan are
    unapproved, exceptions, splits and stale. The others are
    rejected_before, merges, cascades and crossings.

    \b
    Examples:
      ladder check 3f2a
      ladder check 3f2a --allow exceptions
    """
    with backend() as service, working("Checking"):
        found = service.check(job_id, allow)
    (say_json if as_json else reports.check)(found)
    if not found.ok:
        raise click.exceptions.Exit(1)


def _decision(decision: Decision, summary: str) -> click.Command:
    example = f'ladder {decision} 3f2a --reason "Read against the merger list" --ticket CHG-1042'

    @click.command(decision, help=f"{summary}\n\n\b\nExample:\n  {example}")
    @options.job
    @click.option("--reason", required=True, help="Say why. This goes into the audit log.")
    @click.option("--ticket", help="Record the change ticket with your decision.")
    @options.as_json
    def command(job_id: str, reason: str, ticket: str | None, as_json: bool) -> None:
        from ladder.shapes import Check

        with backend() as service, working("Checking"):
            job = service.review(job_id, decision, reason, ticket)
        notes(job.notes)
        if as_json:
            say_json(job)
            return
        reports.job(job)
        say()
        reports.check(Check.of(job.findings))

    return command


approve = _decision(
    "approve", "Sign off a plan that someone else submitted. Its findings are shown."
)
reject = _decision("reject", "Turn a plan down.")

COMMANDS = (check, approve, reject)
