"""Random catalogues, and what NetworkX makes of them."""

from itertools import combinations

import networkx as nx
from hypothesis import strategies as st

from ladder_core.plans import Pair, Rules
from ladder_core.search.index import build_index
from ladder_core.search.solve import solve

# "\uff5e" sorts after the emoji in UTF-16 but before it by code point.
ALPHABETS = ["ab", "abc", "01*_?", "aé中", "Z\uff5e😀"]


def answer(codes, old, new, **rules):
    frozen = {k: frozenset(v) if isinstance(v, list) else v for k, v in rules.items()}
    return solve(build_index([sorted(codes)]), [Pair(1, old, new)], Rules(**frozen))[0]


def differences(a, b):
    return [p for p, (x, y) in enumerate(zip(a, b, strict=True), 1) if x != y]


@st.composite
def cases(draw, with_rules=True):
    """(codes, pairs, rules), dense enough that chains are long and tie."""
    alphabet = draw(st.sampled_from(ALPHABETS))
    length = draw(st.integers(2, {2: 6, 3: 4}.get(len(alphabet), 3)))
    random = draw(st.randoms(use_true_random=True))

    def code():
        size = length if random.random() < 0.9 else random.randint(1, length + 1)
        return "".join(random.choices(alphabet, k=size))

    count = max(2, int(len(alphabet) ** length * random.uniform(0.15, 0.9)))
    codes = sorted({code() for _ in range(count)})
    pairs = [(random.choice([code(), *codes[:: random.randint(1, 20)]]), code()) for _ in range(4)]
    pairs += [
        (random.choice([code(), random.choice(codes)]), random.choice(codes)) for _ in range(8)
    ]
    rules = Rules()
    if with_rules and random.random() < 0.7:
        rules = Rules(
            avoid=frozenset(code() for _ in range(random.choice([0, 2, 6]))),
            lock=frozenset(random.sample(range(1, length + 2), random.choice([0, 0, 1]))),
            max_steps=random.choice([None, None, 2, 4]),
            require_old=random.random() < 0.2,
        )
    return codes, pairs, rules


def steps_among(codes):
    """Each two codes that are one change apart, with the position that changes."""
    alike = ((a, b) for a, b in combinations(codes, 2) if len(a) == len(b))
    return [(a, b, *changed) for a, b in alike if len(changed := differences(a, b)) == 1]


def shortest_chains(codes, steps, old, new, rules):
    """All of them, in code-point order. The `steps` include those from the old code."""
    usable = set(codes) - rules.avoid | {old, new}
    graph = nx.Graph((a, b) for a, b, p in steps if {a, b} <= usable and p not in rules.lock)
    graph.add_nodes_from([old, new])
    if not nx.has_path(graph, old, new):
        return []
    chains = sorted(nx.all_shortest_paths(graph, old, new))
    return chains if rules.max_steps is None or len(chains[0]) - 1 <= rules.max_steps else []


def neighbours(codes, steps, code, rules):
    near = {b if a == code else a for a, b, p in steps if code in (a, b) and p not in rules.lock}
    return sorted(near & set(codes) - rules.avoid)
