"""A job's bridges: each asked for by a user, and worked out once by a worker, as one more chunk.

Of the proposals that result, the one that was asked for last stands, whichever is finished last.
A comparison is stored in its audit entry alone.
"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

import sqlalchemy as sa

from ladder_core.errors import Refused
from ladder_core.messages import FINISH_THE_JOB
from ladder_core.plans import Choice, Proposal
from ladder_core.states import JobState
from models import dispatch, leases, records
from models.audit import entries, log
from models.audit.events import Action, Actor, Event
from models.database import Database, fetch, fetch_one, lock, upsert
from models.dispatch import QueuedChunk
from models.leases import Claim
from models.tables import Bridge, Chunk, ChunkKind, ChunkState, Job

_COMPARISON_NUMBER = 1 - 2**31

_IS_BRIDGE = Chunk.kind == ChunkKind.BRIDGE
_WAITING = _IS_BRIDGE & (Chunk.state == ChunkState.WAITING)
_PENDING = _IS_BRIDGE & Chunk.state.not_in([ChunkState.DONE, ChunkState.FAILED])
_IN_FLIGHT = sa.select(Chunk.priority).where(_IS_BRIDGE, Chunk.state.in_(dispatch.IN_FLIGHT))


class Question(NamedTuple):
    """What a worker is asked: for the bridge within a limit on steps or none, or to compare."""

    max_steps: int | None = None
    compare: bool = False

    @property
    def chunk_number(self) -> int:
        """Each question has a number of its own, below those of the chunks of rows."""
        return _COMPARISON_NUMBER if self.compare else -(self.max_steps or 0)

    @classmethod
    def of(cls, chunk: Chunk) -> Self:
        is_comparison = chunk.number == _COMPARISON_NUMBER
        return cls(compare=True) if is_comparison else cls(-chunk.number or None)

    @property
    def details(self) -> records.Json:
        """For an audit entry. A plain bridge has none."""
        return {name: value for name, value in self._asdict().items() if value}


COMPARISON = Question(compare=True)


def request(
    database: Database, actor: Actor, job: Job, question: Question, lease: float
) -> list[QueuedChunk]:
    """Queue a question, unless it is under way or answered. After a failure, queue it again.

    A proposal that has been worked out before is made the one that stands.
    """
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"A bridge needs all of a job's results, and job {job.id} is {job.state}.",
            FINISH_THE_JOB,
        )
    with database.write() as connection:
        insert = upsert(connection, Chunk).values(
            job_pk=job.pk,
            number=question.chunk_number,
            kind=ChunkKind.BRIDGE,
            size=0,
            priority=dispatch.URGENT if job.no_chain + job.blocked <= 1 else dispatch.BULK,
            state=ChunkState.WAITING,
        )
        asked = connection.scalar(
            insert.on_conflict_do_update(
                index_elements=["job_pk", "number"],
                set_={"state": ChunkState.WAITING, "failures": 0, "error": None, "progress": None},
                where=Chunk.state == ChunkState.FAILED,
            ).returning(Chunk.id)
        )
        requested = Event(Action.BRIDGE_REQUESTED, job.id, question.details)
        if asked:
            log.append(connection, actor, requested)
        elif not question.compare:
            again = _propose_again(connection, job, question)
            if again or question != last_asked(connection, job):
                log.append(connection, actor, requested, *again)
    return queue_waiting(database, lease)


def _propose_again(connection: sa.Connection, job: Job, question: Question) -> list[Event]:
    """Make an earlier proposal stand, if there is one for this question and it does not already."""
    lock(connection, "bridge proposals")
    earlier, latest = stored(connection, job, question), stored(connection, job)
    if earlier is None or latest is None or earlier.number == latest.number:
        return []
    digest, proposed = (
        records.digest(earlier.text),
        _details(connection, job, Action.BRIDGE_PROPOSED),
    )
    solver = next(one["solver"] for one in proposed if one["bridge_digest"] == digest)
    return [_store(connection, job, question, json.loads(earlier.text), solver)]


def queue_waiting(database: Database, lease: float) -> list[QueuedChunk]:
    """Queue the bridges whose turn it is. One may take minutes, so jobs keep half the fleet.

    Bridges of one row take turns among themselves, as someone at a terminal waits for each.
    """
    with database.read() as connection:
        if not _whose_turn(connection):
            return []
    with database.write() as connection:
        lock(connection, "ladder bridges")
        queue = dispatch.queueing(_WAITING, Chunk.id.in_(_whose_turn(connection)))
        return sorted(QueuedChunk(*row) for row in connection.execute(queue, {"lease": lease}))


def _whose_turn(connection: sa.Connection) -> list[int]:
    query = sa.select(Chunk.id, Chunk.priority).where(_WAITING).order_by(Chunk.id)
    if not (waiting := connection.execute(query).all()):
        return []
    share = max(connection.execute(dispatch.SLOTS).scalar_one() // 2, 1)
    in_flight, chosen = Counter(connection.scalars(_IN_FLIGHT)), []
    for chunk_id, priority in waiting:
        if in_flight[priority] < share:
            in_flight[priority] += 1
            chosen.append(chunk_id)
    return chosen


def queue_out_of_turn(database: Database, job_pk: int, lease: float) -> bool:
    """Queue a waiting bridge now, for a process that will work it out itself."""
    own = _WAITING & (Chunk.job_pk == job_pk)
    with database.read() as connection:
        if not connection.scalar(sa.select(sa.exists().where(own))):
            return False
    with database.write() as connection:
        return bool(connection.execute(dispatch.queueing(own), {"lease": lease}).all())


def cancel_if_pending(database: Database, actor: Actor, job: Job, question: Question) -> bool:
    """Cancel a question. Its worker is fenced out, and stops when it next renews its lease."""
    update = (
        sa.update(Chunk)
        .where(_chunk_of(job, question), _PENDING)
        .values(
            state=ChunkState.FAILED, due_at=None, failures=0, error=f"{actor.name} cancelled it."
        )
    )
    with database.write() as connection:
        if cancelled := connection.execute(update).rowcount == 1:
            log.append(connection, actor, Event(Action.BRIDGE_CANCELLED, job.id, question.details))
    return cancelled


def is_cancelled(chunk: Chunk) -> bool:
    """Whether a bridge's chunk was cancelled: it is marked failed, but no attempt failed."""
    return chunk.state == ChunkState.FAILED and not chunk.failures


def requests(connection: sa.Connection, job: Job) -> list[tuple[Question, Actor]]:
    """What has been asked about a job's bridge, and by whom, in order."""
    asked = entries.every(connection, log.Filter(job=job.id, action=Action.BRIDGE_REQUESTED))
    return [
        (
            Question(one["details"].get("max_steps"), "compare" in one["details"]),
            Actor.of_entry(one),
        )
        for one in asked
    ]


def last_asked(connection: sa.Connection, job: Job) -> Question:
    """The latest question that was for a bridge. If there is none, that for one with no limit."""
    asked = [one for one, _ in requests(connection, job) if not one.compare]
    return asked[-1] if asked else Question()


def commit(database: Database, actor: Actor, claim: Claim, proposal: Proposal, solver: int) -> bool:
    with database.write() as connection:
        if not leases.finish_if_held(connection, claim.chunk):
            return False
        lock(connection, "bridge proposals")
        proposed = _store(connection, claim.job, Question.of(claim.chunk), proposal, solver)
        again = _propose_again(connection, claim.job, last_asked(connection, claim.job))
        log.append(connection, actor, proposed, *again)
    return True


def _store(
    connection: sa.Connection, job: Job, question: Question, proposal: Proposal, solver: int
) -> Event:
    """Add a proposal after the job's others. Returns what to record."""
    text = records.canonical(proposal)
    count = connection.execute(
        sa.select(sa.func.count()).where(Bridge.job_pk == job.pk)
    ).scalar_one()
    row = {"job_pk": job.pk, "number": count + 1, "max_steps": question.max_steps, "text": text}
    connection.execute(sa.insert(Bridge), row)
    details = {
        "bridge_digest": records.digest(text),
        "codes": len(proposal["register"]),
        "rows": len(proposal["unblocks"]),
        "solver": solver,
    }
    return Event(Action.BRIDGE_PROPOSED, job.id, details | question.details)


def commit_choices(
    database: Database, actor: Actor, claim: Claim, choices: Sequence[Choice]
) -> bool:
    with database.write() as connection:
        if not leases.finish_if_held(connection, claim.chunk):
            return False
        compared = Event(Action.BRIDGE_COMPARED, claim.job.id, {"choices": list(choices)})
        log.append(connection, actor, compared)
    return True


def choices(connection: sa.Connection, job: Job) -> list[Choice]:
    compared = _details(connection, job, Action.BRIDGE_COMPARED)
    return [choice for details in compared for choice in details["choices"]]


def chunk(connection: sa.Connection, job: Job, question: Question) -> Chunk | None:
    return fetch_one(connection, Chunk, sa.select(Chunk).where(_chunk_of(job, question)))


def pending(connection: sa.Connection, job: Job) -> list[Question]:
    """The job's questions that are waiting, or being worked out."""
    query = sa.select(Chunk).where(Chunk.job_pk == job.pk, _PENDING).order_by(Chunk.id)
    return [Question.of(one) for one in fetch(connection, Chunk, query)]


def stored(connection: sa.Connection, job: Job, question: Question | None = None) -> Bridge | None:
    """The proposal that stands, or else the one that answers a question."""
    query = sa.select(Bridge).where(Bridge.job_pk == job.pk)
    if question:
        query = query.where(Bridge.max_steps == question.max_steps)
    return fetch_one(connection, Bridge, query.order_by(Bridge.number.desc()).limit(1))


def text(connection: sa.Connection, job: Job) -> str | None:
    """The text of the proposal that stands."""
    return latest.text if (latest := stored(connection, job)) else None


def digests(connection: sa.Connection, job: Job) -> list[tuple[int | None, str]]:
    """The limit and the digest of each of a job's proposals, in order."""
    query = sa.select(Bridge).where(Bridge.job_pk == job.pk).order_by(Bridge.number)
    return [(one.max_steps, records.digest(one.text)) for one in fetch(connection, Bridge, query)]


def _details(connection: sa.Connection, job: Job, action: Action) -> list[records.Json]:
    return [
        one["details"] for one in entries.every(connection, log.Filter(job=job.id, action=action))
    ]


def _chunk_of(job: Job, question: Question) -> sa.ColumnElement[bool]:
    return (Chunk.job_pk == job.pk) & (Chunk.number == question.chunk_number)
