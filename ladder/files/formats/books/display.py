"""A number as a spreadsheet displays it. A workbook stores only its value and its format."""

import math
import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache, partial

from ladder.files import damage
from ladder.files.formats.books.number_formats import GENERAL, PLACES, parse
from ladder.files.table import Damaged, Number

_EXACT = Context(28, ROUND_HALF_UP)  # the host may have set its own context otherwise
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")
_MEANINGFUL = (*PLACES, ",", ".", "%")
_USUAL = re.compile(r"x*(?P<number>(?:(?P<grouped>#,##0)|0+)(?:\.(?P<decimals>0{1,9}))?)x*")
_TOO_LONG = 10**damage.EXACT_DIGITS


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
