"""With no broker and no server: the submitting process does the work, and may die doing it."""

import signal

import pytest

from tests.support.migrated import copy_in_postgres
from tests.support.servers import until
from tests.support.site import LADDER
from tests.worker.conftest import MID_JOB, PAIRS


def submitting(stage, *options, **settings):
    file = stage.folder / "pairs.csv"
    if not file.exists():
        file.write_text("".join(f"{old},{new}\n" for old, new in PAIRS))
    return stage.start(*LADDER, "submit", file, "--catalogue", "numbers", *options, **settings)


@pytest.mark.parametrize(
    ("how", "exits"),
    [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -9)],
)
def test_retry_resumes_an_interrupted_job_without_waiting_for_its_lease(
    postgres, staged, how, exits
):
    stage = staged(database_url=copy_in_postgres(postgres), lease_seconds=3600)
    with stage.held(MID_JOB) as reached:
        submitter = submitting(stage)
        reached()
        submitter.popen.send_signal(how)
        assert submitter.popen.wait(60) == exits
    [job] = stage.service().jobs()
    assert 0 < job.done < job.total
    assert "Traceback" not in submitter.output
    assert f"{'ladder retry' if exits == 130 else 'job'} {job.id}" in submitter.output
    assert stage.run("retry", job.id).returncode == 0
    stage.assert_undisturbed(job.id)


def test_eight_processes_create_and_write_one_sqlite_file(staged, tmp_path):
    stage = staged(lease_seconds=30)
    fresh = [stage.start(*LADDER, "jobs", home=tmp_path / "new") for _ in range(8)]
    assert [process.popen.wait() for process in fresh] == [0] * 8

    # Four make a job each, and four race for one under the same key.
    writers = [submitting(stage, *(["--key", "same"] if n % 2 else [])) for n in range(8)]
    assert [process.popen.wait() for process in writers] == [0] * 8, [p.output for p in writers]
    jobs = list(stage.service().jobs())
    assert len(jobs) == 5
    for job in jobs:
        stage.assert_undisturbed(job.id)


def test_celery_workers_can_share_sqlite(staged, redis):
    stage = staged(broker_url=redis.url, lease_seconds=10)
    stage.worker(2)
    until(stage.live_workers)
    stage.assert_undisturbed(stage.submit())


def test_a_wait_that_takes_a_job_over_does_not_pause_between_its_chunks(staged):
    stage = staged(lease_seconds=3600)
    job = stage.submit()
    assert stage.service().wait(job, timeout=60).state == "succeeded"
