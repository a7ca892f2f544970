"""Where a job stands, what to do next, and the buttons that lead there."""

from dataclasses import dataclass, replace
from typing import Literal

from ladder.console.row_advice import (
    SAME_CODES,
    Advice,
    advice_on_removed_codes,
    advice_on_rows,
    advice_on_splits,
)
from ladder.console.situation import Action, Situation, Viewer, allowed
from ladder_core.phrases import counted, plural

Tone = Literal["good", "bad", "neutral"]

_REPLANNING = (Action.CORRECT, Action.REPLAN, Action.CHANGE_VERSION, Action.REMAINING)
# For whoever reads of a step that they cannot take. The other steps name their own person.
_WHO_CAN = {
    Action.RETRY: "Only whoever submitted it, or an admin, can retry it.",
    Action.BRIDGE: "Only a submitter or an admin can propose a bridge.",
    Action.RUNBOOK: "Only a submitter or an admin can make the runbook.",
    Action.RECONCILE: "Only a submitter, a reviewer or an admin can reconcile.",
    **dict.fromkeys(_REPLANNING, "Only a submitter or an admin can replan."),
}


@dataclass(frozen=True)
class OtherJob:
    """A link to the job where the work goes on. Anyone may follow it."""

    label: str
    id: str


@dataclass(frozen=True)
class NextStep:
    tone: Tone
    verdict: str
    text: str
    actions: tuple[Action, ...] = ()  # the most useful comes first
    other_job: OtherJob | None = None
    more: tuple[str, ...] = ()  # further paragraphs
    who_can: str | None = None  # take the step, if the viewer cannot


def next_step(job: Situation, viewer: Viewer) -> NextStep:
    """Everyone reads the same advice, and gets the buttons for their own part in it."""
    step, may = _step(job, viewer), allowed(job, viewer)
    first = step.actions[0] if step.actions else None
    return replace(
        step,
        actions=tuple(dict.fromkeys(one for one in step.actions if one in may)),
        who_can=_WHO_CAN.get(first) if first and first not in may else None,
    )


def _of_advice(tone: Tone, verdict: str, advice: list[Advice]) -> NextStep:
    first, *more = (one.text for one in advice)
    actions = tuple(action for one in advice for action in one.actions)
    return NextStep(tone, verdict, first, actions, more=tuple(more))


def _step(job: Situation, viewer: Viewer) -> NextStep:
    if job.state != "succeeded":
        return _unfinished(job)
    if job.audit != "passed":
        return _unproved(job)
    if job.rollout != "none":
        return _rolling_out(job, viewer)
    if job.review in ("superseded", "withdrawn"):
        return _set_aside(job)
    if "started" in job.blocking:
        text = (
            "Accounts have been moved under another plan of these rows. To go on with that plan, "
            "withdraw this one. To apply this one instead, first undo that plan and reconcile it."
        )
        started = _link("Go to the plan that moved them", job.started)
        return NextStep("bad", job.verdict, text, (Action.WITHDRAW,), started)
    if "out_of_turn" in job.blocking:
        text = (
            "A plan and the plan of its remaining rows no longer go together. "
            "The findings say why, and what to do."
        )
        return NextStep("bad", job.verdict, text)
    if job.newer:
        return _replanned(job, job.newer)
    if job.corrected and job.review == "pending":
        return _lacks_corrections(job, job.corrected)
    if job.review == "rejected" or "stale" in job.blocking:
        return _needs_a_replan(job)
    if job.review == "approved":
        return _approved(job)
    return _pending(job, viewer)


def _unfinished(job: Situation) -> NextStep:
    if job.state in ("queued", "running"):
        text = "Wait for it. This page keeps itself up to date."
        return NextStep("neutral", f"The job is {job.state}.", text, (Action.CANCEL,))
    verdict = "The job has failed." if job.state == "failed" else "The job was cancelled."
    if job.newer:
        text = "It has been replanned, so go on with the newer plan."
        return NextStep("neutral", verdict, text, other_job=_newer(job.newer))
    text = "Its rows are not a plan. Retry it to finish the rest."
    return NextStep("bad", verdict, text, (Action.RETRY,))


def _unproved(job: Situation) -> NextStep:
    if job.audit == "failed":
        text = (
            "Do not sign or apply it, and trust nothing on this page. Have an auditor verify the "
            "log, and have whatever that names restored from a backup."
        )
        return NextStep("bad", "This plan disagrees with the audit log.", text, (Action.VERIFY,))
    if job.bridge == "pending":
        text = "Wait for it. The plan is then checked against the audit log, and gets its verdict."
        return NextStep("neutral", "A bridge is being worked out.", text, (Action.CHECK,))
    text = "Wait for its verdict. A plan is checked on each visit, and a large one takes a while."
    verdict = "This plan is being checked against the audit log."
    return NextStep("neutral", verdict, text, (Action.CHECK,))


def _rolling_out(job: Situation, viewer: Viewer) -> NextStep:
    verdict = job.rollout_verdict
    if job.review == "pending":
        return NextStep("bad", verdict, _approvals_needed(job, viewer), (Action.APPROVE,))
    if job.review == "superseded" and job.approved:
        return _superseded_midway(job, job.approved)
    if job.review != "approved":
        if not job.has_moved_accounts:
            text = "See that its scripts are not run, and have a reviewer abandon the target."
            return NextStep("bad", verdict, text, (Action.ABANDON,))
        text = "Undo what has been moved and reconcile, or have a reviewer abandon the target."
        return NextStep("bad", verdict, text, (Action.RECONCILE, Action.ABANDON))
    if job.rollout == "applied":
        return _applied(job)
    if job.rollout == "wrong":
        text = "Mend the accounts or explain them, save a new extract, and reconcile again."
        return NextStep("bad", verdict, text, (Action.RECONCILE,))
    if job.newer and not job.has_moved_accounts:
        text = (
            "These rows have been replanned since the runbook was made. If it has been run, "
            "reconcile. If not, hold it back until the newer plan is approved or withdrawn."
        )
        return NextStep("bad", verdict, text, (Action.RECONCILE,), _newer(job.newer))
    if rivalry := _advice_on_rivals(job):
        return _with_rival(job, _of_advice("bad", f"{verdict} {job.verdict}", [rivalry]))
    # Rows with no chain were left out of the runbook. Any other blocking finding is news.
    if job.blocking - {"exceptions"}:
        text = "Settle the blocking findings below before any more accounts are moved."
        return NextStep("bad", f"{verdict} {job.verdict}", text)
    text = "Have the runbook run to its end, save a new extract, and reconcile."
    if job.has_an_idle_target:
        text += " If a target was named by mistake, or will never move, have a reviewer abandon it."
        return NextStep("neutral", verdict, text, (Action.RECONCILE, Action.ABANDON))
    return NextStep("neutral", verdict, text, (Action.RECONCILE,))


def _superseded_midway(job: Situation, approved: str) -> NextStep:
    link = OtherJob("Go to the approved plan", approved)
    if not job.has_moved_accounts:
        text = (
            "Another plan of these rows stands approved, so use that one. See that this plan's "
            "scripts are not run, and have a reviewer abandon its target."
        )
        return NextStep("bad", job.rollout_verdict, text, (Action.ABANDON,), link)
    text = (
        "Another plan of these rows was approved in its place. To go on with this one, have that "
        "plan withdrawn. To apply that one instead, undo what has been moved and reconcile."
    )
    return NextStep("bad", job.rollout_verdict, text, (Action.RECONCILE,), link)


def _applied(job: Situation) -> NextStep:
    evidence = "An auditor can download the evidence pack, which holds this result."
    tidy_up = "Once nobody will go back, have the cleanup.sql of any SQL runbook run."
    if job.left_out and job.can_be_followed:
        tidy_up += " That must come before the remaining rows move."
    if job.has_temporary_codes:
        tidy_up += " Retire the temporary codes last, when no other plan needs them."
    step = NextStep("good", job.rollout_verdict, evidence, (Action.EVIDENCE,), more=(tidy_up,))
    if not job.left_out:
        return step
    left_out = f"{counted(job.left_out, 'row', 'was', 'were')} left out."
    if job.follower:
        return replace(step, text=f"{_taken_up(job)} {evidence}", other_job=_follower(job))
    if not job.can_be_followed:
        why = "No plan can follow for such rows, as it would move accounts that have moved already."
        return replace(step, text=f"{left_out} {why} {evidence}")
    text = f"{left_out} Plan what remains as a new job. {evidence}"
    return replace(step, text=text, actions=(Action.REMAINING, Action.EVIDENCE))


def _taken_up(job: Situation) -> str:
    how = "is applied" if job.follower_is_applied else "has its own next step"
    rows = plural(job.left_out, "row")
    return f"This plan leaves out {rows}. What remains is in another job, which {how}."


def _follower(job: Situation) -> OtherJob | None:
    return _link("Go to the plan of the remaining rows", job.follower)


def _link(label: str, job_id: str | None) -> OtherJob | None:
    return OtherJob(label, job_id) if job_id else None


def _set_aside(job: Situation) -> NextStep:
    verdict = "This plan was withdrawn." if job.review == "withdrawn" else job.verdict
    if job.approved:
        approved = OtherJob("Go to the approved plan", job.approved)
        text = "Another plan of these rows stands approved. Use that one."
        return NextStep("neutral", verdict, text, other_job=approved)
    if job.newer:
        return NextStep("neutral", verdict, "Go on with the newer plan.", (), _newer(job.newer))
    text = "Nothing waits on it. To take its rows up again, replan it."
    return NextStep("neutral", verdict, text, (Action.REPLAN,))


def _replanned(job: Situation, newer: str) -> NextStep:
    text = "Go on with the newer plan. Once that is approved, it supersedes this one."
    verdict = f"These rows have been replanned. {job.verdict}"
    actions = (Action.WITHDRAW,) if job.review == "pending" and not job.lookup else ()
    return NextStep("neutral", verdict, text, actions, _newer(newer))


def _lacks_corrections(job: Situation, corrected: str) -> NextStep:
    text = (
        "Another plan of these rows has corrections that this one lacks. Go on with that plan, "
        "and withdraw this one. If the corrections are wrong, have that plan withdrawn instead."
    )
    link = OtherJob("Go to the corrected plan", corrected)
    return NextStep("bad", job.verdict, text, (Action.WITHDRAW,), link)


def _newer(job_id: str) -> OtherJob:
    return OtherJob("Go to the newer plan", job_id)


def _needs_a_replan(job: Situation) -> NextStep:
    if job.rejected_replan:
        return _replan_was_rejected(job, job.rejected_replan)
    if job.review == "rejected":
        text = "Read why it was rejected. Then replan it, with corrected rows or other rules."
    else:
        text = "The catalogue has lost codes that this plan needs. Replan on its latest version."
    return NextStep("bad", job.verdict, text, (Action.REPLAN,))


def _replan_was_rejected(job: Situation, replan: str) -> NextStep:
    text = "A newer plan of these rows was rejected. Read why, and go on from there."
    return NextStep("bad", job.verdict, text, other_job=_newer(replan))


def _approved(job: Situation) -> NextStep:
    if job.approved:
        other = OtherJob("Go to the other approved plan", job.approved)
        text = "Two plans of these rows are approved. A reviewer must approve the right one again."
        return NextStep("bad", job.verdict, text, (Action.APPROVE,), other)
    if rivalry := _advice_on_rivals(job):
        return _with_rival(job, _of_advice("bad", job.verdict, [rivalry]))
    if job.moves_nothing:
        return _look_up(job) if job.lookup else _without_chains(job)
    text = "Make the runbook, have it run, and then reconcile the accounts."
    if job.splits:
        text += " It needs a file that assigns the accounts of each split."
    if job.left_out:
        text += f" It leaves out {plural(job.left_out, 'row')} with no chain"
        text += ". What remains is in another job." if job.follower else "."
    if job.blocking == {"exceptions"}:  # which the reviewers have seen, and which stops no runbook
        verdict = f"Approved, without {plural(job.left_out, 'row')}."
        return NextStep("neutral", verdict, text, (Action.RUNBOOK,))
    return NextStep("bad" if job.blocking else "good", job.verdict, text, (Action.RUNBOOK,))


def _advice_on_rivals(job: Situation) -> Advice | None:
    if "conflicts" in job.blocking:
        text = (
            "A plan that is being rolled out sends some of these codes elsewhere, as the findings "
            "show. A reviewer must reject the one that is wrong, or accept the finding."
        )
        return Advice(text, (Action.APPROVE, Action.REJECT))
    if "repeats" in job.blocking:
        text = (
            "Another plan of the same moves has been rolled out, so this one could move accounts "
            "twice. Go on with that plan, or have a reviewer accept the finding."
        )
        return Advice(text, (Action.APPROVE,))
    return None


def _with_rival(job: Situation, step: NextStep) -> NextStep:
    return replace(step, other_job=_link("Go to the other plan", job.rival))


def _without_chains(job: Situation) -> NextStep:
    verdict = "No row has a chain to another code, so there is nothing to apply."
    if job.follower:
        return NextStep("neutral", verdict, _taken_up(job), other_job=_follower(job))
    step = _of_advice("bad", verdict, advice_on_rows(job) or [SAME_CODES])
    return replace(step, actions=(*step.actions, Action.ROWS))


def _pending(job: Situation, viewer: Viewer) -> NextStep:
    if job.lookup:
        return _look_up(job)
    # A correction of this plan would put the one that follows it out of turn.
    on_rows = [] if job.follower else advice_on_rows(job)
    if on_rows and job.rejected_replan:
        return _replan_was_rejected(job, job.rejected_replan)
    if job.moves_nothing:
        return _without_chains(job)
    on_removed = None if job.follower else advice_on_removed_codes(job)
    advice = [*on_rows, *filter(None, [on_removed, advice_on_splits(job), _advice_on_rivals(job)])]
    sign_off = _approvals_needed(job, viewer)
    if on_rows:
        sign_off = f"Or the plan can be signed without the rows that have no chain. {sign_off}"
    advice.append(Advice(sign_off, (Action.APPROVE,)))
    if job.blocking <= {"unapproved"}:
        return _of_advice("neutral", "Awaiting sign-off.", advice)
    if job.follower:
        step = _of_advice("bad", job.verdict, [*advice, Advice(_taken_up(job))])
        return replace(step, other_job=_follower(job))
    return _with_rival(job, _of_advice("bad", job.verdict, advice))


def _look_up(job: Situation) -> NextStep:
    """It has no file to correct, and needs no sign-off."""
    if job.found:
        advice = [Advice("Nothing. It is audited, and needs no sign-off.")]
    elif (job.blocked or job.no_chain) and not job.causes.unregistered_old:
        advice = advice_on_rows(job)
    else:
        text = "Read why it has no chain. Check both codes and the catalogue, and look it up again."
        advice = [Advice(text, (Action.LOOK_UP,))]
    return _of_advice("neutral", "This is a look-up.", advice)


def _approvals_needed(job: Situation, viewer: Viewer) -> str:
    needed = f"The plan needs {plural(job.approvals_left, 'more approval')}"
    if viewer.has_approved:
        return f"You have approved it. {needed}, from another reviewer."
    return f"{needed}, from someone other than {' and '.join(job.authors + job.approvers)}."
