"""One outcome, with its reason, for every pair."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from ladder_core.batches import CODES
from ladder_core.plans import Outcome, Pair, Result, Rules, new_result
from ladder_core.search import reasons
from ladder_core.search.chains import Search
from ladder_core.search.check import check_chains
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index

Refusal = tuple[Outcome, str]
Ends = tuple[list[str], list[str], Array, Array]  # old codes, new codes, and the ids of each

# Its reason is filled in afterwards, as nearest codes are found far sooner for many rows at once.
_UNKNOWN_NEW: Refusal = Outcome.UNKNOWN_NEW, ""


def solve(index: Index, pairs: Sequence[Pair], rules: Rules) -> list[Result]:
    """Solve pairs against a catalogue. Every chain that is returned has been checked.

    >>> from ladder_core.search.index import build_index
    >>> index = build_index([["LOL", "LON", "SAL", "SAN", "SAV", "SOL", "SON"]])
    >>> solve(index, [Pair(1, "SAV", "LON")], Rules())[0].chain
    ['SAV', 'SAN', 'SON', 'LON']
    """
    return [result for batch in solve_in_batches(index, pairs, rules) for result in batch]


def solve_in_batches(
    index: Index, pairs: Sequence[Pair], rules: Rules, threads: int = 1
) -> Iterator[list[Result]]:
    """Yield many pairs' checked results in batches, as long chains could fill the memory."""
    olds, news = [pair.old for pair in pairs], [pair.new for pair in pairs]
    old_ids, new_ids = index.ids(olds), index.ids(news)
    old_groups = np.where(old_ids < 0, -1, index.component[old_ids]).tolist()
    new_groups = np.where(new_ids < 0, -1, index.component[new_ids]).tolist()
    # Most rows are of two codes in one component, and so of one length.
    refusals = [
        None
        if old_group == new_group >= 0 and pair.problem is None and not rules.lock
        else _refuse(index, pair, old_group, new_group, rules)
        for pair, old_group, new_group in zip(pairs, old_groups, new_groups, strict=True)
    ]
    unknown = [n for n in np.flatnonzero(new_ids < 0).tolist() if refusals[n] == _UNKNOWN_NEW]
    hints = _hints(index, list({news[n] for n in unknown})) if unknown else {}
    for n in unknown:
        refusals[n] = Outcome.UNKNOWN_NEW, hints[news[n]]

    asked = [n for n, refusal in enumerate(refusals) if refusal is None]
    ends = [olds[n] for n in asked], [news[n] for n in asked], old_ids[asked], new_ids[asked]
    chains = itertools.chain.from_iterable(Search(index, rules, threads).batches(*ends))

    obstacles, most_steps = _Obstacles(index, rules, ends), rules.max_steps
    results, codes, searched, found = list[Result](), 0, 0, Outcome.FOUND
    for (row, old, new, _, _), old_group, refusal in zip(pairs, old_groups, refusals, strict=True):
        registered = old_group >= 0
        if not refusal:
            steps, searched = len(chain := next(chains)) - 1, searched + 1
            if not chain:
                refusal = Outcome.BLOCKED, obstacles.name(searched - 1)
            elif most_steps is not None and steps > most_steps:
                refusal = Outcome.BLOCKED, reasons.too_long(steps, most_steps)
        if refusal:
            results.append(new_result((row, old, new, *refusal, [], registered)))
            continue
        reason = reasons.found(steps, registered)
        results.append(new_result((row, old, new, found, reason, chain, registered)))
        if (codes := codes + len(chain)) >= CODES:
            yield _checked(index, results, rules)
            results, codes = [], 0
    if results:
        yield _checked(index, results, rules)


def _checked(index: Index, results: list[Result], rules: Rules) -> list[Result]:
    check_chains(index, [result for result in results if result.chain], rules)
    return results


def _hints(index: Index, codes: list[str]) -> dict[str, str]:
    """For each unregistered new code, a reason that names the registered codes nearest to it."""
    found = zip(codes, index.nearest_each(codes, reasons.NEAREST_SHOWN), strict=True)
    return {code: reasons.unknown_new(code, *nearest) for code, nearest in found}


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
        return _UNKNOWN_NEW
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

    def __init__(self, index: Index, rules: Rules, ends: Ends) -> None:
        self._index, self._rules, self._ends = index, rules, ends
        self._lock = reasons.lock(rules)

    @cached_property
    def _each_alone(self) -> list[tuple[Callable[[int], bool], str]]:
        alone = Rules(avoid=self._rules.avoid), Rules(lock=self._rules.lock)
        tests = (Search(self._index, rules).connects(*self._ends) for rules in alone)
        return list(zip(tests, (reasons.AVOID, self._lock), strict=True))

    def name(self, number: int) -> str:
        """Say which rules block a pair, given its place among the `ends` that were searched."""
        if not (self._rules.avoid and self._rules.lock):
            return self._lock if self._rules.lock else reasons.AVOID
        blamed = [reason for connects, reason in self._each_alone if not connects(number)]
        return " ".join(blamed) or reasons.ALL_RULES
