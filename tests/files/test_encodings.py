"""Bytes to text, for tables and for small files such as keys."""

import io
import tracemalloc

import pytest

from ladder.errors import BadInput
from ladder.files.formats.text.decoding import encoding_of
from ladder.files.saving import small_text
from tests.files.helpers import catalogue, codes, said

MARKED = ["utf-8-sig", "utf-16", "utf-32"]
every_encoding = pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252", *MARKED]
)


@every_encoding
@pytest.mark.parametrize(
    "listed",
    [
        ["CAFÉS", "SAV"],
        ["SAV", "ÄÖÜ", "ÅÆØ"],
        ["0042", "0043", "1520"],
        ["MZ", "ZA", "ÉÉ"],  # as a Windows program starts
        ["BMW", "CITROËN"],  # as a picture does
    ],
    ids=lambda listed: listed[0],
)
@pytest.mark.parametrize("end", ["", "\r\n", "\r\n\x1a"])
def test_a_short_list_is_read_in_every_encoding(encoding, listed, end):
    assert codes(("\r\n".join(listed) + end).encode(encoding)) == sorted(listed)


@every_encoding
@pytest.mark.parametrize("before", [2**16 - 2, 2**16 - 1, 2**16, 300_001])
def test_the_only_accent_may_be_the_last_letter(encoding, before):
    text = ("SAV\n" * 80_000)[-(before - 3) :].lstrip("AV").rjust(before - 3, "\n") + "CAFÉ"
    found, reading = catalogue(text.encode(encoding))
    assert found == ["CAFÉ", "SAV"]
    assert ("Windows-1252" in said(reading)) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("encoding", "recorded"),
    [("ascii", "utf-8"), ("utf-8-sig", "utf-8"), ("utf-16", "utf-16"), ("cp1252", "windows-1252")],
)
def test_the_encoding_is_recorded_under_its_released_name(encoding, recorded):
    assert catalogue("CAFÉ\n".encode(encoding, "ignore"))[1].encoding == recorded


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "koi8-r", "utf-16-be"])
def test_the_encoding_that_is_given_overrules(encoding):
    assert codes("ЖУК\n".encode(encoding), encoding=encoding) == ["ЖУК"]
    assert codes(b"\xc3\x80\n", encoding="cp1252") == ["Ã€"]


@pytest.mark.parametrize("encoding", MARKED)
def test_a_byte_order_mark_overrules_the_encoding_that_is_given(encoding):
    assert codes("ЖУК\n".encode(encoding), encoding="cp1251") == ["ЖУК"]


def test_utf16_too_short_to_recognise_is_refused_and_not_misread():
    with pytest.raises(BadInput, match="`encoding`"):
        codes("SAV".encode("utf-16-le"))


def test_a_stray_nul_changes_no_letter():
    text = "code,name\nSAV,Savings\0" + "x\nSAN,x" * 20_000 + "\nCAFÉ,Café card\nLON,Loan\n"
    assert codes(text) == ["CAFÉ", "LON", "SAN", "SAV"]


@pytest.mark.parametrize("gap", [0, 20_000])
def test_a_stray_nul_hides_windows_1252_until_it_is_given_and_does_not_hide_utf8(gap):
    text = "code,name\nSAV,Savings\0" + "x\nSAV,x" * gap + "\nCAFÉ,Café card\nLON,Loan\n"
    with pytest.raises(BadInput, match="`encoding`"):
        codes(text.encode("cp1252"))
    assert codes(text.encode("cp1252"), encoding="cp1252") == ["CAFÉ", "LON", "SAV"]
    assert codes(text.encode()) == ["CAFÉ", "LON", "SAV"]


def test_unmarked_utf16_is_noted_as_a_guess():
    assert "Utf-16-le" in said(catalogue("SAV\nLON\n".encode("utf-16-le"))[1])


@pytest.mark.parametrize(
    ("head", "encoding", "code"),
    [
        ("", "cp1252", "ÄÖÜ"),
        ('<meta charset="iso-8859-1">', "cp1252", "CAF€"),
        ('<META CHARSET="iso-8859-2">', "iso-8859-2", "ŁÓD"),
        ('<meta charset="shift_jis">', "shift_jis", "日本"),
        ('<meta charset="cp1251">', "utf-8", "ЖУК"),
    ],
)
def test_a_web_page_is_read_as_it_declares_or_else_as_any_text(head, encoding, code):
    assert codes(f"{head}<table><td>{code}</table>".encode(encoding)) == [code]


def test_a_small_file_that_is_not_text_is_refused():
    with pytest.raises(BadInput, match="not text"):
        small_text(io.BytesIO(bytes(range(256))))


def test_a_large_file_is_not_held_to_find_its_encoding():
    file = io.BytesIO(b"SAV\n" * 5_000_000 + b"CAF\xc9\n")
    encoding_of(io.BytesIO(b"CAF\xc9\n"))  # the library loads its tables once
    tracemalloc.start()
    try:
        assert encoding_of(file) == "cp1252"
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


@every_encoding
def test_a_small_file_is_read_in_every_encoding(encoding):
    text = "bank.example/ladder\n12\nq83vEjRWeJA=\n\n— bank.example/ladder AAAA\n"
    assert small_text(io.BytesIO(text.encode(encoding))) == text
