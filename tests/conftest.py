import gc
import os
import signal
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support import compiled_sql
from tests.support.bank import Bank
from tests.support.data import without
from tests.support.forking import ForkingSite
from tests.support.marks import MARKS, forbid_servers, marks_for
from tests.support.migrated import copy_in_postgres
from tests.support.servers import MariaDB, MySQL, NotInstalled, Postgres, Redis, in_memory
from tests.support.site import clean_environment

pytest_plugins = [f"tests.support.{name}" for name in ("cli", "library", "office", "web")]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

for name in os.environ.keys() - clean_environment().keys():
    del os.environ[name]

# No test needs a public certificate authority, and each HTTP client would take 30 ms to load them.
os.environ.pop("SSL_CERT_FILE", None)
os.environ["SSL_CERT_DIR"] = os.devnull

if folder := in_memory():  # for `tmp_path`, where most tests commit to SQLite again and again
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(folder))

compiled_sql.share_between_engines()

# A shell starts a background command with Ctrl-C ignored, and every process that a test starts
# would inherit that. A handler that does nothing is the same to us, and is not inherited.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, lambda *_: None)


def pytest_configure(config):
    for mark, meaning in MARKS.items():
        config.addinivalue_line("markers", f"{mark}: {meaning}")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Keep the garbage collector off what the imports make, as the `ladder` command does."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def pytest_itemcollected(item):
    for mark in marks_for(item):
        item.add_marker(mark)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Slow tests come first, so that no process is left with one when the others are done."""
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A hook, as a fixture would come too late for those of a module or of the session."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        if not item.get_closest_marker("server"):
            forbid_servers(monkeypatch)
        return (yield)


def started(server):
    with ExitStack() as stack:
        try:
            stack.enter_context(server)
        except NotInstalled as error:
            without(str(error))
        yield server


@pytest.fixture(scope="session")
def postgres():
    yield from started(Postgres())


@pytest.fixture(scope="session")
def mariadb():
    yield from started(MariaDB())


@pytest.fixture(scope="session")
def mysql():
    yield from started(MySQL())


@pytest.fixture(params=["sqlite", "postgresql", "mariadb", "mysql"])
def new_bank(request, tmp_path):
    """Makes an empty database of accounts, on each kind of server in turn."""
    server = {"sqlite": "tmp_path", "postgresql": "postgres"}.get(request.param, request.param)
    dialect = request.param.replace("mariadb", "mysql")

    def new_bank():
        try:
            return Bank(dialect, request.getfixturevalue(server))
        except NotInstalled as error:
            without(str(error))

    return new_bank


@pytest.fixture
def own_postgres():
    """For a test that stops it."""
    yield from started(Postgres())


@pytest.fixture
def redis():
    yield from started(Redis())


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        return f"sqlite:///{request.getfixturevalue('tmp_path')}/ladder.db"
    return copy_in_postgres(request.getfixturevalue("postgres"))


@pytest.fixture
def site(tmp_path, database_url):
    """With no broker, on each database in turn."""
    with ForkingSite(tmp_path, database_url=database_url) as site:
        yield site


@pytest.fixture
def local(tmp_path):
    """As it comes with nothing set."""
    with ForkingSite(tmp_path) as site:
        yield site
