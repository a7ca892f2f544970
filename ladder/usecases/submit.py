"""Submitting a job, for the first time or again."""

from contextlib import closing, nullcontext
from functools import partial

from ladder import given, shapes
from ladder.files.shapes import ReadOptions
from ladder.usecases import intake
from ladder.usecases.caller import Caller, line_of_text
from ladder.usecases.jobs import as_job, find, start, version_of
from ladder_core.errors import Option, Refused
from ladder_core.plans import ReadingJson
from models import catalogues, jobs, records
from models.tables import Job, Version


def submit(
    caller: Caller,
    source: given.File | given.Pairs,
    catalogue: str,
    rules: shapes.Rules | None = None,
    key: str | None = None,
    options: ReadOptions | None = None,
    title: str | None = None,
    ticket: str | None = None,
) -> shapes.Job:
    """Store a file, or pairs, as a job. Once this returns, the job cannot be lost."""
    with given.opened(source) if given.is_file(source) else nullcontext(source) as rows:
        job, delays = accept(caller, rows, catalogue, rules, key, options, title, ticket)
    return as_job(caller, job, [*(job.rule_notes or ()), *delays])


def accept(
    caller: Caller,
    source: intake.FileOrPairs,
    catalogue: str,
    rules: shapes.Rules | None,
    key: str | None,
    options: ReadOptions | None = None,
    title: str | None = None,
    ticket: str | None = None,
    lookup: bool = False,
) -> tuple[Job, list[str]]:
    """The same, as the stored job and the reasons why it has to wait."""
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, catalogue)
    request = _request(caller, version, "@" in catalogue, rules, options, key, title, ticket)
    mapping = intake.open_mapping(caller, source, options, intake.facts_of(caller, version))
    with closing(intake.Spool()) as spool:
        for pairs in intake.in_chunks(caller, mapping):
            spool.add(records.pair_lines(pairs))
        return _store(caller, partial(request, lookup=lookup), spool, mapping.reading().to_json())


def replan(
    caller: Caller,
    job_id: str,
    catalogue: str | None = None,
    key: str | None = None,
    rules: shapes.Rules | None = None,
    title: str | None = None,
    ticket: str | None = None,
) -> shapes.Job:
    """Submit a job's rows again, on the latest version. What is not given is kept."""
    job = find(caller, job_id)
    before = version_of(caller, job)
    ref = catalogue or before.name
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, ref)
    if {before.letter_case, version.letter_case} == {"upper", "lower"}:
        raise Refused(
            f"The job's codes are in {before.letter_case} case, and those of {version.ref} in "
            f"{version.letter_case}. Submit the file again, and their case will be changed."
        )
    rules, labels = rules or shapes.Rules(**job.rules), (title or job.title, ticket or job.ticket)
    request = partial(
        _request(caller, version, "@" in ref, rules, None, key, *labels), replaces=job.id
    )
    with closing(intake.Spool()) as spool:
        for text in jobs.input_texts(caller.database, job):
            spool.add(text)
        made, notes = _store(caller, request, spool, job.reading)
    if (made.version_pk, made.rules) == (job.version_pk, job.rules):
        notes.append(f"Job {job.id} was planned on {version.ref} too, so no row will change.")
    return as_job(caller, made, [*(made.rule_notes or ()), *notes])


def _request(
    caller: Caller,
    version: Version,
    pinned: bool,
    rules: shapes.Rules | None,
    options: ReadOptions | None,
    key: str | None,
    title: str | None,
    ticket: str | None,
) -> partial[jobs.Submission]:
    """All of a submission but its rows, checked before a long file is read."""
    checked, notes = intake.rules_for(caller, rules, version, options)
    return partial(
        jobs.Submission,
        version=version,
        pinned=pinned,
        rules=checked,
        rule_notes=notes,
        approvals_required=caller.runtime.settings.approvals,
        key=None if key is None else line_of_text(key, "An idempotency key", 255),
        title=line_of_text(title, Option("title"), 200) if title else None,
        ticket=line_of_text(ticket, Option("ticket"), 200) if ticket else None,
    )


def _store(
    caller: Caller, request: partial[jobs.Submission], spool: intake.Spool, reading: ReadingJson
) -> tuple[Job, list[str]]:
    submission = request(
        reading=reading, inputs=spool.texts(), sizes=spool.sizes, input_digest=spool.digest
    )
    job, queued = jobs.submit(caller.database, caller.actor, submission, caller.runtime.lease)
    return job, start(caller, job, queued)
