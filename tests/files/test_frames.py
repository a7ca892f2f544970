"""A frame's other columns are kept, as a file's are."""

import csv
import io

import pandas as pd
import polars as pl
import pytest

from ladder_core.errors import BadInput

COLUMNS = {"old code": ["x", "y"], "new": ["LON", None], "old": ["SAV", "SAL"], "fee": [2.5, None]}
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)]


@pytest.fixture
def service(local):
    local.add_catalogue("few", ["SAV", "SAL", "LON"])
    return local.service()


def test_other_columns_come_back_in_the_export(service):
    frames = pd.DataFrame(COLUMNS), pl.DataFrame(COLUMNS), pl.LazyFrame(COLUMNS)
    for source in (*frames, RECORDS, iter(RECORDS)):
        job = service.wait(service.submit(source, "few").id)
        text = b"".join(service.export(job.id, "csv")).decode()
        rows = [row[:4] for row in csv.reader(io.StringIO(text))]
        assert rows == [list(COLUMNS), ["x", "LON", "SAV", "2.5"], ["y", "", "SAL", ""]]
    assert service.replan(job.id, file=frames[0]).reading.columns == list(COLUMNS)


def test_a_number_is_still_no_code(service):
    with pytest.raises(BadInput, match="Pair 1: the old code is the int 42"):
        service.submit(pd.DataFrame({"old": [42], "new": ["LON"], "fee": [1]}), "few")
