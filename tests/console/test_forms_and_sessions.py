"""Nothing that was typed is lost, and nothing is done twice."""

import re

import pytest
from playwright.sync_api import expect

from ladder.console.session import SESSION, csrf_token
from tests.console.conftest import Console
from tests.support.cli import Cli
from tests.support.data import MAPPING, ROOT
from tests.support.servers import until

# Past the page's own guards: both requests reach the server, at once.
TWICE = """button => Promise.all([1, 2].map(async () => {
    const body = new FormData(button.form, button);
    const reply = await fetch(button.form.getAttribute("action"), { method: "POST", body });
    return reply.status;
}))"""


def test_every_form_that_changes_something_is_safe_to_send_twice(page, own_console):
    console = own_console(approvals=2)
    service, accounts = console.service, ROOT / "examples" / "before.csv"

    def twice(button, action):
        before = sum(entry.action == action for entry in service.audit_log())
        assert page.button(button).evaluate(TWICE) == [200, 200], button
        assert sum(entry.action == action for entry in service.audit_log()) == before + 1, button

    page.sign_in(console, "admin", "/catalogues")
    page.field("Name").fill("products")
    page.field("Codes").set_input_files(ROOT / "examples" / "products.txt")
    twice("Import", "catalogue.imported")

    page.sign_in(console, "submitter", "/submit")
    page.field("Mapping").set_input_files(MAPPING)
    twice("Submit", "job.submitted")
    (job,) = service.jobs()
    here = f"{console.url}/jobs/{job.id}"
    page.goto(here)
    twice("Cancel", "job.cancelled")
    page.reload()
    twice("Retry", "job.retried")
    console.site.worker(wait=False)
    service.wait(job.id)
    page.reload()
    twice("Propose a bridge", "bridge.requested")
    service.bridge(job.id)

    page.sign_in(console, "admin", f"/jobs/{job.id}")
    twice("Register these codes", "catalogue.imported")
    page.reload()
    page.field("Reason").fill("Fine")
    twice("Approve", "review.recorded")
    twice("Replan on products@2", "job.submitted")
    page.goto(f"{here}/replan")
    page.field("Most steps").fill("9")
    twice("Replan", "job.submitted")
    page.goto(f"{here}/runbook")
    page.field("Extract").set_input_files(accounts)
    page.field("Draft").last.check()
    twice("Download the CSV files", "runbook.made")
    page.goto(f"{here}/reconcile")
    page.field("Extract from before").set_input_files(accounts)
    page.field("Extract from after").set_input_files(accounts)
    page.choose("Assignments", "1001,LON\n1002,LON\n")
    twice("Reconcile", "plan.reconciled")
    page.goto(f"{console.url}/plan")
    page.field("Old code").fill("SAV")
    page.field("New code").fill("LON")
    twice("Find the chain", "job.submitted")
    page.goto(f"{console.url}/tokens")
    page.link("Revoke auditor").click()
    twice("Revoke the token", "token.revoked")


def test_a_double_click_on_replan_makes_one_job(page, console):
    job = console.plan()
    page.sign_in(console, "submitter", f"/jobs/{job.id}/replan")
    page.button("Replan").dblclick()
    expect(page.get_by_text("No row changed")).to_be_visible()
    assert len(console.service.status(job.id).replans) == 1


def test_a_refused_decision_keeps_its_reason(page, console):
    job = console.plan()
    page.sign_in(console, "reviewer", f"/jobs/{job.id}")
    page.field("Reason").fill("Two lines,\nwritten with care")
    page.field("Ticket").fill("CHG-9")
    console.service.import_catalogue(job.catalogue.partition("@")[0], ["SAV", "LON"])
    page.button("Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("The findings have changed")
    expect(page.locator("#findings")).to_contain_text("Stale")
    expect(page.field("Reason")).to_have_value("Two lines,\nwritten with care")
    expect(page.field("Ticket")).to_have_value("CHG-9")
    assert console.service.status(job.id).reviews == []


def new_token(console, who):
    """Replace someone's token, whose name starts with its role."""
    console.service.revoke_token(who)
    return console.site.token(who, who.partition("-")[0])


def test_a_decision_outlives_its_token(page, console):
    job, who = console.plan(), console.person("reviewer")
    page.sign_in(console, who, f"/jobs/{job.id}")
    page.field("Reason").fill("Checked <every> row")
    token = new_token(console, who)
    page.button("Approve").click()
    expect(page.get_by_text("What you typed has not been sent")).to_be_visible()
    page.field("Token").fill("mistyped")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The token is unknown")
    page.give_token(token)
    expect(page.field("Reason")).to_have_value("Checked <every> row")
    assert console.service.status(job.id).reviews == []
    page.button("Approve").click()
    expect(page.get_by_role("region", name="Decisions")).to_contain_text("Checked <every> row")


def test_a_form_with_a_file_outlives_its_session(page, console):
    name, who = console.catalogue(), console.person("submitter")
    page.sign_in(console, who, "/submit")
    page.field("Mapping").set_input_files(MAPPING)
    token = new_token(console, who)
    page.button("Submit").click()
    with page.context.expect_page() as opened:
        page.link("Sign in, in a new tab").click()
    type(page)(opened.value, page.folder).give_token(token)
    page.button("Submit").click()
    expect(page.locator("#head")).to_contain_text(f"9 rows on {name}@1")


def test_an_unsent_form_is_not_given_to_the_next_person(page, console):
    job, who = console.plan(), console.person("reviewer")
    page.sign_in(console, who, f"/jobs/{job.id}")
    page.field("Reason").fill("For my eyes only")
    console.service.revoke_token(who)
    page.button("Approve").click()
    page.give_token(console.tokens["reviewer"])
    expect(page.field("Reason")).to_have_value("")
    assert "For my eyes only" not in page.content()
    assert console.site.sql("SELECT unsent FROM sessions WHERE unsent LIKE '%my eyes%'") == []


@pytest.mark.parametrize("scripts", [True, False])
def test_back_refills_a_form_only_for_the_person_who_typed_it(page, console, scripts):
    job = console.plan()
    with page.context.browser.new_context(java_script_enabled=scripts) as context:
        page = type(page)(context.new_page(), page.folder)
        page.sign_in(console, console.person("reviewer"), f"/jobs/{job.id}")
        page.field("Reason").fill("For my eyes only")
        page.link("Catalogues").click()
        page.go_back()
        expect(page.field("Reason")).to_have_value("For my eyes only")
        page.button("Sign out").click()
        page.give_token(console.tokens["reviewer"])
        page.go_back()
        page.go_back()
        expect(page.locator(".who")).to_contain_text("reviewer · reviewer")
        page.wait_for_load_state()
        expect(page.field("Reason")).to_have_value("")


def test_a_form_that_was_left_open_is_not_sent_as_the_next_person(page, console):
    name, who = console.catalogue(), console.person("submitter")
    page.sign_in(console, who, "/submit")
    page.field("Catalogue").select_option(f"{name}@1")
    page.field("Mapping").set_input_files(MAPPING)
    console.service.revoke_token(who)
    type(page)(page.context.new_page(), page.folder).sign_in(console, "submitter")
    page.button("Submit").click()
    expect(page.get_by_role("alert")).to_contain_text("opened by someone else")
    assert list(console.service.jobs(catalogue=name)) == []


def test_a_tab_from_an_earlier_session_signs_out_but_a_forged_form_does_not(page, console):
    page.sign_in(console, "auditor")
    newer = type(page)(page.context.new_page(), page.folder)
    newer.goto(f"{console.url}/sign-in")
    newer.give_token(console.tokens["reviewer"])
    assert page.request.post(f"{console.url}/sign-out", form={"csrf": "guess"}).status == 403
    assert "/sign-in" not in newer.reload().url
    page.button("Sign out").click()
    expect(page.button("Sign in")).to_be_visible()
    assert "/sign-in" in newer.reload().url


@pytest.mark.server
def test_revoking_asks_first_and_says_whose_token_it_is(page, local):
    console = Console(local)
    for name in ("other", "lapsed"):
        console.site.token(name, "admin")
    console.site.sql("UPDATE tokens SET expires_at = created_at WHERE name = 'lapsed'")

    def states():
        return {token.name: token.state for token in console.service.tokens()}

    page.sign_in(console, "admin", "/tokens")
    expect(page.get_by_role("row", name="lapsed")).to_contain_text("expired")
    assert re.search(r"lapsed +admin +expired", Cli(console.site)("token", "list").stdout)
    page.link("Revoke admin").click()
    expect(page.get_by_role("heading")).to_have_text("Revoke your own token?")
    expect(page.get_by_text("the last admin's token")).to_have_count(0)
    page.link("Keep it").click()
    page.link("Revoke other").click()
    expect(page.get_by_role("heading")).to_have_text("Revoke other's token?")
    assert "revoked" not in states().values()
    page.button("Revoke the token").click()
    page.link("Revoke admin").click()
    expect(page.get_by_text("the last admin's token")).to_be_visible()
    page.button("Revoke the token").click()
    expect(page.button("Sign in")).to_be_visible()
    assert [states()[name] for name in ("admin", "other", "auditor")] == [*["revoked"] * 2, "live"]


def test_signing_in_keeps_the_query_that_was_asked_for(page, console):
    page.sign_in(console, "auditor", "/audit?code=S%26V+1&actor=Zo%C3%AB")
    expect(page.field("Code")).to_have_value("S&V 1")
    expect(page.field("Person")).to_have_value("Zoë")


def test_a_copy_of_the_cookie_ends_with_the_session(web):
    def sign_out(secret):
        web(None, "POST", "/sign-out", cookie, data={"csrf": csrf_token(secret)})

    endings = {
        "auditor": sign_out,
        "reviewer": lambda _: web.site.service().revoke_token("reviewer"),
        "admin": lambda _: web.site.sql("UPDATE tokens SET expires_at = created_at"),
    }
    for who, end in endings.items():
        secret = web.session(who)
        cookie = {"Cookie": f"{SESSION}={secret}"}
        assert web.tokens[who] not in secret
        assert web(None, "GET", "/jobs", cookie).status_code == 200
        end(secret)
        assert "/sign-in" in web(None, "GET", "/jobs", cookie).headers["Location"]


def test_a_session_ends_at_its_own_time_and_its_cookie_is_secure_over_https(serve):
    web = serve(session_seconds=0.5)
    [csrf] = re.findall(r'name="csrf" value="(.*?)"', web(None, "GET", "/sign-in").text)
    form, origin = (
        {"csrf": csrf, "token": web.tokens["auditor"]},
        {"Origin": "https://bank.example"},
    )
    reply = web(None, "POST", "/sign-in", origin, data=form)
    assert "; Secure" in reply.headers["Set-Cookie"]
    cookie = {"Cookie": f"{SESSION}={reply.cookies[SESSION]}"}
    until(lambda: "/sign-in" in web(None, "GET", "/jobs", cookie).headers.get("Location", ""))
