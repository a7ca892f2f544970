"""A number as a spreadsheet displays it. The workbook libraries give only its value and format."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from ladder.files import damage
from ladder.files.table import Damaged, Number

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]|.', re.IGNORECASE | re.DOTALL)
_PLACES = ("0", "#", "?")
_UNKNOWN_FORMAT = "has a number format that cannot be reproduced; format the column as text"


def display_number(value: float, number_format: str | None) -> str:
    """Follow the format, as far as formats are used for codes.

    >>> display_number(123, "00000"), display_number(123.0, "General")
    ('00123', '123')
    """
    if abs(value) >= 10**damage.EXACT_DIGITS or not math.isfinite(value):
        return Damaged(str(value), damage.ROUNDED)
    exact = Decimal(f"{value:.15g}")
    general = f"{exact:f}"
    sections = _sections(number_format or "General")
    if value < 0 and len(sections) > 1:
        tokens, sign = sections[1], ""
    else:
        tokens = sections[2] if value == 0 and len(sections) > 2 else sections[0]
        sign = "-" * (value < 0)
    if tokens in ((), ("general",), ("@",)):
        return Number(general)
    if "e+" in tokens or "e-" in tokens:
        return Damaged(f"{value:.2E}", damage.SCIENTIFIC)
    if {"/", "?"} <= set(tokens) or any(re.match(r"\[[<>=]", token) for token in tokens):
        return Damaged(general, _UNKNOWN_FORMAT)
    text = sign + _fill(tokens, abs(exact)).strip()
    return Number(text) if text == general and tokens.count("0") <= 1 else text


def display_date(value: date | time | timedelta) -> Damaged:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return Damaged(str(value), damage.DATE)


@lru_cache(256)
def _sections(number_format: str) -> list[tuple[str, ...]]:
    """The tokens for positive numbers, negative ones and zero, less colours and spacing."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:255]):
        if token == ";":
            sections.append([])
        elif token.lower() in ("general", "e+", "e-"):
            sections[-1].append(token.lower())
        elif token.startswith("[$"):
            sections[-1].append(f'"{token[2:-1].partition("-")[0]}"')
        elif not re.match(r"[_*].|\[\w", token):
            sections[-1].append(token)
    return [tuple(token for token in tokens if token != '""') for tokens in sections]


def _fill(tokens: tuple[str, ...], value: Decimal) -> str:
    if "general" in tokens or "@" in tokens:
        return "".join(f"{value:f}" if t in ("general", "@") else _literal(t) for t in tokens)
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    places = sum(token in _PLACES for token in after)
    scaled = value.scaleb(2 * tokens.count("%") + places).to_integral_value(ROUND_HALF_UP)
    whole, fraction = divmod(int(scaled), 10**places)
    text = _fill_whole(before, whole)
    if point < len(tokens):
        digits = list(str(fraction).zfill(places).rstrip("0"))
        text += "."
        for token in after:
            if token in _PLACES:
                text += digits.pop(0) if digits else "0" * (token == "0")
            else:
                text += _literal(token)
    return text


def _fill_whole(tokens: tuple[str, ...], whole: int) -> str:
    """Fill the places from the right. The leftmost takes whatever digits remain."""
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    digits = str(whole).lstrip("0").zfill(tokens.count("0"))
    parts = [_literal(token) for token in tokens]
    if "," in tokens and places:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
    for at in reversed(places):
        cut = 0 if at == places[0] else -1
        parts[at], digits = digits[cut:], digits[:cut]
    return "".join(parts)


def _literal(token: str) -> str:
    if token.startswith('"'):
        return token[1:-1]
    return "" if token == "," else token.removeprefix("\\")
