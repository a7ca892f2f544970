import hashlib
import io

import pytest

from ladder.errors import BadInput, TooLarge
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.reading import Limits, ReadOptions
from tests.files.helpers import catalogue, codes, said

MANY = [f"P{number:06}" for number in range(30_000)]


@pytest.mark.parametrize(
    "text",
    [
        "SAV\nSAL\nSOL",
        "SAV\r\nSAL\r\nSOL\r\n\x1a",
        "\ufeffSAV\rSAL\rSOL\r",
        "# products\n\nSAV  # savings\n  SAL\u00a0\n\u200bSOL\nSAV\n",
        '"SAV"\n"SAL"\n"SOL"\n',
        "SAV,\nSAL,\nSOL,\n",
        "---\n- SAV\n- SAL\n- SOL\n",
        "```text\nSAV\nSAL\nSOL\n```\n",
        "SAV, SAL, SOL\n",
        "SAV SAL SOL\n",
        "code\nSAV\nSAL\nSOL\n",
        "code\nSAV\ncode\nSAL\nSOL\n",
        "Produkt\nSAV\nSAL\nSOL\n",
        "Product codes, March 2024\n\nCODE \n-----\nSAV\nSAL\nSOL\n",
        "Our products\nas they stand\nSAV\nSAL\nSOL\n",
        "id,Product Code,name\n1,SAV,Savings\n2,SAL,Salary\n3,SOL,Solar\n4,,None\n",
        "code,name\nSAV\nSAL\nSOL\n",
        "SAV;Savings account\nSAL;Sort code\nSOL;Solar loan\n",
        '["SAV", "SAL", "SOL"]',
        '{"name": "products", "codes": ["SAV", "SAL", "SOL"]}',
        '{"code": "SAV"}\n{"code": "SAL"}\n{"code": "SOL", "name": "Solar"}\n',
    ],
)
def test_a_catalogue_gives_the_same_codes_however_it_was_saved(text):
    assert codes(text) == ["SAL", "SAV", "SOL"]


@pytest.mark.parametrize(
    "listed",
    [
        "SAV",
        "hot dot dog",
        "stone hot dog",
        "cold cord code",
        "cold code cord",
        "0042 012.10 1E5 NA NULL TRUE MAR1",
        "SKU-1 SKU-10 SKU-11",
        "CODE-A CODE-BB CODE-CC",
        "A*B A_B A?B",
        "-12 =A1 'X @Y",
        "A:1 A:2 B:1",
        "САТ ЖУК",
        "02 01 0101",
    ],
)
def test_a_list_that_starts_with_an_ordinary_code_is_read_whole_and_without_remark(listed):
    found, reading = catalogue("\n".join(listed.split()))
    assert (found, reading.notes, reading.counts) == (sorted(listed.split()), [], {})


@pytest.mark.parametrize("text", ["code\ncold\ncord\n", "SKU\nSAV\nSAL\n", "CODE\nCOD1\nCOD2\n"])
def test_a_header_word_shaped_like_the_codes_is_left_to_the_user(text):
    first, *rest = text.split()
    with pytest.raises(BadInput, match=f"Row 1 .'{first}'.*`header=True`.*`header=False`"):
        codes(text)
    assert codes(text, header=True) == sorted(rest)
    assert codes(text, header=False) == sorted([first, *rest])


@pytest.mark.parametrize("text", ["word\nward\ncard\n", "old\nnew\nodd\n", "NA\n0042\n0043\n"])
def test_an_unusual_first_code_is_kept_with_a_note(text):
    found, reading = catalogue(text)
    assert found == sorted(text.split())
    assert "If it is a header, set the option “header”" in said(reading)


def test_a_long_sorted_list_may_start_with_the_word_code():
    words = ["code", *(f"d{a}{b}e" for a in "aeiou" for b in "klmnp")]
    assert codes("\n".join(words)) == words


def test_a_header_may_be_the_start_of_every_code():
    assert codes("sku\nsku-1\nsku-2\n") == ["sku-1", "sku-2"]


def test_a_header_is_never_dropped_without_a_word():
    _, reading = catalogue("mcc\n0742\n0763\n0780\n1520\n1711\n")
    assert (reading.header_row, reading.notes) == (1, ["Row 1 ('mcc') was read as the header."])


def test_a_file_with_only_a_header_is_refused():
    with pytest.raises(BadInput, match=r"no codes.*`header=False`"):
        codes("code\n")


@pytest.mark.parametrize("column", ["Numeric Code", "numeric_code", "3", "c"])
def test_a_column_is_chosen_by_name_number_or_letter(column):
    text = "Currencies\nEntity,AlphaCode,NumericCode\nAlbania,ALL,008\nAlgeria,DZD,012\n"
    assert codes(text, column=column) == ["008", "012"]


def test_a_doubtful_column_is_asked_for_and_a_misspelt_one_is_suggested():
    text = "mcc,country_code\n0742,DE\n0763,FR\n"
    with pytest.raises(BadInput, match=r"1 'mcc', 2 'country_code'. Choose .* `column`"):
        codes(text)
    with pytest.raises(BadInput, match="Did you mean 'country_code'"):
        codes(text, column="contry_code")


def test_a_list_full_of_spaces_is_not_split_on_a_guess():
    text = "AB1 2CD\nEF3 4GH\n"
    with pytest.raises(BadInput, match="`delimiter='none'`"):
        codes(text)
    assert codes(text, delimiter="none") == ["AB1 2CD", "EF3 4GH"]
    assert codes(text, column="1") == ["AB1", "EF3"]


def test_everything_skipped_merged_or_changed_is_counted_with_its_row():
    text = '# note\nSAV\n\n sal\nSAV\nCAFE\u0301\nS V\n42\n="007"\nSАL\n"#1"\nA,B\n'
    found, reading = catalogue(text, case="upper", width=3)
    assert found == ["#1", "007", "042", "A,B", "CAFÉ", "S V", "SAL", "SAV", "SАL"]
    assert reading.sha256 == hashlib.sha256(text.encode()).hexdigest()
    assert reading.counts == dict.fromkeys(
        [
            *("empty_rows", "comment_rows", "duplicates", "trimmed", "normalised", "unwrapped"),
            *("padded", "folded_to_upper", "inner_spaces", "stray_marks", "look_alikes"),
        ],
        1,
    )
    assert "row 7: 'S V'" in said(reading)
    assert "row 10: 'SАL'" in said(reading)


def test_a_cyrillic_code_that_passes_for_latin_is_reported_among_latin_codes():
    assert catalogue("SAV\nСАТ\nＳＡＬ\n")[1].counts == {"look_alikes": 2}


def test_mixed_case_needs_an_option():
    with pytest.raises(BadInput, match=r"row 1: 'SAV'.*row 3: 'sav'.*`case="):
        codes("SAV\nSAL\nsav\n")
    assert codes("SAV\nSAL\nsav\n", case="lower") == ["sal", "sav"]
    assert codes("SAV\nSAL\nsav\n", case="keep") == ["SAL", "SAV", "sav"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("5.03E+02", "scientific notation"),
        ("1-Mar", "a date"),
        ("2024-03-01 00:00:00", "a date"),
        ("3/1/2024", "a date"),
        ("#N/A", "error value"),
        ("A" * 65, "65 characters"),
        ("A\x07B", "control character"),
    ],
)
def test_one_bad_code_refuses_the_catalogue(value, cause):
    with pytest.raises(BadInput, match=f"Row 3: .*{cause}"):
        codes(f"1001\n1002\n{value}\n1003\n")


def test_codes_that_only_look_damaged_can_be_imported():
    assert codes('A\n="1E+05"\n') == ["1E+05", "A"]
    assert codes("2024-03-01\n2024-03-02\n") == ["2024-03-01", "2024-03-02"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("742\n1520\n1711\n", "“width” to 4"),
        ("SAV\nSAL\nTOTAL\n", "looks like a total"),
    ],
)
def test_likely_damage_that_text_cannot_prove_is_noted(text, doubt):
    found, reading = catalogue(text)
    assert found == sorted(text.split())
    assert doubt in said(reading)


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("742.0\n763.0\n", "ends in .0"),
        ("4111111111111110\n4111111111111120\n4111111111111130\n", "rounded"),
    ],
)
def test_damage_to_every_code_is_refused_until_the_codes_are_said_to_be_right(text, sign):
    with pytest.raises(BadInput, match=f"{sign}.*`width=1`"):
        codes(text)
    assert codes(text, width=1) == text.split()


@pytest.mark.parametrize(("header", "tail"), [("code", ""), ("code,name", ",a name")])
def test_faults_deep_in_a_long_file_are_found_under_their_own_row(header, tail):
    def file_with(code):
        lines = [*MANY[:20_000], code, *MANY[20_000:]]
        return "\n".join([header, *(line + tail for line in lines)])

    found, reading = catalogue(file_with("P000007"))
    assert (found, reading.counts) == (MANY, {"duplicates": 1})
    assert "row 20002: 'P000007'" in said(reading)
    assert catalogue(file_with("7"), width=2)[0] == ["07", *MANY]
    for code, cause in [("p1", "`case="), ("1-Mar", "date"), ("X" * 65, "65")]:
        with pytest.raises(BadInput, match=f"(?i)row 20002.*{cause}"):
            codes(file_with(code))


def test_notes_stay_few_however_many_rows_they_are_about():
    _, reading = catalogue(" SAV\n\n" * 5_000)
    assert reading.counts == {"empty_rows": 5_000, "duplicates": 4_999, "trimmed": 5_000}
    assert len(said(reading)) < 400


def test_the_limit_counts_distinct_codes():
    assert codes("A\nB\nA\n", limits=Limits(codes=2)) == ["A", "B"]
    with pytest.raises(TooLarge, match="LADDER_MAX_CODES"):
        codes("A\nB\nC\n", limits=Limits(codes=2))


def test_a_pipe_that_never_ends_is_refused_at_the_limit():
    class Endless(io.RawIOBase):
        def read(self, size):
            return b"A\n" * (size // 2)

    with pytest.raises(TooLarge, match="LADDER_MAX_FILE_BYTES"):
        read_catalogue(Endless(), "-", ReadOptions(), Limits(file_bytes=3_000_000))


def test_a_line_without_end_is_refused():
    with pytest.raises(TooLarge, match="Row 2 is longer"):
        codes("SAV\n" + "A" * 2_000_000)


def test_a_row_wider_than_any_sheet_is_refused():
    with pytest.raises(TooLarge, match=r"Row 2 .* 16,000 columns"):
        codes("code,name\n" + "A," * 20_000)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\x1f\x8b\x08", "compressed"),
        (b"<html><table>", "web page"),
        (bytes(range(256)), "neither text nor a workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".decode(errors="replace"), "damaged Excel"),
        ('["SAV", "SAL"', "not valid JSON"),
    ],
)
def test_a_file_of_another_kind_is_named(data, cause):
    with pytest.raises(BadInput, match=cause):
        codes(data)
