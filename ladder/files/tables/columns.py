"""Which columns hold the codes."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import permutations

from ladder.files.advice import Advice, set_option
from ladder.files.codes import quote
from ladder.files.column_names import (
    Role,
    is_the_code,
    listed,
    name_first_then_second,
    name_old_then_new,
    names_a_start,
    names_code,
    names_remark,
    names_the_present,
    role_of,
    same_name,
    words_of,
)
from ladder.files.column_options import EXAMPLE_SPAN, Span, span_of
from ladder.files.reading import ReadOptions
from ladder.files.table import Row, cell_at
from ladder.files.tables.cell_shapes import YEAR
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from ladder_core.plans import ReadingJson

_CODE_THEN_WORDS = re.compile(r"(\S{2,}\d)[^\W\d_]{2}")
_LONGER_THAN_CODES = 16
_MOST_CONTRASTED = 20  # columns, as each is held against every other
_KEYED_FORMATS = ("pairs", "json", "jsonl")


@dataclass(frozen=True)
class Columns:
    """The columns as the first rows show them. A column without a name has ""."""

    names: list[str]
    body: list[Row]
    parts: list[list[str]] = field(default_factory=list)  # the rows of a header that takes two
    pieces: list[Span] = field(default_factory=list)  # of a fixed-width record, one a column
    padded: bool = False  # only spaces part them, so they could be such records
    _values: dict[int, list[str]] = field(default_factory=dict, init=False, compare=False)

    def spellings(self, column: int) -> list[str]:
        return [self.names[column], *(cell_at(part, column) for part in self.parts)]

    def hint(self, option: str) -> tuple[str | Option, ...]:
        return span_hint(option) if self.padded else ()

    def values(self, column: int) -> list[str]:
        if column not in self._values:
            filled = (cell_at(cells, column) for _, cells in self.body)
            self._values[column] = list(filter(None, filled))
        return self._values[column]

    def holds_prose(self, column: int) -> bool:
        return names_remark(self.names[column]) or " " in "".join(self.values(column))

    def in_use(self, needed: int) -> list[int]:
        """Leave out margins and, if enough columns remain, the odd remark beside a row."""
        filled = [len(self.values(column)) for column in range(len(self.names))]
        used = [at for at, name in enumerate(self.names) if name or filled[at]]
        solid = [at for at in used if self.names[at] or 2 * filled[at] > len(self.body)]
        return solid if len(solid) >= needed else used

    def describe(self) -> str:
        shown = [
            f"{at + 1} {quote(self.names[at])}"
            if self.names[at]
            else f"{at + 1} (starting {listed(self.values(at)[:1])})"
            for at in self.in_use(len(self.names))
        ]
        return ", ".join(shown[:20]) + (", …" if len(shown) > 20 else "")

    def find(self, wanted: str, option: str) -> int:
        """Find a column by its name, its number, its letter or its characters."""
        every = range(len(self.names))
        matches = [at for at in every if self.names[at] == wanted.strip()]
        if not matches and (span := span_of(wanted, option)):
            if span in self.pieces:
                return self.pieces.index(span)
            raise BadInput(
                Option(option),
                f" {quote(wanted)} is for fixed-width text, and this file has columns of its own: "
                f"{self.describe()}.",
            )
        matches = (
            matches
            or [at for at in every if same_name(self.names[at], wanted)]
            or [at for at in every if any(same_name(s, wanted) for s in self.spellings(at))]
        )
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise BadInput(
                Option(option),
                f" {quote(wanted)} fits several columns. Give a number: {self.describe()}.",
            )
        number = position_of(wanted)
        if number and number <= len(self.names):
            return number - 1
        close = get_close_matches(wanted, [name[:200] for name in self.names], n=1)
        hint = f" Did you mean {quote(close[0])}?" if close else ""
        raise BadInput(
            Option(option),
            f" {quote(wanted)} fits no column. The columns are {self.describe()}.{hint}",
            *self.hint(option),
        )


def position_of(wanted: str) -> int | None:
    wanted = wanted.strip()
    if re.fullmatch("[0-9]{1,5}", wanted):
        return int(wanted)
    if re.fullmatch("[A-Za-z]", wanted):
        return ord(wanted.upper()) - ord("A") + 1
    return None


def code_column(columns: Columns, options: ReadOptions) -> int:
    if options.column is not None:
        return columns.find(options.column, "column")
    used = columns.in_use(1)
    if len(used) <= 1:
        return used[0] if used else 0
    certain = [at for at in used if any(map(is_the_code, columns.spellings(at)))]
    if len(certain) == 1:
        return certain[0]
    first, *others = used
    if not any(names_code(columns.names[at]) for at in others):
        values = columns.values(first)
        described = all(_is_description(columns, at) for at in others)
        named = names_code(columns.names[first])
        if not _numbers_the_rows(values) and (named or (described and " " not in "".join(values))):
            return first
    raise BadInput(
        f"The file has several columns: {columns.describe()}.",
        Advice(" Choose the column that holds the codes with "),
        Option("column"),
        ".",
        *columns.hint("column"),
    )


def pair_columns(
    columns: Columns, options: ReadOptions, registered: Callable[[str], bool]
) -> tuple[int, int]:
    old = None if options.old_column is None else columns.find(options.old_column, "old_column")
    new = None if options.new_column is None else columns.find(options.new_column, "new_column")
    if old is not None and old == new:
        raise BadInput(
            Option("old_column"),
            " and ",
            Option("new_column"),
            " name the same column. Choose two different ones.",
        )
    used = columns.in_use(2) if len(columns.names) != 2 else [0, 1]
    if len(used) < 2 and None in (old, new):
        raise BadInput(
            "A mapping needs two columns, the old code and the new, but only one was found.",
            Advice(" If something else separates the codes, give "),
            Option("delimiter"),
            ".",
            *span_hint("old_column"),
        )

    roles = _roles(columns, used)

    def by_name(role: Role, taken: int | None) -> int | None:
        ranks = {at: rank for at, (found, rank) in roles.items() if found == role and at != taken}
        top = max(ranks.values(), default=0)
        best = [at for at, rank in ranks.items() if rank == top]
        if len(best) != 1:
            return None
        # `valid from` and `new price` hold no codes: the catalogue must know the new column.
        doubtful = len(used) > 2 and top < 3 and role == "new"
        if doubtful and not any(map(registered, columns.values(best[0])[:10])):
            return None
        return best[0] if len(used) == 2 or top > 1 or _is_paired(columns, best[0]) else None

    old = by_name("old", new) if old is None else old
    new = by_name("new", old) if new is None else new
    if len(used) == 2:
        if options.old_column is None and options.new_column is None:
            _check_direction(columns, used, roles)
        rest = [at for at in used if at not in (old, new)]
        remarks = any(names_remark(columns.names[at]) for at in rest)
        if len(rest) == (old, new).count(None) and not remarks:
            old = rest.pop(0) if old is None else old
            new = rest.pop(0) if new is None else new
    if old is None or new is None:
        raise BadInput(
            f"It is not clear which columns hold the old and the new codes: {columns.describe()}.",
            Advice(" Choose the columns with "),
            Option("old_column"),
            " and ",
            Option("new_column"),
            ".",
            *columns.hint("old_column"),
        )
    return old, new


def _roles(columns: Columns, used: list[int]) -> dict[int, tuple[Role | None, int]]:
    """Each column's role. The current code is the new one where only a former one is beside it."""
    roles = {at: _role(columns, at) for at in used}
    if len(used) == 2 or not any(role for role, _ in roles.values()):
        for old, new in permutations(used[:_MOST_CONTRASTED], 2):
            if name_old_then_new(columns.names[old], columns.names[new]):
                return roles | {old: ("old", 2), new: ("new", 2)}
    current = [at for at in used if roles[at][0] == "old" and names_the_present(columns.names[at])]
    others = [roles[at] for at in used if roles[at][0] and at not in current]
    if {role for role, _ in others} == {"old"}:
        surest = max(rank for _, rank in others)
        roles |= {at: ("new", roles[at][1]) for at in current if surest >= min(roles[at][1], 2)}
    return roles


def _check_direction(
    columns: Columns, used: list[int], roles: dict[int, tuple[Role | None, int]]
) -> None:
    """Refuse two columns whose names have the same role, or leave a doubt which comes first."""
    first, second = (columns.names[at] for at in used)
    first_role, second_role = (roles[at][0] for at in used)
    # Beside a plain `Code`, a name that is not understood may be like `Replaced by`.
    is_backwards = _is_later(first, second) or (is_the_code(second) and bool(first))
    is_unusual = name_first_then_second(second, first) and not name_old_then_new(second, first)
    # Beside such a name, `Current` and `Code from 2027` may be the new code as well as the old.
    may_be_new = names_the_present(second) or names_a_start(second)
    is_doubtful = (first_role, second_role) == (None, "old") and may_be_new
    if is_doubtful or is_unusual or (first_role == second_role and (first_role or is_backwards)):
        raise BadInput(
            f"The columns {quote(first)} and {quote(second)} may be the wrong way round.",
            Advice(" Say which holds the old codes, with "),
            Option("old_column", used[0] + 1),
            " or ",
            Option("old_column", used[1] + 1),
            ".",
        )


def _is_later(one: str, other: str) -> bool:
    """Whether a name is of a later edition than another, as ICD10 is beside ICD9."""
    if (year := YEAR.search(one)) and (other_year := YEAR.search(other)):
        return year[0] > other_year[0]
    words, others = ([w.zfill(9) if w.isdigit() else w for w in words_of(n)] for n in (one, other))
    differing = [(a, b) for a, b in zip(words, others, strict=False) if a != b]
    return any(a.isdigit() and b.isdigit() and a > b for a, b in differing[:1])


def may_be_shifted(columns: Columns, chosen: list[int], cells: list[str], extra: int) -> bool:
    """Whether a row's `extra` cells may come of a separator in free text before its codes."""
    before = (at for at in range(min(max(chosen), len(columns.names))) if at not in chosen)
    prose = next((at for at in before if columns.holds_prose(at)), None)
    return prose is not None and all(
        len(cell_at(cells, at + extra).strip()) in map(len, columns.values(at))
        for at in chosen
        if at > prose
    )


def columns_as_before(columns: Columns, before: ReadingJson) -> tuple[int, int] | None:
    """Where a corrected file has its old and new codes, if it is laid out as the first one was."""
    old, new = (number - 1 for number in before["code_columns"])
    names = before["columns"][old], before["columns"][new]
    if not any(columns.names):
        # Pairs and JSON have no header row either, but their order says nothing about a file's.
        had_names = before["header_row"] is not None or before["format"] in _KEYED_FORMATS
        is_alike = not had_names and len(columns.names) == len(before["columns"])
        return (old, new) if is_alike else None
    if (cell_at(columns.names, old), cell_at(columns.names, new)) == names:
        return old, new
    if names[0] != names[1] and all(columns.names.count(name) == 1 for name in names):
        return columns.names.index(names[0]), columns.names.index(names[1])
    return None


def _role(columns: Columns, column: int) -> tuple[Role | None, int]:
    """Say which code a column holds, and how surely, by its whole name or one row of it."""
    if (name := columns.names[column]) in ("old", "new"):
        return role_of(name)[0], 4
    whole, *parts = map(role_of, columns.spellings(column))
    return max([whole, *((role, min(rank, 2)) for role, rank in parts)], key=lambda r: r[1])


def _is_paired(columns: Columns, column: int) -> bool:
    """Whether the column has a twin, as `Old MCC` has in `New MCC`."""
    name = columns.names[column].casefold()
    twin = name.replace("old", "new") if "old" in name else name.replace("new", "old")
    return twin != name and any(same_name(other, twin) for other in columns.names)


def _is_description(columns: Columns, column: int) -> bool:
    """Whether a column holds prose, or a flag with few values."""
    values = columns.values(column)
    single_words = {value for value in values if " " not in value}
    return names_remark(columns.names[column]) or 2 * len(single_words) < max(len(values), 1)


def _numbers_the_rows(values: list[str]) -> bool:
    return any(values == [str(n) for n in range(start, start + len(values))] for start in (0, 1))


def span_hint(option: str) -> tuple[str | Option, ...]:
    return (
        Advice(" If the lines are fixed-width records, give the place of the characters, as in "),
        Option(option, EXAMPLE_SPAN),
        ".",
    )


def check_not_fused(values: list[str], option: str, delimiter: str, tally: Tally) -> None:
    """Refuse a column of codes, set apart only by spaces, that looks like several fields in one."""
    values = [value[:200] for value in values]
    lengths = set(map(len, values))
    if len(lengths) < (2 if len(values) < 6 else 3):
        return
    starts = Counter(len(found[1]) for v in values if (found := _CODE_THEN_WORDS.match(v)))
    glued = max(starts.values(), default=0) >= 0.8 * len(values)
    spaced = sum(" " in value for value in values)
    long = max(lengths) >= _LONGER_THAN_CODES
    if (glued and (spaced or long)) or (2 * spaced >= len(values) and max(lengths) > 10):
        raise BadInput(
            f"{quote(values[0])} looks like several fields run together, and not a code.",
            *span_hint(option),
            Advice(" If it is a code, give "),
            Option("delimiter", delimiter),
            ".",
        )
    if glued:
        tally.note(
            "fused_fields",
            f"Codes such as {quote(values[0])} could be fields run together.",
            f"If the lines are fixed-width records, {set_option(option)} to the place of the "
            f"characters, as in {EXAMPLE_SPAN}.",
        )
