"""Through Redis and PostgreSQL, with real workers and every commit on the disk."""

import statistics
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from unittest.mock import patch

import psutil
import sqlalchemy as sa
from celery import Celery

from benchmarks import plain_service
from benchmarks.catalogues import million, words
from benchmarks.installs import Install, servers
from benchmarks.jobs import prepared
from benchmarks.measure import duration, faster, megabytes, row, sized, timed, within
from ladder import Client
from ladder.shapes import LogQuery
from models import results
from models.audit import log
from models.audit.events import Action, Actor, Event
from tests.support.servers import Postgres, until
from tests.support.site import Site


@contextmanager
def plain(folder, processes):
    """The plain service: its site, a way to send it a task, and one to wait for so many rows."""
    with servers() as urls, Site(folder / "plain", **urls) as site:
        plain_service.Base.metadata.create_all(site.database.engine)
        site.worker(processes, app="benchmarks.plain_service", wait=False)
        with Celery(broker=urls["broker_url"]) as app, site.database.read() as connection:
            count = sa.select(sa.func.count()).select_from(plain_service.Answer)
            yield (
                site,
                app.send_task,
                lambda n, pause: until(lambda: connection.scalar(count) >= n, pause=pause),
            )


def job_seconds(install, processes, pairs):
    """From starting `submit --wait` to its end, with workers that have their index."""
    with install.site() as site:
        worker = site.worker(processes)
        install.submit(pairs[:2_000], chunk_rows=50)
        seconds = install.submit(pairs).seconds
        maps = [m for child in worker.children() for m in child.memory_maps() if ".index" in m.path]
    return seconds, maps


def throughput(folder):
    pairs, few = words().pairs(sized(500_000)), sized(4_000)
    with servers() as urls:
        install = Install(folder, words(), **urls)
        (ours, _), lengths = job_seconds(install, 2, pairs), install.lengths()
    what = f"{len(pairs):,} pairs through the queue, two processes, {words().name}"
    row(what, duration(ours))

    path = words().write(folder)
    with plain(folder, 2) as (site, send, until_rows):

        def solve(first, last):
            for n in range(first, last):
                send("solve", (n, str(path), *pairs[n]))
            until_rows(last, 0.02)

        solve(0, 200)
        theirs, _ = timed(partial(solve, 200, 200 + few))
        chains = site.sql("SELECT json_array_length(chain) FROM answers ORDER BY id")
    assert [n for (n,) in chains] == lengths[: len(chains)], "the lengths differ"
    faster("a row of those", ours / len(pairs), "task-per-pair service", theirs / few, 50)


def two_processes(folder):
    with servers() as urls:
        install, pairs = Install(folder, million(), **urls), million().pairs(sized(200_000))
        (one, _), (two, maps) = (job_seconds(install, n, pairs) for n in (1, 2))
    faster(f"{len(pairs):,} pairs on 1M codes, two processes", two, "one process", one, 1.6)
    held, mapped = sum(m.pss for m in maps), sum(m.rss for m in maps)
    within("their index, in memory", held, "as two copies", mapped, 0.55, megabytes)


@contextmanager
def served(folder):
    """A client, before a server and a worker."""
    with servers() as urls, Install(folder, words(), **urls).site() as site:
        site.worker()
        with Client(site.server()[1], site.token("bench", "submitter")) as client:
            yield client


def one_pair(folder):
    def when_idle(work):
        time.sleep(0.02)
        return timed(work)

    with ExitStack() as stack:
        _, send, until_rows = stack.enter_context(plain(folder, 1))
        client = stack.enter_context(served(folder))

        def empty_task(n):
            send("empty", (n,))
            until_rows(n + 1, 0.0002)

        rounds = []
        for n, pair in enumerate(words().pairs(30 + sized(300))):
            ours, plan = when_idle(partial(client.plan, *pair, "bench"))
            assert (plan.chain[0], plan.chain[-1]) == pair
            rounds.append((ours, when_idle(partial(empty_task, n))[0]))
    ours, empty = map(statistics.median, zip(*rounds[30:], strict=True))
    within("one pair over HTTP, submit to answer", ours, "empty task that commits a row", empty, 4)


def fleet(folder):
    """What all workers share, for each chunk: the audit lock, and the database's processors."""
    with (
        Postgres(durable=True) as postgres,
        Site(folder, database_url=postgres.new_database()) as site,
    ):
        prepared(site, words())
        ada, pairs, held, append = site.service(), words().pairs(sized(200_000)), [], log.append
        job, server = ada.submit(pairs, "bench").id, psutil.Process(postgres.process.pid)

        def server_seconds():
            return sum(sum(p.cpu_times()[:4]) for p in (server, *server.children()))

        def timed_append(*arguments):
            held.append(time.perf_counter())
            append(*arguments)

        def timed_commit(*arguments, commit=results.commit_chunk):
            with patch.object(log, "append", timed_append):
                queued = commit(*arguments)
            held[-1] = time.perf_counter() - held[-1]
            return queued

        before = server_seconds()
        with patch.object(results, "commit_chunk", timed_commit):
            seconds, _ = timed(partial(ada.wait, job))
        busy = server_seconds() - before
    row(
        f"a chunk of {site.runtime.settings.chunk_rows:,} word pairs, in all",
        duration(seconds / len(held)),
    )
    row("of which PostgreSQL's processor time", duration(busy / len(held)))
    row("of which under the audit lock, median", duration(statistics.median(held)))


def long_log(folder):
    with Postgres() as postgres, Site(folder, database_url=postgres.new_database()) as site:
        site.add_catalogue("bank", ["SAV", "SAN", "SON"])
        took = []
        for size in (10_000, sized(990_000)):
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
