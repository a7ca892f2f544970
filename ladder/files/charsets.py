"""Which encoding a file has, as the library chardet tells it."""

from typing import IO

import chardet

WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")

# With every encoding to choose from, chardet misreads lists of codes, which are like no language.
_CANDIDATES = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252", *WITH_BYTE_ORDER_MARK)
_BLOCK = 2**16
_ASCII = bytes(range(1, 128))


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
