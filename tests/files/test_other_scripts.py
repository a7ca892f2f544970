"""Codes in other scripts are read in bulk where that is sure to change nothing."""

from unittest.mock import patch

import pytest

from ladder.errors import BadInput
from ladder.files.readers.cells import CodeReader
from ladder.files.readers.mapping import read_pairs
from tests.files.helpers import LIMITS, catalogue, knowing, mapping

ODD = [
    *("ЖЮ-777", "жю-777", "САТ-77", "ЖQ-777", "ＡＢ-777", "Ж²-777", "И\u0306-777", "中-777"),
    *("Ж\u200b777", "Ж 777", "Ж;777", "Ж\ufffd777", "Ж77...", "Ж" * 65, "ИТОГО", "Ж٧٧"),
]


def outcome(read):
    try:
        return read()
    except BadInput as error:
        return str(error)


@pytest.mark.parametrize("prefix", ["ЖЮ", "САТ", "ÅÖ"])
def test_reading_in_bulk_changes_no_code_note_or_refusal(prefix):
    usual = [f"{prefix}-{n:03}" for n in range(210)]
    known = knowing(*usual)

    def readings(odd):
        pairs = [*zip(usual[:5], usual[5:], strict=False), (odd, usual[0]), (usual[1], odd)]
        typed = read_pairs(pairs, LIMITS, known)
        return [
            outcome(lambda: catalogue("\n".join([*usual[:205], odd, *usual[205:]]))),
            outcome(lambda: mapping("\n".join(["old,new", *map(",".join, pairs)]), known)),
            (list(typed), typed.reading()),
        ]

    for odd in ODD:
        in_bulk = readings(odd)
        with patch.object(CodeReader, "is_plain_script", return_value=False):
            assert readings(odd) == in_bulk, odd


def test_most_such_codes_are_not_read_one_by_one():
    codes = [f"ЖЮ-{n:04}" for n in range(2_000)]
    with patch.object(CodeReader, "read", autospec=True, side_effect=CodeReader.read) as read:
        assert catalogue("\n".join(codes))[0] == codes
        assert (
            len(mapping("\n".join(f"{c},{codes[0]}" for c in codes), knowing(*codes))[0]) == 2_000
        )
    assert read.call_count < 300
