"""A page says what is so, and all that the command line would."""

import openpyxl
from playwright.sync_api import expect

from tests.support.data import MAPPING
from worker import runner


def test_notes_on_a_file_and_on_rules_are_shown(page, console):
    console.catalogue()
    page.sign_in(console, "submitter", "/submit")
    page.choose("Mapping", "Mapping of products\n\nold,new\nsav,lon\n")
    page.get_by_text("Rules", exact=True).click()
    page.field("Codes to avoid").fill("SAN, SON")
    page.choose("File of codes to avoid", "ZZZ\nZZZ\n", "avoid.txt")
    page.button("Dry run").click()
    notes = ("Title rows", "upper case", "taken apart", "ZZZ")
    for note in (*notes, "avoid.txt: "):
        expect(page.locator("#outcome")).to_contain_text(note)
    page.button("Submit").click()
    for note in (*notes, "avoid.txt: "):
        expect(page.locator("#notes")).to_contain_text(note)


def test_an_import_takes_the_files_options_and_warns_of_broken_plans(page, console):
    job = console.plan()
    console.site.service("grace").review(job.id, "approve", "Fine")
    page.sign_in(console, "admin", "/catalogues")
    page.field("Name").fill(job.catalogue.partition("@")[0])
    page.choose("Codes", "code,status\nCAP,open\nSAV,open\nLON,new\nSAN,closed\n")
    page.get_by_text("How to read the file").click()
    page.field("First row").fill("3")
    page.field("Only rows where").fill("status=open\nstatus=new\n")
    page.button("Import").click()
    expect(page.locator("#outcome .good")).to_contain_text("@2 is imported, with 2 codes")
    expect(page.locator("#outcome .bad").last).to_contain_text("approved plan")


def test_a_job_is_followed_from_the_queue_to_its_second_approval(page, own_console):
    console = own_console(approvals=2, chunk_rows=1)
    job = console.service.submit([("SAV", "LON")] * 3, console.catalogue())
    page.sign_in(console, "admin", f"/jobs/{job.id}")
    expect(page.locator("#progress")).to_contain_text("0 of 3 rows")
    page.link("Audit entries").focus()
    console.site.worker(wait=False)
    expect(page.get_by_role("heading", level=1)).to_contain_text("awaiting sign-off")
    expect(page.link("Audit entries")).to_be_focused()
    expect(page.get_by_role("main")).not_to_contain_text("pending")
    order = page.locator("#live > *").evaluate_all("parts => parts.map(part => part.id)")
    assert order.index("verdict") < order.index("findings") < order.index("chains")

    expect(page.locator("#verdict")).to_contain_text("needs 2 more approvals")
    page.field("Reason").fill("Fine")
    page.button("Approve").click()
    expect(page.locator("#verdict")).to_contain_text("needs 1 more approval,")


def test_the_workbook_of_a_cancelled_job_is_marked_partial(page, own_console):
    console = own_console(chunk_rows=1)
    job = console.service.submit([("SAV", "LON")] * 3, console.catalogue())
    runner.run_chunk(console.site.runtime, console.site.sql("SELECT min(id) FROM chunks")[0][0])
    page.sign_in(console, "submitter", f"/jobs/{job.id}")
    page.button("Cancel").click()
    path = page.download(page.link("Download a partial workbook"))
    assert path.name.startswith("PARTIAL-")
    summary = dict(openpyxl.load_workbook(path)["Summary"].iter_rows(max_col=2, values_only=True))
    assert "the job is cancelled, with 1 of 3" in summary["PARTIAL"]


def test_a_file_over_the_limit_is_reported_as_that(page, own_console):
    console = own_console(max_file_bytes=1000)
    console.catalogue()
    page.sign_in(console, "submitter", "/submit")
    page.choose("Mapping", "SAV,LON\n" * 2**20, "big.csv")
    page.button("Submit").click()
    expect(page.get_by_role("alert")).to_contain_text("big.csv is larger than the limit of 1,000")


def test_a_report_goes_when_the_form_changes_and_no_option_hides(page, console):
    console.catalogue()
    page.sign_in(console, "submitter", "/submit")
    page.field("Mapping").set_input_files(MAPPING)
    rules = page.locator("summary", has_text="Rules")
    rules.click()
    page.field("Locked positions").fill("9")
    page.button("Dry run").click()
    expect(page.get_by_role("alert")).to_contain_text("“Locked positions” names position 9")
    page.field("Locked positions").fill("1")
    page.button("Dry run").click()
    report = page.get_by_role("heading", name="Dry run: 9 rows")
    expect(report).to_be_visible()

    rules.click()
    expect(page.field("Locked positions")).to_be_hidden()
    expect(rules).to_contain_text("Set: Locked positions")
    page.choose("Mapping", "SAV,LON\n")
    expect(report).to_have_count(0)
    expect(page.field("Locked positions")).to_be_visible()


def test_a_replan_names_everyone_who_cannot_approve_it(page, console):
    replan = console.site.service("admin").replan(console.plan().id)
    page.sign_in(console, "admin", f"/jobs/{replan.id}")
    expect(page.locator("#verdict")).to_contain_text("other than submitter and admin")
    expect(page.get_by_text("submitted these rows, so a second person")).to_be_visible()
    expect(page.button("Approve")).to_have_count(0)
