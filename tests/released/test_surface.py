"""A program written against a release keeps working."""

import ast
import json
import re
import zipfile
from importlib import import_module
from pkgutil import resolve_name

import pytest

import ladder
from ladder.server import create_app
from tests.released import surface
from tests.released.releases import since
from tests.support.data import ROOT

PUBLIC_FACING = ("ladder", "ladder.client", "ladder.errors", "ladder.shapes", "ladder.words")


@pytest.fixture
def released(release):
    return json.loads((release / "surface.json").read_text())


def test_every_import_still_works(released):
    lost = [
        f"{module}:{name}"
        for module, names in released["imports"].items()
        for name in ["__name__", *names]
        if not hasattr(import_module(module), name)
    ]
    assert lost == []


def test_a_name_that_a_public_module_took_from_another_is_still_there(release):
    """An editor offers these as readily as a module's own, as it did `ladder.shapes.Reading`."""
    taken = []
    with zipfile.ZipFile(release / "client.zip") as client:
        files = {
            name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
            for name in client.namelist()
        }
        for module in PUBLIC_FACING:
            for node in ast.parse(client.read(files[module])).body:
                if isinstance(node, ast.ImportFrom) and node.module.startswith("ladder"):
                    names = (one for one in node.names if f"{node.module}.{one.name}" not in files)
                    taken += [(module, one.asname or one.name) for one in names]
    assert ("ladder.client", "Rules") in taken
    assert [both for both in taken if not hasattr(import_module(both[0]), both[1])] == []


def test_every_call_takes_the_same_arguments_and_needs_no_more(released):
    def accepts(call, then):
        now = surface.parameters(resolve_name(call))
        if now[:1] == ["self"]:  # a receiver is never given by name; that of `Service` was `caller`
            now[0] = then[0]
        by_position = released.get("positional", {}).get(call, len(then))
        same_places = [p.rstrip("=") for p in now[:by_position]] == [
            p.rstrip("=") for p in then[:by_position]
        ]
        all_taken = all(old in now or f"{old}=" in now for old in then)
        return same_places and all_taken and all(p.endswith("=") or p in then for p in now)

    assert [call for call, then in released["calls"].items() if not accepts(call, then)] == []


@since("1.1.0")
def test_an_argument_that_went_by_position_still_does(released):
    counts = released["positional"].items()
    assert [call for call, n in counts if len(surface.positional(resolve_name(call))) < n] == []


@pytest.mark.parametrize("part", ["commands", "routes"])
def test_every_command_flag_route_and_field_is_still_there(release, released, local, part):
    document = create_app(local.runtime).openapi()
    now = set(surface.commands() if part == "commands" else surface.routes(document))
    then = set(released[part])
    assert {line for line in then - now if not line.startswith("required: ")} == set()

    def is_old(line):  # whether what now requires something was there to be called
        owner = line.removeprefix("required: ").rpartition("." if " body" in line else " ")[0]
        return owner in then or f"{owner}: object" in then

    assert {line for line in now - then if line.startswith("required: ") and is_old(line)} == set()
    # The client of 1.0 knows each field's words, and fails on any other. Later ones take any word,
    # which test_clients.py shows.
    if release.name == "1.0.0":
        fields = {line.partition(" = ")[0] for line in then if " = " in line and " 20" in line}
        assert {line for line in now - then if line.partition(" = ")[0] in fields} == set()


def test_the_reference_page_lists_the_public_interface_and_nothing_else():
    page = (ROOT / "docs" / "reference.md").read_text()

    def listed(heading):
        [line] = [line for line in page.splitlines() if line.startswith(f"| {heading} |")]
        return sorted(re.findall(r"`(\w+)`", line.split("|")[2]))

    for module, names in surface.public_names().items():
        assert listed(f"`{module}`") == names
    for kind in (ladder.Ladder, ladder.Catalogue):
        methods = [name for name in vars(kind) if not name.startswith("_") and name != "perform"]
        assert listed(f"methods of `{kind.__name__}`") == sorted(methods)
