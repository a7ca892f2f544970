"""Reading in bulk and sifting change nothing that the ledger alone would say."""

from collections import Counter
from contextlib import closing
from itertools import count

import numpy as np
import pytest

from ladder import ReadOptions, errors
from ladder.files.formats.text import decoding
from ladder.service.applying.extracts import plain_lines
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof import sieve
from ladder.service.applying.proof.compare import compare
from models import catalogues
from tests.applying import awkward
from tests.applying.conftest import extract


@pytest.fixture(scope="module")
def job(shared_desk):
    return shared_desk.approved(awkward.CODES, awkward.MOVES)


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    """Give a small file many blocks and batches."""
    monkeypatch.setattr(decoding, "_BLOCK", 150)
    monkeypatch.setattr(sieve, "_BATCH", 25)
    monkeypatch.setattr(sieve, "_PART_BITS", 2)


def test_awkward_extracts_end_as_if_each_line_went_to_the_ledger(shared_desk, job, tmp_path):
    def outcome(seed):
        return awkward.outcome(shared_desk.ada, job, *awkward.case(seed), tmp_path / "wrong.csv")

    endings = Counter()
    for seed in range(60):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(plain_lines.PlainLines, "read", lambda *_: None)
            patch.setattr(sieve.Sieve, "load", lambda self, *read: self._ledger.load(*read))
            expected = outcome(seed)
        assert outcome(seed) == expected, seed
        found = {"refused": 1} if isinstance(expected, str) else expected[0]
        endings.update(name for name, count in found.items() if count)
    assert {"refused", "ok", "midway", "not_moved", "missing", "added"} <= endings.keys()


def test_plain_lines_are_read_in_bulk_and_never_reach_the_ledger(shared_desk, job, monkeypatch):
    singles, listed = [], []
    monkeypatch.setattr(
        sieve, "packed", lambda some, f=sieve.packed: singles.extend(some) or f(some)
    )
    monkeypatch.setattr(Ledger, "_add", lambda self, table, batch: listed.extend(batch))
    before = {str(n): ["K10", "K21", "Z77"][n % 3] for n in range(300)}
    after = {key: awkward.ENDS.get(code, code) for key, code in reversed(before.items())}
    found = shared_desk.ada.reconcile(job, extract(before), extract(after), rehearsal=True)
    assert (found.state, found.moved, found.untouched, listed) == ("applied", 100, 200, [])
    assert len(singles) < 100


@pytest.mark.parametrize(
    ("before", "after", "untouched", "missing", "added"),
    [(["1"], ["2"], 0, 1, 1), (["1", "2"], ["2"], 1, 1, 0), (["1"], ["2", "1"], 1, 0, 1)],
)
def test_keys_that_share_a_fingerprint_are_told_apart(
    monkeypatch, before, after, untouched, missing, added
):
    monkeypatch.setattr(sieve, "fingerprints", lambda texts: np.zeros(len(texts), np.uint64))
    with closing(Ledger([])) as ledger:
        sifter = sieve.Sieve(ledger)
        for side, keys in (("before", before), ("after", after)):
            sifter.load(side, [(row, key, "K10") for row, key in enumerate(keys)])
        sifter.sift()
        found = compare(ledger)
    assert (found.untouched, found.missing, found.added) == (untouched, missing, added)


def test_a_code_is_found_in_whichever_part_of_the_catalogue_has_it(shared_desk, monkeypatch):
    monkeypatch.setattr(catalogues, "_PART_CODES", 2)
    codes = ["B", "BB", "D", "D" * 64, "b", "É"]
    shared_desk.ada.import_catalogue("parts", codes, ReadOptions(case="keep"))
    with shared_desk.site.database.read() as connection:
        version = catalogues.resolve(connection, "parts")
    has = catalogues.finder(shared_desk.site.database, version)
    assert [code for code in ["", "A", "C", "DD", "B\nBB", "é", *codes] if has(code)] == codes


def test_a_file_that_repeats_itself_without_end_is_refused():
    accounts = ((row, str(row % 3), "K10") for row in count(1))
    with closing(Ledger([])) as ledger, pytest.raises(errors.BadInput, match="rows 3 and 6"):
        sieve.Sieve(ledger).load("before", accounts)


@pytest.mark.parametrize("again", [("acct1", "code"), ("ACCT1", "CODE"), ("Acct1", "Code")])
@pytest.mark.parametrize("above", [1, 50])
def test_a_header_repeated_in_any_case_is_no_account(shared_desk, job, again, above):
    def joined_exports(code):
        rows = [(str(n), code) for n in range(100)]
        return extract([*rows[:above], again, *rows[above:]], ("Acct1", "Code"))

    extracts = joined_exports("K10"), joined_exports("K21")
    found = shared_desk.ada.reconcile(job, *extracts, key="Acct1", rehearsal=True)
    assert (found.moved, found.untouched, found.lines["after"]["headers"]) == (100, 0, 2)
