"""Catalogue versions: immutable sets of codes."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import sqlalchemy as sa

from ladder_core.errors import BadInput, NotFound, Refused
from ladder_core.messages import Hint
from ladder_core.plans import MAX_CODE_LENGTH, ReadingJson
from ladder_core.states import ReviewState
from models import records
from models.audit import log
from models.audit.details import VersionDetails
from models.audit.events import Action, Actor, Event
from models.columns import Now, holds, stamp
from models.database import Database, DatabaseOrConnection, fetch, fetch_one, in_order, lock
from models.tables import AuditEntry, CataloguePart, Job, Version

_PART_CODES = 50_000
_VERSION_DIGITS = 9

_LATEST = (
    sa.select(Version)
    .where(Version.name == sa.bindparam("name"))
    .order_by(Version.version.desc())
    .limit(1)
)
_BY_PK = sa.select(Version).where(Version.pk == sa.bindparam("pk"))


class Outdated(Exception):
    """What was read, such as the latest version, changed before it could be relied on."""


def latest(connection: sa.Connection, name: str) -> Version | None:
    return fetch_one(connection, Version, _LATEST, name=name)


def names(connection: sa.Connection) -> Sequence[str]:
    return connection.scalars(sa.select(Version.name).distinct().order_by(Version.name)).all()


def name_key(name: str) -> str:
    """What all spellings of a name share: case, spacing and the forms of letters do not count."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _latest_by_any_spelling(connection: sa.Connection, name: str) -> Version | None:
    """The latest version of the catalogue that a typed name means.

    Earlier releases kept `Products` apart from `products`, so the exact spelling comes first.
    """
    if exact := latest(connection, name):
        return exact
    alike = [other for other in names(connection) if name_key(other) == name_key(name)]
    if len(alike) > 1:
        raise BadInput(
            f"{name!r} could mean the catalogue {' or '.join(map(repr, alike))}. "
            "Spell it as one of them."
        )
    return latest(connection, alike[0]) if alike else None


def _lock(connection: sa.Connection, name: str) -> None:
    lock(connection, f"ladder catalogue {name_key(name)}")


def hold_latest(connection: sa.Connection, version: Version) -> None:
    """Keep a version the latest until the transaction ends, or raise `Outdated`."""
    _lock(connection, version.name)
    if (last := latest(connection, version.name)) and last.pk != version.pk:
        raise Outdated


def get(connection: sa.Connection, pk: int) -> Version:
    return fetch(connection, Version, _BY_PK, pk=pk)[0]


def resolve(connection: sa.Connection, ref: str) -> Version:
    """The version that `NAME@N` names, or the latest for `NAME`."""
    name, at, number = ref.partition("@")
    newest = _latest_by_any_spelling(connection, name) if name.isprintable() else None
    if newest is None:
        others = names(connection)
        known = f"There are: {', '.join(others[:10])}." if others else "There are none yet."
        raise NotFound(
            f"No catalogue is named {name!r}. {known} ",
            Hint(
                "To add one, run: ladder catalogue import NAME FILE",
                "An admin can import one under Catalogues.",
            ),
        )
    if not at:
        return newest
    name = newest.name
    if number.isascii() and number.isdigit() and len(number) <= _VERSION_DIGITS:
        query = sa.select(Version).where(Version.name == name, Version.version == int(number))
        if version := fetch_one(connection, Version, query):
            return version
    raise NotFound(f"{name} has no version {number!r}. Its versions are 1 to {newest.version}.")


def versions(connection: sa.Connection, name: str | None = None) -> list[Version]:
    """List the versions of one catalogue or of all, in the order of their import."""
    query = sa.select(Version).order_by(Version.pk)
    return fetch(connection, Version, query if name is None else query.where(Version.name == name))


def texts(source: DatabaseOrConnection, version: Version) -> Iterator[str]:
    """Yield the text that a version's digest is taken of, a part at a time."""
    own = sa.select(CataloguePart.text).where(CataloguePart.version_pk == version.pk)
    return in_order(source, CataloguePart.number, own)


def codes(source: DatabaseOrConnection, version: Version) -> Iterator[str]:
    for text in texts(source, version):
        yield from records.parse_codes(text)


def only_in(source: DatabaseOrConnection, version: Version, other: Version) -> Iterator[str]:
    """Yield the codes of `version` that `other` lacks, holding neither in memory."""
    others = codes(source, other)
    ahead: str | None = ""
    for code in codes(source, version):
        while ahead is not None and ahead < code:
            ahead = next(others, None)
        if ahead != code:
            yield code


def withdrawn(database: Database, version: Version) -> frozenset[str]:
    """The codes that some earlier version of the catalogue had, and that this version lacks."""
    return _withdrawn(database, version.pk) if version.version > 1 else frozenset()


@lru_cache(maxsize=2)  # it reads every earlier version, and those never change
def _withdrawn(database: Database, version_pk: int) -> frozenset[str]:
    with database.read() as connection:
        version = get(connection, version_pk)
        earlier = versions(connection, version.name)[: version.version - 1]
    return frozenset(code for other in earlier for code in only_in(database, other, version))


def has(connection: sa.Connection, version: Version, code: str) -> bool:
    """Whether a version holds a code. It scans, which for a few codes beats loading an index."""
    found = holds("\n" + CataloguePart.text, f"\n{code}\n")
    query = sa.select(sa.exists().where(CataloguePart.version_pk == version.pk, found))
    return code.isprintable() and bool(connection.scalar(query))


def finder(database: Database, version: Version) -> Callable[[str], bool]:
    """Make a `has` for hundreds of codes. It reads only the part that a code would be in."""
    own = CataloguePart.version_pk == version.pk
    heads = sa.select(
        CataloguePart.number, sa.func.substr(CataloguePart.text, 1, MAX_CODE_LENGTH)
    ).where(own)
    with database.read() as connection:
        parts = connection.execute(heads.order_by(CataloguePart.number)).all()
    firsts = [head.partition("\n")[0] for _, head in parts]

    @lru_cache(maxsize=4)
    def codes_in(number: int) -> list[str]:
        text = sa.select(CataloguePart.text).where(own, CataloguePart.number == number)
        with database.read() as connection:
            return list(records.parse_codes(connection.execute(text).scalar_one()))

    def has(code: str) -> bool:
        if not code.isprintable() or not (passed := bisect_right(firsts, code)):
            return False
        held = codes_in(parts[passed - 1].number)
        return held[bisect_right(held, code) - 1] == code

    return has


def version_to_reuse(connection: sa.Connection, name: str, digest: str) -> Version | None:
    """The newest version that has the codes of a file which was named in a catalogue's place.

    Such a file may be an old copy, so it may make a new version only until a plan is approved.
    Nor may a copy under another name make a catalogue of its own, where no plan would be stale.
    """
    if (last := _latest_by_any_spelling(connection, name)) is None:
        copied = [one for one in reversed(versions(connection)) if one.digest == digest]
        return next((v for v in copied if _has_had_an_approved_plan(connection, v.name)), None)
    if same := [one for one in versions(connection, last.name) if one.digest == digest]:
        return same[-1]
    if _has_had_an_approved_plan(connection, last.name):
        raise Refused(
            f"No version of {last.name} has just these codes. A plan on it has been approved, so "
            f"only an import changes it now. To use {last.ref}, give the name {last.name} in place "
            "of the file.",
            Hint(f" To make the file its next version: ladder catalogue import {last.name} FILE"),
        )
    return None


def _has_had_an_approved_plan(connection: sa.Connection, name: str) -> bool:
    """The log is asked, as the plan may have been withdrawn or rejected since."""
    plans = sa.select(Job.id).join(Version, Job.version_pk == Version.pk)
    decisions = sa.select(AuditEntry.index).where(
        AuditEntry.action == Action.REVIEW_RECORDED,
        AuditEntry.job.in_(plans.where(Version.name == name)),
        AuditEntry.body.contains(f'"review":"{ReviewState.APPROVED}"'),  # it is canonical JSON
    )
    return bool(connection.scalar(sa.select(decisions.exists())))


def add_version(
    database: Database,
    actor: Actor,
    name: str,
    codes: Sequence[str],
    letter_case: str,
    reading: ReadingJson,
    extends: Version | None = None,
    removed_from: Version | None = None,
    reuse: bool = False,
) -> tuple[Version, bool]:
    """Store sorted, distinct codes as the next version, unless the latest holds just these.

    Also says whether a version was made. If the codes were worked out from a version, by adding
    to it or removing from it, that must still be the latest, or `Outdated` is raised.
    With `reuse`, `version_to_reuse` is asked first.
    """
    starts = range(0, len(codes), _PART_CODES)
    parts = [records.code_lines(codes[start : start + _PART_CODES]) for start in starts]
    digest, lengths = records.digest_all(parts), sorted(set(map(len, codes)))
    with database.write() as connection:
        _lock(connection, name)
        last, base = _latest_by_any_spelling(connection, name), extends or removed_from
        if base and last and last.pk != base.pk:
            raise Outdated
        if last and last.digest == digest:
            return last, False
        if reuse and (earlier := version_to_reuse(connection, name, digest)):
            return earlier, False
        insert = sa.insert(Version).values(
            name=last.name if last else name,
            version=last.version + 1 if last else 1,
            digest=digest,
            codes=len(codes),
            letter_case=letter_case,
            lengths=lengths,
            imported_by=actor.name,
            imported_at=Now(),
        )
        [version] = fetch(connection, Version, insert.returning(Version))
        for number, text in enumerate(parts, 1):
            part = {"version_pk": version.pk, "number": number, "text": text}
            connection.execute(sa.insert(CataloguePart), part)
        details = {**describe(version), "extends": extends and extends.ref, "reading": reading}
        if removed_from:
            details["removed_from"] = removed_from.ref
        log.append(connection, actor, Event(Action.CATALOGUE_IMPORTED, None, details))
    return version, True


def describe(version: Version) -> VersionDetails:
    """A version as its audit entry records it."""
    return {
        "catalogue": version.ref,
        "catalogue_digest": version.digest,
        "codes": version.codes,
        "letter_case": version.letter_case,
        "lengths": version.lengths,
        "imported_by": version.imported_by,
        "imported_at": stamp(version.imported_at),
    }
