from tests.applying.conftest import bank, desk
from tests.files.test_own_columns import convert

__all__ = [
    "bank",
    "convert",
    "desk",
]


def pairs(rows):
    return [row.split(",") for row in rows.split()]
