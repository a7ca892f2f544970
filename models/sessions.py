"""The console's sessions. One ends at sign-out, at its own time, or when its token does."""

import secrets

import sqlalchemy as sa

from models.audit.events import Actor
from models.columns import Now
from models.database import Database
from models.records import digest
from models.tables import Session, Token
from models.tokens import IN_FORCE

_HOLDER = (
    sa.select(Token.name, Token.role, Session.unsent)
    .join(Session)
    .where(Session.digest == sa.bindparam("secret"), Session.expires_at > Now(), IN_FORCE)
)


def start(database: Database, token: str, seconds: float, unsent: str | None) -> str | None:
    """The new session's secret, or None if the token is not in force."""
    secret = secrets.token_urlsafe(32)
    with database.write() as connection:
        pk = connection.scalar(sa.select(Token.pk).where(Token.digest == digest(token), IN_FORCE))
        if pk is None:
            return None
        connection.execute(sa.delete(Session).where(Session.expires_at <= Now()))
        values = {"digest": digest(secret), "token_pk": pk, "unsent": unsent}
        connection.execute(sa.insert(Session).values(**values, expires_at=Now(seconds)))
    return secret


def holder(connection: sa.Connection, secret: str) -> tuple[Actor, str | None] | None:
    """Who has this session, and the form that they have still to send."""
    row = connection.execute(_HOLDER, {"secret": digest(secret)}).first()
    return (Actor(row.name, row.role), row.unsent) if row else None


def forget_unsent(database: Database, secret: str) -> None:
    with database.write() as connection:
        connection.execute(
            sa.update(Session).where(Session.digest == digest(secret)).values(unsent=None)
        )


def end(database: Database, secret: str) -> None:
    with database.write() as connection:
        connection.execute(sa.delete(Session).where(Session.digest == digest(secret)))
