"""Each request is one line of the log, which says who and why, and holds no secret."""

import json
import logging
import socket
import threading
from itertools import repeat

import httpx2
import pytest
from fastapi.responses import StreamingResponse

from ladder.console.session import SESSION, VISIT, csrf_token
from models import access
from models.audit.events import Actor, Identity
from tests.api.test_api import metrics
from tests.support.servers import until
from worker.logs import _Formatter
from worker.settings import Settings


class Log(logging.Handler):
    """The lines that a server would write."""

    def __init__(self):
        super().__init__()
        self.setFormatter(_Formatter(Settings()))
        self.lines = []

    def emit(self, record):
        if threading.current_thread() is not threading.main_thread():
            self.lines.append(json.loads(self.format(record)))

    def of(self, request_id):
        return [line for line in self.lines if line.get("request_id") == request_id]

    def request(self, reply):
        """The one line of a request, which is written just after its reply."""
        request_id = reply if isinstance(reply, str) else reply.headers["X-Request-ID"]
        [line] = until(lambda: [one for one in self.of(request_id) if one["event"] == "request"])
        return line

    def says(self, reply, **fields):
        line = self.request(reply)
        assert {name: line.get(name) for name in fields} == fields


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.INFO, "ladder")
    logging.root.addHandler(handler := Log())
    yield handler
    logging.root.removeHandler(handler)


def sign_in(web, token):
    form = {"csrf": csrf_token("visit"), "token": token}
    return web(None, "POST", "/sign-in", {"Cookie": f"{VISIT}=visit"}, data=form)


def test_a_real_server_logs_each_request_once_and_nothing_of_its_address(local):
    token = local.token("ada", "admin")
    process, url = local.server()
    reply = httpx2.get(f"{url}/v1/jobs?title=hidden", headers={"Authorization": f"Bearer {token}"})
    request_id = reply.headers["X-Request-ID"]
    [line] = until(lambda: [e for e in process.events("request") if e["request_id"] == request_id])
    expected = {"actor": "ada", "route": "/v1/jobs", "status": 200, "client": "127.0.0.1"}
    assert line.items() >= expected.items()
    assert line["seconds"] > 0
    assert process.output.count("/v1/jobs") == 1
    assert token not in process.output
    assert "hidden" not in process.output


def test_pages_downloads_and_unknown_addresses_are_logged_and_counted_by_route(web, log):
    job = web.solved()["id"]
    page = web.visit("reviewer", "GET", f"/jobs/{job}")
    log.says(page, actor="reviewer", route="/jobs/{id}", job=job, status=200)
    download = web("auditor", "GET", f"/v1/jobs/{job}/evidence")
    log.says(download, actor="auditor", route="/v1/jobs/{id}/evidence", status=200)
    log.says(sign_in(web, web.tokens["admin"]), actor="admin", status=303)
    log.says(web("admin", "GET", "/v1/jobs/hidden"), job=None, cause=None)
    for number in range(3):
        log.says(web(None, "PURGE", f"/hidden-{number}"), actor=None, route="unmatched", status=404)
    counted = metrics(web)
    assert counted["ladder_http_requests_total", "other", "unmatched", "404"] == 3
    assert counted["ladder_http_request_seconds_count", "GET", "/jobs/{id}"] == 1
    assert not [word for word in (job, "hidden", "reviewer", "auditor") if word in str(counted)]
    assert "hidden" not in str(log.lines)


def test_a_proxys_request_id_is_taken_only_if_it_is_sane(web, log):
    def id_for(offered):
        reply = web(None, "GET", "/healthz", {"X-Request-ID": offered})
        return log.request(reply)["request_id"]

    assert id_for("Root=1-67891233-abc") == "Root=1-67891233-abc"
    for offered in ("", "a b", '"}', "x" * 129, b"caf\xe9", web.tokens["admin"]):
        assert len(bytes.fromhex(id_for(offered))) == 16


def test_a_crash_is_a_500_and_the_other_lines_of_its_request_have_its_id(web, log):
    def blocks():
        yield b"half"
        raise RuntimeError("broken")

    def crash():
        logging.getLogger("ladder").info("on.a_thread")
        raise RuntimeError("broken")

    web.site.app.get("/v1/crash")(crash)
    web.site.app.get("/v1/cut")(lambda: StreamingResponse(blocks()))
    with pytest.raises(httpx2.RemoteProtocolError):
        web(None, "GET", "/v1/cut", {"X-Request-ID": "cut"})
    log.says("cut", status=500)
    reply = web(None, "GET", "/v1/crash")
    log.says(reply, status=500)
    until(lambda: "RuntimeError: broken" in str(log.of(reply.headers["X-Request-ID"])))
    assert log.of(reply.headers["X-Request-ID"])[0]["event"] == "on.a_thread"


def test_a_client_that_leaves_an_upload_or_a_download_is_a_499_and_no_crash(web, log):
    web.site.app.get("/v1/endless")(lambda: StreamingResponse(repeat(b"x" * 1000)))
    with web.http.stream("GET", "/v1/endless") as reply:
        pass
    log.says(reply, status=499)
    with socket.create_connection(("127.0.0.1", httpx2.URL(web.url).port)) as connection:
        connection.sendall(
            "POST /v1/jobs HTTP/1.1\r\nHost: ladder\r\nX-Request-ID: left\r\nContent-Length: 99\r\n"
            f"Authorization: Bearer {web.tokens['admin']}\r\n\r\n{{".encode()
        )
    log.says("left", status=499, actor="admin")
    log.request(web(None, "GET", "/healthz"))
    assert len(log.of("left")) == 1


def test_a_token_that_has_ended_is_named_in_the_log_and_not_to_the_caller(serve, database_url, log):
    web = serve(database_url=database_url)
    cookies = {who: {"Cookie": f"{SESSION}={web.session(who)}"} for who in web.tokens}
    web.site.service().revoke_token("reviewer")
    web.site.sql("UPDATE tokens SET expires_at = created_at WHERE name = 'auditor'")
    for who, cause in ("reviewer", "The token is revoked."), ("auditor", "The token has expired."):
        page = web(None, "GET", "/jobs", cookies[who])
        for reply in web(who, "GET", "/v1/jobs"), sign_in(web, web.tokens[who]), page:
            log.says(reply, actor=None, holder=who, cause=cause, error="unauthenticated")
            assert who not in reply.text
    web.site.sql("UPDATE sessions SET expires_at = (SELECT min(created_at) FROM tokens)")
    page = web(None, "GET", "/jobs", cookies["admin"])
    log.says(page, holder="admin", cause="The session has expired.")
    unknown = log.request(sign_in(web, "hunter2"))
    assert ("holder" in unknown, "unknown" in unknown["cause"]) == (False, True)
    kept = [cookie["Cookie"].partition("=")[2] for cookie in cookies.values()]
    assert not [s for s in (*web.tokens.values(), *kept, "hunter2") if s in str(log.lines)]


def test_a_session_from_the_provider_that_has_expired_is_named_too(web, log):
    grace = Actor.with_roles("grace", ["admin"], Identity("https://provider.example", "7"))
    secret = access.start_provider_session(web.site.database, grace, "terms", 600, None)
    web.site.sql("UPDATE sessions SET expires_at = (SELECT min(created_at) FROM tokens)")
    page = web(None, "GET", "/jobs", {"Cookie": f"{SESSION}={secret}"})
    log.says(page, holder="grace", cause="The session has expired.")


def test_a_refused_approval_says_who_which_job_and_why(web, log):
    job, form = web.solved("admin")["id"], {"decision": "approve", "reason": "Read"}
    for who, why in ("admin", "a second person must approve"), ("auditor", "needs the role"):
        by_api = web(who, "POST", f"/v1/jobs/{job}/reviews", json=form)
        for reply in by_api, web.visit(who, "POST", f"/jobs/{job}/review", form):
            log.says(reply, actor=who, job=job, status=403, level="warning")
            assert why in log.request(reply)["cause"]
    for _ in range(2):
        reply = web("reviewer", "POST", f"/v1/jobs/{job}/reviews", json=form)
    assert "already decided" in log.request(reply)["cause"]


def test_the_providers_client_secret_is_blanked_wherever_a_library_logs_it():
    formatter = _Formatter(Settings().model_copy(update={"oidc_client_secret": "hunter2"}))
    record = logging.makeLogRecord({"msg": "sent hunter2", "levelname": "INFO"})
    assert json.loads(formatter.format(record))["event"] == "sent ***"


def test_a_name_that_looks_like_a_password_leaves_the_line_valid_json():
    record = logging.makeLogRecord({"msg": "request", "levelname": "INFO", "actor": 'password=a"b'})
    assert json.loads(_Formatter(Settings()).format(record))["actor"].startswith("password=***")
