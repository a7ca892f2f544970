import signal
import sys

import pytest

from ladder.service.jobs.bridges import ITS_TURN
from tests.support.servers import until
from tests.worker.conftest import CHUNK_ROWS, MID_JOB, PAIRS


@pytest.fixture
def numba_tells(stage, monkeypatch):
    """Have workers start afresh, and print each file of compiled code that they load or save."""
    stage.forks = False
    monkeypatch.setenv("NUMBA_DEBUG_CACHE", "1")
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")


def test_a_pool_process_is_killed(stage):
    job = stage.submit()
    with stage.held() as reached:
        worker = stage.worker()
        reached()
        [child] = worker.children()
        child.kill()
    stage.assert_undisturbed(job)
    assert any(
        "stopped answering" in e.details["cause"] for e in stage.entries(job, "chunk.rescued")
    )
    assert worker.events("chunk.done")[-1].keys() >= {"job", "chunk", "attempt", "at", "level"}


def test_a_pool_process_finds_the_search_already_loaded(stage, numba_tells):
    worker = stage.worker()
    stage.assert_undisturbed(stage.submit())
    starting, _, working = worker.output.partition(" ready.")
    assert "/bfs." in starting
    assert "/bfs." not in working


def test_a_whole_worker_is_killed(stage):
    with stage.held(MID_JOB) as reached:
        first, job = stage.worker(2), stage.submit()
        reached(2)
        first.kill()
    assert "No worker is alive" in until(lambda: stage.service().status(job).notes)[0]
    stage.worker(app="worker")
    stage.assert_undisturbed(job)


def test_a_worker_frozen_past_its_lease_writes_nothing_when_it_wakes(stage):
    job = stage.submit(PAIRS[:1])
    with stage.held() as reached:
        late = stage.worker()
        reached()
        late.signal_all(signal.SIGSTOP)
        current = stage.worker()
        reached(2)
        current.signal_all(signal.SIGSTOP)
    # The chunk is running again, so only its attempt number can keep the first claimant out.
    late.children()[0].resume()
    until(lambda: late.events("chunk.discarded") or late.events("chunk.done"))
    assert stage.count("results") == 0
    for worker in (current, late):
        worker.signal_all(signal.SIGCONT)
    assert stage.service().wait(job, 60).done == 1
    [solved] = stage.entries(job, "chunk.solved")
    assert solved.details["attempt"] > 1
    stage.assert_undisturbed(stage.submit())


def test_a_process_frozen_with_the_audit_lock_does_not_stop_the_service(stage):
    job = stage.submit()
    freeze = """
import os, signal
from ladder.cli.backend import local_runtime
with local_runtime() as runtime, runtime.database.write() as connection:
    connection.exec_driver_sql("UPDATE audit_head SET size = size + 1")
    print("locked", flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
"""
    with stage.held() as reached:
        stage.worker()
        reached()
        frozen = stage.start(sys.executable, "-c", freeze)
        until(lambda: "locked" in frozen.output)
        # A lease that has run out makes the sweeper itself need the lock.
        stage.sql("UPDATE chunks SET state = 'running', due_at = now() WHERE state = 'queued'")
    stage.assert_undisturbed(job)


def test_the_submitter_is_killed_between_commit_and_publish(stage):
    die = """
import os, signal
from ladder.cli import main
from worker.runtime import Runtime
Runtime.publish = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
main()
"""
    (file := stage.folder / "pairs.csv").write_text("".join(f"{a},{b}\n" for a, b in PAIRS))
    submitter = stage.start(sys.executable, "-c", die, "submit", file, "--catalogue", "numbers")
    assert submitter.popen.wait() == -signal.SIGKILL
    assert stage.runtime.broker.waiting() == set()
    stage.worker()
    [job] = stage.service().jobs()
    stage.assert_undisturbed(job.id)
    assert "never reached a worker" in stage.entries(job.id, "chunk.rescued")[0].details["cause"]


def test_a_chunk_that_keeps_killing_its_process_fails_its_job_alone(stage):
    stage.worker(2, app="tests.worker.poisoned", max_attempts=2)
    poisoned = stage.submit([*PAIRS[:CHUNK_ROWS], ("66666", "66667")])
    stage.assert_undisturbed(stage.submit())
    failed = stage.service().wait(poisoned, 90)
    assert (failed.state, failed.done) == ("failed", CHUNK_ROWS)
    assert "Chunk 2 failed 2 times" in failed.error
    assert "was killed, ran out of memory" in failed.error


def test_sigterm_finishes_the_running_chunk(stage):
    job = stage.submit()
    with stage.held() as reached:
        worker = stage.worker()
        reached()
        worker.popen.terminate()
    assert worker.popen.wait(60) == 0
    assert (stage.count("chunks", "state = 'running'"), stage.live_workers()) == (0, [])
    assert stage.count("results") >= CHUNK_ROWS
    stage.worker()
    stage.assert_undisturbed(job)
    assert stage.count("chunks", "failures > 0") == 0


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_worker_is_stopped_while_it_compiles_the_search(stage, numba_tells, monkeypatch, number):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(stage.folder / "nothing-compiled"))
    worker = stage.worker(wait=False)
    until(lambda: "[cache] data saved" in worker.output)
    worker.popen.send_signal(number)
    assert (worker.popen.wait(60), stage.live_workers()) == (0, [])
    assert "Error" not in worker.output


def test_cancel_stops_a_running_job_and_retry_resumes_it(stage):
    with stage.held(MID_JOB) as reached:
        stage.worker(2)
        job = stage.submit()
        reached(2)
        kept = stage.service().cancel(job).done
    until(lambda: not stage.count("chunks", "state IN ('running', 'queued')"))
    assert 0 < kept == stage.count("results") < len(PAIRS)
    stage.service().retry(job)
    stage.assert_undisturbed(job)


def test_a_cache_folder_that_cannot_be_written(stage):
    (stage.folder / "home").mkdir(exist_ok=True)
    (stage.folder / "home" / "indexes").write_text("a file, which stops root too")
    worker = stage.worker()
    stage.assert_undisturbed(stage.submit())
    assert len(worker.events("index.not_cached")) == 1


def test_processes_that_start_by_spawn_do_the_work(stage):
    stage.forks = False
    worker = stage.worker(app="tests.worker.spawning")
    stage.assert_undisturbed(stage.submit())
    assert any("spawn_main" in " ".join(child.cmdline()) for child in worker.children())


def test_a_chunk_that_never_ends_fails_its_job_and_frees_its_process(stage):
    worker = stage.worker(app="tests.worker.endless", chunk_seconds=1, max_attempts=1)
    for code in ("77777", "88888"):
        failed = stage.service().wait(stage.submit([(code, code)]), 90)
        assert failed.state == "failed"
        assert "raise LADDER_CHUNK_SECONDS" in failed.error
    until(lambda: worker.events("chunk.stuck"))
    after = stage.submit([("77777", "77777")])
    until(lambda: any(event["job"] == after for event in worker.events("chunk.claimed")))


def test_bridges_leave_room_for_jobs_and_can_be_cancelled(stage):
    stage.add_catalogue("apart", ["AAA", "BBB", "CCC"])
    worker, service = stage.worker(2, app="tests.worker.endless"), stage.service()
    first, second, third = (
        stage.solved([("AAA", "BBB"), ("AAA", "CCC")], "apart").id for _ in range(3)
    )
    notes = [service.request_bridge(job).notes for job in (first, second, third)]
    assert notes == [[], [ITS_TURN], [ITS_TURN]]
    until(lambda: stage.count("chunks", "state = 'running'"))
    stage.assert_undisturbed(stage.submit())

    assert "The bridge is cancelled" in stage.run("bridge", first, "--cancel").stdout
    assert service.stored_bridge(first).cancelled
    assert until(lambda: worker.events("chunk.discarded"))[0]["job"] == first
    until(lambda: worker.events("chunk.claimed")[-1]["job"] == second)
    for job in (third, second):
        service.cancel_bridge(job)

    worker.kill()
    stage.worker()
    assert service.bridge(first, 90).unblocks == [1, 2]
    assert service.verify().problems == []
