"""One installation of Ladder: its settings, a way in from this process, and its real processes."""

import io
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx2
import psutil
import sqlalchemy as sa
import uvicorn

from ladder.server import create_app
from ladder.service.in_process import Service
from ladder.shapes import Upload
from models import fleet, schema
from models.audit.events import Actor
from tests.support.migrated import copy_into_sqlite
from tests.support.servers import free_port, until
from worker.runtime import Runtime
from worker.settings import Settings

ROOT = Path(__file__).parents[2]
LADDER = [sys.executable, "-m", "ladder"]


def text_file(lines, name="file.txt"):
    return Upload(name, io.BytesIO("".join(f"{line}\n" for line in lines).encode()))


def clean_environment():
    """Whatever the developer has set must not point a test at a real service."""
    foreign = ("LADDER_", "CELERY_", "PG", "MYSQL_", "MARIADB_")
    return {name: value for name, value in os.environ.items() if not name.startswith(foreign)}


class Process:
    """A command in a process group of its own, with what it prints kept in a file."""

    def __init__(self, command, environment, log, cwd=ROOT):
        self.log = log
        with log.open("wb") as file:
            self.popen = subprocess.Popen(
                command, env=environment, cwd=cwd, stdout=file, stderr=file, start_new_session=True
            )
        self.pid = self.popen.pid

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def events(self, name):
        lines = (line for line in self.output.split("\n")[:-1] if line.startswith("{"))
        return [event for event in map(json.loads, lines) if event.get("event") == name]

    def children(self):
        return psutil.Process(self.pid).children()

    def signal_all(self, number):
        os.killpg(self.pid, number)

    def kill(self):
        if self.popen.returncode is None:  # once it is reaped, its id may be another's
            with suppress(ProcessLookupError):
                self.signal_all(signal.SIGKILL)
        self.popen.wait()


class Site(ExitStack):
    def __init__(self, folder, **settings):
        super().__init__()
        self.folder, self.processes = folder, []
        folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"home": folder / "home", **{k: v for k, v in settings.items() if v}}
        self.runtime = self.new_runtime()
        self.database = self.runtime.database
        if self.database.is_sqlite and not Path(self.database.url.database).exists():
            copy_into_sqlite(self.database.url)
        else:
            schema.upgrade(self.database)

    def new_runtime(self, **settings):
        runtime = Runtime(Settings(**{**self.settings, **settings}))
        self.callback(runtime.close)
        return runtime

    def service(self, name="ada", **settings):
        runtime = self.new_runtime(**settings) if settings else self.runtime
        return Service(runtime, Actor(name), runs_jobs=runtime.settings.broker_url is None)

    def add_catalogue(self, name, codes, **options):
        return self.service().import_catalogue(name, text_file(codes), **options)

    def solved(self, pairs, catalogue, **options):
        service = self.service()
        return service.wait(service.submit(pairs, catalogue, **options).id, timeout=120)

    def token(self, name, role):
        return self.service().create_token(name, role).token

    def sql(self, statement, **parameters):
        with self.database.write() as connection:
            result = connection.execute(sa.text(statement), parameters)
            return result.all() if result.returns_rows else result.rowcount

    def variables(self, **settings):
        return {f"LADDER_{k.upper()}": str(v) for k, v in {**self.settings, **settings}.items()}

    def environment(self, **settings):
        return {**clean_environment(), **self.variables(**settings)}

    def run(self, *arguments, **settings):
        command, environment = [*LADDER, *map(str, arguments)], self.environment(**settings)
        return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)

    def start(self, *command, **settings):
        log = self.folder / f"process-{len(self.processes)}.log"
        process = Process(list(map(str, command)), self.environment(**settings), log)
        self.processes.append(process)
        self.callback(process.kill)
        return process

    def worker(self, concurrency=1, app=None, wait=True, **settings):
        command = [sys.executable, "-m", "celery", "-A", app] if app else LADDER
        process = self.start(*command, "worker", f"--concurrency={concurrency}", **settings)
        if wait:
            until(lambda: process.popen.poll() is not None or " ready." in process.output)
            assert process.popen.poll() is None, process.output
        return process

    def live_workers(self):
        with self.database.read() as connection:
            return fleet.live_workers(connection)

    def server(self, **settings):
        """`ladder serve`, and its URL."""
        url = f"http://127.0.0.1:{(port := free_port())}"
        process = self.start(*LADDER, "serve", "--port", port, **settings)
        until(lambda: process.popen.poll() is not None or _answers(url))
        assert process.popen.poll() is None, process.output
        return process, url

    @contextmanager
    def serving(self, **settings):
        """The same on a thread of this process, which starts far sooner."""
        self.app, port = create_app(self.new_runtime(**settings)), free_port()
        config = uvicorn.Config(self.app, port=port, log_config=None, timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            until(lambda: server.started, pause=0.005)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.should_exit = True
            thread.join()


def _answers(url):
    try:
        return httpx2.get(f"{url}/healthz").is_success
    except httpx2.TransportError:
        return False
