"""Reading the extracts that a SQL runbook saves."""

import csv
import gzip
import io
import re

import pytest

from ladder import errors
from ladder.files.formats.text import decoding
from tests.applying.conftest import extract, finish
from tests.support.data import BANK
from tests.support.site import text_file
from tests.support.stamps import as_file, stamped, stamped_text, time_of

BEFORE = {n: ["SAV", "SAN", "SOL"][n % 3] for n in range(1, 91)}
AFTER = {key: code.replace("SAV", "LON") for key, code in BEFORE.items()}
SQL = {"dialect": "sqlite", "key": "id", "column": "product"}


@pytest.fixture(autouse=True)
def _many_blocks(monkeypatch):
    monkeypatch.setattr(decoding, "_BLOCK", 600)


@pytest.fixture(scope="module")
def job(shared_desk):
    job = shared_desk.approved(BANK, [("SAV", "LON")])
    for table in ("accounts", "loans"):
        shared_desk.runbook(job, table=table, **SQL)
    return job


@pytest.fixture
def reconcile(shared_desk, job):
    """Rehearses, so that no test's verdict bears on the next."""

    def reconcile(before=None, after=None, **options):
        before, after = (
            before or stamped(BEFORE, "before", job),
            after or stamped(AFTER, "after", job),
        )
        return shared_desk.ada.reconcile(job, before, after, **{"rehearsal": True} | options)

    return reconcile


def requoted(text):
    """As a spreadsheet saves it: every line as wide as the first."""
    rows, saved = list(csv.reader(io.StringIO(text))), io.StringIO()
    padded = (row + [""] * (len(rows[0]) - len(row)) for row in rows)
    csv.writer(saved, quoting=csv.QUOTE_ALL).writerows(padded)
    return saved.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: gzip.compress(text.encode()),
        lambda text: re.sub(r"(?m)^(#|id,|1,)", r"\n\1", text),  # by the mysql client
        lambda text: f"{text}  \n,\n",
        requoted,
    ],
)
def test_a_stamp_gives_the_target_and_the_columns_however_its_file_was_saved(reconcile, job, saved):
    texts = (
        stamped_text(*one, job, "loans.product") for one in [(BEFORE, "before"), (AFTER, "after")]
    )
    found = reconcile(*(as_file(saved(text)) for text in texts))
    assert (found.ok, found.target, found.moved, found.untouched) == (True, "loans.product", 30, 60)
    assert found.verdict.endswith("Database: bank.")
    assert (found.lines["after"]["accounts"], found.lines["after"]["stamps"]) == (90, 2)


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"job": "f" * 32}, "saved by a runbook of job 'fff"),
        ({"side": "before"}, "saved as the extract from 'before' the work"),
        (
            {"target": "loans.product"},
            "of the target 'loans.product', and not of 'accounts.product'",
        ),
        ({"prepared": time_of(7)}, "Give the two files that one run saved"),
        ({"taken": "yesterday"}, "stamp in its first line is damaged"),
        ({"draft": "perhaps"}, "stamp in its first line is damaged"),
    ],
)
def test_a_stamp_of_something_else_is_refused(reconcile, job, changes, says):
    with pytest.raises(errors.BadInput, match=says):
        reconcile(after=stamped(AFTER, **{"side": "after", "job": job} | changes))


def test_a_stamp_is_not_overruled_by_naming_another_target(reconcile):
    with pytest.raises(errors.BadInput, match=r"'accounts\.product', and not of 'loans\.product'"):
        reconcile(target="loans.product")


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (lambda lines: lines[:50], "cut short"),
        (lambda lines: lines[:50] + lines[51:], "counts 90 accounts, but it has 89"),
        (lambda lines: [*lines, "91,SAV"], "Row 94: '91,SAV' comes after its last line"),
        (lambda lines: lines[:1] + lines[2:], "Row 2: the header is not that of its stamp"),
        (lambda lines: [*lines[:9], "8", *lines[10:]], "Row 10: '8' is not a key and a code"),
        (lambda lines: [*lines[:9], ",SAV", *lines[10:]], "Row 10: the key is empty"),
        (lambda lines: [*lines[:80], "1,SAV", *lines[81:]], "The key '1' is in rows 3 and 81"),
    ],
)
def test_a_stamped_file_that_is_not_whole_is_refused(reconcile, job, edit, says):
    lines = edit(stamped_text(BEFORE, "before", job).splitlines())
    with pytest.raises(errors.BadInput, match=f"^cut.csv: .*{says}"):
        reconcile(text_file(lines, "cut.csv"))


def test_every_row_is_an_account_whatever_it_looks_like(reconcile, job):
    keys = [
        "#1",
        "Total",
        "12E45678",
        '"a,""b"""',
        "id",
        "#ladder-end",
        *(f'"x\n{n}"' for n in range(200)),
    ]
    before, after = dict.fromkeys(keys, "SAV"), dict.fromkeys(keys, "LON")
    others = {"7": "", "8": "#N/A"}
    found = reconcile(
        stamped(before | others, "before", job), stamped(after | others, "after", job)
    )
    assert (found.ok, found.moved, found.untouched) == (True, 206, 2)


def test_the_mysql_clients_escapes_are_undone(reconcile, job):
    escaped = stamped({r"a\\b": "LON"}, "after", job, backslash="\\\\")
    assert reconcile(stamped({r"a\b": "SAV"}, "before", job), escaped).ok


def test_the_later_extract_may_come_from_anywhere_and_takes_the_stamps_columns(reconcile, job):
    assert reconcile(after=extract(AFTER, ("Account No", "Kind"))).ok
    rows = [("SAV", code, key) for key, code in AFTER.items()]
    assert reconcile(after=extract(rows, ("was", "product", "id"))).ok

    before = stamped({"N,1": "SAV", "S,1": "SAV"}, "before", job, keys=("branch", "id"))
    after = extract([("1", "N", "LON"), ("1", "S", "LON")], ("id", "branch", "product"))
    assert reconcile(before, after).moved == 2


def test_a_runbooks_own_extracts_prove_it_with_no_option(desk, bank):
    job = desk.approved(BANK, [("SAV", "LON")])
    folder = desk.runbook(job, bank, target='the "main" table, 100% é')
    for flags, state in (((), "applied"), (["--undo"], "not_started")):
        finish(bank, folder, *flags)
        found = desk.ada.reconcile(job, folder / "before.csv", folder / "after.csv")
        assert (found.state, found.counted, found.to_move) == (state, True, 3)
        assert bank.name in found.verdict or bank.dialect == "postgresql"
    by_hand = [as_file(bank.run(folder / f"{side}.sql")) for side in ("before", "after")]
    assert desk.ada.reconcile(job, *by_hand).state == "not_started"


def test_a_drafts_stamp_makes_a_rehearsal_of_a_target_that_need_not_exist(reconcile, job):
    files = [(BEFORE, "before"), (AFTER, "after")]
    found = reconcile(
        *(stamped(*one, job, target="copy", draft="yes") for one in files), rehearsal=False
    )
    assert (found.state, found.rehearsal, found.counted) == ("applied", True, False)
