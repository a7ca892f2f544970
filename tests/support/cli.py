"""The command line, run three ways: on SQLite, on PostgreSQL, and through a server."""

import json
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from ladder.cli import ladder
from tests.support.data import PRODUCTS
from tests.support.migrated import copy_in_postgres
from tests.support.site import Site


class Cli:
    def __init__(self, site, url=None):
        self.site, self.url, self._tokens = site, url, {}

    def __call__(self, *arguments, actor="ada", exits=0, input=None, **variables):
        if self.url:
            if actor not in self._tokens:
                self._tokens[actor] = self.site.token(actor, "admin")
            own = {"LADDER_URL": self.url, "LADDER_TOKEN": self._tokens[actor]}
            own["LADDER_DATABASE_URL"] = "must not be used"
        else:
            own = self.site.variables(actor=actor)
        environment = {**own, "LADDER_DEBUG": "1", **variables}
        words = list(map(str, arguments))
        done = CliRunner().invoke(ladder, words, input, environment, catch_exceptions=False)
        assert done.exit_code == exits, done.output
        return done

    def lines(self, *arguments, **options):
        return list(map(json.loads, self(*arguments, "--json", **options).stdout.splitlines()))

    def json(self, *arguments, **options):
        [one] = self.lines(*arguments, **options)
        return one

    def job(self, text, *arguments, catalogue="products", **options):
        command = "submit", "-", "--catalogue", catalogue, "--wait", *arguments
        return self.json(*command, input=text, **options)


@pytest.fixture(params=["sqlite", "postgresql", "http"])
def cli(request, tmp_path):
    on_postgres = request.param == "postgresql"
    url = copy_in_postgres(request.getfixturevalue("postgres")) if on_postgres else None
    with ExitStack() as stack:
        site = stack.enter_context(Site(tmp_path, database_url=url))
        cli = Cli(site, stack.enter_context(site.serving()) if request.param == "http" else None)
        cli("catalogue", "import", "products", PRODUCTS)
        yield cli


@pytest.fixture
def direct(local):
    return Cli(local)
