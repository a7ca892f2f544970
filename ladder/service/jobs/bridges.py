"""Asking for a job's bridge, reading it, and registering the codes that it proposes."""

from functools import lru_cache
from itertools import chain

import sqlalchemy as sa

from ladder import shapes
from ladder.interface.bridges import (
    CancelBridge,
    RegisterBridge,
    RequestBridge,
    ShowBridge,
    WaitForBridge,
)
from ladder.interface.catalogues import ImportCatalogue
from ladder.service.caller import Caller, use_case
from ladder.service.catalogues.versions import import_catalogue, not_imported
from ladder.service.jobs import stored_jobs, watching
from ladder_core.errors import Forbidden, NotFound, Refused
from ladder_core.messages import Hint, Note
from ladder_core.phrases import plural
from ladder_core.plans import Pair
from ladder_core.search import BRIDGEABLE
from models import bridges, catalogues, results
from models.audit import people
from models.database import Database
from models.jobs import brief, get
from models.tables import Chunk, ChunkState, Job
from worker.runtime import Runtime

ITS_TURN = Note(
    "its_turn", "The bridge waits for others to end, so that jobs keep half of the workers."
)


@use_case
def wait_for_bridge(caller: Caller, request: WaitForBridge) -> shapes.Bridge:
    job = stored_jobs.find(caller, request.job_id, brief=True)
    request_bridge(caller, RequestBridge(job.id))

    def ended(connection: sa.Connection) -> bool:
        chunk = bridges.chunk(connection, job)
        return chunk is not None and chunk.state in (ChunkState.DONE, ChunkState.FAILED)

    watching.wait_until(caller, job, ended, request.timeout)
    return stored_bridge(caller, job.id)


@use_case
def request_bridge(caller: Caller, request: RequestBridge) -> shapes.Bridge:
    job = stored_jobs.find(caller, request.job_id, brief=True)
    queued = bridges.request(caller.database, caller.actor, job, caller.runtime.lease)
    watching.start(caller, job, queued)
    return stored_bridge(caller, job.id)


@use_case
def cancel_bridge(caller: Caller, request: CancelBridge) -> shapes.Bridge:
    job = stored_jobs.find(caller, request.job_id, brief=True)
    with caller.database.read() as connection:
        _asked_for(connection, job)
        owners = job.submitter, bridges.requester(connection, job) or job.submitter
    if not any(people.may_steer(caller.actor, owner) for owner in owners):
        names = ", ".join(sorted(people.names_of(owners)))
        raise Forbidden(f"Only {names} or an admin may cancel this bridge.")
    if bridges.cancel_if_pending(caller.database, caller.actor, job):
        caller.runtime.publish(bridges.queue_waiting(caller.database, caller.runtime.lease))
    ended = stored_bridge(caller, job.id)
    if ended.state != "pending" and not ended.cancelled:
        how = "is ready" if ended.state == "ready" else "has failed"
        raise Refused(f"The bridge for job {job.id} {how} already, so there is nothing to cancel.")
    return ended


def _asked_for(connection: sa.Connection, job: Job) -> Chunk:
    if (chunk := bridges.chunk(connection, job)) is None:
        raise NotFound(
            f"Nobody has asked for a bridge for job {job.id} yet. ",
            Hint("To ask, run: ladder bridge", "Press “Propose a bridge” on the job's page."),
        )
    return chunk


@use_case
def bridge(caller: Caller, request: ShowBridge) -> shapes.Bridge:
    return stored_bridge(caller, request.job_id)


def stored_bridge(caller: Caller, job_id: str) -> shapes.Bridge:
    job = stored_jobs.find(caller, job_id, brief=True)
    with caller.database.read() as connection:
        chunk = _asked_for(connection, job)
        if chunk.state == ChunkState.FAILED:
            cancelled = bridges.is_cancelled(chunk)
            return shapes.Bridge(job=job.id, state="failed", error=chunk.error, cancelled=cancelled)
        if chunk.state != ChunkState.DONE:
            notes = stored_jobs.unattended_notes(caller, connection, job)
            if chunk.state == ChunkState.WAITING and not (notes or caller.runs_jobs):
                notes = [ITS_TURN]
            return shapes.Bridge(job=job.id, state="pending", notes=notes)
    return _ready_bridge(caller, job)


def _ready_bridge(caller: Caller, job: Job) -> shapes.Bridge:
    """The stored proposal, and how it stands to the catalogue as that is today."""
    with caller.database.read() as connection:
        ready = shapes.Bridge(job=job.id, state="ready", **bridges.proposal(connection, job))
        latest = catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)
    if len(ready.unblocks) + len(ready.unbridged) < job.no_chain + job.blocked:
        ready.notes.append(
            Note(
                "blocked_left_out",
                f"An earlier Ladder proposed this bridge, and left out the job's "
                f"{plural(job.blocked, 'blocked row')}. Replan the job, and bridge the replan.",
            )
        )
    if ready.register:
        withdrawn = catalogues.withdrawn(caller.database, latest)
        ready.withdrawn = sorted(withdrawn.intersection(ready.register))
    if latest.pk != job.version_pk and (connected := _connected(caller.runtime, job.pk, latest.pk)):
        if connected.issuperset(ready.unblocks or ready.unbridged):
            ready.connected_in = latest.ref
        else:
            ready.notes.append(
                Note(
                    "partly_connected",
                    f"{latest.ref} already connects {len(connected):,} of these rows. If you "
                    "replan the job first, its bridge may need fewer codes.",
                )
            )
    return ready


@lru_cache(maxsize=16)
def _connected(runtime: Runtime, job_pk: int, version_pk: int) -> frozenset[int]:
    """Those of a job's `no_chain` and `blocked` rows that have a chain on another version."""
    from ladder_core.search.solve import solve_in_batches  # noqa: PLC0415 (Numba)

    with runtime.database.read() as connection:
        job, version = brief(connection, job_pk), catalogues.get(connection, version_pk)
    rows, rules = set[int](), runtime.rules.parsed(job.id)
    for outcome in BRIDGEABLE:
        for stuck in results.batches(runtime.database, job, outcome):
            pairs = [Pair(result.row, result.old, result.new) for result in stuck]
            solved = solve_in_batches(runtime.indexes.get(version), pairs, rules)
            rows.update(result.row for result in chain.from_iterable(solved) if result.chain)
    return frozenset(rows)


@use_case
def register_bridge(caller: Caller, request: RegisterBridge) -> shapes.Imported:
    job = stored_jobs.find(caller, request.job_id)
    proposed = stored_bridge(caller, job.id)
    if not (codes := proposed.register):
        raise Refused(f"The bridge of job {job.id} has no codes to register.")
    if proposed.connected_in:
        return not_imported(caller, proposed.connected_in, codes, proposed.caution)
    name = stored_jobs.version_of(caller, job).name
    return import_catalogue(caller, ImportCatalogue(name, codes, add=True))


def registered_in(caller: Caller, job_id: str) -> str | None:
    """The catalogue's latest version, if that has all the codes of the job's bridge."""
    job = stored_jobs.find(caller, job_id, brief=True)
    with caller.database.read() as connection:
        latest = catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)
    has_them = latest.pk != job.version_pk and _holds_bridge(caller.database, job.pk, latest.pk)
    return latest.ref if has_them else None


@lru_cache(maxsize=256)
def _holds_bridge(database: Database, job_pk: int, version_pk: int) -> bool:
    with database.read() as connection:
        wanted = set(bridges.proposal(connection, get(connection, job_pk))["register"])
        return not wanted.difference(
            catalogues.codes(connection, catalogues.get(connection, version_pk))
        )
