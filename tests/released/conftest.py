"""What each release stored, put back as its users would have it."""

import json
import re
import zipfile
from types import SimpleNamespace

import psycopg
import pytest

from tests.released.releases import FOLDER, RELEASES
from tests.support.site import Site


@pytest.fixture(params=RELEASES)
def release(request):
    """The folder of each release's fixtures in turn."""
    return FOLDER / request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def kept(request, release, tmp_path):
    """A release's database and home, upgraded; and what that release showed of them."""
    folder, url = release / request.param, None
    with zipfile.ZipFile(folder / "home.zip") as home:
        home.extractall(tmp_path / "home")
    (tmp_path / "home" / "signing.key").chmod(0o600)
    if request.param == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        # Lines that start with a backslash are for psql.
        dump = re.sub(r"(?m)^\\.*", "", (folder / "dump.sql").read_text())
        with psycopg.connect(url) as connection:
            connection.execute(dump)
    with Site(tmp_path, database_url=url) as site:
        contents = json.loads((folder / "contents.json").read_text())
        yield SimpleNamespace(site=site, folder=folder, **contents)
