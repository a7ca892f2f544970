"""Sealing a plan: its last chunk works out the digest and the summary from what each chunk left."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain

from ladder_core.columns import Columns
from ladder_core.errors import Refused
from ladder_core.search.index import Index
from ladder_core.search.numbered import Numbered
from models import leftovers, records, results
from models.audit import entries, log
from models.audit.details import ChunkDetails
from models.audit.events import Action
from models.database import Database
from models.leases import Claim
from models.leftovers import Leftover
from models.plan_codes import shards_digest
from models.results import Seal
from models.tables import Job
from worker.scratch import Held
from worker.tally import Tally

_VERIFY = "To see what is damaged, verify the audit log."


def leftover_of(columns: Columns, numbered: Numbered) -> Leftover:
    return Leftover(records.column_bytes(columns), numbered.to_bytes())


def seal_chunks(database: Database, claim: Claim, index: Index, own: Iterable[Leftover]) -> Seal:
    """Seal a plan, given what its last chunk would leave. All the others have been committed."""
    earlier = (_left_by(database, claim.job, index, entry) for entry in _entries(database, claim))
    digest = hashlib.sha256()
    with closing(Tally(index)) as tally:
        for lines, ids in chain(*earlier, own):
            digest.update(lines)
            tally.add(Numbered.from_bytes(ids))
        summary, codes = tally.finish()
    return Seal(digest.hexdigest(), summary, codes, shards_digest(codes))


def _entries(database: Database, claim: Claim) -> list[ChunkDetails]:
    """What the audit log records of each chunk before the last, in the order of their rows."""
    if claim.chunk.number == 1:
        return []
    with database.read() as connection:
        of_job = entries.every(connection, log.Filter(job=claim.job.id))
    solved = [entry["details"] for entry in of_job if entry["action"] == Action.CHUNK_SOLVED]
    solved.sort(key=lambda details: details["chunk"])
    if [details["chunk"] for details in solved] != list(range(1, claim.chunk.number)):
        raise Refused(f"The audit log does not record each of the job's chunks once. {_VERIFY}")
    return solved


def _left_by(database: Database, job: Job, index: Index, entry: ChunkDetails) -> Iterator[Leftover]:
    """Yield what a chunk left, if that is what its audit entry records. Or else make it again."""
    digest = hashlib.sha256()
    with closing(Held[Leftover]()) as held:
        with database.read() as connection:
            for left in leftovers.of_chunk(connection, job.pk, entry["chunk"]):
                digest.update(left.lines)
                held.append(left)
        recorded = entry["results_digest"], entry.get("ids_digest")
        is_whole = (digest.hexdigest(), leftovers.ids_digest(held)) == recorded
        yield from held if is_whole else _made_again(database, job, index, entry)


def _made_again(
    database: Database, job: Job, index: Index, entry: ChunkDetails
) -> Iterator[Leftover]:
    """Make a chunk's leftovers from its stored results. It raises at the end if those are wrong."""
    digest = hashlib.sha256()
    for batch in results.regrouped(results.of_chunk(database, job, entry)):
        numbered = Numbered.looked_up(index, Columns.of(batch))
        left = Leftover(records.result_bytes(batch), numbered.to_bytes())
        digest.update(left.lines)
        yield left
    if digest.hexdigest() != entry["results_digest"]:
        raise Refused(f"The results of chunk {entry['chunk']} differ from the audit log. {_VERIFY}")
