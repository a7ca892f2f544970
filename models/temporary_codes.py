"""The codes that were registered only so that a plan's chains could pass through them.

Such a code is one that the plan's chains pass through, that is no row's old or new code, and that
a bridge of this family, or of a plan that it follows, proposed.
"""

import json
from collections.abc import Collection, Iterator

import sqlalchemy as sa

from ladder_core.plans import Outcome
from models import families, jobs, plan_codes, results
from models.database import DatabaseOrConnection
from models.tables import Bridge, Job, ResultRow

_CODES_AT_ONCE = 10_000


def of_plan(connection: sa.Connection, job: Job) -> list[str]:
    """List a plan's temporary codes, in order. No chain is read, so a large plan answers soon."""
    proposed = {
        code
        for relative in relatives(connection, job)
        for text in proposals(connection, relative)
        for code in json.loads(text)["register"]
    }
    named = sorted(plan_codes.named_by(connection, job.pk, proposed))
    ends = set[str]()
    for start in range(0, len(named), _CODES_AT_ONCE):
        some = named[start : start + _CODES_AT_ONCE]
        query = sa.select(ResultRow.old, ResultRow.new).where(
            ResultRow.job_pk == job.pk, ResultRow.old.in_(some) | ResultRow.new.in_(some)
        )
        ends.update(*connection.execute(query.distinct()))
    return [code for code in named if code not in ends]


def relatives(connection: sa.Connection, job: Job) -> list[Job]:
    """The jobs whose bridges count. A plan's own proposes only codes that its chains cannot use."""
    lines = [job.id, *(plan.id for plan in families.plans_followed(connection, job.pk))]
    ids = {id for line in lines for id in families.ids_in(connection, line)} - {job.id}
    return [jobs.resolve(connection, id, brief=True) for id in sorted(ids)]


def proposals(connection: sa.Connection, job: Job) -> list[str]:
    """Every bridge that was proposed for a job, as the text that was hashed."""
    return list(connection.scalars(sa.select(Bridge.text).where(Bridge.job_pk == job.pk)))


def rows_through(
    source: DatabaseOrConnection, job: Job, codes: Collection[str]
) -> Iterator[tuple[int, list[str]]]:
    """Each row whose chain passes through any of these codes, and those codes."""
    wanted = set(codes)
    for result in results.stream(source, job, Outcome.FOUND) if wanted else ():
        if crossed := [code for code in result.chain if code in wanted]:
            yield result.row, crossed
