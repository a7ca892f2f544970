"""Tokens with several roles, their rotation and last use, sessions, and a restored backup."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta

import pytest

from ladder.api.access import authenticate
from ladder.client import Client
from ladder.console.session import SESSION
from ladder.errors import BadInput, NotFound, Refused, Unauthenticated
from ladder.service.access.sign_on import terms_of
from ladder.service.audit.signer import refuse_revived_access
from models import access
from models.audit.events import Actor, Identity
from tests.support.cli import Cli
from tests.support.manual import examples
from tests.support.servers import program, until
from tests.support.site import Site


def works(site, secret):
    try:
        return bool(authenticate(site.runtime, secret))
    except Unauthenticated:
        return False


def last_use(site, name):
    return next(token.last_used_at for token in site.service().tokens() if token.name == name)


def test_a_token_may_do_what_any_of_its_roles_may_and_no_more(web):
    roles = ["--role", "auditor", "--role", "submitter", "--role", "auditor"]
    web.tokens["eve"] = Cli(web.site)("token", "create", "eve", *roles).stdout.strip()
    assert web.submit("eve").status_code == 202
    assert web("eve", "GET", "/v1/audit/entries").status_code == 200
    assert "the roles auditor and submitter" in web("eve", "GET", "/v1/tokens").json()["detail"]
    assert "auditor, submitter" in web.visit("eve", "GET", "/submit").text
    someone_elses = web.solved()["id"]
    assert web("eve", "POST", f"/v1/jobs/{someone_elses}/cancel").status_code == 403


def test_a_token_is_made_with_one_role_or_a_list_but_not_with_none(web):
    def make(name, **role):
        return web("admin", "POST", "/v1/tokens", json={"name": name, **role})

    assert make("one", role="auditor").json()["roles"] == ["auditor"]
    assert make("two", role=["auditor", "admin"]).json()["role"] == "admin"
    for wrong in ({}, {"role": None}, {"role": []}, {"role": ["auditor", "king"]}):
        assert make("none", **wrong).status_code in (400, 422)
    assert "needs at least one" in web.visit("admin", "POST", "/tokens", {"name": "x"}).text


def test_both_tokens_work_during_an_overlap_and_revoking_ends_both(site):
    service = site.service()
    old = service.create_token("eve", ["reviewer", "auditor"], "90d")
    new = service.rotate_token("eve", "1h")
    assert (works(site, old.token), works(site, new.token), new.roles) == (True, True, old.roles)
    before, after = service.tokens()
    assert (before.state, after.state) == ("rotated", "live")
    assert before.expires_at - before.rotated_at == timedelta(hours=1)
    assert abs(after.expires_at - after.created_at - timedelta(days=90)) < timedelta(minutes=1)
    with pytest.raises(Refused, match="has a token already"):
        service.create_token("eve", "admin")
    assert service.verify().ok

    service.revoke_token("eve")
    assert (works(site, old.token), works(site, new.token)) == (False, False)
    actions = [entry.action.removeprefix("token.") for entry in service.audit_log()]
    assert actions == ["created", "rotated", "created", "revoked", "revoked"]
    assert service.verify().ok
    with pytest.raises(NotFound):
        service.rotate_token("eve")


def test_a_rotation_with_no_overlap_ends_every_older_token_and_its_sessions(web):
    first, cookie = web.tokens["reviewer"], {"Cookie": f"{SESSION}={web.session('reviewer')}"}
    with Client(web.url, web.tokens["admin"]) as admin:
        second = admin.rotate_token("reviewer", "1h").token
        assert web(None, "GET", "/jobs", cookie).status_code == 200
        page = web.visit("admin", "POST", "/tokens/rotate", {"name": "reviewer", "overlap": ""})
        [third] = re.findall(r"<code>(ladder_.*?)</code>", page.text)
        assert [works(web.site, one) for one in (first, second, third)] == [False, False, True]
        assert web(None, "GET", "/jobs", cookie).status_code != 200
        assert admin.verify().ok


def test_an_overlap_is_a_span_and_never_prolongs_a_token(local, direct):
    service = local.service()
    old = service.create_token("eve", "auditor", "1h")
    with pytest.raises(BadInput, match="span such as"):
        service.rotate_token("eve", "soon")
    assert works(local, direct("token", "rotate", "eve", "--overlap", "999999d").stdout.strip())
    assert next(service.tokens()).expires_at == old.expires_at


@pytest.mark.parametrize(
    "change",
    [
        "other_roles = '[\"admin\"]' WHERE pk = 2",
        "other_roles = NULL WHERE pk = 2",
        "expires_at = NULL WHERE pk = 1",
        "rotated_at = created_at WHERE pk = 2",
    ],
)
def test_a_role_or_an_overlap_that_was_changed_in_the_database_is_caught(local, change):
    local.service().create_token("eve", ["reviewer", "auditor"])
    local.service().rotate_token("eve", "1h")
    local.sql(f"UPDATE tokens SET {change}")
    assert local.service().verify().problems == ["token eve: it differs from the audit log"]


def test_a_use_is_written_once_a_minute_and_a_session_counts(web):
    for _ in range(2):
        web("auditor", "GET", "/v1/jobs")
        first = until(lambda: last_use(web.site, "auditor"))
    web("auditor", "GET", "/v1/jobs")
    web.visit("reviewer", "GET", "/jobs")
    until(lambda: last_use(web.site, "reviewer"))  # writes are made in order
    assert (last_use(web.site, "auditor"), last_use(web.site, "admin")) == (first, None)
    assert web.site.service().verify().ok


def test_a_later_use_is_written_too(site, monkeypatch):
    monkeypatch.setattr(access, "_SECONDS_BETWEEN_WRITES", 0)
    secret = site.token("eve", "auditor")
    first = until(lambda: works(site, secret) and last_use(site, "eve"))
    until(lambda: works(site, secret) and last_use(site, "eve") > first)


def test_a_write_that_waits_or_fails_holds_no_request_up(web, caplog):
    with web.site.database.write() as connection:  # SQLite has one writer at a time
        connection.exec_driver_sql(
            "CREATE TRIGGER full BEFORE UPDATE ON tokens BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        assert web("auditor", "GET", "/v1/jobs").status_code == 200
    until(lambda: "token.use_not_noted" in caplog.messages)
    assert web("auditor", "GET", "/v1/jobs").status_code == 200


def test_a_rotation_that_is_sent_again_leaves_the_new_token_working(web):
    page = web.visit("admin", "GET", "/tokens/rotate?name=reviewer").text
    form = dict(re.findall(r'name="(name|created_at)" value="(.*?)"', page))
    first, again = (web.visit("admin", "POST", "/tokens/rotate", form) for _ in range(2))
    [secret] = re.findall(r"<code>(ladder_.*?)</code>", first.text)
    assert (again.status_code, "has been replaced already" in again.text) == (409, True)
    assert works(web.site, secret)


def test_an_admin_ends_a_leavers_sessions_on_every_face(web):
    def sign_on(name, subject):
        actor = Actor.with_roles(name, ["auditor"], Identity("https://id.example", subject))
        terms = terms_of(web.site.runtime.settings)
        return access.start_provider_session(web.site.database, actor, terms, 600, None)

    def is_open(secret):
        return web(None, "GET", "/jobs", {"Cookie": f"{SESSION}={secret}"}).status_code == 200

    stayer = sign_on("Grace", "2")
    with Client(web.url, web.tokens["admin"]) as admin:
        for end in (
            admin.end_sessions,
            lambda name: Cli(web.site)("session", "end", name),
            lambda name: web.visit("admin", "POST", "/tokens/sign-out", {"name": name}),
        ):
            secrets = sign_on("HQ/Bo", "1"), sign_on("Bo, as he was", "1")
            assert all(map(is_open, secrets))
            assert "HQ/Bo" in [session.name for session in admin.sessions()]
            end("hq/bo")
            assert not any(map(is_open, secrets))
        with pytest.raises(NotFound, match="Nobody is signed in as 'Bo'"):
            admin.end_sessions("Bo")
        ended = [e.details for e in admin.audit_log() if e.action == "sessions.ended"]
        assert ended == [{"name": "HQ/Bo", "sessions": 2}] * 3
        assert re.search("Grace +single sign-on", Cli(web.site)("session", "list").stdout)
        assert is_open(stayer)
        admin.create_token("robot", "submitter")
        assert "still work: admin, robot" in admin.end_sessions("admin").notes[0]


def restored_copy(site, request, folder):
    """Back the database up as the manual says, load that into an empty one, and give its URL."""
    if site.database.is_sqlite:
        live, copy = map(sqlite3.connect, (site.database.url.database, folder / "restored.db"))
        with closing(live), closing(copy):
            live.backup(copy)  # what the shell's .backup calls
        return f"sqlite:///{folder}/restored.db"
    url = request.getfixturevalue("postgres").new_database()
    dump = subprocess.check_output([program("pg_dump"), site.settings["database_url"]])
    load = [program("psql"), "-v", "ON_ERROR_STOP=1", url]
    subprocess.run(load, input=dump, check=True, capture_output=True)
    return url


def test_the_manuals_restore_leaves_no_revived_token_or_session(site, request, tmp_path):
    leaver = site.token("eve", "admin")
    cookie = access.start_session(site.database, leaver, 600, None)
    person = Actor.with_roles("Bob", ["admin"], Identity("https://id.example", "1"))
    signed_on = access.start_provider_session(site.database, person, "terms", 600, None)
    url = restored_copy(site, request, tmp_path)
    site.service().revoke_token("eve")

    with Site(tmp_path / "restored", database_url=url) as restored:

        def still_in():
            with restored.database.read() as connection:
                by_provider = access.holder_of_provider_session(connection, signed_on, "terms")
                by_token = access.holder_of_session(connection, cookie)
            return [works(restored, leaver), bool(by_token), bool(by_provider)]

        assert still_in() == [True, True, True]
        [script] = examples("operations", "Back up and restore")
        done = [Cli(restored)(*command.split()[1:]) for command in script.splitlines()]
        assert still_in() == [False, False, False]
        assert works(restored, done[-1].stdout.strip())
        assert restored.service().verify().ok


def test_revoking_all_access_gives_no_all_clear_for_another_database_than_the_servers(direct):
    refused = direct("db", "revoke-access", exits=2, LADDER_URL="http://127.0.0.1:9")
    assert "without LADDER_URL" in refused.stderr
    assert refused.stdout == ""


@pytest.mark.parametrize("since", ["revoke_token", "rotate_token", "checkpoint"])
def test_no_server_starts_on_a_database_older_than_its_home_knows(local, direct, tmp_path, since):
    def copy(source, target):
        local.database.close()
        shutil.copy(source, target)

    def is_refused():
        return "ladder db revoke-access" in direct("serve", "--port", 0, exits=2).stderr

    live, backup = local.settings["home"] / "ladder.db", tmp_path / "backup.db"
    direct("db", "revoke-access")  # one from before the backup does not count
    leaver = local.token("eve", "admin")
    copy(live, backup)
    getattr(local.service(), since)(*([] if since == "checkpoint" else ["eve"]))
    refuse_revived_access(local.runtime)

    for _ in range(2):  # nor does one that a second restore has undone
        copy(backup, live)
        assert is_refused()
        for name in "abc":  # the log is then long enough, and still not the one that was signed
            local.token(name, "auditor")
        assert is_refused()
        direct("db", "revoke-access")
        refuse_revived_access(local.runtime)
        assert not works(local, leaver)
        if since == "checkpoint":  # so that it alone shows the second restore, too
            (local.settings["home"] / "ended-tokens").unlink()

    with Site(tmp_path, database_url=f"sqlite:///{tmp_path}/another.db") as another:
        refuse_revived_access(another.runtime)


def test_a_token_is_revoked_even_if_the_home_cannot_note_it(local, caplog):
    secret = local.token("eve", "admin")
    (local.settings["home"] / "ended-tokens").mkdir()
    local.service().revoke_token("eve")
    assert not works(local, secret)
    assert caplog.messages == ["token.end_not_noted"]
