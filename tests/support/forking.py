"""Ladder's commands as real processes that start in a moment, as they are forked from a warm one.

A test of what a process imports, loads or compiles needs a fresh one, from a plain `Site`.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from contextlib import suppress

from tests.support.site import LADDER, ROOT, Process, Site

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.warm", __name__])


def _run_module(arguments, environment, output, errors, folder):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in ((1, output), (2, errors)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), descriptor)
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__")


class _Fork:
    """`python -m …`, with as much of `subprocess.Popen` as the tests use."""

    def __init__(self, command, environment, output, errors, folder):
        for path in (output, errors):
            path.write_bytes(b"")
        arguments = command[2:], environment, output, errors, folder
        self._process = _forks.Process(target=_run_module, args=arguments)
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.returncode is not None, f"still running after {timeout} s"
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


class ForkedProcess(Process):
    def __init__(self, command, environment, log, errors=None, folder=ROOT):
        self.log, self.popen = log, _Fork(command, environment, log, errors or log, folder)
        self.pid = self.popen.pid

    def kill(self):
        if self.popen.returncode is None:
            with suppress(ProcessLookupError):  # it has no group of its own yet
                self.signal_all(signal.SIGKILL)
            with suppress(ProcessLookupError):
                self.popen.send_signal(signal.SIGKILL)
        self.popen.wait()


class ForkingSite(Site):
    forks = True

    def start(self, *command, errors=None, **settings):
        if not self.forks or list(command[:2]) != [sys.executable, "-m"]:
            return super().start(*command, **settings)
        log, words = self.folder / f"process-{len(self.processes)}.log", list(map(str, command))
        process = ForkedProcess(words, self.environment(**settings), log, errors)
        self.processes.append(process)
        self.callback(process.kill)
        return process

    def run(self, *arguments, **settings):
        errors = self.folder / f"process-{len(self.processes)}.errors"
        process = self.start(*LADDER, *arguments, errors=errors, **settings)
        status = process.popen.wait()
        return subprocess.CompletedProcess(arguments, status, process.output, errors.read_text())
