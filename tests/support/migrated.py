"""Copies of an empty, migrated database, as migrating one for each test would take minutes."""

import secrets
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

import sqlalchemy as sa

from models import schema
from models.database import Database
from models.tables import AuditHead


def copy_into_sqlite(url):
    Path(url.database).write_bytes(_sqlite_file())
    _give_own_origin(url)


def copy_in_postgres(postgres):
    """Make a new database, and return its URL."""
    url = postgres.new_database(template=_postgres_template(postgres))
    _give_own_origin(url)
    return url


@cache
def _sqlite_file():
    with tempfile.TemporaryDirectory() as folder:
        _migrate(f"sqlite:///{folder}/ladder.db")
        return Path(folder, "ladder.db").read_bytes()


@cache
def _postgres_template(postgres):
    _migrate(url := postgres.new_database())
    return sa.make_url(url).database


def _migrate(url):
    with closing(Database(url)) as database:
        schema.upgrade(database)


def _give_own_origin(url):
    """No two databases may have audit logs of one name."""
    with closing(Database(url)) as database, database.write() as connection:
        connection.execute(sa.update(AuditHead).values(origin=f"ladder/{secrets.token_hex(8)}"))
