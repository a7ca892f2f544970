"""What only shows in a real process: imports, exit codes, terminals and pipes."""

import os
import pty
import subprocess
from contextlib import suppress

import pytest

from ladder.cli import ladder
from tests.support.data import MAPPING, PRODUCTS
from tests.support.servers import PASSWORD, free_port
from tests.support.site import LADDER


def test_help_has_examples(direct):
    assert "ladder plan SAV LON" in direct("--help").stdout


def test_every_command_has_help(direct):
    for command in ladder.commands:
        assert f"Usage: ladder {command}" in direct(command, "--help").stdout


@pytest.mark.parametrize(
    ("setting", "value", "exits", "says"),
    [
        ("database_url", "postgresql://u:{password}@127.0.0.1:{port}/x", 3, "LADDER_DATABASE_URL"),
        ("database_url", "mysql://u:{password}@127.0.0.1:{port}/x", 2, "must look like postgresql"),
        ("database_url", f"sqlite:///{PRODUCTS}/x.db", 3, "unable to open"),
        ("broker_url", "amqp://u:{password}@127.0.0.1:{port}", 2, "LADDER_BROKER_URL: it must"),
        ("lease_seconds", "soon", 2, "LADDER_LEASE_SECONDS"),
        ("home", f"{PRODUCTS}/home", 2, "Set LADDER_HOME"),
        ("url", "http://u:{password}@127.0.0.1:{port}", 3, "cannot be reached"),
        ("url", "localhost", 2, "LADDER_URL"),
    ],
)
def test_a_bad_setting_gets_one_line_and_no_password(direct, setting, value, exits, says):
    value = value.format(password=PASSWORD, port=free_port())
    if "postgresql" in value:  # in a process of its own, where a library's log would show too
        done = direct.site.run("jobs", **{setting: value})
        assert done.returncode == exits
    else:
        done = direct("jobs", exits=exits, LADDER_TOKEN="t", **{f"LADDER_{setting.upper()}": value})
    [line] = done.stderr.splitlines()
    assert (says in line, PASSWORD in line) == (True, False), line


def test_a_worker_with_no_broker_says_what_it_needs(direct):
    assert "LADDER_BROKER_URL" in direct("worker", exits=2).stderr
    assert "No worker is alive" in direct("worker", "--check", exits=1).stdout


def test_a_terminal_gets_a_progress_bar_and_colour(local):
    def on_a_terminal(*arguments):
        reader, writer = pty.openpty()
        environment = {**local.environment(), "TERM": "xterm", "NO_COLOR": ""}
        with subprocess.Popen([*LADDER, *arguments], env=environment, stdout=writer, stderr=writer):
            os.close(writer)
            shown = b""
            with suppress(OSError):  # how a terminal says that it has closed
                while block := os.read(reader, 4096):
                    shown += block
        os.close(reader)
        return shown.decode()

    assert "Solving" in on_a_terminal("submit", MAPPING, "--catalogue", PRODUCTS)
    chain = on_a_terminal("plan", "SAV", "SAN", "--catalogue", "products")
    assert "SAV → SA\x1b[36m\x1b[1m\x1b[4mN\x1b[0m" in chain


def test_a_closed_pipe_and_an_ascii_locale_cause_no_traceback(local):
    local.add_catalogue("ab", ["A", "B"])
    job = local.solved([("A", "B")] * 5000, "ab")
    environment = {**local.environment(), "PYTHONIOENCODING": "ascii"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*LADDER, "results", job.id], env=environment, **pipes) as process:
        assert b"outcome" in process.stdout.readline()
        assert b"found" in process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
