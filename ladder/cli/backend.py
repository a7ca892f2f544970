"""What a command talks to: the database directly, or a server through the client."""

from __future__ import annotations

import getpass
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from ladder.client import Client
    from ladder.service import Service
    from worker.runtime import Runtime

Backend: TypeAlias = "Service | Client"


@contextmanager
def backend() -> Iterator[Backend]:
    if os.environ.get("LADDER_URL"):
        from ladder.client import Client

        with Client() as client:
            yield client
        return

    from ladder.service import Service
    from ladder.usecases.caller import line_of_text
    from models.audit.events import Actor

    with local_runtime() as runtime:
        actor = Actor(line_of_text(runtime.settings.actor or _os_user(), "LADDER_ACTOR", 100))
        yield Service(runtime, actor, runs_jobs=runtime.settings.broker_url is None)


@contextmanager
def local_runtime(check_schema: bool = True) -> Iterator[Runtime]:
    from models import schema
    from worker.interrupts import interruptible
    from worker.runtime import Runtime
    from worker.settings import load_settings

    with store_errors(), interruptible(), closing(Runtime(load_settings())) as runtime:
        if check_schema:
            schema.require_current(runtime.database)
        yield runtime


@contextmanager
def store_errors() -> Iterator[None]:
    from models.errors import StoreError

    try:
        yield
    except StoreError as error:
        from ladder.usecases.caller import public

        raise public(error) from error


def runs_jobs(service: Backend) -> bool:
    """Whether a job only advances while this process waits for it."""
    return getattr(service, "runs_jobs", False)


def _os_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid {os.getuid()}"
