"""What a submission would come to, without storing anything."""

from collections import Counter
from typing import NamedTuple

from ladder import shapes
from ladder.files import sources
from ladder.files.codes import case_of, storable
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.reading import CatalogueFacts, ReadOptions
from ladder.interface.dry_runs import ERRORS, RowError, TryJob
from ladder.interface.rules import checked_rules
from ladder.service.caller import Caller, use_case
from ladder.service.catalogues.versions import if_not_the_latest
from ladder.service.jobs import intake
from ladder.service.jobs.causes import fitting_catalogue
from ladder_core.messages import Note
from ladder_core.plans import Outcome, Result
from models import catalogues, records
from models.tables import Version
from worker.scratch import Scratch
from worker.survey import CASCADING_CODES, SPLIT_CODES


class _Kind(NamedTuple):
    """A finding, as SQL over the table of moves."""

    code: str  # what its rows are grouped by
    rows: str = "true"
    codes: str = "true"
    counts: str = "1"  # for each code


_TABLES = "CREATE TABLE moves (row INTEGER PRIMARY KEY, old TEXT, new TEXT, old_registered INT)"
_REPEATED = _Kind("old || ' > ' || new", codes="count(*) > 1", counts="count(*) - 1")
_CONFLICTING = _Kind("old", codes=f"old IN ({SPLIT_CODES})")
_CHAINED = _Kind("new", rows=f"old <> new AND new IN ({CASCADING_CODES})")
_UNREGISTERED = _Kind("old", rows="NOT old_registered", counts="count(*)")
_FIRST_FOUND = "SELECT first FROM found ORDER BY first LIMIT ?"
_SAMPLE = 10  # rows that are looked for in other catalogues


@use_case
def dry_run(caller: Caller, request: TryJob) -> shapes.DryRun:
    """The catalogue may be a file too, which is then not imported."""
    from ladder_core.search.index import build_index  # noqa: PLC0415 (Numba)
    from ladder_core.search.solve import solve_in_batches  # noqa: PLC0415 (Numba)

    catalogue, options, examples = request.catalogue, request.options, request.examples or None
    if options and not sources.is_file(request.file):  # as in a submission of pairs
        options = ReadOptions(width=options.width)
    warnings = list[Note]()
    if isinstance(catalogue, str):
        with caller.database.read() as connection:
            version = catalogues.resolve(connection, catalogue)
        name, known = version.ref, intake.facts_of(caller, version)
        index = caller.runtime.indexes.get(version)
    else:
        with sources.opened(sources.codes_file(catalogue)) as listed:
            codes, reading = read_catalogue(
                listed.stream, listed.name, ReadOptions(), caller.limits
            )
        name, index = reading.name, build_index([codes])
        known = CatalogueFacts(case_of(codes), frozenset(map(len, codes)), index.has)
        if request.catalogue_name and (same := _reused(caller, request.catalogue_name, codes)):
            name, warnings = same.ref, if_not_the_latest(caller, same)

    width = options.width if options else None
    checked, notes = checked_rules(
        request.rules, known, width, index.among, live=lambda: index.decode(range(len(index)))
    )
    counts: Counter[str] = Counter()
    errors: list[RowError] = []
    foreign, sample = 0, list[Result]()  # rows with neither code in the catalogue
    with (
        sources.opened(sources.pairs_file(request.file)) as upload,
        Scratch(_TABLES, megabytes=8) as moves,
    ):
        mapping = intake.open_mapping(caller, upload, options, known)
        for pairs in intake.in_chunks(caller, mapping):
            for results in solve_in_batches(index, pairs, checked, caller.runtime.search_threads):
                valid = []
                for result in results:
                    row, old, new, outcome, reason, _, old_registered = result
                    counts[outcome] += 1
                    if outcome == Outcome.UNKNOWN_NEW and not old_registered:
                        foreign += 1
                        if foreign <= _SAMPLE:
                            sample.append(result)
                    if outcome in ERRORS and (examples is None or counts[outcome] <= examples):
                        errors.append(RowError(row, old, new, outcome, reason))
                    if outcome != Outcome.INVALID:
                        valid.append((row, old, new, old_registered))
                moves.add("moves", valid)
        if 2 * foreign > counts.total() - counts[Outcome.INVALID] - counts[Outcome.LENGTH_MISMATCH]:
            warnings.append(_doubt_of_the_catalogue(caller, name, sample))
        return shapes.DryRun(
            catalogue=name,
            total=counts.total(),
            counts={outcome.value: counts[outcome] for outcome in Outcome},
            reading=mapping.reading(),
            repeated=_finding(moves, _REPEATED, examples),
            conflicting=_finding(moves, _CONFLICTING, examples),
            chained=_finding(moves, _CHAINED, examples),
            unregistered_old=_finding(moves, _UNREGISTERED, examples),
            errors=errors,
            notes=[*request.notes_on_options(), *warnings, *notes],
        )


def _doubt_of_the_catalogue(caller: Caller, ref: str, sample: list[Result]) -> Note:
    doubt = f"Most rows have neither code in {ref}, so it may be the wrong catalogue."
    fitting = fitting_catalogue(caller.database, ref.partition("@")[0], sample)
    advice = "If it is right, see whether the codes were read from the right columns."
    return Note("wrong_catalogue", f"{doubt} {f'Try {fitting}.' if fitting else advice}")


def _reused(caller: Caller, name: str, codes: list[str]) -> Version | None:
    digest = records.digest(records.code_lines(codes))
    with caller.database.read() as connection:
        return catalogues.version_to_reuse(connection, storable(name), digest)


def _finding(moves: Scratch, kind: _Kind, most: int | None) -> shapes.Finding:
    """Count one kind of finding, and list up to `most` of its codes with up to `most` rows each.

    Codes come in the order of their first rows.
    """
    moves.execute("DROP TABLE IF EXISTS found")
    moves.execute("CREATE TABLE found (code TEXT PRIMARY KEY, first INT, count INT) WITHOUT ROWID")
    moves.execute(
        f"INSERT INTO found SELECT {kind.code}, min(row), {kind.counts} FROM moves "
        f"WHERE {kind.rows} GROUP BY 1 HAVING {kind.codes}"
    )
    [count] = moves.values("SELECT coalesce(sum(count), 0) FROM found")
    moves.execute(f"DELETE FROM found WHERE first NOT IN ({_FIRST_FOUND})", [most or -1])
    rows_of = {code: list[int]() for code in moves.values("SELECT code FROM found ORDER BY first")}
    listed = f"SELECT {kind.code}, row FROM moves WHERE {kind.code} IN (SELECT code FROM found)"
    for code, row in moves.execute(f"{listed} AND {kind.rows} ORDER BY row") if rows_of else ():
        if len(rows_of[code]) != most:
            rows_of[code].append(row)
    examples = [shapes.Example(code=code, rows=rows) for code, rows in rows_of.items()]
    return shapes.Finding(count=count, examples=examples)
