"""Ladder on its database: each request goes straight to its use case."""

import os
from contextlib import ExitStack
from typing import Any, Self

from ladder.interface.bridges import RequestBridge, RequestComparison
from ladder.interface.corrections import ReplanJob
from ladder.interface.jobs import RetryJob, SubmitJob
from ladder.interface.methods import Ladder
from ladder.interface.operation import Operation, Reply
from ladder.service.access import tokens
from ladder.service.applying import previews, rollouts
from ladder.service.applying.proof import reconciling
from ladder.service.applying.runbooks import making
from ladder.service.audit import log
from ladder.service.caller import USE_CASES, Caller, direct_actor
from ladder.service.catalogues import importing, versions
from ladder.service.corrections import changes, replan
from ladder.service.jobs import bridges, dry_run, look_up, submit, watching
from ladder.service.reports import job_list, list_of_plans, listings, results, trace
from ladder.service.sign_off import findings, reviews
from models import schema
from worker.runtime import Runtime
from worker.settings import load_settings

# Importing one of these fills in its part of `USE_CASES`.
_MODULES_WITH_USE_CASES = (
    *(importing, versions, tokens, submit, dry_run, look_up, watching, bridges, findings, reviews),
    *(replan, changes, results, listings, job_list, list_of_plans, trace),
    *(previews, making, reconciling, rollouts, log),
)


class Service(Caller, Ladder):
    """What the server and the commands use. It offers what `Client` does."""

    def perform(self, request: Operation[Reply]) -> Reply:
        return request.run(lambda asked: USE_CASES[type(asked)](self, asked))

    def close(self) -> None:
        self.runtime.close()


class LocalService(Service):
    """What `ladder.local()` returns. No worker will come, so work is done when it is asked for."""

    @classmethod
    def open(cls, home: os.PathLike[str] | str | None, actor: str | None) -> Self:
        given = {name: value for name, value in [("home", home), ("actor", actor)] if value}
        runtime = Runtime(load_settings(database_url=None, broker_url=None, **given))
        with ExitStack() as on_error:
            on_error.callback(runtime.close)
            schema.require_current(runtime.database)
            service = cls(runtime, direct_actor(runtime.settings), runs_jobs=True)
            on_error.pop_all()
        return service

    def perform(self, request: Operation[Any]) -> Any:
        if isinstance(request, RequestBridge):
            return self.bridge(request.job_id, request.timeout, request.max_steps)
        if isinstance(request, RequestComparison):
            return self.compare_bridges(request.job_id, request.timeout)
        reply: Any = super().perform(request)
        if not isinstance(request, SubmitJob | ReplanJob | RetryJob):
            return reply
        ended = self.wait(reply.id)
        return ended.model_copy(update={"notes": list(dict.fromkeys(reply.notes + ended.notes))})
