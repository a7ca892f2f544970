"""A real provider's access tokens as bearer tokens, and the settings of single sign-on."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from ladder import Client
from ladder.api.access import GuardedRoute
from ladder.service.access.provider import Provider
from ladder.service.in_process import Service
from ladder_core.errors import Forbidden, LadderError, Misconfigured
from models.audit.events import Actor, Identity
from tests.conftest import started
from tests.support.certificates import certificates
from tests.support.cli import Cli
from tests.support.data import BANK, ROOT
from tests.support.provider import AUDIENCE, CLIENT, OpenIdProvider, new_key
from tests.support.servers import free_port, until
from tests.support.site import Site, clean_environment
from worker.settings import load_settings


@pytest.fixture(scope="module")
def running_provider():
    yield from started(OpenIdProvider())


@pytest.fixture(scope="module")
def bank(tmp_path_factory, running_provider):
    with Site(tmp_path_factory.mktemp("bearer"), **running_provider.settings) as site:
        site.add_catalogue("bank", BANK)
        site.url, site.own_token = site.enter_context(site.serving()), site.token("di", "admin")
        site.state = site.app.state  # `app` changes when a test starts another server
        site.http = site.enter_context(httpx2.Client(base_url=site.url, timeout=60))
        yield site


def restart(bank, **changes):
    """Make the server forget what it knows of the provider, as a new one would have."""
    bank.state.provider = Provider(load_settings(**{**bank.settings, **changes}))


@pytest.fixture
def provider(running_provider, bank):
    running_provider.reset()
    restart(bank)
    return running_provider


@pytest.fixture
def clock(monkeypatch):
    """The seconds by which Ladder ages its copy of the keys. They pass only when a test says."""
    now = [0]
    monkeypatch.setattr("ladder.service.access.provider.monotonic", lambda: now[0])
    return now


def get(bank, token, path="/v1/jobs"):
    return bank.http.get(path, headers={"Authorization": f"Bearer {token}"})


def test_a_subject_for_each_application_does_not_make_two_people_of_one(bank, provider):
    pairwise = {"subject_types_supported": ["pairwise"]}
    provider.change(replies={"/.well-known/openid-configuration": pairwise})
    here, there = (provider.made_up(sub=sub, oid="ada", groups="it-ops") for sub in "12")
    assert "set LADDER_OIDC_SUBJECT_CLAIM" in get(bank, here).json()["detail"]

    restart(bank, oidc_subject_claim="oid")
    assert "LADDER_OIDC_SUBJECT_CLAIM names it" in get(bank, provider.made_up()).json()["detail"]
    with Client(bank.url, here) as author, Client(bank.url, there) as same:
        job = author.submit([("SAV", "LON")], "bank")
        author.wait(job.id, timeout=60)
        with pytest.raises(LadderError, match="a second person must approve"):
            same.approve(job.id, "Fine")


def test_oktas_access_token_has_the_subject_of_its_id_token(bank, provider):
    common = {"ver": 1, "cid": "0oa1", "groups": "it-ops", "preferred_username": None}
    with Client(bank.url, provider.made_up(sub="ada@bank.example", uid="00u1", **common)) as ada:
        job = ada.wait(ada.submit([("SAV", "LOL")], "bank").id)
    in_the_console = Actor.with_roles("Ada King", ["reviewer"], Identity(provider.url, "00u1"))
    with pytest.raises(Forbidden, match="a second person must approve"):
        Service(bank.runtime, in_the_console).approve(job.id, "Fine")
    assert get(bank, provider.made_up(sub="0oa1", **common)).status_code == 200  # a program's


ENTRA = {"ver": "2.0", "oid": "6902", "age": 80 * 60, "exp": 2**40}
AUTH0 = {"sub": "auth0|1", "aud": [AUDIENCE, "https://id.example/userinfo"], "groups": None}


@pytest.mark.parametrize(
    ("claims", "named", "mended"),
    [
        ({"ver": "1.0", "iss": "https://sts.example/1/"}, "requestedAccessTokenVersion to 2", None),
        (ENTRA, "LADDER_OIDC_ACCESS_SECONDS", {"oidc_access_seconds": 5700}),
        ({"at_hash": "x", "azp": "script"}, "LADDER_OIDC_AUDIENCE", None),
        (
            {**AUTH0, "https://bank.example/groups": ["it-ops"]},
            "LADDER_OIDC_GROUPS_CLAIM",
            {"oidc_groups_claim": "https://bank.example/groups"},
        ),
    ],
    ids=["Entra ID, version 1", "Entra ID, version 2", "Dex", "Auth0"],
)
def test_the_refusal_of_a_providers_token_names_the_setting(bank, provider, claims, named, mended):
    token = provider.made_up(**claims)
    assert named in get(bank, token).json()["detail"]
    if mended:
        restart(bank, **mended)
        assert get(bank, token).status_code == 200


def test_a_token_that_is_revoked_while_its_request_arrives_does_nothing(bank, monkeypatch):
    read_form, service = GuardedRoute.read_form, bank.service("eve")
    headers = {"Authorization": f"Bearer {bank.token('leaver', 'admin')}"}

    async def revoking(route, request):
        service.revoke_token("leaver")
        await read_form(route, request)

    monkeypatch.setattr(GuardedRoute, "read_form", revoking)
    reply = bank.http.post("/v1/tokens", json={"name": "spare", "role": "admin"}, headers=headers)
    assert reply.status_code == 401
    assert "spare" not in [token.name for token in service.tokens()]


def test_the_client_and_the_command_line_pass_an_access_token(bank, provider):
    token = provider.access_token()
    with Client(bank.url, token) as client:
        job = client.submit([("SAV", "LON")], "bank")
    assert job.submitted_by == CLIENT
    assert Cli(bank).json("status", job.id, LADDER_URL=bank.url, LADDER_TOKEN=token)["id"] == job.id
    assert get(bank, token, "/v1/audit/entries").status_code == 403


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({}, 200, ""),
        ({"aud": ["another-api", AUDIENCE]}, 200, ""),
        ({"groups": "it-ops"}, 200, ""),
        ({"groups": [7, {}, "it-ops"]}, 200, ""),
        ({"typ": "Bearer", "nonce": "as older Keycloak adds"}, 200, ""),
        ({"iss": "https://other.example"}, 401, "its issuer"),
        ({"aud": "another-api"}, 401, "its audience is not LADDER_OIDC_AUDIENCE"),
        ({"aud": None}, 401, "lacks the claim aud"),
        ({"aud": CLIENT}, 401, "its audience"),
        ({"aud": [CLIENT, AUDIENCE]}, 401, "This is an ID token"),
        ({"nonce": "n"}, 401, "This is an ID token"),
        ({"typ": "ID"}, 401, "This is an ID token"),
        ({"alg": "none"}, 401, "its algorithm"),
        ({"alg": "HS256"}, 401, "its algorithm"),
        ({"age": 700}, 401, "it has expired"),
        ({"age": -700}, 401, "check the clocks"),
        ({"exp": None}, 401, "lacks the claim exp"),
        ({"age": 3700, "exp": 2**40}, 401, "more than 3,600 seconds old"),
        ({"sub": None}, 401, "lacks the claim sub"),
        ({"sub": "a\0b"}, 401, "claim sub"),
        ({"groups": "not-it-ops"}, 403, "ada is in no group that has a role"),
        ({"groups": [], "preferred_username": "a\nb"}, 403, "u-1 is in no group"),
        ({"groups": None}, 403, "sent no groups for ada"),
        ({"groups": {"it-ops": True}}, 403, "sent no groups for ada"),
        ({"groups": None, "_claim_names": {"groups": "src1"}}, 403, "too many groups"),
        ({"groups": None, "hasgroups": True}, 403, "too many groups"),
    ],
    ids=str,
)
def test_only_a_good_access_token_is_taken(bank, provider, caplog, changes, status, words):
    token = provider.made_up(**changes)
    reply = get(bank, token)
    assert (reply.status_code, words in reply.text) == (status, True), reply.text
    logged = [vars(record) for record in caplog.records if record.msg == "sign_in.refused"]
    assert [event["why"] for event in logged] == ([reply.json()["detail"]] if words else [])
    assert token.split(".")[1] not in str(logged)


@pytest.mark.parametrize(
    "token",
    [
        ".",
        "a.b.c",
        "e30.e30.",
        "W10.e30.",
        "MQ.e30.",
        "eyJhbGciOltdfQ.e30.",
        "ImFsZyI.e30.",
        "." * 4,
    ],
)
def test_what_is_no_jwt_is_refused(bank, provider, token):
    assert get(bank, token).status_code == 401


def test_a_changed_name_does_not_approve_its_own_plan(bank, provider):
    with Client(bank.url, provider.made_up(groups="it-ops")) as client:
        job = client.wait(client.submit([("SAL", "LOL")], "bank").id)
    renamed, other = (
        provider.made_up(preferred_username="eve"),
        provider.made_up(sub="u-2", preferred_username="bo"),
    )
    with Client(bank.url, renamed) as client, pytest.raises(LadderError, match="submitted"):
        client.review(job.id, "approve", "Looks right")
    with Client(bank.url, other) as client:
        client.review(job.id, "approve", "Looks right")
        assert client.status(job.id).review == "approved"


def test_the_providers_certificate_must_be_trusted(bank, provider, tmp_path, monkeypatch, caplog):
    files = certificates(tmp_path / "authority")
    with OpenIdProvider(files) as secure:
        restart(bank, **secure.settings)
        assert get(bank, secure.made_up()).status_code == 503
        assert any("CERTIFICATE_VERIFY_FAILED" in getattr(r, "cause", "") for r in caplog.records)
        monkeypatch.setenv("SSL_CERT_FILE", str(files.authority))
        restart(bank, **secure.settings)
        assert get(bank, secure.made_up()).status_code == 200


def test_with_no_audience_set_no_access_token_is_taken(bank, provider):
    restart(bank, oidc_audience=None)
    for token in (provider.access_token(), provider.made_up(aud=None)):
        assert "LADDER_OIDC_AUDIENCE is not set" in get(bank, token).json()["detail"]


def test_a_new_key_works_and_a_withdrawn_one_stops_in_the_stated_times(bank, provider, clock):
    old = provider.access_token()
    assert get(bank, old).status_code == 200
    provider.change(keys=[new_key(), *provider.keys])
    new = provider.access_token()
    clock[0] += 10
    assert [get(bank, token).status_code for token in (new, old)] == [200, 200]
    provider.change(keys=provider.keys[:1])
    clock[0] += 300
    assert [get(bank, token).status_code for token in (old, new)] == [401, 200]


def test_unknown_keys_do_not_make_ladder_hammer_the_provider(bank, provider, clock):
    token = provider.made_up(key=new_key())
    for fetches in (1, 2):
        with ThreadPoolExecutor(10) as pool:
            assert set(pool.map(lambda _: get(bank, token).status_code, range(20))) == {401}
        assert len(provider.requests("/jwks")) == fetches
        clock[0] += 10


def test_known_keys_outlast_an_outage_for_an_hour(bank, provider, clock):
    token = provider.access_token()
    assert get(bank, token).status_code == 200
    provider.stop()
    try:
        for clock[0], status in [(3599, 200), (3600, 503)]:
            assert get(bank, token).status_code == status
        assert get(bank, bank.own_token).status_code == 200
    finally:
        provider.start()
    clock[0] += 10
    assert get(bank, token).status_code == 200


def test_a_server_starts_and_takes_its_own_tokens_with_no_provider_there(bank, provider):
    with bank.serving(oidc_issuer=f"http://127.0.0.1:{free_port()}") as url:
        for token, status in [(provider.made_up(), 503), (bank.own_token, 200)]:
            assert get(bank, token, f"{url}/v1/jobs").status_code == status


def test_callers_who_wait_for_a_hanging_provider_hold_up_nobody_else(bank, provider, monkeypatch):
    monkeypatch.setattr("ladder.service.access.provider.PATIENCE_SECONDS", 60)
    token, callers = provider.made_up(), 60  # more than the server has threads
    provider.change(hangs=True)
    waiting = bank.state.provider._published._lock
    with ThreadPoolExecutor(callers) as pool:
        replies = [pool.submit(get, bank, token) for _ in range(callers)]
        until(lambda: len(waiting._waiters or ()) == callers - 1 and provider.requests())
        assert get(bank, bank.own_token).status_code == 200
        assert not any(reply.done() for reply in replies)
        provider.stop()
        provider.start()
    assert {reply.result().status_code for reply in replies} == {503}
    assert len(provider.requests()) == 1


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ("/.well-known/openid-configuration", {"issuer": "https://x.example"}, "calls itself"),
        ("/.well-known/openid-configuration", {"token_endpoint": "http://x.example"}, "https://"),
        ("/jwks", {"keys": []}, "No keys"),
        ("/jwks", {"keys": 7}, "TypeError"),
    ],
)
def test_a_provider_that_publishes_nonsense_is_not_used(
    bank, provider, caplog, path, fields, cause
):
    provider.change(replies={path: fields})
    assert get(bank, provider.made_up()).status_code == 503
    [logged] = [record for record in caplog.records if record.msg == "provider.unavailable"]
    assert cause in logged.cause


WHOLE = {
    "ISSUER": "https://login.example/bank",
    "CLIENT_ID": "ladder",
    "CLIENT_SECRET": "hush-hush",
    "ROLES": '{"it-ops": ["admin"]}',
}


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        *((name, "", f"also needs LADDER_OIDC_{name}") for name in WHOLE),
        ("ISSUER", "http://login.example", "must be an https:// address"),
        ("ISSUER", "http://127.0.0.1.example", "must be an https:// address"),
        ("ISSUER", "login.example", "must be an https:// address"),
        ("ISSUER", "https://login.example:port", "must be an https:// address"),
        ("ISSUER", "https://login.example/.well-known/openid-configuration", "the issuer alone"),
        ("ROLES", "it-ops=admin", "must be JSON"),
        ("ROLES", '{"it-ops": "admin"}', "must be JSON"),
        ("ROLES", "{}", "lets nobody in"),
        ("ROLES", '{"it-ops": ["root"]}', "'root' is not a role. The roles are submitter"),
        ("SCOPES", "profile,openid", "one must be openid"),
        ("AUDIENCE", "ladder", "an ID token could pass"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_fix(monkeypatch, name, value, words):
    for each, text in {**WHOLE, name: value}.items():
        monkeypatch.setenv(f"LADDER_OIDC_{each}", text)
    with pytest.raises(Misconfigured) as refusal:
        load_settings()
    message = str(refusal.value)
    assert f"LADDER_OIDC_{name}" in message and words in message and "hush" not in message


def test_without_the_settings_authlib_is_not_imported(tmp_path):
    program = """
import sys
from ladder.server import create_app
from worker.runtime import Runtime
from worker.settings import load_settings
create_app(Runtime(load_settings()))
print({"authlib", "joserfc"} & set(sys.modules))
"""
    environment = {**clean_environment(), "LADDER_HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, cwd=ROOT)
    assert printed.strip() == b"set()"
