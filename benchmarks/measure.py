"""Timing things, and printing a figure beside its peer's."""

import gc
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from tests.support.site import ROOT

LADDER = [sys.executable, "-m", "ladder_start"]  # as the installed command starts

# A child's peak memory starts at its parent's, so a small process stands in between.
_MEASURED = """
import os, resource, subprocess, sys, time
if cores := int(sys.argv[1]):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])
started = time.perf_counter()
subprocess.run(sys.argv[3:], check=True, stdout=open(sys.argv[2], "wb"))
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024)
"""


is_trial = False  # whether the parts run at a small size, only to see that they work


def sized(count):
    return count // 50 if is_trial else count


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_bytes: int


def run(site, *arguments, program=LADDER, cores=0, output=os.devnull, **settings):
    """One whole command; if asked, on only so many cores."""
    command = [sys.executable, "-c", _MEASURED, *map(str, [cores, output, *program, *arguments])]
    environment = site.environment(**settings)
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return Run(*map(float, done.stdout.split()))


def least(rounds, *commands, of="processor_seconds"):
    """The best figure of each command. They take turns, so noise hits all alike."""
    figures = [[getattr(command(), of) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*figures, strict=True)]


def medians(rounds, *measurements):
    """The median of each function's figures. They take turns, so noise hits all alike."""
    figures = [[measure() for measure in measurements] for _ in range(1 if is_trial else rounds)]
    return [statistics.median(column) for column in zip(*figures, strict=True)]


def timed(work, clock=time.perf_counter):
    started = clock()
    result = work()
    return clock() - started, result


def best_of(rounds, *works):
    """The least CPU time of each, and its result. They take turns, so noise hits all alike."""
    gc.disable()  # as timeit does: a collection would walk the other side's graph
    runs = [[timed(work, time.process_time) for work in works] for _ in range(rounds)]
    gc.enable()
    return [min(column, key=lambda pair: pair[0]) for column in zip(*runs, strict=True)]


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:,.{1 if seconds * scale < 100 else 0}f} {unit}"


def megabytes(size):
    return f"{size / 1e6:,.0f} MB"


def row(what, ours, beside="", ratio=None, at_least=None, at_most=None):
    target = ""
    if (at_least or at_most) and not is_trial:
        met = ratio >= at_least if at_least else ratio <= at_most
        target = (
            f"{'≥' if at_least else '≤'} {at_least or at_most}: {'met' if met else '**missed**'}"
        )
    shown = "" if ratio is None else f"{ratio:.2f}" if ratio < 10 else f"{ratio:.0f}"
    print(f"| {what} | {ours} | {beside} | {shown} | {target} |", flush=True)


def faster(what, ours, peer, theirs, at_least=None):
    row(what, duration(ours), f"{peer} {duration(theirs)}", theirs / ours, at_least=at_least)


def within(what, ours, peer, theirs, at_most=None, show=duration):
    row(what, show(ours), f"{peer} {show(theirs)}", ours / theirs, at_most=at_most)
