"""Saving a file for the user, and reading back a small one that they saved."""

import os
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from ladder.files.formats.text.decoding import encoding_of
from ladder_core.errors import BadInput

_SMALL = 2**16


def small_text(stream: BinaryIO) -> str:
    """Read a small file, such as a key or a checkpoint, in whichever encoding it was saved."""
    data = stream.read(_SMALL)
    if (encoding := encoding_of(BytesIO(data))) is None:
        raise BadInput("The file is not text. Give the key or checkpoint as it was saved.")
    return data.decode(encoding, "replace")


def write_whole(blocks: Iterable[bytes], path: Path) -> None:
    """Write the blocks to a file, which appears whole or not at all."""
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
