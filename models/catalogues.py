"""Catalogue versions: immutable sets of codes."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from ladder_core.errors import NotFound
from ladder_core.plans import ReadingJson
from models import records
from models.audit import log
from models.audit.details import VersionDetails
from models.audit.events import Action, Actor, Event
from models.columns import Now, holds, stamp
from models.database import Database, DatabaseOrConnection, fetch, fetch_one, in_order, lock
from models.tables import CataloguePart, Version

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


def hold_latest(connection: sa.Connection, version: Version) -> None:
    """Keep a version the latest until the transaction ends, or raise `Outdated`."""
    lock(connection, f"ladder catalogue {version.name}")
    if (last := latest(connection, version.name)) and last.pk != version.pk:
        raise Outdated


def get(connection: sa.Connection, pk: int) -> Version:
    return fetch(connection, Version, _BY_PK, pk=pk)[0]


def resolve(connection: sa.Connection, ref: str) -> Version:
    """The version that `NAME@N` names, or the latest for `NAME`."""
    name, at, number = ref.partition("@")
    newest = latest(connection, name) if name.isprintable() else None
    if newest is None:
        names = connection.scalars(sa.select(Version.name).distinct().order_by(Version.name)).all()
        known = f"There are: {', '.join(names[:10])}." if names else "There are none yet."
        raise NotFound(
            f"No catalogue is named {name!r}. {known} "
            "To add one, run: ladder catalogue import NAME FILE"
        )
    if not at:
        return newest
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


def has(connection: sa.Connection, version: Version, code: str) -> bool:
    """Whether a version holds a code. It scans, which for a few codes beats loading an index."""
    found = holds("\n" + CataloguePart.text, f"\n{code}\n")
    query = sa.select(sa.exists().where(CataloguePart.version_pk == version.pk, found))
    return code.isprintable() and bool(connection.scalar(query))


def add_version(
    database: Database,
    actor: Actor,
    name: str,
    codes: Sequence[str],
    letter_case: str,
    reading: ReadingJson,
    extends: Version | None = None,
) -> tuple[Version, bool]:
    """Store sorted, distinct codes as the next version, unless the latest holds just these.

    Also says whether a version was made.
    """
    starts = range(0, len(codes), _PART_CODES)
    parts = [records.code_lines(codes[start : start + _PART_CODES]) for start in starts]
    digest, lengths = records.digest_all(parts), sorted(set(map(len, codes)))
    with database.write() as connection:
        lock(connection, f"ladder catalogue {name}")
        last = latest(connection, name)
        if extends and last and last.pk != extends.pk:
            raise Outdated
        if last and last.digest == digest:
            return last, False
        insert = sa.insert(Version).values(
            name=name,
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
