"""What the worker no longer calls to seal a plan."""

from collections.abc import Iterable, Sequence
from contextlib import closing

from ladder_core.plans import Result
from ladder_core.search.index import Index
from models.results import Seal
from worker.seal import Sealer


def seal_plan(index: Index, batches: Iterable[Sequence[Result]]) -> Seal:
    """Seal a plan from all of its results, given in the order of their rows."""
    with closing(Sealer(index)) as sealer:
        sealer.add(batches)
        return sealer.finish()
