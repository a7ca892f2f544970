"""Ladder signs nothing that disagrees with its seal, and answers an auditor in whole."""

import csv
import io

import pytest
import sqlalchemy as sa

from ladder import errors
from tests.support.data import BANK
from tests.support.ways import on_postgresql, on_sqlite, through


def alter(site, table, change):
    """As an administrator can, who first drops the trigger."""
    if table != "jobs":
        own = f"{table}_no_update" if site.database.is_sqlite else f"{table}_no_change ON {table}"
        site.sql(f"DROP TRIGGER {own}")
    assert site.sql(f"UPDATE {table} SET {change}")


@on_sqlite
@pytest.mark.parametrize(
    ("table", "change"),
    [
        ("results", "chain = 'SAV\tLON'"),
        ("inputs", "text = replace(text, 'SAV', 'SAL')"),
        ("catalogue_parts", "text = replace(text, 'SOL', 'SOM')"),
        ("jobs", "approvals_required = 7"),
        ("jobs", "title = 'Harmless'"),
        (
            "jobs",
            """summary = '{"steps": {}, "collisions": 0, "top_collisions": [], "findings": []}'""",
        ),
        ("audit_entries", "body = replace(body, 'attempt', 'try')"),
    ],
)
def test_nothing_is_signed_after_a_change(site, table, change):
    site.add_catalogue("bank", BANK)
    job, bob = site.solved([("SAV", "LON")], "bank").id, site.service("bob")
    alter(site, table, change)
    for sign in (
        lambda: bob.approve(job, "Fine"),
        bob.checkpoint,
        lambda: bob.evidence(job),
        lambda: bob.check(job),
    ):
        with pytest.raises(errors.Refused, match=r"disagrees with the audit log.*audit verify"):
            sign()
    assert site.sql("SELECT count(*) FROM reviews") == [(0,)]
    assert not (site.settings["home"] / "last-checkpoint").exists()


@on_postgresql
def test_a_plan_is_checked_again_though_a_checkpoint_has_covered_it(site):
    site.add_catalogue("bank", BANK)
    job, other = (site.solved([(old, "LON")], "bank").id for old in ("SAV", "SAL"))
    bob = site.service("bob")
    bob.checkpoint()
    alter(site, "results", "chain = 'SAV\tLON' WHERE old = 'SAV'")
    for sign in (lambda: bob.approve(job, "Fine"), lambda: bob.evidence(job)):
        with pytest.raises(errors.Refused, match=f"job {job}: the results of rows 1 to 1"):
            sign()
    assert bob.approve(other, "Fine").review == "approved"
    bob.request_bridge(job)  # which makes it one of the jobs that new entries speak of
    with pytest.raises(errors.Refused, match=job):
        bob.checkpoint()


def test_a_signature_costs_the_same_beside_a_large_plan(local):
    local.add_catalogue("bank", BANK)
    bob = local.service("bob")

    def work():
        bob.checkpoint()
        job, steps = local.solved([("SAV", "SAN")], "bank").id, []

        def count(connection, *_):  # instructions of SQLite's virtual machine, by the hundred
            connection.set_progress_handler(lambda: steps.append(1), 100)

        sa.event.listen(local.database.engine, "checkout", count)
        bob.approve(job, "Fine"), bob.checkpoint(), list(bob.evidence(job))
        sa.event.remove(local.database.engine, "checkout", count)
        return len(steps)

    alone = work()
    large = local.service(chunk_rows=100)
    large.wait(large.submit([("SAV", "LON")] * 20_000, "bank").id)
    assert 0 < work() < alone + 50  # proofs are longer; reading the large plan would be thousands


@through("postgresql", "http")
def test_the_log_is_searched_whatever_the_case_and_in_invalid_rows_too(cli):
    cli("catalogue", "import", "lower", "-", input="sav\nsan\n", actor="bob")
    upper = cli.job("SAV,LON\n", actor="Ada")["id"]
    lower = cli.job("sav,san\n", catalogue="lower", actor="ADA")["id"]
    invalid = cli.job("old,new\nCAP,\n1E+05,FXD\n", actor="bob")["id"]

    def jobs(*filters):
        return {entry["job"] for entry in cli.lines("audit", "log", *filters, actor="bob")} - {None}

    assert (
        jobs("--actor", "ada") == jobs("--code", "sav") == jobs("--code", "SAV") == {upper, lower}
    )
    assert jobs("--code", "cap") == jobs("--code", "FXD") == jobs("--code", "1E+05") == {invalid}
    assert jobs("--actor", "ad") == set()


@through("http")
def test_verify_takes_its_key_from_a_file(cli, tmp_path):
    cli("audit", "checkpoint", "-o", note := tmp_path / "note")
    for encoding in ("utf-8", "utf-16"):
        (key := tmp_path / "key").write_text(cli("audit", "key").stdout, encoding)
        assert cli.json("audit", "verify", "--checkpoint", note, "--key", key)["ok"]
    cli("audit", "verify", "--checkpoint", note, "--key", note, exits=2)


@through("http")
def test_the_logs_csv_has_columns_to_filter_by(cli):
    job = cli.job("SAV,LON\n", "--ticket", "CHG-1")["id"]
    cli("reject", job, "--reason", "=Not yet", "--ticket", "CHG-2", actor="bob")
    rows = csv.DictReader(io.StringIO(cli("audit", "log", "--format", "csv").stdout))
    assert rows.fieldnames[6:] == [
        "details",
        "catalogue",
        "version",
        "decision",
        "reason",
        "ticket",
        "issuer",
        "subject",
    ]
    found = {row["action"]: list(row.values())[7:-2] for row in rows}
    assert found["catalogue.imported"] == ["products", "1", "", "", ""]
    assert found["chunk.solved"] == ["products", "1", "", "", "CHG-1"]
    assert found["review.recorded"] == ["products", "1", "reject", "'=Not yet", "CHG-2"]
