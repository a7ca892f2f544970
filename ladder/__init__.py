"""Ladder plans code migrations one character at a time. This package is what people touch.

`Catalogue` searches in memory. `local()` adds jobs and the audit log, and `Client` does the same
through a server.

>>> from ladder import Catalogue
>>> Catalogue(["SAV", "SAN", "SON", "LON"]).chain("SAV", "LON")
['SAV', 'SAN', 'SON', 'LON']
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ladder_retired.hook import keep_old_names

if TYPE_CHECKING:
    from ladder.catalogue import Catalogue
    from ladder.client import Client
    from ladder.files.shapes import ReadOptions
    from ladder.in_process import local
    from ladder.protocol import Ladder
    from ladder.shapes import Rules
    from ladder_core.errors import LadderError

__all__ = ["Catalogue", "Client", "Ladder", "LadderError", "ReadOptions", "Rules", "local"]

keep_old_names(__name__)

_HOMES = {
    "Catalogue": "catalogue",
    "Client": "client",
    "Ladder": "protocol",
    "LadderError": "errors",
    "ReadOptions": "files.shapes",
    "Rules": "shapes",
    "local": "in_process",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `ladder --help` pays for none of these."""
    if name == "errors":
        return import_module("ladder.errors")
    if name not in _HOMES:
        raise AttributeError(f"module 'ladder' has no attribute {name!r}")
    return getattr(import_module(f"ladder.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
