"""A draft for short chains: again and again, add the crossing that serves most rows for its codes.

A row with no chain has two *shores*: the codes that its old code reaches, and those that reach its
new code. A *crossing* is a few new codes that lead from one shore to the other within the limit.
"""

import numpy as np

from ladder_core.search.bridges import hamming
from ladder_core.search.bridges.effort import Progress
from ladder_core.search.bridges.terrain import Terrain
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.compiled import Array

_PLACES_SEEN = 64  # narrow places between the shores, which are judged by a quick estimate
_PLACES_TRIED = 4  # the most promising of them, which are judged by a search


def cover(terrain: Terrain, limit: int, work: int, ceiling: float, progress: Progress) -> None:
    """Add codes until each row has a chain within `limit`, or the bridge has `ceiling` codes.

    Rows that have the fewest steps to spare go first, as the others can use their crossings.
    Once `work` is spent, each row that is left just gets a cheap chain of its own.
    """
    stop = terrain.effort.spent + work
    rows = terrain.rows[terrain.steps(terrain.rows, limit) == FAR]
    olds, news = (terrain.graph.characters(ends) for ends in rows.T)
    luck = [terrain.effort.draw() for _ in rows]
    rows, count = rows[np.lexsort((luck, (olds == news).sum(axis=1)))], len(rows)
    while len(rows) and len(terrain.bridge) < ceiling:
        if terrain.effort.spent < stop:
            codes = best_crossing(terrain, rows, limit)
            terrain.add(codes)
            rows = rows[1:][terrain.steps_through(codes, rows[1:], limit) == FAR]
        else:
            if terrain.steps(rows[:1], limit)[0] == FAR:
                terrain.add(terrain.route(rows[0, 0], rows[0, 1], limit) or [])
            rows = rows[1:]
        progress.tell(1 - len(rows) / count)


def best_crossing(terrain: Terrain, rows: Array, limit: int) -> list[int]:
    """Codes that give the first of some rows a chain, and as many of the others as can be.

    The rows have no chain yet. The list is empty if no crossing is found.
    """
    best: list[int] = []
    best_worth = 0.0, 0
    tried = set()
    for here, there, steps_left in _promising_places(terrain, rows, limit):
        codes = terrain.route(here, there, steps_left, by_chance=True)
        if not codes or frozenset(codes) in tried:
            continue
        tried.add(frozenset(codes))
        if len(rows) / len(codes) < best_worth[0]:
            continue
        terrain.add(codes)
        # Most rows that use a crossing use all of it, so a search from one of its codes will do.
        steps = terrain.steps_through([codes[len(codes) // 2]], rows, limit)
        terrain.remove(codes)
        served = steps[steps < FAR]
        worth = max(len(served), 1) / len(codes), -int(served.sum())
        if worth > best_worth:
            best, best_worth = codes, worth
    return best


def _promising_places(terrain: Terrain, rows: Array, limit: int) -> list[tuple[int, int, int]]:
    """Where to cross for the first row: a code of each shore, and the steps left between them."""
    old, new = rows[0].tolist()
    near, near_columns, near_steps = _shore(terrain, old, new, limit)
    far, far_columns, far_steps = _shore(terrain, new, old, limit)
    starts = np.array(
        [terrain.effort.draw() for _ in range(min(_PLACES_SEEN, len(near) * len(far)))]
    )
    places = hamming.crossings(near_columns, near_steps, far_columns, far_steps, starts, limit)
    heres, theres, gaps = np.array(list(dict.fromkeys(map(tuple, places.tolist())))).T

    graph = terrain.graph
    olds, news = (graph.codes.columns.take(ends, 1) for ends in rows.T)
    ends = graph.characters(near[heres]), graph.characters(far[theres])
    in_reach = hamming.rows_in_reach(olds, news, *ends, limit - gaps)
    terrain.effort.spend(
        (len(starts) + 30) * (len(near) + len(far) + 2 * len(rows)) * terrain.width // 30 + 50_000
    )
    steps = near_steps[heres] + far_steps[theres]
    order = np.lexsort((steps, -in_reach / np.maximum(gaps - 1, 1)))[:_PLACES_TRIED]
    best = [(int(near[heres[n]]), int(far[theres[n]]), limit - int(steps[n])) for n in order]
    # A chain of the row's own may hop over islands that belong to neither shore.
    return [*best, (old, new, limit)]


def _shore(terrain: Terrain, end: int, other_end: int, limit: int) -> tuple[Array, Array, Array]:
    """The codes that an end reaches with steps enough left to get to the other end.

    Returns them, their characters in columns, and the steps to each.
    """
    codes, steps = terrain.reach(end, limit - 1)
    columns = terrain.graph.codes.columns.take(codes, 1)
    other = terrain.graph.codes.columns[:, other_end].copy()
    terrain.effort.spend(columns.size)
    kept = np.flatnonzero(steps + hamming.differences(columns, other) <= limit)
    return codes[kept], columns.take(kept, 1), steps[kept]
