"""cleanup.sql drops the notes only when nothing needs them."""

from tests.applying.conftest import (
    DIALECTS,
    END,
    START,
    figures,
    finish,
    on,
    own_table,
    run,
    run_sh,
)


@on(*DIALECTS)
def test_midway_it_stops_and_at_the_start_it_leaves_no_trace(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    assert "midway" in bank.refusal(folder / "cleanup.sql")
    assert "at their start" in run(bank, folder, "undo-001", "cleanup")
    run(bank, folder, "cleanup")
    assert sorted(bank.tables()) == ["accounts", "ladder_runbooks"]
    assert bank.sql("SELECT job FROM ladder_runbooks") == ""
    for name in (
        "wave-001",
        "undo-001",
        "verify",
        "status",
        "catch-up",
        "accept",
        "before",
        "after",
    ):
        assert "Run its prepare.sql first" in bank.refusal(folder / f"{name}.sql")
    finish(bank, folder)
    assert bank.accounts() == END


@on("sqlite")
def test_a_late_account_stops_it_and_a_changed_one_does_not(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    bank.set_code(1, "PEN")
    run(bank, folder, "wave-002", "wave-003")
    bank.insert({5: "SAV"})
    assert "5 has come onto the old code SAV" in bank.refusal(folder / "cleanup.sql")
    run(bank, folder, "catch-up")
    assert "midway" in bank.refusal(folder / "cleanup.sql")
    assert "carried out" in run(bank, folder, "wave-001", "wave-002", "wave-003", "cleanup")


@on("sqlite")
def test_a_plan_that_was_undone_is_not_carried_out_though_an_account_was_changed(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    bank.set_code(1, "PEN")
    bank.close(2)
    assert "carried out" not in run(bank, folder, "undo-001", "cleanup")
    assert bank.sql("SELECT job FROM ladder_runbooks") == ""


@on("postgresql", "mariadb")
def test_after_an_undo_that_timed_out_the_notes_are_kept(bank, runbook):
    folder = runbook(bank, stepwise=True, batch=0)
    run(bank, folder, "prepare", "wave-001")
    with bank.transaction("UPDATE accounts SET product = product WHERE id = 2"):
        done = run_sh(folder, "--undo", *bank.client)
    assert (done.returncode, "timeout" in done.stderr) == (1, True)
    assert "midway" in bank.refusal(folder / "cleanup.sql")
    finish(bank, folder, "--undo")
    assert bank.accounts() == START


@on(*DIALECTS)
def test_notes_that_are_lost_are_not_taken_for_work_that_is_done(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    bank.sql(f"DROP TABLE {own_table(folder, 'noted')}")
    for name in ("prepare", "cleanup", "verify", "status", "wave-002"):
        bank.refusal(folder / f"{name}.sql")
    assert bank.sql("SELECT state FROM ladder_runbooks") == "holding\n"
    bank.sql("DELETE FROM ladder_runbooks")
    run(bank, folder, "cleanup")
    assert sorted(bank.tables()) == ["accounts", "ladder_runbooks"]


@on("mariadb", "mysql")
def test_a_cleanup_that_stopped_among_its_drops_leaves_no_notes_to_be_used_again(bank, runbook):
    folder = runbook(bank)
    run(bank, folder, "prepare")
    with bank.transaction(f"SELECT count(*) FROM {own_table(folder, 'noted')}"):
        assert "timeout" in bank.refusal(folder / "cleanup.sql")
    assert "cleanup.sql" in bank.refusal(folder / "prepare.sql")
    assert figures(run(bank, folder, "cleanup", "prepare")) == {"noted": 3}
