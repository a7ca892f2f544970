"""Small helpers that put figures into words."""

from collections.abc import Sequence
from datetime import datetime


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def when(time: datetime | None) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S} UTC" if time else ""


def some(items: Sequence[object], shown: int = 10) -> str:
    """The first few of a list, and how many more there are."""
    more = f" and {len(items) - shown:,} more" if len(items) > shown else ""
    return ", ".join(map(str, items[:shown])) + more


def changed_position(before: str, after: str) -> int:
    """Where one step of a chain changes its code, from 1."""
    return next((n for n, (a, b) in enumerate(zip(before, after, strict=False), 1) if a != b), 0)
