"""Commands that carry a plan out, and prove it."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any, get_args

import click

from ladder.cli import options
from ladder.cli.backend import backend
from ladder.cli.output import facts, note, notes, say, say_json, working
from ladder.words import Dialect
from ladder_core.phrases import counted, plural

_key = click.option("--key", metavar="C", help="The accounts' keys are in this column.")
_column = click.option("--column", metavar="C", help="The accounts' codes are in this column.")
_assign = click.option(
    "--assign",
    metavar="FILE",
    help="Where an old code has several new ones, this file of keys and new codes decides.",
)
_case = click.option(
    "--case",
    type=click.Choice(["upper", "lower", "keep"]),
    help="Change the extract's codes to this case.",
)


@click.command()
@options.job
@click.option(
    "--dialect", type=click.Choice(get_args(Dialect)), help="Write SQL for this database."
)
@click.option("--table", metavar="T", help="The accounts are in this TABLE or SCHEMA.TABLE.")
@click.option(
    "--accounts", metavar="FILE", help="Write CSV files, from this extract of keys and codes."
)
@_key
@_column
@_assign
@click.option(
    "--draft", is_flag=True, help="Write a rehearsal, even if the plan is not fit to apply."
)
@click.option(
    "-o", "--output", type=Path, metavar="FOLDER", required=True, help="Write into this folder."
)
@options.reading
@_case
@options.as_json
def runbook(job_id: str, output: Path, as_json: bool, **given: Any) -> None:
    """Write the files that move an approved plan's accounts.

    Each file is a wave: one step of every chain. Ladder never connects to the accounts' database.
    The folder's README.md gives the order of work.

    \b
    Examples:
      ladder runbook 3f2a --dialect postgresql --table accounts --key id --column product -o runbook
      ladder runbook 3f2a --accounts before.csv -o runbook
    """
    asked = {name: given.pop(name) for name in ("dialect", "table", "key", "column", "draft")}
    with backend() as service, ExitStack() as stack:
        asked |= _opened(stack, given, "accounts", "assign")
        with working("Writing"):
            made = service.runbook(job_id, output, **asked, options=options.read_options(**given))
    notes(made.notes)
    if made.left_out:
        note(f"{counted(made.left_out, 'row', 'is', 'are')} left out, and listed in README.md.")
    if as_json:
        say_json(made)
        return
    accounts = "" if made.accounts is None else f" for {plural(made.accounts, 'account')}"
    what = f"{'a draft of ' * made.draft}{plural(made.waves, 'wave')}{accounts}"
    say(f"Wrote {what}. Start with {output / 'README.md'}")


@click.command()
@options.job
@click.argument("before")
@click.argument("after")
@_key
@_column
@_assign
@click.option(
    "-o",
    "--output",
    type=Path,
    default=".",
    metavar="FILE",
    help="List the wrong and missing accounts in this file, and not in a new one here.",
)
@options.reading
@_case
@options.as_json
def reconcile(job_id: str, output: Path, as_json: bool, **given: Any) -> None:
    """Check that every account ended where the plan wants it.

    BEFORE and AFTER are extracts: files of account keys and their codes. It exits with 1 if any
    account is wrong or missing. The verdict goes into the audit log, but no account's key does.

    \b
    Example:
      ladder reconcile 3f2a before.csv after.csv --key account --column product
    """
    asked = {name: given.pop(name) for name in ("key", "column")}
    with backend() as service, ExitStack() as stack:
        asked |= _opened(stack, given, "before", "after", "assign")
        with working("Reconciling"):
            found = service.reconcile(
                job_id, **asked, report=output, options=options.read_options(**given)
            )
    notes(found.notes)
    notes(found.warnings, about="Warning")
    if as_json:
        say_json(found)
    else:
        say(found.verdict)
        counts = {
            n: f"{getattr(found, n):,}" for n in ("moved", "untouched", "wrong", "missing", "added")
        }
        if found.wrong:
            counts["wrong"] += f" ({found.midway:,} stopped midway, {found.not_moved:,} not moved)"
        facts({**counts, "listed in": found.report})
    if not found.ok:
        raise click.exceptions.Exit(1)


def _opened(stack: ExitStack, given: dict[str, Any], *names: str) -> dict[str, Any]:
    """Take the files that were named out of a command's arguments."""
    paths = {name: given.pop(name) for name in names}
    return {name: stack.enter_context(options.upload(path)) for name, path in paths.items() if path}


COMMANDS = (runbook, reconcile)
