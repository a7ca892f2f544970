import asyncio
import signal
import subprocess
import sys

import httpx2
import pytest
from prometheus_client.parser import text_string_to_metric_families

from models import fleet
from tests.support.data import MAPPING, PRODUCTS, numbers, pairs_of
from tests.support.forking import ForkingSite
from tests.support.migrated import copy_in_postgres
from tests.support.servers import until
from worker import runner


def test_a_job_is_accepted_awaited_and_paged(serve, database_url):
    web = serve(database_url=database_url)
    accepted = web.submit(pairs=[{"old": "SAV", "new": "LON"}] * 5, rules={"avoid": ["SAN"]})
    assert (accepted.status_code, accepted.json()["submitted_by"]) == (202, "submitter")
    where = accepted.headers["Location"]
    assert web("auditor", "GET", f"{where}?wait=60").json()["state"] == "succeeded"

    pages, cursor = [], {}
    while not pages or pages[-1]["next"]:
        pages.append(
            web("reviewer", "GET", f"{where}/results", params={"limit": 2, **cursor}).json()
        )
        cursor = {"cursor": pages[-1]["next"]}
    assert [[row["row"] for row in page["items"]] for page in pages] == [[1, 2], [3, 4], [5]]
    assert pages[0]["items"][0]["chain"][1] == "SAL"


def test_every_list_pages_through_the_same_items(web):
    for n in range(3):
        web.solved()
        web.site.add_catalogue("more", [f"A{n}"])
    for path in ("jobs", "tokens", "catalogues", "audit/entries"):
        page, items = {"next": None}, []
        while not items or page["next"]:
            cursor = {"cursor": page["next"]} if items else {}
            page = web("admin", "GET", f"/v1/{path}", params={"limit": 1, **cursor}).json()
            items += page["items"]
        assert len(items) >= 3
        assert web("admin", "GET", f"/v1/{path}").json() == {"items": items, "next": None}


def test_an_idempotency_key_is_the_callers_own_bare_or_quoted(web):
    job = web.submit(key="k").json()["id"]
    assert web.submit(key='"k"').json()["id"] == job != web.submit("admin", key="k").json()["id"]
    assert web.submit(key="k", rules={"max_steps": 1}).status_code == 422


def test_errors_are_problems(web):
    for reply, status, says in [
        (web("admin", "GET", "/v1/jobs/0000"), 404, "No job has the id"),
        (web("admin", "GET", "/v1/nothing"), 404, "Not Found"),
        (web("admin", "PUT", "/v1/jobs"), 405, "Not Allowed"),
        (web("admin", "GET", "/v1/jobs?wait=1&limit=0"), 422, "`limit`"),
        (web.submit(pairs=[]), 422, "No pairs"),
        (web.submit(pairs=[{"old": 42, "new": "LON"}]), 422, "pairs.0.old"),
        (web.submit(rules={"avoids": ["SAN"]}), 422, "rules.avoids"),
        (web.submit(catalogue=str(PRODUCTS)), 404, "No catalogue is named"),
        (web.submit(catalogue="a\0b"), 404, "No catalogue is named"),
    ]:
        assert reply.headers["Content-Type"] == "application/problem+json"
        assert reply.status_code == reply.json()["status"] == status
        assert says in reply.json()["detail"]


def test_a_file_is_uploaded_with_its_options_and_rules(web):
    form = {"catalogue": "products", "old_column": "2", "new_column": "1", "rules": '{"lock": [1]}'}
    files = {"file": ('a"b.csv', MAPPING.read_bytes())}
    job = web("submitter", "POST", "/v1/jobs/upload", data=form, files=files).json()
    assert (job["reading"]["code_columns"], job["rules"]["lock"]) == ([2, 1], [1])
    bad = web("submitter", "POST", "/v1/jobs/upload", data={**form, "rules": "{"}, files=files)
    assert bad.status_code == 422


def test_200_long_polls_hold_up_nothing_and_all_return_when_the_job_ends(serve, redis):
    web = serve(broker_url=redis.url)  # with no worker, so the job waits
    where = web.submit().headers["Location"]
    waiting = web.site.app.state.long_polls._waiting

    async def polls():
        headers = {"Authorization": f"Bearer {web.tokens['submitter']}"}
        limits = httpx2.Limits(max_connections=None)
        async with httpx2.AsyncClient(
            base_url=web.url, headers=headers, limits=limits, timeout=250
        ) as http:
            held = [asyncio.create_task(http.get(f"{where}?wait=240")) for _ in range(200)]
            await asyncio.to_thread(until, lambda: len(waiting) == 200)
            assert (await http.get("/v1/catalogues")).json()["items"]
            assert not any(poll.done() for poll in held)
            await http.post(f"{where}/cancel")
            return [reply.json()["state"] for reply in await asyncio.gather(*held)]

    assert asyncio.run(polls()) == ["cancelled"] * 200


def metrics(web):
    families = text_string_to_metric_families(web(None, "GET", "/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_metrics_count_what_the_service_did(web):
    web.solved()
    assert (
        metrics(web).items()
        >= {
            ("ladder_jobs", "succeeded"): 1,
            ("ladder_jobs", "failed"): 0,
            ("ladder_oldest_waiting_chunk_seconds",): 0,
            ("ladder_live_workers",): 1,
            ("ladder_rows_solved_total",): 1,
            ("ladder_rescues_total",): 0,
            ("ladder_index_builds_total",): 1,
        }.items()
    )


def test_readiness_sees_no_worker_a_stalled_queue_and_no_redis(serve, redis):
    web = serve(broker_url=redis.url, lease_seconds=0.2)

    def why():
        return web(None, "GET", "/readyz").json().get("detail", "")

    assert why() == ""
    web.submit()
    assert "no worker is alive" in until(why)
    assert metrics(web)["ladder_oldest_waiting_chunk_seconds",] > 0
    with web.site.database.write() as connection:
        fleet.report_alive(connection, "alive but deaf", "host", 1, 600)
    assert "stalled" in until(why)
    redis.stop()
    assert "Redis" in why()
    assert "waiting for the queue" in web.submit().json()["notes"][0]


@pytest.mark.parametrize("remedy", ["mended", "cancelled"])
def test_a_chunk_that_keeps_meeting_a_fault_shows_until_it_is_over(web, monkeypatch, remedy):
    folder = web.site.folder / "private-mount"

    def from_a_missing_folder(*arguments, solve=runner.solve_columns):
        (folder / "scratch").touch()
        return solve(*arguments)

    def watched():
        return web(None, "GET", "/readyz").status_code, metrics(web)["ladder_hindered_chunks",]

    monkeypatch.setattr(runner, "solve_columns", from_a_missing_folder)
    monkeypatch.setattr(runner.leases, "backoff", lambda chunk: 0)
    assert watched() == (200, 0)
    job = web.submit().headers["Location"]
    until(lambda: watched() == (503, 1))
    public = web(None, "GET", "/readyz").text + web(None, "GET", "/metrics").text
    assert "keeps meeting a fault" in public
    assert folder.name not in public
    assert folder.name in web("submitter", "GET", job).json()["notes"][0]
    if remedy == "mended":
        folder.mkdir()
    else:
        assert web("submitter", "POST", f"{job}/cancel").is_success
    until(lambda: watched() == (200, 0))
    state = web("submitter", "GET", job).json()["state"]
    assert state == ("succeeded" if remedy == "mended" else "cancelled")


def test_a_database_outage_is_503_and_the_server_recovers(serve, own_postgres):
    web = serve(database_url=own_postgres.new_database())
    web.solved()
    own_postgres.stop()
    for reply in (web.submit(), web(None, "GET", "/readyz"), web(None, "GET", "/metrics")):
        assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1")
        assert str(own_postgres.port) not in reply.text
    assert web(None, "GET", "/healthz").status_code == 200
    own_postgres.start()
    assert web.solved()["state"] == "succeeded"


def test_a_killed_server_resumes_its_jobs_when_it_starts_again(tmp_path):
    with ForkingSite(tmp_path, lease_seconds=2, chunk_rows=20) as site:
        process, url = site.server()
        assert "ladder token create" in process.output
        codes = numbers(20_000, 5)
        site.add_catalogue("n", codes)
        pairs = [{"old": old, "new": new} for old, new in pairs_of(codes, 2000)]
        headers = {"Authorization": f"Bearer {site.token('ada', 'admin')}"}
        job = httpx2.post(
            f"{url}/v1/jobs", headers=headers, json={"catalogue": "n", "pairs": pairs}
        )
        until(lambda: site.sql("SELECT count(*) FROM results") != [(0,)], pause=0.002)
        process.kill()
        assert site.sql("SELECT state FROM jobs") == [("running",)]

        process, url = site.server()
        ended = httpx2.get(f"{url}{job.headers['Location']}?wait=100", headers=headers, timeout=110)
        assert (ended.json()["done"], site.service().verify().problems) == (2000, [])
        process.popen.send_signal(signal.SIGTERM)
        assert process.popen.wait(30) == 0
        assert site.live_workers() == []


@pytest.mark.slow
@pytest.mark.timeout(600)  # it makes thousands of requests, beside other tests
def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(
    serve, postgres, tmp_path
):
    web = serve(database_url=copy_in_postgres(postgres))
    job = web.solved(pairs=[{"old": "SAV", "new": "LON"}, {"old": "BND", "new": "CRD"}])["id"]
    web.tokens["fuzzer"] = web.site.token("not guessed by the fuzzer", "admin")
    # Most requests name a real job and catalogue, or they would all end at 404.
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries.jobs]
        values = ["{job}"]
        [dictionaries.catalogues]
        values = ["products", "products@1"]
        [parameters]
        "path.id" = {{ dictionary = "jobs", probability = 0.8 }}
        "path.ref" = {{ dictionary = "catalogues", probability = 0.8 }}
        "query.to" = {{ dictionary = "catalogues", probability = 0.8 }}
        "body.catalogue" = {{ dictionary = "catalogues", probability = 0.8 }}
        # Schemathesis itself crashes when it mutates this form's files at random.
        [[operations]]
        include-name = "POST /v1/jobs/{{id}}/runbook"
        phases.fuzzing.generation.mode = "positive"
    """)
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"  # noqa: E501
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{web.url}/openapi.json"]
    command += ["--header", f"Authorization: Bearer {web.tokens['fuzzer']}", "--checks", checks]
    command += ["--seed=1", "--max-examples=15", "--phases=coverage,fuzzing", "--no-color"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert web.site.sql("SELECT count(*) FROM jobs")[0][0] > 1
