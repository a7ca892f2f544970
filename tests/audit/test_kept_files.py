"""`audit check --with` says what each kept file is, and fails on any that it does not know."""

import shutil
import zipfile
from pathlib import Path

import pytest

from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.runbooks.making import runbook
from ladder.service.audit.check import check_pack
from tests.support.cli import Cli
from tests.support.data import PRODUCTS
from tests.support.site import Site

TEXTS = {
    "moves.csv": "old,new\nSAV,LON\n",
    "before.csv": "key,code\n1,SAV\n2,SAV\n",
    "after.csv": "key,code\n1,LON\n2,LON\n",
    "midway.csv": "key,code\n1,LON\n2,SAN\n",
}
SQL = {"dialect": "sqlite", "table": "loans", "key": "id", "column": "product"}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    for name, text in TEXTS.items():
        (folder / name).write_text(text)
    with Site(tmp_path_factory.mktemp("site")) as site:
        ada, before = site.service(), folder / "before.csv"
        ada.import_catalogue("products", PRODUCTS)
        job = ada.wait(ada.submit(folder / "moves.csv", "products").id).id
        ada.runbook(job, folder / "draft", draft=True, **SQL)
        site.service("bob").approve(job, "Fine")
        ada.runbook(job, folder / "waves", accounts=before)
        ada.reconcile(job, before, folder / "midway.csv", rehearsal=True)
        ada.reconcile(job, before, folder / "after.csv")
        zipped = runbook(ada, WriteRunbook(job, folder / "unused", **SQL))  # as a browser gets it
        (folder / "loans.zip").write_bytes(b"".join(zipped))
        (folder / "pack.zip").write_bytes(b"".join(ada.evidence(job)))
        (folder / "key.txt").write_text(ada.audit_key())
        yield folder, Cli(site)


@pytest.fixture
def check(originals, tmp_path, monkeypatch):
    """Runs the command in a copy of the files, which the test may change first."""
    folder, cli = originals
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def check(*kept, exits=0, **variables):
        words = [word for name in kept for word in ("--with", name)]
        command = "audit", "check", "pack.zip", "--key", "key.txt", *words
        return cli(*command, exits=exits, **variables).output

    return check


def test_each_file_is_named(check):
    said = check(*TEXTS, "waves", "waves/README.md", "loans.zip", "draft", PRODUCTS)
    for words in [
        "moves.csv is the file submitted by ada at ",
        "before.csv is the extract of the runbook for accounts, made by ada",
        "before.csv is the earlier extract of the reconciliation of accounts by ada",
        "after.csv is the later extract of the reconciliation of accounts",
        "UTC (in progress, not counted)",
        "waves/README.md is README.md of the runbook for accounts",
        "files of the runbook for accounts",
        "files of the runbook for loans.product",
        "files of the draft runbook for loans.product",
        "products.txt is the file imported for products@1",
    ]:
        assert words in said


def test_runbooks_are_known_as_people_file_them(check, tmp_path):
    shutil.unpack_archive("loans.zip", "filed/loans")
    shutil.copytree("waves", "filed/waves")
    shutil.copy("after.csv", "filed/waves/March.csv")
    (tmp_path / "filed/waves/.DS_Store").write_text("A file manager's")
    shutil.make_archive("filed", "zip", ".", "filed")
    for kept, folder in [("filed", "filed"), ("filed.zip", "filed.zip/filed")]:
        said = check(kept)
        assert f"{folder}/loans has all" in said
        assert f"{folder}/waves/March.csv is the later extract" in said


def swap_a_wave_and_its_undo(folder):
    wave, undo = next(folder.glob("wave-*")), next(folder.glob("undo-*"))
    texts = wave.read_bytes(), undo.read_bytes()
    undo.write_bytes(texts[0])
    wave.write_bytes(texts[1])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda waves: (waves / "README.md").write_text("Edited"), "is not the README.md of"),
        (lambda waves: (waves / "README.md").unlink(), "waves lacks README.md"),
        (lambda waves: (waves / "wave-9.csv").write_text("3,SAV"), "wave-9.csv matches no hash"),
        (lambda waves: (waves / "about.json").write_text("{}"), "about.json matches no hash"),
        (lambda waves: [one.unlink() for one in waves.iterdir()], "Neither waves nor anything"),
        (swap_a_wave_and_its_undo, "is not the undo-"),
    ],
)
def test_a_runbook_that_is_not_whole_and_unchanged_fails(check, tmp_path, change, words):
    change(tmp_path / "waves")
    said = check("after.csv", "waves", exits=1)
    assert words in said
    assert "after.csv is the later extract" in said


def test_a_file_that_is_unknown_unreadable_or_absent_fails(check, tmp_path):
    (tmp_path / "after.csv").write_text(TEXTS["after.csv"], newline="\r\n")
    assert "FAILED  after.csv matches no hash" in check("after.csv", exits=1)
    assert "There is no file or folder gone.csv" in check("gone.csv", exits=2)

    with zipfile.ZipFile("large.zip", "w", zipfile.ZIP_DEFLATED) as large:
        large.writestr("README.md", bytes(2**21))
    said = check("large.zip", exits=1, LADDER_MAX_PACK_BYTES=str(2**20))
    assert "large.zip cannot be read: It unpacks to more" in said

    damaged = bytearray((tmp_path / "loans.zip").read_bytes())
    damaged[100] ^= 0xFF
    (tmp_path / "loans.zip").write_bytes(damaged)
    assert "loans.zip cannot be read" in check("loans.zip", exits=1)


def test_a_pack_that_fails_vouches_for_no_file(check):
    with zipfile.ZipFile("pack.zip", "a") as pack:
        pack.writestr("more.txt", "Unsigned")
    assert "after.csv is" not in check("after.csv", exits=1)


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_the_runbook_of_an_earlier_release_matches_its_pack(release, tmp_path):
    stored = Path(__file__).parents[1] / "released" / release / "sqlite"
    shutil.unpack_archive(stored / "runbooks.zip", tmp_path)
    key, kept = (stored / "key.txt").read_text(), tmp_path / "postgresql"
    verdict = check_pack(stored / "applied-pack.zip", key, 2**24, kept=[kept])
    assert verdict.problems == []
    assert verdict.checked[-1].startswith(f"{kept} has all")
