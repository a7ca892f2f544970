"""Small seeded catalogues, and by how much Ladder's bridges exceed the smallest there are."""

import random
from collections import Counter
from itertools import combinations, product

from ladder_core.plans import Pair, Rules
from ladder_core.search.bridges.proposals import Bridges
from ladder_core.search.index import build_index
from ladder_core.search.solve import solve

SHAPES = [("ABC", 3), ("AB", 5), ("ABCD", 3)]


def small_case(seed):
    """Five to nine codes, and up to six rows with no chain. Some have a limit, or avoid all."""
    draw = random.Random(seed)
    alphabet, length = draw.choice(SHAPES)
    every = ["".join(code) for code in product(alphabet, repeat=length)]
    codes = sorted(draw.sample(every, draw.randint(5, 9)))
    limit = draw.choice([None, None, length, length + 1])
    rules = Rules(avoid=frozenset(codes if draw.random() < 0.2 else ()), max_steps=limit)
    pairs = [Pair(row, *draw.sample(codes, 2)) for row in range(draw.randint(1, 6))]
    stuck = [pairs[one.row] for one in solve(build_index([codes]), pairs, rules) if not one.chain]
    return codes, stuck, rules


def can_do_with(count, codes, pairs, rules):
    """Whether any `count` new codes give all the pairs a chain. Sets of codes are bits."""
    every = ["".join(code) for code in product(*map(set, zip(*codes, strict=True)))]
    bit = {code: 1 << n for n, code in enumerate(every)}
    beside = {bit[a]: sum(bit[b] for b in every if sum(map(str.__ne__, a, b)) == 1) for a in every}

    def has_chain(passable, pair):
        seen = frontier = bit[pair.old]
        for _ in range(rules.max_steps or len(every)):
            reached = 0
            while frontier:
                reached |= beside[frontier & -frontier]
                frontier &= frontier - 1
            frontier = reached & passable & ~seen
            seen |= frontier
            if reached & bit[pair.new] or not frontier:
                break
        return reached & bit[pair.new]

    usable = sum(bit[code] for code in codes if code not in rules.avoid)
    free = [bit[code] for code in every if code not in codes]
    bridges = (usable + sum(some) for some in combinations(free, count))
    return any(all(has_chain(passable, pair) for pair in pairs) for passable in bridges)


def excess(seeds):
    """How many of the cases' bridges have 0, 1, 2, … codes more than the smallest."""
    found = Counter()
    for codes, pairs, rules in map(small_case, seeds):
        bridge = Bridges(build_index([codes]), pairs, rules).propose()
        served = [pair for pair in pairs if pair.row in bridge["unblocks"]]
        if not served:
            continue
        size = fewest = len(bridge["register"])
        while can_do_with(fewest - 1, codes, served, rules):
            fewest -= 1
        assert size == fewest or not bridge["minimal"]
        found[size - fewest] += 1
    return found
