"""An account's key: how it is read from a cell, shown, and told from another spelling of it."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from ladder.files.codes import quote
from ladder.files.damage import DATE, damage_in
from ladder.files.placeholders import is_gap
from ladder.files.table import Damaged
from ladder_core.errors import BadInput

Account = tuple[int, str, str]  # its row in the file, its key and its code

KEY_SEPARATOR = "\t"  # between the parts of a key that has several columns

_NON_BREAKING = re.compile("[\u00a0\u2007\u2009\u202f]")
_DECIMAL = re.compile(r"(?<=\d)[.,]0{1,2}$")
_GROUPED = re.compile(r"\d{1,3}([,.'’_ ])\d{2,3}(?:\1\d{2,3})*(?<=\d{3})")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,]+) ?(?:Z|UTC|GMT)?([+-][\d:]+)?")

SEPARATORS = "thousands separators"
ZEROS = "leading zeros"
CASE_OR_MARKS = "case or punctuation"


def _one_spelling_of_time(part: str) -> str:
    """Write a time in UTC, and midnight as its date. One with no zone is taken to be in UTC.

    >>> _one_spelling_of_time("2019-03-10 10:15:00.000 +0100")
    '2019-03-10T09:15:00'
    """
    if found := _TIME.fullmatch(part):
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(found[1] + (found[2] or "Z")).astimezone(UTC)
            return moment.replace(tzinfo=None).isoformat().removesuffix("T00:00:00")
    return part


# What programs do to keys, and how each is undone. They are undone in this order.
_CHANGES: dict[str, Callable[[str], str]] = {
    "quotes": lambda part: part.strip("'\"‘’“” "),
    "how a time is spelt": _one_spelling_of_time,
    "a final .0": lambda part: _DECIMAL.sub("", part),
    SEPARATORS: lambda part: re.sub(r"\D", "", part) if _GROUPED.fullmatch(part) else part,
    "spaces": lambda part: part.replace(" ", ""),
    CASE_OR_MARKS: lambda part: re.sub(r"[\W_]", "", part).casefold(),
    ZEROS: lambda part: part.lstrip("0"),
}


def without_padding(cell: str) -> str:
    key = str(cell.strip())
    return key if key.isascii() else _NON_BREAKING.sub(" ", key)


def key_of(cell: str) -> str:
    """Return a cell's key, which loses its padding and nothing else."""
    key = without_padding(cell)
    damage = cell.flaw if isinstance(cell, Damaged) else damage_in(key)
    if not key or key == "NULL" or (is_gap(key) and not key.isalpha()):
        raise BadInput(
            "the key is empty or null. Every account needs a key of its own. If the row is a "
            "total or a footer, remove it."
        )
    if damage and (damage != DATE or isinstance(cell, Damaged)):  # a key may well look like a date
        raise BadInput(f"the key {quote(key)} {damage}.")
    if not key.isprintable() or "\ufffd" in key:
        raise BadInput(f"the key {quote(key)} holds a character that cannot be seen or decoded.")
    return key


def shown_key(key: str) -> str:
    return quote(key.replace(KEY_SEPARATOR, ", "))


def bare(key: str) -> str:
    """Strip a key of all that a program may have changed, to find its other spellings.

    >>> bare("'004,101.0"), bare("4101")
    ('4101', '4101')
    """
    if key.isdigit():
        return key.lstrip("0")
    parts = key.split(KEY_SEPARATOR)
    for undo in _CHANGES.values():
        parts = list(map(undo, parts))
    return KEY_SEPARATOR.join(parts)


def differences(one: str, other: str) -> set[str]:
    """Name the ways in which two spellings of a key differ.

    >>> sorted(differences("4101", "4,101.0"))
    ['a final .0', 'thousands separators']
    """
    found = set()
    for left, right in zip(one.split(KEY_SEPARATOR), other.split(KEY_SEPARATOR), strict=True):
        for name, undo in _CHANGES.items():
            if left == right:
                break
            undone = undo(left), undo(right)
            if undone != (left, right):
                found.add(name)
            left, right = undone
    return found
