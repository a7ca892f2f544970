"""The extracts that a SQL runbook saves, whose first and last lines say what they are.

Their format is exact (see docs/formats.md), so nothing about a line is guessed here.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Self
from urllib.parse import unquote

from ladder.files.codes import quote
from ladder.files.formats.opened_file import FileCopy, Opened
from ladder.files.formats.recognition import unpacked
from ladder.files.formats.text.decoding import MAX_LINE, Text
from ladder.files.reading import Limits, ReadOptions
from ladder.files.tally import Tally
from ladder.service.applying.extracts.account_arrays import Accounts
from ladder.service.applying.extracts.keys import KEY_SEPARATOR, Account, without_padding
from ladder.service.applying.extracts.plain_lines import PlainLines
from ladder_core.errors import BadInput
from ladder_core.phrases import plural

_FIRST, _LAST = "#ladder-extract", "#ladder-end"
_FIRST_LINE = re.compile(rf'\n*("?{_FIRST}"?,.*)')
_COUNT = re.compile("accounts=([0-9]{1,18})")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z")
# What the mysql client writes for these characters, unless it is run with --raw.
_ESCAPES = {r"\\": "\\", r"\t": "\t", r"\n": "\n", r"\0": "\0"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_SAVE_AGAIN = "Give the file just as the runbook saved it, or save it again."


@dataclass(frozen=True)
class Stamp:
    """An extract's first line. Its times are in UTC and of one length, so they sort as text."""

    side: str
    job: str
    target: str
    is_draft: bool
    database: str
    prepared: str
    taken: str
    keys: tuple[str, ...]
    column: str
    is_escaped: bool

    @classmethod
    def parse(cls, line: str) -> Self:
        named = [cell.strip('"').partition("=")[::2] for cell in line.split(",")]
        values = {name: unquote(value) for name, value in named}
        with suppress(KeyError):
            stamp = cls(
                side=values["side"],
                job=values["job"],
                target=values["target"],
                is_draft={"yes": True, "no": False}[values["draft"]],
                database=values["database"],
                prepared=values["prepared"],
                taken=values["taken"],
                keys=tuple(unquote(value) for name, value in named if name == "key"),
                column=values["column"],
                is_escaped={"\\": False, "\\\\": True}[values["backslash"]],
            )
            if stamp.keys and _is_time(stamp.prepared) and _is_time(stamp.taken):
                return stamp
        raise BadInput(f"The stamp in its first line is damaged. {_SAVE_AGAIN}")


def _is_time(text: str) -> bool:
    with suppress(ValueError):
        return bool(_TIME.fullmatch(text) and datetime.fromisoformat(text))
    return False


def stamped_text(source: FileCopy, limits: Limits, stack: ExitStack) -> tuple[Stamp, Text] | None:
    """A file's stamp and its text, if it has a stamp. It may be compressed."""
    file = Opened(source, ReadOptions(), limits, True, Tally(), stack)
    try:
        text = file.text or unpacked(file).text
        found = text and _FIRST_LINE.match(next(text.pieces()))
    except BadInput:  # a workbook, or a file whose fault the reader of any extract will name
        return None
    return (Stamp.parse(found[1]), text) if text and found else None


class StampedLines:
    """Reads the lines of a stamped extract, and counts each kind."""

    def __init__(self, stamp: Stamp, text: Text, plain: PlainLines) -> None:
        self._stamp, self._text, self._plain = stamp, text, plain
        self._kinds = Counter({"accounts": 0, "headers": 0, "stamps": 0})
        self._stated: int | None = None  # by the last line

    def counts(self) -> dict[str, int]:
        return dict(self._kinds)

    def accounts(self) -> Iterator[Account | Accounts]:
        """Yield the accounts, a run of plain lines as one array, and then check their number."""
        row = 1
        for block in _with_whole_cells(self._text.blocks()):
            if self._stamp.is_escaped:
                block = _ESCAPE.sub(lambda found: _ESCAPES[found[0]], block)
            if (many := self._at_once(row, block)) is not None:
                self._kinds["accounts"] += len(many)
                yield many
            else:
                yield from self._line_by_line(row, block)
            row += block.count("\n") + 1
        found = self._kinds["accounts"]
        if self._stated is None:
            raise BadInput(
                f"Its last line, with the count of accounts, is missing, so it has been cut short. "
                f"{_SAVE_AGAIN}"
            )
        if self._stated != found:
            raise BadInput(
                f"Its last line counts {plural(self._stated, 'account')}, but it has {found:,}. "
                f"{_SAVE_AGAIN}"
            )

    def _at_once(self, first_row: int, block: str) -> Accounts | None:
        is_among_accounts = self._kinds["headers"] and self._stated is None
        has_one_key = len(self._stamp.keys) == 1
        return self._plain.read(first_row, block) if is_among_accounts and has_one_key else None

    def _line_by_line(self, first_row: int, block: str) -> Iterator[Account]:
        reader = csv.reader(io.StringIO(f"{block}\n"))
        try:
            for cells in reader:
                row = first_row + reader.line_num - 1
                kind = self._kind_of(cells)
                self._kinds[kind] += 1
                if kind == "accounts":
                    yield row, *self._key_and_code(cells)
        except (BadInput, csv.Error) as error:
            raise BadInput(f"Row {first_row + reader.line_num - 1}: ", *error.args) from None

    def _kind_of(self, cells: list[str]) -> str:
        if not "".join(cells).strip():
            return "blank"
        if self._stated is not None:
            raise BadInput(f"{quote(','.join(cells))} comes after its last line. {_SAVE_AGAIN}")
        if not self._kinds["stamps"]:
            return "stamps"
        if not self._kinds["headers"]:
            if cells[: self._plain.width] != [*self._stamp.keys, self._stamp.column]:
                raise BadInput(f"the header is not that of its stamp. {_SAVE_AGAIN}")
            return "headers"
        if cells[0] == _LAST and (count := _COUNT.fullmatch("".join(cells[1:]))):
            self._stated = int(count[1])
            return "stamps"
        return "accounts"

    def _key_and_code(self, cells: list[str]) -> tuple[str, str]:
        width = self._plain.width
        if len(cells) < width or any(
            cells[width:]
        ):  # a spreadsheet pads lines to the stamp's width
            raise BadInput(f"{quote(','.join(cells))} is not a key and a code. {_SAVE_AGAIN}")
        *parts, code = cells[:width]
        key = KEY_SEPARATOR.join(map(without_padding, parts))
        if not key.strip(KEY_SEPARATOR):
            raise BadInput("the key is empty or null. Every account needs a key of its own.")
        try:
            return key, self._plain.code_of(code)
        except BadInput:  # the database does hold this text, so it is no damage to the file
            return key, code


def _with_whole_cells(blocks: Iterable[str]) -> Iterator[str]:
    """Join any two blocks of lines between which a quoted cell runs on."""
    pending: list[str] = []
    quotes = 0
    for block in blocks:
        pending.append(block)
        quotes += block.count('"')
        if quotes % 2 == 0 or sum(map(len, pending)) > MAX_LINE:
            yield "\n".join(pending)
            pending, quotes = [], 0
    if pending:
        yield "\n".join(pending)
