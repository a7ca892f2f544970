"""Connections and transactions, alike on SQLite and PostgreSQL."""

import importlib
import os
import re
import selectors
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from tenacity import retry, retry_if_exception, stop_after_delay, wait_fixed

from ladder_core.errors import Misconfigured, Unreachable
from models.tables import Base

Table = TypeVar("Table", bound=Base)

APPLICATION = "ladder"
# Every connection holds this advisory lock, shared, so that Ladder knows its own under any name.
# Behind a pooler, each transaction that writes holds it instead.
BADGE = int.from_bytes(b"LADR")
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_SQLITE_BUSY_SECONDS = 120
_FRESH_SECONDS = 1.0  # for which a connection that has just worked needs no ping
_MAKING_A_FILE = threading.Lock()
_MOUNTS = Path("/proc/self/mounts")  # only Linux has it
_NETWORK_DRIVES = ("nfs", "nfs4", "cifs", "smb3", "afs", "ceph", "fuse.glusterfs", "fuse.sshfs")
_POSTGRESQL = {
    "application_name": APPLICATION,
    "client_encoding": "utf8",
    "connect_timeout": 5,
    # Without these, a connection to a machine that is gone waits for hours.
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 30_000,
}
# Whatever the server, the database or the user has as its default. Poolers refuse these as options.
# PgBouncer remembers these for each client, and takes them from connection to connection.
_FORMATS = """
    SET DateStyle = 'ISO, YMD'; SET TimeZone = 'UTC'; SET standard_conforming_strings = on
"""
_OWN_SESSION = f"""
    SET default_transaction_isolation = 'read committed'; SET IntervalStyle = 'postgres';
    SELECT pg_advisory_lock_shared({BADGE}, 0)
"""
_POOLED_TRANSACTION = f"SELECT pg_advisory_xact_lock_shared({BADGE}, 0)"
_COMMIT_TO_DISK = """
    SELECT set_config('synchronous_commit', 'local', {local})
    WHERE current_setting('synchronous_commit') = 'off'
"""
_END_IF_SILENT = """
    SELECT set_config('idle_in_transaction_session_timeout', '{ms}', {local})
    WHERE current_setting('idle_in_transaction_session_timeout')::interval
        NOT BETWEEN '1 ms' AND '{ms} ms'
"""
_LOCK = sa.text("SELECT pg_advisory_xact_lock(hashtext(:name))")

# What to do about a database that cannot be used.
_READ_ONLY, _NOT_PERMITTED, _SILENT = "25006", "42501", "25P03"  # SQLSTATEs

_BY_STATE = {
    _READ_ONLY: "It is read-only, as a standby is. Point LADDER_DATABASE_URL at the primary, or "
    "list every host there and add target_session_attrs=read-write.",
    _NOT_PERMITTED: "Grant that to the user in LADDER_DATABASE_URL, or name the tables' owner.",
    _SILENT: "This process stood still in a transaction, which was undone. Try again.",
    "53100": "Free some room on its disk.",
    "SQLITE_FULL": "Free some room on its disk.",
}
_FROM_A_POOLER = "08P01"  # PgBouncer gives all of its errors this state
# libpq gives a failed connection no SQLSTATE, only words.
_BY_WORDS = {
    "statement pooling": "Ladder needs transactions. Set PgBouncer's pool_mode to transaction or "
    "session.",
    "query_wait_timeout": "PgBouncer has no connection to spare. Raise its pool size.",
    "unsupported startup parameter": "PgBouncer does not pass that on. Take it out of "
    "LADDER_DATABASE_URL, and set it for the user with ALTER ROLE.",
    "certificate verify failed|root certificate file": "Its certificate is not trusted. Name the "
    "certificate of its authority in LADDER_DATABASE_URL: ?sslrootcert=/path/to/ca.pem",
    "does not match host name": "Its certificate is for another host. In LADDER_DATABASE_URL, "
    "use the name that is on the certificate.",
    "client certificate|certificate authentication failed|SSL error: .*alert|private key file": (
        "It refused this client's certificate. Check sslcert and sslkey in LADDER_DATABASE_URL."
    ),
    "does not support SSL": "It has no TLS. Turn that on there, or change sslmode in "
    "LADDER_DATABASE_URL.",
    "authentication failed|no password supplied|role .* does not exist": "It refused the user or "
    "the password. Mend them in LADDER_DATABASE_URL, where signs such as @ are percent-encoded.",
    "database .* does not exist": "There is no database of that name. Create it, or mend the name "
    "in LADDER_DATABASE_URL. Then upgrade its schema.",
    "pg_hba.conf": "Its pg_hba.conf must admit this user from this machine, with the sslmode that "
    "LADDER_DATABASE_URL has.",
    "too many (clients|connections)|connection slots": "It has no connection to spare. Raise its "
    "max_connections, or run fewer worker processes.",
}
_OTHERWISE = "Check that it is running, and that LADDER_DATABASE_URL is right."


class Database:
    def __init__(
        self,
        url: str | sa.URL,
        lock_seconds: float | None = None,
        silent_seconds: float | None = None,
    ) -> None:
        """On PostgreSQL, a writer gives up on a lock after `lock_seconds`, and the server ends a
        writer that has been silent for `silent_seconds`.
        """
        self._lock_seconds, self._silent_seconds = lock_seconds, silent_seconds
        self.url = _parse(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            _require_recent_sqlite()
            arguments: dict[str, Any] = {"timeout": _SQLITE_BUSY_SECONDS, "isolation_level": None}
        else:
            arguments = {k: v for k, v in _POSTGRESQL.items() if k not in self.url.query}
        self.engine = sa.create_engine(
            self.url,
            connect_args=arguments,
            isolation_level=None if self.is_sqlite else "READ COMMITTED",
            max_overflow=20,
            hide_parameters=True,
        )
        if self.is_sqlite:
            sa.event.listen(self.engine, "do_connect", self._make_private_file)
            sa.event.listen(self.engine, "connect", _prepare_sqlite)
        else:  # first, as SQLAlchemy's own queries need the formats
            sa.event.listen(self.engine, "connect", self._prepare_postgresql, insert=True)
            sa.event.listen(self.engine, "checkout", self._ping_if_in_doubt)
            sa.event.listen(self.engine, "checkin", _note_use)

    def _make_private_file(self, *_: object) -> None:
        """Make a missing SQLite file with mode 600. SQLite gives its journals the same mode."""
        path = Path(self.url.database or "").resolve()
        # Closing a file drops this process's locks on it, so no other thread may be there yet.
        with _MAKING_A_FILE, suppress(OSError):  # SQLite will say what is wrong, if anything
            if not path.exists():
                _refuse_a_network_drive(path)
                path.touch(mode=0o600, exist_ok=False)

    def _prepare_postgresql(self, connection: Any, record: sa.pool.ConnectionPoolEntry) -> None:
        """Set up a new connection, and note whether it leads through a pooler.

        A pooler may run each transaction in another session, which other programs use in between.
        So nothing can be kept in one: no prepared statement, lock or setting.
        """
        connection.autocommit = True
        [server_pid] = connection.execute(f"SELECT pg_backend_pid(); {_FORMATS}").fetchone()
        # A pooler greets its clients with a process id of its own making.
        record.info["pooled"] = server_pid != connection.info.backend_pid
        if record.info["pooled"]:
            connection.prepare_threshold = None
        else:
            connection.execute(f"{_OWN_SESSION}; {self._writers_settings(local=False)}")
        connection.autocommit = False
        _note_use(connection, record)

    def _ping_if_in_doubt(
        self, connection: Any, record: sa.pool.ConnectionPoolEntry, _proxy: object
    ) -> None:
        """Have the pool replace its connections if this one is dead, as after a restart.

        SQLAlchemy's `pool_pre_ping` asks every time, which doubles the round trips of a read
        and makes a job of one pair a tenth slower, even with no network between.
        """
        try:
            if time.monotonic() - record.info["used"] > _FRESH_SECONDS or _has_news(connection):
                self.engine.dialect.do_ping(connection)
        except self.engine.dialect.loaded_dbapi.Error as error:
            raise sa.exc.InvalidatePoolError from error

    def _writers_settings(self, local: bool) -> str:
        """SQL for the settings that a writer relies on. If `local`, they last one transaction."""
        statements = [_COMMIT_TO_DISK.format(local=local)]
        if seconds := self._silent_seconds:
            statements.append(_END_IF_SILENT.format(ms=int(seconds * 1000), local=local))
        return ";".join(statements)

    def __str__(self) -> str:
        return self.url.set(query={}).render_as_string(hide_password=True)

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """Connect with no transaction: each statement sees what is committed when it starts."""
        with self._connect() as connection:
            if not self.is_sqlite:
                connection.execution_options(isolation_level="AUTOCOMMIT")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Connect so that every statement sees the same moment, and no writer is held up."""
        with self._connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """One transaction. Take locks in this order: chunks, then jobs, then the audit log."""
        with self._connect() as connection, connection.begin():
            if self.is_sqlite:
                # A deferred transaction that reads and then writes loses updates or fails.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif self._lock_seconds:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{self._lock_seconds:f}s'")
            if connection.info.get("pooled"):
                settings = self._writers_settings(local=True)
                connection.exec_driver_sql(f"{_POOLED_TRANSACTION}; {settings}")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        driver = self.engine.dialect.loaded_dbapi  # COPY raises its errors unwrapped
        try:
            with self.engine.connect() as connection:
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, driver.Error) as error:
            cause = getattr(error, "orig", None) or error
            passing = (driver.OperationalError, driver.InterfaceError, sa.exc.TimeoutError)
            state = getattr(cause, "sqlstate", None)
            if not (
                isinstance(cause, passing)
                or type(cause) is driver.DatabaseError
                or state in (_READ_ONLY, _NOT_PERMITTED, _SILENT)
            ):
                raise
            if state == _READ_ONLY:
                self.close()  # after a failover, new connections find the new primary
            raise Unreachable(
                f"The database at {self} cannot be used: {_explained(cause)}"
            ) from error


DatabaseOrConnection = Database | sa.Connection


def borrow(source: DatabaseOrConnection) -> AbstractContextManager[sa.Connection]:
    """Give a connection for one step of a generator, so that none is held between its steps."""
    return source.read() if isinstance(source, Database) else nullcontext(source)


def in_order(
    source: DatabaseOrConnection, number: sa.SQLColumnExpression[int], text: sa.Select[str]
) -> Iterator[str]:
    """The texts that a query finds, by their numbers, fetched one at a time as each is large."""
    with borrow(source) as connection:
        numbers = connection.scalars(text.with_only_columns(number).order_by(number)).all()
    for n in numbers:
        with borrow(source) as connection:
            part = connection.execute(text.where(number == n)).scalar_one()
        yield part


def _parse(text: str | sa.URL) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    names_a_file = url.database not in (None, "", ":memory:") and "uri" not in url.query
    if url.get_backend_name() == "sqlite" and names_a_file:
        return url.set(drivername="sqlite")
    raise Misconfigured(
        "LADDER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
    )


def _note_use(_connection: object, record: sa.pool.ConnectionPoolEntry) -> None:
    record.info["used"] = time.monotonic()


def _has_news(connection: Any) -> bool:
    """Whether the server has sent anything unasked, as it does when it ends a connection."""
    with selectors.DefaultSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(timeout=0))


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Misconfigured(
            f"Ladder needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Install Ladder with a Python that brings a newer one, "
            "as those of uv and conda do, or set LADDER_DATABASE_URL to a PostgreSQL database."
        )


def _refuse_a_network_drive(path: Path) -> None:
    """SQLite's write-ahead log needs memory that its processes share, which two machines cannot."""
    lines = os.fsdecode(_MOUNTS.read_bytes()).splitlines() if _MOUNTS.exists() else []
    kinds = {Path(at.replace(r"\040", " ")): kind for _, at, kind, *_ in map(str.split, lines)}
    kind = next((kinds[folder] for folder in path.parents if folder in kinds), None)
    if kind in _NETWORK_DRIVES:
        raise Misconfigured(
            f"{path.parent} is on a network drive ({kind}), where a SQLite database can be "
            "corrupted. Set LADDER_HOME to a folder on a local disk, or use PostgreSQL."
        )


@retry(
    retry=retry_if_exception(lambda e: getattr(e, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY),
    wait=wait_fixed(0.01),
    stop=stop_after_delay(_SQLITE_BUSY_SECONDS),
    reraise=True,
)
def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """SQLite ignores its busy timeout for this, when several processes meet a new file."""
    connection.execute("PRAGMA journal_mode = WAL")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Results are written a page at a time, twice. Only a new file takes this size.
    connection.execute("PRAGMA page_size = 16384")
    _switch_to_wal(connection)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    # A chunk's pages then wait in memory for its commit, and are not written early and read back.
    connection.execute("PRAGMA cache_spill = 1000")
    # Some builds overwrite every page that is freed, as those of a job's leftovers are.
    connection.execute("PRAGMA secure_delete = FAST")


def fetch(
    connection: sa.Connection, table: type[Table], query: sa.Executable, /, **parameters: Any
) -> list[Table]:
    """Whole rows as typed objects. They belong to no session: changing one stores nothing."""
    found, objects = connection.execute(query, parameters), []
    for row in found.all():
        objects.append(table())
        # The constructor would track a change to each column, which costs more than the query.
        vars(objects[-1]).update(zip(found.keys(), row, strict=True))
    return objects


def fetch_one(
    connection: sa.Connection, table: type[Table], query: sa.Executable, /, **parameters: Any
) -> Table | None:
    return next(iter(fetch(connection, table, query, **parameters)), None)


def upsert(connection: sa.Connection, table: type[Base]) -> Any:
    return upsert_in(connection.dialect.name, table)


def upsert_in(dialect: str, table: type[Base]) -> Any:
    """An INSERT that takes `on_conflict_…`, which both databases spell alike."""
    return importlib.import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


def lock(connection: sa.Connection, name: str) -> None:
    """Hold a named lock until the transaction ends. SQLite has one writer at a time anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK, {"name": name})


def insert_many(
    connection: sa.Connection, table: type[Base], rows: Iterable[Sequence[Any]], at_once: int = 1
) -> None:
    """Insert tuples in column order. On PostgreSQL, COPY is ten times as fast as INSERT.

    SQLite takes `at_once` rows in a statement, as it sets up checks and a journal for each.
    """
    name, columns = table.__tablename__, [f'"{column.name}"' for column in table.__table__.columns]
    target = f"{name} ({', '.join(columns)})"
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        marks, rest = f"({', '.join('?' * len(columns))})", iter(rows)
        insert = f"INSERT INTO {target} VALUES "
        while len(some := list(islice(rest, at_once))) == at_once:
            driver.execute(insert + ", ".join([marks] * at_once), [*chain.from_iterable(some)])
        driver.executemany(insert + marks, some)
        return
    with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _explained(error: BaseException) -> str:
    """Put a database error into words: the driver's cause, and then the fix."""
    text = str(error)
    state = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", None)
    only_words = state in (None, _FROM_A_POOLER)
    by_words = (fix for words, fix in _BY_WORDS.items() if only_words and re.search(words, text))
    fix = _BY_STATE.get(state or "") or next(by_words, _OTHERWISE)
    return f"{text.partition(chr(10))[0].rstrip('.')}. {fix}"
