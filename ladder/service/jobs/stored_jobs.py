"""Finding a stored job, and showing it as it stands."""

from collections.abc import Sequence

import sqlalchemy as sa
from pydantic import ValidationError

from ladder import shapes
from ladder.service.caller import Caller
from ladder.service.jobs import review_status
from ladder_core.errors import Forbidden
from ladder_core.findings import Kind
from ladder_core.messages import Hint, Note
from ladder_core.plans import Outcome, Summary
from ladder_core.states import ReviewState
from models import applying, catalogues, fleet, jobs, reviews, temporary_codes
from models.audit import logged_review, people
from models.audit.rollouts import Rollouts
from models.tables import Job, Version

_NO_WORKER = Note(
    "no_worker",
    "No worker is alive, so the job is waiting. ",
    Hint("Start one with: ladder worker", "Ask whoever runs Ladder to start one."),
)


def find(caller: Caller, job_id: str, brief: bool = False) -> Job:
    """The stored job that has this id, or its start. With `brief`, its rules are not fetched."""
    with caller.database.read() as connection:
        return jobs.resolve(connection, job_id, brief)


def version_of(caller: Caller, job: Job) -> Version:
    with caller.database.read() as connection:
        return catalogues.get(connection, job.version_pk)


def find_own(caller: Caller, job_id: str) -> Job:
    """Find a job that the caller submitted, or may act on as an admin."""
    job = find(caller, job_id)
    if not people.may_steer(caller.actor, job.submitter):
        refusal = f"Only {job.submitted_by}, who submitted this job, or an admin may do that."
        if job.submitted_by == caller.actor.name:
            refusal += " That was someone else of your name, or you signed in another way."
        raise Forbidden(refusal)
    return job


def unattended_notes(caller: Caller, connection: sa.Connection, job: Job) -> list[Note]:
    """A note, if nobody is there to run the job's chunks."""
    embedded = caller.runtime.settings.broker_url is None
    will_run_here = caller.runs_jobs and job.pk in caller.own_jobs
    if will_run_here or fleet.is_attended(connection, job, embedded):
        return []
    if not embedded:
        return [_NO_WORKER]
    resume = Hint(f"To resume it: ladder retry {job.id}", "To resume it, press Retry on its page.")
    return [Note("interrupted", "No worker is alive and nothing is running this job. ", resume)]


def as_job(caller: Caller, job: Job, notes: Sequence[str] = (), brief: bool = False) -> shapes.Job:
    rules = rules_of(caller, job, brief)
    with caller.database.read() as connection:
        shown = view(caller, connection, job, rules, notes)
        if shown.plan_digest and shown.temporary_codes is None and not brief:
            shown.temporary_codes = temporary_codes.of_plan(connection, job)
    return shown


def applying_of(connection: sa.Connection, job: Job) -> shapes.Applying:
    """How far a plan is applied. If a damaged entry hides that, it says so instead of raising."""
    return _story_of(connection, job, job.review)[0]


def _story_of(connection: sa.Connection, job: Job, review: str) -> tuple[shapes.Applying, Rollouts]:
    """How far a plan is applied, and what the log records of that."""
    recorded = applying.rollouts_or_damage(connection, job.id) if job.summary else Rollouts()
    try:
        return shapes.Applying.of(recorded, review), recorded
    except ValidationError:  # an entry has the right fields, and a value of the wrong type
        why = "One of its audit entries is damaged. An auditor should verify the log."
        return shapes.Applying.of(Rollouts(damage=why), review), Rollouts()


def rules_of(caller: Caller, job: Job, brief: bool) -> dict[str, object]:
    if brief:
        rules, avoided = caller.runtime.rules.brief(job.id)
    else:
        rules = job.rules or caller.runtime.rules.stored(job.id)
        avoided = len(rules["avoid"])
    return {"rules": shapes.Rules(**rules), "avoided": avoided}


def _crossings(job: Job) -> int | None:
    if not job.summary or "findings" not in job.summary:
        return None
    return sum(one["count"] for one in job.summary["findings"] if one["kind"] == Kind.CROSSINGS)


def steps_in(summary: Summary) -> dict[str, int]:
    """The steps of a plan's `longest` chain, and all its `steps`."""
    rows = {int(steps): count for steps, count in summary["steps"].items()}
    return {"longest": max(rows, default=0), "steps": sum(n * count for n, count in rows.items())}


def view(
    caller: Caller,
    connection: sa.Connection,
    job: Job,
    rules: dict[str, object],
    notes: Sequence[str] = (),
) -> shapes.Job:
    version = catalogues.get(connection, job.version_pk)
    unattended = [] if job.finished_at else unattended_notes(caller, connection, job)
    advancing = job.done and not job.finished_at and not unattended
    rate = fleet.rate(connection, job) if advancing else None
    if job.state == "running" and (cause := fleet.last_chunk_error(connection, job)):
        notes = [*notes, Note("retrying", f"A chunk is being tried again. The last time: {cause}")]
    stored = {name: getattr(job, name) for name in shapes.Job.model_fields if hasattr(job, name)}
    replans = jobs.replans(connection, job)
    logged = logged_review.of_job(connection, job)
    story, recorded = _story_of(connection, job, logged.review)
    real = [one for one in recorded.reconciliations if not one.get("rehearsal")]
    awaits_sign_off = logged.review == ReviewState.PENDING and not logged.fault
    required = caller.runtime.settings.approvals
    has_relatives = job.replaces or job.follows or replans  # only their bridges could count
    derived = {
        "catalogue": version.ref,
        "catalogue_digest": version.digest,
        "counts": {outcome.value: getattr(job, outcome) for outcome in Outcome},
        "replans": replans,
        "followed_by": jobs.followers(connection, job) if job.summary else [],
        "review": logged.review,
        "review_fault": logged.fault,
        "withdrawn": logged.withdrawn,
        "reviews": map(reviews.describe, logged.decisions),
        "approvals_left": (
            reviews.approvals_left(job, logged.decisions, required) if awaits_sign_off else 0
        ),
        "applying": story,
        "applied": None if story.unknown else recorded.applied,
        "reconciliation": real[-1] if real else None,
        "options": job.reading.get("options"),
        "crossings": _crossings(job),
        **(steps_in(job.summary) if job.summary else {}),
        "temporary_codes": [] if job.plan_digest and not has_relatives else None,
        "rule_notes": job.rule_notes or [],
        "rate": rate and round(rate, 1),
        "seconds_left": rate and round((job.total - job.done) / rate, 1),
        "notes": [
            *notes,
            *unattended,
            *review_status.notes(connection, job, bool(replans), logged.fault),
            *filter(None, [story.warning]),
        ],
    }
    return shapes.Job.model_validate(stored | rules | derived)
