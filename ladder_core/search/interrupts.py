"""Stopping a search: by Ctrl-C in compiled code, or because nobody wants its answer any more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_unwanted: ContextVar[Callable[[], bool]] = ContextVar("unwanted", default=lambda: False)


class Unwanted(Exception):
    """The work was asked to stop, and did."""


@contextmanager
def stopped_by(unwanted: Callable[[], bool]) -> Iterator[None]:
    token = _unwanted.set(unwanted)
    try:
        yield
    finally:
        _unwanted.reset(token)


def stop_if_unwanted() -> None:
    """Raise `Unwanted` if the work was asked to stop. Long work calls this between its steps."""
    if _unwanted.get()():
        raise Unwanted


@contextmanager
def interruptible() -> Iterator[None]:
    """Let Ctrl-C out of compiled code as itself, and not as the SystemError that Numba makes."""
    try:
        yield
    except SystemError as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        if isinstance(cause, Exception):
            raise
        raise cause from None
