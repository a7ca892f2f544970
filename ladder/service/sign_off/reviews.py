"""Signing a plan off, turning it down, or taking it back."""

from contextlib import suppress

from ladder import shapes
from ladder.files.codes import storable, tidy
from ladder.interface.sign_off import ReviewPlan, WithdrawPlan
from ladder.service.caller import Caller, line_of_text, use_case
from ladder.service.jobs import stored_jobs, watching
from ladder.service.sign_off import findings, signers
from ladder_core import states
from ladder_core.errors import BadInput, Refused
from ladder_core.messages import Note, Option
from ladder_core.phrases import plural
from models import catalogues, reviews

_LONGEST_REASON = 4_000


@use_case
def review(caller: Caller, request: ReviewPlan) -> shapes.Decided:
    """Record a decision, with the findings that stand."""
    reason, seen = reason_in(request.reason), request.seen
    ticket = line_of_text(request.ticket, "A ticket", 200) if request.ticket else None
    if request.accept and request.decision != states.Decision.APPROVE:
        raise BadInput(Option("accept"), " is only for an approval.")
    job, required = findings.find_plan(caller, request.job_id), caller.runtime.settings.approvals
    signers.require_sign_in(caller)
    while True:
        now = findings.examine(caller, job, "no decision is recorded")
        if seen is not None and seen.strip().lower() != now.check().seen:
            raise Refused(
                "The findings have changed since you saw them, or that is not their digest. "
                "Read them, and decide again."
            )
        accepted = {
            one["kind"]: one["plans"] for one in now.findings if one["kind"] in request.accept
        }
        with suppress(catalogues.Outdated):  # a version or a decision came, which may change them
            reviews.decide(
                caller.database,
                caller.actor,
                now.job,
                decision=states.Decision(request.decision),
                reason=reason,
                ticket=ticket,
                approvals_required=required,
                findings=now.findings,
                as_of=now.latest,
                beside=now.others,
                accepted=accepted,
            )
            break
    after = findings.after_decision(caller, job, now.findings)
    decided = shapes.Decided(**dict(watching.current(caller, job.id)), findings=after)
    decided.notes += [
        Note("nothing_to_accept", f"The plan has no finding “{kind}”, so none was accepted.")
        for kind in request.accept
        if kind not in accepted
    ]
    if now.others.newer and decided.review == "approved" != now.job.review:
        decided.notes.append(
            Note(
                "superseded_newer",
                f"This approval has superseded {plural(now.others.newer, 'newer plan')} of these "
                "rows. If you meant to approve a newer one, reject this plan, and that one stands "
                "again.",
            )
        )
    return decided


@use_case
def withdraw(caller: Caller, request: WithdrawPlan) -> shapes.Job:
    reason, job = reason_in(request.reason), stored_jobs.find_own(caller, request.job_id)
    required = caller.runtime.settings.approvals
    standing = reviews.withdraw(caller.database, caller.actor, job, reason, required)
    notes = [
        Note(
            "reinstated",
            f"Accounts have been moved under job {earlier}, which this plan had superseded, so "
            "that one is approved again.",
        )
        for earlier in standing
    ]
    return stored_jobs.as_job(caller, stored_jobs.find(caller, job.id), notes)


def reason_in(text: str) -> str:
    """The reason for a decision, as it is recorded. It may not be empty."""
    if not tidy(text) or len(text) > _LONGEST_REASON:
        raise BadInput(f"A decision needs a reason, of at most {_LONGEST_REASON:,} characters.")
    return storable(text.strip())
