"""Sealing a plan: one pass over all of a job's results, when its last chunk has been solved."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing

from ladder_core.plans import Outcome, Result, Summary
from ladder_core.search.collisions import Collisions
from ladder_core.search.index import Index
from ladder_core.search.interrupts import stop_if_unwanted
from models import records
from models.plan_codes import Shards, shards_digest
from models.results import Seal
from worker.survey import Survey

_COLLISIONS_KEPT = 10
_BATCH = 50_000
_NEW_UNREGISTERED = (Outcome.UNKNOWN_NEW, Outcome.LENGTH_MISMATCH)


def seal_plan(index: Index, batches: Iterable[Sequence[Result]]) -> Seal:
    collisions = Collisions(index)
    with closing(Survey(collisions.crossings)) as survey:
        return _seal(index, batches, collisions, survey)


def _seal(
    index: Index, batches: Iterable[Sequence[Result]], collisions: Collisions, survey: Survey
) -> Seal:
    digest, codes = hashlib.sha256(), Shards()
    steps: Counter[int] = Counter()
    for batch in batches:
        stop_if_unwanted()
        digest.update(records.result_bytes(batch))
        collisions.add(batch)
        survey.add(batch)
        steps.update([len(result.chain) - 1 for result in batch if result.chain])
        odd = [result for result in batch if not (result.chain and result.old_registered)]
        valid = [result for result in odd if result.outcome != Outcome.INVALID]
        unregistered = {result.old for result in valid if not result.old_registered}
        unregistered |= {result.new for result in valid if result.outcome in _NEW_UNREGISTERED}
        codes.add(sorted(unregistered))
    used = collisions.used()
    for start in range(0, len(used), _BATCH):
        codes.add(index.decode(used[start : start + _BATCH]))
    colliding = collisions.colliding()
    summary: Summary = {
        "steps": {str(number): rows for number, rows in steps.items()},
        "collisions": len(colliding),
        "top_collisions": list(collisions.describe(colliding[:_COLLISIONS_KEPT])),
        "findings": survey.findings(),
    }
    return Seal(digest.hexdigest(), summary, codes, shards_digest(codes))
