"""One pair from question to answer, and the bridge for rows that have no chain."""

import threading
from collections.abc import Callable

import sqlalchemy as sa

from ladder import shapes
from ladder.given import check_range
from ladder.shapes.results import as_row
from ladder.usecases import jobs
from ladder.usecases.caller import Caller
from ladder.usecases.submit import accept
from ladder.words import MAX_ALTERNATIVES
from ladder_core.errors import Forbidden, JobStopped, NotFound, Refused
from ladder_core.phrases import plural
from ladder_core.search import BRIDGEABLE
from ladder_core.states import Role
from models import bridges, results
from models.jobs import brief, finished_among
from models.tables import Chunk, ChunkState, Job

ITS_TURN = "The bridge waits for others to end, so that jobs keep half of the workers."

# These run in the process that was asked, where a hundred plans may be waiting at once.
_SEARCHES = threading.BoundedSemaphore(2)


def plan(
    caller: Caller,
    old: str,
    new: str,
    catalogue: str,
    rules: shapes.Rules | None = None,
    alternatives: int | None = None,
    key: str | None = None,
    timeout: float | None = None,
    on_delay: Callable[[str], None] | None = None,
    explain: bool = False,
) -> shapes.Plan:
    """Submit one pair as a job, wait for it, and add its alternatives or its bridge."""
    if alternatives is not None:
        check_range("alternatives", alternatives, MAX_ALTERNATIVES)
    job, delays = accept(caller, [(old, new)], catalogue, rules, key, lookup=True)
    if on_delay:
        with caller.database.read() as connection:
            unattended = [] if job.finished_at else jobs.unattended_notes(caller, connection, job)
        for delay in delays + unattended:
            on_delay(delay)
    jobs.wait_until(caller, job, lambda c: bool(finished_among(c, [job.id])), timeout)
    with caller.database.read() as connection:
        found = results.page(connection, job, after=0, limit=1)
        if not found:
            job = brief(connection, job.pk)
            raise JobStopped(f"Job {job.id} is {job.state}. {job.error or ''}".strip())
    [result] = found
    notes = [*job.reading["notes"], *(job.rule_notes or ())]
    answer = shapes.Plan(**dict(as_row(result)), job=job.id, notes=notes)
    if alternatives is not None:
        answer.count, answer.alternatives = _alternatives(caller, job, answer, alternatives)
    if explain:
        from ladder.answers import explanation  # late, as it brings in Numba

        index = caller.runtime.indexes.get(jobs.version_of(caller, job))
        with _SEARCHES:
            answer.explain = explanation(index, result, caller.runtime.rules.parsed(job.id))
    if result.outcome in BRIDGEABLE:
        answer.bridge = bridge(caller, job.id, timeout)
    return answer


def _alternatives(
    caller: Caller, job: Job, row: shapes.Row, limit: int
) -> tuple[int, list[list[str]]]:
    from ladder_core.search.alternatives import alternatives

    if not row.chain:
        return 0, []
    index = caller.runtime.indexes.get(jobs.version_of(caller, job))
    with _SEARCHES:
        return alternatives(index, row.old, row.new, caller.runtime.rules.parsed(job.id), limit)


def bridge(caller: Caller, job_id: str, timeout: float | None = None) -> shapes.Bridge:
    """The codes to register so that the job's `no_chain` and `blocked` rows get chains."""
    job = jobs.find(caller, job_id, brief=True)
    request_bridge(caller, job.id)

    def ended(connection: sa.Connection) -> bool:
        chunk = bridges.chunk(connection, job)
        return chunk is not None and chunk.state in (ChunkState.DONE, ChunkState.FAILED)

    jobs.wait_until(caller, job, ended, timeout)
    return stored_bridge(caller, job.id)


def request_bridge(caller: Caller, job_id: str) -> shapes.Bridge:
    job = jobs.find(caller, job_id, brief=True)
    queued = bridges.request(caller.database, caller.actor, job, caller.runtime.lease)
    jobs.start(caller, job, queued)
    return stored_bridge(caller, job.id)


def cancel_bridge(caller: Caller, job_id: str) -> shapes.Bridge:
    """Stop a bridge that waits or is being worked out. Asking for it again starts it afresh."""
    job = jobs.find(caller, job_id, brief=True)
    with caller.database.read() as connection:
        _asked_for(connection, job)
        owners = sorted({job.submitted_by, bridges.requester(connection, job) or job.submitted_by})
    if caller.actor.role == Role.SUBMITTER and caller.actor.name not in owners:
        raise Forbidden(f"Only {', '.join(owners)} or an admin may cancel this bridge.")
    if bridges.cancel_if_pending(caller.database, caller.actor, job):
        caller.runtime.publish(bridges.queue_waiting(caller.database, caller.runtime.lease))
    ended = stored_bridge(caller, job.id)
    if ended.state != "pending" and not ended.cancelled:
        how = "is ready" if ended.state == "ready" else "has failed"
        raise Refused(f"The bridge for job {job.id} {how} already, so there is nothing to cancel.")
    return ended


def _asked_for(connection: sa.Connection, job: Job) -> Chunk:
    if (chunk := bridges.chunk(connection, job)) is None:
        raise NotFound(
            f"Nobody has asked for a bridge for job {job.id} yet. To ask, run: ladder bridge"
        )
    return chunk


def stored_bridge(caller: Caller, job_id: str) -> shapes.Bridge:
    job = jobs.find(caller, job_id, brief=True)
    with caller.database.read() as connection:
        chunk = _asked_for(connection, job)
        if chunk.state == ChunkState.DONE:
            ready = shapes.Bridge(job=job.id, state="ready", **bridges.proposal(connection, job))
            if len(ready.unblocks) + len(ready.unbridged) < job.no_chain + job.blocked:
                ready.notes.append(
                    f"An earlier Ladder proposed this bridge, and left out the job's "
                    f"{plural(job.blocked, 'blocked row')}. Replan the job, and bridge the replan."
                )
            return ready
        if chunk.state == ChunkState.FAILED:
            cancelled = bridges.is_cancelled(chunk)
            return shapes.Bridge(job=job.id, state="failed", error=chunk.error, cancelled=cancelled)
        notes = jobs.unattended_notes(caller, connection, job)
        if chunk.state == ChunkState.WAITING and not (notes or caller.runs_jobs):
            notes = [ITS_TURN]
        return shapes.Bridge(job=job.id, state="pending", notes=notes)
