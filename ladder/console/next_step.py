"""Where a job stands, and the one thing to do next."""

from dataclasses import dataclass
from typing import Literal

from ladder.inputs.choices import AUDITORS, REVIEWERS, SUBMITTERS, Roles
from ladder.shapes import Bridge, Check, Job
from ladder.use_cases.review_status import Family
from ladder_core.phrases import counted, plural


@dataclass(frozen=True)
class NextStep:
    tone: Literal["good", "bad", "neutral"]
    verdict: str
    text: str
    label: str = ""  # of the link that leads there
    place: str = ""  # after the job's own address
    roles: Roles = ()  # who can follow it


def next_step(
    job: Job, check: Check | None, bridge: Bridge | None, registered: bool, family: Family
) -> NextStep:
    if check is None:
        return _unfinished(job)
    kinds: set[str] = {finding.kind for finding in check.findings}
    if step := _rolling_out(job, check):
        return step
    if job.review == "superseded":
        return NextStep("neutral", check.verdict, "Use the approved plan that replaced this one.")
    if job.review == "rejected" or "stale" in kinds:
        text = "Submit a corrected file, or replan on another version or under other rules."
        return NextStep("bad", check.verdict, text, "Replan", "/replan", SUBMITTERS)
    if job.review == "approved" and "unapproved" not in kinds:
        return _approved(check, kinds)
    stuck = job.counts["no_chain"] + job.counts["blocked"]
    if stuck and not (bridge and bridge.state == "ready" and not bridge.register):
        text = f"{counted(stuck, 'row', 'needs', 'need')} more registered codes. "
        if registered:
            text += "Those of the bridge are registered now, so replan the job."
        elif bridge and bridge.state == "ready":
            text += "Have an admin register the bridge's codes, and then replan the job."
        else:
            text += "Propose a bridge to find out which."
        if not job.lookup:
            text += " Or a reviewer can sign the plan as it is."
        return NextStep("bad", check.verdict, text, "Go to the bridge", "#bridge", SUBMITTERS)
    if job.lookup:
        return NextStep("neutral", "This is a look-up.", "It is audited, and awaits no sign-off.")
    left = plural(job.approvals_left or 1, "more approval")
    text = f"The plan needs {left}, from someone other than {' and '.join(family.authors)}."
    others_block = any(f.blocking and f.kind != "unapproved" for f in check.findings)
    verdict = check.verdict if others_block or job.review == "approved" else "Awaiting sign-off."
    tone: Literal["bad", "neutral"] = "bad" if verdict == check.verdict else "neutral"
    return NextStep(
        tone, verdict, text, "Decide", "#sign-off", () if family.is_author else REVIEWERS
    )


def _rolling_out(job: Job, check: Check) -> NextStep | None:
    """The next step for a plan that has a target which is not abandoned."""
    story = job.applying
    unfinished = [one for one in story.rollouts if one.state not in ("applied", "abandoned")]
    if job.review != "approved" and (unfinished or job.applied):
        if job.review == "pending":
            text = "Have a reviewer decide on the plan."
            return NextStep("bad", story.verdict, text, "Decide", "#sign-off", REVIEWERS)
        text = (
            "Undo what has been moved, and reconcile again. Or have a reviewer abandon the target."
        )
        return NextStep("bad", story.verdict, text, "Reconcile again", "/reconcile", SUBMITTERS)
    if job.applied:
        text = "An auditor can download the evidence pack, which holds this result."
        return NextStep("good", story.verdict, text, "Evidence", "#evidence", AUDITORS)
    if not unfinished:
        return None
    if any(one.state == "wrong" for one in unfinished):
        text = "Mend the accounts or explain them, save a new extract, and reconcile again."
        return NextStep("bad", story.verdict, text, "Reconcile again", "/reconcile", SUBMITTERS)
    # Rows with no chain were left out of the runbook. Any other blocking finding is news.
    if news := [f.message for f in check.findings if f.blocking and f.kind != "exceptions"]:
        return NextStep("bad", f"{story.verdict} {check.verdict}", " ".join(news))
    text = "Have the runbook run to its end, save a new extract, and reconcile."
    return NextStep("neutral", story.verdict, text, "Reconcile", "/reconcile", SUBMITTERS)


def _unfinished(job: Job) -> NextStep:
    if job.finished:
        verdict = f"The job {'has failed' if job.state == 'failed' else 'was cancelled'}."
        return NextStep("bad", verdict, "Its rows are not a plan. Retry it to finish the rest.")
    return NextStep(
        "neutral", f"The job is {job.state}.", "Wait for it. This page keeps itself up to date."
    )


def _approved(check: Check, kinds: set[str]) -> NextStep:
    text = "Make the runbook, have it run, and then reconcile the accounts."
    if "splits" in kinds:
        text += " It needs a file that assigns the accounts of each split."
    if "exceptions" in kinds:
        text += " It leaves out the rows that have no chain."
    tone: Literal["good", "bad"] = "good" if check.ok else "bad"
    return NextStep(tone, check.verdict, text, "Make the runbook", "/runbook", SUBMITTERS)
