"""Signing a plan off, or turning it down."""

from contextlib import suppress

from ladder import shapes
from ladder.files.codes import storable, tidy
from ladder.given import check_choice
from ladder.usecases import findings, jobs
from ladder.usecases.caller import Caller, line_of_text
from ladder.words import Decision
from ladder_core import states
from ladder_core.errors import BadInput, Refused
from models import catalogues, records, reviews

_LONGEST_REASON = 4_000


def review(
    caller: Caller,
    job_id: str,
    decision: Decision,
    reason: str,
    ticket: str | None = None,
    seen: str | None = None,
) -> shapes.Decided:
    """Record a decision, with the findings that stand.

    `seen` is the `fingerprint` of the findings that a page showed. They must still be those.
    """
    check_choice("decision", decision, Decision)
    if not tidy(reason) or len(reason) > _LONGEST_REASON:
        raise BadInput(f"A decision needs a reason, of at most {_LONGEST_REASON:,} characters.")
    ticket = line_of_text(ticket, "A ticket", 200) if ticket else None
    job, required = findings.find_plan(caller, job_id), caller.runtime.settings.approvals
    while True:
        job, found, latest = findings.checked(caller, job, "no decision is recorded")
        if seen is not None and seen != fingerprint(findings.as_check(found)):
            raise Refused(
                "The findings have changed since you saw them. Read them, and decide again."
            )
        with suppress(catalogues.Outdated):  # a version came meanwhile, which may change them
            made = states.Decision(decision), storable(reason.strip()), ticket
            reviews.decide(caller.database, caller.actor, job, *made, required, found, latest)
            break
    return shapes.Decided(
        **dict(jobs.status(caller, job.id)), findings=findings.after_decision(caller, job, found)
    )


def fingerprint(check: shapes.Check) -> str:
    """Of all but `unapproved`, which any other reviewer's decision changes."""
    kept = [found.model_dump_json() for found in check.findings if found.kind != "unapproved"]
    return records.digest_all(kept)
