"""One outcome, with its reason, for every pair."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from ladder_core.batches import CODES
from ladder_core.plans import Outcome, Pair, Result, Rules
from ladder_core.search import reasons
from ladder_core.search.chains import Search
from ladder_core.search.check import check_chains
from ladder_core.search.index import Index

Refusal = tuple[Outcome, str]


def solve(index: Index, pairs: Sequence[Pair], rules: Rules) -> list[Result]:
    """Solve pairs against a catalogue. Every chain that is returned has been checked.

    >>> from ladder_core.search.index import build_index
    >>> index = build_index([["LOL", "LON", "SAL", "SAN", "SAV", "SOL", "SON"]])
    >>> solve(index, [Pair(1, "SAV", "LON")], Rules())[0].chain
    ['SAV', 'SAN', 'SON', 'LON']
    """
    return [result for batch in solve_in_batches(index, pairs, rules) for result in batch]


def solve_in_batches(index: Index, pairs: Sequence[Pair], rules: Rules) -> Iterator[list[Result]]:
    """The same in flat memory, however long the chains are."""
    olds, news = [pair.old for pair in pairs], [pair.new for pair in pairs]
    old_ids, new_ids = index.ids(olds), index.ids(news)
    old_groups = np.where(old_ids < 0, -1, index.component[old_ids]).tolist()
    new_groups = np.where(new_ids < 0, -1, index.component[new_ids]).tolist()
    refusals = [
        _refuse(index, pair, old_group, new_group, rules)
        for pair, old_group, new_group in zip(pairs, old_groups, new_groups, strict=True)
    ]

    asked = [n for n, refusal in enumerate(refusals) if refusal is None]
    olds, news = [olds[n] for n in asked], [news[n] for n in asked]
    chains = Search(index, rules).each_chain(olds, news, old_ids[asked], new_ids[asked])

    obstacles = _Obstacles(index, rules)
    results, codes = list[Result](), 0
    for (row, old, new, *_), old_group, refusal in zip(pairs, old_groups, refusals, strict=True):
        chain = [] if refusal else next(chains)
        if not refusal and (obstacle := obstacles.name(old, new, chain)):
            refusal, chain = (Outcome.BLOCKED, obstacle), []
        registered = old_group >= 0
        outcome, reason = refusal or (Outcome.FOUND, reasons.found(len(chain) - 1, registered))
        results.append(Result(row, old, new, outcome, reason, chain, registered))
        if (codes := codes + len(chain)) >= CODES:
            yield _checked(index, results, rules)
            results, codes = [], 0
    if results:
        yield _checked(index, results, rules)


def _checked(index: Index, results: list[Result], rules: Rules) -> list[Result]:
    check_chains(index, [result for result in results if result.chain], rules)
    return results


def _refuse(
    index: Index, pair: Pair, old_group: int, new_group: int, rules: Rules
) -> Refusal | None:
    """The outcomes that need no search. A group is a component, or -1 for an unregistered code."""
    _, old, new, problem, _ = pair
    if problem is not None:
        return Outcome.INVALID, reasons.invalid(problem)
    if len(old) != len(new):
        return Outcome.LENGTH_MISMATCH, reasons.length_mismatch(old, new)
    if new_group < 0:
        changes, nearest = index.nearest(new)
        return Outcome.UNKNOWN_NEW, reasons.unknown_new(new, changes, index.decode(nearest))
    if old_group < 0 and rules.require_old:
        return Outcome.UNKNOWN_OLD, reasons.unknown_old(old)
    if old_group != new_group:
        registered = old_group >= 0
        reached = {old_group} if registered else set(index.component[index.neighbours(old)])
        if new_group not in reached:
            old_reach = sum(int(index.sizes[group]) for group in reached) - registered
            new_reach = int(index.sizes[new_group]) - 1
            return Outcome.NO_CHAIN, reasons.no_chain(old, old_reach, new, new_reach)
    if rules.lock and (positions := rules.broken_locks(old, new)):
        return Outcome.BLOCKED, reasons.locked_ends(positions)
    return None


class _Obstacles:
    """Finds which rule is in the way of a pair that the catalogue connects."""

    def __init__(self, index: Index, rules: Rules) -> None:
        self.index, self.rules = index, rules

    @cached_property
    def _only_avoid(self) -> Search:
        return Search(self.index, Rules(avoid=self.rules.avoid))

    @cached_property
    def _only_lock(self) -> Search:
        return Search(self.index, Rules(lock=self.rules.lock))

    def name(self, old: str, new: str, chain: Sequence[str]) -> str | None:
        rules = self.rules
        if chain:
            if rules.max_steps is not None and len(chain) - 1 > rules.max_steps:
                return reasons.too_long(len(chain) - 1, rules.max_steps)
            return None
        if not (rules.avoid and rules.lock):
            return reasons.lock(rules) if rules.lock else reasons.AVOID
        alone = [(self._only_avoid, reasons.AVOID), (self._only_lock, reasons.lock(rules))]
        blamed = [reason for search, reason in alone if not search.chain(old, new)]
        return " ".join(blamed) or reasons.ALL_RULES
