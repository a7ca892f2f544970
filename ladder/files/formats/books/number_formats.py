"""What a number format asks for (ECMA-376 part 1, 18.8.30 and 18.8.31)."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

GENERAL = "General"
BOOLEAN = '"TRUE";"TRUE";"FALSE"'  # LibreOffice keeps a boolean as a number in this format
PLACES = ("0", "#", "?")

# A file may name these by number alone.
BUILT_IN = {
    0: GENERAL,
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "mm-dd-yy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "m/d/yy h:mm",
    37: "#,##0 ;(#,##0)",
    38: "#,##0 ;[Red](#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;[Red](#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mmss.0",
    48: "##0.0E+0",
    49: "@",
}
FIRST_CUSTOM = 164
LONGEST = 255  # Excel's own limit
# The other numbers mean what the reader's language makes of them, so only the number is kept.
BUILT_IN |= {n: f"[built-in {n}]" for n in range(FIRST_CUSTOM) if n not in BUILT_IN}
UNDEFINED = "[undefined]"
# In Chinese, Japanese, Korean and Thai.
_LOCAL_DATES = {BUILT_IN[n] for n in (*range(27, 37), *range(50, 59), *range(71, 82))}

_GENERAL = "general|standard|g/(?:標準|通用格式|표준)"
_TOKEN = re.compile(rf'"[^"]*"|\[[^\]]*\]|[\\_*].|{_GENERAL}|e[+-]|am/pm|a/p|.', re.I | re.S)
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.I)
# More than four digits of a locale choose another script's numerals, or another calendar.
_CURRENCY = re.compile(r"\[\$([^-\]]*)(-(0*[0-9A-F]{1,4}|[a-z]{2,3}(-\w+)*|x-euro\d))?\]", re.I)
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]", re.I)
_DATE_PART = re.compile(r"[ymdhsegbaวดปชนท]|am/pm|a/p|\[(h+|m+|s+)\]", re.I)
# Letters that some language's spreadsheet gives a meaning. The others stand for themselves.
_RESERVED = re.compile(r"[jnqrtw]", re.I)

Kind = Literal["general", "digits", "date", "scientific", "unknown"]


@dataclass(frozen=True)
class Section:
    kind: Kind
    tokens: tuple[str, ...] = ()


@dataclass(frozen=True)
class Format:
    sections: tuple[Section, ...]  # for positive numbers and, if given, negative ones and zero
    is_date: bool = False
    is_elapsed: bool = False


@lru_cache(1024)
def parse(code: str) -> Format:
    if code in _LOCAL_DATES:
        return Format((Section("date"),), is_date=True)
    if len(code) > LONGEST:
        return Format((Section("unknown"),))
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            parts.append([])
        elif re.fullmatch(_GENERAL, token, re.I):
            parts[-1].append("general")
        elif currency := _CURRENCY.fullmatch(token):
            parts[-1].append(f'"{currency[1]}"')
        elif not (re.fullmatch("[_*].", token, re.S) or _COLOUR.fullmatch(token)):
            parts[-1].append(token)
    if len(parts) > 1 and "@" in parts[-1]:  # that section is for text
        parts.pop()
    sections = tuple(_section(tuple(t for t in part if t != '""')) for part in parts[:3])
    is_date = sections[0].kind == "date"
    if not is_date and any(re.match(r"\[[<>=]", token) for part in parts for token in part):
        return Format((Section("unknown"),))
    return Format(sections, is_date, is_date and any(map(_ELAPSED.fullmatch, parts[0])))


def is_mask(code: str) -> bool:
    """Whether it is like 0000 or 000-00-0000, which shows an identifier and not an amount."""
    tokens = parse(code).sections[0].tokens
    return tokens.count("0") > 1 and {".", ",", "%"}.isdisjoint(tokens)


def _section(tokens: tuple[str, ...]) -> Section:
    if tokens in ((), ("general",), ("@",)):
        return Section("general")
    if any(token.lower() in ("e+", "e-") for token in tokens) and set(PLACES) & set(tokens):
        return Section("scientific")
    # A date has digits only for the parts of a second.
    bare = re.sub(r"(?i)s\]?[.,]0+", "s", "".join(t for t in tokens if t[0] not in '"\\'))
    has_places = bool(re.search("[0#?@]|general", re.sub(r"\[.*?\]", "", bare)))
    if any(map(_DATE_PART.fullmatch, tokens)):
        return Section("unknown" if has_places else "date")
    is_fraction = "/" in tokens and has_places
    strange = any(
        token[0] == "["
        or token in ('"', "\\")
        or _RESERVED.fullmatch(token)
        or (len(token) == 1 and token.isalpha() and not has_places)
        for token in tokens
    )
    return Section("unknown") if is_fraction or strange else Section("digits", tokens)
