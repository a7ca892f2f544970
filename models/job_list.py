"""Listing jobs, and the filters that narrow the list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

import sqlalchemy as sa

from ladder_core.any_of import AnyOf, each
from ladder_core.states import JobState, ReviewState
from models import plan_codes
from models.audit import log
from models.audit.events import person
from models.database import fetch
from models.jobs import BRIEF
from models.tables import AuditEntry, Job, Review, Version

_TITLES_AT_ONCE = 1_000

# Once someone has decided on a look-up or reconciled it, it is a plan like any other.
_ONLY_LOOKED_UP = Job.lookup & (Job.review == ReviewState.PENDING) & Job.applied.is_(None)

_caseless = person  # the databases fold only ASCII alike, so text is compared here and not there


@dataclass(frozen=True)
class Filter:
    state: AnyOf[str] = None
    review: AnyOf[str] = None
    versions: Sequence[Version] | None = None
    by: AnyOf[str] = None
    code: Sequence[str] = ()  # the spellings of each code
    since: datetime | None = None
    until: datetime | None = None
    ticket: AnyOf[str] = None
    title: AnyOf[str] = None
    applied: bool | None = None
    lookups: bool = True


def newest(connection: sa.Connection, wanted: Filter, before: int | None, limit: int) -> list[Job]:
    """List a page of jobs without their rules, newest first, from below the pk `before`."""
    conditions = list(_conditions(connection, wanted))
    if before is not None:
        conditions.append(Job.pk < before)
    if wanted.title:
        titled = islice(_titled(connection, conditions, each(wanted.title)), limit)
        conditions = [Job.pk.in_(list(titled))]
    query = sa.select(*BRIEF).where(*conditions).order_by(Job.pk.desc()).limit(limit)
    return fetch(connection, Job, query)


def _conditions(connection: sa.Connection, wanted: Filter) -> Iterator[sa.ColumnElement[bool]]:
    """A condition for each filter but the title."""
    if wanted.state:
        yield Job.state.in_(each(wanted.state))
    if wanted.review:
        yield (Job.state == JobState.SUCCEEDED) & Job.review.in_(each(wanted.review))
        yield ~(Job.lookup & (Job.review == ReviewState.PENDING))
    if wanted.versions is not None:
        yield Job.version_pk.in_([version.pk for version in wanted.versions])
    if wanted.by:
        yield _is_submitted_by(connection, wanted.by)
    if wanted.code:
        yield Job.id.in_(plan_codes.jobs_found_by(connection, wanted.code))
    if wanted.since or wanted.until:
        yield _has_entry_between(wanted.since, wanted.until)
    if wanted.ticket:
        yield _has_ticket(connection, each(wanted.ticket))
    if wanted.applied is not None:
        yield Job.applied.is_(True) if wanted.applied else Job.applied.is_not(True)
    if not wanted.lookups:
        yield ~_ONLY_LOOKED_UP


def _is_submitted_by(connection: sa.Connection, names: AnyOf[str]) -> sa.ColumnElement[bool]:
    """Whether a job is of someone who has used one of these names, then or at any other time."""
    renamed = (
        (Job.submitter_issuer == one.issuer) & (Job.submitter_subject == one.subject)
        for one in log.identities_named(connection, names)
    )
    named = Job.submitted_by.in_(log.spellings(connection, Job.submitted_by, names))
    return sa.or_(named, *renamed)


def _has_entry_between(since: datetime | None, until: datetime | None) -> sa.ColumnElement[bool]:
    entry = sa.exists().where(AuditEntry.job == Job.id)
    if since:
        entry = entry.where(AuditEntry.at >= since)
    if until:
        entry = entry.where(AuditEntry.at < until)
    return entry


def _has_ticket(connection: sa.Connection, tickets: Sequence[str]) -> sa.ColumnElement[bool]:
    """Whether a job was submitted or decided under one of some tickets, in whatever case."""
    stored = connection.scalars(sa.union(sa.select(Job.ticket), sa.select(Review.ticket)))
    wanted = set(map(_caseless, tickets))
    spellings = [one for one in stored if one and _caseless(one) in wanted]
    decided = sa.select(Review.job_pk).where(Review.ticket.in_(spellings))
    return Job.ticket.in_(spellings) | Job.pk.in_(decided)


def _titled(
    connection: sa.Connection, conditions: list[sa.ColumnElement[bool]], texts: Sequence[str]
) -> Iterator[int]:
    """Yield the pks of jobs whose title, or else file's name, holds any text, newest first."""
    query = sa.select(Job.pk, Job.title, Job.reading).where(*conditions, ~Job.lookup)
    query = query.order_by(Job.pk.desc()).limit(_TITLES_AT_ONCE)
    rows, parts = connection.execute(query).all(), list(map(_caseless, texts))
    while rows:
        for pk, title, read in rows:
            name = _caseless(title or read["name"])
            if any(part in name for part in parts):
                yield pk
        rows = connection.execute(query.where(Job.pk < rows[-1].pk)).all()
