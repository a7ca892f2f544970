"""Watching jobs, waiting for them, stopping and resuming them."""

import logging
import math
import time
from collections.abc import Callable, Sequence

import sqlalchemy as sa

from ladder import shapes
from ladder.interface.jobs import CancelJob, RetryJob, ShowJob, ShowJobs, WaitForJob, WaitForJobs
from ladder.service.caller import Caller, use_case
from ladder.service.jobs.stored_jobs import as_job, find, find_own, rules_of, unattended_notes, view
from ladder_core.errors import TimedOut, Unreachable
from ladder_core.messages import Note
from models import fleet, jobs
from models.dispatch import QueuedChunk
from models.tables import Job

log = logging.getLogger(__name__)

QUEUE_DOWN = (
    "The job is stored, and is waiting for the queue: it will run when Redis answers again."
)

_OUTAGE_LEASES = 2  # how long a wait outlasts a database that has gone away


def start(caller: Caller, job: Job, chunks: Sequence[QueuedChunk]) -> list[Note]:
    """Publish what a committed transaction queued. Returns a note if that has to wait."""
    caller.own_jobs.add(job.pk)
    if caller.runtime.publish(chunks):
        return []
    refusal = caller.runtime.broker and caller.runtime.broker.refusal
    if refusal and caller.actor.authenticated:  # its address is for the server's log
        log.warning("queue.refused", extra={"cause": refusal})
        refusal = "Redis refuses the server, whose log says why."
    return [Note("queue_down", f"{QUEUE_DOWN} {refusal}" if refusal else QUEUE_DOWN)]


@use_case
def status(caller: Caller, request: ShowJob) -> shapes.Job:
    return as_job(caller, find(caller, request.job_id, brief=True), brief=request.brief)


def current(caller: Caller, job_id: str) -> shapes.Job:
    """A job as it stands now, read afresh."""
    return status(caller, ShowJob(job_id))


@use_case
def wait(caller: Caller, request: WaitForJob) -> shapes.Job:
    job, progress = find(caller, request.job_id, brief=True), request.progress
    rules = progress and rules_of(caller, job, brief=False)

    def ended(connection: sa.Connection) -> bool:
        if progress and rules:
            progress(view(caller, connection, jobs.brief(connection, job.pk), rules))
        return jobs.has_finished(connection, job.pk)

    wait_until(caller, job, ended, request.timeout)
    return current(caller, job.id)


@use_case
def statuses(caller: Caller, request: ShowJobs) -> list[shapes.Job]:
    return [status(caller, ShowJob(job_id, brief=request.brief)) for job_id in request.job_ids]


@use_case
def wait_all(caller: Caller, request: WaitForJobs) -> list[shapes.Job]:
    deadline = time.monotonic() + (math.inf if request.timeout is None else request.timeout)
    job_ids = request.job_ids
    while True:  # a job that had ended may be retried while another is waited for
        found = statuses(caller, ShowJobs(job_ids, brief=request.brief))
        if all(job.finished for job in found):
            return found
        job_ids = [job.id for job in found]
        for job in found:
            if not job.finished:
                wait(caller, WaitForJob(job.id, deadline - time.monotonic()))


def wait_until(
    caller: Caller, job: Job, ended: Callable[[sa.Connection], bool], timeout: float | None
) -> None:
    """Poll, quickly at first; or, where nobody else will run the job's chunks, run them."""
    started = answered = time.monotonic()
    while True:
        try:
            with caller.database.read() as connection:
                if ended(connection):
                    return
                mine = caller.runs_jobs and (
                    job.pk in caller.own_jobs or not fleet.is_attended(connection, job, True)
                )
            answered = time.monotonic()
        except Unreachable:
            mine = False
            if time.monotonic() - answered > _OUTAGE_LEASES * caller.runtime.lease:
                raise
        waited = time.monotonic() - started
        if waited > (math.inf if timeout is None else timeout):
            with caller.database.read() as connection:
                notes = unattended_notes(caller, connection, job)
            raise TimedOut(" ".join([f"Job {job.id} is not done yet.", *notes]), job.id)
        if mine:
            from worker.embedded import advance  # noqa: PLC0415 (Numba)

            caller.own_jobs.add(job.pk)  # or its own last commit would look like another's work
            if advance(caller.runtime, job.pk):
                continue
        time.sleep(jobs.poll_pause(waited))


@use_case
def cancel(caller: Caller, request: CancelJob) -> shapes.Job:
    job = find_own(caller, request.job_id)
    jobs.cancel(caller.database, caller.actor, job)
    return current(caller, job.id)


@use_case
def retry(caller: Caller, request: RetryJob) -> shapes.Job:
    job, lease = find_own(caller, request.job_id), caller.runtime.lease
    queued = jobs.retry(caller.database, caller.actor, job, lease, request.only_if_stopped)
    notes = start(caller, job, queued)
    return as_job(caller, find(caller, job.id), notes)
