"""Marks for the tests that need a server or a browser, or are slow for another reason.

While you work, run the rest with `pytest -n 3 -m "not server and not browser and not slow"`.
"""

import pytest

from tests.support.servers import MariaDB, Postgres, Server
from tests.support.site import Site

MARKS = {
    "server": "needs PostgreSQL, MariaDB, MySQL, Redis, nginx, a sign-in provider or Ladder's own",
    "browser": "needs Chromium",
    "slow": "builds a package, or runs LibreOffice, a fuzzer or many of Ladder's own processes",
}

# A test gets a mark from any of these that it uses, directly or through another fixture.
_FIXTURES = {
    "server": {
        "postgres",
        "own_postgres",
        "mariadb",
        "mysql",
        "redis",
        "tls_redis",
        "serve",
        "running_provider",
    },
    "browser": {"browser"},
    "slow": {"convert", "shell", "staged"},
}

# These fixtures start a server for some of their parameters only.
_PARAMETERS = {
    "cli": {"postgresql", "http"},
    "database_url": {"postgresql"},
    "kept": {"postgresql"},
    "ladder": {"client"},
    "new_bank": {"postgresql", "mariadb", "mysql"},
    "way": {"upload"},
}

# Every way to start a server, or to use one that an earlier test has started.
_WAYS_TO_A_SERVER = [
    (Server, "__enter__"),
    (Postgres, "new_database"),
    (MariaDB, "client"),
    (Site, "server"),
    (Site, "serving"),
]


def marks_for(test):
    """The names of the marks that follow from a test's fixtures, parameters and own calls."""
    marks = {mark for mark, names in _FIXTURES.items() if names.intersection(test.fixturenames)}
    chosen = test.callspec.params if hasattr(test, "callspec") else {}
    if any(chosen.get(name) == value for name, values in _PARAMETERS.items() for value in values):
        marks.add("server")
    if hasattr(test, "function") and {"server", "serving"} & set(test.function.__code__.co_names):
        marks.add("server")  # its body calls `site.server()` or `site.serving()`
    return marks


def forbid_servers(monkeypatch):
    """Make any use of a server fail the test, so that none can go without its mark."""

    def refuse(*_, **__):
        pytest.fail(
            "This test uses a server but has no `server` mark. Give it @pytest.mark.server, or "
            "list its fixture in tests/support/marks.py."
        )

    for owner, method in _WAYS_TO_A_SERVER:
        monkeypatch.setattr(owner, method, refuse)
