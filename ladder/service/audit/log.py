"""Looking back: the log, its checkpoints, its verification and a job's evidence."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from ladder import shapes
from ladder.files.codes import storable
from ladder.files.writers.export import Cells, csv_bytes
from ladder.interface.audit import (
    ExportEvidence,
    ExportLog,
    ListEntries,
    ReplaceAuditKey,
    ShowAuditKey,
    SignCheckpoint,
    VerifyLog,
)
from ladder.service.audit.pack import write_pack
from ladder.service.audit.signer import Signer
from ladder.service.audit.verify import verify_database
from ladder.service.caller import Caller, line_of_text, moment, spellings_of, use_case
from ladder.service.jobs import stored_jobs
from ladder.service.reports.results import json_lines
from ladder.service.sign_off import findings
from ladder_core.any_of import AnyOf, each
from ladder_core.errors import BadInput, NotFound, Refused
from ladder_core.messages import FINISH_THE_JOB, Option
from ladder_core.states import JobState
from models.audit import entries, log
from models.audit.events import Action

_COLUMNS = ("index", "at", "actor", "authenticated", "action", "job", "details")
_FILTERS = ("catalogue", "version", "decision", "reason", "ticket")
_SIGN_ON = ("issuer", "subject")


@use_case
def audit_log(caller: Caller, request: ListEntries) -> Iterator[shapes.Entry]:
    query, page_size = request.query or shapes.LogQuery(), request.page_size
    wanted = _filter(caller, query)

    def pages(after: int | None) -> Iterator[shapes.Entry]:
        while True:
            with caller.database.read() as connection:
                page = entries.page(connection, wanted, after, page_size, query.newest_first)
            yield from map(shapes.Entry.model_validate, page)
            if len(page) < page_size:
                return
            after = page[-1]["index"]

    return pages(request.after)


def _filter(caller: Caller, query: shapes.LogQuery) -> log.Filter:
    for action in _filled(query.action):
        if action not in set(Action):
            raise BadInput(f"{action[:80]!r} is not an action. There are: {', '.join(Action)}.")
    return log.Filter(
        job=[stored_jobs.find(caller, job, brief=True).id for job in _filled(query.job)] or None,
        actor=[line_of_text(name, Option("actor"), 200) for name in _filled(query.actor)] or None,
        subject=[storable(subject) for subject in _filled(query.subject)] or None,
        action=_filled(query.action) or None,
        code=[spelling for code in _filled(query.code) for spelling in spellings_of(code)],
        since=moment(query.since, Option("since")) if query.since else None,
        until=moment(query.until, Option("until"), end_of_day=True) if query.until else None,
        skip_progress=query.skip_progress,
    )


def _filled(values: AnyOf[str]) -> list[str]:
    """A filter's values without the blanks, which a form sends for a field that was left empty."""
    return [value for value in each(values) if value]


@use_case
def export_log(caller: Caller, request: ExportLog) -> Iterator[bytes]:
    listed = audit_log(caller, ListEntries(request.query))
    if request.format == "jsonl":
        return json_lines(entry.model_dump() for entry in listed)

    @lru_cache(maxsize=1_000)
    def of_job(job_id: str) -> tuple[str, str | None]:
        job = stored_jobs.find(caller, job_id)
        return stored_jobs.version_of(caller, job).ref, job.ticket

    def cells(entry: shapes.Entry) -> Cells:
        details, ref, ticket = entry.details, "", None
        with suppress(NotFound):  # the log must be readable even where a job has been deleted
            ref, ticket = of_job(entry.job) if entry.job else ("", None)
        name, _, version = str(details.get("catalogue", ref)).partition("@")
        return (
            *(entry.index, entry.at, entry.actor, json.dumps(entry.authenticated), entry.action),
            *(entry.job, json.dumps(details), name, version),
            *(details.get("decision"), details.get("reason"), details.get("ticket") or ticket),
            *(getattr(entry.identity, column, None) for column in _SIGN_ON),
        )

    return csv_bytes([*_COLUMNS, *_FILTERS, *_SIGN_ON], map(cells, listed))


@use_case
def audit_key(caller: Caller, request: ShowAuditKey) -> str:
    return str(Signer(caller.runtime, caller.actor).verifier)


@use_case
def replace_audit_key(caller: Caller, request: ReplaceAuditKey) -> shapes.NewKey:
    return shapes.NewKey(key=str(Signer(caller.runtime, caller.actor, new_key=True).verifier))


@use_case
def checkpoint(caller: Caller, request: SignCheckpoint) -> str:
    return Signer(caller.runtime, caller.actor).checkpoint()[1]


@use_case
def verify(caller: Caller, request: VerifyLog) -> shapes.Verdict:
    return verify_database(caller.runtime, request.checkpoint, request.key, request.most)


@use_case
def evidence(caller: Caller, request: ExportEvidence) -> Iterator[bytes]:
    job = stored_jobs.find(caller, request.job_id)
    if job.state != JobState.SUCCEEDED:
        raise Refused(
            f"Only a succeeded job has evidence, and job {job.id} is {job.state}.", FINISH_THE_JOB
        )
    signer = Signer(caller.runtime, caller.actor)
    examined = findings.examine(caller, job, "no pack is signed")
    return write_pack(
        caller.database, signer, examined.job, examined.check(), examined.temporary_codes
    )
