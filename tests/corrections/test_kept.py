"""A replan keeps each rule and each option for reading that is not given again."""

import html
import re

import pytest

from ladder import Client, ReadOptions, Rules
from ladder.cli.output import safe
from tests.corrections.conftest import pairs
from tests.support.data import PRODUCTS
from tests.support.office import Office
from tests.support.site import text_file

ALL = {"avoid": ["SAN"], "lock": [], "max_steps": 8, "require_old": True}
NONE = Rules().model_dump()
ACCOUNTS = "old,new,status\n741,742,open\n742,752,closed\n"
OPEN_ONES = "--where", "status=open", "--width", 4


@pytest.fixture
def mcc(direct):
    direct.site.service().import_catalogue("mcc", ["0741", "0742", "0752"])
    return direct


def moves(cli, job):
    return [(row["old"], row["new"]) for row in cli.lines("results", job["id"])]


def test_the_command_keeps_each_rule_and_shows_those_that_change(direct):
    rules = "--avoid", "SAN", "--max-steps", 8, "--require-old"
    job = direct.job("SAV,LON\n", *rules, catalogue=PRODUCTS)["id"]
    longer = direct.json("replan", job, "--max-steps", 9)
    assert (longer["rules"], longer["changed"]) == ({**ALL, "max_steps": 9}, [])
    assert longer["rule_changes"] == [
        {
            "rule": "max_steps",
            "message": "Rule changed: at most 9 steps, and no longer at most 8 steps.",
        }
    ]
    assert direct.json("replan", job, "--no-rules")["rules"] == NONE
    assert direct("replan", job, "--no-rules", "--lock", 1, "--avoid", "SOL").stdout.count(
        "  No longer avoided: SAN.\n  Now avoided: SOL.\n  Rule added: lock position 1.\n"
        "  Rule dropped: at most 8 steps.\n  Rule dropped: the old code must be registered.\n"
    )


def test_live_codes_and_listed_ones_are_avoided_by_two_rules(direct):
    direct.site.service().import_catalogue("few", ["SAV", "SAN", "SON"])
    first = direct.job("SAV,SON\n", "--avoid", "XYZ", catalogue="few")["id"]
    both = direct.json("replan", first, "--avoid-live")
    assert both["rules"]["avoid"] == ["SAN", "SAV", "SON", "XYZ"]
    direct.site.service().import_catalogue("few", ["SOV", "TOV"], add=True)
    later = direct.json("replan", both["id"])["id"]
    other = direct.json("replan", later, "--avoid", "TOV")
    assert other["rules"]["avoid"] == ["SAN", "SAV", "SON", "TOV"]


def test_the_client_and_the_route_keep_what_is_not_set(web):
    job, wide = web.solved(rules=ALL)["id"], ReadOptions(width=4)
    with Client(web.url, web.tokens["submitter"]) as client:
        for file in (None, pairs("SAV,LON"), text_file(["SAV,LON"])):
            rules = client.replan(job, rules=Rules(max_steps=None, lock=[3]), file=file).rules
            assert rules.model_dump() == {**ALL, "max_steps": None, "lock": [3]}
        assert client.replan(job, rules=Rules()).rules.model_dump() == ALL
        padded = client.wait(client.replan(job, file=text_file(["SAV,LON"]), options=wide).id)
        told = client.replan(padded.id, file=text_file(["SAV,LON"])).notes
        assert "The job's options for reading were kept: --width 4." in map(safe, told)
        dropped = client.wait(client.replan(job, no_rules=True).id)
    assert dropped.rules == Rules()
    assert (
        "No longer avoided: SAN." in web.visit("auditor", "GET", f"/jobs/{dropped.id}/changes").text
    )
    sent = web("submitter", "POST", f"/v1/jobs/{job}/replan", json={"rules": {"max_steps": 9}})
    assert sent.json()["rules"] == {**ALL, "max_steps": 9}


def test_a_corrected_file_is_read_as_the_first_was(mcc):
    job = mcc.job(ACCOUNTS, *OPEN_ONES, catalogue="mcc")
    job = mcc.json("replan", job["id"])  # they outlast a replan that has no file

    def corrected(*words, of=job):
        return mcc.json("replan", of["id"], "--file", "-", *words, input=ACCOUNTS)

    again = corrected()
    assert moves(mcc, again) == moves(mcc, corrected(of=again)) == [("0741", "0742")]
    assert any("were kept: `width=4`, `where='status=open'`" in note for note in again["notes"])
    assert moves(mcc, corrected("--where", "status=closed")) == [("0742", "0752")]
    assert moves(mcc, corrected("--no-options")) == [("741", "742"), ("742", "752")]
    assert len(moves(mcc, corrected("--no-options", "--width", 4))) == 2
    refused = mcc("replan", job["id"], "--file", "-", input="old,new\n741,742\n", exits=2).stderr
    assert "--where status=open. To drop them, give --no-options." in refused
    assert "none was given" in mcc("replan", job["id"], "--no-options", exits=2).stderr


def test_columns_are_found_by_their_names_and_else_by_the_numbers_that_were_given(direct):
    job = direct.job(
        "Second,First\nLON,SAV\n", "--old-column", 2, "--new-column", 1, catalogue=PRODUCTS
    )
    for text in ("First,Second\nSAV,LON\n", "Note,Second,First\nx,LON,SAV\n", "LON,SAV\n"):
        again = direct.json("replan", job["id"], "--file", "-", input=text)
        assert moves(direct, again) == [("SAV", "LON")]
    other = direct("replan", job["id"], "--file", "-", input="old,new\nSAV,LON\n", exits=2)
    assert "this file has 'new', 'old' there" in other.stderr


@pytest.mark.parametrize("between", [("SAV", "LON"), {"old": "SAV", "new": "LON", "note": ""}])
def test_a_replan_of_pairs_in_between_turns_no_later_file_round(local, between):
    ada, line = Office(local).ada, ",".join(["LON", "SAV", "x"][: len(between)])
    options = ReadOptions(old_column="2", new_column="1", header=False)
    job = local.solved(text_file([line]), "products", options=options)
    for corrected in ([between], text_file([line])):
        job = ada.wait(ada.replan(job.id, file=corrected).id)
        assert [(row.old, row.new) for row in ada.results(job.id)] == [("SAV", "LON")]


def test_a_frame_is_filtered_as_the_file_was_but_has_its_own_layout(local):
    office, rows = Office(local), ["Bank", "", "to,from,status", "LON,SAV,open"]
    options = ReadOptions(first_row=4, old_column="2", new_column="1", where=["status=open"])
    job = local.solved(text_file(rows), "products", options=options).id
    frame = [{"old": "SAL", "new": "PEN", "status": status} for status in ("open", "closed")]
    [row] = office.ada.results(office.ada.wait(office.ada.replan(job, file=frame).id).id)
    assert (row.old, row.new) == ("SAL", "PEN")


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (
            "Bank\n\nold;new;région\nSAV;LON;Île\nSAL;PEN;Île\nCAP;CAR;Sud\n",
            {"first_row": 4, "delimiter": ";", "encoding": "cp1252", "where": ["région=Île"]},
        ),
        (
            "LON|SAV\nPEN|SAL\n",
            {"header": False, "delimiter": "|", "old_column": "2", "new_column": "1"},
        ),
        ("01SAVLON\n02SALPEN\n", {"old_column": "chars:3-5", "new_column": "chars:6-8"}),
    ],
)
def test_kept_options_do_not_misread_the_jobs_own_export(local, data, options):
    office, path = Office(local), local.folder / "rows"
    path.write_text(data, "cp1252")
    job = local.solved(path, "products", options=ReadOptions(**options)).id
    for format in ("csv", "xlsx"):
        path.write_bytes(b"".join(office.ada.export(job, format)))
        again = office.ada.wait(office.ada.replan(job, file=path).id)
        assert (again.total, office.ada.changes(again.id).differences) == (2, [])


def test_a_filter_that_was_not_recorded_is_asked_for(mcc):
    job = mcc.job(ACCOUNTS, *OPEN_ONES, catalogue="mcc")["id"]
    mcc.site.sql("UPDATE jobs SET reading = json_remove(reading, '$.options')")  # as in 1.2
    replan = "replan", job, "--file", "-"
    assert "read with --where" in mcc(*replan, input=ACCOUNTS, exits=2).stderr
    assert mcc.json(*replan, *OPEN_ONES, input=ACCOUNTS)["total"] == 1
    assert mcc.json(*replan, "--no-options", input=ACCOUNTS)["total"] == 2


def test_the_form_shows_the_options_that_it_keeps(web):
    options = ReadOptions(where=["status=open"], header=True)
    rows = ["old,new,status", "SAV,LON,open", "SAL,PEN,closed"]
    job = web.site.solved(text_file(rows), "products", options=options).id
    form = html.unescape(web.visit("submitter", "GET", f"/jobs/{job}/replan").text)
    shown = re.findall("<dt>(.*)</dt><dd>(.*)</dd>", form)
    assert shown == [("Header row", "Yes"), ("Only rows where", "status=open")]
    for fields, total in (({}, 1), ({"no_options": "on"}, 2)):
        files = {"file": ("mended.csv", "\n".join(rows))}
        data = {"no_rules": "true", **fields}
        sent = web.visit("submitter", "POST", f"/jobs/{job}/replan", data, files=files)
        assert web.site.service().status(sent.headers["Location"].split("/")[-1]).total == total


def test_old_codes_that_are_left_out_are_a_finding_until_a_plan_without_them_is_approved(local):
    office = Office(local)

    def corrected(job, rows):
        return office.ada.wait(office.ada.replan(job, file=pairs(rows)).id).id

    first = office.plan("SAV,LON SAL,PEN SAL,PAN CAP,CAR")
    assert "removed" not in office.found(corrected(first, "SAV,LON SAL,PEN CAP,CUR PAN,PEN"))
    fewer = corrected(first, "SAV,LON CAP,CAR")
    found = office.found(fewer)["removed"]
    assert (found.count, found.blocking) == (1, False)
    assert f"1 old code that job {first} had: SAL." in found.message
    assert b"removed,,SAL" in b"".join(office.ada.export_list(fewer, "findings"))
    assert office.found(office.replan(fewer))["removed"].count == 1
    assert office.found(corrected(fewer, "SAV,LON"))["removed"].count == 2
    office.bob.approve(fewer, "SAL is closed")
    assert "removed" not in office.found(office.replan(fewer))
