"""Asking a server about many jobs at once."""

from collections.abc import Sequence

from ladder.client.sending import send
from ladder.client.transport import Connection
from ladder.interface.job_list import ListJobs
from ladder.interface.jobs import MOST_IDS, ShowJob
from ladder.shapes import Job
from ladder_core.errors import Refused


def in_brief(http: Connection, job_ids: Sequence[str], wait: float = 0) -> list[Job]:
    """The jobs with these ids, without their avoided codes. Each request may wait that long."""
    jobs = []
    for start in range(0, len(job_ids), MOST_IDS):
        asked = job_ids[start : start + MOST_IDS]
        params = {"id": asked, "brief": True, "wait": wait}
        page = http.json("GET", ListJobs.route.path, params=params)
        found = [Job.from_reply(item) for item in page["items"]]
        # An earlier server passes over `id`, and lists its newest jobs.
        if len(found) != len(asked) or not all(map(_is_named, found, asked)):
            raise Refused(
                "The server is too old to give several jobs by their ids. "
                "Upgrade it, or ask for one job at a time."
            )
        jobs += found
    return jobs


def _is_named(job: Job, start_of_id: str) -> bool:
    return job.id.startswith(start_of_id.lower())


def with_avoided_codes(http: Connection, jobs: list[Job]) -> list[Job]:
    """Fetch the codes job by job, as they may be too many for one reply."""
    for job in jobs:
        if job.avoided:
            job.rules = send(http, ShowJob(job.id)).rules
    return jobs
