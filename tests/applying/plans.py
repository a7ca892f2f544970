"""An approved plan, with short ways to make its runbooks and to reconcile it."""

from ladder.shapes import Upload
from tests.applying.conftest import extract
from tests.support.data import BANK
from tests.support.stamps import sql_target, stamped

BEFORE = {1: "SAV", 2: "SAV", 3: "SAV", 4: "SAN"}
AFTER = {1: "LON", 2: "LON", 3: "LON", 4: "SAN"}
SWAP, SWAPPED = [("SAV", "SAN"), ("SAN", "SAV")], {1: "SAN", 2: "SAN", 3: "SAN", 4: "SAV"}
SQL = {"dialect": "sqlite", "key": "id", "column": "product"}


class Plan:
    def __init__(self, desk, pairs=(("SAV", "LON"),), id=None):
        self.desk, self.ada, self.bob = desk, desk.ada, desk.site.service("bob")
        self.id = id or desk.approved(BANK, pairs)

    def runbook(self, table="accounts", **options):
        return self.desk.runbook(self.id, table=table, **SQL, **options)

    def csv_runbook(self, accounts=BEFORE, **options):
        file = accounts if isinstance(accounts, Upload) else extract(accounts)
        return self.desk.runbook(self.id, accounts=file, **options)

    def reconcile(
        self, before=BEFORE, after=AFTER, explained=None, assign=None, by=None, **options
    ):
        """Where a SQL runbook began the target, accounts from before are given as it saves them."""
        if isinstance(before, dict):
            target = sql_target(self.ada, self.id, options.get("target"))
            before = self.stamped(before, "before", target=target) if target else extract(before)
        return (by or self.ada).reconcile(
            self.id,
            before,
            extract(after) if isinstance(after, dict) else after,
            explained=explained and extract(explained, ("key", "reason")),
            assign=assign and extract(assign, ("key", "new")),
            **options,
        )

    def stamped(self, accounts, side="after", **changes):
        return stamped(accounts, side, self.id, **changes)

    @property
    def states(self):
        return {rollout.target: rollout.state for rollout in self.ada.rollouts(self.id)}

    @property
    def applied(self):
        assert self.ada.verify().problems == []
        return self.ada.status(self.id).applied
