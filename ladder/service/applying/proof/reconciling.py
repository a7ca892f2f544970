"""Proving where a plan's accounts are, from an extract before the work and one after it."""

from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, cast

from ladder import shapes
from ladder.files.writers.export import csv_bytes
from ladder.interface.archive import Archive, Zipped
from ladder.interface.choices import REVIEWERS
from ladder.interface.reconciling import REPORT, Reconcile
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.extracts.stamps import Stamp
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof import compare, verdicts
from ladder.service.applying.rollouts import target_named, target_to_reconcile
from ladder.service.caller import Caller, use_case
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import findings, signers
from ladder_core.errors import Forbidden
from ladder_core.findings import Kind
from ladder_core.messages import Note
from ladder_core.plans import Finding
from ladder_core.states import ReconciledState, ReviewState
from models import applying, results
from models.audit.details import ReconciliationDetails, StampDetails
from models.audit.rollouts import Rollout, Rollouts
from models.tables import Job

_EXAMPLES = 20


@use_case
def reconcile(caller: Caller, request: Reconcile) -> Zipped[shapes.Reconciliation]:
    """The verdict, and a zip of it with the report.

    What was done to the accounts is a fact, so it is recorded for a plan that is not approved too.
    """
    plan = findings.find_plan(caller, request.job_id)
    examined = findings.examine(caller, plan, "nothing is reconciled", afresh=True)
    job, found = examined.job, examined.findings
    unapproved = _as_notes(found, Kind.UNAPPROVED)
    with (
        closing(Ledger(results.batches(caller.database, job))) as ledger,
        closing(AccountFiles(caller, job, ledger, request)) as reader,
        Archive() as zipped,
    ):
        ledger.load_temporary_codes(examined.temporary_codes)
        case = _read(caller, job, request, reader)
        warnings = [*_as_notes(found, Kind.STARTED, Kind.OUT_OF_TURN), *case.warnings]
        lists_added = False

        def judge(rollouts: Rollouts, review: str) -> ReconciliationDetails:
            nonlocal lists_added
            rollout = case.rollout_in(rollouts)
            lists_added = verdicts.added_must_be_explained(case.evidence, rollout)
            approved = review == ReviewState.APPROVED and not unapproved
            return _details(case, rollout, rollouts, approved, warnings)

        details = applying.record_verdict(caller.database, caller.actor, job, judge, request.once)
        counts = case.evidence.counts
        listed = counts.wrong + counts.missing + (counts.added if lists_added else counts.stranded)
        wrong = compare.wrong_accounts(ledger, lists_added) if listed else iter(())
        first = list(islice(wrong, _EXAMPLES))
        zipped.add(REPORT, csv_bytes(compare.REPORT_COLUMNS, chain(first, wrong)))
        answer = shapes.Reconciliation(
            **{**details, "warnings": [*unapproved, *warnings]},
            job=job.id,
            examples=[dict(zip(compare.REPORT_COLUMNS, row, strict=True)) for row in first],
            listed=listed,
            notes=[*request.notes_on_options(), *reader.notes],
            plan_verdict=_verdict_of_the_plan(caller, job),
            added_on_old_codes=counts.added_on_emptied,
        )
        return Zipped(answer, zipped.finish(answer))


@dataclass(frozen=True)
class _Case:
    """A reconciliation whose files have been read, and that is yet to be judged."""

    named_target: str | None  # by the user or by a stamp
    is_of_a_draft: bool
    is_rehearsal: bool
    evidence: verdicts.Evidence
    warnings: list[Note]
    of_the_files: dict[str, Any]  # the details to record that no verdict changes

    def rollout_in(self, rollouts: Rollouts) -> Rollout:
        """The rollout to judge it by. A draft ran on a copy, which has no history here."""
        if self.is_of_a_draft and self.named_target:
            return Rollout(self.named_target)
        target = target_to_reconcile(self.named_target, rollouts)
        return rollouts.targets.get(target, Rollout(target))


def _read(caller: Caller, job: Job, request: Reconcile, reader: AccountFiles) -> _Case:
    ledger, named = reader.ledger, target_named(request.target)
    before, after = reader.open_extracts(request.before, request.after, named)
    stamps = [file.stamp for file in (before, after) if file.stamp]
    named, is_of_a_draft = stamps[0].target if stamps else named, any(s.is_draft for s in stamps)
    if not is_of_a_draft:
        with caller.database.read() as connection:  # a slip is refused before long files are read
            target_to_reconcile(named, applying.rollouts_of(connection, job.id))
    assign_sha256 = None if request.assign is None else reader.assignments(request.assign)
    explained_sha256 = None if request.explained is None else reader.explained(request.explained)
    earlier = reader.extracts(before, after)
    warnings = list(ledger.warnings())
    explained_unmoved = compare.count_explained_unmoved(ledger, after.stamp is not None)
    explained = ledger.set_explained_aside()
    ledger.check_settled()
    evidence = verdicts.Evidence(
        counts=compare.compare(ledger, explained),
        before=earlier,
        before_stamp=before.stamp,
        after_stamp=after.stamp,
        assign_sha256=assign_sha256,
        assignments_digest=ledger.assignments_digest() if assign_sha256 else None,
        explained_unmoved=explained_unmoved,
        by_reviewer=_could_approve(caller, job),
        cascades=ledger.cascades(),
    )
    return _Case(
        named_target=named,
        is_of_a_draft=is_of_a_draft,
        is_rehearsal=request.rehearsal or is_of_a_draft,
        evidence=evidence,
        warnings=[*warnings, *verdicts.warnings(evidence.counts)],
        of_the_files={
            "plan_digest": job.plan_digest,
            "before_sha256": before.sha256,
            "after_sha256": after.sha256,
            "before_stamp": _recorded(before.stamp),
            "after_stamp": _recorded(after.stamp),
            "baseline_digest": earlier.digest,
            "on_old_codes": earlier.on_old_codes,
            "assign_sha256": assign_sha256,
            "assignments_digest": evidence.assignments_digest,
            "explained_sha256": explained_sha256,
            "lines": reader.lines,
        },
    )


def _details(
    case: _Case, rollout: Rollout, rollouts: Rollouts, approved: bool, warnings: list[Note]
) -> ReconciliationDetails:
    counts = case.evidence.counts
    unproved = list(verdicts.why_unproved(case.evidence, rollout, rollouts))
    state = ReconciledState.UNPROVED if unproved else verdicts.state_of(counts)
    starts_nothing = state == ReconciledState.NOT_STARTED and rollout.target not in rollouts.targets
    details = {
        **case.of_the_files,
        **{name: getattr(counts, name) for name in shapes.Reconciled.COUNTS},
        "at_step": {str(step): count for step, count in counts.at_step.items()},
        "ok": state == ReconciledState.APPLIED and approved,
        "approved": approved,
        "state": state.value,
        "target": rollout.target,
        "counted": not (unproved or case.is_rehearsal or starts_nothing),
        "rehearsal": case.is_rehearsal,
        "unproved": unproved,
        "warnings": list(map(str, warnings)),
    }
    return cast(ReconciliationDetails, details)


def _could_approve(caller: Caller, job: Job) -> bool:
    """Whether the caller is a second person to the plan. Direct use has no roles to limit it."""
    try:
        signers.require_abandoner(caller, job)
    except Forbidden:
        return False
    return not caller.actor.authenticated or caller.actor.is_among(REVIEWERS)


def _recorded(stamp: Stamp | None) -> StampDetails | None:
    if stamp is None:
        return None
    return StampDetails(database=stamp.database, prepared=stamp.prepared, taken=stamp.taken)


def _as_notes(found: list[Finding], *kinds: Kind) -> list[Note]:
    return [Note(one["kind"], one["message"]) for one in found if one["kind"] in kinds]


def _verdict_of_the_plan(caller: Caller, job: Job) -> str | None:
    """The plan's verdict, where that on one of its targets could be taken for it."""
    with caller.database.read() as connection:
        story = stored_jobs.applying_of(connection, job)
    return story.verdict if story.rollouts[1:] else None
