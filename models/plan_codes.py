"""Which plans name a code, without reading their results."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import sqlalchemy as sa

from ladder_core.plans import Outcome
from ladder_core.states import JobState, ReviewState
from models.columns import holds
from models.database import Database
from models.records import digest_all
from models.tables import IS_STUCK, Job, PlanCodes, ResultRow, Version

_SHARDS = 1024  # part of the stored format
_SHARDS_AT_ONCE = 32
_WIDTH = Job.reading["options"]["width"].as_integer()


def _shard(code: bytes) -> int:
    return zlib.crc32(code) % _SHARDS


class Shards:
    """Gathers a plan's codes. Each shard's text has a newline before and after every code."""

    def __init__(self) -> None:
        self._texts: defaultdict[int, bytearray] = defaultdict(lambda: bytearray(b"\n"))

    def add(self, codes: Iterable[str]) -> None:
        for code in map(str.encode, codes):
            self._texts[_shard(code)] += code + b"\n"

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return ((shard, self._texts[shard].decode()) for shard in sorted(self._texts))


def shards_digest(shards: Iterable[tuple[int, str]]) -> str:
    return digest_all(f"{shard} {len(text)}{text}" for shard, text in shards)


def stored(connection: sa.Connection, job_pk: int) -> Iterator[tuple[int, str]]:
    query = sa.select(PlanCodes.shard, PlanCodes.text).where(PlanCodes.job_pk == job_pk)
    return ((shard, text) for shard, text in connection.execute(query.order_by(PlanCodes.shard)))


def named_by(connection: sa.Connection, job_pk: int, codes: set[str]) -> set[str]:
    """Those of these codes that a plan names. Only the shards in which they would lie are read."""
    if not (shards := {_shard(code.encode()) for code in codes}):
        return set()
    query = sa.select(PlanCodes.text).where(PlanCodes.job_pk == job_pk, PlanCodes.shard.in_(shards))
    texts = connection.scalars(query)
    return {code for text in texts for code in codes.intersection(text.split("\n"))}


def in_common(database: Database, job_pk: int, other_pk: int) -> Iterator[set[str]]:
    """Yield the codes that two plans both name, a shard at a time."""
    own, other = PlanCodes.__table__.alias(), PlanCodes.__table__.alias()
    query = (
        sa.select(own.c.shard, own.c.text, other.c.text)
        .where(own.c.job_pk == job_pk, other.c.job_pk == other_pk, own.c.shard == other.c.shard)
        .order_by(own.c.shard)
        .limit(_SHARDS_AT_ONCE)
    )
    after = -1
    while True:
        with database.read() as connection:
            shards = connection.execute(query.where(own.c.shard > after)).all()
        for _, ours, theirs in shards:
            yield set(ours.split("\n")).intersection(theirs.split("\n")) - {""}
        if len(shards) < _SHARDS_AT_ONCE:
            return
        after = shards[-1].shard


def plans_sharing_a_code(database: Database, job_pk: int, among: sa.Select[int]) -> list[int]:
    """List those of the pks in `among` whose plans name a code of this one, oldest first."""
    with database.read() as connection:
        if not connection.scalar(sa.select(among.where(Job.pk != job_pk).exists())):
            return []
    own = sa.select(PlanCodes.shard, PlanCodes.text).where(PlanCodes.job_pk == job_pk)
    own = own.order_by(PlanCodes.shard).limit(_SHARDS_AT_ONCE)
    others = sa.select(PlanCodes.job_pk, PlanCodes.shard, PlanCodes.text)
    found, after = {job_pk}, -1
    while True:
        with database.read() as connection:
            shards = connection.execute(own.where(PlanCodes.shard > after))
            ours = {shard: set(text.split("\n")) - {""} for shard, text in shards}
            if not ours:
                return sorted(found - {job_pk})
            left = PlanCodes.job_pk.in_(among.where(Job.pk.not_in(found)))
            for pk, shard, text in connection.execute(
                others.where(left, PlanCodes.shard.in_(ours))
            ):
                if not ours[shard].isdisjoint(text.split("\n")):
                    found.add(pk)
        after = max(ours)


def _is_plan(approved_only: bool) -> sa.ColumnElement[bool]:
    is_plan = Job.state == JobState.SUCCEEDED
    return is_plan & (Job.review == ReviewState.APPROVED) if approved_only else is_plan


def versions_with_plans(connection: sa.Connection, approved_only: bool) -> set[int]:
    """The pks of the catalogue versions that have a plan."""
    has_one = sa.exists().where(Job.version_pk == Version.pk, _is_plan(approved_only))
    return set(connection.scalars(sa.select(Version.pk).where(has_one)))


def plans_naming(
    database: Database, version: Version, codes: Iterable[str], approved_only: bool
) -> list[int]:
    """List the pks of a version's plans that name any of these codes, oldest first.

    Only the shards in which the codes would lie are read.
    """
    wanted: defaultdict[int, set[str]] = defaultdict(set)
    for code in codes:
        wanted[_shard(code.encode())].add(code)
    # With a join, the database might start from the jobs, and go through every one.
    is_among = (
        sa.select((Job.version_pk == version.pk) & _is_plan(approved_only))
        .where(Job.pk == PlanCodes.job_pk)
        .scalar_subquery()
    )
    query = sa.select(PlanCodes.job_pk, PlanCodes.shard, PlanCodes.text).where(is_among)
    shards, found = list(wanted), set()
    for start in range(0, len(shards), _SHARDS_AT_ONCE):
        some = query.where(PlanCodes.shard.in_(shards[start : start + _SHARDS_AT_ONCE]))
        with database.read() as connection:
            for pk, shard, text in connection.execute(some):
                if pk not in found and not wanted[shard].isdisjoint(text.split("\n")):
                    found.add(pk)
    return sorted(found)


def jobs_found_by(connection: sa.Connection, spellings: Sequence[str]) -> sa.CompoundSelect[str]:
    """The ids of the plans that a search finds. A number is padded as each job's own rows were."""
    numbers = [code for code in spellings if code.isascii() and code.isdigit()]
    widths = connection.scalars(sa.select(_WIDTH).distinct().where(_WIDTH > 1)) if numbers else ()
    padded = (
        jobs_naming([code.zfill(width) for code in numbers]).where(_WIDTH.in_([width]))
        for width in widths
    )
    return sa.union(jobs_naming(spellings), *padded)


def is_named_on(connection: sa.Connection, version: Version, code: str) -> bool:
    """Whether any plan on a catalogue version has exactly this code."""
    plans = jobs_naming([code]).where(Job.version_pk == version.pk)
    return connection.scalar(plans.limit(1)) is not None


def jobs_naming(spellings: Sequence[str]) -> sa.Select[str]:
    """The ids of the plans that have a code as an end or an intermediate, in any kind of row."""
    matches = (
        (PlanCodes.shard == _shard(code.encode())) & holds(PlanCodes.text, f"\n{code}\n")
        for code in spellings
    )
    listed = sa.select(PlanCodes.job_pk).where(sa.or_(*matches))
    # The shards leave out invalid rows, whose text need not be a code.
    in_invalid_row = sa.exists().where(
        ResultRow.job_pk == Job.pk,
        IS_STUCK,
        ResultRow.outcome == Outcome.INVALID,
        ResultRow.old.in_(spellings) | ResultRow.new.in_(spellings),
    )
    return sa.select(Job.id).where(
        Job.pk.in_(listed) | ((Job.invalid > 0) & Job.plan_digest.is_not(None) & in_invalid_row)
    )
