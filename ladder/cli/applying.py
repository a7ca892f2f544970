"""Commands that carry a plan out, and prove it."""

from dataclasses import replace
from pathlib import Path

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, say, say_json, say_json_lines, untold, working
from ladder.cli.requests import RequestCommand
from ladder.interface.reconciling import Reconcile
from ladder.interface.runbooks import WriteRunbook
from ladder_core.errors import BadInput
from ladder_core.phrases import counted, plural


@click.command(cls=RequestCommand)
@options.as_json
def runbook(request: WriteRunbook, as_json: bool) -> None:
    """Write the files that move an approved plan's accounts.

    SQL moves each account through its whole chain in one transaction. CSV files are a wave each:
    one step of every chain. Ladder never connects to the accounts' database. The folder's
    README.md gives the order of work.

    \b
    Examples:
      ladder runbook 3f2a --dialect postgresql --table accounts --key id --column product -o runbook
      sh runbook/run.sh psql "$BANK"
      ladder runbook 3f2a --accounts before.csv -o runbook
    """
    with backend() as service, working("Writing"):
        made = service.perform(request)
    notes(made.other_notes)
    notes(made.warnings, about="Warning")
    if made.left_out:
        note(f"{counted(made.left_out, 'row', 'is', 'are')} left out, and listed in README.md.")
    if as_json:
        say_json(made)
        return
    accounts = "" if made.accounts is None else f" for {plural(made.accounts, 'account')}"
    what = f"{'a draft of ' if made.draft else ''}{plural(made.waves, 'wave')}{accounts}"
    say(f"Wrote {what}. Start with {Path(request.folder, 'README.md')}")


@click.command(cls=RequestCommand)
@options.as_json
def reconcile(request: Reconcile, as_json: bool) -> None:
    """Check that every account ended where the plan wants it.

    BEFORE and AFTER are extracts: files of account keys and their codes. Those that a SQL runbook
    saves need no option. It exits with 0 only if they prove that an approved plan is applied on
    their target. The verdict goes into the audit log, but no account's key does.

    \b
    Examples:
      ladder reconcile 3f2a runbook/before.csv runbook/after.csv
      ladder reconcile 3f2a before.csv after.csv --key account --column product
    """
    with backend() as service, working("Reconciling"):
        found = service.perform(replace(request, report=request.report or Path()))
    notes(found.notes)
    notes(found.warnings, about="Warning")
    (say_json if as_json else reports.reconciliation)(found)
    if found.plan_verdict and not as_json:
        say("All targets of the plan:")
        say(f"  {untold(found.plan_verdict, found.warnings)}")
    if not found.ok:
        raise click.exceptions.Exit(1)


@click.command()
@options.job
@click.option("--abandon", "target", metavar="TARGET", help="As a reviewer, give this target up.")
@click.option("--reason", help="Say why it is abandoned. This goes into the audit log.")
@options.as_json
def rollouts(job_id: str, target: str | None, reason: str | None, as_json: bool) -> None:
    """Show how far a plan has been applied on each of its targets.

    A target is a place where the plan's accounts are kept, such as one column of one table. The
    plan is applied once one target is, and every other is applied or abandoned.

    \b
    Examples:
      ladder rollouts 3f2a
      ladder rollouts 3f2a --abandon loans.product --reason "The loans were sold"
    """
    if (target is None) != (reason is None):
        raise BadInput("Give --abandon TARGET and --reason TEXT together.")
    with backend() as service:
        if target is not None and reason is not None:
            service.abandon(job_id, target, reason)
        if as_json:
            say_json_lines(service.rollouts(job_id))
        else:
            reports.applying(service.status(job_id, brief=True).applying)


COMMANDS = (runbook, reconcile, rollouts)
