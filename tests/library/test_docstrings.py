"""Every public name has an example, and every example is run."""

import doctest
import inspect
import sqlite3
from contextlib import closing
from importlib import import_module

import ladder as package
from ladder import Catalogue, Client, Ladder
from ladder.interface.methods import OPERATIONS
from tests.support.data import ROOT, WORDS

OF_THE_PROTOCOL = {Ladder.__module__, *(one.__module__ for one in OPERATIONS.values())}


def public(cls):
    return [name for name in vars(cls) if not name.startswith("_")]


def run(tests):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert [test.name for test in tests if runner.run(test).failed] == []
    return runner.tries


def test_every_public_name_has_an_example():
    values = [getattr(package, name) for name in package.__all__ if name != "errors"]
    values += [getattr(cls, name) for cls in (Catalogue, Ladder) for name in public(cls)]
    values += [getattr(Client, name) for name in public(Client)]
    assert [value for value in values if ">>> " not in (inspect.getdoc(value) or "")] == []


def restore(source, target):
    with closing(sqlite3.connect(source)) as saved, closing(sqlite3.connect(target)) as database:
        saved.backup(database)


def test_the_examples_of_the_protocol_hold_for_both(ladder, job, local, tmp_path):
    database, saved = local.database.url.database, tmp_path / "saved.db"
    restore(database, saved)
    at_first = set(tmp_path.rglob("*"))
    for method in public(Ladder):
        names = {**vars(import_module("ladder.shapes")), "ladder": ladder, "job": job}
        text = Ladder.__doc__ + "\n" + getattr(Ladder, method).__doc__
        assert run([doctest.DocTestParser().get_doctest(text, names, method, None, 0)]) > 1
        # Each example begins with the same database and files. A new server would cost far more.
        restore(saved, database)
        for path in sorted(set(tmp_path.rglob("*")) - at_first, reverse=True):
            path.rmdir() if path.is_dir() else path.unlink()


def test_all_other_examples_hold(local, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    folders = ("ladder", "ladder_core", "models", "worker")
    paths = (path for name in folders for path in (ROOT / name).rglob("*.py"))
    shown = [path.relative_to(ROOT) for path in paths if ">>> " in path.read_text()]
    modules = {".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in shown}
    local.service().import_catalogue("products", "examples/products.txt")
    with local.serving() as url:
        names = {"words": Catalogue(WORDS), "url": url, "token": local.token("ada", "admin")}
        for module in sorted(modules - OF_THE_PROTOCOL):
            assert run(doctest.DocTestFinder().find(import_module(module), extraglobs=names))
