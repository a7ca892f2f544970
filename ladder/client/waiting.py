"""Polling a server: for one pair's answer, for a job, for many jobs, or for a bridge."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from ladder.client.sending import as_http, send
from ladder.client.transport import Connection
from ladder.files import sources
from ladder.interface.bridges import NO_LIMIT, CompareBridges, WaitForBridge
from ladder.interface.job_list import ListJobs
from ladder.interface.jobs import MOST_IDS, ShowJob, WaitForJob
from ladder.interface.look_ups import PlanPair
from ladder.interface.methods import Ladder
from ladder.shapes import Bridge, Comparison, Job, Plan
from ladder_core.errors import TimedOut, Unavailable

T = TypeVar("T")
Answer = TypeVar("Answer", Bridge, Comparison)

_LONG_POLL = 25.0
_OUTAGE_SECONDS = 60.0  # how long a wait outlasts a server that has gone away


class _Deadline:
    def __init__(self, timeout: float | None) -> None:
        self._at = math.inf if timeout is None else time.monotonic() + timeout

    def left(self, most: float = math.inf) -> float:
        return max(0, min(most, self._at - time.monotonic()))

    def poll(self, ask: Callable[..., T], longest: float, late: TimedOut) -> T:
        """Call `ask(wait=…)` once, or again through an outage. Raise `late` if the time is up."""
        for attempt in Retrying(
            retry=retry_if_exception_type(Unavailable),
            wait=wait_fixed(0.5),
            stop=stop_after_delay(_OUTAGE_SECONDS),
            reraise=True,
        ):
            if not self.left():
                break
            with attempt:
                return ask(wait=self.left(longest))
        raise late


def _not_done(job_id: str) -> TimedOut:
    return TimedOut(f"Job {job_id} is not done yet.", job_id)


def for_plan(http: Connection, request: PlanPair) -> Plan:
    """Ask again and again under one key, until the answer is there."""
    [(old, new)] = sources.pairs_in([(request.old, request.new)])
    deadline, wait, on_delay = _Deadline(request.timeout), 5.0, request.on_delay
    with as_http(request, request.route, {"old": old, "new": new}) as parts:
        while "outcome" not in (reply := http.json(**parts, params={"wait": deadline.left(wait)})):
            if not deadline.left():
                raise TimedOut(reply["detail"], reply["job"])
            if on_delay:
                on_delay(reply["detail"])
            on_delay, wait = None, _LONG_POLL
    return Plan.from_reply(reply)


def for_job(http: Connection, request: WaitForJob) -> Job:
    deadline, longest = _Deadline(request.timeout), 0.5 if request.progress else _LONG_POLL
    job: Job = send(http, ShowJob(request.job_id))
    rules = job.rules  # they may be megabytes, and never change
    ask = partial(send, http, ShowJob(job.id, brief=True))
    while not job.finished:
        if request.progress:
            request.progress(job)
        job = deadline.poll(ask, longest, _not_done(job.id))
        job.rules = rules
    return send(http, ShowJob(job.id)) if _lacks_temporary_codes(job) else job


def _lacks_temporary_codes(job: Job) -> bool:
    return job.plan_digest is not None and job.temporary_codes is None


def for_jobs(http: Connection, job_ids: Sequence[str], timeout: float | None) -> list[Job]:
    """The jobs, without their avoided codes, once all have ended."""
    deadline, jobs = _Deadline(timeout), in_brief(http, job_ids)

    def ask(wait: float) -> list[Job]:
        polled = in_brief(http, unfinished[:MOST_IDS], wait)
        newer = {job.id: job for job in polled}
        known = [newer.get(job.id, job) for job in jobs]
        if len(polled) < len(jobs) and all(job.finished for job in known):
            # A job that had ended may have been retried while another was waited for.
            return in_brief(http, [job.id for job in jobs])
        return known

    while unfinished := [job.id for job in jobs if not job.finished]:
        jobs = deadline.poll(ask, _LONG_POLL, _not_done(unfinished[0]))
    return jobs


def for_bridge(ladder: Ladder, request: WaitForBridge) -> Bridge:
    job_id, max_steps = request.job_id, request.max_steps
    ask = partial(ladder.request_bridge, job_id, max_steps=max_steps)
    look = partial(ladder.stored_bridge, job_id, max_steps or NO_LIMIT)
    return _until_worked_out(ask, look, request.timeout)


def for_comparison(ladder: Ladder, request: CompareBridges) -> Comparison:
    ask = partial(ladder.request_comparison, request.job_id)
    look = partial(ladder.stored_comparison, request.job_id)
    return _until_worked_out(ask, look, request.timeout)


def _until_worked_out(
    ask: Callable[[], Answer], look: Callable[[], Answer], timeout: float | None
) -> Answer:
    def look_after(wait: float) -> Answer:
        time.sleep(wait)  # the server holds no request for a bridge
        return look()

    deadline, pause, answer = _Deadline(timeout), 0.05, ask()
    late = TimedOut(f"The bridge for job {answer.job} is not done yet.", answer.job)
    while answer.state == "pending":
        answer, pause = deadline.poll(look_after, pause, late), min(pause * 1.5, 1)
    return answer


def in_brief(http: Connection, job_ids: Sequence[str], wait: float = 0) -> list[Job]:
    """The jobs with these ids, without their avoided codes. Each request may wait that long."""
    jobs: list[Job] = []
    for start in range(0, len(job_ids), MOST_IDS):
        params = {"id": job_ids[start : start + MOST_IDS], "brief": True, "wait": wait}
        jobs += map(Job.from_reply, http.json("GET", ListJobs.route.path, params=params)["items"])
    return jobs


def with_their_codes(http: Connection, jobs: list[Job]) -> list[Job]:
    """Fetch avoided and temporary codes job by job, as they may be too many for one reply."""
    for job in jobs:
        if job.avoided or _lacks_temporary_codes(job):
            whole = send(http, ShowJob(job.id))
            job.rules, job.temporary_codes = whole.rules, whole.temporary_codes
    return jobs
