"""What differs from one machine to another. Windows and an old SQLite are only imitated."""

import getpass
import mimetypes
import sqlite3
import subprocess
import sys

import httpx2
import pytest
from click.testing import CliRunner

from ladder.cli import ladder
from ladder.service.caller import direct_actor
from ladder_core.errors import Misconfigured
from tests.support.data import PRODUCTS
from worker.settings import Settings

# Click alone is told that this is Windows, where it expands arguments as a shell would.
LADDER_WITH_CLICK_ON_WINDOWS = """
import os, types, click.core, ladder.cli
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
ladder.cli.main()
"""


def test_an_old_sqlite_is_named_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    command = ["plan", "SAV", "LON", "--catalogue", str(PRODUCTS)]
    done = CliRunner().invoke(ladder, command, env={"LADDER_HOME": str(tmp_path)})
    assert done.exit_code == 2
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1. Install" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_on_windows_codes_arrive_as_typed_and_redirected_output_is_utf_8(local):
    local.add_catalogue("signs", ["A$$1", "Ж$$1"])
    command = [sys.executable, "-c", LADDER_WITH_CLICK_ON_WINDOWS, "plan", "A$$1", "Ж$$1"]
    environment = {**local.environment(), "PYTHONIOENCODING": "cp1252", "1": "expanded"}
    done = subprocess.run([*command, "--catalogue", "signs"], env=environment, capture_output=True)
    assert done.stdout.startswith("A$$1 → Ж$$1\n".encode()), done.stderr


def test_on_windows_a_worker_refuses_to_start(local, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    done = CliRunner().invoke(ladder, ["worker"], env=local.variables())
    assert (done.exit_code, "cannot run on Windows" in done.stderr) == (2, True)


def test_on_windows_a_user_with_no_name_is_asked_for_one(tmp_path, monkeypatch):
    settings = Settings(home=tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(getpass.os, "environ", {})
    monkeypatch.setitem(sys.modules, "pwd", None)
    with pytest.raises(Misconfigured, match="Set LADDER_ACTOR"):
        direct_actor(settings)


def test_a_second_server_warns_before_it_has_made_a_key(local, tmp_path):
    local.service().audit_key()
    url = f"sqlite:///{local.settings['home']}/ladder.db"
    second, _ = local.server(home=tmp_path / "second", database_url=url)
    [warning] = second.events("key.not_shared")
    assert "LADDER_SIGNING_KEY" in warning["cause"]
    assert not (tmp_path / "second" / "signing.key").exists()


def test_the_consoles_files_keep_their_types_whatever_the_machine_says(local, monkeypatch):
    types = {"console.js": "text/javascript", "console.css": "text/css", "icon.svg": "image/svg"}
    mimetypes.init()
    for suffix in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("console.js")[0] == "text/plain"
    with local.serving() as url:
        for name, expected in types.items():
            assert httpx2.get(f"{url}/static/{name}").headers["Content-Type"].startswith(expected)
