"""Today's Ladder and the first release, each with a home of its own and no servers."""

import atexit
import json
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from benchmarks.measure import run
from tests.support.data import write_pairs
from tests.support.site import LADDER, ROOT, clean_environment

FIRST_RELEASE = "ab5f056"


@cache
def first_release():
    """Its source, from this checkout's history. It runs on the libraries installed today."""
    folder = Path(tempfile.mkdtemp(prefix="ladder-first-release-"))
    atexit.register(shutil.rmtree, folder)
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


class Install:
    """It is used only through its commands, which all releases share."""

    def __init__(self, folder, catalogue, root=ROOT):
        self.folder, self.root = folder, root
        folder.mkdir(parents=True)
        self.run("catalogue", "import", "bench", catalogue.write(folder))
        # This builds the index and compiles the search, as any earlier job would have.
        self.submit([(catalogue.codes[0], catalogue.codes[-1])])

    def environment(self, broker_url=""):
        own = {"LADDER_HOME": str(self.folder / "home"), "LADDER_BROKER_URL": broker_url}
        return {**clean_environment(), **own}

    def run(self, *arguments, **options):
        return run(self, *arguments, root=self.root, **options)

    def output(self, *arguments):
        command = [*LADDER, *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment(), cwd=self.root, text=True)

    def submit(self, pairs, *flags, **options):
        file = pairs if isinstance(pairs, Path) else write_pairs(self.folder / "pairs.csv", pairs)
        return self.run("submit", file, "--catalogue", "bench", "--wait", *flags, **options)

    def latest(self):
        return json.loads(self.output("jobs", "--json").splitlines()[0])


def both(folder, catalogue):
    today = Install(folder / "today", catalogue)
    return today, Install(folder / FIRST_RELEASE, catalogue, first_release())
