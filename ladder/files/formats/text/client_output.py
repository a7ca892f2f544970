"""What psql, sqlcmd, DuckDB, pandas and their like print around a table's rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ladder.files.codes import quote
from ladder.files.column_names import is_label
from ladder.files.tally import Tally
from ladder_core.errors import BadInput

Lines = Iterator[tuple[int, str]]

BAR = "│"
_OTHER_BARS = re.compile("[┃║┆┇┊┋╎╏]")
_DRAWN = r"-=+|:,;\s\u2500-\u257f"
_RULER = re.compile(rf"(?=.*?(?:---|===|[\u2500-\u257f]))[{_DRAWN}]*")
_TYPE = re.compile(
    r"(?:varchar|u?(?:tiny|small|big|huge)?int\d*|[iuf]\d\d?|str|cat|enum|bool(?:ean)?|double|float"
    r"|decimal|date(?:time)?|time(?:stamp)?|uuid|json|blob|null|\"null\")(?:[ (\[].*|…)?"
)

_ROWS = r"(?:rows?|row\(s\)|records?|record\(s\))"
_ROWS_TRANSLATED = r"(?:Zeilen?|(?:ligne|fila|linha)(?:s|\(s\))?|righe|rijen|rader|wierszy|строк)"
_WORD = r"[^\W\d_]"
_TIME_UNIT = r"(?:ms|мс|msec|secs?|sek|seconds?)\b"
_ROW_COUNT = (
    # (6 rows), in any language
    rf"\(\d[\d,.]*(?! {_TIME_UNIT})(?: {_WORD}{{3,15}}(?:\(s\))?(?: {_WORD}{{3,15}})?"
    rf"| ?[行개]{_WORD}{{0,15}})\)"
    rf"|(?:\d[\d,]*|no) {_ROWS} (?:selected|affected|returned|fetched|in set)\b.{{0,40}}"
    rf"|\d+ {_ROWS_TRANSLATED} {_WORD}{{5,20}}(?:\(s\))?\."
    r"|\[?\d+ rows +(?:x +)?\d+ columns\]?"
)
_TIMING = rf"{_WORD}{{2,20}}(?: {_WORD}{{2,20}})? ?[:：] ?\d[\d.,]* ?{_TIME_UNIT}"
_CUT_SHORT = (
    r"(?:\d+ rows +)?\(\d+ shown\).{0,60}|only showing top \d+ rows?|Showed first \d+.{0,20}"
    r"|\[ reached .{0,60} omitted \d+ .{0,20}|[(\[]?\d[\d,]* rows (?:omitted|not shown)[)\]]?"
    r"|(?:#.{0,12}|\.\.\. ?(?:and )?)\d[\d,]* more rows.{0,80}"
)
_REMARK = re.compile(
    rf"{_ROW_COUNT}|{_CUT_SHORT}|{_TIMING}.{{0,20}}|\(\d[\d,.]* {_TIME_UNIT}\)"
    r"|SQL>.*|(?:Elapsed|Time|Completion time): \d.{0,40}|Changed database context to .*"
)
# Whatever `is_report_line` accepts starts like this.
REPORT_START = (
    r"[-=+|:(\[.\u2500-\u257f]|[\d,]+ r|no r|only |Showed |SQL>|Elapsed:|Time:|Completion |Changed "
    rf"|{_TIMING}|\d+ {_ROWS_TRANSLATED}"
)
_PART_OF_ALL = re.compile(
    r"\b(?:page|showing|displaying|rows|records|items|results) "
    r"(?:(\d+) ?(?:to|-|–) ?)?(\d+) of (\d+)",
    re.IGNORECASE,
)
_MARGIN = f" \t{BAR}"  # a count may stand inside the box


@dataclass(frozen=True)
class Underline:
    row: int  # of the header
    ruler: str


@dataclass(frozen=True)
class Box:
    """Lines that are drawn around a table's cells."""

    bar: str
    type_row: int | None  # where the columns' types are named, under their names

    def redrawn(self, lines: Lines) -> Lines:
        """The lines with one kind of bar between all cells, and a ruler in place of the types."""
        for number, line in lines:
            if number == self.type_row:
                yield number, "-" * len(line)
            elif line.isascii():
                yield number, line
            elif "┌─" in line and not is_ruler(line):  # the names are set into the top border
                yield number, re.sub("[┌┬┐]", BAR, line).replace("─", " ")
            else:
                yield number, _OTHER_BARS.sub(self.bar, line)


def find_box(top: list[tuple[int, str]]) -> Box | None:
    """The box in a file's first lines, if most of them are parted by its bars."""
    lines = [(number, _OTHER_BARS.sub(BAR, line).strip()) for number, line in top if line.strip()]
    rows = [(number, line) for number, line in lines if not is_report_line(line)]
    bar = BAR if any(BAR in line for _, line in rows) else "|"
    barred = [(n, line) for n, line in rows if (BAR in line or line[0] == line[-1] == bar)]
    if not barred or 2 * len(barred) < len(rows):
        return None
    for number, line in barred[1:2]:
        types = [cell.strip() for cell in line.strip(bar).split(bar)]
        if all(map(_TYPE.fullmatch, types)) and is_ruler(dict(lines).get(number + 1, "")):
            return Box(bar, number)
    return Box(bar, None) if bar == BAR else None


def is_report_line(line: str, rulers: bool = True) -> bool:
    return bool(_REMARK.fullmatch(line.strip().strip(_MARGIN))) or (rulers and is_ruler(line))


def is_ruler(line: str) -> bool:
    return bool(_RULER.fullmatch(line.strip()))


def rows_stated(line: str) -> int | None:
    """Return the number in a report's line such as `(6 rows)`, or None if it counts no rows."""
    line = line.strip().strip(_MARGIN)
    stated = re.match(rf"[(\[]?(\d[\d,.]*+|no)(?! {_TIME_UNIT})[ 行개]", line)
    return int(re.sub(r"\D", "", stated[1])[:18] or 0) if stated else None


def skip_report_line(number: int, line: str, tally: Tally) -> None:
    """Count a report's own line, and remember how many rows it says that there are."""
    line = line.strip()
    check_not_cut_short(number, line)
    tally.add("report_lines", number, line)
    if stated := rows_stated(line):
        tally.row_count = number, stated


def check_not_cut_short(number: int, line: str) -> None:
    if re.fullmatch(_CUT_SHORT, line.strip().strip(_MARGIN)):
        raise cut_short(f"Row {number} ({quote(line.strip())}) says that not every row is shown")


def check_not_a_part(number: int, footer: str) -> None:
    """Refuse a last footer such as `Page 1 of 3` or `Showing 41 to 60 of 60`."""
    if found := _PART_OF_ALL.search(footer[:200].replace(",", "")):
        first, last, total = map(int, found.groups("1"))
        if first > 1 or last < total:
            raise cut_short(
                f"Row {number} ({quote(footer)}) says that not every row is shown",
                " If no row is missing, remove that one.",
            )


def cut_short(sign: str, *more: str) -> BadInput:
    return BadInput(
        f"{sign}, so the table was cut short. Export all of it to a file, such as CSV.", *more
    )


def find_underline(lines: Iterable[tuple[int, str]]) -> Underline | None:
    """The first ruler that is as long as the line above it."""
    above = ""
    for number, line in lines:
        ruler = line.strip()
        covers = above and len(ruler) >= len(above) and _RULER.fullmatch(ruler)
        # Three dashes also part YAML documents.
        if covers and (ruler != "---" or is_label(above)):
            return Underline(number - 1, line)
        above = "" if is_report_line(line) or ruler.startswith("#") else ruler
    return None
