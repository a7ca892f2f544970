from contextlib import ExitStack

import pytest

import ladder as package
from tests.support.data import PRODUCTS, ROOT


@pytest.fixture(params=["local", "client"])
def ladder(request, local, tmp_path, monkeypatch):
    """Each way in, as ada, with the example catalogue."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        if request.param == "local":
            opened = package.local(local.settings["home"], "ada")
        else:
            opened = package.Client(
                stack.enter_context(local.serving()), local.token("ada", "admin")
            )
        stack.enter_context(opened).import_catalogue("products", PRODUCTS)
        yield opened


@pytest.fixture
def job(ladder, local):
    grace = local.service("grace")
    return grace.wait(grace.submit([("SAV", "LON"), ("BND", "CRD")], "products").id)
