"""The count of whatever was skipped, merged or changed, and the notes that say so."""

from collections import Counter, defaultdict

from ladder.files.advice import Advice
from ladder.files.allowance import FREE_PIECES
from ladder.files.codes import quote, storable
from ladder_core.errors import TooLarge
from ladder_core.messages import Note

EXAMPLES = 3

# The keys go into the audit log: add to them, but never rename one.
KINDS = {
    "title_rows": "Title rows skipped",
    "empty_rows": "Empty rows skipped",
    "comment_rows": "Lines skipped as comments (put a code that starts with # in double quotes)",
    "trailing_comments": "Comments dropped from the end of a line",
    "repeated_headers": "Repeats of the header skipped",
    "report_lines": "Rulers, prompts and row counts skipped (put such a code in double quotes)",
    "total_rows": 'Totals skipped (write a real code as ="TOTAL")',
    "footer_rows": "Footers skipped below the last code",
    "separator_hints": "Lines that only name the separator",
    "continued_lines": "Lines that go on with a quoted cell of the row above",
    "stray_cells": "Cells left out because they lie far from the data",
    "merged_cells": "Cells filled from the merged cell above them",
    "lone_quotes": "Rows whose quotation marks were read as plain text",
    "filtered_rows": "Rows left out by the option “where”",
    "near_misses": "Rows left out that differ from the filter only in case or punctuation",
    "placeholders": 'Placeholders for no code skipped (write a real code as ="NULL")',
    "empty_cells": "Rows skipped because they have no code",
    "long_rows": "Rows with more cells than expected (check them for a stray separator)",
    "invalid_rows": "Invalid rows",
    "duplicates": "Repeated codes merged",
    "trimmed": "Codes cleared of surrounding space or invisible marks",
    "normalised": "Codes whose accents were composed (Unicode NFC)",
    "unwrapped": 'Cells written as ="…" read as the text inside',
    "labelled": "Codes read without the label that follows them",
    "padded": "Codes padded with zeros to the width given",
    "folded_to_upper": "Codes folded to upper case",
    "folded_to_lower": "Codes folded to lower case",
    "inner_spaces": "Codes with a space inside, kept as typed",
    "stray_marks": "Codes with a separator or quotation mark in them, kept as typed",
    "look_alikes": "Codes with look-alike characters from another script, kept as typed",
}

_FILLER = frozenset(["empty_rows", "comment_rows", "report_lines", "repeated_headers"])
_FILLER_PER_ROW = 10


class Tally:
    """Counts every event but remembers only the first few, so memory stays flat.

    It refuses a file that goes on and on with rows that hold no data.
    """

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)
        self._remarks: list[Note] = []
        self._filler = 0  # a sheet's run of empty rows is passed in one step, and counts as one
        # What skipped lines say, to be held against the data once it has been read.
        self.row_count: tuple[int, int] | None = None  # the row of the last count, and its number
        self.row_like_comment: tuple[int, str] | None = None  # it has a row's number of cells
        self.code_like_comments: dict[int, tuple[int, str]] = {}  # the first of each length

    def add(
        self, kind: str, row: int, value: str | None = None, *, reason: str = "", times: int = 1
    ) -> None:
        self._counts[kind] += times
        examples = self._examples[kind]
        if len(examples) < EXAMPLES:
            detail = reason if value is None else quote(value)
            examples.append(f"row {row}: {detail}" if detail else f"row {row}")
        if kind in _FILLER:
            self._filler += 1
            if self._filler > FREE_PIECES:
                self._check_filler(row)

    def note(self, kind: str, fact: str, advice: str = "") -> None:
        """Note something about the file as a whole, and which option would change it."""
        note = Note(kind, storable(fact), *([Advice(f" {advice}")] if advice else []))
        if note not in self._remarks:
            self._remarks.append(note)

    def absorb(self, other: "Tally") -> None:
        self._counts += other._counts
        for kind, examples in other._examples.items():
            self._examples[kind] = (self._examples[kind] + examples)[:EXAMPLES]

    def counts(self) -> dict[str, int]:
        return {kind: self._counts[kind] for kind in KINDS if self._counts[kind]}

    def notes(self) -> list[Note]:
        notes = list(self._remarks)
        for kind, count in self.counts().items():
            examples = self._examples[kind]
            more = ", …" if count > len(examples) else ""
            text = f"{KINDS[kind]}: {count:,} ({', '.join(examples)}{more})."
            notes.append(Note(kind, storable(text)))
        return notes

    def _check_filler(self, row: int) -> None:
        skipped = sum(map(self._counts.__getitem__, _FILLER))
        if self._filler > FREE_PIECES + _FILLER_PER_ROW * (row - skipped):
            raise TooLarge(
                f"Of the first {row:,} rows, {skipped:,} are empty, comments, rulers or repeats "
                f"of the header. The limit is {FREE_PIECES:,}, and {_FILLER_PER_ROW} more for each "
                "row of data. Remove those rows."
            )
