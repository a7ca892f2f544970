"""Narrow a test to the databases and the ways in on which it could differ."""

import pytest

# For a test of `site` or `office` whose SQL other tests run on PostgreSQL too.
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


def through(*ways):
    """Run a test of `cli` only so. The server of `http` is on SQLite, so it covers that too."""
    return pytest.mark.parametrize("cli", ways, indirect=True)
