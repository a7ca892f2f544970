"""Commands for whoever signs a plan."""

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, say, say_json, untold, working
from ladder.cli.requests import RequestCommand
from ladder.interface.choices import Decision
from ladder.interface.previews import PreviewPlan
from ladder.interface.sign_off import CheckPlan, ReviewPlan, WithdrawPlan
from ladder.shapes import Check


@click.command(cls=RequestCommand)
@options.as_json
def preview(request: PreviewPlan, as_json: bool) -> None:
    """Count what a plan would do to the accounts, before it is signed.

    EXTRACT is a file of account keys and their codes. Nothing moves. The counts and the file's hash
    go into the audit log, but no account's key does. The reviewer sees the latest preview.

    \b
    Examples:
      ladder preview 3f2a accounts.csv
      ladder preview 3f2a accounts.csv --key account --column product
    """
    with backend() as service, working("Counting"):
        found = service.perform(request)
    notes(found.notes)
    notes(found.warnings, about="Warning")
    (say_json if as_json else reports.preview)(found)


@click.command(cls=RequestCommand)
@options.as_json
def check(request: CheckPlan, as_json: bool) -> None:
    """Say whether a plan is fit to apply. It exits with 1 if it is not.

    A finding is something that whoever signs should know. The kinds that block a plan are
    unapproved, exceptions, splits until they are assigned, stale, started, out_of_turn, repeats,
    and conflicts with a plan that is being rolled out. The others are rejected_before, replanned,
    overlaps, removed, unregistered_old, merges, cascades, crossings and temporary.

    \b
    Examples:
      ladder check 3f2a
      ladder check 3f2a --allow exceptions
    """
    with backend() as service, working("Checking"):
        found = service.perform(request)
    if as_json:
        say_json(found)
    else:
        reports.check(found)
        if previewed := found.applying.preview:
            say(previewed.in_full)
        # Scripts compare the answer for a plan with no findings, so that stays one line.
        (say if found.findings else note)(f"To decide on just these findings: --seen {found.seen}")
    if not found.ok:
        raise click.exceptions.Exit(1)


def _decision(decision: Decision, summary: str) -> click.Command:
    example = f'ladder {decision} 3f2a --reason "Read against the merger list" --ticket CHG-1042'
    help = f"{summary}\n\n\b\nExample:\n  {example}"

    fixed = {"decision": decision} | ({"accept": ()} if decision == "reject" else {})

    @click.command(decision, cls=RequestCommand, fixed=fixed, help=help)
    @options.as_json
    def command(request: ReviewPlan, as_json: bool) -> None:
        with backend() as service, working("Checking"):
            job = service.perform(request)
        if as_json:
            notes(job.notes)
            say_json(job)
            return
        found = [finding.message for finding in job.findings]
        notes(text for text in job.notes if untold(text, found))
        reports.job(job, told=found)
        say()
        reports.findings(Check.of(job.findings, job.applying))

    return command


approve = _decision(
    "approve", "Sign off a plan that someone else submitted. Its findings are shown."
)
reject = _decision("reject", "Turn a plan down.")


@click.command(cls=RequestCommand)
@options.as_json
def withdraw(request: WithdrawPlan, as_json: bool) -> None:
    """Take back a plan that you submitted, so that nobody signs or applies it.

    An admin may withdraw any plan. It cannot be undone, but the job can be replanned.

    \b
    Example:
      ladder withdraw 3f2a --reason "Sent the March file by mistake"
    """
    with backend() as service:
        job = service.perform(request)
    notes(job.notes)
    if as_json:
        say_json(job)
    else:
        reports.job(job)


COMMANDS = (preview, check, approve, reject, withdraw)
