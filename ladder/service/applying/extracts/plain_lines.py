"""Reading thousands of lines of CSV at once, where each is plainly an account.

Nothing is refused here. A block with any doubtful line is left to be read a line at a time.
"""

import string
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ladder.files.reading import ReadOptions
from ladder.service.applying.extracts.account_arrays import (
    LONGEST,
    Accounts,
    Mask,
    Positions,
    Texts,
    accounts_of,
    decoded,
    encoded,
)
from ladder_core.errors import BadInput

_DELIMITERS = (",", ";", "\t", "|")
_LETTERS = {"upper": string.ascii_uppercase, "lower": string.ascii_lowercase}
_LINE_FEED, _QUOTE = b'\n"'


@dataclass(frozen=True)
class PlainLines:
    delimiter: str | None
    width: int
    key_at: int
    code_at: int
    key_label: str  # the header's name for the keys
    code_of: Callable[[str], str]
    code_lengths: frozenset[int]
    options: ReadOptions

    def read(self, first_row: int, block: str) -> Accounts | None:
        """Return an account for each line, or None if any line needs a closer look."""
        if self.delimiter not in _DELIMITERS or " row" in block or '="' in block:
            return None
        data = np.frombuffer(f"{block}\n".encode() + bytes(LONGEST), np.uint8)
        if not (cells := _cells(data, ord(self.delimiter), self.width)):
            return None
        starts, lengths = cells
        if lengths[:, [self.key_at, self.code_at]].max() > LONGEST:
            return None
        keys, codes = (
            _cut(data, starts[:, at], lengths[:, at]) for at in (self.key_at, self.code_at)
        )
        if not _are_plain(keys, string.ascii_letters).all() or self._has_label(keys):
            return None
        try:
            codes = self._as_read(codes, lengths[:, self.code_at])
        except BadInput:
            return None
        return accounts_of(first_row + np.arange(len(keys)), keys, codes)

    def _has_label(self, keys: Texts) -> bool:
        """Whether a line may repeat the header, in any case."""
        lowered = np.frombuffer(keys.tobytes().lower(), keys.dtype)
        return self.key_label.casefold().encode() in lowered

    def _as_read(self, cells: Texts, lengths: Positions) -> Texts:
        """Put cells through `code_of`, but for those that it is sure to leave as they are."""
        letters = _LETTERS.get(self.options.case or "keep", string.ascii_letters)
        shortest = self.options.width or 0
        is_usual = np.array([n >= shortest and n in self.code_lengths for n in range(LONGEST + 1)])
        is_odd = ~(_are_plain(cells, letters) & is_usual[lengths])
        if not is_odd.any():
            return cells
        read = encoded(map(self.code_of, decoded(cells[is_odd])))
        codes = cells.astype(np.promote_types(cells.dtype, read.dtype))
        codes[is_odd] = read
        return codes


def _cells(
    data: NDArray[np.uint8], delimiter: int, width: int
) -> tuple[Positions, Positions] | None:
    """Find each cell's start and length, if lines have `width` and quotes only wrap whole cells."""
    is_line_end = data == _LINE_FEED
    ends = np.flatnonzero(is_line_end | (data == delimiter))
    lines = np.count_nonzero(is_line_end)
    if len(ends) != lines * width or not is_line_end[ends[width - 1 :: width]].all():
        return None
    starts = np.concatenate([[0], ends[:-1] + 1])
    if quotes := np.count_nonzero(data == _QUOTE):
        is_quoted = (data[starts] == _QUOTE) & (data[ends - 1] == _QUOTE) & (ends - starts > 1)
        if quotes != 2 * np.count_nonzero(is_quoted):
            return None
        starts, ends = starts + is_quoted, ends - is_quoted
    return starts.reshape(lines, width), (ends - starts).reshape(lines, width)


def _cut(data: NDArray[np.uint8], starts: Positions, lengths: Positions) -> Texts:
    longest = max(lengths.max(), 1)
    from_each_byte: Texts = np.ndarray(len(data) - longest, f"S{longest}", data, strides=[1])
    cells = from_each_byte[starts]
    if lengths.min() < longest:
        cells.view(np.uint8)[(np.arange(longest) >= lengths[:, np.newaxis]).ravel()] = 0
    return cells


def _are_plain(texts: Texts, letters: str) -> Mask:
    """Which texts have a digit, and beside digits only these letters, `_`, `/` and `-`."""
    # A digit counts 1, and a stray byte more than all the digits that a text can have.
    weights = bytearray([LONGEST + 1]) * 256
    for byte in f"{letters}_/-\0".encode():
        weights[byte] = 0
    weights[ord("0") : ord("9") + 1] = [1] * 10
    weighed = np.frombuffer(texts.tobytes().translate(weights), np.uint8)
    totals = np.einsum("ij->i", weighed.reshape(len(texts), -1), dtype=np.int16)
    plain: Mask = (totals > 0) & (totals <= LONGEST)
    return plain
