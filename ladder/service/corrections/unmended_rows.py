"""Rows that were invalid, and come back unmended in a corrected file."""

from collections.abc import Collection, Iterable, Iterator

from ladder_core.plans import Pair
from models import jobs, records
from models.database import Database
from models.tables import Job
from worker.scratch import Scratch

_TABLES = "CREATE TABLE problems (old, new, problem, PRIMARY KEY (old, new))"
_PROBLEM = "SELECT problem FROM problems WHERE old = ? AND new = ?"


def still_invalid(
    pairs: Iterable[Pair], database: Database, job: Job, lengths: Collection[int]
) -> Iterator[Pair]:
    """Yield the pairs, each with the problem that it had in `job` if it still cannot have a chain.

    An export writes every code as text, so it no longer shows that a number had lost its zeros.
    `lengths` are those of the registered codes.
    """
    if not job.invalid:
        yield from pairs
        return
    with Scratch(_TABLES) as scratch:
        for earlier in map(records.parse_pairs, jobs.input_texts(database, job)):
            invalid = [(one.old, one.new, one.problem) for one in earlier if one.problem]
            scratch.add("problems", invalid)
        for pair in pairs:
            fits = len(pair.old) == len(pair.new) and len(pair.new) in lengths
            if fits or pair.problem:
                yield pair
            else:
                found = scratch.values(_PROBLEM, pair.old, pair.new)
                yield pair._replace(problem=found[0]) if found else pair
