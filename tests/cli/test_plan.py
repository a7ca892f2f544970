import pytest

from tests.support.data import PRODUCTS, WORDS
from tests.support.ways import through


@through("sqlite")
def test_a_chain_is_printed_with_each_change_marked(cli):
    assert cli("plan", "SAV", "LON", "--catalogue", "products").stdout.splitlines()[:2] == [
        "SAV → SAN → SON → LON",
        "        ^    ^    ^",
    ]


@through("http")
def test_the_json_has_the_row_and_its_job(cli):
    plan = cli.json("plan", "sav", "LON", "--catalogue", PRODUCTS)
    row = {
        "row": 1,
        "old": "SAV",
        "new": "LON",
        "outcome": "found",
        "reason": "The shortest chain has 3 steps.",
        "chain": ["SAV", "SAN", "SON", "LON"],
        "steps": 3,
        "length": 4,
        "old_registered": True,
    }
    assert plan.items() >= row.items()
    assert "upper" in plan["notes"][0]
    assert cli.lines("results", plan["job"]) == [row]
    assert len(cli.lines("catalogue", "list")) == 1  # the file held what was there already


@through("http")
def test_no_chain_exits_1_and_shows_the_bridge(cli):
    arguments = "plan", "BND", "CRD", "--catalogue", "products"
    assert "Registering BRD would give a chain. No fewer" in cli(*arguments, exits=1).stdout
    plan = cli.json(*arguments, exits=1)
    assert (plan["chain"], plan["steps"], plan["length"]) == ([], None, 0)
    assert (plan["bridge"]["register"], plan["bridge"]["unblocks"]) == (["BRD"], [1])


@through("http")
def test_alternatives_are_counted_and_listed(cli, tmp_path):
    (words := tmp_path / "some words.txt").write_text("\n".join(WORDS))
    plan = cli.json("plan", "hit", "cog", "--catalogue", words, "--alternatives", 1)
    assert (plan["count"], plan["alternatives"]) == (2, [plan["chain"]])
    assert not plan["old_registered"]
    printed = cli("plan", "hit", "cog", "--catalogue", "some words", "--alternatives", 5).stdout
    assert "2 shortest chains:\nhit → hot → dot → dog → cog\nhit → hot → lot → log → cog" in printed


@through("http")
def test_rules_are_applied_stored_and_audited(cli, tmp_path):
    (avoid := tmp_path / "avoid.txt").write_text("son\n")
    rules = "--avoid", "san", "--avoid", "ZZZ", "--avoid-file", avoid, "--max-steps", 4
    done = cli("plan", "SAV", "LON", "--catalogue", "products", *rules, "--require-old")
    assert "SAV → SAL → SOL → LOL → LON" in done.stdout
    assert "was not registered when this rule was given: ZZZ" in done.stderr
    stored = {"avoid": ["SAN", "SON", "ZZZ"], "lock": [], "max_steps": 4, "require_old": True}
    assert cli.json("jobs")["rules"] == stored
    locked = cli.json("plan", "SAV", "LON", "--catalogue", "products", "--lock", "1,2", exits=1)
    assert locked["outcome"] == "blocked"
    entries = cli.lines("audit", "log", "--action", "job.submitted")
    assert len({entry["details"]["rules_digest"] for entry in entries}) == 2


@through("postgresql", "http")
def test_bad_usage_names_the_cause_and_stores_nothing(cli):
    for arguments, says in [
        (["--catalogue", "nope"], "No catalogue is named 'nope'. There are: products."),
        (["--catalogue", "products@9"], "Its versions are 1 to 1"),
        (["--catalogue", "products@" + "9" * 30], "Its versions are 1 to 1"),
        (["--catalogue", "missing/file.txt"], "missing/file.txt cannot be used: No such file"),
        (["--catalogue", "products", "--lock", "0"], "positions from 1"),
        (["--catalogue", "products", "--lock", "4"], "longest code has 3"),
        (["--catalogue", "products", "--avoid", " "], "is empty"),
    ]:
        assert says in cli("plan", "SAV", "LON", *arguments, exits=2).stderr
    assert cli.lines("jobs") == []


@pytest.mark.parametrize("old", ["", "\x1b[2J", "x" * 65, "a\udcffb"])
def test_what_cannot_be_a_code_is_an_invalid_row(direct, old):
    done = direct("plan", old, "LON", "--catalogue", PRODUCTS, exits=1)
    assert done.stdout.startswith("invalid: ")
    assert "\x1b" not in done.output + direct("results", direct.json("jobs")["id"]).output


@through("http")
def test_explain_shows_the_levels_of_both_searches(cli):
    arguments = "plan", "SAV", "LON", "--catalogue", "products"
    assert cli.json(*arguments)["explain"] is None
    assert cli.json(*arguments, "--explain")["explain"]["forward"] == {
        "levels": [1, 2, 3, 3],
        "visited": 9,
        "from_old": 4,
    }
    lines = cli(*arguments, "--explain").stdout.splitlines()
    assert [" ".join(line.split()) for line in lines[-2:]] == [
        "forward 9 1 2 3 3",
        "bidirectional 6 1 2 | 2 1",
    ]
