"""Each user's whole job, with no terminal."""

import sqlite3
import subprocess
import zipfile
from contextlib import closing

import openpyxl
from playwright.sync_api import expect

from ladder.service.audit.check import check_pack
from tests.support.data import MAPPING, PRODUCTS, ROOT
from tests.support.servers import program

BEFORE = ROOT / "examples" / "before.csv"


def moved_by(runbook, folder):
    """The DBA's part: the extract after the scripts have run."""
    header, *accounts = BEFORE.read_text().split()
    with closing(sqlite3.connect(folder / "bank.db", isolation_level=None)) as bank:
        bank.execute("CREATE TABLE accounts (account text, product text)")
        bank.executemany("INSERT INTO accounts VALUES (?, ?)", (a.split(",") for a in accounts))
        with zipfile.ZipFile(runbook) as files:
            for name in sorted(n for n in files.namelist() if "prepare" in n or "wave" in n):
                command = [program("sqlite3"), folder / "bank.db"]
                subprocess.run(command, input=files.read(name), check=True, capture_output=True)
        return "\n".join([header, *map(",".join, bank.execute("SELECT * FROM accounts"))])


def test_from_a_spreadsheet_to_a_reconciled_plan_and_its_evidence(page, console, tmp_path):
    verdict = page.locator("#verdict")
    page.sign_in(console, "admin", "/catalogues")
    page.field("Name").fill("journey")
    page.field("Codes").set_input_files(PRODUCTS)
    page.button("Import").click()
    expect(page.get_by_text("journey@1 is imported, with 18 codes")).to_be_visible()

    page.sign_in(console, "submitter", "/submit")
    page.field("Mapping").set_input_files(MAPPING)
    page.field("Title").fill("Spring tidy-up")
    page.button("Dry run").click()
    expect(page.get_by_role("heading", name="Dry run: 9 rows on journey@1")).to_be_visible()
    assert list(console.service.jobs(catalogue="journey")) == []
    page.button("Submit").click()
    expect(verdict).to_contain_text("Propose a bridge")
    page.button("Propose a bridge").click()
    expect(page.get_by_role("region", name="Bridge")).to_contain_text("BRD")
    expect(page.button("Register these codes")).to_have_count(0)
    first = page.url.removeprefix(console.url).removesuffix("#bridge")

    page.sign_in(console, "admin", first)
    page.button("Register these codes").click()
    expect(page.get_by_text("These codes are registered in journey@2")).to_be_visible()

    page.sign_in(console, "submitter", first)
    page.button("Replan on journey@2").click()
    expect(page.locator("#head")).to_contain_text("journey@2")
    assert openpyxl.load_workbook(page.download(page.link("Workbook")))["Results"].max_row == 10
    expect(page.button("Approve")).to_have_count(0)
    plan = page.url.removeprefix(console.url)

    page.sign_in(console, "reviewer")
    page.locator(f"td > a[href='{plan}']", has_text="Spring tidy-up").click()
    expect(page.locator("#findings")).to_contain_text("3 rows have no chain")
    expect(page.locator("#findings")).to_contain_text("Crossings")
    expect(page.get_by_role("region", name="Exceptions")).to_contain_text("LOM is not registered")
    page.field("Reason").fill("Read against the product list")
    page.field("Ticket").press("Enter")  # must not decide
    page.field("Ticket").fill("CHG-7")
    page.button("Approve").click()
    expect(page.get_by_role("region", name="Decisions")).to_contain_text("CHG-7")

    page.sign_in(console, "submitter", plan)
    page.link("Make the runbook").click()
    page.field("Database").select_option("sqlite")
    page.field("Table").fill("accounts")
    page.field("Column of keys").first.fill("account")
    page.field("Column of codes").first.fill("product")
    page.button("Download the scripts").click()
    expect(page.get_by_role("alert")).to_contain_text("“Assignments”")  # SAV is a split
    (tmp_path / "assign.csv").write_text("1001,LON\n1002,LON\n")
    for field in page.field("Assignments").all():
        field.set_input_files(tmp_path / "assign.csv")
    after = moved_by(page.download(page.button("Download the scripts")), tmp_path)
    expect(page.locator("#outcome")).to_contain_text("3 rows are left out")
    page.field("Extract").set_input_files(BEFORE)
    with zipfile.ZipFile(page.download(page.button("Download the CSV files"))) as lists:
        assert b"1001,SAV,SAN" in lists.read("wave-001.csv")

    page.link("reconcile them").click()
    page.field("Extract from before").set_input_files(BEFORE)
    page.field("Extract from after").set_input_files(BEFORE)
    page.field("Assignments").set_input_files(tmp_path / "assign.csv")
    page.field("Target").select_option("accounts")
    page.button("Reconcile").click()
    expect(page.get_by_role("region", name="Accounts")).to_contain_text("1001")
    assert zipfile.is_zipfile(page.download(page.button("Download all 4")))
    page.choose("Extract from after", after)
    page.button("Reconcile").click()
    expect(page.locator("#outcome")).to_contain_text("Applied: 4 accounts moved")

    page.sign_in(console, "reviewer", f"{plan}/abandon")
    page.link("Abandon accounts.product").click()
    page.field("Reason").fill("The CSV files were used")
    page.button("Abandon the target").click()
    expect(verdict).to_contain_text("“accounts.product” was abandoned")

    page.sign_in(console, "auditor")
    key = page.download(page.button("Public key")).read_text()
    page.goto(console.url + plan)
    expect(verdict).to_contain_text("Applied: 4 accounts moved")
    checked = check_pack(page.download(page.button("Evidence pack")), key, 2**24)
    assert checked.ok
    assert "Applied: 4 accounts moved" in " ".join(checked.checked)


def test_one_pair_is_audited_and_keeps_out_of_the_queue(page, console):
    name = console.catalogue()
    page.sign_in(console, "submitter", "/plan")
    page.field("Old code").fill("sav")
    page.field("New code").fill("LON")
    page.keyboard.press("Enter")
    expect(page.locator(".ladder").first.locator("mark")).to_have_text(["N", "O", "L"])
    (job,) = console.service.jobs(catalogue=name)
    assert any(entry.job == job.id for entry in console.service.audit_log())
    waiting = console.plan(catalogue=name)
    page.link("Sign-off").click()
    expect(page.get_by_role("main")).to_contain_text(waiting.id[:8])
    expect(page.get_by_role("main")).not_to_contain_text(job.id[:8])


def test_a_search_by_code_says_who_submitted_and_who_approved(page, console):
    job = console.plan([("QQ1", "QZ2")], console.catalogue(["QQ1", "QQ2", "QZ2"]))
    decision = console.site.service("grace").review(job.id, "approve", "Fine").reviews[0]
    page.sign_in(console, "auditor")
    page.field("Code").fill("qq2")
    page.button("Search").click()
    row = page.get_by_role("region", name="Plans").locator("tbody tr")
    expect(row).to_contain_text(f"submitter {job.submitted_at:%Y-%m-%d %H:%M}")
    expect(row).to_contain_text(f"Approved by grace (not authenticated) {decision.at:%Y-%m-%d}")


def test_verify_notices_a_rewritten_log_only_with_a_checkpoint_and_says_so(page, own_console):
    console = own_console()
    console.catalogue()
    page.sign_in(console, "auditor")
    page.download(page.button("Signed checkpoint"))
    kept = page.download(page.button("Signed checkpoint")).read_text()
    page.link("Verify").click()
    page.button("Verify").click()
    expect(page.locator("#outcome .warn")).to_contain_text("checkpoint")
    expect(page.locator("#outcome .good")).to_have_count(0)
    page.choose("Earlier checkpoint", kept)
    page.button("Verify").click()
    expect(page.locator("#outcome .good")).to_contain_text("the log extends your checkpoint")

    # Another history, which agrees with itself, under the same key.
    rewritten = own_console()
    for _ in range(5):
        rewritten.catalogue()
    page.sign_in(rewritten, "auditor", "/audit/verify")
    page.choose("Earlier checkpoint", kept)
    page.button("Verify").click()
    expect(page.locator("#outcome .bad").first).to_contain_text("checkpoint")
    assert page.download_rows(page.button("Download every problem"))


def test_an_admin_gives_access_and_takes_it_away(page, console):
    page.sign_in(console, "admin", "/tokens")
    page.field("Name").fill("newcomer")
    page.field("Auditor").check()
    page.button("Make the token").dblclick()
    console.tokens["newcomer"] = page.get_by_role("status").locator("code").inner_text()
    page.sign_in(console, "newcomer")
    expect(page.get_by_role("heading", level=1)).to_have_text("Audit log")
    page.sign_in(console, "admin", "/tokens")
    page.link("Revoke newcomer").click()
    page.button("Revoke the token").click()
    expect(page.get_by_role("row").filter(has_text="newcomer")).to_contain_text("revoked")
