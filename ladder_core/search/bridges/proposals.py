"""The way in: a proposal for some rows, or a table of choices, each checked by solving with it."""

import operator
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from ladder_core.plans import Choice, Pair, Proposal, Rules, Span
from ladder_core.search.bridges import method
from ladder_core.search.bridges.effort import Progress, unheard
from ladder_core.search.bridges.pruning import prune
from ladder_core.search.bridges.terrain import Ends, terrains
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.index import Index, build_index
from ladder_core.search.interrupts import stop_if_unwanted
from ladder_core.search.solve import solve_in_batches

_BATCH = 10_000
_CODES_A_LOOK = 200  # indexing so many codes costs more than a look for the neighbours of one
_TIGHTER_LIMITS = 5  # that are compared with the bridge that has the fewest codes
_LONGEST_DETOUR = 3  # steps by which the tightest limit is eased, if it loses rows


@dataclass
class _Bridge:
    """Some codes, and what solving with them shows."""

    codes: list[str] = field(default_factory=list)
    steps: dict[Ends, int] = field(default_factory=dict)  # of each row that has a chain
    passed: dict[Ends, set[str]] = field(default_factory=dict)  # the bridge's codes in that chain
    at_least: int = 1  # no bridge that serves the same rows has fewer codes

    @property
    def longest(self) -> int:
        return max(self.steps.values(), default=0)


class Bridges:
    """The bridges for some pairs that have no chain under some rules.

    Withdrawn codes are proposed only for the pairs for which no way round them is found.
    A `listener` is told how much of the work is done, from 0 to 1.

    >>> index = build_index([["BND", "CRD"]])
    >>> rules = Rules(avoid=frozenset({"CND"}))
    >>> Bridges(index, [Pair(1, "BND", "CRD")], rules).propose()["register"]
    ['BRD']
    """

    def __init__(
        self,
        index: Index,
        pairs: Sequence[Pair],
        rules: Rules,
        withdrawn: frozenset[str] = frozenset(),
    ) -> None:
        self._index, self._rules, self._withdrawn = index, rules, withdrawn
        self._numbered = [(pair.row, (pair.old, pair.new)) for pair in pairs]
        self._rows = sorted({ends for _, ends in self._numbered})
        self._unlimited: _Bridge | None = None

    def propose(
        self, max_steps: int | None = None, listener: Callable[[float], None] = unheard
    ) -> Proposal:
        """The fewest codes found within the rules and `max_steps`, then the fewest steps."""
        bridge = self._within(max_steps, Progress(listener))
        parts = self._parts(bridge)
        return {
            "register": [code for part in parts for code in part["register"]],
            "unblocks": [row for row, ends in self._numbered if ends in bridge.steps],
            "unbridged": [row for row, ends in self._numbered if ends not in bridge.steps],
            "minimal": len(bridge.codes) == bridge.at_least,
            "bridges": parts,
            "longest": bridge.longest,
            "steps": self._total_steps(bridge),
        }

    def compare(self, listener: Callable[[float], None] = unheard) -> list[Choice]:
        """Bridges for the same rows, from the fewest codes to the shortest chains.

        None is listed that another beats or equals on both counts, or that owes its shorter chains
        to a withdrawn code.
        """
        progress, parts = Progress(listener), _TIGHTER_LIMITS + 1
        fewest = self._within(None, progress.part(0, 1 / parts))
        if not fewest.steps:
            return []
        loosest = fewest.longest if fewest is self._unlimited else self._rules.max_steps or 0
        choices = [self._choice(loosest, fewest)]
        tightest = max(sum(map(operator.ne, old, new)) for old, new in fewest.steps)
        limits, tried = _spread_out(fewest.longest, tightest), set[int]()
        for n, wanted in enumerate(limits, 1):
            part = progress.part(n / (len(limits) + 1), (n + 1) / (len(limits) + 1))
            # Avoided codes may leave no chain that short. Then a little more may do.
            for limit in range(wanted, min(wanted + _LONGEST_DETOUR, choices[-1]["max_steps"])):
                if limit not in tried:
                    tried.add(limit)
                    bridge = self._within(limit, part)
                    brought_back = self._withdrawn.intersection(bridge.codes) - set(fewest.codes)
                    if bridge.steps.keys() == fewest.steps.keys() and not brought_back:
                        choices.append(self._choice(limit, bridge))
                        break
        unbeaten: list[Choice] = []
        for choice in sorted(choices, key=operator.itemgetter("codes", "longest", "max_steps")):
            if not unbeaten or choice["longest"] < unbeaten[-1]["longest"]:
                unbeaten.append(choice)
        return unbeaten

    def _choice(self, limit: int, bridge: _Bridge) -> Choice:
        return {
            "max_steps": limit,
            "codes": len(bridge.codes),
            "longest": bridge.longest,
            "steps": self._total_steps(bridge),
        }

    def _total_steps(self, bridge: _Bridge) -> int:
        return sum(bridge.steps.get(ends, 0) for _, ends in self._numbered)

    def _parts(self, bridge: _Bridge) -> list[Span]:
        """Sort a bridge's codes into parts, by the rows whose chains pass through them."""
        rows_of, codes_of = defaultdict(list), defaultdict(list)
        for row, ends in self._numbered:
            for code in bridge.passed.get(ends, ()):
                rows_of[code].append(row)
        for code in sorted(rows_of):
            codes_of[tuple(rows_of[code])].append(code)
        in_order = sorted(codes_of, key=lambda rows: (-len(rows), len(codes_of[rows]), rows))
        return [{"register": codes_of[rows], "unblocks": list(rows)} for rows in in_order]

    def _within(self, max_steps: int | None, progress: Progress) -> _Bridge:
        """The bridge for a limit. That for no limit comes first, as it may meet the limit."""
        limit = min(n for n in (max_steps, self._rules.max_steps, FAR) if n is not None)
        middle = 1 if limit == FAR else 0 if self._unlimited else 0.4
        if self._unlimited is None:
            self._unlimited = self._build(FAR, [], progress.part(0, middle))
        if self._unlimited.longest <= limit:
            return self._unlimited
        bridge = self._build(limit, self._unlimited.codes, progress.part(middle, 1))
        same_rows = bridge.steps.keys() == self._unlimited.steps.keys()
        if same_rows and self._withdrawn.isdisjoint(bridge.codes):  # the proof left those out
            bridge.at_least = self._unlimited.at_least
        return bridge

    def _build(self, limit: int, start: list[str], progress: Progress) -> _Bridge:
        """Find a bridge that keeps off withdrawn codes, then one for the rows that it leaves."""
        rules = replace(self._rules, max_steps=limit)
        clean = [code for code in start if code not in self._withdrawn]
        codes, at_least, possible = self._search(
            self._rows, self._keeping_off(rules), clean, progress
        )
        bridge = self._solved_with(codes, rules)
        if len(bridge.steps) == possible:
            bridge.at_least = max(at_least, 1)
        elif self._withdrawn:
            left = [ends for ends in self._rows if ends not in bridge.steps]
            codes += self._search(left, rules, [], progress.part(1, 1))[0]
            bridge = self._solved_with(self._pruned(codes, rules), rules)
        return bridge

    def _search(
        self, rows: list[Ends], rules: Rules, start: list[str], progress: Progress
    ) -> tuple[list[str], int, int]:
        """Codes for some rows, how many are proven needed, and how many rows could be served."""
        codes, at_least, done, limit = list[str](), 0, 0, _limit_of(rules)
        for terrain in terrains(self._index, rows, rules, self._withdrawn):
            count = len(terrain.rows)
            part = progress.part(done / len(rows), (done + count) / len(rows))
            if limit == FAR:
                at_least += method.bridge_of_any_length(terrain, count / len(rows), part)
            else:
                terrain.add_written(start)
                method.bridge_within(terrain, limit, count / len(rows), part)
            codes, done = codes + terrain.written(), done + count
        # An import would join a letter and the accent after it, and so register another code.
        if unfit := {code for code in codes if not unicodedata.is_normalized("NFC", code)}:
            rules = replace(rules, avoid=rules.avoid | unfit)
            return self._search(rows, rules, start, progress.part(1, 1))
        return codes, at_least, done

    def _pruned(self, codes: list[str], rules: Rules) -> list[str]:
        kept = []
        for terrain in terrains(self._index, self._rows, rules, self._withdrawn):
            terrain.add_written(codes)
            prune(terrain, _limit_of(rules))
            kept += terrain.written()
        return kept

    def _keeping_off(self, rules: Rules, but: Sequence[str] = ()) -> Rules:
        withdrawn = self._withdrawn.difference(but)
        return replace(rules, avoid=rules.avoid | withdrawn) if withdrawn else rules

    def _codes_around(self, codes: list[str]) -> list[str]:
        """Registered codes, with at least those that the rows could reach by way of `codes`."""
        index, ids = self._index, np.arange(len(self._index))
        if (len(codes) + len(self._rows)) * _CODES_A_LOOK < len(index):
            near = [index.neighbours(code) for code in chain(codes, *self._rows)]
            ids = ids[np.isin(index.component, index.component[np.concatenate(near)])]
        return index.decode(ids)

    def _solved_with(self, codes: list[str], rules: Rules) -> _Bridge:
        """Solve the rows as a replan would, by the search that knows nothing of bridges."""
        bridge, proposed, extended = _Bridge(codes), set(codes), self._index
        if added := proposed - extended.among(codes):
            extended = build_index([sorted([*self._codes_around(codes), *added])])
        rules = self._keeping_off(rules, but=codes)
        for start in range(0, len(self._rows), _BATCH):
            stop_if_unwanted()
            pairs = [Pair(0, old, new) for old, new in self._rows[start : start + _BATCH]]
            for result in chain.from_iterable(solve_in_batches(extended, pairs, rules)):
                if result.chain:
                    bridge.steps[result.old, result.new] = len(result.chain) - 1
                    bridge.passed[result.old, result.new] = proposed.intersection(result.chain[1:])
        return bridge


def _limit_of(rules: Rules) -> int:
    return FAR if rules.max_steps is None else rules.max_steps


def _spread_out(longest: int, tightest: int) -> list[int]:
    """A few limits from just below `longest` down to `tightest`, each smaller by a like factor.

    >>> _spread_out(12, 4)
    [10, 8, 6, 5, 4]
    """
    count, limits = _TIGHTER_LIMITS, set[int]()
    for n in range(1, count + 1):
        power = longest ** (count - n) * tightest**n  # whole numbers round alike everywhere
        limits.add(
            min((abs(limit**count - power), limit) for limit in range(tightest, longest + 1))[1]
        )
    return sorted(limits - {longest}, reverse=True)
