"""Throw random faults at running jobs, and count what is lost: python -m benchmarks.soak"""

import argparse
import random
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.clerk import Clerk
from ladder_core.errors import Unreachable
from tests.support.data import numbers
from tests.support.servers import Postgres, Redis, until
from tests.support.site import Site

CONNECTED, APART = numbers(20_000, 5), ["AAA", "BBB", "CCC"]
CODES = CONNECTED + APART
PAIRS = [*zip(CONNECTED[:2_998], CONNECTED[::-6], strict=False), ("AAA", "BBB"), ("CCC", "BBB")]
JOBS_AT_ONCE = 2


class Soak:
    """Each fault returns when it is over: the server answers, or the new worker is ready."""

    def __init__(self, site, postgres, redis, seed):
        self.site, self.postgres, self.redis = site, postgres, redis
        self.random, self.lease = random.Random(seed), site.runtime.lease
        self.workers, self.jobs = [site.worker(), site.worker()], []
        self.clerk = Clerk(site)

    def outage(self, leases=1.0):
        time.sleep(self.random.uniform(0, leases) * self.lease)

    def kill_pool_process(self):
        for child in self.random.choice(self.workers).children():
            with suppress(psutil.NoSuchProcess):
                child.kill()

    def kill_worker(self):
        self.workers.pop(self.random.randrange(2)).kill()
        self.workers.append(self.site.worker())

    def stop_worker(self):
        worker = self.workers.pop(self.random.randrange(2))
        worker.popen.terminate()
        self.workers.append(self.site.worker())

    def freeze_worker(self):
        worker = self.random.choice(self.workers)
        worker.signal_all(signal.SIGSTOP)
        self.outage(1.5)
        worker.signal_all(signal.SIGCONT)

    def flush_redis(self):
        self.redis.command("FLUSHALL")

    def kill_redis(self):
        self.redis.stop()
        self.outage()
        self.redis.start()

    def pause_redis(self):
        self.redis.pause()
        self.outage(1.5)
        self.redis.resume()

    def crash_postgresql(self):
        self.postgres.stop()
        self.outage()
        self.postgres.start()

    def duplicate_messages(self):
        self.site.runtime.publish(self.in_flight())

    FAULTS = (
        *(kill_pool_process, kill_worker, stop_worker, freeze_worker),
        *(flush_redis, kill_redis, pause_redis, crash_postgresql, duplicate_messages),
    )

    def read(self, statement):
        with self.site.database.read() as connection:
            return connection.exec_driver_sql(statement).all()

    def in_flight(self):
        return self.read("SELECT id, priority FROM chunks WHERE due_at IS NOT NULL")

    def keep_busy(self):
        while len(self.read("SELECT 1 FROM jobs WHERE finished_at IS NULL")) < JOBS_AT_ONCE:
            # A sweeper may end a transaction that waited on a frozen one.
            with suppress(Unreachable):
                self.jobs.append(self.site.service().submit(PAIRS, "numbers").id)
                self.clerk.take(self.jobs[-1])

    def strike(self):
        """One fault. Returns its name, and how long until all that was in flight is committed."""
        self.keep_busy()
        time.sleep(self.random.uniform(0, 0.2))
        fault = self.random.choice(self.FAULTS)
        fault(self)
        ended = time.monotonic()
        self.keep_busy()
        affected = set(self.in_flight())
        until(lambda: affected.isdisjoint(self.in_flight()), 40 * self.lease, 0.05)
        return fault.__name__.replace("_", " "), time.monotonic() - ended


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lease", type=float, default=4)
    given = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as pg, Redis() as redis:
        with Site(Path(folder, "undisturbed")) as site:
            site.add_catalogue("numbers", CODES)
            job = site.solved(PAIRS, "numbers").id
            expected, bridge = list(site.service().results(job)), site.service().bridge(job)
        urls = {"database_url": pg.new_database(), "broker_url": redis.url}
        with Site(Path(folder), **urls, lease_seconds=given.lease, chunk_rows=100) as site:
            site.add_catalogue("numbers", CODES)
            soak, seconds = Soak(site, pg, redis, given.seed), defaultdict(list)
            for number in range(1, given.faults + 1):
                name, took = soak.strike()
                seconds[name].append(took)
                print(f"{number} {name}: {took:.1f} s", file=sys.stderr)
            sys.exit(not report(soak, seconds, expected, bridge))


def report(soak, seconds, expected, bridge):
    service, faults = soak.site.service(), Counter()
    for job in soak.jobs:
        service.wait(job, 600)
        rows = list(service.results(job))
        stored = Counter(row.row for row in rows)
        faults["lost"] += sum(row.row not in stored for row in expected)
        faults["doubled"] += stored.total() - len(stored)
        faults["different"] += sum(row != expected[row.row - 1] for row in rows)
    others = soak.clerk.faults(bridge, moved=sum(bool(row.steps) for row in expected))
    problems = service.verify().problems

    print("| fault | times | median recovery, leases | worst, leases |\n| --- | --- | --- | --- |")
    for name, times in sorted(seconds.items()):
        median, worst = statistics.median(times) / soak.lease, max(times) / soak.lease
        print(f"| {name} | {len(times)} | {median:.2f} | {worst:.2f} |")
    print(f"\n{len(soak.jobs)} jobs, {len(soak.jobs) * len(expected):,} rows.")
    print(", ".join(f"rows {kind}: {count}" for kind, count in faults.items()))
    print(f"Each was bridged, approved and reconciled, with {soak.clerk.retries} tries repeated.")
    print(", ".join(f"{kind}: {count}" for kind, count in others.items()))
    print(f"audit verify: {problems or 'no problems'}")
    slowest = max(map(max, seconds.values())) / soak.lease
    print(f"slowest recovery: {slowest:.2f} leases of {soak.lease:g} s (target: 2)")
    return not (faults.total() or others.total() or problems or slowest > 2)


if __name__ == "__main__":
    main()
