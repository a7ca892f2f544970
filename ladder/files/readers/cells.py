"""From cells to codes and pairs, with a count of everything done to them on the way."""

import re
import unicodedata
from collections.abc import Callable

from ladder.files.advice import set_option
from ladder.files.codes import flaw_in, fold, quote, storable, tidy
from ladder.files.damage import ANY_DAMAGE, NumberWatch, damage_in, is_digits
from ladder.files.placeholders import FLAW, NO_SOMETHING, is_suspect
from ladder.files.reading import Case, CatalogueFacts
from ladder.files.table import Damaged, Number, Verbatim
from ladder.files.tables.cell_shapes import without_label
from ladder.files.tally import Tally
from ladder_core.plans import MAX_CODE_LENGTH, Pair

# Characters that need no cleaning and no remark, besides letters.
PLAIN = "0123456789_*?./-"

_TO_LATIN = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсух" "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον" "‐‑‒–—−",
    "ABESIJKMHOPCTYXaesijopcyx" "ABEZHIKMNOPTYXov" "------",
)  # fmt: skip
_LATIN = re.compile("[A-Za-z]")
_GREEK_OR_CYRILLIC = re.compile("[\u0370-\u052f]")
_WORD = re.compile(r"[\w./-]+")
_SPACE = re.compile(r"\s")
_STRAY_MARK = re.compile(r"""[,;|"]|^['‘“][0-9]|^['‘“].*['’”]$""")

# Longer than any code, so that text which was cut short is still invalid when submitted again.
_KEPT_OF_INVALID = 200
_MAX_QUESTIONS = 100


class CodeReader:
    """Cleans cells into codes. `is_code` may vouch for text that only looks damaged.

    With `labelled`, a cell may name its code too, as `K100 - Basic saver` does.
    """

    def __init__(
        self,
        tally: Tally,
        case: Case,
        width: int | None,
        is_code: Callable[[str], bool],
        labelled: bool = False,
    ) -> None:
        self._labelled = labelled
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
        if self._labelled and not isinstance(cell, Verbatim) and (bare := without_label(code)):
            self._tally.add("labelled", row, code)
            cell = code = bare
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

    def is_plain_script(self, text: str) -> bool:
        """Whether text that is not ASCII has only characters which need no cleaning and no remark.

        It may be one code, or several that are joined by `_`.
        """
        if self._labelled or text.isascii() or not _WORD.fullmatch(text):
            return False
        if _GREEK_OR_CYRILLIC.search(text) and (not self._other_script or _LATIN.search(text)):
            return False  # it may pass for Latin
        return unicodedata.is_normalized("NFKC", text) and fold(text, self._case) == text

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


class PairReader:
    def __init__(
        self,
        tally: Tally,
        known: CatalogueFacts,
        case: Case,
        width: int | None,
        verbatim: bool,
        is_placeholder: Callable[[str], bool] | None = None,
        labelled: bool = False,
    ) -> None:
        self._is_placeholder = is_placeholder
        self.is_plain = _plain_pattern(case, width, known).fullmatch
        self._tally = tally
        self._known = known
        self._case = case
        self._width = width
        self._trusted = verbatim
        self._questions = 0
        self._codes = CodeReader(tally, case, width, self._is_code, labelled)
        self._numbers = NumberWatch(known)

    def is_plain_script(self, cell: str) -> bool:
        """The same as `is_plain`, for a cell that is not ASCII."""
        fits = len(cell) <= MAX_CODE_LENGTH and not cell.endswith("...")
        return fits and self._codes.is_plain_script(cell)

    def read(self, row: int, old_cell: str, new_cell: str) -> Pair:
        old, old_problem = self._code(row, old_cell, "old")
        new, new_problem = self._code(row, new_cell, "new")
        if old_problem and self._trusted:  # the new code may just have vouched for its kind
            old, old_problem = self._code(row, old_cell, "old")
        if old_problem or new_problem:
            return self.invalid(row, old, new, "; ".join(filter(None, [old_problem, new_problem])))
        return Pair(row, old, new, None, None)

    def invalid(self, row: int, old: str, new: str, problem: str) -> Pair:
        self._tally.add("invalid_rows", row, reason=problem)
        old, new = storable(old, _KEPT_OF_INVALID), storable(new, _KEPT_OF_INVALID)
        return Pair(row, old, new, problem, None)

    def finish(self) -> None:
        self._codes.finish()
        self._numbers.note_damage(self._tally)

    def _code(self, row: int, cell: str, role: str) -> tuple[str, str | None]:
        text = cell.strip()
        if (
            self._is_placeholder
            and is_suspect(text)
            and type(cell) is str
            and self._is_placeholder(text)
        ):
            return text, f"the {role} code {quote(text)} {FLAW}"
        code, flaw = self._codes.read(row, cell)
        if not flaw and isinstance(cell, Number):
            flaw = self._lost_zeros(code)
        if flaw:
            return code, f"the {role} code {quote(code) + ' ' if code else ''}{flaw}"
        if code[0].isdigit():
            self._numbers.see(row, code)
        return str(code), None

    def _lost_zeros(self, code: str) -> str | None:
        if self._width or len(code) in self._known.lengths or not is_digits(code):
            return None
        full = min((length for length in self._known.lengths if length > len(code)), default=None)
        if full is None:
            return None
        return (
            "is stored as a number and seems to have lost its leading zeros; "
            f"to restore them, {set_option('width', full)}"
        )

    def _is_code(self, text: str) -> bool:
        """Whether text that looks damaged is a code. Once the catalogue has one such, all are."""
        worth_asking = len(text) in self._known.lengths and self._questions < _MAX_QUESTIONS
        if worth_asking and not self._trusted:
            self._questions += 1
            self._trusted = self._known.has(fold(text, self._case))
        return self._trusted


def _plain_pattern(case: Case, width: int | None, known: CatalogueFacts) -> re.Pattern[str]:
    """Matches only text that `PairReader` would pass unchanged and without a remark.

    The words of `placeholders.WORDS` are left to the caller, as a set finds them sooner.
    """
    letters = {"upper": "A-Z", "lower": "a-z", "keep": "A-Za-z"}[case]
    longest = max(known.lengths, default=0)
    numbers = [r"[0-9]+\.0"]
    if longest > 1:
        numbers.append(f"[1-9][0-9]{{0,{longest - 2}}}")
    if width and width > 1:
        numbers.append(f"[0-9]{{1,{width - 1}}}")
    doubtful = "|".join([*numbers, ANY_DAMAGE])
    rest = f"{{0,{MAX_CODE_LENGTH - 1}}}"
    anything = f"[{letters}{re.escape(PLAIN)}]"
    # The first branch spares most codes the search for damage.
    unless = f"(?!{NO_SOMETHING})" if case == "keep" else ""
    return re.compile(
        rf"{unless}(?:[{letters}][{letters}0-9]{rest}|(?!(?:{doubtful})\Z){anything}{anything}{rest})"
    )
