"""A job that has not succeeded gives no rows unless asked, and what it gives cannot be planned."""

import io
import json

import openpyxl
import pandas as pd
import pytest

from ladder import Client, errors
from ladder.shapes import Upload
from tests.support.cli import Cli
from tests.support.data import PRODUCTS
from tests.support.site import Site
from tests.support.web import Web
from worker.embedded import advance

ROWS = [("SAV", "LON"), ("SAL", "PEN"), ("CAP", "CAR")]


def cancelled_after_one_row(site):
    service = site.service(chunk_rows=1)
    job = service.submit(ROWS, "products")
    with site.database.read() as connection:
        pk = connection.exec_driver_sql("SELECT max(pk) FROM jobs").scalar()
    advance(service.runtime, pk)
    assert service.cancel(job.id).done == 1
    return job.id


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("stopped")) as site:
        site.service().import_catalogue("products", PRODUCTS)
        yield Cli(site), cancelled_after_one_row(site)


@pytest.mark.parametrize(
    "words", [[], ["--json"], ["--steps"], ["--collisions"], ["--format", "csv"]], ids=str
)
def test_the_command_needs_partial(stopped, words, tmp_path):
    cli, job = stopped
    refused = cli("results", job, *words, "-o", tmp_path / "out", exits=2)
    assert "cancelled, with 1 of 3 rows done" in refused.stderr and "--partial" in refused.stderr
    assert list(tmp_path.iterdir()) == []
    assert "only 1 of 3 rows" in cli("results", job, *words, "--partial").stderr


def test_the_client_the_routes_and_the_pages_need_partial(local):
    local.service().import_catalogue("products", PRODUCTS)
    job = cancelled_after_one_row(local)  # before there is a server, which would finish it
    web = Web(local, local.enter_context(local.serving()))
    with Client(web.url, web.tokens["submitter"]) as client:
        for ask in (client.results, client.export):
            with pytest.raises(errors.Refused, match="partial=True"):
                list(ask(job))
        assert [row.old for row in client.results(job, partial=True)] == ["SAV"]
        [line] = b"".join(client.export(job, "jsonl", partial=True)).splitlines()
        assert json.loads(line)["partial_export"] == "cancelled"
    for path in ("rows", "download"):
        assert web.visit("auditor", "GET", f"/jobs/{job}/{path}").status_code == 409
        assert (
            f"/jobs/{job}/{path}?partial=true" in web.visit("auditor", "GET", f"/jobs/{job}").text
        )
    assert "not all the rows" in web.visit("auditor", "GET", f"/jobs/{job}/rows?partial=true").text


def test_a_queued_job_is_refused_and_a_finished_one_bears_no_mark(stopped):
    service = stopped[0].site.service()
    job = service.submit(ROWS, "products").id
    with pytest.raises(errors.Refused, match="queued, with 0 of 3"):
        service.results(job)
    service.wait(job)
    assert list(service.export(job, partial=True)) == list(service.export(job))


@pytest.mark.parametrize("steps", [[], ["--steps"]], ids=str)
@pytest.mark.parametrize("name", ["part.csv", "part.xlsx", "part.jsonl", "part.txt"])
def test_a_partial_export_is_no_mapping(stopped, name, steps, tmp_path):
    cli, job = stopped
    cli("results", job, "--partial", *steps, "-o", path := tmp_path / name)
    submit = "submit", path, "--catalogue", "products"
    for command in (("replan", job, "--file", path), submit, (*submit, "--dry-run")):
        assert "partial export" in cli(*command, exits=2).stderr


def test_nor_is_its_frame_or_a_workbook_that_is_marked_only_in_its_summary(stopped):
    service, job = stopped[0].site.service(), stopped[1]
    book = openpyxl.load_workbook(io.BytesIO(b"".join(service.export(job, "xlsx", partial=True))))
    book["Results"].delete_cols(book["Results"].max_column)  # as release 1.2 wrote it
    book.save(saved := io.BytesIO())
    frame = pd.read_csv(io.BytesIO(b"".join(service.export(job, partial=True))), dtype=str)
    for file in (Upload("part.xlsx", io.BytesIO(saved.getvalue())), frame):
        with pytest.raises(errors.BadInput, match="partial export"):
            service.replan(job, file=file)


@pytest.mark.parametrize("wanted", [{}, {"outcome": "found"}, {"code": "SAV"}], ids=str)
def test_a_filtered_workbook_says_so_in_its_summary(stopped, wanted):
    site = stopped[0].site
    data = b"".join(site.service().export(site.solved(ROWS, "products").id, "xlsx", **wanted))
    summary = dict(openpyxl.load_workbook(io.BytesIO(data))["Summary"].values)
    assert ("Filtered" in summary) == bool(wanted)
