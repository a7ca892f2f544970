"""What `ladder.files.moved` offered in 1.1, before the hook took over its work."""

from importlib import import_module
from typing import Any

from ladder_retired.moved_files import MODULES


def keep_old_paths(package: dict[str, Any]) -> None:
    """Put each module that once lay directly in `ladder.files` into a namespace, by its name."""
    for path in MODULES:
        parent, _, name = path.rpartition(".")
        if parent == "ladder.files":
            package[name] = import_module(path)
