"""Finding the rows that need mending, and the codes that should stay withdrawn."""

from tests.support.data import ROOT
from tests.support.ways import through

MAPPING = ROOT / "examples" / "mapping.csv"


@through("http")
def test_a_dry_run_names_the_rows_with_errors(cli):
    arguments = "submit", MAPPING, "--catalogue", "products", "--dry-run"
    report = cli.json(*arguments)
    errors = [(error["row"], error["outcome"]) for error in report["errors"]]
    assert errors == [(8, "unknown_new"), (9, "length_mismatch"), (10, "invalid")]
    assert report["unregistered_old"] == {"count": 1, "examples": [{"code": "SAX", "rows": [5]}]}
    assert "Rows with errors: 3\n  row 8, SAV → LOM: " in cli(*arguments).stdout
    many = "old,new\n" + "SAV,LOM\n" * 25 + "SAV,LOAN\n"
    shown = cli("submit", "-", *arguments[2:], input=many).stdout
    assert ("row 27, SAV → LOAN" in shown, "  and 5 more" in shown) == (True, True)


@through("postgresql", "http")
def test_rows_can_be_filtered_for_an_unregistered_old_code(cli):
    job = cli.job("old,new\nSAV,LON\nSAX,SOL\n,LON\nZZZ,LON\n")["id"]
    only = "results", job, "--unregistered-old"
    assert [row["row"] for row in cli.lines(*only)] == [3, 5]
    assert [row["row"] for row in cli.lines(*only, "--outcome", "found")] == [3]
    shown = cli(*only).stdout
    assert ("SAX" in shown, "SAV" in shown) == (True, False)
    assert "--unregistered-old" in cli(*only, "--collisions", exits=2).stderr
    assert "no filter" in cli(*only, "--list", "findings", exits=2).stderr


@through("sqlite")
def test_the_commands_name_a_withdrawn_code_and_say_when_to_replan(cli):
    cli("catalogue", "import", "two", "-", input="AA\nAB\nBA\nBB\n")
    cli.job("AA,BB\n", "--title", "Merger", catalogue="two")
    cli("catalogue", "import", "two", "-", "--remove", input="AB\nBA\n")
    assert "Merger" in cli("catalogue", "impact", "two").stdout
    assert "has withdrawn" in cli("plan", "AA", "BB", "--catalogue", "two", exits=1).stdout
    job = cli.job("AA,BB\n", catalogue="two")["id"]
    [code] = cli.json("bridge", job)["withdrawn"]
    assert f"has withdrawn: {code}." in cli("bridge", job).stderr
    cli("catalogue", "import", "two", "-", "--add", input=code[::-1])
    assert f"ladder replan {job}" in cli("bridge", job, "--register").stdout
    assert cli.json("catalogue", "show", "two")["version"] == 3


@through("sqlite")
def test_the_findings_keep_the_lines_of_a_reason(cli):
    job = cli.job("SAV,LON\n")["id"]
    cli("withdraw", job, "--reason", "First line\nSecond line")
    lines = [line.strip() for line in cli("check", job, exits=1).stdout.splitlines()]
    assert "| Second line”." in lines
