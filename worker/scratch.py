"""Scratch databases, for work that is more than memory should hold."""

import os
import pickle
import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, Literal, TypeVar

from ladder_core.errors import NoRoom

T = TypeVar("T")


def _sqlite_folder() -> tuple[str, str]:
    """Return SQLite's temporary folder and the variable that sets it. It prefers /var/tmp."""
    if sys.platform == "win32":
        return os.environ.get("TMP", "."), "TMP"
    named = [(os.environ.get(name, ""), name) for name in ("SQLITE_TMPDIR", "TMPDIR")]
    places = [*named, *((folder, "TMPDIR") for folder in ("/var/tmp", "/usr/tmp", "/tmp"))]
    return next((p for p in places if os.access(p[0], os.W_OK | os.X_OK)), (".", "TMPDIR"))


@contextmanager
def naming_sqlites_folder() -> Iterator[None]:
    """Turn a scratch database's lack of room into `NoRoom`, which names the folder that is full."""
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise NoRoom.in_folder(*_sqlite_folder()) from error
        raise


class _Rows(sqlite3.Cursor):
    """Reading needs room too, as each page that is read may push a changed one out to the file."""

    def __iter__(self) -> Iterator[Any]:  # type: ignore[override]
        with naming_sqlites_folder():
            yield from iter(super().fetchone, None)

    def fetchone(self) -> Any:
        with naming_sqlites_folder():
            return super().fetchone()

    def fetchall(self) -> list[Any]:
        return list(self)


class Scratch(sqlite3.Connection):
    """A database of the tables in `schema`, which goes when it is closed or its `with` block ends.

    Beyond `megabytes`, it spills to a temporary file.
    """

    def __init__(self, schema: str, megabytes: int = 32) -> None:
        super().__init__("", check_same_thread=False)
        self.executescript(
            f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -{megabytes}000; {schema}"
        )

    def __exit__(self, *_: object) -> Literal[False]:
        self.close()
        return False

    def execute(self, *arguments: Any) -> sqlite3.Cursor:
        with naming_sqlites_folder():
            return self.cursor(_Rows).execute(*arguments)

    def executemany(self, *arguments: Any) -> sqlite3.Cursor:
        with naming_sqlites_folder():
            return super().executemany(*arguments)

    def add(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        """Insert rows. One whose key the table has already is passed over."""
        columns = self.count(f"pragma_table_info('{table}')")
        self.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * columns)})", rows)

    def values(self, query: str, *parameters: object) -> list[Any]:
        """The one column of a query's rows."""
        return [value for [value] in self.execute(query, parameters)]

    def count(self, rows: str) -> int:
        """Count what follows FROM in a query, such as `moves WHERE old = new`."""
        [number] = self.values(f"SELECT count(*) FROM {rows}")
        return int(number)


class Held(Generic[T]):
    """Batches that are gone through later. All but the first wait in a scratch database."""

    def __init__(self) -> None:
        self._first: list[T] = []
        self._database: Scratch | None = None

    def append(self, batch: T) -> None:
        if not self._first:
            self._first.append(batch)
            return
        if self._database is None:
            self._database = Scratch("CREATE TABLE batches (pickled BLOB)", megabytes=1)
        self._database.add("batches", [[pickle.dumps(batch)]])

    def __iter__(self) -> Iterator[T]:
        yield from self._first
        if self._database:
            for (pickled,) in self._database.execute("SELECT pickled FROM batches ORDER BY rowid"):
                yield pickle.loads(pickled)

    def close(self) -> None:
        if self._database:
            self._database.close()
