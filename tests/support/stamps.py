"""Extracts as a SQL runbook saves them, for tests that need no bank."""

import io
from itertools import count

from ladder.shapes import Upload

_ticks = count(1)


def time_of(tick):
    return f"2026-03-01T09:00:00.{tick:06}Z"


def stamped_text(accounts, side, job, target="accounts.product", keys=("id",), **changes):
    """Each is taken later than the last. A key of several columns is given with its commas."""
    stamp = {"side": side, "job": job, "target": target, "draft": "no", "database": "bank"}
    stamp |= {"prepared": time_of(0), "taken": time_of(next(_ticks)), "backslash": "\\"} | changes
    cells = [f"{name}={value}" for name, value in stamp.items()]
    cells[-1:-1] = [*(f"key={key}" for key in keys), "column=product"]
    lines = [",".join(["#ladder-extract", *cells]), ",".join([*keys, "product"])]
    lines += [f"{key},{code}" for key, code in accounts.items()]
    return "\n".join([*lines, f"#ladder-end,accounts={len(accounts)}", ""])


def as_file(content, name="extract.csv"):
    return Upload(name, io.BytesIO(content.encode() if isinstance(content, str) else content))


def stamped(accounts, side, job, **changes):
    return as_file(stamped_text(accounts, side, job, **changes), f"{side}.csv")


def sql_target(service, job, named=None):
    """The target that a reconciliation is of, if a SQL runbook started it."""
    rollouts = [one for one in service.rollouts(job) if named in (None, one.target)]
    is_sql = len(rollouts) == 1 and any(runbook.dialect for runbook in rollouts[0].runbooks)
    return rollouts[0].target if is_sql else None
