"""run.sh, and the loop over the files that it stands for."""

import os
import re
import shutil

import pytest

from tests.applying.conftest import (
    DIALECTS,
    END,
    START,
    figures,
    finish,
    on,
    run,
    run_sh,
    saved_accounts,
    waves,
)
from tests.support.data import without


@pytest.mark.parametrize("shell", ["dash", "bash"])
@on("sqlite")
def test_it_goes_there_and_back_from_any_folder(bank, runbook, tmp_path, shell):
    if not shutil.which(shell):
        without(f"{shell} is not installed")
    folder = shutil.copytree(runbook(bank, batch=2), tmp_path / "it's a $folder *")
    for flags, accounts in [([], END), ([], END), (["--undo"], START), (["--undo"], START)]:
        done = run_sh(folder, *flags, *bank.client, shell=shell)
        assert (done.returncode, done.stderr, bank.accounts()) == (0, "", accounts)


@on("sqlite")
def test_the_loop_over_the_waves_does_the_same(bank, runbook):
    run(bank, folder := runbook(bank, stepwise=True), "prepare")
    assert [bank.moved(wave) for wave in waves(folder)] == [3, 3, 3]
    assert (run(bank, folder, "verify"), bank.accounts()) == ("", END)


@on(*DIALECTS)
def test_it_stops_at_the_first_error_and_then_goes_on(bank, runbook):
    folder = runbook(bank, stepwise=True)
    assert run_sh(folder, "--undo", *bank.client).returncode == 1
    assert bank.tables() == ["accounts"]
    bank.sql("DROP TABLE accounts")
    bank.create(START, column="varchar(9), CONSTRAINT no_son CHECK (product <> 'SON')")
    done = run_sh(folder, *bank.client)
    assert (done.returncode, "wave-002.sql failed" in done.stderr) == (1, True)
    assert "wave-003" not in done.stdout
    assert figures(run(bank, folder, "status"))["at step 1"] == 3
    assert saved_accounts(folder / "after.csv") == bank.accounts()

    accounts = bank.accounts()
    bank.sql("DROP TABLE accounts")
    assert bank.attempt(folder / "verify.sql").returncode != 0
    bank.create(accounts)
    finish(bank, folder)
    assert bank.accounts() == END


@pytest.mark.parametrize("flags", [[], ["--undo"]])
@pytest.mark.parametrize("client", [[], ["true"], ["false"], ["cat"], ["no-such-client"]])
@on("sqlite")
def test_a_client_that_says_nothing_of_the_accounts_is_no_success(bank, runbook, client, flags):
    for folder in (runbook(bank), runbook(bank, batch=0)):
        done = run_sh(folder, *flags, *client)
        assert (done.returncode != 0, "Stopped: " in done.stderr) == (True, True)


@pytest.mark.parametrize("damage", ["missing", "cut short"])
@on("sqlite")
def test_a_damaged_wave_is_no_success(bank, runbook, damage):
    folder = runbook(bank, stepwise=True)
    wave = folder / "wave-003.sql"
    if damage == "missing":
        wave.unlink()
    else:
        wave.write_text(wave.read_text().partition("\nCOMMIT;")[0])
    done = run_sh(folder, *bank.client)
    assert (done.returncode, "wave-003.sql" in done.stderr) == (1, True)


@on("sqlite")
def test_it_pauses_between_batches_and_not_after_the_last(bank, runbook, tmp_path):
    (sleep := tmp_path / "sleep").write_text('#!/bin/sh\necho "slept $1"\n')
    sleep.chmod(0o700)
    folder, path = runbook(bank, batch=1), f"{tmp_path}:{os.environ['PATH']}"
    done = run_sh(folder, *bank.client, PAUSE="soon")
    assert (done.returncode, "PAUSE must be" in done.stderr, bank.accounts()) == (2, True, START)
    said = run_sh(folder, *bank.client, PAUSE="0.5", PATH=path).stdout
    assert re.findall(r"\d left|slept .*", said) == [
        "2 left",
        "slept 0.5",
        "1 left",
        "slept 0.5",
        "0 left",
    ]
