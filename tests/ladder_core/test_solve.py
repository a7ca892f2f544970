from contextlib import nullcontext
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder_core.columns import Columns
from ladder_core.plans import Pair, Result, Rules
from ladder_core.search.chains import Chains, Search, _Room
from ladder_core.search.check import WrongChain, check
from ladder_core.search.index import Index, build_index
from ladder_core.search.reference import Reference
from ladder_core.search.solve import solve, solve_in_batches
from tests.ladder_core.oracle import answer, cases, neighbours, shortest_chains, steps_among
from tests.support.data import BANK, WORDS, real, snake


@pytest.mark.parametrize(
    ("codes", "old", "new", "outcome", "chain"),
    [
        (BANK, "SAV", "LON", "found", "SAV SAN SON LON"),
        (WORDS, "hit", "cog", "found", "hit hot dot dog cog"),
        (WORDS[:-1], "hit", "cog", "unknown_new", ""),
        (["stone", "shone", "phone", "phony", "money"], "stone", "money", "no_chain", ""),
        (BANK, "SAV", "SAV", "found", "SAV"),
        (BANK, "XXX", "XXX", "unknown_new", ""),
        (BANK, "SAV", "LOAN", "length_mismatch", ""),
        (BANK, "SAVE", "LOAN", "unknown_new", ""),
        (["a*", "ab", "_b", "??"], "a*", "_b", "found", "a* ab _b"),
        (["a*", "bb"], "a*", "bb", "no_chain", ""),
        (["a", "b", "ab", "abc"], "a", "b", "found", "a b"),
        (["ab"], "中b", "ab", "found", "中b ab"),
    ],
)
def test_known_answers(codes, old, new, outcome, chain):
    result = answer(codes, old, new)
    assert (result.outcome, result.chain) == (outcome, chain.split())
    assert result.old_registered == (old in codes)


@settings(max_examples=200)
@given(cases(), st.booleans(), st.booleans(), st.booleans())
def test_every_answer_agrees_with_networkx_and_the_reference(case, small, direct, many):
    # The size of a catalogue, its density and the number of pairs each choose between two ways.
    codes, pairs, rules = case
    usual = solve(build_index([codes]), [Pair(n, *pair) for n, pair in enumerate(pairs, 1)], rules)
    with (
        patch("ladder_core.search.index._KEPT_AS_STRINGS", 10_000 * small),
        patch("ladder_core.search.index._DIRECT_LINKS", 1_000 if direct else -1),
        patch("ladder_core.search.chains._WORTH_GROUPING", 0 if many else 1_000),
        patch("ladder_core.search.chains._WORTH_A_TABLE", 1 if many else 1_000),
        nullcontext() if small else patch.object(Index, "_columns", None),
    ):
        assert assert_agreement(*case) == usual


@settings(max_examples=50)
@given(cases(), st.integers(2, 20), st.sampled_from([3, 200_000]))
def test_threads_change_no_answer_even_where_one_stops_early(case, threads, enough):
    codes, pairs, rules = case
    asked = build_index([codes]), [Pair(n, *pair) for n, pair in enumerate(pairs, 1)], rules
    alone = solve(*asked)
    with patch.multiple("ladder_core.search.chains", _WORTH_SHARING=0, CODES=enough):
        assert [row for batch in solve_in_batches(*asked, threads) for row in batch] == alone


def test_each_unknown_new_code_gets_its_own_hint_among_other_refusals():
    index = build_index([sorted(BANK)])
    pairs = [
        Pair(1, "", "SAX", "the old code is empty"),
        Pair(2, "SAVE", "SOX"),
        Pair(3, "SAV", "LOX"),
        Pair(4, "SAV", "SAX"),
        Pair(5, "SAL", "LOX"),
    ]
    results = solve(index, pairs, Rules())
    assert [r.outcome for r in results] == ["invalid", "length_mismatch", *["unknown_new"] * 3]
    assert ["LOL" in r.reason for r in results[2:]] == [True, False, True]
    assert results == [solve(index, [pair], Rules())[0] for pair in pairs]


def test_a_small_batch_takes_no_room_for_further_threads():
    index = build_index([sorted(BANK)])
    with patch.object(_Room, "__init__", autospec=True, side_effect=_Room.__init__) as room:
        [[result]] = solve_in_batches(index, [Pair(1, "SAV", "LON")], Rules(), threads=8)
    assert (result.outcome, room.call_count) == ("found", 1)


def assert_agreement(codes, pairs, rules):
    index = build_index([codes[:1], codes[1:]] if len(codes) > 1 else [codes])
    reference, steps = Reference(codes), steps_among({*codes, *(old for old, _ in pairs)})
    results = solve(index, [Pair(n, *pair) for n, pair in enumerate(pairs, 1)], rules)
    search = Search(index, rules)
    for result in results:
        old, new = result.old, result.new
        assert (result.outcome, result.chain) == reference.answer(old, new, rules)
        assert result.reason
        chains = []
        if result.outcome in ("found", "blocked", "no_chain"):
            chains = shortest_chains(codes, steps, old, new, rules)
            assert result.chain == next(iter(chains), [])
            connected = bool(chains or shortest_chains(codes, steps, old, new, Rules()))
            assert connected == (result.outcome != "no_chain")

        ends = old, new, index.id_of(old), index.id_of(new)
        assert search.chain(*ends) == result.chain
        found = search.shortest_chains(*ends)
        assert ((found.count(), list(found)) if found else (0, [])) == (len(chains), chains)
        assert search.neighbours(old, ends[2]) == neighbours(codes, steps, old, rules)
    return results


def test_codes_that_do_not_pack_into_64_bits_and_a_chain_of_hundreds_of_steps():
    # Each position in turn goes through four more letters, so the shortest way is 64 steps...
    straight = ["é" * n + "a" * (64 - n) for n in range(65)]
    assert answer(straight, straight[0], straight[-1]).chain == straight
    # ...and on a staircase, where each code has just two neighbours, it is every code.
    stairs = [chr(0x4E00 + (n + 1) // 2) + chr(0x4E00 + n // 2) for n in range(700)]
    assert answer(stairs, stairs[0], stairs[-1]).chain == stairs


@pytest.mark.parametrize("steps", [64, 65, 66, 300])
def test_a_large_batch_on_a_small_catalogue_however_long_its_chains(steps):
    codes = snake(steps)
    pairs = [Pair(n, code, codes[-1]) for n, code in enumerate(codes)]
    with patch("ladder_core.search.chains._WORTH_A_TABLE", 1):
        results = solve(build_index([sorted(codes)]), pairs, Rules(frozenset(codes[:1])))
    assert [result.chain for result in results] == [codes[n:] for n in range(len(codes))]


def test_the_published_figures_for_the_stanford_words():
    words = sorted(real("words/sgb-words.txt").read_text().split())
    index = build_index([words])
    assert (len(index), index.edges, len(index.sizes)) == (5757, 14135, 853)
    assert ((index.sizes == 1).sum(), index.sizes.max()) == (671, 4493)
    first = "chaos chaps chops coops comps comes codes coder cider aider adder odder order"
    assert answer(words, "chaos", "order").chain == first.split()
    assert len(answer(words, "nodes", "graph").chain) == 10
    assert answer(words, "pound", "marks").outcome == "no_chain"


@pytest.mark.parametrize(
    ("old", "new", "rules", "says"),
    [
        ("SAV", "XYZ", {}, "SAV is in a group of 7 connected codes; XYZ is isolated"),
        ("QQQ", "SAV", {}, "QQQ is isolated"),
        ("SAV", "LOM", {}, "1 change away: LOL, LON."),
        ("SAV", "LQQ", {}, "2 changes away: LOL, LON."),
        ("SAVES", "LOANS", {}, "No registered code has 5 characters"),
        ("SA V", "LON", {}, "'SA V' has a space inside"),
        ("SAX", "LON", {"require_old": True}, "the rules require that"),
        ("SAV", "LON", {"max_steps": 2}, "has 3 steps, and the rules allow at most 2"),
        ("SAV", "LON", {"lock": [2]}, "differ at position 2, which is locked"),
        ("SAV", "LON", {"avoid": ["SAN", "SAL"]}, "that is to be avoided"),
    ],
)
def test_a_reason_tells_what_to_do_next(old, new, rules, says):
    assert says in answer([*BANK, "XYZ"], old, new, **rules).reason


def test_of_two_rules_only_the_one_in_the_way_is_named():
    ring = ["aaa", "aab", "abb", "baa", "bba", "bbb"]  # aaa to abb: directly, or round by b…
    both = answer(ring, "aaa", "abb", avoid=["aab"], lock=[1]).reason
    assert "avoid and the locked positions together" in both
    only_lock = answer(set(ring) - {"aab"}, "aaa", "abb", avoid=["zzz"], lock=[1]).reason
    assert "locked positions: 1" in only_lock
    assert "avoid" not in only_lock


def test_an_avoided_code_may_still_be_an_end():
    assert answer(BANK, "SAV", "LON", avoid=["SAV", "LON"]).chain == ["SAV", "SAN", "SON", "LON"]


@pytest.mark.parametrize(
    ("chain", "rules"),
    [
        ("SAL SAN SON LON", Rules()),
        ("SAV SAN SON", Rules()),
        ("SAV SON LON", Rules()),
        ("SAV SAN SAN SON LON", Rules()),
        ("SAV SAN LAN LON", Rules()),
        ("SAV SA SAN SON LON", Rules()),
        ("SAV SAN SON LON", Rules(avoid=frozenset({"SON"}))),
        ("SAV SAN SON LON", Rules(lock=frozenset({1}))),
    ],
)
def test_a_wrong_chain_is_caught_before_it_is_stored(chain, rules):
    sound = Result(1, "SAV", "SAL", "found", "", ["SAV", "SAL"], True)
    wrong = Result(2, "SAV", "LON", "found", "", chain.split(), True)
    index, columns = build_index([sorted([*BANK, "SA"])]), Columns.of([sound, wrong, sound])
    chains = Chains.looked_up(index, [sound.chain, wrong.chain, sound.chain])
    with pytest.raises(WrongChain, match="row 2"):
        check(columns, chains, chains.characters(index, columns.olds), rules)
