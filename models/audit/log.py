"""Appending to the audit log, searching it, and reading its tree."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cache

import msgspec
import sqlalchemy as sa

from ladder_core.any_of import AnyOf, each
from ladder_core.errors import Refused
from ladder_core.messages import VERIFY_THE_LOG
from models import plan_codes
from models.audit import merkle
from models.audit.events import Action, Actor, Event, Identity, person
from models.columns import Encoded, Now, holds, stamp
from models.records import FORMAT, canonical
from models.tables import AuditEntry, AuditHead

PROGRESS = (Action.JOB_STARTED, Action.CHUNK_SOLVED)

_IS_BY_A_PERSON = AuditEntry.action.not_in(PROGRESS)  # this spares the search most bodies
_HAS_AN_IDENTITY = _IS_BY_A_PERSON & holds(AuditEntry.body, ',"identity":{"issuer":')

_RESERVE = (
    sa.update(AuditHead)
    .values(size=AuditHead.size + sa.bindparam("count"))
    .returning(AuditHead.size, Now())
)
# With RETURNING, SQLAlchemy sends several rows as one statement.
_INSERT = sa.insert(AuditEntry).returning(AuditEntry.index)


@cache
def _hashes_of(count: int) -> sa.Select[bytes]:
    """The query for so many entries' hashes. An expanding IN would be rewritten at each call."""
    indexes = [sa.bindparam(f"peak_{n}", type_=AuditEntry.index.type) for n in range(count)]
    query = sa.select(AuditEntry.hashes).where(AuditEntry.index.in_(indexes))
    return query.order_by(AuditEntry.index)


def append(connection: sa.Connection, actor: Actor, *events: Event) -> None:
    """Record events in the transaction that makes them true.

    Call it last. It takes the one lock that all writers share and holds it until the commit,
    because a sequence would leave gaps, and its order is not the order of commits.
    """
    end, at = connection.execute(_RESERVE, {"count": len(events)}).one()
    size = end - len(events)
    peaks = {f"peak_{n}": last for n, (_, last) in enumerate(merkle.peaks(0, size))}
    tops = [row[-merkle.HASH_SIZE :] for row in connection.scalars(_hashes_of(len(peaks)), peaks)]
    if len(tops) != len(peaks):
        raise _damaged()
    tree = merkle.Frontier(size, tops)
    rows = []
    for index, event in enumerate(events, size):
        columns = {"index": index, "actor": actor.name, "action": event.action, "job": event.job}
        rest = {"format": FORMAT, "authenticated": actor.authenticated, "details": event.details}
        if actor.identity:  # without one, an entry has the bytes that it always had
            rest["identity"] = asdict(actor.identity)
        body = canonical({**columns, **rest, "at": stamp(at)})
        rows.append({**columns, "at": at, "body": body, "hashes": tree.append(body.encode())})
    connection.execute(_INSERT, rows).all()  # SQLite cannot commit while rows are unread


def head(connection: sa.Connection) -> tuple[str, int]:
    """The log's origin, which names it in checkpoints, and its size."""
    row = connection.execute(sa.select(AuditHead.origin, AuditHead.size)).first()
    if row is None:
        raise _damaged()
    return row.origin, row.size


def stored_hashes(connection: sa.Connection) -> merkle.Stored:
    @cache
    def stored(level: int, last: int) -> bytes:
        hashes = connection.scalar(_hashes_of(1), {"peak_0": last})
        if hashes is None:
            raise _damaged()
        return hashes[level * merkle.HASH_SIZE :][: merkle.HASH_SIZE]

    return stored


def _damaged() -> Refused:
    return Refused("Part of the audit log is missing.", VERIFY_THE_LOG)


@dataclass(frozen=True)
class Filter:
    job: AnyOf[str] = None
    actor: AnyOf[str] = None
    action: AnyOf[str] = None
    code: Sequence[str] = ()  # the spellings of each code
    since: datetime | None = None
    until: datetime | None = None
    any_of: Sequence[Action] = ()
    skip_progress: bool = False  # unless `action` asks for it
    subject: AnyOf[str] = None


def _distinct(names: sa.SQLColumnExpression[str]) -> sa.CTE:
    """The values of an indexed column as `name`, and a last one that is null.

    It steps from each name to the next, so a million entries by ten people take ten look-ups.
    """
    walk = sa.select(sa.func.min(names).label("name")).cte(recursive=True)
    following = sa.select(sa.func.min(names)).where(names > walk.c.name).scalar_subquery()
    return walk.union_all(sa.select(following).where(walk.c.name.is_not(None)))


def spellings(
    connection: sa.Connection, names: sa.SQLColumnExpression[str], name: AnyOf[str]
) -> list[str]:
    """Find people's spellings in an indexed column. The databases fold case differently."""
    walk = _distinct(names)
    stored = connection.scalars(sa.select(Encoded(walk.c.name)).where(walk.c.name.is_not(None)))
    others = (data.decode(errors="replace") for data in stored)
    people = set(map(person, each(name)))
    return [other for other in others if person(other) in people]


class _SignedOn(msgspec.Struct):
    identity: Identity


def identities_named(connection: sa.Connection, name: AnyOf[str]) -> list[Identity]:
    """Everyone who has acted under one of these names through a provider."""
    named = AuditEntry.actor.in_(spellings(connection, AuditEntry.actor, name))
    query = sa.select(AuditEntry.index, Encoded(AuditEntry.body)).where(named, _HAS_AN_IDENTITY)
    query = query.order_by(AuditEntry.index).limit(1)
    found: list[Identity] = []
    after = -1
    # Each step goes on to the next entry of someone new, so few bodies leave the database.
    while row := connection.execute(
        query.where(AuditEntry.index > after, *(~_is_by(one) for one in found))
    ).first():
        after, body = row
        # A damaged entry is still found by its name.
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            found.append(msgspec.json.decode(body, type=_SignedOn).identity)
    return found


def _is_by(identity: Identity) -> sa.ColumnElement[bool]:
    """Whether an entry has this identity, which only its body holds.

    Canonical JSON puts it just before the index. A user's text has its quotes escaped, so it cannot
    pass for one.
    """
    return holds(AuditEntry.body, f',"identity":{canonical(asdict(identity))},"index":')


def _has_subject(subject: str) -> sa.ColumnElement[bool]:
    return holds(AuditEntry.body, f',"subject":{canonical(subject)}}},"index":')


def of_job(connection: sa.Connection, job_id: str) -> list[tuple[int, str]]:
    return search(connection, Filter(job=job_id), None, None)


def search(
    connection: sa.Connection,
    wanted: Filter,
    after: int | None,
    limit: int | None,
    newest: bool = False,
) -> list[tuple[int, str]]:
    """One page of entries, as (index, body), from beyond the index `after`."""
    query = page_query(connection, wanted, after, limit, newest).add_columns(AuditEntry.body)
    return [(index, body) for index, body in connection.execute(query)]


def page_query(
    connection: sa.Connection, wanted: Filter, after: int | None, limit: int | None, newest: bool
) -> sa.Select[int]:
    """A query for the indexes of one page of entries. The caller adds the columns that it needs."""
    index = AuditEntry.index
    order = index.desc() if newest else index.asc()
    query = sa.select(index).where(*_conditions(connection, wanted)).order_by(order).limit(limit)
    if after is not None:
        query = query.where(index < after if newest else index > after)
    if not wanted.skip_progress or wanted.action:
        return query
    if wanted.job or wanted.code or wanted.actor or _has_unknown_actions(connection):
        return query.where(AuditEntry.action.not_in(PROGRESS))
    # Nearly all of a log may be progress. A page of each other action is read without passing it.
    others = (action for action in Action if action not in PROGRESS)
    pages = (sa.select(query.where(AuditEntry.action == action).subquery()) for action in others)
    return sa.select(index).where(index.in_(sa.union_all(*pages))).order_by(order).limit(limit)


def _has_unknown_actions(connection: sa.Connection) -> bool:
    """Whether any entry is damaged in its action, or is of a later release."""
    unknown = _distinct(AuditEntry.action).c.name.not_in(list(Action))
    return bool(connection.scalar(sa.select(sa.func.count()).where(unknown)))


def _conditions(connection: sa.Connection, wanted: Filter) -> Iterator[sa.ColumnElement[bool]]:
    if wanted.actor is not None:
        named = AuditEntry.actor.in_(spellings(connection, AuditEntry.actor, wanted.actor))
        renamed = map(_is_by, identities_named(connection, wanted.actor))
        yield sa.or_(named, *(_IS_BY_A_PERSON & is_by for is_by in renamed))
    if wanted.subject is not None:
        yield _IS_BY_A_PERSON & sa.or_(*map(_has_subject, each(wanted.subject)))
    if wanted.job is not None:
        yield AuditEntry.job.in_(each(wanted.job))
    if wanted.action is not None:
        yield AuditEntry.action.in_(each(wanted.action))
    if wanted.any_of:
        yield AuditEntry.action.in_(wanted.any_of)
    if wanted.code:
        yield AuditEntry.job.in_(plan_codes.jobs_found_by(connection, wanted.code))
    if wanted.since:
        yield AuditEntry.at >= wanted.since
    if wanted.until:
        yield AuditEntry.at < wanted.until
