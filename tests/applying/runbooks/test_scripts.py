"""The SQL of a runbook, run by each database's own client."""

import re

import openpyxl
import pytest

from ladder import ReadOptions, errors
from ladder.service.applying.extracts.keys import without_padding
from tests.applying.conftest import DIALECTS, listed, on, undos, waves
from tests.support.data import BANK, real

SPLIT = [("SAV", "LON"), ("SAV", "SAV"), ("SAV", "ZZZ"), ("SAL", "SOL")]


def texts(accounts):
    return {str(key): code for key, code in accounts.items()}


def carry_out(bank, folder):
    bank.run(folder / "prepare.sql")
    moved = [bank.moved(wave) for wave in waves(folder)]
    assert bank.run(folder / "verify.sql") == ""
    return moved


@pytest.mark.parametrize("column", ["varchar(9)", "char(9)"])
def test_awkward_codes_keys_and_names_stay_text(shared_desk, new_bank, column):
    codes = [f"x{mark}y" for mark in "'\"\\%_;`:$éÉe😀 aA"] + ["xx\\", "xxy"]
    pairs = list(zip(codes, codes[1:] + codes[:1], strict=True))
    job, bank = shared_desk.approved(codes, [*pairs, (codes[0], codes[5])]), new_bank()
    mark = "`" if bank.dialect == "mysql" else '"'
    names = {"table": "order; --é.$$", "key": "select", "column": 'it\'s "a" `b` :c %s'}
    bank.table, bank.key, bank.column = (
        mark + n.replace(mark, 2 * mark) + mark for n in names.values()
    )
    schema = {"sqlite": "main", "mysql": bank.name, "postgresql": "Group"}[bank.dialect]
    if bank.dialect == "postgresql":
        bank.sql('CREATE SCHEMA "Group"')
    bank.table = f"{mark}{schema}{mark}.{bank.table}"

    padding = "  " * (column == "varchar(9)" or bank.dialect == "sqlite")
    before = {f"k{n}'\\é": code + padding for n, code in enumerate([*codes, "XAY", "xéY"])}
    bank.create(before | {"none": None}, key="varchar(12) PRIMARY KEY", column=column)
    names["table"] = f'{schema}."{names["table"]}"'
    folder = shared_desk.runbook(job, bank, {"k0'\\é": codes[1]}, **names)
    carry_out(bank, folder)
    after = {key: dict(pairs).get(code[:3], code[:3]) + padding for key, code in before.items()}
    assert bank.accounts() == after | {"none": ""}
    for undo in undos(folder):
        bank.run(undo)
    assert bank.accounts() == before | {"none": ""}


def test_prepare_stops_on_just_the_keys_that_no_extract_could_prove(runbook, new_bank):
    fine = dict.fromkeys(["a", "b c", "bc", " d", "e\t", "é\u00a0f"], "SAV")
    bank = new_bank()
    bank.create(fine, key="varchar(9)" + " COLLATE utf8mb4_bin" * (bank.dialect == "mysql"))
    folder = runbook(bank)
    spaces = [chr(n) for n in range(0x3001) if not without_padding(chr(n))]
    cases = [
        (["a "], {"differs only in white space|is repeated": 1}),
        (["b\u00a0c", "d", "e", "é f"], {"differs only in white space": 4}),
        ([""], {"is empty": 1}),
    ]
    for some in (spaces[:15], spaces[15:]):
        twins = [key for n, space in enumerate(some) for key in (f"k{n}", f"{space}k{n}")]
        cases.append((twins, {"differs only in white space": len(some)}))
    if bank.dialect != "postgresql":
        cases.append((["h\0i"], {"holds a NUL": 1}))
    for keys, said in cases:
        bank.insert(dict.fromkeys(keys, "LOL"))
        refusal = bank.refusal(folder / "prepare.sql")
        assert {words: len(re.findall(words, refusal)) for words in said} == said, refusal
        bank.sql("DELETE FROM accounts WHERE product = 'LOL'")
    assert "noted: 6" in bank.run(folder / "prepare.sql")


@pytest.mark.parametrize(
    ("new_bank", "extra", "assign", "says"),
    [
        *((kind, {None: "LOL"}, {1: "LON"}, "The key is null") for kind in DIALECTS),
        *((kind, {3: "LOL"}, {1: "LON"}, "The key is repeated") for kind in DIALECTS),
        ("mysql", {4: "SAV"}, {1: "LON"}, "is not assigned"),
        ("postgresql", {}, {1: "SOL"}, "does not offer"),
        ("sqlite", {}, {1: "LON", 2: "LON"}, "does not offer"),
    ],
    indirect=["new_bank"],
)
def test_prepare_stops_the_work_before_any_wave(runbook, new_bank, extra, assign, says):
    bank = new_bank().create({1: "SAV", 2: "SAL", 3: "SAN"}, key="int")
    if extra:
        bank.insert(extra)
    before, folder = bank.accounts(), runbook(bank, SPLIT, assign=assign)
    done = bank.attempt(folder / "prepare.sql")
    assert done.returncode != 0
    assert says in done.stdout
    assert "stopped: mend the problems" in done.stderr
    carry_on = ["--force"] * (bank.dialect == "mysql")
    bank.attempt(folder / "prepare.sql", *carry_on)
    for wave in waves(folder):
        assert bank.attempt(wave, *carry_on).stderr
    assert bank.accounts() == before
    verified = bank.attempt(folder / "verify.sql")
    assert (verified.returncode, "Run its prepare.sql first" in verified.stdout) in [
        (1, True),
        (3, True),
    ]

    bank.sql("DELETE FROM accounts WHERE id IS NULL OR id > 2")
    bank.insert({4: "SAV"})
    assert carry_out(bank, runbook(bank, SPLIT, assign={1: "LON", 4: "SAV"})) == [2]
    assert bank.accounts() == {"1": "LON", "2": "SOL", "4": "SAV"}


def test_a_column_of_numbers_does_not_lose_a_zero(shared_desk, new_bank):
    job, bank = (
        shared_desk.approved(["12", "02", "03"], [("12", "03")]),
        new_bank().create({1: 12}, column="int"),
    )
    folder = shared_desk.runbook(job, bank)
    assert bank.attempt(folder / "prepare.sql").returncode != 0
    assert bank.attempt(folder / "wave-001.sql").returncode != 0
    assert bank.accounts() == {"1": "12"}


@on(*DIALECTS)
def test_a_misspelt_name_or_a_second_runbook_changes_nothing(shared_desk, new_bank):
    job, bank = shared_desk.approved(BANK, SPLIT), new_bank().create({1: "SAV", 2: "SAN"})
    assert bank.attempt(
        shared_desk.runbook(job, bank, {1: "LON"}, key="di") / "prepare.sql"
    ).returncode
    first, second = (shared_desk.runbook(job, bank, {1: new}) for new in ("LON", "SAV"))
    bank.run(first / "prepare.sql")
    assert "Another runbook" in bank.attempt(second / "prepare.sql").stdout
    assert "prepare.sql first" in bank.attempt(second / "wave-001.sql").stdout
    assert carry_out(bank, first) == [1]


@on("sqlite")
def test_an_interrupted_wave_moves_nothing_and_verify_finds_what_changed_since(
    shared_desk, new_bank
):
    job, before = (
        shared_desk.approved(BANK, [("SAV", "LON")]),
        {1: "SAV", 2: "SAV", 3: "SAV", 4: "SAN"},
    )
    bank = new_bank().create(before)
    folder = shared_desk.runbook(job, bank)
    bank.run(folder / "prepare.sql")
    assert bank.run((folder / "wave-001.sql").read_text().partition("\nCOMMIT;")[0]) == ""
    assert bank.accounts() == texts(before)
    carry_out(bank, folder)

    bank.sql("DELETE FROM accounts WHERE id = 1; UPDATE accounts SET product = NULL WHERE id = 2")
    bank.sql("UPDATE accounts SET product = 'SAV' WHERE id = 4")
    bank.insert({5: "SAV", 6: "sav"})
    assert listed(bank, folder) == [
        ("1", "missing"),
        ("2", "changed by someone else"),
        ("4", "came onto an old code since"),
        ("5", "came onto an old code since"),
    ]


@on("sqlite")
def test_the_industry_mapping_needs_its_splits_assigned(shared_desk, new_bank):
    path, ada, bank = real("files/2017_to_2012_NAICS.xlsx"), shared_desk.ada, new_bank()
    ada.import_catalogue("naics", real("files/6-digit_2017_Codes.xlsx"), ReadOptions(column="1"))
    job = shared_desk.site.solved(
        path, "naics", options=ReadOptions(old_column="3", new_column="1")
    ).id
    shared_desk.site.service("bob").approve(job, "Fine")
    news = {}
    for new, _, old, *_ in openpyxl.load_workbook(path).worksheets[0].values:
        if isinstance(new, int):
            news.setdefault(str(old), set()).add(str(new))
    splits = {old for old in news if len(news[old]) > 1}
    with pytest.raises(errors.Refused) as refused:
        shared_desk.runbook(job, bank)
    assert splits
    assert all(old in str(refused.value) for old in splits)

    found = [row for row in ada.results(job) if row.chain]
    bank.create({row.row: row.old for row in found})
    assign = {row.row: row.new for row in found if row.old in splits}
    carry_out(bank, shared_desk.runbook(job, bank, assign, batch=0))
    assert bank.accounts() == {str(row.row): row.new for row in found}


def test_no_script_for_mariadb_joins_the_accounts_to_a_subquery(shared_desk):
    """It would compare every account with every old code, which takes hours for the merger."""
    job = shared_desk.approved(["01", "02", "03"], [("01", "02"), ("01", "03")])
    names = {"dialect": "mysql", "table": "accounts", "key": "id", "column": "product"}
    scripts = list(shared_desk.runbook(job, assign={1: "02"}, **names).glob("*.sql"))
    assert len(scripts) == 10
    assert [path.name for path in scripts if re.search(r"JOIN\s*\(", path.read_text())] == []
