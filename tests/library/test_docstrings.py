"""Every public name has an example, and every example is run."""

import doctest
import inspect
from importlib import import_module

import pytest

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


@pytest.mark.parametrize("method", public(Ladder))
def test_the_examples_of_the_protocol_hold_for_both(ladder, job, method):
    names = {**vars(import_module("ladder.shapes")), "ladder": ladder, "job": job}
    text = Ladder.__doc__ + "\n" + getattr(Ladder, method).__doc__
    assert run([doctest.DocTestParser().get_doctest(text, names, method, None, 0)]) > 1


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
