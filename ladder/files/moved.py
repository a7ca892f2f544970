"""The first release's paths. `ladder.files.X` stands for the module that X has become."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_HOMES = {
    "formats": ("source",),
    "formats.books": ("display", "ods", "xls", "xlsx"),
    "formats.text": ("delimited", "delimiters", "json_rows", "json_scanner", "quoting"),
    "tables": ("columns", "header", "layout", "workbook"),
    "readers": ("catalogue", "cells", "mapping", "pairs"),
    "writers": ("export",),
}
_MOVED = {
    "ladder.files.text": "ladder.files.formats.text.decoding",
    **{f"ladder.files.{n}": f"ladder.files.{home}.{n}" for home in _HOMES for n in _HOMES[home]},
}


class _OldPath(ModuleType):
    """Imports nothing until one of its names is used."""

    def __getattr__(self, name: str) -> Any:
        # Tools ask every loaded module for its `__file__` and the like.
        if name.startswith("_") and name != "__all__":
            raise AttributeError(name)
        home = import_module(_MOVED[self.__name__])
        if name == "__all__":
            return getattr(home, name, [own for own in vars(home) if not own.startswith("_")])
        return getattr(home, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(import_module(_MOVED[self.__name__]), name, value)

    def __delattr__(self, name: str) -> None:
        delattr(import_module(_MOVED[self.__name__]), name)

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """What `dir` lists, and where a test's patch finds the value that it must put back."""
        home = sys.modules.get(_MOVED[self.__name__])
        return vars(home) if home else {}


def keep_old_paths(package: dict[str, Any]) -> None:
    for path in _MOVED:
        package[path.rpartition(".")[2]] = sys.modules[path] = _OldPath(path)
