"""Small helpers that put figures into words."""

from collections.abc import Sequence
from datetime import datetime


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def counted(number: int, noun: str, one: str, several: str) -> str:
    """A number of things, and the verb that agrees with it."""
    return f"{plural(number, noun)} {one if number == 1 else several}"


def when(time: datetime | None) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S} UTC" if time else ""


def some(items: Sequence[object], shown: int = 10, total: int | None = None) -> str:
    """The first few of a list, and how many more there are: in it, or in a longer `total`."""
    first = items[:shown]
    left = (len(items) if total is None else total) - len(first)
    return ", ".join(map(str, first)) + (f" and {left:,} more" if left > 0 else "")


def shortened(text: str, longest: int) -> str:
    """Cut a long text short, and mark where."""
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


def visible(text: str) -> str:
    """Escape what would let users' text move the cursor, recolour the screen or forge a line."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def changed_position(before: str, after: str) -> int:
    """Where one step of a chain changes its code, from 1."""
    return next((n for n, (a, b) in enumerate(zip(before, after, strict=False), 1) if a != b), 0)
