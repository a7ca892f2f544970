"""The slow libraries are loaded only by the commands that use them."""

import subprocess
import sys

from tests.support.data import MAPPING, PRODUCTS

LISTING_MODULES = (
    "import atexit, sys; atexit.register(lambda: print(*filter(sys.modules.get, sys.modules)))"
)
FOR_SERVERS = {"authlib", "celery", "fastapi", "psycopg", "redis", "uvicorn"}


def imported_by(site, program, *arguments):
    command = [sys.executable, "-c", f"{LISTING_MODULES}\n{program}", *map(str, arguments)]
    done = subprocess.run(command, env=site.environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].split())


def imported_by_command(site, *arguments):
    return imported_by(site, "from ladder.cli import main; main()", *arguments)


def test_a_job_on_sqlite_loads_the_search_and_listing_it_does_not(local):
    submitting = imported_by_command(local, "submit", MAPPING, "--catalogue", PRODUCTS)
    assert submitting & {*FOR_SERVERS, "numba", "scipy"} == {"numba"}
    assert imported_by_command(local, "jobs") & {*FOR_SERVERS, "numba"} == set()


def test_the_library_and_the_client_load_no_database(local):
    imported = imported_by(local, "import ladder")
    assert {"ladder.catalogue", "ladder.client"} <= imported
    assert imported & {*FOR_SERVERS, "models", "numba", "sqlalchemy", "worker"} == set()
