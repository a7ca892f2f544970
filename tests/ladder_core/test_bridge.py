from itertools import product

import networkx as nx
from hypothesis import given, settings

from ladder_core.plans import Pair, Rules
from ladder_core.search.bridge import propose_bridge
from ladder_core.search.index import build_index
from ladder_core.search.reference import Reference
from tests.ladder_core.oracle import cases, differences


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
    return codes, [p for p in rows if reference.answer(p.old, p.new, rules)[0] == "no_chain"], rules


@settings(max_examples=200)
@given(cases(with_rules=False))
def test_a_single_pair_gets_the_brute_force_minimum(case):
    codes, pairs, rules = stranded(case)
    for pair in pairs[:3]:
        bridge = propose_bridge(build_index([codes]), [pair], rules)
        least = fewest(codes, pair.old, pair.new, rules)
        assert (len(bridge["register"]), bridge["minimal"]) == (least or 0, least is not None)


@settings(max_examples=200)
@given(cases())
def test_under_rules_a_bridge_is_called_minimal_only_if_it_is(case):
    codes, pairs, rules = stranded(case)
    for pair in pairs[:3] if rules.max_steps is None else ():
        bridge = propose_bridge(build_index([codes]), [pair], rules)
        least = fewest(codes, pair.old, pair.new, rules)
        assert bool(bridge["unblocks"]) == (least is not None)
        assert not bridge["minimal"] or len(bridge["register"]) == least


@settings(max_examples=300)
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
