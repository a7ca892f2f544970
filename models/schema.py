"""Keeping the database's schema and this code in step."""

import sqlalchemy as sa

from ladder_core.errors import Misconfigured
from ladder_core.messages import Hint
from models.database import Database, lock

# The newest revision. Naming it here saves every command from importing Alembic to ask.
REVISION = "0012"


def require_current(database: Database) -> None:
    """Refuse a database that is behind or ahead of the code. SQLite is migrated instead."""
    with database.read() as connection:
        found = _revision(connection)
    if found == REVISION:
        return
    if database.is_sqlite:
        upgrade(database)
        return
    _refuse_if_ahead(database, found)
    has = f"schema {found}" if found else "no Ladder tables yet"
    raise Misconfigured(
        f"The database at {database} has {has}, and this Ladder needs schema {REVISION}.",
        Hint(" Run: ladder db upgrade", " Ask whoever runs Ladder to upgrade the database."),
    )


def upgrade(database: Database) -> str | None:
    """Migrate to `REVISION` in one transaction, and return the revision that was there before."""
    with database.write() as connection:
        lock(connection, "ladder schema")
        found = _revision(connection)
        _refuse_if_ahead(database, found)
        if found != REVISION:
            from models.migrating import migrate  # noqa: PLC0415 (Alembic)

            migrate(connection, REVISION)
    return found


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return found


def _refuse_if_ahead(database: Database, found: str | None) -> None:
    if found is not None and found > REVISION:  # revisions are numbered, with four digits
        raise Misconfigured(
            f"The database at {database} has schema {found}, which is newer than this Ladder's "
            f"({REVISION}). Upgrade Ladder on this machine."
        )
