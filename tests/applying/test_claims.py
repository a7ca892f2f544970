"""One runbook at a time has a column, and no plan is carried out on it twice."""

import re

import pytest

from tests.applying.conftest import CODES, END, PLAN_A, START, finish, on, run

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
    return desk.site.service("bob").approve(again.id, "Fine").id


@pytest.mark.parametrize("draft", [False, True])
def test_a_second_plan_waits_until_the_first_is_cleaned_up(bank, runbook, draft):
    first, second = runbook(bank, draft=draft), runbook(bank, PLAN_B)
    run(bank, first, "prepare", "wave-001")
    assert f"holds this column, for job {job_of(first)}" in bank.refusal(second / "prepare.sql")
    bank.refusal(second / "wave-001.sql")
    run(bank, second, "cleanup")  # which must not free the first one's column
    bank.refusal(second / "prepare.sql")
    finish(bank, first)
    run(bank, first, "cleanup")
    finish(bank, second)
    assert bank.accounts() == END | {"4": "PEN"}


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


def test_a_swap_is_not_reversed_unless_the_readme_is_followed(bank, runbook):
    folder, draft = runbook(bank, SWAP), runbook(bank, SWAP, draft=True)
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


def test_another_column_of_the_table_is_free(bank, runbook):
    bank.sql("ALTER TABLE accounts ADD other varchar(9) DEFAULT 'SAN'")
    run(bank, runbook(bank), "prepare", "wave-001")
    finish(bank, runbook(bank, PLAN_B, column="other"))
    assert bank.sql("SELECT DISTINCT product, other FROM accounts") == "SAN\tPEN\n"


@on("postgresql")
def test_each_schema_on_the_search_path_has_its_own_notes(bank, runbook):
    folder = runbook(bank)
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
