"""Through Redis and PostgreSQL, with real workers and every commit on the disk."""

import statistics
import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import psutil
import sqlalchemy as sa
from celery import Celery

from benchmarks import plain_service
from benchmarks.catalogues import million, words
from benchmarks.jobs import prepared, stored_lengths
from benchmarks.measure import duration, faster, megabytes, row, run, timed, within
from ladder import Client
from ladder.shapes import LogQuery
from models import results
from models.audit import log
from models.audit.events import Action, Actor, Event
from tests.support.data import write_pairs
from tests.support.servers import Postgres, Redis, until
from tests.support.site import Site


@contextmanager
def service(folder):
    with (
        Postgres(durable=True) as postgres,
        Redis() as redis,
        Site(folder, database_url=postgres.new_database(), broker_url=redis.url) as site,
    ):
        yield site


@contextmanager
def plain(site, processes):
    """The plain service: a way to send it a task, and one to wait until it has so many rows."""
    plain_service.Base.metadata.create_all(site.database.engine)
    worker = site.worker(processes, app="benchmarks.plain_service", wait=False)
    with Celery(broker=site.settings["broker_url"]) as app, site.database.read() as connection:
        count = sa.select(sa.func.count()).select_from(plain_service.Answer)
        yield (
            app.send_task,
            lambda n, pause: until(lambda: connection.scalar(count) >= n, pause=pause),
        )
    worker.kill()


def job_seconds(site, processes, pairs):
    """From starting `submit --wait` to its end, with workers that have their index."""
    worker = site.worker(processes)
    site.service(chunk_rows=50).wait(site.service(chunk_rows=50).submit(pairs[:4000], "bench").id)
    file = write_pairs(site.folder / "pairs.csv", pairs)
    seconds = run(site, "submit", file, "--catalogue", "bench", "--wait").seconds
    maps = [m for child in worker.children() for m in child.memory_maps() if ".index" in m.path]
    worker.popen.terminate()
    worker.popen.wait()
    return seconds, maps


def throughput(folder):
    with service(folder / "words") as site:
        pairs, few = words().pairs(200_000), 4_000
        run(site, "catalogue", "import", "bench", path := words().write(folder))
        ours, _ = job_seconds(site, 2, pairs)
        with plain(site, 2) as (send, until_rows):

            def solve(first, last):
                for n in range(first, last):
                    send("solve", (n, str(path), *pairs[n]))
                until_rows(last, 0.02)

            solve(0, 200)
            theirs, _ = timed(partial(solve, 200, 200 + few))
        chains = site.sql("SELECT json_array_length(chain) FROM answers ORDER BY id")
        assert [n for (n,) in chains] == stored_lengths(site)[: len(chains)], "the lengths differ"
    what = f"a row through the queue, two processes, {words().name}"
    faster(what, ours / len(pairs), "task-per-pair service", theirs / few, 50)

    with service(folder / "million") as site:
        pairs = million().pairs(200_000)
        run(site, "catalogue", "import", "bench", million().write(folder))
        (one, _), (two, maps) = (job_seconds(site, n, pairs) for n in (1, 2))
    faster("200,000 pairs on 1M codes, two processes", two, "one process", one, 1.6)
    held, mapped = sum(m.pss for m in maps), sum(m.rss for m in maps)
    within("their index, in memory", held, "as two copies", mapped, 0.55, megabytes)


def one_pair(folder):
    pairs = words().pairs(330)
    with service(folder) as site, plain(site, 1) as (send, until_rows):
        run(site, "catalogue", "import", "bench", words().write(folder))
        site.worker()

        def empty(n):
            send("empty", (n,))
            until_rows(n + 1, 0.0002)

        with Client(site.server()[1], site.token("bench", "submitter")) as client:
            rounds = []
            for n, pair in enumerate(pairs):
                ours, _ = timed(partial(client.plan, *pair, "bench"))
                time.sleep(0.02)  # so that each meets an idle service
                rounds.append((ours, timed(partial(empty, n))[0]))
                time.sleep(0.02)
    ours, theirs = map(statistics.median, zip(*rounds[30:], strict=True))
    within("one pair over HTTP, submit to answer", ours, "empty task that commits a row", theirs, 5)


def fleet(folder):
    """What all workers share, for each chunk: the audit lock, and the database's processors."""
    with (
        Postgres(durable=True) as postgres,
        Site(folder, database_url=postgres.new_database()) as site,
    ):
        prepared(site, words())
        ada, pairs, held, append = site.service(), words().pairs(200_000), [], log.append
        job, server = ada.submit(pairs, "bench").id, psutil.Process(postgres.process.pid)

        def server_seconds():
            return sum(sum(p.cpu_times()[:4]) for p in (server, *server.children()))

        def timed_append(*arguments):
            held.append(time.perf_counter())
            append(*arguments)

        def timed_commit(*arguments, commit=results.commit):
            with patch.object(log, "append", timed_append):
                queued = commit(*arguments)
            held[-1] = time.perf_counter() - held[-1]
            return queued

        before = server_seconds()
        with patch.object(results, "commit", timed_commit):
            seconds, _ = timed(partial(ada.wait, job))
        busy = server_seconds() - before
    row("a chunk of 2,000 word pairs, in all", duration(seconds / len(held)))
    row("of which PostgreSQL's processor time", duration(busy / len(held)))
    row("of which under the audit lock, median", duration(statistics.median(held)))


def long_log(folder):
    with Postgres() as postgres, Site(folder, database_url=postgres.new_database()) as site:
        site.add_catalogue("bank", ["SAV", "SAN", "SON"])
        took = []
        for size in (10_000, 990_000):
            for n in range(size // 1_000):
                with site.database.write() as connection:
                    events = [Event(Action.JOB_RETRIED, f"{size + n:032x}")] * 1_000
                    log.append(connection, Actor(f"filler {n % 50}"), *events)
            job = site.solved([("SAV", "SON")], "bank")
            site.sql("ANALYZE")
            since = str(job.submitted_at)
            queries = {"job": job.id}, {"actor": "ada"}, {"code": "SAN"}, {"since": since}
            searches = [lambda q=q: list(site.service().audit_log(LogQuery(**q))) for q in queries]
            took.append(max(min(timed(search)[0] for _ in range(5)) for search in searches))
    within("slowest `audit log` filter, 1M entries", took[1], "at 10,000", took[0])
