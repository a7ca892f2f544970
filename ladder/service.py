"""The use cases as one object, which offers what `Client` does."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from typing import Concatenate, ParamSpec, Self

from ladder import shapes
from ladder.protocol import Ladder
from ladder.usecases import (
    applying,
    audit,
    catalogues,
    changes,
    dry_run,
    findings,
    jobs,
    plans,
    results,
    reviews,
    submit,
    tokens,
)
from ladder.usecases.caller import Caller, direct_actor
from models import schema
from worker.runtime import Runtime
from worker.settings import load_settings

P = ParamSpec("P")


class Service(Caller, Ladder):
    def close(self) -> None:
        self.runtime.close()

    import_catalogue = catalogues.import_catalogue
    catalogue = catalogues.show_catalogue
    export_catalogue = catalogues.export_catalogue
    diff = catalogues.diff
    impact = catalogues.impact
    catalogues = catalogues.list_catalogues

    replan = submit.replan
    submit = submit.submit
    status = jobs.status
    wait = jobs.wait
    cancel = jobs.cancel
    retry = jobs.retry
    jobs = jobs.list_jobs
    dry_run = dry_run.dry_run

    plan = plans.plan
    bridge = plans.bridge
    request_bridge = plans.request_bridge
    cancel_bridge = plans.cancel_bridge
    stored_bridge = plans.stored_bridge

    export = results.export
    changes = changes.changes
    results = results.rows
    check = findings.check
    review = reviews.review

    runbook = applying.runbook
    reconcile = applying.reconcile

    audit_log = audit.audit_log
    export_log = audit.export_log
    audit_key = audit.audit_key
    checkpoint = audit.checkpoint
    verify = audit.verify
    evidence = audit.evidence

    create_token = tokens.create_token
    revoke_token = tokens.revoke_token
    tokens = tokens.list_tokens


def _to_its_end(
    start: Callable[Concatenate[Caller, P], shapes.Job],
) -> Callable[Concatenate[Caller, P], shapes.Job]:
    @wraps(start)
    def run(caller: Caller, /, *arguments: P.args, **options: P.kwargs) -> shapes.Job:
        started = start(caller, *arguments, **options)
        ended = jobs.wait(caller, started.id)
        return ended.model_copy(update={"notes": list(dict.fromkeys(started.notes + ended.notes))})

    return run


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

    replan = _to_its_end(submit.replan)
    submit = _to_its_end(submit.submit)
    retry = _to_its_end(jobs.retry)
    request_bridge = plans.bridge
