"""Heavy requests wait their turn, and hold up nothing else."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

import ladder
from ladder.api import heavy_requests
from ladder.client import transport
from ladder.server import ROUTERS
from ladder.service.reports import results as exports
from tests.support.flood import connected, every_turn_taken
from tests.support.servers import until

PAIRS = b"old,new\n" + b"SAV,LON\n" * 10_000
EXTRACTS = {"before": ("b.csv", b"id,code\n1,SAV\n"), "after": ("a.csv", b"id,code\n1,LON\n")}

# Written out apart from the routes' own rules, so that a slip in one of them shows.
HEAVY = """
    /v1/jobs /v1/jobs/upload /v1/dry-runs /v1/jobs/{id}/replan /v1/jobs/{id}/replan/upload
    /v1/jobs/{id}/changes /v1/jobs/{id}/export /v1/jobs/{id}/lists/{name} /v1/jobs/{id}/check
    /v1/jobs/{id}/bridge/register /v1/jobs/{id}/runbook /v1/jobs/{id}/reconciliations
    /v1/jobs/{id}/rollouts/abandon /v1/jobs/{id}/reviews /v1/jobs/{id}/evidence /v1/catalogues
    /v1/catalogues/{ref}/export /v1/catalogues/{ref}/diff /v1/catalogues/{ref}/diff/export
    /v1/catalogues/{ref}/impact /v1/catalogues/{ref}/impact/export /v1/register /v1/trace
    /v1/audit/export /v1/audit/checkpoints /v1/audit/verify
    /v1/jobs/{id}/previews /jobs/{id}/preview
    /submit /register/download /jobs/{id}/changes /jobs/{id}/download /jobs/{id}/lists/{name}
    /jobs/{id}/replan /jobs/{id}/runbook /jobs/{id}/reconcile /jobs/{id}/abandon
    /jobs/{id}/register /jobs/{id}/review /catalogues /catalogues/{ref} /catalogues/{ref}/impact
    /catalogues/{ref}/impact/download /catalogues/{ref}/diff /catalogues/{ref}/download
    /audit/download /audit/checkpoint /audit/verify /audit/evidence/{id}
"""


def waiting(web):
    return web.site.app.state.share.waiting


def sent(web, line, *headers):
    """A connection on which an admin's request has been sent, and nothing is read."""
    return connected(web.url, web.tokens["admin"], line, *headers)


@contextmanager
def busy(web):
    with ThreadPoolExecutor(60) as pool, every_turn_taken(web.url, web.tokens["admin"]):
        yield pool


def test_the_heavy_routes_are_these_and_none_is_open_to_all():
    routes = [route for router in ROUTERS for route in router.routes]
    heavy = [route for route in routes if route.openapi_extra["x-weight"] != "light"]
    assert {route.path for route in heavy} == set(HEAVY.split())
    assert all(route.openapi_extra["x-roles"] for route in heavy)


def test_light_requests_pass_a_flood_and_then_all_of_the_flood_is_served(web):
    job = web.solved()["id"]
    reconcile, upload = f"/v1/jobs/{job}/reconciliations", {"data": {"catalogue": "products"}}
    with busy(web) as pool:
        flood = [pool.submit(web, "admin", "POST", reconcile, files=EXTRACTS) for _ in range(50)]
        flood += [
            pool.submit(web, "admin", "GET", f"/v1/jobs/{job}/evidence"),
            pool.submit(web, "admin", "POST", "/v1/audit/verify", json={}),
            pool.submit(web, "admin", "POST", "/v1/jobs/upload", files={"file": PAIRS}, **upload),
            pool.submit(web.visit, "admin", "POST", f"/audit/evidence/{job}"),
            pool.submit(web.visit, "admin", "GET", f"/jobs/{job}?check=true"),
        ]
        until(lambda: waiting(web) == len(flood))
        until(lambda: web.site.app.state.runtime.database.engine.pool.checkedout() == 0)
        assert web(None, "GET", "/readyz").is_success
        assert web.solved()["state"] == "succeeded"
        assert web(
            "admin", "POST", "/v1/jobs/upload", files={"file": PAIRS[:16]}, **upload
        ).is_success
        assert web.visit("admin", "GET", f"/jobs/{job}").is_success
        assert waiting(web) == len(flood)
    assert [one.result().text for one in flood if not one.result().is_success] == []


def test_only_a_full_queue_refuses_and_whoever_leaves_it_frees_a_place(web):
    with busy(web) as pool, ExitStack() as callers:
        assert web(None, "POST", "/v1/audit/verify").status_code == 401
        assert web("submitter", "POST", "/v1/audit/verify").status_code == 403
        queue = [
            callers.enter_context(sent(web, "GET /v1/register"))
            for _ in range(heavy_requests.PLACES)
        ]
        until(lambda: waiting(web) == heavy_requests.PLACES >= 200)
        for ask, path in ((web, "/v1/audit/checkpoints"), (web.visit, "/audit/checkpoint")):
            refusal = ask("admin", "POST", path)
            assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "5")
            assert "Nothing was done. Try again shortly." in refusal.text
        queue[0].close()
        until(lambda: waiting(web) == heavy_requests.PLACES - 1)
        admitted = pool.submit(web, "admin", "POST", "/v1/audit/checkpoints")
        until(lambda: waiting(web) == heavy_requests.PLACES)
        callers.close()
        until(lambda: waiting(web) == 1)
    assert admitted.result().is_success
    with busy(web):  # which needs every turn to have come back
        assert waiting(web) == 0


def test_access_that_ends_during_the_wait_is_not_used(web):
    with busy(web) as pool:
        api = pool.submit(web, "auditor", "POST", "/v1/audit/checkpoints")
        page = pool.submit(web.visit, "auditor", "POST", "/audit/checkpoint")
        until(lambda: waiting(web) == 2)
        web.site.service().revoke_token("auditor")
    assert api.result().status_code == 401
    assert page.result().headers["Location"].startswith("/sign-in")


@pytest.mark.parametrize(
    "kind", ["application/json", "multipart/form-data; boundary=x", "text/plain"]
)
def test_a_sender_who_stalls_holds_no_turn(web, kind):
    headers = f"Content-Type: {kind}", "Content-Length: 1000", "Expect: 100-continue"
    with ExitStack() as callers:
        for _ in range(heavy_requests.TURNS):
            caller = callers.enter_context(sent(web, "POST /v1/audit/verify", *headers))
            assert caller.recv(100).startswith(b"HTTP/1.1 100")  # the server is reading the body
        assert web("admin", "POST", "/v1/audit/verify").json()["ok"]


def test_a_reader_who_stalls_holds_no_turn(web, monkeypatch):
    job = web.solved()["id"]
    row = ["SAV", "LON", "found", 3, "SAV > LON" * 1000, None]
    monkeypatch.setattr(exports, "_own_rows", lambda *_, **__: iter(lambda: row, None))
    with ExitStack() as callers:
        for _ in range(heavy_requests.TURNS + 1):
            caller = callers.enter_context(sent(web, f"GET /v1/jobs/{job}/export?format=csv"))
            assert caller.recv(100).startswith(b"HTTP/1.1 200")
        assert web("admin", "GET", f"/v1/jobs/{job}/evidence").content.startswith(b"PK")


def test_the_client_sends_a_refused_request_again_after_the_pause_that_was_asked(web, monkeypatch):
    monkeypatch.setattr(heavy_requests, "PLACES", 0)
    pauses, job = [], web.solved()["id"]
    with ExitStack() as turns, ladder.Client(web.url, web.tokens["reviewer"]) as client:
        turns.enter_context(busy(web))
        monkeypatch.setattr(transport, "time", SimpleNamespace(sleep=pauses.append))
        with pytest.raises(ladder.errors.Unavailable, match="The server is busy"):
            client.approve(job, "Fine")
        assert pauses == [5, 5, 5]
        transport.time.sleep = lambda _: turns.close()
        assert len(client.approve(job, "Fine").reviews) == 1
