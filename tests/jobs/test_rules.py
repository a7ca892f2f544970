"""Rules mean what was typed, and plans can be kept off live codes."""

import io
import json
import re

import pytest

from ladder import Catalogue, Rules
from ladder.files.reading import Limits
from ladder.interface.rules import read_avoided
from ladder.shapes import Upload
from ladder_core.errors import BadInput
from tests.support.data import PRODUCTS, numbers
from tests.support.ways import through


@pytest.mark.parametrize(
    "typed", ["SAN, SON", "san,son", "SAN SON", "SAN;SON", "['SAN', 'SON']", "SAN\nSON"]
)
def test_a_list_in_one_avoid_is_taken_apart(direct, typed):
    done = direct("plan", "SAV", "LON", "--catalogue", PRODUCTS, "--avoid", typed, "--json")
    assert json.loads(done.stdout)["chain"] == ["SAV", "SAL", "SOL", "LOL", "LON"]
    assert "as SAN, SON" in done.stderr


def test_a_registered_code_with_a_comma_is_not_a_list(direct):
    direct.site.service().import_catalogue("odd", ["A", "B", "A,B", "A,C"])
    job = direct.job("A,B\n", "--avoid", "A,B", catalogue="odd")
    assert (job["rules"]["avoid"], job["rule_notes"]) == (["A,B"], [])


@through("http")
@pytest.mark.parametrize("width", [("--width", "4"), ()])
def test_an_avoided_number_gets_its_zeros_back(cli, width, tmp_path):
    cli("catalogue", "import", "mcc", "-", input="0741\n0742\n0752\n")
    (path := tmp_path / "avoid.txt").write_text("742\n")
    for rule in (("--avoid", "742"), ("--avoid-file", path)):
        job = cli.job("0741,0752\n", *rule, *width, catalogue="mcc")
        assert (job["rules"]["avoid"], job["counts"]["blocked"]) == (["0742"], 1)
    options = "--catalogue", "mcc", "--avoid", "742", "--dry-run", *width
    report = cli.json("submit", "-", *options, input="0741,0752\n")
    assert report["counts"]["blocked"] == 1
    assert "742 as 0742" in report["notes"][0]


@through("http")
def test_unregistered_codes_are_told_however_many_are_avoided_and_the_note_is_kept(cli):
    codes = numbers(30, 4)
    cli("catalogue", "import", "numbers", "-", input="\n".join(codes[2:]))
    avoid = [word for code in codes for word in ("--avoid", code)]
    note = f"not registered when this rule was given: {codes[0]}, {codes[1]}."
    rows = f"{codes[3]},{codes[3]}\n"
    done = cli("submit", "-", "--catalogue", "numbers", "--wait", *avoid, input=rows)
    assert done.stderr.count(note) == 1
    [job] = cli.lines("jobs")
    assert note in cli("status", job["id"]).stdout
    assert note in cli("replan", job["id"]).stderr


@through("sqlite")
def test_a_replan_keeps_or_drops_rules_and_blocked_rows_get_a_bridge(cli, tmp_path):
    first = cli.job("SAV,LON\n", "--max-steps", "9", "--title", "Loans", "--ticket", "CHG-1")
    assert cli.json("replan", first["id"])["rules"] == first["rules"]
    replan = cli("replan", first["id"], "--avoid-file", PRODUCTS, "--ticket", "CHG-2", "--json")
    assert "no row will change" not in replan.stderr
    strict = json.loads(replan.stdout)
    assert (strict["rules"]["max_steps"], strict["counts"]["blocked"]) == (9, 1)
    assert (strict["title"], strict["ticket"]) == ("Loans", "CHG-2")
    assert cli.json("replan", strict["id"], "--no-rules")["rules"]["avoid"] == []

    bridge = cli.json("bridge", strict["id"], "-o", tmp_path / "new.txt")
    assert (len(bridge["register"]), bridge["unblocks"]) == (2, [1])
    cli("catalogue", "import", "products", tmp_path / "new.txt", "--add")
    [row] = cli.lines("results", cli.json("replan", strict["id"])["id"])
    assert sorted(row["chain"][1:-1]) == bridge["register"]
    cli("audit", "verify")


@pytest.mark.parametrize("rule", [("--lock", "1"), ("--max-steps", "2")])
def test_rows_that_other_rules_block_get_a_bridge_too(direct, rule):
    direct.site.add_catalogue("loop", ["AAA", "BAA", "BBA", "BBB", "ABB"])
    job = direct.job("AAA,ABB\n", *rule, catalogue="loop")
    assert job["counts"]["blocked"] == 1
    assert direct.json("bridge", job["id"])["register"] in (["AAB"], ["ABA"])


@through("postgresql", "http")
def test_jobs_are_listed_by_catalogue_and_by_person(cli):
    first = cli.job("SAV,LON\n", "--title", "Loans", "--ticket", "CHG-1", actor="Ada")["id"]
    cli("catalogue", "import", "products", "-", "--add", input="BRD\n", actor="bob")
    cli("catalogue", "import", "other", PRODUCTS, actor="bob")
    second, third = (
        cli.job("SAV,LON\n", catalogue=c, actor="bob")["id"] for c in ("products", "other")
    )

    def listed(*filters):
        return [job["id"] for job in cli.lines("jobs", *filters, actor="bob")]

    assert listed("--catalogue", "products") == [second, first]
    assert listed("--catalogue", "products@1") == listed("--by", "aDA") == [first]
    assert listed("--catalogue", "other", "--by", "bob") == [third]
    assert cli("jobs", "--by", "ada").stdout.split()[-2:] == ["CHG-1", "Loans"]
    assert "No catalogue" in cli("jobs", "--catalogue", "absent", exits=2).stderr
    bad = cli("replan", first, "--title", "a\nb", exits=2)
    assert "--title must be" in bad.stderr


@through("http")
def test_live_codes_are_those_of_the_version_and_later_ones_may_be_used(cli):
    cli("catalogue", "import", "few", "-", input="SAV\nSAN\nSON\n")
    options = "--catalogue", "few", "--avoid-live", "--dry-run"
    assert cli.json("submit", "-", *options, input="SAV,SON\n")["counts"]["blocked"] == 1
    job = cli.job("SAV,SON\n", "--avoid-live", catalogue="few")
    stored = {"avoid": ["SAN", "SAV", "SON"], "lock": [], "max_steps": None, "require_old": False}
    assert (job["rules"], job["counts"]["blocked"]) == (stored, 1)
    cli("catalogue", "import", "few", "-", "--add", input="SOV\n")
    assert cli.json("replan", job["id"])["counts"]["found"] == 1


def test_the_library_keeps_off_live_codes():
    codes = Catalogue(["SAV", "SAN", "SON"])
    assert codes.chain("SAV", "SON") == ["SAV", "SAN", "SON"]
    assert codes.chain("SAV", "SON", Rules(avoid_live=True)) == []


@through("http")
def test_notes_on_a_file_of_codes_to_avoid_are_stored_with_the_job(cli, tmp_path):
    (path := tmp_path / "live.txt").write_text("SAN\nSAN\n")
    cli("catalogue", "import", "few", "-", input="SAV\nSAN\nSON\n")
    job = cli.job("SAV,SON\n", "--avoid-file", path, catalogue="few")
    [note] = cli.json("status", job["id"])["rule_notes"]
    assert note.startswith("Codes to avoid, from live.txt: ")
    assert cli.json("replan", job["id"])["rule_notes"] == [note]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"SAN,SON\nSAL,SOL\nLOL,LON\n", "several columns"),
        (b'{"a": ["SAN"], "b": ["SON"]}', "holds 'a', 'b'"),
        (bytes(range(256)), "Save the codes alone"),
    ],
)
def test_an_error_in_a_file_of_codes_to_avoid_names_no_other_option(text, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        read_avoided(Upload("live", io.BytesIO(text)), None, Limits())
    assert re.findall(r"`.*?`|--\w+", str(refusal.value)) == ["`avoid_file`"]


def test_a_blocked_rows_reason_names_the_rule_that_was_chosen(local):
    service, few = local.service(), ["SAV", "SAN", "SON"]
    service.import_catalogue("few", few)

    def reason(job):
        return next(iter(service.results(service.wait(job.id).id))).reason

    listed = service.submit([("SAV", "SON")], "few", Rules(avoid=["SAN"]))
    assert reason(listed) == "Every chain passes through a code that is to be avoided."
    live = service.submit([("SAV", "SON")], "few", Rules(avoid_live=True))
    assert reason(live).endswith("a live code, and the rules keep off every live code.")
    assert Catalogue(few).solve([("SAV", "SON")], Rules(avoid_live=True))[0].reason == reason(live)
    # Only the rows, the rules as they are stored and the version decide a reason, and so a digest.
    assert Catalogue(few).solve([("SAV", "SON")], Rules(avoid=few))[0].reason == reason(live)
    service.import_catalogue("few", ["XYZ"], add=True)
    kept = service.wait(service.replan(live.id).id)
    assert reason(kept).endswith("the rules keep off every live code but 1.")
    anew = service.wait(service.submit([("SAV", "SON")], "few", Rules(avoid=few)).id)
    assert anew.plan_digest == kept.plan_digest
    assert Catalogue([*few, "XYZ"]).solve([("SAV", "SON")], kept.rules)[0].reason == reason(kept)
