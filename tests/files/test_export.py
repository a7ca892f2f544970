import csv
import io

import openpyxl
import pytest

from ladder.files.writers import export
from ladder.files.writers import xlsx as xlsx_writer
from ladder.files.writers.export import RESULT_COLUMNS, csv_bytes, xlsx_bytes
from tests.files.helpers import knowing, mapping, pairs, unzipped, xlsx

HEADER = ("old", "new", *RESULT_COLUMNS)
RESULT = ("found", 1, "A B", "")
ANY_CASE = knowing("LON", case="keep")
AWKWARD = [
    *("=A1", "-12", "+1", "@x", "'x", "'=y", "#1", "# 2", "0042", "1E5", '="7"', 'a"b', "a,b"),
    *("_x0041_", "_x000D_", "<r>a</r>", "{=A1}", "http://a.example", "é", "old", "---"),
]


def as_csv(header, rows):
    return b"".join(csv_bytes(header, rows))


def as_xlsx(header, rows):
    return b"".join(xlsx_bytes(header, rows, [("Job", "=1+1"), ("Rows", 2)]))


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


both_formats = pytest.mark.parametrize("write", [as_csv, as_xlsx])


def test_csv_is_plain_utf8_in_which_no_cell_is_a_formula():
    data = as_csv(["=a", "b"], [["é", None], ["\t=1", -1], [" @x", "a\nb"]])
    assert list(csv.reader(io.StringIO(data.decode(), newline=""))) == [
        ["'=a", "b"],
        ["é", ""],
        ["'\t=1", "-1"],
        ["' @x", "a\nb"],
    ]


def test_csv_is_written_as_the_rows_arrive():
    rows = iter([["SAV", "LON"]] * 100_000)
    assert next(csv_bytes(["old", "new"], rows)).startswith(b"old,new\r\nSAV,LON\r\n")
    assert next(rows)


def test_the_workbook_keeps_codes_as_text_under_a_frozen_filtered_header():
    data = as_xlsx(HEADER, [("0042", "=A1", *RESULT)])
    book = opened(data)
    sheet = book["Results"]
    assert book.sheetnames == ["Results", "Summary"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:F2")
    assert [cell.value for cell in sheet[2]] == ["0042", "=A1", "found", 1, "A B", None]
    assert [cell.number_format for cell in sheet[2][:2]] == ["@", "@"]
    assert list(book["Summary"].values) == [("Job", "=1+1"), ("Rows", 2)]
    assert not any(b"<f>" in member for member in unzipped(data).values())


@pytest.mark.parametrize(("total", "sheets"), [(0, 1), (3, 1), (4, 2), (7, 3)])
def test_rows_spill_onto_further_sheets_and_are_read_back_in_order(monkeypatch, total, sheets):
    monkeypatch.setattr(export, "SHEET_ROWS", 4)
    data = as_xlsx(HEADER, [(f"A{n}", f"B{n}", *RESULT) for n in range(total)])
    assert opened(data).sheetnames == [*["Results", "Results 2", "Results 3"][:sheets], "Summary"]
    if total:
        requests, _ = mapping(data)
        assert [(r.row, r.old) for r in requests] == [(n + 2, f"A{n}") for n in range(total)]


def test_a_sheet_ends_before_it_is_too_large_for_a_plain_zip_file(monkeypatch):
    monkeypatch.setattr(xlsx_writer, "_SHEET_BYTES", 100_000)
    data = as_xlsx(HEADER, [(f"A{n}", f"B{n}", *RESULT) for n in range(1_000)])
    assert "Results 2" in opened(data).sheetnames
    assert pairs(data) == [(f"A{n}", f"B{n}") for n in range(1_000)]


def test_a_workbook_is_written_as_the_rows_arrive():
    rows = iter([["SAV", "LON"]] * 100_000)
    blocks = xlsx_bytes(["old", "new"], rows, [])
    assert next(blocks).startswith(b"PK")
    assert next(rows)
    blocks.close()


def test_any_text_is_well_formed_and_comes_back_whole():
    texts = [" a ", "a\r\nb\t", "\x01\ufffe", "_x0041\x02", "]]>&amp;", "😀"]
    data = as_xlsx([*"ab", *"cdefgh", *RESULT_COLUMNS], [["SAV", "LON", *texts, *RESULT]])
    assert [cell.value for cell in opened(data).active[2][2:4]] == texts[:2]
    assert mapping(data, old_column="a", new_column="b")[0][0].cells[2:] == texts


def test_text_too_long_for_a_cell_moves_to_a_sheet_of_its_own():
    chain = "SAV SAL " * 5_000 + "LON"
    book = opened(as_xlsx(["chain"], [[chain]]))
    assert book["Results"]["A2"].value.endswith("(in full on the sheet 'Long cells', row 1)")
    assert "".join(cell.value for cell in book["Long cells"][1]) == chain


@both_formats
def test_awkward_codes_come_back_as_they_went_out(write):
    data = write(HEADER, [(code, code, *RESULT) for code in AWKWARD])
    assert pairs(data, known=ANY_CASE) == [(code, code) for code in AWKWARD]


@both_formats
@pytest.mark.parametrize(
    ("original", "options"),
    [
        ("SAV,LON\nSOL,SAN,a remark\nSAL,\n1-Mar,LON\n", {}),
        ("Plan\nProdukt;Nachfolger\nSAV;LON\n", {}),
        ("#,new,old,-note\n1,LON,SAV,=1+1\n2,,,x\n", {}),
        ("LON x 42\n", {"old_column": "3", "new_column": "1", "width": 3}),
        ("old~new\nЖУК~LON\n".encode("cp1251"), {"delimiter": "~", "encoding": "cp1251"}),
        ("old,new\n", {"header": False}),
        ("LONxSAV a name\n", {"old_column": "chars:5-7", "new_column": "chars:1-3"}),
        ("a,b\nc,d\nold,new\nSAV,LON\nSOL,SAN\n", {"first_row": 4}),
        (xlsx(North=[["SOL", "SAN"]], South=[["SAV", "LON"]]), {"sheet": "2"}),
    ],
    ids=range(9),
)
def test_an_export_can_be_submitted_again_as_its_original_was(write, original, options):
    requests, reading = mapping(original, ANY_CASE, **options)
    rows = [request.cells or [request.old, request.new] for request in requests]
    rows = [[*cells, *[""] * (len(reading.columns) - len(cells)), *RESULT] for cells in rows]
    again, reread = mapping(write([*reading.columns, *RESULT_COLUMNS], rows), ANY_CASE, **options)
    assert [(r.old, r.new, r.problem) for r in again] == [
        (r.old, r.new, r.problem) for r in requests
    ]
    assert (reread.columns, reread.code_columns) == (reading.columns, reading.code_columns)
