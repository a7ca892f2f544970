import json

import pytest

from ladder.errors import BadInput, TooLarge
from ladder.files.readers.mapping import read_pairs
from ladder.files.reading import CatalogueFacts, Limits
from ladder_core.plans import Pair
from tests.files.helpers import LIMITS, PRODUCTS, knowing, mapping, pairs, said

PAIRS = [("SAV", "LON"), ("SOL", "SAN")]


@pytest.mark.parametrize(
    "text",
    [
        "SAV,LON\nSOL,SAN",
        "old,new\r\nSAV,LON\r\nSOL,SAN\r\n",
        " Old Code ; NEW CODE\rSAV ; LON\rSOL ; SAN\r",
        "new\told\nLON\tSAV\nSAN\tSOL\n",
        "| from | to |\n|---|---|\n| SAV | LON |\n| SOL | SAN |\n",
        "SAV   LON\nSOL SAN\n",
        "# merger\n---\nSAV: LON  # first\n'SOL': \"SAN\"\n",
        "SAV:LON\nSOL:SAN\n",
        "SAV -> LON\nSOL->SAN\n",
        "SAV → LON\nSOL → SAN\n",
        "SAV,LON # first\nSOL,SAN\n",
        'sep=;\n="SAV";"=""LON"""\nSOL;SAN\n',
        '"SAV", "LON",\n,,\n"SOL", "SAN",\n',
        "Migration plan for 2024\nExported by,Jane\n\nold,new\nSAV,LON\nSOL,SAN\n",
        "Migration plan\nSAV,LON\nSOL,SAN\n",
        "old,new\nSAV,LON\nold,new\nSOL,SAN\n",
        "Produkt;Nachfolger\nSAV;LON\nSOL;SAN\n",
        "new code,code\nLON,SAV\nSAN,SOL\n",
        "#,oldCode,old name,new_code,new name\n1,SAV,a,LON,b\n2,SOL,c,SAN,d\n",
        "note;Old MCC;New MCC\na, b, c;SAV;LON\nd, e, f;SOL;SAN\n",
        "Old Code  New Code\nSAV  LON\nSOL  SAN\n",
        "sav,lon\nSOL,SAN\n",
        '[{"old": "SAV", "new": "LON"}, {"new": "SAN", "old": "SOL"}]',
        '{"catalogue": "p", "rules": {}, "pairs": [["SAV", "LON"], ["SOL", "SAN"]]}',
        '[["new", "old"], ["LON", "SAV"], ["SAN", "SOL"]]',
        '// merger\n{\n  "SAV": "LON",\n  "SOL": "SAN"\n}\n',
        '{"old": "SAV", "new": "LON"}\n\n{"old": "SOL", "new": "SAN"}\n',
    ],
)
def test_a_mapping_gives_the_same_pairs_however_it_was_saved(text):
    assert pairs(text) == PAIRS


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_encoding_is_recognised(encoding):
    assert pairs("old,new\nCAFÉ,CAF€\n".encode(encoding)) == [("CAFÉ", "CAF€")]


def test_a_guessed_encoding_is_noted_and_another_can_be_given():
    data = "ЖУК,ЛУК\n".encode("cp1251")
    assert "option “encoding”" in said(mapping(data)[1])
    assert pairs(data, encoding="cp1251") == [("ЖУК", "ЛУК")]


@pytest.mark.parametrize("option", [{"encoding": "zlib"}, {"encoding": "?"}, {"delimiter": "ab"}])
def test_an_unknown_encoding_or_delimiter_is_refused(option):
    with pytest.raises(BadInput, match="is not known"):
        pairs("SAV,LON", **option)


def test_a_bad_byte_in_utf8_is_noted_and_with_the_encoding_given_spoils_only_its_own_row():
    data = "CAFÉ,CAFÈ\n".encode() + b"A\xff,B\n"
    assert "not UTF-8" in said(mapping(data)[1])
    requests, _ = mapping(data, encoding="utf-8")
    assert requests[0] == Pair(1, "CAFÉ", "CAFÈ", None, None)
    assert "could not be decoded" in requests[1].problem


def test_a_clean_file_has_a_note_about_its_header_and_nothing_else():
    requests, reading = mapping("old,new\nSAV,LON\n")
    assert requests == [Pair(2, "SAV", "LON", None, None)]
    assert (reading.format, reading.columns, reading.code_columns) == (
        "csv",
        ["old", "new"],
        [1, 2],
    )
    assert reading.counts == {}
    assert reading.notes == ["Row 1 ('old', 'new') was read as the header."]


def test_rows_keep_their_line_numbers_and_their_other_cells():
    text = 'note,old,new\n"two\n# lines",sav,LON\n\n# skip\nx,SOL,SAN,more\n'
    requests, reading = mapping(text)
    assert requests == [
        Pair(2, "SAV", "LON", None, ["two\n# lines", "SAV", "LON"]),
        Pair(6, "SOL", "SAN", None, ["x", "SOL", "SAN", "more"]),
    ]
    assert (reading.columns, reading.code_columns) == (["note", "old", "new", "column 4"], [2, 3])
    assert reading.counts == {
        "empty_rows": 1,
        "comment_rows": 1,
        "long_rows": 1,
        "folded_to_upper": 1,
    }


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("SAV,", "the new code is empty"),
        ("SAV", "the new code is empty"),
        (",LON", "the old code is empty"),
        ("S\0V,LON", "NUL"),
        ("A" * 5_000 + ",LON", "5,000 characters"),
        ("#N/A,LON", "error value"),
        ("SAV,5.03E+02", "scientific notation"),
        ("1-Mar,LON", "a date"),
    ],
    ids=lambda value: value[:12],
)
@pytest.mark.parametrize("row", [1, 2, 3])
def test_a_bad_row_is_invalid_under_its_own_number(line, problem, row):
    lines = ["SAV,LON", "SOL,SAN"]
    lines.insert(row - 1, line)
    requests, reading = mapping("\n".join(lines))
    assert [request.row for request in requests if request.problem] == [row]
    bad = requests[row - 1]
    assert problem in bad.problem
    assert "\0" not in bad.old and len(bad.old) <= 200
    assert reading.counts == {"invalid_rows": 1}


def test_a_space_inside_a_code_is_not_taken_for_the_separator():
    requests, _ = mapping("SAV LON\nSO L SAN\nSOL SAN\n")
    assert [bool(request.problem) for request in requests] == [False, True, False]


def test_a_stray_quote_does_not_swallow_the_rows_below():
    with pytest.raises(BadInput, match="Row 2 opens a quotation mark"):
        pairs('old,new\n"SAV,LON\nSOL,SAN\n"SAL",SAV\n')


@pytest.mark.parametrize(
    "text",
    [
        "2017 Code,Title,2012 Code\nLON,Loans,SAV\n",
        "LON,x,SAV\n",
        "successor of,valid from,valid to,code\nSAV,2020,2021,LON\n",
        "new,note\nLON,a loan\n",
    ],
)
def test_columns_without_clear_names_are_asked_for(text):
    with pytest.raises(BadInput, match="`old_column` and `new_column`"):
        pairs(text)


def test_the_columns_of_a_headerless_file_are_named_for_their_use():
    requests, reading = mapping("LON,x,SAV\n", old_column="3", new_column="1")
    assert requests == [Pair(1, "SAV", "LON", None, ["LON", "x", "SAV"])]
    assert reading.columns == ["new", "column 2", "old"]


def test_header_words_that_are_registered_codes_are_not_dropped():
    words = knowing("code", "data", "prev", "next", "old", "new", case="lower")
    assert pairs("code,data\nprev,next\n", known=words) == [("code", "data"), ("prev", "next")]
    assert pairs("old,new\nold,new\n", known=words) == [("old", "new")]
    assert pairs("old,new\nold1,new1\n") == [("OLD1", "NEW1")]
    assert pairs("OLD-A,NEW-A\nOLD-B,NEW-B\n") == [("OLD-A", "NEW-A"), ("OLD-B", "NEW-B")]
    with pytest.raises(BadInput, match="`header=False`"):
        pairs("prev,next\ncode,data\n", known=words)


@pytest.mark.parametrize("text", ["old,new\n", "# nothing\n\n", "[]", "SAV\nLON\n"])
def test_a_file_without_pairs_is_refused(text):
    with pytest.raises(BadInput, match=r"no pairs|two columns"):
        pairs(text)


def test_lost_zeros_are_named_and_width_restores_them():
    known = knowing("0742", "0763", "1520")
    requests, reading = mapping("1520,1520\n742,763\n", known)
    assert requests[1] == Pair(2, "742", "763", None, None)
    assert "Row 2: '742' is not registered, but '0742' is" in said(reading)
    assert "“width” to 4" in said(reading)
    assert pairs("742,763\n", known=known, width=4) == [("0742", "0763")]


def test_a_registered_code_is_never_taken_for_damage():
    known = knowing("2024-03-02")
    assert pairs("2024-03-01,2024-03-02\n", known=known) == [("2024-03-01", "2024-03-02")]


def test_the_catalogue_is_asked_only_a_few_questions():
    asked = []
    known = CatalogueFacts("keep", frozenset({4, 5, 8}), lambda code: bool(asked.append(code)))
    mapping("".join(f"{n},{n % 9 + 1}.03E+{n % 80 + 10}\n" for n in range(3_000)), known)
    assert len(asked) < 200


def test_json_numbers_stay_as_written_and_bad_items_are_invalid_rows():
    text = '{"old": 1E5, "new": 12.10}\n{"old": "\\ud800", "new": true}\n{oops\n["SAV", "LON"]\n'
    requests, _ = mapping(text)
    assert requests[0] == Pair(1, "1E5", "12.10", None, None)
    assert [request.row for request in requests if request.problem] == [2, 3, 4]


def test_a_long_json_document_on_one_line_is_read_to_its_last_key():
    items = [{"old": f"A{n}", "new": f"B{n}", "pad": "x" * 300} for n in range(4_000)]
    items[-1]["late"] = "key"
    requests, reading = mapping(json.dumps(items))
    assert [(r.row, r.old) for r in requests] == [(n + 1, f"A{n}") for n in range(4_000)]
    assert reading.columns == ["old", "new", "pad", "late"]


def test_a_repeated_json_key_is_a_row_of_its_own():
    assert pairs('{"SAV": "LON", "SAV": "SAN"}') == [("SAV", "LON"), ("SAV", "SAN")]


def test_the_limit_on_rows_is_named():
    assert pairs("SAV,LON\nSOL,SAN\n", limits=Limits(rows=2)) == PAIRS
    with pytest.raises(TooLarge, match="LADDER_MAX_ROWS"):
        pairs("SAV,LON\nSOL,SAN\n", limits=Limits(rows=1))
    with pytest.raises(TooLarge, match="LADDER_MAX_ROWS"):
        list(read_pairs(PAIRS, Limits(rows=1), PRODUCTS))


def test_typed_pairs_are_cleaned_but_taken_literally():
    typed = [("old", "new"), (" sav", "1-Mar"), ("42", "#1"), ("\udc80", "")]
    rows = read_pairs(typed, LIMITS, PRODUCTS, width=3)
    assert [(r.row, r.old, r.new, bool(r.problem)) for r in rows] == [
        (1, "OLD", "NEW", False),
        (2, "SAV", "1-MAR", False),
        (3, "042", "#1", False),
        (4, "\ufffd", "", True),
    ]
    assert (rows.reading().name, rows.reading().format) == ("pairs", "pairs")


def test_the_hash_of_typed_pairs_depends_on_the_pairs_alone():
    def sha256(typed):
        rows = read_pairs(typed, LIMITS, PRODUCTS)
        list(rows)
        return rows.reading().sha256

    assert sha256([("A", "BC")]) == sha256(iter([("A", "BC")])) != sha256([("AB", "C")])


def test_no_typed_pairs_are_refused():
    with pytest.raises(BadInput, match="No pairs"):
        list(read_pairs([], LIMITS, PRODUCTS))
