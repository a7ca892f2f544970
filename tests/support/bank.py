"""A bank's table of accounts, reached only through its database's own client, as a DBA would."""

import re
import subprocess
import uuid
from contextlib import contextmanager

from tests.support.servers import MySQL, program
from tests.support.site import clean_environment

_HEX = {
    "postgresql": (
        "convert_from(decode('{}', 'hex'), 'UTF8')",
        "encode(convert_to({}::text, 'UTF8'), 'hex')",
    ),
    "mysql": ("_utf8mb4 X'{}'", "hex(CONVERT({} USING utf8mb4))"),
    "sqlite": ("CAST(X'{}' AS text)", "hex({})"),
}


class Bank:
    """Text goes in and comes out as hex, so nothing here shares a runbook's way of quoting."""

    def __init__(self, dialect, place):
        """`place` is a server or, for SQLite, a folder."""
        self.dialect, self.name = dialect, f"t{uuid.uuid4().hex}"
        if dialect == "postgresql":
            self.client = [program("psql"), "-XqAt", "-F", "\t", place.new_database(), "-f", "-"]
        elif dialect == "mysql":
            subprocess.run([*place.client(), "-e", f"CREATE DATABASE {self.name}"], check=True)
            # Not UTF-8, as on many a machine: a script must set what it needs.
            self.client = [*place.client(), "-N", "--default-character-set=latin1", self.name]
            if isinstance(place, MySQL):  # a handshake would take longer than most scripts
                self.client.insert(-1, "--ssl-mode=DISABLED")
        else:
            self.client = [
                program("sqlite3"),
                "-init",
                "/dev/null",
                "-tabs",
                f"{place}/{self.name}",
            ]
        self.table, self.key, self.column = "accounts", "id", "product"

    def log_in_as(self, user):
        if self.dialect == "postgresql":
            self.client = [re.sub("://[^:]*", f"://{user}", word) for word in self.client]
        else:
            self.client = [re.sub("^--user=.*", f"--user={user}", word) for word in self.client]

    @contextmanager
    def transaction(self, statements):
        """Someone else's open transaction. Yields a function that runs more statements in it.

        It is rolled back at the end, unless it has been told to commit.
        """
        command = [*self.client, *["--unbuffered"] * (self.dialect == "mysql")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, env=clean_environment(), text=True, **pipes) as client:

            def send(statements):
                client.stdin.write(f"{statements};\nSELECT 'has run';\n")
                client.stdin.flush()
                while (line := client.stdout.readline()) != "has run\n":
                    assert line, "the client has ended"
                    assert "error" not in line.lower(), line

            send(f"BEGIN;\n{statements}")
            yield send
            client.communicate("ROLLBACK;\n")

    def attempt(self, script, *options):
        text = script if isinstance(script, str) else script.read_text()
        command = [*self.client, *options]
        return subprocess.run(
            command,
            input=text,
            env=clean_environment(),
            capture_output=True,
            text=True,
            errors="replace",
        )

    def run(self, script):
        done = self.attempt(script)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
        return done.stdout

    def refusal(self, script):
        """All that a script prints, which must fail."""
        done = self.attempt(script)
        assert done.returncode != 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def set_code(self, key, code):
        self.sql(f"UPDATE {self.table} SET {self.column} = '{code}' WHERE {self.key} = {key}")

    def close(self, key):
        self.sql(f"DELETE FROM {self.table} WHERE {self.key} = {key}")

    def sql(self, statements):
        return self.run("SET NAMES utf8mb4;" * (self.dialect == "mysql") + statements + ";")

    def moved(self, script):
        return int(re.match(r"Accounts moved.*: (\d+)\n", self.run(script))[1])

    def value(self, value):
        if not isinstance(value, str):
            return "NULL" if value is None else str(value)
        if re.fullmatch("[0-9]+", value):
            return f"'{value}'"  # with no type, so that it fits a column of numbers too
        return _HEX[self.dialect][0].format(value.encode().hex())

    def create(self, accounts, key="bigint PRIMARY KEY", column="varchar(20)"):
        keyless = "PRIMARY" not in key and self.dialect == "mysql"
        allow = "/*!80013 SET sql_require_primary_key = 0 */;" if keyless else ""
        self.sql(f"{allow}CREATE TABLE {self.table} ({self.key} {key}, {self.column} {column})")
        self.insert(accounts)
        return self

    def insert(self, accounts):
        rows = [f"({self.value(k)}, {self.value(c)})" for k, c in dict(accounts).items()]
        batches = (",".join(rows[n : n + 500]) for n in range(0, len(rows), 500))
        self.sql(";\n".join(f"INSERT INTO {self.table} VALUES {batch}" for batch in batches))

    def accounts(self):
        """Keys as text."""
        key, code = (_HEX[self.dialect][1].format(f"a.{name}") for name in (self.key, self.column))
        lines = self.sql(f"SELECT {key}, {code} FROM {self.table} AS a").splitlines()
        cells = (line.replace("NULL", "").split("\t") for line in lines)
        return {bytes.fromhex(k).decode(): bytes.fromhex(c).decode() for k, c in cells}

    def tables(self):
        if self.dialect == "sqlite":
            return self.sql("SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite%'").split()
        own = "database()" if self.dialect == "mysql" else "current_schema()"
        return self.sql(
            f"SELECT table_name FROM information_schema.tables WHERE table_schema = {own}"
        ).split()
