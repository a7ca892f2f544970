"""The library's calls and its index, in one process. Codes go in and codes come out, for all."""

import gc
import random
import time
from copy import deepcopy
from functools import partial

from benchmarks.catalogues import ifsc, million, patterns, words
from benchmarks.measure import best_of, faster, medians, row, sized, timed, within
from ladder import Catalogue, Rules
from ladder_core.search.index import build_index


def one_by_one(chain, pairs):
    return [len(chain(old, new)) for old, new in pairs]


def _loops(catalogue, pairs):
    """Each takes a `Catalogue`, and gives a number for each pair."""
    graph, ids, codes = catalogue.networkit, catalogue.ids, catalogue.codes

    def avoiding(share):
        rules = Rules(avoid=random.Random(1).sample(codes, int(len(codes) * share)))
        return lambda ours: [len(ours.chain(old, new, rules)) for old, new in pairs]

    return {
        "chain": lambda ours: one_by_one(ours.chain, pairs),
        "length": lambda ours: [ours.length(old, new) for old, new in pairs],
        "solve": lambda ours: [one.length for one in ours.solve(pairs)],
        "count": lambda ours: [ours.count(old, new) for old, new in pairs],
        "neighbours": lambda ours: [len(ours.neighbours(old)) for old, _ in pairs],
        "a hundredth": avoiding(0.01),
        "half": avoiding(0.5),
        "their chain": lambda _: one_by_one(catalogue.networkit_chain, pairs),
        "their neighbours": lambda _: [
            len([codes[n] for n in graph.iterNeighbors(ids[old])]) for old, _ in pairs
        ],
    }


def _seconds_a_pair(catalogue, pairs):
    unused, answers = Catalogue(catalogue.codes), {}
    for loop in _loops(catalogue, pairs[:6_000]).values():  # to compile the search
        loop(deepcopy(unused))
    loops = _loops(catalogue, pairs)
    gc.freeze()  # the collector runs, as it does for a user, but need not walk the peer's graph

    def turn(name):
        # On a new copy, so that the turn pays for its own table and its own check of the rules.
        seconds, answers[name] = timed(partial(loops[name], deepcopy(unused)), time.process_time)
        return seconds / len(pairs)

    took = dict(zip(loops, medians(3, *(partial(turn, name) for name in loops)), strict=True))
    gc.unfreeze()
    for name in ("chain", "length", "solve"):
        assert answers[name] == answers["their chain"], "the lengths differ from NetworKit's"
    assert answers["neighbours"] == answers["their neighbours"], "the neighbours differ"
    assert all(answers["count"]), "a pair with a chain has a count of 0"
    return took


def library(_folder):
    for catalogue, pairs, solve_target, count_target in (
        (words(), 200_000, 1, 12),
        (ifsc(), 20_000, 4, 2),
        (million(), 20_000, 4, 0.95),
    ):
        name, took = catalogue.name, _seconds_a_pair(catalogue, catalogue.pairs(sized(pairs)))
        theirs = took["their chain"]
        for call, target in (("chain", 2), ("length", 2), ("solve", solve_target)):
            faster(f"`{call}`, {name}", took[call], "NetworKit", theirs, target)
        within(f"`count`, {name}", took["count"], "NetworKit's one chain", theirs, count_target)
        within(
            f"`neighbours`, {name}", took["neighbours"], "NetworKit", took["their neighbours"], 3
        )
        for share in ("a hundredth", "half"):
            within(f"`chain`, avoiding {share}, {name}", took[share], "no rules", took["chain"], 2)


def builds(_folder):
    for catalogue, rounds in ((words(), 30), (ifsc(), 2), (million(), 1)):
        codes = catalogue.codes
        (ours, size), (theirs, _) = best_of(
            rounds, lambda c=codes: build_index([c]).nbytes, lambda c=codes: len(patterns(c))
        )
        faster(f"index build, {catalogue.name}", ours, "dict of patterns", theirs, 10)
        row("its bytes a code", f"{size / 1e6:.1f} MB", ratio=size / len(codes), at_most=100)
