"""Signing in to the console through a real provider: in a browser, or by plain requests."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import httpx2
import pytest
from playwright.sync_api import expect

from models import access
from tests.conftest import started
from tests.console.test_every_page import faults_of
from tests.support.data import BANK
from tests.support.provider import CLIENT, OpenIdProvider, new_key
from tests.support.servers import PASSWORD, Nginx
from tests.support.site import Site

BUTTON = "Sign in with your organisation"


@pytest.fixture(scope="module")
def running_provider():
    yield from started(OpenIdProvider())


@pytest.fixture(scope="module")
def bank(tmp_path_factory, running_provider, postgres):
    folder, database = tmp_path_factory.mktemp("sso"), postgres.new_database()
    with Site(folder, database_url=database, **running_provider.settings) as site:
        site.add_catalogue("bank", BANK)
        site.url = site.enter_context(site.serving())
        yield site


@pytest.fixture
def provider(running_provider, bank):
    running_provider.reset()
    running_provider.change(ladders=[bank.url])
    bank.sql("DELETE FROM sessions")
    return running_provider


class Agent(httpx2.Client):
    """Goes where a browser would, for the tests in which no page and no rule of cookies matters."""

    def set_out(self, url=None, **form):
        url = url or self.base_url.copy_with(raw_path=None)
        form["csrf"] = csrf_in(self.get(f"{url}/sign-in"))
        leaving = self.post(f"{url}/sign-in/provider", data=form)
        self.at_provider = self.get(leaving.headers["Refresh"].removeprefix("0; url="))
        return self.at_provider

    def answer(self, subject="u-1"):
        return self.get(self.at_provider.url, params={"subject": subject})


@pytest.fixture
def agent(bank):
    with Agent(base_url=bank.url, follow_redirects=True, timeout=60) as agent:
        yield agent


def csrf_in(reply):
    return re.search(r'name="csrf" value="(.*?)"', reply.text)[1]


def assert_refused(reply, bank, words):
    assert words in html.unescape(reply.text)
    assert bank.sql("SELECT person FROM sessions") == []


def set_out(page, address=None):
    if address:
        page.goto(address)
    page.button(BUTTON).click()
    expect(page.field("Subject")).to_be_visible()


def answer(page, subject):
    page.field("Subject").fill(subject)
    page.button("Go").click()


def sign_in(page, address, subject="u-1"):
    set_out(page, address)
    answer(page, subject)
    expect(page.button("Sign out")).to_be_visible()


def asked(provider):
    """What Ladder last sent the browser to the provider with."""
    return {k: v for k, [v] in parse_qs(urlsplit(provider.requests("/auth?")[-1]).query).items()}


def expect_refusal(page, bank, words):
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert bank.sql("SELECT person FROM sessions") == []


def test_someone_signs_in_gets_the_roles_of_their_groups_and_signs_out(page, bank, provider):
    sign_in(page, f"{bank.url}/jobs?state=failed")
    assert page.url == f"{bank.url}/jobs?state=failed"
    assert asked(provider)["code_challenge_method"] == "S256"
    expect(page.locator(".who")).to_contain_text("ada")
    statuses = [page.goto(bank.url + path).status for path in ("/audit", "/tokens", "/submit")]
    assert statuses == [200, 403, 403]

    page.button("Sign out").click()
    expect(page.button(BUTTON)).to_be_visible()
    assert bank.sql("SELECT person FROM sessions") == []
    sign_in(page, f"{bank.url}/tokens", "u-2")  # the provider asks again, so another person can
    expect(page.locator(".who")).to_contain_text("bo")

    bank.sql("DELETE FROM sessions")  # and so it does if the session had ended by itself
    page.button("Sign out").click()
    set_out(page)


def test_a_link_cannot_send_someone_to_another_site_afterwards(agent, bank, provider):
    agent.set_out(then=f"//localhost:{provider.port}/elsewhere")
    assert agent.answer().url == f"{bank.url}/reviews"


def test_a_wrong_id_token_starts_no_session(agent, bank, provider, caplog):
    impostor = new_key()
    impostor.dict_value["kid"] = provider.keys[0].kid
    faults = [
        ({"iss": "https://other.example"}, "its issuer"),
        ({"aud": "another-client"}, "its audience is not LADDER_OIDC_CLIENT_ID"),
        ({"nonce": "of another sign-in"}, "its nonce"),
        ({"nonce": None}, "lacks the claim nonce"),
        ({"age": 3600}, "it has expired"),
        ({"alg": "none"}, "its algorithm"),
        ({"alg": "HS256"}, "its algorithm"),
        ({"key": impostor}, "its signature"),
        ({}, None),  # so the others failed for their fault alone
    ]
    for changes, words in faults:
        agent.cookies.clear()
        agent.set_out()
        token = provider.made_up(**{"aud": CLIENT, "nonce": asked(provider)["nonce"], **changes})
        provider.change(replies={"/token": {"id_token": token}})
        reply = agent.answer()
        if words:
            assert_refused(reply, bank, words)
            assert words in [r.why for r in caplog.records if r.msg == "sign_in.refused"][-1]
    assert "Sign out" in reply.text


def test_a_scope_that_the_client_was_not_given_names_the_setting(agent, bank, provider):
    provider.change(refused_scope="groups")
    assert_refused(agent.set_out(), bank, "set LADDER_OIDC_SCOPES")
    with bank.serving(oidc_scopes="openid profile email") as url:
        provider.change(ladders=[url], replies={"/me": {"groups": ["it-ops"]}})
        agent.set_out(url)
        assert "Sign out" in agent.answer().text


def test_only_the_browser_that_began_a_sign_in_can_finish_it_and_only_once(agent, bank, provider):
    agent.set_out()
    callback, state = f"{bank.url}/sign-in/callback?code=any&state=", asked(provider)["state"]
    for wrong in ("", "guess", state[:-1] + "!"):
        assert_refused(agent.get(callback + wrong), bank, "not begun in this browser")
    assert httpx2.get(callback + state).status_code == 401
    assert provider.requests("/token") == []

    reply = agent.answer()
    assert "Sign out" in reply.text
    [returned] = [one.url for one in reply.history if one.url.path == "/sign-in/callback"]
    assert agent.get(returned).status_code == 401


def test_a_refusal_says_why_and_the_log_says_whom(page, bank, provider, caplog):
    set_out(page, bank.url)
    page.button("Cancel").click()
    expect_refusal(page, bank, "did not sign you in (access_denied)")

    provider.people["u-3"] = {"preferred_username": "<b>cy</b>", "groups": ["canteen"]}
    provider.change()
    set_out(page)
    answer(page, "u-3")
    expect_refusal(page, bank, "<b>cy</b> is in no group that has a role")
    assert faults_of(page) == []
    assert [(r.actor, r.subject) for r in caplog.records if hasattr(r, "subject")] == [
        ("<b>cy</b>", "u-3")
    ]

    provider.change(replies={"/me": {"sub": "u-2", "groups": ["it-ops"]}})
    set_out(page)
    answer(page, "u-3")
    expect_refusal(page, bank, "about someone else")


@pytest.mark.parametrize(("subject", "restored"), [("u-1", "As I typed it"), ("u-9", "")])
def test_an_unsent_form_follows_the_person_and_not_the_name(
    page, bank, provider, subject, restored
):
    service = bank.service("eve")
    job = service.wait(service.submit([("SAV", "LON")], "bank").id)
    sign_in(page, f"{bank.url}/jobs/{job.id}")
    page.field("Reason").fill("As I typed it")
    bank.sql("DELETE FROM sessions")
    page.context.clear_cookies(domain="localhost")
    provider.people["u-9"] = dict(provider.people["u-1"])  # another ada
    provider.people["u-1"]["preferred_username"] = "ada-renamed"
    provider.change()
    page.button("Approve").click()
    sign_in(page, None, subject)
    expect(page.field("Reason")).to_have_value(restored)
    assert bank.sql("SELECT form FROM held_forms") == []


def test_strangers_cannot_fill_the_disk_with_unsent_forms(bank, monkeypatch):
    monkeypatch.setattr(access, "MOST_HELD_FORMS", 2)
    for n in range(1, 5):
        access.hold_form(bank.database, str(n), f"form {n}", 100 * n)
    taken = [access.take_form(bank.database, n) for n in "12344"]
    assert taken == ["", "", "form 3", "form 4", ""]


def test_a_leaver_is_out_within_the_hour(agent, bank, provider):
    agent.set_out()
    agent.answer()
    [(left,)] = bank.sql("SELECT extract(epoch FROM expires_at - now()) FROM sessions")
    assert 3000 < left <= 3600
    provider.people["u-1"]["groups"] = []
    provider.change()
    bank.sql("UPDATE sessions SET expires_at = now()")
    assert agent.get(bank.url).url.path == "/sign-in"
    assert "ada is in no group" in agent.set_out().text  # the provider still knows the browser


def test_a_session_works_on_any_server_until_the_roles_are_changed(agent, bank, provider):
    agent.set_out()
    agent.answer()
    no_provider = dict.fromkeys(provider.settings)
    for settings, status in [
        ({}, 200),
        ({"oidc_roles": {"x": ["admin"]}}, 303),
        ({"oidc_access_seconds": 60}, 303),
        (no_provider, 303),
    ]:
        with bank.serving(**settings) as other:
            assert agent.get(f"{other}/jobs", follow_redirects=False).status_code == status


def test_another_server_finishes_a_sign_in_behind_a_proxys_path(page, bank, provider):
    with bank.serving(root_path="/ladder") as first, bank.serving(root_path="/ladder") as second:
        for proxy in started(Nginx(first)):
            url = f"{proxy.url}/ladder"
            provider.change(ladders=[url])
            set_out(page, f"{url}/catalogues")
            proxy.stop()
            proxy.upstream = f"{second}/"  # and this time it takes the prefix off
            proxy.start()
            answer(page, "u-1")
            expect(page.button("Sign out")).to_be_visible()
            assert page.url == f"{url}/catalogues"


def test_a_key_that_is_new_works_at_once(agent, provider):
    agent.set_out()
    provider.change(keys=[new_key()])
    assert "Sign out" in agent.answer().text


def test_a_provider_that_falls_silent_is_given_up_and_a_token_still_signs_in(
    agent, bank, provider, monkeypatch
):
    agent.set_out()
    state = asked(provider)["state"]
    provider.change(hangs=True)
    monkeypatch.setattr("ladder.service.access.provider.PATIENCE_SECONDS", 0.2)
    reply = agent.get(f"{bank.url}/sign-in/callback?code=any&state={state}")
    assert reply.status_code == 503
    assert_refused(reply, bank, "provider cannot be used just now")
    form = {"csrf": csrf_in(reply), "token": bank.token("standby", "admin")}
    assert "Sign out" in agent.post(f"{bank.url}/sign-in", data=form).text


def test_a_wrong_client_secret_is_named_and_the_log_holds_no_secret(agent, bank, provider):
    server, url = bank.server(oidc_client_secret=f"not-{PASSWORD}")
    provider.change(ladders=[url])
    agent.set_out(url)
    reply = agent.answer()
    assert_refused(reply, bank, "LADDER_OIDC_CLIENT_SECRET")
    [event], code = server.events("sign_in.refused"), reply.url.params["code"]
    assert "invalid_client" in event["why"]
    secrets = [code, PASSWORD, asked(provider)["state"], asked(provider)["nonce"]]
    assert [secret for secret in secrets if secret in server.output] == []
