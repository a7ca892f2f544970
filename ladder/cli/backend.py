"""What a command talks to: the database directly, or a server through the client."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from ladder.client import Client
from ladder.environment import variable
from ladder.interface.methods import Ladder
from ladder.service.caller import direct_actor
from ladder.service.in_process import Service
from ladder_core.search.interrupts import interruptible
from models import schema
from worker.runtime import Runtime
from worker.settings import load_settings


@contextmanager
def backend() -> Iterator[Ladder]:
    if variable("LADDER_URL"):
        with Client() as client:
            yield client
        return

    with local_runtime() as runtime:
        actor = direct_actor(runtime.settings)
        yield Service(runtime, actor, runs_jobs=runtime.settings.broker_url is None)


@contextmanager
def local_runtime(check_schema: bool = True) -> Iterator[Runtime]:
    with interruptible(), closing(Runtime(load_settings())) as runtime:
        if check_schema:
            schema.require_current(runtime.database)
        yield runtime


def runs_jobs(service: Ladder) -> bool:
    """Whether a job only advances while this process waits for it."""
    return getattr(service, "runs_jobs", False)
