"""One outcome, with its reason, for every pair."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from ladder_core.columns import Columns
from ladder_core.plans import Outcome, Pair, Result, Rules, new_result
from ladder_core.search import reasons
from ladder_core.search.chains import Chains, Search, as_text
from ladder_core.search.check import check
from ladder_core.search.compiled import Array
from ladder_core.search.index import Index
from ladder_core.search.numbered import Numbered

Refusal = tuple[Outcome, str]
Ends = tuple[list[str], list[str], Array, Array]  # old codes, new codes, and the ids of each

# Its reason is filled in afterwards, as nearest codes are found far sooner for many rows at once.
_UNKNOWN_NEW: Refusal = Outcome.UNKNOWN_NEW, ""
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Asked(Protocol):
    """What the search reads of a `Pair`."""

    @property
    def row(self) -> int: ...
    @property
    def old(self) -> str: ...
    @property
    def new(self) -> str: ...
    @property
    def problem(self) -> str | None: ...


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
    """Yield many pairs' checked results in batches, with an object for each row."""
    for columns, _numbered in solve_columns(index, pairs, rules, threads):
        rows, olds, news, outcomes, texts, _, registered = columns
        typed = [_OUTCOMES[outcome] for outcome in outcomes]
        fields = rows, olds, news, typed, texts, columns.listed_chains(), registered
        yield list(map(new_result, zip(*fields, strict=True)))


def solve_columns(
    index: Index, pairs: Sequence[Asked], rules: Rules, threads: int = 1
) -> Iterator[tuple[Columns, Numbered]]:
    """Yield many pairs' checked results in batches, as long chains could fill the memory."""
    rows = [pair.row for pair in pairs]
    olds, news = [pair.old for pair in pairs], [pair.new for pair in pairs]
    old_ids, new_ids = index.ids(olds), index.ids(news)
    refusals = _refusals(index, pairs, old_ids, new_ids, rules)
    wanted = new_ids.copy()
    wanted[list(refusals)] = -1
    ends, part = (olds, news, old_ids, wanted), slice(0, 0)
    obstacles = _Obstacles(index, rules, ends)
    for ids, lengths in Search(index, rules, threads).id_batches(olds, old_ids, wanted):
        part = slice(part.stop, part.stop + len(lengths))
        registered = (old_ids[part] >= 0).tolist()
        steps = (lengths - 1).tolist()
        outcomes = [Outcome.FOUND.value] * len(steps)
        texts = list(map(reasons.found, steps, registered))
        kept = (lengths > 0) & (rules.max_steps is None or lengths - 1 <= rules.max_steps)
        for n in np.flatnonzero(~kept).tolist():
            place, outcome = part.start + n, Outcome.BLOCKED
            if place in refusals:
                outcome, texts[n] = refusals[place]
            elif rules.max_steps is not None and steps[n] > rules.max_steps:
                texts[n] = reasons.too_long(steps[n], rules.max_steps)
            else:
                texts[n] = obstacles.name(place)
            outcomes[n] = str(outcome)
        chains = Chains(ids[kept.repeat(lengths)], lengths * kept)
        points = chains.characters(index, olds[part])
        codes = as_text(points, chains.lengths)
        columns = Columns(rows[part], olds[part], news[part], outcomes, texts, codes, registered)
        check(columns, chains, points, rules)
        yield columns, Numbered.of(columns, old_ids[part], new_ids[part], chains)


def _refusals(
    index: Index, pairs: Sequence[Asked], old_ids: Array, new_ids: Array, rules: Rules
) -> dict[int, Refusal]:
    """The pairs that need no search, by their places."""
    olds, news = (np.where(ids < 0, -1, index.component[ids]) for ids in (old_ids, new_ids))
    # Most rows are of two codes in one component, and so of one length.
    doubtful = (olds != news) | (olds < 0) | bool(rules.lock)
    doubtful[[n for n, pair in enumerate(pairs) if pair.problem is not None]] = True
    refusals = {
        n: refusal
        for n in np.flatnonzero(doubtful).tolist()
        if (refusal := _refuse(index, pairs[n], int(olds[n]), int(news[n]), rules))
    }
    if unknown := {n: pairs[n].new for n, refusal in refusals.items() if refusal is _UNKNOWN_NEW}:
        hints = _hints(index, list(set(unknown.values())))
        refusals |= {n: (Outcome.UNKNOWN_NEW, hints[new]) for n, new in unknown.items()}
    return refusals


def _hints(index: Index, codes: list[str]) -> dict[str, str]:
    """For each unregistered new code, a reason that names the registered codes nearest to it."""
    found = zip(codes, index.nearest_each(codes, reasons.NEAREST_SHOWN), strict=True)
    return {code: reasons.unknown_new(code, *nearest) for code, nearest in found}


def _refuse(
    index: Index, pair: Asked, old_group: int, new_group: int, rules: Rules
) -> Refusal | None:
    """The outcomes that need no search. A group is a component, or -1 for an unregistered code."""
    old, new, problem = pair.old, pair.new, pair.problem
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
        avoided, live = len(index.avoided(rules.avoid)) if rules.avoid else 0, len(index)
        self._avoid, self._lock = reasons.avoid(avoided, live), reasons.lock(rules)
        self._both = reasons.avoid_and_lock(avoided, live)

    @cached_property
    def _each_alone(self) -> list[tuple[Callable[[int], bool], str]]:
        alone = Rules(avoid=self._rules.avoid), Rules(lock=self._rules.lock)
        tests = (Search(self._index, rules).connects(*self._ends) for rules in alone)
        return list(zip(tests, (self._avoid, self._lock), strict=True))

    def name(self, number: int) -> str:
        """Say which rules block a pair, given its place among the `ends`."""
        if not (self._rules.avoid and self._rules.lock):
            return self._lock if self._rules.lock else self._avoid
        blamed = [reason for connects, reason in self._each_alone if not connects(number)]
        return " ".join(blamed) or self._both
