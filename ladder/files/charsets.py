"""Which encoding a file has."""

from typing import IO

WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
WINDOWS = "cp1252"

# With every encoding to choose from, chardet misreads lists of codes, which are like no language.
_CANDIDATES = ("utf-8", "utf-16-le", "utf-16-be", *WITH_BYTE_ORDER_MARK, WINDOWS)
_PLAIN_ASCII = bytes(range(1, 128))
_SAMPLE_BYTES = 2**16
# chardet knows UTF-16 by its letters, and many codes have none.
_DIGITS_AS_LETTERS = bytes.maketrans(b"0123456789", b"abcdefghij")


def encoding_of(file: IO[bytes]) -> str:
    """Return the file's form of Unicode, or Windows-1252 if it has none."""
    import chardet  # late, because most commands read no file

    found = chardet.detect(_sample(file), include_encodings=_CANDIDATES, compat_names=False)
    return found["encoding"] or WINDOWS


def _sample(file: IO[bytes]) -> bytes:
    """Take the line in which plain ASCII ends, as the only accent may be in the last line.

    One line is enough, so a bad byte further on spoils only its own row.
    """
    file.seek(0)
    while block := file.read(_SAMPLE_BYTES):
        if rest := block.lstrip(_PLAIN_ASCII):
            start = file.tell() - len(rest)
            file.seek(start - start % 2)  # or UTF-16 would be cut inside a character
            sample = file.read(_SAMPLE_BYTES).translate(_DIGITS_AS_LETTERS)
            # The lines of UTF-16 and UTF-32, which are full of zeros, do not end in one byte.
            return sample if b"\0" in sample else sample.lstrip().splitlines(keepends=True)[0]
    return b""
