"""Reconciling the merger's accounts, beside release 1.1 and beside a bare join."""

import json
import sys
from functools import partial

import numpy as np

from benchmarks.catalogues import MERGER, branches
from benchmarks.installs import RELEASE_1_1, beside, same_plan
from benchmarks.measure import faster, medians, megabytes, row, sized, within
from tests.support.site import Site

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
    today, earlier = installs = beside(RELEASE_1_1, folder, branches())
    jobs = {}
    for install in installs:
        plan_the_merger(install)
        jobs[install] = install.latest()
        install.run("approve", jobs[install]["id"], "--reason", "Benchmark", actor="grace")
    same_plan(*jobs.values())
    with Site(today.folder) as site:
        ends = {row.old: row.new for row in site.service().results(jobs[today]["id"], "found")}
    old_codes = branches().codes
    new_codes = [ends.get(code, code) for code in old_codes]
    moves, shuffled = np.not_equal(old_codes, new_codes), np.random.default_rng(1).permutation

    def moved(size):
        return int(np.resize(moves, size).sum())

    def reconciled(install, size, before, after):
        reply = folder / "reply.json"
        took = install.run("reconcile", jobs[install]["id"], before, after, "--json", output=reply)
        counts = {"moved": moved(size), "untouched": size - moved(size)}
        counts |= {"wrong": 0, "missing": 0, "added": 0, "ok": True}
        assert counts.items() <= json.loads(reply.read_text()).items(), reply.read_text()
        return took

    size = max(sized(1_000_000), len(old_codes))  # so that some accounts move in a trial too
    before = write_extract(folder / "before.csv", np.arange(size), old_codes)
    after = write_extract(folder / "after.csv", shuffled(size), new_codes)
    count = folder / "count"
    join = partial(today.run, "-c", _BARE_JOIN, before, after, program=[sys.executable])
    ours, theirs, duckdb = medians(
        5,
        lambda: reconciled(today, size, before, after).processor_seconds,
        lambda: reconciled(earlier, size, before, after).processor_seconds,
        lambda: join(output=count).processor_seconds,
    )
    assert int(count.read_text()) == moved(size), "DuckDB counts other accounts as moved"
    what = f"`reconcile`, {size:,} accounts, the later extract shuffled"
    faster(what, ours, earlier.release, theirs, 4)
    faster("the same", ours, "DuckDB's bare join", duckdb)

    write_extract(before, shuffled(size), old_codes)
    small = reconciled(today, size, before, after)
    fewer, size = f"{size:,} accounts", max(sized(10_000_000), size)
    write_extract(before, shuffled(size), old_codes)
    write_extract(after, shuffled(size), new_codes)
    large = reconciled(today, size, before, after)
    within(f"`reconcile`, {size:,} accounts, both shuffled", large.seconds, fewer, small.seconds)
    within("its peak memory", large.peak_bytes, fewer, small.peak_bytes, 1.2, megabytes)
    within("the same", large.peak_bytes, "the limit", 500e6, 1, megabytes)
