"""What an operation's one declaration gives to every face."""

import re

import click
import pytest

from ladder.cli import ladder as root
from ladder.cli.requests import RequestCommand
from ladder.interface.methods import OPERATIONS
from ladder.interface.parameters import parameters_of
from ladder.service.caller import USE_CASES
from tests.support.data import MAPPING, ROOT

SQL = {"dialect": "sqlite", "table": "accounts", "key": "id", "column": "product", "draft": "true"}
EXTRACT = (ROOT / "examples" / "before.csv").read_bytes()


def commands_in(group):
    for command in group.commands.values():
        yield from commands_in(command) if isinstance(command, click.Group) else [command]


def test_every_operation_has_one_use_case_and_one_method(web):
    assert sorted(map(str, USE_CASES)) == sorted(map(str, OPERATIONS.values()))


def test_every_option_that_is_offered_has_a_flag():
    made = [one for one in commands_in(root) if isinstance(one, RequestCommand)]
    flags = {(one.operation, p.name) for one in made for p in one.params}
    offered = {(o, p.name) for o in OPERATIONS.values() for p in parameters_of(o) if p.offered}
    # These are reached through another operation's command, or are for programs.
    others = {OPERATIONS[name] for name in ("dry_run", "results", "export_log", "export_register")}
    others |= {OPERATIONS[name] for name in ("bridge", "stored_bridge", "register_bridge")}
    assert {
        (operation, name) for operation, name in offered - flags if operation not in others
    } == set()


@pytest.mark.parametrize(
    ("method", "page"),
    [
        ("submit", "/submit"),
        ("import_catalogue", "/catalogues"),
        ("create_token", "/tokens"),
        ("replan", "/jobs/{}/replan"),
        ("preview", "/jobs/{}/preview"),
        ("runbook", "/jobs/{}/runbook"),
        ("reconcile", "/jobs/{}/reconcile"),
    ],
)
def test_a_form_has_every_option_that_is_used_and_no_other(web, method, page):
    split = [{"old": "SAV", "new": new} for new in ("LON", "SAN")]
    text = web.visit("admin", "GET", page.format(web.solved(pairs=split)["id"])).text
    fields = set(re.findall(r'<(?:input|select|textarea)[^>]* name="(\w+)"', text))
    typed = [p for p in parameters_of(OPERATIONS[method]) if p.about.sent and "-" not in p.sent_as]
    assert {p.name for p in typed if p.offered} <= fields
    assert {p.name for p in typed if not p.used} & fields == set()


@pytest.mark.parametrize(
    ("route", "page", "fields", "files"),
    [
        ("/jobs/{}/runbook", "/jobs/{}/runbook", SQL, {}),
        (
            "/jobs/{}/reconciliations",
            "/jobs/{}/reconcile",
            {},
            {"before": EXTRACT, "after": EXTRACT},
        ),
    ],
)
def test_a_form_refuses_a_filter_that_it_would_ignore(web, route, page, fields, files):
    job, form = web.solved()["id"], {**fields, "where": "region=N"}
    entries = web.site.sql("SELECT count(*) FROM audit_entries")
    reply = web("admin", "POST", "/v1" + route.format(job), data=form, files=files)
    assert (reply.status_code, reply.json()["option"]) == (422, "where")
    shown = web.visit("admin", "POST", page.format(job), {**form, "action": "submit"}, files=files)
    assert (shown.status_code, "“Only rows where” is not used here" in shown.text) == (422, True)
    assert web.site.sql("SELECT count(*) FROM audit_entries") == entries


def test_a_form_notes_a_harmless_option_that_it_does_not_use(web):
    form, files = {"catalogue": "products", "column": "2"}, {"file": MAPPING.read_bytes()}
    for path in ("/v1/jobs/upload", "/v1/dry-runs"):
        notes = web("admin", "POST", path, data=form, files=files).json()["notes"]
        assert "The option `column` is not used here, and was ignored." in notes


def test_the_consoles_own_downloads_and_its_register_button_have_commands(local, tmp_path):
    local.add_catalogue("products", ["SAV", "SAN", "BND", "CRD"])
    job = local.solved([("SAV", "SAN"), ("BND", "CRD")], "products").id
    assert "exceptions,2,BND" in local.run("results", job, "--list", "findings").stdout
    assert local.run("results", job, "--list", "findings", "--steps").returncode == 2
    assert "registered in products@2" in local.run("bridge", job, "--register").stderr
    local.run("catalogue", "diff", "products@1", "products@2", "-o", tmp_path / "diff.csv")
    assert (tmp_path / "diff.csv").read_text("utf-8-sig").split() == ["change,code", "added,BRD"]
    local.add_catalogue("products", ["SAV"])
    local.run("catalogue", "impact", "products", "-o", tmp_path / "impact.csv")
    assert f"{job},products@1,pending,SAN," in (tmp_path / "impact.csv").read_text()


def test_an_empty_name_is_no_file(local, tmp_path):
    local.add_catalogue("products", ["SAV", "SAN"])
    job, sql = local.solved([("SAV", "SAN")], "products").id, ("--table=t", "--key=k", "--column=c")
    done = local.run(
        "runbook", job, "--dialect=sqlite", *sql, "--draft", "--assign=", "-o", tmp_path / "out"
    )
    assert done.stdout.startswith("Wrote a draft of 1 wave")
