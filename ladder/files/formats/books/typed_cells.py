"""A workbook's numbers, dates and booleans as cells that remember what was stored."""

import math
import re
from datetime import datetime, time, timedelta
from functools import lru_cache

from ladder.files import damage
from ladder.files.formats.books.number_formats import (
    BOOLEAN,
    GENERAL,
    LONGEST,
    UNDEFINED,
    display_date,
    display_number,
    parse,
)
from ladder.files.table import Damaged, TypedNumber, Verbatim, typed

_DAY = 86_400
_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001
_DAYS_TO_1904 = 1462
_MARCH_1900 = 61  # Excel counts a 29 February before it
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_TEXT_FORMULA = re.compile(r'(?:of:)?="((?:[^"]|"")*)"')


def number_cell(literal: str, number_format: str, from_1904: bool = False) -> str:
    if len(number_format) > LONGEST:  # or it would be stored again with every cell
        number_format = UNDEFINED
    if parse(number_format).is_date:
        return _serial_cell(literal, number_format, from_1904)
    if number_format == BOOLEAN and literal in ("0", "1"):
        return boolean_cell(literal == "1")
    if literal.isdigit() and literal.isascii() and literal[0] != "0":
        if number_format == GENERAL and len(literal) <= damage.EXACT_DIGITS:
            return TypedNumber(literal, "number", literal, GENERAL)
        value, exact = float(literal), literal  # with more digits, perhaps, than a float holds
    else:
        exact = _exact(value := float(literal))
    if not math.isfinite(value):
        return Damaged(literal, damage.ERROR)
    return typed(display_number(value, number_format), "number", exact, number_format)


def iso_cell(text: str, number_format: str) -> str:
    """Make a cell of a date, a time or a duration that is stored in ISO 8601."""
    try:
        days, usual = _days(text.strip())
    except (ValueError, OverflowError):
        return Damaged(text, damage.DATE)
    return _date_cell(days, number_format if parse(number_format).is_date else usual)


def boolean_cell(value: bool) -> str:
    return typed("TRUE" if value else "FALSE", "boolean", str(int(value)), GENERAL)


def formula_cell(formula: str, saved: str | None) -> str:
    """Make a cell of a formula's saved result, or a damaged one if it was never calculated."""
    if formula.endswith('"') and (constant := _TEXT_FORMULA.fullmatch(formula)):
        return Verbatim(constant[1].replace('""', '"'))
    return Damaged(formula, damage.NOT_CALCULATED) if saved is None else saved


def iso_text(days: float, number_format: str) -> Damaged:
    try:
        span = timedelta(milliseconds=round(days * _DAY * 1000))
        if parse(number_format).is_elapsed:
            hours, rest = divmod(abs(span), timedelta(hours=1))
            return Damaged(f"{'-' * (days < 0)}{hours}{str(rest)[1:]}", damage.DATE)
        if 0 <= days < 1:
            return display_date((_EPOCH + span).time())
        return display_date(_EPOCH + span + timedelta(0 < days < _MARCH_1900 - 1))
    except OverflowError:
        return Damaged(_exact(days), damage.DATE)


@lru_cache(4096)  # eleven years of days
def _serial_cell(literal: str, number_format: str, from_1904: bool) -> str:
    if not math.isfinite(days := float(literal)):
        return Damaged(literal, damage.ERROR)
    if from_1904 and days >= 1 and not parse(number_format).is_elapsed:
        days += _DAYS_TO_1904
    return _date_cell(days, number_format)


def _date_cell(days: float, number_format: str) -> str:
    return typed(iso_text(days, number_format), "date", _exact(days), number_format)


def _days(text: str) -> tuple[float, str]:
    """The days that xlsx would store, and a format that shows them."""
    if duration := _DURATION.fullmatch(text):
        days, hours, minutes, seconds = (float(part or 0) for part in duration.groups()[1:])
        span = timedelta(days, seconds, minutes=minutes, hours=hours) / timedelta(1)
        return -span if duration[1] else span, "h:mm:ss" if span < 1 else "[h]:mm:ss"
    if re.match(r"T?\d\d:", text):
        moment = datetime.combine(_EPOCH, time.fromisoformat(text), None)
        return (moment - _EPOCH) / timedelta(1), "h:mm:ss"
    days = (datetime.fromisoformat(text).replace(tzinfo=None) - _EPOCH) / timedelta(1)
    days -= 2 <= days < _MARCH_1900
    return days, "yyyy-mm-dd" if days.is_integer() else "yyyy-mm-dd hh:mm:ss"


def _exact(value: float) -> str:
    return repr(value).removesuffix(".0")
