"""Sealing a plan: one pass over all of a job's results, which ends with its last chunk."""

import hashlib
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress

from ladder_core.errors import NoRoom
from ladder_core.plans import Outcome, Result, Summary
from ladder_core.search.collisions import Collisions
from ladder_core.search.index import Index
from ladder_core.search.interrupts import Unwanted, stop_if_unwanted
from models import records
from models.leases import Claim
from models.plan_codes import Shards, shards_digest
from models.results import Seal
from worker.survey import Survey

_COLLISIONS_KEPT = 10
_BATCH = 50_000
_NEW_UNREGISTERED = (Outcome.UNKNOWN_NEW, Outcome.LENGTH_MISMATCH)


class Sealer:
    """Takes a plan's results in the order of their rows."""

    def __init__(self, index: Index) -> None:
        self.last_row = 0
        self._index, self._collisions = index, Collisions(index)
        self._survey = Survey(self._collisions.crossings)
        self._digest, self._codes, self._lengths = hashlib.sha256(), Shards(), Counter[int]()

    def close(self) -> None:
        self._survey.close()

    def add(self, batches: Iterable[Sequence[Result]]) -> None:
        for batch in batches:
            stop_if_unwanted()
            self._digest.update(records.result_bytes(batch))
            self._collisions.add(batch)
            self._survey.add(batch)
            self._lengths.update([len(result.chain) for result in batch])
            self._codes.add(_unregistered(batch))
            self.last_row = batch[-1].row

    def finish(self) -> Seal:
        used, colliding = self._collisions.used(), self._collisions.colliding()
        for start in range(0, len(used), _BATCH):
            self._codes.add(self._index.decode(used[start : start + _BATCH]))
        summary: Summary = {
            "steps": {str(codes - 1): rows for codes, rows in self._lengths.items() if codes},
            "collisions": len(colliding),
            "top_collisions": list(self._collisions.describe(colliding[:_COLLISIONS_KEPT])),
            "findings": self._survey.findings(),
        }
        return Seal(self._digest.hexdigest(), summary, self._codes, shards_digest(self._codes))


class HeadStart:
    """While one process solves a job's chunks in order, it seals as it goes, and reads none back.

    It is kept for one job at a time. Whatever it misses, the last chunk reads from the database.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sealer: Sealer | None = None
        self._job_pk = self._chunks = 0

    def add(self, claim: Claim, index: Index, batches: Iterable[Sequence[Result]]) -> None:
        """Take in the results of a chunk that has been committed."""
        with self._lock:
            if claim.chunk.number == 1:
                self.close()
                self._sealer, self._job_pk, self._chunks = Sealer(index), claim.job.pk, 0
            is_next = claim.job.pk == self._job_pk and claim.chunk.number == self._chunks + 1
            if self._sealer and is_next:
                sealer, self._sealer = self._sealer, None  # one that fails half way is of no use
                with suppress(NoRoom, Unwanted), ExitStack() as on_error:
                    on_error.callback(sealer.close)
                    sealer.add(batches)
                    self._sealer, self._chunks = sealer, claim.chunk.number
                    on_error.pop_all()

    def take(self, claim: Claim) -> Sealer | None:
        with self._lock:
            if self._job_pk != claim.job.pk:
                return None
            sealer, self._sealer = self._sealer, None
            return sealer

    def close(self) -> None:
        if self._sealer:
            self._sealer.close()
        self._sealer = None


def _unregistered(batch: Sequence[Result]) -> list[str]:
    odd = [result for result in batch if not (result.chain and result.old_registered)]
    valid = [result for result in odd if result.outcome != Outcome.INVALID]
    codes = {result.old for result in valid if not result.old_registered}
    return sorted(codes | {result.new for result in valid if result.outcome in _NEW_UNREGISTERED})
