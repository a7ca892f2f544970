"""The codes that were registered only so that a plan's chains could pass through them."""

from models import bridges, families, jobs, results
from models.database import Database
from models.tables import Job


def temporary_codes(database: Database, job: Job) -> list[str]:
    """List a plan's temporary codes, in order.

    Such a code is one that the plan's chains pass through, that is no row's old or new code, and
    that a bridge of this family, or of a plan that it follows, proposed.
    """
    proposed = _proposed_codes(database, job)
    if not proposed:
        return []
    crossed, ends = set[str](), set[str]()
    for row in results.stream(database, job):
        crossed |= proposed.intersection(row.chain)
        ends |= proposed & {row.old, row.new}
    return sorted(crossed - ends)


def _proposed_codes(database: Database, job: Job) -> set[str]:
    with database.read() as connection:
        lines = [job.id, *(plan.id for plan in families.plans_followed(connection, job.pk))]
        ids = {id for line in lines for id in families.ids_in(connection, line)}
        relatives = (jobs.resolve(connection, id, brief=True) for id in ids)
        proposals = (bridges.proposal(connection, relative) for relative in relatives)
        return {code for proposal in proposals for code in proposal.get("register", ())}
