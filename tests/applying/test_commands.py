"""`ladder runbook` and `ladder reconcile`."""

import csv
import hashlib
import io
import json
import re
import zipfile

import pytest

from ladder import ReadOptions, errors
from tests.applying.conftest import extract, undos, waves
from tests.support.data import BANK, PRODUCTS

SQL = "--dialect", "sqlite", "--table", "accounts", "--key", "id", "--column", "product"
BEFORE = {
    "K-1": "SAV",
    "K-2": "SAV",
    "K-3": "SAV",
    "K-4": "SAV",
    "K-5": "SAN",
    "K-6": "SAN",
    "K-7": "SAV",
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def saved(path, accounts):
    path.write_bytes(extract(accounts).stream.read())
    return path


def test_what_a_file_manager_leaves_in_a_runbooks_folder_is_left_alone(local, tmp_path):
    local.add_catalogue("bank", BANK)
    job, folder = local.solved([("SAV", "LON")], "bank").id, tmp_path / "runbook"
    folder.mkdir()
    left = dict.fromkeys([".DS_Store", "._README.md", "Thumbs.db", "Desktop.ini"], b"\0")
    for name, data in left.items():
        (folder / name).write_bytes(data)
    for accounts in (BEFORE, {"K-1": "SAV"}):  # the second draft replaces the first
        made = local.service().runbook(job, folder, accounts=extract(accounts), draft=True)
        assert contents(folder).keys() == made.files.keys() | left.keys()
    (folder / ".notes").touch()
    with pytest.raises(errors.BadInput, match="not an empty folder"):
        local.service().runbook(job, folder, accounts=extract(BEFORE), draft=True)


def test_a_runbook_is_for_a_fit_plan_is_always_the_same_and_is_audited(cli, tmp_path):
    job, one, two = cli.job("SAV,LON\nBND,CRD\n")["id"], tmp_path / "one", tmp_path / "two"
    refused = cli("runbook", job, *SQL, "-o", one, exits=2).stderr
    assert "awaits sign-off" in refused
    assert "give --draft" in refused
    assert not one.exists()
    cli("runbook", job, *SQL, "-o", one, "--draft")
    assert all(b"DRAFT" in text for text in contents(one).values())

    cli("approve", job, "--reason", "Read\nit", "--ticket", "CHG-1", actor="bob")
    made = cli.json("runbook", job, *SQL, "-o", one)
    assert "1 row is left out" in cli("runbook", job, *SQL, "-o", two, actor="cy").stderr
    assert contents(one) == contents(two)
    assert not any(b"DRAFT" in text for text in contents(one).values())
    stems = [
        "prepare",
        "verify",
        "cleanup",
        "status",
        "catch-up",
        "accept",
        "before",
        "after",
        "wave-001",
        "undo-001",
    ]
    assert contents(one).keys() == {"README.md", "run.sh", *(f"{stem}.sql" for stem in stems)}
    readme = (one / "README.md").read_text()
    assert all(
        part in readme
        for part in (made["plan_digest"], "Read\\nit [CHG-1]", "row 2: BND to CRD: no_chain")
    )
    entries = cli.lines("audit", "log", "--action", "runbook.made")
    assert [entry["details"]["draft"] for entry in entries] == [True, False, False]
    digests = {name: hashlib.sha256(text).hexdigest() for name, text in contents(one).items()}
    assert entries[-1]["details"]["files"] == made["files"] == digests

    for other in (["--draft"], ["--table", "loans"]):
        refused = cli("runbook", job, *SQL, *other, "-o", one, exits=2).stderr
        assert "holds another runbook" in refused
    assert cli.lines("audit", "log", "--action", "runbook.made") == entries
    assert "not an empty folder" in cli("runbook", job, *SQL, "-o", tmp_path, exits=2).stderr
    assert contents(one) == contents(two)
    cli("catalogue", "import", "products", "-", input="SAV\nLON\n")
    assert "no longer has" in cli("runbook", job, *SQL, "-o", tmp_path / "three", exits=2).stderr
    cli("audit", "verify")


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (SQL[:6], "For SQL, give --dialect, --table, --key and --column"),
        ((*SQL, "--accounts", PRODUCTS), "give --accounts instead"),
        ((*SQL, "--table", "a.b.c"), "--table takes TABLE or SCHEMA.TABLE"),
        ((*SQL, "--key", "a\nb"), "--key must be"),
        ((*SQL, "--key", "Product"), "name the same column"),
        ((*SQL, "--assign", "absent.csv"), "absent.csv cannot be used"),
    ],
)
def test_options_that_cannot_work_are_refused(direct, tmp_path, options, says):
    job = direct.job("SAV,LON\n", catalogue=PRODUCTS)["id"]
    assert (
        says in direct("runbook", job, "--draft", *options, "-o", tmp_path / "out", exits=2).stderr
    )


def test_waves_as_csv_move_the_same_accounts_and_hold_exact_text(desk):
    codes = [*BANK, "'AV"]
    job = desk.approved(codes, [("SAV", "LON"), ("SAV", "SAV"), ("LON", "SAV"), ("'AV", "SAV")])
    before = {"007": "SAV", "7": "SAV", "-1": "LON", "a,'b": "'AV", "9": "SAN"}
    with pytest.raises(errors.BadInput, match=r"'7' on SAV is not assigned.*`assign`"):
        desk.runbook(job, assign={"007": "LON"}, accounts=extract(before))
    with pytest.raises(errors.BadInput, match="Row 2: the plan does not offer the code 'SOL'"):
        desk.runbook(job, assign={"007": "SOL"}, accounts=extract(before))
    folder = desk.runbook(
        job, assign={"007": "lon", "7": "SAV", "8": "LON"}, accounts=extract(before)
    )
    assert (desk.made.accounts, desk.made.waves) == (3, 3)
    assert "1 assignment has no effect" in desk.made.notes[-1]

    accounts = dict(before)

    def apply(files):
        for path in files:
            for line in csv.DictReader(io.StringIO(path.read_text())):
                assert list(line) == ["key", "from", "to"]
                assert accounts[line["key"]] == line["from"]
                assert sum(map(str.__ne__, line["from"], line["to"])) == 1
                assert line["to"] in codes
                accounts[line["key"]] = line["to"]

    apply(waves(folder))
    assert accounts == before | {"007": "LON", "-1": "SAV", "a,'b": "SAV"}
    apply(undos(folder))
    assert accounts == before

    draft = desk.runbook(job, accounts=extract(before), draft=True)
    assert (desk.made.accounts, desk.made.left_out) == (2, 2)
    assert all(b"DRAFT" in text for text in contents(draft).values())


def test_csv_waves_ask_about_a_code_that_is_an_old_one_but_for_its_case(desk):
    job = desk.approved(BANK, [("SAV", "LON")])
    for accounts in ({1: "SAV", 2: "sav"}, {2: "sav"}):
        with pytest.raises(errors.BadInput, match=r"'sav'.*`case='upper'`.*`case='keep'`"):
            desk.runbook(job, accounts=extract(accounts))
    for case, moving in (("upper", 2), ("keep", 1)):
        file = extract({1: "SAV", 2: "sav"})
        desk.runbook(job, accounts=file, options=ReadOptions(case=case), target=case)
        assert desk.made.accounts == moving


@pytest.mark.parametrize("key", ["=1+1", "@SUM(A1)", "+A1", "-2+3"])
def test_a_key_that_a_spreadsheet_would_run_gets_no_wave(shared_desk, key):
    job = shared_desk.approved(BANK, [("SAV", "LON")])
    with pytest.raises(errors.BadInput, match=f"run the key '{re.escape(key)}' as a formula"):
        shared_desk.runbook(job, accounts=extract({1: "SAV", key: "SAV"}))
    assert list(shared_desk.ada.rollouts(job)) == []
    shared_desk.runbook(job, accounts=extract({1: "SAV", key: "SOL"}))


def test_nor_does_a_code_or_a_columns_name_that_it_would_run(shared_desk):
    job = shared_desk.approved(
        ["SAV", "=AV", "=AN", "LON", "LOL"], [("=AN", "SAV"), ("LON", "LOL")]
    )
    with pytest.raises(errors.BadInput, match="run the code '=AN' as a formula"):
        shared_desk.runbook(job, accounts=extract({1: "=AN", 2: "LON"}))
    by_two_columns = extract([(1, 1, "LON")], ("id", "=1+1", "code"))
    with pytest.raises(errors.BadInput, match=r"run the column's name '=1\+1' as a formula"):
        shared_desk.runbook(job, accounts=by_two_columns, key=["id", "=1+1"], column="code")
    shared_desk.runbook(job, accounts=extract({1: "=AV", 2: "LON"}))
    assert shared_desk.made.accounts == 1


def test_reconcile_tells_each_kind_of_account_apart_and_records_no_key(cli, tmp_path, monkeypatch):
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    job = cli.job("SAV,LON\n")["id"]
    cli("approve", job, "--reason", "Fine", actor="bob")
    assert cli.json("status", job)["applied"] is None
    before = saved(tmp_path / "before.csv", BEFORE)
    cli("runbook", job, "--accounts", before, "-o", tmp_path / "runbook")
    after = {
        "K-9": "SAV",
        "K-6": "LON",
        "K-5": "SAN",
        "K-4": "=AP",
        "K-3": "SAV",
        "K-2": "SON",
        "K-1": "LON",
    }
    found = cli.json("reconcile", job, before, saved(tmp_path / "bad.csv", after), exits=1)
    counts = [found[name] for name in ("ok", "moved", "untouched", "wrong", "missing", "added")]
    assert counts == [False, 1, 1, 4, 1, 1]
    assert found["warnings"] == ["1 added account is on an old code."]
    assert list(csv.reader(io.StringIO((work / found["report"]).read_text()))) == [
        ["key", "problem", "before", "expected", "found"],
        ["K-2", "midway", "SAV", "LON", "SON"],
        ["K-3", "not_moved", "SAV", "LON", "SAV"],
        ["K-4", "wrong", "SAV", "LON", "'=AP"],
        ["K-6", "wrong", "SAN", "SAN", "LON"],
        ["K-7", "missing", "SAV", "LON", ""],
        ["K-9", "added_on_old_code", "", "", "SAV"],
    ]
    assert cli.json("status", job)["applied"] is False

    good = saved(
        tmp_path / "good.csv", {k: c.replace("SAV", "LON") for k, c in reversed(BEFORE.items())}
    )
    assert cli("reconcile", job, before, good).stdout.startswith("Applied: 5 accounts moved")
    assert len(list(work.iterdir())) == 1
    assert cli.json("status", job)["applied"] is True

    cli("audit", "export", job, "-o", pack := tmp_path / "pack.zip")
    with zipfile.ZipFile(pack) as members:
        packed = {name: members.read(name).decode() for name in members.namelist()}
    for path in (before, good):
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        assert digest in packed["entries.jsonl"]
        assert digest in packed["summary.html"]
    assert "K-" not in "".join(packed.values()) + json.dumps(cli.lines("audit", "log"))
    assert "Applied: 5" in cli("audit", "check", pack, "--key", cli("audit", "key").stdout).stdout
    cli("audit", "verify")
    cli.site.sql("UPDATE jobs SET applied = false")
    assert "its applied differs" in cli("audit", "verify", exits=1).stdout


def test_an_all_clear_says_what_it_does_not_cover(desk):
    desk.ada.import_catalogue("bank", [*BANK, "BND"])
    job = desk.site.solved([("SAV", "LON"), ("BND", "LON")], "bank").id
    accounts = {1: "BND", 2: "SAN", 3: "SAV"}
    found = desk.ada.reconcile(job, extract(accounts), extract(accounts | {3: "LON"}))
    assert (found.state, found.ok) == ("applied", False)
    assert [warning[:24] for warning in found.warnings] == [
        "The plan awaits sign-off",
        "1 account stays on the o",
    ]
    assert desk.ada.status(job).reconciliation.lasting_warnings == [
        "When this was reconciled, the plan did not stand approved.",
        found.warnings[1],
    ]
    assert desk.ada.reconcile(job, extract(accounts), extract({})).missing == 3
