"""The import hook that serves the tables of old paths and retired names."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ladder_retired import moved_files, moved_operations, moved_store

MODULES = moved_files.MODULES | moved_operations.MODULES | moved_store.MODULES
NAMES = moved_files.NAMES | moved_operations.NAMES | moved_store.NAMES

_PARENTS = {path.rpartition(".")[0] for path in MODULES}
_LOST_A_NAME = _PARENTS | {entry.partition(":")[0] for entry in NAMES}


def keep_old_names(package: str) -> None:
    """Serve the old paths and retired names under one of Ladder's top-level packages.

    Each package asks for itself, so a user's own `models` or `worker` is left alone.
    """
    sys.meta_path.insert(0, _Finder(package))
    if package in _LOST_A_NAME:
        sys.modules[package].__class__ = _Forwarding


def _home(path: str, name: str) -> tuple[ModuleType, str] | None:
    """Return the module that holds `path.name` now and its name there, or None if it never left."""
    if entry := NAMES.get(f"{path}:{name}"):
        module, _, new_name = entry.partition(":")
        return import_module(module), new_name
    new_path = MODULES.get(path)
    # A module's `__spec__`, `__path__` and the like are its own, and so are its old submodules.
    if new_path and not name.startswith("__") and f"{path}.{name}" not in MODULES:
        return import_module(new_path), name
    return None


def _retired_names(path: str) -> list[str]:
    return [entry.partition(":")[2] for entry in NAMES if entry.startswith(f"{path}:")]


def _exported_names(module: ModuleType) -> list[str]:
    """List what `import *` takes from a module, apart from its retired names."""
    own = vars(module)
    return list(own.get("__all__", (name for name in own if not name.startswith("_"))))


class _Forwarding(ModuleType):
    """A module that fetches each of its moved names from its new home, on use."""

    def __getattr__(self, name: str) -> Any:
        if home := _home(self.__name__, name):
            return getattr(*home)
        if f"{self.__name__}.{name}" in MODULES:
            return import_module(f"{self.__name__}.{name}")
        return super().__getattribute__(name)  # raises Python's usual error

    @property
    def __all__(self) -> list[str]:
        return _exported_names(self) + _retired_names(self.__name__)


class _OldPath(_Forwarding):
    """A module that is gone. A patch of one of its names reaches the name's new home."""

    def __setattr__(self, name: str, value: Any) -> None:
        if home := _home(self.__name__, name):
            setattr(*home, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        if home := _home(self.__name__, name):
            delattr(*home)
        else:
            super().__delattr__(name)

    @property
    def __all__(self) -> list[str]:
        names = _retired_names(self.__name__)
        if new_path := MODULES[self.__name__]:
            module = import_module(new_path)
            names += getattr(module, "__all__", None) or _exported_names(module)
        paths = (path.rpartition(".") for path in MODULES)
        return sorted({*names, *(child for parent, _, child in paths if parent == self.__name__)})

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """What `dir` lists, and where a test's patch finds the value that it must put back."""
        names = _retired_names(self.__name__)
        if new_path := MODULES[self.__name__]:
            names += [*vars(import_module(new_path)), *_retired_names(new_path)]
        return {name: getattr(self, name) for name in names if not name.startswith("__")}


class _OldPathLoader:
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldPath(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Run nothing, as an old path has no code of its own."""


class _ForwardingLoader:
    """Wraps a live module's loader, so that the module is made with its retired names."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        spec.loader = self._loader  # which runs the module's code, as for any other
        return _Forwarding(spec.name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)


class _Finder:
    """Finds one package's old paths, and its live modules that have lost a name."""

    def __init__(self, package: str) -> None:
        self._prefix = f"{package}."

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(self._prefix):
            return None
        loader: Any
        if name in MODULES:
            loader = _OldPathLoader()
            return ModuleSpec(name, loader, is_package=name in _PARENTS)
        if name in _LOST_A_NAME:
            for finder in sys.meta_path:
                if isinstance(finder, _Finder) or not hasattr(finder, "find_spec"):
                    continue
                if spec := finder.find_spec(name, path, target):
                    loader = _ForwardingLoader(spec.loader)
                    spec.loader = loader
                    return spec
        return None
