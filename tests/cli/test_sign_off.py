import csv
import io

import pytest

from tests.support.data import PRODUCTS
from tests.support.ways import through


def decide(cli, decision, job, actor, **options):
    return cli.json(decision, job, "--reason", "Checked", actor=actor, **options)["review"]


@through("postgresql", "http")
def test_a_second_person_approves_the_digest_of_the_plan(cli):
    job = cli.job("SAV,LON\n")
    for submitter in ("ada", "ADA"):
        refused = cli("approve", job["id"], "--reason", "Mine", actor=submitter, exits=2)
        assert "second person" in refused.stderr
    assert (
        "needs a reason" in cli("approve", job["id"], "--reason", " ", actor="bob", exits=2).stderr
    )
    assert cli.json("jobs", "--review", "pending")["id"] == job["id"]

    approved = cli.json("approve", job["id"], "--reason", "Fine", "--ticket", "T-1", actor="bob")
    [review] = approved["reviews"]
    assert (review["plan_digest"], review["ticket"]) == (job["plan_digest"], "T-1")
    assert [len(cli.lines("jobs", "--review", state)) for state in ("pending", "approved")] == [
        0,
        1,
    ]
    entry = cli.json("audit", "log", "--actor", "bob")
    assert (entry["action"], entry["authenticated"]) == ("review.recorded", bool(cli.url))


@through("sqlite")
def test_a_rejection_stands_until_its_author_changes_it(cli):
    job = cli.job("SAV,LON\n")["id"]
    steps = [("approve", "bob"), ("reject", "cy"), ("approve", "di"), ("approve", "cy")]
    states = [decide(cli, decision, job, actor) for decision, actor in steps]
    assert states == ["approved", "rejected", "rejected", "approved"]
    assert len(cli.json("status", job)["reviews"]) == 4


@through("sqlite")
def test_an_approved_replan_supersedes_all_before_it(cli):
    first = cli.job("SAV,LON\n")["id"]
    decide(cli, "approve", first, "bob")
    last = cli.json("replan", cli.json("replan", first)["id"])["id"]
    assert cli.json("status", first)["review"] == "approved"
    decide(cli, "approve", last, "bob")
    assert [job["review"] for job in cli.lines("jobs")] == ["approved", "superseded", "superseded"]
    assert "superseded" in cli("reject", first, "--reason", "Late", actor="cy", exits=2).stderr
    decide(cli, "reject", last, "cy")
    assert [job["review"] for job in cli.lines("jobs")] == ["rejected", "pending", "approved"]
    cli("audit", "verify")


@through("http")
def test_a_replan_by_someone_else_does_not_let_the_submitter_approve(cli):
    replan = cli.json("replan", cli.job("SAV,LON\n")["id"], actor="eve")["id"]
    assert "second person" in cli("approve", replan, "--reason", "Mine", exits=2).stderr


def test_the_replan_of_a_cancelled_job_can_be_approved(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    job = direct.site.service().submit([("SAV", "LON")], "products").id
    direct("cancel", job)
    replan = direct.json("replan", job)["id"]
    assert (
        "bob (not authenticated)" in direct("approve", replan, "--reason", "x", actor="bob").stdout
    )
    direct("audit", "verify")


def test_two_approvers_must_be_two_people_whatever_a_reviewer_sets(direct):
    job = direct.job("SAV,LON\n", catalogue=PRODUCTS, LADDER_APPROVALS="2")["id"]
    assert decide(direct, "approve", job, "bob") == "pending"
    assert "already" in direct("approve", job, "--reason", "Again", actor="Bob", exits=2).stderr
    assert decide(direct, "approve", job, "cy") == "approved"


def test_only_a_succeeded_job_is_signed(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    job = direct.site.service().submit([("SAV", "LON")], "products").id
    assert "is queued" in direct("approve", job, "--reason", "x", actor="bob", exits=2).stderr
    assert direct.lines("jobs", "--review", "pending") == []


@through("postgresql", "http")
def test_the_log_is_searched_by_job_code_person_and_time(cli):
    through, other = cli.job("SAV,LON\n")["id"], cli.job("CAP,FXD\nCAX,ZZZ\n", actor="=bob")["id"]

    def jobs(*filters):
        return {entry["job"] for entry in cli.lines("audit", "log", *filters)}

    assert jobs("--job", through[:8]) == jobs("--code", "SAN") == jobs("--code", "san") == {through}
    assert jobs("--actor", "=bob") == jobs("--code", "CAX") == jobs("--code", "ZZZ") == {other}
    assert jobs("--code", "SA") == jobs("--code", "S_N") == jobs("--until", "2020-01-01") == set()
    at = cli.lines("audit", "log", "--job", other)[0]["at"]
    assert jobs("--since", at) == jobs("--since", at, "--until", at[:10]) == {other}
    assert jobs("--until", at) == {None, through}
    assert "2026-03-01" in cli("audit", "log", "--since", "yesterday", exits=2).stderr

    table = cli("audit", "log", "--format", "csv", "--job", other).stdout
    assert next(csv.DictReader(io.StringIO(table)))["actor"] == "'=bob"
    assert "rows 1 to 2" in cli("audit", "log").stdout


@through("postgresql", "http")
def test_an_auditor_keeps_a_checkpoint_and_checks_a_pack(cli, tmp_path):
    job, note, pack = cli.job("SAV,LON\n")["id"], tmp_path / "note", tmp_path / "pack.zip"
    note.write_text(cli("audit", "checkpoint").stdout, "utf-16")
    cli("audit", "export", job, "-o", pack)
    assert "the given checkpoint" in cli("audit", "verify", "--checkpoint", note).stdout
    key = cli("audit", "key").stdout
    assert cli.json("audit", "check", pack, "--key", key)["ok"]
    pack.write_bytes(pack.read_bytes()[:-30])
    assert "damaged" in cli("audit", "check", pack, "--key", key, exits=1).stdout

    cli.site.sql("UPDATE jobs SET review = 'approved'")
    assert f"job {job}: its review differs" in cli("audit", "verify", exits=1).stdout


@pytest.mark.parametrize("expires", ["2020-01-01", "soon", "0d"])
def test_a_token_must_expire_in_the_future(direct, expires):
    done = direct("token", "create", "x", "--role", "admin", "--expires", expires, exits=2)
    assert "--expires" in done.stderr


@through("http")
def test_a_token_is_shown_once_and_stored_as_a_digest(cli):
    made = cli.json("token", "create", "eve", "--role", "auditor", "--expires", "90d")
    assert (made["name"], made["role"]) == ("eve", "auditor")
    stored = str(cli.site.sql("SELECT * FROM tokens")) + cli("audit", "log", "--json").stdout
    assert made["token"] not in stored + cli("token", "list", "--json").stdout
    assert "revoke eve" in cli("token", "create", "eve", "--role", "admin", exits=2).stderr
    assert cli.json("token", "revoke", "eve")["revoked_at"]
    cli("token", "revoke", "eve", exits=2)
    assert cli("token", "create", "eve", "--role", "admin").stdout.startswith("ladder_")
