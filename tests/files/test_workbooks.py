import re
import struct
from datetime import date

import pytest

from ladder.errors import BadInput, TooLarge
from ladder.files.formats.books.number_formats import display_number
from ladder.files.reading import Limits
from ladder_core.plans import Pair
from tests.files.helpers import (
    SHEET,
    catalogue,
    codes,
    knowing,
    mapping,
    ods,
    pairs,
    raw_ods,
    said,
    unzipped,
    xls,
    xlsx,
    zipped,
)

every_format = pytest.mark.parametrize("book", [xlsx, xls, ods])


def edited(data, old, new):
    members = unzipped(data)
    members[SHEET], changes = re.subn(old, new, members[SHEET])
    assert changes
    return zipped(members)


@every_format
def test_a_sheet_is_read_past_its_titles_margins_and_empty_rows(book):
    data = book(
        ["Migration plan"],
        [],
        [None, "Old", "New", "Due"],
        [None, "sav", "LON", (date(2024, 3, 1), "yyyy-mm-dd" if book is not ods else "2024-03-01")],
        [],
        [None, "SOL"],
    )
    requests, reading = mapping(data)
    assert requests == [
        Pair(4, "SAV", "LON", None, ["", "SAV", "LON", "2024-03-01"]),
        Pair(6, "SOL", "", "the new code is empty", ["", "SOL", ""]),
    ]
    assert (reading.format, reading.sheet, reading.header_row) == (book.__name__, "Sheet1", 3)
    assert (reading.counts["title_rows"], reading.counts["empty_rows"]) == (1, 2)


@every_format
def test_a_number_is_read_as_it_is_displayed_and_text_as_it_was_typed(book):
    padded = (123, "00123" if book is ods else "00000")
    data = book(["code"], [padded], [45678.0 if book is xls else 45678], ["1E+05"], ["0042"])
    assert codes(data) == ["00123", "0042", "1E+05", "45678"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (123.0, "General", "123"),
        (123456789012345, "General", "123456789012345"),
        (0.1 + 0.2, "@", "0.3"),
        (0, "0", "0"),
        (12.1, "000.00", "012.10"),
        (2.675, "0.00", "2.68"),
        (1.5, "0.0#", "1.5"),
        (1234567, "000\\-00\\-0000", "001-23-4567"),
        (42, '"P-"0000;[Red]0', "P-0042"),
        (42, '"P"General', "P42"),
        (1, '"Yes";"Yes";"No"', "Yes"),
        (42, "[$-409]0000_)", "0042"),
        (1234567, "#,##0", "1,234,567"),
        (-7, "000", "-007"),
        (-7, "0;(0)", "(7)"),
        (0.5, "0%", "50%"),
        (-7, "??0", "-7"),
    ],
)
def test_number_formats_are_followed(value, number_format, shown):
    assert display_number(value, number_format) == shown


@every_format
def test_numbers_that_may_have_lost_zeros_need_a_width(book):
    data = book(["code"], [742], [1520])
    with pytest.raises(BadInput, match=r"Row 2: 742 .*leading zeros.*`width=4`"):
        codes(data)
    assert codes(data, width=4) == ["0742", "1520"]
    assert codes(data, width=1) == ["1520", "742"]


@every_format
def test_a_request_that_lost_its_zeros_is_invalid_until_a_width_is_given(book):
    data, known = book([742, 1520]), knowing("0742", "1520")
    assert "“width” to 4" in mapping(data, known)[0][0].problem
    assert pairs(data, known=known, width=4) == [("0742", "1520")]


@every_format
@pytest.mark.parametrize("cause", ["a date", "rounded", "scientific notation"])
def test_damage_is_named_not_guessed_at(book, cause):
    cell = {
        "a date": date(2024, 3, 1),
        "rounded": 4111111111111110,
        "scientific notation": (503, "5.03E+02" if book is ods else "0.00E+00"),
    }[cause]
    with pytest.raises(BadInput, match=f"Row 3: .*{cause}"):
        codes(book(["code"], ["SAV"], [cell]))
    assert cause in mapping(book(["old", "new"], ["SAV", cell]))[0][0].problem


@pytest.mark.parametrize("book", [xlsx, xls])
def test_a_boolean_cell_is_the_word_that_was_typed(book):
    assert codes(book(["SAVE"], [True])) == ["SAVE", "TRUE"]


def test_a_formula_gives_its_saved_result_or_says_that_it_has_none():
    data = xlsx(["old", "new"], ['="0042"', "=1+1"], ["#REF!", "LON"])
    first, second = mapping(data)[0]
    assert (first.old, "no saved result" in first.problem) == ("0042", True)
    assert "error value" in second.problem
    calculated = edited(data, rb"<f>1\+1</f><v ?/?>(</v>)?", b"<f>1+1</f><v>1234</v>")
    assert mapping(calculated)[0][0] == Pair(2, "0042", "1234", None, None)


@every_format
def test_a_sheet_is_chosen_only_where_the_others_are_empty_or_notes(book):
    data = book(Notes=[["Read me first"]], Plan=[["old", "new"], ["SAV", "LON"]], Spare=[])
    requests, reading = mapping(data)
    assert (len(requests), reading.sheet) == (1, "Plan")
    assert "not 'Notes'" in said(reading)


@every_format
def test_rival_sheets_are_left_to_the_user(book):
    data = book(North=[["code"], ["SAV"]], South=[["code"], ["LON"]])
    with pytest.raises(BadInput, match=r"'North', 'South'.*`sheet`"):
        codes(data)
    assert codes(data, sheet="south") == codes(data, sheet="2") == ["LON"]
    with pytest.raises(BadInput, match="'East' fits no sheet"):
        codes(data, sheet="East")


def test_an_xls_whose_sectors_form_a_ring_is_refused():
    data = bytearray(xls(["SAV"]))
    # Call the workbook a short stream, and let a sector of zeros be the table that chains it.
    struct.pack_into("<iii", data, 56, 2**20, 7, 1)
    struct.pack_into("<i", data, data.find("Root Entry".encode("utf-16-le")) + 120, 64)
    with pytest.raises(BadInput, match="ring"):
        codes(bytes(data))


def test_a_wrong_declared_size_does_not_cut_a_sheet_short():
    data = edited(xlsx(["SAV"], ["LON"]), b'ref="A1:A2"', b'ref="A1:A1"')
    assert codes(data) == ["LON", "SAV"]


def repeated(rows, columns, content):
    return (
        f'<t:table-row t:number-rows-repeated="{rows}">'
        f'<t:table-cell t:number-columns-repeated="{columns}">{content}</t:table-cell>'
        '<t:table-cell t:number-columns-repeated="1000"/></t:table-row>'
    )


def test_ods_repeats_are_expanded_but_not_the_empty_remainder_of_the_sheet():
    cell = "<o:annotation><x:p>Checked</x:p></o:annotation><x:p>S<x:span>AV</x:span></x:p>"
    data = raw_ods(Plan=repeated(3, 1, "") + repeated(2, 2, cell) + repeated(10**6, 1, ""))
    assert mapping(data)[0] == [Pair(row, "SAV", "SAV", None, None) for row in (4, 5)]


@pytest.mark.parametrize(
    "data",
    [
        zipped({"xl/workbook.xml": " " * 300_000}),
        raw_ods(Plan=repeated(10**6, 10**3, "<x:p>SAV</x:p>")),
        xls(*[["A" * 30_000]] * 10),
    ],
    ids=["compression", "repeats", "shared strings"],
)
def test_a_small_workbook_that_unpacks_past_the_limit_is_refused(data):
    with pytest.raises(TooLarge, match=r"Unpacked.*LADDER_MAX_FILE_BYTES"):
        catalogue(data, limits=Limits(file_bytes=200_000))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(["SAV"])[:-100], "damaged"),
        (xls(["SAV"])[:600], "damaged"),
        (edited(xlsx(["SAV"]), b"^", b'<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
        (raw_ods('<!DOCTYPE a [<!ENTITY b "c">]>', Plan=""), "damaged"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "not a workbook"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
    ids=["cut xlsx", "cut xls", "xlsx entities", "ods entities", "zip", "locked"],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        codes(data)
