"""The state machine, one guarded step at a time, on both databases."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from ladder.shapes import LogQuery, Rules
from ladder_core.errors import KeyReused, Refused, Unreachable
from ladder_core.search import bfs
from models import dispatch, fleet, leases, rescue
from models.audit import log
from tests.support.data import BANK, numbers, pairs_of
from tests.support.servers import until
from worker import runner
from worker.embedded import run_next


@pytest.fixture
def ada(site):
    site.add_catalogue("bank", BANK)
    return site.service("ada", chunk_rows=2)


def submit(service, rows=6, **options):
    return service.submit([("SAV", "LON")] * rows, "bank", **options).id


def claim_next(runtime, lease=60):
    with runtime.database.read() as connection:
        chunk_id = dispatch.next_queued(connection, None)
    return leases.claim(runtime.database, runtime.actor, chunk_id, lease)


def actions(service, job):
    return [entry.action for entry in service.audit_log(LogQuery(job=job))]


def test_every_change_of_state_has_its_entry_and_a_chunk_has_one(ada):
    job = ada.wait(submit(ada)).id
    solved = ["chunk.solved"] * 3
    assert actions(ada, job) == ["job.submitted", "job.started", *solved, "job.succeeded"]


def test_a_change_whose_entry_cannot_be_written_does_not_happen(ada, site, monkeypatch):
    job = submit(ada)

    def refuse(*_):
        raise Unreachable("no entry")

    monkeypatch.setattr(log, "append", refuse)
    for change in (lambda: submit(ada), lambda: ada.cancel(job), lambda: claim_next(ada.runtime)):
        with pytest.raises(Unreachable):
            change()
    assert site.sql("SELECT state FROM jobs") == [("queued",)]
    assert site.sql("SELECT max(attempt) FROM chunks") == [(0,)]


def test_the_plan_does_not_depend_on_how_the_job_was_cut(site):
    codes = numbers(300, 3)
    site.add_catalogue("numbers", codes)
    services = [site.service(chunk_rows=rows) for rows in (7, 1000)]
    small, large = (s.wait(s.submit(pairs_of(codes, 50), "numbers").id) for s in services)
    assert (small.plan_digest, small.summary) == (large.plan_digest, large.summary)


def test_a_chunk_is_claimed_once(ada):
    submit(ada)
    runtime, claim = ada.runtime, claim_next(ada.runtime)
    assert leases.claim(runtime.database, runtime.actor, claim.chunk.id, 60) is None


def test_a_claimant_that_wakes_late_writes_nothing(ada, site):
    job, runtime = submit(ada, rows=2), ada.runtime
    late = claim_next(runtime, lease=-1)
    assert rescue.take_back_expired(runtime.database, runtime.actor, 5) == [(job, late.chunk.id)]
    rescue.queue_deferred(runtime.database, 60)
    current = claim_next(runtime)

    assert not runner._solve_rows(runtime, late)
    with runtime.database.write() as connection:
        assert not leases.renew_if_held(connection, late.chunk, 60)
        assert not leases.defer_if_held(connection, late.chunk, 0, None)
    assert site.sql("SELECT count(*) FROM results") == [(0,)]
    assert runner._solve_rows(runtime, current)
    assert actions(ada, job)[2:] == ["chunk.rescued", "chunk.solved", "job.succeeded"]


def test_cancel_refuses_the_running_chunk_keeps_finished_rows_and_retry_does_the_rest(ada):
    job = submit(ada)
    run_next(ada.runtime)
    running = claim_next(ada.runtime)
    ada.cancel(job)
    assert not runner._solve_rows(ada.runtime, running)
    kept = [row.row for row in ada.results(job, partial=True)]
    assert (ada.status(job).state, kept) == ("cancelled", [1, 2])

    ada.retry(job)
    assert (ada.wait(job).state, [r.row for r in ada.results(job)]) == (
        "succeeded",
        [1, 2, 3, 4, 5, 6],
    )
    assert actions(ada, job).count("chunk.solved") == 3
    assert ada.verify().problems == []


def test_cancel_refuses_the_only_chunk_and_retry_seals_the_plan_under_its_rules(ada):
    job, other = (submit(ada, rows=1, rules=Rules(avoid=["SAN"])) for _ in range(2))
    running = claim_next(ada.runtime)
    ada.cancel(job)
    assert not runner._solve_rows(ada.runtime, running)
    assert (ada.status(job).state, list(ada.results(job, partial=True))) == ("cancelled", [])

    ada.retry(job)
    without_rules = ada.wait(submit(ada, rows=1)).id
    assert ada.wait(job).plan_digest == ada.wait(other).plan_digest
    assert ["SAN" in next(ada.results(one)).chain for one in (job, without_rules)] == [False, True]
    assert ada.verify().problems == []


def test_cancel_racing_the_last_commit_has_one_winner(ada):
    for _ in range(15):
        job = submit(ada, rows=1)
        claim = claim_next(ada.runtime)
        with ThreadPoolExecutor(2) as pool:
            stored = pool.submit(runner._solve_rows, ada.runtime, claim)
            cancelled = pool.submit(ada.cancel, job)
        ended = ada.status(job)
        if stored.result():
            assert isinstance(cancelled.exception(), Refused)
            assert (ended.state, ended.done) == ("succeeded", 1)
        else:
            assert (cancelled.result().state, ended.done) == ("cancelled", 0)
    assert ada.verify().problems == []


def test_passing_faults_back_off_and_use_up_no_attempts(ada, site, monkeypatch):
    service, solve, faults = (
        site.service(max_attempts=1),
        runner.solve_columns,
        [OSError(), Unreachable("gone")],
    )

    def flaky(*arguments):
        if faults:
            raise faults.pop()
        return solve(*arguments)

    monkeypatch.setattr(runner, "solve_columns", flaky)
    job = submit(service, rows=1)
    run_next(service.runtime)
    assert site.sql("SELECT state, due_at > started_at FROM chunks") == [("deferred", True)]
    assert "is being tried again. The last time: gone." in service.status(job).notes[0]
    assert service.wait(job).state == "succeeded"
    assert site.sql("SELECT attempt, failures FROM chunks") == [(3, 0)]


def test_a_lasting_fault_fails_the_job_with_its_cause_and_retry_resumes_it(ada, site, monkeypatch):
    service = site.service(max_attempts=2)
    with monkeypatch.context() as patch:
        patch.setattr(runner, "solve_columns", lambda *_: 1 / 0)
        failed = service.wait(submit(service, rows=1))
    assert failed.state == "failed"
    assert "failed 2 times. The last time: ZeroDivisionError" in failed.error
    assert service.verify().problems == []
    assert service.wait(service.retry(failed.id).id).state == "succeeded"


def test_ctrl_c_inside_compiled_code_gives_the_chunk_back(local, monkeypatch):
    codes = numbers(20_000, 5)
    local.add_catalogue("numbers", codes)
    local.solved(pairs_of(codes, 1), "numbers")  # so that nothing is left to compile
    local.service().submit(pairs_of(codes, 2_000), "numbers")

    def interrupted(*arguments, search=bfs.first_chains):
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.001)
        return search(*arguments)

    monkeypatch.setattr(bfs, "first_chains", interrupted)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        run_next(local.runtime)
    signal.signal(signal.SIGVTALRM, before)
    assert local.sql("SELECT state, failures FROM chunks WHERE id = 2") == [("deferred", 0)]


def test_a_chunk_that_outlasts_its_lease_keeps_it(ada, site, monkeypatch):
    service, solve = site.service(lease_seconds=0.2), runner.solve_columns

    def slow(*arguments):
        [(first,)] = site.sql("SELECT due_at FROM chunks")
        until(lambda: site.sql("SELECT due_at FROM chunks") != [(first,)])
        return solve(*arguments)

    monkeypatch.setattr(runner, "solve_columns", slow)
    assert service.wait(submit(service, rows=1)).state == "succeeded"


def test_a_job_has_one_chunk_in_flight_for_each_process_and_one_more(ada, site):
    with site.database.write() as connection:
        fleet.report_alive(connection, "a", "host", 3, 60)
        fleet.report_alive(connection, "dead", "host", 9, -1)
    submit(ada, rows=40)
    assert site.sql("SELECT count(*) FROM chunks WHERE state = 'queued'") == [(4,)]


def test_status_shows_progress_and_that_nobody_is_working(ada, site):
    job = submit(ada)
    run_next(ada.runtime)
    running = ada.status(job)
    assert (running.state, running.done) == ("running", 2)
    assert running.seconds_left == pytest.approx(4 / running.rate, abs=0.1)
    assert f"ladder retry {job}" in until(lambda: site.service("bob").status(job).notes)[0]


def test_a_key_gives_one_job_for_one_request_and_one_caller(ada, site):
    with ThreadPoolExecutor(6) as pool:
        [job] = set(pool.map(lambda _: submit(ada, key="k"), range(6)))
    with pytest.raises(KeyReused, match=job):
        submit(ada, rows=5, key="k")
    assert submit(site.service("bob"), key="k") != job

    site.add_catalogue("bank", [*BANK, "NEW"])
    assert submit(ada, key="k") == job
    with pytest.raises(KeyReused):
        ada.submit([("SAV", "LON")] * 6, "bank@2", key="k")


def test_imports_at_once_lose_no_code_and_no_version(site):
    site.add_catalogue("bank", ["A00"])
    with ThreadPoolExecutor(6) as pool:
        added = list(pool.map(lambda n: site.add_catalogue("bank", [f"B0{n}"], add=True), range(6)))
    assert sorted((v.version, v.codes) for v in added) == [(n, n) for n in range(2, 8)]
