"""Submitting a job, for the first time or again."""

from contextlib import closing, nullcontext
from functools import partial

from ladder import shapes
from ladder.inputs import sources
from ladder.operations.jobs import ReplanJob, SubmitJob
from ladder.use_cases import intake
from ladder.use_cases.caller import Caller, line_of_text, use_case
from ladder.use_cases.jobs import as_job, find, start, version_of
from ladder_core.errors import Option, Refused
from ladder_core.plans import ReadingJson
from models import catalogues, jobs, records
from models.tables import Job, Version


@use_case
def submit(caller: Caller, request: SubmitJob) -> shapes.Job:
    job, delays = store_and_start(caller, request)
    return as_job(caller, job, [*request.notes_on_options(), *(job.rule_notes or ()), *delays])


def store_and_start(
    caller: Caller, request: SubmitJob, lookup: bool = False
) -> tuple[Job, list[str]]:
    """Store a submission and queue it. Returns the stored job, and why it has to wait."""
    source = request.source
    with sources.opened(source) if sources.is_file(source) else nullcontext(source) as rows:
        with caller.database.read() as connection:
            version = catalogues.resolve(connection, request.catalogue)
        submission = partial(_without_rows(caller, request, version), lookup=lookup)
        known = intake.facts_of(caller, version)
        mapping = intake.open_mapping(caller, rows, request.options, known)
        with closing(intake.Spool()) as spool:
            for pairs in intake.in_chunks(caller, mapping):
                spool.add(records.pair_lines(pairs))
            return _store(caller, submission, spool, mapping.reading().to_json())


@use_case
def replan(caller: Caller, request: ReplanJob) -> shapes.Job:
    job = find(caller, request.job_id)
    before = version_of(caller, job)
    ref = request.catalogue or before.name
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, ref)
    if {before.letter_case, version.letter_case} == {"upper", "lower"}:
        raise Refused(
            f"The job's codes are in {before.letter_case} case, and those of {version.ref} in "
            f"{version.letter_case}. Submit the file again, and their case will be changed."
        )
    again = SubmitJob(
        source=(),
        catalogue=ref,
        rules=request.rules or shapes.Rules(**job.rules),
        key=request.key,
        title=request.title or job.title,
        ticket=request.ticket or job.ticket,
    )
    submission = partial(_without_rows(caller, again, version), replaces=job.id)
    with closing(intake.Spool()) as spool:
        for text in jobs.input_texts(caller.database, job):
            spool.add(text)
        made, notes = _store(caller, submission, spool, job.reading)
    if (made.version_pk, made.rules) == (job.version_pk, job.rules):
        notes.append(f"Job {job.id} was planned on {version.ref} too, so no row will change.")
    return as_job(caller, made, [*(made.rule_notes or ()), *notes])


def _without_rows(caller: Caller, request: SubmitJob, version: Version) -> partial[jobs.Submission]:
    """All of a submission but its rows, checked before a long file is read."""
    checked, notes = intake.rules_for(caller, request.rules, version, request.options)
    key, title, ticket = request.key, request.title, request.ticket
    return partial(
        jobs.Submission,
        version=version,
        pinned="@" in request.catalogue,
        rules=checked,
        rule_notes=notes,
        approvals_required=caller.runtime.settings.approvals,
        key=None if key is None else line_of_text(key, "An idempotency key", 255),
        title=line_of_text(title, Option("title"), 200) if title else None,
        ticket=line_of_text(ticket, Option("ticket"), 200) if ticket else None,
    )


def _store(
    caller: Caller,
    without_rows: partial[jobs.Submission],
    spool: intake.Spool,
    reading: ReadingJson,
) -> tuple[Job, list[str]]:
    submission = without_rows(
        reading=reading, inputs=spool.texts(), sizes=spool.sizes, input_digest=spool.digest
    )
    job, queued = jobs.submit(caller.database, caller.actor, submission, caller.runtime.lease)
    return job, start(caller, job, queued)
