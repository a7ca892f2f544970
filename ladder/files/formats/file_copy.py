"""The bytes of a file: copied, measured, hashed and recognised."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedIOBase
from typing import IO, BinaryIO, Literal

from ladder.files.advice import raise_limit
from ladder.files.codes import quote
from ladder.files.reading import Limits
from ladder.files.temporary import TemporaryFile
from ladder_core.errors import BadInput, LadderError, TooLarge
from ladder_core.messages import Hint

Kind = Literal["text", "zip", "gzip", "xls"]

_BLOCK = 2**20

_UNREADABLE = {
    rb"(\xef\xbf\xbd|\?){2,4}\x11.{1,12}\x1a": (
        "is a damaged Excel workbook: something saved or sent it as text, which destroyed its "
        "bytes. Get the original again, or export it as CSV"
    ),
    rb"%PDF-\d": "is a PDF document. Export the table as CSV or xlsx",
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\x00|  \x00)": (
        "is compressed or archived, but not with gzip or zip alone. Unpack it first"
    ),
    rb"PAR1\x15|SQLite format 3\x00": "is a Parquet or SQLite file. Export the table as CSV",
    rb"MIME-Version: 1": "is an e-mail or a web archive. Open it, and save its table as CSV",
    rb"\{\\rtf": "is a rich-text document. Save it as plain text",
}


@dataclass(frozen=True)
class FileCopy:
    file: IO[bytes]
    sha256: str
    kind: Kind


@contextmanager
def open_source(stream: BinaryIO, limits: Limits) -> Iterator[FileCopy]:
    """Make a private copy of a file, which can be rewound and cannot change once it is hashed."""
    if stream.seekable():
        start = stream.tell()
        size = stream.seek(0, os.SEEK_END) - start
        stream.seek(start)
        check_size(size, limits)
    with copy_of(stream, limits, "The file is") as copy:
        yield copy


@contextmanager
def copy_of(stream: IO[bytes] | BufferedIOBase, limits: Limits, what: str) -> Iterator[FileCopy]:
    with TemporaryFile(8 * _BLOCK) as copy:
        digest = hashlib.sha256()
        while block := stream.read(_BLOCK):
            check_size(copy.tell() + len(block), limits, what)
            digest.update(block)
            copy.write(block)
        copy.seek(0)
        yield FileCopy(copy, digest.hexdigest(), _kind_of(copy.read(512)))


def check_size(size: int, limits: Limits, what: str = "The file is") -> None:
    if size > limits.file_bytes:
        raise TooLarge(
            f"{what} larger than the limit of {limits.file_bytes:,} bytes. Split it, or ",
            raise_limit("LADDER_MAX_FILE_BYTES"),
        )


@contextmanager
def as_bad_input(what: str = "workbook") -> Iterator[None]:
    """Turn whatever a library raises over a broken file into a `BadInput` that says so."""
    try:
        yield
    except (LadderError, MemoryError):
        raise
    except Exception as error:
        raise BadInput(
            f"The {what} is damaged and cannot be read",
            Hint(f" ({quote(str(error) or repr(error))})"),
            ". Get the original again, or save it afresh as xlsx or CSV.",
        ) from error


def _kind_of(start: bytes) -> Kind:
    if not start:
        raise BadInput("The file is empty.")
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if start.startswith(b"\x1f\x8b"):
        return "gzip"
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        return "xls"
    for signature, cause in _UNREADABLE.items():
        if re.match(signature, start, re.DOTALL):
            raise BadInput(f"The file {cause}.")
    return "text"
