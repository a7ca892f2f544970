"""Looking at a catalogue's versions, and at what a new one changes."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from ladder import shapes
from ladder.files.reading import Case
from ladder.interface.catalogues import (
    ExportCatalogue,
    ListCatalogues,
    ListImpact,
    ShowCatalogue,
    ShowDiff,
)
from ladder.service.caller import Caller, use_case
from ladder_core.messages import Note
from models import catalogues, jobs, plan_codes, results
from models.audit import logged_review
from models.tables import Version

_MOSTLY_ISOLATED = 0.9


def if_not_the_latest(caller: Caller, version: Version) -> list[Note]:
    """A warning, where a catalogue's file has turned out to be an old copy."""
    latest = find_version(caller, version.name)
    if latest.pk == version.pk:
        return []
    text = f"The file has the codes of {version.ref}, so that is used. The latest is {latest.ref}."
    return [Note("earlier_version", text)]


def letter_case(version: Version) -> Case:
    cases: dict[str, Case] = {"upper": "upper", "lower": "lower"}
    return cases.get(version.letter_case, "keep")


def find_version(caller: Caller, ref: str) -> Version:
    with caller.database.read() as connection:
        return catalogues.resolve(connection, ref)


def version_fields(version: Version) -> dict[str, Any]:
    return {name: getattr(version, name) for name in shapes.Version.model_fields}


@use_case
def list_catalogues(caller: Caller, request: ListCatalogues) -> Iterator[shapes.Version]:
    with caller.database.read() as connection:
        return iter([shapes.Version(**version_fields(v)) for v in catalogues.versions(connection)])


@use_case
def show_catalogue(caller: Caller, request: ShowCatalogue) -> shapes.VersionDetail:
    from ladder.interface import from_index  # noqa: PLC0415 (Numba)

    version = find_version(caller, request.ref)
    stats, warnings = from_index.stats(caller.runtime.indexes.get(version)), []
    if (isolated := stats.isolated) >= _MOSTLY_ISOLATED * version.codes:
        warnings.append(
            Note(
                "isolated",
                f"Hardly any two codes are neighbours: {isolated:,} of {version.codes:,} have "
                "none, so almost no row will have a chain. A check digit does this, as changing "
                "one character then never gives a valid code; if there is one, plan without it.",
            )
        )
    return shapes.VersionDetail(
        **version_fields(version) | dict(stats), lengths=version.lengths, warnings=warnings
    )


@use_case
def export_catalogue(caller: Caller, request: ExportCatalogue) -> Iterator[bytes]:
    return map(str.encode, catalogues.texts(caller.database, find_version(caller, request.ref)))


@use_case
def diff(caller: Caller, request: ShowDiff) -> shapes.Diff:
    versions = find_version(caller, request.before), find_version(caller, request.after)
    limit = request.limit
    gone, gone_codes = count_and_first(catalogues.only_in(caller.database, *versions), limit)
    added, added_codes = count_and_first(
        catalogues.only_in(caller.database, *reversed(versions)), limit
    )
    return shapes.Diff(
        before=versions[0].ref,
        after=versions[1].ref,
        gone=gone,
        added=added,
        gone_codes=gone_codes,
        added_codes=added_codes,
    )


def count_and_first(codes: Iterator[str], limit: int) -> tuple[int, list[str]]:
    """How many codes there are, and the first `limit` of them."""
    first = list(islice(codes, limit))
    return len(first) + sum(1 for _ in codes), first


@use_case
def impact(caller: Caller, request: ListImpact) -> Iterator[shapes.Impact]:
    return broken_plans(caller, find_version(caller, request.ref))


def broken_plans(
    caller: Caller, version: Version, approved_only: bool = False
) -> Iterator[shapes.Impact]:
    """The plans on earlier versions whose chains need codes that this version lacks."""
    with caller.database.read() as connection:
        versions = catalogues.versions(connection, version.name)
        with_plans = plan_codes.versions_with_plans(connection, approved_only)
    for earlier in versions[: version.version - 1]:
        if earlier.pk not in with_plans:
            continue
        gone = set(catalogues.only_in(caller.database, earlier, version))
        for pk in plan_codes.plans_naming(caller.database, earlier, gone, approved_only):
            with caller.database.read() as connection:
                job = jobs.get(connection, pk)
                logged = logged_review.of_job(connection, job)
            rows, codes = [], set[str]()
            for row, needed in results.rows_using_codes(
                caller.database, job, gone, bool(job.applied)
            ):
                rows.append(row)
                codes |= needed
            if rows:
                yield shapes.Impact(
                    job=job.id,
                    catalogue=earlier.ref,
                    review=logged.review,
                    withdrawn=bool(logged.withdrawn),
                    rows=rows,
                    codes=sorted(codes),
                    lookup=job.lookup,
                    title=job.title,
                    file=job.reading["name"],
                )
