"""Planning a job again: its own rows, corrected ones, or those that it has no chain for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from ladder import shapes
from ladder.files.reading import ReadOptions
from ladder.interface.corrections import ReplanJob
from ladder.interface.jobs import SubmitJob
from ladder.service.caller import Caller, use_case
from ladder.service.corrections import kept
from ladder.service.corrections.remaining import Remainder, check_can_be_followed
from ladder.service.corrections.unmended_rows import still_invalid
from ladder.service.jobs import intake, submit
from ladder.service.jobs.stored_jobs import as_job, find, version_of
from ladder_core.errors import Refused
from ladder_core.messages import Note
from ladder_core.plans import Pair, ReadingJson
from models import catalogues, jobs, records
from models.tables import Job, Version


@use_case
def replan(caller: Caller, request: ReplanJob) -> shapes.Job:
    job = find(caller, request.job_id)
    if request.remaining:
        check_can_be_followed(caller.database, job)
    before = version_of(caller, job)
    ref = request.catalogue or before.name
    with caller.database.read() as connection:
        version = catalogues.resolve(connection, ref)
    follows = job.id if request.remaining else job.follows
    if request.file is None or follows:
        _check_case(before, version)
    kept.require_known_options(request, job)
    again = SubmitJob(
        source=(),
        catalogue=ref,
        rules=kept.rules(caller, request, job, version),
        key=request.key,
        options=ReadOptions(width=kept.options(request, job).get("width")),
        title=request.title or job.title,
        ticket=request.ticket or job.ticket,
    )
    checked = submit.without_rows(caller, again, version)
    submission = partial(
        checked,
        rule_notes=kept.rule_notes(job, checked.keywords["rules"], checked.keywords["rule_notes"]),
        replaces=None if request.remaining else job.id,
        follows=follows,
    )
    with closing(intake.Spool()) as spool:
        if request.file is None and not request.remaining:
            reading, notes = job.reading, list[Note]()
            for text in jobs.input_texts(caller.database, job):
                spool.add(text)
        else:
            reading, notes = _spool_other_rows(caller, request, job, version, follows, spool)
        made, delays = submit.store(caller, submission, spool, reading)
    if _inputs(made) == _inputs(job):
        notes.append(
            Note(
                "unchanged",
                f"Job {job.id} was planned on {version.ref} too, so no row will change.",
            )
        )
    if job.applied and request.file is not None and not request.remaining:
        notes.append(
            Note(
                "applied",
                f"Job {job.id} has been applied, so this plan can get no runbook. To finish its "
                "rows that have no chain, plan only the remaining rows.",
            )
        )
    notes += kept.notes_on_options(request, job)
    told = [*request.notes_on_options(), *(made.rule_notes or ()), *notes, *delays]
    return as_job(caller, made, told)


def has_remaining_rows(caller: Caller, job_id: str) -> bool:
    """Whether a plan of the remaining rows would be accepted. It reads the whole plan."""
    job = find(caller, job_id)
    chunks = map(records.parse_pairs, jobs.input_texts(caller.database, job))
    with closing(Remainder(caller.database, list(_plans_from(caller, job.id)))) as remainder:
        try:
            check_can_be_followed(caller.database, job)
            return next(remainder.among(chunks), None) is not None
        except Refused:
            return False


def _spool_other_rows(
    caller: Caller,
    request: ReplanJob,
    job: Job,
    version: Version,
    follows: str | None,
    spool: intake.Spool,
) -> tuple[ReadingJson, list[Note]]:
    """Spool the corrected or remaining rows. Returns their reading, and notes on those left out."""
    with ExitStack() as stack:
        chunks, reading = stack.enter_context(_rows(caller, request, job, version))
        remainder = None
        if follows:
            followed = list(_plans_from(caller, follows))
            remainder = stack.enter_context(closing(Remainder(caller.database, followed)))
            chunks = intake.in_chunks(caller, remainder.among(chunks))
        for pairs in chunks:
            spool.add(records.pair_lines(pairs))
        return (remainder.added_to(reading()), remainder.notes()) if remainder else (reading(), [])


@contextmanager
def _rows(
    caller: Caller, request: ReplanJob, job: Job, version: Version
) -> Iterator[tuple[Iterable[Sequence[Pair]], Callable[[], ReadingJson]]]:
    """The file's rows or else the job's, in chunks, and a way to ask afterwards for the reading."""
    if request.file is None:
        yield map(records.parse_pairs, jobs.input_texts(caller.database, job)), lambda: job.reading
        return
    with submit.opened(request.file) as rows, kept.naming_kept_options(request, job):
        known = intake.facts_of(caller, version)
        like = job.reading if kept.keeps_columns(request) else None
        mapping = intake.open_mapping(caller, rows, kept.read_options(request, job), known, like)

        def reading() -> ReadingJson:
            read = mapping.reading().to_json()
            kept.require_same_columns(request, job, read)
            return {**read, "options": kept.options(request, job)}

        pairs = still_invalid(mapping, caller.database, job, known.lengths)
        yield intake.in_chunks(caller, pairs), reading


def _plans_from(caller: Caller, job_id: str | None) -> Iterator[Job]:
    """A plan, and then each that it follows."""
    while job_id:
        job = find(caller, job_id, brief=True)
        yield job
        job_id = job.follows


def _check_case(before: Version, version: Version) -> None:
    if {before.letter_case, version.letter_case} == {"upper", "lower"}:
        raise Refused(
            f"The job's codes are in {before.letter_case} case, and those of {version.ref} in "
            f"{version.letter_case}. Submit the file again, and their case will be changed."
        )


def _inputs(job: Job) -> tuple[object, ...]:
    """All that a job's results depend on."""
    return job.version_pk, job.rules, job.input_digest
