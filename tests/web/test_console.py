import os
import re
import shutil

import openpyxl
import pytest
import sqlalchemy as sa
from playwright.sync_api import expect, sync_playwright

from ladder.audit.check import check_pack
from ladder.console.session import SESSION, csrf_token
from tests.support.data import MAPPING, without
from tests.support.site import text_file

expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        without("Chromium is not installed; CHROMIUM may name it")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        page, complaints = browser.new_page(), []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda m: "Content Security" in m.text and complaints.append(m.text))
        yield page
        browser.close()
    assert complaints == []


def sign_in(page, web, role):
    page.context.clear_cookies()
    page.goto(web.url)
    page.get_by_label("Token").fill(web.tokens[role])
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def download(page, role, name, path):
    with page.expect_download() as started:
        page.get_by_role(role, name=name).click()
    started.value.save_as(path)
    return path


def test_from_upload_through_approval_by_a_second_person_to_evidence(page, web, tmp_path):
    requested = []
    page.on("request", lambda request: requested.append(request.url))

    sign_in(page, web, "submitter")
    page.get_by_role("link", name="Upload a mapping").click()
    page.get_by_label("Mapping").set_input_files(MAPPING)
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Locked positions").fill("9")
    page.get_by_role("button", name="Dry run").click()
    expect(page.get_by_role("alert")).to_contain_text("longest code has 3")
    page.get_by_label("Locked positions").fill("")
    page.get_by_role("button", name="Dry run").click()
    expect(page.get_by_role("heading", name="Dry run: 9 rows on products@1")).to_be_visible()
    assert web.site.sql("SELECT count(*) FROM jobs") == [(0,)]
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name="Propose a bridge").click()
    expect(page.get_by_role("region", name="Bridge")).to_contain_text("BRD")
    book = openpyxl.load_workbook(download(page, "link", "Workbook", tmp_path / "plan.xlsx"))
    assert book["Results"].max_row == 10
    expect(page.get_by_role("button", name="Approve")).to_have_count(0)

    sign_in(page, web, "reviewer")
    page.get_by_role("region", name="Jobs").get_by_role("link").click()
    expect(page.get_by_role("region", name="Exceptions")).to_contain_text("LOM is not registered")
    expect(page.locator(".ladder").first.locator("mark")).to_have_text(["N", "O", "L"])
    page.get_by_label("Reason").fill("Read against the product list")
    page.get_by_label("Ticket").press("Enter")  # must not decide
    page.get_by_label("Ticket").fill("CHG-7")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("region", name="Decisions")).to_contain_text("CHG-7")
    expect(page.get_by_role("heading", level=1)).to_contain_text("approved")

    sign_in(page, web, "auditor")
    key = download(page, "button", "Verifier key", tmp_path / "key").read_text()
    note = download(page, "button", "Signed checkpoint", tmp_path / "note").read_text()
    page.get_by_label("Code").fill("SAN")
    page.get_by_label("Person").fill("reviewer")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    page.locator("tbody").get_by_role("link").click()
    verdict = check_pack(download(page, "button", "Evidence pack", tmp_path / "p.zip"), key, 2**24)
    assert verdict.ok
    assert "approved" in verdict.checked[-1]
    assert web.site.service().verify(note).ok
    assert all(url.startswith(web.url) for url in requested)


def pages_of(web):
    """Every page, on a site where users have typed markup wherever they could."""
    markup = "<img src=x onerror=alert(1)>"
    service, name = web.site.service(markup), markup[:-1]
    service.import_catalogue(name, text_file(["<I>", "<B>", "<U>"], markup))
    rows = text_file(["old,new", "<I>,<B>", f"{markup},<B>", "<U>,<Q>", "(P),<B>"], markup)
    first = service.wait(service.submit(rows, name).id).id
    service.bridge(first)
    service.import_catalogue(name, text_file(["<I>", "<S>"]))
    replan = service.wait(service.replan(first).id).id
    web.site.service("bob").review(first, "reject", markup, markup)
    return [
        *("/jobs", "/reviews", "/submit", "/catalogues", "/audit", f"/audit?since={markup}"),
        *(f"/jobs/{first}", f"/jobs/{first}/rows?code=<B>", f"/jobs/{replan}/changes"),
        *(f"/catalogues/{name}", f"/catalogues/{name}/impact", f"/jobs/{markup}"),
    ]


def test_every_page_shows_text_as_text_and_fits_a_narrow_screen(page, web):
    paths = pages_of(web)
    sign_in(page, web, "admin")
    page.set_viewport_size({"width": 360, "height": 700})
    for path in paths:
        reply = page.goto(web.url + path)
        assert "default-src 'none'" in reply.headers["content-security-policy"]
        assert reply.status < 500, path
        assert "&lt;" in reply.text(), path
        assert not re.search("<(img src=x|[IBUSQ]>)", reply.text()), path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_a_form_from_another_site_is_refused(web):
    job, token = web.solved()["id"], web.tokens["reviewer"]
    cookie, form = {"Cookie": f"{SESSION}={token}"}, {"decision": "approve", "reason": "Forged"}
    for csrf in ({}, {"csrf": "é"}, {"csrf": csrf_token(web.tokens["admin"])}):
        assert web(None, "POST", f"/jobs/{job}/review", cookie, data=form | csrf).status_code == 403
    assert web(None, "POST", "/sign-in", data={"token": token}).status_code == 403
    assert web.site.sql("SELECT count(*) FROM reviews") == [(0,)]


@pytest.mark.parametrize(
    ("then", "lands"), [("/reviews", "/reviews"), ("//example.com", "/"), ("/\\example.com", "/")]
)
def test_signing_in_sets_a_guarded_cookie_and_stays_on_the_site(web, then, lands):
    csrf = re.search('name="csrf" value="(.+?)"', web(None, "GET", "/sign-in").text)[1]
    form = {"token": web.tokens["admin"], "csrf": csrf, "then": then}
    reply = web(None, "POST", "/sign-in", data=form)
    assert reply.headers["Location"] == lands
    assert {"HttpOnly", "SameSite=lax"} <= set(reply.headers["Set-Cookie"].split("; "))


def test_a_large_plan_opens_with_the_same_work_as_a_small_one(web):
    def steps_to_open(rows):
        pairs = [("SAV", "LON"), ("SAL", "PEN")] * rows + [("BND", "CRD")] * rows
        job, steps = web.site.solved(pairs, "products").id, []

        def count(connection, *_):  # instructions of SQLite's virtual machine, by the hundred
            connection.set_progress_handler(lambda: steps.append(1), 100)

        engine = web.site.app.state.runtime.database.engine
        sa.event.listen(engine, "checkout", count)
        assert web(
            None, "GET", f"/jobs/{job}", {"Cookie": f"{SESSION}={web.tokens['admin']}"}
        ).is_success
        sa.event.remove(engine, "checkout", count)
        return len(steps)

    small = steps_to_open(10)
    assert 0 < steps_to_open(10_000) < small + 50
