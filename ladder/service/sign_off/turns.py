"""Whether a plan and the plans of its remaining rows can still be applied one after the other."""

from collections.abc import Iterator
from contextlib import closing

from ladder_core.findings import Kind, finding
from ladder_core.phrases import some
from ladder_core.plans import Finding
from models import results
from models.database import Database
from models.jobs import brief
from models.other_plans import OtherPlans
from models.tables import Job
from worker.scratch import scratch_database


def out_of_turn(database: Database, job: Job, others: OtherPlans) -> Iterator[Finding]:
    messages = [
        f"This plan has the rows that remain of another, which no longer counts. {why} Accounts "
        "could move twice, or not at all. Withdraw this plan, and start from the one that counts."
        for why in others.not_to_follow
    ]
    messages += [
        f"Job {follower.id} was to come afterwards, but has moved accounts first, on "
        f"{some(targets)}. This plan would move some of them again. Undo that job and reconcile "
        "it, or reconcile this plan there if it was applied in time."
        for follower, targets in others.gone_first.items()
        if _moves_on(database, job, follower.pk)
    ]
    if messages:
        yield finding(Kind.OUT_OF_TURN, len(messages), " ".join(messages))


def _moves_on(database: Database, job: Job, earlier_pk: int) -> bool:
    """Whether a plan moves accounts off a code onto which an earlier one has moved some."""
    with database.read() as connection:
        earlier = brief(connection, earlier_pk)
    with closing(scratch_database()) as scratch:
        scratch.execute("CREATE TABLE reached (code PRIMARY KEY) WITHOUT ROWID")
        reached = ([row.new] for row in results.stream(database, earlier) if row.chain[1:])
        scratch.executemany("INSERT OR IGNORE INTO reached VALUES (?)", reached)
        return any(
            scratch.execute("SELECT 1 FROM reached WHERE code = ?", [row.old]).fetchone()
            for row in results.stream(database, job)
            if row.chain[1:]
        )
