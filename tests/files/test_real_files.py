"""Public files, kept outside the repository."""

from pathlib import Path

import pytest

from ladder.errors import BadInput
from tests.files.helpers import catalogue, codes, knowing, mapping, pairs, said

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def read(name):
    return (DATA / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "options", "count"),
    [
        ("words/sgb-words.txt", {}, 5_757),
        ("ifsc/ifsc-2026.txt", {}, 182_295),
        ("files/harmonized-system.csv", {"column": "hscode"}, 6_940),
        ("files/iso4217-codes-all.csv", {"column": "AlphabeticCode"}, 307),
        ("files/mcc_codes.csv", {}, 981),
        ("files/6-digit_2017_Codes.xlsx", {}, 1_057),
    ],
)
def test_a_public_catalogue_gives_its_known_count(name, options, count):
    assert len(codes(read(name), **options)) == count


# The OpenDocument file lacks eight of the codes.
@pytest.mark.parametrize(
    ("name", "count"), [("files/mcc_codes.xls", 981), ("files/mcc_codes-really-ods.xls", 973)]
)
def test_the_merchant_workbooks_agree_with_the_csv_once_their_zeros_are_restored(name, count):
    with pytest.raises(BadInput, match=r"742 .*leading zeros.*`width=4`"):
        codes(read(name))
    restored = codes(read(name), width=4)
    assert len(restored) == count
    assert set(restored) <= set(codes(read("files/mcc_codes.csv")))


def test_the_workbook_that_was_saved_as_text_is_named_as_damaged():
    with pytest.raises(BadInput, match="damaged Excel workbook"):
        catalogue(read("files/mcc_codes-damaged.xls"))


def test_the_bank_merger_is_read_whole_and_its_spaced_code_is_reported():
    registered = set(codes(read("ifsc/ifsc-2017.txt")))
    requests, reading = mapping(read("ifsc/sbi-merger-redirects.yml"), knowing(*registered))
    assert len(requests) == 6_782
    assert sum({request.old, request.new} <= registered for request in requests) == 6_644
    assert reading.counts == {"comment_rows": 2, "inner_spaces": 1}
    assert "row 1409: 'SBIN00 20202'" in said(reading)


def test_the_industry_concordance_asks_which_column_is_the_old_one():
    data = read("files/2017_to_2012_NAICS.xlsx")
    with pytest.raises(BadInput, match=r"'2017 NAICS Code'.*'2012 NAICS Code'.*`old_column`"):
        pairs(data)
    found = pairs(data, old_column="2012 NAICS Code", new_column="A")
    assert len(found) == 1_069
    assert ("211111", "211120") in found
