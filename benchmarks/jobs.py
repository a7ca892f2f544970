"""Whole commands with no server, from the start of their process to its end."""

import sys
import time
from functools import partial

import networkx

from benchmarks.catalogues import ifsc, million, words
from benchmarks.installs import Install
from benchmarks.measure import duration, faster, medians, row, run, sized, timed, within
from benchmarks.search import one_by_one
from tests.support.data import PRODUCTS

LIBRARIES = "import click, filelock, numba, numpy, pydantic.main, rfc8785, sqlalchemy.orm"


def prepared(site, catalogue):
    """Import a catalogue and warm its index, as the peers' graphs are loaded beforehand too."""
    run(site, "catalogue", "import", "bench", catalogue.write(site.folder))
    run(site, "plan", catalogue.codes[0], catalogue.codes[0], "--catalogue", "bench")


def a_job(catalogue, pairs):
    return f"`submit --wait`, {len(pairs):,} pairs, {catalogue.name}"


def beside_networkit(install, catalogue, pairs, target=1):
    def job():
        took = install.submit(pairs)
        # Neither waiting for the disk nor a second core may flatter the job.
        return max(took.seconds, took.processor_seconds)

    def bare_loop():
        loop = partial(one_by_one, catalogue.networkit_chain, pairs)
        seconds, lengths = timed(loop, time.process_time)
        assert install.lengths() == lengths, "the lengths differ from NetworKit's"
        return seconds

    ours, theirs = medians(5, job, bare_loop)
    faster(a_job(catalogue, pairs), ours, "bare NetworKit loop", theirs, target)


def on_words(folder):
    install = Install(folder, words())
    beside_networkit(install, words(), words().pairs(sized(500_000)))

    pairs = words().pairs(sized(200_000))
    ours = install.submit(pairs)
    chain = partial(networkx.bidirectional_shortest_path, words().networkx())
    a_tenth, lengths = timed(partial(one_by_one, chain, pairs[::10]))
    assert install.lengths()[::10] == lengths, "the lengths differ from NetworkX's"
    faster(a_job(words(), pairs), ours.seconds, "bare NetworkX loop", 10 * a_tenth, 3)


def on_ifsc(folder):
    beside_networkit(Install(folder, ifsc()), ifsc(), ifsc().pairs(sized(500_000)))


def on_a_million_codes(folder):
    install = Install(folder, million())
    beside_networkit(install, million(), million().pairs(sized(20_000)), target=1.5)

    for count, target in ((30_000, 1.6), (200_000, None)):
        pairs = million().pairs(sized(count))
        two, one = (install.submit(pairs, cores=cores).seconds for cores in (2, 1))
        faster(f"{a_job(million(), pairs)}, two cores", two, "one core", one, target)


def start_up(folder):
    install = Install(folder, words())
    [listing] = medians(21, lambda: install.run("jobs").processor_seconds)
    row("`ladder jobs`", duration(listing))

    plan = partial(install.run, "plan", "SAV", "LON", "--catalogue", PRODUCTS)
    imports = partial(install.run, "-c", LIBRARIES, program=[sys.executable])
    ours, theirs = medians(7, lambda: plan().seconds, lambda: imports().seconds)
    within("`ladder plan` on the example", ours, "importing its libraries", theirs, 1.5)
