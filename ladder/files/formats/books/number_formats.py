"""Number formats, and how each displays a number (ECMA-376 part 1, 18.8.30 and 18.8.31)."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache, partial
from typing import Literal

from ladder.files import damage
from ladder.files.table import Damaged, Number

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

_EXACT = Context(28, ROUND_HALF_UP)  # the host may have set its own context otherwise
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")
_MEANINGFUL = (*PLACES, ",", ".", "%")
_USUAL = re.compile(r"x*(?P<number>(?:(?P<grouped>#,##0)|0+)(?:\.(?P<decimals>0{1,9}))?)x*")
_TOO_LONG = 10**damage.EXACT_DIGITS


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


def display_number(value: float, number_format: str | None) -> str:
    """Follow the format, or say that it cannot be followed.

    >>> display_number(123, "00000"), display_number(123.0, "General")
    ('00123', '123')
    """
    if abs(value) >= _TOO_LONG or not math.isfinite(value):
        return Damaged(str(value).removesuffix(".0"), damage.ROUNDED)
    general = f"{value + 0:.15g}"
    if "e" in general:
        general = f"{Decimal(general):f}"
    sections = parse(number_format or GENERAL).sections
    if value < 0 and len(sections) > 1:
        section, sign = sections[1], ""
    else:
        section = sections[2] if value == 0 and len(sections) > 2 else sections[0]
        sign = "-" * (value < 0)
    match section.kind:
        case "general":
            return Number(general)
        case "scientific":
            return Damaged(f"{value:.2E}", damage.SCIENTIFIC)
        case "date":
            return Damaged(general, damage.DATE)
        case "unknown":
            return Damaged(general, damage.UNKNOWN_FORMAT)
    text = _filler(section.tokens)(Decimal(general.lstrip("-"))).strip()
    if sign and re.search("[1-9]", text):
        text = sign + text
    return Number(text) if text == general and section.tokens.count("0") <= 1 else text


def display_date(value: date | time | timedelta) -> Damaged:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return Damaged(str(value), damage.DATE)


@lru_cache(1024)
def _filler(tokens: tuple[str, ...]) -> Callable[[Decimal], str]:
    only_words = set(_MEANINGFUL).isdisjoint(tokens) and "".join(map(_literal, tokens)).strip()
    if only_words or "general" in tokens or "@" in tokens:
        return lambda value: "".join(
            f"{value:f}" if token in ("general", "@") else _literal(token) for token in tokens
        )
    if usual := _USUAL.fullmatch("".join(t if t in _MEANINGFUL else "x" for t in tokens)):
        return _usual_filler(tokens, usual)
    # A comma between places groups the digits. Each one after the last divides by a thousand.
    outline = "".join("0" if t in PLACES else t if t in (",", ".") else " " for t in tokens)
    thousands = sum(map(len, re.findall(r"(?<=0),+(?![0,])", outline)))
    point = tokens.index(".") if "." in tokens else len(tokens)
    grouped = bool(re.search("0,+0", outline[:point]))
    scale = 2 * tokens.count("%") - 3 * thousands
    before, after = tokens[:point], tokens[point:]
    return partial(_fill, _whole_filler(before, grouped), after, outline[point:].count("0"), scale)


def _usual_filler(tokens: tuple[str, ...], usual: re.Match[str]) -> Callable[[Decimal], str]:
    """Display the usual formats of amounts with Python's own formatting, which is far quicker."""
    before = "".join(map(_literal, tokens[: usual.start("number")]))
    after = "".join(map(_literal, tokens[usual.end("number") :]))
    last_place = Decimal(1).scaleb(-len(usual["decimals"] or ""))
    style = ",f" if usual["grouped"] else f"0{len(usual['number'])}f"
    return lambda value: f"{before}{_EXACT.quantize(value, last_place):{style}}{after}"


def _fill(
    fill_whole: Callable[[int], str],
    after: tuple[str, ...],
    places: int,
    scale: int,
    value: Decimal,
) -> str:
    scaled = _EXACT.to_integral_value(_EXACT.scaleb(value, scale + places))
    whole, fraction = divmod(int(scaled), 10**places)
    text = fill_whole(whole)
    digits = list(str(fraction).zfill(places).rstrip("0")) if after else []
    for token in after:
        if token in PLACES:
            text += digits.pop(0) if digits else "0" * (token == "0")
        else:
            text += _literal(token)
    return text


def _whole_filler(tokens: tuple[str, ...], grouped: bool) -> Callable[[int], str]:
    """Fill the places from the right. The leftmost takes whatever digits remain."""
    places = [at for at, token in enumerate(tokens) if token in PLACES]
    literals = ["" if token in PLACES else _literal(token) for token in tokens]
    zeros = [tokens[at] == "0" for at in places]

    def fill(whole: int) -> str:
        digits = str(whole) if whole else ""
        digits = "0" * sum(zeros[: max(len(places) - len(digits), 0)]) + digits
        if grouped:
            digits = _THOUSANDS.sub(",", digits)
        parts = literals.copy()
        for at in reversed(places):
            cut = 0 if at == places[0] else -1
            parts[at], digits = digits[cut:], digits[:cut]
        return "".join(parts) + digits

    return fill


def _literal(token: str) -> str:
    if token.startswith('"'):
        return token[1:-1]
    return "" if token == "," else token.removeprefix("\\")
