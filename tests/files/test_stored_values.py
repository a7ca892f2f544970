"""Workbooks in which a cell's value is not the first thing that the file says of it."""

import io

import openpyxl
import pytest

from ladder.files.writers.export import csv_bytes, xlsx_bytes
from tests.files.helpers import (
    codes,
    mapping,
    pairs,
    raw_ods,
    raw_xlsx,
    unzipped,
    xml_spreadsheet,
    zipped,
)


def alternatives(choice, fallback):
    return (
        '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/'
        f'2006"><mc:Choice Requires="a"/><mc:Choice Requires="b">{choice}</mc:Choice>'
        f"<mc:Fallback>{fallback}</mc:Fallback></mc:AlternateContent>"
    )


def cell(place, text):
    return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>'


def row(number, *texts):
    cells = (cell(f"{letter}{number}", text) for letter, text in zip("AB", texts, strict=False))
    return f'<row r="{number}">{"".join(cells)}</row>'


def test_an_alternative_style_counts_once():
    plain, short, long = (f'<xf numFmtId="{number}"/>' for number in (0, 164, 165))
    five = alternatives(*(f'<numFmt numFmtId="165" formatCode="{c}"/>' for c in ("0", "00000")))
    formats = f'<numFmts><numFmt numFmtId="164" formatCode="000"/>{five}</numFmts>'
    styles = f"<cellXfs>{plain}{alternatives(plain, alternatives(plain, plain))}{long}{short}"
    rows = '<row r="1"><c r="A1" s="2"><v>42</v></c></row>'
    assert codes(raw_xlsx(rows, styles=f"{formats}{styles}</cellXfs>")) == ["00042"]


def test_an_alternative_string_or_run_counts_once():
    strings = [
        "<si><t>SAV</t></si>" + alternatives("<si><t>XXX</t></si>", "<si><t>LON</t></si>"),
        f"<si><r><t>S</t></r>{alternatives('<r><t>X</t></r>', '<r><t>AN</t></r>')}</si>",
    ]
    rows = "".join(f'<row><c t="s"><v>{index}</v></c></row>' for index in range(3))
    assert codes(raw_xlsx(rows, strings)) == ["LON", "SAN", "SAV"]


@pytest.mark.parametrize("count", [1, 3_000])
def test_alternative_rows_and_cells_count_once(count):
    def rows(first, code):
        return "".join(row(number, code) for number in range(first, first + count))

    last = f"<row>{alternatives(cell('B1', 'XXX'), cell('A1', 'SAN'))}</row>"
    sheet = rows(1, "SAV") + alternatives(rows(count + 1, "XXX"), rows(count + 1, "LON")) + last
    assert codes(raw_xlsx(sheet)) == ["LON", "SAN", "SAV"]


def test_only_the_fallbacks_cells_are_merged():
    merged = alternatives('<mergeCell ref="A1:A2"/>', '<mergeCell ref="B1:B2"/>')
    data = raw_xlsx(
        row(1, "SAV", "LON") + row(2, "SOL"), after=f"<mergeCells>{merged}</mergeCells>"
    )
    assert pairs(data) == [("SAV", "LON"), ("SOL", "LON")]


def test_an_alternative_sheet_is_found():
    parts = unzipped(raw_xlsx(row(1, "SAV")))
    start, rest = parts["xl/workbook.xml"].decode().split("<sheets>")
    sheet, end = rest.split("</sheets>")
    both = alternatives(sheet.replace("Data", "Other"), sheet)
    assert codes(zipped(parts | {"xl/workbook.xml": f"{start}<sheets>{both}</sheets>{end}"})) == [
        "SAV"
    ]


def ods_mapping(attributes, shown):
    """The cell, as an old code and as a column of the user's own."""
    plain = "<t:table-cell><x:p>{}</x:p></t:table-cell>".format
    own = f"<t:table-cell {attributes}><x:p>{shown}</x:p></t:table-cell>"
    rows = ("".join(map(plain, ["old", "new", "own"])), own + plain("LON") + own)
    return mapping(raw_ods(Plan="".join(f"<t:table-row>{r}</t:table-row>" for r in rows)))[0][0]


@pytest.mark.parametrize(
    "attributes",
    [
        'o:value-type="string" o:string-value="SAV"',
        'o:value-type="string" o:string-value="SAV" t:formula="of:=[.D1]"',
        'o:string-value="SAV"',
    ],
)
def test_an_ods_text_is_its_value_and_not_its_display(attributes):
    pair = ods_mapping(attributes, "P-SAV")
    assert (pair.old, pair.problem, pair.cells[2]) == ("SAV", None, "SAV")


@pytest.mark.parametrize(
    ("attributes", "shown", "stored"),
    [
        ('o:value-type="float" o:value="42"', "P-042", ("number", "42")),
        ('o:value-type="percentage" o:value="0.5"', "50%", ("number", "0.5")),
        ('o:value-type="currency" o:value="1.5"', "1,50 €", ("number", "1.5")),
        ('o:value-type="boolean" o:boolean-value="true"', "WAHR", ("boolean", "1")),
        ('o:value-type="date" o:date-value="2024-03-01"', "1. März", ("date", "45352")),
        ('o:value-type="time" o:time-value="PT12H00M00S"', "noon", ("date", "0.5")),
    ],
)
def test_every_other_ods_type_keeps_its_value_whatever_is_displayed(attributes, shown, stored):
    own = ods_mapping(attributes, shown).cells[2]
    assert (own.type, own.value) == stored


@pytest.mark.parametrize("name", ["Yes/No", "True/False", "On/Off"])
@pytest.mark.parametrize("value", [1, 0, -1])
def test_a_named_format_of_two_words_is_no_date(name, value):
    text = '<Cell><Data ss:Type="String">{}</Data></Cell>'.format
    flag = f'<Cell ss:StyleID="f"><Data ss:Type="Number">{value}</Data></Cell>'
    header = f"<Row>{text('old')}{text('new')}{text('on')}</Row>"
    rows = f"{header}<Row>{text('SAV')}{text('LON')}{flag}</Row>"
    style = f'<Style ss:ID="f"><NumberFormat ss:Format="{name}"/></Style>'
    own = mapping(xml_spreadsheet(rows, style))[0][0].cells[2]
    yes, no = name.split("/")
    assert own == (yes if value else no)
    assert b"".join(csv_bytes(["on"], [[own]])).split() == [b"on", str(value).encode()]
    back = openpyxl.load_workbook(io.BytesIO(b"".join(xlsx_bytes(["on"], [[own]], []))))
    assert back.active["A2"].value == value
    assert back.active["A2"].number_format == f'"{yes}";"{yes}";"{no}"'
