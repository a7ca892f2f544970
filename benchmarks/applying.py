"""Carrying the merger out, and reconciling it."""

import random
import subprocess
import sys

import psycopg

from benchmarks.measure import duration, megabytes, row, run, timed, within
from tests.support.data import real
from tests.support.servers import Postgres, program
from tests.support.site import Site

PLAIN = """
    UPDATE plain SET branch = to_code FROM moves WHERE wave = {} AND plain.id = moves.id
"""
_SURVEY = """
import sys, ladder
from ladder.use_cases.jobs import find
from models import results
from worker.survey import survey

with ladder.local() as service:
    assert survey(results.batches(service.database, find(service, sys.argv[1])))
"""


def _merger(site):
    """The approved plan, its chains by old code, and the codes that hold accounts."""
    ada, codes = site.service(), real("ifsc/ifsc-2017.txt").read_text().split()
    ada.import_catalogue("ifsc", codes)
    first = site.solved(real("ifsc/sbi-merger-redirects.yml"), "ifsc").id
    ada.import_catalogue("ifsc", ada.bridge(first).register, add=True)
    job = site.service("bob").approve(ada.wait(ada.replan(first).id).id, "Benchmark").id
    return job, {result.old: result.chain for result in ada.results(job, "found")}, codes


def runbook(folder):
    with Site(folder) as site, Postgres(durable=True) as server:
        job, chains, codes = _merger(site)
        names = {"table": "accounts", "key": "id", "column": "branch"}
        made = site.service().runbook(job, folder / "runbook", dialect="postgresql", **names)
        files = ["prepare.sql", *(name for name in made.files if name.startswith("wave"))]
        scripts = [folder / "runbook" / name for name in (*files, "verify.sql", "cleanup.sql")]
        for what, held in (("spread over all codes", codes), ("all of which move", list(chains))):
            ours, theirs = _both(server.new_database(), scripts, made.waves, chains, held)
            within(f"runbook, 1M accounts {what}", ours, "plain keyed UPDATEs", theirs, 3)


def _both(url, scripts, waves, chains, held):
    """The peer is given every account's steps ready-made, and only its UPDATEs are timed."""
    accounts = list(enumerate(random.Random(1).choices(held, k=1_000_000)))
    with psycopg.connect(url, autocommit=True) as bank:
        for table in ("accounts", "plain"):
            bank.execute(f"CREATE TABLE {table} (id bigint PRIMARY KEY, branch varchar(11))")
            _copy(bank, table, accounts)
        bank.execute("CREATE TABLE moves (wave int, id bigint, to_code text)")
        for wave in range(1, waves + 1):
            steps = ((key, chains.get(code, ())[wave : wave + 1]) for key, code in accounts)
            _copy(bank, "moves", ((wave, key, *step) for key, step in steps if step))
        for statement in ("CREATE INDEX ON moves (wave)", "VACUUM ANALYZE", "CHECKPOINT"):
            bank.execute(statement)

        def psql(option, values):
            for value in values:
                command = [program("psql"), "-Xq", url, option, value]
                subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

        theirs, _ = timed(lambda: psql("-c", map(PLAIN.format, range(1, waves + 1))))
        bank.execute("VACUUM plain")
        bank.execute("CHECKPOINT")
        ours, _ = timed(lambda: psql("-f", scripts))
        assert not bank.execute("TABLE accounts EXCEPT TABLE plain").fetchall()
    return ours, theirs


def _copy(bank, table, rows):
    with bank.cursor().copy(f"COPY {table} FROM STDIN") as copy:
        for cells in rows:
            copy.write_row(cells)


def reconcile(folder):
    with Site(folder) as site:
        job, chains, codes = _merger(site)
        moved, runs = [chains.get(code, [code])[-1] for code in codes], []
        for size in (1_000_000, 10_000_000):
            # Two orders, neither that of the keys.
            for name, stride, held in (("before", 7_919, codes), ("after", 104_729, moved)):
                keys = (n * stride % size for n in range(size))
                with (folder / name).open("w") as file:
                    file.write("id,branch\n")
                    file.writelines(f"{key:010},{held[key % len(held)]}\n" for key in keys)
            runs.append(run(site, "reconcile", job, folder / "before", folder / "after"))
        small, large = runs
    within("reconcile, 10M accounts", large.seconds, "1M accounts", small.seconds)
    within("its peak memory", large.peak_bytes, "1M accounts", small.peak_bytes, 1.2, megabytes)
    within("the same", large.peak_bytes, "the limit", 500e6, 1, megabytes)


def findings(folder):
    peaks = []
    for size in (500_000, 1_000_000):
        with Site(folder / str(size)) as site:
            site.add_catalogue("digits", (f"{n:07}" for n in range(1_000)))
            # Every old code is different, and every pair of rows is a split.
            pairs = ((f"{n // 2 + 1_000:07}", f"{n % 1_000:07}") for n in range(size))
            job = site.solved(pairs, "digits").id
            peaks.append(run(site, "-c", _SURVEY, job, program=[sys.executable]))
    small, large = peaks
    row("findings of 1M rows", duration(large.seconds))
    within("their peak memory", large.peak_bytes, "500,000 rows", small.peak_bytes, None, megabytes)
