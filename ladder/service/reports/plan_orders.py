"""Where accounts can be after several plans, when the order of those plans is only partly known.

An *order* has every plan once, and none before one that is known to be earlier. There are too many
to try in turn, so the search follows an account from move to move, and keeps only what those moves
say of the order. Plans are numbered from 0, and a set of them is the bits of an integer.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from typing import NamedTuple

MOST_REPEATS = 100_000  # how often a search may try steps that it has tried before


class Step(NamedTuple):
    """A way in which a plan may take an account off a code."""

    plan: int
    old: str
    new: str
    empties: bool  # the plan leaves no account on the old code


class _State(NamedTuple):
    """An account just after a move, or before any."""

    code: str
    free: int  # the plans that may still come, as no move so far was made by them or after them
    due: int  # those of them that cannot be over yet, as the account would have moved


@dataclass(frozen=True)
class Answer:
    codes: set[str]
    steps: list[Step]  # those that some order takes, and the nearest to the start first
    unordered: set[int]  # the plans whose unknown order bears on the answer
    is_exact: bool  # if not, the search was cut short, and it holds more than any order gives


class Orders:
    """Every order of some plans. `earlier` gives each plan those that are known to precede it.

    It raises `graphlib.CycleError` if there is no such order.
    """

    def __init__(
        self, earlier: Mapping[int, Collection[int]], steps_from: Callable[[str], Sequence[Step]]
    ) -> None:
        self._steps_from = cache(steps_from)
        self._plans_emptying = cache(
            lambda code: {step.plan for step in self._steps_from(code) if step.empties}
        )
        self._all = sum(1 << plan for plan in earlier)
        self._earlier, self._later = dict.fromkeys(earlier, 0), dict.fromkeys(earlier, 0)
        in_turn = list(TopologicalSorter(earlier).static_order())
        for plan in in_turn:
            for other in earlier[plan]:
                self._earlier[plan] |= self._earlier[other] | 1 << other
        for plan in reversed(in_turn):
            for other in earlier[plan]:
                self._later[other] |= self._later[plan] | 1 << plan

    def rank(self, plan: int) -> int:
        """A number that is greater for a plan than for any that is known to be earlier."""
        return self._earlier[plan].bit_count()

    def ends_of(self, code: str) -> Answer:
        """The codes on which some order leaves the accounts that began on this one."""
        search = self._search([code])
        steps = list(dict.fromkeys(step for _, step, _ in search.moves))
        ends = {state.code for state in search.states if not state.due}
        return Answer(ends, steps, self._unordered(steps, steps), search.is_exact)

    def sources_of(self, is_goal: Callable[[str], bool], candidates: Iterable[str]) -> Answer:
        """Those of the candidates whose accounts some order brings onto a goal, at any time."""
        search = self._search([code for code in candidates if not is_goal(code)])
        ways_in = defaultdict[_State, list[_State]](list)
        for before, _, after in search.moves:
            if not is_goal(before.code):
                ways_in[after].append(before)
        waiting = [state for state in search.states if is_goal(state.code)]
        leading = set(waiting)
        while waiting:
            found = set(ways_in[waiting.pop()]) - leading
            leading |= found
            waiting += found
        on_the_way = [
            (step, after)
            for before, step, after in search.moves
            if before in leading and not is_goal(before.code)
        ]
        steps = list(dict.fromkeys(step for step, after in on_the_way if after in leading))
        unordered = self._unordered(steps, [step for step, _ in on_the_way])
        sources = {start.code for start in search.starts if start in leading}
        return Answer(sources, steps, unordered, search.is_exact)

    def _search(self, codes: Sequence[str]) -> "_Search":
        """Follow accounts from these codes. If that is too much work, ignore the plans' order."""
        search = _Search([self._arrive(code, self._all, self._all) for code in codes])
        if search.run(self._moves_in_order):
            return search
        search = _Search([_State(code, self._all, 0) for code in codes], is_exact=False)
        search.run(self._moves_in_any_order)
        return search

    def _moves_in_order(self, state: _State) -> Iterable[tuple[Step, _State | None]]:
        """Each step from a state's code, and where it leads. None if it is not that plan's turn."""
        for step in self._steps_from(state.code):
            own, earlier = 1 << step.plan, self._earlier[step.plan]
            if state.free & own and not state.due & earlier:
                free, due = state.free & ~(own | earlier), state.due & ~own | self._later[step.plan]
                yield step, self._arrive(step.new, free, due)
            else:
                yield step, None

    def _moves_in_any_order(self, state: _State) -> Iterable[tuple[Step, _State | None]]:
        return ((step, state._replace(code=step.new)) for step in self._steps_from(state.code))

    def _arrive(self, code: str, free: int, due: int) -> _State:
        """While an account stands on a code, each plan that may leave it there can go by."""
        still_due = 0
        for plan in self._plans_emptying(code):
            if due >> plan & 1:
                still_due |= 1 << plan | self._later[plan]
        return _State(code, free, still_due)

    def _unordered(self, steps: Iterable[Step], rivals: Iterable[Step]) -> set[int]:
        """The plans of steps and of rivals that meet on a code, and are in no known order."""
        leaving, found = defaultdict[str, int](int), 0
        for rival in rivals:
            leaving[rival.old] |= 1 << rival.plan
        for plan, old, new, _ in steps:
            ordered = self._earlier[plan] | self._later[plan] | 1 << plan
            if others := (leaving[old] | leaving[new]) & ~ordered:
                found |= others | 1 << plan
        return {plan for plan in self._earlier if found >> plan & 1}


class _Search:
    """The states that can be reached from some, and the moves between them, breadth first."""

    def __init__(self, starts: list[_State], is_exact: bool = True) -> None:
        self.starts, self.is_exact = starts, is_exact
        self.states = set(starts)
        self.moves: list[tuple[_State, Step, _State]] = []

    def run(self, moves_of: Callable[[_State], Iterable[tuple[Step, _State | None]]]) -> bool:
        """Search to the end, or return False once an exact search has repeated itself too much."""
        waiting, tried, tries = deque(self.starts), set[Step](), 0
        while waiting:
            state = waiting.popleft()
            for step, after in moves_of(state):
                tried.add(step)
                tries += 1
                if after is None:
                    continue
                self.moves.append((state, step, after))
                if after not in self.states:
                    self.states.add(after)
                    waiting.append(after)
            if self.is_exact and tries - len(tried) > MOST_REPEATS:
                return False
        return True
