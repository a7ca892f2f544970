"""Whole commands with no server, from the start of their process to its end."""

import sys
import time
from functools import partial

import networkx

from benchmarks.catalogues import distinct_pairs, ifsc, million, words
from benchmarks.installs import RELEASE_1_0, RELEASE_1_1, Install, beside, same_plan
from benchmarks.measure import duration, faster, medians, megabytes, row, run, sized, timed, within
from benchmarks.search import one_by_one
from tests.support.data import PRODUCTS
from tests.support.site import Site

LIBRARIES = "import click, filelock, numba, numpy, pydantic.main, rfc8785, sqlalchemy.orm"


def prepared(site, catalogue):
    """Import a catalogue and warm its index, as the peers' graphs are loaded beforehand too."""
    run(site, "catalogue", "import", "bench", catalogue.write(site.folder))
    run(site, "plan", catalogue.codes[0], catalogue.codes[0], "--catalogue", "bench")


def a_job(catalogue, pairs):
    return f"`submit --wait`, {len(pairs):,} pairs, {catalogue.name}"


def beside_networkit(today, catalogue, pairs, target=1):
    def job():
        took = today.submit(pairs)
        # Neither waiting for the disk nor a second core may flatter the job.
        return max(took.seconds, took.processor_seconds)

    def bare_loop():
        loop = partial(one_by_one, catalogue.networkit_chain, pairs)
        seconds, lengths = timed(loop, time.process_time)
        assert today.lengths() == lengths, "the lengths differ from NetworKit's"
        return seconds

    ours, theirs = medians(5, job, bare_loop)
    faster(a_job(catalogue, pairs), ours, "bare NetworKit loop", theirs, target)


def beside_release(today, earlier, catalogue, pairs, target):
    ours, theirs = medians(
        5,
        lambda: today.submit(pairs).processor_seconds,
        lambda: earlier.submit(pairs).processor_seconds,
    )
    same_plan(today.latest(), earlier.latest())
    faster(a_job(catalogue, pairs), ours, earlier.release, theirs, target)


def on_words(folder):
    today, earlier = beside(RELEASE_1_1, folder, words())
    pairs = words().pairs(sized(500_000))
    beside_release(today, earlier, words(), pairs, 2)
    beside_networkit(today, words(), pairs)

    pairs = words().pairs(sized(200_000))
    beside_release(today, Install(folder, words(), RELEASE_1_0), words(), pairs, 2)
    ours = today.submit(pairs)
    chain = partial(networkx.bidirectional_shortest_path, words().networkx())
    a_tenth, lengths = timed(partial(one_by_one, chain, pairs[::10]))
    assert today.lengths()[::10] == lengths, "the lengths differ from NetworkX's"
    faster(a_job(words(), pairs), ours.seconds, "bare NetworkX loop", 10 * a_tenth, 3)


def on_ifsc(folder):
    beside_networkit(Install(folder, ifsc()), ifsc(), ifsc().pairs(sized(500_000)))


def on_a_million_codes(folder):
    today, earlier = beside(RELEASE_1_0, folder, million())
    beside_networkit(today, million(), million().pairs(sized(20_000)), target=1.5)
    pairs = million().pairs(sized(30_000))
    beside_release(today, earlier, million(), pairs, 1.5)

    for count, target in ((30_000, 1.6), (200_000, None)):
        pairs = million().pairs(sized(count))
        two, one = (today.submit(pairs, cores=cores).seconds for cores in (2, 1))
        faster(f"{a_job(million(), pairs)}, two cores", two, "one core", one, target)


def start_up(folder):
    today, earlier = beside(RELEASE_1_1, folder, words())
    same_plan(today.latest(), earlier.latest())
    ours, theirs = medians(
        21,
        lambda: today.run("jobs").processor_seconds,
        lambda: earlier.run("jobs").processor_seconds,
    )
    faster("`ladder jobs`", ours, RELEASE_1_1, theirs, 1.3)

    plan = partial(today.run, "plan", "SAV", "LON", "--catalogue", PRODUCTS)
    imports = partial(today.run, "-c", LIBRARIES, program=[sys.executable])
    ours, theirs = medians(7, lambda: plan().seconds, lambda: imports().seconds)
    within("`ladder plan` on the example", ours, "importing its libraries", theirs, 1.5)


def bridge(folder):
    today, pairs = Install(folder, ifsc()), distinct_pairs(ifsc().codes, sized(10_000))
    today.submit(pairs)
    job = today.latest()
    seconds, _, peak = today.run("bridge", job["id"])
    with Site(today.folder) as site:
        found = site.service().stored_bridge(job["id"])
    assert len(found.unblocks) == job["counts"]["no_chain"]
    row(
        f"bridge, {len(pairs):,} random pairs, {ifsc().name}",
        f"{duration(seconds)}, {megabytes(peak)}",
        f"{len(found.register):,} codes for {len(found.unblocks):,} rows",
    )
