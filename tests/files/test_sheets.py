"""What is true of a sheet in any format: merged cells, stray ones, hidden sheets, formulas."""

import io
import struct

import openpyxl
import pytest
import xlwt

from ladder.errors import BadInput
from tests.files.helpers import (
    catalogue,
    codes,
    mapping,
    ods,
    pairs,
    raw_ods,
    said,
    unzipped,
    xls,
    xlsx,
    xml_spreadsheet,
    zipped,
)

ROWS = [["old", "new", "sum"], ["SAV", "LON", 5], ["SOL"], ["SAL"], ["SON", "SAN", 7]]


def saved(book):
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def merged_xlsx():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(*ROWS)))
    book.active.merge_cells("B2:B4")
    book.active.merge_cells("C2:C4")
    return saved(book)


def merged_xls():
    sheet = (book := xlwt.Workbook()).add_sheet("Plan")
    for row, cells in enumerate(ROWS):
        for column, cell in enumerate(cells):
            sheet.write_merge(row, 3 if row == 1 and column else row, column, column, cell)
    return saved(book)


def merged_ods():
    content = unzipped(ods(*ROWS))["content.xml"].decode()
    for cell in ("><x:p>LON", "><x:p>5"):
        content = content.replace(cell, f' t:number-rows-spanned="3"{cell}')
    hidden = "<t:covered-table-cell><x:p>OLD</x:p></t:covered-table-cell>"
    return zipped(
        {
            "content.xml": content.replace(
                "SOL</x:p></t:table-cell>", f"SOL</x:p></t:table-cell>{hidden}"
            )
        }
    )


def merged_xml():
    def cell(value, more=""):
        kind = "String" if isinstance(value, str) else "Number"
        return f'<Cell {more}><Data ss:Type="{kind}">{value}</Data></Cell>'

    down = 'ss:MergeDown="2"'
    rows = ("".join(cell(v, down * (v in ("LON", 5))) for v in row) for row in ROWS)
    return xml_spreadsheet("".join(f"<Row>{row}</Row>" for row in rows))


@pytest.mark.parametrize("book", [merged_xlsx, merged_xls, merged_ods, merged_xml])
def test_a_merged_code_fills_its_rows_and_a_merged_amount_is_counted_once(book):
    requests, reading = mapping(book())
    assert [request.cells[:3] for request in requests] == [
        ["SAV", "LON", "5"],
        ["SOL", "LON", ""],
        ["SAL", "LON", ""],
        ["SON", "SAN", "7"],
    ]
    assert reading.counts == {"merged_cells": 4}


def test_a_record_that_is_merged_whole_is_one_row():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(["old", "new"], [], ["SAV", "LON"])))
    for cells in ("A1:A2", "B1:B2", "A3:A5", "B3:B5"):
        book.active.merge_cells(cells)
    assert pairs(saved(book)) == [("SAV", "LON")]


@pytest.mark.parametrize("place", ["XFD1", "XFD2", "XFD9", "IV3", "A1048576", "C70000", "XFD70000"])
def test_a_stray_cell_is_left_out_and_named(place):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(["SAV", "LON"], ["SOL", "SAN"], ["SAL", "SON"])))
    book.active[place] = "x"
    requests, reading = mapping(saved(book))
    assert [(r.old, r.cells) for r in requests] == [("SAV", None), ("SOL", None), ("SAL", None)]
    assert "far from the data: 1" in said(reading)
    assert "'x'" in said(reading)


def test_data_is_not_stray_for_lying_far_out():
    margin = [None] * 200
    assert pairs(xlsx([*margin, "SAV", "LON"], [*margin, "SOL", "SAN"]))[1] == ("SOL", "SAN")
    assert codes(xlsx(["SAV"], *[[]] * 2_000, ["LON"], ["SOL"])) == ["LON", "SAV", "SOL"]


def test_a_hidden_ods_sheet_is_read_only_when_it_is_asked_for():
    content = unzipped(ods(Now=[["SAV", "LON"]], Draft=[["old", "new"], ["SOL", "SAN"]]))
    style = (
        '<o:automatic-styles xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0">'
        '<s:style s:name="off"><s:table-properties t:display="false"/></s:style>'
        "</o:automatic-styles><o:body>"
    )
    xml = content["content.xml"].decode().replace("<o:body>", style)
    data = zipped({"content.xml": xml.replace('"Draft"', '"Draft" t:style-name="off"')})
    assert pairs(data) == [("SAV", "LON")]
    assert pairs(data, sheet="Draft") == [("SOL", "SAN")]


@pytest.mark.parametrize(
    "data",
    [
        xls(["101"], [xlwt.Formula("100+1")]),
        raw_ods(Plan='<t:table-row><t:table-cell t:formula="of:=100+1"/></t:table-row>'),
        xml_spreadsheet('<Row><Cell ss:Formula="=100+1"/></Row>'),
    ],
    ids=["xls", "ods", "xml"],
)
def test_a_formula_without_a_result_is_named_in_every_format(data):
    with pytest.raises(BadInput, match="no saved result"):
        codes(data)


@pytest.mark.parametrize("count", [0, 1_999, 2_001, 2**31 - 1])
def test_an_xls_may_miscount_its_strings(count):
    # Enough of them, wide and narrow, to go on through several records.
    listed = sorted(f"{'ЖK'[number % 2]}{number:011}" for number in range(2_000))
    data = xls(*([code] for code in listed))
    right = struct.pack("<ii", 2_000, 2_000)
    assert data.count(right) == 1
    assert codes(data.replace(right, struct.pack("<ii", 2_000, count))) == listed


def test_excels_old_xml_is_a_workbook():
    styles = '<Style ss:ID="z"><NumberFormat ss:Format="0000"/></Style>'
    rows = (
        '<Column ss:Index="2" ss:StyleID="z"/>'
        '<Row><Cell ss:Index="2"><Data ss:Type="String">co<B>de</B></Data></Cell></Row>'
        '<Row ss:Index="4"><Cell/><Cell><Data ss:Type="Number">42</Data>'
        "<Comment><Data>Checked</Data></Comment></Cell></Row>"
    )
    found, reading = catalogue(xml_spreadsheet(rows, styles))
    assert (found, reading.format, reading.counts) == (["0042"], "xml", {"empty_rows": 2})
