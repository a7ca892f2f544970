import uuid
from functools import partial

import pytest

from ladder.service.sign_off.findings import as_stored
from tests.applying.conftest import extract
from tests.support.data import PRODUCTS
from tests.support.site import text_file
from tests.support.stamps import sql_target, stamped


class Office:
    """Ada makes plans on the catalogue `products` and applies them, and Bob signs them."""

    def __init__(self, site):
        self.site, self.ada, self.bob = site, site.service(), site.service("bob")
        self.ada.import_catalogue("products", PRODUCTS)

    def plan(self, rows, catalogue="products", **options):
        return self.site.solved([row.split(",") for row in rows.split()], catalogue, **options).id

    def approved(self, rows, catalogue="products", **options):
        return self.bob.approve(self.plan(rows, catalogue, **options), "Fine").id

    def replan(self, job):
        return self.ada.wait(self.ada.replan(job).id).id

    def runbook(self, job, table="accounts", assign=None, **options):
        names = {"dialect": "sqlite", "table": table, "key": "id", "column": "product"}
        folder = self.site.folder / uuid.uuid4().hex
        return self.ada.runbook(job, folder, assign=assign and extract(assign), **names, **options)

    def reconcile(self, job, before, after, assign=None, **options):
        """As Bob, who may show an undo. Each side is the codes of the accounts 1, 2 and so on."""
        sides = [dict(enumerate(side.split(), 1)) for side in (before, after)]
        files = map(extract, sides)
        if target := sql_target(self.ada, job, options.get("target")):
            files = map(partial(stamped, job=job, target=target), sides, ("before", "after"))
        return self.bob.reconcile(job, *files, assign=assign and extract(assign), **options).state

    def retire(self, *codes):
        kept = [code for code in PRODUCTS.read_text().split() if code not in codes]
        return self.ada.import_catalogue("products", text_file(kept)).warnings

    def found(self, job):
        """The findings by kind, which `check` and the plan's page must agree on."""
        check = self.ada.check(job)
        assert as_stored(self.ada, job) == check
        return {finding.kind: finding for finding in check.findings}


@pytest.fixture
def office(site):
    return Office(site)
