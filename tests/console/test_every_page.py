"""Every page is accessible, fits a phone, and shows users' text as text."""

import re
import shutil
import subprocess
import zipfile
from urllib.parse import quote

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from ladder.console import ROUTERS
from tests.support.data import MAPPING, ROOT, without
from tests.support.site import text_file

MARKUP = "<img src=x onerror=alert(1)>"
WITHOUT_TYPED_TEXT = ("/audit/verify", "/audit/new-key")
LISTS = ("/jobs", "/reviews", "/submit", "/plan", "/catalogues", "/audit", *WITHOUT_TYPED_TEXT)
EXTRACTS = ("Extract from before", "Extract from after")
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(found => found.violations)"
NOT_PAGES = re.compile(
    r"/static/.*|/|/session|/sign-in/callback|.*/(download|diff|bridge|lists/.*)"
)


def faults_of(page):
    """What axe-core finds serious, and anything that sticks out, wide and narrow."""
    faults = []
    page.evaluate(AXE_SCRIPT)
    for width in (1280, 375):
        page.set_viewport_size({"width": width, "height": 800})
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append(f"wider than {width}")
        faults += [
            (found["id"], width, found["nodes"][0]["html"])
            for found in page.evaluate(VIOLATIONS)
            if found["impact"] in ("serious", "critical")
        ]
    return faults


def pages_of(console):
    """On a site where users have typed markup wherever they could."""
    service, name = console.site.service(MARKUP), MARKUP[:-1]
    service.import_catalogue(name, text_file(["<I>", "<B>", "<U>", "(B)"], MARKUP))
    rows = text_file(["old,new", "<I>,<B>", f"{MARKUP},<B>", "<U>,<Q>", "(P),<B>"], MARKUP)
    first = service.wait(service.submit(rows, name, title=MARKUP, ticket=MARKUP).id).id
    service.bridge(first)
    service.import_catalogue(name, text_file(["<I>", "<S>"]))
    replan = service.wait(service.replan(first).id).id
    accounts = ["key,code", "1,<I>"]
    service.reconcile(first, text_file(accounts), text_file(accounts), target=MARKUP * 3)
    console.site.service("bob").review(first, "reject", MARKUP, MARKUP)
    service.create_token(MARKUP, "auditor")
    return [
        *(path for path in LISTS if path not in WITHOUT_TYPED_TEXT),
        *("/tokens", f"/audit?since={MARKUP}", "/audit?code=<B>", f"/jobs/{MARKUP}"),
        *(f"/jobs/{first}{part}" for part in ("", "/rows", "/replan", "/runbook", "/reconcile")),
        *(f"/jobs/{first}/abandon", f"/jobs/{first}/withdraw", f"/jobs/{first}/preview"),
        f"/trace?code=<I>&catalogue={quote(name)}",
        f"/tokens/revoke?name={MARKUP}",
        f"/tokens/rotate?name={MARKUP}",
        *(f"/jobs/{replan}/changes", f"/catalogues/{name}", f"/catalogues/{name}/impact"),
    ]


def test_every_page_with_markup_typed_into_it(page, console):
    paths = pages_of(console)
    routes = [r for router in ROUTERS for r in router.routes if "GET" in r.methods]
    visited = [*(path.partition("?")[0] for path in paths), *LISTS, "/sign-in"]
    missed = [r.path for r in routes if not any(map(r.path_regex.match, visited))]
    assert [path for path in missed if not NOT_PAGES.fullmatch(path)] == []

    page.sign_in(console, "admin")
    for path in paths:
        reply = page.goto(console.url + path)
        assert "default-src 'none'" in reply.headers["content-security-policy"]
        assert reply.status < 500, path
        assert "&lt;" in reply.text(), path
        assert not re.search("<(img src=x|[IBUSQ]>)", reply.text()), path
        assert faults_of(page) == [], path


def test_every_page_of_an_empty_site_and_a_job_that_waits(page, own_console):
    console = own_console()
    page.goto(console.url)
    assert faults_of(page) == []
    page.give_token(console.tokens["admin"])
    for path in LISTS:
        assert page.goto(console.url + path).ok
        assert faults_of(page) == [], path
    job = console.service.submit([("SAV", "LON")], console.catalogue())
    page.goto(f"{console.url}/jobs/{job.id}")
    assert faults_of(page) == []


def test_every_answer_to_a_form(page, console):
    job, accounts = console.plan(), ROOT / "examples" / "before.csv"
    page.sign_in(console, "admin")
    for path, fields, button in [
        ("/submit", {"Mapping": MAPPING}, "Dry run"),
        ("/plan", {"Old code": "SAV", "New code": "LON"}, "Find the chain"),
        ("/audit/verify", {}, "Verify"),
        (f"/jobs/{job.id}/preview", {"Extract of accounts": accounts}, "Preview"),
        (f"/jobs/{job.id}/reconcile", dict.fromkeys(EXTRACTS, accounts), "Reconcile"),
    ]:
        page.goto(console.url + path)
        for label, value in fields.items():
            field = page.field(label)
            (field.fill if isinstance(value, str) else field.set_input_files)(value)
        for section in page.locator("summary").all():
            section.click()
        page.button(button).click()
        expect(page.locator("#outcome .card")).to_be_visible()
        assert faults_of(page) == [], path


def test_a_target_is_chosen_for_a_reconciliation_and_another_is_abandoned(page, console):
    job = console.site.service("bob").approve(console.plan().id, "Fine")
    before = ROOT / "examples" / "before.csv"
    for target in ("savings", "loans"):
        console.service.runbook(job.id, page.folder / target, accounts=before, target=target)
    page.sign_in(console, "admin", f"/jobs/{job.id}/reconcile")
    page.field(EXTRACTS[0]).set_input_files(before)
    page.choose(EXTRACTS[1], before.read_text().replace("SAV", "LON"))
    page.field("Target").select_option("savings")
    page.button("Reconcile").click()
    expect(page.locator("#outcome")).to_contain_text(
        "the target “savings” is applied; the target “loans” has not been started"
    )

    page.link("Back to the plan").click()
    page.link("Abandon a target…").click()
    page.link("Abandon savings").click()
    expect(page.get_by_text("This target is proved to be applied")).to_be_visible()
    assert faults_of(page) == []
    page.go_back()
    expect(page.button("Abandon the target")).to_have_count(0)  # none is chosen for the reviewer
    page.link("Abandon loans").click()
    page.field("Reason").fill("Sold")
    page.button("Abandon the target").click()
    expect(page.locator("#verdict")).to_contain_text("Applied: 2 accounts moved")
    expect(page.locator("#verdict")).to_contain_text("“loans” was abandoned")
    assert faults_of(page) == []


def test_a_plan_is_found_and_approved_by_keyboard_alone(page, console):
    def tab_to(control):
        for _ in range(80):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                assert control.evaluate("c => getComputedStyle(c).outlineStyle") == "solid"
                return
        raise AssertionError(f"Tab never reaches {control}")

    console.plan(title="By keyboard")
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(console.url)
    expect(page.field("Token")).to_be_focused()
    page.keyboard.type(console.tokens["reviewer"] + "\n")
    for name in ("Skip to the content", "By keyboard", "Decide"):
        expect(page.link(name)).to_be_attached()
        expect(page.button("Sign out")).to_be_visible()
        tab_to(page.link(name))
        page.keyboard.press("Enter")
    tab_to(page.field("Reason"))
    page.keyboard.type("No mouse")
    tab_to(page.button("Approve"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("approved")


def test_a_packs_summary_prints_with_every_code_whole(page, console, tmp_path):
    if not shutil.which("pdftotext"):
        without("pdftotext is not installed")
    codes = [f"GB-RETAIL-{'1' * n}{'0' * (9 - n)}" for n in range(10)]
    pairs = [(codes[0], code) for code in codes] + [(codes[0], "GB-RETAIL-999999999")]
    job = console.plan(pairs, console.catalogue(codes))
    (tmp_path / "pack.zip").write_bytes(b"".join(console.service.evidence(job.id)))
    with zipfile.ZipFile(tmp_path / "pack.zip") as pack:
        page.set_content(pack.read("summary.html").decode())
    pdf = page.pdf(format="A4")
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
    printed = re.findall(
        r"(?<![\w+/])GB(?:-[\w-]*|\b(?![+/]))", text
    )  # not those in a key or a digest
    assert len(printed) > 55 + 2 * len(pairs)
    assert set(printed) == {*codes, "GB-RETAIL-999999999"}
