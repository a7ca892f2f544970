"""Throwaway database and Redis servers on free loopback ports, for tests and benchmarks."""

import multiprocessing.util
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from functools import cache
from pathlib import Path

import psycopg
import redis

PASSWORD = "correct-horse-battery"
_NOT_ROOT = {"user": "nobody"} if os.geteuid() == 0 else {}  # for servers that refuse root
_MYSQL8_BIN = Path(__file__).parents[2] / ".tools" / "mysql8" / "bin"  # where .ci/run puts it


class NotInstalled(Exception):
    pass


def program(name):
    """On PATH, or where Debian keeps servers."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = (
        str(debian[-1]) if debian else shutil.which(name) or shutil.which(name, path="/usr/sbin")
    )
    if found is None:
        raise NotInstalled(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=90, pause=0.02):
    """Wait until a condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s: {condition}"
        time.sleep(pause)
    return value


class Server:
    stop_signal = signal.SIGKILL

    def __init__(self, under=None):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="ladder-test-", dir=under))
        self.process = None

    def __enter__(self):
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def launch(self, command, **options):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, cwd=self.folder, start_new_session=True, **options
            )
        until(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait()


class Redis(Server):
    def __init__(self, *options):
        super().__init__()
        self.options = list(map(str, options))

    @property
    def url(self):
        return f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"

    def start(self):
        settings = ["--bind", "127.0.0.1", "--save", "", "--requirepass", PASSWORD]
        self.launch([program("redis-server"), "--port", str(self.port), *settings, *self.options])

    def command(self, *words):
        with redis.Redis.from_url(self.url, socket_timeout=5) as client:
            return client.execute_command(*words)

    def answers(self):
        try:
            return self.command("PING")
        except redis.RedisError:
            return False

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)


def in_memory():
    """A folder in memory, if it has room and allows programs. There no write waits for a disk."""
    folder = Path("/dev/shm")
    roomy = folder.is_dir() and shutil.disk_usage(folder).free > 8 * 2**30
    return folder if roomy and not os.statvfs(folder).f_flag & os.ST_NOEXEC else None


@cache
def _empty_cluster():
    """A folder in which initdb has run, since a copy takes a tenth of the time."""
    folder = Path(tempfile.mkdtemp(prefix="ladder-test-", dir=in_memory()))
    multiprocessing.util.Finalize(None, shutil.rmtree, [folder], exitpriority=0)  # in a fork too
    command = [program("initdb"), "data", "--username=ladder", "--auth=trust", "--no-sync"]
    command += ["--encoding=UTF8", "--no-locale"]
    if _NOT_ROOT:
        shutil.chown(folder, _NOT_ROOT["user"])
    subprocess.run(command, cwd=folder, check=True, capture_output=True, **_NOT_ROOT)
    return folder


class Postgres(Server):
    stop_signal = signal.SIGQUIT  # like a crash: the next start has to recover

    def __init__(self, durable=False):
        super().__init__(None if durable else in_memory())
        self.durable = durable

    def url(self, name="postgres"):
        return f"postgresql://ladder:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def prepare(self):
        subprocess.run(["cp", "-a", _empty_cluster() / "data", self.folder], check=True)
        if _NOT_ROOT:
            shutil.chown(self.folder, _NOT_ROOT["user"])

    def start(self):
        command = [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        # Autovacuum would visit each of the tests' hundreds of databases every minute.
        quick = [] if self.durable else ["--fsync=off", "--autovacuum=off"]
        self.launch([*command, "-k", "", *quick], **_NOT_ROOT)

    def answers(self):
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template="template1"):
        name = f"t{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def execute(self, *statements, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def restart_with(self, files):
        """Each file's text is put before what the data folder has under that name."""
        self.stop()
        for name, text in files.items():
            path = self.folder / "data" / name
            path.write_text(text + (path.read_text() if path.exists() else ""))
            path.chmod(0o600)
            if _NOT_ROOT:
                shutil.chown(path, _NOT_ROOT["user"])
        self.start()


class PgBouncer(Server):
    """A pooler before a `Postgres`. It hands its connections out in turn, to mix them well."""

    def __init__(self, postgres, mode="transaction"):
        super().__init__()
        self.postgres, self.mode = postgres, mode

    def before(self, url):
        """The URL of the same database, through the pooler."""
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def start(self):
        (self.folder / "users").write_text(f'"ladder" "{PASSWORD}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n"
            f"pool_mode = {self.mode}\nserver_round_robin = 1\n"
        )
        if _NOT_ROOT:
            shutil.chown(self.folder, "nobody")
        self.launch([program("pgbouncer"), "pgbouncer.ini"], **_NOT_ROOT)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class MariaDB(Server):
    def __init__(self, *options, durable=False):
        super().__init__(None if durable else in_memory())
        self.options = [f"--innodb-flush-log-at-trx-commit={durable:d}", *options]

    def _options(self):
        own = [
            f"--datadir={self.folder}/data",
            f"--tmpdir={self.folder}",
            "--innodb-log-file-size=8M",
        ]
        return ["--no-defaults", *own, *(["--user=root"] if os.geteuid() == 0 else [])]

    def prepare(self):
        command = [program("mariadb-install-db"), *self._options(), "--skip-test-db"]
        subprocess.run(
            [*command, "--auth-root-authentication-method=normal"], check=True, capture_output=True
        )

    def start(self):
        where = [
            "--bind-address=127.0.0.1",
            f"--port={self.port}",
            f"--socket={self.folder}/socket",
        ]
        unicode = "--character-set-server=utf8mb4"
        self.launch([program("mariadbd"), *self._options(), *where, unicode, *self.options])

    def client(self):
        where = ["--protocol=tcp", "--host=127.0.0.1", f"--port={self.port}", "--user=root"]
        return [program("mysql"), "--no-defaults", *where]

    def answers(self):
        return not subprocess.run(
            [*self.client(), "-e", "SELECT 1"], capture_output=True
        ).returncode


class MySQL(MariaDB):
    """MySQL 8, whose programs have the names of MariaDB's. So they are kept off PATH."""

    def _program(self, name):
        path = Path(os.environ.get("MYSQL8_BIN", _MYSQL8_BIN)) / name
        if not path.exists():
            raise NotInstalled(f"MySQL 8's {name} is not installed; MYSQL8_BIN may name its folder")
        return str(path)

    def _options(self):
        own = [f"--datadir={self.folder}/data", f"--tmpdir={self.folder}", "--mysqlx=OFF"]
        own += ["--character-set-server=utf8mb4", "--collation-server=utf8mb4_0900_ai_ci"]
        return ["--no-defaults", *own, *(["--user=root"] if os.geteuid() == 0 else [])]

    def prepare(self):
        command = [self._program("mysqld"), *self._options(), "--initialize-insecure"]
        subprocess.run(command, check=True, capture_output=True)

    def start(self):
        where = [
            "--bind-address=127.0.0.1",
            f"--port={self.port}",
            f"--socket={self.folder}/socket",
        ]
        # As a managed server is set up.
        strict = ["--gtid-mode=ON", "--enforce-gtid-consistency=ON", "--sql-require-primary-key=ON"]
        quick = ["--sync-binlog=0", "--performance-schema=OFF"]
        self.launch(
            [self._program("mysqld"), *self._options(), *where, *strict, *quick, *self.options]
        )

    def client(self):
        return [self._program("mysql"), *super().client()[1:]]


class Nginx(Server):
    """A proxy that serves one upstream under /ladder, and nothing else."""

    def __init__(self, upstream):
        super().__init__()
        self.upstream, self.url = upstream, f"http://127.0.0.1:{self.port}"

    def start(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid pid; events {{}}
            http {{
                access_log off; {folders}
                server {{
                    listen 127.0.0.1:{self.port};
                    location /ladder/ {{ proxy_pass {self.upstream}; proxy_redirect off; }}
                    location / {{ return 410; }}
                }}
            }}
        """)
        self.launch([program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
