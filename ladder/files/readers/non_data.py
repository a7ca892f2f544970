"""Rows among the data that are none of it: totals, footers, and marks for rows left out."""

import re
from collections.abc import Sequence

from ladder.files.codes import quote
from ladder.files.formats.text.client_output import cut_short
from ladder.files.placeholders import fits_among
from ladder.files.table import Verbatim
from ladder.files.tables.cell_shapes import shape_of

_TOTALS = (
    *("total", "totals", "subtotal", "sum", "count", "summe", "gesamt", "gesamtsumme", "insgesamt"),
    *("zwischensumme", "ergebnis", "gesamtergebnis", "anzahl", "somme", "totaux", "sous-total"),
    *("suma", "totales", "soma", "totale", "totali", "totaal", "subtotaal", "eindtotaal", "totalt"),
    *("summa", "i alt", "yhteensä", "razem", "ogółem", "celkem", "spolu", "összesen", "toplam"),
    *("jumlah", "ukupno", "итого", "всего", "разом", "усього", "σύνολο", "المجموع", "कुल", "รวม"),
    *("合計", "合计", "総計", "总计", "總計", "小計", "小计", "합계", "총계", "소계"),
)
_STARS = ("*", "**", "***", "****", "Σ", "∑")  # SAP marks each level of totals with one more
_ELLIPSES = frozenset(["..", "...", "....", "…", "·", "···", "⋮", "⋯", "︙"])
_LABELS = {case(word) for word in _TOTALS for case in (str, str.upper, str.title)} | {*_STARS}
# The cells that look as plain as any code, and yet may start such a row.
MARKS = frozenset(_LABELS | _ELLIPSES)
_LETTER = re.compile(r"[^\W\d_]")
_LONGEST_LABEL = 60


class NonData:
    """Tells such rows from the data, by how they differ from the first `codes` of a column."""

    def __init__(self, codes: Sequence[str]) -> None:
        self._codes = codes
        self._lengths = set(map(len, codes[:-1]))  # the last may be a total's figure
        single_words = [code for code in codes if " " not in code]
        self._are_single_words = 2 * len(single_words) > len(codes)
        self._longest_word = max(map(len, single_words), default=0)

    def check_not_left_out(self, row: int, cell: str) -> None:
        """Refuse the dots that a program prints in place of rows, unless all codes are marks."""
        if cell.strip() not in _ELLIPSES or isinstance(cell, Verbatim):
            return
        if any(map(str.isalnum, "".join(self._codes))):
            raise cut_short(
                f"Row {row} ({quote(cell.strip())}) stands for rows that are not shown",
                " If no row is missing, remove that one.",
            )

    def is_total(self, cells: list[str], cell: str) -> bool:
        """Whether a row is a total. `cell` is where its code would be."""
        code = cell.strip()
        if len(code) in self._lengths and code not in MARKS and " " not in code and ":" not in code:
            return False  # most rows end here, so that reading stays quick
        others = [other for other in self._codes if other != code]
        if isinstance(cell, Verbatim) or not others:
            return False
        if code in _LABELS and _is_spelt_out(code) and not any(map(_is_spelt_out, others)):
            return True
        filled = [text for one in cells[:100] if (text := one.strip())]
        labels = [text for text in filled if text in _STARS or _LETTER.search(text)]
        if len(labels) != 1 or not _names_a_total(labels[0]):
            return False
        if code != labels[0]:
            return shape_of(code) not in map(shape_of, others)
        # With no figure beside it, TOTAL may well be a code.
        has_figure = code in _STARS or any(map(str.isdigit, "".join(filled)))
        return has_figure and not fits_among(code, others)

    def is_sentence(self, text: str) -> bool:
        """Whether a cell is a run of words, where the codes are single words and shorter."""
        if not self._are_single_words or len(text) <= self._longest_word + 1:
            return False
        words = text.split()
        is_mixed_case = text not in (text.upper(), text.lower())
        is_count = words[0].isdigit() and words[-1].rstrip(".").isalpha()
        is_worded = len(words) > 2 or ":" in text or is_mixed_case or is_count
        return len(words) > 1 and is_worded and bool(re.search(r"[^\W\d_]{3}", text))


def _is_spelt_out(text: str) -> bool:
    """Whether a text is written like `Total` or `合計`, and not like `TOTAL` or `4701`."""
    return text != text.upper() or not text.isascii()


def _names_a_total(text: str) -> bool:
    words = re.findall(r"[^\s:：=*()]+", text[:_LONGEST_LABEL].lower())
    return text in _LABELS or any(word in _TOTALS for word in words[:2] + words[-1:])
