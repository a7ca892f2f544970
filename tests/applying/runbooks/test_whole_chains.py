"""An account takes its whole chain in one transaction, and each step of it by one UPDATE."""

import re
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.applying.conftest import (
    END,
    START,
    finish,
    listed,
    on,
    own_table,
    run,
    run_sh,
    undos,
    waves,
)
from tests.applying.runbooks.model_teller import Teller

HISTORY = {
    "postgresql": "CREATE TABLE history (line serial PRIMARY KEY, id bigint, product text);"
    "CREATE FUNCTION log() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO history "
    "(id, product) VALUES (NEW.id, NEW.product); RETURN NEW; END $$;"
    "CREATE TRIGGER logs AFTER UPDATE ON accounts FOR EACH ROW EXECUTE FUNCTION log()",
    "mysql": "CREATE TABLE history (line serial PRIMARY KEY, id bigint, product text);"
    "CREATE TRIGGER logs AFTER UPDATE ON accounts FOR EACH ROW "
    "INSERT INTO history (id, product) VALUES (NEW.id, NEW.product)",
    "sqlite": "CREATE TABLE history (line integer PRIMARY KEY, id, product);"
    "CREATE TRIGGER logs AFTER UPDATE ON accounts BEGIN "
    "INSERT INTO history (id, product) VALUES (NEW.id, NEW.product); END",
}


def from_the_readme(folder, beginning):
    """The statement that begins so."""
    return re.search(rf"(?m)^ +({re.escape(beginning)}[^;]*)", (folder / "README.md").read_text())[
        1
    ]


def test_a_trigger_sees_every_step_there_and_back(bank, runbook):
    bank.sql(HISTORY[bank.dialect])
    folder = runbook(bank, [("SAV", "LON"), ("SAN", "PAN")], batch=3)
    assert [path.name for path in waves(folder) + undos(folder)] == ["wave-001.sql", "undo-001.sql"]
    finish(bank, folder)
    finish(bank, folder, "--undo")
    history = "SELECT product FROM history WHERE id = {} ORDER BY line"
    assert bank.sql(history.format(1)).split() == ["SAN", "SON", "LON", "SON", "SAN", "SAV"]
    assert bank.sql(history.format(4)).split() == ["PAN", "SAN"]


def test_a_reader_never_sees_an_account_on_the_way(new_bank, runbook):
    bank = new_bank()
    reader, seen = Teller(bank, ["id"]), set()
    bank.insert(dict.fromkeys(range(400), "SAV"))
    folder = runbook(bank, batch=200)
    with ThreadPoolExecutor() as pool:
        for flags in ([], ["--undo"]):
            running = pool.submit(finish, bank, folder, *flags)
            while not wait([running], timeout=0.003).done:
                seen.update(code for [code] in reader.ask("SELECT DISTINCT product FROM accounts"))
            running.result()
    reader.leave()
    assert seen == {"SAV", "LON"}


@pytest.mark.parametrize("stepwise", [False, True])
@on("sqlite")
def test_either_form_goes_on_from_where_the_other_stands(bank, runbook, stepwise):
    bank.sql(HISTORY[bank.dialect])
    run(bank, runbook(bank, stepwise=not stepwise, batch=1), "prepare", "wave-001")
    finish(bank, runbook(bank, stepwise=stepwise))
    assert bank.sql("SELECT product FROM history WHERE id = 1").split() == ["SAN", "SON", "LON"]
    assert bank.accounts() == END


def test_a_refused_account_holds_up_no_other_once_it_is_held(bank, runbook):
    bank.sql("ALTER TABLE accounts ADD customer integer")
    bank.sql("UPDATE accounts SET customer = 7 WHERE id IN (2, 4)")
    bank.sql("CREATE UNIQUE INDEX one_of_each ON accounts (customer, product)")
    done = run_sh(folder := runbook(bank), *bank.client)
    assert (done.returncode, bank.accounts()) == (1, START)
    assert re.search("one_of_each|UNIQUE constraint", done.stderr)
    codes = bank.sql(from_the_readme(folder, "SELECT DISTINCT to_code"))
    assert sorted(codes.split()) == ["LON", "SAN", "SON"]
    passing = bank.sql(from_the_readme(folder, "SELECT account_key").replace("THE CODE", "SAN"))
    assert sorted(passing.split()) == ["1", "2", "3"]

    bank.sql(from_the_readme(folder, "INSERT INTO").replace("THE KEY", "2"))
    assert run_sh(folder, *bank.client).returncode == 1
    assert (bank.accounts(), listed(bank, folder)) == (END | {"2": "SAV"}, [("2", "held")])
    assert "midway" in bank.refusal(folder / "cleanup.sql")
    assert "Accepting 2, which is held" in run(bank, folder, "accept")
    assert "Done." in finish(bank, folder)
    assert "carried out" in run(bank, folder, "cleanup")


@on("sqlite")
def test_a_held_account_is_never_left_on_the_way(bank, runbook):
    run(bank, folder := runbook(bank, stepwise=True), "prepare", "wave-001")
    bank.sql(f"INSERT INTO {own_table(folder, 'held')} VALUES ('2')")
    run(bank, folder, "wave-002", "wave-003", "accept")
    assert "midway" in bank.refusal(folder / "cleanup.sql")
    assert "held accounts" in run_sh(folder, "--undo", *bank.client).stderr
    bank.sql(f"DELETE FROM {own_table(folder, 'held')}")
    finish(bank, folder, "--undo")
    assert bank.accounts() == START


def test_the_readme_has_the_database_list_the_other_tables_with_these_codes(new_bank, runbook):
    bank, code = new_bank(), "varchar(9)"
    for table in (
        f"products (code {code} PRIMARY KEY)",
        f"accounts (id int PRIMARY KEY, product {code}, UNIQUE (id, product), "
        "FOREIGN KEY (product) REFERENCES products (code))",
        f"loans (id int PRIMARY KEY, kind {code}, FOREIGN KEY (kind) REFERENCES products (code))",
        f"cards (id int PRIMARY KEY, sort {code}, "
        "FOREIGN KEY (id, sort) REFERENCES accounts (id, product))",
        f"offers (id int PRIMARY KEY, product {code})",
        "letters (id int PRIMARY KEY, FOREIGN KEY (id) REFERENCES accounts (id))",
    ):
        bank.sql(f"CREATE TABLE {table}")
    section = (runbook(bank) / "README.md").read_text().partition("## Other tables")[2]
    found = bank.sql(re.search(r"(?m)^    [^;]*", section)[0]).splitlines()
    assert sorted(line.split()[-2:] for line in found) == [
        ["cards", "sort"],
        ["loans", "kind"],
        ["offers", "product"],
    ]
