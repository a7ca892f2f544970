"""Leaving out of a bridge every code that no row needs."""

from collections import defaultdict

import numpy as np

from ladder_core.search.bridges import walks
from ladder_core.search.bridges.graph import Links
from ladder_core.search.bridges.terrain import Terrain
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.compiled import Array

_ROWS_AT_ONCE = 256


def prune(terrain: Terrain, limit: int) -> int:
    """Leave codes out until each is needed by some row. Returns how many rows have a chain.

    One chain is noted for each row. A code can go if all the rows noted under it find another.
    The least used codes are tried first, so that rows gather on those that are shared.
    """
    links, rows, scratch = terrain.graph.links, terrain.rows, terrain.scratch
    if limit == FAR:
        links, rows = _with_groups_as_vertices(terrain)
    watched = terrain.usable, len(terrain.graph)
    users: dict[int, list[int]] = defaultdict(list)

    def find_chains(numbers: Array, all_or_none: bool) -> int:
        """Note a chain for each of some rows, and count those that have one."""
        found = 0
        for start in range(0, len(numbers), _ROWS_AT_ONCE):
            some = numbers[start : start + _ROWS_AT_ONCE]
            steps, passed, work = walks.chains(
                links, scratch, rows[some], limit, watched, all_or_none
            )
            terrain.effort.spend(work + 30 * len(passed))
            if all_or_none and steps[-1] == FAR:
                break
            found += int((steps < FAR).sum())
            for row, code in zip(some[passed[:, 0]].tolist(), passed[:, 1].tolist(), strict=True):
                users[code].append(row)
        return found

    served = find_chains(np.arange(len(rows)), all_or_none=False)
    for code in sorted(terrain.bridge, key=lambda code: (len(users[code]), -code)):
        terrain.remove([code])
        moved = np.array(list(dict.fromkeys(users.pop(code))), np.int64)
        if find_chains(moved, all_or_none=True) < len(moved):
            terrain.add([code])
    return served


def _with_groups_as_vertices(terrain: Terrain) -> tuple[Links, Array]:
    """The graph and the rows, with each group of usable codes drawn together into its first.

    Where steps do not count, this gives the same answers in a far smaller graph.
    """
    bridge = set(terrain.bridge)
    terrain.remove(bridge)
    group = terrain.groups()
    terrain.add(bridge)

    first, size, targets, passable = terrain.graph.links
    count, vertices = len(group), len(first)
    matters = passable[:count].copy()
    matters[terrain.rows] = True
    linked = (np.arange(terrain.width) < size[:count, None]) & matters[:, None]
    codes = group[np.nonzero(linked)[0]]
    buckets = targets[: count * terrain.width].reshape(count, -1)[linked].astype(np.int64)
    # Only a bucket with a code that is not usable can lead from one group to another.
    leads_out = np.zeros(vertices, np.bool_)
    leads_out[buckets[codes >= terrain.usable]] = True
    kept = leads_out[buckets]
    codes, buckets = np.divmod(np.unique(codes[kept] * vertices + buckets[kept]), vertices)

    sources, ends = np.concatenate([codes, buckets]), np.concatenate([buckets, codes])
    size = np.bincount(sources, minlength=vertices).astype(np.uint32)
    targets = ends[np.argsort(sources, kind="stable")].astype(np.uint32)
    return Links(size.cumsum(dtype=np.uint32) - size, size, targets, passable), group[terrain.rows]
