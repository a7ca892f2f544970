"""The user's other columns, there and back, as openpyxl and LibreOffice see them."""

import csv
import io
import shutil
import subprocess
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from ladder.errors import BadInput
from ladder.files.formats.books.number_formats import display_number
from ladder.files.table import Damaged
from ladder.files.writers.export import RESULT_COLUMNS, csv_bytes, xlsx_bytes
from models import records
from tests.files.helpers import codes, knowing, mapping, raw_xlsx, unzipped, xls, xlsx
from tests.support.data import without

# A value, its format, and what CSV holds of it.
OWN = [
    (1234.56, "#,##0", "1234.56"),
    (0.03875, "0.0%", "0.03875"),
    (-12.5, '"£"#,##0.00;[Red]\\("£"#,##0.00\\)', "-12.5"),
    (0.333333333333333, "General", "0.333333333333333"),
    (1e-07, "0.00E+00", "0.0000001"),
    (4111111111111110, "General", "4111111111111110"),
    (2500000, '#,##0.0,,"m"', "2500000"),
    (1.5, "# ?/?", "1.5"),
    (42, "0000", "0042"),
    (date(2027, 3, 1), "mmm-yy", "2027-03-01"),
    (datetime.combine(date(2027, 3, 1), time(9, 30)), "yyyy-mm-dd hh:mm", "2027-03-01 09:30:00"),
    (time(12), "hh:mm", "12:00:00"),
    (timedelta(hours=36), "[h]:mm:ss", "36:00:00"),
    (True, "General", "TRUE"),
    ("0042", "@", "0042"),
    ("+1", "@", "'+1"),
]
HEADER = ["old", "new", *(f"own {letter}" for letter in "abcdefghijklmnop")]
ROW = [(742, "0000"), "LON", *((value, code) for value, code, _ in OWN)]


def exported(original, write=xlsx_bytes, **options):
    requests, reading = mapping(original, knowing("0742", "LON"), **options)
    rows = [
        [*pair.cells, "found", 1, "", ""]
        for pair in records.parse_pairs(records.pair_lines(requests))
    ]
    header = [*reading.columns, *RESULT_COLUMNS]
    return b"".join(write(header, rows, []) if write is xlsx_bytes else write(header, rows))


def second_row(data):
    cells = openpyxl.load_workbook(io.BytesIO(data)).active[2]
    return [(cell.value, cell.data_type, cell.number_format) for cell in cells]


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    if not shutil.which("soffice"):
        without("LibreOffice is not installed")
    folder = tmp_path_factory.mktemp("libreoffice")

    def convert(target, **files):
        for name, data in files.items():
            (folder / name).write_bytes(data)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", target, "--outdir", "out"]
        subprocess.run([*command, *files], cwd=folder, check=True, capture_output=True)
        return [(folder / "out" / f"{name}.{target[:4].strip(':')}").read_bytes() for name in files]

    return convert


def as_displayed(convert, **files):
    texts = convert("csv:Text - txt - csv (StarCalc):44,34,76,1,,1033", **files)
    return [list(csv.reader(io.StringIO(text.decode()))) for text in texts]


def test_numbers_dates_and_booleans_keep_their_value_type_and_format():
    original = xlsx(HEADER, ROW)
    back = second_row(exported(original))
    assert back[:2] == [("0742", "s", "@"), ("LON", "s", "@")]
    assert back[2:-4] == second_row(original)[2:]
    assert second_row(exported(exported(original))) == back


def test_an_xls_keeps_them_too():
    row = [cell for cell in ROW if not isinstance(cell[0], timedelta)]
    header = HEADER[: len(row)]
    assert second_row(exported(xls(header, row))) == second_row(exported(xlsx(header, row)))


def test_csv_has_every_digit_and_no_formula():
    _, row = csv.reader(io.StringIO(exported(xlsx(HEADER, ROW), csv_bytes).decode()))
    assert row[2:-4] == [text for _, _, text in OWN]


def test_json_numbers_are_numbers_unless_a_spreadsheet_would_round_them():
    text = '[{"old": "0742", "new": "LON", "a": -1.50, "b": true, "c": 12345678901234567890}]'
    assert [cell[0] for cell in second_row(exported(text))[2:5]] == [
        -1.5,
        True,
        "12345678901234567890",
    ]


def test_a_formula_comes_back_as_its_result_and_a_local_format_by_its_number():
    text = '<c t="str"><v>LON</v></c>'
    cells = f'{text * 2}<c><f>1+1</f><v>2</v></c><c><f>A1</f></c><c s="1"><v>45352</v></c>'
    original = raw_xlsx(f"<row>{cells}</row>", styles='<cellXfs><xf/><xf numFmtId="58"/></cellXfs>')
    data = exported(original, old_column="1", new_column="2")
    assert [cell[:2] for cell in second_row(data)[2:5]] == [(2, "n"), ("=A1", "s"), (45352, "n")]
    assert b'numFmtId="58"' in unzipped(data)["xl/styles.xml"]


def test_libreoffice_shows_an_export_as_it_showed_the_original(convert):
    original = xlsx(HEADER, ROW)
    [as_ods], [as_xls] = convert("ods", a=original), convert("xls", a=original)
    exports = {"b": exported(original), "c": exported(as_ods), "d": exported(as_xls)}
    before, *after = as_displayed(convert, a=original, **exports)
    for rows, data in zip(after, exports.values(), strict=True):
        assert [row[:-4] for row in rows] == before
        assert [c[:2] for c in second_row(data)[2:-4]] == [c[:2] for c in second_row(original)[2:]]


FOLLOWED = [
    *("0", "0000", "0#", "#", "0.00", "000.0#", "#.00", ".00", "#,##0", "#,##0.00", "0,000", "0%"),
    *("0.0%", "#,##0,", '0.0,,"m"', "000\\-00\\-0000", "00-00", "(000) 000", '"P-"0000', "\\K000"),
    *("0;(0)", '0;-0;"nil"', "[Blue]0;[Red]0", "[$€-407] #,##0.00", "[$-409]0000_)", "0;@"),
    *('"P"General', "0 0 0", '0"."00', '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)'),
]
VALUES = [0, 5, 42, -7, 0.5, 2.675, -0.001, 1234567, -1234.5]


def test_a_format_that_is_followed_gives_what_libreoffice_shows(convert):
    book = xlsx(*([(value, code) for value in VALUES] for code in FOLLOWED))
    [rows] = as_displayed(convert, a=book)
    shown = {code: [cell.strip() for cell in row] for code, row in zip(FOLLOWED, rows, strict=True)}
    ours = {code: [display_number(value, code) for value in VALUES] for code in FOLLOWED}
    assert ours == shown
    assert not any(isinstance(cell, Damaged) for row in ours.values() for cell in row)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        *((code, "a date") for code in ("yyyy", "[h]", "mm:ss.00", 'e"年"', "[$-411]ggge", "bbbb")),
        *((code, "a date") for code in ("[$-F800]dddd", "[DBNum1]m月d日", "aaa", "ว/ด/ปปปป")),
        *((code, "reproduced") for code in ("# ?/?", "0/100", "[<100]00;0", "[DBNum1]General")),
        *(
            (code, "reproduced")
            for code in ("[$-2000401]0", "t0", "JJJJ", "AB000", '0"', "0" * 300)
        ),
        ("##0.0e-0", "scientific"),
    ],
)
def test_any_other_format_is_reported_and_never_guessed(code, cause):
    with pytest.raises(BadInput, match=cause):
        codes(xlsx(["SAV"], [(42, code)]))
