"""Whatever a reader skips is cheap or limited. Most tests shrink the allowance, to be quick."""

import gzip
import io
import json

import pytest

from ladder.errors import BadInput, TooLarge
from ladder.files import allowance, tally
from ladder.files.formats import zip_archive
from ladder.files.reading import Limits, ReadOptions
from ladder.files.writers.export import RESULT_COLUMNS
from ladder.interface.rules import read_avoided
from ladder.service.applying.extracts.reading import open_explained, open_extract, read_keys
from ladder.shapes import Upload
from tests.files import helpers
from tests.files.helpers import LIMITS, PRODUCTS, catalogue, codes, mapping, raw_ods, raw_xlsx

MANY = 200_000
ROW = '<row><c t="inlineStr"><is><t>SAV</t></is></c></row>'


@pytest.fixture
def small_allowance(monkeypatch):
    for module in (allowance, tally):
        monkeypatch.setattr(module, "FREE_PIECES", 1_000)


def packed(text):
    return gzip.compress(text.encode())


def upload(data):
    return Upload("file", io.BytesIO(data))


def ods_row(text, rows=1, columns=1):
    return (
        f'<t:table-row t:number-rows-repeated="{rows}"><t:table-cell o:value-type="string" '
        f't:number-columns-repeated="{columns}"><x:p>{text}</x:p></t:table-cell></t:table-row>'
    )


def extract(data):
    with open_extract(upload(data), None, None, ReadOptions(), LIMITS, PRODUCTS) as opened:
        return list(opened.accounts)


def explained(data):
    with open_explained(upload(data), ["id"], LIMITS, PRODUCTS.has) as (keys, _):
        return list(keys)


READERS = {
    "catalogue": (catalogue, "code\nSAV\n"),
    "mapping": (mapping, "old,new\nSAV,LON\n"),
    "avoid list": (lambda data: read_avoided(upload(data), None, LIMITS), "code\nSAV\n"),
    "extract": (extract, "id,code\n1,SAV\n"),
    "pilot": (lambda data: read_keys(upload(data), ["id"], LIMITS), "id\n1\n"),
    "explained": (explained, "id,reason\n1,closed\n"),
}


def test_a_small_gzip_of_blank_lines_is_refused_before_a_line_is_read(monkeypatch):
    monkeypatch.delattr(tally.Tally, "add")
    with pytest.raises(TooLarge, match=r"bytes unfold into more than .* lines.*do not compress it"):
        mapping(packed("SAV,LON" + "\n" * 3_000_000))


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("filler", ["\n", " \t\n", "header"])
def test_every_reader_stops_soon_after_the_limit_on_rows_without_data(
    small_allowance, kind, filler
):
    read, text = READERS[kind]
    filler = text.splitlines(keepends=True)[0] if filler == "header" else filler
    assert read((text + filler * 900).encode())
    with pytest.raises(BadInput, match=r"Of the first 1,0\d\d rows, .* Remove those rows"):
        read((text + filler * 5_000).encode())
    with pytest.raises(BadInput, match="unfold into more than the limit"):
        read(packed(text + filler * MANY))


@pytest.mark.parametrize("filler", ["# remark\n", "-----\n", "(6 rows)\n", ",,\n", '"",""\n'])
def test_comments_rulers_and_empty_cells_are_no_data(small_allowance, filler):
    with pytest.raises(TooLarge, match="Remove those rows"):
        mapping("old,new\nSAV,LON\n" + filler * 5_000)


def test_each_row_of_data_allows_more_rows_without(small_allowance):
    spaced = "".join(f"{key},SAV\n\n\n\n" for key in range(3_000))
    assert len(extract(f"id,code\n{spaced}".encode())) == 3_000


def test_a_packed_extract_may_be_nearly_all_duplicates_or_filtered_out(small_allowance):
    data = packed("id,code\n0,LON\n" + "".join(f"{key},SAV\n" for key in range(1, 20_000)))
    assert codes(data, column="code") == ["LON", "SAV"]
    assert codes(data, column="code", where=["id=0"]) == ["LON"]


def test_a_sheet_may_be_empty_down_to_its_last_row(small_allowance):
    sheet = ods_row("SAV") + ods_row("", 1_000_000, 1_024) + ods_row("LON") + ods_row("SAN")
    assert codes(raw_ods(Data=sheet)) == ["LON", "SAN", "SAV"]


def test_the_allowance_holds_all_the_empty_rows_that_excel_can_save():
    data = packed("SAV,LON\n" + f"{',' * 30}\r\n" * 1_048_575)
    assert allowance.allowance(Limits(sent_bytes=len(data))) > 1_048_576 * 1.5


def test_a_zip_member_that_is_not_read_costs_nothing(small_allowance):
    members = helpers.unzipped(raw_xlsx(ROW)) | {"xl/drawing.xml": "<a/>" * MANY}
    assert codes(helpers.zipped(members)) == ["SAV"]
    assert codes(helpers.zipped({"a.txt": "SAV\n", "README": "\n" * MANY})) == ["SAV"]


WIDE_OBJECT = json.dumps({"code": "SAV"} | dict.fromkeys(map(str, range(900))))
TALL_CELLS = "<td colspan=1000 rowspan=9000>" * 16
BLOATED = {
    "duplicates": (lambda: packed("SAV\n" * MANY), {}),
    "placeholders": (lambda: packed("SAV\n" + "NULL\n" * MANY), {}),
    "filtered": (lambda: packed("SAV,a\n" + "LON,b\n" * MANY), {"where": ["2=a"], "column": "1"}),
    "titles": (lambda: packed("Title\n" * MANY + "SAV\n"), {"first_row": MANY + 1}),
    "fixed width": (lambda: packed("SAV\n" * MANY), {"column": "chars:1-3"}),
    "white space": (lambda: packed("SAV\n" + (" " * MANY + "\n") * 30), {}),
    "json members": (lambda: packed('{"a": ["SAV"], "b": [' + "{}," * MANY + "{}]}"), {}),
    "json lines": (lambda: packed('{"code": "SAV"}\n' + "{}\n" * MANY), {}),
    "json keys": (lambda: packed(f"[{WIDE_OBJECT}" + ",{}" * 4_000 + "]"), {}),
    "html tags": (lambda: packed("<table><tr><td>SAV</table>" + "<b>" * MANY), {}),
    "html entities": (lambda: packed("<table><tr><td>SAV</table>" + "&lt;" * MANY), {}),
    "html spans": (lambda: packed(f"<table><tr>{TALL_CELLS}" + "<tr><td>" * 99 + "</table>"), {}),
    "xml tags": (lambda: packed(helpers.xml_spreadsheet("<Row/>" * MANY)), {}),
    "xlsx rows": (lambda: raw_xlsx(ROW + "<row/>" * MANY), {}),
    "xlsx strings": (lambda: raw_xlsx(ROW, ["<si/>"] * MANY), {}),
    "xlsx styles": (lambda: raw_xlsx(ROW, styles="<a/>" * MANY), {}),
    "xlsx far cells": (lambda: raw_xlsx('<row><c r="XFD1" t="str"><v> </v></c></row>' * 99), {}),
    "ods repeated rows": (lambda: raw_ods(Data=ods_row("SAV", MANY)), {}),
    "ods repeated cells": (lambda: raw_ods(Data=ods_row(" ", 99, 16_000)), {}),
    "ods other sheet": (lambda: raw_ods(A=ods_row("SAV"), B="<t:table-row/>" * MANY), {}),
    "xls far rows": (lambda: gzip.compress(helpers.xls(*[[]] * 65_000, ["SAV"])), {}),
}


@pytest.mark.parametrize("kind", BLOATED)
def test_a_small_file_that_unfolds_into_filler_is_refused(small_allowance, kind):
    make, options = BLOATED[kind]
    with pytest.raises(TooLarge, match=r"unfold into more than the limit .* Remove that part"):
        catalogue(make(), **options)


def test_a_file_that_is_not_packed_has_a_limit_that_a_setting_raises(small_allowance):
    assert codes("A\n" * 5_000, limits=Limits(file_bytes=40_000)) == ["A"]
    with pytest.raises(TooLarge, match=r"limit of 3,500 lines.*raise LADDER_MAX_FILE_BYTES"):
        codes("A\n" * 5_000, limits=Limits(file_bytes=20_000))


@pytest.mark.parametrize(
    "padding", [bytes(MANY), gzip.compress(b"") * MANY], ids=["zeros", "empty"]
)
def test_a_gzip_file_of_padding_is_refused(padding):
    with pytest.raises(TooLarge, match="mostly padding"):
        codes(packed("SAV\n") + padding, limits=Limits(file_bytes=2**23))


def test_a_zip_of_too_many_files_is_refused(monkeypatch):
    monkeypatch.setattr(zip_archive, "_MOST_MEMBERS", 10)
    with pytest.raises(TooLarge, match="limit of 10 files"):
        codes(helpers.zipped({f".{number}": "" for number in range(10)} | {"a.txt": "SAV\n"}))


EXPORTED = [["old", "new", *RESULT_COLUMNS], ["SAV", "LON"]]
RESULTS = {f"Results {number}": EXPORTED for number in range(2, 22)}
OVERGROWN = {
    "nested too deeply": lambda: raw_xlsx(ROW, after="<a>" * MANY),
    "is nested too": lambda: raw_ods(Data="<a>" * 2_000),
    "A row of the workbook takes more": lambda: raw_ods(Data=ods_row(" " * 2**23)),
    "columns are out of order": lambda: helpers.xml_spreadsheet('<Column ss:Index="1"/>' * 2),
    "more than 10,000 sheets": lambda: helpers.xml_spreadsheet("<Worksheet/>" * 10_000),
    "20 sheets of results": lambda: helpers.ods(Results=EXPORTED, **RESULTS),
}


@pytest.mark.parametrize("cause", OVERGROWN)
def test_a_workbook_that_would_fill_the_memory_or_be_read_again_and_again_is_refused(cause):
    with pytest.raises(BadInput, match=cause):
        mapping(OVERGROWN[cause]())
