"""A warning is marked as one, and a command prints it once."""

import json

from tests.support.cli import Cli
from tests.support.data import ROOT
from tests.support.office import Office

BEFORE = ROOT / "examples" / "before.csv"


def test_a_runbooks_warnings_are_told_from_its_notes(web, tmp_path):
    job = Office(web.site).plan("SAV,LON")
    draft = "--accounts", BEFORE, "--draft", "-o", tmp_path / "runbook"
    *noted, warned = Cli(web.site, web.url)("runbook", job, *draft, actor="cy").stderr.splitlines()
    assert warned.startswith("Warning: The plan awaits")
    assert noted
    assert not any("Warning" in line or "awaits" in line for line in noted)

    files = {"accounts": ("before.csv", BEFORE.read_bytes())}
    reply = web.visit("admin", "POST", f"/jobs/{job}/runbook", {"draft": "on"}, files=files)
    _, *shown = json.loads(reply.headers["Ladder-Notes"])
    assert shown == [["warn", warned], *(["", line] for line in noted)]


def test_no_command_prints_a_warning_twice(local, direct, tmp_path):
    office = Office(local)
    job = office.approved("SAV,LON")
    for table in ("accounts", "loans"):
        office.runbook(job, table)
    office.bob.reject(job, "Stop")
    office.reconcile(job, "SAV", "LON", target="accounts.product")
    rolling_out = "That does not stop its scripts"
    unapproved = "the plan did not stand approved"
    for command, exits in (("status", 0), ("check", 1), ("rollouts", 0)):
        output = direct(command, job, exits=exits).output
        assert (output.count(rolling_out), output.count(unapproved)) == (1, 1), command
    output = direct("reject", job, "--reason", "Yes, stop", actor="cy").output
    assert (output.count(rolling_out), output.count(unapproved)) == (1, 1)
    elsewhere = "--target", "loans.product", "-o", tmp_path / "wrong.csv"
    output = direct("reconcile", job, BEFORE, BEFORE, *elsewhere, exits=1).output
    assert output.count(rolling_out) == 1
    lines = output.splitlines()
    assert len(set(lines)) == len(lines)

    rows, avoiding = "old,new\nSAV,LON\n", ("--avoid", "ZZZ")
    output = direct("submit", "-", "--catalogue", "products", *avoiding, input=rows).output
    assert output.count("Avoiding an unregistered code changes nothing") == 1
