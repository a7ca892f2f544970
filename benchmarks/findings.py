"""The findings of a large plan."""

import sys

from benchmarks.measure import duration, megabytes, row, run, sized, within
from tests.support.site import Site

_SURVEY = """
import sys, ladder
from ladder.service.jobs.stored_jobs import find
from models import results
from worker.survey import survey

with ladder.local() as service:
    assert survey(results.batches(service.database, find(service, sys.argv[1])))
"""


def findings(folder):
    peaks = []
    for size in (sized(500_000), sized(1_000_000)):
        with Site(folder / str(size)) as site:
            site.add_catalogue("digits", (f"{n:07}" for n in range(1_000)))
            # Every old code is different, and every pair of rows is a split.
            pairs = ((f"{n // 2 + 1_000:07}", f"{n % 1_000:07}") for n in range(size))
            job = site.solved(pairs, "digits").id
            peaks.append(run(site, "-c", _SURVEY, job, program=[sys.executable]))
    small, large = peaks
    row("findings of 1M rows", duration(large.seconds))
    within("their peak memory", large.peak_bytes, "500,000 rows", small.peak_bytes, None, megabytes)
