"""Proving where a plan's accounts are, from an extract before the work and one after it."""

from contextlib import closing
from itertools import chain, islice
from typing import cast

from ladder import shapes
from ladder.files.writers.export import csv_bytes
from ladder.interface.archive import Archive, Zipped
from ladder.interface.reconciling import REPORT, Reconcile
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof import compare, verdicts
from ladder.service.applying.rollouts import target_named, target_to_reconcile
from ladder.service.caller import Caller, use_case
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import findings
from ladder_core.findings import Kind
from ladder_core.messages import Note
from ladder_core.phrases import some
from ladder_core.plans import Finding
from ladder_core.states import ReconciledState, RolloutState
from models import applying, results
from models.audit.details import ReconciliationDetails
from models.audit.rollouts import Rollouts
from models.tables import Job

_EXAMPLES = 20
_TO_WARN_OF = (Kind.STARTED, Kind.OUT_OF_TURN)


@use_case
def reconcile(caller: Caller, request: Reconcile) -> Zipped[shapes.Reconciliation]:
    """The verdict, and a zip of it with the report.

    What was done to the accounts is a fact, so a plan that is not approved gets only a warning.
    """
    plan, asked_for = findings.find_plan(caller, request.job_id), target_named(request.target)
    job, found, _ = findings.checked(caller, plan, "nothing is reconciled")
    with caller.database.read() as connection:  # a slip is refused before long files are read
        target_to_reconcile(asked_for, applying.rollouts_of(connection, job.id))
    with closing(Ledger(results.batches(caller.database, job))) as ledger, Archive() as zipped:
        reader = AccountFiles(caller, job, ledger, request)
        assign_sha256 = None if request.assign is None else reader.assignments(request.assign)
        explained_sha256 = (
            None if request.explained is None else reader.explained(request.explained)
        )
        files = verdicts.Files(
            *reader.extracts(request.before, request.after),
            assign_sha256,
            ledger.assignments_digest() if assign_sha256 else None,
        )
        unapproved, warnings = _as_notes(found, Kind.UNAPPROVED), _as_notes(found, *_TO_WARN_OF)
        warnings += ledger.doubts()
        explained = ledger.set_explained_aside()
        ledger.check_settled()
        counts = compare.compare(ledger, *explained)
        is_clean = not (counts.wrong or counts.missing or counts.added_on_emptied)
        wrong = iter(()) if is_clean else compare.wrong_accounts(ledger)
        first = list(islice(wrong, _EXAMPLES))
        zipped.add(REPORT, csv_bytes(compare.REPORT_COLUMNS, chain(first, wrong)))

        def judge(rollouts: Rollouts) -> ReconciliationDetails:
            target = target_to_reconcile(asked_for, rollouts)
            unproved = list(verdicts.doubts(counts, files, target, rollouts))
            cautions = list(verdicts.cautions(counts, target, rollouts))
            cautions += [] if target else [_counts_for_none(rollouts)]
            state = ReconciledState.UNPROVED.value if unproved else verdicts.state_of(counts).value
            judged = shapes.Reconciled(
                **{name: getattr(counts, name) for name in shapes.Reconciled.COUNTS},
                **vars(files),
                ok=state == RolloutState.APPLIED,
                state=state,
                target=target,
                counted=bool(target and not unproved and not request.rehearsal),
                approved=not unapproved,
                rehearsal=request.rehearsal,
                unproved=unproved,
                at_step={str(step): count for step, count in counts.at_step.items()},
                explained_sha256=explained_sha256,
                lines=reader.lines,
                plan_digest=job.plan_digest,
                warnings=[*warnings, *cautions],
            )
            return cast(ReconciliationDetails, judged.model_dump(exclude={"by", "at"}))

        details = applying.record_verdict(caller.database, caller.actor, job, judge, request.once)
        examples = [dict(zip(compare.REPORT_COLUMNS, row, strict=True)) for row in first]
        notes = [*request.notes_on_options(), *reader.notes]
        answer = shapes.Reconciliation(
            **{**details, "warnings": [*unapproved, *details["warnings"]]},
            job=job.id,
            examples=examples,
            notes=notes,
            plan_verdict=_verdict_of_the_plan(caller, job),
            added_on_old_codes=counts.added_on_emptied,
        )
        return Zipped(answer, zipped.finish(answer))


def _as_notes(found: list[Finding], *kinds: Kind) -> list[Note]:
    return [Note(one["kind"], one["message"]) for one in found if one["kind"] in kinds]


def _verdict_of_the_plan(caller: Caller, job: Job) -> str | None:
    """The plan's verdict, where that on one of its targets could be taken for it."""
    with caller.database.read() as connection:
        story = stored_jobs.applying_of(connection, job)
    return story.verdict if story.rollouts[1:] else None


def _counts_for_none(rollouts: Rollouts) -> Note:
    return Note(
        "no_target",
        f"The plan has several targets ({some(list(rollouts.targets))}), and none was named, "
        "so this verdict counts for none of them. Reconcile each with its target.",
    )
