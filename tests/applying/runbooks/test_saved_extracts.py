"""before.sql and after.sql, and the files that run.sh saves from them."""

from datetime import UTC, datetime, timedelta

import pytest

from ladder import errors
from tests.applying.conftest import (
    CODES,
    DIALECTS,
    END,
    PLAN_A,
    REHEARSAL,
    START,
    finish,
    on,
    run,
    run_sh,
    saved_accounts,
    stamped,
)

AWKWARD = ["a,b", 'a"b', "a\tb", "a\nb", "a\rb", "a\\nb", "é😀", "#ladder-end", "%2C", "NULL"]


def stamp_of(path):
    return stamped(path.read_bytes().decode())[0]


def test_any_text_comes_through_the_client_unharmed(new_bank, runbook):
    bank, target = new_bank(), 'the "main", 100% \\ é'
    mark = "`" if bank.dialect == "mysql" else '"'
    bank.key = f"{mark}no, é{mark}"
    others = {f"{text}.": f"{text}." for text in AWKWARD}
    bank.create({"a,\\'1": "SAV", "null": None} | others, key="varchar(20) PRIMARY KEY")
    finish(bank, folder := runbook(bank, key="no, é", target=target))
    assert saved_accounts(folder / "before.csv") == {"a,\\'1": "SAV", "null": ""} | others
    assert saved_accounts(folder / "after.csv") == {"a,\\'1": "LON", "null": ""} | others

    stamp, [header, *_] = stamped((folder / "before.csv").read_bytes().decode())
    assert header == ["no, é", "product"]
    named = {"side": "before", "target": target, "draft": "no", "key": "no, é", "column": "product"}
    assert stamp.items() >= (named | {"backslash": "\\"}).items()
    assert stamp["job"] in (folder / "README.md").read_text()
    assert stamp["database"].rpartition("/")[2] in " ".join(bank.client)
    later = stamp_of(folder / "after.csv")
    assert (later["side"], later["prepared"]) == ("after", stamp["prepared"])
    assert stamp["prepared"] <= stamp["taken"] <= later["taken"]


@on(*DIALECTS)
def test_times_are_in_utc_whatever_the_clients_zone(bank, runbook):
    folder, zone = runbook(bank), {"TZ": "Asia/Kolkata", "PGTZ": "Asia/Kolkata"}
    assert run_sh(folder, *bank.client, **zone).returncode == 0
    for name in ("prepared", "taken"):
        time = stamp_of(folder / "after.csv")[name]
        assert len(time) == len("2027-01-31T09:30:00.000000Z")
        assert abs(datetime.fromisoformat(time) - datetime.now(UTC)) < timedelta(hours=1)


@on("sqlite")
def test_a_databases_name_cannot_break_the_stamp(new_bank, runbook, tmp_path):
    bank = new_bank()
    bank.client[-1] = str(tmp_path / 'a,"b"\n100%\\é')
    finish(bank.create(START), folder := runbook(bank))
    assert stamp_of(folder / "after.csv")["database"] == bank.client[-1]


@on("mariadb", "mysql")
def test_the_stamp_shows_that_a_client_doubles_backslashes(bank, runbook):
    bank.insert({5: "a\\b"})
    stamp, rows = stamped(run(bank, runbook(bank), "prepare", "after"))
    assert (stamp["backslash"], rows[-1]) == ("\\\\", ["5", "a\\\\b"])


@on("sqlite")
def test_before_is_kept_for_its_preparing_and_after_is_always_new(bank, runbook):
    folder = runbook(bank)
    before, after = folder / "before.csv", folder / "after.csv"
    finish(bank, folder)
    first = before.read_bytes()
    assert {path.stat().st_mode & 0o777 for path in (before, after)} == {0o600}
    finish(bank, folder, "--undo")
    assert (before.read_bytes(), saved_accounts(after)) == (first, START)

    run(bank, folder, "cleanup")
    bank.insert({5: "SAV"})
    finish(bank, folder)
    assert saved_accounts(before) == START | {"5": "SAV"}
    assert [path.read_bytes() for path in folder.glob("before-until-*.csv")] == [first]

    assert run_sh(folder, "false").returncode == 1
    assert not after.exists()


@on("sqlite")
def test_a_before_that_is_lost_or_cut_short_is_made_again_after_the_work(bank, runbook):
    finish(bank, folder := runbook(bank))
    before = folder / "before.csv"
    before.write_text(before.read_text().rpartition("#")[0])
    bank.close(1)
    bank.set_code(2, "PEN")
    assert run_sh(folder, *bank.client).returncode == 1
    assert saved_accounts(before) == START


@on("sqlite")
def test_no_account_moves_until_before_is_saved(bank, runbook):
    script = (folder := runbook(bank)) / "before.sql"
    script.write_text(script.read_text().partition("\nCOMMIT;")[0])
    done = run_sh(folder, *bank.client)
    assert (done.returncode, "no whole extract" in done.stderr) == (1, True)
    assert (bank.accounts(), [*folder.glob("*.csv"), *folder.glob(".*")]) == (START, [])


@on("sqlite")
def test_replacing_a_draft_leaves_its_extracts_alone(bank, desk, tmp_path):
    job = desk.approved(CODES, PLAN_A)
    bank.sql(REHEARSAL)
    finish(bank, folder := desk.runbook(job, bank, draft=True))
    names = {"dialect": "sqlite", "table": "accounts", "key": "id", "column": "product"}
    desk.ada.runbook(job, folder, **names)
    assert saved_accounts(folder / "after.csv") == END

    (mine := tmp_path / "mine").mkdir()
    (mine / "after.csv").touch()  # which run.sh would delete
    with pytest.raises(errors.BadInput, match="not an empty folder"):
        desk.ada.runbook(job, mine, **names)
