"""One runbook at a time has a column, and no plan is carried out on it twice."""

import re
import zipfile

import pytest

from tests.applying.conftest import (
    CODES,
    DIALECTS,
    END,
    PLAN_A,
    REHEARSAL,
    SERVERS,
    START,
    Desk,
    finish,
    on,
    run,
    run_sh,
    saved_accounts,
)
from tests.released.conftest import kept, release
from tests.released.releases import on_sqlite, only

__all__ = ["kept", "release"]

PLAN_B = [("SAN", "PEN")]
SWAP = [("SAV", "SAN"), ("SAN", "SAV")]


def job_of(folder):
    return (folder / "README.md").read_text().splitlines()[0].split()[-1]


def replan(desk, job):
    """A replan that has other chains, and so another digest."""
    first = desk.ada.status(job)
    desk.ada.import_catalogue(first.catalogue.partition("@")[0], [*CODES, "LAV", "LAN"])
    again = desk.ada.wait(desk.ada.replan(job).id)
    assert again.plan_digest != first.plan_digest
    return desk.approve(again.id)


@on("sqlite")
@pytest.mark.parametrize("draft", [False, True])
def test_a_second_plan_waits_until_the_first_is_cleaned_up(bank, runbook, draft):
    first, second = runbook(bank, draft=draft), runbook(bank, PLAN_B)
    bank.sql(REHEARSAL)
    run(bank, first, "prepare", "wave-001")
    assert f"holds this column, for job {job_of(first)}" in bank.refusal(second / "prepare.sql")
    bank.refusal(second / "wave-001.sql")
    run(bank, second, "cleanup")  # which must not free the first one's column
    bank.refusal(second / "prepare.sql")
    finish(bank, first)
    run(bank, first, "cleanup")
    finish(bank, second)
    assert bank.accounts() == END | {"4": "PEN"}


@on("sqlite")
def test_a_replan_or_the_same_plan_in_another_job_is_stopped(bank, shared_desk):
    job, twin = (shared_desk.approved(CODES, PLAN_A) for _ in range(2))
    first, same = shared_desk.runbook(job, bank), shared_desk.runbook(twin, bank)
    again = shared_desk.runbook(replan(shared_desk, job), bank)
    run(bank, first, "prepare", "wave-001")
    assert job in bank.refusal(again / "prepare.sql")
    finish(bank, first)
    run(bank, first, "cleanup")
    bank.insert({5: "SAV"})
    for folder in (again, same):
        assert f"Job {job} has been carried out" in bank.refusal(folder / "prepare.sql")
    assert bank.accounts() == END | {"5": "SAV"}


@on(*DIALECTS)
def test_a_swap_is_not_reversed_unless_the_readme_is_followed(bank, runbook):
    folder, draft = runbook(bank, SWAP), runbook(bank, SWAP, draft=True)
    bank.sql(REHEARSAL)
    finish(bank, folder)
    assert "carried out" in run(bank, folder, "cleanup")
    run(bank, folder, "cleanup")
    for one in (folder, draft):
        assert "has been carried out" in bank.refusal(one / "prepare.sql")
        bank.refusal(one / "wave-001.sql")
    assert bank.accounts() == {"1": "SAN", "2": "SAN", "3": "SAN", "4": "SAV"}

    lift = re.search(r"DELETE FROM[^;]*", (folder / "README.md").read_text())[0]
    bank.sql(lift.replace("THE JOB", job_of(folder)))
    finish(bank, folder)
    assert bank.accounts() == START


@on("sqlite")
def test_another_column_of_the_table_is_free(bank, runbook):
    bank.sql("ALTER TABLE accounts ADD other varchar(9) DEFAULT 'SAN'")
    run(bank, runbook(bank, stepwise=True), "prepare", "wave-001")
    finish(bank, runbook(bank, PLAN_B, column="other"))
    assert bank.sql("SELECT DISTINCT product, other FROM accounts") == "SAN\tPEN\n"


@on("postgresql")
def test_each_schema_on_the_search_path_has_its_own_notes(bank, runbook):
    folder = runbook(bank, stepwise=True)
    run(bank, folder, "prepare", "wave-001")
    bank.sql("CREATE SCHEMA other; CREATE SCHEMA empty")
    bank.sql("CREATE TABLE other.accounts AS SELECT * FROM accounts")
    bank.sql("INSERT INTO other.accounts VALUES (5, 'SAV')")
    database = bank.sql("SELECT current_database()").strip()

    bank.sql(f"ALTER DATABASE {database} SET search_path = other, public")
    for name in ("wave-002", "undo-001", "verify"):
        assert "Run its prepare.sql first" in bank.refusal(folder / f"{name}.sql")
    finish(bank, folder)
    assert bank.accounts() == dict.fromkeys(START, "SAN") | {"5": "LON"}

    bank.sql(f"ALTER DATABASE {database} SET search_path = empty, public")
    finish(bank, folder)
    assert bank.accounts() == END
    assert bank.tables() == []


@on(*DIALECTS)
def test_a_draft_runs_only_where_the_schema_says_that_it_is_a_rehearsal(bank, runbook):
    folder = runbook(bank, draft=True)
    done = run_sh(folder, *bank.client)
    assert (done.returncode, REHEARSAL in done.stdout) == (1, True)
    assert (bank.accounts(), bank.tables()) == (START, ["accounts"])
    bank.sql(REHEARSAL)
    finish(bank, folder)
    assert ",draft=yes," in (folder / "after.csv").read_text()


@on("sqlite", *SERVERS)
def test_a_view_of_the_accounts_is_refused_and_a_claim_under_its_name_is_respected(bank, runbook):
    bank.sql("CREATE VIEW shown AS SELECT * FROM accounts")
    assert "is a view" in bank.refusal(runbook(bank, table="shown") / "prepare.sql")
    run(bank, runbook(bank), "prepare")
    bank.sql("UPDATE ladder_runbooks SET table_name = 'shown'")  # as release 1.2 could leave it
    assert "Another runbook holds" in bank.refusal(runbook(bank, PLAN_B) / "prepare.sql")


PARTITIONS = (
    "ALTER TABLE accounts RENAME TO kept; CREATE TABLE accounts (LIKE kept) PARTITION BY RANGE "
    "(id);CREATE TABLE early PARTITION OF accounts DEFAULT; INSERT INTO accounts TABLE kept"
)


@on("postgresql")
def test_a_swap_is_not_reversed_under_the_name_of_a_partition_or_of_its_whole(bank, runbook):
    bank.sql(PARTITIONS)
    finish(bank, folder := runbook(bank, SWAP))
    run(bank, folder, "cleanup")
    said = bank.refusal(runbook(bank, SWAP, table="early") / "prepare.sql")
    assert "is a partition of accounts" in said
    bank.sql("UPDATE ladder_runbooks SET table_name = 'early'")  # as release 1.2 could leave it
    assert "carried out on this column of early" in bank.refusal(folder / "prepare.sql")


@pytest.fixture
def old_and_new(new_bank, kept, tmp_path):
    """A bank, a runbook that release 1.2 made for it, and one made now for the same plan."""
    with zipfile.ZipFile(kept.folder / "runbooks.zip") as files:
        files.extractall(tmp_path / "old")
    bank = new_bank().create(START)
    return bank, tmp_path / "old" / bank.dialect, Desk(kept.site).runbook(kept.ids["applied"], bank)


@on(*DIALECTS)
@only("1.2.0")
@on_sqlite
def test_a_runbook_goes_on_from_where_one_of_1_2_stands(old_and_new, runbook):
    bank, old, new = old_and_new
    run(bank, old, "prepare", "wave-001")
    assert "Another runbook holds" in bank.refusal(runbook(bank, PLAN_B) / "prepare.sql")
    assert "Run its prepare.sql first" in bank.refusal(new / "wave-001.sql")
    finish(bank, new, "--undo")
    assert bank.accounts() == saved_accounts(new / "before.csv") == START

    run(bank, old, "wave-001", "wave-002")
    finish(bank, new)
    assert bank.accounts() == END
    assert "carried out" in run(bank, old, "cleanup")
    assert "has been carried out" in bank.refusal(new / "prepare.sql")
