"""Everything stored, held against the audit log. Each function yields the faults that it finds."""

import json
import sqlite3
from collections.abc import Collection, Generator, Iterator, Mapping
from contextlib import closing
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from ladder_core.errors import LadderError, Refused
from ladder_core.messages import VERIFY_THE_LOG
from models import (
    access,
    bridges,
    catalogues,
    jobs,
    plan_codes,
    records,
    results,
    reviews,
    temporary_codes,
)
from models.audit import entries, log, merkle
from models.audit.events import Action
from models.audit.history import History, replay
from models.audit.related_jobs import jobs_bearing_on
from models.columns import Encoded, in_utc, stamp
from models.database import fetch
from models.records import Json
from models.tables import AuditEntry, AuditHead, Chunk, ChunkState, Job, ResultRow, Version

Faults = Iterator[str]

_UNREADABLE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    LadderError,
    sa.exc.NoResultFound,
)
_ENTRIES = sa.select(
    *(column for column in AuditEntry.__table__.columns if column.name not in ("at", "body")),
    Encoded(AuditEntry.body).label("body"),
    # The time is parsed later, so that one which does not parse is blamed on its own entry.
    sa.type_coerce(AuditEntry.at, sa.types.NullType()).label("at"),
).order_by(AuditEntry.index)


def readable(place: str, faults: Faults) -> Faults:
    """Yield the faults, and one more if tampered data does not even parse."""
    try:
        yield from faults
    except (*_UNREADABLE, sa.exc.OperationalError) as error:
        if isinstance(error, sa.exc.OperationalError) and not _is_bad_text(error.orig):
            raise  # the database has gone, which says nothing of its data
        yield f"{place}: cannot be read ({type(error).__name__})"


def _is_bad_text(error: BaseException | None) -> bool:
    """Whether an error is for text that is not UTF-8. Unlike SQLite's own, it has no code."""
    return isinstance(error, sqlite3.OperationalError) and not hasattr(error, "sqlite_errorcode")


def within(place: str, faults: Faults) -> Faults:
    return readable(place, (f"{place}: {fault}" for fault in faults))


def _differences(stored: Mapping[str, object], recorded: Mapping[str, object]) -> Faults:
    for name, value in stored.items():
        # As text, because to Python 1 equals True and 1.0.
        if json.dumps(value, sort_keys=True) != json.dumps(recorded.get(name), sort_keys=True):
            yield f"its {name} differs from the audit log"


def _streamed(connection: sa.Connection, query: sa.Executable) -> Iterator[Any]:
    """Yield a query's rows, and close its cursor even if the reader stops early."""
    with connection.execute(query.execution_options(yield_per=2_000)) as rows:
        yield from rows


def check_tree(
    connection: sa.Connection, sizes: Collection[int], roots: dict[int, bytes], start: int = 0
) -> Faults:
    """Hash every entry from `start` afresh. Leaves in `roots` the root at each of `sizes`."""
    stored = log.stored_hashes(connection)
    tree, intact = merkle.Frontier(start, [stored(*peak) for peak in merkle.peaks(0, start)]), True
    roots[start], expected = tree.root(), start
    for row in _streamed(
        connection, _ENTRIES.where(AuditEntry.index >= start) if start else _ENTRIES
    ):
        index = row._mapping["index"]
        if index != expected:
            yield f"audit entry {min(expected, index)} is missing or out of place"
            intact = False
        expected = index + 1
        hashes = tree.append(row.body)
        # After one fault every subtree above it differs too, and only leaves tell anything new.
        compared = slice(None if intact else merkle.HASH_SIZE)
        if not isinstance(row.hashes, bytes) or hashes[compared] != row.hashes[compared]:
            yield f"audit entry {index}: it does not match its hash"
            intact = False
        yield from within(f"audit entry {index}", _check_columns(index, row))
        if tree.size in sizes:
            roots[tree.size] = tree.root()
    if connection.scalars(sa.select(AuditHead.size)).all() != [expected]:
        yield f"audit_head: the log does not end where it should; it has {tree.size} entries"


def _check_columns(index: int, row: Any) -> Faults:
    entry = json.loads(row.body)
    if entry["format"] > records.FORMAT:
        yield f"it {records.too_new(entry['format'])}"
        return
    at = in_utc(datetime.fromisoformat(str(row.at)))
    # SQLite compares times as text, so another spelling of one would move it in a search.
    respelt = isinstance(row.at, str) and row.at != f"{at:%Y-%m-%d %H:%M:%S.%f}"
    columns = index, None if respelt else stamp(at), row.actor, row.action, row.job
    if columns != tuple(entry[name] for name in ("index", "at", "actor", "action", "job")):
        yield "its columns differ from its body"


def _details(connection: sa.Connection, *actions: Action, start: int = 0) -> Iterator[Json]:
    query = sa.select(AuditEntry.body).where(
        AuditEntry.action.in_(actions), AuditEntry.index >= start
    )
    bodies = connection.scalars(query.order_by(AuditEntry.index)).all()
    return (json.loads(body)["details"] for body in bodies)


def check_catalogues(connection: sa.Connection, only: Collection[str] | None = None) -> Faults:
    if only is None:
        recorded = {d["catalogue"]: d for d in _details(connection, Action.CATALOGUE_IMPORTED)}
    else:  # damage to the entry of another version says nothing of these
        imports = entries.page(connection, log.Filter(action=Action.CATALOGUE_IMPORTED))
        named = ((entry["details"].get("catalogue"), entry["details"]) for entry in imports)
        recorded = {ref: details for ref, details in named if ref in only}

    def check(pk: int, details: Json | None) -> Faults:
        version = catalogues.get(connection, pk)
        if details is None:
            yield "no audit entry records its import"
            return
        yield from _differences(catalogues.describe(version), details)
        texts = catalogues.texts(connection, version)
        if records.digest_all(map(_whole_lines, texts)) != details["catalogue_digest"]:
            yield "its codes do not match their digest"

    for pk, name, n in connection.execute(
        sa.select(Version.pk, Version.name, Version.version)
    ).all():
        ref = f"{name}@{n}"
        if only is None or ref in only:
            yield from within(f"catalogue {ref}", check(pk, recorded.pop(ref, None)))
    yield from (f"catalogue {ref}: it was imported, and is gone" for ref in recorded)


def _whole_lines(text: str) -> str:
    """Refuse a part that ends inside a line, as parts are parsed one by one."""
    if not text.endswith("\n"):
        raise ValueError
    return text


def check_tokens(connection: sa.Connection) -> Faults:
    changes = _details(connection, *access.TOKEN_CHANGES)
    recorded = {details["fingerprint"]: details for details in changes}
    for token in map(access.describe_token, access.every_token(connection)):
        if token != recorded.pop(token["fingerprint"], None):
            yield f"token {token['name']}: it differs from the audit log"
    yield from (
        f"token {details['name']}: it was created, and is gone" for details in recorded.values()
    )


def check_jobs(connection: sa.Connection, start: int = 0) -> Faults:
    """Check every job or, with `start`, those that have an entry from there on."""
    query = sa.select(Job.pk, Job.id)
    if start:
        query = query.where(Job.id.in_(sa.select(AuditEntry.job).where(AuditEntry.index >= start)))
    for pk, job_id in _streamed(connection, query):
        yield from within(f"job {job_id}", _check_job(connection, pk))
    gone = sa.select(AuditEntry.job).where(
        AuditEntry.action == Action.JOB_SUBMITTED,
        AuditEntry.index >= start,
        ~sa.exists().where(Job.id == AuditEntry.job),
    )
    yield from (
        f"job {job_id}: it was submitted, and is gone" for job_id in connection.scalars(gone)
    )


def check_plan(connection: sa.Connection, job: Job) -> Generator[str]:
    """Check one job, its entries, and the versions and bridges that its findings rest on."""
    version = catalogues.get(connection, job.version_pk)
    refs = {version.ref, catalogues.resolve(connection, version.name).ref}
    # If the latest version were hidden, the one before it would pass for the latest.
    imports = entries.page(connection, log.Filter(action=Action.CATALOGUE_IMPORTED))
    imported = [str(entry["details"].get("catalogue")) for entry in imports]
    refs.update([ref for ref in imported if ref.startswith(f"{version.name}@")][-1:])
    yield from readable("the log", _check_entries(connection, job.id))
    yield from readable("the catalogues", check_catalogues(connection, refs))
    yield from within(f"job {job.id}", _check_job(connection, job.pk))
    yield from _check_proposals(connection, job)


def check_story(connection: sa.Connection, job: Job) -> Generator[str]:
    """Check who asked for a job, who signed it and how far it is applied. Its rows are not read."""
    yield from readable("the log", _check_entries(connection, job.id))
    yield from within(f"job {job.id}", _check_job(connection, job.pk, with_rows=False))


def _check_proposals(connection: sa.Connection, job: Job) -> Faults:
    """Check the bridges of a plan's relatives, which decide its temporary codes."""

    def check(relative: Job) -> Faults:
        logged = entries.every(connection, log.Filter(relative.id, action=Action.BRIDGE_PROPOSED))
        stored = map(records.digest, temporary_codes.proposals(connection, relative))
        if sorted(stored) != sorted(entry["details"]["bridge_digest"] for entry in logged):
            yield "its bridge_digest differs from the audit log"

    for relative in temporary_codes.relatives(connection, job):
        yield from within(f"job {relative.id}", check(relative))


def _check_entries(connection: sa.Connection, job_id: str) -> Faults:
    size, stored = log.head(connection)[1], log.stored_hashes(connection)
    root = merkle.tree_hash(stored, 0, size)
    for row in connection.execute(_ENTRIES.where(AuditEntry.job == job_id)).all():
        index, leaf = row._mapping["index"], merkle.leaf_hash(row.body)
        proof = merkle.prove_inclusion(stored, index, size)
        if not merkle.check_inclusion(proof, leaf, index, size, root):
            yield f"audit entry {index}: it does not match its hash"
        yield from within(f"audit entry {index}", _check_columns(index, row))


def check_since(connection: sa.Connection, start: int) -> Generator[str]:
    """Check the log's entries from `start` on, and the jobs, versions and tokens they name."""

    def spoken_of() -> Faults:
        imports = _details(connection, Action.CATALOGUE_IMPORTED, start=start)
        yield from check_catalogues(connection, {details["catalogue"] for details in imports})
        yield from _check_new_tokens(connection, start)
        yield from check_jobs(connection, start)

    yield from readable("the log", check_tree(connection, (), {}, start))
    yield from readable("what the log records", spoken_of())


def check_for_pack(connection: sa.Connection, job: Job, start: int, signed: int) -> Generator[str]:
    """Check the entries from `signed` on, and what one job's pack rests on from `start` on.

    That is the tokens, and the jobs that bear on this one. Its versions are left to `check_plan`.
    """

    def rested_on() -> Faults:
        yield from _check_new_tokens(connection, start)
        for job_id in sorted(jobs_bearing_on(connection, job, start)):
            pk = connection.scalar(sa.select(Job.pk).where(Job.id == job_id))
            if pk is None:
                yield f"job {job_id}: it was submitted, and is gone"
            else:
                yield from within(f"job {job_id}", _check_job(connection, pk))

    yield from readable("the log", check_tree(connection, (), {}, signed))
    yield from readable("what the log records", rested_on())


def _check_new_tokens(connection: sa.Connection, start: int) -> Faults:
    if any(_details(connection, *access.TOKEN_CHANGES, start=start)):
        yield from check_tokens(connection)


def require_sound(faults: Generator[str], otherwise: str) -> None:
    """Raise at the first fault. `otherwise` says what will then not happen."""
    with closing(faults):
        fault = next(faults, None)
    if fault:
        raise Refused(
            f"What is stored disagrees with the audit log, so {otherwise}: {fault}.", VERIFY_THE_LOG
        )


def _check_job(connection: sa.Connection, pk: int, with_rows: bool = True) -> Faults:
    job = jobs.get(connection, pk)
    history = replay(json.loads(body) for _, body in log.of_job(connection, job.id))
    if not history.submitted:
        yield "no audit entry records its submission"
        return
    version = catalogues.get(connection, job.version_pk)
    yield from _differences(jobs.describe(job, version), {"lookup": False, **history.submitted})
    if job.submitter.identity != history.submitter.identity:
        yield "its submitter's issuer or subject differs from the audit log"
    yield from history.breaches
    yield from _differences(
        {
            "state": job.state,
            "review": job.review,
            "withdrawn": job.withdrawn,
            "started_at": stamp(job.started_at),
            "finished_at": stamp(job.finished_at),
            "error": job.error,
            "applied": job.applied,
            "counts": job.counts,
            "summary": job.summary,
            "plan_digest": job.plan_digest,
            "reviews": [reviews.describe(review) for review in reviews.of_job(connection, job)],
            "bridge_digest": bridges.digests(connection, job),
        },
        {
            **vars(history),
            **history.ending,
            "counts": history.counts,
            "reviews": history.reviews_as_stored,
            "applied": history.applied,
            "bridge_digest": history.proposals,
        },
    )
    if not with_rows:
        return
    inputs = map(_whole_lines, jobs.input_texts(connection, job))
    if records.digest_all(inputs) != history.submitted["input_digest"]:
        yield "its input does not match its digest"
    codes_digest = history.ending.get("codes_digest", plan_codes.shards_digest([]))
    if plan_codes.shards_digest(plan_codes.stored(connection, pk)) != codes_digest:
        yield "its list of codes (plan_codes) does not match its digest"
    yield from _check_results(connection, job, history)


def _check_results(connection: sa.Connection, job: Job, history: History) -> Faults:
    for recorded in history.chunks:
        stored = results.describe(results.of_chunk(connection, job, recorded))
        if any(_differences(stored, recorded)):
            where = f"rows {recorded['first_row']} to {recorded['last_row']}"
            yield f"the results of {where} (chunk {recorded['chunk']}) do not match their digest"
    count = connection.scalar(sa.select(sa.func.count()).where(ResultRow.job_pk == job.pk))
    if count != (expected := sum(history.counts.values())):
        yield f"it has {count} results, where the audit log records {expected}"

    done = sa.select(Chunk).where(Chunk.job_pk == job.pk, Chunk.state == ChunkState.DONE)
    finished = {chunk.number: chunk.size for chunk in fetch(connection, Chunk, done)}
    solved = {chunk["chunk"]: sum(chunk["counts"].values()) for chunk in history.chunks}
    questions = [bridges.Question(max_steps) for max_steps, _ in history.proposals]
    questions += [bridges.COMPARISON] if history.has_compared_bridges else []
    if finished != solved | {question.chunk_number: 0 for question in questions}:
        yield "its finished chunks differ from the audit log"
