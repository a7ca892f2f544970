"""Bytes to lines: the encoding, the line ends and the limit on a line's length."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

import chardet

from ladder.files.advice import Advice, set_option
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

WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")

# With every encoding to choose from, chardet misreads lists of codes, which are like no language.
_CANDIDATES = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252", *WITH_BYTE_ORDER_MARK)
_ASCII = bytes(range(1, 128))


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


def encoding_of(file: IO[bytes]) -> str | None:
    """Return a file's encoding, or None if the file does not look like text."""
    start, rest = _sample(file)
    # chardet reads a web page's declaration at its start, but heeds it only among the candidates.
    # Any other file's start goes last, as chardet takes a list that begins with BMW for a picture.
    head = start.lstrip().lower()
    declares = head.startswith(b"<") and (b"charset" in head or b"encoding" in head)
    return chardet.detect(
        start + rest if declares else (rest + start)[:_BLOCK],
        include_encodings=None if declares else _CANDIDATES,
        no_match_encoding="cp1252",
        empty_input_encoding="ascii",
        prefer_superset=declares,
        compat_names=False,
    )["encoding"]


def _sample(file: IO[bytes]) -> tuple[bytes, bytes]:
    """Return a block of the ASCII that a file starts with, and a block of what follows it.

    A file's only accent may be in its last line. If it is all ASCII, there is nothing to sample.
    """
    file.seek(0)
    while block := file.read(_BLOCK):
        if not block.isascii() or b"\0" in block:
            rest = block.lstrip(_ASCII)
            cut = (file.tell() - len(rest)) // 2 * 2  # even, so between two characters of UTF-16
            file.seek(0)
            start = file.read(min(cut, _BLOCK))
            file.seek(cut)
            return start, file.read(_BLOCK).rstrip(b"\x1a")  # DOS ends a file with Ctrl-Z
    return b"", b""
