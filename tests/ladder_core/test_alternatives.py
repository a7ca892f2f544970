from itertools import product

from ladder.interface.from_index import alternatives
from ladder_core.plans import Rules
from ladder_core.search.chains import Search
from ladder_core.search.index import build_index
from tests.support.data import real


def test_chaos_becomes_order_in_37_ways():
    index = build_index([sorted(real("words/sgb-words.txt").read_text().split())])
    count, chains = alternatives(index, "chaos", "order", Rules(), 100)
    assert count == len({tuple(chain) for chain in chains}) == 37


def test_a_count_beyond_64_bits_is_exact():
    # 32 squares in a row, each crossed in two ways; then the same again with other letters.
    def squares(a, b):
        middles = ("", a + b, b + a)
        return {(b * 2 * n + m).ljust(64, a)[:64] for n in range(33) for m in middles}

    index = build_index([sorted(squares("a", "b") | squares("b", "c") | squares("c", "d"))])
    assert alternatives(index, "a" * 64, "d" * 64, Rules(), 0) == (2**96, [])


def test_alternatives_look_only_between_the_two_ends():
    index = build_index([["".join(bits) for bits in product("01", repeat=10)]])
    found = Search(index, Rules()).shortest_chains("0" * 10, "0" * 7 + "111", 0, 7)
    assert found.count() == 6
    assert len(found._graph.vertices) == 8 + 12  # the corners and the edges of a cube
