import select
import socket
import subprocess
import sys

import httpx2
import pytest

from ladder import Client, LadderError, Rules, errors
from tests.support.cli import Cli
from tests.support.data import MAPPING
from tests.support.site import clean_environment


@pytest.fixture
def client(web):
    with Client(web.url, web.tokens["submitter"]) as client:
        yield client


def test_plan_submit_wait_and_results(client):
    assert client.plan("SAV", "LON", "products", Rules(avoid=["SAN"])).chain[1] == "SAL"
    assert client.wait(client.submit(MAPPING, "products").id).counts["found"] == 5
    job = client.wait(client.submit((("SAV", "LON") for _ in range(5001)), "products").id)
    assert [row.row for row in client.results(job.id)] == list(range(1, 5002))


def test_errors_are_typed(client, web):
    job = client.wait(client.submit([("SAV", "LON")], "products", key="k").id).id
    with Client(web.url, "wrong") as stranger:
        for kind, call in [
            (errors.NotFound, lambda: client.results("0000")),
            (errors.Forbidden, lambda: client.approve(job, "Fine")),
            (errors.Refused, lambda: client.cancel(job)),
            (errors.KeyReused, lambda: client.submit([("SAV", "SON")], "products", key="k")),
            (errors.BadInput, lambda: client.submit([("SAV", "SON")], "products", key="a\nb")),
            (errors.Unauthenticated, stranger.jobs),
        ]:
            with pytest.raises(LadderError) as raised:
                call()
            assert raised.type is kind


def test_a_wait_times_out_and_says_why(serve, redis):
    web, heard = serve(broker_url=redis.url), []
    with Client(web.url, web.tokens["submitter"]) as client:
        with pytest.raises(errors.TimedOut, match="No worker is alive"):
            client.plan("SAV", "LON", "products", timeout=0.1, on_delay=heard.append)
        with pytest.raises(errors.TimedOut):
            client.wait(next(client.jobs()).id, timeout=0.1)


@pytest.fixture
def lost_replies(monkeypatch):
    """The server acts on a POST, and the first reply to it never arrives."""
    send, sent = httpx2.Client.send, []

    def losing(self, request, **options):
        reply = send(self, request, **options)
        sent.append(request)
        if request.method == "POST" and len(sent) == 1:
            raise httpx2.ReadError("reset")
        return reply

    monkeypatch.setattr(httpx2.Client, "send", losing)
    return sent


@pytest.mark.parametrize("source", [MAPPING, [("SAV", "LON")]])
def test_a_submission_whose_reply_is_lost_is_retried_and_makes_one_job(
    client, lost_replies, source
):
    job = client.submit(source, "products")
    assert len(lost_replies) == 2
    assert [found.id for found in client.jobs()] == [job.id]


def test_what_is_not_safe_to_repeat_is_not_repeated(client, lost_replies):
    with pytest.raises(errors.Unavailable):
        client.retry("0000")
    assert len(lost_replies) == 1


def test_it_works_beside_a_users_own_models_and_worker(web, tmp_path):
    for name in ("models", "worker"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the client imported this')")
    script = "from ladder import Client; print(*Client().plan('SAV', 'LON', 'products').chain)"
    variables = {**clean_environment(), "LADDER_URL": web.url, "LADDER_TOKEN": web.tokens["admin"]}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert done.stdout == "SAV SAN SON LON\n", done.stderr


def test_what_a_later_server_adds_is_tolerated(client, monkeypatch):
    job = client.wait(client.submit([("SAV", "LON")], "products").id)
    later = job.model_dump(mode="json") | {"state": "paused", "review": "expired", "owner": "x"}
    later["rules"]["prefer"], later["counts"]["deferred"] = ["SAL"], 2
    replies = [
        httpx2.Response(200, json=later),
        httpx2.Response(409, json={"type": "urn:ladder:frozen", "detail": "Not in December."}),
    ]
    monkeypatch.setattr(httpx2.Client, "send", lambda *_, **__: replies.pop(0))
    read = client.status(job.id)
    assert (read.state, read.review, read.counts["deferred"]) == ("paused", "expired", 2)
    assert read.rules == job.rules
    with pytest.raises(errors.Refused, match="December"):
        client.status(job.id)
    with pytest.raises(ValueError, match="prefer"):
        Rules(prefer=["SAL"])  # a user's slip is still caught


def test_each_front_end_spells_an_option_its_own_way(web):
    files = {"file": ("codes.txt", "SAV\nlon\n")}
    problem = web("admin", "POST", "/v1/catalogues", files=files, data={"name": "x"}).json()
    assert (problem["option"], "Give `case=upper` or" in problem["detail"]) == ("case", True)
    page = web.visit("admin", "POST", "/catalogues", files=files, data={"name": "x"})
    assert "Give “Mixed case: upper” or" in page.text
    (path := web.site.folder / "codes.txt").write_text("SAV\nlon\n")
    for url in (None, web.url):
        said = Cli(web.site, url)("plan", "A", "B", "--catalogue", path, exits=2).stderr
        assert "Give --case upper or" in said
        assert "import it first" in said


def test_a_token_for_this_machine_is_not_sent_to_a_proxy(web, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        for name in ("http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        with Client(web.url, web.tokens["admin"], timeout=20, retries=0) as client:
            assert "products" in [version.name for version in client.catalogues()]
        assert select.select([proxy], [], [], 0)[0] == []
