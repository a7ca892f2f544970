"""Ladder plans code migrations one character at a time. This package is what people touch.

from ladder import Client

with Client("http://127.0.0.1:8000", token) as ladder:
    print(ladder.plan("SAV", "LON", catalogue="products").chain)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ladder.client import Client
    from ladder.errors import LadderError
    from ladder.files.shapes import ReadOptions
    from ladder.shapes import Rules

__all__ = ["Client", "LadderError", "ReadOptions", "Rules"]

_HOMES = {
    "Client": "client",
    "LadderError": "errors",
    "ReadOptions": "files.shapes",
    "Rules": "shapes",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `ladder --help` pays for none of these."""
    if name not in _HOMES:
        raise AttributeError(f"module 'ladder' has no attribute {name!r}")
    return getattr(import_module(f"ladder.{_HOMES[name]}"), name)
