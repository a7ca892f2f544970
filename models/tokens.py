"""API tokens. Only a digest is stored: 256 random bits need no salt and no slow hash."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from ladder_core.errors import NotFound, Refused
from ladder_core.messages import Hint
from models import records
from models.audit import entries, log
from models.audit.details import TokenDetails
from models.audit.events import Action, Actor, Event
from models.columns import Now, stamp
from models.database import Database, fetch, fetch_one, lock
from models.tables import Session, Token

CHANGES = Action.TOKEN_CREATED, Action.TOKEN_ROTATED, Action.TOKEN_REVOKED

_UNREVOKED = Token.revoked_at.is_(None)
IN_FORCE = _UNREVOKED & (Token.expires_at.is_(None) | (Token.expires_at > Now()))
_HOLDER = sa.select(Token.name, Token.role, Token.other_roles).where(
    Token.digest == sa.bindparam("secret"), IN_FORCE
)
# Changes take turns. Otherwise a revocation could miss the token that a rotation is making.
_LOCK = "changes to tokens"
_LAST_DAY = datetime(9999, 12, 31, tzinfo=UTC)


def create(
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
        if _current(connection, name):
            raise Refused(
                f"{name} has a token already. To replace it, first revoke it",
                Hint(f": ladder token revoke {name}", " under People."),
            )
        token, secret = _insert(connection, name, [role, *other_roles], expires_at)
        log.append(connection, actor, *_events(Action.TOKEN_CREATED, [token]))
    return token, secret


def rotate(
    database: Database, actor: Actor, name: str, overlap: timedelta, expires_at: datetime | None
) -> tuple[Token, str]:
    """Make a token's successor, and end the name's earlier tokens within `overlap`.

    Without `expires_at`, the new token lasts as long as the old one was made to last.
    """
    with database.write() as connection:
        lock(connection, _LOCK)
        old, now = _current(connection, name), connection.execute(sa.select(Now())).scalar_one()
        if old is None:
            raise _not_found(name)
        if old.expires_at and not expires_at:
            expires_at = now + min(old.expires_at - old.created_at, _LAST_DAY - now)
        ended = []
        earlier = sa.select(Token).where(Token.name == name, IN_FORCE | (Token.pk == old.pk))
        for token in fetch(connection, Token, earlier.order_by(Token.pk)):
            end = min(now + overlap, token.expires_at or now + overlap)
            update = sa.update(Token).where(Token.pk == token.pk).returning(Token)
            ended += fetch(connection, Token, update.values(rotated_at=now, expires_at=end))
        new, secret = _insert(connection, name, old.roles, expires_at)
        events = _events(Action.TOKEN_ROTATED, ended) + _events(Action.TOKEN_CREATED, [new])
        log.append(connection, actor, *events)
    return new, secret


def revoke(database: Database, actor: Actor, name: str) -> Token:
    """End a name's token, and any that it replaced. Return the newest."""
    with database.write() as connection:
        revoked = _revoke(connection, actor, Token.name == name)
    if not revoked:
        raise _not_found(name)
    return revoked[-1]


def revoke_all(database: Database, actor: Actor) -> tuple[list[Token], int]:
    """End every token, and every session however it began. Return the tokens, and that count."""
    with database.write() as connection:
        sessions = connection.execute(sa.delete(Session)).rowcount
        return _revoke(connection, actor, sa.true()), sessions


def _revoke(connection: sa.Connection, actor: Actor, which: sa.ColumnElement[bool]) -> list[Token]:
    lock(connection, _LOCK)
    update = sa.update(Token).where(which, _UNREVOKED).values(revoked_at=Now())
    revoked = sorted(fetch(connection, Token, update.returning(Token)), key=lambda one: one.pk)
    if revoked:
        log.append(connection, actor, *_events(Action.TOKEN_REVOKED, revoked))
    return revoked


def _current(connection: sa.Connection, name: str) -> Token | None:
    query = sa.select(Token).where(Token.name == name, _UNREVOKED, Token.rotated_at.is_(None))
    return fetch_one(connection, Token, query)


def _insert(
    connection: sa.Connection, name: str, roles: Sequence[str], expires_at: datetime | None
) -> tuple[Token, str]:
    secret = f"ladder_{secrets.token_urlsafe(32)}"
    insert = sa.insert(Token).values(
        name=name,
        role=roles[0],
        other_roles=list(roles[1:]) or None,
        digest=records.digest(secret),
        created_at=Now(),
        expires_at=expires_at,
    )
    return fetch(connection, Token, insert.returning(Token))[0], secret


def _events(action: Action, changed: Sequence[Token]) -> list[Event]:
    return [Event(action, None, describe(token)) for token in changed]


def _not_found(name: str) -> NotFound:
    return NotFound(
        f"No token in use is named {name!r}.",
        Hint(" To see them, run: ladder token list", " They are listed under People."),
    )


def holder(connection: sa.Connection, secret: str) -> Actor | None:
    """Who has this token, if it is valid at this moment."""
    token = fetch_one(connection, Token, _HOLDER, secret=records.digest(secret))
    return Actor.with_roles(token.name, token.roles) if token else None


def makers_of(connection: sa.Connection, name: str) -> list[Actor]:
    """Find who ever made a token of this name, and who made the tokens that those used."""
    made_by = defaultdict[str, list[Actor]](list)
    for entry in entries.every(connection, log.Filter(action=Action.TOKEN_CREATED)):
        made_by[entry["details"]["name"]].append(Actor.of_entry(entry))
    makers, names = [], [name]
    while names:
        found = made_by.pop(names.pop(), [])
        makers += found
        names += [maker.name for maker in found if not maker.identity]
    return makers


def every(connection: sa.Connection) -> list[Token]:
    return fetch(connection, Token, sa.select(Token).order_by(Token.pk))


def expired(connection: sa.Connection) -> set[int]:
    """The pk of each token whose time has run out, by the clock that a sign-in goes by."""
    return set(connection.scalars(sa.select(Token.pk).where(Token.expires_at <= Now())))


def describe(token: Token) -> TokenDetails:
    """A token as its audit entries record it. The fingerprint cannot be used to sign in."""
    details: TokenDetails = {
        "name": token.name,
        "role": token.role,
        "fingerprint": records.digest(token.digest),
        "created_at": stamp(token.created_at),
        "expires_at": stamp(token.expires_at),
        "revoked_at": stamp(token.revoked_at),
    }
    if token.other_roles:
        details["roles"] = token.roles
    if token.rotated_at:
        details["rotated_at"] = stamp(token.rotated_at)
    return details
