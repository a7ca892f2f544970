"""Importing a catalogue: whole, or as codes to add to its latest version or to remove from it."""

import heapq
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import PurePath

from ladder import shapes
from ladder.files import sources
from ladder.files.codes import case_of
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.reading import Reading, ReadOptions
from ladder.interface.catalogues import (
    ImportCatalogue,
)
from ladder.service.caller import Caller, line_of_text, use_case
from ladder.service.catalogues.versions import (
    broken_plans,
    count_and_first,
    find_version,
    if_not_the_latest,
    letter_case,
    version_fields,
)
from ladder_core.errors import BadInput, TooLarge
from ladder_core.findings import TEMPORARY_CODES_FILE
from ladder_core.messages import Note, Option
from ladder_core.phrases import counted, plural, some
from models import catalogues, jobs
from models.tables import Version

_ALIKE = 0.85  # how much two names share, if one may be a slip for the other

_A_CODE_A_LINE = {"header": False, "delimiter": "none", "width": 1}


@use_case
def import_catalogue(caller: Caller, request: ImportCatalogue) -> shapes.Imported:
    name = line_of_text(request.name, "A catalogue's name", 100)
    if set(name) & set("@/\\") or not name.strip("."):
        raise BadInput(
            f"{name!r} cannot be a catalogue's name. Leave out @, / and \\, and use more than dots."
        )
    if request.add and request.remove:
        raise BadInput("Give either ", Option("add"), " or ", Option("remove"), ", and not both.")
    if request.reuse and (request.add or request.remove):
        raise BadInput(Option("reuse"), " is only for a file that has all of a catalogue's codes.")
    options = request.options or ReadOptions()
    base = find_version(caller, name) if request.add or request.remove else None
    if base and options.case is None:
        options = options.model_copy(update={"case": letter_case(base)})
    listed, reading = _read(caller, request.file, options)
    while True:
        try:
            version, created, warnings = _store(caller, name, listed, reading, base, request)
            break
        except catalogues.Outdated:
            base = find_version(caller, name)
    if created and not request.add and version.version > 1:
        warnings += _losses(caller, version)
    return shapes.Imported(
        **version_fields(version),
        created=created,
        reading=reading,
        warnings=[*_about_the_name(caller, name, version, created), *warnings],
        notes=request.notes_on_options(),
    )


def not_imported(caller: Caller, ref: str, codes: list[str], why: str) -> shapes.Imported:
    """The reply for codes that need no importing. The version `ref` stays the latest."""
    _, reading = _read(caller, codes, ReadOptions(case="keep"))
    version = find_version(caller, ref)
    return shapes.Imported(
        **version_fields(version),
        created=False,
        reading=reading,
        warnings=[Note("not_imported", why)],
    )


def _read(
    caller: Caller, file: sources.File | sources.Codes, options: ReadOptions
) -> tuple[list[str], Reading]:
    with sources.opened(sources.codes_file(file)) as upload:
        if PurePath(upload.name).name == TEMPORARY_CODES_FILE:  # Ladder wrote it, so needs no guess
            unset = {k: v for k, v in _A_CODE_A_LINE.items() if getattr(options, k) is None}
            options = options.model_copy(update=unset)
        return read_catalogue(upload.stream, upload.name, options, caller.limits)


def _store(
    caller: Caller,
    name: str,
    listed: list[str],
    reading: Reading,
    base: Version | None,
    request: ImportCatalogue,
) -> tuple[Version, bool, list[Note]]:
    """Store the listed codes: alone, added to `base`, or removed from it.

    Returns the latest version, whether it is new, and warnings.
    """
    codes, warnings, remove = listed, list[Note](), request.remove
    if base and remove:
        codes, warnings = _without(caller, base, listed)
    elif base:
        codes, warnings = _joined(caller, base, listed), _brought_back(caller, base, listed)
    version, created = catalogues.add_version(
        caller.database,
        caller.actor,
        name,
        codes,
        case_of(codes),
        reading.to_json(),
        extends=None if remove else base,
        removed_from=base if remove else None,
        reuse=request.reuse,
    )
    if request.reuse:
        warnings += if_not_the_latest(caller, version)
    if created and not base and version.version > 1:
        warnings += _brought_back(caller, _version_before(caller, version), listed)
    return version, created, warnings


def _version_before(caller: Caller, version: Version) -> Version:
    return find_version(caller, f"{version.name}@{version.version - 1}")


def _without(caller: Caller, base: Version, listed: list[str]) -> tuple[list[str], list[Note]]:
    """The codes that remain, and a warning about listed codes that were not there to remove."""
    absent, kept = set(listed), []
    for code in catalogues.codes(caller.database, base):
        if code in absent:
            absent.remove(code)
        else:
            kept.append(code)
    if not kept:
        raise BadInput(
            f"That would remove every code of {base.ref}, and a catalogue cannot be empty. "
            "List only the codes that are to go."
        )
    if not absent:
        return kept, []
    named = some(sorted(absent))
    # Removing the same codes a second time is no mistake.
    if len(kept) == base.codes and not absent & catalogues.withdrawn(caller.database, base):
        raise BadInput(
            f"Nothing was removed, as {base.name} has never had any of these codes: {named}. "
            "Check the catalogue's name, the column, and any leading zeros."
        )
    return kept, [
        Note(
            "not_there_to_remove",
            f"{counted(len(absent), 'listed code', 'was', 'were')} not in {base.ref}: {named}. "
            "Check for typing errors, as a mistyped code leaves the real one registered.",
        )
    ]


def _brought_back(caller: Caller, base: Version, listed: list[str]) -> list[Note]:
    if back := sorted(catalogues.withdrawn(caller.database, base).intersection(listed)):
        return [
            Note(
                "brought_back",
                f"This brings back {plural(len(back), 'withdrawn code')}: {some(back)}.",
            )
        ]
    return []


def _about_the_name(caller: Caller, typed: str, version: Version, created: bool) -> list[Note]:
    """Warn where a name may not have led to the catalogue that was meant."""
    warnings = []
    if typed != version.name:
        warnings.append(
            Note("other_spelling", f"{typed!r} was taken as the catalogue {version.name!r}.")
        )
    own = catalogues.name_key(version.name)
    is_first = created and version.version == 1
    with caller.database.read() as connection:
        others = [name for name in catalogues.names(connection) if name != version.name]
    for other in others:
        key = catalogues.name_key(other)
        if key == own or (is_first and SequenceMatcher(None, key, own).ratio() >= _ALIKE):
            warnings.append(
                Note(
                    "similar_name",
                    f"{version.name!r} is a separate catalogue from {other!r}, so the plans on "
                    f"{other!r} were not checked. If you meant that one, import under its name.",
                )
            )
    return warnings


def _losses(caller: Caller, version: Version) -> list[Note]:
    """What a new version drops, and the approved plans that cannot then be applied."""
    before = _version_before(caller, version)
    gone, named = count_and_first(catalogues.only_in(caller.database, before, version), 5)
    if not gone:
        return []
    warnings = [
        Note(
            "dropped_codes",
            f"{version.ref} drops {gone:,} of the {plural(before.codes, 'code')} in {before.ref}: "
            f"{some(named, total=gone)}.",
        )
    ]
    broken = list(broken_plans(caller, version, approved_only=True))
    with caller.database.read() as connection:
        applied = [p.job for p in broken if jobs.resolve(connection, p.job, brief=True).applied]
    if waiting := [plan.job for plan in broken if plan.job not in applied]:
        warnings.append(
            Note(
                "breaks_plans",
                f"It breaks {plural(len(waiting), 'approved plan')}, whose chains need codes that "
                f"it lacks: {some(waiting, 5)}. Replan them, or register the codes again.",
            )
        )
    if applied:
        warnings.append(
            Note(
                "lacks_new_codes",
                f"It lacks new codes of {plural(len(applied), 'applied plan')}: "
                f"{some(applied, 5)}. Check that no account is still on them.",
            )
        )
    return warnings


def _joined(caller: Caller, base: Version, new: list[str]) -> list[str]:
    codes = [code for code, _ in groupby(heapq.merge(catalogues.codes(caller.database, base), new))]
    if len(codes) > caller.limits.codes:
        raise TooLarge(
            f"{base.ref} and the file together have {len(codes):,} codes, over the limit of "
            f"{caller.limits.codes:,}. Whoever runs Ladder can raise LADDER_MAX_CODES."
        )
    return codes
