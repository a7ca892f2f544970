"""What a reconciliation proves, given its counts and what went before it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ladder.service.applying.extracts.stamps import Stamp
from ladder.service.applying.proof.compare import Comparison
from ladder_core.messages import Note
from ladder_core.phrases import counted, plural
from ladder_core.states import BaselineKind, ReconciledState
from models.audit.baselines import Baseline, EarlierExtract
from models.audit.rollouts import Record, Rollout, Rollouts

_ASK_A_REVIEWER = "a reviewer who could approve the plan must reconcile these files"


@dataclass(frozen=True)
class Evidence:
    """What a reconciliation's files show, and who brought them."""

    counts: Comparison
    before: EarlierExtract
    before_stamp: Stamp | None
    after_stamp: Stamp | None
    assign_sha256: str | None
    assignments_digest: str | None  # of the keys and codes that were read from that file
    explained_unmoved: int  # accounts that only a reviewer may explain
    by_reviewer: bool  # by someone who could approve the plan
    cascades: bool  # a new code of the plan is also an old one


def state_of(found: Comparison) -> ReconciledState:
    """The state that the accounts show, if the files can prove anything."""
    if found.missing or found.off_chain:
        return ReconciledState.WRONG
    if not (found.moved or found.midway):
        return ReconciledState.NOT_STARTED
    if found.midway or found.not_moved or found.stranded:
        return ReconciledState.IN_PROGRESS
    return ReconciledState.APPLIED


def added_must_be_explained(evidence: Evidence, rollout: Rollout) -> bool:
    """Whether no runbook vouches for the earlier extract, from which rows could then be cut."""
    baseline = rollout.baseline or Baseline.of_reconciliation(evidence.before)
    return baseline.kind == BaselineKind.RECONCILIATION


def why_unproved(evidence: Evidence, rollout: Rollout, rollouts: Rollouts) -> Iterator[str]:
    """Each reason why these files prove nothing on a target."""
    counts, baseline = evidence.counts, rollout.baseline
    if baseline and not baseline.admits(evidence.before, by_number=not evidence.cascades):
        yield (
            f"The earlier extract is not that of the target “{rollout.target}”. "
            f"{what_to_give(baseline)}"
        )
        return  # whatever else these files seem to show may be untrue
    yield from _what_another_preparing_hides(evidence, rollout)
    if not counts.to_move:
        yield (
            "No account of the earlier extract is to move. Check that it was saved before the "
            "work, that the two files were not swapped, and that the right column was read."
        )
    if added_must_be_explained(evidence, rollout):
        yield from _doubts_without_a_runbook(evidence, rollout, rollouts)
    if rollout.runbooks and not any(_assigns_alike(evidence, one) for one in rollout.runbooks):
        yield "The assignments are not the runbook's. Give the file that it was made with, if any."
    if evidence.after_stamp and evidence.after_stamp.taken < (latest := rollout.latest_stamp_time):
        yield (
            f"The later extract was saved at {evidence.after_stamp.taken}, and one of {latest} has "
            "counted already. Give the newest after.csv, or any extract of the table as it is now."
        )
    if not evidence.by_reviewer:
        yield from _what_needs_a_reviewer(evidence, rollout)


def what_to_give(baseline: Baseline) -> str:
    """Name the file that has a baseline's accounts."""
    if baseline.kind == BaselineKind.SQL_RUNBOOK:
        return "Give the before.csv that its runbook saved, or save that again with before.sql."
    extract = baseline.extract
    number = extract.on_old_codes
    has = "" if number is None else f" has {plural(number, 'account')} on old codes, and"
    which = f"That file{has} has the SHA-256 {extract.sha256}."
    if baseline.kind == BaselineKind.CSV_RUNBOOK:
        return f"Give the extract that its runbook was made from. {which}"
    return (
        f"Give the earlier extract of its first reconciliation. {which} If that was the wrong "
        "file, have a reviewer abandon the target first."
    )


def _what_another_preparing_hides(evidence: Evidence, rollout: Rollout) -> Iterator[str]:
    """Scripts that are prepared again, or elsewhere, note other accounts than those last judged."""
    if not (evidence.before_stamp and rollout.counted) or rollout.abandoned or rollout.is_at_rest:
        return
    given, last = evidence.before_stamp, rollout.counted[-1]
    theirs = last.get("before_stamp")
    if not theirs or theirs["prepared"] == given.prepared:
        return
    if theirs["database"] == given.database:
        off_chain = last["wrong"] - last["midway"] - last["not_moved"]
        hides = off_chain and last["baseline_digest"] != evidence.before.digest
    else:
        hides = last["state"] in (ReconciledState.WRONG, ReconciledState.IN_PROGRESS)
    if hides:
        yield (
            f"Accounts of the preparing at {theirs['prepared']}, in {theirs['database']}, were "
            "last found out of place, and these files are of another. Give that one's before.csv "
            "with an extract of its table as it is now, or have a reviewer abandon the target "
            "first."
        )


def _doubts_without_a_runbook(
    evidence: Evidence, rollout: Rollout, rollouts: Rollouts
) -> Iterator[str]:
    if added := evidence.counts.added:
        yield (
            f"{counted(added, 'account', 'is', 'are')} only in the later extract, and no runbook "
            "shows that the earlier one is whole. Give a whole one, or explain each account that "
            "was opened meanwhile."
        )
    if rollout.standing_baseline:
        return
    for other in rollouts.targets.values():
        if other is not rollout and other.began_with(evidence.before, not evidence.cascades):
            yield (
                f"The earlier extract has the accounts of the target “{other.target}”. Give the "
                f"extracts of “{rollout.target}” or, if these were given for “{other.target}” by "
                "mistake, have a reviewer abandon that target first."
            )


def _what_needs_a_reviewer(evidence: Evidence, rollout: Rollout) -> Iterator[str]:
    if count := evidence.explained_unmoved:
        yield (
            f"{counted(count, 'explained account', 'was', 'were')} to move, or on a code that must "
            f"end empty, so {_ASK_A_REVIEWER}. Anyone may explain an account that a runbook's "
            "after.csv lacks."
        )
    is_undone = state_of(evidence.counts) == ReconciledState.NOT_STARTED and rollout.has_shown_moves
    if is_undone and evidence.counts.to_move and not evidence.after_stamp:
        yield (
            "Accounts were shown to have moved, and these files say that none has. If the work "
            f"was undone, give the after.csv that the runbook saved then. Without that, "
            f"{_ASK_A_REVIEWER}."
        )


def _assigns_alike(evidence: Evidence, runbook: Record) -> bool:
    if "assignments_digest" in runbook:
        return bool(runbook["assignments_digest"] == evidence.assignments_digest)
    return bool(runbook["assign_sha256"] == evidence.assign_sha256)


def warnings(found: Comparison) -> Iterator[Note]:
    """Accounts that stand where the plan's own accounts only pass, or no longer belong."""
    if count := found.added_on_emptied:
        are = counted(count, "added account", "is", "are")
        yield Note("added_on_old_code", f"{are} on an old code.")
    if count := found.added_on_temporary:
        are = counted(count, "added account", "is", "are")
        yield Note("added_on_temporary_code", f"{are} on a temporary code.")
    if count := found.added_on_the_way - found.stranded:
        yield Note(
            "added_on_the_way",
            f"{counted(count, 'added account', 'is', 'are')} on a code that chains leave or "
            "cross. Check that none took its code from an account that had not arrived.",
        )
    if count := found.untouched_on_temporary:
        yield Note(
            "untouched_on_temporary_code",
            f"{counted(count, 'account', 'is', 'are')} on a temporary code in both extracts. Move "
            "them before that code is withdrawn.",
        )
