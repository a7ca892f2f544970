"""Which plans name a code, without reading their results."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import sqlalchemy as sa

from ladder_core.plans import Outcome
from models.columns import holds
from models.records import digest_all
from models.tables import Job, PlanCodes, ResultRow

_SHARDS = 1024  # part of the stored format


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
