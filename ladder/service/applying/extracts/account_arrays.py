"""Many accounts as one NumPy array, with their keys and codes as exact bytes of UTF-8."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladder.service.applying.extracts.keys import Account
from ladder_core.plans import MAX_CODE_LENGTH

Accounts = NDArray[np.void]  # with the fields row, key and code
Texts = NDArray[np.bytes_]  # padded with NULs, which no key or code may hold
Fingerprints = NDArray[np.uint64]
Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]

# In characters. Every text of an array takes the room of its longest.
LONGEST = MAX_CODE_LENGTH

# The digests of baselines are recorded, so these weights and the sums made with them never change.
_WEIGHTS = np.frombuffer(hashlib.shake_128(b"ladder").digest(8 * LONGEST), "<u8")
_BATCH = 50_000


@cache
def fields(key_bytes: int, code_bytes: int) -> np.dtype[np.void]:
    return np.dtype([("row", np.int64), ("key", f"S{key_bytes}"), ("code", f"S{code_bytes}")])


def widths_of(accounts: Accounts) -> tuple[int, int]:
    return accounts["key"].itemsize, accounts["code"].itemsize


def accounts_of(rows: NDArray[Any], keys: Texts, codes: Texts) -> Accounts:
    accounts = np.empty(len(rows), fields(keys.itemsize, codes.itemsize))
    accounts["row"], accounts["key"], accounts["code"] = rows, keys, codes
    return accounts


def packed(accounts: Sequence[Account]) -> Accounts:
    rows, keys, codes = (map(itemgetter(at), accounts) for at in range(3))
    return accounts_of(np.fromiter(rows, np.int64), encoded(keys), encoded(codes))


def unpacked(accounts: Accounts) -> Iterator[Account]:
    keys, codes = decoded(accounts["key"]), decoded(accounts["code"])
    return zip(accounts["row"].tolist(), keys, codes, strict=True)


def singly(accounts: Iterable[Account | Accounts]) -> Iterator[Account]:
    for found in accounts:
        yield from unpacked(found) if isinstance(found, np.ndarray) else [found]


def joined(arrays: Sequence[Accounts]) -> Accounts:
    """Do as `np.concatenate` does, which is slow for copying a field at a time."""
    widest = fields(*np.max([(1, 1), *map(widths_of, arrays)], axis=0))
    whole = b"".join(one.astype(widest, copy=False).view(np.uint8).data for one in arrays)
    return np.frombuffer(whole, widest)


def encoded(texts: Iterable[str]) -> Texts:
    return np.array(list(map(str.encode, texts)), np.bytes_)


def decoded(texts: Texts) -> Iterator[str]:
    return map(bytes.decode, texts.tolist())


def fingerprints(texts: Texts) -> Fingerprints:
    """Give equal texts equal numbers, whatever their padding. Unequal ones may share one too."""
    words = (texts.itemsize + 3) // 4
    columns = texts.astype(f"S{4 * words}").view("<u4").reshape(len(texts), words).T
    found = np.zeros(len(texts), np.uint64)
    for column, weight in zip(columns, _WEIGHTS[:words], strict=True):
        found += column * weight
    return found


class AccountsDigest:
    """A digest of keys with their codes, which is the same in whatever order they are added.

    It is a sum of 64 bits, so it tells slips apart, and is no defence against a forger.

    >>> digest = AccountsDigest()
    >>> digest.add_each([(1, "4101", "SAV"), (2, "4102", "SAN")])
    >>> str(digest)
    '6cfff4650e669443'
    """

    def __init__(self) -> None:
        self._sum = 0

    def add(self, accounts: Accounts) -> None:
        keys, codes = fingerprints(accounts["key"]), fingerprints(accounts["code"])
        self._sum += int(_mixed(_mixed(keys) + codes).sum())

    def add_each(self, accounts: Iterable[Account]) -> None:
        """Add accounts one by one. A key that is too long for an array is hashed first."""
        rest = (
            (row, key if len(key) <= LONGEST else hashlib.sha256(key.encode()).hexdigest(), code)
            for row, key, code in accounts
        )
        while batch := list(islice(rest, _BATCH)):
            self.add(packed(batch))

    def __str__(self) -> str:
        return f"{self._sum % 2**64:016x}"


def _mixed(numbers: Fingerprints) -> Fingerprints:
    """SplitMix64's finaliser. Without it, two accounts could swap codes and leave the same sum."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        numbers = (numbers ^ (numbers >> np.uint64(shift))) * np.uint64(factor)
    return numbers ^ (numbers >> np.uint64(31))


def find(wanted: NDArray[Any], ordered: NDArray[Any]) -> tuple[Mask, Positions]:
    """Say which values a sorted array has, and where it has each of those."""
    places = ordered.searchsorted(wanted)
    is_there = places < len(ordered)
    is_there[is_there] = ordered[places[is_there]] == wanted[is_there]
    return is_there, places[is_there]
