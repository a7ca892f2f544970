"""Servers, clients and tables as banks set them up. Each works, or stops and says why."""

import json
import re
import uuid
from contextlib import contextmanager

import pytest

from tests.applying.conftest import (
    DIALECTS,
    END,
    SERVERS,
    START,
    finish,
    on,
    run,
    run_sh,
    saved_accounts,
)
from tests.conftest import started
from tests.support.bank import Bank
from tests.support.data import real
from tests.support.servers import MariaDB, program

MYSQLS = ("mariadb", "mysql")


def there_and_back(bank, folder):
    """Use every script that a runbook without a pilot has."""
    before = bank.accounts()
    finish(bank, folder)
    after = bank.accounts()
    run(bank, folder, "catch-up", "accept")
    finish(bank, folder, "--undo")
    assert bank.accounts() == before
    run(bank, folder, "cleanup")
    return after


def stops_before_any_change(bank, folder, saying):
    before, done = bank.accounts(), run_sh(folder, *bank.client)
    assert (done.returncode, "prepare.sql failed" in done.stderr) == (1, True)
    assert re.search(saying, done.stdout + done.stderr), done.stdout + done.stderr
    assert bank.accounts() == before


@contextmanager
def server_setting(bank, setting):
    name = setting.partition("=")[0]
    bank.sql(f"SET GLOBAL {setting}")
    try:
        yield
    finally:
        bank.sql(f"SET GLOBAL {name} = DEFAULT")


def data_set(name, dialect):
    """The data set's folder, its plan's pairs and codes, and one file's cases for a dialect."""
    data = real("accounts")
    codes = (data / "catalogue.txt").read_text().split()
    pairs = [tuple(line.split(",")) for line in (data / "moves.csv").read_text().split()[1:]]
    cases = json.loads((data / name).read_text())
    cases = [case for case in cases if case["command"] == "runbook" and dialect in case["options"]]
    assert cases
    return data, pairs, codes, cases


@on("sqlite", "postgresql")
def test_the_data_sets_cases_of_constraints(new_bank, runbook):
    data, pairs, codes, cases = data_set("more.json", new_bank().dialect)
    for case in cases:
        bank = new_bank()
        bank.run(data / case["setup"])
        before, done = bank.accounts(), run_sh(runbook(bank, pairs, codes), *bank.client)
        if "accounts_after" in case:
            assert (done.returncode, bank.accounts()) == (0, case["accounts_after"]), case["fault"]
            assert bank.run(case["must_print_nothing"]) == ""
        else:
            assert done.returncode == 1, case["fault"]
            assert re.search("|".join(case["or_refused_saying"]), done.stderr), case["fault"]
            assert bank.accounts() == case.get("accounts_if_refused", before), case["fault"]


@on("postgresql", "mariadb")
def test_the_data_sets_cases_of_servers(new_bank, runbook):
    data, pairs, codes, cases = data_set("expected.json", new_bank().dialect)
    for case in cases:
        bank, words = new_bank(), case["options"]
        keys = [words[at + 1] for at, word in enumerate(words) if word == "--key"]
        folder = runbook(bank, pairs, codes, key=keys)
        bank.attempt(data / case["setup"]).check_returncode()
        bank.client += case.get("client_options", [])
        if "run_as" in case:
            bank.log_in_as(case["run_as"])
            stops_before_any_change(bank, folder, "|".join(case["or_refused_saying"]))
            continue
        if "server_setting" in case:
            with server_setting(bank, case["server_setting"]):
                finish(bank, folder)
        else:
            finish(bank, folder)
        key = "hex(id)" if case.get("keys_are") == "hex" else f"concat_ws(', ', {', '.join(keys)})"
        lines = bank.sql(f"SELECT {key}, product FROM accounts").splitlines()
        assert dict(line.split("\t") for line in lines) == case["accounts_after"], case["fault"]


@on("sqlite")
@pytest.mark.parametrize(
    ("constraint", "cause"),
    [
        ("UNIQUE (customer, product) ON CONFLICT REPLACE", "UNIQUE constraint failed"),
        ("FOREIGN KEY (product) REFERENCES products", "FOREIGN KEY constraint failed"),
    ],
)
def test_sqlite_stops_at_a_constraint_and_loses_no_account(new_bank, runbook, constraint, cause):
    bank = new_bank()
    bank.sql(
        "CREATE TABLE products (code PRIMARY KEY); INSERT INTO products VALUES ('SAV'), ('LON');"
        f"CREATE TABLE accounts (id integer PRIMARY KEY, product text, customer, {constraint});"
        "INSERT INTO accounts VALUES (1, 'SAV', 7), (2, 'SAN', 7)"
    )
    done = run_sh(runbook(bank), *bank.client)
    assert (done.returncode, cause in done.stdout + done.stderr) == (1, True)
    assert bank.accounts() == {"1": "SAV", "2": "SAN"}


@on("sqlite")
def test_sqlite_carries_a_move_to_the_rows_that_refer_to_it(bank, runbook):
    bank.sql(
        "CREATE UNIQUE INDEX held ON accounts (id, product); CREATE TABLE cards (id, product, "
        "FOREIGN KEY (id, product) REFERENCES accounts (id, product) ON UPDATE CASCADE);"
        "INSERT INTO cards VALUES (1, 'SAV')"
    )
    finish(bank, runbook(bank))
    assert bank.sql("SELECT product FROM cards") == "LON\n"


@on("postgresql")
@pytest.mark.parametrize(
    "setup",
    [
        "SET client_min_messages = error; CREATE PUBLICATION feed FOR ALL TABLES",
        "CREATE TYPE kind AS ENUM ('SAV', 'SAN', 'SON', 'LON');"
        "ALTER TABLE accounts ALTER product TYPE kind USING product::kind",
        "CREATE DOMAIN code AS char(5) NOT NULL; ALTER TABLE accounts ALTER product TYPE code",
        "CREATE DOMAIN number AS bigint NOT NULL; ALTER TABLE accounts ALTER id TYPE number",
        "ALTER TABLE accounts ALTER id TYPE char(6)",
        "ALTER TABLE accounts RENAME TO kept;"
        "CREATE TABLE accounts (LIKE kept) PARTITION BY LIST (product);"
        "CREATE TABLE savings PARTITION OF accounts FOR VALUES IN ('SAV');"
        "CREATE TABLE others PARTITION OF accounts DEFAULT; INSERT INTO accounts TABLE kept",
    ],
    ids=["publication", "enum", "code domain", "key domain", "padded key", "partitions"],
)
def test_postgresql_tables_of_many_kinds(bank, runbook, setup):
    bank.sql(setup)
    assert there_and_back(bank, runbook(bank, batch=2)) == END


@on("postgresql")
def test_a_move_between_partitions_loses_no_row_that_refers_to_the_account(bank, runbook):
    bank.sql(
        "ALTER TABLE accounts RENAME TO kept;"
        "CREATE TABLE accounts (LIKE kept, UNIQUE (id, product)) PARTITION BY LIST (product);"
        "CREATE TABLE savings PARTITION OF accounts FOR VALUES IN ('SAV');"
        "CREATE TABLE others PARTITION OF accounts DEFAULT; INSERT INTO accounts TABLE kept;"
        "CREATE TABLE cards AS SELECT * FROM kept WHERE id = 1"
    )
    refer = (
        "ALTER TABLE cards ADD CONSTRAINT owner FOREIGN KEY (id, product) "
        "REFERENCES {} (id, product) ON UPDATE CASCADE ON DELETE CASCADE"
    )
    bank.sql(refer.format("savings"))
    stops_before_any_change(bank, runbook(bank), "foreign key owner of cards")
    bank.sql("ALTER TABLE cards DROP CONSTRAINT owner;" + refer.format("accounts"))
    if int(bank.sql("SHOW server_version_num")) < 150000:
        stops_before_any_change(bank, runbook(bank), "PostgreSQL 15 or later")
    else:
        finish(bank, runbook(bank))
        assert bank.sql("SELECT product FROM cards") == "LON\n"


@on("postgresql")
def test_a_rule_that_also_logs_sees_each_step_once(bank, runbook):
    bank.sql(
        "CREATE TABLE log (id bigint, product text); CREATE RULE logged AS ON UPDATE TO accounts "
        "DO ALSO INSERT INTO log VALUES (NEW.id, NEW.product)"
    )
    finish(bank, runbook(bank))
    assert bank.accounts() == END
    assert sorted(bank.sql("SELECT product FROM log WHERE id = 1").split()) == ["LON", "SAN", "SON"]


@on("postgresql")
def test_a_rule_that_does_something_instead_is_named(bank, runbook):
    bank.sql("CREATE RULE frozen AS ON UPDATE TO accounts DO INSTEAD NOTHING")
    stops_before_any_change(bank, runbook(bank), "The rule frozen")


@on(*DIALECTS)
def test_a_trigger_that_alters_the_code_stops_the_wave(bank, runbook):
    trigger = {
        "postgresql": "CREATE FUNCTION alter_it() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN NEW.product = 'PEN'; RETURN NEW; END $$; CREATE TRIGGER alters BEFORE UPDATE "
        "ON accounts FOR EACH ROW WHEN (NEW.id = 2) EXECUTE FUNCTION alter_it()",
        "mysql": "CREATE TRIGGER alters BEFORE UPDATE ON accounts FOR EACH ROW "
        "SET NEW.product = if(NEW.id = 2, 'PEN', NEW.product)",
        "sqlite": "CREATE TRIGGER alters AFTER UPDATE ON accounts WHEN NEW.id = 2 "
        "BEGIN UPDATE accounts SET product = 'PEN' WHERE id = 2; END",
    }
    bank.sql(trigger[bank.dialect])
    for folder, code in ((runbook(bank), "LON"), (runbook(bank, stepwise=True), "SAN")):
        done = run_sh(folder, *bank.client)
        assert (done.returncode, f"2 did not take the code {code}" in done.stdout) == (1, True)
        assert bank.accounts() == START


@on("postgresql")
def test_row_security_stops_every_script(bank, runbook):
    user, folder = f"u{bank.name}", runbook(bank, stepwise=True)
    bank.sql(
        f"CREATE ROLE {user} LOGIN; GRANT ALL ON SCHEMA public TO {user};"
        f"ALTER TABLE accounts OWNER TO {user}"
    )
    bank.log_in_as(user)
    bank.sql("CREATE POLICY some_rows ON accounts USING (id < 2)")
    hide = "ALTER TABLE accounts ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY"
    bank.sql(hide)
    stops_before_any_change(bank, folder, "row-level security")
    bank.sql("ALTER TABLE accounts DISABLE ROW LEVEL SECURITY")
    run(bank, folder, "prepare", "wave-001")
    bank.sql(hide)
    for name in (
        "wave-002",
        "undo-001",
        "verify",
        "status",
        "catch-up",
        "accept",
        "cleanup",
        "after",
    ):
        assert "row-level security" in bank.refusal(folder / f"{name}.sql")


@on("postgresql")
def test_a_psqlrc_changes_nothing(bank, runbook, tmp_path, monkeypatch):
    settings = [
        "\\set AUTOCOMMIT off",
        "\\set ON_ERROR_ROLLBACK on",
        "\\timing on",
        "\\x on",
        "\\echo Hello",
    ]
    (tmp_path / "psqlrc").write_text("\n".join(["\\set QUIET on", *settings, "\\pset border 2\n"]))
    monkeypatch.setenv("PSQLRC", str(tmp_path / "psqlrc"))
    folder, own_client = runbook(bank), bank.client
    bank.client = [program("psql"), *(word for word in own_client if "://" in word)]
    bank.refusal(folder / "verify.sql")
    finish(bank, folder)
    assert run(bank, folder, "verify") == "Hello\n"
    assert saved_accounts(folder / "after.csv") == END
    run(bank, folder, "cleanup")
    bank.client = own_client
    assert (bank.accounts(), sorted(bank.tables())) == (END, ["accounts", "ladder_runbooks"])


@on(*SERVERS)
def test_the_grants_in_the_readme_are_enough(bank, runbook):
    folder = runbook(bank, pilot=["1"], assign={1: "LON"}, batch=2)
    grants = "".join(re.findall(r"(?m)^    GRANT .*\n", (folder / "README.md").read_text()))
    user, is_mysql = f"u{uuid.uuid4().hex[:12]}", bank.dialect == "mysql"
    database = bank.name if is_mysql else bank.sql("SELECT current_database()").strip()
    for word, name in {"the_user": user, "the_database": database, "the_schema": "public"}.items():
        grants = grants.replace(word, name)
    if not is_mysql:
        bank.sql(f"REVOKE TEMPORARY ON DATABASE {database} FROM PUBLIC")
        bank.sql("REVOKE ALL ON SCHEMA public FROM PUBLIC")
    bank.run(f"CREATE USER {user};\n{grants}")
    bank.log_in_as(user)
    assert "denied" in bank.attempt("DELETE FROM accounts;").stderr
    run(bank, folder, "prepare", "release")
    assert there_and_back(bank, folder) == END


@on(*MYSQLS)
@pytest.mark.parametrize(
    "option",
    ["--safe-updates", "--table", "--init-command=SET autocommit = 0, sql_mode = 'ANSI'"],
)
def test_mysql_clients_of_many_kinds(bank, runbook, option):
    done = run_sh(folder := runbook(bank, batch=2), *bank.client, option)
    assert (done.returncode, done.stderr, bank.accounts()) == (0, "", END)
    assert saved_accounts(folder / "after.csv") == END


@on(*MYSQLS)
def test_a_server_that_requires_primary_keys_or_gtids(bank, runbook):
    if "MariaDB" in bank.sql("SELECT version()"):
        with server_setting(bank, "innodb_force_primary_key=1"):
            assert there_and_back(bank, runbook(bank)) == END
    else:
        settings = "@@gtid_mode, @@enforce_gtid_consistency, @@sql_require_primary_key"
        assert bank.sql(f"SELECT {settings}").split() == ["ON", "ON", "1"]
        assert there_and_back(bank, runbook(bank)) == END


@on(*MYSQLS)
@pytest.mark.parametrize(
    ("column", "padding"),
    [
        ("binary(5)", "\0\0"),
        ("enum('SAV', 'SAN', 'SON', 'LON')", ""),
        ("char(5) CHARSET utf16", ""),
    ],
    ids=["binary", "enum", "utf16"],
)
def test_mysql_columns_of_many_kinds(new_bank, runbook, column, padding):
    bank = new_bank().create(START, column=column)
    assert there_and_back(bank, runbook(bank)) == {k: code + padding for k, code in END.items()}


@on("sqlite", *MYSQLS)
def test_binary_keys_that_are_no_text_are_told_apart(new_bank, runbook):
    bank = new_bank()
    bank.sql("CREATE TABLE accounts (id binary(2) PRIMARY KEY, product varchar(9))")
    bank.sql("INSERT INTO accounts VALUES (x'FE00', 'SAV'), (x'FF00', 'SAV'), (x'FF20', 'SAN')")
    finish(bank, runbook(bank, pilot=["FF00"]))
    assert bank.sql("SELECT product FROM accounts ORDER BY id").split() == ["SAV", "LON", "SAN"]


@on("mariadb")
def test_a_table_without_transactions_is_refused(bank, runbook):
    bank.sql("ALTER TABLE accounts ENGINE = MyISAM")
    stops_before_any_change(bank, runbook(bank), "Convert the table to InnoDB")


@pytest.fixture
def logging_mariadb():
    yield from started(MariaDB("--log-bin=log", "--server-id=1"))


@pytest.mark.server
def test_a_binary_log_of_statements_is_refused_and_a_mixed_one_is_not(
    logging_mariadb, mysql, runbook
):
    for server in (logging_mariadb, mysql):
        bank = Bank("mysql", server).create(START)
        bank.client.append("--init-command=SET binlog_format = STATEMENT")
        stops_before_any_change(bank, runbook(bank), "(?i)binary log.*statement")
        bank.client[-1] = "--init-command=SET binlog_format = MIXED"
        assert there_and_back(bank, runbook(bank)) == END


def test_a_column_of_numbers_is_not_searched_for_leading_zeros(new_bank, runbook):
    bank = new_bank().create({1: 100, 2: 1100}, column="integer")
    codes = ["0100", "1100", "1101"]
    folder = runbook(bank, [("0100", "1100"), ("1100", "1101")], codes)
    stops_before_any_change(bank, folder, "has 100 where the plan has the code 0100")
    assert there_and_back(bank, runbook(bank, [("1100", "1101")], codes)) == {
        "1": "100",
        "2": "1101",
    }


@on("sqlite")
def test_noting_no_account_is_no_success(new_bank, runbook):
    bank = new_bank().create({1: "sav", 2: "SAN"})
    stops_before_any_change(bank, runbook(bank), "No account is on an old code")
    assert "Run its prepare.sql first" in bank.refusal(runbook(bank) / "verify.sql")
