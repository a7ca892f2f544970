"""Saving a file for the user, and reading back a small one that they saved."""

import os
import re
import secrets
import stat
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from ladder.files.formats.text.decoding import encoding_of
from ladder.files.sources import File, Upload
from ladder_core.errors import BadInput

_SMALL = 2**16
# SQLite's database and its write-ahead log, and a key as PEM or as a signed note's.
_DATABASE_OR_KEY = re.compile(rb"SQLite format 3\0|\x37\x7f\x06[\x82\x83]|[-A-Z ]*PRIVATE[ +]KEY")


def small_text(stream: BinaryIO) -> str:
    """Read a small file, such as a public key or a checkpoint, in whichever encoding it has."""
    data = stream.read(_SMALL)
    if (encoding := encoding_of(BytesIO(data))) is None:
        raise BadInput("The file is not text. Give the public key or checkpoint as it was saved.")
    return data.decode(encoding, "replace")


def write_whole(blocks: Iterable[bytes], path: Path, private: bool = False) -> None:
    """Write the blocks to a file, which appears whole or not at all.

    Only its owner can read a `private` file. One that replaces another gets no wider a mode.
    """
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as file:
                file.writelines(blocks)
        else:
            _replace(path.resolve(), blocks, 0o600 if private else 0o666)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(target: Path, blocks: Iterable[bytes], mode: int) -> None:
    if earlier := target.stat() if target.exists() else None:
        _check_replaceable(target)
        mode &= earlier.st_mode
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            made = draft.stat()
            # What one group could read is not for another, unless everyone could.
            if earlier and earlier.st_gid != made.st_gid and not mode & stat.S_IROTH:
                draft.chmod(made.st_mode & ~stat.S_IRWXG)
            file.writelines(blocks)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _check_replaceable(target: Path) -> None:
    """Refuse to write over what a command reads without being given it. No output is like these."""
    settings = (path for name, path in os.environ.items() if re.fullmatch("LADDER_.*_FILE", name))
    check_not_an_input(target, settings)
    with suppress(PermissionError), target.open("rb") as file:
        if _DATABASE_OR_KEY.match(file.read(100)):
            raise BadInput(
                f"{target} is a database or a private key, and writing to it would destroy it. "
                "Name another file to write."
            )


def check_not_an_input(output: Path, inputs: Iterable[File | None]) -> None:
    """Refuse to write over a file that is being read, under whichever name or link."""
    if not output.is_file():
        return
    for file in filter(None, inputs):
        with suppress(OSError):  # it is missing, or is a stream with no file behind it
            read = os.fstat(file.stream.fileno()) if isinstance(file, Upload) else Path(file).stat()
            if os.path.samestat(read, output.stat()):
                raise BadInput(
                    f"{output} is one of the files being read, and writing to it would destroy "
                    "it. Name another file to write."
                )
