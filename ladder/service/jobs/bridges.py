"""Asking for a job's bridge or for choices, reading them, and registering a bridge's codes."""

import json
from functools import lru_cache
from itertools import chain
from typing import Any

import sqlalchemy as sa

from ladder import shapes
from ladder.interface.bridges import (
    WILL_REPLACE,
    CancelBridge,
    CompareBridges,
    RegisterBridge,
    RequestBridge,
    RequestComparison,
    ShowBridge,
    ShowComparison,
    WaitForBridge,
)
from ladder.interface.catalogues import ImportCatalogue
from ladder.service.caller import Caller, use_case
from ladder.service.catalogues.importing import import_catalogue, not_imported
from ladder.service.jobs import causes, stored_jobs, watching
from ladder_core.errors import Forbidden, NotFound, Refused
from ladder_core.messages import Hint, Note
from ladder_core.phrases import plural
from ladder_core.plans import Pair
from ladder_core.search import BRIDGEABLE
from ladder_core.states import BridgeState
from models import bridges, catalogues, families, results
from models.audit import people
from models.bridges import COMPARISON, Question
from models.database import Database
from models.jobs import brief
from models.tables import ChunkState, Job
from worker.runtime import Runtime

ITS_TURN = Note(
    "its_turn", "The bridge waits for others to end, so that jobs keep half of the workers."
)


@use_case
def wait_for_bridge(caller: Caller, request: WaitForBridge) -> shapes.Bridge:
    question = Question(request.max_steps)
    job = _ask(caller, request.job_id, question)
    _wait(caller, job, question, request.timeout)
    return _bridge(caller, job, question)


@use_case
def request_bridge(caller: Caller, request: RequestBridge) -> shapes.Bridge:
    question = Question(request.max_steps)
    return _bridge(caller, _ask(caller, request.job_id, question), question)


@use_case
def compare_bridges(caller: Caller, request: CompareBridges) -> shapes.Comparison:
    job = _ask(caller, request.job_id, COMPARISON)
    _wait(caller, job, COMPARISON, request.timeout)
    return _comparison(caller, job)


@use_case
def request_comparison(caller: Caller, request: RequestComparison) -> shapes.Comparison:
    return _comparison(caller, _ask(caller, request.job_id, COMPARISON))


def _ask(caller: Caller, job_id: str, question: Question) -> Job:
    job = stored_jobs.find(caller, job_id, brief=True)
    queued = bridges.request(caller.database, caller.actor, job, question, caller.runtime.lease)
    watching.start(caller, job, queued)
    return job


def _wait(caller: Caller, job: Job, question: Question, timeout: float | None) -> None:
    def ended(connection: sa.Connection) -> bool:
        return question not in bridges.pending(connection, job)

    watching.wait_until(caller, job, ended, timeout)


@use_case
def cancel_bridge(caller: Caller, request: CancelBridge) -> shapes.Bridge:
    job = stored_jobs.find(caller, request.job_id, brief=True)
    with caller.database.read() as connection:
        asked = bridges.requests(connection, job)
        if not asked:
            raise _not_asked_for(job, Question())
        questions = bridges.pending(connection, job) or [asked[-1][0]]
    askers = {question: [by for one, by in asked if one == question] for question in questions}
    own = [
        question
        for question in questions
        if any(people.may_steer(caller.actor, one) for one in (job.submitter, *askers[question]))
    ]
    if not own:
        owners = job.submitter, *chain.from_iterable(askers.values())
        names = ", ".join(sorted(people.names_of(owners)))
        raise Forbidden(f"Only {names} or an admin may cancel this bridge.")
    if sum(bridges.cancel_if_pending(caller.database, caller.actor, job, one) for one in own):
        caller.runtime.publish(bridges.queue_waiting(caller.database, caller.runtime.lease))
    ended = shapes.Bridge(**_standing(caller, job, own[-1]), max_steps=own[-1].max_steps)
    if ended.state != BridgeState.PENDING and not ended.cancelled:
        how = "is ready" if ended.state == BridgeState.READY else "has failed"
        raise Refused(f"The bridge for job {job.id} {how} already, so there is nothing to cancel.")
    return ended


def _not_asked_for(job: Job, question: Question) -> NotFound:
    if question.compare:
        return NotFound(
            f"Nobody has asked to compare bridges for job {job.id} yet. ",
            Hint(
                "To ask, run: ladder bridge --compare", "Press “Compare choices” on the job's page."
            ),
        )
    return NotFound(
        f"Nobody has asked for a bridge{_within(question)} for job {job.id} yet. ",
        Hint("To ask, run: ladder bridge", "Press “Propose a bridge” on the job's page."),
    )


def _within(question: Question) -> str:
    return f" of at most {plural(question.max_steps, 'step')}" if question.max_steps else ""


def _standing(caller: Caller, job: Job, question: Question) -> dict[str, Any]:
    """How far a question has got, as the fields that a bridge and a comparison have in common."""
    with caller.database.read() as connection:
        if (chunk := bridges.chunk(connection, job, question)) is None:
            raise _not_asked_for(job, question)
        if chunk.state == ChunkState.DONE:
            return {"job": job.id, "state": BridgeState.READY}
        if chunk.state == ChunkState.FAILED:
            cancelled = bridges.is_cancelled(chunk)
            return {
                "job": job.id,
                "state": BridgeState.FAILED,
                "error": chunk.error,
                "cancelled": cancelled,
            }
        notes = stored_jobs.unattended_notes(caller, connection, job)
    if chunk.state == ChunkState.WAITING and not (notes or caller.runs_jobs):
        notes = [ITS_TURN]
    return {"job": job.id, "state": BridgeState.PENDING, "notes": notes, "progress": chunk.progress}


@use_case
def comparison(caller: Caller, request: ShowComparison) -> shapes.Comparison:
    return _comparison(caller, stored_jobs.find(caller, request.job_id, brief=True))


def _comparison(caller: Caller, job: Job) -> shapes.Comparison:
    found = shapes.Comparison(**_standing(caller, job, COMPARISON))
    if found.state == BridgeState.READY:
        with caller.database.read() as connection:
            found.choices = [shapes.Choice(**choice) for choice in bridges.choices(connection, job)]
    return found


@use_case
def bridge(caller: Caller, request: ShowBridge) -> shapes.Bridge:
    return stored_bridge(caller, request.job_id, request.max_steps)


def stored_bridge(caller: Caller, job_id: str, max_steps: int | None = None) -> shapes.Bridge:
    """The bridge that `max_steps` names. Or else the one that stands, or is about to."""
    job = stored_jobs.find(caller, job_id, brief=True)
    if max_steps is not None:
        return _bridge(caller, job, Question(max_steps or None))
    with caller.database.read() as connection:
        under_way = [one for one in bridges.pending(connection, job) if not one.compare]
        last, stands = bridges.last_asked(connection, job), bridges.stored(connection, job)
    if stands and stands.max_steps == last.max_steps:
        return _bridge(caller, job, last)
    if under_way:
        found = _bridge(caller, job, last if last in under_way else under_way[-1])
        found.notes += [WILL_REPLACE] if stands and found.state == BridgeState.PENDING else []
        return found
    if stands is None:
        return _bridge(caller, job, last)
    found = _bridge(caller, job, Question(stands.max_steps))
    if error := _standing(caller, job, last).get("error"):
        words = f"A later bridge{_within(last)} was not worked out, so this one stands. {error}"
        found.notes.append(Note("later_bridge_failed", words))
    return found


def _bridge(caller: Caller, job: Job, question: Question) -> shapes.Bridge:
    """The answer to a question, and how it stands to the catalogue as that is today."""
    fields = _standing(caller, job, question) | {"max_steps": question.max_steps}
    with caller.database.read() as connection:
        if fields["state"] != BridgeState.READY or not (
            stored := bridges.stored(connection, job, question)
        ):
            return shapes.Bridge(**fields)
        ready = shapes.Bridge(**fields, **json.loads(stored.text))
        latest = catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)
        other = families.follower_of(connection, job) or families.job_to_prefer(connection, job)
    ready.continued_in = other.id if other else None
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
    if latest.pk != job.version_pk and (
        connected := _connected(caller.runtime, job.pk, latest.pk, question.max_steps)
    ):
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
    if not ready.connected_in and (rows := causes.unregistered_old_codes(caller.database, job)):
        advice = "A typing error needs a corrected file, and only a retired code needs a bridge."
        ready.notes.append(Note("unregistered_old", f"{rows} {advice}"))
    return ready


@lru_cache(maxsize=16)
def _connected(
    runtime: Runtime, job_pk: int, version_pk: int, max_steps: int | None
) -> frozenset[int]:
    """A job's `no_chain` and `blocked` rows that have a short enough chain on another version."""
    from ladder_core.search.solve import solve_in_batches  # noqa: PLC0415 (Numba)

    with runtime.database.read() as connection:
        job, version = brief(connection, job_pk), catalogues.get(connection, version_pk)
    rows, rules = set[int](), runtime.rules.parsed(job.id)
    for outcome in BRIDGEABLE:
        for stuck in results.batches(runtime.database, job, outcome):
            pairs = [Pair(result.row, result.old, result.new) for result in stuck]
            solved = solve_in_batches(runtime.indexes.get(version), pairs, rules)
            for result in chain.from_iterable(solved):
                if result.chain and (max_steps is None or len(result.chain) - 1 <= max_steps):
                    rows.add(result.row)
    return frozenset(rows)


@use_case
def register_bridge(caller: Caller, request: RegisterBridge) -> shapes.Imported:
    job = stored_jobs.find(caller, request.job_id)
    proposed = stored_bridge(caller, job.id, request.max_steps)
    if proposed.state == BridgeState.PENDING:
        raise Refused(f"The bridge of job {job.id} is still being worked out.")
    if not (codes := proposed.register):
        raise Refused(f"The bridge of job {job.id} has no codes to register.")
    if proposed.connected_in:
        return not_imported(caller, proposed.connected_in, codes, proposed.caution)
    name = stored_jobs.version_of(caller, job).name
    if proposed.withdrawn:
        raise Refused(
            proposed.caution,
            Hint(
                " If it is, save the codes with -o FILE, and run: "
                f"ladder catalogue import {name} FILE --add",
                " If it is, download the codes, and add them under Catalogues.",
            ),
        )
    return import_catalogue(caller, ImportCatalogue(name, codes, add=True))


def registered_in(caller: Caller, proposed: shapes.Bridge) -> str | None:
    """The catalogue's latest version, if that has all the codes of a job's bridge."""
    job = stored_jobs.find(caller, proposed.job, brief=True)
    with caller.database.read() as connection:
        latest = catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)
    codes = frozenset(proposed.register)
    has_them = latest.pk != job.version_pk and _holds(caller.database, latest.pk, codes)
    return latest.ref if has_them else None


@lru_cache(maxsize=64)
def _holds(database: Database, version_pk: int, codes: frozenset[str]) -> bool:
    with database.read() as connection:
        version = catalogues.get(connection, version_pk)
        return not codes.difference(catalogues.codes(connection, version))
