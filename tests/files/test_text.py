"""Text as databases, mainframes and web sites hand it out."""

import gzip
import hashlib
import json

import pytest

from ladder.errors import BadInput, TooLarge
from ladder.files.reading import Limits
from tests.files.helpers import catalogue, codes, knowing, mapping, pairs, said, xlsx, zipped

PAIRS = [("SAV", "LON"), ("SOL", "SAN")]
CODES = ["LON", "SAN", "SAV"]


@pytest.mark.parametrize(
    "text",
    [
        " a   | b\n-----+-----\n SAV | LON\n SOL | SAN\n(2 rows)\n\nTime: 0.4 ms\n",
        " old │ new\n─────┼─────\n SAV │ LON\n SOL │ SAN\n(2 Zeilen)\n",
        "old|new\nSAV|LON\nSOL|SAN\n(2 rows)\n",
        "+-----+-----+\n| PRD | SUC |\n+-----+-----+\n| SAV | LON |\n| SOL | SAN |\n"
        "+-----+-----+\n2 rows in set (0.00 sec)\n",
        "Changed database context to 'bank'.\nold code   new code\n---------- ----------\n"
        "SAV        LON       \nSOL        SAN       \n\n(2 rows affected)\n",
        "PRD SUC\n--- ---\nSAV LON\nSOL SAN\n\n(2 row(s) affected)\n",
        "old_code new_code\n-------- --------\nSAV LON\nSOL SAN\n\n(2 rows affected)\n",
        "old,new\n---,---\nSAV,LON\nSOL,SAN\n\n(2 rows affected)\n",
        "SQL> select old, new\n  2  from moves;\n\nOLD\t NEW\n-------- ---\nSAV\t LON\n\f\n"
        "OLD\t NEW\n-------- ---\nSOL\t SAN\n\n2 rows selected.\n\nSQL> spool off\n",
        "OLD NEW\n--- ---\nSAV LON\nSOL SAN\n\n  2 record(s) selected.\n",
    ],
    ids=range(10),
)
def test_a_query_gives_its_rows_and_nothing_around_them(text):
    assert pairs(text) == PAIRS
    found, reading = catalogue(text, column="3" if text[0] == "+" else "2")
    assert found == ["LON", "SAN"]
    assert reading.counts["report_lines"]


def test_rulers_and_headers_are_skipped_on_every_page_of_a_long_list():
    listed = [f"P{number:04}" for number in range(9_000)]
    pages = ("PRODU\n-----\n" + "\n".join(listed[at : at + 9]) for at in range(0, 9_000, 9))
    assert codes("\n".join(pages) + "\n9000 rows selected.\n") == listed


def test_a_ruler_between_codes_makes_none_of_them_a_header():
    assert codes("SAV\n---\nLON\nSAN\n") == codes("SAV\nLON\n-----\nSAN\n") == CODES
    assert codes('SAV\n"---"\n') == ["---", "SAV"]


@pytest.mark.parametrize("word", ["NULL", "NoDx", "NoPCS", "\\N", "N/A", "(null)", "nan", "-", "?"])
@pytest.mark.parametrize("saved", ["\n".join, lambda cells: xlsx(*zip(cells))])
def test_a_placeholder_is_no_code(word, saved):
    found, reading = catalogue(saved(["code", "SAV", word, "LON", "NA", word]))
    assert (found, reading.counts) == (["LON", "NA", "SAV"], {"placeholders": 2})
    first, second = mapping(f"old,new\nSAV,{word}\n{word},LON\n", knowing("LON", case="keep"))[0]
    assert first.problem == f"the new code {word!r} is a placeholder for no code"
    assert "placeholder" in second.problem


def test_a_placeholder_is_found_deep_in_a_clean_list():
    listed = [f"{number:06}" for number in range(30_000)]
    assert codes("\n".join([*listed[:20_000], "NULL", "NoDx", *listed[20_000:]])) == listed


def test_a_word_that_could_be_a_placeholder_is_a_code_among_its_like():
    assert catalogue("nine\nnone\nnull\n")[1].notes == []
    found, reading = catalogue("SAVE\nNULL\nLOAN\n")
    assert (found, "could be a placeholder" in said(reading)) == (["LOAN", "NULL", "SAVE"], True)
    assert codes('SAV\n="NULL"\n') == codes('["SAV", "NULL"]') == ["NULL", "SAV"]
    assert pairs("SAV,NULL\n", known=knowing("NULL")) == [("SAV", "NULL")]
    assert pairs("none,nine\n", known=knowing("nine", case="lower")) == [("none", "nine")]


@pytest.mark.parametrize("saved", ["\n".join, lambda cells: xlsx(*zip(cells))])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_catalogue_keeps_plain_words_and_skips_only_gaps(saved, case):
    real = [case(code) for code in ("00731", "SEPT2", "FALSE", "NAN", "NONE", "TBD", "UNKNOWN")]
    found, reading = catalogue(saved(["code", *real, "NULL", "\\N", "N/A", "NoDx", "NaN"]))
    assert (found, reading.counts) == (sorted(real), {"placeholders": 5})
    for word in real[3:]:
        assert f"({word!r}) could be a placeholder for no code, but was kept" in said(reading)


def test_a_mapping_may_use_the_plain_words_that_its_catalogue_kept():
    known = knowing(*codes("00731\nSEPT2\nFALSE\nNAN\nNONE\n"))
    listed = [("NAN", "NONE"), ("NONE", "SEPT2"), ("FALSE", "NAN")]
    assert pairs("\n".join(map(",".join, listed)), known=known) == listed


def test_a_plain_word_in_a_case_that_no_code_has_needs_the_case_to_be_given():
    found, reading = catalogue("SAV\nNone\nLON\n")
    assert (found, reading.counts) == (["LON", "SAV"], {"placeholders": 1})
    assert codes("SAV\nNone\nLON\n", case="upper") == ["LON", "NONE", "SAV"]
    assert codes("NAN\nNONE\nN/A\n") == ["NAN", "NONE"]


@pytest.mark.parametrize("delimiter", ["\t", "|"])
@pytest.mark.parametrize(
    "notes",
    [('"', '"', "x"), ("x", "x", '"'), ('"big', "x", 'disk 5"'), ('"Gold" saver', "x", '5" disk')],
)
def test_a_lone_quote_between_tabs_is_text(notes, delimiter):
    rows = [[code, "LON", note, note] for code, note in zip(CODES, notes, strict=True)]
    text = "\n".join(map(delimiter.join, [["old", "new", "a", "b"], *rows]))
    assert [request.cells for request in mapping(text)[0]] == rows


def test_a_quoted_cell_between_tabs_may_still_span_lines():
    text = 'old\tnew\tnote\nSAV\tLON\t"two\nlines"\nSOL\tSAN\t"a\tb"\n'
    assert [request.cells[2] for request in mapping(text)[0]] == ["two\nlines", "a\tb"]


@pytest.mark.parametrize(
    "text", ['code,name\nSAV,"\nLON,"\nSAN,x\n', 'code\ta\tb\nSAV\t"\nLON\tx\tx\nSAN\tx"\tx\n']
)
def test_quotes_that_would_swallow_rows_are_refused(text):
    with pytest.raises(BadInput, match="Row 2 opens a quotation mark"):
        codes(text)


RECORDS = "".join(
    f"{old}O{new}{name:20}{town:10}{status}\r\n"
    for old, new, name, town, status in [
        ("011000015", "011000028", "ALDER, SAVINGS", "NORTH", 1),
        ("011000028", "011000138", "BIRCH TRUST, LTD", "SOUTH END", 1),
        ("011000138", "011000015", "ELM, THE", "NORTH", 0),
    ]
)
ROUTING = ["011000015", "011000028", "011000138"]


def test_fixed_width_records_are_cut_by_place_and_come_back_whole():
    assert codes(RECORDS, column="chars:1-9") == ROUTING
    assert codes(RECORDS, column="chars:1-9", where=["chars:50=1", "chars:1-2=01"]) == ROUTING[:2]
    assert codes("HDR20240301\n" + RECORDS, column="chars:1-9", first_row=2) == ROUTING
    ebcdic = RECORDS.replace("\r\n", "\x85").encode("cp037")
    assert codes(ebcdic, column="chars:1-9", encoding="cp037") == ROUTING
    columns = {"old_column": "chars:11-19", "new_column": "chars:1-9"}
    first = mapping(RECORDS, knowing(*ROUTING), **columns)[0][0]
    assert (first.old, first.new) == ("011000028", "011000015")
    assert first.cells == ["011000015", "O", "011000028", "ALDER, SAVINGS      NORTH     1"]


@pytest.mark.parametrize("options", [{}, {"column": "1"}])
@pytest.mark.parametrize(
    "text",
    [
        RECORDS,
        "\n".join(line[:39].rstrip().replace(",", "") for line in RECORDS.splitlines()),
        RECORDS.replace(" ", "0").replace(",", "0").replace("\r", "0" * 20),
    ],
    ids=["padded", "trimmed", "unbroken"],
)
def test_fixed_width_records_are_not_guessed_at(text, options):
    with pytest.raises(BadInput, match="chars:1-9"):
        codes(text, **options)
    with pytest.raises(BadInput, match="chars:1-9"):
        pairs(text)


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (RECORDS, {"column": "chars:9-1"}, "no run of characters"),
        (RECORDS, {"column": "chars:0-4"}, "no run of characters"),
        (RECORDS, {"column": "chars:1-9", "where": ["2=x"]}, "all must be"),
        (RECORDS.replace("\r\n", "") * 50, {"column": "chars:1-9"}, "no line ends"),
        (xlsx(["SAV"]), {"column": "chars:1-2"}, "for fixed-width text"),
    ],
    ids=range(5),
)
def test_a_run_of_characters_that_cannot_be_used_is_refused(data, options, cause):
    with pytest.raises(BadInput, match=cause):
        codes(data, **options)


ALIGNED = """\
Products of the bank, as of March

Line no.  Product name        Product code  Rate
       1  Day saver           SAV            1.5
       2                      LON
      10  Loans, cars, vans   SAN           12.0
"""


def test_aligned_cells_may_hold_spaces_or_nothing():
    found, reading = catalogue(ALIGNED)
    assert (found, reading.delimiter) == (CODES, "aligned")
    assert reading.columns == ["Line no.", "Product name", "Product code", "Rate"]
    assert codes("Day saver  SAV\nCar loans  LON\nSan blend  SAN\n", column="2") == CODES
    order = "001 SAV 0 Day saver     x\n002 LON 1 Loan          x\n003 SAN 1 A blend       x\n"
    assert codes(order, column="2") == CODES


def test_a_late_cell_that_overflows_its_column_moves_no_code():
    text = "name        code\n" + "Day saver   SAV\n" * 300 + "A very long name indeed  LON\n"
    assert codes(text) == ["LON", "SAV"]


@pytest.mark.parametrize(
    "text", ["SAV  ,LON\nSOL  ,SAN\n", "SAV,   LON\nSOL,   SAN\n", "SAV   -> LON\nSOL   -> SAN\n"]
)
def test_padding_beside_a_delimiter_is_only_padding(text):
    assert pairs(text) == PAIRS


ITEMS = [{"code": code} for code in CODES]


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "document",
    [
        {"a": {"b": {"ok": 1}, "c": {"d": ITEMS}}},
        {"code": 200, "errors": [], "data": {"items": CODES}},
        {"codes": CODES, "meta": {"tags": ["x"]}},
        {code: {"name": "a name", "tags": ["x"]} for code in CODES},
    ],
    ids=range(4),
)
def test_a_json_list_is_found_however_deep_it_lies(document, indent):
    assert codes(json.dumps(document, indent=indent)) == CODES


def test_rival_json_lists_are_left_to_the_user():
    text = json.dumps({"tags": ["X"], "old": {"codes": ["A", "B"]}, "new": {"items": CODES}})
    with pytest.raises(BadInput, match=r"'tags', 'old.codes', 'new.items'.*`sheet`"):
        codes(text)
    assert codes(text, sheet="new.items") == codes(text, sheet="items") == CODES
    assert pairs(json.dumps({"data": {"moves": dict(PAIRS)}})) == PAIRS


def test_a_deep_json_list_may_be_longer_than_any_one_item():
    listed = [f"P{number:060}" for number in range(20_000)]
    assert codes(json.dumps({"a": {"b": {"c": listed}}})) == listed


@pytest.mark.parametrize(
    "page",
    [
        "<div>\n<table><tr><td>SAV</td><td>LON</td></tr><tr><td>SOL</td><td>SAN</td></tr></table>",
        "<!DOCTYPE html><style>td {}</style><TABLE><TR><TH>new<TH>old<TR><TD>LON<TD><b>S</b>AV"
        "<TR><TD>&nbsp;SAN\n<TD>S&#79;L<script>x = '<td>'</script></TABLE>",
        "Our plan\n<table><tr><td colspan=2>Plan of March<tr><td>old<td>new<tr><td>SAV<td>LON"
        '<tr><td>="SOL"<td>SAN</table>',
        "<html><table><tr><td>Logo<td><table><tr><td>old<td>new<tr><td>SAV<td>LON"
        "<tr><td>SOL<td>SAN</table></table>",
    ],
    ids=range(4),
)
def test_a_web_page_gives_its_table(page):
    assert pairs(page) == pairs(page.encode("utf-16")) == PAIRS


def test_a_web_page_keeps_its_spans_its_encoding_and_its_damage():
    page = "<table><tr><th>new<th>old<tr><td rowspan=2>LON<td>SAV<tr><td>SOL</table>"
    assert pairs(page) == [("SAV", "LON"), ("SOL", "LON")]
    assert codes('<meta charset="cp1251"><table><td>ЖУК</table>'.encode("cp1251")) == ["ЖУК"]
    with pytest.raises(BadInput, match="a date"):
        codes("<table><tr><td>SAV<tr><td>1-Mar</table>")
    with pytest.raises(BadInput, match="cut short"):
        codes("<table><tr><td>SAV<tr><td>LO")
    assert codes("<A>\n<B>\n") == ["<A>", "<B>"]


@pytest.mark.parametrize(
    "inner", [b"old,new\nSAV,LON\nSOL,SAN\n", xlsx(*PAIRS)], ids=["csv", "xlsx"]
)
@pytest.mark.parametrize(
    "packed",
    [
        gzip.compress,
        lambda data: zipped(
            {"a/": "", "a/plan": data, "__MACOSX/a/._plan": "x", "README.txt": "x"}
        ),
        lambda data: zipped({"plan.gz": gzip.compress(data)}),
    ],
    ids=["gzip", "zip", "both"],
)
def test_a_packed_file_is_read_and_the_hash_is_of_what_was_sent(inner, packed):
    requests, reading = mapping(data := packed(inner))
    assert [(request.old, request.new) for request in requests] == PAIRS
    assert reading.sha256 == hashlib.sha256(data).hexdigest()


def test_one_of_several_packed_files_is_chosen_like_a_sheet():
    data = zipped({"x/north.csv": "SAV", "x/south.xlsx": xlsx(["LON"])})
    with pytest.raises(BadInput, match=r"'x/north.csv', 'x/south.xlsx'.*`sheet`"):
        codes(data)
    assert codes(data, sheet="south.xlsx") == ["LON"]
    assert codes(zipped({"a.xlsx": xlsx(A=[["SAV"]], B=[["LON"]])}), sheet="B") == ["LON"]


@pytest.mark.parametrize("packed", [gzip.compress, lambda data: zipped({"codes": data})])
def test_the_limit_on_size_holds_for_what_is_unpacked(packed):
    with pytest.raises(TooLarge, match=r"Unpacked.*LADDER_MAX_FILE_BYTES"):
        codes(packed(b"SAV\n" * 100_000), limits=Limits(file_bytes=100_000))
    with pytest.raises(BadInput, match="damaged"):
        codes(packed(b"SAV\n" * 100)[:-5])
    with pytest.raises(BadInput, match="archive of archives"):
        codes(packed(packed(packed(b"SAV\n"))))
