"""Saving a file for the user, and reading back a small one that they saved."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

_SMALL = 2**16


def small_text(stream: BinaryIO) -> str:
    """A key or a checkpoint. PowerShell's > writes UTF-16."""
    data = stream.read(_SMALL)
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig", "replace")


def write_whole(blocks: Iterable[bytes], path: Path) -> None:
    """The file appears whole or not at all."""
    special = path.exists() and not path.is_file()  # a pipe or a device cannot be replaced
    target = path if special else path.resolve()
    partial = path if special else target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.writelines(blocks)
        if not special:
            partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if not special:
            partial.unlink(missing_ok=True)
