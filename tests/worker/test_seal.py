"""A plan's seal is that of its rows, whatever became of what its chunks left."""

import hashlib
from collections import Counter
from contextlib import closing

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from ladder_core.plans import Outcome, Pair, Rules
from ladder_core.search.index import build_index
from ladder_core.search.numbered import Numbered
from ladder_core.search.solve import solve, solve_columns
from models import jobs, results
from tests.ladder_core.oracle import cases
from tests.support.data import snake
from worker.embedded import run_next
from worker.seal import leftover_of
from worker.survey import survey
from worker.tally import Tally

CODES = ['"\\', '"t', "\\t", "\\é", "😀é", "😀t", "zz", "abc", "abd"]
PAIRS = [
    ('"\\', "😀é"),
    ("qt", "\\é"),
    ("abc", "zz"),
    ("zz", '"t'),
    ("qt", "qq"),
    ("", "zz"),
    ("abc", "abd"),
    ("abd", "abc"),
    ("zz", "zz"),
    ("😀é", "qq"),
]


def plain_lines(rows):
    return b"".join(rfc8785.dumps(row._asdict()) + b"\n" for row in rows)


def codes_named(rows):
    valid = [row for row in rows if row.outcome != Outcome.INVALID]
    return {code for row in valid for code in (row.old, row.new, *row.chain)}


@given(cases(), st.integers(1, 20), st.sampled_from(["", '"\\t\u2028', '[]",']))
def test_columns_give_the_bytes_and_the_findings_that_rows_give(case, size, awkward):
    codes, ends, rules = case
    if awkward:
        swap = str.maketrans("ab01", awkward)
        codes = sorted(code.translate(swap) for code in codes)
        ends = [(old.translate(swap), new.translate(swap)) for old, new in ends]
        rules = Rules(frozenset(code.translate(swap) for code in rules.avoid), rules.lock)
    ends += [(new, old) for old, new in ends[2:6]]
    pairs = [Pair(n, *pair, None if n % 7 else "odd") for n, pair in enumerate(ends, 1)]
    index, lines = build_index([codes]), b""
    rows = [solve(index, [pair], rules)[0] for pair in pairs]

    with closing(Tally(index)) as tally:
        for start in range(0, len(pairs), size):
            for batch in solve_columns(index, pairs[start : start + size], rules):
                left = leftover_of(*batch)
                lines += left.lines
                tally.add(Numbered.from_bytes(left.ids))
        summary, shards = tally.finish()

    assert lines == plain_lines(rows)
    assert summary["findings"] == survey([rows])
    assert summary["steps"] == Counter(str(len(row.chain) - 1) for row in rows if row.chain)
    assert {code for _, text in shards for code in text.split("\n") if code} == codes_named(rows)


def all_but_the_last_chunk(site):
    """A job whose first three chunks are done, and the service that is running it."""
    site.add_catalogue("odd", CODES)
    service = site.service(chunk_rows=3, max_attempts=1)
    job = service.submit(PAIRS, "odd")
    for _ in range(3):
        assert run_next(service.runtime)
    assert site.sql("SELECT chunk FROM leftovers ORDER BY chunk") == [(1,), (2,), (3,)]
    return service, job


def assert_sealed_as_its_rows(site, job):
    with site.database.read() as connection:
        stored = jobs.resolve(connection, job.id)
        rows = list(results.stream(connection, stored))
    [sealed] = (e for e in site.service().audit_log() if e.action == "job.succeeded")
    assert sealed.details["results_digest"] == hashlib.sha256(plain_lines(rows)).hexdigest()
    assert stored.summary["findings"] == survey([rows])
    assert site.sql("SELECT count(*) FROM leftovers") == [(0,)]
    assert site.service().verify().problems == []


def test_the_last_chunk_reads_no_results_back(site, monkeypatch):
    service, job = all_but_the_last_chunk(site)
    with monkeypatch.context() as patch:
        patch.delattr(results, "batches")
        assert service.wait(job.id).state == "succeeded"
    assert_sealed_as_its_rows(site, job)


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM leftovers WHERE chunk = 2",
        "UPDATE leftovers SET lines = substr(lines, 2) WHERE chunk = 1",
        "UPDATE leftovers SET ids = (SELECT ids FROM leftovers WHERE chunk = 1) WHERE chunk = 3",
        "UPDATE leftovers SET ids = 'text'",
        "INSERT INTO leftovers SELECT job_pk, chunk, 1, lines, ids FROM leftovers",
    ],
)
def test_damaged_leftovers_are_made_again_from_the_results(local, damage):
    service, job = all_but_the_last_chunk(local)
    local.sql(damage)
    assert service.wait(job.id).state == "succeeded"
    assert_sealed_as_its_rows(local, job)


def test_a_cancelled_job_keeps_only_its_results_and_can_be_retried(site):
    service, job = all_but_the_last_chunk(site)
    assert service.cancel(job.id).done == 9
    assert site.sql("SELECT count(*) FROM leftovers") == [(0,)]
    assert service.wait(service.retry(job.id).id).state == "succeeded"
    assert_sealed_as_its_rows(site, job)


@pytest.mark.parametrize(
    ("table", "damage", "says"),
    [
        ("results", "UPDATE results SET reason = 'x' WHERE row = 5", "chunk 2 differ from the"),
        ("results", "DELETE FROM results WHERE row > 6", "chunk 3 differ from the"),
        ("audit_entries", "UPDATE audit_entries SET job = NULL", "each of the job's chunks once"),
    ],
)
def test_nothing_is_sealed_that_the_audit_log_does_not_vouch_for(local, table, damage, says):
    service, job = all_but_the_last_chunk(local)
    triggers = "SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = :table"
    for (name,) in local.sql(triggers, table=table):
        local.sql(f"DROP TRIGGER {name}")
    local.sql("DELETE FROM leftovers")
    local.sql(damage)
    failed = service.wait(job.id)
    assert (failed.state, failed.plan_digest) == ("failed", None)
    assert says in failed.error


def test_a_chunk_of_long_chains_leaves_several_batches(local):
    codes = snake(12_000)
    local.add_catalogue("snake", codes)
    service = local.service(chunk_rows=20)
    job = service.submit([(codes[0], codes[-1])] * 21, "snake")
    assert run_next(service.runtime)
    assert local.sql("SELECT count(*) FROM leftovers") == [(2,)]
    assert service.wait(job.id).summary.steps == {"12000": 21}
