"""The search's first home. `worker.search.X` is the very module `ladder_core.search.X`."""

import sys
from importlib import import_module

from ladder_core.search import SOLVER_VERSION as SOLVER_VERSION

__path__: list[str] = []  # which makes this a package

for _name in (
    *("alternatives", "bfs", "bridge", "chains", "check", "collisions", "compiled", "hamming"),
    *("index", "lookup", "reasons", "reference", "solve", "terrain"),
):
    _module = import_module(f"ladder_core.search.{_name}")
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = _module
