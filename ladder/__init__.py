"""Ladder plans code migrations one character at a time. This package is what people touch.

`Catalogue` searches in memory. `local()` adds jobs and the audit log, and `Client` does the same
through a server.

>>> from ladder import Catalogue
>>> Catalogue(["SAV", "SAN", "SON", "LON"]).chain("SAV", "LON")
['SAV', 'SAN', 'SON', 'LON']
"""

from ladder import errors
from ladder.catalogue import Catalogue
from ladder.client import Client
from ladder.errors import LadderError
from ladder.files.reading import ReadOptions
from ladder.interface.methods import Ladder
from ladder.interface.rules import Rules
from ladder.opening import local

__all__ = [
    "Catalogue",
    "Client",
    "Ladder",
    "LadderError",
    "ReadOptions",
    "Rules",
    "errors",
    "local",
]
