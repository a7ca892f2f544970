"""One call gives many jobs or waits for them, and never looks as if all had ended too soon."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import anyio.to_thread
import pytest

from ladder import Client, Rules
from ladder.errors import BadInput, NotFound, TimedOut
from ladder.interface.jobs import MOST_IDS
from tests.support.forking import ForkingSite
from tests.support.servers import free_port, until
from tests.support.web import Web

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """A server that runs no jobs, so that each stays queued until the test ends it."""
    with ForkingSite(tmp_path_factory.mktemp("polling")) as site:
        url = site.enter_context(site.serving(broker_url=f"redis://127.0.0.1:{free_port()}"))
        yield Web(site, url)


@pytest.fixture
def client(web):
    with Client(web.url, web.tokens["admin"]) as client:
        yield client


@pytest.fixture(params=["client", "service"])
def ladder(request, web, client):
    return client if request.param == "client" else replace(web.site.service(), runs_jobs=False)


def queued(web, **options):
    return web.site.service().submit([("SAV", "LON")], "products", **options).id


def solved(web, **options):
    return web.site.solved([("SAV", "LON")], "products", **options).id


def ask(web, *ids, **query):
    return web("auditor", "GET", "/v1/jobs", params={"id": ids, **query})


def states(reply):
    assert reply.json()["next"] is None
    return [(job["id"], job["state"]) for job in reply.json()["items"]]


def waiters(web):
    return len(web.site.app.state.long_polls._waiting)


def test_the_reply_has_a_job_for_each_id_in_the_order_asked(web):
    done, waiting = solved(web), queued(web)
    expected = [(done, "succeeded"), (waiting, "queued"), (done, "succeeded")]
    assert states(ask(web, done, waiting[:10].upper(), done)) == expected
    assert states(ask(web, done, waiting, done, wait=0.05)) == expected


def test_the_reply_is_held_until_the_last_job_has_ended(web, client):
    first, last = queued(web), queued(web)
    with ThreadPoolExecutor() as pool:
        both, one = (
            pool.submit(ask, web, first, last, wait=50),
            pool.submit(ask, web, first, wait=50),
        )
        until(lambda: waiters(web) == 2)
        client.cancel(first)
        assert states(one.result(30)) == [(first, "cancelled")]
        assert (waiters(web), both.done()) == (1, False)
        web.site.service().wait(last, timeout=60)
        assert states(both.result(30)) == [(first, "cancelled"), (last, "succeeded")]


def test_more_may_wait_than_the_server_has_threads_or_connections(web, client):
    async def threads():
        return anyio.to_thread.current_default_thread_limiter().total_tokens

    ids, many = [queued(web), queued(web)], anyio.run(threads) + 10
    with ThreadPoolExecutor(many) as pool:
        replies = [pool.submit(ask, web, *ids, wait=50) for _ in range(many)]
        until(lambda: waiters(web) == many)
        ended = [(client.cancel(job).id, "cancelled") for job in ids]
        assert [states(reply.result(30)) for reply in replies] == [ended] * many


@pytest.mark.parametrize(
    ("query", "status", "says"),
    [
        ("id={0}&id=ffffffffffff", 404, "No job has the id 'ffffffffffff'"),
        ("id={0},{0}", 404, "No job has the id"),
        ("id={0}&id=", 422, "no id that is empty"),
        ("id=", 422, "no id that is empty"),
        ("", 422, "`wait` needs the jobs to wait for"),
        ("state=running", 422, "`wait` needs the jobs to wait for"),
        ("ids={0}", 422, "Did you mean `id`?"),
        ("id={0}&id={0}&limit=1", 422, "`limit` is less than the 2 ids"),
        ("id={0}&state=succeeded", 422, "`state` could hide a job"),
        ("id={0}&lookups=false", 422, "`lookups` could hide a job"),
        ("id={0}&cursor={0}", 422, "`cursor` could hide a job"),
        pytest.param("id={0}&" * (MOST_IDS + 1), 422, "at most 200", id="too many"),
    ],
)
def test_a_wait_that_could_miss_a_job_is_refused(web, query, status, says):
    reply = web("auditor", "GET", f"/v1/jobs?wait=50&{query.format(queued(web))}")
    assert (reply.status_code, says in reply.json()["detail"]) == (status, True)


def test_the_most_ids_come_on_one_page(web):
    done, waiting = solved(web), queued(web)
    found = states(ask(web, *[done] * (MOST_IDS - 1), waiting))
    assert (len(found), found[-1]) == (MOST_IDS, (waiting, "queued"))


def test_jobs_too_large_for_one_reply_are_refused_and_not_cut_short(web, client, monkeypatch):
    ids = [solved(web, rules=Rules(avoid=["SAN", "SAL"]))] * 2
    assert ask(web, *ids).json()["items"][1]["rules"]["avoid"] == ["SAL", "SAN"]
    monkeypatch.setattr("ladder.api.reports.PAGE_CODES", 3)
    assert "Give `brief=true`" in ask(web, *ids).json()["detail"]
    assert len(states(ask(web, *ids, brief=True))) == 2
    assert [job.rules.avoid for job in client.wait_all(ids)] == [["SAL", "SAN"]] * 2
    assert [job.rules.avoid for job in client.wait_all(ids, brief=True)] == [[], []]


def test_a_program_waits_for_all_or_hears_which_is_late(web, ladder):
    done, late = solved(web), queued(web)
    assert [job.state for job in ladder.statuses([late, done])] == ["queued", "succeeded"]
    with pytest.raises(TimedOut) as raised:
        ladder.wait_all([done, late], timeout=0.05)
    assert raised.value.job == late
    with ThreadPoolExecutor() as pool:
        ended = pool.submit(ladder.wait_all, [late[:10], done], 50)
        ladder.cancel(late)
        assert [job.state for job in ended.result()] == ["cancelled", "succeeded"]


def test_a_program_that_lost_an_id_is_told_at_once(web, ladder):
    job = queued(web)
    for ids in ([], [job, ""], [job, None], None):
        with pytest.raises(BadInput, match="no id that is empty"):
            ladder.wait_all(ids)
    with pytest.raises(NotFound):
        ladder.wait_all([job, "ffffffffffff"])
    with pytest.raises(BadInput, match="wait_all"):
        ladder.wait([job])


def test_the_client_takes_more_ids_than_one_request_does(web, client):
    ids = [*[solved(web)] * MOST_IDS, queued(web)]
    with pytest.raises(TimedOut, match=ids[-1]):
        client.wait_all(ids, timeout=0)


def test_the_command_gives_a_line_for_each_job_and_fails_unless_all_succeeded(web, client):
    def status(*arguments):
        return web.site.run("status", *arguments, url=web.url, token=web.tokens["auditor"])

    done, stopped = solved(web), client.cancel(queued(web)).id
    shown = status(stopped, done)
    lines = [line.split()[:2] for line in shown.stdout.splitlines()[1:]]
    assert (shown.returncode, lines) == (0, [[stopped, "cancelled"], [done, "succeeded"]])
    waited = status(done, stopped, "--wait", "--json")
    ids = [json.loads(line)["id"] for line in waited.stdout.splitlines()]
    assert (waited.returncode, ids) == (1, [done, stopped])
    unknown = status(done, "ffffffffffff", "--wait")
    assert (unknown.returncode, unknown.stdout) == (2, "")


def test_with_no_queue_the_command_runs_the_jobs_that_it_waits_for(local, direct):
    local.add_catalogue("products", ["SAV", "SAN"])
    ids = [local.service().submit([("SAV", "SAN")], "products").id for _ in range(2)]
    waited = direct("status", *ids, "--wait")
    assert (waited.exit_code, waited.stdout.count("succeeded")) == (0, 2)


def test_a_job_that_is_retried_during_a_wait_is_waited_for_again(web, client):
    retried, last = client.cancel(queued(web)).id, queued(web)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.wait_all, [retried, last], 50)
        until(lambda: waiters(web) == 1)
        client.retry(retried)
        client.cancel(last)
        watched = web.site.app.state.long_polls._waiting
        until(lambda: waiting.done() or any(retried in ids for ids in list(watched.values())))
        web.site.service().wait(retried, timeout=60)
        assert [job.state for job in waiting.result(30)] == ["succeeded", "cancelled"]
