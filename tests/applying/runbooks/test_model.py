"""Runbooks on an open bank, run by each database's own client, against a model.

To try more walks than the usual few, set MODEL_SEEDS to their number.
"""

import os
from contextlib import contextmanager

import pytest

from tests.applying.conftest import DIALECTS, SERVERS, on
from tests.applying.runbooks.model_walk import Walk, beginnings

SEEDS = range(int(os.environ.get("MODEL_SEEDS", "2")))
STEPS = 60
DATABASES = ["sqlite", *SERVERS]


@contextmanager
def begun(desk, bank, seed=0, batch=0, stepwise=False, pilot=False, composite=False):
    walk = Walk(desk, bank, seed, batch, stepwise, pilot, composite)
    try:
        walk.begin()
        yield walk
    finally:
        walk.teller.leave()


@pytest.mark.parametrize("seed", SEEDS)
def test_scripts_agree_with_the_model_whatever_others_do(desk, new_bank, seed, request):
    # Two seeds give each database each option both ways, and the databases pair them differently.
    kind = DATABASES.index(request.node.callspec.params["new_bank"])
    stepwise, pairing = seed % 2, kind + seed // 2
    batch, pilot, composite = (
        stepwise ^ bit for bit in (pairing % 2, pairing // 2 % 2, pairing % 3 % 2)
    )
    options = 3 * batch, bool(stepwise), pilot, composite
    with begun(desk, new_bank(), len(DATABASES) * seed + kind, *options) as walk:
        for _ in range(STEPS):
            walk.step()
        walk.end()


@on(*DIALECTS)
def test_a_wave_that_is_cut_off_before_its_end_moves_nothing(desk, new_bank):
    with begun(desk, new_bank()) as walk:
        for text in beginnings(walk.column.holder, "wave-001"):
            walk.send_and_hang_up(text)
            walk.compare_accounts()
        walk.status(walk.column.holder)


@on("sqlite")
def test_status_counts_an_account_that_is_put_back_on_its_old_code_as_verify_will(desk, new_bank):
    with begun(desk, new_bank()) as walk:
        runbook = walk.column.holder
        assert walk.run_all(runbook, "wave")
        note = next(note for note in runbook.notes if note.step)
        walk.put(note.key, note.chain[0])
        assert len(runbook.listed()) == 2  # it is changed, and has come since
        walk.status(runbook)
        walk.verify(runbook)


@on("sqlite")
def test_a_pilot_is_not_the_end_while_accounts_outside_it_are_yet_to_be_judged(desk, new_bank):
    with begun(desk, new_bank(), pilot=True) as walk:
        runbook = walk.column.holder
        outside = [note for note in runbook.notes if note.key not in runbook.pilot]
        for note in outside:
            walk.put(note.key, None)
        ok, output = walk.outcome(walk.launch_all(runbook, "wave"))
        assert ok
        assert "The pilot is done" in output


@on("mariadb", "mysql")
def test_a_verify_that_fails_is_not_silent_though_the_client_goes_on(desk, new_bank):
    with begun(desk, new_bank()) as walk:
        walk.teller.do("LOCK TABLES accounts WRITE")
        done = walk.bank.attempt(walk.column.holder.folder / "verify.sql", "--force")
        assert done.stdout == "This script has failed.\n"


@on("postgresql")
def test_the_work_goes_on_while_the_notes_are_vacuumed(desk, new_bank):
    with begun(desk, new_bank()) as walk:
        [notes] = [name for name in walk.bank.tables() if name.endswith("_noted")]
        walk.teller.do(f"BEGIN; LOCK TABLE {notes} IN SHARE UPDATE EXCLUSIVE MODE")
        assert walk.run_all(walk.column.holder, "wave")
