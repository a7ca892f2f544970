"""Wherever a review is shown, an edit to the database does not pass for a decision."""

import csv
import io

import openpyxl
import pytest

from models import jobs
from models.audit import logged_review
from tests.support.office import Office

APPROVE = "UPDATE jobs SET review = 'approved'"


def unguarded_office(site):
    """Whoever can edit the database can drop the triggers that guard it, too."""
    for [name] in site.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        site.sql(f"DROP TRIGGER {name}")
    return Office(site)


@pytest.mark.parametrize(
    ("decision", "edits", "shown"),
    [
        (None, [APPROVE], "pending"),
        ("reject", [APPROVE, "UPDATE reviews SET decision = 'approve'"], "rejected"),
        ("reject", ["UPDATE jobs SET review = 'pending'", "DELETE FROM reviews"], "rejected"),
        ("approve", ["UPDATE reviews SET reviewer = 'carol'"], "pending"),
        ("approve", ["UPDATE jobs SET plan_digest = 'another'"], "pending"),
        ("withdraw", [f"{APPROVE}, withdrawn = NULL"], "superseded"),
    ],
)
def test_an_edited_review_is_shown_as_unknown(direct, decision, edits, shown):
    office = unguarded_office(direct.site)
    job = office.plan("SAV,LON")
    if decision:
        getattr(office.bob, decision)(job, "Why not")
    for edit in edits:
        direct.site.sql(edit)
    for found in (direct.json("status", job), direct.json("jobs")):
        assert (found["review"], found["approvals_left"]) == (shown, 0)
        assert "differs from the audit log" in found["review_fault"]
        assert found["reviews"] == []
    for command in (["status", job], ["jobs"]):
        printed = direct(*command).output
        assert "unknown" in printed and "cannot be relied on" in printed
        assert "approve" not in printed
    assert direct.lines("jobs", "--review", "approved") == []


def test_an_entry_that_is_edited_to_match_is_found_by_its_hash(local):
    office = unguarded_office(local)
    job = office.bob.reject(office.plan("SAV,LON"), "No").id
    local.sql(APPROVE)
    local.sql("UPDATE audit_entries SET body = replace(body, 'rejected', 'approved')")
    assert "damaged" in office.ada.status(job).review_fault


def test_a_plan_cannot_be_made_to_look_applied(site):
    office = Office(site)
    job = office.approved("SAV,LON")
    site.sql("UPDATE jobs SET applied = true")
    found = office.ada.status(job)
    assert (found.review, found.review_fault, found.applied) == ("approved", None, None)


def test_exports_and_pages_do_not_show_it_as_approved(web):
    job, service = web.solved()["id"], web.site.service()
    web.site.sql(APPROVE)
    service.import_catalogue("products", ["SAN"], remove=True)
    assert web("auditor", "GET", f"/v1/jobs/{job}").json()["review"] == "pending"
    [line] = csv.DictReader(io.StringIO(b"".join(service.export_register()).decode()))
    assert line["review"] == "unknown"
    book = openpyxl.load_workbook(io.BytesIO(b"".join(service.export(job, "xlsx"))))
    assert dict(book["Summary"].values)["Review"] == "unknown"
    assert [plan.review for plan in service.impact("products")] == ["pending"]
    listed = web.visit("auditor", "GET", "/jobs").text
    assert "cannot be relied on" in listed and "tag approved" not in listed


def test_a_decision_between_two_reads_is_no_fault(local):
    office = Office(local)
    job = office.plan("SAV,LON")
    with local.database.read() as connection:
        read_before = jobs.resolve(connection, job)
    office.bob.approve(job, "Fine")
    with local.database.read() as connection:
        found = logged_review.of_job(connection, read_before)
    assert (found.review, found.fault) == ("approved", None)
