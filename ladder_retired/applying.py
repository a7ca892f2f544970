"""Reconciling as release 1.1 did it, with no targets and no states."""

import json
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from ladder.applying.compare import compare
from ladder.applying.ledger import Ledger
from ladder_core.phrases import counted
from models import applying
from models.audit import log


def counts(ledger: Ledger) -> dict[str, int]:
    found = compare(ledger)
    names = ("moved", "untouched", "missing", "not_moved", "midway", "wrong", "added")
    return {name: getattr(found, name) for name in names}


def strays(ledger: Ledger) -> list[str]:
    count = compare(ledger).added_on_emptied
    return [f"{counted(count, 'added account', 'is', 'are')} on an old code."] if count else []


def record_reconciliation(
    database: Any, actor: Any, job: Any, details: Any, once: bool = False
) -> None:
    applying.record_verdict(database, actor, job, lambda _: details, once)


def latest(
    connection: sa.Connection, job_id: str | None, action: Any
) -> Mapping[str, object] | None:
    entries = log.search(connection, log.Filter(job=job_id, action=action), None, 1, newest=True)
    return json.loads(entries[0][1])["details"] if entries else None
