"""The worker, except that some work never ends.

A row with the old code 77777 can be asked to stop, and so can a bridge. One with 88888 cannot.
"""

import time

from ladder_core.search.bridges.proposals import Bridges
from ladder_core.search.interrupts import stop_if_unwanted
from worker import runner
from worker.celery import app

__all__ = ["app"]


def for_ever(*_, listening=True):
    while True:
        time.sleep(0.01)
        if listening:
            stop_if_unwanted()


def solve(index, pairs, *rest, solve=runner.solve_columns):
    if pairs[0].old in ("77777", "88888"):
        for_ever(listening=pairs[0].old == "77777")
    return solve(index, pairs, *rest)


runner.solve_columns = solve
Bridges.propose = for_ever
