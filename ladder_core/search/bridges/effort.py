"""What keeps a search bounded, and the same on every machine: counted work and seeded chance."""

import random
from collections.abc import Callable

from ladder_core.search.interrupts import stop_if_unwanted

# A unit of work is about what it takes to follow one link of the graph.
_A_CALL = 5_000  # the Python around a compiled loop


class Effort:
    """The work that a search has done. The clock is never asked, as machines differ in speed."""

    def __init__(self) -> None:
        self.spent = 0
        self._chance = random.Random(0)

    def spend(self, work: int) -> None:
        """Count some work, and stop the search if nobody wants its answer any more."""
        self.spent += int(work) + _A_CALL
        stop_if_unwanted()

    def draw(self, below: int = 2**31) -> int:
        """Draw a whole number. Of Python's draws, only `random()` is the same in all versions."""
        return int(self._chance.random() * below)


def unheard(_done: float) -> None:
    """The listener for progress that nobody follows."""


class Progress:
    """Tells a listener how much of some work is done, from 0 to 1."""

    def __init__(self, tell: Callable[[float], None]) -> None:
        self.tell = tell

    def part(self, start: float, end: float) -> "Progress":
        """The progress of a part of the work, which takes the whole from `start` to `end`."""
        return Progress(lambda done: self.tell(start + (end - start) * min(done, 1)))
