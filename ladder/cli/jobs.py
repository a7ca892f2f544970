"""Commands that start, watch and stop jobs."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend, runs_jobs
from ladder.cli.output import note, notes, say_json, say_json_lines, working
from ladder.cli.requests import RequestCommand
from ladder.interface.jobs import ShowJob, SubmitJob
from ladder.interface.look_ups import PlanPair
from ladder.interface.methods import Ladder
from ladder.shapes import Job

_wait = click.option("--wait", is_flag=True, help="Return when the job has ended.")


@click.command(cls=RequestCommand)
@options.as_json
def plan(request: PlanPair, as_json: bool) -> None:
    """Find the chain for one pair. It exits with 1 if there is none.

    \b
    Examples:
      ladder plan SAV LON --catalogue examples/products.txt
      ladder plan SAV LON --catalogue products --avoid SAN --alternatives 3
    """
    with backend() as service, working("Planning"):
        catalogue = options.imported(service, request.catalogue)
        answer = service.perform(replace(request, catalogue=catalogue, on_delay=note))
    notes([*answer.notes, f"Recorded as job {answer.job}"])
    (say_json if as_json else reports.plan)(answer)
    if not answer.chain:
        raise click.exceptions.Exit(1)


@click.command(cls=RequestCommand)
@_wait
@click.option("--dry-run", is_flag=True, help="Report what to expect, and store nothing.")
@options.as_json
def submit(request: SubmitJob, wait: bool, dry_run: bool, as_json: bool) -> None:
    """Submit a file of old and new codes as a job. Give - as FILE to read standard input.

    \b
    Examples:
      ladder submit examples/mapping.csv --catalogue products --dry-run
      ladder submit merger.xlsx --catalogue branches --old-column 3 --new-column 1 --wait
    """
    with backend() as service:
        if dry_run:
            _try(service, request, as_json)
            return
        with working("Reading"):
            catalogue = options.imported(service, request.catalogue)
            job = service.perform(replace(request, catalogue=catalogue))
        notes(job.reading.notes)
        follow(service, job, wait or runs_jobs(service), as_json)


def _try(service: Ladder, request: SubmitJob, as_json: bool) -> None:
    """Make a dry run. A catalogue that is a file is read, and not imported."""
    ref = request.catalogue
    named = options.upload(ref) if options.is_file(ref) else nullcontext(ref)
    with named as catalogue, working("Trying"):
        name = None if isinstance(catalogue, str) else options.catalogue_name(catalogue)
        report = service.dry_run(
            request.source, catalogue, request.rules, request.options, catalogue_name=name
        )
    if unused := [f"--{name}" for name in ("key", "title", "ticket") if getattr(request, name)]:
        note(f"A dry run stores nothing, so it does not use {', '.join(unused)}.")
    notes([*report.reading.notes, *report.notes])
    (say_json if as_json else reports.dry_run)(report)


def awaited(service: Ladder, job: Job) -> Job:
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


def follow(service: Ladder, job: Job, wait: bool, as_json: bool, brief: bool = False) -> None:
    told = job.notes
    if wait:
        job = awaited(service, job)
        if brief:
            job.rules.avoid = []
    else:
        notes(job.notes)
    if as_json:
        say_json(job)
    else:
        reports.job(job, told)
    if wait and job.state != "succeeded":
        raise click.exceptions.Exit(1)


@click.command(cls=RequestCommand, fixed={"job_id": ""})
@click.argument("job_ids", metavar="JOB...", nargs=-1, required=True)
@click.option("--wait", is_flag=True, help="Return when every job has ended.")
@options.as_json
def status(request: ShowJob, job_ids: tuple[str, ...], wait: bool, as_json: bool) -> None:
    """Show the state and progress of jobs. The first few characters of an id are enough.

    Several jobs get a line each, in the order given. With --wait, it exits with 1 unless every
    job has succeeded.

    \b
    Examples:
      ladder status 3f2a --wait --json
      ladder status 3f2a 9c41 07be --wait
    """
    with backend() as service:
        if len(job_ids) > 1:
            _follow_several(service, job_ids, wait, as_json, request.brief or not as_json)
            return
        job = service.perform(replace(request, job_id=job_ids[0]))
        follow(service, job, wait, as_json, request.brief)


def _follow_several(
    service: Ladder, job_ids: Sequence[str], wait: bool, as_json: bool, brief: bool
) -> None:
    jobs = service.statuses(job_ids, brief=brief)
    if wait and (unfinished := [job for job in jobs if not job.finished]):
        notes(text for job in unfinished for text in job.notes)
        note(f"Waiting for {len(unfinished):,} of {len(jobs):,} jobs")
        with working("Solving"):
            jobs = service.wait_all([job.id for job in jobs], brief=brief)
    (say_json_lines if as_json else reports.jobs)(jobs)
    notes(f"Job {job.id} has failed: {job.error}" for job in jobs if job.state == "failed")
    if wait and any(job.state != "succeeded" for job in jobs):
        raise click.exceptions.Exit(1)


@click.command()
@options.job
@options.as_json
def cancel(job_id: str, as_json: bool) -> None:
    """Stop a job. Its finished rows are kept, and `retry` resumes it."""
    with backend() as service:
        follow(service, service.cancel(job_id), False, as_json)


@click.command()
@options.job
@_wait
@options.as_json
def retry(job_id: str, wait: bool, as_json: bool) -> None:
    """Resume a job that has stopped. It goes on at its unfinished rows."""
    with backend() as service:
        follow(service, service.retry(job_id), wait or runs_jobs(service), as_json)


COMMANDS = (plan, submit, status, cancel, retry)
