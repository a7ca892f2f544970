"""The search over plans' orders gives what trying every order gives, with bounded work."""

from itertools import permutations
from random import Random
from typing import NamedTuple

from ladder.service.reports import plan_orders
from ladder.service.reports.plan_orders import Orders, Step

CODES = "ABCDE"


class Ways(NamedTuple):
    ends: set
    passed: set
    steps: set
    depends_on_the_order: bool


def by_every_order(plans, earlier, code):
    """The oracle. A plan gives an old code the set of codes on which it may leave its accounts."""
    outcomes, passed, steps = set(), set(), set()
    for order in permutations(range(len(plans))):
        if all(set(earlier[plan]) <= set(order[:n]) for n, plan in enumerate(order)):
            now = {code}
            for plan in order:
                moves = {(old, new) for old in now for new in plans[plan].get(old, [old])}
                steps |= {(plan, old, new) for old, new in moves if old != new}
                now = {new for _, new in moves}
                passed |= now
            outcomes.add(frozenset(now))
    return Ways(set().union(*outcomes), passed, steps, len(outcomes) > 1)


def orders_of(plans, earlier):
    def steps_from(old):
        return [
            Step(number, old, new, empties=old not in plan[old])
            for number, plan in enumerate(plans)
            for new in sorted(plan.get(old, set()) - {old})
        ]

    return Orders(earlier, steps_from)


def histories(count):
    random = Random(32)
    for _ in range(count):
        plans = [
            {
                old: set(random.sample(CODES, random.choice([1, 1, 1, 2])))
                for old in random.sample(CODES, random.randint(1, 3))
            }
            for _ in range(random.randint(1, 5))
        ]
        true_order, known = random.sample(range(len(plans)), len(plans)), random.random()
        earlier = {
            plan: [other for other in true_order[:n] if random.random() < known]
            for n, plan in enumerate(true_order)
        }
        yield orders_of(plans, earlier), {c: by_every_order(plans, earlier, c) for c in CODES}


def sources_in(ways, code):
    return {other for other in CODES if other != code and code in ways[other].passed}


def test_the_answers_are_those_of_every_order():
    for orders, ways in histories(400):
        for code in CODES:
            ends, sources = orders.ends_of(code), orders.sources_of(code.__eq__, CODES)
            assert (ends.codes, ends.is_exact) == (ways[code].ends, True)
            assert {step[:3] for step in ends.steps} == ways[code].steps
            assert ends.unordered or not ways[code].depends_on_the_order
            assert sources.codes == sources_in(ways, code)


def test_a_search_that_is_cut_short_leaves_no_answer_out(monkeypatch):
    monkeypatch.setattr(plan_orders, "MOST_REPEATS", 0)
    cut_short = 0
    for orders, ways in histories(100):
        for code in CODES:
            ends, sources = orders.ends_of(code), orders.sources_of(code.__eq__, CODES)
            assert ends.codes >= ways[code].ends
            assert ends.codes == ways[code].ends or not ends.is_exact
            assert sources.codes >= sources_in(ways, code)
            cut_short += not ends.is_exact
    assert cut_short


def test_forty_swaps_in_no_known_order_get_an_answer():
    swaps = [{"A": {"B"}, "B": {"A"}}] * 40
    answer = orders_of(swaps, dict.fromkeys(range(40), ())).ends_of("A")
    assert (answer.codes, answer.is_exact) == ({"A", "B"}, False)


def test_long_histories_of_the_usual_kinds_are_exact():
    swaps, in_turn = [{"A": {"B"}, "B": {"A"}}] * 300, {n: range(n) for n in range(300)}
    answer = orders_of(swaps, in_turn).ends_of("A")
    assert (answer.codes, answer.unordered, answer.is_exact) == ({"A"}, set(), True)

    mergers = [{str(n): {str(n + 1)}} for n in range(300)]
    answer = orders_of(mergers, dict.fromkeys(range(300), ())).ends_of("0")
    assert (answer.codes, answer.is_exact) == ({str(n) for n in range(1, 301)}, True)
