"""Where the choices of a bridge lie in their plot, in per cent of its width and its height.

Both scales are logarithmic, as one choice may have a thousand times the codes of another.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ladder.shapes import Choice

_MOST_LINES = 5


class Point(NamedTuple):
    x: float
    y: float
    choice: Choice


class Plot(NamedTuple):
    points: list[Point]
    lines: list[tuple[float, int]]  # the height of each line of the grid, and its number of codes


def plot_of(choices: Sequence[Choice]) -> Plot | None:
    """Plot the codes of some choices against their longest chains. One alone needs no plot."""
    if len(choices) < 2:
        return None
    marks = _round_numbers_around([choice.codes for choice in choices])
    x, y = _scale([choice.longest for choice in choices], 6, 94), _scale(marks, 100, 0)
    points = [Point(x(choice.longest), y(choice.codes), choice) for choice in choices]
    return Plot(points, [(y(mark), mark) for mark in marks])


def _scale(values: Sequence[int], start: float, end: float) -> Callable[[int], float]:
    low, high = min(values), max(values)
    return lambda value: round(start + (end - start) * math.log(value / low, high / low), 1)


def _round_numbers_around(values: Sequence[int]) -> list[int]:
    """A few round numbers, from one at or below some values to one at or above them.

    >>> _round_numbers_around([9, 6600]), _round_numbers_around([1546, 6000])
    ([1, 10, 100, 1000, 10000], [1000, 2000, 5000, 10000])
    """
    for digits in ((1, 2, 5), (1,)):
        every = [digit * 10**power for power in range(10) for digit in digits]
        low = max(number for number in every if number <= min(values))
        high = min(number for number in every if number >= max(values))
        marks = [number for number in every if low <= number <= high]
        if len(marks) <= _MOST_LINES:
            break
    return marks
