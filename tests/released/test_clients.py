"""Each release's own client works with today's server."""

import subprocess
import sys
from pathlib import Path

from tests.support.data import ROOT
from tests.support.site import clean_environment

PROGRAM = Path(__file__).with_name("client_program.py")


def test_every_method_of_a_released_client_works(release, kept):
    tokens = [kept.site.token(name, "admin") for name in ("di", "bob")]
    with kept.site.serving() as url:
        done = subprocess.run(
            [sys.executable, PROGRAM, release.name, url, *tokens, ROOT / "examples"],
            env={**clean_environment(), "PYTHONPATH": str(release / "client.zip")},
            cwd=kept.site.folder,
            capture_output=True,
            text=True,
        )
    assert done.stdout == "done\n", done.stderr
