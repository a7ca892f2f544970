import math
from itertools import product

from hypothesis import given, settings

from ladder_core.plans import Rules
from ladder_core.search.alternatives import alternatives
from ladder_core.search.alternatives import shortest_chains as alternatives_of
from ladder_core.search.index import build_index
from tests.ladder_core.oracle import cases, shortest_chains
from tests.support.data import real


@settings(max_examples=200)
@given(cases())
def test_the_count_and_the_first_chains_agree_with_networkx(case):
    codes, pairs, rules = case
    index = build_index([codes])
    for old, new in pairs:
        possible = new in codes and len(old) == len(new)
        if possible and (chains := shortest_chains(codes, old, new, rules)):
            assert alternatives(index, old, new, rules, 5) == (len(chains), chains[:5])


def test_chaos_becomes_order_in_37_ways():
    index = build_index([sorted(real("words/sgb-words.txt").read_text().split())])
    count, chains = alternatives(index, "chaos", "order", Rules(), 100)
    assert count == len({tuple(chain) for chain in chains}) == 37


def test_opposite_corners_of_a_16_cube_have_16_factorial_chains():
    index = build_index([["".join(bits) for bits in product("01", repeat=16)]])
    count, chains = alternatives(index, "0" * 16, "1" * 16, Rules(), 2)
    assert count == math.factorial(16)
    assert chains[0] == ["0" * (16 - n) + "1" * n for n in range(17)]


def test_a_count_beyond_64_bits_is_exact():
    # 32 squares in a row, each crossed in two ways; then the same again with other letters.
    def squares(a, b):
        middles = ("", a + b, b + a)
        return {(b * 2 * n + m).ljust(64, a)[:64] for n in range(33) for m in middles}

    index = build_index([sorted(squares("a", "b") | squares("b", "c") | squares("c", "d"))])
    assert alternatives(index, "a" * 64, "d" * 64, Rules(), 0) == (2**96, [])


def test_alternatives_look_only_between_the_two_ends():
    index = build_index([["".join(bits) for bits in product("01", repeat=16)]])
    found = alternatives_of(index, "0" * 16, "0" * 13 + "111", Rules())
    assert found.count() == 6
    assert (found.marks != 0).mean() < 0.01
