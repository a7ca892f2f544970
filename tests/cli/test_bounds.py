"""Inputs that are within the limits and awkward. benchmarks/load.py measures them at full size."""

import subprocess

import pytest

from ladder.shapes import Rules
from ladder_core import plans
from ladder_core.batches import CODES
from models import results
from models.jobs import resolve
from tests.support.data import BANK, ROOT, snake, write_pairs
from tests.support.site import LADDER
from worker import runner


def test_long_chains_are_solved_and_read_a_few_at_a_time(site, monkeypatch):
    codes, solved = snake(12_000), []

    def solve(*arguments, solve=runner.solve_columns):
        for batch in solve(*arguments):
            solved.append(len(batch[0].rows))
            yield batch

    monkeypatch.setattr(runner, "solve_columns", solve)
    site.add_catalogue("snake", codes)
    job = site.solved([(codes[0], codes[-1])] * 60, "snake")
    with site.database.read() as connection:
        read = list(results.batches(connection, resolve(connection, job.id)))
    assert [result.chain for batch in read for result in batch] == [codes] * 60
    assert max(solved) <= CODES // len(codes) + 1
    assert max(map(len, read)) <= 2 * 2**20 // len(" ".join(codes)) + 1


def test_wide_rows_make_short_chunks(local):
    local.add_catalogue("bank", BANK)
    header = ",".join(["old", "new", *(f"c{n}" for n in range(3_998))])
    (file := local.folder / "wide.csv").write_text(header + f"\nSAV,LON{',x' * 3_998}" * 200)
    assert local.solved(file, "bank").counts["found"] == 200
    assert local.sql("SELECT max(size) FROM chunks")[0][0] < 100


def test_rules_are_parsed_once_for_all_of_a_jobs_chunks(local, monkeypatch):
    local.add_catalogue("bank", BANK)
    service, parsed, parse = local.service(chunk_rows=1), [], plans.Rules.from_json
    job = service.submit([("SAV", "LON")] * 5, "bank", Rules(avoid=["SAN"]))
    monkeypatch.setattr(plans.Rules, "from_json", lambda rules: parsed.append(1) or parse(rules))
    assert service.wait(job.id).counts["found"] == 5
    assert parsed == [1]


def test_a_full_temporary_folder_is_named_and_nothing_is_stored(local):
    (small := local.folder / "small").mkdir()
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=64k none "$0" && "$@"', small]
    try:
        subprocess.run([*mounted, "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this system does not let a test mount a small folder of its own")
    local.add_catalogue("bank", BANK)
    file = write_pairs(local.folder / "pairs.csv", [("SAV", "LON")] * 300_000)
    done = subprocess.run(
        [*mounted, *LADDER, "submit", file, "--catalogue", "bank"],
        env={**local.environment(), "TMPDIR": str(small)},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert f"The temporary folder {small} is full" in done.stderr
    assert "set TMPDIR" in done.stderr
    assert (done.returncode, list(local.service().jobs())) == (2, [])
