"""Whether a job keeps off live codes. That rule is stored only as the codes that it avoids."""

from collections.abc import Set

from models import catalogues, jobs
from models.database import Database
from models.tables import Version


def version_avoided(database: Database, job_id: str, avoided: Set[str]) -> Version | None:
    """The version of this job, or of one that led to it, whose codes are all among `avoided`."""
    source: str | None = job_id
    while source and avoided:
        with database.read() as connection:
            job = jobs.resolve(connection, source, brief=True)
            version = catalogues.get(connection, job.version_pk)
        codes = catalogues.codes(database, version)
        if version.codes <= len(avoided) and all(code in avoided for code in codes):
            return version
        source = job.replaces or job.follows
    return None
