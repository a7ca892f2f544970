"""What can go wrong, as the command line, the API and the client all report it."""

import errno
from collections.abc import Callable
from typing import ClassVar

from ladder_core.messages import Option, spelled


class LadderError(Exception):
    """The root of every error that Ladder raises. Its message names the cause and the fix.

    The message is given in parts, so that it can name options:

    >>> error = BadInput("Give ", Option("width", 4), ".")
    >>> str(error), error.option
    ('Give `width=4`.', 'width')
    """

    kind: ClassVar[str] = "error"
    status: ClassVar[int] = 500
    exit_code: ClassVar[int] = 2

    def __str__(self) -> str:
        return self.spelled(str)

    def spelled(self, spell: Callable[[Option], str]) -> str:
        """The message, with its options written as `spell` writes them."""
        return spelled(self.args, spell)

    @property
    def option(self) -> str | None:
        """The name of the option that the error is about, if it is about one."""
        return next((part.name for part in self.args if isinstance(part, Option)), None)


class BadInput(LadderError):
    """A file, code, option or setting cannot be used."""

    kind = "bad-input"
    status = 422


class TooLarge(BadInput):
    """A limit on size was passed."""

    kind = "too-large"
    status = 413


class KeyReused(BadInput):
    """The idempotency key already belongs to another request."""

    kind = "key-reused"


class Misconfigured(BadInput):
    """A setting, or the database's schema, does not fit this code."""


class NotFound(LadderError):
    """No job, catalogue or token has that name."""

    kind = "not-found"
    status = 404


class Refused(LadderError):
    """The action does not fit the present state, as when a finished job is cancelled."""

    kind = "refused"
    status = 409


class JobStopped(Refused):
    """The job that was awaited for its answer failed or was cancelled."""

    kind = "job-stopped"
    exit_code = 1


class Unauthenticated(LadderError):
    """The token is missing, unknown, expired or revoked."""

    kind = "unauthenticated"
    status = 401


class Forbidden(LadderError):
    """The caller may not do this."""

    kind = "forbidden"
    status = 403


class Unavailable(LadderError):
    """The database or the server cannot be reached. Trying again later may work."""

    kind = "unavailable"
    status = 503
    exit_code = 3


class Unreachable(Unavailable):
    """The database did not answer. The message has its address, which is not for every caller."""


class Busy(Unavailable):
    """Too many heavy requests are waiting. This one was not begun, so it may be sent again."""

    status = 429


class NoRoom(LadderError):
    """The temporary folder is full."""

    kind = "no-room"
    status = 507
    ERRNOS = (errno.ENOSPC, errno.EDQUOT)

    @classmethod
    def in_folder(cls, folder: str, variable: str = "TMPDIR") -> "NoRoom":
        return cls(
            f"The temporary folder {folder} is full. Free some room there, or set {variable} to "
            "a folder that has more."
        )


class TimedOut(LadderError):
    """The wait ended before the job did. The job goes on."""

    kind = "timed-out"
    exit_code = 3

    def __init__(self, message: str, job: str | None = None) -> None:
        super().__init__(message)
        self.job = job


def every() -> list[type[LadderError]]:
    """The root, and all errors beneath it, the more general first."""
    found = [LadderError]
    for error in found:
        found += error.__subclasses__()
    return found


def type_of(error: type[LadderError]) -> str:
    """An error's `type` in an RFC 9457 problem."""
    return f"urn:ladder:{error.kind}"


def of_type(name: str) -> type[LadderError]:
    return next((error for error in every() if type_of(error) == name), LadderError)


def of_status(status: int, otherwise: type[LadderError]) -> type[LadderError]:
    """The most general error that has an HTTP status."""
    return next((error for error in every() if error.status == status), otherwise)
