"""A service of real processes, a job to disturb, and what must be true of it afterwards."""

from collections import Counter
from contextlib import ExitStack, closing, contextmanager

import psycopg
import pytest

from ladder.shapes import LogQuery
from ladder_core.errors import Unreachable
from tests.support.data import numbers, pairs_of
from tests.support.forking import ForkingSite
from tests.support.migrated import copy_in_postgres
from tests.support.servers import PASSWORD, until
from tests.support.site import Site

CODES = numbers(3_000, 4)
PAIRS = pairs_of(CODES, 1_000)
CHUNK_ROWS = 50
MID_JOB = 6  # of its 20 chunks

# Reading a chunk's input now waits for a lock, which a test can hold. No worker is patched.
_GATE = """
    ALTER TABLE inputs RENAME TO stored_inputs;
    CREATE FUNCTION gate(chunk int) RETURNS bool LANGUAGE plpgsql COST 1000
        AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1, chunk); RETURN true; END';
    CREATE VIEW inputs AS SELECT * FROM stored_inputs WHERE gate(chunk)
"""
_AT_THE_GATE = "NOT granted AND locktype = 'advisory' AND classid = 1"


class Stage(ForkingSite):
    undisturbed = None

    def submit(self, pairs=PAIRS):
        return self.service().submit(pairs, "numbers").id

    def entries(self, job, action):
        return list(self.service().audit_log(LogQuery(job=job, action=action)))

    def count(self, table, where="true"):
        with self.database.read() as connection:
            return connection.exec_driver_sql(
                f"SELECT count(*) FROM {table} WHERE {where}"
            ).scalar()

    @contextmanager
    def held(self, from_chunk=1):
        """Hold chunks between claim and commit. Gives a way to wait until so many are held."""
        self.sql(_GATE)
        # Not one of Ladder's connections, or a sweeper would take it for a frozen writer.
        with closing(psycopg.connect(self.settings["database_url"])) as connection:
            locks = f"SELECT pg_advisory_xact_lock(1, n) FROM generate_series({from_chunk}, 50) n"
            connection.execute(locks)
            yield lambda running=1: until(lambda: self.count("pg_locks", _AT_THE_GATE) >= running)

    def assert_undisturbed(self, job_id):
        """Every row exactly once, equal to a run that nothing disturbed, and the log agrees."""
        service = self.service()

        def ended():
            try:
                return (job := service.status(job_id)).finished and job
            except Unreachable:
                return None

        job = until(ended, 120, 0.1)
        assert (job.state, job.error, job.plan_digest) == ("succeeded", None, self.undisturbed[0])
        assert list(service.results(job.id)) == self.undisturbed[1]
        solved = Counter(entry.details["chunk"] for entry in self.entries(job.id, "chunk.solved"))
        assert solved == dict.fromkeys(range(1, len(PAIRS) // CHUNK_ROWS + 1), 1)
        assert service.verify().problems == []
        assert not any(PASSWORD in process.output for process in self.processes)


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("undisturbed")) as site:
        site.add_catalogue("numbers", CODES)
        job = site.solved(PAIRS, "numbers")
        return job.plan_digest, list(site.service().results(job.id))


@pytest.fixture
def staged(tmp_path, undisturbed):
    with ExitStack() as stack:

        def staged(**settings):
            stage = Stage(tmp_path, **{"lease_seconds": 2, "chunk_rows": CHUNK_ROWS, **settings})
            stack.enter_context(stage).undisturbed = undisturbed
            stage.add_catalogue("numbers", CODES)
            return stage

        yield staged


@pytest.fixture
def stage(postgres, redis, staged):
    return staged(database_url=copy_in_postgres(postgres), broker_url=redis.url)
