"""Who is asking, of which service; and checks on what they typed."""

import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

from ladder import errors
from ladder.files.shapes import Limits
from models import errors as store
from models.audit.events import Actor
from models.columns import in_utc
from models.database import Database
from worker.runtime import Runtime

_PUBLIC: dict[type[store.StoreError], type[errors.LadderError]] = {
    store.Missing: errors.NotFound,
    store.Conflict: errors.Refused,
    store.NotAllowed: errors.Forbidden,
    store.KeyTaken: errors.KeyReused,
    store.Misconfigured: errors.BadInput,
    store.Unreachable: errors.Unavailable,
}


@dataclass(frozen=True)
class Caller:
    runtime: Runtime
    actor: Actor
    # With no broker and no server, whoever waits for a job must run it too.
    runs_jobs: bool = False
    own_jobs: set[int] = field(default_factory=set)

    @property
    def database(self) -> Database:
        return self.runtime.database

    @property
    def limits(self) -> Limits:
        settings = self.runtime.settings
        return Limits(settings.max_file_bytes, settings.max_codes, settings.max_rows)


def public(error: store.StoreError) -> errors.LadderError:
    """The store's error as one of ours, which a client can raise without importing `models`."""
    return _PUBLIC[type(error)](str(error))


def line_of_text(text: str, what: str, longest: int) -> str:
    """A name or key: something visible, on one line."""
    text = unicodedata.normalize("NFC", text).strip()
    if not text or len(text) > longest or not text.isprintable():
        raise errors.BadInput(
            f"{what} must be 1 to {longest} visible characters on one line, not {text[:80]!r}."
        )
    return text


def moment(text: str, option: str, end_of_day: bool = False) -> datetime:
    """An ISO 8601 date or time, in UTC unless it says otherwise."""
    try:
        try:
            day = date.fromisoformat(text) + timedelta(days=end_of_day)
            return datetime.combine(day, time(), UTC)
        except ValueError:
            return in_utc(datetime.fromisoformat(text))
    except (ValueError, OverflowError):
        raise errors.BadInput(
            f"{option} takes a date or a time such as 2026-03-01 or 2026-03-01T14:30:00Z, "
            f"not {text[:80]!r}."
        ) from None
