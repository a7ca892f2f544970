"""Submitting a job."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import replace
from functools import partial

from ladder import shapes
from ladder.files import sources
from ladder.interface.jobs import SubmitJob
from ladder.service.caller import Caller, line_of_text, use_case
from ladder.service.jobs import intake
from ladder.service.jobs.stored_jobs import as_job
from ladder.service.jobs.watching import start
from ladder_core.messages import Note, Option
from ladder_core.plans import ReadingJson
from models import catalogues, jobs, records, repeated_submissions
from models.tables import Job, Version

REUSED = Note(
    "reused", "This job has the same rows, catalogue version and rules, so no new one was made."
)


@use_case
def submit(caller: Caller, request: SubmitJob) -> shapes.Job:
    job, delays = store_and_start(caller, request)
    return as_job(caller, job, [*request.notes_on_options(), *(job.rule_notes or ()), *delays])


def store_and_start(
    caller: Caller, request: SubmitJob, lookup: bool = False
) -> tuple[Job, Sequence[str]]:
    """Store a submission and queue it. Returns the stored job, and why it has to wait."""
    with opened(request.source) as rows:
        with caller.database.read() as connection:
            version = catalogues.resolve(connection, request.catalogue)
        submission = partial(without_rows(caller, request, version), lookup=lookup)
        known = intake.facts_of(caller, version)
        mapping = intake.open_mapping(caller, rows, request.options, known)
        with closing(intake.Spool()) as spool:
            for pairs in intake.in_chunks(caller, mapping):
                spool.add(records.pair_lines(pairs))
            reading = mapping.reading().to_json()
            reading["options"] = intake.options_of(request)
            return store(caller, submission, spool, reading)


def opened(source: sources.File | sources.Pairs) -> AbstractContextManager[intake.FileOrPairs]:
    return sources.opened(source) if sources.is_file(source) else nullcontext(source)


def without_rows(caller: Caller, request: SubmitJob, version: Version) -> partial[jobs.Submission]:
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


def store(
    caller: Caller,
    begun: partial[jobs.Submission],
    spool: intake.Spool,
    reading: ReadingJson,
) -> tuple[Job, Sequence[str]]:
    submission = begun(
        reading=reading, inputs=spool.texts(), sizes=spool.sizes, input_digest=spool.digest
    )
    if caller.reuses_jobs:
        with caller.database.read() as connection:
            earlier = repeated_submissions.twins_of(connection, caller.actor, submission)
        if standing := next(filter(repeated_submissions.still_stands, earlier), None):
            return standing, [REUSED]
        key = repeated_submissions.shared_key(submission, len(earlier), caller.actor)
        submission = replace(submission, key=key)
    job, queued = jobs.submit(caller.database, caller.actor, submission, caller.runtime.lease)
    if caller.reuses_jobs and not queued:  # its twin arrived at the same time
        return job, [REUSED]
    return job, start(caller, job, queued)
