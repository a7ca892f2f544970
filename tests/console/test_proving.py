"""A reviewer's part in applying a plan, in a browser."""

from playwright.sync_api import expect

from tests.applying.conftest import extract
from tests.support.stamps import stamped_text

CODES, CASCADE = ["QA1", "QA2", "QA3"], [("QA1", "QA2"), ("QA2", "QA3")]
SQL = {"dialect": "sqlite", "key": "id", "column": "product"}


def test_a_reviewer_accepts_a_repeat_and_reconciles_stamped_extracts(page, console, tmp_path):
    first, job = (console.plan(CASCADE, console.catalogue(CODES)).id for _ in range(2))
    for plan in (first, job):
        console.site.service("reviewer").approve(plan, "Fine")
    console.service.runbook(first, tmp_path / "first", accounts=extract({1: "QA1"}))

    page.sign_in(console, "reviewer", f"/jobs/{job}")
    expect(page.locator("#verdict")).to_contain_text("Not fit to apply: repeats")
    page.field("Reason").fill("These are another bank's accounts")
    page.field("Accept “repeats”").check()
    page.button("Approve").click()
    expect(page.locator("#verdict")).to_contain_text("Fit to apply")

    for table in ("accounts", "loans"):
        console.service.runbook(job, tmp_path / table, table=table, **SQL)
    page.reload()
    page.locator("#applying").get_by_role("link", name="Reconcile").click()
    for side, accounts in (("before", {1: "QA1"}), ("after", {1: "QA2", 2: "QA1"})):
        text = stamped_text(accounts, side, job, "loans.product")
        page.choose(f"Extract from {side}", text, f"{side}.csv")
    page.button("Reconcile").click()
    expect(page.locator("#outcome")).to_contain_text("Database: bank.")
    expect(page.locator("#outcome")).to_contain_text("“loans.product” is in progress")
    expect(page.button("Download all 1")).to_be_visible()
