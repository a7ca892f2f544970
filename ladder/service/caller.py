"""Who is asking, of which service; and checks on what they typed."""

import getpass
import os
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, TypeVar

from ladder.files.codes import fold, storable, tidy
from ladder.files.reading import Limits
from ladder.interface.operation import Operation
from ladder_core import errors
from ladder_core.messages import Option
from models.audit.events import Actor
from models.columns import in_utc
from models.database import Database
from worker.runtime import Runtime
from worker.settings import Settings


@dataclass(frozen=True)
class Caller:
    runtime: Runtime
    actor: Actor
    # With no broker and no server, whoever waits for a job must run it too.
    runs_jobs: bool = False
    own_jobs: set[int] = field(default_factory=set)
    # A browser may send a form again, and then gets the job that exists in place of a duplicate.
    reuses_jobs: bool = False

    @property
    def database(self) -> Database:
        return self.runtime.database

    @property
    def limits(self) -> Limits:
        settings = self.runtime.settings
        return Limits(settings.max_file_bytes, settings.max_codes, settings.max_rows)


Function = TypeVar("Function", bound=Callable[[Caller, Any], object])

# The function that carries out each operation.
USE_CASES: dict[type[Operation[Any]], Callable[[Caller, Any], object]] = {}


def use_case(function: Function) -> Function:
    """Mark a function as the one that carries out the operation which its `request` names."""
    USE_CASES[function.__annotations__["request"]] = function
    return function


def direct_actor(settings: Settings) -> Actor:
    """Who acts where there is no token to say so."""
    try:
        name = settings.actor or getpass.getuser()
    except (KeyError, OSError, ImportError):  # a container's or a service's user may have no name
        if sys.platform == "win32":
            raise errors.Misconfigured("Windows names no user here. Set LADDER_ACTOR.") from None
        name = f"uid {os.getuid()}"
    return Actor(line_of_text(name, "LADDER_ACTOR", 100))


def line_of_text(text: str, what: str | Option, longest: int) -> str:
    """Tidy a name or a key, and refuse one that is not visible text on one line."""
    text = unicodedata.normalize("NFC", text).strip()
    if not text or len(text) > longest or not text.isprintable():
        raise errors.BadInput(
            what, f" must be 1 to {longest} visible characters on one line, not {text[:80]!r}."
        )
    return text


def spellings_of(text: str) -> list[str]:
    """A code to search for: as it was typed, in upper case and in lower case."""
    code = storable(tidy(text))
    if not code:
        raise errors.BadInput(Option("code"), " is empty.")
    return sorted({code, fold(code, "upper"), fold(code, "lower")})


def moment(text: str, option: str | Option, end_of_day: bool = False) -> datetime:
    """An ISO 8601 date or time, in UTC unless it says otherwise."""
    try:
        try:
            day = date.fromisoformat(text) + timedelta(days=end_of_day)
            return datetime.combine(day, time(), UTC)
        except ValueError:
            return in_utc(datetime.fromisoformat(text))
    except (ValueError, OverflowError):
        raise errors.BadInput(
            option,
            " takes a date or a time such as 2026-03-01 or 2026-03-01T14:30:00Z, "
            f"not {text[:80]!r}.",
        ) from None
