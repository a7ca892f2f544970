"""Where a job stands, what to do next, and the buttons that lead there."""

from dataclasses import dataclass, replace
from typing import Literal

from ladder.console.situation import Action, Situation, Viewer, allowed
from ladder_core.phrases import counted, plural


@dataclass(frozen=True)
class OtherJob:
    """A link to the job where the work goes on. Anyone may follow it."""

    label: str
    id: str


@dataclass(frozen=True)
class NextStep:
    tone: Literal["good", "bad", "neutral"]
    verdict: str
    text: str
    actions: tuple[Action, ...] = ()  # the most useful comes first
    other_job: OtherJob | None = None


def next_step(job: Situation, viewer: Viewer) -> NextStep:
    """Everyone reads the same advice, and gets the buttons for their own part in it."""
    step, may = _step(job, viewer), allowed(job, viewer)
    return replace(step, actions=tuple(dict.fromkeys(one for one in step.actions if one in may)))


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
            "Accounts have been moved under another plan of these rows, which the findings name. "
            "Go on with that plan, or undo it and reconcile it."
        )
        return NextStep("bad", job.verdict, text)
    if "out_of_turn" in job.blocking:
        text = (
            "A plan and the plan of its remaining rows no longer go together. "
            "The findings say why, and what to do."
        )
        return NextStep("bad", job.verdict, text)
    if job.newer:
        return _replanned(job, job.newer)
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
    text = "A large plan takes a while to check against the audit log. "
    if job.bridge == "pending":
        text += "That follows once its bridge has been worked out."
    else:
        text += "Its verdict appears here once that is done."
    return NextStep("neutral", "This plan has not been checked yet.", text, (Action.CHECK,))


def _rolling_out(job: Situation, viewer: Viewer) -> NextStep:
    verdict = job.rollout_verdict
    if job.review == "pending":
        return NextStep("bad", verdict, _approvals_needed(job, viewer), (Action.APPROVE,))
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
    # Rows with no chain were left out of the runbook. Any other blocking finding is news.
    if job.blocking - {"exceptions"}:
        text = "Settle the blocking findings below before any more accounts are moved."
        return NextStep("bad", f"{verdict} {job.verdict}", text)
    text = "Have the runbook run to its end, save a new extract, and reconcile."
    return NextStep("neutral", verdict, text, (Action.RECONCILE,))


def _applied(job: Situation) -> NextStep:
    evidence = "An auditor can download the evidence pack, which holds this result."
    step = NextStep("good", job.rollout_verdict, evidence, (Action.EVIDENCE,))
    if not job.left_out:
        return step
    left_out = f"{counted(job.left_out, 'row', 'was', 'were')} left out."
    if job.follower:
        follower = OtherJob("Go to the plan of the remaining rows", job.follower)
        return replace(step, text=f"{left_out} Another job follows. {evidence}", other_job=follower)
    if not job.can_be_followed:
        why = "No plan can follow for such rows, as it would move accounts that have moved already."
        return replace(step, text=f"{left_out} {why} {evidence}")
    text = f"{left_out} Plan what remains as a new job. {evidence}"
    return replace(step, text=text, actions=(Action.REMAINING, Action.EVIDENCE))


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
    if "conflicts" in job.blocking:
        text = (
            "A plan that is being rolled out sends some of these codes elsewhere, as the findings "
            "show. A reviewer must reject the one that is wrong, or accept the finding."
        )
        return NextStep("bad", job.verdict, text, (Action.REJECT,))
    if "repeats" in job.blocking:
        text = (
            "Another plan of the same moves has been rolled out, so this one could move accounts "
            "twice. Go on with that plan, or have a reviewer accept the finding."
        )
        return NextStep("bad", job.verdict, text, (Action.APPROVE,))
    text = "Make the runbook, have it run, and then reconcile the accounts."
    if "splits" in job.blocking:
        text += " It needs a file that assigns the accounts of each split."
    if job.left_out:
        text += f" It leaves out {plural(job.left_out, 'row')} with no chain."
    return NextStep("bad" if job.blocking else "good", job.verdict, text, (Action.RUNBOOK,))


def _pending(job: Situation, viewer: Viewer) -> NextStep:
    advice = _advice_on_rows(job)
    mends = tuple(action for _, action in advice)
    text = " ".join(sentence for sentence, _ in advice)
    if job.lookup:
        text = text or "Nothing. It is audited, and needs no sign-off."
        return NextStep("neutral", "This is a look-up.", text, mends)
    if advice and job.rejected_replan:
        return _replan_was_rejected(job, job.rejected_replan)
    sign_off = _approvals_needed(job, viewer)
    if advice:
        text += f" Or the plan can be signed without those rows. {sign_off}"
        return NextStep("bad", job.verdict, text, (*mends, Action.APPROVE))
    if job.blocking - {"unapproved"}:
        return NextStep("bad", job.verdict, sign_off, (Action.APPROVE,))
    return NextStep("neutral", "Awaiting sign-off.", sign_off, (Action.APPROVE,))


def _approvals_needed(job: Situation, viewer: Viewer) -> str:
    needed = f"The plan needs {plural(job.approvals_left, 'more approval')}"
    if viewer.has_approved:
        return f"You have approved it. {needed}, from another reviewer."
    return f"{needed}, from someone other than {' and '.join(job.authors + job.approvers)}."


def _advice_on_rows(job: Situation) -> list[tuple[str, Action]]:
    """Say what would give the rows a chain, for each of the reasons why they have none."""
    advice = []
    if job.mistyped:
        rows = counted(job.mistyped, "row", "has", "have")
        text = f"{rows} an error in a code. Correct the file, and replan with it."
        advice.append((text, Action.CORRECT))
    if bridging := _advice_on_the_bridge(job):
        advice.append(bridging)
    has_codes = job.bridge in ("proposed", "registered")
    if job.no_chain and job.bridge == "useless":
        rows = plural(job.no_chain, "row")
        text = f"No bridge connects {rows}. Choose other new codes, and replan with that file."
        advice.append((text, Action.CORRECT))
    if job.blocked and (job.unbridged or not has_codes):
        rows = counted(job.blocked, "row", "is", "are")
        advice.append(
            (f"{rows} blocked by the job's rules. Replan with other rules.", Action.REPLAN)
        )
    return advice


def _advice_on_the_bridge(job: Situation) -> tuple[str, Action] | None:
    if job.bridge == "registered":
        return "The latest version has the codes that were missing. Replan on it.", Action.REPLAN
    if job.bridge == "proposed":
        return "Have an admin register the bridge's codes, and then replan.", Action.REGISTER
    if job.bridge == "pending":
        return "Wait for the bridge, which is being worked out.", Action.BRIDGE
    if job.bridge == "none" and job.no_chain:
        rows = counted(job.no_chain, "row", "needs", "need")
        return f"{rows} more registered codes. Propose a bridge to find out which.", Action.BRIDGE
    return None
