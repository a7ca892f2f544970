"""Whether a job keeps off live codes. That rule is stored only as the codes that it avoids."""

from collections.abc import Set

from models import catalogues, jobs
from models.database import Database
from models.tables import Version


def version_avoided(database: Database, job_id: str, avoided: Set[str]) -> Version | None:
    """Of the versions of this job and of those that led to it, the largest that is all avoided."""
    versions: dict[int, Version] = {}
    source: str | None = job_id
    with database.read() as connection:
        while source and avoided:
            job = jobs.resolve(connection, source, brief=True)
            versions[job.version_pk] = catalogues.get(connection, job.version_pk)
            source = job.replaces or job.follows
    for version in sorted(versions.values(), key=lambda one: -one.codes):
        codes = catalogues.codes(database, version)
        if version.codes <= len(avoided) and all(code in avoided for code in codes):
            return version
    return None
