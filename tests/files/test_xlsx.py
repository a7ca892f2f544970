"""The xlsx reader, on what programs other than Excel write, and beside openpyxl."""

import io
import re
import tracemalloc
from collections import deque
from datetime import date, datetime, time

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder.errors import BadInput, TooLarge
from ladder.files.formats.books import xlsx_strings, xml_stream
from ladder.files.formats.books.xlsx import open_xlsx
from tests.files.helpers import SHEET, codes, mapping, pairs, raw_xlsx, unzipped, xlsx, zipped


def column(*cells):
    return "".join(f'<row r="{n}"><c r="A{n}"{cell}</c></row>' for n, cell in enumerate(cells, 1))


def shared(count):
    return column(*(f' t="s"><v>{n}</v>' for n in range(count)))


def cells_of(data):
    with open_xlsx(io.BytesIO(data)) as book:
        return [cells for _, cells in book.rows(book.sheets[0])]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("_x0032_017", "2017"),
        ("_x00e9_", "é"),
        ("0x005F_10", "0x005F_10"),
        ("_x005F_x0041_", "_x0041_"),
        ("_xD83D__xDE00_", "😀"),
        ("a_x0000_", "a\ufffd"),
        ("_x41_ &amp; _X0041_", "_x41_ & _X0041_"),
    ],
)
def test_escapes_are_undone_once_wherever_text_is_kept(written, meant):
    places = (
        ' t="s"><v>0</v>',
        f' t="inlineStr"><is><t>{written}</t></is>',
        f' t="str"><f>B1</f><v>{written}</v>',
    )
    assert cells_of(raw_xlsx(column(*places), [written])) == [[meant]] * 3


def test_runs_of_text_are_joined_without_their_pronunciation():
    runs = "\n <r><rPr><b/></rPr><t>SA</t></r>\n <r><t>V</t></r><rPh><t>x</t></rPh>\n"
    data = raw_xlsx(
        column(' t="s"><v>0</v>', f' t="inlineStr"><is>{runs}</is>'), [f"<si>{runs}</si>"]
    )
    assert cells_of(data) == [["SAV"], ["SAV"]]


def prefixed(xml):
    return re.sub(rb"<(/?)(?=[a-zA-Z])", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")


def strict(xml):
    usual, other = b"schemas.openxmlformats.org/(\\w+)/2006", b"purl.oclc.org/ooxml/\\1"
    return re.sub(usual, other, xml)


@pytest.mark.parametrize(
    ("rename", "rewrite"),
    [
        (lambda name: name.replace("/", "\\"), bytes),
        (str.upper, bytes),
        (lambda name: "/" + name, bytes),
        (lambda name: name.removeprefix("xl/"), lambda xml: xml.replace(b'"xl/', b'"')),
        (str, lambda xml: xml.replace(b'"worksheets/', b'"/xl/worksheets/')),
        (str, lambda xml: xml.replace(b'"worksheets/', b'"..\\xl\\worksheets\\')),
        (lambda name: name.replace("_rels/.rels", "other"), bytes),
        (str, strict),
        (str, prefixed),
        (str, lambda xml: xml.decode().encode("utf-16")),
        (str, lambda xml: xml.replace(b"><", b">\r\n  <").replace(b'"', b"'")),
        (str, lambda xml: re.sub(rb' r="\w+"', b"", xml)),
        (
            str,
            lambda xml: xml.replace(b' t="s"', b' s="" t="s"').replace(b'"><v>7', b'" s=""><v>7'),
        ),
    ],
    ids=range(13),
)
def test_a_workbook_is_read_however_its_parts_are_named_and_spelled(rename, rewrite):
    rows = shared(2) + '<row r="3"><c r="A3"><v>742</v></c></row>'
    members = unzipped(raw_xlsx(rows, ["SAV", "LON"], styles="<fills><fill/></fills>"))
    data = zipped({rename(name): rewrite(xml) for name, xml in members.items()})
    assert codes(data) == ["742", "LON", "SAV"]


@pytest.mark.parametrize(
    ("result", "settings", "calculated"),
    [
        (">", "", False),
        ("><v/>", "", False),
        (' t="str">', "", False),
        ("><v>0</v>", '<calcPr fullCalcOnLoad="1"/>', False),
        (' t="str"><v></v>', '<calcPr fullCalcOnLoad="true"/>', False),
        ("><v>0</v>", '<calcPr calcMode="manual" calcOnSave="0"/>', False),
        ("><v>0</v>", '<calcPr calcId="191029"/>', True),
        ("><v>7</v>", '<calcPr fullCalcOnLoad="1"/>', True),
    ],
)
def test_a_formula_that_was_never_calculated_is_not_empty_or_zero(result, settings, calculated):
    data = raw_xlsx(column("><v>1</v>", result.replace(">", "><f>B1</f>", 1)), settings=settings)
    if calculated:
        assert len(codes(data)) == 2
    else:
        with pytest.raises(BadInput, match="Row 2: '=B1' is a formula with no saved result"):
            codes(data)


def styled(number):
    styles = f'<cellXfs><xf/><xf numFmtId="{number}"/></cellXfs>'
    return raw_xlsx(column(' s="1"><v>45352</v>'), styles=styles)


DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82)}
SHOWN = {0: "45352", 1: "45352", 2: "45352.00", 3: "45,352", 4: "45,352.00", 9: "4535200%"}
SHOWN |= {10: "4535200.00%", 37: "45,352", 38: "45,352", 39: "45,352.00", 40: "45,352.00"}


def test_every_built_in_format_is_followed_or_reported():
    for number in range(170):
        if shown := (SHOWN | {49: "45352"}).get(number):
            assert codes(styled(number)) == [shown]
            continue
        cause = "date" if number in DATES else "scientific" if number in (11, 48) else "reproduced"
        with pytest.raises(BadInput, match=cause):
            codes(styled(number))


def test_a_style_that_is_not_there_is_reported():
    with pytest.raises(BadInput, match="cannot be reproduced"):
        codes(raw_xlsx(column(' s="9"><v>42</v>')))


def test_dates_mean_the_same_in_every_way_of_storing_them():
    styles = '<cellXfs><xf/><xf numFmtId="22"/></cellXfs>'
    books = [
        raw_xlsx(column(' s="1"><v>45352.5</v>'), styles=styles),
        raw_xlsx(column(' s="1"><v>43890.5</v>'), (), styles, '<workbookPr date1904="1"/>'),
        raw_xlsx(column(' s="1" t="d"><v>2024-03-01T12:00:00Z</v>'), styles=styles),
    ]
    for [[cell]] in map(cells_of, books):
        assert (cell, cell.type, cell.value) == ("2024-03-01 12:00:00", "date", "45352.5")


@pytest.mark.parametrize(
    "rows",
    [
        '<row r="2"><c><v>1</v></c></row><row r="1"><c><v>2</v></c></row>',
        column(' t="s"><v>5</v>'),
        column(' t="s"><v>-1</v>'),
        '<row><c r="ZZZ1"><v>1</v></c></row>',
    ],
    ids=["rows out of order", "no such string", "negative string", "no such column"],
)
def test_a_sheet_that_contradicts_itself_is_refused(rows):
    with pytest.raises(BadInput, match="damaged"):
        codes(raw_xlsx(rows, ["SAV"]))


@pytest.mark.parametrize("cell", [' t="str"><v>{}</v>', ' x="{}">'])
def test_a_cell_without_end_is_refused(cell):
    with pytest.raises(TooLarge, match="cell is longer"):
        codes(raw_xlsx(column(cell.format("A" * 5_000_000))))


def test_rows_inside_a_comment_are_not_rows(monkeypatch):
    monkeypatch.setattr(xml_stream, "_BLOCK", 200)
    rows = re.findall("<row.*?</row>", column(*(f"><v>{n}</v>" for n in range(100, 160))))
    data = raw_xlsx("".join([*rows[:20], "<!--", *rows[20:40], "-->", *rows[40:]]))
    assert codes(data) == [str(n) for n in (*range(100, 120), *range(140, 160))]


values = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(10**14), 10**14),
    st.floats(-1e12, 1e12).map(lambda number: round(number, 3)),
    st.dates(date(1900, 3, 1), date(2200, 1, 1)),
    st.text("aZ09 <>&\"'\né_", min_size=1),
)


@settings(max_examples=30, derandomize=True, database=None, deadline=None)
@given(st.lists(st.lists(values, min_size=1, max_size=5), min_size=1, max_size=12), st.booleans())
def test_the_values_are_those_that_openpyxl_reads(rows, inline):
    buffer = io.BytesIO()
    options = {"constant_memory": inline, "default_date_format": "d mmm yyyy"}
    with xlsxwriter.Workbook(buffer, options) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate(rows):
            sheet.write_row(number, 0, cells)
    oracle = openpyxl.load_workbook(buffer).active
    expected = {(c.row, c.column): c.value for row in oracle for c in row if c.value is not None}

    def value(cell):
        kind = getattr(cell, "type", None)
        if kind == "date":
            return datetime.combine(date.fromisoformat(cell), time())
        return cell if kind is None else float(cell.value)

    # In small blocks most rows are matched. In one block all are parsed.
    for size in (700, 2**20):
        with pytest.MonkeyPatch.context() as patch, open_xlsx(buffer) as ours:
            patch.setattr(xml_stream, "_BLOCK", size)
            found = ours.rows("Sheet1")
            read = {(n, at): value(c) for n, cells in found for at, c in enumerate(cells, 1) if c}
        assert read == expected


def test_shared_strings_beyond_the_first_are_kept_out_of_memory(monkeypatch):
    monkeypatch.setattr(xlsx_strings, "_IN_MEMORY", 1_000)

    def peak(count):
        strings = [f"é{number:0200}" for number in range(count)]
        data = raw_xlsx(shared(count), strings)
        assert cells_of(data) == [[text] for text in strings]
        tracemalloc.start()
        with open_xlsx(io.BytesIO(data)) as book:
            deque(book.rows("Data"), 0)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(20_001) < 1.2 * peak(10_001)


def test_a_chart_sheet_is_no_rival_to_the_data():
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer) as book:
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Plan!$A$1:$A$1"})
        book.add_chartsheet().set_chart(chart)
        book.add_worksheet("Plan").write_row(0, 0, ["SAV", "LON"])
    assert pairs(buffer.getvalue()) == [("SAV", "LON")]


def test_a_merge_is_found_wherever_the_blocks_are_cut(monkeypatch):
    members = unzipped(xlsx(["SAV", "LON"], ["SOL"]))
    merge = b'</sheetData><mergeCells><mergeCell ref="B1:B2"/></mergeCells>'
    data = zipped(members | {SHEET: members[SHEET].replace(b"</sheetData>", merge)})
    monkeypatch.setattr(xml_stream, "_BLOCK", 7)
    assert mapping(data)[0][1].new == "LON"
