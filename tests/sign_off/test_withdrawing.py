import pytest

from ladder import errors
from ladder.service.in_process import Service
from models.audit.events import Actor
from tests.support.ways import on_postgresql, on_sqlite


def submitter(office, name):
    return Service(office.ada.runtime, Actor(name, "submitter"))


@on_postgresql
def test_a_withdrawn_plan_leaves_the_queue_and_is_not_signed_or_applied(office):
    job = office.plan("SAV,LON")
    made = office.ada.withdraw(job, "The wrong file\nof March")
    assert (made.review, made.standing) == ("superseded", "withdrawn")
    assert (made.withdrawn.by, made.withdrawn.reason) == ("ada", "The wrong file\nof March")
    assert list(office.ada.jobs(review="pending")) == []
    assert "withdrawn by ada" in office.found(job)["unapproved"].message
    with pytest.raises(errors.Refused, match="withdrawn by ada"):
        office.bob.approve(job, "Fine")
    with pytest.raises(errors.Refused, match="withdrawn by ada"):
        office.runbook(job)
    with pytest.raises(errors.Refused, match="withdrawn already"):
        office.ada.withdraw(job, "Again")
    assert office.ada.verify().ok
    assert office.bob.approve(office.replan(job), "Fine").review == "approved"


@on_sqlite
def test_only_its_submitter_or_an_admin_withdraws_a_plan_and_gives_a_reason(office):
    job = office.plan("SAV,LON")
    with pytest.raises(errors.Forbidden):
        submitter(office, "eve").withdraw(job, "Not mine")
    with pytest.raises(errors.BadInput, match="reason"):
        submitter(office, "ada").withdraw(job, " ")
    admin = Service(office.ada.runtime, Actor("root", "admin"))
    assert admin.withdraw(job, "Ada has left").withdrawn.by == "root"


@on_sqlite
def test_a_job_that_is_no_plan_yet_is_cancelled_instead(office):
    job = office.ada.submit([("SAV", "LON")], "products")
    with pytest.raises(errors.Refused, match="Cancel it"):
        office.ada.withdraw(job.id, "Too soon")


@on_sqlite
@pytest.mark.parametrize("taking_back", ["withdraw", "reject"])
def test_the_submitter_alone_cannot_bring_back_the_plan_that_was_corrected(office, taking_back):
    first = office.approved("SAV,LON")
    waiting = office.replan(first)
    second = office.bob.approve(office.replan(first), "Fine").id
    getattr(office.ada, taking_back)(second, "Not needed")
    assert {office.ada.status(job).review for job in (first, waiting)} == {"superseded"}
    assert "no plan of its rows is approved now" in office.found(first)["unapproved"].message
    with pytest.raises(errors.Refused, match="superseded"):
        office.runbook(first)
    with pytest.raises(errors.Refused, match="replan it"):
        office.bob.approve(first, "Fine")

    third = office.bob.approve(office.replan(first), "Fine").id
    office.bob.reject(third, "No")  # it did not supersede the first, so it has none to bring back
    assert office.ada.status(first).review == "superseded"
    assert office.ada.verify().ok


@on_sqlite
def test_a_plan_that_has_moved_accounts_stands_again_when_its_replan_is_withdrawn(office):
    first = office.approved("SAV,LON")
    office.runbook(first)
    assert office.reconcile(first, "SAV SAV", "LON SAV") == "in_progress"
    between = office.bob.approve(office.replan(first), "Fine").id
    last = office.bob.approve(office.replan(between), "Fine").id
    assert first in office.ada.withdraw(last, "Not needed").notes[0]
    assert [office.ada.status(job).review for job in (first, between)] == ["approved", "superseded"]
    assert office.ada.verify().ok


@on_sqlite
def test_a_withdrawn_plan_never_stands_again(office):
    first = office.approved("SAV,LON")
    second = office.bob.approve(office.replan(first), "Fine").id
    office.ada.withdraw(first, "It had an error")
    office.bob.reject(second, "So has this")
    assert office.ada.status(first).standing == "withdrawn"
    assert office.ada.verify().ok


@on_sqlite
def test_a_plan_that_has_moved_accounts_is_not_withdrawn_until_they_are_back(office):
    job = office.approved("SAV,LON")
    office.runbook(job)
    assert office.reconcile(job, "SAV SAV", "SAN SAV") == "in_progress"
    with pytest.raises(errors.Refused, match="have been moved"):
        office.ada.withdraw(job, "Stop")
    assert office.reconcile(job, "SAV SAV", "SAV SAV") == "not_started"
    [warning] = office.ada.withdraw(job, "Stop").notes
    assert "was withdrawn" in warning and "does not stop its scripts" in warning


@on_sqlite
@pytest.mark.parametrize("change", ["withdrawn = NULL", "follows = id"])
def test_a_changed_withdrawal_or_follows_disagrees_with_the_log(office, change):
    office.ada.withdraw(office.plan("SAV,LON"), "The wrong file")
    with office.ada.database.write() as connection:
        connection.exec_driver_sql(f"UPDATE jobs SET {change}")
    [problem] = office.ada.verify().problems
    assert f"its {change.split()[0]} differs" in problem
