"""How a terrain's bridge is found: make drafts, prune each, and improve on the smallest."""

import math
from typing import NamedTuple

from ladder_core.search.bridges.covering import cover
from ladder_core.search.bridges.effort import Progress
from ladder_core.search.bridges.improving import improve, shorten
from ladder_core.search.bridges.joining import add_hubs, has_small_parties, join
from ladder_core.search.bridges.pruning import prune
from ladder_core.search.bridges.staging import detours
from ladder_core.search.bridges.terrain import Terrain
from ladder_core.search.bridges.walks import FAR

_WORK = 10**9  # for one stage of the search: about three seconds
_STAGES = 4  # drafts that take as long as so many stages leave no time for improving
_PATIENCE = 20  # attempts at improving that may fail in a row, and some more for each code
_HOPELESS = 1.5  # a draft with so many times the codes of another will not prune to fewer


class _Draft(NamedTuple):
    """A pruned bridge. Of two, the one that sorts first is the better."""

    unserved: int
    size: int
    codes: list[int]


class _Drafts:
    """The drafts for one terrain, and the best of them so far."""

    def __init__(self, terrain: Terrain, limit: int) -> None:
        self._terrain, self._limit, self._finished = terrain, limit, list[_Draft]()
        # The staged draft is the quickest to size up, so it shows early which others are hopeless.
        self._staged, served = detours(terrain, limit)
        self._staged_size = len(self._staged) * len(terrain.rows) / served if served else math.inf

    @property
    def ceiling(self) -> float:
        """The size at which a draft is given up."""
        sizes = [draft.size for draft in self._finished if not draft.unserved]
        return _HOPELESS * min([self._staged_size, *sizes]) + 10

    def start_staged(self) -> bool:
        """Make the staged codes the terrain's bridge, unless that draft is hopeless."""
        size, self._staged_size = self._staged_size, math.inf
        if size < self.ceiling:
            self._terrain.add(self._terrain.lacking(self._staged))
            return True
        return False

    def finish(self) -> None:
        """Prune the terrain's bridge and keep it, unless it was given up. Then clear it."""
        terrain = self._terrain
        if len(terrain.bridge) < self.ceiling:
            unserved = len(terrain.rows) - prune(terrain, self._limit)
            self._finished.append(_Draft(unserved, len(terrain.bridge), sorted(terrain.bridge)))
        terrain.set_bridge([])

    def improve_best(self, work: int, progress: Progress) -> None:
        """Leave the terrain with the best draft, as far as it can be improved."""
        terrain, best = self._terrain, min(self._finished)
        terrain.set_bridge(best.codes)
        work = min(work, _STAGES * work - terrain.effort.spent)
        improve(terrain, self._limit, work, _PATIENCE + 5 * best.size, progress)
        if terrain.bridge != set(best.codes):
            prune(terrain, self._limit)


def bridge_of_any_length(terrain: Terrain, share: float, progress: Progress) -> int:
    """Give a terrain a bridge, with its `share` of the effort. Chains may have any length.

    Returns a number of codes that any bridge for all its rows is proven to need.
    """
    terrain.rows = terrain.rows[~terrain.connects(terrain.rows)]  # some may only be too long
    if not len(terrain.rows):
        return 0
    work, drafts = int(_WORK * share), _Drafts(terrain, FAR)

    def connect(part: Progress, as_one: bool = False) -> int:
        """Finish a draft by joining. Covering serves the rows for which banned codes foil that."""
        at_least = join(terrain, share, drafts.ceiling, part, as_one)
        if len(terrain.bridge) < drafts.ceiling and not terrain.connects(terrain.rows).all():
            cover(terrain, FAR, work // 4, drafts.ceiling, part.part(1, 1))
        return at_least

    add_hubs(terrain, work // 2)
    hubs = set(terrain.bridge)
    at_least = connect(progress.part(0, 0.4))
    if (
        len(terrain.rows) == 1
        and len(terrain.bridge) == at_least
        and terrain.connects(terrain.rows)[0]
    ):
        shorten(terrain)  # nothing else is left to gain, and someone is waiting at a terminal
        return at_least
    drafts.finish()
    # Rows that have nothing to do with each other may still do best with one network for all.
    if terrain.effort.spent < 2 * work and has_small_parties(terrain):
        terrain.add(hubs)
        connect(progress.part(0.4, 0.5), as_one=True)
        drafts.finish()
    if hubs and terrain.effort.spent < work:  # hubs nearly always help, but not always
        at_least = connect(progress.part(0.5, 0.55))
        drafts.finish()
    if drafts.start_staged():
        connect(progress.part(0.55, 0.6))
        drafts.finish()

    drafts.improve_best(work, progress.part(0.6, 1))
    return at_least


def bridge_within(terrain: Terrain, limit: int, share: float, progress: Progress) -> None:
    """Give a terrain a bridge for chains of `limit` steps at most, starting from the one it has."""
    work, drafts = int(_WORK * share), _Drafts(terrain, limit)

    had_codes = bool(terrain.bridge)
    cover(terrain, limit, 2 * work, drafts.ceiling, progress.part(0, 0.4))
    drafts.finish()
    if had_codes and terrain.effort.spent < work // 2:  # they may have been in the wrong places
        cover(terrain, limit, work, drafts.ceiling, progress.part(0.4, 0.5))
        drafts.finish()
    if drafts.start_staged():
        cover(terrain, limit, work, drafts.ceiling, progress.part(0.5, 0.6))
        drafts.finish()

    drafts.improve_best(work, progress.part(0.6, 1))
