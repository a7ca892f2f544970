"""What `ladder_retired.moved_store` keeps, used under its old name as a program would use it."""

import pytest
import sqlalchemy as sa

from ladder.files.moved import keep_old_paths
from ladder.files.writers.export import csv_bytes
from ladder.shapes import MAX_CODE_LENGTH, Reading, plural, some
from models import dispatch, errors, fleet, jobs, leases, records, rescue, results, tables
from models.database import Source
from tests.support.data import BANK
from tests.support.history import PAIRS
from tests.support.servers import until
from tests.support.site import Site
from worker.interrupts import interruptible
from worker.seal import seal_plan
from worker.search import bfs, reference
from worker.search.index import build_index

CODES = sorted([*BANK, "XYZ"])


def stored(site, job):
    with site.database.read() as connection:
        return jobs.resolve(connection, job.id)


@pytest.mark.parametrize(
    ("avoid", "steps"),
    [
        ([], {"LON": 0, "LOL": 1, "SON": 1, "SAN": 2, "SOL": 2, "SAL": 3, "SAV": 3}),
        (["SON"], {"LON": 0, "LOL": 1, "SOL": 2, "SAL": 3, "SAN": 4, "SAV": 4}),
    ],
)
def test_distances_counts_two_hops_for_each_step(avoid, steps):
    index = build_index([CODES])
    walls = index.walls(records.Rules(avoid=frozenset(avoid)))
    hops = bfs.distances(index.starts, index.links, walls, CODES.index("LON"))
    assert list(hops[: len(CODES)]) == [2 * steps[code] if code in steps else -1 for code in CODES]


def test_nearest_gives_the_closest_codes_and_how_far_they_are():
    index = build_index([CODES])
    changes, ids = index.nearest("LOM")
    assert (changes, index.decode(ids)) == (1, ["LOL", "LON"])


def test_seal_plan_gives_the_seal_that_the_job_got(local):
    local.add_catalogue("bank", CODES)
    job = stored(local, local.solved(PAIRS, "bank"))
    seal = seal_plan(build_index([CODES]), results.batches(local.database, job))
    assert seal.summary["steps"] == {"3": 1, "2": 1}
    [sealed] = (entry for entry in local.service().audit_log() if entry.action == "job.succeeded")
    assert (seal.results_digest, seal.summary) == (sealed.details["results_digest"], job.summary)


def test_trouble_tells_of_a_failed_attempt(local):
    local.add_catalogue("bank", CODES)
    job = stored(local, local.service().submit(PAIRS, "bank"))
    assert job.state in tables.ACTIVE
    with local.database.read() as connection:
        assert fleet.trouble(connection, job) is None
        chunk = dispatch.next_queued(connection, job.pk)
    claim = leases.claim(local.database, local.runtime.actor, chunk, 60)
    leases.fail(local.database, local.runtime.actor, claim, "The disk is full.", 3)
    with local.database.read() as connection:
        assert "The disk is full." in fleet.trouble(connection, job)
        assert isinstance(connection, Source)


def test_a_ticket_is_a_queued_chunk():
    assert dispatch.Ticket(7, dispatch.BULK) == dispatch.QueuedChunk(7, dispatch.BULK)


def test_end_frozen_writers_ends_a_silent_transaction(postgres, tmp_path):
    with Site(tmp_path, database_url=postgres.new_database()) as site:
        database = site.database
        with pytest.raises(errors.Unreachable), database.write() as connection:
            connection.execute(sa.text("UPDATE audit_head SET size = size"))
            assert until(lambda: rescue.end_frozen_writers(database, 0.01)) == 1


def test_the_old_errors_catch_what_the_store_raises(local):
    local.add_catalogue("bank", CODES)
    ada, job = local.service(), local.solved(PAIRS, "bank", key="once")
    with pytest.raises(errors.Missing):
        ada.status("0" * 32)
    with pytest.raises(errors.Conflict):
        ada.cancel(job.id)
    with pytest.raises(errors.NotAllowed):
        ada.approve(job.id, "My own")
    with pytest.raises(errors.KeyTaken) as caught:
        ada.submit(PAIRS[:1], "bank", key="once")
    assert isinstance(caught.value, errors.StoreError)


def test_the_search_answers_under_its_old_paths():
    with interruptible():
        outcome, chain = reference.Reference(CODES).answer("SAV", "LON", records.Rules())
    assert (outcome, chain) == (records.Outcome.FOUND, ["SAV", "SAN", "SON", "LON"])


def test_shapes_still_offers_what_it_took_from_other_modules(local):
    assert isinstance(local.add_catalogue("bank", CODES).reading, Reading)
    assert (plural(2, "row"), some(["A", "B"]), MAX_CODE_LENGTH) == ("2 rows", "A, B", 64)


def test_keep_old_paths_fills_a_namespace():
    names = {}
    keep_old_paths(names)
    assert names["export"].csv_bytes is csv_bytes
