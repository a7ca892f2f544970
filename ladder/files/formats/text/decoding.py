"""Bytes to lines: the encoding, the line ends and the limit on a line's length."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

from ladder.files.advice import Advice, set_option
from ladder.files.charsets import WITH_BYTE_ORDER_MARK, encoding_of
from ladder.files.codes import quote, storable
from ladder.files.export_marks import EXPORT_HEADER
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

MAX_LINE = 2**20
_BLOCK = 2**16

# As the audit log has always spelled them.
_RECORDED_AS = {"ascii": "utf-8", "utf-8-sig": "utf-8", "cp1252": "windows-1252"}
_EBCDIC = ("cp037", "cp273", "cp424", "cp500", "cp875", "cp1026", "cp1140")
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
                    f"The file is not {self.encoding} text.",
                    Advice(" Check "),
                    Option("encoding"),
                    ".",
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
    """Open a file as text. `encoding` is the user's choice, if there was one."""
    found = encoding_of(file)
    named = encoding and _named(encoding)
    chosen = _RECORDED_AS.get(found or "", found)
    file.seek(0)
    start = file.read(_BLOCK)
    # An export may come back with the options that were meant for its original.
    is_export = chosen == "utf-8" and EXPORT_HEADER.search(start.decode(chosen, "replace"))
    if named and not is_export and found not in WITH_BYTE_ORDER_MARK:
        chosen = named
    elif chosen and chosen != "utf-8" and found not in WITH_BYTE_ORDER_MARK:
        tally.note(
            "encoding",
            f"The file is not UTF-8, so it was read as {chosen.capitalize()}.",
            f"If its letters come out wrong, {set_option('encoding')}.",
        )
    if chosen is None or _is_binary(start.decode(chosen, "replace")):
        raise BadInput(
            "The file is neither text nor a workbook.",
            Advice(" Save it as CSV or xlsx or, if it is text, give "),
            Option("encoding"),
            ".",
        )
    return Text(file, chosen)


def _is_binary(start: str) -> bool:
    """Whether a file's start holds more control characters than any text does."""
    return len(_BINARY.findall(start)) > 4 + len(start) // 20


def _named(encoding: str) -> str:
    """Look up an encoding, leaving out codecs such as zlib, which no text is written in."""
    with suppress(LookupError, ValueError):
        name = codecs.lookup(encoding).name
        b"text".decode(name, "replace")
        if "escape" not in name and name != "punycode":
            return name
    raise BadInput(
        Option("encoding"), f" {quote(encoding)} is not known. Try utf-8, utf-16 or cp1252."
    )
