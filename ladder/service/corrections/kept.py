"""What a replan keeps of its job: each rule and option for reading that is not given again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ladder import shapes
from ladder.files.column_names import listed
from ladder.files.reading import ReadOptions
from ladder.files.sources import is_file
from ladder.interface.corrections import ReplanJob, given_rules
from ladder.service.caller import Caller
from ladder.service.jobs import intake
from ladder.service.jobs.stored_jobs import find, version_of
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option, Part
from ladder_core.plans import ReadingJson, Rules
from models import catalogues
from models.tables import Job

_COLUMNS = {"old_column", "new_column"}
_FRAME = "pairs"  # the name of the file that a frame arrives as, which has a layout of its own
_OF_ANY_LAYOUT = {"where", "width", "case"}
# Options that change what is planned, by the count that each leaves in a job's reading.
_TRACES = {"where": "filtered_rows", "width": "padded"}


def rules(caller: Caller, request: ReplanJob, job: Job) -> shapes.Rules | None:
    if request.no_rules:
        return request.rules
    given = given_rules(request.rules or shapes.Rules())
    # A job stores the rule `avoid_live` among its avoided codes, yet each is a rule of its own.
    if "avoid" in given and "avoid_live" not in given:
        given["avoid"] = [*given["avoid"], *_avoided_as_live(caller, job)]
    return shapes.Rules(**{**job.rules, **given})


def rule_notes(job: Job, rules: Rules, notes: Sequence[str]) -> list[str]:
    """A replan's notes on its rules. The job's come first, if all its avoided codes are kept."""
    are_kept = job.rules["avoid"] and rules.avoid.issuperset(job.rules["avoid"])
    earlier = job.rule_notes if are_kept else None
    return list(dict.fromkeys([*(earlier or ()), *notes]))


def _avoided_as_live(caller: Caller, job: Job) -> list[str]:
    """The codes of the version of this job, or of one that led to it, if it avoids them all."""
    avoided = set(job.rules["avoid"])
    while avoided:
        version = version_of(caller, job)
        if version.codes <= len(avoided):
            live = list(catalogues.codes(caller.database, version))
            if avoided.issuperset(live):
                return live
        if not (earlier := job.replaces or job.follows):
            break
        job = find(caller, earlier, brief=True)
    return []


def options(request: ReplanJob, job: Job) -> dict[str, Any]:
    """The replan's options for reading, by name. It passes on those that it has no use for."""
    stored = {} if request.no_options else job.reading.get("options", {})
    return stored | intake.options_of(request)


def read_options(request: ReplanJob, job: Job) -> ReadOptions:
    """The options with which the corrected rows are read."""
    return ReadOptions(**_kept_and_used(request, job), **intake.options_of(request))


def _kept_and_used(request: ReplanJob, job: Job) -> dict[str, Any]:
    used = request.used_options() - intake.options_of(request).keys()
    if isinstance(request.file, shapes.Upload) and request.file.name == _FRAME:
        used &= _OF_ANY_LAYOUT
    return {name: value for name, value in options(request, job).items() if name in used}


def keeps_columns(request: ReplanJob) -> bool:
    """Whether the job's columns are looked for by their names, wherever they now stand."""
    return not (request.no_options or _COLUMNS & intake.options_of(request).keys())


def require_same_columns(request: ReplanJob, job: Job, read: ReadingJson) -> None:
    """Refuse a file with other headings than a kept column had, as it could be read backwards."""
    if not (read["header_row"] or read["format"] in ("json", "jsonl")):
        return
    before, now = ([r["columns"][n - 1] for n in r["code_columns"]] for r in (job.reading, read))
    if before != now and keeps_columns(request) and _COLUMNS & _kept_and_used(request, job).keys():
        raise BadInput(
            f"The job's old and new codes were under {listed(before)}, and this file has "
            f"{listed(now)} there. Say where they are with ",
            Option("old_column"),
            " and ",
            Option("new_column"),
            ".",
        )


def notes_on_options(request: ReplanJob, job: Job) -> list[Note]:
    parts: list[Part] = []
    for name, value in _kept_and_used(request, job).items():
        for one in value if isinstance(value, list) else [value]:
            parts += [", ", Option(name, one)]
    if not parts:
        return []
    return [Note("kept_options", "The job's options for reading were kept: ", *parts[1:], ".")]


@contextmanager
def naming_kept_options(request: ReplanJob, job: Job) -> Iterator[None]:
    """Add to a refusal of the corrected file that it was read with options nobody typed now."""
    try:
        yield
    except BadInput as error:
        for note in notes_on_options(request, job):
            advice = " To drop them, give ", Option("no_options", True), "."
            raise type(error)(*error.args, " ", *note.parts, *advice) from None
        raise


def require_known_options(request: ReplanJob, job: Job) -> None:
    """Refuse to lose a filter or a width of a job that release 1.2 stored without its options."""
    if "options" in job.reading or request.no_options or not is_file(request.file):
        return
    for name, count in _TRACES.items():
        if job.reading["counts"].get(count) and name not in intake.options_of(request):
            raise BadInput(
                f"The file of job {job.id} was read with ",
                Option(name),
                ", whose value was not recorded. Give it again or, if the corrected file does not "
                "need it, give ",
                Option("no_options", True),
                ".",
            )
