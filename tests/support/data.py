"""Catalogues and pairs to test with."""

import os
import random
import string
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PRODUCTS = ROOT / "examples" / "products.txt"
MAPPING = ROOT / "examples" / "mapping.csv"

BANK = ["SAV", "SAL", "SOL", "LOL", "LON", "SON", "SAN"]
WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]


def real(name):
    """A public data file, which is not part of the project."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the data set {name} is not beside this checkout, in ../shared/data")
    return path


def without(reason):
    """A program that a test needs is missing: fine on a laptop, not in CI."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def numbers(count, digits, seed=1):
    return sorted(f"{n:0{digits}}" for n in random.Random(seed).sample(range(10**digits), count))


def pairs_of(codes, count, seed=1):
    draw = random.Random(seed)
    return [(draw.choice(codes), draw.choice(codes)) for _ in range(count)]


def write_pairs(path, pairs):
    path.write_text("old,new\n" + "".join(f"{old},{new}\n" for old, new in pairs))
    return path


def snake(steps):
    """Codes that form one chain with no short cut, in its order."""
    signs = string.digits + string.ascii_uppercase
    stairs = [signs[(n + 1) // 2] + signs[n // 2] for n in range(2 * len(signs) - 1)]
    codes = stairs
    while len(codes) <= steps:  # there and back again, with one code between the lanes
        lanes = (codes, codes[-1:], codes[::-1], codes[:1])
        codes = [stair + code for n, stair in enumerate(stairs) for code in lanes[n % 4]]
    return codes[: steps + 1]
