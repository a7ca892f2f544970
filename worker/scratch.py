"""The temporary folder, for work that is more than memory should hold."""

import os
import pickle
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from ladder_core.errors import NoRoom
from ladder_core.plans import Result


def _sqlite_folder() -> tuple[str, str]:
    """SQLite has its own order of choice, which puts /var/tmp before /tmp."""
    named = [(os.environ.get(name, ""), name) for name in ("SQLITE_TMPDIR", "TMPDIR")]
    places = [*named, *((folder, "TMPDIR") for folder in ("/var/tmp", "/usr/tmp", "/tmp"))]
    return next((p for p in places if os.access(p[0], os.W_OK | os.X_OK)), (".", "TMPDIR"))


@contextmanager
def naming_the_folder() -> Iterator[None]:
    """Around work that writes temporary files, and no others."""
    try:
        yield
    except OSError as error:
        if error.errno in NoRoom.ERRNOS:
            raise NoRoom.in_folder(tempfile.gettempdir()) from error
        raise
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise NoRoom.in_folder(*_sqlite_folder()) from error
        raise


class _Scratch(sqlite3.Connection):
    def execute(self, *arguments: Any) -> sqlite3.Cursor:
        with naming_the_folder():
            return super().execute(*arguments)

    def executemany(self, *arguments: Any) -> sqlite3.Cursor:
        with naming_the_folder():
            return super().executemany(*arguments)


def scratch_database(megabytes: int = 32) -> sqlite3.Connection:
    """To sort and join in. Beyond that size it spills to the folder. Closing it removes it."""
    connection = sqlite3.connect("", check_same_thread=False, factory=_Scratch)
    connection.execute("PRAGMA journal_mode = OFF")
    connection.execute(f"PRAGMA cache_size = -{megabytes}000")
    return connection


class HeldResults:
    """A chunk's results until its commit. All batches but the first, if any, wait in a file."""

    def __init__(self) -> None:
        self._first: Sequence[Result] = ()
        self._places: list[int] = []
        self._file = tempfile.SpooledTemporaryFile(1)  # noqa: SIM115

    def extend(self, batches: Iterable[Sequence[Result]]) -> None:
        for batch in batches:
            if not self._first:
                self._first = batch
                continue
            with naming_the_folder():
                self._places.append(self._file.tell())
                pickle.dump(batch, self._file)
                self._file.flush()

    def batches(self) -> Iterator[Sequence[Result]]:
        yield self._first
        for place in self._places:
            self._file.seek(place)
            yield pickle.load(self._file)

    def __iter__(self) -> Iterator[Result]:
        for batch in self.batches():
            yield from batch

    def close(self) -> None:
        with suppress(OSError):  # it would try again to write what did not fit
            self._file.close()
