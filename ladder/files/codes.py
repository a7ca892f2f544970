"""What a code is: how its text is tidied, checked and folded."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from ladder.files.reading import Case
from ladder_core.errors import BadInput
from ladder_core.plans import MAX_CODE_LENGTH

# Zero-width spaces and joiners, direction marks, the soft hyphen and a stray byte-order mark.
_INVISIBLE = re.compile("[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_NON_BREAKING = re.compile("[\u00a0\u2007\u202f]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_UNREADABLE = re.compile("[\ud800-\udfff\ufffd]")


def clean_code(text: str, case: Case) -> str:
    """Return one typed code, cleaned and folded like those in a file.

    >>> clean_code(" sav\u00a0", "upper")
    'SAV'
    """
    code = tidy(text)
    if flaw := flaw_in(code):
        raise BadInput(f"The code {quote(text)} {flaw}.")
    return fold(code, case)


def tidy(text: str) -> str:
    """Drop what cannot be seen and compose accents, so that codes which look equal are equal."""
    if text.isascii():
        return text.strip()
    visible = _NON_BREAKING.sub(" ", _INVISIBLE.sub("", text)).strip()
    # Composing can take quadratic time, and text this long is no code either way.
    return unicodedata.normalize("NFC", visible) if len(visible) < 1000 else visible


def flaw_in(code: str) -> str | None:
    """Say why tidied text cannot be a code, in words that follow "the code"."""
    if not code:
        return "is empty"
    if len(code) > MAX_CODE_LENGTH:
        return f"has {len(code):,} characters, and a code has at most {MAX_CODE_LENGTH}"
    if control := _CONTROL.search(code):
        return f"holds a line break or control character (U+{ord(control[0]):04X})"
    if _UNREADABLE.search(code):
        return "holds a NUL or a character that could not be decoded"
    return None


def fold(code: str, case: Case) -> str:
    """Change the case but never the length: a letter with no one-letter twin (ß) stays."""
    if case == "keep":
        return code
    change = str.upper if case == "upper" else str.lower
    folded = change(code)
    if code.isascii():
        return folded
    if len(folded) != len(code):
        folded = "".join(twin if len(twin := change(letter)) == 1 else letter for letter in code)
    folded = unicodedata.normalize("NFC", folded)
    return folded if len(folded) == len(code) else code


def cases_in(text: str) -> set[Case]:
    """The cases of the letters that folding could change."""
    if not text.isascii():
        text = " ".join(set(text))
    found: set[Case] = set()
    if fold(text, "lower") != text:
        found.add("upper")
    if fold(text, "upper") != text:
        found.add("lower")
    return found


def case_of(codes: Iterable[str]) -> Case:
    """The one case that the codes are in, or "keep" where they have both, or no letters."""
    found: set[Case] = set()
    rest = iter(codes)
    while len(found) < 2 and (batch := list(islice(rest, 10_000))):
        found |= cases_in("".join(batch))
    return found.pop() if len(found) == 1 else "keep"


def storable(text: str, limit: int | None = None) -> str:
    """Replace what PostgreSQL and UTF-8 refuse, and cut the text short if asked."""
    if limit is not None and len(text) > limit:
        text = text[: limit - 1] + "…"
    return _UNSTORABLE.sub("\ufffd", str(text))


def quote(text: str) -> str:
    """Show a user's text in a message: short, and with its hidden characters spelled out."""
    return repr(text[:60] + "…" if len(text) > 60 else str(text))
