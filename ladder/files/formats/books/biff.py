"""The records of an xls file, for what xlrd cannot take or does not tell ([MS-XLS] 2.4)."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from struct import pack_into, unpack_from

_FORMULA, _END, _PASSWORD, _CONTINUE, _SHEET = 0x06, 0x0A, 0x2F, 0x3C, 0x85
_STRINGS, _CALCULATED_BY = 0xFC, 0x1C1
_NO_RESULT = (bytes(8), b"\x03\0\0\0\0\0\xff\xff")  # zero, and empty text


def is_locked(stream: bytes) -> bool:
    return any(kind == _PASSWORD for kind, _, _ in _section(stream, 0))


def with_true_string_count(stream: bytes) -> bytes:
    """Mend the count of shared strings, which some programs get wrong and xlrd relies on."""
    for kind, start, end in _section(stream, 0):
        if kind == _STRINGS:
            more = takewhile(lambda record: record[0] == _CONTINUE, _section(stream, end))
            count = _count_strings([stream[start + 8 : end], *(stream[a:b] for _, a, b in more)])
            mended = bytearray(stream)
            pack_into("<i", mended, start + 4, count)
            return bytes(mended)
    return stream


def never_calculated(stream: bytes) -> dict[int, set[tuple[int, int]]]:
    """The rows and columns of formulas by sheet, if no spreadsheet has given any a result."""
    top = list(_section(stream, 0))
    if any(kind == _CALCULATED_BY for kind, _, _ in top):
        return {}
    # xlrd leaves charts and macros out of its list of sheets.
    starts = [
        unpack_from("<I", stream, at)[0] for k, at, _ in top if k == _SHEET and not stream[at + 5]
    ]
    found = defaultdict(set)
    for sheet, start in enumerate(starts):
        for kind, at, _ in _section(stream, start):
            if kind == _FORMULA:
                if stream[at + 6 : at + 14] not in _NO_RESULT:
                    return {}
                found[sheet].add(unpack_from("<HH", stream, at))
    return found


def _section(stream: bytes, at: int) -> Iterator[tuple[int, int, int]]:
    """The kind, start and end of each record, up to the end of the sheet."""
    while at + 4 <= len(stream):
        kind, size = unpack_from("<HH", stream, at)
        if kind == _END:
            return
        yield kind, at + 4, (at := at + 4 + size)


def _count_strings(records: list[bytes]) -> int:
    count = at = 0
    rest = iter(records)
    data = next(rest)
    while True:
        while at >= len(data):
            at -= len(data)
            if (following := next(rest, None)) is None:
                return count
            data = following
        if at + 3 > len(data):
            return count
        left, flags = unpack_from("<HB", data, at)
        at, trailer = at + 3, 0
        if flags & 0x08:  # runs of formatting
            trailer, at = 4 * unpack_from("<H", data, at)[0], at + 2
        if flags & 0x04:  # pronunciation
            trailer, at = trailer + unpack_from("<I", data, at)[0], at + 4
        # Text that goes on in the next record says there again how wide its characters are.
        while left > (room := (len(data) - at) // (1 + (flags & 1))):
            if not (data := next(rest, b"")):
                return count
            left, flags, at = left - room, data[0], 1
        at += left * (1 + (flags & 1)) + trailer
        count += 1
