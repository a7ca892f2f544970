"""A replan with corrected rows, and what its reviewer is shown."""

import csv
import io
import random

import openpyxl
import pytest

from ladder import ReadOptions, Rules
from ladder.shapes import Upload
from ladder_core.errors import BadInput, Forbidden
from tests.corrections.conftest import pairs
from tests.support.office import Office
from tests.support.site import text_file
from tests.support.ways import on_postgresql, on_sqlite, through

# Its columns are the wrong way round, and its rows are not numbered as a workbook's would be.
UNTIDY = [
    *("Merger,,", "", "B,Note,A", "LON,=1+1,SAV", "", "LOM,typo,SAL", "LON,none,", "LON,,sax "),
    *("LOAN,long,CUR", "LON,short,0742", "#N/A,lost,PAN"),
]
BACKWARDS = ReadOptions(old_column="3", new_column="1", first_row=4)


def changes(office, job, file, **options):
    return office.ada.changes(office.ada.wait(office.ada.replan(job, file=file, **options).id).id)


@through("http")
def test_only_what_differs_is_shown_however_the_rows_have_moved(cli):
    first = cli.job("old,new\nSAV,LON\nSAL,LOM\nCPA,CAR\nPAN,PEN\nPAN,SAN\n,LON\n")["id"]
    mended = "old,new\nPAN,SAN\nCAP,CAR\n,LON\nSAL,LOL\nSAV,LON\nSAV,LON\n"
    job = cli.json("replan", first, "--file", "-", input=mended)
    assert (job["added"], job["removed"], job["redirected"]) == (["CAP"], ["CPA"], ["PAN", "SAL"])
    assert (job["replaces"], job["changed"], job["rows_removed"]) == (first, [3, 5], 2)
    assert "only repeats another" in job["notes"][-1]
    listed = cli("results", job["id"], "--list", "changes").stdout
    assert [[*row[:3], *row[7:]] for row in csv.reader(io.StringIO(listed))] == [
        ["row", "old", "new", "change", "row was", "new was"],
        ["3", "CAP", "CAR", "added", "", ""],
        ["5", "SAL", "LOL", "redirected", "3", "LOM"],
        ["", "CPA", "", "removed", "4", "CAR"],
        ["", "PAN", "", "removed", "5", "PEN"],
    ]
    printed = cli("replan", first, "--file", "-", input=mended).stdout
    assert "4 rows changed.\n  1 old code added: CAP\n  1 old code removed: CPA\n" in printed
    assert "to LOM: unknown_new" in printed
    assert "SAV" not in printed
    assert "none was given" in cli("replan", first, "--width", 3, exits=2).stderr


@on_sqlite
def test_the_changes_are_those_that_sets_of_moves_give(office):
    pick, codes = random.Random(1), ["SAV", "SAN", "LON", "BND", "XX", ""]
    for _ in range(15):
        was, now = (
            [tuple(pick.choices(codes, k=2)) for _ in range(pick.randint(1, 9))] for _ in "ab"
        )
        found = changes(office, office.site.solved(was, "products").id, now)
        before, after = ({old for old, _ in rows if old} for rows in (was, now))
        assert (found.added, found.removed) == (sorted(after - before), sorted(before - after))
        assert found.redirected == sorted({old for old, _ in {*was} ^ {*now}} & before & after)
        assert found.changed == [row for row, move in enumerate(now, 1) if move not in was]
        gone = sorted(one.before.row for one in found.differences if one.before)
        assert gone == [row for row, move in enumerate(was, 1) if move not in now]


@on_sqlite
def test_a_row_that_has_only_moved_is_shown_if_its_chain_changes(office):
    first, rules = office.plan("SAV,LON CAP,CAR"), Rules(avoid=["SAN"])
    found = changes(office, first, pairs("CAP,CAR SAV,LON"), rules=rules)
    [one] = found.differences
    assert (one.kind, one.before.row, one.after.row, found.corrections) == ("changed", 1, 2, {})


@on_postgresql
def test_the_unfinished_rows_of_a_cancelled_job_are_not_taken_for_added(office):
    first = office.ada.cancel(office.ada.submit(pairs("SAV,LON SAL,LOM"), "products").id).id
    found = changes(office, first, pairs("SAL,LOL SAV,LON"))
    assert (found.partial, found.corrections) == (True, {"redirected": ["SAL"]})
    assert [one.before.outcome for one in found.differences] == ["unfinished"]


@on_sqlite
def test_whoever_corrected_the_rows_cannot_approve_them_or_their_replan(office):
    corrected = office.bob.replan(office.plan("SAV,LOM"), file=pairs("SAV,LON")).id
    for job in (office.bob.wait(corrected).id, office.replan(corrected)):
        for author in (office.ada, office.bob):
            with pytest.raises(Forbidden, match="submitted these rows"):
                author.approve(job, "Mine")


@on_sqlite
def test_a_file_that_is_refused_makes_no_job(office):
    first = office.plan("SAV,LON")
    with pytest.raises(BadInput, match="two columns"):
        office.ada.replan(first, file=text_file(["SAV", "SAL"]))
    assert office.ada.status(first).replans == []


@pytest.mark.parametrize(
    ("lines", "options"),
    [(UNTIDY, BACKWARDS), (["LON,SAV", "LOL,SAL"], ReadOptions(old_column="2", new_column="1"))],
)
def test_an_export_that_is_not_mended_changes_nothing(local, convert, lines, options):
    office = Office(local)
    first = local.solved(text_file(lines), "products", options=options)
    book, text = (b"".join(office.ada.export(first.id, format)) for format in ("xlsx", "csv"))
    for data in (book, text, *convert("xlsx", book=book)):
        again = office.ada.wait(office.ada.replan(first.id, file=Upload("a", io.BytesIO(data))).id)
        assert office.ada.changes(again.id).differences == []
        assert (again.reading.columns, again.total) == (first.reading.columns, first.total)


@on_sqlite
def test_the_workbook_gives_the_original_rows_and_can_be_mended(office):
    first = office.site.solved(text_file(UNTIDY), "products", options=BACKWARDS).id
    book = openpyxl.load_workbook(io.BytesIO(b"".join(office.ada.export(first, "xlsx"))))
    sheet = book["Results"]
    assert [row[-1] for row in sheet.values] == ["original row", 4, 6, 7, 8, 9, 10, 11]
    sheet["A3"] = "LOL"
    sheet.append(["CAR", "forgotten", "CAP"])
    book.save(path := office.site.folder / "mended.xlsx")
    assert changes(office, first, path).corrections == {"added": ["CAP"], "redirected": ["SAL"]}


@on_sqlite
def test_numbers_that_lost_their_zeros_stay_invalid_until_they_are_mended(office):
    office.ada.import_catalogue("branches", ["00123", "00124"])
    book = openpyxl.Workbook()
    for row in (("old", "new"), (123, 124), ("00124", 123)):
        book.active.append(row)
    book.save(path := office.site.folder / "numbers.xlsx")
    first = office.site.solved(path, "branches").id
    path.write_bytes(b"".join(office.ada.export(first, "xlsx")))
    assert changes(office, first, path).differences == []
    padded = changes(office, first, path, options=ReadOptions(width=5))
    assert [one.after.outcome for one in padded.differences if one.after] == ["found", "found"]


@on_sqlite
def test_a_change_cannot_hide_in_a_plan_between_the_approved_one_and_its_replan(office):
    signed = office.approved("SAV,LON CAP,CAR")
    between = office.ada.wait(office.ada.replan(signed, file=pairs("SAV,PEN CAP,CAR")).id).id
    assert office.ada.changes(between).notes == []
    [note] = changes(office, between, pairs("SAV,PEN CAP,CUR")).notes
    assert f"the approved plan of these rows is job {signed}" in note
