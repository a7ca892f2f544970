"""Runbooks on a million accounts, beside plain keyed UPDATEs, with and without other writers."""

import random
import subprocess
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import psycopg
import pymysql

from benchmarks.measure import row, sized, timed, within
from tests.support.bank import Bank
from tests.support.data import PRODUCTS, real
from tests.support.servers import MariaDB, Postgres
from tests.support.site import Site

ACCOUNTS = 1_000_000
_ROOMY = "--innodb-buffer-pool-size=1G", "--innodb-log-file-size=512M"
_PLAIN = {
    "postgresql": "UPDATE accounts SET code = to_code FROM moves "
    "WHERE wave = {} AND accounts.id = moves.id",
    "mysql": "UPDATE accounts JOIN moves USING (id) SET code = to_code WHERE wave = {}",
}
_AT_MOST = {"postgresql": 2.5, "mysql": 4}
_SETTLE = {"postgresql": "VACUUM ANALYZE; CHECKPOINT", "mysql": "ANALYZE TABLE accounts, moves"}


def approved_merger(site):
    """The approved plan, its chains by old code, and the codes that hold accounts."""
    ada, codes = site.service(), real("ifsc/ifsc-2017.txt").read_text().split()
    ada.import_catalogue("ifsc", codes)
    first = site.solved(real("ifsc/sbi-merger-redirects.yml"), "ifsc").id
    ada.import_catalogue("ifsc", ada.bridge(first).register, add=True)
    job = site.service("bob").approve(ada.wait(ada.replan(first).id).id, "Benchmark").id
    return job, {result.old: result.chain for result in ada.results(job, "found")}, codes


class Migration:
    """An approved plan and its accounts. The peer is given every account's steps ready-made."""

    def __init__(self, site, dialect, server, job, held):
        self.site, self.job, self.server = site, job, server
        self.bank = bank = Bank(dialect, server)
        chains = {result.old: result.chain for result in site.service().results(job, "found")}
        self.waves = max(map(len, chains.values())) - 1
        codes = random.Random(1).choices(held, k=sized(ACCOUNTS))
        self.after = {str(key): chains.get(code, [code])[-1] for key, code in enumerate(codes)}
        bank.column = "code"
        bank.sql("CREATE TABLE original (id bigint PRIMARY KEY, code varchar(11))")
        bank.sql(
            "CREATE TABLE moves (wave int, id bigint, to_code varchar(11), PRIMARY KEY (wave, id))"
        )
        self._insert("original", list(enumerate(codes)))
        for wave in range(1, self.waves + 1):
            steps = ((key, chains.get(code, ())[wave : wave + 1]) for key, code in enumerate(codes))
            self._insert("moves", [(wave, key, *step) for key, step in steps if step])

    def _insert(self, table, rows):
        batches = (",".join(map(repr, rows[n : n + 10_000])) for n in range(0, len(rows), 10_000))
        self.bank.sql(";\n".join(f"INSERT INTO {table} VALUES {batch}" for batch in batches))

    def start_afresh(self):
        for table in set(self.bank.tables()) - {"original", "moves"}:
            self.bank.sql(f"DROP TABLE {table}")
        self.bank.sql(
            "CREATE TABLE accounts (id bigint PRIMARY KEY, code varchar(11), balance bigint);"
            f"INSERT INTO accounts SELECT id, code, 0 FROM original; {_SETTLE[self.bank.dialect]}"
        )

    def plain(self):
        for wave in range(1, self.waves + 1):
            self.bank.sql(_PLAIN[self.bank.dialect].format(wave))

    def runbook(self):
        """Make the runbook with the defaults. Returns a function that runs its run.sh."""
        folder = Path(tempfile.mkdtemp(dir=self.site.folder))
        names = {"dialect": self.bank.dialect, "table": "accounts", "key": "id", "column": "code"}
        self.site.service().runbook(self.job, folder, **names)
        command = ["sh", folder / "run.sh", *self.bank.client]
        return partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)

    def measured(self, work):
        self.start_afresh()
        seconds, _ = timed(work)
        assert self.bank.accounts() == self.after
        return seconds

    def connect(self):
        if self.bank.dialect == "postgresql":
            return psycopg.connect(self.bank.client[-3])
        return pymysql.connect(
            host="127.0.0.1", port=self.server.port, user="root", db=self.bank.name
        )


@contextmanager
def writers(migration):
    """Three who each move money between two accounts. Yields their times, and their errors."""
    seconds, errors, stop = [], [], threading.Event()

    def transfer(seed):
        draw = random.Random(seed)
        with closing(migration.connect()) as connection:
            while not stop.wait(0.005):
                started, cursor = time.perf_counter(), connection.cursor()
                try:
                    for amount in (1, -1):
                        change = "UPDATE accounts SET balance = balance + %s WHERE id = %s"
                        cursor.execute(change, (amount, draw.randrange(sized(ACCOUNTS))))
                    connection.commit()
                except (psycopg.Error, pymysql.Error) as error:
                    errors.append(error)
                    connection.rollback()
                seconds.append(time.perf_counter() - started)

    threads = [threading.Thread(target=transfer, args=[seed]) for seed in range(3)]
    for thread in threads:
        thread.start()
    try:
        yield seconds, errors
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _alone(what, migration):
    theirs = migration.measured(migration.plain)
    ours = migration.measured(migration.runbook())
    within(what, ours, "plain keyed UPDATEs", theirs, _AT_MOST[migration.bank.dialect])


def _beside_writers(name, migration):
    migration.start_afresh()
    with writers(migration) as (theirs, their_errors):
        migration.bank.attempt(_PLAIN[migration.bank.dialect].format(1))  # a deadlock may end it
    migration.start_afresh()
    run = migration.runbook()
    with writers(migration) as (ours, our_errors):
        run()
    assert migration.bank.accounts() == migration.after
    within(
        f"{name}: the slowest write beside batches",
        max(ours),
        "beside one UPDATE",
        max(theirs),
        0.1,
    )
    killed = f"{len(our_errors)} of {len(ours):,}"
    row(f"{name}: writes that failed", killed, f"{len(their_errors)} of {len(theirs):,}")


def _on(name, dialect, server, folder):
    with Site(folder) as site, server:
        site.add_catalogue("products", PRODUCTS.read_text().split())
        job = site.service("bob").approve(site.solved([("SAV", "LON")], "products").id, "Fine").id
        migration = Migration(site, dialect, server, job, ["SAV"])
        _alone(f"{name}: three steps, in which all move", migration)
        _beside_writers(name, migration)
        job, _, codes = approved_merger(site)
        _alone(
            f"{name}: the merger, spread over all codes",
            Migration(site, dialect, server, job, codes),
        )


def on_postgresql(folder):
    _on("PostgreSQL", "postgresql", Postgres(durable=True), folder)


def on_mariadb(folder):
    _on("MariaDB", "mysql", MariaDB(*_ROOMY, durable=True), folder)
