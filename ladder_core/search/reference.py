"""The plain search that tests and auditors hold the fast one against.

It uses only dicts, lists and sets, and shares nothing with the index.
"""

import itertools
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from ladder_core.plans import Outcome, Rules

NO_RULES = Rules()
_MOST_REMEMBERED = 2_000_000  # codes in levels: about 150 MB


def _all_of(groups: Iterable[Iterable[str]]) -> set[str]:
    return set(itertools.chain.from_iterable(groups))


class Reference:
    def __init__(self, codes: Iterable[str]) -> None:
        self.codes = set(codes)
        width = max(map(len, self.codes), default=0)
        self._in_use = [{code[at : at + 1] for code in self.codes} - {""} for at in range(width)]
        # These only remember what was worked out before, so that a large plan can be replayed.
        self._levels: dict[tuple[Rules, str], list[set[str]]] = {}
        self._remembered = 0
        self._steps: dict[Rules, Callable[[str], list[str]]] = {}
        self._group: dict[str, str] = {}

    def neighbours(self, code: str, locked: frozenset[int] = frozenset()) -> list[str]:
        """The registered codes that are one change away from any code, in order."""
        tried: list[str] = []
        for at, characters in enumerate(self._in_use[: len(code)]):
            if at + 1 not in locked:
                before, after = code[:at], code[at + 1 :]
                tried += [f"{before}{character}{after}" for character in characters]
        return sorted(map(sys.intern, self.codes.intersection(tried) - {code}))

    def _steps_under(self, rules: Rules) -> Callable[[str], list[str]]:
        """From a code, the codes that a chain may pass through next."""
        if rules not in self._steps:
            self._steps[rules] = cache(
                lambda code: [c for c in self.neighbours(code, rules.lock) if c not in rules.avoid]
            )
        return self._steps[rules]

    def _levels_from(self, end: str, rules: Rules) -> Iterator[set[str]]:
        """The codes that lie 1, 2, 3… steps from an end."""
        if self._remembered > _MOST_REMEMBERED:
            self._levels, self._remembered = {}, 0
        steps = self._steps_under(rules)
        levels = self._levels.setdefault((rules, end), [set(steps(end))])
        yield from levels
        while True:
            level = _all_of(map(steps, levels[-1]))
            level.difference_update(*levels[-2:])
            levels.append(level)
            self._remembered += len(level)
            yield level

    def chain(self, old: str, new: str, rules: Rules = NO_RULES) -> list[str]:
        """The first shortest chain, or []."""
        if old == new:
            return [old]
        if new not in self.codes:
            return []
        changed = [at for at, (a, b) in enumerate(zip(old, new, strict=False), 1) if a != b]
        if len(old) == len(new) and len(changed) == 1 and changed[0] not in rules.lock:
            return [old, new]

        # Go out from both ends, each time on the smaller side, until the two meet.
        outward, inward = self._levels_from(old, rules), self._levels_from(new, rules)
        ahead, behind = [next(outward)], [next(inward)]
        while ahead[-1].isdisjoint(behind[-1]):
            if not (ahead[-1] and behind[-1]):
                return []
            if len(ahead[-1]) <= len(behind[-1]):
                ahead.append(next(outward))
            else:
                behind.append(next(inward))

        # On the old code's side, keep only what leads to the meeting.
        steps, levels = self._steps_under(rules), [ahead.pop() & behind.pop()]
        while ahead:
            levels.append(ahead.pop() & _all_of(map(steps, levels[-1])))

        # Now every way through the levels is a shortest chain. Take the smallest code each time.
        chain = [old]
        for level in levels[::-1] + behind[::-1]:
            chain.append(min(level.intersection(steps(chain[-1]))))
        return [*chain, new]

    def connects(self, old: str, new: str) -> bool:
        """Whether there is any chain to a registered code, rules aside."""
        steps = self._steps_under(NO_RULES)
        level = set() if new in self._group else {new}
        while level:
            self._group.update(dict.fromkeys(level, new))
            level = _all_of(map(steps, level)).difference(self._group)
        firsts = [old] if old in self.codes else steps(old)
        return any(self._group.get(code) == self._group[new] for code in firsts)

    def answer(self, old: str, new: str, rules: Rules = NO_RULES) -> tuple[Outcome, list[str]]:
        """The outcome and the chain for two valid codes."""
        if len(old) != len(new):
            return Outcome.LENGTH_MISMATCH, []
        if new not in self.codes:
            return Outcome.UNKNOWN_NEW, []
        if rules.require_old and old not in self.codes:
            return Outcome.UNKNOWN_OLD, []
        if not self.connects(old, new):
            return Outcome.NO_CHAIN, []
        chain = self.chain(old, new, rules)
        if not chain or (rules.max_steps is not None and len(chain) - 1 > rules.max_steps):
            return Outcome.BLOCKED, []
        return Outcome.FOUND, chain
