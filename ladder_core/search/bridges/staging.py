"""A draft in which rows take the same detour, and so share its codes.

Ten old codes that differ only in their last digit are all one step from the code that has an X
there, and so are their new codes. If each row first steps onto that X, crosses over, and steps off
it again, one crossing serves all ten, at the price of two steps. More positions can be *masked*
in the same way, for as long as the steps allow.
"""

from typing import NamedTuple

import numpy as np

from ladder_core.search.bridges.graph import fingerprints
from ladder_core.search.bridges.linking import bundles
from ladder_core.search.bridges.terrain import SAVING_FOR_A_STEP, Terrain
from ladder_core.search.bridges.walks import FAR
from ladder_core.search.compiled import Array

_CHARACTERS_TRIED = 64
_MOST_MASKS = 12


class Mask(NamedTuple):
    position: int
    characters: list[int]  # any of these does as well as the others


class Detours(NamedTuple):
    codes: Array  # on the rows' chains, some of which may be registered
    rows: int  # how many have such a chain: the others would meet a banned code


def detours(terrain: Terrain, limit: int) -> Detours:
    """Give each row a chain through the masks, with as many of them as are worth their steps."""
    olds, news = (terrain.graph.characters(ends) for ends in terrain.rows.T)
    if len(olds) == 1:  # it has nobody to share with
        return Detours(olds[:0], 0)
    masks = _choose_masks(terrain, np.concatenate([olds, news]))

    def price(depth: int) -> int:
        stops = _stops(olds, news, masks[:depth], limit)
        terrain.effort.spend(40 * stops.size // terrain.width)
        codes = _distinct(stops[_is_between(stops, olds, news)])
        return len(codes) * (SAVING_FOR_A_STEP + 2 * depth if limit == FAR else 1)

    stops = _stops(olds, news, masks[: min(range(len(masks) + 1), key=price)], limit, limit == FAR)
    between, flat = _is_between(stops, olds, news), stops.reshape(-1, terrain.width)
    barred = _among(fingerprints(flat), terrain.graph.codes.banned)
    barred |= (flat >= terrain.spelling.alphabet).any(axis=1)
    clear = ~(barred.reshape(between.shape) & between).any(axis=0)
    return Detours(_distinct(stops[between & clear]), int(clear.sum()))


def _choose_masks(terrain: Terrain, ends: Array) -> list[Mask]:
    """Choose masks one after another, each at the position where the most ends then fall together.

    Its characters are those that meet the fewest banned codes, and then need the fewest new ones.
    """
    at_hand = fingerprints(terrain.graph.characters(np.arange(terrain.usable)))
    banned, masks = terrain.graph.codes.banned, list[Mask]()
    positions = list(reversed(range(terrain.width)))
    while positions and len(ends) > 1 and len(masks) < _MOST_MASKS:
        position = min(positions, key=lambda p: len(_distinct(_with(ends, p, 0))))
        positions.remove(position)
        ends, at_hand = _distinct(_with(ends, position, 0)), np.sort(at_hand)
        prices = []
        for character in range(min(terrain.spelling.alphabet[position], _CHARACTERS_TRIED)):
            masked = np.sort(fingerprints(_with(ends, position, character)))
            prices.append((_among(masked, banned).sum(), -_among(masked, at_hand).sum()))
            terrain.effort.spend(50 * len(ends))
        least = min(prices)
        masks.append(Mask(position, [n for n, price in enumerate(prices) if price == least]))
        ends = _with(ends, position, masks[-1].characters[0])
        at_hand = np.concatenate([at_hand, fingerprints(ends)])
    return masks


def _stops(
    olds: Array, news: Array, masks: list[Mask], limit: int, in_lanes: bool = False
) -> Array:
    """The codes of all chains, by stop and row. Each row takes the masks that `limit` allows.

    A *lane* is a set of rows that share no masked code with any others. With `in_lanes`, each has
    a character of its own under the first mask. Or else lanes would touch by chance, and pruning
    would send the rows of one the long way round through another, to save a code or two.
    """
    characters = [np.full(len(olds), mask.characters[0]) for mask in masks]
    if in_lanes and masks:
        masked = np.stack([olds, news], axis=1)
        masked[:, :, [mask.position for mask in masks]] = 0
        lanes = bundles(fingerprints(masked.reshape(2 * len(olds), -1)).reshape(-1, 2))
        characters[0] = np.take(masks[0].characters, lanes, mode="wrap")

    steps, fits, stops = (olds != news).sum(axis=1), np.ones(len(olds), np.bool_), []
    for (position, _), character in zip(masks, characters, strict=True):
        old, new = olds[:, position], news[:, position]
        steps += (old != character).astype(int) + (new != character) - (old != new)
        fits &= steps <= limit
        olds = _with(olds, position, np.where(fits, character, old))
        news = _with(news, position, np.where(fits, character, new))
        stops += [olds, news]
    for position in range(olds.shape[1]):
        olds = _with(olds, position, news[:, position])
        stops.append(olds)
    return np.stack(stops)


def _with(codes: Array, position: int, characters: Array | int) -> Array:
    changed = codes.copy()
    changed[:, position] = characters
    return changed


def _is_between(stops: Array, olds: Array, news: Array) -> Array:
    found: Array = (stops != olds).any(axis=2) & (stops != news).any(axis=2)
    return found


def _distinct(codes: Array) -> Array:
    return codes[np.sort(np.unique(fingerprints(codes), return_index=True)[1])]


def _among(prints: Array, ordered: Array) -> Array:
    found: Array = ordered.searchsorted(prints, "right") > ordered.searchsorted(prints)
    return found
