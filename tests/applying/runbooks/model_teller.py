"""Someone else at the bank, who keeps a session open while a runbook's scripts run."""

import subprocess

from tests.support.site import clean_environment

_WAITING = {
    "postgresql": "SELECT count(*) FROM pg_locks WHERE NOT granted",
    "mysql": "SHOW GLOBAL STATUS LIKE 'Innodb_row_lock_current_waits'",
}
_OTHER_SESSIONS = {
    "postgresql": "SELECT count(*) - 1 FROM pg_stat_activity "
    "WHERE datname = current_database() AND backend_type = 'client backend'",
    "mysql": "SELECT count(*) - 1 FROM information_schema.processlist WHERE db = database()",
    "sqlite": "SELECT 0",
}


def start(command, **options):
    """Start a program whose input and output are pipes of text."""
    usual = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, text=True, **usual | {"env": clean_environment()} | options)


class Teller:
    def __init__(self, bank, key_columns):
        self.dialect, self.key_columns = bank.dialect, key_columns
        self.session = start([*bank.client, *["--unbuffered"] * (bank.dialect == "mysql")])
        if bank.dialect == "sqlite":
            self.session.stdin.write(".timeout 60000\n")
        columns = "".join(f"{name} integer, " for name in key_columns)
        key = ", ".join(key_columns)
        self.do(f"CREATE TABLE accounts ({columns}product varchar(9), PRIMARY KEY ({key}))")

    def leave(self):
        self.session.communicate()

    def ask(self, statement):
        self.session.stdin.write(f"{statement};\nSELECT 'answered';\n")
        self.session.stdin.flush()
        rows = []
        while (line := self.session.stdout.readline()) != "answered\n":
            assert line, f"The session has ended: {rows}"
            rows.append(line.rstrip("\n").split("\t"))
        return rows

    def do(self, statement):
        assert self.ask(statement) == []

    def accounts(self):
        rows = self.ask(f"SELECT {', '.join(self.key_columns)}, product FROM accounts")
        return {tuple(map(int, key)): code for *key, code in rows}

    def _where(self, key):
        pairs = zip(self.key_columns, key, strict=True)
        return "WHERE " + " AND ".join(f"{name} = {part}" for name, part in pairs)

    def open(self, key, code):
        self.do(f"INSERT INTO accounts VALUES ({', '.join(map(str, key))}, '{code}')")

    def change(self, key, code):
        self.do(f"UPDATE accounts SET product = '{code}' {self._where(key)}")

    def close(self, key):
        self.do(f"DELETE FROM accounts {self._where(key)}")

    def is_waited_for(self):
        """SQLite cannot tell. A script waits there at its very start, so the moment is all one."""
        return self.dialect == "sqlite" or self.ask(_WAITING[self.dialect])[0][-1] != "0"

    def is_alone(self):
        return self.ask(_OTHER_SESSIONS[self.dialect]) == [["0"]]
