"""From a cell to a code, with a count of everything done to it on the way."""

import re
import unicodedata
from collections.abc import Callable

from ladder.files.codes import flaw_in, fold, tidy
from ladder.files.damage import damage_in, is_digits
from ladder.files.reading import Case
from ladder.files.table import Damaged, Verbatim
from ladder.files.tally import Tally

# Characters that need no cleaning and no remark, besides letters.
PLAIN = "0123456789_*?./-"

_TO_LATIN = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсух" "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον" "‐‑‒–—−",
    "ABESIJKMHOPCTYXaesijopcyx" "ABEZHIKMNOPTYXov" "------",
)  # fmt: skip
_LATIN = re.compile("[A-Za-z]")
_GREEK_OR_CYRILLIC = re.compile("[\u0370-\u052f]")
_SPACE = re.compile(r"\s")
_STRAY_MARK = re.compile(r"""[,;|"]|^['‘“][0-9]|^['‘“].*['’”]$""")


class CodeReader:
    """Cleans cells into codes. `is_code` may vouch for text that only looks damaged."""

    def __init__(
        self, tally: Tally, case: Case, width: int | None, is_code: Callable[[str], bool]
    ) -> None:
        self._tally = tally
        self._case = case
        self._width = width or 0
        self._is_code = is_code
        # The Cyrillic САТ is suspect among Latin codes, but not among Cyrillic ones.
        self._disguised = Tally()
        self._other_script = False

    def read(self, row: int, cell: str) -> tuple[str, str | None]:
        """Return the code or, with the flaw that keeps it from being one, the cell's text."""
        code = tidy(cell)
        if flaw := self._flaw(cell, code):
            return code, flaw
        if code != cell:
            composed = not unicodedata.is_normalized("NFC", cell)
            self._tally.add("normalised" if composed else "trimmed", row, cell)
        if len(code) < self._width and is_digits(code):
            self._tally.add("padded", row, code)
            code = code.zfill(self._width)
        if not (code.isascii() and code.isalnum()):
            self._inspect(row, code)
        folded = fold(code, self._case)
        if folded != code:
            self._tally.add(f"folded_to_{self._case}", row, code)
        return folded, None

    def finish(self) -> None:
        if not self._other_script:
            self._tally.absorb(self._disguised)

    def _flaw(self, cell: str, code: str) -> str | None:
        if isinstance(cell, Damaged):
            return cell.flaw
        if flaw := flaw_in(code):
            return flaw
        damage = None if code.isalnum() or isinstance(cell, Verbatim) else damage_in(code)
        return damage if damage and not self._is_code(code) else None

    def _inspect(self, row: int, code: str) -> None:
        if _SPACE.search(code):
            self._tally.add("inner_spaces", row, code)
        if _STRAY_MARK.search(code):
            self._tally.add("stray_marks", row, code)
        if code.isascii():
            return
        passes_for_latin = unicodedata.normalize("NFKC", code).translate(_TO_LATIN).isascii()
        if not _GREEK_OR_CYRILLIC.search(code):
            if passes_for_latin:
                self._tally.add("look_alikes", row, code)
        elif _LATIN.search(code):
            self._tally.add("look_alikes", row, code)
        elif passes_for_latin:
            self._disguised.add("look_alikes", row, code)
        else:
            self._other_script = True
