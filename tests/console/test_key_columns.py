"""The forms of a runbook and a reconciliation take a key's columns one a line."""

import zipfile

from playwright.sync_api import expect

BEFORE = "branch,id,product\n1,23,SAV\n12,3,SAN\n"


def test_a_key_of_two_columns(page, console):
    job = console.site.service("approver").approve(console.plan().id, "Fine").id
    page.sign_in(console, "submitter", f"/jobs/{job}/runbook")
    page.field("Database").select_option("sqlite")
    page.field("Table").fill("accounts")
    for keys, codes in zip(
        page.field("Column of keys").all(), page.field("Column of codes").all(), strict=True
    ):
        keys.fill("branch\nid\n")
        codes.fill("product")
    page.field("Batch").fill("7")
    page.choose("Pilot", "branch,id\n1,23\n", "pilot.csv")
    with zipfile.ZipFile(page.download(page.button("Download the scripts"))) as files:
        assert b'account."branch", account."id"' in files.read("prepare.sql")
        assert b"at most 7 accounts" in files.read("README.md")
        assert "release.sql" in files.namelist()
    page.choose("Extract", BEFORE)
    with zipfile.ZipFile(page.download(page.button("Download the CSV files"))) as files:
        assert files.read("wave-001.csv").split() == [b"branch,id,from,to", b"1,23,SAV,SAN"]

    page.goto(f"{console.url}/jobs/{job}/reconcile")
    page.choose("Extract from before", BEFORE)
    page.choose("Extract from after", BEFORE.replace("SAV", "LON"), "after.csv")
    page.field("Column of keys").fill("branch\nid")
    page.field("Target").select_option("accounts")
    page.button("Reconcile").click()
    expect(page.locator("#outcome")).to_contain_text("Applied: 1 account moved")
