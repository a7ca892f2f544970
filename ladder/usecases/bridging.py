"""Registering the codes that a job's bridge proposes."""

from functools import lru_cache

from ladder import shapes
from ladder.usecases import jobs, plans
from ladder.usecases.caller import Caller
from ladder.usecases.catalogues import import_catalogue
from ladder_core.errors import Refused
from models import bridges, catalogues
from models.database import Database
from models.jobs import get


def register(caller: Caller, job_id: str) -> shapes.Imported:
    """Add them to the latest version of the job's catalogue. A second time changes nothing."""
    job = jobs.find(caller, job_id)
    if not (codes := plans.stored_bridge(caller, job.id).register):
        raise Refused(f"The bridge of job {job.id} has no codes to register.")
    return import_catalogue(caller, jobs.version_of(caller, job).name, codes, add=True)


def registered_in(caller: Caller, job_id: str) -> str | None:
    """The catalogue's latest version, if that has all the codes of the job's bridge."""
    job = jobs.find(caller, job_id, brief=True)
    with caller.database.read() as connection:
        latest = catalogues.resolve(connection, catalogues.get(connection, job.version_pk).name)
    has_them = latest.pk != job.version_pk and _holds_bridge(caller.database, job.pk, latest.pk)
    return latest.ref if has_them else None


@lru_cache(maxsize=256)
def _holds_bridge(database: Database, job_pk: int, version_pk: int) -> bool:
    with database.read() as connection:
        wanted = set(bridges.proposal(connection, get(connection, job_pk))["register"])
        return not wanted.difference(
            catalogues.codes(connection, catalogues.get(connection, version_pk))
        )
