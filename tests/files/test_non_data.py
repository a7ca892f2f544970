"""What stands around and among the data: boxes, totals, footers, comments and labels."""

import json

import pytest

from ladder_core.errors import BadInput
from tests.files.helpers import catalogue, codes, knowing, mapping, pairs, xlsx, zipped

CODES = ["K100", "K101", "K111"]
PAIRS = [("K100", "K111"), ("K101", "K100")]
KNOWN = knowing(*CODES)
MANY = [f"K{number}" for number in range(1000, 1600)]

# The top, the header's bars, the rows under the header, the rows' bars, and the bottom.
BOXES = {
    "light": ("┌──┬──┐", "│││", "├──┼──┤", "│││", "└──┴──┘"),
    "rounded": ("╭──┬──╮", "│││", "╞══╪══╡", "│││", "╰──┴──╯"),
    "double": ("╔══╤══╗", "║│║", "╟──┼──╢", "║│║", "╚══╧══╝"),
    "heavy head": ("┏━━┳━━┓", "┃┃┃", "┡━━╇━━┩", "│││", "└──┴──┘"),
    "DuckDB": ("┌──┬──┐", "│││", "│ varchar │ int32 │\n├──┼──┤", "│││", "└──┴──┘"),
    "Polars": ("shape: (2, 2)\n┌──┬──┐", "│┆│", "│ --- ┆ --- │\n│ str ┆ str │\n╞══╪══╡", "│┆│", ""),
    "Polars in ASCII": ("+---+", "|||", "| --- | --- |\n| str | str |\n+===+", "|||", "+---+"),
    "no frame": ("  ╷  ", " │ ", "╶─┼─╴", " │ ", "  ╵  "),
}


def boxed(style, header, rows):
    top, of_header, under, of_rows, bottom = BOXES[style]

    def line(cells, bars):
        return f"{bars[0]} " + f" {bars[1]} ".join(cells) + f" {bars[2]}"

    return "\n".join(
        [top, line(header, of_header), under, *(line(r, of_rows) for r in rows), bottom]
    )


@pytest.mark.parametrize("style", BOXES)
def test_a_box_is_no_part_of_the_table(style):
    assert codes(boxed(style, ["code", "name"], [[code, "A saver"] for code in CODES])) == CODES
    backwards = boxed(style, ["new_code", "old_code"], [pair[::-1] for pair in PAIRS])
    assert pairs(backwards, known=KNOWN) == PAIRS


def test_names_that_are_set_into_the_top_border_are_the_header():
    text = "┌─new──┬─old──┐\n│ K111 │ K100 │\n│ K100 │ K101 │\n└──────┴──────┘\n"
    assert pairs(text, known=KNOWN) == PAIRS


@pytest.mark.parametrize(("code", "cause"), [("K102 │", "border"), ("K10…", "cut short")])
def test_what_a_terminal_did_to_a_code_is_refused(code, cause):
    with pytest.raises(BadInput, match=f"Row 4.*{cause}"):
        codes("\n".join([*CODES, code]))


@pytest.mark.parametrize(
    "sign",
    [
        "...,...\nK101,K100",
        "…,…\nK101,K100",
        "⋮,⋮",
        "(60 rows)",
        "(60 Zeilen)",
        "(60 行)",
        "60 rows selected.",
        "60 lignes sélectionnées.",
        "[60 rows x 2 columns]",
        "60 rows (20 shown)",
        "only showing top 2 rows",
        "# ℹ 58 more rows",
        "[58 rows omitted]",
    ],
)
def test_output_that_leaves_rows_out_is_refused(sign):
    text = f"old,new\nK100,K111\nK111,K100\n{sign}\n"
    with pytest.raises(BadInput, match="cut short"):
        codes(text, column="old")
    with pytest.raises(BadInput, match="cut short"):
        mapping(text, KNOWN)


def test_dots_are_found_deep_in_a_list_but_may_be_codes():
    with pytest.raises(BadInput, match=r"Row 301.*cut short"):
        codes("\n".join([*MANY[:300], "...", *MANY[300:]]))
    assert codes("..-\n...\n.-.\n") == [".-.", "..-", "..."]
    assert codes('K100\nK101\n="..."\n') == ["...", "K100", "K101"]


@pytest.mark.parametrize(
    "total",
    [
        ["Total", "", "6.00"],
        ["TOTAL", "3", ""],
        ["Total", "all products", ""],
        ["Grand Total", "", "6"],
        ["Summe:", "", "6"],
        ["Total général", "", "6"],
        ["Итого", "", "6"],
        ["合計", "", "6"],
        ["**", "", "6"],
        ["3", "Total", "6"],
    ],
)
@pytest.mark.parametrize("listed", [CODES, MANY])
def test_a_total_is_no_code(total, listed):
    rows = [["code", "name", "fee"], *([code, "A saver", "2"] for code in listed), total]
    found, reading = catalogue("\n".join(map(",".join, rows)))
    assert (found, reading.counts) == (listed, {"total_rows": 1})


def test_subtotals_are_skipped_in_a_workbook_and_a_mapping():
    rows = ["code", "fee"], ["K100", 2], ["Subtotal", 2], ["K101", 2], ["K111", 2], ["Total", 6]
    assert codes(xlsx(*rows)) == CODES
    assert pairs("old,new\nK100,K111\nK101,K100\nTOTAL,2\n", known=KNOWN) == PAIRS


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("code,fee\nSAVER,1\nLOANS,2\nTOTAL,3\n", "TOTAL"),
        ("code,name,fee\n01,Animals,2\n02,Meat,2\nTOTAL,All goods,5\n", "TOTAL"),
        ("name,code\nShell,4701\nTotal,4702\nEsso,4703\n", "4702"),
        ("code\n1\n2\n*\n", "*"),
    ],
)
def test_a_code_may_read_like_a_total(text, code):
    assert code in codes(text)


@pytest.mark.parametrize(
    "footer",
    [
        "(3 lignes)\n\nTemps : 0,731 ms",
        "(3 строки)\nВремя: 0,5 мс",
        "(3 行)\n时间：0.4 ms",
        "3 Zeilen ausgewählt.",
        "Source: the product office\nPrinted on 3 March",
        "*** END OF REPORT ***",
        "Total: 3",
        "Page 1 of 1",
        "Showing 1 to 3 of 3 entries",
    ],
)
@pytest.mark.parametrize("header", ["code", " code\n------"])
def test_a_footer_is_no_code(header, footer):
    assert codes("\n".join([header, *CODES, footer])) == CODES


def test_a_sentence_among_the_codes_is_named_and_not_blamed_on_case():
    text = "K100\nK101\nK102\nClosed to new business\nK111\n"
    with pytest.raises(BadInput, match=r"Row 4 .* heading or a footer"):
        codes(text, case="keep")
    assert "Closed to new business" in codes(text, case="keep", delimiter="none")


def test_an_unknown_last_word_is_named_as_a_likely_total():
    with pytest.raises(BadInput, match=r"^The last row \('Samtals'\).*a total or a footer"):
        codes("code,fee\nK100,1\nK101,2\nSamtals,3\n")


@pytest.mark.parametrize("between", [",", "\t", " ", " -> ", ": "])
def test_a_row_that_starts_with_a_hash_is_known_by_its_codes(between):
    known = knowing("#AB", "#AC", "SAV", "SAL")
    rows = [("#AB", "#AC"), ("SAV", "SAL"), ("#XY", "SAV")]
    lines = [between.join(row) for row in [("#old", "new"), *rows, ("#SAV", "SAL")]]
    assert pairs("\n".join(["# A comment", *lines]), known=known) == rows


def test_a_comment_as_long_as_the_codes_is_left_to_the_user():
    with pytest.raises(BadInput, match=r"Row 2 \('#AB'\) could be a code or a comment"):
        codes("SAV\n#AB\nSAL\n")
    assert codes('SAV\n"#AB"\n# AB\n#SOL\nSAL\n') == ["#AB", "SAL", "SAV"]


def test_a_name_that_starts_with_a_hash_does_not_lose_its_row():
    with pytest.raises(BadInput, match=r"Row 2 .* could be a row or a comment"):
        mapping("name,old,new\n#1 saver,SAV,LON\nA loan,SOL,SAN\n")
    assert len(pairs('name,old,new\n"#1 saver",SAV,LON\n# A loan,SOL,SAN\n')) == 1


@pytest.mark.parametrize("form", ["{} - {}", "{} – {}", "{}: {}", "{} ({})"])
def test_a_label_is_no_part_of_its_code(form):
    rows = [[form.format(code, "Basic saver") for code in pair] for pair in PAIRS]
    assert pairs("old;new\n" + "\n".join(map(";".join, rows)), known=KNOWN) == PAIRS
    assert codes(xlsx(["code"], *([form.format(code, "Basic saver")] for code in CODES))) == CODES


def test_a_range_or_a_code_of_two_parts_keeps_both():
    assert pairs("old,new\nSAV - SAL,LON\n") == [("SAV - SAL", "LON")]
    assert codes("code,fee\nEU - NORTH,1\nEU - SOUTH,2\n") == ["EU - NORTH", "EU - SOUTH"]


def test_a_stray_separator_before_the_codes_moves_none_of_them():
    text = "name,old,new\nA saver,SAV,SAL\nGold, LTD,SOL,SAN\n"
    assert [row.problem is None for row in mapping(text)[0]] == [True, False]
    with pytest.raises(BadInput, match="Row 3 has 4 cells"):
        codes(text, column="old")


@pytest.mark.parametrize(
    "document",
    [
        {"results": [{"columns": [{"name": "OLD"}], "items": [{"new": "K111", "old": "K100"}]}]},
        [{"success": True, "results": [{"new": "K111", "old": "K100"}]}],
        {"columns": ["new", "old"], "index": [0], "data": [["K111", "K100"]]},
        {"tables": [{"columns": [{"name": "new"}, {"name": "old"}], "rows": [["K111", "K100"]]}]},
        {"pairs": [{"old": "K100", "new": "K111", "tags": [{"name": "x"}]}]},
    ],
)
def test_json_rows_are_found_beside_their_description(document):
    assert pairs(json.dumps(document), known=KNOWN) == PAIRS[:1]


@pytest.mark.parametrize(
    "footer",
    [
        *("Page 1 of 3", "Showing 1 to 3 of 1,060 entries", "Rows 58-60 of 60"),
        *("Displaying 3 of 60 products", "Printed on 3 March, page 2 of 3"),
    ],
)
def test_a_footer_that_counts_more_than_is_shown_is_refused(footer):
    with pytest.raises(BadInput, match="cut short"):
        codes("\n".join(["code", *CODES, footer]))


@pytest.mark.parametrize("key", ["next", "next_cursor", "nextPage", "NextToken"])
def test_a_page_that_names_the_next_is_not_taken_for_the_whole(key):
    rows = [{"old": "K100", "new": "K111", key: "a column"}]
    assert pairs(json.dumps({"items": rows, key: None})) == [("K100", "K111")]
    for more in ({key: "2"}, {"links": {key: "/rows?page=2"}}):
        with pytest.raises(BadInput, match="cut short"):
            pairs(json.dumps({"items": rows, **more}))


def test_next_may_be_a_code():
    assert pairs('{"NEXT": "TEXT", "NEAT": "NEXT"}') == [("NEXT", "TEXT"), ("NEAT", "NEXT")]


def test_one_page_of_json_is_not_taken_for_the_whole():
    assert codes(json.dumps({"items": CODES, "hasMore": False})) == CODES
    with pytest.raises(BadInput, match="cut short"):
        codes(json.dumps({"items": CODES, "hasMore": True}))


@pytest.mark.parametrize("member", ["Index/Document.iwa", "plan.numbers/Index.zip"])
def test_a_numbers_document_is_named(member):
    with pytest.raises(BadInput, match="Apple's Numbers"):
        codes(zipped({member: "x", "preview.jpg": "x"}))


def test_a_table_that_goes_on_in_another_sheet_is_not_read_in_part():
    first = [["code", "fee"], ["K100", 1]]
    assert codes(xlsx(Codes=first, Notes=[["Ask the product office"]])) == ["K100"]
    with pytest.raises(BadInput, match="several sheets"):
        codes(xlsx(Codes=first, More=[["K101", 2]]))


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        ("А100\nБ200\nВ300\n".encode("cp1251"), "cp1251"),
        ("code,name\nCAFÉ,a\n".encode() + b"TEA,\xff\n", "utf-8"),
    ],
)
def test_codes_that_a_guessed_encoding_garbles_are_refused(data, encoding):
    with pytest.raises(BadInput, match=r"garbled.*`encoding`"):
        codes(data)
    assert codes(data, encoding=encoding)[0] in ("А100", "CAFÉ")
