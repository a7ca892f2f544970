"""How a replan differs from the job that it replaces."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ladder import shapes
from ladder.operations.results import ShowChanges
from ladder.shapes.results import as_row
from ladder.use_cases.caller import Caller, use_case
from ladder.use_cases.jobs import find
from ladder_core.errors import Refused
from ladder_core.phrases import plural
from ladder_core.plans import Result
from ladder_core.states import JobState
from models import results
from models.tables import Job

_EXAMPLES = 20


@use_case
def changes(caller: Caller, request: ShowChanges) -> shapes.Changes:
    earlier, job = _both(caller, request.job_id)
    changed, examples = [], list[shapes.Change]()
    transitions: Counter[tuple[str, str]] = Counter()
    for before, after in _differing(caller, earlier, job):
        changed.append(after.row)
        transitions[before.outcome, after.outcome] += 1
        if len(examples) < _EXAMPLES:
            examples.append(shapes.Change(before=as_row(before), after=as_row(after)))
    counted = [
        shapes.Transition(before=before, after=after, rows=count)
        for (before, after), count in transitions.most_common()
    ]
    partial = earlier.state != JobState.SUCCEEDED
    note = (
        f"This compares with a partial plan: job {earlier.id} is {earlier.state}, with "
        f"{earlier.done:,} of {plural(earlier.total, 'row')} done. The rest were not compared."
    )
    return shapes.Changes(
        changed=changed,
        transitions=counted,
        examples=examples,
        partial=partial,
        notes=[note] if partial else [],
    )


def changed_rows(caller: Caller, job_id: str, after: int = 0) -> Iterator[shapes.Change]:
    """Every row that a replan changed, from beyond the row `after`."""
    pairs = _differing(caller, *_both(caller, job_id), after)
    return (shapes.Change(before=as_row(was), after=as_row(now)) for was, now in pairs)


def _both(caller: Caller, job_id: str) -> tuple[Job, Job]:
    job = find(caller, job_id)
    if job.replaces is None or job.state != JobState.SUCCEEDED:
        raise Refused(f"Job {job.id} is not a replan that has succeeded, so it has no changes.")
    return find(caller, job.replaces), job


def _differing(
    caller: Caller, earlier: Job, job: Job, beyond: int = 0
) -> Iterator[tuple[Result, Result]]:
    former, later = (
        chain.from_iterable(results.batches(caller.database, one, after=beyond))
        for one in (earlier, job)
    )
    for before in former:
        after = next(result for result in later if result.row == before.row)
        if (before.outcome, before.chain) != (after.outcome, after.chain):
            yield before, after
