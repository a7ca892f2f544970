"""Signing a plan off, or turning it down."""

from contextlib import suppress

from ladder import shapes
from ladder.files.codes import storable, tidy
from ladder.operations.sign_off import ReviewPlan
from ladder.use_cases import findings, jobs
from ladder.use_cases.caller import Caller, line_of_text, use_case
from ladder_core import states
from ladder_core.errors import BadInput, Refused
from models import catalogues, records, reviews

_LONGEST_REASON = 4_000


@use_case
def review(caller: Caller, request: ReviewPlan) -> shapes.Decided:
    """Record a decision, with the findings that stand."""
    reason, seen = reason_in(request.reason), request.seen
    ticket = line_of_text(request.ticket, "A ticket", 200) if request.ticket else None
    job, required = findings.find_plan(caller, request.job_id), caller.runtime.settings.approvals
    while True:
        job, found, latest = findings.checked(caller, job, "no decision is recorded")
        if seen is not None and seen != fingerprint(findings.as_check(found)):
            raise Refused(
                "The findings have changed since you saw them. Read them, and decide again."
            )
        with suppress(catalogues.Outdated):  # a version came meanwhile, which may change them
            made = states.Decision(request.decision), reason, ticket
            reviews.decide(caller.database, caller.actor, job, *made, required, found, latest)
            break
    return shapes.Decided(
        **dict(jobs.current(caller, job.id)), findings=findings.after_decision(caller, job, found)
    )


def reason_in(text: str) -> str:
    """A reviewer's reason as it is recorded. It may not be empty."""
    if not tidy(text) or len(text) > _LONGEST_REASON:
        raise BadInput(f"A decision needs a reason, of at most {_LONGEST_REASON:,} characters.")
    return storable(text.strip())


def fingerprint(check: shapes.Check) -> str:
    """A digest of the findings. It leaves out `unapproved`, which every decision changes."""
    kept = [found.model_dump_json() for found in check.findings if found.kind != "unapproved"]
    return records.digest_all(kept)
