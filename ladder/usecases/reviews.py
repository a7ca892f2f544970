"""Signing a plan off, or turning it down."""

from ladder import shapes
from ladder.files.codes import storable, tidy
from ladder.given import check_choice
from ladder.usecases import jobs
from ladder.usecases.caller import Caller, line_of_text
from ladder.words import Decision
from ladder_core import states
from ladder_core.errors import BadInput
from models import reviews

_LONGEST_REASON = 4_000


def review(
    caller: Caller, job_id: str, decision: Decision, reason: str, ticket: str | None = None
) -> shapes.Job:
    check_choice("decision", decision, Decision)
    if not tidy(reason) or len(reason) > _LONGEST_REASON:
        raise BadInput(f"A decision needs a reason, of at most {_LONGEST_REASON:,} characters.")
    job = jobs.find(caller, job_id)
    reviews.decide(
        caller.database,
        caller.actor,
        job,
        states.Decision(decision),
        storable(reason.strip()),
        line_of_text(ticket, "A ticket", 200) if ticket else None,
        caller.runtime.settings.approvals,
    )
    return jobs.status(caller, job.id)
