"""One request must not sink the rest."""

import codecs
import io
import json
import threading
import tracemalloc

import pytest

from ladder.api import json_body
from ladder.service.reports import results as exports
from ladder_core.errors import BadInput, TooLarge
from tests.support.cli import Cli
from tests.support.servers import until
from tests.support.site import Site
from tests.support.web import Web

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("load")) as site:
        yield Web(site, site.enter_context(site.serving()))


JSON = {"Content-Type": "application/json"}


def body_of(pair, count):
    return json.dumps({"catalogue": "products", "pairs": [pair] * count}).encode()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            body_of({"from": "SAV", "to": "LON"}, 300_000),
            "`pairs.0` must have the fields old and new",
        ),
        (body_of({"old": 1, "new": 2}, 300_000), "`pairs.0.old` must be a string"),
        (json.dumps({"rules": {"avoid": [1] * 100_000}}).encode(), "rules.avoid.0"),
        (json.dumps(dict.fromkeys(map(str, range(300_000)))).encode(), "has over 50 fields"),
        (body_of([], 2_000_000), "`pairs.0` must have the fields old and new"),
        (body_of({"old": [[]] * 2_000_000, "new": ""}, 1), "`pairs.0.old` must be a string"),
        (json.dumps({"rules": {"avoid": [[]] * 2_000_000}}).encode(), "`rules.avoid` cannot be"),
        (json.dumps([[]] * 2_000_000).encode(), "must be a JSON object"),
        (b'{"title": ' + b"[" * 8_000_000, "nested too deeply"),
    ],
    ids=["keys", "numbers", "rules", "fields", "lists", "in a pair", "in rules", "bare", "deep"],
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
    replies, append = [], json_body.CheckedPairs.append

    def with_a_bystander(pairs, pair):
        if len(pairs) == 10_000:
            replies.append(web(None, "GET", "/healthz", timeout=20).status_code)
        append(pairs, pair)

    monkeypatch.setattr(json_body.CheckedPairs, "append", with_a_bystander)
    body = body_of({"old": "SAV", "new": "LON"}, 20_000)
    assert web("submitter", "POST", "/v1/jobs", JSON, content=body).json()["total"] == 20_000
    assert replies == [200]


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/json; charset=utf-8"}])
@pytest.mark.parametrize("path", ["/v1/jobs", "/v1/jobs/upload"])
def test_json_that_is_broken_or_sent_to_a_form_is_a_clear_error(web, headers, path):
    for body in (b'{"catalogue": ', b"[1]", b'"text"', b"\xff\xfe\xfd", b'{"file": "x"}'):
        reply = web("submitter", "POST", path, headers, content=body)
        assert reply.status_code == 422, reply.text


def test_only_plain_json_is_taken_in_a_body_and_in_a_forms_rules(web):
    def replies(rules, fence="%s"):
        pairs = '[{"old": "SAV", "new": "LON"}]'
        body = fence % f'{{"catalogue": "products", "pairs": {pairs}, "rules": {rules}}}'
        form = {"catalogue": "products", "rules": fence % rules}
        files = {"file": ("pairs.csv", b"old,new\nSAV,LON\n")}
        return [
            web("submitter", "POST", "/v1/jobs", JSON, content=body),
            web("submitter", "POST", "/v1/jobs/upload", data=form, files=files),
        ]

    plain = '{"avoid": ["SAN"]}'
    assert [reply.json()["rules"]["avoid"] for reply in replies(plain)] == [["SAN"], ["SAN"]]
    for body, form in (
        replies('{"avoid": ["SAN"],}'),
        replies('{"avoid": ["SAN",]}'),
        replies('{\n# why\n"avoid": ["SAN"]}'),
        replies('{\n// why\n"avoid": ["SAN"]}'),
        replies(plain, "# why\n%s"),
        replies(plain, "```json\n%s\n```"),
    ):
        assert (body.status_code, form.status_code) == (422, 422)
        assert body.json()["detail"].startswith("The request is not valid JSON")
        assert form.json()["detail"].startswith("`rules` is not valid JSON")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b'{"pairs": [{"old": "SAV", "new": "LON"},]}', "trailing comma"),
        (b'{"pairs": [{"old": "SAV", "new": "LON",}]}', "trailing comma"),
        (b'{"pairs": [{"old": "", "new": null}, {"old": "", "new": 1e999}]}', r"pairs\.1\.new"),
        (b'{"pairs": [{"old": "SAV", "new": "LON", "note": ""}]}', "and no others"),
        (b'{"pairs": [{"old": "SAV"}]}', "must have the fields"),
        (b'{"pairs": [{"old": "\\udc80", "new": "LON"}]}', "surrogate"),
        (b'{"pairs": [{"old": "\xe9", "new": "LON"}]}', "(not|Invalid) UTF-8"),
        (b'{"\xe9": 1}', "(not|Invalid) UTF-8"),
        ('{"title": "x"}'.encode("utf-16"), "in UTF-8"),
        (b'{"width": 1e999}', "too large"),
        (b'{"width": ' + b"9" * 100_000 + b"}", "too large"),
        (b'{"width": NaN}', "not valid JSON"),
        (b"{} {}", "not valid JSON"),
        (b" ", "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_parser_names_what_is_wrong(body, message):
    with pytest.raises(BadInput, match=message):
        json_body.parsed(io.BytesIO(body))


def test_the_items_of_all_lists_count_together():
    half = b"[" + b"0," * 3_000_000 + b"0]"
    with pytest.raises(TooLarge, match="over 5,000,000 items"):
        json_body.parsed(io.BytesIO(b'{"a": %s, "rules": {"lock": %s}}' % (half, half)))


@pytest.mark.parametrize("start", [b"", b" \r\n", codecs.BOM_UTF8])
def test_a_body_is_read_as_the_standard_library_reads_it(start):
    pairs = [{"old": f"{n:05}", "new": [None, "é😀", '"\\,'][n % 3]} for n in range(12_345)]
    sent = {"pairs": pairs, "width": 5, "title": None, "rules": {"lock": [1], "require_old": True}}
    read = json_body.parsed(io.BytesIO(start + json.dumps(sent, indent=1).encode()))
    assert read | {"pairs": list(read["pairs"])} == sent


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_an_export_stops_when_its_client_has_left(web, monkeypatch, format):
    job, stopped = web.solved()["id"], threading.Event()

    def endless(*_, numbered=False):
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
    listed = Cli(web.site).lines("jobs", "--brief")[0]
    assert (listed["avoided"], listed["rules"]["avoid"]) == (5_000, [])


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_load_balancer_may_ask_with_head(web, path):
    reply = web(None, "HEAD", path)
    assert (reply.status_code, reply.content) == (200, b"")
