import re
import socket

import pytest
from fastapi import APIRouter

from ladder.api.access import GuardedRoute
from ladder.console.session import SESSION, csrf_token
from ladder.server import ROUTERS
from tests.support.servers import until

OPEN = None
ALL = "submitter reviewer auditor admin"
SUBMIT, REVIEW, AUDIT, ADMIN = "submitter admin", "reviewer admin", "auditor admin", "admin"

# Written out apart from the routes' own rules, so that a slip in one of them shows.
RULES = {
    "GET /healthz": OPEN,
    "HEAD /healthz": OPEN,
    "GET /readyz": OPEN,
    "HEAD /readyz": OPEN,
    "GET /metrics": OPEN,
    "POST /v1/plans": SUBMIT,
    "POST /v1/jobs": SUBMIT,
    "POST /v1/jobs/upload": SUBMIT,
    "POST /v1/dry-runs": SUBMIT,
    "GET /v1/jobs": ALL,
    "GET /v1/jobs/{id}": ALL,
    "POST /v1/jobs/{id}/cancel": SUBMIT,
    "POST /v1/jobs/{id}/retry": SUBMIT,
    "POST /v1/jobs/{id}/replan": SUBMIT,
    "POST /v1/jobs/{id}/replan/upload": SUBMIT,
    "GET /v1/jobs/{id}/changes": ALL,
    "GET /v1/jobs/{id}/results": ALL,
    "GET /v1/jobs/{id}/export": ALL,
    "POST /v1/jobs/{id}/bridge": SUBMIT,
    "POST /v1/jobs/{id}/bridge/cancel": SUBMIT,
    "POST /v1/jobs/{id}/bridge/register": ADMIN,
    "GET /v1/jobs/{id}/bridge": ALL,
    "POST /v1/jobs/{id}/bridge/choices": SUBMIT,
    "GET /v1/jobs/{id}/bridge/choices": ALL,
    "GET /v1/jobs/{id}/lists/{name}": ALL,
    "GET /v1/jobs/{id}/check": ALL,
    "POST /v1/jobs/{id}/previews": f"{SUBMIT} reviewer",
    "POST /v1/jobs/{id}/runbook": SUBMIT,
    "POST /v1/jobs/{id}/reconciliations": f"{SUBMIT} reviewer",
    "GET /v1/jobs/{id}/rollouts": ALL,
    "POST /v1/jobs/{id}/rollouts/abandon": REVIEW,
    "POST /v1/jobs/{id}/reviews": REVIEW,
    "POST /v1/jobs/{id}/withdraw": SUBMIT,
    "GET /v1/jobs/{id}/evidence": AUDIT,
    "POST /v1/catalogues": ADMIN,
    "GET /v1/catalogues": ALL,
    "GET /v1/catalogues/{ref}": ALL,
    "GET /v1/catalogues/{ref}/export": ALL,
    "GET /v1/catalogues/{ref}/diff": ALL,
    "GET /v1/catalogues/{ref}/diff/export": ALL,
    "GET /v1/catalogues/{ref}/impact": ALL,
    "GET /v1/catalogues/{ref}/impact/export": ALL,
    "GET /v1/register": ALL,
    "GET /v1/trace": ALL,
    "GET /v1/audit/entries": AUDIT,
    "GET /v1/audit/export": AUDIT,
    "GET /v1/audit/key": ALL,
    "POST /v1/audit/key": ADMIN,
    "POST /v1/audit/checkpoints": AUDIT,
    "POST /v1/audit/verify": AUDIT,
    "POST /v1/tokens": ADMIN,
    "GET /v1/tokens": ADMIN,
    "DELETE /v1/tokens/{name}": ADMIN,
    "POST /v1/tokens/{name}/rotate": ADMIN,
    "GET /v1/sessions": ADMIN,
    "POST /v1/sessions/end": ADMIN,
    "GET /static/{name}": OPEN,
    "GET /sign-in": OPEN,
    "POST /sign-in": OPEN,
    "POST /sign-in/provider": OPEN,
    "GET /sign-in/callback": OPEN,
    "POST /sign-out": ALL,
    "GET /": ALL,
    "GET /submit": SUBMIT,
    "POST /submit": SUBMIT,
    "GET /session": ALL,
    "GET /plan": SUBMIT,
    "POST /plan": SUBMIT,
    "GET /jobs": ALL,
    "GET /register/download": ALL,
    "GET /trace": ALL,
    "GET /reviews": ALL,
    "GET /jobs/{id}": ALL,
    "GET /jobs/{id}/rows": ALL,
    "GET /jobs/{id}/changes": ALL,
    "GET /jobs/{id}/download": ALL,
    "GET /jobs/{id}/bridge": ALL,
    "POST /jobs/{id}/bridge": SUBMIT,
    "POST /jobs/{id}/compare-bridges": SUBMIT,
    "POST /jobs/{id}/cancel-bridge": SUBMIT,
    "GET /jobs/{id}/lists/{name}": ALL,
    "GET /jobs/{id}/replan": SUBMIT,
    "POST /jobs/{id}/replan": SUBMIT,
    "GET /jobs/{id}/preview": f"{SUBMIT} reviewer",
    "POST /jobs/{id}/preview": f"{SUBMIT} reviewer",
    "GET /jobs/{id}/runbook": SUBMIT,
    "POST /jobs/{id}/runbook": SUBMIT,
    "GET /jobs/{id}/reconcile": f"{SUBMIT} reviewer",
    "POST /jobs/{id}/reconcile": f"{SUBMIT} reviewer",
    "GET /jobs/{id}/abandon": REVIEW,
    "POST /jobs/{id}/abandon": REVIEW,
    "GET /jobs/{id}/withdraw": SUBMIT,
    "POST /jobs/{id}/withdraw": SUBMIT,
    "POST /jobs/{id}/register": ADMIN,
    "POST /jobs/{id}/review": REVIEW,
    "POST /jobs/{id}/{action}": SUBMIT,
    "GET /catalogues": ALL,
    "POST /catalogues": ADMIN,
    "GET /catalogues/{ref}": ALL,
    "GET /catalogues/{ref}/impact": ALL,
    "GET /catalogues/{ref}/download": ALL,
    "GET /catalogues/{ref}/diff": ALL,
    "GET /catalogues/{ref}/impact/download": ALL,
    "GET /tokens": ADMIN,
    "POST /tokens": ADMIN,
    "GET /tokens/rotate": ADMIN,
    "POST /tokens/rotate": ADMIN,
    "GET /tokens/revoke": ADMIN,
    "POST /tokens/revoke": ADMIN,
    "POST /tokens/sign-out": ADMIN,
    "GET /audit/new-key": ADMIN,
    "POST /audit/new-key": ADMIN,
    "GET /audit": AUDIT,
    "GET /audit/verify": AUDIT,
    "GET /audit/download": AUDIT,
    "POST /audit/checkpoint": AUDIT,
    "POST /audit/key": AUDIT,
    "POST /audit/verify": AUDIT,
    "POST /audit/evidence/{id}": AUDIT,
}


def test_every_route_has_a_rule():
    routes = [route for router in ROUTERS for route in router.routes]
    assert {f"{m} {route.path}" for route in routes for m in route.methods} == RULES.keys()
    assert all(isinstance(route, GuardedRoute) for route in routes)
    with pytest.raises(RuntimeError, match="has no rule"):
        APIRouter(route_class=GuardedRoute).get("/forgotten")(lambda: None)


def test_every_route_admits_its_roles_and_no_one_else(web):
    values = {"id": web.solved()["id"], "ref": "products", "name": "icon.svg", "action": "retry"}
    for route, allowed in RULES.items():
        method, path = route.format(**values).split()
        is_api = path.startswith("/v1")
        for who in (None, *ALL.split()):
            token = web.session(who) if who else "visitor"
            cookie = {
                "Cookie": f"{SESSION if who else 'ladder_visit'}={token}; ladder_visit={token}"
            }
            form = {"csrf": csrf_token(token)} if method == "POST" and not is_api else None
            reply = web(who, method, path) if is_api else web(None, method, path, cookie, data=form)
            turned_away = reply.headers.get("Location", "").startswith("/sign-in")
            if path.startswith("/sign-in/"):  # this server has no provider
                assert reply.status_code == 404, route
            elif allowed is OPEN:
                assert reply.status_code == (401 if route == "POST /sign-in" else 200), route
            elif who is None:
                assert reply.status_code == 401 if is_api else turned_away, route
            elif who in allowed.split():
                assert reply.status_code not in (401, 403, 500), (route, who)
                assert turned_away == (route == "POST /sign-out")
            else:
                assert reply.status_code == 403, (route, who)


def test_a_cookie_does_not_open_the_api(web):
    session = web.tokens["session"] = web.session("admin")
    assert web(None, "GET", "/v1/jobs", {"Cookie": f"{SESSION}={session}"}).status_code == 401
    assert web("session", "GET", "/v1/jobs").status_code == 401


def test_a_token_is_not_a_cookie(web):
    reply = web(None, "GET", "/jobs", {"Cookie": f"{SESSION}={web.tokens['admin']}"})
    assert reply.headers["Location"] == "/sign-in?then=%2Fjobs"


def test_a_token_stops_when_it_is_revoked_or_expires(web):
    assert web("reviewer", "GET", "/v1/jobs").status_code == 200
    web("admin", "DELETE", "/v1/tokens/reviewer")
    refused = web("reviewer", "GET", "/v1/jobs")
    assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")
    web.tokens["brief"] = web.site.service().create_token("brief", "auditor", "1s").token
    assert until(lambda: web("brief", "GET", "/v1/jobs").status_code == 401)


def test_a_submitter_steers_only_their_own_jobs(serve, redis):
    web = serve(broker_url=redis.url)
    web.tokens["other"] = web.site.token("other", "submitter")
    job = web.submit().headers["Location"]
    for action in ("cancel", "retry"):
        replies = [web(who, "POST", f"{job}/{action}") for who in ("other", "submitter", "admin")]
        assert [reply.status_code for reply in replies] == [403, 200, 200]


def test_not_even_an_admin_approves_their_own_job(web):
    path = f"/v1/jobs/{web.solved('admin')['id']}/reviews"
    decision = {"decision": "approve", "reason": "Fine"}
    assert web("admin", "POST", path, json=decision).status_code == 403
    assert web("reviewer", "POST", path, json=decision).json()["review"] == "approved"


@pytest.mark.parametrize(
    ("who", "framing", "sent", "status"),
    [
        (None, "Content-Length: 99999999999", b"", 401),
        ("auditor", "Content-Length: 99999999999", b"", 403),
        ("submitter", "Content-Length: 99999999999", b"", 413),
        ("submitter", "Transfer-Encoding: chunked", b"FFFFFF\r\n" + bytes(2**21), 413),
    ],
    ids=["no token", "wrong role", "declared", "streamed"],
)
def test_a_body_is_refused_before_it_has_all_been_sent(serve, who, framing, sent, status):
    web = serve(max_file_bytes=1000)
    token = f"Authorization: Bearer {web.tokens[who]}\r\n" if who else ""
    head = (
        f"POST /v1/jobs HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n{token}{framing}"
    )
    with socket.create_connection(("127.0.0.1", web.http.base_url.port), 30) as connection:
        connection.sendall(f"{head}\r\n\r\n".encode() + sent)
        assert re.match(rb"HTTP/1.1 (\d+)", connection.recv(4096))[1] == b"%d" % status
