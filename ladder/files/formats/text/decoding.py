"""Bytes to lines: the encoding, the line ends and the limit on a line's length."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

from ladder.files.codes import quote, storable
from ladder.files.exported import EXPORT_HEADER
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, Option, TooLarge

MAX_LINE = 2**20
_BLOCK = 2**16

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_EBCDIC = ("cp037", "cp273", "cp424", "cp500", "cp875", "cp1026", "cp1140")
_DECLARED = re.compile(rb"""(?is)<.{0,4000}?\b(?:charset|encoding)=["']?([\w-]{1,30})""")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


@dataclass(frozen=True)
class Text:
    file: IO[bytes]
    encoding: str

    def pieces(self) -> Iterator[str]:
        """The text from its start, cut anywhere, with every line end as a line feed."""
        decoder = io.IncrementalNewlineDecoder(
            codecs.getincrementaldecoder(self.encoding)("replace"), translate=True
        )
        position = 0
        while True:
            self.file.seek(position)
            data = self.file.read(_BLOCK)
            try:
                piece = decoder.decode(data, final=not data)
            except UnicodeError as error:
                raise BadInput(
                    f"The file is not {self.encoding} text. Check ", Option("encoding"), "."
                ) from error
            if self.encoding in _EBCDIC:  # a mainframe has a line end of its own
                piece = piece.replace("\x85", "\n")
            if position == 0:
                piece = piece.lstrip("\ufeff")
            yield piece if piece.isascii() and "\0" not in piece else storable(piece)
            if not data:
                return
            position += len(data)

    def blocks(self) -> Iterator[str]:
        """Runs of whole lines, each without its last line feed."""
        pending, row = "", 1
        for piece in self.pieces():
            if len(pending) + len(piece.partition("\n")[0]) > MAX_LINE:
                raise TooLarge(
                    f"Row {row} is longer than the limit of {MAX_LINE:,} characters a line. "
                    "Put each code or pair on a line of its own."
                )
            block, ended, pending = (pending + piece).rpartition("\n")
            if ended:
                row += block.count("\n") + 1
                yield block
        if pending := pending.rstrip("\x1a"):  # DOS ends a file with Ctrl-Z
            yield pending

    def lines(self) -> Iterator[str]:
        for block in self.blocks():
            yield from block.split("\n")


def open_text(file: IO[bytes], encoding: str | None, tally: Tally) -> Text:
    file.seek(0)
    start = file.read(_BLOCK)
    chosen = _named(encoding) if encoding else None
    marked = next((name for mark, name in _MARKS.items() if start.startswith(mark)), None)
    # An export is UTF-8, even if it comes back with the --encoding that its original needed.
    if chosen and EXPORT_HEADER.search(start.decode("latin-1")) and _is_utf8(file):
        chosen = None
    chosen = marked or chosen or _unmarked_utf16(start) or ("utf-8" if _is_utf8(file) else None)
    chosen = chosen or _declared(start)
    if chosen is None:
        chosen = "windows-1252"
        tally.remark(
            "The file is not UTF-8, so it was read as Windows-1252. If its letters come out "
            "wrong, give --encoding."
        )
    sample = start.decode(chosen, "replace")
    if len(_BINARY.findall(sample)) > 4 + len(sample) // 20:
        raise BadInput(
            "The file is neither text nor a workbook. Save it as CSV or xlsx or, if it is text, "
            "give ",
            Option("encoding"),
            ".",
        )
    return Text(file, chosen)


def _named(encoding: str) -> str:
    """Python also has codecs, such as zlib and unicode-escape, that no file is written in."""
    with suppress(LookupError, ValueError):
        name = codecs.lookup(encoding).name
        b"text".decode(name, "replace")
        if "escape" not in name and name != "punycode":
            return name
    raise BadInput(
        Option("encoding"), f" {quote(encoding)} is not known. Try utf-8, utf-16 or cp1252."
    )


def _declared(start: bytes) -> str | None:
    """A web page's word on its encoding is worth more than a guess, but less than sound UTF-8."""
    if declared := _DECLARED.match(start.lstrip()):
        with suppress(BadInput):
            if not (name := _named(declared[1].decode())).startswith("utf"):
                return "windows-1252" if name in ("ascii", "iso8859-1") else name
    return None


def _unmarked_utf16(start: bytes) -> str | None:
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) / 4, 1) and min(even, odd) < len(start) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_utf8(file: IO[bytes]) -> bool:
    """A few bad bytes among sound UTF-8 spoil their own rows, not the whole file's accents."""
    file.seek(0)
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    sound = bad = 0
    while data := file.read(_BLOCK):
        piece = decoder.decode(data)
        if not piece.isascii():
            lost = piece.count("\ufffd") - data.count("\ufffd".encode())
            bad += lost
            sound += len(piece) - len(piece.encode("ascii", "ignore")) - lost
    return sound >= bad + len(decoder.decode(b"", final=True))
