"""Stopping a search: by Ctrl-C in compiled code, or because nobody wants its answer any more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")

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
        _raise_any_interrupt(error)
        raise


def unmasks_interrupts(function: Callable[_Given, _Result]) -> Callable[_Given, _Result]:
    """Make a whole function `interruptible`. A context manager takes as long as a short search."""

    @wraps(function)
    def call(*arguments: _Given.args, **options: _Given.kwargs) -> _Result:
        try:
            return function(*arguments, **options)
        except SystemError as error:
            _raise_any_interrupt(error)
            raise

    return call


def _raise_any_interrupt(error: SystemError) -> None:
    cause: BaseException = error
    while cause.__cause__:
        cause = cause.__cause__
    if not isinstance(cause, Exception):
        raise cause from None
