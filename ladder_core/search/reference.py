"""The plain search that tests and auditors hold the fast one against.

It tries every substitution against a set, in one direction, and shares nothing with the index.
"""

from collections import defaultdict, deque
from collections.abc import Iterable

from ladder_core.plans import Outcome, Rules

NO_RULES = Rules()


class Reference:
    def __init__(self, codes: Iterable[str]) -> None:
        self.codes = set(codes)
        self._alphabet: defaultdict[int, set[str]] = defaultdict(set)
        for code in self.codes:
            for position, character in enumerate(code):
                self._alphabet[position].add(character)
        # Both only remember what was worked out before, so that a large plan can be replayed.
        self._neighbours: dict[str, list[str]] = {}
        self._group: dict[str, str] = {}

    def neighbours(self, code: str) -> list[str]:
        if code not in self._neighbours:
            tried = {
                code[:position] + character + code[position + 1 :]
                for position in range(len(code))
                for character in self._alphabet[position]
            }
            self._neighbours[code] = sorted((tried & self.codes) - {code})
        return self._neighbours[code]

    def chain(self, old: str, new: str, rules: Rules = NO_RULES) -> list[str]:
        """The first shortest chain, or [].

        Neighbours are queued in order, so each code is first reached by the first chain to it.
        """
        came_from: dict[str, str] = {old: old}
        queue = deque([old])
        while queue and new not in came_from:
            code = queue.popleft()
            for step in self.neighbours(code):
                if step in came_from or (step in rules.avoid and step != new):
                    continue
                if not (rules.lock and rules.broken_locks(code, step)):
                    came_from[step] = code
                    queue.append(step)
        if new not in came_from:
            return []
        chain = [new]
        while chain[-1] != old:
            chain.append(came_from[chain[-1]])
        return chain[::-1]

    def connects(self, old: str, new: str) -> bool:
        """Whether there is any chain to a registered code, rules aside."""
        if new not in self._group:
            self._group[new] = new
            pending = [new]
            while pending:
                for step in self.neighbours(pending.pop()):
                    if step not in self._group:
                        self._group[step] = new
                        pending.append(step)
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
