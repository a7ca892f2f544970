"""What an auditor sees of the log in the console, and of a pack's summary on paper."""

import io
import shutil
import subprocess
import zipfile

from playwright.sync_api import expect

from tests.support.data import without

LINK = "https://wiki.bank.example/" + "change_records/2026_Q1/" * 12 + "?id=" + "7" * 150
ADDRESS = "firstname.middlename.lastname@retail-product-operations.emea.bank.example"


def test_the_log_shows_findings_and_keeps_progress_until_asked(page, console):
    job = console.plan([("SAV", "LON"), ("SAV", "???")])
    console.site.service("bob").reject(job.id, "One row is mistyped")
    console.tokens["long"] = console.site.token(ADDRESS, "auditor")
    page.sign_in(console, "long", f"/audit?job={job.id}")
    assert page.locator("header").bounding_box()["height"] < 60  # a long name leaves it one line
    entries = page.get_by_role("region", name="Entries")
    expect(entries).to_contain_text("Findings then: exceptions (1")
    expect(entries).not_to_contain_text("Chunk solved")
    downloaded = page.download_rows(page.button("Download as CSV"))
    assert {"job.started", "chunk.solved"} < {row["action"] for row in downloaded}

    page.field("Show progress").check()
    page.button("Search").click()
    expect(entries.locator("tbody tr")).to_have_count(len(downloaded))
    page.field("Show progress").uncheck()
    page.field("Action").select_option("chunk.solved")
    page.button("Search").click()
    expect(entries.locator("tbody tr")).to_have_count(1)
    expect(entries).to_contain_text("Chunk solved")


def test_long_links_and_addresses_push_nothing_off_the_paper(page, console):
    if not shutil.which("pdftotext"):
        without("pdftotext is not installed")
    job = console.plan([("SAV", "LON"), ("SAV", "???")], title=LINK[:190])
    reason = f"First line\nSecond line\n\nSee {LINK} or ask {ADDRESS}"
    console.site.service(ADDRESS).reject(job.id, reason, f"CHG-{'9' * 150}")
    console.site.service("N" * 255).reject(job.id, "The longest name that a provider may give")
    console.service.withdraw(job.id, f"Replaced, as {LINK} says")
    with zipfile.ZipFile(io.BytesIO(b"".join(console.service.evidence(job.id)))) as pack:
        page.set_content(pack.read("summary.html").decode())
    pdf = page.pdf(format="A4", path=page.folder / "summary.pdf")
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
    assert "First line\nSecond line\n" in text
    assert ADDRESS in text  # a word that fits a line is not broken
    printed = "".join(text.split())
    for part in (reason, f"Rejected by {ADDRESS}", "9" * 150, "Findings then: exceptions (1)"):
        assert "".join(part.split()) in printed
    assert f"Replaced,as{LINK}says" in printed
    # Chromium would shrink a page that is too wide, and so hide that it is.
    page.set_viewport_size({"width": 700, "height": 1000})
    assert page.evaluate("document.documentElement.scrollWidth") == 700
