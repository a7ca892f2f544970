"""Extracts, assignments and explained files, from the file to the verdict."""

import io
import json
from contextlib import closing

import pytest

from ladder import ReadOptions, errors
from ladder.service.applying.ledger import Ledger
from ladder.shapes import Upload
from tests.applying.conftest import extract
from tests.applying.test_extract_lines import workbook
from tests.support.data import real
from tests.support.site import text_file

CODES = ["K10", "K11", "K21", "M30", "M31"]
MOVES = [("K10", "K21"), ("M30", "M31")]
BEFORE = {"4101": "K10", "4102": "K11", "4103": "M30"}
AFTER = {"4101": "K21", "4102": "K11", "4103": "M31"}
SPLIT = [("K10", "K11"), ("K10", "K10")]


@pytest.fixture(scope="module")
def jobs(shared_desk):
    return {
        "moves": shared_desk.approved(CODES, MOVES),
        "split": shared_desk.approved(CODES, SPLIT),
    }


@pytest.fixture
def reconcile(shared_desk, jobs):
    """A reviewer rehearses, so that no test's verdict bears on the next."""
    bob = shared_desk.site.service("bob")

    def reconcile(before=BEFORE, after=AFTER, plan="moves", **options):
        files = [one if isinstance(one, Upload) else extract(one) for one in (before, after)]
        return bob.reconcile(jobs[plan], *files, rehearsal=True, **options)

    return reconcile


def counts(found):
    return found.moved, found.untouched, found.wrong, found.missing, found.added


def respelt(accounts, spell):
    return {spell(key): code for key, code in accounts.items()}


def test_the_cases_from_the_field_give_their_counts_or_name_their_cause(direct, tmp_path):
    folder = real("accounts/expected.json").parent
    files = (folder / name for name in ("expected.json", "more.json"))
    cases = [case for file in files for case in json.loads(file.read_text())]
    cases = [case for case in cases if case["command"] == "reconcile"]
    assert cases
    job = direct.job((folder / "moves.csv").read_text(), catalogue=folder / "catalogue.txt")["id"]
    direct("approve", job, "--reason", "Fine", actor="bob")
    for case in cases:
        asked = "reconcile", job, folder / case["before"], folder / case["after"], *case["options"]
        asked += "--rehearsal", "-o", tmp_path / f"{case['fault']}.csv"
        if case["fault"] == "target_column":
            assert case["or_refused_saying"][0] in direct(*asked, exits=2).stderr
        else:
            found = direct.json(*asked, exits=case["exit"])
            assert {name: found[name] for name in case["counts"]} == case["counts"], case["fault"]


def test_an_unmoved_account_whose_key_starts_with_a_hash_is_seen(reconcile):
    files = (["id,product", "#1,K10", f"2,{code}", "(2 rows)"] for code in ("K10", "K21"))
    found = reconcile(*map(text_file, files))
    assert (found.state, found.moved, found.not_moved) == ("in_progress", 1, 1)
    lines = {"accounts": 2, "headers": 1, "rulers": 0, "row_counts": 1}
    assert found.lines == {"before": lines, "after": lines}


def test_a_column_of_currencies_called_code_is_not_the_codes(reconcile):
    lines = ["id,code,kind", "1,EUR,K10", "2,USD,M30"]
    found = reconcile(text_file(lines), text_file(lines))
    assert (found.state, found.not_moved) == ("not_started", 2)


def test_a_column_of_the_plans_unregistered_old_codes_is_the_codes(desk):
    job = desk.approved(CODES, [("K19", "K11")])
    files = (text_file(["id,code,kind", f"1,EUR,{code}"]) for code in ("K19", "K11"))
    assert counts(desk.ada.reconcile(job, *files)) == (1, 0, 0, 0, 0)


@pytest.mark.parametrize(
    "lines",
    [
        ["id,product,new_product", "1,K10,K21"],
        ["id,code,kind", *(f"{n},EUR,ZZ9" for n in range(300)), "300,EUR,K10"],
    ],
)
def test_where_two_columns_could_be_the_codes_the_user_is_asked(reconcile, lines):
    with pytest.raises(errors.BadInput, match="Choose the column of codes with `column`"):
        reconcile(text_file(lines))


def test_codes_in_lower_case_prove_nothing_until_their_case_is_settled(reconcile):
    before, after = ({key: code.lower() for key, code in one.items()} for one in (BEFORE, AFTER))
    found = reconcile(before, before)
    assert found.state == "unproved"
    assert "only in case" in " ".join(found.warnings)
    found = reconcile(BEFORE, after)
    assert found.state == "wrong"
    assert "only in case" in " ".join(found.warnings)
    assert reconcile(before, after, options=ReadOptions(case="upper")).state == "applied"

    stuck = BEFORE | {"9": "k10"}, AFTER | {"9": "k10"}
    for files in (stuck, (BEFORE, stuck[1])):
        with pytest.raises(errors.BadInput, match=r"'k10'.*`case='upper'`.*`case='keep'`"):
            reconcile(*files)
    assert reconcile(*stuck, options=ReadOptions(case="upper")).not_moved == 1
    assert reconcile(*stuck, options=ReadOptions(case="keep")).untouched == 2


SPELLINGS = [
    ("{}.0".format, ".0"),
    ("{}.00".format, ".0"),
    ("'{}".format, "quotes"),
    ('"{}"'.format, "quotes"),
    *((lambda key, mark=mark: key[0] + mark + key[1:], "separators") for mark in ",.' \u00a0"),
    (lambda key: f"{key[:2]} {key[2:]}", "spaces"),
]
ZEROS = ("00{}".format, "leading zeros")


@pytest.mark.parametrize(("spell", "cause"), SPELLINGS)
def test_keys_that_one_extract_spells_differently_throughout_are_matched(reconcile, spell, cause):
    for files in ((BEFORE, respelt(AFTER, spell)), (respelt(BEFORE, spell), AFTER)):
        found = reconcile(*files)
        assert counts(found) == (2, 1, 0, 0, 0)
        assert cause in found.warnings[0]
        assert "101" not in found.warnings[0]


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        (["007", "008"], ["7", "8"], "leading zeros"),
        (["2019-03-10 09:15:00", "7"], ["2019-03-10T09:15:00Z", "7"], "how a time is spelt"),
        (["1-23"], ["12-3"], "punctuation"),
        (["12", "13"], ["12.0", "13"], ".0"),
        (["4101", "4 101"], ["4101.0"], ".0"),
        (["4101"], ["4101.0", "4,101"], "separators"),
    ],
)
def test_keys_that_could_be_different_accounts_are_never_merged(reconcile, before, after, cause):
    found = reconcile(dict.fromkeys(before, "K10"), dict.fromkeys(after, "K21"))
    assert (found.state, found.missing) == ("unproved", len({*before} - {*after}))
    assert cause in found.warnings[0]
    assert "not matched" in found.warnings[0]


@pytest.mark.parametrize(("spell", "cause"), [*SPELLINGS[1:5], ZEROS])
def test_another_spelling_in_the_other_files_is_named(reconcile, spell, cause):
    with pytest.raises(errors.BadInput, match=f"is not assigned.*only in.*{cause}"):
        reconcile(plan="split", assign=extract({spell("4101"): "K11"}))
    found = reconcile(explained=extract({spell("4101"): "Closed"}, ("key", "reason")))
    assert found.explained == 0
    assert cause in found.warnings[0]


@pytest.mark.parametrize("time", ["T09:15:00Z", " 09:15:00.000000", " 10:15:00+01", " 09:15 UTC"])
def test_keys_that_spell_a_time_differently_are_matched(reconcile, time):
    found = reconcile({"2019-03-10 09:15:00": "K10"}, {f"2019-03-10{time}": "K21"})
    assert (found.moved, "only in how a time is spelt." in found.warnings[0]) == (1, True)


def test_a_repeated_key_stops_the_reading():
    accounts = ((row, str(row % 30), "K10") for row in range(1, 10_000))
    with closing(Ledger([])) as ledger, pytest.raises(errors.BadInput, match="rows 30 and 60"):
        ledger.load("before", accounts)
    assert next(accounts)[0] < 200


def test_assignments_are_read_by_the_code_to_move_to(reconcile):
    def assigned(lines, **options):
        file = lines if isinstance(lines, Upload) else text_file(lines)
        return reconcile(BEFORE, BEFORE, "split", assign=file, **options).not_moved

    assert assigned(["Account No, Product Code, Move to", "4101, K10, K11"]) == 1
    with pytest.raises(errors.BadInput, match="new codes with `assign_column`"):
        assigned(["Account No, Product Code, Move to", "4101, K10,"])
    rows = [("ref", "owner", "now", "then"), ("4101", "77", "K10", "K11")]
    with pytest.raises(errors.BadInput, match=r"`assign_key` and .* `assign_column`"):
        assigned(workbook(rows))
    with pytest.raises(errors.BadInput, match="Choose one with `assign_sheet`"):
        assigned(workbook([("Read me",)], Moves=rows))
    options = {"assign_key": "ref", "assign_column": "then", "assign_sheet": "Moves"}
    assert assigned(workbook([("Read me",)], Moves=rows), **options) == 1


@pytest.mark.parametrize("name", ["assign", "explained", "pilot"])
@pytest.mark.parametrize(
    ("file", "says"),
    [
        (lambda: text_file(['[["1", "K10"']), {}),
        (lambda: Upload("file.bin", io.BytesIO(bytes(range(9)) * 50)), {}),
        (
            lambda: workbook([("1", "K10")], More=[("2", "K10")]),
            {"assign": "Choose one with `assign_sheet`"},
        ),
        (
            lambda: text_file(["a,b,c", "K10,K11,K21"]),
            {
                "assign": "keys with `assign_key` and the column of new codes with `assign_column`",
                "explained": "Give each key a reason, in columns headed key and reason",
                "pilot": "Give only the keys, or head their columns id",
            },
        ),
    ],
)
def test_an_error_names_only_options_that_reach_its_file(
    shared_desk, jobs, tmp_path, name, file, says
):
    sql = {"dialect": "sqlite", "table": "accounts", "key": "id", "column": "product"}
    with pytest.raises(errors.BadInput) as raised:
        if name == "pilot":
            shared_desk.ada.runbook(jobs["moves"], tmp_path / "out", pilot=file(), **sql)
        else:
            shared_desk.ada.reconcile(jobs["moves"], extract({}), extract({}), **{name: file()})
    named = [part.name for part in raised.value.args if isinstance(part, errors.Option)]
    assert all(option.startswith(f"{name}_") for option in named)
    assert says.get(name, "Save the table alone, as CSV in UTF-8") in str(raised.value)


@pytest.mark.parametrize(
    "lines",
    [
        ["key,reason", "4103,Closed by the customer", "777,Opened"],
        ["4103,Closed, as the customer asked", "777,Opened"],
        ["Reason;Account No;By", "Closed;4103;Ann", "Opened;777;Bo"],
        ["Konto\tGrund", "4103\tAufgelöst", "777\tNeu"],
    ],
)
def test_explained_accounts_are_not_judged_and_not_recorded(shared_desk, reconcile, lines):
    found = reconcile(after={"4101": "K21", "4102": "K11"}, explained=text_file(lines))
    assert (found.state, found.explained) == ("applied", 1)
    assert "1 explained key is in neither extract, and had no effect: '777'." in found.notes
    recorded = str(list(map(tuple, shared_desk.site.sql("SELECT * FROM audit_entries"))))
    assert found.explained_sha256 in recorded
    assert not any(text in recorded for text in ("'777'", '"4103"', "'4103'", "Closed", "Opened"))


def test_an_explained_key_may_have_several_columns(reconcile):
    rows, header = [("N", "1", "K10"), ("S", "1", "K10")], ("branch", "id", "product")
    for lines in (["id,reason,branch", "1,Closed,S"], ["S,1,Closed"]):
        files = extract(rows, header), extract([("N", "1", "K21")], header)
        found = reconcile(*files, key=["branch", "id"], explained=text_file(lines))
        assert (found.state, found.explained) == ("applied", 1)


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (["4101", "4102"], "Give each key a reason"),
        (["key,reason", "4101,Closed", "4102,"], "Row 3: the account has no reason"),
        (["key,reason", "4101,NULL"], "Row 2: the account has no reason"),
        (["4,101,Closed"], "Row 1: the account has no reason"),
        (["id,product", "4101,K10"], "holds codes, as an extract does"),
    ],
)
def test_every_explained_key_needs_a_reason(reconcile, lines, says):
    with pytest.raises(errors.BadInput, match=says):
        reconcile(explained=text_file(lines))


@pytest.mark.parametrize(
    ("file", "columns"),
    [
        (lambda: text_file(["1,0742", "2,0752"]), {}),
        (lambda: text_file(["0742;1", "0752;2"]), {}),
        (
            lambda: text_file(
                ["Accounts at close of day", "", "Account No\tMCC", "1\t0742  ", "2 \t0752"]
            ),
            {},
        ),
        (lambda: text_file(["id,name,mcc", "1,Ann Lee,0742", "id,name,mcc", "2,Bo Li,0752"]), {}),
        (lambda: text_file(["a,b,c", "0742,0752,1", "0752,0742,2"]), {"key": "c", "column": "1"}),
        (lambda: text_file(['{"key": 1, "code": "0742"}', '{"key": 2, "code": "0752"}']), {}),
        (
            lambda: workbook([("key", "code"), (1, 742), (2, 752)]),
            {"options": ReadOptions(width=4)},
        ),
    ],
)
def test_an_extract_is_read_like_any_other_file(desk, file, columns):
    job = desk.approved(["0742", "0752", "0753"], [("0742", "0753")])
    folder = desk.runbook(job, accounts=file(), **columns)
    assert (folder / "wave-001.csv").read_text().split() == ["key,from,to", "1,0742,0752"]


@pytest.mark.parametrize(
    ("file", "says"),
    [
        (
            lambda: text_file(["key,code", "1,0742", "2,0742", "1,0752"]),
            "The key '1' is in rows 2 and 4",
        ),
        (lambda: text_file(["key,code", "1,0742", " ,0742"]), "Row 3: the key is empty"),
        (lambda: text_file(["key,code", "1,0742", "1.23E+11,0742"]), "scientific notation"),
        (lambda: text_file(["key,code", "1,0742", "2,0742", "3"]), "Row 4: it has 1 cell"),
        (lambda: text_file(["key,code", "1,0742", "2,0742", "3,4,0742"]), "Row 4: it has 3 cells"),
        (lambda: text_file(["key,code"]), "holds no accounts"),
        (lambda: text_file(["a,b,c", "0742,0752,1"]), "Choose the column of keys with `key`"),
        (lambda: workbook([("key", "code"), (1, 742)]), "`width=4` restores them"),
    ],
)
def test_a_bad_extract_is_refused_by_name_and_row_and_records_nothing(desk, file, says):
    job, bad = desk.approved(["0742", "0752"], [("0742", "0752")]), file()
    with pytest.raises(errors.BadInput) as raised:
        desk.ada.reconcile(job, bad, extract({1: "0752"}))
    assert str(raised.value).startswith(f"{bad.name}: ")
    assert says in str(raised.value)
    assert desk.ada.status(job).applied is None
