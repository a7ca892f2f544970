"""Routes for operators and their tools. They need no token, so they show totals only."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from ladder.api import problems
from ladder.api.access import PUBLIC, GuardedRoute, allow
from ladder.shapes import Shape
from ladder_core.errors import Unavailable
from models import fleet
from worker.runtime import Runtime

log = logging.getLogger(__name__)

router = APIRouter(
    tags=["operations"],
    route_class=GuardedRoute,
    generate_unique_id_function=lambda route: route.name,
)

_STALLED_LEASES = 2


class Health(Shape):
    status: str = "ok"


@router.head("/healthz", openapi_extra=allow(PUBLIC), include_in_schema=False)
@router.get("/healthz", openapi_extra=allow(PUBLIC))
async def healthz() -> Health:
    """The process is up."""
    return Health()


@router.head("/readyz", openapi_extra=allow(PUBLIC), include_in_schema=False)
@router.get("/readyz", openapi_extra=allow(PUBLIC), responses=problems.documented(503))
def readyz(request: Request) -> Health:
    """The database and Redis answer, and no work is held up."""
    runtime: Runtime = request.app.state.runtime
    with runtime.database.read() as connection:
        backlog, workers = fleet.backlog(connection, runtime.lease), fleet.live_workers(connection)
        hindered = fleet.hindered_chunks(connection)
    if runtime.broker and not runtime.broker.answers():
        if runtime.broker.refusal:  # it has the address, and this route needs no token
            log.warning("queue.refused", extra={"cause": runtime.broker.refusal})
            raise Unavailable("Redis refuses the server, whose log says why. Jobs wait for it.")
        raise Unavailable("Redis does not answer. Jobs are accepted, and wait for it.")
    if backlog.oldest_seconds and not workers:
        raise Unavailable("Chunks are waiting, and no worker is alive. Start one: ladder worker")
    # A worker can be alive and yet have stopped taking messages.
    if not backlog.moving and backlog.oldest_seconds > _STALLED_LEASES * runtime.lease:
        raise Unavailable("The queue is stalled: chunks wait, and none runs. Restart the workers.")
    if hindered:  # the cause may name a path, and this route needs no token
        raise Unavailable(
            "A chunk keeps meeting a fault, such as a full disk. Its job's status gives the cause, "
            "and so does chunk.deferred in the log."
        )
    return Health()


@dataclass(eq=False)
class _Metrics(Collector):
    """Read from the database at each scrape, so every server reports the whole service."""

    runtime: Runtime

    def collect(self) -> Iterator[Metric]:
        with self.runtime.database.read() as connection:
            totals, workers = fleet.totals(connection), fleet.live_workers(connection)
            backlog = fleet.backlog(connection, self.runtime.lease)
            hindered = fleet.hindered_chunks(connection)
        jobs = GaugeMetricFamily("ladder_jobs", "Jobs by state.", labels=["state"])
        for state, count in totals.jobs.items():
            jobs.add_metric([state], count)
        yield jobs
        yield GaugeMetricFamily(
            "ladder_oldest_waiting_chunk_seconds",
            "How long the oldest queued chunk has waited.",
            backlog.oldest_seconds,
        )
        yield GaugeMetricFamily(
            "ladder_hindered_chunks", "Chunks that keep meeting a fault.", hindered
        )
        yield GaugeMetricFamily("ladder_live_workers", "Workers that are alive.", len(workers))
        yield CounterMetricFamily("ladder_rows_solved", "Rows with a result.", totals.rows_solved)
        yield CounterMetricFamily("ladder_rescues", "Chunks that a sweeper saved.", totals.rescues)
        yield CounterMetricFamily("ladder_index_builds", "Indexes built.", totals.index_builds)


@router.get(
    "/metrics",
    openapi_extra=allow(PUBLIC),
    response_class=PlainTextResponse,
    responses=problems.documented(503),
)
def metrics(request: Request) -> Response:
    """In Prometheus's text format."""
    text = generate_latest(_Metrics(request.app.state.runtime))
    text += generate_latest(request.app.state.request_metrics)
    return Response(text, media_type=CONTENT_TYPE_LATEST)
