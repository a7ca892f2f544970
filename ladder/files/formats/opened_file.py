"""A file as each format is offered it: copied, measured and hashed."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import BufferedIOBase
from typing import IO, BinaryIO, Literal

from ladder.files.allowance import RUN, allowance, check_pieces, check_size
from ladder.files.codes import quote
from ladder.files.formats.text.decoding import Text, open_text
from ladder.files.formats.zip_archive import Archive
from ladder.files.reading import Limits, ReadOptions
from ladder.files.tally import Tally
from ladder.files.temporary import TemporaryFile
from ladder_core.errors import BadInput, LadderError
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


@dataclass(frozen=True)
class Opened:
    source: FileCopy
    options: ReadOptions
    limits: Limits
    pairs: bool  # whether a mapping is expected, and not a catalogue
    tally: Tally
    stack: ExitStack  # closes what a format opens, once the rows have been read
    # The file is evidence, so only blank lines are left out and no sheet is chosen by a guess.
    every_line: bool = False
    registered: Callable[[str], bool] | None = None  # asks the catalogue of a mapping

    @cached_property
    def text(self) -> Text | None:
        if self.source.kind != "text":
            return None
        return open_text(self.source.file, self.options.encoding, self.tally)

    @cached_property
    def archive(self) -> Archive | None:
        if self.source.kind != "zip":
            return None
        with as_bad_input("workbook or zip archive"):
            return self.stack.enter_context(Archive(self.source.file, self.limits))

    def check_text(self, marks: str, what: str) -> None:
        """Refuse text that is over its allowance, before any is parsed. Each mark is one piece."""
        size = self.source.file.seek(0, os.SEEK_END)
        pieces = size // RUN
        if self.text is None or pieces + size <= allowance(self.limits):
            return
        check_pieces(pieces, self.limits, f"runs of {RUN} characters")
        for block in self.text.pieces():
            pieces += sum(map(block.count, marks))
            check_pieces(pieces, self.limits, what)
