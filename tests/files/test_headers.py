"""Where the data begins, whatever stands above it."""

import pytest

from ladder.errors import BadInput
from tests.files.helpers import catalogue, codes, knowing, mapping, pairs, said, xlsx

OLD = ["470011", "470021", "470031", "480011", "480021", "490011"]
NEW = ["470012", "470022", "470032", "480012", "480022", "490012"]
PAIRS = list(zip(OLD, NEW, strict=True))
KNOWN = knowing(*NEW)
BODY = "".join(f"{old},{new}\n" for old, new in PAIRS)


def as_workbook(text):
    return xlsx(*(line.split(",") for line in text.splitlines()))


@pytest.mark.parametrize("saved", [str, as_workbook])
@pytest.mark.parametrize(
    "top",
    [
        "2017 NAICS,2022 NAICS",
        "HS2012,HS2017",
        "HS07,HS12",
        "2019_TARIF,2024_TARIF",
        "SIC87,NAICS2002",
        "NACE Rev. 1.1,NACE Rev. 2",
        "2017,2022",
        "From,To\nPG 2019,PG 2024",
        "old,new\nAlt,Neu",
        "old,new\nCHAR(6),CHAR(6)",
        "2017,2022\nCode,Code",
        "HS2012,HS2017\nsubheading,subheading",
        "Comparison\nPG2019,PG2024",
        "CONCORDANCE\n\nHS2012,HS2017",
        "Comparison\n2024\nFrom,To\nPG 2019,PG 2024",
    ],
)
def test_a_header_is_no_code_and_is_named_in_a_note(top, saved):
    data = saved(f"{top}\n{BODY}")
    assert pairs(data, known=KNOWN) == PAIRS
    found, reading = catalogue(data, column="2")
    assert found == NEW
    assert "was read as the header" in said(reading)


@pytest.mark.parametrize(
    "top",
    ["HS2012", "2017 NAICS", "NAICS17", "TARIFF\nHS2012", "TARIFF\n2024\nCODE", "code\nv2024a"],
)
def test_a_list_loses_its_header_too(top):
    assert codes("\n".join([top, *NEW])) == NEW


def test_headers_with_digits_stand_out_above_codes_with_letters():
    text = "ICD9,ICD10\n0010,A000\n0011,A001\n0019,A009\n0020,A0100\nV011,Z201\n"
    assert codes(text, column="2") == ["A000", "A001", "A009", "A0100", "Z201"]


@pytest.mark.parametrize(
    "listed",
    [
        "FD2024 FD2025 SAV LON",
        "FD2024 SAV LON",
        "2017 2018 2019 4711",
        "K100 470011 470021 470031",
        "AB12 AB13 CD14 CD15 EF16 EF17",
        "identifier Gold SAV LON SOL",
    ],
)
def test_a_code_with_a_year_or_digits_stays_a_code(listed):
    assert codes("\n".join(listed.split()), case="keep") == sorted(
        {*listed.split()} - {"identifier"}
    )


def test_a_registered_code_is_never_a_header():
    known = knowing("HS2017", *NEW)
    assert pairs(f"HS2012,HS2017\n{BODY}", known=known)[0] == ("HS2012", "HS2017")
    assert pairs(f"old,new\nHS2012,HS2017\n{BODY}", known=known)[0] == ("HS2012", "HS2017")


@pytest.mark.parametrize("row", ["NULL,NULL", "#N/A,#N/A", "see note,470012", "4700,47001"])
def test_a_bad_first_row_is_not_a_second_header(row):
    requests, _ = mapping(f"old,new\n{row}\n{BODY}", KNOWN)
    assert [request.row for request in requests] == list(range(2, 9))


def test_both_rows_of_a_header_name_the_columns():
    rows = "".join(f"{new},a name,{old},a name\n" for old, new in PAIRS)
    text = f"New,,Old,\nCode,Name,Code,Name\n{rows}"
    requests, reading = mapping(text, KNOWN)
    assert [(request.old, request.new) for request in requests] == PAIRS
    assert reading.columns == ["New Code", "New Name", "Old Code", "Old Name"]
    for name in ("To", "PG 2024", "To PG 2024"):
        assert codes(f"From,To\nPG 2019,PG 2024\n{BODY}", column=name) == NEW


@pytest.mark.parametrize("saved", [str, as_workbook])
def test_first_row_says_where_the_data_begins(saved):
    data = saved(f"111111,222222\nnew,old\n333333,444444\n{BODY}")
    requests, reading = mapping(data, KNOWN, first_row=4)
    assert [(request.new, request.old) for request in requests] == PAIRS
    assert (requests[0].row, reading.header_row, reading.counts) == (4, 2, {"title_rows": 2})
    assert codes(data, first_row=4, column="old") == NEW
    assert pairs(data, known=KNOWN, first_row=4, header=False) == PAIRS


def test_first_row_may_lie_below_a_long_preamble_of_another_kind():
    text = "a remark; another; a third\n" * 300 + f"old,new\n{BODY}"
    assert pairs(text, known=KNOWN, first_row=302, old_column="old") == PAIRS
    assert codes("code\n" + "\n".join(NEW), first_row=1, case="keep") == [*NEW, "code"]
    assert codes('["SAV", "LON", "SOL"]', first_row=2) == ["LON", "SOL"]
    with pytest.raises(BadInput, match=r"no pairs from row 999 on.*`first_row`"):
        pairs(text, first_row=999)


PRODUCTS = "code,status,kind\nSAV,open,a\nLON,closed,a\nSOL,open,b\nSAN,new,a\n1-Mar,,c\n"


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        (["status=open"], ["SAV", "SOL"]),
        (["Status = open", "3=a"], ["SAV"]),
        (["status=open", "status=new"], ["SAN", "SAV", "SOL"]),
    ],
)
def test_where_keeps_some_rows_and_counts_the_others(where, kept):
    found, reading = catalogue(PRODUCTS, where=where)
    assert (found, reading.counts) == (kept, {"filtered_rows": 5 - len(kept)})


def test_a_slip_in_where_is_not_passed_over():
    for where, cause in [
        ("status", "COLUMN=VALUE"),
        ("staus=open", "Did you mean 'status'"),
        ("status=Open", "No row meets.*'open', 'closed'"),
    ]:
        with pytest.raises(BadInput, match=cause) as refusal:
            codes(PRODUCTS, where=[where])
        assert refusal.value.option == "where"
    assert "'nwe'" in said(catalogue(PRODUCTS, where=["status=open", "status=nwe"])[1])


def test_where_chooses_the_rows_of_a_mapping_and_the_reading_says_which():
    text = "old,new,region\nSAV,LON,N\n,,S\nSAL,SOL,W\nSAN,SON,S\n"
    rows, reading = mapping(text, where=["region=W", "region=N"])
    assert [pair[:3] for pair in rows] == [(2, "SAV", "LON"), (4, "SAL", "SOL")]
    assert reading.counts == {"filtered_rows": 2}
    assert "Only the rows where 'region' is 'N' or 'W' were read." in reading.notes
    records = {"old_column": "chars:1-3", "new_column": "chars:4-6"}
    assert pairs("SAVLON1\nSALSOL2\n", where=["chars:7=2"], **records) == [("SAL", "SOL")]


def test_a_row_that_nearly_meets_where_is_left_out_and_named():
    text = "old,new,region\nSAV,LON,North\nSAL,SOL,north.\nSAN,SON,South\n"
    rows, reading = mapping(text, where=["region=North"])
    assert (len(rows), reading.counts) == (1, {"filtered_rows": 2, "near_misses": 1})
    assert "(row 3: 'north.')" in reading.notes[-1]


def test_a_line_that_cannot_be_read_does_not_pass_for_a_row_that_meets_where():
    text = '{"old": "SAV", "new": "LON", "region": "N"}\n' * 3 + '{"old": "SAL", "ne\n'
    assert [bool(pair.problem) for pair in mapping(text, where=["region=N"])[0]] == [0, 0, 0, 1]
    with pytest.raises(BadInput, match=r"No row meets.*'N'"):
        mapping(text, where=["region=S"])
