"""Ladder as a guest in someone else's process."""

import subprocess
import sys

import openpyxl
import pytest

import ladder
from tests.support.servers import free_port
from tests.support.site import clean_environment


@pytest.fixture
def python(tmp_path):
    def python(script, **variables):
        environment = {**clean_environment(), "LADDER_HOME": str(tmp_path / "home"), **variables}
        options = {"cwd": tmp_path, "env": environment, "text": True}
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return python


def test_a_catalogue_loads_no_service_and_local_explains_a_clash(python, tmp_path):
    for name in ("models", "worker"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('Ladder imported this')")
    printed = python("""
import sys, ladder
print({"numba", "numpy", "sqlite3", "sqlalchemy"} & set(sys.modules))
words = ladder.Catalogue(["BND", "CRD"])
print(words.bridge([("BND", "CRD")]).register, words.explain("BND", "CRD").forward.levels)
print({"celery", "sqlalchemy", "fastapi", "pandas", "polars"} & set(sys.modules))
try:
    ladder.local()
except ladder.LadderError as error:
    print(error)
""")
    assert printed.startswith("set()\n['BRD'] [1]\nset()\nYour own module `models` hides")


def test_local_stays_local_whatever_is_set(tmp_path, monkeypatch):
    nowhere = f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("LADDER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LADDER_DATABASE_URL", f"postgresql://{nowhere}/x")
    monkeypatch.setenv("LADDER_BROKER_URL", f"redis://{nowhere}")
    monkeypatch.setenv("LADDER_URL", f"http://{nowhere}")
    with ladder.local() as local:
        local.import_catalogue("one", ["A"])
    assert (tmp_path / "home" / "ladder.db").exists()


def test_the_process_is_left_as_it_was(python, tmp_path, redis):
    book = openpyxl.Workbook()
    book.active.append(["SAV", "SAN"])
    book.save(tmp_path / "pairs.xlsx")
    (tmp_path / "long.csv").write_text(f'old,new,note\nSAV,SAN,"{"x" * 200_000}"\n')
    script = """
import csv, gc, logging, os, signal, sys, warnings
# What these do when they are imported is their own affair.
import alembic.command, celery, celery._state, numba.core.registry, openpyxl, redis
numba.njit(lambda: 1)()
csv.field_size_limit(10)

def state():
    return {
        "environment": dict(os.environ), "csv": csv.field_size_limit(), "folder": os.getcwd(),
        "warnings": warnings.filters[:], "logging": (logging.root.level, logging.root.handlers[:]),
        "signals": [signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM)],
        "path": sys.path[:],
        "collector": gc.get_threshold(), "celery": celery._state._tls.current_app,
        "numba": numba.config.CACHE_DIR,
    }

before = state()
import ladder
from worker.broker import Broker

with ladder.local() as local:
    local.import_catalogue("bank", ["SAV", "SAN"])
    for name in ("pairs.xlsx", "long.csv"):
        assert local.submit(name, "bank").counts["found"] == 1
broker = Broker(os.environ["QUEUE"])
assert broker.publish([(7, 0)]) and broker.waiting() == {7}
print([name for name, value in state().items() if value != before[name]])
"""
    foreign = dict.fromkeys(
        ("CELERY_BROKER_URL", "CELERY_BROKER_WRITE_URL", "CELERY_RESULT_BACKEND"),
        f"redis://127.0.0.1:{free_port()}",
    )
    assert python(script, QUEUE=redis.url, CELERY_CONFIG_MODULE="absent", **foreign) == "[]\n"
