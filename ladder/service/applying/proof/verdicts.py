"""What a reconciliation proves, given its counts and what went before it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ladder.service.applying.proof.compare import Comparison
from ladder_core.messages import Note
from ladder_core.phrases import counted, plural
from ladder_core.states import RolloutState
from models.audit.rollouts import Record, Rollout, Rollouts


@dataclass(frozen=True)
class Files:
    """What tells a reconciliation's files from others."""

    before_sha256: str
    after_sha256: str
    assign_sha256: str | None
    assignments_digest: str | None  # of the keys and codes that were read from that file


def state_of(found: Comparison) -> RolloutState:
    """The state that the accounts show, if the files can prove anything."""
    if found.missing or found.off_chain:
        return RolloutState.WRONG
    if not (found.moved or found.midway):
        return RolloutState.NOT_STARTED
    if found.midway or found.not_moved or found.added_on_emptied:
        return RolloutState.IN_PROGRESS
    return RolloutState.APPLIED


def doubts(
    found: Comparison, files: Files, target: str | None, rollouts: Rollouts
) -> Iterator[str]:
    """Each reason why these files prove nothing."""
    if not found.to_move:
        yield (
            "No account of the earlier extract is to move. Check that it was saved before the "
            "work, and that the right column was read."
        )
    elif found.added_on_the_way > found.to_move:
        yield (
            f"{counted(found.added_on_the_way, 'account', 'is', 'are')} only in the later extract, "
            f"on codes that the chains leave or cross, and only {found.to_move:,} in the earlier "
            f"{'is' if found.to_move == 1 else 'are'} to move. Check that the earlier one is whole."
        )
    if rollout := rollouts.targets.get(target or ""):
        yield from _doubts_on_target(found, files, rollout)
        yield from _uses_elsewhere(files, rollout, rollouts)


def _doubts_on_target(found: Comparison, files: Files, rollout: Rollout) -> Iterator[str]:
    if _is_unfinished(rollout) and (fewer := _fewer_than_known(found, rollout)):
        yield f"{fewer} If that number was wrong, have a reviewer abandon the target first."
    # After a swap, the later extract looks like one from before, and an undo like the work.
    if files.before_sha256 in rollout.extracts_with_moves and found.may_have_moved:
        yield (
            "The earlier extract has already shown that accounts had moved. Give the one that was "
            "saved before the work began."
        )
    if rollout.runbooks and not any(_assigns_alike(files, one) for one in rollout.runbooks):
        yield "The assignments are not the runbook's. Give the file that it was made with, if any."


def cautions(found: Comparison, target: str | None, rollouts: Rollouts) -> Iterator[Note]:
    """Signs that the earlier extract is not whole, which an open bank could also explain."""
    if found.added_on_emptied:
        yield Note(
            "added_on_old_code",
            f"{counted(found.added_on_emptied, 'added account', 'is', 'are')} on an old code.",
        )
    if crossed := found.added_on_the_way - found.added_on_emptied:
        yield Note(
            "added_on_the_way",
            f"{counted(crossed, 'added account', 'is', 'are')} on a code that chains leave or "
            "cross. If the earlier extract is not whole, such accounts may be stuck there.",
        )
    rollout = rollouts.targets.get(target or "")
    if rollout and not _is_unfinished(rollout) and (fewer := _fewer_than_known(found, rollout)):
        yield Note("fewer_than_known", fewer)


def _is_unfinished(rollout: Rollout) -> bool:
    return rollout.state in (RolloutState.IN_PROGRESS, RolloutState.WRONG)


def _fewer_than_known(found: Comparison, rollout: Rollout) -> str | None:
    if found.on_old_codes >= (known := rollout.on_old_codes or 0):
        return None
    return (
        f"The earlier extract has {plural(found.on_old_codes, 'account')} on old codes, and that "
        f"of the {'last reconciliation' if rollout.counted else 'runbook'} had {known:,}. Give the "
        "extract that was saved before the work began."
    )


def _assigns_alike(files: Files, runbook: Record) -> bool:
    if "assignments_digest" in runbook:
        return bool(runbook["assignments_digest"] == files.assignments_digest)
    return bool(runbook["assign_sha256"] == files.assign_sha256)


def _uses_elsewhere(files: Files, rollout: Rollout, rollouts: Rollouts) -> Iterator[str]:
    both = {files.before_sha256, files.after_sha256}
    for other in rollouts.targets.values():
        own = (one for one in other.counted if one["target"] not in (None, rollout.target))
        if both <= {one[name] for one in own for name in ("before_sha256", "after_sha256")}:
            yield (
                f"Both files already count for the target {other.target}. Give extracts of "
                f"{rollout.target} alone."
            )
