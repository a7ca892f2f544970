"""An auditor finds past plans, downloads their list, and traces a code."""

from playwright.sync_api import expect

from tests.applying.conftest import extract
from tests.console.test_every_page import faults_of


def test_a_plan_is_found_in_the_register_and_by_its_code(page, console):
    name, rows = console.catalogue(), page.locator("tbody tr")
    done = console.plan([("SAV", "LON")], name, title="Legacy savings", ticket="CHG-77")
    begun = console.plan([("LON", "PEN")], name, title="Loans to pensions")
    console.service.plan("SAV", "LON", name)
    console.site.service("grace").approve(done.id, "Fine")
    console.service.reconcile(done.id, extract({1: "SAV"}), extract({1: "LON"}))
    console.service.reconcile(
        begun.id, extract({1: "LON", 2: "LON"}), extract({1: "PEN", 2: "LON"})
    )

    page.sign_in(console, "auditor", f"/jobs?catalogue={name}")
    expect(rows).to_have_count(3)
    page.field("Look-ups").select_option(label="Leave out")
    page.button("Search").click()
    expect(rows).to_have_count(2)
    page.get_by_text("More filters").click()
    page.field("Applied").select_option(label="Not applied")
    page.button("Search").click()
    page.link("Succeeded").click()
    expect(rows).to_contain_text(["Loans to pensions"])
    expect(rows).to_have_count(1)
    assert faults_of(page) == []

    page.field("Applied").select_option(label="Applied")
    page.field("Title").fill("LEGACY")
    page.field("Ticket").fill("chg-77")
    page.field("From").fill(f"{done.submitted_at:%Y-%m-%d}")
    [line] = page.download_rows(page.button("Download as CSV"))
    assert (line["job"], line["targets"]) == (done.id, "accounts: applied")
    assert page.download(page.button("Download the list of plans")).name == "plans.xlsx"
    page.field("To").fill("2020-01-01")
    page.button("Download the list of plans").click()
    expect(page.get_by_role("alert")).to_have_text("“From” must come before “To”.")
    expect(page.field("Title")).to_have_value("LEGACY")

    page.link("Trace a code").click()
    page.field("Code").fill("sav")
    page.field("Catalogue").select_option(name)
    page.button("Trace").click()
    expect(page.locator("#trace h2")).to_contain_text("SAV is now LON, PAN, PEN, SAN or SON.")
    expect(rows).to_contain_text(["Legacy savings", "partly applied"])
    page.field("Code").fill("pen")
    page.button("Trace").click()
    expect(page.locator("#trace h2")).to_contain_text("may have come to PEN from LON and SAV.")
    expect(page.locator("#trace")).to_contain_text(f"PEN was registered in {name}@1.")
    assert faults_of(page) == []
