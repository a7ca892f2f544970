"""How a replan differs from the job that it replaces."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from ladder import shapes
from ladder.files.writers.export import Cells, csv_bytes
from ladder.interface.corrections import RuleChange, ShowChanges
from ladder.interface.results import as_row, row_fields
from ladder.service.caller import Caller, use_case
from ladder.service.corrections.comparison import UNFINISHED, Comparison, DifferingRow, compare
from ladder.service.jobs.stored_jobs import find
from ladder_core.errors import Refused
from ladder_core.messages import Note
from ladder_core.phrases import plural, some
from ladder_core.plans import RulesJson
from ladder_core.states import JobState, ReviewState
from models import families
from models.tables import Job

_EXAMPLES = 20
_COLUMNS = ("row", "old", "new", "was", "chain was", "now", "chain now")
_CORRECTION_COLUMNS = ("change", "row was", "new was")


@use_case
def changes(caller: Caller, request: ShowChanges) -> shapes.Changes:
    earlier, job = _both(caller, request.job_id)
    with closing(compare(caller.database, earlier, job)) as comparison:
        return _summary(caller, comparison, earlier, job)


def page_of_changes(
    caller: Caller, job_id: str, after: int, size: int
) -> tuple[shapes.Changes, list[shapes.Difference], int | None]:
    """The summary, the differences beyond a place, and the place at which the next page starts."""
    earlier, job = _both(caller, job_id)
    with closing(compare(caller.database, earlier, job)) as comparison:
        rows = list(islice(comparison.differences(after), size + 1))
        following = rows[size - 1].place if rows[size:] else None
        summary = _summary(caller, comparison, earlier, job)
        return summary, list(map(_shown, rows[:size])), following


def as_csv(caller: Caller, job_id: str) -> Iterator[bytes]:
    """Every row that differs. Where the rows were corrected, three more columns say how."""
    earlier, job = _both(caller, job_id)
    header = (
        _COLUMNS if earlier.input_digest == job.input_digest else _COLUMNS + _CORRECTION_COLUMNS
    )

    def lines() -> Iterator[Cells]:
        with closing(compare(caller.database, earlier, job)) as comparison:
            yield from (_cells(row)[: len(header)] for row in comparison.differences())

    return csv_bytes(header, lines())


def _both(caller: Caller, job_id: str) -> tuple[Job, Job]:
    job = find(caller, job_id)
    if job.replaces is None or job.state != JobState.SUCCEEDED:
        raise Refused(f"Job {job.id} is not a replan that has succeeded, so it has no changes.")
    return find(caller, job.replaces), job


def _summary(caller: Caller, comparison: Comparison, earlier: Job, job: Job) -> shapes.Changes:
    changed, examples, first = [], list[shapes.Change](), list[shapes.Difference]()
    transitions: Counter[tuple[str, str]] = Counter()
    kinds: Counter[str] = Counter()
    for row in comparison.differences():
        _, kind, before, after = row
        kinds[kind] += 1
        if len(first) < _EXAMPLES:
            first.append(_shown(row))
        if after:
            changed.append(after.row)
        if before and after and before.outcome != UNFINISHED:
            transitions[before.outcome, after.outcome] += 1
            if len(examples) < _EXAMPLES:
                examples.append(shapes.Change(before=as_row(before), after=as_row(after)))
    counted = [
        shapes.Transition(before=before, after=after, rows=count)
        for (before, after), count in transitions.most_common()
    ]
    notes = []
    with caller.database.read() as connection:
        approved = families.other_approved(connection, job)
    if approved and earlier.id not in approved and job.review != ReviewState.SUPERSEDED:
        notes.append(
            Note(
                "other_plan_approved",
                f"This compares with job {earlier.id}, but the approved plan of these rows is job "
                f"{approved[-1]}. More may differ from that one, so read the changes of each "
                "replan between them too.",
            )
        )
    if partial := earlier.state != JobState.SUCCEEDED:
        notes.append(
            Note(
                "partial",
                f"This compares with a partial plan: job {earlier.id} is {earlier.state}, with "
                f"{earlier.done:,} of {plural(earlier.total, 'row')} done. The rest were not "
                "compared.",
            )
        )
    if job.total != earlier.total + kinds["added"] - kinds["removed"]:
        notes.append(
            Note(
                "repeated_rows",
                f"The replan has {plural(job.total, 'row')}, and job {earlier.id} had "
                f"{earlier.total:,}. A row that only repeats another is not shown as a change.",
            )
        )
    return shapes.Changes(
        changed=changed,
        transitions=counted,
        examples=examples,
        partial=partial,
        notes=notes,
        added=comparison.old_codes("added"),
        removed=comparison.old_codes("removed"),
        redirected=comparison.old_codes("redirected"),
        rows_removed=kinds["removed"],
        differences=first,
        rule_changes=list(_rule_changes(earlier.rules, job.rules)),
    )


def _rule_changes(before: RulesJson, after: RulesJson) -> Iterator[RuleChange]:
    avoided, avoids = set(before["avoid"]), set(after["avoid"])
    for label, codes in (("No longer", avoided - avoids), ("Now", avoids - avoided)):
        if codes:
            yield RuleChange(rule="avoid", message=f"{label} avoided: {some(sorted(codes))}.")
    for rule in ("lock", "max_steps", "require_old"):
        if before[rule] == after[rule]:
            continue
        was, now = (shapes.Rules(**{rule: rules[rule]}) for rules in (before, after))
        if now == shapes.Rules():
            message = f"Rule dropped: {was.in_words()}."
        elif was == shapes.Rules():
            message = f"Rule added: {now.in_words()}."
        else:
            message = f"Rule changed: {now.in_words()}, and no longer {was.in_words()}."
        yield RuleChange(rule=rule, message=message)


def _shown(row: DifferingRow) -> shapes.Difference:
    before, after = (one and shapes.ComparedRow(**row_fields(one)) for one in row[2:])
    return shapes.Difference(kind=row.kind, before=before, after=after)


def _cells(row: DifferingRow) -> Cells:
    _, kind, was, now = row
    either = now or was
    return [
        now.row if now else None,
        either.old if either else None,
        now.new if now else None,
        *((was.outcome, " > ".join(was.chain)) if was else (None, None)),
        *((now.outcome, " > ".join(now.chain)) if now else (None, None)),
        kind,
        *((was.row, was.new) if was else (None, None)),
    ]
