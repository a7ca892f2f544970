"""run.sh, and the loop over the released file names that it stands for."""

import shutil

import pytest

from tests.applying.conftest import END, START, figures, finish, on, run, run_sh, waves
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


def test_the_loop_over_the_released_names_still_works(bank, runbook):
    run(bank, folder := runbook(bank), "prepare")
    assert [bank.moved(wave) for wave in waves(folder)] == [3, 3, 3]
    assert (run(bank, folder, "verify"), bank.accounts()) == ("", END)


def test_it_stops_at_the_first_error_and_then_goes_on(bank, runbook):
    folder = runbook(bank)
    assert run_sh(folder, "--undo", *bank.client).returncode == 1
    bank.sql("DROP TABLE accounts")
    bank.create(START, column="varchar(9), CONSTRAINT no_son CHECK (product <> 'SON')")
    done = run_sh(folder, *bank.client)
    assert (done.returncode, "wave-002.sql failed" in done.stderr) == (1, True)
    assert "wave-003" not in done.stdout
    assert figures(run(bank, folder, "status"))["at step 1"] == 3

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
    for folder in (runbook(bank), runbook(bank, batch=2)):
        done = run_sh(folder, *flags, *client)
        assert (done.returncode != 0, "Stopped: " in done.stderr) == (True, True)


@pytest.mark.parametrize("damage", ["missing", "cut short"])
@on("sqlite")
def test_a_damaged_wave_is_no_success(bank, runbook, tmp_path, damage):
    folder = shutil.copytree(runbook(bank), tmp_path / "copy")
    wave = folder / "wave-003.sql"
    if damage == "missing":
        wave.unlink()
    else:
        wave.write_text(wave.read_text().partition("\nCOMMIT;")[0])
    done = run_sh(folder, *bank.client)
    assert (done.returncode, "wave-003.sql" in done.stderr) == (1, True)
