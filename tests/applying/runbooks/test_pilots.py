"""A pilot: only some accounts move, and are judged, until release.sql is run."""

import pytest

from ladder import errors
from ladder.files.reading import Limits
from ladder.service.applying.extracts.reading import read_keys
from tests.applying.conftest import END, START, figures, finish, listed, on, run
from tests.support.site import text_file


@on("sqlite")
@pytest.mark.parametrize("options", [{"batch": 0}, {"stepwise": True}], ids=["whole", "stepwise"])
def test_only_the_pilot_moves_until_it_is_released(bank, runbook, options):
    folder = runbook(bank, pilot=["id", "2", "4", "6"], **options)
    assert "in the pilot: 1, of the 3 keys" in run(bank, folder, "prepare")
    assert listed(bank, folder) == [("2", "not on its new code")]
    bank.insert({5: "SAV", 6: "SAV"})
    assert [key for key, _ in listed(bank, folder)] == ["2", "6"]
    run(bank, folder, "catch-up")
    said = finish(bank, folder)
    assert ("The pilot is done" in said, figures(said)["waiting for release.sql"]) == (True, 3)
    assert bank.accounts() == START | {"2": "LON", "5": "SAV", "6": "LON"}
    assert "midway" in bank.refusal(folder / "cleanup.sql")

    assert figures(run(bank, folder, "release")) == {"released": 3}
    assert [key for key, _ in listed(bank, folder)] == ["1", "3", "5"]
    assert "Done." in finish(bank, folder)
    assert bank.accounts() == END | {"5": "LON", "6": "LON"}


@on("sqlite")
def test_a_pilot_can_be_undone_and_one_of_no_account_is_stopped(bank, runbook):
    folder = runbook(bank, pilot=["id", "2", "4", "6"])
    bank.refusal(folder / "release.sql")
    finish(bank, folder)
    finish(bank, folder, "--undo")
    assert "at their start" in run(bank, folder, "cleanup")
    bank.close(2)
    assert "No account of the pilot" in bank.refusal(folder / "prepare.sql")


@pytest.mark.parametrize(
    ("lines", "columns", "keys"),
    [
        (["1", "2"], ["id"], ["1", "2"]),
        (["007"], ["id"], ["007"]),
        (["K-1", "K-2"], ["id"], ["K-1", "K-2"]),
        (["ANN", "17", "18"], ["id"], ["ANN", "17", "18"]),
        (["\ufeffID", " 1 ", "", "2"], ["id"], ["1", "2"]),
        (["acct_ref", "A1", "B2"], ["acct_ref"], ["A1", "B2"]),
        (["name,id", "Ann,1"], ["id"], ["1"]),
        (["id;branch", "1;N"], ["branch", "id"], ["N\t1"]),
        (["N,1", "S,1"], ["branch", "id"], ["N\t1", "S\t1"]),
    ],
)
def test_a_file_of_keys_is_read_as_people_save_it(lines, columns, keys):
    assert read_keys(text_file(lines), columns, Limits())[0] == keys


@pytest.mark.parametrize(
    ("lines", "columns", "says"),
    [
        ([], ["id"], "is empty"),
        (["id"], ["id"], "no keys"),
        (["1,SAV", "2,SAV"], ["id"], "Give only the keys"),
        (["1", "2"], ["branch", "id"], "Give only the keys"),
        (["id", "1.23E+11"], ["id"], "Row 2: .* scientific notation"),
        (["branch,id", "1,"], ["branch", "id"], "Row 2: the key is empty"),
    ],
)
def test_a_file_of_keys_that_could_be_misread_is_refused(lines, columns, says):
    with pytest.raises(errors.BadInput, match=says):
        read_keys(text_file(lines), columns, Limits())
