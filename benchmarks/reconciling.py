"""The merger: reconciling its accounts beside a bare join, and checking its evidence pack."""

import json
import sys
from functools import partial

import numpy as np

from benchmarks.catalogues import MERGER, branches
from benchmarks.installs import Install
from benchmarks.measure import faster, least, medians, megabytes, row, sized, within

# It reads no plan and judges nothing. It only counts the accounts whose code has changed.
_BARE_JOIN = """
import sys, duckdb
database = duckdb.connect(config={"threads": 1})
database.execute("SET enable_progress_bar = false")
print(*database.execute('''
    SELECT count(*) FILTER (earlier.branch IS DISTINCT FROM later.branch)
    FROM read_csv(?, header = true, all_varchar = true) AS earlier
    FULL JOIN read_csv(?, header = true, all_varchar = true) AS later USING (id)
''', sys.argv[1:]).fetchone())
"""


def plan_the_merger(install):
    """Most rows have no chain until the plan is bridged. Returns what the second job took."""
    install.submit(MERGER)
    install.run("bridge", install.latest()["id"], "-o", codes := install.folder / "bridge.txt")
    install.run("catalogue", "import", "bench", codes, "--add")
    install.run("catalogue", "show", "bench")  # which builds the new version's index
    return install.submit(MERGER)


def write_extract(path, keys, codes):
    with path.open("w") as file:
        file.write("id,branch\n")
        for block in np.array_split(keys, 100):
            file.writelines(f"{key:010},{codes[key % len(codes)]}\n" for key in block.tolist())
    return path


def reconcile(folder):
    if not MERGER.exists():
        row("`reconcile`", "left out, as the merger's files are not here")
        return
    install = Install(folder, branches())
    plan_the_merger(install)
    job = install.latest()["id"]
    install.run("approve", job, "--reason", "Benchmark", actor="grace")
    with install.site() as site:
        ends = {row.old: row.new for row in site.service().results(job, "found")}
    old_codes = branches().codes
    new_codes = [ends.get(code, code) for code in old_codes]
    moves, shuffled = np.not_equal(old_codes, new_codes), np.random.default_rng(1).permutation

    def moved(size):
        return int(np.resize(moves, size).sum())

    def reconciled(size, before, after):
        reply = folder / "reply.json"
        took = install.run("reconcile", job, before, after, "--rehearsal", "--json", output=reply)
        counts = {"moved": moved(size), "untouched": size - moved(size)}
        counts |= {"wrong": 0, "missing": 0, "added": 0, "ok": True}
        assert counts.items() <= json.loads(reply.read_text()).items(), reply.read_text()
        return took

    size = max(sized(1_000_000), len(old_codes))  # so that some accounts move in a trial too
    before = write_extract(folder / "before.csv", np.arange(size), old_codes)
    after = write_extract(folder / "after.csv", shuffled(size), new_codes)
    count = folder / "count"
    join = partial(install.run, "-c", _BARE_JOIN, before, after, program=[sys.executable])
    ours, duckdb = medians(
        5,
        lambda: reconciled(size, before, after).processor_seconds,
        lambda: join(output=count).processor_seconds,
    )
    assert int(count.read_text()) == moved(size), "DuckDB counts other accounts as moved"
    what = f"`reconcile`, {size:,} accounts, the later extract shuffled"
    faster(what, ours, "DuckDB's bare join", duckdb)

    write_extract(before, shuffled(size), old_codes)
    small = reconciled(size, before, after)
    fewer, size = f"{size:,} accounts", max(sized(10_000_000), size)
    write_extract(before, shuffled(size), old_codes)
    write_extract(after, shuffled(size), new_codes)
    large = reconciled(size, before, after)
    within(f"`reconcile`, {size:,} accounts, both shuffled", large.seconds, fewer, small.seconds)
    within("its peak memory", large.peak_bytes, fewer, small.peak_bytes, 1.2, megabytes)
    within("the same", large.peak_bytes, "the limit", 500e6, 1, megabytes)


def replay(folder):
    if not MERGER.exists():
        row("`audit check`", "left out, as the merger's files are not here")
        return
    install, pack = Install(folder, branches()), folder / "pack.zip"
    planning, job = plan_the_merger(install).processor_seconds, install.latest()
    assert job["counts"]["found"] >= 6_644
    key = install.output("audit", "key").strip()
    install.run("audit", "export", job["id"], "-o", pack)
    [checking] = least(1, partial(install.run, "audit", "check", pack, "--key", key))
    within("`audit check` on the merger", checking, "planning it", planning, 20)
