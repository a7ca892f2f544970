"""One pair, from question to answer."""

import threading

from ladder import shapes
from ladder.interface.bridges import WaitForBridge
from ladder.interface.jobs import SubmitJob
from ladder.interface.look_ups import PlanPair
from ladder.interface.results import as_row
from ladder.service.caller import Caller, use_case
from ladder.service.jobs import stored_jobs, watching
from ladder.service.jobs.bridges import wait_for_bridge
from ladder.service.jobs.submit import REUSED, store_and_start
from ladder_core.errors import JobStopped
from ladder_core.search import BRIDGEABLE
from models import results
from models.jobs import brief, has_finished
from models.tables import Job

# These run in the process that was asked, where a hundred plans may be waiting at once.
_SEARCHES = threading.BoundedSemaphore(2)


@use_case
def plan(caller: Caller, request: PlanPair) -> shapes.Plan:
    """Submit one pair as a job, wait for it, and add its alternatives or its bridge."""
    pair = SubmitJob([(request.old, request.new)], request.catalogue, request.rules, request.key)
    job, delays = store_and_start(caller, pair, lookup=True)
    if request.on_delay:
        with caller.database.read() as connection:
            unattended = (
                [] if job.finished_at else stored_jobs.unattended_notes(caller, connection, job)
            )
        for delay in [*delays, *unattended]:
            request.on_delay(delay)
    watching.wait_until(caller, job, lambda c: has_finished(c, job.pk), request.timeout)
    with caller.database.read() as connection:
        found = results.page(connection, job, after=0, limit=1)
        if not found:
            job = brief(connection, job.pk)
            raise JobStopped(f"Job {job.id} is {job.state}. {job.error or ''}".strip())
    [result] = found
    notes = [*job.reading["notes"], *(job.rule_notes or ())]
    if REUSED in delays:
        notes.append(REUSED)
    answer = shapes.Plan(**dict(as_row(result)), job=job.id, notes=notes)
    if (limit := request.alternatives) is not None:
        answer.count, answer.alternatives = _alternatives(caller, job, answer, limit)
    if request.explain:
        from ladder.interface.from_index import explanation  # noqa: PLC0415 (Numba)

        index = caller.runtime.indexes.get(stored_jobs.version_of(caller, job))
        with _SEARCHES:
            answer.explain = explanation(index, result, caller.runtime.rules.parsed(job.id))
    if result.outcome in BRIDGEABLE:
        answer.bridge = wait_for_bridge(caller, WaitForBridge(job.id, request.timeout))
    return answer


def _alternatives(
    caller: Caller, job: Job, row: shapes.Row, limit: int
) -> tuple[int, list[list[str]]]:
    from ladder.interface.from_index import alternatives  # noqa: PLC0415 (Numba)

    if not row.chain:
        return 0, []
    index = caller.runtime.indexes.get(stored_jobs.version_of(caller, job))
    with _SEARCHES:
        return alternatives(index, row.old, row.new, caller.runtime.rules.parsed(job.id), limit)
