"""The plain search that tests and auditors hold the fast one against.

It uses only dicts and sets, and shares nothing with the index.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from ladder_core.plans import Outcome, Rules

NO_RULES = Rules()
_MOST_REMEMBERED = 2_000_000  # codes in levels: about 150 MB


class Reference:
    def __init__(self, codes: Iterable[str]) -> None:
        self.codes = set(codes)
        # A bucket holds the codes that fit one pattern: SAL, SAN and SAV all fit "SA", then "".
        self._buckets: dict[tuple[str, str], list[str]] = defaultdict(list)
        for code in self.codes:
            for at in range(len(code)):
                self._buckets[code[:at], code[at + 1 :]].append(code)
        # These only remember what was worked out before, so that a large plan can be replayed.
        self._levels: dict[tuple[Rules, str], list[set[str]]] = {}
        self._remembered = 0
        self._steps: dict[Rules, Callable[[str], set[str]]] = {}
        self._group: dict[str, str] = {}

    def neighbours(self, code: str, locked: frozenset[int] = frozenset()) -> list[str]:
        """The registered codes that are one change away from any code, in order."""
        free = (at for at in range(len(code)) if at + 1 not in locked)
        buckets = (self._buckets.get((code[:at], code[at + 1 :]), ()) for at in free)
        return sorted(set[str]().union(*buckets) - {code})

    def _steps_under(self, rules: Rules) -> Callable[[str], set[str]]:
        """From a code, the codes that a chain may pass through next."""
        if rules not in self._steps:
            self._steps[rules] = cache(lambda c: set(self.neighbours(c, rules.lock)) - rules.avoid)
        return self._steps[rules]

    def _levels_from(self, end: str, rules: Rules) -> Iterator[set[str]]:
        """The codes that lie 1, 2, 3… steps from an end."""
        if self._remembered > _MOST_REMEMBERED:
            self._levels, self._remembered = {}, 0
        steps = self._steps_under(rules)
        levels = self._levels.setdefault((rules, end), [steps(end)])
        yield from levels
        while True:
            levels.append(set[str]().union(*map(steps, levels[-1])).difference(*levels[-2:]))
            self._remembered += len(levels[-1])
            yield levels[-1]

    def chain(self, old: str, new: str, rules: Rules = NO_RULES) -> list[str]:
        """The first shortest chain, or []."""
        if old == new:
            return [old]
        if new not in self.codes:
            return []
        if new in self.neighbours(old, rules.lock):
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
            levels.append(ahead.pop().intersection(set[str]().union(*map(steps, levels[-1]))))

        # Now every way through the levels is a shortest chain. Take the smallest code each time.
        chain = [old]
        for level in levels[::-1] + behind[::-1]:
            chain.append(min(level & steps(chain[-1])))
        return [*chain, new]

    def connects(self, old: str, new: str) -> bool:
        """Whether there is any chain to a registered code, rules aside."""
        level = set() if new in self._group else {new}
        while level:
            self._group.update(dict.fromkeys(level, new))
            level = set[str]().union(*map(self.neighbours, level)).difference(self._group)
        firsts = [old] if old in self.codes else self.neighbours(old)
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
