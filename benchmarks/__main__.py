"""Ladder beside its peers, on the same pairs, in one run: python -m benchmarks [PART …]"""

import argparse
import os
import platform
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from benchmarks import (
    bridges,
    findings,
    flood,
    history,
    jobs,
    load,
    measure,
    outcomes,
    reconciling,
    runbooks,
    scale,
    search,
    service,
    wide,
    workbooks,
)

USUAL = {
    "words": jobs.on_words,
    "ifsc": jobs.on_ifsc,
    "million": jobs.on_a_million_codes,
    "queue": service.throughput,
    "http": service.one_pair,
    "reconcile": reconciling.reconcile,
    "start": jobs.start_up,
    "history": history.among_many_jobs,
    "library": search.library,
    "index": search.builds,
    "processes": service.two_processes,
    "fleet": service.fleet,
    "scale": scale.ten_times,
    "outcomes": outcomes.outcomes,
    "replay": reconciling.replay,
    "bridge": bridges.on_ifsc,
}
ON_REQUEST = {
    "bridge-cases": bridges.other_cases,
    "load": load.awkward,
    "flood": flood.floods,
    "findings": findings.findings,
    "log": service.long_log,
    "wide": wide.wide,
    "xlsx": workbooks.workbooks,
    "runbook": runbooks.on_postgresql,
    "runbook-mariadb": runbooks.on_mariadb,
}
PARTS = USUAL | ON_REQUEST


def has_run(part):
    """Run a part. If it fails, say why and return False, as the others are still of use."""
    started = time.monotonic()
    try:
        with tempfile.TemporaryDirectory(prefix="ladder-bench-") as folder:
            PARTS[part](Path(folder))
    except Exception:
        traceback.print_exc()
        measure.row(part, "**failed**")
        return False
    print(f"{part} took {time.monotonic() - started:.0f} s", file=sys.stderr)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--all", action="store_true", help=f"also run {', '.join(ON_REQUEST)}")
    parser.add_argument("--trial", action="store_true", help="shrink the parts; judge none")
    given = parser.parse_args()
    parts, measure.is_trial = given.parts or (PARTS if given.all else USUAL), given.trial
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"there is no part {unknown.pop()}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that servers are ended
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| what | Ladder | beside | ratio | target |\n| --- | --- | --- | --- | --- |")
    if failed := [part for part in parts if not has_run(part)]:
        sys.exit(f"These parts failed: {', '.join(failed)}.")


main()
