"""A command imports only what it uses, and a server imports its use cases before any request."""

import subprocess
import sys

import pytest

from ladder import shapes
from ladder.protocol import OPERATIONS
from ladder.use_cases.directory import module_of
from tests.support.data import MAPPING, PRODUCTS

USE_CASE_MODULES = set(map(module_of, OPERATIONS.values()))
LISTING_MODULES = (
    "import atexit, sys; atexit.register(lambda: print(*filter(sys.modules.get, sys.modules)))"
)

NOT_FOR_A_LOCAL_JOB = {
    *("alembic", "celery", "cryptography", "fastapi", "httpx", "jinja2", "psycopg", "redis"),
    *("rich", "scipy", "sqlalchemy.dialects.postgresql", "ladder.applying.ledger"),
}
NOT_FOR_LOOKING = {*NOT_FOR_A_LOCAL_JOB, "chardet", "ladder.files.formats", "numba", "numpy"}


def imported_by(site, program, *arguments):
    command = [sys.executable, "-c", f"{LISTING_MODULES}\n{program}", *map(str, arguments)]
    done = subprocess.run(command, env=site.environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].split())


def imported_by_command(site, *arguments):
    return imported_by(site, "from ladder.cli import main; main()", *arguments)


@pytest.fixture
def job(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    return direct.job("SAV,LON")["id"]


def test_listing_jobs_imports_no_reader_no_search_and_no_other_use_case(local, job):
    imported = imported_by_command(local, "jobs")
    assert imported & USE_CASE_MODULES == {"ladder.use_cases.job_list"}
    assert not imported & {*NOT_FOR_LOOKING, "ladder.operations.jobs", "ladder.shapes.results"}


def test_each_public_shape_is_found_in_the_module_that_defines_it():
    for name in vars(shapes)["__all__"]:  # without the retired names
        shape = getattr(shapes, name)
        assert shape.__name__ == name and shape.__module__.startswith("ladder.shapes.")
        assert name in dir(shapes)
    assert not hasattr(shapes, "Field")


def test_a_job_on_sqlite_imports_nothing_that_serves_queues_or_applies(local, job):
    imported = imported_by_command(local, "submit", MAPPING, "--catalogue", "products")
    assert "numba" in imported
    assert not imported & NOT_FOR_A_LOCAL_JOB


def test_a_server_has_imported_every_use_case_before_it_starts(local):
    assert imported_by(local, "import ladder.server") >= USE_CASE_MODULES
