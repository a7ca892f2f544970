"""What a submission would come to, without storing anything."""

from collections import Counter, defaultdict
from itertools import islice

from ladder import given, shapes
from ladder.files.codes import case_of
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.shapes import CatalogueFacts, ReadOptions
from ladder.rules import checked_rules
from ladder.usecases import intake
from ladder.usecases.caller import Caller
from ladder_core.plans import Outcome
from models import catalogues

_EXAMPLES = 20


def dry_run(
    caller: Caller,
    file: given.File | given.Pairs,
    catalogue: str | shapes.Upload | given.Codes,
    rules: shapes.Rules | None = None,
    options: ReadOptions | None = None,
    examples: int | None = _EXAMPLES,
) -> shapes.DryRun:
    """The catalogue may be a file too, which is then not imported."""
    from ladder_core.search.index import build_index
    from ladder_core.search.solve import solve_in_batches

    if isinstance(catalogue, str):
        with caller.database.read() as connection:
            version = catalogues.resolve(connection, catalogue)
        name, known = version.ref, intake.facts_of(caller, version)
        index = caller.runtime.indexes.get(version)
    else:
        with given.opened(given.codes_file(catalogue)) as listed:
            codes, reading = read_catalogue(
                listed.stream, listed.name, ReadOptions(), caller.limits
            )
        name, index = reading.name, build_index([codes])
        known = CatalogueFacts(case_of(codes), frozenset(map(len, codes)), index.has)

    checked, notes = checked_rules(rules, known, options.width if options else None, index.among)
    counts: Counter[str] = Counter()
    rows_of: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    with given.opened(given.pairs_file(file)) as upload:
        mapping = intake.open_mapping(caller, upload, options, known)
        for pairs in intake.in_chunks(caller, mapping):
            for results in solve_in_batches(index, pairs, checked):
                counts.update(result.outcome for result in results)
            for pair in pairs:
                if pair.problem is None:
                    rows_of[pair.old, pair.new].append(pair.row)

    targets = Counter(old for old, _ in rows_of)
    moving = {old for old, new in rows_of if old != new}
    conflicting, chained = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    for (old, new), rows in rows_of.items():
        if targets[old] > 1:
            conflicting[old] += rows
        if new in moving and old != new:
            chained[new] += rows
    repeated = {f"{old} > {new}": rows for (old, new), rows in rows_of.items() if len(rows) > 1}
    return shapes.DryRun(
        catalogue=name,
        total=counts.total(),
        counts={outcome.value: counts[outcome] for outcome in Outcome},
        reading=mapping.reading(),
        repeated=_finding(sum(len(rows) - 1 for rows in repeated.values()), repeated, examples),
        conflicting=_finding(len(conflicting), conflicting, examples),
        chained=_finding(len(chained), chained, examples),
        notes=notes,
    )


def _finding(count: int, rows_of: dict[str, list[int]], most: int | None) -> shapes.Finding:
    examples = [
        shapes.Example(code=code, rows=sorted(rows)[:most])
        for code, rows in islice(rows_of.items(), most)
    ]
    return shapes.Finding(count=count, examples=examples)
