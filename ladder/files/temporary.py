"""Temporary files, and the error that says when their folder is full."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ladder_core.errors import NoRoom


@contextmanager
def naming_the_folder() -> Iterator[None]:
    """Turn a full disk into `NoRoom`, around work that writes temporary files and no others."""
    try:
        yield
    except OSError as error:
        if error.errno in NoRoom.ERRNOS:
            raise NoRoom.in_folder(tempfile.gettempdir()) from error
        raise


class TemporaryFile(tempfile.SpooledTemporaryFile[bytes]):
    """A temporary file, in memory while it is small. A write that does not fit raises `NoRoom`."""

    def __init__(self, in_memory: int = 2**20) -> None:
        super().__init__(in_memory)

    def write(self, data: Any) -> int:
        with naming_the_folder():
            written = super().write(data)
            self.flush()  # or the error would come from a later read or seek
        return written

    def writelines(self, blocks: Iterable[Any]) -> None:
        for block in blocks:
            self.write(block)

    def close(self) -> None:
        with suppress(OSError):  # it would try again to write what did not fit
            super().close()

    def __exit__(self, *_: object) -> None:
        self.close()
