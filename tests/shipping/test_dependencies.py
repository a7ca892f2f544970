"""What Ladder declares is what it imports."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support.data import ROOT

OWN = ("ladder", "ladder_core", "ladder_start", "models", "worker")
LOADED_BY_OTHERS = {"httptools", "psycopg", "python-multipart", "uvloop"}


def imported():
    for path in (path for package in OWN for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_each_dependency_is_imported_and_each_import_is_declared():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {re.match(r"[\w-]+", line)[0] for line in listed}
    providers = packages_distributions()
    foreign = set(imported()) - sys.stdlib_module_names - set(OWN)
    needed = {providers[name][0].lower().replace("_", "-") for name in foreign}
    assert declared == needed | LOADED_BY_OTHERS
