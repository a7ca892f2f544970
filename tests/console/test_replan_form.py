"""A replan keeps what was not changed, and no form makes a job that exists."""

import html
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ladder import Rules
from tests.console.test_every_page import faults_of
from tests.console.test_wording import FOR_A_TERMINAL
from tests.support.data import MAPPING, numbers


def sent(page, console, button):
    """Press a button, and return the job that it leads to."""
    page.button(button).click()
    page.wait_for_url(re.compile(r"/jobs/\w+(\?reused=true)?$"))
    return console.service.wait(re.search(r"/jobs/(\w+)", page.url)[1], timeout=120)


def test_one_rule_is_changed_and_the_others_stay(page, console):
    rules = Rules(avoid=["SAN", "SOL"], lock=[2], max_steps=0, require_old=True)
    job = console.plan(rules=rules)
    page.sign_in(console, "submitter", f"/jobs/{job.id}/replan")
    expect(page.field("Most steps")).to_have_value("0")
    page.field("Locked positions").fill("")
    assert sent(page, console, "Replan").rules == rules.model_copy(update={"lock": []})


def test_a_long_list_is_kept_with_its_notes_and_is_not_in_the_page(page, console):
    codes = numbers(3000, 6)
    job = console.plan(rules=Rules(avoid=codes, avoid_notes=["live.txt: Read as text."]))
    page.sign_in(console, "submitter", f"/jobs/{job.id}/replan")
    assert codes[-1] not in page.content()
    assert faults_of(page) == []
    page.field("Codes to avoid").fill("SAN")
    kept = sent(page, console, "Replan")
    assert set(kept.rules.avoid) == {*codes, "SAN"}
    assert kept.rule_notes[0] == job.rule_notes[0]

    page.goto(f"{console.url}/jobs/{job.id}/replan")
    page.field("Keep the job's 3,000 avoided codes").uncheck()
    dropped = sent(page, console, "Replan")
    assert (dropped.rules, dropped.rule_notes) == (Rules(), [])


def test_a_corrected_file_is_read_as_told_and_kept_off_live_codes(page, console):
    job = console.plan()
    page.sign_in(console, "submitter", f"/jobs/{job.id}/replan")
    page.choose("Corrected file", "second,first\nSON,SAV\n")
    page.get_by_text("How to read the file").click()
    page.field("Column of old codes").fill("first")
    page.field("Column of new codes").fill("second")
    page.field("Keep off every live code").check()
    [row] = console.service.results(sent(page, console, "Replan").id)
    assert (row.old, row.new, row.outcome) == ("SAV", "SON", "blocked")


def test_a_link_preselects_the_remaining_rows(page, console):
    job = console.plan([("SAV", "LON"), ("BND", "CRD")])
    console.site.service("bob").approve(job.id, "Fine")
    page.sign_in(console, "submitter", f"/jobs/{job.id}/replan?remaining=true")
    expect(page.field("Only the remaining rows")).to_be_checked()
    rest = sent(page, console, "Replan")
    assert (rest.follows, rest.total) == (job.id, 1)


def test_a_replan_that_exists_is_not_made_again_whoever_made_it(page, console):
    job = console.plan()
    theirs = console.site.service("bob").replan(job.id, title="Bob's")
    page.sign_in(console, "submitter", f"/jobs/{job.id}/replan")
    assert sent(page, console, "Replan").id == theirs.id
    expect(page.locator("#reused")).to_contain_text("no new one was made")
    page.go_back()
    page.field("Most steps").fill("9")
    assert sent(page, console, "Replan").id != theirs.id
    expect(page.locator("#reused")).to_have_count(0)


@pytest.mark.parametrize("ending", ["reject", "withdraw"])
def test_back_and_submit_leads_to_the_job_until_it_is_set_aside(page, console, ending):
    name = console.catalogue()

    def submit(title=""):
        page.field("Mapping").set_input_files(MAPPING)
        page.field("Catalogue").select_option(f"{name}@1")
        page.field("Title").fill(title)
        job = sent(page, console, "Submit")
        assert page.locator("#reused").count() == (job.id in made)
        made.add(job.id)
        page.go_back()
        return job.id

    made = set()
    page.sign_in(console, "submitter", "/submit")
    first = submit()
    assert submit() == first
    page.reload()
    assert submit() == first
    getattr(console.site.service("bob" if ending == "reject" else "submitter"), ending)(first, "No")
    second = submit()
    assert second != first
    assert submit() == second
    assert submit("Another title") not in (first, second)


def test_a_cancelled_job_can_be_submitted_again(local):
    service = replace(local.service(), reuses_jobs=True)
    service.import_catalogue("few", ["SAV", "SAN"])
    first = service.submit([("SAV", "SAN")], "few")
    assert service.submit([("SAV", "SAN")], "few").id == first.id
    service.cancel(first.id)
    assert service.submit([("SAV", "SAN")], "few").id != first.id


def test_no_page_shows_a_flag_a_command_or_a_librarys_words(page, own_console):
    console = own_console()
    rules = Rules(lock=[1], require_old=True)
    name = console.catalogue(["0741", "0742", "1742"])
    job = console.service.submit([("741", "742"), ("0742", "1742"), ("0743", "0742")], name, rules)
    here = f"/jobs/{job.id}"
    page.sign_in(console, "admin")

    def shows(words, text):
        text = html.unescape(text)
        assert words in text
        assert not FOR_A_TERMINAL.search(text), words
        assert not re.search("Input should|Field required|Method Not Allowed|boundary", text)

    def opened(path):
        return page.request.get(console.url + path).text()

    shows("to start one", opened(here))
    shows("set the option “width” to 4", opened(here))
    shows("to start one", opened("/jobs"))
    shows("Look for it under Jobs", opened("/jobs/ffffffff"))
    shows("import one under Catalogues", opened("/catalogues/none"))
    guard = {"csrf": opened("/session")}
    pack = page.request.post(f"{console.url}/audit/evidence/{job.id}", form=guard)
    shows("press Retry", pack.text())
    shows("takes a whole number", opened(f"{here}/rows?after=x"))
    shows("cannot be opened in that way", opened(f"{here}/cancel"))
    broken = {"data": "x", "headers": {"Content-Type": "multipart/form-data"}}
    shows("did not arrive whole", page.request.post(f"{console.url}/submit", **broken).text())
    lacking = {"form": {**guard, "action": "submit"}}
    shows("No file came", page.request.post(f"{console.url}/submit", **lacking).text())

    console.site.worker(wait=False)
    console.service.wait(job.id, timeout=120)
    shows("which is locked", opened(f"{here}/rows"))
    page.goto(f"{console.url}{here}/replan")
    page.field("Locked positions").fill("first")
    page.button("Replan").click()
    expect(page.get_by_role("alert")).to_have_text("“Locked positions” takes a whole number.")
    page.choose("File of codes to avoid", "SAN,SON\nSAL,SOL\nLOL,LON\n")
    page.button("Replan").click()
    expect(page.get_by_role("alert")).to_contain_text(
        "The file has several columns: 1 (starting 'SAN'), 2 (starting 'SON'). Save the codes alone"
    )
