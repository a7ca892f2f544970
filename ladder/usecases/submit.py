"""Submitting a job, for the first time or again."""

from contextlib import closing, nullcontext

from ladder import given, shapes
from ladder.files.shapes import ReadOptions
from ladder.usecases import intake
from ladder.usecases.caller import Caller, line_of_text
from ladder.usecases.jobs import as_job, find, start, version_of
from ladder_core.errors import Refused
from ladder_core.plans import ReadingJson, Rules
from models import catalogues, jobs, records
from models.tables import Job, Version


def submit(
    caller: Caller,
    source: given.File | given.Pairs,
    catalogue: str,
    rules: shapes.Rules | None = None,
    key: str | None = None,
    options: ReadOptions | None = None,
) -> shapes.Job:
    """Store a file, or pairs, as a job. Once this returns, the job cannot be lost."""
    with given.opened(source) if given.is_file(source) else nullcontext(source) as rows:
        job, notes, delays = accept(caller, rows, catalogue, rules, key, options)
    return as_job(caller, job, notes + delays)


def accept(
    caller: Caller,
    source: intake.FileOrPairs,
    catalogue: str,
    rules: shapes.Rules | None,
    key: str | None,
    options: ReadOptions | None = None,
) -> tuple[Job, list[str], list[str]]:
    """The same, as the stored job, the notes on its rules, and why it has to wait."""
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, catalogue)
    known = intake.facts_of(caller, version)
    checked, notes = intake.checked_rules(rules, known)
    mapping = intake.open_mapping(caller, source, options, known)
    with closing(intake.Spool()) as spool:
        for pairs in intake.in_chunks(caller, mapping):
            spool.add(records.pair_lines(pairs))
        reading = mapping.reading().to_json()
        job, delays = _store(caller, spool, version, "@" in catalogue, checked, reading, key)
    return job, notes, delays


def replan(
    caller: Caller, job_id: str, catalogue: str | None = None, key: str | None = None
) -> shapes.Job:
    """Submit a job's rows and rules again, by default on its catalogue's latest version."""
    job = find(caller, job_id)
    before = version_of(caller, job)
    ref = catalogue or before.name
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, ref)
    if {before.letter_case, version.letter_case} == {"upper", "lower"}:
        raise Refused(
            f"The job's codes are in {before.letter_case} case, and those of {version.ref} in "
            f"{version.letter_case}. Submit the file again, and they will be folded."
        )
    with closing(intake.Spool()) as spool:
        for text in jobs.input_texts(caller.database, job):
            spool.add(text)
        rules = Rules.from_json(job.rules)
        made, notes = _store(caller, spool, version, "@" in ref, rules, job.reading, key, job.id)
    if version.pk == before.pk:
        notes.append(f"Job {job.id} was planned on {version.ref} too, so no row will change.")
    return as_job(caller, made, notes)


def _store(
    caller: Caller,
    spool: intake.Spool,
    version: Version,
    pinned: bool,
    rules: Rules,
    reading: ReadingJson,
    key: str | None,
    replaces: str | None = None,
) -> tuple[Job, list[str]]:
    submission = jobs.Submission(
        version=version,
        pinned=pinned,
        rules=rules,
        reading=reading,
        inputs=spool.texts(),
        sizes=spool.sizes,
        input_digest=spool.digest,
        approvals_required=caller.runtime.settings.approvals,
        key=None if key is None else line_of_text(key, "An idempotency key", 255),
        replaces=replaces,
    )
    job, queued = jobs.submit(caller.database, caller.actor, submission, caller.runtime.lease)
    return job, start(caller, job, queued)
