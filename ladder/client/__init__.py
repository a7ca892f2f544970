"""The Python client. It imports neither `models` nor `worker`: users have modules so named."""

from contextlib import suppress
from typing import Any, cast

from ladder.client import waiting
from ladder.client.sending import LEFT_OUT, as_http, send
from ladder.client.transport import Connection
from ladder.environment import variable
from ladder.files import sources
from ladder.interface.audit import ShowAuditKey, SignCheckpoint
from ladder.interface.bridges import CompareBridges, RequestBridge, RequestComparison, WaitForBridge
from ladder.interface.catalogues import ImportCatalogue
from ladder.interface.corrections import ReplanJob
from ladder.interface.dry_runs import TryJob
from ladder.interface.jobs import ShowJobs, SubmitJob, WaitForJob, WaitForJobs
from ladder.interface.look_ups import PlanPair
from ladder.interface.methods import Ladder
from ladder.interface.operation import Operation, Reply
from ladder.interface.reconciling import Reconcile
from ladder.interface.runbooks import WriteRunbook
from ladder_core.errors import NotFound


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
                return waiting.for_plan(http, request)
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
                return waiting.for_job(http, request)
            case ShowJobs():
                jobs = waiting.in_brief(http, request.job_ids)
                return jobs if request.brief else waiting.with_their_codes(http, jobs)
            case WaitForJobs():
                jobs = waiting.for_jobs(http, request.job_ids, request.timeout)
                return jobs if request.brief else waiting.with_their_codes(http, jobs)
            case WaitForBridge():
                return waiting.for_bridge(self, request)
            case CompareBridges():
                return waiting.for_comparison(self, request)
            case RequestBridge():
                with suppress(NotFound):  # every role may read one that is there
                    bridge = self.stored_bridge(request.job_id)
                    if bridge.state != "failed" and bridge.max_steps == request.max_steps:
                        return bridge
            case RequestComparison():
                with suppress(NotFound):
                    if (comparison := self.stored_comparison(request.job_id)).state != "failed":
                        return comparison
            case WriteRunbook() | Reconcile():
                zipped = {"format": "zip"} if isinstance(request, Reconcile) else {}
                with as_http(request, request.route, zipped) as parts:
                    return http.file(**parts)
            case ShowAuditKey() | SignCheckpoint():
                with as_http(request, request.route, {}) as parts:
                    reply = http.json(**parts)
                return str(reply["key" if isinstance(request, ShowAuditKey) else "checkpoint"])
        return send(http, request)

    def _dry_run(self, request: TryJob) -> Any:
        # A form cannot say None, so 0 stands for every example.
        sent: dict[str, object] = {"file": sources.pairs_file(request.file)}
        if request.examples is None:
            sent["examples"] = 0
        if isinstance(request.catalogue, str):
            return send(self._http, request, None, **sent)
        with sources.opened(sources.codes_file(request.catalogue)) as codes:
            return send(self._http, request, None, catalogue=LEFT_OUT, catalogue_file=codes, **sent)


def _as_json(pairs: sources.Pairs) -> list[dict[str, str]]:
    return [{"old": old, "new": new} for old, new in sources.pairs_in(pairs)]
