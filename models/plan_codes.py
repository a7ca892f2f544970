"""Which plans name a code, without reading their results."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import sqlalchemy as sa

from ladder_core.plans import Outcome
from models.columns import holds
from models.database import Database
from models.records import digest_all
from models.tables import Job, PlanCodes, ResultRow

_SHARDS = 1024  # part of the stored format
_SHARDS_AT_ONCE = 32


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
        ResultRow.outcome == Outcome.INVALID,
        ResultRow.old.in_(spellings) | ResultRow.new.in_(spellings),
    )
    return sa.select(Job.id).where(
        Job.pk.in_(listed) | ((Job.invalid > 0) & Job.plan_digest.is_not(None) & in_invalid_row)
    )
