"""The work behind `Catalogue`. This module loads Numba, so it is imported when one is made."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from ladder import shapes
from ladder.files import sources
from ladder.files.codes import case_of, clean_code
from ladder.files.readers.mapping import read_pairs
from ladder.files.reading import CatalogueFacts, Limits
from ladder.interface import from_index
from ladder.interface.results import as_rows
from ladder.interface.rules import Rules, RulesAsSeen, checked_rules
from ladder_core import plans
from ladder_core.errors import BadInput
from ladder_core.search import BRIDGEABLE
from ladder_core.search.bridges.proposals import Bridges
from ladder_core.search.chains import Search
from ladder_core.search.index import build_index
from ladder_core.search.solve import solve, solve_columns

log = logging.getLogger("ladder.catalogue")

_BATCH = 10_000
_RULES_KEPT = 4


class InMemory:
    """Sorted, distinct codes with their index, and a search for each of the latest rules."""

    def __init__(self, codes: Sequence[str], limits: Limits) -> None:
        self.index, self._limits = build_index([codes]), limits
        self._facts = CatalogueFacts(case_of(codes), frozenset(map(len, codes)), self.index.has)
        self._without_rules = Search(self.index, plans.Rules())
        self._with_rules: dict[int, tuple[RulesAsSeen, Search]] = {}  # by the rules' `id`

    def codes(self) -> list[str]:
        return self.index.decode(np.arange(len(self.index)))

    def search(self, rules: Rules | None) -> Search:
        """The search under some rules. They are checked and remarked on only when they are new."""
        if not rules:
            return self._without_rules
        kept = self._with_rules.get(id(rules))
        if kept and kept[0].matches(rules):
            return kept[1]
        seen = RulesAsSeen(rules)
        checked, notes = checked_rules(rules, self._facts, among=self.index.among, live=self.codes)
        for note in notes:
            log.warning("%s", note)
        search = Search(self.index, checked)
        # A new dictionary, as other threads may be reading the old one.
        latest = list(self._with_rules.items())[1 - _RULES_KEPT :]
        self._with_rules = dict([*latest, (id(rules), (seen, search))])
        return search

    def look_up(self, given: str) -> tuple[str, int]:
        """A code as it is meant, and its id or -1. What cannot be a code is refused."""
        if (found := self.index.id_of(given)) >= 0:  # a registered code is clean
            return given, found
        code = clean_code(sources.code_in(given, "The code"), self._facts.case)
        return code, self.index.id_of(code)

    def ends(self, old: str, new: str) -> tuple[str, str, int, int]:
        """A pair's codes as they are meant, and their ids. An invalid pair has neither id."""
        old_id, new_id = self.index.id_of(old), self.index.id_of(new)
        if old_id >= 0 and new_id >= 0:
            return old, new, old_id, new_id
        old = sources.code_in(old, "Pair 1: the old code")
        new = sources.code_in(new, "Pair 1: the new code")
        with suppress(BadInput):
            (old, old_id), (new, new_id) = self.look_up(old), self.look_up(new)
            return old, new, old_id, new_id
        return old, new, -1, -1

    def rows(self, pairs: sources.Pairs, rules: Rules | None) -> list[shapes.Row]:
        checked, rows = self.search(rules).rules, list[shapes.Row]()
        for batch in self._batches(pairs):
            for columns, numbered in solve_columns(self.index, batch, checked):
                rows += as_rows(columns, numbered.listed_chains(self.index, columns))
        return rows

    def bridges(self, pairs: sources.Pairs, rules: Rules | None) -> Bridges:
        checked = self.search(rules).rules
        stuck = [
            plans.Pair(result.row, result.old, result.new)
            for batch in self._batches(pairs)
            for result in solve(self.index, batch, checked)
            if result.outcome in BRIDGEABLE
        ]
        return Bridges(self.index, stuck, checked)

    def stats(self) -> shapes.Stats:
        return from_index.stats(self.index)

    def explain(self, old: str, new: str, rules: Rules | None) -> shapes.Explanation:
        checked = self.search(rules).rules
        [pair] = self._batches([(old, new)])
        [result] = solve(self.index, pair, checked)
        return from_index.explanation(self.index, result, checked)

    def _batches(self, pairs: sources.Pairs) -> Iterator[list[plans.Pair]]:
        # Listed first, so that anything which is no pair is refused before the work begins.
        if listed := list(sources.pairs_in(pairs)):
            rows = iter(read_pairs(listed, self._limits, self._facts))
            while batch := list(islice(rows, _BATCH)):
                yield batch
