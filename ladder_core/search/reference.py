"""The plain search that tests and auditors hold the fast one against.

It uses only lists and sets, and shares nothing with the index. Codes that differ at just one
position form a *bucket* (`SA_`: SAL, SAN, SAV). A step is then two hops: from a code to one of its
buckets, and on to another code in it. Codes are numbered in order, and buckets after them.
"""

from collections import defaultdict
from collections.abc import Iterable

from ladder_core.plans import Outcome, Rules

NO_RULES = Rules()


class Reference:
    def __init__(self, codes: Iterable[str]) -> None:
        self.codes = set(codes)
        self._characters = set("".join(self.codes))
        self._sorted = sorted(self.codes)
        self._number = {code: n for n, code in enumerate(self._sorted)}
        self._links: list[list[int]] = [[] for _ in self._sorted]  # where one hop leads
        self._buckets_at = {
            position: self._add_buckets(position)
            for position in range(1, max(map(len, self.codes), default=0) + 1)
        }
        # Both only remember what was worked out before, so that a large plan can be replayed.
        self._walls: dict[Rules, set[int]] = {}
        self._group: dict[int, int] = {}

    def _add_buckets(self, position: int) -> range:
        alike = defaultdict(list)
        for code, n in self._number.items():
            if position <= len(code):
                alike[code[: position - 1] + code[position:]].append(n)
        buckets = [members for members in alike.values() if len(members) > 1]
        first = len(self._links)
        self._links += buckets
        for bucket, members in enumerate(buckets, first):
            for n in members:
                self._links[n].append(bucket)
        return range(first, len(self._links))

    def _hop(self, level: set[int]) -> set[int]:
        return set().union(*map(self._links.__getitem__, level))

    def _forbidden(self, rules: Rules) -> set[int]:
        """The avoided codes, and the buckets of locked positions."""
        if rules not in self._walls:
            avoided = {self._number[code] for code in rules.avoid & self.codes}
            self._walls[rules] = avoided.union(*(self._buckets_at.get(p, ()) for p in rules.lock))
        return self._walls[rules]

    def neighbours(self, code: str) -> list[str]:
        """The registered codes that are one change away from any code, in order."""
        tried = {
            code[:position] + character + code[position + 1 :]
            for position in range(len(code))
            for character in self._characters
        }
        return sorted((tried & self.codes) - {code})

    def chain(self, old: str, new: str, rules: Rules = NO_RULES) -> list[str]:
        """The first shortest chain, or []."""
        if old == new:
            return [old]
        if new not in self.codes:
            return []
        if old in self.codes:
            return self._first_chain([old], new, rules)
        firsts = [
            step
            for step in self.neighbours(old)
            if (step == new or step not in rules.avoid) and not rules.broken_locks(old, step)
        ]
        rest = self._first_chain(firsts, new, rules)
        return [old, *rest] if rest else []

    def _first_chain(self, starts: list[str], new: str, rules: Rules) -> list[str]:
        # What lies 0, 1, 2… hops from each end. The smaller side grows until the two meet.
        ahead, behind = [{self._number[code] for code in starts}], [{self._number[new]}]
        ends, forbidden = ahead[0] | behind[0], self._forbidden(rules)
        while ahead[-1].isdisjoint(behind[-1]):
            side = ahead if len(ahead[-1]) <= len(behind[-1]) else behind
            level = self._hop(side[-1])
            level.difference_update(*side[-2:-1], (level & forbidden) - ends)
            if not level:
                return []
            side.append(level)

        # On the old code's side, keep only what leads to the meeting.
        ahead[-1] &= behind.pop()
        for hops in reversed(range(len(ahead) - 1)):
            ahead[hops] &= self._hop(ahead[hops + 1])

        # Now every way through the levels is a shortest chain. Take the smallest code each time.
        levels = ahead + behind[::-1]
        chain = [min(levels[0])]
        for buckets, codes in zip(levels[1::2], levels[2::2], strict=True):
            chain.append(min(codes & self._hop(buckets & self._hop({chain[-1]}))))
        return [self._sorted[n] for n in chain]

    def connects(self, old: str, new: str) -> bool:
        """Whether there is any chain to a registered code, rules aside."""
        goal = self._number[new]
        level = set() if goal in self._group else {goal}
        while level:
            self._group.update(dict.fromkeys(level, goal))
            level = self._hop(level).difference(self._group)
        firsts = [old] if old in self.codes else self.neighbours(old)
        return any(self._group.get(self._number[code]) == self._group[goal] for code in firsts)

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
