"""The worker, except that a row with the old code 66666 kills the process that solves it."""

import os
import signal

from worker import runner
from worker.celery import app

__all__ = ["app"]


def solve(index, pairs, *rest, solve=runner.solve_columns):
    if any(pair.old == "66666" for pair in pairs):
        os.kill(os.getpid(), signal.SIGKILL)
    return solve(index, pairs, *rest)


runner.solve_columns = solve
