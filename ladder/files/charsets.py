"""Which encoding a file has."""

import re
from typing import IO

WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
WINDOWS = "cp1252"

# With every encoding to choose from, chardet misreads lists of codes, which are like no language.
_CANDIDATES = ("utf-8", "utf-16-le", "utf-16-be", *WITH_BYTE_ORDER_MARK, WINDOWS)
_BLOCK = 2**16
_FROM_AN_ACCENT = re.compile(rb"[\x80-\xff][^\0\r\n]*.?", re.DOTALL)
_ZERO_IN_FIRST_LINE = re.compile(rb"[^\0\r\n]*[\r\n]?\0")
# chardet knows UTF-16 by its letters, and many codes have none.
_DIGITS_AS_LETTERS = bytes.maketrans(b"0123456789", b"abcdefghij")


def encoding_of(file: IO[bytes]) -> str:
    """Return the file's form of Unicode, or Windows-1252 if it has none."""
    import chardet  # late, because most commands read no file

    found = chardet.detect(_sample(file), include_encodings=_CANDIDATES, compat_names=False)
    return found["encoding"] or WINDOWS


def _sample(file: IO[bytes]) -> bytes:
    """Take the first line that is not ASCII, which may be the last, from its first accent on.

    One line is enough, so a bad byte further on spoils only its own row.
    """
    file.seek(0)
    block = file.read(_BLOCK)
    # UTF-16 and UTF-32 have a zero at the first line's end, if not before, and cannot be cut there.
    if _ZERO_IN_FIRST_LINE.match(block):
        return block.translate(_DIGITS_AS_LETTERS)
    while block and block.isascii():
        block = file.read(_BLOCK)
    accented = _FROM_AN_ACCENT.search(block + file.read(_BLOCK))
    return accented[0] if accented else b""
