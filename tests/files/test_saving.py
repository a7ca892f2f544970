"""Files that Ladder writes: what they may replace, and who can read them."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest

from ladder.files.saving import check_not_an_input, write_whole
from ladder.files.sources import Upload
from ladder_core.errors import BadInput
from tests.support.office import Office


@pytest.fixture
def office(local):
    return Office(local)


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize(
    ("before", "private", "after"),
    [(None, False, 0o644), (None, True, 0o600), (0o640, False, 0o640), (0o644, True, 0o600)],
)
def test_no_file_gets_a_wider_mode_even_while_it_is_written(tmp_path, before, private, after):
    path = tmp_path / "out.csv"
    if before:
        path.touch(before)

    def blocks():
        [draft] = tmp_path.glob(".*.part")
        assert mode_of(draft) == after
        yield b"rows"

    write_whole(blocks(), path, private)
    assert (path.read_bytes(), mode_of(path), list(tmp_path.iterdir())) == (b"rows", after, [path])


@pytest.mark.parametrize(("before", "after"), [(0o640, 0o600), (0o644, 0o644)])
def test_what_one_group_could_read_is_not_opened_to_another(tmp_path, before, after):
    (path := tmp_path / "out.csv").touch(before)
    own = path.stat().st_gid
    if not (others := set(os.getgroups() if os.getuid() else [own + 1]) - {own}):
        pytest.skip("This user is in only one group.")
    os.chown(path, -1, min(others))
    write_whole([b"rows"], path)
    assert (path.stat().st_gid, mode_of(path)) == (own, after)


def test_an_input_is_known_under_any_name(tmp_path):
    (given := tmp_path / "before.csv").write_text("evidence")
    (other := tmp_path / "other.csv").write_text("evidence")
    (soft := tmp_path / "soft").symlink_to(given)
    (hard := tmp_path / "hard").hardlink_to(given)
    with given.open("rb") as stream:
        for output, read in ((soft, given), (hard, str(given)), (given, Upload("stdin", stream))):
            with pytest.raises(BadInput, match="one of the files being read"):
                check_not_an_input(output, [None, tmp_path / "absent", read])
            check_not_an_input(other, [read])


def test_no_database_key_or_setting_is_written_over(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "ladder.db")) as database:
        database.execute("CREATE TABLE jobs (id)")
    (tmp_path / "signing.key").write_text("-----BEGIN PRIVATE KEY-----\n")
    (tmp_path / "token").write_text("secret")
    monkeypatch.setenv("LADDER_TOKEN_FILE", str(tmp_path / "token"))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for path in before:
        with pytest.raises(BadInput, match="would destroy it"):
            write_whole([b"rows"], path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_reconcile_spares_its_evidence_and_keeps_its_report_private(office, tmp_path):
    job = office.approved("SAV,SAN")
    (before := tmp_path / "before.csv").write_text("id,product\n1,SAV\n")
    (after := tmp_path / "after.csv").write_text("id,product\n1,LON\n")
    for evidence in (before, after):
        with pytest.raises(BadInput, match="one of the files being read"):
            office.ada.reconcile(job, before, after, report=evidence)
        assert evidence.read_text().startswith("id,product\n")
    office.ada.reconcile(job, before, after, report=(report := tmp_path / "wrong.csv"))
    assert mode_of(report) == 0o600


def test_a_runbook_of_accounts_is_private_and_spares_its_inputs(office, tmp_path):
    job, folder = office.approved("SAV,SAN"), tmp_path / "runbook"
    (before := tmp_path / "before.csv").write_text("id,product\n1,SAV\n")
    office.ada.runbook(job, folder, accounts=before, draft=True)  # so it could be replaced
    assert {mode_of(file) for file in folder.glob("*.csv")} == {0o600}
    with pytest.raises(BadInput, match="one of the files being read"):
        office.ada.runbook(job, folder, accounts=min(folder.glob("wave-*.csv")))
