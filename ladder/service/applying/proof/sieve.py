"""Counting the accounts that are plainly in place, so that the ledger has only the rest to judge.

Both extracts wait on disk, in parts by the fingerprints of their keys, and are sifted a part at a
time. So memory stays flat, and neither extract need be in any order.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import Literal

import numpy as np

from ladder.service.applying.extracts.account_arrays import (
    LONGEST,
    Accounts,
    AccountsDigest,
    Fingerprints,
    Mask,
    Positions,
    Texts,
    decoded,
    encoded,
    fields,
    find,
    fingerprints,
    joined,
    packed,
    singly,
    unpacked,
    widths_of,
)
from ladder.service.applying.extracts.keys import Account
from ladder.service.applying.ledger import Ledger
from ladder_core.errors import BadInput

Side = Literal["before", "after"]

_BATCH = 100_000
_CODES_HELD = 500_000
_PART_BITS = 6
_QUOTES_AND_ACCENTS = [*b"'\"", *range(128, 256)]


class _InPlace:
    """Counts the accounts that are plainly where the plan wants them.

    A fingerprint only finds an account's likely twin, or leaves the account for the ledger to
    judge. None is counted here unless its keys are equal, and its codes are right, byte for byte.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._named = _ordered_fingerprints(ledger.named_keys())
        self._plan = _ordered_fingerprints(alike.lstrip("0") for alike in ledger.alike_codes())
        codes = np.concatenate([*_in_arrays(chain.from_iterable(ledger.destinations()))])
        self._old, self._new = codes[::2].copy(), codes[1::2]
        self._counts = np.zeros(len(self._old), np.int64)
        self._moves = self._old != self._new
        self.moved = AccountsDigest()  # of the accounts that have arrived, on their old codes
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
        self.moved.add(was.take(planned[has_arrived & self._moves[destinations]]))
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


class Sieve:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._holds_back = False
        ledger.run("CREATE TABLE waiting (side, part, batch, key_bytes, code_bytes, accounts)")
        ledger.run("CREATE INDEX waiting_parts ON waiting (side, part, batch)")

    def load(self, side: Side, accounts: Iterable[Account | Accounts]) -> None:
        """Keep an extract. If a key is very long or may be repeated, the ledger gets all of it."""
        rest = iter(accounts)
        try:
            unkept = self._keep(side, rest)
        except BadInput:  # a repeated key is named before a fault in a later row
            if self._may_repeat(side):
                self._ledger.load(side, self._taken_out(side))
            raise
        if unkept is not None or self._may_repeat(side):
            self._ledger.load(side, chain(self._taken_out(side), unkept or (), singly(rest)))

    def sift(self) -> AccountsDigest:
        """Give the ledger the counts of the accounts in place, and every other account itself.

        Returns the digest of those that it has only counted, and that were on old codes.
        """
        in_place = _InPlace(self._ledger)
        for side, accounts, placed in self._sifted(in_place):
            self._ledger.load(side, unpacked(np.delete(accounts, placed)))
        self._ledger.count_in_place(in_place.counts(), in_place.bystanders)
        self._holds_back = True
        return in_place.moved

    def count_by_code(self, side: Side) -> Iterator[tuple[str, int]]:
        """Each code of an extract, with how many accounts are on it. A code may come again."""
        yield from self._ledger.run(f"SELECT code, count(*) FROM {side} GROUP BY code")
        counts, parts = Counter[bytes](), self._parts()
        for part in parts:
            counts.update(self._read(side, "part", part)["code"].tolist())
            if len(counts) > _CODES_HELD or part == parts[-1]:
                yield from zip(map(bytes.decode, counts), counts.values(), strict=True)
                counts.clear()

    def put_back(self) -> None:
        """Give the ledger the accounts that were only counted, for a check that needs every key."""
        if self._holds_back:
            for side, accounts, placed in self._sifted(_InPlace(self._ledger)):
                self._ledger.load(side, unpacked(accounts[placed]))
            self._ledger.count_in_place((), 0)
            self._holds_back = False

    def _sifted(self, in_place: _InPlace) -> Iterator[tuple[Side, Accounts, Positions]]:
        for part in self._parts():
            before, after = self._read("before", "part", part), self._read("after", "part", part)
            in_before, in_after = in_place.count(before, after)
            yield "before", before, in_before
            yield "after", after, in_after

    def _keep(self, side: Side, rest: Iterator[Account | Accounts]) -> list[Account] | None:
        """Store accounts to their end, or else stop and return any that was read but not stored."""
        for batch in count():
            arrays, singles, size = list[Accounts](), list[Account](), 0
            try:
                while size < _BATCH:
                    if (found := next(rest, None)) is None:
                        return None
                    if isinstance(found, np.ndarray):
                        arrays.append(found)
                        size += len(found)
                    elif len(found[1]) <= LONGEST:
                        singles.append(found)
                        size += 1
                    else:
                        return [found]
            finally:
                pieces = self._store(side, batch, joined([*arrays, packed(singles)]))
            if _share_a_fingerprint(max(pieces, key=len)):  # so that endless repeats stop early
                break
        return []

    def _store(self, side: Side, batch: int, accounts: Accounts) -> list[Accounts]:
        parts = (fingerprints(accounts["key"]) >> (64 - _PART_BITS)).astype(np.uint8)
        pieces = np.split(accounts.take(parts.argsort(kind="stable")), np.bincount(parts).cumsum())
        rows = [
            (side, part, batch, *widths_of(piece), piece.view(np.uint8).data)
            for part, piece in enumerate(pieces)
            if len(piece)
        ]
        self._ledger.database.executemany("INSERT INTO waiting VALUES (?, ?, ?, ?, ?, ?)", rows)
        return pieces

    def _parts(self) -> list[int]:
        return [part for [part] in self._ledger.run("SELECT DISTINCT part FROM waiting")]

    def _read(self, side: Side, by: Literal["part", "batch"], number: int) -> Accounts:
        pieces = self._ledger.run(
            f"SELECT accounts, key_bytes, code_bytes FROM waiting WHERE side = ? AND {by} = ?",
            [side, number],
        )
        return joined([np.frombuffer(piece, fields(*widths)) for piece, *widths in pieces])

    def _may_repeat(self, side: Side) -> bool:
        return any(_share_a_fingerprint(self._read(side, "part", part)) for part in self._parts())

    def _taken_out(self, side: Side) -> Iterator[Account]:
        """Yield an extract's accounts in the order of their file, and forget them."""
        batches = "SELECT DISTINCT batch FROM waiting WHERE side = ? ORDER BY batch"
        for [batch] in self._ledger.run(batches, [side]).fetchall():
            accounts = self._read(side, "batch", batch)
            yield from unpacked(accounts[accounts["row"].argsort(kind="stable")])
            self._ledger.run("DELETE FROM waiting WHERE side = ? AND batch = ?", [side, batch])


def _share_a_fingerprint(accounts: Accounts) -> bool:
    return not np.diff(np.sort(fingerprints(accounts["key"]))).all()


def _in_arrays(texts: Iterable[str]) -> Iterator[Texts]:
    rest = iter(texts)
    while len(array := encoded(islice(rest, _BATCH))) == _BATCH:
        yield array
    yield array


def _ordered_fingerprints(texts: Iterable[str]) -> Fingerprints:
    arrays = _in_arrays(text for text in texts if len(text) <= LONGEST)
    return np.sort(np.concatenate([fingerprints(array) for array in arrays]))
