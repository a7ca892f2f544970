"""A key of several columns, from the command line, the client and the console's forms."""

import csv
import io

import pytest

from ladder import errors
from tests.applying.conftest import CODES, DIALECTS, extract, finish, listed, on, run
from tests.support.data import PRODUCTS
from tests.support.site import text_file

SPLIT = [("SAV", "LON"), ("SAV", "SAL")]
HEADER = ("branch", "id", "product")
# The first two keys are alike if their parts are simply joined.
BEFORE = [("1", "23", "SAV"), ("12", "3", "SAV"), ("1", "3", "SAN")]
AFTER = [("1", "23", "LON"), ("12", "3", "SAL"), ("1", "3", "SAN")]
ASSIGN = ["id,branch,new", "23,1,LON", "3,12,SAL"]
KEYS = ["branch", "id"]
FLAGS = "--key", "branch", "--key", "id", "--column", "product"


@on(*DIALECTS)
def test_scripts_assign_pilot_and_move_by_the_whole_key(new_bank, shared_desk, tmp_path):
    bank, job = new_bank(), shared_desk.approved(CODES, SPLIT)
    bank.sql(
        "CREATE TABLE accounts (branch varchar(4), id int, product text, PRIMARY KEY (branch, id))"
    )
    bank.sql(f"INSERT INTO accounts VALUES {', '.join(map(repr, BEFORE))}")
    folder, files = (
        tmp_path / "runbook",
        {"assign": text_file(ASSIGN), "pilot": text_file(["12,3"])},
    )
    names = {"dialect": bank.dialect, "table": "accounts", "key": KEYS, "column": "product"}
    shared_desk.ada.runbook(job, folder, batch=1, **names, **files)

    def accounts():
        return {tuple(line.split()) for line in bank.sql("SELECT * FROM accounts").splitlines()}

    finish(bank, folder)
    assert accounts() == {BEFORE[0], *AFTER[1:]}
    run(bank, folder, "release")
    assert listed(bank, folder) == [("1, 23", "not on its new code")]
    finish(bank, folder)
    assert accounts() == set(AFTER)
    finish(bank, folder, "--undo")
    assert accounts() == set(BEFORE)


@on(*DIALECTS)
def test_a_second_key_tells_a_new_account_from_a_closed_one(bank, runbook):
    bank.sql("ALTER TABLE accounts ADD opened date DEFAULT '2020-01-31'")
    run(bank, folder := runbook(bank, key=["id", "opened"], stepwise=True), "prepare", "wave-001")
    bank.close(1)
    bank.sql("INSERT INTO accounts VALUES (1, 'SAN', '2026-01-31')")
    run(bank, folder, "wave-002", "wave-003")
    assert bank.accounts()["1"] == "SAN"
    assert listed(bank, folder) == [("1, 2020-01-31", "missing")]


@pytest.fixture
def files(tmp_path):
    for name, rows in {"before": BEFORE, "after": AFTER}.items():
        (tmp_path / f"{name}.csv").write_bytes(extract(rows, HEADER).stream.read())
    (tmp_path / "assign.csv").write_text("\n".join(ASSIGN))
    return [tmp_path / f"{name}.csv" for name in ("before", "after", "assign")]


def test_the_commands_take_the_option_twice(direct, files, tmp_path):
    (before, after, assign), out = files, tmp_path / "out"
    job = direct.job("SAV,LON\nSAV,SAL\n", catalogue=PRODUCTS)["id"]
    flags = [*FLAGS, "--assign", assign]
    direct("runbook", job, "--draft", "--accounts", before, *flags, "-o", out)
    assert (out / "wave-001.csv").read_text().split() == [
        "branch,id,from,to,draft",
        "1,23,SAV,SAN,DRAFT",
        "12,3,SAV,SAL,DRAFT",
    ]
    direct("approve", job, "--reason", "Fine", actor="bob")
    found = direct.json("reconcile", job, before, after, *flags)
    assert (found["ok"], found["moved"], found["untouched"]) == (True, 2, 1)
    found = direct.json("reconcile", job, before, before, *flags, "-o", out / "wrong.csv", exits=1)
    assert [account["key"] for account in found["examples"]] == ["1, 23", "12, 3"]
    report = csv.DictReader(io.StringIO((out / "wrong.csv").read_text()))
    assert [row["key"] for row in report] == ["1, 23", "12, 3"]

    for option in (("--batch", 5), ("--pilot", assign)):
        said = direct("runbook", job, "--accounts", before, *option, "-o", tmp_path / "no", exits=2)
        assert f"{option[0]} is only for SQL" in said.stderr


@pytest.mark.parametrize(
    ("rows", "keys", "says"),
    [
        ([*BEFORE, BEFORE[0]], KEYS, "The key '1, 23' is in rows 2 and 5"),
        ([("1", "", "SAV")], KEYS, "Row 2: the key is empty"),
        (BEFORE, ["id", "ID"], "names one column twice"),
        (BEFORE, ["id", "product"], "name the same column"),
        (BEFORE, ["id"], "The key '3' is in rows 3 and 4"),
    ],
)
def test_keys_that_do_not_tell_accounts_apart_are_refused(shared_desk, rows, keys, says):
    job, both = shared_desk.approved(CODES, SPLIT[:1]), [extract(rows, HEADER) for _ in range(2)]
    with pytest.raises(errors.BadInput, match=says):
        shared_desk.ada.reconcile(job, *both, key=keys, column="product")
