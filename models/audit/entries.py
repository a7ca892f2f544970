"""Reading entries out of the audit log, any one of which may be damaged."""

from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from models import records
from models.audit import log, merkle
from models.audit.events import Action, Identity
from models.columns import Encoded, in_utc, stamp
from models.records import Json, UnreadableEntry
from models.tables import AuditEntry

UNREADABLE = "unreadable"  # the action of what stands in a list for an entry that cannot be read

_BODY_AND_HASHES = Encoded(AuditEntry.body), AuditEntry.hashes
_SEARCHED_BY = AuditEntry.at, AuditEntry.actor, AuditEntry.action, AuditEntry.job

_REVIEW_ACTIONS = (
    Action.REVIEW_RECORDED,
    Action.JOB_SUPERSEDED,
    Action.JOB_REINSTATED,
    Action.JOB_WITHDRAWN,
)
_ON_REVIEW = (
    sa.select(AuditEntry.index, *_BODY_AND_HASHES)
    .where(AuditEntry.job == sa.bindparam("job"))
    .where(sa.or_(*(AuditEntry.action == action for action in _REVIEW_ACTIONS)))
    .order_by(AuditEntry.index)
)


class _Versioned(msgspec.Struct):
    format: int


class _Entry(_Versioned):
    index: int
    at: str
    actor: str
    authenticated: bool
    action: str
    job: str | None
    details: dict[str, Any]
    identity: Identity | None = None


def page(
    connection: sa.Connection,
    wanted: log.Filter,
    after: int | None = None,
    limit: int | None = None,
    newest: bool = False,
) -> list[Json]:
    """One page of entries. In the place of one that cannot be read stands one that says why."""
    query = log.page_query(connection, wanted, after, limit, newest)
    entries = []
    for index, body, hashes in connection.execute(query.add_columns(*_BODY_AND_HASHES)).all():
        try:
            entries.append(_parsed(index, body, hashes))
        except UnreadableEntry as error:
            entries.append(_stand_in(connection, index, body, str(error)))
    return entries


def every(connection: sa.Connection, wanted: log.Filter) -> list[Json]:
    """All of the entries that match, oldest first. It raises if one cannot be read."""
    query = log.page_query(connection, wanted, None, None, False)
    return [_parsed(*row) for row in connection.execute(query.add_columns(*_BODY_AND_HASHES)).all()]


def on_review(connection: sa.Connection, job_id: str) -> list[Json]:
    """The entries that set a plan's review, oldest first. It raises if one cannot be read."""
    return [_parsed(*row) for row in connection.execute(_ON_REVIEW, {"job": job_id}).all()]


def _parsed(index: int, body: bytes, hashes: object) -> Json:
    try:
        if (format := msgspec.json.decode(body, type=_Versioned).format) > records.FORMAT:
            raise UnreadableEntry.at(index, records.too_new(format))
        entry = msgspec.json.decode(body, type=_Entry)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise UnreadableEntry.at(
            index, "is damaged: it does not have the form of an entry"
        ) from None
    is_intact = isinstance(hashes, bytes) and hashes.startswith(merkle.leaf_hash(body))
    if not is_intact or entry.index != index:
        raise UnreadableEntry.at(index, "is damaged: it does not match its hash")
    return _as_json(entry)


def _as_json(entry: _Entry) -> Json:
    fields = msgspec.structs.asdict(entry)
    if identity := fields.pop("identity"):
        fields["identity"] = asdict(identity)
    return fields


def _stand_in(connection: sa.Connection, index: int, body: bytes, problem: str) -> Json:
    """What the columns beside an unreadable body say of it. They may be damaged too."""
    query = sa.select(*map(Encoded, _SEARCHED_BY)).where(AuditEntry.index == index)
    stored_at, actor, action, job = map(_as_text, connection.execute(query).one())
    at = None
    with suppress(ValueError, OverflowError):
        at = stamp(in_utc(datetime.fromisoformat(stored_at)))
    details = {"problem": problem, "stored_action": action, "stored_body": _as_text(body)}
    entry = _Entry(records.FORMAT, index, at or "", actor, False, UNREADABLE, job or None, details)
    return _as_json(entry)


def _as_text(data: bytes | None) -> str:
    return (data or b"").decode(errors="backslashreplace")
