"""The scripts beside other transactions: they hold nobody up, and a failure is never a success."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.applying.conftest import (
    END,
    SERVERS,
    START,
    figures,
    finish,
    on,
    own_table,
    run,
    run_sh,
)
from tests.support.servers import until

LOCK = "UPDATE accounts SET product = product WHERE id = {}"
BALLAST = "INSERT INTO accounts VALUES " + ", ".join(f"({n}, 'PEN')" for n in range(100, 600))


def up_to_its_commit(bank, script):
    """A script as statements for `bank.transaction`, whose own BEGIN it takes back."""
    text = script.read_text().rpartition("\nCOMMIT;")[0]
    ending = "DO 0 //\nDELIMITER ;\n" * (bank.dialect == "mysql")
    return f"ROLLBACK;\n{text}\n{ending}SELECT 1"


def deadlocked(bank, script, holding, wanting):
    """Run a script with --force, into a deadlock with a larger transaction, which InnoDB spares."""
    patient = re.sub(r"(innodb_lock_wait_timeout = )\d+", r"\g<1>60", script.read_text())
    waiting = "SELECT 1 FROM information_schema.innodb_trx WHERE trx_state = 'LOCK WAIT'"
    with ThreadPoolExecutor() as pool, bank.transaction(f"{BALLAST}; {holding}") as send:
        running = pool.submit(bank.attempt, patient, "--force")
        # InnoDB renews this table only if nobody has read it for a tenth of a second.
        until(lambda: running.done() or bank.sql(waiting), pause=0.15)
        send(wanting)
        done = running.result()
    assert "Deadlock found" in done.stderr
    return done


@on(*SERVERS)
def test_prepare_neither_waits_for_a_writer_nor_holds_one_up(bank, runbook):
    prepare = up_to_its_commit(bank, runbook(bank) / "prepare.sql")
    impatient = "innodb_lock_wait_timeout = 1" if bank.dialect == "mysql" else "lock_timeout = '1s'"
    with bank.transaction(LOCK.format(1)), bank.transaction(prepare) as send:
        bank.sql(f"SET {impatient}; {LOCK.format(2)}; DELETE FROM accounts WHERE id = 3; {BALLAST}")
        send("COMMIT")
    assert figures(run(bank, runbook(bank), "prepare")) == {"noted": 3}


@on(*SERVERS)
def test_a_batch_is_bounded_and_passes_over_a_locked_account(bank, runbook):
    bank.insert(dict.fromkeys(range(5, 8), "SAV"))
    folder = runbook(bank, batch=2)
    run(bank, folder, "prepare")
    with bank.transaction(LOCK.format(1)):
        said = [tuple(figures(run(bank, folder, "wave-001")).values()) for _ in range(4)]
        assert said == [(1, 5), (2, 3), (2, 1), (0, 1)]
        done = run_sh(folder, *bank.client, PATIENCE="0")
        assert (done.returncode, "no progress in 0 seconds" in done.stderr) == (1, True)
        assert [key for key, code in bank.accounts().items() if code == "SAV"] == ["1"]
    finish(bank, folder)
    assert bank.accounts() == END | dict.fromkeys("567", "LON")


@on("postgresql", "mariadb")
def test_a_change_that_commits_after_a_batch_passed_over_it_is_kept(bank, runbook):
    folder = runbook(bank, batch=2)
    run(bank, folder, "prepare")
    with bank.transaction("UPDATE accounts SET product = 'SAN' WHERE id = 1") as send:
        run(bank, folder, "wave-001")
        send("COMMIT")
    assert run_sh(folder, *bank.client).returncode == 1
    assert bank.accounts() == END | {"1": "SAN"}


def test_every_script_gives_up_on_a_locked_table(bank, runbook):
    run(bank, folder := runbook(bank), "prepare")
    lock = {
        "postgresql": "LOCK TABLE accounts",
        "mysql": "LOCK TABLES accounts WRITE",
        "sqlite": "COMMIT; BEGIN EXCLUSIVE",
    }
    scripts = list(folder.glob("*.sql"))
    with ThreadPoolExecutor(len(scripts)) as pool, bank.transaction(lock[bank.dialect]):
        for said in pool.map(bank.refusal, scripts):
            assert re.search("timeout|is locked", said)
            assert not figures(said)
    assert figures(run(bank, folder, "status"))["at step 0"] == 3


@on(*SERVERS)
def test_of_two_runbooks_that_prepare_at_once_only_one_gets_the_column(bank, runbook):
    first, second = runbook(bank), runbook(bank, [("SAN", "PEN")])
    run(bank, first, "cleanup")  # which makes the table ladder_runbooks
    with bank.transaction(up_to_its_commit(bank, first / "prepare.sql")) as send:
        assert "timeout" in bank.refusal(second / "prepare.sql")
        send("COMMIT")
    assert "Another runbook holds" in bank.refusal(second / "prepare.sql")


@on("postgresql")
def test_a_wave_whose_commit_fails_prints_no_count(bank, runbook):
    bank.close(4)
    bank.sql(
        "CREATE TABLE products (code text PRIMARY KEY); INSERT INTO products VALUES ('SAV');"
        "ALTER TABLE accounts ADD FOREIGN KEY (product) REFERENCES products INITIALLY DEFERRED"
    )
    run(bank, folder := runbook(bank), "prepare")
    said = bank.refusal(folder / "wave-001.sql")
    assert ("foreign key" in said, figures(said)) == (True, {})


@on("mariadb", "mysql")
@pytest.mark.parametrize("trouble", ["deadlock", "timeout"])
def test_under_force_a_prepare_that_failed_is_not_prepared(bank, runbook, trouble):
    folder = runbook(bank)
    bank.sql("UPDATE accounts SET product = lower(product)")
    bank.refusal(folder / "prepare.sql")  # which leaves its tables, for another to lock
    bank.sql("UPDATE accounts SET product = upper(product)")
    if trouble == "deadlock":
        holding = f"INSERT INTO {own_table(folder, 'progress')} VALUES (1, '', 0, 0, 0)"
        wanting = "SELECT 1 FROM ladder_runbooks FOR UPDATE"
        done = deadlocked(bank, folder / "prepare.sql", holding, wanting)
    else:
        bank.sql(f"DELETE FROM {own_table(folder, 'routes')}")
        with bank.transaction(f"SELECT 1 FROM {own_table(folder, 'routes')} FOR UPDATE"):
            done = bank.attempt(folder / "prepare.sql", "--force")
        assert "timeout" in done.stderr
    assert not figures(done.stdout)
    assert "Run its prepare.sql first" in bank.refusal(folder / "verify.sql")
    finish(bank, folder)
    assert bank.accounts() == END


@on("mariadb", "mysql")
@pytest.mark.parametrize("trouble", ["deadlock", "timeout"])
def test_under_force_a_wave_that_failed_moves_and_notes_nothing(bank, runbook, trouble):
    run(bank, folder := runbook(bank, batch=0), "prepare")
    if trouble == "deadlock":
        done = deadlocked(bank, folder / "wave-001.sql", LOCK.format(3), LOCK.format(1))
    else:
        with bank.transaction(LOCK.format(3)):
            done = run_sh(folder, *bank.client, "--force")
        assert (done.returncode, "timeout" in done.stderr) == (1, True)
    assert "moved" not in done.stdout
    assert bank.accounts() == START
    assert figures(run(bank, folder, "status"))["at step 0"] == 3
