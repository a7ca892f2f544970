"""The worker, except that its processes start by spawn, as they do on macOS."""

import billiard

from worker.celery import app

__all__ = ["app"]

billiard.set_start_method("spawn", force=True)
