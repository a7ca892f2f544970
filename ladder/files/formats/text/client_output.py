"""What psql, mysql, sqlcmd, SQL*Plus and their like print around a query's rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ladder.files.column_names import is_label

_DRAWN = r"-=+|:,;\s\u2500-\u257f"
_RULER = re.compile(rf"(?=.*?(?:---|===|───|═══))[{_DRAWN}]*")
_ROWS = r"(?:rows?|row\(s\)|records?|record\(s\))"
_REMARK = re.compile(
    rf"\(\d[\d,.]* [^\W\d_]{{3,15}}(?:\(s\))?(?: [^\W\d_]{{3,15}})?\)"  # (6 rows), in any language
    rf"|(?:\d[\d,]*|no) {_ROWS} (?:selected|affected|returned|fetched|in set)\b.{{0,40}}"
    r"|SQL>.*|(?:Elapsed|Time|Completion time): \d.{0,40}|Changed database context to .*"
)
# Whatever `is_report_line` accepts starts like this.
REPORT_START = r"[-=+|:(\u2500-\u257f]|[\d,]+ r|no r|SQL>|Elapsed:|Time:|Completion |Changed "


@dataclass(frozen=True)
class Underline:
    row: int  # of the header
    ruler: str


def is_report_line(line: str, rulers: bool = True) -> bool:
    line = line.strip()
    return bool(_REMARK.fullmatch(line) or (rulers and _RULER.fullmatch(line)))


def is_ruler(line: str) -> bool:
    return bool(_RULER.fullmatch(line.strip()))


def rows_stated(line: str) -> int | None:
    """Return the number in a report's line such as `(6 rows)`, or None if it counts no rows."""
    stated = re.match(r"\(?(\d[\d,.]*|no) ", line.strip())
    return int(re.sub(r"\D", "", stated[1])[:18] or 0) if stated else None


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
