"""Words that stand where there is no code. `NA` is not one of them: it is Namibia."""

import re
from collections.abc import Iterable

# What databases and publishers write for a gap.
_GAPS = (
    *("null", "(null)", "<null>", "[null]", "\\n", "n/a", "n.a.", "<na>", "(none)", "(blank)"),
    *("(empty)", "no code", "no map", "no match", "not applicable", "not mapped"),
    *("nodx", "nomap", "nopcs", "-", "--", "–", "—", ".", "?", "??", "???", '"', "〃"),
)
# These may mean the same, but may also be codes.
_PLAIN_WORDS = ("nan", "nil", "none", "missing", "unknown", "undefined", "unmapped", "tbd", "tbc")
_SPELLINGS = _GAPS + _PLAIN_WORDS
WORDS = frozenset(
    {"NaN"}
    | {case(word) for word in _SPELLINGS for case in (str, str.upper, str.title, str.capitalize)}
)
# NoDx, NoPCS and NoMap, as tables of equivalents write them.
NO_SOMETHING = "No[A-Z][A-Za-z]{1,10}"
_NO_SOMETHING = re.compile(NO_SOMETHING)

FLAW = "is a placeholder for no code"


def is_gap(text: str) -> bool:
    """Whether a database or a publisher writes this where there is no code, as with `NULL`."""
    return text == "NaN" or text.lower() in _GAPS


def is_suspect(text: str) -> bool:
    """Whether the text may be a placeholder: a gap's mark, or a plain word such as `NONE`."""
    return text in WORDS or (text.startswith("No") and bool(_NO_SOMETHING.fullmatch(text)))


def fits_among(suspect: str, codes: Iterable[str]) -> bool:
    """Whether a suspect is shaped like the codes, as `none` is beside `nine` and `note`."""
    if len(suspect) == 1 and suspect not in '"〃':
        return any(len(code) == 1 for code in codes)
    kind = _kind(suspect)
    lengths = set()
    for code in codes:
        if not code.isdigit() and _kind(code) == kind:
            lengths.add(len(code))
            if len(code) == len(suspect) or len(lengths) > 2:
                return True
    return False


def _kind(text: str) -> tuple[str, bool, bool]:
    """Describe a text by its marks and digits, and by the case of its letters."""
    marks = "" if text.isalpha() else re.sub(r"[^\W\d_]", "", text)
    return marks, text.isupper(), text.islower()
