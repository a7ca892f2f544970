"""The filters of the list of jobs, and the list of plans that is made with them."""

import csv
import io
from datetime import date, timedelta

import openpyxl
import pytest

from ladder.errors import BadInput
from ladder.service.reports import job_list
from tests.applying.conftest import extract
from tests.audit.test_verify import drop_triggers
from tests.support.site import text_file
from tests.support.stamps import stamped


def listed(office, **filters):
    return [job.id for job in office.ada.jobs(**filters)]


def register(office, **filters):
    text = b"".join(office.ada.export_register(**filters)).decode()
    return {line["job"]: line for line in csv.DictReader(io.StringIO(text))}


def test_a_title_is_searched_as_text_in_any_case(office, monkeypatch):
    monkeypatch.setattr(job_list, "_PAGE", 1)
    monkeypatch.setattr("models.job_list._TITLES_AT_ONCE", 2)
    titles = "100% of Straße_Ö", "1000 of strasse-ö", r"C:\plans"
    first, second, third = (office.plan("SAV,LON", title=title) for title in titles)
    untitled = office.ada.submit(text_file(["old,new", "SAV,LON"], "Merger.csv"), "products").id
    assert listed(office, title="OF STRASSE") == [second, first]
    assert listed(office, title="0%") == listed(office, title="_ö") == [first]
    assert listed(office, title="\\") == [third]
    assert listed(office, title="merger") == [untitled]
    assert listed(office, title="merger", state="succeeded") == []


def test_a_ticket_is_matched_whole_whether_it_came_with_the_job_or_a_decision(office):
    own, _, decided = (office.plan("SAV,LON", ticket=t) for t in ("ÄND-1", "ÄND-10", None))
    office.bob.approve(decided, "Fine", ticket="änd-1")
    assert listed(office, ticket="Änd-1") == [decided, own]
    assert register(office)[decided]["ticket"] == "änd-1"


def test_a_period_has_each_plan_to_which_something_happened_in_it(office):
    slow, forgotten = office.approved("SAV,LON"), office.plan("CAP,CAR")
    office.ada.import_catalogue("other", ["AB"])
    office.reconcile(slow, "SAV", "LON")
    *_, between, reconciled = (entry.at for entry in office.ada.audit_log())
    today = reconciled[:10]
    assert listed(office, until=between) == [forgotten, slow]
    assert listed(office, since=between, until=reconciled) == []
    assert listed(office, since=reconciled, until=today) == [slow]
    assert listed(office, until="2020-01-01") == []
    assert listed(office, since=str(date.fromisoformat(today) + timedelta(days=1))) == []
    assert (listed(office, applied=True), listed(office, applied=False)) == ([slow], [forgotten])
    for slip in ({"since": "March"}, {"since": today, "until": "2020-01-01"}, {"title": " "}):
        with pytest.raises(BadInput):
            office.ada.export_register(**slip)


def test_a_look_up_is_left_out_until_someone_decides_on_it(office):
    idle, signed = (office.ada.plan("SAV", new, "products").job for new in ("LON", "PEN"))
    office.bob.approve(signed, "Fine")
    stopped = office.ada.cancel(office.ada.submit([("CAP", "CAR")], "products").id).id
    assert listed(office) == [stopped, signed, idle]
    assert listed(office, lookups=False) == [stopped, signed]
    assert list(register(office)) == [signed]
    assert list(register(office, state="cancelled")) == [stopped]


def test_a_line_has_the_people_and_all_that_stands_beside_the_verdict(office):
    first = office.plan("SAV,LON BND,CRD")
    job = office.replan(first)
    office.ada.withdraw(first, "Replanned")
    office.bob.reject(job, "No")
    office.bob.approve(job, "Yes after all")
    for target in ("savings", "loans"):
        office.runbook(job, target=target)
    files = stamped({1: "SAV", 2: "SAV"}, "before", job, target="savings"), extract({1: "LON"})
    office.bob.reconcile(job, *files, explained=text_file(["key,reason", "2,Shut"]))
    line = register(office)[job]
    assert (line["applied"], line["applied at"]) == ("in progress", "")
    given_up = office.bob.abandon(job, "loans", "Sold").abandoned
    lines = register(office)
    expected = {
        "submitted by": "ada",
        "approved by": "bob (not authenticated)",
        "rejected by": "",
        "rows": "2",
        "rows with a chain": "1",
        "applied": "applied",
        "applied at": f"{given_up.at:%Y-%m-%d %H:%M:%S} UTC",
        "accounts moved": "1",
        "accounts explained": "1",
        "targets": "savings: applied; loans: abandoned by bob (Sold)",
        "replaces": first,
    }
    assert {name: lines[job][name] for name in expected} == expected
    assert "“loans” was abandoned. 1 account explained" in lines[job]["verdict"]
    assert lines[first]["review"] == "withdrawn"
    assert "Replanned" in lines[first]["withdrawn"]


def test_the_command_writes_users_text_as_text(cli, tmp_path):
    job = cli.job("old,new\nSAV,LON\n", "--title", "=1+1", "--ticket", "0042")["id"]
    cli("plan", "SAV", "LON", "--catalogue", "products")
    assert [one["id"] for one in cli.lines("jobs", "--not-applied", "--no-lookups")] == [job]
    assert cli.lines("jobs", "--applied") == []
    cli("jobs", "--not-applied", "--since", "2020-01-01", "-o", tmp_path / "register.xlsx")
    plans, about = openpyxl.load_workbook(tmp_path / "register.xlsx")
    _, line = plans.iter_rows(max_col=3)
    assert [(c.value, c.data_type) for c in line] == [(job, "s"), ("=1+1", "s"), ("0042", "s")]
    assert ("Filter: since", "2020-01-01") in about.values
    assert f"{job},'=1+1," in cli("jobs", "--format", "csv").stdout
    assert job not in cli("jobs", "--applied", "--format", "csv").stdout
    for slip in (["-o", "a.pdf"], ["-o", "a.csv", "--limit", 1], ["-o", "a.csv", "--until", "Q1"]):
        cli("jobs", slip[0], tmp_path / slip[1], *slip[2:], exits=2)
    assert list(tmp_path.glob("a.*")) == []


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE jobs SET review = 'approved' WHERE id = :job",
        "UPDATE jobs SET applied = TRUE WHERE id = :job",
    ],
)
def test_a_line_that_disagrees_with_the_log_gives_no_verdict(office, change):
    sound, job = office.approved("CAP,CAR"), office.plan("SAV,LON")
    office.reconcile(sound, "CAP", "CAR")
    office.bob.approve(job, "Fine")
    office.reconcile(job, "SAV SAV", "LON SAV")
    office.bob.reject(job, "Stop")
    drop_triggers(office.site)
    office.site.sql(change, job=job)
    lines = register(office)
    assert (lines[job]["review"], lines[job]["applied"]) == ("unknown", "rollout unknown")
    assert "disagrees with the audit log" in lines[job]["verdict"]
    assert (lines[sound]["review"], lines[sound]["applied"]) == ("approved", "applied")
