"""Ladder away from its checkout. Its dependencies are borrowed from this environment."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from tests.support.data import ROOT, without
from tests.support.manual import walk_through
from tests.support.servers import until
from tests.support.site import Process, clean_environment

LIBRARY = """
from ladder import Catalogue, Rules

words = Catalogue(["hot", "dot", "dog", "lot", "log", "cog"])
ends, effort = ("hit", "cog"), words.explain("hit", "cog")
print(
    *words.chain(*ends), words.length(*ends), words.count(*ends), len(list(words.chains(*ends))),
    *words.neighbours("hot"), words.solve([ends], Rules(avoid=["dot"]))[0].outcome,
    *Catalogue(["dog", "big"]).bridge([("dog", "big")], Rules(avoid=["bog"])).register,
    words.stats().codes, effort.forward.visited, effort.bidirectional.visited,
)
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        without("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


class Install:
    """Ladder installed where nothing can be written, and away from the checkout."""

    def __init__(self, source, folder):
        self.folder, self.target = folder, folder / "site"
        pip = sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"
        run(*pip, "--target", self.target, source(folder))
        # A file in place of each folder for compiled code stops root too, as permissions do not.
        for package in self.target.glob("ladder_core/search/**/__pycache__"):
            shutil.rmtree(package)
            package.touch()
        (folder / "cache").touch()
        # -S leaves out the editable install, so nothing can come from the checkout.
        self.ladder = [sys.executable, "-S", str(self.target / "bin" / "ladder")]
        libraries = Path(click.__file__).parents[1]
        self.environment = {
            **clean_environment(),
            "PYTHONPATH": os.pathsep.join(map(str, [self.target, libraries])),
            "LADDER_HOME": str(folder / "home"),
            "XDG_CACHE_HOME": str(folder / "cache"),
        }
        self.environment.pop("NUMBA_CACHE_DIR", None)

    def run(self, *command, **variables):
        return run(*command, env=self.environment | variables, cwd=self.folder)

    def shell(self, script, **variables):
        ladder = f'ladder() {{ {shlex.join(self.ladder)} "$@"; }}\n'
        return self.run("bash", "-ec", ladder + script, **variables)

    def lacks(self):
        """Those of the files that no import would miss."""
        pages = (
            path for kind in ("html", "css", "js") for path in ROOT.glob(f"ladder/**/*.{kind}")
        )
        needed = {Path("models/migrations/env.py"), *(path.relative_to(ROOT) for path in pages)}
        return {path for path in needed if not (self.target / path).exists()}


@pytest.mark.slow
def test_a_git_url_runs_the_readme(tmp_path):
    install = Install(git_url, tmp_path)
    script, verdict = walk_through()
    assert verdict in install.shell(f"ladder examples\n{script}")
    assert install.lacks() == set()


@pytest.mark.slow
def test_a_wheel_runs_the_readme_and_a_worker_though_read_only(tmp_path, postgres, redis):
    install = Install(wheel, tmp_path)
    environment = install.environment
    plan = "ladder plan SAV LON --catalogue examples/products.txt"
    first = install.shell(f"ladder examples; {plan}", NUMBA_DEBUG_CACHE="1")
    second = install.shell(plan, NUMBA_DEBUG_CACHE="1")
    assert "SAV → SAN → SON → LON" in first
    assert "data saved" in first
    assert "data loaded" in second
    assert "data saved" not in second

    script, verdict = walk_through()
    assert verdict in install.shell(script)

    queue = {"LADDER_DATABASE_URL": postgres.new_database(), "LADDER_BROKER_URL": redis.url}
    install.shell("ladder db upgrade", **queue)
    command = [*install.ladder, "worker", "--concurrency=1"]
    worker = Process(command, environment | queue, tmp_path / "worker.log", tmp_path)
    try:
        assert "SAV → SAN → SON → LON" in install.shell(plan, **queue)
        until(lambda: worker.events("chunk.done"))
    finally:
        worker.kill()

    # A user's own modules of these names are beside the program.
    for name in ("models", "worker"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('Ladder imported this')")
    shown = run(sys.executable, "-S", "-c", LIBRARY, env=environment, cwd=tmp_path)
    assert shown.endswith("hit hot dot dog cog 5 2 2 dot lot found dig 6 7 7\n")
    assert install.lacks() == set()
