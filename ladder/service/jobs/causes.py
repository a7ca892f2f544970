"""Why a plan's rows have no chain, where their outcomes alone would suggest the wrong remedy."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ladder.service.caller import Caller
from ladder.service.jobs import removed_codes
from ladder.service.jobs.stored_jobs import find, version_of
from ladder_core.phrases import counted, some
from ladder_core.plans import Outcome, Result, Rules
from ladder_core.search import BRIDGEABLE
from models import catalogues, jobs, results
from models.database import Database
from models.tables import Job, Version

_SAMPLE = 10  # rows of one outcome
_CODES_NAMED = 3


class Causes(NamedTuple):
    unconnected: int = 0  # `no_chain` rows whose old code is registered
    unregistered_old: str | None = None  # see `unregistered_old_codes`
    seem_foreign: bool = False  # most rows have neither code in the catalogue
    fitting_version: str | None = None  # it has the new codes that the job's version lacks
    later_version: str | None = None  # of the job's catalogue, which has more codes
    ends_break_rules: bool = False  # so no bridge could help the blocked rows


def causes_of(caller: Caller, job_id: str) -> Causes:
    """Look into a plan. Besides some counts, this reads only the first rows of an outcome."""
    job, database = find(caller, job_id, brief=True), caller.database
    own = version_of(caller, job)
    with database.read() as connection:
        latest = catalogues.resolve(connection, own.name)
        unknown, blocked = (
            results.page(connection, job, 0, _SAMPLE, outcome) if getattr(job, outcome) else []
            for outcome in (Outcome.UNKNOWN_NEW, Outcome.BLOCKED)
        )
    rules = Rules.from_json(caller.runtime.rules.brief(job.id)[0])
    unregistered = _unregistered_old(database, job.pk)
    return Causes(
        unconnected=job.no_chain - unregistered.get(Outcome.NO_CHAIN, 0),
        unregistered_old=unregistered_old_codes(database, job),
        seem_foreign=_suggest_another_catalogue(unregistered.get(Outcome.UNKNOWN_NEW, 0), job),
        fitting_version=_fitting_version(database, job, latest, unknown) if unknown else None,
        later_version=latest.ref if latest.codes > own.codes else None,
        ends_break_rules=bool(blocked) and all(_ends_break(rules, row) for row in blocked),
    )


def registered_codes_removed(caller: Caller, job_id: str) -> int:
    """Count the old codes that a replan has lost, but for typing errors, which it should lose."""
    job = find(caller, job_id, brief=True)
    removed = [code for _, _, code in removed_codes.every_row(caller.database, job)]
    return _held(caller.database, version_of(caller, job), removed)


def unregistered_old_codes(database: Database, job: Job) -> str | None:
    """Say which of the rows that a bridge would serve may only have a mistyped old code."""
    counts = _unregistered_old(database, job.pk)
    if not (count := sum(counts.get(outcome, 0) for outcome in BRIDGEABLE)):
        return None
    first = next(results.batches(database, job, BRIDGEABLE, size=_SAMPLE, unregistered_old=True))
    codes = list(dict.fromkeys(row.old for row in first))[:_CODES_NAMED]
    named = f": {some(codes)}" if count == len(codes) else f", such as {some(codes)}"
    rows = counted(count, "row", "with no chain starts", "with no chain start")
    return f"{rows} from a code that is not registered{named}."


@lru_cache(maxsize=256)  # no plan's rows ever change
def _unregistered_old(database: Database, job_pk: int) -> dict[str, int]:
    with database.read() as connection:
        job = jobs.brief(connection, job_pk)
        if job.found == job.total:
            return {}
        return results.unregistered_old_by_outcome(connection, job)


def _suggest_another_catalogue(rows: int, job: Job) -> bool:
    """Most of a file's rows do. The rows that remain of a plan are its odd ones anyway."""
    return not job.follows and 2 * rows > job.total - job.invalid - job.length_mismatch


def _ends_break(rules: Rules, row: Result) -> bool:
    changes = sum(a != b for a, b in zip(row.old, row.new, strict=True))
    too_far = rules.max_steps is not None and changes > rules.max_steps
    return too_far or bool(rules.broken_locks(row.old, row.new))


def _fitting_version(
    database: Database, job: Job, latest: Version, unknown: Sequence[Result]
) -> str | None:
    """Find a latest version with the new codes of these rows: of this catalogue, or of another."""
    news = [row.new for row in unknown]
    if latest.pk != job.version_pk and _held(database, latest, news) == len(news):
        return latest.ref
    is_in_doubt = _suggest_another_catalogue(job.unknown_new, job)
    return fitting_catalogue(database, latest.name, unknown) if is_in_doubt else None


def fitting_catalogue(database: Database, used: str, unknown: Sequence[Result]) -> str | None:
    """Find another catalogue than `used` for rows with unknown new codes: its latest version."""
    news, olds = [row.new for row in unknown], [row.old for row in unknown]
    with database.read() as connection:
        names = catalogues.names(connection)
        others = [catalogues.resolve(connection, name) for name in names if name != used]
    # A few typing errors are allowed for. But a mistyped code may be in another catalogue by
    # chance, so where this one has any of the old codes, the other must have more.
    known_here = sum(row.old_registered for row in unknown)
    fits = {}
    for other in others:
        if 2 * (new_codes := _held(database, other, news)) > len(news):
            old_codes = _held(database, other, olds)
            if old_codes > known_here or not known_here:
                fits[other.ref] = new_codes + old_codes
    return max(fits, key=fits.__getitem__, default=None)


def _held(database: Database, version: Version, codes: Sequence[str]) -> int:
    """Count the codes that a version has."""
    possible = sorted(code for code in codes if len(code) in version.lengths)
    return sum(map(catalogues.finder(database, version), possible)) if possible else 0
