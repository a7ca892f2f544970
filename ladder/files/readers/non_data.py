"""Rows among the data that are none of it: totals, footers, and marks for rows left out."""

import re
from collections.abc import Sequence

from ladder.files.codes import quote, tidy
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
# A cell that is none of these, and has only letters and digits, starts no such row.
MARKS = frozenset(
    {case(word) for word in _TOTALS for case in (str, str.upper, str.title)} | {*_STARS, *_ELLIPSES}
)
_LETTER = re.compile(r"[^\W\d_]")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_LONGEST_LABEL = 60


def check_not_left_out(row: int, cell: str, codes: Sequence[str]) -> None:
    """Refuse the dots that a program prints in place of rows. `codes` are some of the column's."""
    dots = tidy(cell)
    if (
        dots in _ELLIPSES
        and not isinstance(cell, Verbatim)
        and _LETTER_OR_DIGIT.search("".join(codes))
    ):
        raise cut_short(
            f"Row {row} ({quote(dots)}) stands for rows that are not shown",
            " If no row is missing, remove that one.",
        )


def is_total(cells: list[str], code: str, codes: Sequence[str]) -> bool:
    """Whether a row has only a total's label and figures, and its `code` is unlike the `codes`."""
    filled = [text for cell in cells[:100] if (text := tidy(cell))]
    labels = [text for text in filled if text in _STARS or _LETTER.search(text)]
    if len(labels) != 1 or isinstance(code, Verbatim) or not _names_a_total(labels[0]):
        return False
    code, others = tidy(code), [other for other in codes if other != tidy(code)]
    if code != labels[0]:
        return shape_of(code) not in map(shape_of, others)
    # With no figure beside it, TOTAL may well be a code.
    has_figure = code in _STARS or any(map(str.isdigit, "".join(filled)))
    return has_figure and bool(others) and not fits_among(code, others)


def _names_a_total(text: str) -> bool:
    if text in _STARS:
        return True
    words = re.findall(r"[^\s:：=*()]+", text[:_LONGEST_LABEL].lower())
    return text.lower() in _TOTALS or any(word in _TOTALS for word in words[:2] + words[-1:])


def is_sentence(text: str, codes: Sequence[str]) -> bool:
    """Whether a cell is a run of words, longer than any of the codes, most of which are not."""
    single = [code for code in codes if " " not in code]
    if 2 * len(single) <= len(codes) or len(text) <= max(map(len, single)) + 1:
        return False
    if not text.isascii() and re.search("[：。、，]", text):  # scripts that are written unspaced
        return True
    words = text.split()
    is_worded = len(words) > 2 or ":" in text or (text != text.upper() and text != text.lower())
    is_count = words[0].isdigit() and words[-1].rstrip(".").isalpha()
    return len(words) > 1 and bool(re.search(r"[^\W\d_]{3}", text)) and (is_worded or is_count)
