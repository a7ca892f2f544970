"""Reconciling the merger, and the findings of a large plan."""

import sys

from benchmarks.measure import duration, megabytes, row, run, within
from tests.support.data import real
from tests.support.site import Site

_SURVEY = """
import sys, ladder
from ladder.use_cases.jobs import find
from models import results
from worker.survey import survey

with ladder.local() as service:
    assert survey(results.batches(service.database, find(service, sys.argv[1])))
"""


def approved_merger(site):
    """The approved plan, its chains by old code, and the codes that hold accounts."""
    ada, codes = site.service(), real("ifsc/ifsc-2017.txt").read_text().split()
    ada.import_catalogue("ifsc", codes)
    first = site.solved(real("ifsc/sbi-merger-redirects.yml"), "ifsc").id
    ada.import_catalogue("ifsc", ada.bridge(first).register, add=True)
    job = site.service("bob").approve(ada.wait(ada.replan(first).id).id, "Benchmark").id
    return job, {result.old: result.chain for result in ada.results(job, "found")}, codes


def reconcile(folder):
    with Site(folder) as site:
        job, chains, codes = approved_merger(site)
        moved, runs = [chains.get(code, [code])[-1] for code in codes], []
        for size in (1_000_000, 10_000_000):
            # Two orders, neither that of the keys.
            for name, stride, held in (("before", 7_919, codes), ("after", 104_729, moved)):
                keys = (n * stride % size for n in range(size))
                with (folder / name).open("w") as file:
                    file.write("id,branch\n")
                    file.writelines(f"{key:010},{held[key % len(held)]}\n" for key in keys)
            runs.append(run(site, "reconcile", job, folder / "before", folder / "after"))
        small, large = runs
    within("reconcile, 10M accounts", large.seconds, "1M accounts", small.seconds)
    within("its peak memory", large.peak_bytes, "1M accounts", small.peak_bytes, 1.2, megabytes)
    within("the same", large.peak_bytes, "the limit", 500e6, 1, megabytes)


def findings(folder):
    peaks = []
    for size in (500_000, 1_000_000):
        with Site(folder / str(size)) as site:
            site.add_catalogue("digits", (f"{n:07}" for n in range(1_000)))
            # Every old code is different, and every pair of rows is a split.
            pairs = ((f"{n // 2 + 1_000:07}", f"{n % 1_000:07}") for n in range(size))
            job = site.solved(pairs, "digits").id
            peaks.append(run(site, "-c", _SURVEY, job, program=[sys.executable]))
    small, large = peaks
    row("findings of 1M rows", duration(large.seconds))
    within("their peak memory", large.peak_bytes, "500,000 rows", small.peak_bytes, None, megabytes)
