import os
import socket
import sys

from tests.support.servers import PASSWORD, free_port, until
from tests.worker.conftest import MID_JOB, PAIRS
from worker.broker import ACL


def test_redis_is_flushed_again_and_again(stage, redis):
    job = stage.submit()
    redis.command("FLUSHALL")
    with stage.held(MID_JOB) as reached:
        stage.worker()
        reached()
        redis.command("FLUSHALL")
    stage.assert_undisturbed(job)
    assert stage.entries(job, "chunk.rescued")


def test_redis_is_killed_mid_job_and_a_job_is_accepted_meanwhile(stage, redis):
    with stage.held(MID_JOB) as reached:
        worker, job = stage.worker(2), stage.submit()
        reached(2)
        redis.stop()
    meanwhile = stage.service().submit(PAIRS, "numbers")
    assert "waiting for the queue" in meanwhile.notes[0]
    until(lambda: worker.events("queue.unreachable"))
    redis.start()
    stage.assert_undisturbed(job)
    stage.assert_undisturbed(meanwhile.id)
    assert worker.popen.poll() is None


def test_redis_is_paused_and_submit_still_returns(stage, redis):
    with stage.held(MID_JOB) as reached:
        stage.worker()
        job = stage.submit()
        reached()
        redis.pause()
    (file := stage.folder / "pairs.csv").write_text("".join(f"{a},{b}\n" for a, b in PAIRS))
    done = stage.run("submit", file, "--catalogue", "numbers")
    assert (done.returncode, "waiting for the queue" in done.stderr) == (0, True)
    redis.resume()
    stage.assert_undisturbed(job)
    stage.assert_undisturbed(done.stdout.split()[1])


def test_a_worker_that_has_gone_deaf_reconnects(stage):
    worker = stage.worker(app="tests.worker.deaf")
    stage.assert_undisturbed(stage.submit())
    assert worker.events("consumer.deaf")


def test_a_worker_leaves_nothing_in_redis_to_acknowledge(stage, redis):
    """An ack that timed out on a paused Redis would stop the worker for good."""
    stage.worker()
    stage.assert_undisturbed(stage.submit())
    assert "cmdstat_zadd" not in redis.command("INFO", "commandstats")


def test_postgresql_is_restarted_mid_job_at_no_cost_in_attempts(own_postgres, redis, staged):
    stage = staged(database_url=own_postgres.new_database(), broker_url=redis.url, lease_seconds=4)
    with stage.held(MID_JOB) as reached:
        worker, job = stage.worker(2, max_attempts=1), stage.submit()
        reached(2)
        own_postgres.stop()
    # The sweeper tries eight times a lease, so by now every lease has run out.
    until(lambda: len(worker.events("sweep.failed")) > 8)
    own_postgres.start()
    stage.assert_undisturbed(job)


def test_every_message_is_delivered_twice(stage):
    workers, job = [stage.worker(2, app="tests.worker.stuttering")], stage.submit()
    stage.runtime.publish([(1, 6), (2, 6), (99_999, 0)])
    stage.assert_undisturbed(job)
    assert len(workers[0].events("chunk.claimed")) == len(PAIRS) // 50


def test_a_long_healthy_backlog_is_not_published_again(stage, redis):
    jobs = [stage.submit(PAIRS[:1]) for _ in range(30)]
    with stage.held() as reached:
        stage.worker()
        reached()
        # Until every waiting chunk has been overdue, and looked at, at least twice.
        until(lambda: stage.count("chunks", "state = 'queued' AND due_at > queued_at + '5s'") == 29)
        assert redis.command("LLEN", "ladder") == 29
    assert [stage.service().wait(job, 60).state for job in jobs] == ["succeeded"] * 30
    assert stage.entries(None, "chunk.rescued") == []


def test_a_single_pair_overtakes_and_two_large_jobs_take_turns(stage):
    first, second, single = stage.submit(), stage.submit(), stage.submit(PAIRS[:1])
    stage.worker()
    for job in (first, second):
        stage.assert_undisturbed(job)
    order = [entry.job for entry in stage.entries(None, "chunk.solved")]
    assert order[0] == single
    assert all({first, second} <= set(order[n : n + 6]) for n in range(len(order) - 10))


def test_celerys_own_variables_do_not_redirect_the_service(stage, monkeypatch):
    for name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
        monkeypatch.setenv(f"CELERY_{name}", f"redis://127.0.0.1:{free_port()}")
    job = stage.service().submit(PAIRS[:1], "numbers")
    assert not any("queue" in note for note in job.notes)
    assert stage.runtime.broker.waiting() == {1}
    monkeypatch.setattr("tests.support.site.clean_environment", os.environ.copy)
    assert len(stage.worker().events("setting.ignored")) >= 4
    assert stage.service().wait(job.id, 60).state == "succeeded"


def ping(stage, redis, *options):
    """As a probe or Flower sends it, knowing nothing of Ladder."""
    command = "celery", "-b", redis.url, "inspect", "ping", *options
    return stage.start(sys.executable, "-m", *command)


def test_a_stock_ping_is_answered_or_else_stalls_nothing(stage, redis):
    rights = "on", f">{PASSWORD}", "allchannels", "+@pubsub", *ACL.split()
    redis.command("ACL", "SETUSER", "bank", *rights)
    worker = stage.worker(broker_url=redis.url.replace("//:", "//bank:"))
    unanswered = ping(stage, redis, "--timeout=60")
    until(lambda: "Control command error" in worker.output)
    unanswered.kill()
    stage.assert_undisturbed(stage.submit())

    redis.command("ACL", "SETUSER", "bank", "~*.reply.celery.pidbox*")
    name = f"ladder-{worker.pid}@{socket.gethostname()}"
    answered = ping(stage, redis, "--timeout=60", "--destination", name)
    assert (answered.popen.wait(), "pong" in answered.output) == (0, True), answered.output
    stage.assert_undisturbed(stage.submit())
    assert worker.events("consumer.deaf") == []
