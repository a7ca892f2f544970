import random
from dataclasses import replace
from itertools import pairwise, product

import networkx as nx
import pytest
from hypothesis import given, settings

from ladder_core.plans import Pair, Rules
from ladder_core.search import BRIDGEABLE
from ladder_core.search.bridges.proposals import Bridges
from ladder_core.search.index import build_index
from ladder_core.search.interrupts import Unwanted, stopped_by
from ladder_core.search.reference import Reference
from tests.ladder_core import exact_bridges
from tests.ladder_core.oracle import cases, differences


def propose_bridge(index, pairs, rules, max_steps=None):
    return Bridges(index, pairs, rules).propose(max_steps)


def in_use(codes, length):
    return [{code[p] for code in codes if len(code) == length} for p in range(length)]


def fewest(codes, old, new, rules):
    """By brute force, over every code that could be registered. None if no bridge exists."""
    every = {"".join(code) for code in product(*in_use(codes, len(new)))} - rules.avoid | {old, new}
    graph = nx.DiGraph()
    graph.add_nodes_from(every)
    for a, b in product(every, every):
        if len(changed := differences(a, b)) == 1 and changed[0] not in rules.lock:
            graph.add_edge(a, b, weight=b not in codes)
    return nx.dijkstra_path_length(graph, old, new) if nx.has_path(graph, old, new) else None


def stranded(case):
    """A thinned catalogue, and those of the pairs that it does not connect."""
    codes, pairs, rules = case
    codes = sorted({*codes[::3], *(new for _, new in pairs[4:7])})
    reference = Reference(codes)
    rows = [Pair(n, *pair) for n, pair in enumerate(pairs, 1)]
    stuck = [p for p in rows if reference.answer(p.old, p.new, rules)[0] in BRIDGEABLE]
    return codes, stuck, rules


@settings(max_examples=100)
@given(cases(with_rules=False))
def test_a_single_pair_gets_the_brute_force_minimum(case):
    codes, pairs, rules = stranded(case)
    for pair in pairs[:3]:
        bridge = propose_bridge(build_index([codes]), [pair], rules)
        least = fewest(codes, pair.old, pair.new, rules)
        assert (len(bridge["register"]), bridge["minimal"]) == (least or 0, least is not None)


@settings(max_examples=100)
@given(cases())
def test_under_rules_a_bridge_is_called_minimal_only_if_it_is(case):
    codes, pairs, rules = stranded(case)
    for pair in pairs[:3] if rules.max_steps is None else ():
        bridge = propose_bridge(build_index([codes]), [pair], rules)
        least = fewest(codes, pair.old, pair.new, rules)
        assert bool(bridge["unblocks"]) == (least is not None)
        assert not bridge["minimal"] or len(bridge["register"]) == least


@settings(max_examples=120)
@given(cases())
def test_a_bridge_does_what_it_says_under_the_rules(case):
    codes, pairs, rules = stranded(case)
    bridge = propose_bridge(build_index([codes]), pairs, rules)
    register = bridge["register"]
    assert len(set(register) - set(codes) - rules.avoid) == len(register)
    for code in register:
        assert all(c in used for c, used in zip(code, in_use(codes, len(code)), strict=True))

    reference = Reference([*codes, *register])
    chains = {pair.row: reference.answer(pair.old, pair.new, rules)[1] for pair in pairs}
    assert bridge["unblocks"] == [row for row, chain in chains.items() if chain]
    assert bridge["unbridged"] == [row for row, chain in chains.items() if not chain]
    for span in bridge["bridges"]:
        through = [row for row, chain in chains.items() if set(chain[1:]) & set(span["register"])]
        assert span["unblocks"] == through != []
    sizes = [len(span["unblocks"]) for span in bridge["bridges"]]
    assert sizes == sorted(sizes, reverse=True)
    steps = [len(chain) - 1 for chain in chains.values() if chain]
    assert (bridge["longest"], bridge["steps"]) == (max(steps, default=0), sum(steps))

    for code in register:
        without = Reference([*codes, *set(register) - {code}])
        assert sum(bool(without.answer(p.old, p.new, rules)[1]) for p in pairs) < len(steps)


def test_small_bridges_are_nearly_always_the_smallest():
    excess = exact_bridges.excess(range(120))
    assert (excess[0] >= 0.97 * excess.total() > 80, max(excess) <= 1) == (True, True)


def merger(rows=300):
    """Two banks with the same branch numbers, in digits. One takes over the other's."""
    numbers = [f"{n:03}" for n in random.Random(1).sample(range(1000), rows)]
    codes = sorted([*(f"{bank}{n}" for bank in ("AB", "CD") for n in numbers), "EFXXX"])
    pairs = [Pair(row, f"AB{n}", f"CD{n}") for row, n in enumerate(numbers, 1)]
    return codes, pairs


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr("ladder_core.search.bridges.method._WORK", 3 * 10**7)


def test_choices_run_from_few_codes_to_short_chains_and_each_can_be_had(little_effort):
    codes, pairs = merger()
    index, heard = build_index([codes]), []
    choices = Bridges(index, pairs, Rules()).compare(heard.append)
    assert (choices[0]["codes"], choices[-1]["codes"], choices[-1]["longest"]) == (1, 300, 2)
    for looser, tighter in pairwise(choices):
        assert looser["codes"] < tighter["codes"]
        assert looser["longest"] > tighter["longest"]
    assert (heard == sorted(heard), heard[0] >= 0, 0.5 < heard[-1] <= 1) == (True, True, True)
    for choice in choices:
        bridge = propose_bridge(index, pairs, Rules(), choice["max_steps"])
        figures = len(bridge["register"]), bridge["longest"], bridge["steps"], bridge["unbridged"]
        assert figures == (choice["codes"], choice["longest"], choice["steps"], [])


def test_a_limit_that_is_met_already_changes_nothing_and_the_tighter_of_two_holds(little_effort):
    codes, pairs = merger()
    index = build_index([codes])
    free = propose_bridge(index, pairs, Rules())
    assert propose_bridge(index, pairs, Rules(), free["longest"]) == free
    assert propose_bridge(index, pairs, Rules(max_steps=10**9)) == free
    tight = propose_bridge(index, pairs, Rules(max_steps=4), 6)
    assert tight == propose_bridge(index, pairs, Rules(max_steps=6), 4)
    assert (tight["longest"], len(tight["register"]) < 60) == (4, True)


def test_rows_that_must_keep_off_live_codes_share_their_staging_codes(little_effort):
    codes, pairs = merger(900)
    rules = Rules(avoid=frozenset(codes))
    bridge = propose_bridge(build_index([codes]), pairs, replace(rules, max_steps=4))
    # A hundred codes beside each bank's, and as many between those, where 900 would be direct.
    assert (len(bridge["register"]) <= 300, bridge["unbridged"]) == (True, [])


def test_a_search_stops_when_nobody_wants_it_any_more():
    codes, pairs = merger()
    heard = []
    with stopped_by(lambda: len(heard) > 2), pytest.raises(Unwanted):
        Bridges(build_index([codes]), pairs, Rules()).propose(4, heard.append)
    assert len(heard) == 3


def test_an_alphabet_may_have_more_characters_than_a_byte_can_number():
    codes = [chr(0x4E00 + n) * 2 for n in range(300)]
    bridge = propose_bridge(build_index([codes]), [Pair(1, codes[0], codes[299])], Rules())
    assert bridge["register"] in ([codes[0][0] + codes[299][0]], [codes[299][0] + codes[0][0]])


def test_a_bridge_crosses_a_component_that_no_row_names():
    island = ["aabb", "abbb"]
    bridge = propose_bridge(
        build_index([["aaaa", *island, "bbbc"]]), [Pair(1, "aaaa", "bbbc")], Rules()
    )
    assert (len(bridge["register"]), bridge["minimal"]) == (2, True)


def test_rows_share_a_bridge():
    index = build_index([["aa0", "aa1", "aa2", "bb0", "bb1", "bb2"]])
    bridge = propose_bridge(index, [Pair(n + 1, f"aa{n}", f"bb{n}") for n in range(3)], Rules())
    assert (len(bridge["register"]), bridge["unblocks"]) == (1, [1, 2, 3])


def test_where_the_cheapest_way_is_too_long_a_direct_one_is_proposed():
    codes = ["aaa", "aac", "acc", "ccc", "cbb", "bbb"]  # one code joins ccc to cbb
    pairs = [Pair(1, "aaa", "bbb")]
    assert len(propose_bridge(build_index([codes]), pairs, Rules())["register"]) == 1
    short = propose_bridge(build_index([codes]), pairs, Rules(max_steps=3))
    assert (len(short["register"]), short["unblocks"]) == (2, [1])


def test_no_choice_gets_shorter_chains_by_a_withdrawn_code():
    index, pairs = build_index([["AA", "BB", "CC"]]), [Pair(1, "AA", "BB")]
    bridges = Bridges(index, pairs, Rules(), withdrawn=frozenset({"AB", "BA"}))
    assert bridges.propose(2)["register"] in (["AB"], ["BA"])
    assert [(choice["codes"], choice["longest"]) for choice in bridges.compare()] == [(2, 3)]


def test_no_code_is_proposed_that_an_import_would_turn_into_another():
    codes = ["e\u0316x", "q\u0301y"]  # an import joins e and U+0301 into one character
    rules = Rules(avoid=frozenset({"q\u0316x", "q\u0301x"}))
    for pair in Pair(1, *codes), Pair(1, *codes[::-1]):
        bridge = propose_bridge(build_index([codes]), [pair], rules)
        assert sorted(bridge["register"]) == ["e\u0316y", "q\u0316y"]
    shut_in = replace(rules, avoid=rules.avoid | {"q\u0316y"})
    assert propose_bridge(build_index([codes]), [pair], shut_in)["unbridged"] == [1]
