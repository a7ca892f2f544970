"""The jobs on which a plan's findings rest, so that its pack can check those and no others."""

import json
from collections import defaultdict

import sqlalchemy as sa

from ladder_core.states import ReviewState
from models import catalogues, families, other_plans, reviews
from models.audit import log
from models.audit.events import Action
from models.audit.history import replay
from models.records import Json
from models.tables import AuditEntry, Job

_LINKS = ("replaces", "follows")


def jobs_bearing_on(connection: sa.Connection, job: Job, start: int) -> set[str]:
    """Of the jobs with an entry from `start` on, the ids of this one and those that bear on it.

    A changed row could make up a rival or hide one, so both the tables and the log are asked.
    """
    recorded = _recorded_since(connection, start)
    relatives = _with_logged_relatives(_stored_relatives(connection, job), recorded)
    name = catalogues.get(connection, job.version_pk).name
    decided = {id: details for id, details in recorded.items() if "decision" in details}
    beside = (id for id in decided if decided[id].get("catalogue", "").partition("@")[0] == name)
    rivals = {
        *other_plans.of_job(connection, job).open.values(),
        *(twin for twin, _ in reviews.rejected_twins(connection, job)),
        *(id for id in beside if _is_open_in_log(connection, id)),
        *(id for id in decided if decided[id].get("plan_digest") == job.plan_digest),
    }
    has_news = sa.select(AuditEntry.index).where(AuditEntry.index >= start).limit(1)
    return {id for id in relatives | rivals if connection.scalars(has_news.filter_by(job=id)).all()}


def _recorded_since(connection: sa.Connection, start: int) -> dict[str, Json]:
    """The details of each job that has a new entry, and is decided on or linked to another."""
    new = sa.select(AuditEntry.job).where(AuditEntry.index >= start)
    decided = sa.select(AuditEntry.job).where(AuditEntry.action == Action.REVIEW_RECORDED)
    # Bodies are canonical JSON, so the database can pass over the many that name no other job.
    is_linked = sa.or_(*(AuditEntry.body.contains(f'"{link}":"') for link in _LINKS))
    query = sa.select(AuditEntry.job, AuditEntry.body).where(
        AuditEntry.action.in_((Action.JOB_SUBMITTED, Action.REVIEW_RECORDED)),
        AuditEntry.job.in_(new),
        AuditEntry.job.in_(decided) | is_linked,
    )
    wanted = ("catalogue", "plan_digest", "decision", *_LINKS)
    recorded: dict[str, Json] = defaultdict(dict)
    for id, body in connection.execute(query):
        details = json.loads(body)["details"]
        recorded[str(id)] |= {name: details[name] for name in wanted if name in details}
    return recorded


def _is_open_in_log(connection: sa.Connection, job_id: str) -> bool:
    """Whether a plan is approved and not applied, by its entries. Its rows are not read."""
    history = replay(json.loads(body) for _, body in log.of_job(connection, job_id))
    return history.review == ReviewState.APPROVED and not history.applied


def _stored_relatives(connection: sa.Connection, job: Job) -> set[str]:
    """The job's family, the families that it follows, and the plans that follow any of them."""
    ids = {job.id, *(plan.id for plan in families.other_plans(connection, job))}
    for plan in families.plans_followed(connection, job.pk):
        ids |= {plan.id, *(other.id for other in families.other_plans(connection, plan))}
    return ids | {plan.id for plan in families.followers_of(connection, sorted(ids))}


def _with_logged_relatives(ids: set[str], recorded: dict[str, Json]) -> set[str]:
    """These jobs, and all that the log links to them as replacing or following one another."""
    links = [
        {id, details[name]}
        for id, details in recorded.items()
        for name in _LINKS
        if details.get(name)
    ]
    while more := {id for link in links if link & ids for id in link} - ids:
        ids = ids | more
    return ids
