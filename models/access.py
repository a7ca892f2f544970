"""Tokens, and the console's sessions. A session ends at sign-out, at its time, or with its token.

Only a digest of each secret is stored: 256 random bits need no salt and no slow hash.
"""

import json
import logging
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from ladder_core.errors import NotFound, Refused
from ladder_core.messages import Hint
from models.audit import entries, log
from models.audit.details import TokenDetails
from models.audit.events import Action, Actor, Event, Identity, person
from models.columns import Now, stamp
from models.database import Database, fetch, fetch_one, lock
from models.records import digest
from models.tables import HeldForm, Session, Token

TOKEN_CHANGES = Action.TOKEN_CREATED, Action.TOKEN_ROTATED, Action.TOKEN_REVOKED

_UNREVOKED = Token.revoked_at.is_(None)
_IN_FORCE = _UNREVOKED & (Token.expires_at.is_(None) | (Token.expires_at > Now()))
_TOKEN_HOLDER = sa.select(Token).where(Token.digest == sa.bindparam("secret"), _IN_FORCE)
# Changes take turns. Otherwise a revocation could miss the token that a rotation is making.
_LOCK = "changes to tokens"
_LAST_DAY = datetime(9999, 12, 31, tzinfo=UTC)

MOST_HELD_FORMS = 200  # anyone can leave one, so they must not be able to fill the disk

_IS_LIVE = (Session.digest == sa.bindparam("secret")) & (Session.expires_at > Now())
_SESSION_HOLDER = (
    sa.select(Token.name, Token.role, Token.other_roles, Token.digest, Session.unsent)
    .join(Session)
    .where(_IS_LIVE, _IN_FORCE)
)
_PERSON = sa.select(Session.person, Session.unsent).where(_IS_LIVE, Session.person.is_not(None))

_TOKEN_ENDED = (
    (Token.revoked_at.is_not(None), "The token is revoked."),
    (Token.expires_at <= Now(), "The token has expired."),
)

_SECONDS_BETWEEN_WRITES = 60


def create_token(
    database: Database,
    actor: Actor,
    name: str,
    role: str,
    expires_at: datetime | None,
    other_roles: Sequence[str] = (),
) -> tuple[Token, str]:
    """The token, and its secret, which cannot be shown again."""
    with database.write() as connection:
        lock(connection, _LOCK)
        if _current_token(connection, name):
            raise Refused(
                f"{name} has a token already. To replace it, first revoke it",
                Hint(f": ladder token revoke {name}", " under People."),
            )
        token, secret = _insert_token(connection, name, [role, *other_roles], expires_at)
        log.append(connection, actor, *_events(Action.TOKEN_CREATED, [token]))
    return token, secret


def rotate_token(
    database: Database,
    actor: Actor,
    name: str,
    overlap: timedelta,
    expires_at: datetime | None,
    created_at: datetime | None = None,
) -> tuple[Token, str]:
    """Make a token's successor, and end the name's earlier tokens within `overlap`.

    Without `expires_at`, the new token lasts as long as the old one was made to last. With
    `created_at`, only the token that was made at that time is replaced.
    """
    with database.write() as connection:
        lock(connection, _LOCK)
        old, now = (
            _current_token(connection, name),
            connection.execute(sa.select(Now())).scalar_one(),
        )
        if old is None:
            raise _not_found(name)
        if created_at not in (None, old.created_at):
            raise Refused(
                f"That token of {name}'s has been replaced already, so nothing was changed. "
                "If the new one is lost, rotate that."
            )
        if old.expires_at and not expires_at:
            expires_at = now + min(old.expires_at - old.created_at, _LAST_DAY - now)
        ended = []
        earlier = sa.select(Token).where(Token.name == name, _IN_FORCE | (Token.pk == old.pk))
        for token in fetch(connection, Token, earlier.order_by(Token.pk)):
            end = min(now + overlap, token.expires_at or now + overlap)
            update = sa.update(Token).where(Token.pk == token.pk).returning(Token)
            ended += fetch(connection, Token, update.values(rotated_at=now, expires_at=end))
        new, secret = _insert_token(connection, name, old.roles, expires_at)
        events = _events(Action.TOKEN_ROTATED, ended) + _events(Action.TOKEN_CREATED, [new])
        log.append(connection, actor, *events)
    return new, secret


def revoke_token(database: Database, actor: Actor, name: str) -> Token:
    """End a name's token, and any that it replaced. Return the newest."""
    with database.write() as connection:
        revoked = _revoke(connection, actor, Token.name == name)
    if not revoked:
        raise _not_found(name)
    return revoked[-1]


def revoke_all(database: Database, actor: Actor, checkpoint: str | None) -> tuple[list[Token], int]:
    """End every token, and every session however it began. Return the tokens, and that count.

    `checkpoint` is the last that was signed here. It is recorded for `was_revoked_after`.
    """
    with database.write() as connection:
        sessions = connection.execute(sa.delete(Session)).rowcount
        revoked = _revoke(connection, actor, sa.true())
        details = {"sessions": sessions, "checkpoint": checkpoint}
        log.append(connection, actor, Event(Action.ACCESS_REVOKED, None, details))
    return revoked, sessions


def was_revoked_after(connection: sa.Connection, checkpoint: str) -> bool:
    """Whether all access to this database has been ended since a checkpoint was signed."""
    revocations = entries.every(connection, log.Filter(action=Action.ACCESS_REVOKED))
    return any(entry["details"]["checkpoint"] == checkpoint for entry in revocations)


def _revoke(connection: sa.Connection, actor: Actor, which: sa.ColumnElement[bool]) -> list[Token]:
    lock(connection, _LOCK)
    update = sa.update(Token).where(which, _UNREVOKED).values(revoked_at=Now())
    revoked = sorted(fetch(connection, Token, update.returning(Token)), key=lambda one: one.pk)
    if revoked:
        log.append(connection, actor, *_events(Action.TOKEN_REVOKED, revoked))
    return revoked


def _current_token(connection: sa.Connection, name: str) -> Token | None:
    query = sa.select(Token).where(Token.name == name, _UNREVOKED, Token.rotated_at.is_(None))
    return fetch_one(connection, Token, query)


def _insert_token(
    connection: sa.Connection, name: str, roles: Sequence[str], expires_at: datetime | None
) -> tuple[Token, str]:
    secret = f"ladder_{secrets.token_urlsafe(32)}"
    insert = sa.insert(Token).values(
        name=name,
        role=roles[0],
        other_roles=list(roles[1:]) or None,
        digest=digest(secret),
        created_at=Now(),
        expires_at=expires_at,
    )
    return fetch(connection, Token, insert.returning(Token))[0], secret


def _events(action: Action, changed: Sequence[Token]) -> list[Event]:
    return [Event(action, None, describe_token(token)) for token in changed]


def _not_found(name: str) -> NotFound:
    return NotFound(
        f"No token in use is named {name!r}.",
        Hint(" To see them, run: ladder token list", " They are listed under People."),
    )


def holder_of_token(connection: sa.Connection, secret: str) -> Actor | None:
    """Who has this token, if it is valid at this moment."""
    token = fetch_one(connection, Token, _TOKEN_HOLDER, secret=digest(secret))
    return _actor_with(token) if token else None


def _actor_with(token: Token) -> Actor:
    return Actor(token.name, token.role, tuple(token.other_roles or ()), token=fingerprint(token))


def fingerprint(token: Token) -> str:
    """What the audit log knows a token by. It cannot be used to sign in."""
    return digest(token.digest)


def every_token(connection: sa.Connection) -> list[Token]:
    return fetch(connection, Token, sa.select(Token).order_by(Token.pk))


def expired_tokens(connection: sa.Connection) -> set[int]:
    """The pk of each token whose time has run out, by the clock that a sign-in goes by."""
    return set(connection.scalars(sa.select(Token.pk).where(Token.expires_at <= Now())))


def describe_token(token: Token) -> TokenDetails:
    """A token as its audit entries record it."""
    details: TokenDetails = {
        "name": token.name,
        "role": token.role,
        "fingerprint": fingerprint(token),
        "created_at": stamp(token.created_at),
        "expires_at": stamp(token.expires_at),
        "revoked_at": stamp(token.revoked_at),
    }
    if token.other_roles:
        details["roles"] = token.roles
    if token.rotated_at:
        details["rotated_at"] = stamp(token.rotated_at)
    return details


def start_session(database: Database, token: str, seconds: float, unsent: str | None) -> str | None:
    """The new session's secret, or None if the token is not in force."""
    with database.write() as connection:
        pk = connection.scalar(sa.select(Token.pk).where(Token.digest == digest(token), _IN_FORCE))
        return (
            None if pk is None else _insert_session(connection, seconds, token_pk=pk, unsent=unsent)
        )


def start_provider_session(
    database: Database, actor: Actor, terms: str, seconds: float, unsent: str | None
) -> str:
    """The new session's secret. `terms` stands for the settings that gave the actor its roles."""
    who = json.dumps({**asdict(actor), "roles": actor.roles, "terms": terms})
    with database.write() as connection:
        return _insert_session(connection, seconds, person=who, unsent=unsent)


def _insert_session(connection: sa.Connection, seconds: float, **values: object) -> str:
    secret = secrets.token_urlsafe(32)
    connection.execute(sa.delete(Session).where(Session.expires_at <= Now()))
    connection.execute(
        sa.insert(Session).values(**values, digest=digest(secret), expires_at=Now(seconds))
    )
    return secret


def holder_of_session(connection: sa.Connection, secret: str) -> tuple[Actor, str | None] | None:
    """Whose token started this session, and the form that they have still to send."""
    row: Any = connection.execute(_SESSION_HOLDER, {"secret": digest(secret)}).first()
    return (_actor_with(row), row.unsent) if row else None


def holder_of_provider_session(
    connection: sa.Connection, secret: str, terms: str
) -> tuple[Actor, str | None] | None:
    """Who signed in through the provider, and their unsent form, if the same terms still hold."""
    row = connection.execute(_PERSON, {"secret": digest(secret)}).first()
    if row is None or (who := json.loads(row.person))["terms"] != terms:
        return None
    identity = Identity(**who["identity"])
    return Actor.with_roles(who["name"], who["roles"], identity), row.unsent


def forget_unsent(database: Database, secret: str) -> None:
    with database.write() as connection:
        connection.execute(
            sa.update(Session).where(Session.digest == digest(secret)).values(unsent=None)
        )


def end_session(database: Database, secret: str) -> None:
    with database.write() as connection:
        connection.execute(sa.delete(Session).where(Session.digest == digest(secret)))


@dataclass(frozen=True)
class OpenSession:
    digest: str
    name: str
    identity: Identity | None
    expires_at: datetime


def open_sessions(connection: sa.Connection) -> list[OpenSession]:
    """The sessions that have not ended, with the one that ends soonest first."""
    query = sa.select(Session.digest, Session.person, Session.expires_at, Token.name)
    query = query.outerjoin_from(Session, Token).where(Session.expires_at > Now(), _IN_FORCE)
    found = []
    for row in connection.execute(query.order_by(Session.expires_at)):
        if row.person is None:
            found.append(OpenSession(row.digest, row.name, None, row.expires_at))
        else:
            who = json.loads(row.person)
            identity = Identity(**who["identity"])
            found.append(OpenSession(row.digest, who["name"], identity, row.expires_at))
    return found


def end_sessions_of(database: Database, actor: Actor, name: str) -> int:
    """Sign someone out everywhere, even where they have an earlier name. Return the count."""
    with database.write() as connection:
        every = open_sessions(connection)
        named = [one for one in every if person(one.name) == person(name)]
        if not named:
            raise NotFound(
                f"Nobody is signed in as {name!r}.",
                Hint(" To see who is, run: ladder session list", " People lists those who are."),
            )
        identities = {one.identity for one in named if one.identity}
        theirs = {one.digest for one in every if one in named or one.identity in identities}
        connection.execute(sa.delete(Session).where(Session.digest.in_(theirs)))
        details = {"name": named[0].name, "sessions": len(theirs)}
        log.append(connection, actor, Event(Action.SESSIONS_ENDED, None, details))
    return len(theirs)


def hold_form(database: Database, secret: str, form: str, seconds: float) -> None:
    """Keep an unsent form until someone brings the secret. The oldest forms make room for it."""
    newest = sa.select(HeldForm.digest).where(HeldForm.expires_at > Now())
    newest = newest.order_by(HeldForm.expires_at.desc()).limit(MOST_HELD_FORMS - 1)
    with database.write() as connection:
        connection.execute(sa.delete(HeldForm).where(HeldForm.digest.not_in(newest)))
        connection.execute(
            sa.insert(HeldForm).values(digest=digest(secret), form=form, expires_at=Now(seconds))
        )


def take_form(database: Database, secret: str) -> str:
    """Give a held form back, once. The text is empty if there is none."""
    held = sa.delete(HeldForm).where(HeldForm.digest == digest(secret), HeldForm.expires_at > Now())
    with database.write() as connection:
        return connection.scalar(held.returning(HeldForm.form)) or ""


@dataclass(frozen=True)
class Lapse:
    """Whose a token or a session was, and why it no longer works. It is for the server's log."""

    holder: str
    cause: str


def lapse_of_token(connection: sa.Connection, secret: str) -> Lapse | None:
    """None if the token is unknown, or is in force."""
    query = sa.select(Token.name, sa.case(*_TOKEN_ENDED)).where(Token.digest == digest(secret))
    row = connection.execute(query).first()
    return Lapse(*row) if row and row[1] else None


def lapse_of_session(connection: sa.Connection, secret: str) -> Lapse | None:
    """None if the session is unknown, or is in force."""
    cause = sa.case(*_TOKEN_ENDED, (Session.expires_at <= Now(), "The session has expired."))
    query = sa.select(Token.name, Session.person, cause.label("cause")).outerjoin_from(
        Session, Token
    )
    row = connection.execute(query.where(Session.digest == digest(secret))).first()
    if row is None or row.cause is None:
        return None
    return Lapse(row.name or json.loads(row.person)["name"], row.cause)


class TokenUses:
    """Notes when each token was last used, in a way that no request waits for or fails by.

    It writes on a thread of its own, and at most once a minute for each secret.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = ThreadPoolExecutor(1, "token-uses")
        self._noted: set[str] = set()
        self._forget_at = 0.0

    def note(self, secret: str) -> None:
        """Note that a secret was accepted: a token's, or that of a session begun with one."""
        if (now := time.monotonic()) >= self._forget_at:
            self._noted, self._forget_at = set(), now + _SECONDS_BETWEEN_WRITES
        if (used := digest(secret)) not in self._noted:
            self._noted.add(used)
            self._writer.submit(self._write, used)

    def _write(self, used: str) -> None:
        of_session = sa.select(Session.token_pk).where(Session.digest == used)
        update = sa.update(Token).where((Token.digest == used) | Token.pk.in_(of_session))
        try:
            with self._database.write() as connection:
                connection.execute(update.values(last_used_at=Now()))
        except Exception as error:  # nobody waits for this thread, so nobody else would tell
            logging.getLogger(__name__).warning("token.use_not_noted", extra={"cause": str(error)})

    def close(self) -> None:
        self._writer.shutdown(cancel_futures=True)
