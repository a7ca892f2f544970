"""The tables of `ladder_retired`, and the hook that serves them."""

import pickle
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pkgutil import resolve_name
from unittest import mock

import pytest

from ladder_core import errors
from ladder_core.search import bfs
from ladder_retired import moved_files, moved_operations, moved_store
from ladder_retired.hook import MODULES, NAMES
from models import fleet
from tests.support.data import ROOT
from tests.support.site import clean_environment


def run(script, folder=ROOT):
    """Run a script in a fresh process, where nothing has been imported or patched yet."""
    environment = {**clean_environment(), "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def has_source(module):
    path = ROOT.joinpath(*module.split("."))
    return path.with_suffix(".py").exists() or (path / "__init__.py").exists()


def test_every_entry_leads_to_its_target():
    for old, new in NAMES.items():
        assert resolve_name(old) is resolve_name(new), old
    for old, new in MODULES.items():
        if new is None:
            assert import_module(old).__name__ == old
            continue
        for name, value in list(vars(import_module(new)).items()):
            overruled = f"{old}:{name}" in NAMES or f"{old}.{name}" in MODULES
            if not (name.startswith("__") or overruled):
                assert getattr(import_module(old), name) is value, f"{old}:{name}"


def test_no_entry_is_in_two_tables():
    tables = (moved_files, moved_operations, moved_store)
    counts = Counter(old for table in tables for old in (*table.MODULES, *table.NAMES))
    assert [old for old, count in counts.items() if count > 1] == []


def test_no_entry_has_the_name_of_a_live_module():
    assert has_source("worker.seal") and has_source("worker")
    assert [old for old in (*MODULES, *NAMES) if has_source(old.replace(":", "."))] == []


def test_no_entry_has_the_name_of_something_in_a_live_module():
    entries = [old.split(":") for old in NAMES] + [old.rsplit(".", 1) for old in MODULES]
    live = [(module, name) for module, name in entries if module not in MODULES]
    script = f"""
from importlib import import_module
print([(module, name) for module, name in {live} if name in vars(import_module(module))])
"""
    assert run(script) == "[]\n"


@pytest.mark.parametrize(
    "statement",
    [
        "from worker.search.bfs import components as found",
        "import worker.search.bfs; found = worker.search.bfs.components",
        "import worker.search.bfs as old; found = old.components",
        "from worker.search import bfs; found = bfs.components",
        "from worker import search; found = search.bfs.components",
        "import worker; found = worker.search.bfs.components",
        "from worker.search.bfs import *; found = components",
        "from worker.search import *; found = bfs.components",
    ],
)
def test_every_way_of_importing_an_old_path_works_and_leaves_the_new_one_alone(statement):
    run(f"""
{statement}
import sys, ladder_core.search.bfs as new, ladder_core.search as package
assert found is new.components
assert package.bfs is new is sys.modules["ladder_core.search.bfs"]
""")


@pytest.mark.parametrize(
    ("module", "wanted"),
    [
        ("ladder.shapes", {"Job", "Reading"}),
        ("models.fleet", {"totals", "trouble"}),
        ("models.errors", {"Missing", "StoreError"}),
        ("worker.search.bfs", {"components", "distances"}),
        ("ladder.files.export", {"csv_bytes"}),
    ],
)
def test_a_star_import_takes_live_and_retired_names(module, wanted):
    names = {}
    exec(f"from {module} import *", names)
    assert wanted <= names.keys()


@pytest.mark.parametrize("module", ["worker", "models.fleet", "models.errors", "worker.search.bfs"])
def test_an_unknown_name_gets_the_usual_errors(module):
    with pytest.raises(AttributeError, match="has no attribute 'nothing'"):
        _ = import_module(module).nothing
    with pytest.raises(ImportError, match="cannot import name 'nothing'"):
        exec(f"from {module} import nothing")
    with pytest.raises(ModuleNotFoundError):
        import_module(f"{module}.nothing")


def test_a_retired_name_comes_before_the_new_modules_own(monkeypatch):
    monkeypatch.setitem(NAMES, "worker.search.bfs:WALL", "ladder_core.search.bfs:BACKWARD")
    assert (import_module("worker.search.bfs").WALL, bfs.WALL) == (2, 16)


@pytest.mark.parametrize("name", ["WALL", "_AHEAD", "distances"])
def test_a_patch_of_an_old_path_reaches_the_new_module_and_is_undone(name):
    before = getattr(bfs, name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(f"worker.search.bfs.{name}", "patched")
        assert getattr(bfs, name) == "patched"
    assert getattr(bfs, name) is before
    with mock.patch(f"worker.search.bfs.{name}", "mocked"):
        assert getattr(bfs, name) == "mocked"
    assert getattr(bfs, name) is before
    vars(bfs).pop("distances", None)  # an undone patch leaves the name's value behind


def test_a_patch_of_a_live_modules_retired_name_is_undone():
    with mock.patch("models.fleet.trouble", "mocked"):
        assert fleet.trouble == "mocked"
    assert fleet.trouble is fleet.last_chunk_error


def test_a_pickle_that_names_an_old_path_loads():
    assert pickle.loads(b"cmodels.errors\nMissing\n.") is errors.NotFound
    assert pickle.loads(b"cworker.search.bfs\ncomponents\n.") is bfs.components
    seal_plan = resolve_name("worker.seal:seal_plan")
    assert pickle.loads(pickle.dumps(seal_plan)) is seal_plan


def test_a_module_that_lost_a_name_can_still_be_reloaded_and_read():
    run("""
import importlib, inspect, models.fleet as fleet
assert importlib.reload(fleet).trouble is fleet.last_chunk_error
assert "def totals" in inspect.getsource(fleet)
assert "def totals" in fleet.__loader__.get_source(fleet.__name__)
""")


def test_nothing_is_loaded_until_a_name_is_used():
    run("""
import sys, ladder.files.xlsx, worker.search.bfs, models.errors
assert not {"ladder.files.formats", "ladder_core"} & set(sys.modules)
import worker.seal
assert not {"ladder_retired.search", "ladder_retired.seal"} & set(sys.modules)
""")


def test_a_module_of_shapes_is_reached_through_its_package():
    assert run("import ladder.shapes; print(ladder.shapes.audit.Entry.__name__)") == "Entry\n"


def test_a_users_own_models_and_worker_are_left_alone(tmp_path):
    for path in ("models/__init__.py", "models/errors.py", "worker/__init__.py", "worker/seal.py"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text("MINE = True")
    script = """
import importlib.util, sys
from ladder import Catalogue, Client
assert not {"models", "worker"} & set(sys.modules)
import models.errors, worker.seal
assert models.errors.MINE and not hasattr(models.errors, "Missing")
assert worker.seal.MINE and not hasattr(worker.seal, "seal_plan")
assert importlib.util.find_spec("worker.search") is None
"""
    run(script, tmp_path)
