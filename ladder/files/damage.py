"""The marks that a spreadsheet leaves on codes that it took for numbers or dates."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection

from ladder.files.advice import Advice, set_option
from ladder.files.codes import quote
from ladder.files.reading import CatalogueFacts
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option

_MEND = "format the column as text and enter the codes again"
DATE = f"was turned into a date by a spreadsheet; {_MEND}"
SCIENTIFIC = f"was turned into scientific notation by a spreadsheet; {_MEND}"
ROUNDED = f"was rounded by a spreadsheet, which keeps only 15 digits of a number; {_MEND}"
ERROR = "is a spreadsheet's error value; mend the formula that gave it"
NOT_CALCULATED = "is a formula with no saved result; recalculate the workbook and save it again"
UNKNOWN_FORMAT = "has a number format that cannot be reproduced; format the column as text"

BORDER = "holds part of a table's border; export the table as CSV"
SHORTENED = "was cut short to fit a column; export the table as CSV"

EXACT_DIGITS = 15

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DAY = "(?:0?[1-9]|[12][0-9]|3[01])"
_YEAR = "(?:19|20)[0-9]{2}"
_TIME = "(?:[ T][0-9:]{4,8}(?: [AP]M)?)?"

ERROR_VALUE = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)")
NUMERIC_DATE = re.compile(
    rf"(?:{_YEAR}-[01][0-9]-[0-3][0-9]|{_DAY}(?:/{_DAY}/|\.{_DAY}\.){_YEAR}){_TIME}"
)
_SIGNS = {
    # The sign tells Excel's 1E+05 from the code 1E5.
    re.compile(r"-?[0-9](?:[.,][0-9]+)?[Ee]\+[0-9]{2,3}|[0-9][.,][0-9]+E-[0-9]{2}"): SCIENTIFIC,
    re.compile(rf"{_DAY}-{_MONTH}(?:-[0-9]{{2,4}})?|{_MONTH}-[0-9]{{2}}"): DATE,
    NUMERIC_DATE: DATE,
    ERROR_VALUE: ERROR,
}
_BOX_DRAWING = re.compile("[\u2500-\u257f]")
ANY_DAMAGE = "|".join(sign.pattern for sign in _SIGNS)
_ANY_DAMAGE = re.compile(ANY_DAMAGE)


def damage_in(text: str) -> str | None:
    """Say what a spreadsheet or a terminal did to a code before the file was saved as text."""
    if not text.isascii() and _BOX_DRAWING.search(text):
        return BORDER
    if text.endswith(("…", "...")) and text.rstrip("…. ")[-1:].isalnum():
        return SHORTENED
    if not _ANY_DAMAGE.fullmatch(text):
        return None
    return next(flaw for sign, flaw in _SIGNS.items() if sign.fullmatch(text))


def is_digits(code: str) -> bool:
    return code.isdigit() and code.isascii()


def check_numbers(codes: Collection[str]) -> None:
    """Refuse a catalogue whose every code bears the mark of a program that took it for a number."""
    if all(code.endswith(".0") and is_digits(code[:-2]) for code in codes):
        sign = "ends in .0, as whole numbers do once a program has read them as decimals"
    elif len(codes) > 2 and all(set(c[EXACT_DIGITS:]) == {"0"} and is_digits(c) for c in codes):
        sign = "has only zeros after its 15th digit, as if a spreadsheet had rounded it"
    else:
        return
    raise BadInput(
        f"Every code {sign}. Export the codes again, as text.",
        Advice(" If they are right as they are, give "),
        Option("width", 1),
        ".",
    )


def note_lost_zeros(codes: Collection[str], width: int | None, tally: Tally) -> None:
    """Note that numbers may have lost their zeros. Text cannot prove it: lengths may mix."""
    if not all(is_digits(code) for code in codes):
        return
    lengths = Counter(map(len, codes))
    full = max(lengths)
    if width or len(lengths) == 1 or any(code[0] == "0" and code != "0" for code in codes):
        return
    short = next(code for code in codes if len(code) < full)
    tally.note(
        "lost_zeros",
        f"Some codes, such as {quote(short)}, have fewer than {full} digits, and none starts with "
        "0.",
        f"If a spreadsheet dropped their leading zeros, {set_option('width', full)}.",
    )


class NumberWatch:
    """Keeps a few numeric requests of each length, to ask the catalogue whether they lost zeros."""

    SAMPLES = 5

    def __init__(self, known: CatalogueFacts) -> None:
        self._known = known
        self._longest = max(known.lengths, default=0)
        self._samples: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)

    def see(self, row: int, code: str) -> None:
        whole = code.removesuffix(".0")
        if is_digits(whole) and (whole != code or (len(code) < self._longest and code[0] != "0")):
            samples = self._samples[len(code)]
            if len(samples) < self.SAMPLES:
                samples.append((row, code))

    def note_damage(self, tally: Tally) -> None:
        for row, code in sorted(seen for some in self._samples.values() for seen in some)[:20]:
            if len(code) in self._known.lengths and self._known.has(code):
                continue
            whole = code.removesuffix(".0")
            for length in sorted(n for n in self._known.lengths if n >= len(whole))[:3]:
                meant = whole.zfill(length)
                if meant != code and self._known.has(meant):
                    fact = f"Row {row}: {code!r} is not registered, but {meant!r} is."
                    if whole == code:
                        mend = set_option("width", length)
                        tally.note(
                            "lost_zeros", fact, f"If a spreadsheet dropped leading zeros, {mend}."
                        )
                    else:
                        cause = "The codes seem to have been saved as decimal numbers."
                        tally.note("decimal_codes", f"{fact} {cause}")
                    return
