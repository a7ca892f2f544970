"""The bytes of a file: copied, measured, hashed and recognised."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, Literal

from ladder.files.shapes import Limits
from ladder_core.errors import BadInput, TooLarge

_BLOCK = 2**20

_UNREADABLE = {
    rb"(\xef\xbf\xbd|\?){2,4}\x11.{1,12}\x1a": (
        "is a damaged Excel workbook: something saved or sent it as text, which destroyed its "
        "bytes. Get the original again, or export it as CSV"
    ),
    rb"%PDF-\d": "is a PDF document. Export the table as CSV or xlsx",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf": "is compressed. Unpack it first",
    rb"PAR1\x15|SQLite format 3\x00": "is a Parquet or SQLite file. Export the table as CSV",
    rb"\{\\rtf": "is a rich-text document. Save it as plain text",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)\b": (
        "is a web page or XML, whatever its name says. Open it in a spreadsheet and save it as "
        "CSV or xlsx"
    ),
}


@dataclass(frozen=True)
class FileCopy:
    file: IO[bytes]
    sha256: str
    kind: Literal["text", "zip", "xls"]


@contextmanager
def open_source(stream: BinaryIO, limits: Limits) -> Iterator[FileCopy]:
    """Work from a private copy: it can be rewound, and cannot change after it is hashed."""
    if stream.seekable():
        start = stream.tell()
        size = stream.seek(0, os.SEEK_END) - start
        stream.seek(start)
        check_size(size, limits)
    with SpooledTemporaryFile(max_size=8 * _BLOCK) as copy:
        digest = hashlib.sha256()
        while block := stream.read(_BLOCK):
            check_size(copy.tell() + len(block), limits)
            digest.update(block)
            copy.write(block)
        copy.seek(0)
        yield FileCopy(copy, digest.hexdigest(), _kind_of(copy.read(512)))


def check_size(size: int, limits: Limits, what: str = "The file is") -> None:
    if size > limits.file_bytes:
        raise TooLarge(
            f"{what} larger than the limit of {limits.file_bytes:,} bytes. "
            "Split it, or raise LADDER_MAX_FILE_BYTES."
        )


def _kind_of(start: bytes) -> Literal["text", "zip", "xls"]:
    if not start:
        raise BadInput("The file is empty.")
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        return "xls"
    for signature, cause in _UNREADABLE.items():
        if re.match(signature, start, re.DOTALL):
            raise BadInput(f"The file {cause}.")
    return "text"


Source = FileCopy  # the first release's name
