"""Ctrl-C that arrives while compiled code runs."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def interruptible() -> Iterator[None]:
    """Raise it as itself. Numba wraps it in a SystemError, which would pass for a fault."""
    try:
        yield
    except SystemError as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        if isinstance(cause, Exception):
            raise
        raise cause from None
