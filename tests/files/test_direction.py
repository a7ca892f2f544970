"""Which column of a mapping holds the old codes, and which the new."""

import pytest

from ladder_core.errors import BadInput
from tests.files.helpers import knowing, pairs

PAIRS = [("SAV", "LON"), ("SOL", "SAN")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Former code", "Current code"),
        ("Legacy", "Current"),
        ("Current code", "New code"),
        ("Current code", "Proposed code"),
        ("Code", "Replaced by"),
        ("product_code", "superseded_by"),
        ("Replaces", "Code"),
        ("Retired code", "Code"),
        ("Code to retire", "Code"),
        ("Was", "Now"),
        ("Target", "Acquirer"),
        ("Invalid", "Valid"),
        ("Past", "Present"),
        ("Pre", "Post"),
        ("pre", "post"),
        ("PRE_CD", "POST_CD"),
        ("Pre code", "Post code"),
        ("Before", "After"),
        ("src", "dst"),
        ("SRC", "TRG"),
        ("Source", "Target"),
        ("Legacy", "Strategic"),
        ("Find", "Replace"),
        ("Före", "Efter"),
        ("Code", "Merged into"),
        ("Merged code", "Surviving code"),
        ("Inactive code", "Active code"),
        ("Closed code", "Live code"),
        ("Wrong code", "Correct code"),
        ("Initial code", "Final code"),
        ("Pre-merger code", "Post-merger code"),
        ("As-is", "To-be"),
        ("AS_IS_CODE", "TO_BE_CODE"),
        ("Input", "Output"),
        ("Acquired code", "Acquirer code"),
        ("Historic code", "Code"),
        ("Orig code", "Code"),
        ("Expired code", "Valid code"),
        ("OLDCD", "NEWCD"),
        ("oldproduct", "newproduct"),
        ("SRC_CD", "TGT_CD"),
        ("Ist-Code", "Soll-Code"),
        ("From 2025", "To 2026"),
        ("Quelle", "Ziel"),
        ("De", "Para"),
        ("Bisheriger Code", "Aktueller Code"),
        ("Produkt", "Nachfolger"),
        ("Code", "Remplacé par"),
        ("Ancienne référence", "Nouvelle référence"),
        ("Código anterior", "Código actual"),
        ("Codice precedente", "Codice attuale"),
        ("Vorige code", "Huidige code"),
        ("Gammel kode", "Ny kode"),
        ("Stary kod", "Nowy kod"),
        ("Старый код", "Новый код"),
        ("旧コード", "新コード"),
        ("变更前", "变更后"),
    ],
)
def test_the_names_say_which_way_a_mapping_runs(old, new):
    assert pairs(f"{old},{new}\nSAV,LON\nSOL,SAN\n") == PAIRS
    assert pairs(f"{new},{old}\nLON,SAV\nSAN,SOL\n") == PAIRS


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("HS2012", "HS2017"),
        ("Code in 2017", "2018 code"),
        ("ICD9", "ICD10"),
        ("code v1", "code v2"),
        ("in", "out"),
        ("Code in", "Code out"),
        ("Left", "Right"),
        ("Outgoing", "Incoming"),
        ("Outgoing code", "Incoming code"),
    ],
)
def test_editions_and_opposites_that_run_backwards_are_left_to_the_user(first, second):
    assert pairs(f"{first},{second}\nSAV,LON\nSOL,SAN\nSAL,SON\nLOL,SON\n")[:2] == PAIRS
    backwards = f"{second},{first}\nLON,SAV\nSAN,SOL\nSON,SAL\nSON,LOL\n"
    with pytest.raises(BadInput, match=r"wrong way round.*`old_column=1` or `old_column=2`"):
        pairs(backwards)
    assert pairs(backwards, old_column="2")[:2] == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        *("Former code,Previous code", "Target code,New code", "Current code,Start date"),
        *("See,Code", "Code until 2026,Code from 2027", "Code,Code from 1 January"),
        *("Code,Current code", "Launch,Today", "Then,Now", "Now,Then"),
    ],
)
def test_names_that_leave_a_doubt_are_left_to_the_user(header):
    with pytest.raises(BadInput, match="wrong way round"):
        pairs(f"{header}\nSAV,LON\nSOL,SAN\n")


@pytest.mark.parametrize(
    "header",
    ["Code,Merged code", "Live code,New code", "Code,Post code", "Product code,Final code"],
)
def test_a_word_that_can_mean_either_turns_nothing_round(header):
    assert pairs(f"{header}\nSAV,LON\nSOL,SAN\n") == PAIRS


def test_opposites_among_other_columns_count_only_above_codes():
    assert pairs("Post,Pre,Remarks\nLON,SAV,Ours\nSAN,SOL,Theirs\n") == PAIRS
    with pytest.raises(BadInput, match="not clear which columns"):
        pairs("Ours,Theirs,Inactive,Active\nSAV,LON,Y,N\nSOL,SAN,N,Y\n")


def test_opposites_that_are_registered_codes_are_a_row():
    rows = [("GOOD", "BAD"), ("FOOD", "BID")]
    known = knowing("GOOD", "BAD", "FOOD", "BID")
    assert pairs("GOOD,BAD\nFOOD,BID\n", known=known) == rows


@pytest.mark.parametrize("flag", ["Closed", "Inactive", "Final", "Correct", "Expired on"])
def test_a_column_of_flags_is_no_rival_to_the_codes(flag):
    assert pairs(f"From,To,{flag}\nSAV,LON,Y\nSOL,SAN,N\n") == PAIRS
