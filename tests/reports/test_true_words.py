"""Wherever people read of a plan, it is called what it is, and advice leads somewhere."""

import io
import zipfile

import openpyxl
import pytest

from ladder.errors import Refused
from tests.support.cli import Cli
from tests.support.office import Office


@pytest.fixture
def office(local):
    return Office(local)


def summary_sheet(office, job):
    book = io.BytesIO(b"".join(office.ada.export(job, "xlsx")))
    return dict(openpyxl.load_workbook(book)["Summary"].values)


def summary_page(office, job):
    with zipfile.ZipFile(io.BytesIO(b"".join(office.ada.evidence(job)))) as pack:
        return pack.read("summary.html").decode()


def test_an_applied_plan_is_not_called_unfit_to_apply(web):
    office = Office(web.site)
    job, whole = office.approved("SAV,LON BND,CRD"), office.approved("SOL,SON")
    assert office.ada.check(job).verdict == "Not fit to apply: exceptions."
    office.reconcile(job, "SAV", "LON")
    office.reconcile(whole, "SOL", "SON")

    verdict = "Applied, with findings still to settle: exceptions."
    assert Cli(web.site)("check", job, exits=1).stdout.startswith(verdict)
    assert summary_sheet(office, job)["Verdict"] == verdict
    assert verdict in summary_page(office, job)
    page = web.visit("auditor", "GET", f"/jobs/{job}").text
    assert "<h2>Applied: 1 account moved" in page
    assert "fit to apply" not in page.lower()
    assert office.ada.check(whole).verdict == "Applied. There are no findings."


def test_a_withdrawn_plan_reads_withdrawn(web):
    office, cli = Office(web.site), Cli(web.site)
    job = office.approved("SAV,LON")
    assert office.ada.withdraw(job, "The wrong file").review == "superseded"
    office.runbook(job, draft=True)
    office.retire("SAN")
    with pytest.raises(Refused) as refusal:
        office.bob.approve(job, "Again")
    impact = cli.site.folder / "impact.csv"
    texts = [
        str(refusal.value),
        summary_sheet(office, job)["Review"],
        summary_page(office, job),
        next(office.site.folder.glob("*/README.md")).read_text(),
        cli("status", job).stdout,
        cli("jobs").stdout,
        cli("check", job, exits=1).stdout,
        cli("catalogue", "impact", "products@2", "-o", impact).stdout,
        impact.read_text(),
        b"".join(office.ada.export_register(format="csv")).decode(),
    ]
    for path in (f"/jobs/{job}", "/jobs", "/catalogues/products@2/impact"):
        page = web.visit("admin", "GET", path).text
        texts.append(page.replace('class="tag superseded"', ""))
    for text in texts:
        assert "withdrawn" in text
        assert "superseded" not in text


def test_a_cascade_says_where_accounts_end(office):
    message = office.found(office.plan("SOL,SON SON,SAN"))["cascades"].message
    assert "for A → B and B → C, A's accounts end on B" in message


def test_a_forgotten_table_needs_the_temporary_codes_again_and_no_replan(office):
    first = office.plan("BND,CRD")
    temporary = office.ada.bridge(first).register
    office.ada.import_catalogue("products", temporary, add=True)
    job = office.bob.approve(office.replan(first), "Fine").id
    office.reconcile(job, "BND", "CRD")
    office.retire(*temporary)
    assert "stale" not in office.found(job)

    with pytest.raises(Refused, match="register these codes again") as refusal:
        office.runbook(job, "forgotten")
    assert "replan" not in str(refusal.value).lower()
    office.ada.import_catalogue("products", temporary, add=True)
    assert office.runbook(job, "forgotten").target == "forgotten.product"
