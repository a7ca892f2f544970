"""The distinct codes of a catalogue as it is read, and the faults that only all of them show."""

from collections.abc import Sequence
from itertools import islice

from ladder.files import damage
from ladder.files.advice import Advice, raise_limit
from ladder.files.codes import cases_in, quote
from ladder.files.reading import Case, Limits, ReadOptions
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option


class CodeSet:
    def __init__(self, options: ReadOptions, limits: Limits, tally: Tally) -> None:
        # Not a set: most files are nearly sorted, and keeping their order makes the sort quick.
        self.codes: dict[str, None] = {}
        self.last = (0, "")  # the row and the code that were added last
        self._options, self._limits, self._tally = options, limits, tally
        self._first_of_case: dict[Case, tuple[int, str]] = {}
        self._first_numbers: dict[int, tuple[int, str]] = {}  # by length

    def add(self, row: int, code: str, is_number: bool) -> None:
        """Add one code. `is_number` says that the file stored it as a number."""
        if is_number and damage.is_digits(code):
            self._first_numbers.setdefault(len(code), (row, code))
        self.last = row, code
        if code in self.codes:
            self._tally.add("duplicates", row, code)
            return
        self.codes[code] = None
        self._check_count()
        if self._options.case is None:
            for case in cases_in(code):
                self._first_of_case.setdefault(case, (row, code))

    def add_all(self, rows: Sequence[int], codes: list[str]) -> None:
        """Add many codes that were text, far faster than one at a time."""
        before = len(self.codes)
        self.codes.update(dict.fromkeys(codes))
        self._check_count()
        added = len(self.codes) - before
        if added < len(codes):
            fresh = set(islice(reversed(self.codes), added))
            for row, code in zip(rows, codes, strict=True):
                if code in fresh:
                    fresh.remove(code)
                else:
                    self._tally.add("duplicates", row, code)
        for case in cases_in("".join(codes)) - self._first_of_case.keys():
            at = next(at for at, code in enumerate(codes) if case in cases_in(code))
            self._first_of_case[case] = rows[at], codes[at]
        self.last = rows[-1], codes[-1]

    def would_mix_case(self, text: str) -> bool:
        """Whether the text is in a case that no code has, as Python's `None` is beside `SAV`."""
        cases = set(self._first_of_case)
        return self._options.case is None and len(cases) < len(cases | cases_in(text)) == 2

    def _check_count(self) -> None:
        if len(self.codes) > self._limits.codes:
            raise TooLarge(
                f"The file has more than the limit of {self._limits.codes:,} codes. Split it, or ",
                raise_limit("LADDER_MAX_CODES"),
            )

    def refuse_lost_zeros(self) -> None:
        if self._options.width or not self._first_numbers:
            return
        row, code = self._first_numbers[min(self._first_numbers)]
        full = max(len(other) for other in self.codes if damage.is_digits(other))
        if len(code) < full:
            raise BadInput(
                f"Row {row}: {code} is stored as a number, and other codes have {full} digits, so "
                "it may have lost its leading zeros.",
                Advice(" Give "),
                Option("width", full),
                " to restore them, or ",
                Option("width", 1),
                " to keep the codes as they are.",
            )

    def refuse_mixed_case(self) -> None:
        if self._options.case is None and len(self._first_of_case) == 2:
            upper, lower = (
                f"row {row}: {quote(code)}"
                for row, code in (self._first_of_case["upper"], self._first_of_case["lower"])
            )
            row, odd = max(self._first_of_case.values())
            is_at_end = row == self.last[0] and len(self.codes) > 2
            raise BadInput(
                f"The last row ({quote(odd)}) is unlike the codes above it. If it is a total or a "
                "footer, remove it. "
                if is_at_end
                else "",
                f"The codes mix upper case ({upper}) and lower case ({lower}).",
                Advice(" Give "),
                Option("case", "upper"),
                " or ",
                Option("case", "lower"),
                " to change them all, or ",
                Option("case", "keep"),
                " if case tells codes apart.",
            )
