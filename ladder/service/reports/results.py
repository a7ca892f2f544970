"""Reading a job's results: as rows, or as a file for the analyst."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise

from ladder import shapes
from ladder.files.codes import clean_code
from ladder.files.damage import is_digits
from ladder.files.export_marks import PARTIAL_COLUMN, PARTIAL_LABEL, ROW_COLUMN
from ladder.files.writers.export import RESULT_COLUMNS, Cells, csv_bytes, xlsx_bytes
from ladder.interface.choices import COLLISION_COLUMNS, STEP_COLUMNS
from ladder.interface.results import ExportResults, ListResults, as_row, row_fields
from ladder.service.caller import Caller, use_case
from ladder.service.catalogues.versions import letter_case
from ladder.service.jobs.stored_jobs import find, version_of
from ladder.service.jobs.watching import current
from ladder.service.sign_off import findings
from ladder_core.any_of import AnyOf, each
from ladder_core.batches import bounded
from ladder_core.errors import BadInput, Refused
from ladder_core.messages import FINISH_THE_JOB, Option
from ladder_core.phrases import changed_position, plural, when
from ladder_core.plans import Collision, Result
from ladder_core.states import JobState
from models import jobs, records, results
from models.tables import Job

_BLOCK = 2**17
_FILTERED = "This file has only the rows that a filter chose. This sheet is about the whole job."


def _job_with_results(caller: Caller, request: ListResults | ExportResults) -> Job:
    job = find(caller, request.job_id, brief=True)
    if job.state != JobState.SUCCEEDED and not request.partial:
        raise Refused(
            f"Job {job.id} is {job.state}, with {job.done:,} of {plural(job.total, 'row')} done, "
            "so its results are not whole.",
            FINISH_THE_JOB,
            " For the rows that are done, give ",
            Option("partial", True),
            ".",
        )
    return job


@use_case
def list_results(caller: Caller, request: ListResults) -> Iterator[shapes.Row]:
    job = _job_with_results(caller, request)
    code = _as_read(caller, job, request.code)
    pages = results.batches(
        caller.database,
        job,
        request.outcome,
        code,
        request.after,
        request.page_size,
        request.unregistered_old,
    )
    return map(as_row, chain.from_iterable(pages))


def _as_read(caller: Caller, job: Job, codes: AnyOf[str]) -> list[str]:
    """Spell the codes of a search as the job's own rows were read: in its case, and its width."""
    width = job.reading.get("options", {}).get("width") or 0
    cleaned = [clean_code(code, letter_case(version_of(caller, job))) for code in each(codes)]
    # A chain between two codes with letters may still pass through a shorter number.
    return cleaned + [
        code.zfill(width) for code in cleaned if is_digits(code) and len(code) < width
    ]


@use_case
def export(caller: Caller, request: ExportResults) -> Iterator[bytes]:
    job = _job_with_results(caller, request)
    outcome, code = request.outcome, _as_read(caller, job, request.code)
    found = chain.from_iterable(
        results.batches(
            caller.database, job, outcome, code, unregistered_old=request.unregistered_old
        )
    )
    header: Sequence[str]
    objects: Iterable[Mapping[str, object]]
    table: Iterable[Cells]
    if request.view == "rows":
        header = [*job.reading["columns"], *RESULT_COLUMNS]
        objects, table = map(row_fields, found), _own_rows(caller, job, found)
        if request.format == "xlsx":
            header, table = [*header, ROW_COLUMN], _own_rows(caller, job, found, numbered=True)
    elif request.view == "steps":
        header, table = STEP_COLUMNS, _steps(found)
        objects = (dict(zip(header, cells, strict=True)) for cells in table)
    else:
        if request.is_filtered:
            raise BadInput(
                "Collisions belong to a whole job, so they cannot be filtered. Leave out ",
                Option("outcome"),
                ", ",
                Option("code"),
                " and ",
                Option("unregistered_old"),
                ".",
            )
        header, objects = COLLISION_COLUMNS, _collisions(caller, job)
        table = ((c.code, c.chains, c.why) for c in map(shapes.Collision.model_validate, objects))
    is_partial = job.state != JobState.SUCCEEDED
    if request.format == "jsonl":
        if is_partial:
            objects = ({**one, PARTIAL_COLUMN: job.state} for one in objects)
        return json_lines(objects)
    if is_partial:
        header, table = [*header, PARTIAL_COLUMN], ([*cells, job.state] for cells in table)
    if request.format == "csv":
        return csv_bytes(header, table)
    return xlsx_bytes(header, table, _summary(caller, current(caller, job.id), request.is_filtered))


def json_lines(objects: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    for batch in bounded(map(json.dumps, objects), len, _BLOCK):
        yield ("\n".join(batch) + "\n").encode()


def _own_rows(
    caller: Caller, job: Job, found: Iterable[Result], numbered: bool = False
) -> Iterator[Cells]:
    """Each of the user's rows as it was read, then its result and, if asked for, its number."""
    width = len(job.reading["columns"])
    texts = jobs.input_texts(caller.database, job)
    pairs = chain.from_iterable(map(records.parse_pairs, texts))
    for row, old, new, outcome, reason, codes, _ in found:
        while (pair := next(pairs)).row != row:
            pass
        cells = pair.cells or [old, new]
        cells += [""] * (width - len(cells))
        result = outcome, len(codes) - 1 if codes else None, " > ".join(codes), reason
        yield [*cells, *result, row] if numbered else [*cells, *result]


def _steps(found: Iterable[Result]) -> Iterator[Cells]:
    for row, old, new, _, _, codes, _ in found:
        for step, (before, after) in enumerate(pairwise(codes), 1):
            yield row, old, new, step, before, after, changed_position(before, after)


def _collisions(caller: Caller, job: Job) -> Iterator[Collision]:
    """Work out a plan's collisions, of which a large plan has too many to store."""
    from ladder_core.search.collisions import Collisions  # noqa: PLC0415 (Numba)

    tally = Collisions(caller.runtime.indexes.get(version_of(caller, job)))
    for batch in results.batches(caller.database, job):
        tally.add(batch)
    return tally.describe(tally.colliding())


def _verdict(job: shapes.Job, check: shapes.Check | None, fault: str | None) -> dict[str, str]:
    if fault:
        return {"Verdict": f"Not fit to apply. The plan disagrees with the audit log: {fault}."}
    if check is None:
        done = f"{job.done:,} of {plural(job.total, 'row')}"
        return {PARTIAL_LABEL: f"This is not a plan: the job is {job.state}, with {done} done."}
    kinds = {
        f"{'Blocking' if f.blocking else 'Finding'}: {f.kind}": f.in_words for f in check.findings
    }
    applying = {"Applying": job.applying.verdict} if job.applying.has_begun else {}
    return {"Verdict": check.verdict, **applying, **kinds}


def _summary(caller: Caller, job: shapes.Job, is_filtered: bool) -> list[tuple[str, str | int]]:
    check, fault = findings.check_or_fault(caller, job.id) if job.plan_digest else (None, None)
    temporary, preview = (job.temporary_codes or [], job.applying.preview) if check else ([], None)
    facts: dict[str, str | int | None] = {
        **_verdict(job, check, fault),
        "Filtered": _FILTERED if is_filtered else None,
        "Job": job.id,
        "Title": job.title,
        "Ticket": job.ticket,
        "State": job.state,
        "Review": job.standing if job.review_fault or job.withdrawn else job.review,
        "Preview": preview.in_full if preview else None,
        "Preview SHA-256": preview.extract_sha256 if preview else None,
        "File": job.reading.name,
        "File SHA-256": job.reading.sha256,
        "Catalogue": job.catalogue,
        "Catalogue digest": job.catalogue_digest,
        "Rules": job.rules.in_words(),
        "Submitted by": job.submitted_by,
        "Submitted at": when(job.submitted_at),
        "Plan digest": job.plan_digest,
        "Rows": job.total,
        "Rows finished": job.done,
        **{str(outcome): count for outcome, count in job.counts.items()},
        "Longest chain": job.longest,
        "Steps in all": job.steps,
        "Temporary codes": len(temporary) if check else None,
        "Crossings": check.crossings if check else None,
        "Collisions": job.summary.collisions if job.summary else None,
    }
    codes = [("Temporary code", code) for code in temporary]
    notes = [("Note", note) for note in (*job.reading.notes, *job.rule_notes)]
    return [*((name, value) for name, value in facts.items() if value is not None), *notes, *codes]
