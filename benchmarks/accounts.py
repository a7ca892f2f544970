"""The bank in the soak: a PostgreSQL of its own, in which every rollout has a table of accounts."""

import os
import signal
import subprocess
from collections import Counter
from contextlib import suppress

import psycopg

from tests.support.bank import Bank
from tests.support.site import clean_environment

# Each account keeps every code that it has had, so a step that is lost or doubled leaves a mark.
_NOTE_THE_MOVE = """
CREATE FUNCTION note_the_move() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN NEW.trail = OLD.trail || NEW.code; RETURN NEW; END $$
"""
_TABLE = """
CREATE TABLE IF NOT EXISTS {0} AS
  SELECT id, code, ARRAY[code] AS trail FROM opening;
CREATE UNIQUE INDEX IF NOT EXISTS {0}_id ON {0} (id);
CREATE OR REPLACE TRIGGER moved BEFORE UPDATE OF code ON {0}
  FOR EACH ROW EXECUTE FUNCTION note_the_move()
"""


class CutShort(Exception):
    """A script did not reach its end. Its manual says to run it again."""


class Accounts:
    def __init__(self, server, chains):
        """`chains` has, for each account's key, the codes that it must go through."""
        self.server, self.chains = server, chains
        bank = Bank("postgresql", server)
        bank.sql(f"{_NOTE_THE_MOVE}; CREATE TABLE opening (id bigint, code text)")
        values = ",".join(f"({key}, '{chain[0]}')" for key, chain in chains.items())
        bank.sql(f"INSERT INTO opening VALUES {values}")
        self.client, self.url, self.script = bank.client, bank.client[-3], None

    def sql(self, statements):
        with psycopg.connect(self.url) as connection:
            cursor = connection.execute(statements)
            return cursor.fetchall() if cursor.description else None

    def open(self, table):
        self.sql(_TABLE.format(table))

    def codes(self, table):
        return self.sql(f"SELECT id, code FROM {table}")

    def run(self, file):
        """Run one of a runbook's files with psql: run.sh, or a script of SQL. Return its output."""
        command = ["sh", file, *self.client] if file.suffix == ".sh" else [*self.client[:-1], file]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        environment = {**clean_environment(), "TMPDIR": str(file.parents[1])}
        with subprocess.Popen(command, env=environment, start_new_session=True, **pipes) as script:
            self.script = script
            output = script.communicate()[0]
        if script.returncode:
            raise CutShort(f"{file} ended with {script.returncode}: {output}")
        return output

    def is_running_a_script(self):
        return self.script is not None and self.script.returncode is None

    def kill_script(self):
        if self.is_running_a_script():
            with suppress(ProcessLookupError):
                os.killpg(self.script.pid, signal.SIGKILL)

    def damage(self, table):
        """Count the accounts that have not taken each step of their chain exactly once."""
        rows = self.sql(f"SELECT id, code, trail FROM {table}")
        found = Counter({("accounts", "lost"): len(self.chains.keys() - {row[0] for row in rows})})
        for key, code, trail in rows:
            chain = self.chains[key]
            found["accounts", "different"] += (code, trail) != (chain[-1], chain)
            found["accounts' steps", "lost"] += max(0, len(chain) - len(trail))
            found["accounts' steps", "doubled"] += max(0, len(trail) - len(chain))
        return found
