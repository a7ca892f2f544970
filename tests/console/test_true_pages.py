"""A plan's page says what is so, also when the plan or the server is in trouble."""

import re

import openpyxl
import pytest
from playwright.sync_api import expect

from ladder.service.sign_off import findings
from ladder.shapes import Rules
from tests.console.test_every_page import faults_of
from tests.support.site import text_file

REASON = "First line\nRun ladder replan with --lock 1 " + "and more " * 30 + "to the end"


def applied(console, pairs=(("SAV", "LON"),)):
    job = console.plan(pairs)
    console.site.service("grace").approve(job.id, "Fine")
    extracts = (text_file(["key,code", f"1,{code}"]) for code in ("SAV", "LON"))
    assert console.service.reconcile(job.id, *extracts).ok
    return job


@pytest.mark.parametrize("quick_rows", [10, 0], ids=["small", "large"])
def test_a_plan_that_is_tampered_with_loses_its_verdict(page, console, monkeypatch, quick_rows):
    monkeypatch.setattr(findings, "QUICK_ROWS", quick_rows)
    job, verdict = applied(console), page.locator("#verdict")
    page.sign_in(console, "admin", f"/jobs/{job.id}")
    expect(verdict).to_contain_text("Applied: 1 account moved")

    change = "UPDATE jobs SET submitted_by = :name WHERE id = :id"
    console.site.sql(change, name="mallory", id=job.id)
    try:
        assert not re.search("Applied|Fit to|>applied<", page.reload().text())
        expect(verdict).to_contain_text("disagrees with the audit log")
        expect(verdict).to_contain_text("submitted_by")
        expect(page.locator("#sign-off, #findings, #applying")).to_have_count(0)
        assert faults_of(page) == []
        summary = openpyxl.load_workbook(page.download(page.link("Workbook")))["Summary"]
        assert "disagrees with the audit log" in dict(summary.values)["Verdict"]
    finally:
        console.site.sql(change, name="submitter", id=job.id)
    page.reload()
    expect(verdict).to_contain_text("Applied: 1 account moved")


def test_rows_that_are_mistyped_or_locked_get_advice_that_helps(page, console):
    job = console.plan([("SAV", "LOM"), ("SAV", "LON")], rules=Rules(lock=[1]))
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("1 row is blocked by the job's rules")
    expect(verdict).not_to_contain_text("registered codes")
    page.link("Correct the rows").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Replan")


def test_an_applied_plan_leads_to_its_remaining_rows(page, console):
    job = applied(console, [("SAV", "LON"), ("CAP", "LOM")])
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    address = f"/jobs/{job.id}/replan?remaining=true"
    expect(page.link("Plan the remaining rows")).to_have_attribute("href", address)


def test_a_replanned_plan_is_marked_warned_of_and_withdrawn(page, console):
    old = console.plan(title="The older one")
    new = console.service.wait(
        console.service.replan(old.id, title="Mended", rules=Rules(max_steps=9)).id
    )
    page.sign_in(console, "reviewer", "/reviews")
    row = page.get_by_role("row").filter(has_text="The older one")
    expect(row.get_by_role("link", name="newer plan")).to_have_attribute("href", f"/jobs/{new.id}")
    page.link("The older one").click()
    expect(page.locator("#sign-off .warn")).to_contain_text("supersedes any newer one")
    expect(page.link("Go to the newer plan")).to_have_attribute("href", f"/jobs/{new.id}")

    page.sign_in(console, "submitter", f"/jobs/{old.id}")
    page.link("Withdraw this one").click()
    page.field("Reason").fill(REASON)
    page.button("Withdraw the plan").click()
    expect(page.locator("#verdict")).to_contain_text("This plan was withdrawn")
    assert REASON in page.locator("#sign-off").inner_text()
    assert faults_of(page) == []
    page.goto(f"{console.url}/reviews")
    expect(page.link("The older one")).to_have_count(0)


def test_a_rejections_reason_is_shown_whole_with_its_lines(page, console):
    job = console.plan()
    console.site.service("grace").reject(job.id, REASON)
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    for part in ("#findings", "#sign-off"):
        assert REASON in page.locator(part).inner_text()
    [note] = console.plan(catalogue=job.catalogue).notes
    assert note.endswith("…”.")


def test_the_first_of_two_approvers_is_not_asked_again(page, own_console):
    console = own_console(approvals=2)
    console.site.worker()
    job = console.plan()
    console.site.service("reviewer").approve(job.id, "Fine")
    page.sign_in(console, "reviewer", "/reviews")
    expect(page.get_by_role("region", name="Jobs")).to_contain_text("1 of 2")
    page.goto(f"{console.url}/jobs/{job.id}")
    expect(page.locator("#verdict")).to_contain_text("You have approved it")
    expect(page.link("Decide")).to_have_count(0)
    expect(page.locator("button[value=approve]")).to_have_count(0)


def test_progress_is_not_shown_while_the_server_is_out_of_reach(page, own_console):
    console = own_console()
    job = console.service.submit([("SAV", "LON")], console.catalogue())
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    expect(page.locator("#progress")).to_have_count(0)
    page.context.set_offline(False)
    expect(page.locator("#progress")).to_contain_text("0 of 1 row")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_reconciled_look_up_is_not_said_to_await_sign_off(page, console):
    catalogue = console.catalogue()
    console.service.plan("SAV", "LON", catalogue)
    [job] = (one for one in console.service.jobs() if one.catalogue.startswith(catalogue))
    extracts = (text_file(["key,code", f"1,{code}"]) for code in ("SAV", "LON"))
    console.service.reconcile(job.id, *extracts)
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    expect(page.locator("#verdict")).to_contain_text("The plan has not been approved")
    expect(page.locator("main")).not_to_contain_text(re.compile("await(s|ing) sign-off"))


def test_remaining_rows_are_not_offered_if_none_can_be_planned(page, console):
    job = applied(console, [("SAV", "LON"), ("LON", "LOM")])
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    expect(page.locator("#verdict")).to_contain_text("1 row was left out. No plan can follow")
    expect(page.link("Plan the remaining rows")).to_have_count(0)
