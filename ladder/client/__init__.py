"""The Python client. It imports neither `models` nor `worker`: users have modules so named."""

import math
import time
from contextlib import suppress
from typing import Any, cast

from ladder import shapes
from ladder.client import many_jobs
from ladder.client.sending import LEFT_OUT, as_http, send
from ladder.client.transport import Connection
from ladder.environment import variable
from ladder.files import sources
from ladder.interface.audit import ShowAuditKey, SignCheckpoint
from ladder.interface.bridges import RequestBridge, WaitForBridge
from ladder.interface.catalogues import ImportCatalogue
from ladder.interface.corrections import ReplanJob
from ladder.interface.dry_runs import TryJob
from ladder.interface.jobs import MOST_IDS, ShowJob, ShowJobs, SubmitJob, WaitForJob, WaitForJobs
from ladder.interface.look_ups import PlanPair
from ladder.interface.methods import Ladder
from ladder.interface.operation import Operation, Reply
from ladder.interface.reconciling import Reconcile
from ladder.interface.runbooks import WriteRunbook
from ladder_core.errors import NotFound, TimedOut, Unavailable

_LONG_POLL = 25.0
_OUTAGE_SECONDS = 60.0  # how long a wait outlasts a server that has gone away


class Client(Ladder):
    """A Ladder server. `url` and `token` default to LADDER_URL and LADDER_TOKEN.

    Failures raise subclasses of `ladder.LadderError`. A submission is sent under an idempotency
    key, the caller's or a fresh one, so retrying it never makes a second job.

    >>> with Client(url, token) as ladder:
    ...     ladder.plan("SAV", "LON", "products").chain
    ['SAV', 'SAN', 'SON', 'LON']
    """

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        timeout: float = 300,
        retries: int = 3,
    ) -> None:
        url = url or variable("LADDER_URL")
        self._http = Connection(url, token or variable("LADDER_TOKEN"), timeout, retries)

    def close(self) -> None:
        self._http.close()

    def perform(self, request: Operation[Reply]) -> Reply:
        reply: Any = request.run(self._ask)
        if notes := request.notes_on_options():  # the server is not sent those options
            reply.notes = [*notes, *reply.notes]
        return cast(Reply, reply)

    def _ask(self, request: Operation[Any]) -> Any:
        """Most requests are sent as they are declared. These few need more."""
        http = self._http
        match request:
            case PlanPair():
                return self._plan(request)
            case SubmitJob(source=source) if not sources.is_file(source):
                pairs = _as_json(source)
                return send(http, request, request.route_for_pairs, file=LEFT_OUT, pairs=pairs)
            case ReplanJob(file=source) if source is not None:
                if sources.is_file(source):
                    return send(http, request, request.route_for_file)
                return send(http, request, file=LEFT_OUT, pairs=_as_json(source))
            case TryJob():
                return self._dry_run(request)
            case ImportCatalogue():
                return send(http, request, file=sources.codes_file(request.file))
            case WaitForJob():
                return self._wait(request)
            case ShowJobs() | WaitForJobs():
                jobs = many_jobs.in_brief(http, request.job_ids)
                if isinstance(request, WaitForJobs):
                    jobs = self._wait_for_all(jobs, request.timeout)
                return jobs if request.brief else many_jobs.with_avoided_codes(http, jobs)
            case WaitForBridge():
                return self._wait_for_bridge(request)
            case RequestBridge():
                with suppress(NotFound):  # every role may read one that is there
                    if (bridge := self.stored_bridge(request.job_id)).state != "failed":
                        return bridge
            case WriteRunbook() | Reconcile():
                zipped = {"format": "zip"} if isinstance(request, Reconcile) else {}
                with as_http(request, request.route, zipped) as parts:
                    return http.file(**parts)
            case ShowAuditKey() | SignCheckpoint():
                with as_http(request, request.route, {}) as parts:
                    reply = http.json(**parts)
                return str(reply["key" if isinstance(request, ShowAuditKey) else "checkpoint"])
        return send(http, request)

    def _plan(self, request: PlanPair) -> shapes.Plan:
        """Ask again and again under one key, until the answer is there."""
        [(old, new)] = sources.pairs_in([(request.old, request.new)])
        deadline, wait, on_delay = _deadline(request.timeout), 5.0, request.on_delay
        with as_http(request, request.route, {"old": old, "new": new}) as parts:
            while True:
                reply = self._http.json(**parts, params={"wait": _until(deadline, wait)})
                if "outcome" in reply:
                    return shapes.Plan.from_reply(reply)
                if time.monotonic() >= deadline:
                    raise TimedOut(reply["detail"], reply["job"])
                if on_delay:
                    on_delay(reply["detail"])
                on_delay, wait = None, _LONG_POLL

    def _dry_run(self, request: TryJob) -> Any:
        # A form cannot say None, so 0 stands for every example.
        sent: dict[str, object] = {"file": sources.pairs_file(request.file)}
        if request.examples is None:
            sent["examples"] = 0
        if isinstance(request.catalogue, str):
            return send(self._http, request, None, **sent)
        with sources.opened(sources.codes_file(request.catalogue)) as codes:
            return send(self._http, request, None, catalogue=LEFT_OUT, catalogue_file=codes, **sent)

    def _wait(self, request: WaitForJob) -> shapes.Job:
        deadline, job = _deadline(request.timeout), self.status(request.job_id)
        answered, rules = time.monotonic(), job.rules  # they may be megabytes, and never change
        while not job.finished:
            if request.progress:
                request.progress(job)
            if time.monotonic() >= deadline:
                raise TimedOut(f"Job {job.id} is not done yet.", job.id)
            try:
                wait = _until(deadline, 0.5 if request.progress else _LONG_POLL)
                job = send(self._http, ShowJob(job.id, brief=True), wait=wait)
                job.rules, answered = rules, time.monotonic()
            except Unavailable:
                if time.monotonic() - answered > _OUTAGE_SECONDS:
                    raise
                time.sleep(_until(deadline, 0.5))
        return job

    def _wait_for_all(self, jobs: list[shapes.Job], timeout: float | None) -> list[shapes.Job]:
        deadline, answered = _deadline(timeout), time.monotonic()
        while unfinished := [job.id for job in jobs if not job.finished]:
            if time.monotonic() >= deadline:
                raise TimedOut(f"Job {unfinished[0]} is not done yet.", unfinished[0])
            try:
                wait = _until(deadline, _LONG_POLL)
                polled = many_jobs.in_brief(self._http, unfinished[:MOST_IDS], wait)
                newer, answered = {job.id: job for job in polled}, time.monotonic()
                known = [newer.get(job.id, job) for job in jobs]
                if len(polled) < len(jobs) and all(job.finished for job in known):
                    # A job that had ended may have been retried while another was waited for.
                    known = many_jobs.in_brief(self._http, [job.id for job in jobs])
                jobs = known
            except Unavailable:
                if time.monotonic() - answered > _OUTAGE_SECONDS:
                    raise
                time.sleep(_until(deadline, 0.5))
        return jobs

    def _wait_for_bridge(self, request: WaitForBridge) -> shapes.Bridge:
        deadline, pause, job_id = _deadline(request.timeout), 0.05, request.job_id
        bridge = self.request_bridge(job_id)
        while bridge.state == "pending":
            if time.monotonic() >= deadline:
                raise TimedOut(f"The bridge for job {job_id} is not done yet.", job_id)
            time.sleep(_until(deadline, pause))
            bridge, pause = self.stored_bridge(job_id), min(pause * 1.5, 1)
        return bridge


def _as_json(pairs: sources.Pairs) -> list[dict[str, str]]:
    return [{"old": old, "new": new} for old, new in sources.pairs_in(pairs)]


def _deadline(timeout: float | None) -> float:
    return math.inf if timeout is None else time.monotonic() + timeout


def _until(deadline: float, most: float) -> float:
    return max(0, min(most, deadline - time.monotonic()))
