"""What the console does when too many heavy requests are waiting."""

from playwright.sync_api import expect

from ladder.api import heavy_requests
from ladder.service.sign_off import findings
from tests.support.flood import every_turn_taken


def test_a_refused_form_keeps_its_file_and_can_be_sent_again(page, console, monkeypatch, tmp_path):
    monkeypatch.setattr(heavy_requests, "PLACES", 0)
    (codes := tmp_path / "codes.txt").write_text("SAV\nSAN\n")
    page.sign_in(console, "admin", "/catalogues")
    page.locator("[name=name]").fill("after-the-rush")
    page.locator("[type=file]").first.set_input_files(codes)
    with every_turn_taken(console.url, console.tokens["admin"]):
        page.locator("[name=name]").press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("The server is busy")
    page.locator("[name=name]").press("Enter")
    expect(page.locator("main")).to_contain_text("after-the-rush@1")


def test_a_page_asks_again_for_a_check_that_was_refused(page, console, monkeypatch):
    monkeypatch.setattr(heavy_requests, "PLACES", 0)
    monkeypatch.setattr(findings, "QUICK_ROWS", 0)
    job = console.plan()
    with (
        every_turn_taken(console.url, console.tokens["admin"]),
        page.expect_response(lambda reply: reply.status == 429),
    ):
        page.sign_in(console, "reviewer", f"/jobs/{job.id}")
    expect(page.button("Approve")).to_be_visible()
