"""Pages say what they mean to someone who has not read the manual."""

import html
import re

import pytest

from tests.support.office import Office
from tests.support.stamps import stamped


@pytest.fixture
def office(web):
    return Office(web.site)


@pytest.fixture
def read(web):
    """The words of a page, or of the answer to a form."""

    def read(path, form=None, **files):
        reply = web.visit("admin", "POST" if files or form else "GET", path, form, files=files)
        return " ".join(html.unescape(re.sub("<[^>]+>", "", reply.raise_for_status().text)).split())

    return read


def test_a_plan_of_remaining_rows_names_the_plan_that_it_follows(office, read):
    first = office.approved("SAV,LON SAL,QQQ", title="March")
    office.runbook(first)
    assert office.reconcile(first, "SAV", "LON") == "applied"
    follower = office.ada.wait(office.ada.replan(first, remaining=True).id).id
    page, named = read(f"/jobs/{follower}"), f"March ({first[:8]})"
    assert f"remaining rows of {named}" in page.partition("Next:")[0]
    assert f"has a chain in job {named} already" in page
    assert first not in page
    for path in ("/jobs", "/reviews"):
        assert f"{follower[:8]} · remaining rows of {named}" in read(path)
    assert "Runbook of 1 wave, for SQLite." in read(f"/jobs/{first}")


def test_a_list_of_rows_says_when_it_has_been_cut(office, read):
    many, few = (office.plan(" ".join(f"SAV,Q{n:02}" for n in range(rows))) for rows in (11, 2))
    cut = "The first 10 rows are 1, 2, 3, 4, 5, 6, 7, 8, 9, 10."
    assert cut in read(f"/jobs/{many}")
    assert office.found(many)["exceptions"].in_words.endswith(cut)
    assert "See rows 1, 2." in read(f"/jobs/{few}")


def test_several_newer_plans_are_spoken_of_as_several(office):
    first = office.plan("SAV,LON")
    office.replan(office.replan(first))
    assert "supersedes the newer plans " in office.ada.status(first).notes[0]


def test_forms_and_the_log_explain_their_words(office, read):
    job = office.plan("SAV,LON BND,CRD")
    assert "Download the workbook" in read(f"/jobs/{job}")
    assert "A limit on steps keeps the chains short" in read(f"/jobs/{job}")
    assert "Commit each step Write a wave for each step" in read(f"/jobs/{job}/runbook")
    assert "'accounts' for CSV files" in read(f"/jobs/{job}/runbook")
    assert "stamp" not in read(f"/jobs/{job}/reconcile")
    assert "Look-ups of one pair" in read("/jobs")
    assert "intermediates" not in read("/submit")
    assert "workers, which solve the jobs, do not sign in" in read("/audit")
    office.ada.checkpoint()
    verified = read("/audit/verify", {"action": "verify"})
    assert "entries under the last signed checkpoint: " in verified
    assert "LADDER_HOME" not in verified


def test_a_stale_plan_has_two_ways_on_and_its_rows_are_called_numbers(office, read):
    job = office.approved("SAV,LON")
    office.retire("SON")
    assert "Unless these codes are registered again, only a replan" in read(f"/jobs/{job}")
    assert "Row numbers" in read("/catalogues/products@2/impact")


def test_a_reconciliation_tells_targets_and_jobs_apart(web, office, read):
    job = office.approved("SAV,LON")
    for table in ("accounts", "loans"):
        office.runbook(job, table)

    def extracts(of):
        saved = {
            side: stamped({1: code}, side, job=of, target="loans.product")
            for side, code in (("before", "SAV"), ("after", "LON"))
        }
        return {side: ("extract.csv", file.stream) for side, file in saved.items()}

    path = f"/jobs/{job}/reconcile"
    assert re.search("All targets of the plan ?Not applied", read(path, **extracts(job)))
    refusal = web.visit("admin", "POST", path, files=extracts("f" * 32)).text
    assert "or go to that job's page." in html.unescape(refusal)


def test_swapped_extracts_are_suspected(office, read):
    job = office.approved("SAV,LON")
    before, after = (("extract.csv", f"key,code\n1,{code}\n") for code in ("SAV", "LON"))
    page = read(f"/jobs/{job}/reconcile", before=after, after=before)
    assert "that the two files were not swapped" in page
    assert "what follows may not be true of the accounts" in page


def test_a_dry_run_doubts_a_catalogue_that_has_neither_code_of_most_rows(web, read):
    def dry_run(rows):
        form = {"action": "dry-run", "catalogue": "products"}
        return read("/submit", form, file=("moves.csv", "\n".join(["old,new", *rows.split()])))

    doubt = "Most rows have neither code in products@1, so it may be the wrong catalogue."
    assert doubt in dry_run("QQA,QQB QQC,QQD SAV,LON")
    assert doubt not in dry_run("QQA,QQB SAL,QQD SAV,LON")
    web.site.add_catalogue("other", ["QQA", "QQB", "QQC", "QQD"])
    assert f"{doubt} Try other@1." in dry_run("QQA,QQB QQC,QQD SAV,LON")
