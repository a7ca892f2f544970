"""Names of `ladder.files` that a release shipped and that Ladder no longer calls."""

import errno
import io
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest

from ladder.errors import NoRoom
from ladder.files.shapes import Limits
from ladder.files.tally import Tally
from tests.files.helpers import xlsx


@pytest.mark.parametrize(
    "paths", [("source", "workbook"), ("formats.source", "tables.workbook")], ids=["1.0", "1.1"]
)
def test_open_workbook_gives_the_sheet_that_is_named(paths):
    source, workbook = (import_module(f"ladder.files.{path}") for path in paths)
    data = io.BytesIO(xlsx(North=[["SAV"]], South=[["LON"]]))
    with (
        source.open_source(data, Limits()) as copy,
        workbook.open_workbook(copy, "South", Limits(), False, Tally()) as table,
    ):
        assert isinstance(copy, source.Source)
        assert list(table.rows(Tally())) == [(1, ["LON"])]


def test_the_workers_naming_the_folder_serves_files_and_databases():
    from worker.scratch import naming_the_folder

    with pytest.raises(NoRoom, match="TMPDIR"), naming_the_folder():
        raise OSError(errno.ENOSPC, "No space left on device")
    with closing(sqlite3.connect("")) as database:
        database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(NoRoom, match="TMPDIR"), naming_the_folder():
            database.execute("CREATE TABLE full (cell)")
