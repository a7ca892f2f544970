"""Which accounts are plainly where the plan wants them.

A fingerprint only finds an account's likely twin, or leaves the account for the ledger to judge.
None is counted here unless its keys are equal, and its codes are right, byte for byte.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np

from ladder.service.applying.extracts.account_arrays import (
    LONGEST,
    Accounts,
    Fingerprints,
    Mask,
    Positions,
    Texts,
    decoded,
    encoded,
    find,
    fingerprints,
)
from ladder.service.applying.ledger import Ledger

_BATCH = 100_000
_QUOTES_AND_ACCENTS = [*b"'\"", *range(128, 256)]


class InPlace:
    def __init__(self, ledger: Ledger) -> None:
        self._named = _ordered_fingerprints(ledger.named_keys())
        self._plan = _ordered_fingerprints(alike.lstrip("0") for alike in ledger.alike_codes())
        codes = np.concatenate([*_in_arrays(chain.from_iterable(ledger.destinations()))])
        self._old, self._new = codes[::2].copy(), codes[1::2]
        self._counts = np.zeros(len(self._old), np.int64)
        self.bystanders = 0  # still on a code that is nothing like the plan's

    def count(self, before: Accounts, after: Accounts) -> tuple[Positions, Positions]:
        """Count the accounts that are in place, and return where each extract has them."""
        in_before, in_after = self._twins(before, after)
        was, now = before.take(in_before), after.take(in_after)
        is_one_account, is_near = was["key"] == now["key"], self._may_resemble_plan(was["code"])

        is_in_place = is_one_account & ~is_near & (was["code"] == now["code"])
        self.bystanders += int(np.count_nonzero(is_in_place))

        near = np.flatnonzero(is_one_account & is_near)
        is_planned, destinations = find(was["code"][near], self._old)
        planned = near[is_planned]
        has_arrived = now["code"][planned] == self._new[destinations]
        np.add.at(self._counts, destinations[has_arrived], 1)
        is_in_place[planned[has_arrived]] = True
        return in_before[is_in_place], in_after[is_in_place]

    def counts(self) -> Iterator[tuple[str, str, int]]:
        """How many were on each code of the plan, with the code that they are on now."""
        at = self._counts.nonzero()
        numbers = self._counts[at].tolist()
        return zip(decoded(self._old[at]), decoded(self._new[at]), numbers, strict=True)

    def _twins(self, before: Accounts, after: Accounts) -> tuple[Positions, Positions]:
        """Pair accounts by fingerprint, but for any that may be assigned or explained."""
        earlier, later = fingerprints(before["key"]), fingerprints(after["key"])
        in_before, in_after = earlier.argsort(), later.argsort()
        is_named, _ = find(earlier[in_before], self._named)
        in_before = in_before[~is_named]
        has_twin, twins = find(earlier[in_before], later[in_after])
        return in_before[has_twin], in_after[twins]

    def _may_resemble_plan(self, codes: Texts) -> Mask:
        """Mark each code that is the plan's but for its spelling, and perhaps some that are not."""
        raw = codes.tobytes()
        lowered = np.frombuffer(raw.lower(), codes.dtype)
        is_near, _ = find(fingerprints(np.strings.lstrip(lowered, b"0")), self._plan)
        is_near |= np.strings.endswith(codes, b".0")
        if b"'" in raw or b'"' in raw or not raw.isascii():
            is_unusual = np.isin(np.frombuffer(raw, np.uint8), _QUOTES_AND_ACCENTS)
            is_near |= is_unusual.reshape(len(codes), -1).any(axis=1)
        return is_near


def _in_arrays(texts: Iterable[str]) -> Iterator[Texts]:
    rest = iter(texts)
    while len(array := encoded(islice(rest, _BATCH))) == _BATCH:
        yield array
    yield array


def _ordered_fingerprints(texts: Iterable[str]) -> Fingerprints:
    arrays = _in_arrays(text for text in texts if len(text) <= LONGEST)
    return np.sort(np.concatenate([fingerprints(array) for array in arrays]))
