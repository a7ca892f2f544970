"""Whole commands with no server, from the start of their process to its end."""

import statistics
import sys
from functools import partial

import networkx

from benchmarks.catalogues import distinct_pairs, ifsc, million, words
from benchmarks.measure import duration, faster, megabytes, row, run, timed, within
from benchmarks.search import one_by_one
from tests.support.data import PRODUCTS, write_pairs
from tests.support.site import Site

LIBRARIES = "import click, filelock, numba, numpy, pydantic_settings, rfc8785, sqlalchemy.orm"


def prepared(site, catalogue):
    """Import a catalogue and warm its index, as the peers' graphs are loaded beforehand too."""
    run(site, "catalogue", "import", "bench", catalogue.write(site.folder))
    run(site, "plan", catalogue.codes[0], catalogue.codes[0], "--catalogue", "bench")


def stored_lengths(site):
    return [row.length for row in site.service().results(next(site.service().jobs()).id)]


def whole_submit(folder):
    by_networkx = partial(networkx.bidirectional_shortest_path, words().networkx())
    for catalogue, count, peer, chain, target in (
        (words(), 200_000, "bare NetworkX loop", by_networkx, 3),
        (million(), 20_000, "bare NetworKit loop", million().networkit_chain, 1.5),
    ):
        with Site(folder / peer) as site:
            pairs = catalogue.pairs(count)
            prepared(site, catalogue)
            file = write_pairs(site.folder / "pairs.csv", pairs)
            ours = run(site, "submit", file, "--catalogue", "bench", "--wait").seconds
            theirs, lengths = timed(partial(one_by_one, chain, pairs))
            assert stored_lengths(site) == lengths, f"the lengths differ from the {peer}'s"
        faster(f"`submit --wait`, {count:,} pairs, {catalogue.name}", ours, peer, theirs, target)


def start_up(folder):
    with Site(folder) as site:
        plan = partial(run, site, "plan", "SAV", "LON", "--catalogue", PRODUCTS)
        imports = partial(run, site, "-c", LIBRARIES, program=[sys.executable])
        plan()
        rounds = [(plan().seconds, imports().seconds) for _ in range(9)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    within("`ladder plan` on the example", ours, "importing its libraries", theirs, 1.5)


def bridge(folder):
    with Site(folder) as site:
        prepared(site, ifsc())
        job = site.solved(distinct_pairs(ifsc().codes, 10_000), "bench")
        seconds, _, peak = run(site, "bridge", job.id)
        found = site.service().stored_bridge(job.id)
    assert len(found.unblocks) == job.counts["no_chain"]
    outcome = f"{len(found.register):,} codes for {len(found.unblocks):,} rows"
    row(
        f"bridge, 10,000 random pairs, {ifsc().name}",
        f"{duration(seconds)}, {megabytes(peak)}",
        outcome,
    )
