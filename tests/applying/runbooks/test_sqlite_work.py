"""How the scripts' work on SQLite grows, counted in steps of its virtual machine."""

import re

import pytest

from tests.applying.conftest import on, run

FEW, MANY = 40, 320


@pytest.fixture
def sized(new_bank, runbook):
    """Makes a bank and its runbook, with so many accounts that each have their own code."""

    def sized(count, **options):
        pairs = [(f"A{n:03}{n:03}", f"B{n:03}{n:03}") for n in range(count)]
        bank = new_bank().create({n: old for n, (old, _) in enumerate(pairs)})
        return bank, runbook(bank, pairs, [code for pair in pairs for code in pair], **options)

    return sized


def work(bank, folder, name):
    said = bank.attempt(".stats on\n" + (folder / f"{name}.sql").read_text())
    assert (said.returncode != 0) == (name == "verify"), said.stderr  # it lists the unmoved
    return sum(map(int, re.findall(r"Virtual Machine Steps: +(\d+)", said.stdout)))


@on("sqlite")
def test_no_script_is_quadratic(sized):
    small, large = sized(FEW), sized(MANY)
    for name in (
        "prepare",
        "wave-001",
        "before",
        "after",
        "undo-001",
        "verify",
        "status",
        "catch-up",
        "accept",
        "cleanup",
    ):
        few, many = work(*small, name), work(*large, name)
        assert few < many < 10 * few, name


@on("sqlite")
def test_a_batch_costs_the_same_however_many_accounts_there_are(sized):
    costs = []
    for bank, folder in (sized(FEW, batch=10), sized(MANY, batch=10)):
        run(bank, folder, "prepare", "wave-001")  # the first batch counts all the notes
        costs.append(work(bank, folder, "wave-001"))
    assert 0 < costs[1] < 1.2 * costs[0]
