"""A file as each format is offered it."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property

from ladder.files.allowance import RUN, allowance, check_pieces
from ladder.files.formats.archive import Archive
from ladder.files.formats.file_copy import FileCopy, as_bad_input
from ladder.files.formats.text.decoding import Text, open_text
from ladder.files.reading import Limits, ReadOptions
from ladder.files.tally import Tally


@dataclass(frozen=True)
class Opened:
    source: FileCopy
    options: ReadOptions
    limits: Limits
    pairs: bool  # whether a mapping is expected, and not a catalogue
    tally: Tally
    stack: ExitStack  # closes what a format opens, once the rows have been read
    # The file is evidence, so only blank lines are left out and no sheet is chosen by a guess.
    every_line: bool = False

    @cached_property
    def text(self) -> Text | None:
        if self.source.kind != "text":
            return None
        return open_text(self.source.file, self.options.encoding, self.tally)

    @cached_property
    def archive(self) -> Archive | None:
        if self.source.kind != "zip":
            return None
        with as_bad_input("workbook or zip archive"):
            return self.stack.enter_context(Archive(self.source.file, self.limits))

    def check_text(self, marks: str, what: str) -> None:
        """Refuse text that is over its allowance, before any is parsed. Each mark is one piece."""
        size = self.source.file.seek(0, os.SEEK_END)
        pieces = size // RUN
        if self.text is None or pieces + size <= allowance(self.limits):
            return
        check_pieces(pieces, self.limits, f"runs of {RUN} characters")
        for block in self.text.pieces():
            pieces += sum(map(block.count, marks))
            check_pieces(pieces, self.limits, what)
