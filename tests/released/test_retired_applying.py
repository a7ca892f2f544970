"""Reconciling, as a program written for 1.1 could put it together."""

from contextlib import closing
from importlib import import_module

from ladder.applying.ledger import Ledger
from ladder.use_cases.stored_jobs import find
from models import results
from models.audit.events import Action

compare, applying = import_module("ladder.applying.compare"), import_module("models.applying")


def test_accounts_are_counted_and_the_verdict_is_recorded(local):
    local.add_catalogue("p", ["A", "B"])
    service = local.service()
    job = find(service, local.solved([("A", "B")], "p").id)
    with closing(Ledger(results.batches(local.database, job))) as ledger:
        ledger.load("before", [(1, "k", "A")])
        ledger.load("after", [(1, "k", "B"), (2, "new", "A")])
        counts, warnings = compare.counts(ledger), compare.strays(ledger)
    assert (counts["moved"], counts["added"]) == (1, 1)
    assert warnings == ["1 added account is on an old code."]

    files = {"before_sha256": "1", "after_sha256": "2", "assign_sha256": None}
    details = {"ok": True, **counts, **files, "plan_digest": job.plan_digest, "warnings": warnings}
    applying.record_reconciliation(local.database, service.actor, job, details)
    with local.database.read() as connection:
        assert applying.latest(connection, job.id, Action.PLAN_RECONCILED) == details
    assert (service.status(job.id).applied, service.verify().problems) == (True, [])
