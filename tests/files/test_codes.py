import pytest

from ladder.errors import BadInput
from ladder.files.codes import case_of, clean_code


@pytest.mark.parametrize(
    ("typed", "case", "code"),
    [
        (" sav\t", "upper", "SAV"),
        ("\u00a0S\u200bAV\ufeff", "lower", "sav"),
        ("e\u0301", "keep", "é"),
        ("A\u00a0B", "keep", "A B"),
        ("straße", "upper", "STRAßE"),
        ("İL", "lower", "İl"),
        ("5.03E+02", "keep", "5.03E+02"),
        ("A" * 64, "keep", "A" * 64),
    ],
)
def test_a_typed_code_is_cleaned_and_folded_without_changing_its_length(typed, case, code):
    assert clean_code(typed, case) == code


@pytest.mark.parametrize("typed", ["", " \u200b", "A" * 65, "A\0B", "A\nB", "A\u2028B", "A\udc80"])
def test_text_that_cannot_be_a_code_is_refused(typed):
    with pytest.raises(BadInput) as refusal:
        clean_code(typed, "keep")
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("codes", "case"),
    [
        (["SAV", "A1"], "upper"),
        (["hot", "жук"], "lower"),
        (["SAV", "hot"], "keep"),
        (["0042", "代码"], "keep"),
        (["STRAßE"], "upper"),
        (["A"] * 20_000 + ["b"], "keep"),
        ([], "keep"),
    ],
)
def test_the_case_of_a_catalogue_is_that_of_all_its_letters(codes, case):
    assert case_of(iter(codes)) == case
