"""The first release's import paths, beyond the names that tests/released holds."""

import subprocess
import sys
from importlib import import_module

from ladder.files.writers import export


def test_an_old_path_stands_for_the_module_itself(monkeypatch):
    old, names = import_module("ladder.files.export"), {}
    monkeypatch.setattr(old, "SHEET_ROWS", 4)
    exec("from ladder.files.export import *; from ladder.files.cells import *", names)
    assert (export.SHEET_ROWS, names["csv_bytes"]) == (4, export.csv_bytes)
    assert "CodeReader" in names


def test_the_old_paths_load_nothing():
    script = (
        "import sys, ladder.files.shapes, ladder.files.xlsx;"
        "assert 'ladder.files.formats' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
