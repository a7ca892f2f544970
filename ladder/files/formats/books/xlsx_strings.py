"""The text of an xlsx workbook: its escapes, and the strings that its sheets share."""

import re
from array import array
from functools import lru_cache
from typing import IO

from ladder.files.codes import storable
from ladder.files.formats.books import xml_stream
from ladder.files.formats.text.decoding import MAX_LINE

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_IN_MEMORY = 8 * 2**20  # bytes, roughly
_OVERHEAD = 60  # of one string in a list
_PAGE = 32  # strings
_PAGE_BYTES = 2**14


def unescape(text: str) -> str:
    """Undo xlsx's escapes, such as `_x0032_` for 2 (ECMA-376 part 1, 22.9.2.19)."""
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    # Two escapes may be the halves of one character.
    return storable(units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace"))


class SharedStrings:
    """A workbook's strings. Beyond the first megabytes they go to `spill`, so memory stays flat."""

    def __init__(self, spill: IO[bytes]) -> None:
        self.first: list[str] = []
        self._size = 0
        self._spill = spill
        self._ends = array("Q", [0])
        self._open_page: list[str] = []
        self._cached_page = lru_cache(256)(self._page)

    def load(self, part: IO[bytes]) -> None:
        text: list[str] = []
        string = ""

        def end(name: str) -> None:
            nonlocal string
            if ":" in name:
                name = xml_stream.local(name)
            if name == "t":
                string += unescape("".join(text))
            elif name == "si":
                self._add(string)
                string = ""

        for _ in xml_stream.parse(xml_stream.blocks_of(part), lambda *_: text.clear(), end, text):
            if len(string) > MAX_LINE:
                raise xml_stream.too_long()

    def __getitem__(self, index: int) -> str:
        if 0 <= index < len(self.first):
            return self.first[index]
        page, at = divmod(index - len(self.first), _PAGE)
        if 0 <= page < len(self._ends) - 1:
            small = self._ends[page + 1] - self._ends[page] < _PAGE_BYTES
            return (self._cached_page if small else self._page)(page)[at]
        if page == len(self._ends) - 1 and at < len(self._open_page):
            return self._open_page[at]
        raise ValueError("a cell's text is missing")

    def _add(self, string: str) -> None:
        if self._size < _IN_MEMORY:
            self._size += len(string) + _OVERHEAD
            self.first.append(string)
            return
        self._open_page.append(string)
        if len(self._open_page) == _PAGE:
            written = self._spill.write("\0".join(self._open_page).encode())
            self._ends.append(self._ends[-1] + written)
            self._open_page.clear()

    def _page(self, page: int) -> list[str]:
        self._spill.seek(self._ends[page])
        return self._spill.read(self._ends[page + 1] - self._ends[page]).decode().split("\0")
