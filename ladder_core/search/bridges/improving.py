"""Improving a bridge: take a few codes out, mend the gap in another way, and keep the better."""

from typing import NamedTuple

import numpy as np

from ladder_core.search.bridges import hamming
from ladder_core.search.bridges.covering import best_crossing
from ladder_core.search.bridges.effort import Progress
from ladder_core.search.bridges.terrain import SAVING_FOR_A_STEP, Terrain
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.compiled import Array

_MOST_TAKEN_OUT = 4
_SAMPLE = 32  # rows, from whose searches the cost of all is judged


class Price(NamedTuple):
    codes: int
    longest: int
    steps: int


def improve(terrain: Terrain, limit: int, work: int, patience: int, progress: Progress) -> None:
    """Look for a bridge with fewer codes, or else a shorter longest chain, or else fewer steps.

    It ends when `work` is spent, or after `patience` attempts in a row that gained nothing.
    """
    effort, start = terrain.effort, terrain.effort.spent
    if work <= 0 or not terrain.bridge or not _can_measure(terrain, limit, work // 4):
        return
    steps = terrain.steps(terrain.rows, limit)
    rows, steps = terrain.rows[steps < FAR], steps[steps < FAR]
    best, idle = set(terrain.bridge), 0
    while effort.spent - start < work and idle < patience:
        bridge, price = set(terrain.bridge), _price(terrain, steps)
        mended = _mend(terrain, rows, steps, _some_codes(terrain, rows, steps), limit)
        idle += 1
        if mended is None or not _is_no_worse(_price(terrain, mended), price, limit):
            terrain.set_bridge(bridge)
        else:
            steps = mended  # even if it is only as good, as it may lead on to a better
            if _price(terrain, steps) < price:
                best, idle = set(terrain.bridge), 0
        progress.tell((effort.spent - start) / work)
    terrain.set_bridge(best)


def shorten(terrain: Terrain) -> None:
    """Give a terrain's only row a shorter chain, for as long as that takes no more codes."""
    old, new = terrain.graph.characters(terrain.rows[0])
    while (
        terrain.bridge
        and (limit := int(terrain.chains(terrain.rows, FAR)[0][0]) - 1) >= (old != new).sum()
    ):
        bridge = set(terrain.bridge)
        terrain.set_bridge([])
        if not 0 < len(crossing := best_crossing(terrain, terrain.rows, limit)) <= len(bridge):
            terrain.set_bridge(bridge)
            return
        terrain.add(crossing)


def _price(terrain: Terrain, steps: Array) -> Price:
    return Price(len(terrain.bridge), int(steps.max()), int(steps.sum()))


def _is_no_worse(price: Price, before: Price, limit: int) -> bool:
    saved, longer = before.codes - price.codes, price.longest - before.longest
    return price <= before and (limit < FAR or saved * SAVING_FOR_A_STEP >= longer * before.codes)


def _can_measure(terrain: Terrain, limit: int, work: int) -> bool:
    """Whether `work` is enough to find the steps of all rows."""
    start, sample = terrain.effort.spent, terrain.rows[:: len(terrain.rows) // _SAMPLE + 1].copy()
    terrain.chains(sample, limit)
    searches = min(len(terrain.rows), 8 * len(terrain.bridge))
    return (terrain.effort.spent - start) * searches <= work * len(sample)


def _some_codes(terrain: Terrain, rows: Array, steps: Array) -> list[int]:
    """A few of the bridge's codes that lie close together."""
    draw, bridge = terrain.effort.draw, np.array(sorted(terrain.bridge))
    if len(rows) == 1 and len(bridge) <= 2 * _MOST_TAKEN_OUT and draw(2) == 0:
        return sorted(terrain.bridge)
    choices = bridge
    if kind := draw(3):  # from the chain of any row, or of one that has the most steps
        among = rows if kind == 1 else rows[steps == steps.max()]
        row = draw(len(among))
        choices = terrain.chains(among[row : row + 1], FAR)[1][:, 1]
    columns = terrain.graph.codes.columns
    first = choices[draw(len(choices))]
    gaps = hamming.differences(columns.take(bridge, 1), columns[:, first].copy())
    terrain.effort.spend(50 * len(bridge))
    luck = (bridge + 1) * draw() % 65_521
    taken: list[int] = bridge[np.lexsort((luck, gaps))[: 1 + draw(_MOST_TAKEN_OUT)]].tolist()
    return taken


def _mend(
    terrain: Terrain, rows: Array, steps: Array, codes: list[int], limit: int
) -> Array | None:
    """Replace some codes of the bridge by no more than as many. Returns the rows' steps then."""
    size, steps = len(terrain.bridge), steps.copy()
    touched = np.flatnonzero(terrain.steps_through(codes, rows, int(steps.max())) == steps)
    terrain.remove(codes)
    steps[touched] = terrain.steps(rows[touched], limit)
    while len(lost := np.flatnonzero(steps == FAR)):
        if len(terrain.bridge) >= size:
            return None
        crossing = best_crossing(
            terrain, rows[np.roll(lost, terrain.effort.draw(len(lost)))], limit
        )
        if not crossing or len(terrain.bridge) + len(crossing) > size:
            return None
        terrain.add(crossing)
        np.minimum(steps, terrain.steps_through(crossing, rows, limit), out=steps)
    return steps
