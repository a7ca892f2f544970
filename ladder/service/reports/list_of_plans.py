"""The list of plans: a line for each, with who asked, who signed and how far it is applied."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import fields, replace
from datetime import UTC, datetime

from ladder import shapes
from ladder.files.writers.export import Cells, csv_bytes, xlsx_bytes
from ladder.interface.job_list import ExportRegister, JobFilters
from ladder.service.caller import Caller, use_case
from ladder.service.reports.job_list import filter_of, matching
from ladder_core.phrases import when
from ladder_core.states import Decision, JobState
from models import jobs
from models.audit import compare, people, timeline
from models.audit.events import Actor, Identity

_COLUMNS = (
    *("job", "title", "ticket", "catalogue", "rows", "rows with a chain"),
    *("submitted by", "submitted at", "review", "approved by", "rejected by", "decided at"),
    *("applied", "applied at", "accounts moved", "accounts explained", "targets", "verdict"),
    *("withdrawn", "replaces", "follows", "decisions", "plan digest"),
)


@use_case
def export_register(caller: Caller, request: ExportRegister) -> Iterator[bytes]:
    wanted = filter_of(caller, request)
    wanted = replace(wanted, state=wanted.state or JobState.SUCCEEDED, lookups=False)
    lines = (_line(caller, job) for job in matching(caller, wanted))
    if request.format == "csv":
        return csv_bytes(_COLUMNS, lines)
    return xlsx_bytes(_COLUMNS, lines, list(_about(caller, request)))


def _line(caller: Caller, job: shapes.Job) -> Cells:
    applying, recorded = _as_logged(caller, job)
    tickets = dict.fromkeys([job.ticket, *(review.ticket for review in job.reviews)])
    cells: dict[str, str | int | None] = {
        "job": job.id,
        "title": job.name,
        "ticket": "; ".join(filter(None, tickets)),
        "catalogue": job.catalogue,
        "rows": job.total,
        "rows with a chain": job.counts["found"],
        "submitted by": job.submitted_by,
        "submitted at": when(job.submitted_at),
        "review": job.standing,
        "approved by": _who_stands_by(job, Decision.APPROVE),
        "rejected by": _who_stands_by(job, Decision.REJECT),
        "decided at": when(job.reviews[-1].at) if job.reviews else None,
        "applied": applying.in_a_word or "not started",
        "applied at": when(recorded.applied_at),
        "accounts moved": sum(proof.moved for proof in applying.proofs),
        "accounts explained": applying.explained,
        "targets": "; ".join(map(_target, applying.rollouts)),
        "verdict": " ".join([applying.verdict, *applying.caveats]),
        "withdrawn": job.withdrawn.in_words if job.withdrawn else None,
        "replaces": job.replaces,
        "follows": job.follows,
        "decisions": "\n".join(
            f"{when(one.at)}, {job.decided_by(one)}, {one.decision}: {one.reason}"
            for one in job.reviews
        ),
        "plan digest": job.plan_digest,
    }
    if applying.unknown:
        cells |= {"review": "unknown", "accounts moved": None, "accounts explained": None}
    return [cells[column] for column in _COLUMNS]


def _as_logged(caller: Caller, job: shapes.Job) -> tuple[shapes.Applying, timeline.Timeline]:
    """How far a plan is applied. That is unknown if what is stored disagrees with the log."""
    if job.applying.unknown:
        return job.applying, timeline.Timeline()
    with caller.database.snapshot() as connection:
        stored = jobs.resolve(connection, job.id, brief=True)
        with closing(compare.check_story(connection, stored)) as faults:
            if fault := next(faults, None):
                why = f"What is stored disagrees with the audit log: {fault}."
                return shapes.Applying(unknown=why), timeline.Timeline()
        recorded = timeline.of_job(connection, job.id)
    return shapes.Applying.of(recorded.rollouts, job.review), recorded


def _who_stands_by(job: shapes.Job, decision: Decision) -> str:
    """The reviewers whose last word on a plan is this decision."""
    last = {people.key_of(_reviewer_of(review)): review for review in job.reviews}
    return "; ".join(job.decided_by(one) for one in last.values() if one.decision == decision)


def _reviewer_of(review: shapes.Review) -> Actor:
    known = review.identity
    return Actor(review.reviewer, identity=Identity(**dict(known)) if known else None)


def _target(rollout: shapes.Rollout) -> str:
    text = f"{rollout.target}: {rollout.state_in_words}"
    if given_up := rollout.abandoned:
        return f"{text} by {given_up.by} ({given_up.reason})"
    return text


def _about(caller: Caller, request: ExportRegister) -> Iterator[tuple[str, str]]:
    """Say who made the workbook, and with which filters, so that a part cannot pass for all."""
    yield "List of plans made", when(datetime.now(UTC))
    yield "Made by", caller.actor.name
    for field in fields(JobFilters):
        if (value := getattr(request, field.name)) != field.default:
            values = value if isinstance(value, tuple) else [value]
            yield f"Filter: {field.name}", " or ".join(map(str, values))
