"""What the process that `forking` forks from has loaded: the commands, Celery and the search."""

import gc
import importlib
import os
import sys

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line has them
sys.modules.setdefault("scipy", None)

for name in ("ladder.cli", "celery.bin.celery", "celery.apps.worker", "worker.consumer", "pytest"):
    importlib.import_module(name)
importlib.import_module("ladder").Catalogue(["AA", "AB", "BB"]).solve([("AA", "BB")])
gc.freeze()
