"""The log is paged rightly without its progress, and can be read around a damaged entry."""

import csv
import json
import re
from contextlib import suppress

import httpx2
import pytest

from ladder.console.session import SESSION
from ladder.errors import Refused
from ladder.shapes import LogQuery
from models import access
from models.audit import log
from models.audit.events import Action, Actor, Event
from tests.audit.test_verify import drop_triggers
from tests.support.data import BANK
from tests.support.history import eventful
from tests.support.site import text_file

DAMAGE = {
    "'junk'": "form of an entry",
    "'[]'": "form of an entry",
    """'{"format": 1}'""": "form of an entry",
    """'{"format": 99}'""": "newer Ladder",
    "replace(:body, 'ada', 'eve')": "match its hash",
}
BAD_BYTES = dict.fromkeys(["x'00ff'", "replace(:body, 'ada', cast(x'ff' AS text))"], "damaged")


def test_pages_without_progress_hold_every_other_entry_once(site):
    job, service = eventful(site), site.service()

    def compare(**filters):
        for newest_first in (False, True):
            query = {**filters, "newest_first": newest_first}
            whole = list(service.audit_log(LogQuery(**query)))
            quiet = service.audit_log(LogQuery(**query, skip_progress=True), page_size=2)
            assert list(quiet) == [one for one in whole if one.action not in log.PROGRESS] != []

    for filters in (
        {},
        {"job": job.id},
        {"actor": "ADA"},
        {"code": "SAV"},
        {"since": "2020-01-01"},
    ):
        compare(**filters)
    asked = LogQuery(action="chunk.solved", job=job.id, skip_progress=True)
    assert len(list(service.audit_log(asked))) == 3
    with site.database.write() as connection:
        log.append(connection, Actor("ada"), Event("of.a.later.release"))
    compare()


def applied_plan(site):
    site.add_catalogue("bank", BANK)
    job = site.solved([("SAV", "LON")], "bank")
    site.service("bob").approve(job.id, "Fine")
    site.service().reconcile(job.id, *(text_file(["key,code", f"1,{c}"]) for c in ("SAV", "LON")))
    assert site.service().status(job.id).applied
    return job


@pytest.fixture
def web(site):
    token = site.token("root", "admin")
    cookies = {SESSION: access.start_session(site.database, token, 600, None)}
    headers = {"Authorization": f"Bearer {token}"}
    with (
        site.serving() as url,
        httpx2.Client(base_url=url, headers=headers, cookies=cookies) as web,
    ):
        yield web


@pytest.mark.server
def test_a_damaged_entry_is_named_and_hides_nothing_else(site, web):
    job, service = applied_plan(site), site.service()
    rival = site.solved([("SAV", "SAN")], "bank")
    replan = service.wait(service.replan(job.id).id)
    indexes = [entry.index for entry in service.audit_log()]
    [(index, body)] = site.sql(
        "SELECT \"index\", body FROM audit_entries WHERE action LIKE 'plan.%'"
    )
    named = f"Audit entry {index} "
    drop_triggers(site)
    for damage, why in (DAMAGE | (BAD_BYTES if site.database.is_sqlite else {})).items():
        site.sql(f'UPDATE audit_entries SET body = {damage} WHERE "index" = {index}', body=body)
        listed = list(service.audit_log(page_size=index + 1))
        assert [entry.index for entry in listed] == indexes
        [entry] = [entry for entry in listed if entry.is_unreadable]
        assert (entry.index, entry.actor, entry.job) == (index, "ada", job.id)
        assert why in entry.gist

        rows = list(csv.DictReader(web.get("/audit/download").text.splitlines()))
        lines = list(map(json.loads, web.get("/v1/audit/export?format=jsonl").text.splitlines()))
        for items in (rows, lines, web.get("/v1/audit/entries").json()["items"]):
            assert [int(item["index"]) for item in items] == indexes
            assert named in str(items[index]["details"])
        for path in ("/audit", "/jobs", f"/jobs/{job.id}", "/v1/jobs", f"/v1/jobs/{job.id}"):
            reply = web.get(path)
            assert reply.status_code == 200, path
            assert re.search(rf"[Aa]udit entry {index}\b", reply.text), path
            assert not any(claim in reply.text for claim in ("Fit to apply", "Applied:")), path
        assert named in web.get("/v1/register?format=csv").text
        assert all(web.get(f"/jobs/{other.id}").is_success for other in (rival, replan))

        assert service.status(job.id).applied is None
        with pytest.raises(Refused, match=named):
            list(service.rollouts(job.id))
        assert f"audit entry {index}" in "\n".join(service.verify().problems), damage
    printed = site.run("audit", "log")
    assert (named in printed.stdout, len(printed.stdout.splitlines())) == (True, len(indexes) + 1)


@pytest.mark.server
@pytest.mark.parametrize("details", [{"moved": 1}, {"state": "applied", "counted": 1, "target": 1}])
def test_an_intact_entry_with_odd_details_fails_closed(site, web, details):
    job = applied_plan(site)
    with site.database.write() as connection:
        log.append(connection, Actor("eve"), Event(Action.PLAN_RECONCILED, job.id, details))
    assert web.get("/audit").is_success
    assert "has been applied is not known" in web.get("/jobs").text
    page = web.get(f"/jobs/{job.id}").text
    assert re.search("fails its check|has been applied is not known", page)
    assert "Fit to apply" not in page
    assert site.service().status(job.id).applied is None
    with pytest.raises(Refused, match="damaged"):
        site.service().rollouts(job.id)
    with suppress(Refused):  # it may not get as far as a verdict
        assert not site.service().check(job.id).ok


def test_a_damaged_import_stops_only_the_plans_on_its_catalogue(site):
    site.add_catalogue("other", BANK)
    spoilt, sound, service = (
        site.solved([("SAV", "LON")], "other"),
        applied_plan(site),
        site.service(),
    )
    [(body,)] = site.sql('SELECT body FROM audit_entries WHERE "index" = 0')
    drop_triggers(site)
    for damage in DAMAGE:
        site.sql(f'UPDATE audit_entries SET body = {damage} WHERE "index" = 0', body=body)
        assert service.check(sound.id).ok
        with pytest.raises(Refused, match="catalogue other@1"):
            service.check(spoilt.id)
        assert "audit entry 0" in "\n".join(service.verify().problems)
