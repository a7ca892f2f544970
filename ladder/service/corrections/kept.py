"""What a replan keeps of its job: each rule and option for reading that is not given again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from ladder import shapes
from ladder.files.column_names import listed
from ladder.files.reading import ReadOptions
from ladder.files.sources import is_file
from ladder.interface.corrections import ReplanJob, given_rules
from ladder.service.caller import Caller
from ladder.service.jobs import intake
from ladder.service.jobs.stored_jobs import version_of
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option, Part
from ladder_core.plans import ReadingJson, Rules
from models import catalogues, live_codes
from models.tables import Job, Version

_COLUMNS = {"old_column", "new_column"}
_FRAME = "pairs"  # the name of the file that a frame arrives as, which has a layout of its own
_OF_ANY_LAYOUT = {"where", "width", "case"}
# Options that change what is planned, by the count that each leaves in a job's reading.
_TRACES = {"where": "filtered_rows", "width": "padded"}


def rules(caller: Caller, request: ReplanJob, job: Job, version: Version) -> shapes.Rules | None:
    """The rules of a replan on `version`."""
    if request.no_rules:
        return request.rules
    given = given_rules(request.rules or shapes.Rules())
    is_other_catalogue = version.name != version_of(caller, job).name
    # A job stores the rule `avoid_live` among its avoided codes, yet each is a rule of its own.
    if "avoid_live" not in given and ("avoid" in given or is_other_catalogue):
        avoided = avoided_by(caller, job)
        given.setdefault("avoid", avoided.listed)
        if is_other_catalogue:  # where other codes are live
            given["avoid_live"] = bool(avoided.live)
        else:
            given["avoid"] = [*given["avoid"], *avoided.live]
    return shapes.Rules(**{**job.rules, **given})


def rule_notes(job: Job, rules: Rules, notes: Sequence[str]) -> list[str]:
    """A replan's notes on its rules. The job's come first, if all its avoided codes are kept."""
    are_kept = job.rules["avoid"] and rules.avoid.issuperset(job.rules["avoid"])
    earlier = job.rule_notes if are_kept else None
    return list(dict.fromkeys([*(earlier or ()), *notes]))


class Avoided(NamedTuple):
    """A job's avoided codes, by the rule that avoids them."""

    listed: list[str]
    live: list[str]
    version: str | None = None  # of which `live` is every code


def avoided_by(caller: Caller, job: Job) -> Avoided:
    avoided = set(job.rules["avoid"])
    if version := live_codes.version_avoided(caller.database, job.id, avoided):
        live = list(catalogues.codes(caller.database, version))
        return Avoided(sorted(avoided.difference(live)), live, version.ref)
    return Avoided(job.rules["avoid"], [])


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
