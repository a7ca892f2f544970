"""Commands that start, watch and stop jobs."""

from __future__ import annotations

from contextlib import nullcontext
from itertools import islice
from typing import TYPE_CHECKING, Any, get_args

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend, runs_jobs
from ladder.cli.output import note, notes, say_json, say_json_lines, table, working
from ladder.words import MAX_ALTERNATIVES, JobState, ReviewState
from ladder_core.errors import BadInput
from ladder_core.phrases import when

if TYPE_CHECKING:
    from ladder.protocol import Ladder
    from ladder.shapes import Job

_wait = click.option("--wait", is_flag=True, help="Return when the job has ended.")
_brief = click.option(
    "--brief", is_flag=True, help="Give the number of avoided codes, and leave the codes out."
)


@click.command()
@click.argument("old")
@click.argument("new")
@options.catalogue
@options.rules
@click.option(
    "--alternatives",
    type=click.IntRange(0, MAX_ALTERNATIVES),
    metavar="K",
    help="Count the shortest chains, and list the first K.",
)
@click.option("--explain", is_flag=True, help="Show how many codes the search visits.")
@options.as_json
def plan(
    old: str,
    new: str,
    ref: str,
    alternatives: int | None,
    explain: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Find the chain for one pair. It exits with 1 if there is none.

    \b
    Examples:
      ladder plan SAV LON --catalogue examples/products.txt
      ladder plan SAV LON --catalogue products --avoid SAN --alternatives 3
    """
    rules = options.take_rules(given)
    with backend() as service, working("Planning"):
        catalogue = options.imported(service, ref)
        answer = service.plan(
            old, new, catalogue, rules, alternatives, on_delay=note, explain=explain
        )
    notes([*answer.notes, f"Recorded as job {answer.job}"])
    (say_json if as_json else reports.plan)(answer)
    if not answer.chain:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("file")
@options.catalogue
@options.rules
@options.key
@options.labels
@_wait
@click.option("--dry-run", is_flag=True, help="Report what to expect, and store nothing.")
@click.option(
    "--old-column", metavar="C", help="The old codes are here: a name, a number or chars:1-9."
)
@click.option("--new-column", metavar="C", help="The new codes are in this column.")
@options.reading
@options.as_json
def submit(
    file: str, ref: str, key: str | None, wait: bool, dry_run: bool, as_json: bool, **given: Any
) -> None:
    """Submit a file of old and new codes as a job. Give - as FILE to read standard input.

    \b
    Examples:
      ladder submit examples/mapping.csv --catalogue products --dry-run
      ladder submit merger.xlsx --catalogue branches --old-column 3 --new-column 1 --wait
    """
    labels = given.pop("title"), given.pop("ticket")
    rules, read = options.take_rules(given), options.read_options(**given)
    with backend() as service, options.upload(file) as mapping:
        if dry_run:
            named = options.upload(ref) if options.is_file(ref) else nullcontext(ref)
            with named as catalogue, working("Trying"):
                report = service.dry_run(mapping, catalogue, rules, read)
            notes([*report.reading.notes, *report.notes])
            (say_json if as_json else reports.dry_run)(report)
            return
        with working("Reading"):
            job = service.submit(mapping, options.imported(service, ref), rules, key, read, *labels)
        notes(job.reading.notes)
        _follow(service, job, wait or runs_jobs(service), as_json)


def _awaited(service: Ladder, job: Job) -> Job:
    """The job when it has ended. Each note on the way is told once."""
    notes(job.notes)
    if job.finished:
        return job
    note(f"Waiting for job {job.id}")
    try:
        with working("Solving") as progress:
            ended = service.wait(job.id, progress=progress)
    except KeyboardInterrupt:
        resume = "retry" if runs_jobs(service) else "status --wait"
        note(f"The job is kept. To go on: ladder {resume} {job.id}")
        raise
    notes(text for text in ended.notes if text not in job.notes)
    return ended


def _follow(service: Ladder, job: Job, wait: bool, as_json: bool, brief: bool = False) -> None:
    if wait:
        job = _awaited(service, job)
        if brief:
            job.rules.avoid = []
    else:
        notes(job.notes)
    (say_json if as_json else reports.job)(job)
    if wait and job.state != "succeeded":
        raise click.exceptions.Exit(1)


@click.command()
@options.job
@_wait
@_brief
@options.as_json
def status(job_id: str, wait: bool, brief: bool, as_json: bool) -> None:
    """Show a job's state and progress. The first few characters of its id are enough.

    \b
    Example:
      ladder status 3f2a --wait --json
    """
    with backend() as service:
        _follow(service, service.status(job_id, brief=brief), wait, as_json, brief)


@click.command()
@click.option(
    "--state", type=click.Choice(get_args(JobState)), help="List only jobs in this state."
)
@click.option(
    "--review", type=click.Choice(get_args(ReviewState)), help="List only plans with this review."
)
@click.option(
    "--catalogue", metavar="REF", help="List only jobs on NAME@N, or on any version of NAME."
)
@click.option("--by", metavar="NAME", help="List only jobs that this person submitted.")
@click.option("--code", metavar="C", help="List only plans that have this code anywhere.")
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="List only the newest N.")
@_brief
@options.as_json
def jobs(
    state: JobState | None,
    review: ReviewState | None,
    limit: int | None,
    brief: bool,
    as_json: bool,
    **filters: str | None,
) -> None:
    """List the jobs, newest first.

    \b
    Example:
      ladder jobs --review pending
    """
    with backend() as service:
        found = islice(service.jobs(state, review, brief=brief or not as_json, **filters), limit)
        if as_json:
            say_json_lines(found)
            return
        rows = (
            (
                *(job.id, job.state, job.standing if job.plan_digest else ""),
                *({True: "yes", False: "wrongly", None: ""}[job.applied], job.catalogue),
                *(f"{job.done:,}/{job.total:,}", when(job.submitted_at), job.submitted_by),
                *(job.ticket, " ".join([job.name, *job.notes])),
            )
            for job in found
        )
        header = (
            "job",
            "state",
            "review",
            "applied",
            "catalogue",
            "rows",
            "submitted",
            "by",
            "ticket",
            "title",
        )
        table(header, rows, empty="There are no such jobs.")


@click.command()
@options.job
@options.as_json
def cancel(job_id: str, as_json: bool) -> None:
    """Stop a job. Its finished rows are kept, and `retry` resumes it."""
    with backend() as service:
        _follow(service, service.cancel(job_id), False, as_json)


@click.command()
@options.job
@_wait
@options.as_json
def retry(job_id: str, wait: bool, as_json: bool) -> None:
    """Resume a job that has stopped. It goes on at its unfinished rows."""
    with backend() as service:
        _follow(service, service.retry(job_id), wait or runs_jobs(service), as_json)


@click.command()
@options.job
@click.option(
    "--catalogue", "ref", metavar="REF", help="Plan on this version, and not on the latest."
)
@options.rules
@click.option("--no-rules", is_flag=True, help="Drop the job's rules.")
@options.key
@options.labels
@click.option("--wait", is_flag=True, hidden=True, expose_value=False)  # it always does
@options.as_json
def replan(
    job_id: str, ref: str | None, key: str | None, no_rules: bool, as_json: bool, **given: Any
) -> None:
    """Plan a job's rows again, and show what changed.

    Use it after the catalogue has changed, or to try other rules. The job's rules are kept, unless
    you give any. Those that you give then replace them all.

    \b
    Examples:
      ladder replan 3f2a
      ladder replan 3f2a --avoid-file live-codes.txt
    """
    from ladder.shapes import Replan, Rules

    rules = options.take_rules(given)
    if no_rules and rules != Rules():
        raise BadInput(
            "--no-rules drops all rules, so it cannot be given with a rule. Leave one out."
        )
    with backend() as service:
        catalogue = ref and options.imported(service, ref)
        replacing = rules if no_rules or rules != Rules() else None
        job = _awaited(service, service.replan(job_id, catalogue, key, replacing, **given))
        if job.state != "succeeded":
            _follow(service, job, True, as_json)
        changes = service.changes(job.id)
    notes(changes.notes)
    if as_json:
        say_json(Replan(**dict(job) | dict(changes) | {"notes": job.notes + changes.notes}))
    else:
        reports.job(job)
        reports.changes(changes)


COMMANDS = (plan, submit, status, replan, jobs, cancel, retry)
