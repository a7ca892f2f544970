"""What each release stored, put back as its users would have it."""

import json
import re
import shutil
import zipfile
from functools import cache
from types import SimpleNamespace

import psycopg
import pytest
import sqlalchemy as sa

from tests.released.releases import FOLDER, RELEASES
from tests.support.site import Site


@pytest.fixture(params=RELEASES)
def release(request):
    """The folder of each release's fixtures in turn."""
    return FOLDER / request.param


@cache
def upgraded(folder, scratch, postgres):
    """Restore a site and upgrade it, once. Returns its home, and its database on `postgres`."""
    home, url = scratch / f"{folder.parent.name}-{folder.name}" / "home", None
    with zipfile.ZipFile(folder / "home.zip") as files:
        files.extractall(home)
    (home / "signing.key").chmod(0o600)
    if postgres:
        url = postgres.new_database()
        # Lines that start with a backslash are for psql.
        dump = re.sub(r"(?m)^\\.*", "", (folder / "dump.sql").read_text())
        with psycopg.connect(url) as connection:
            connection.execute(dump)
    Site(home.parent, database_url=url).close()
    return home, url and sa.make_url(url).database


@pytest.fixture(params=["sqlite", "postgresql"])
def kept(request, release, tmp_path, tmp_path_factory):
    """A copy of a release's upgraded site; and what that release showed of it."""
    folder = release / request.param
    postgres = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    home, database = upgraded(folder, tmp_path_factory.getbasetemp(), postgres)
    shutil.copytree(home, tmp_path / "home")
    with Site(tmp_path, database_url=postgres and postgres.new_database(database)) as site:
        contents = json.loads((folder / "contents.json").read_text())
        yield SimpleNamespace(site=site, folder=folder, **contents)
