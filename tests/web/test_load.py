"""One request must not sink the rest."""

import json
import threading
import tracemalloc

import pytest

from ladder.api import json_body
from ladder.usecases import results as exports
from tests.support.servers import until

JSON = {"Content-Type": "application/json"}


def body_of(pair, count):
    return json.dumps({"catalogue": "products", "pairs": [pair] * count}).encode()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            body_of({"from": "SAV", "to": "LON"}, 300_000),
            "`pairs.0` must have the keys old and new",
        ),
        (body_of({"old": 1, "new": 2}, 300_000), "`pairs.0.old` must be a string"),
        (json.dumps({"rules": {"avoid": [1] * 100_000}}).encode(), "rules.avoid.0"),
        (json.dumps(dict.fromkeys(map(str, range(300_000)))).encode(), "has over 50 fields"),
    ],
    ids=["keys", "numbers", "rules", "fields"],
)
def test_a_body_that_is_wrong_throughout_is_refused_at_its_first_faults(web, body, message):
    web.submit(pairs=[{"from": "SAV"}])  # so that imports are not counted
    tracemalloc.start()
    try:
        reply = web("submitter", "POST", "/v1/jobs", JSON, content=body)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (reply.status_code, message in reply.json()["detail"]) == (422, True), reply.text
    assert len(reply.content) < 1_000
    assert peak < 30e6


def test_others_are_served_while_a_large_body_is_parsed(web, monkeypatch):
    replies, pairs = [], json_body._pairs

    def with_a_bystander(body):
        for number, pair in enumerate(pairs(body)):
            if number == 10_000:
                replies.append(web(None, "GET", "/healthz", timeout=20).status_code)
            yield pair

    monkeypatch.setattr(json_body, "_pairs", with_a_bystander)
    body = body_of({"old": "SAV", "new": "LON"}, 20_000)
    assert web("submitter", "POST", "/v1/jobs", JSON, content=body).json()["total"] == 20_000
    assert replies == [200]


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/json; charset=utf-8"}])
@pytest.mark.parametrize("path", ["/v1/jobs", "/v1/jobs/upload"])
def test_json_that_is_broken_or_sent_to_a_form_is_a_clear_error(web, headers, path):
    for body in (b'{"catalogue": ', b"[1]", b'"text"', b"\xff\xfe\xfd", b'{"file": "x"}'):
        reply = web("submitter", "POST", path, headers, content=body)
        assert reply.status_code == 422, reply.text


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_an_export_stops_when_its_client_has_left(web, monkeypatch, format):
    job, stopped = web.solved()["id"], threading.Event()

    def endless(*_):
        try:
            while True:
                yield ["SAV", "LON", "found", 3, "SAV > SAN > SON > LON", None]
        finally:
            stopped.set()

    monkeypatch.setattr(exports, "_own_rows", endless)
    token = {"Authorization": f"Bearer {web.tokens['auditor']}"}
    with web.http.stream("GET", f"/v1/jobs/{job}/export?format={format}", headers=token) as reply:
        assert next(reply.iter_bytes())
    until(stopped.is_set, 30)


def test_lists_can_leave_avoided_codes_out(web):
    avoid = [f"{n:06}" for n in range(5_000)]
    job = web.solved(rules={"avoid": avoid})["id"]
    assert web("auditor", "GET", "/v1/jobs").json()["items"][0]["rules"]["avoid"] == avoid
    for path in ("/v1/jobs?brief=true", f"/v1/jobs/{job}?brief=true"):
        text = web("auditor", "GET", path).text
        assert ('"avoided":5000' in text, avoid[-1] in text) == (True, False)
    assert avoid[-1] not in web.visit("auditor", "GET", "/jobs").text
    listed = json.loads(web.site.run("jobs", "--json", "--brief").stdout)
    assert (listed["avoided"], listed["rules"]["avoid"]) == (5_000, [])


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_load_balancer_may_ask_with_head(web, path):
    reply = web(None, "HEAD", path)
    assert (reply.status_code, reply.content) == (200, b"")
