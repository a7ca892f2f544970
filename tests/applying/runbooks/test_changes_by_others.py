"""The bank changes, closes and opens accounts between a runbook's scripts.

The model tries such things on every database. These examples say what it is to find.
"""

import pytest

from tests.applying.conftest import END, START, figures, finish, listed, on, run, run_sh

pytestmark = on("sqlite")

CHANGED, LATE = "changed by someone else", "came onto an old code since"


@pytest.mark.parametrize("options", [{"batch": 0}, {"stepwise": True}], ids=["whole", "stepwise"])
def test_no_wave_or_undo_moves_an_account_that_the_bank_put_on_the_chain(bank, runbook, options):
    folder = runbook(bank, **options)
    run(bank, folder, "prepare")
    bank.set_code(1, "SON")
    bank.close(2)
    bank.insert({2: "SON"})
    assert run_sh(folder, *bank.client).returncode == 1
    assert bank.accounts() == END | {"1": "SON", "2": "SON"}
    assert listed(bank, folder) == [("1", CHANGED), ("2", CHANGED)]
    finish(bank, folder, "--undo")
    assert bank.accounts() == START | {"1": "SON", "2": "SON"}


def test_an_account_that_was_seen_changed_or_closed_is_never_moved_again(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    bank.set_code(1, "PEN")
    bank.close(2)
    assert figures(run(bank, folder, "wave-002")) == {
        "moved by this wave": 1,
        "left for this wave": 0,
        "passed over, as someone else has changed or closed them": 2,
    }
    bank.set_code(1, "SAN")
    bank.insert({2: "SAN"})
    run(bank, folder, "wave-002", "wave-003")
    assert listed(bank, folder) == [("1", CHANGED), ("2", "missing")]
    finish(bank, folder, "--undo")
    assert bank.accounts() == START | {"1": "SAN", "2": "SAN"}


def test_a_late_account_is_caught_up_moved_and_undone(bank, runbook):
    folder = runbook(bank)
    finish(bank, folder)
    bank.insert({5: "SAV"})
    assert run_sh(folder, *bank.client).returncode == 1
    assert listed(bank, folder) == [("5", LATE)]
    assert figures(run(bank, folder, "accept")) == {"accepted": 0}  # as a wave can help it
    assert [figures(run(bank, folder, "catch-up"))["caught up"] for _ in range(2)] == [1, 0]
    finish(bank, folder)
    assert bank.accounts() == END | {"5": "LON"}
    finish(bank, folder, "--undo")
    assert bank.accounts() == START | {"5": "SAV"}


def test_catch_up_only_lists_an_account_on_a_split_code_or_a_new_one(bank, runbook):
    pairs = [("SAV", "LON"), ("LON", "LOL"), ("SAN", "PAN"), ("SAN", "SON")]
    folder = runbook(bank, pairs, assign={4: "PAN"})
    finish(bank, folder)
    bank.insert({5: "LON", 6: "SAN"})
    said = run(bank, folder, "catch-up").splitlines()
    assert sorted(line.split(": ")[1] for line in said) == ["0", "5 on LON", "6 on SAN"]
    assert listed(bank, folder) == [("5", LATE), ("6", LATE)]
    assert figures(run(bank, folder, "accept")) == {"accepted": 2}
    assert figures(finish(bank, folder))["come since"] == 2
    assert bank.accounts() == END | {"4": "PAN", "5": "LON", "6": "SAN"}

    bank.set_code(5, "SAV")  # it was accepted on another code
    assert listed(bank, folder) == [("5", LATE)]


def test_catch_up_leaves_an_account_that_is_passing_through_an_old_code(bank, runbook):
    folder = runbook(bank, [("SAV", "LON"), ("SAN", "PEN")], stepwise=True)
    assert figures(run(bank, folder, "prepare", "wave-001", "catch-up")) == {"caught up": 0}
    finish(bank, folder)
    assert bank.accounts() == END | {"4": "PEN"}


def test_accept_covers_only_what_has_happened_and_status_still_counts_it(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    bank.set_code(1, "PEN")
    bank.close(2)
    bank.insert({5: "SAV"})
    totals = {"at step 1": 1, "done": 0, "changed by others": 1, "closed": 1, "come since": 1}
    assert figures(run(bank, folder, "status")) == totals | {
        "that the undo would take back": 1,
        "that verify.sql would list": 4,
    }
    assert figures(run(bank, folder, "accept")) == {"accepted": 2}
    assert listed(bank, folder) == [("3", "not on its new code"), ("5", LATE)]
    assert figures(run(bank, folder, "status")).items() >= totals.items()
    run(bank, folder, "catch-up")
    assert figures(finish(bank, folder))["done"] == 2
    bank.set_code(3, "PEN")
    assert listed(bank, folder) == [("3", CHANGED)]
