import pytest

from ladder.errors import NoRoom
from worker.scratch import Scratch


@pytest.mark.parametrize("read", [list, lambda rows: rows.fetchone(), lambda rows: rows.fetchall()])
def test_a_folder_that_fills_while_rows_are_read_is_named(read):
    with Scratch("") as database:
        database.execute("PRAGMA max_page_count = 1")
        rows = database.execute("SELECT 1")
        # A plain cursor gives SQLite's own error, at the moment when a row is fetched.
        rows.row_factory = lambda *_: database.cursor().execute("CREATE TABLE more (n)")
        with pytest.raises(NoRoom, match="TMPDIR"):
            read(rows)
