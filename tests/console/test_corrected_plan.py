"""A migration that takes several tries, from its typing errors to its audit."""

import re
import sqlite3
import subprocess
import zipfile
from contextlib import closing

import openpyxl
from playwright.sync_api import expect

from tests.console.test_every_page import faults_of
from tests.support.servers import program

# LNO and PNE are slips, and the catalogue does not yet connect BND to CRD.
TYPED = "Product moves\n\nold,new\nSAV,SOL\nFXD,FXR\nCAP,LNO\nSAL,PNE\nBND,CRD\n"
MENDED = {"LNO": "CAR", "PNE": "PEN"}


class Bank:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "bank.db"
        self.run(
            "CREATE TABLE accounts (account text PRIMARY KEY, product text);"
            "INSERT INTO accounts VALUES (1, 'SAV'), (2, 'CAP'), (3, 'SAL'), (4, 'BND'), (5, 'SAN')"
        )

    def run(self, sql):
        subprocess.run([program("sqlite3"), "-bail", self.path], input=sql, text=True, check=True)

    def codes(self):
        with closing(sqlite3.connect(self.path)) as bank:
            return dict(bank.execute("SELECT * FROM accounts"))

    def carry_out(self, runbook):
        folder = self.folder / runbook.stem
        with zipfile.ZipFile(runbook) as files:
            files.extractall(folder)
        subprocess.run(["sh", folder / "run.sh", program("sqlite3"), self.path], check=True)
        self.run((folder / "cleanup.sql").read_text())
        return folder


def mend(workbook):
    book = openpyxl.load_workbook(workbook)
    for row in book["Results"].iter_rows():
        for cell in row:
            cell.value = MENDED.get(cell.value, cell.value)
    book.save(workbook)
    return workbook


def sign_off(page, console, plan):
    page.sign_in(console, "reviewer", plan)
    page.field("Reason").fill("Read the changes")
    page.button("Approve").click()
    expect(page.get_by_role("region", name="Decisions")).to_contain_text("Read the changes")


def roll_out(page, console, plan, bank):
    page.sign_in(console, "submitter", plan)
    page.link("Make the runbook").click()
    page.field("Database").select_option("sqlite")
    page.field("Table").fill("accounts")
    page.field("Column of keys").first.fill("account")
    page.field("Column of codes").first.fill("product")
    saved = bank.carry_out(page.download(page.button("Download the scripts")))
    page.link("reconcile them").click()
    for side in ("before", "after"):
        page.field(f"Extract from {side}").set_input_files(saved / f"{side}.csv")
    page.button("Reconcile").click()
    expect(page.locator("#outcome")).to_contain_text("Applied: ")


def test_typing_errors_are_corrected_rolled_out_finished_and_found_again(page, console, tmp_path):
    name, bank, verdict = console.catalogue(), Bank(tmp_path), page.locator("#verdict")

    def here():
        assert faults_of(page) == []
        return page.url.removeprefix(console.url).partition("#")[0]

    page.sign_in(console, "submitter", "/submit")
    page.choose("Mapping", TYPED)
    page.field("Catalogue").select_option(f"{name}@1")
    page.field("Title").fill("Autumn tidy-up")
    page.button("Dry run").click()
    expect(page.locator("#outcome")).to_contain_text("LNO is not registered")
    here()
    page.button("Submit").click()
    expect(verdict).to_contain_text("2 rows have an error in a code")
    typed, workbook = here(), mend(page.download(page.link("Workbook")))

    page.link("Correct the rows").click()
    page.field("Corrected file").set_input_files(workbook)
    here()
    page.button("Replan").click()
    expect(verdict).to_contain_text("1 row needs more registered codes")
    corrected = here()

    page.sign_in(console, "reviewer", typed)
    here()
    page.link("Go to the newer plan").click()
    page.link("See the rows that differ").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("2 rows changed")
    expect(page.get_by_role("main")).to_contain_text("2 redirected")
    expect(page.locator(".change").first).to_contain_text(re.compile("Row 6 was.*Now row 4", re.S))
    here()
    sign_off(page, console, corrected)
    roll_out(page, console, corrected, bank)
    assert list(bank.codes().values()) == ["SOL", "CAR", "PEN", "BND", "SAN"]

    console.service.import_catalogue(name, ["BRD"], add=True)
    page.goto(console.url + corrected)
    here()
    page.link("Plan the remaining rows").click()
    page.button("Replan").click()
    expect(page.locator("#head")).to_contain_text(f"1 row on {name}@2")
    expect(verdict).to_contain_text("Awaiting sign-off")
    remaining = here()
    sign_off(page, console, remaining)
    roll_out(page, console, remaining, bank)
    assert list(bank.codes().values()) == ["SOL", "CAR", "PEN", "CRD", "SAN"]

    page.sign_in(console, "auditor", f"/jobs?catalogue={name}&title=autumn")
    here()
    lines = page.download_rows(page.button("Download as CSV"))
    ids = [plan.removeprefix("/jobs/") for plan in (remaining, corrected, typed)]
    assert [(one["job"], one["review"], one["approved by"], one["applied"]) for one in lines] == [
        (ids[0], "approved", "reviewer", "applied"),
        (ids[1], "approved", "reviewer", "applied"),
        (ids[2], "superseded", "", "not started"),
    ]
    assert (lines[0]["follows"], lines[1]["replaces"]) == (ids[1], ids[2])
    page.link("Trace a code").click()
    page.field("Catalogue").select_option(name)
    for old, new in (("SAL", "PEN"), ("BND", "CRD")):
        page.field("Code").fill(old)
        page.button("Trace").click()
        expect(page.locator("#trace h2")).to_contain_text(f"{old} is now {new}.")
    here()
