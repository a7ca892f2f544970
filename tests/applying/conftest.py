import csv
import io
import uuid

import pytest

from ladder import ReadOptions
from ladder.shapes import Upload
from tests.commands.conftest import cli, direct

__all__ = ["cli", "direct"]


def extract(accounts, header=("key", "code"), name="accounts.csv"):
    text = io.StringIO()
    rows = accounts.items() if isinstance(accounts, dict) else accounts
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([header, *rows])
    return Upload(name, io.BytesIO(text.getvalue().encode()))


class Desk:
    """An analyst and a reviewer, with a folder to write runbooks in."""

    def __init__(self, site):
        self.site, self.ada = site, site.service()

    def approved(self, codes, pairs):
        name = uuid.uuid4().hex
        self.ada.import_catalogue(name, codes, ReadOptions(case="keep"))
        return self.site.service("bob").approve(self.site.solved(pairs, name).id, "Fine").id

    def runbook(self, job, bank=None, assign=None, **options):
        folder = self.site.folder / uuid.uuid4().hex
        if bank:
            options = {
                "dialect": bank.dialect,
                "table": "accounts",
                "key": "id",
                "column": "product",
            } | options
        assign = None if assign is None else extract(assign, ("key", "new"))
        self.made = self.ada.runbook(job, folder, assign=assign, **options)
        return folder


@pytest.fixture
def desk(local):
    return Desk(local)


def waves(folder):
    return sorted(folder.glob("wave-*"))


def undos(folder):
    return sorted(folder.glob("undo-*"), reverse=True)
