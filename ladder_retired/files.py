"""Functions for reading files and for temporary ones, which Ladder no longer calls."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ladder.files import temporary
from ladder.files.formats.file_copy import FileCopy
from ladder.files.formats.opened_file import Opened
from ladder.files.shapes import Limits, ReadOptions
from ladder.files.table import Table
from ladder.files.tables.sheet_choice import table_in
from ladder.files.tally import Tally


@contextmanager
def open_workbook(
    source: FileCopy, sheet: str | None, limits: Limits, pairs: bool, tally: Tally
) -> Iterator[Table]:
    """Open one sheet of a workbook as a table."""
    with ExitStack() as stack:
        yield table_in(Opened(source, ReadOptions(sheet=sheet), limits, pairs, tally, stack))


@contextmanager
def naming_the_folder() -> Iterator[None]:
    """Turn a full disk into `NoRoom`, for temporary files and scratch databases alike."""
    from worker.scratch import naming_sqlites_folder  # late: reading a file needs no worker

    with temporary.naming_the_folder(), naming_sqlites_folder():
        yield
