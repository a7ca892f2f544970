"""The advice on a job's page can be followed to the letter."""

import html
import re
from typing import NamedTuple

import pytest

from ladder.errors import Refused
from ladder.shapes import Rules
from tests.support.site import text_file


class Advice(NamedTuple):
    text: str
    links: dict[str, str]  # by their labels, the most useful first


def pairs(rows):
    return [row.split(",") for row in rows.split()]


class Analyst:
    def __init__(self, web):
        self.web, self.service = web, web.site.service("submitter")

    def plan(self, rows, catalogue="products", **rules):
        job = self.service.submit(pairs(rows), catalogue, Rules(**rules))
        return self.service.wait(job.id).id

    def replan(self, job, rows=None, **options):
        return self.service.wait(
            self.service.replan(job, file=rows and pairs(rows), **options).id
        ).id

    def approve(self, job):
        self.web.site.service("grace").approve(job, "Fine")

    def apply(self, job, old, new):
        self.approve(job)
        extracts = (text_file(["key,code", f"1,{code}"]) for code in (old, new))
        assert self.service.reconcile(job, *extracts).ok

    def page(self, path, who="admin"):
        return html.unescape(self.web.visit(who, "GET", path).raise_for_status().text)

    def advice(self, job, who="admin"):
        page = self.page(f"/jobs/{job}", who)
        card = re.search('id="verdict".*?>(.*?)</section>', page, re.DOTALL)[1]
        links = re.findall('<a [^>]*href="(.*?)">(.*?)</a>', card)
        return Advice(re.sub("<.*?>", "", card), {label: href for href, label in links})

    def send_as_opened(self, path, **changes):
        """Send the replan's form as a browser would, and return the job that it makes."""
        form = re.search('<form class="card".*?</form>', self.page(path, "submitter"), re.DOTALL)[0]
        fields = dict(
            re.findall('<input type="(?:hidden|text|number)" name="(.*?)" value="(.*?)"', form)
        )
        fields |= dict.fromkeys(re.findall('type="checkbox" name="([^"]*)" checked', form), "on")
        fields |= re.findall('<textarea name="(.*?)".*?>(.*?)</textarea>', form, re.DOTALL)
        for name, options in re.findall('<select name="(.*?)">(.*?)</select>', form, re.DOTALL):
            chosen = re.search('value="([^"]*)" selected', options)
            fields[name] = (chosen or re.search('value="(.*?)"', options))[1]
        del fields["csrf"]
        reply = self.web.visit("submitter", "POST", path.partition("?")[0], fields | changes)
        return self.service.wait(re.search(r"/jobs/(\w+)", reply.headers["Location"])[1])


@pytest.fixture
def ada(web):
    return Analyst(web)


def test_a_mistyped_old_code_is_corrected_and_not_bridged(ada):
    job = ada.plan("SAL,PEN QQV,LON")
    text, links = ada.advice(job)
    assert "1 row with no chain starts from a code that is not registered: QQV." in text
    assert "Propose a bridge" not in text
    assert next(iter(links)) == "Correct the rows"
    assert re.findall("Row (.)", ada.page(links["See those old codes"])) == ["2"]
    [note] = ada.service.bridge(job).notes
    assert "QQV. A typing error needs a corrected file" in note
    assert "1 row needs more registered codes" in ada.advice(ada.plan("BND,CRD QQV,LON")).text


def test_a_file_on_the_wrong_catalogue_is_led_to_the_right_one(ada):
    job = ada.plan("1001,1012 1002,1012 1001,9999", avoid_live=True)
    text = ada.advice(job).text
    assert "it may be the wrong one" in text
    assert "Correct the file" not in text

    ada.service.import_catalogue("branches", ["1001", "1002", "1012"])
    text, links = ada.advice(job)
    assert "Correct the file" not in text
    made = ada.send_as_opened(links["Replan on branches@1"])
    assert (made.catalogue, made.rules.avoid) == ("branches@1", ["1001", "1002", "1012"])
    assert (made.counts["found"], made.counts["blocked"]) == (1, 1)


def test_a_new_code_is_corrected_unless_it_has_been_registered_since(ada):
    job = ada.plan("SAV,LOM")
    ada.service.import_catalogue("unrelated", ["LOM", "SAV"])
    assert "Correct the file" in ada.advice(job).text
    ada.service.import_catalogue("products", ["LOM"], add=True)
    assert ada.send_as_opened(ada.advice(job).links["Replan on products@2"]).counts["found"] == 1


def test_a_plan_with_no_chain_is_neither_signed_nor_run_and_leads_to_its_rows(ada):
    job = ada.plan("SAV,LOM")
    assert "Browse and search all rows" in ada.page(f"/jobs/{job}")
    pending = ada.advice(job)
    assert "nothing to apply" in pending.text
    assert "signed" not in pending.text
    assert pending.links == {
        "Correct the rows": f"/jobs/{job}/replan",
        "See the rows": f"/jobs/{job}/rows",
    }
    assert "Only a submitter or an admin can replan" in ada.advice(job, "reviewer").text
    ada.approve(job)
    assert ada.advice(job) == pending


@pytest.mark.parametrize("rows", ["SAV,LOM", "SAV,SAV", "SAV,SAV SAL,LOM"])
def test_a_plan_that_moves_no_account_gets_no_runbook(ada, rows, tmp_path):
    ada.approve(job := ada.plan(rows))
    text, links = ada.advice(job)
    assert "nothing to apply" in text
    assert list(links) == ["Correct the rows", "See the rows"]
    with pytest.raises(Refused, match=r"No account can move.*replan"):
        ada.service.runbook(job, tmp_path / "out", accounts=text_file(["key,code", "1,SAV"]))
    assert not ada.service.status(job).applying.has_begun


def test_splits_are_told_of_before_the_sign_off(ada):
    text, links = ada.advice(ada.plan("SAV,LON SAV,SOL"))
    assert re.search("1 old code is sent to several.*a slip.*assigns.*more approval", text, re.S)
    assert list(links) == ["Correct the rows", "Decide"]


def test_a_bridge_is_advised_for_blocked_rows_only_where_it_could_help(ada):
    for rules in ({"lock": [1]}, {"max_steps": 2}):
        assert "bridge" not in ada.advice(ada.plan("SAV,LON", **rules)).text
    job = ada.plan("SAV,LON", avoid_live=True)
    assert "Propose a bridge that keeps to them" in ada.advice(job).text
    ada.service.bridge(job, max_steps=2)
    assert "Propose one with more" in ada.advice(job).text
    assert ada.service.bridge(job).register
    ada.service.register_bridge(job)
    assert ada.send_as_opened(ada.advice(job).links["Replan"]).counts["found"] == 1


@pytest.mark.parametrize("slip", ["CAP,LNO", "QQP,CAR"])
@pytest.mark.parametrize("source", ["the first", "the correction"])
def test_no_page_leads_from_a_correction_to_a_newer_plan_that_lacks_it(ada, slip, source):
    first = ada.plan(f"SAL,PEN {slip}")
    mended = ada.replan(first, "SAL,PEN CAP,CAR")
    assert f'/jobs/{mended}/replan">Replan that job instead' in ada.page(f"/jobs/{first}/replan")
    unmended = ada.replan(first if source == "the first" else mended, f"SAL,PEN {slip}")
    assert ada.advice(first).links["Go to the newer plan"] == f"/jobs/{mended}"
    assert ada.advice(mended).links == {"Decide": "#sign-off"}
    assert ada.advice(unmended).links["Go to the corrected plan"] == f"/jobs/{mended}"
    assert (
        f"Job {mended} has corrections that this one lacks." in ada.service.status(unmended).notes
    )
    assert "lacks the corrections of" in ada.page(f"/jobs/{unmended}", "reviewer")

    ada.service.withdraw(mended, "The first file was right")
    assert ada.advice(first).links["Go to the newer plan"] == f"/jobs/{unmended}"


def test_stricter_rules_lead_on_and_a_worse_correction_does_not(ada):
    first = ada.plan("SAV,LOM SAL,PNE")
    strict = ada.replan(ada.replan(first, "SAV,LON SAL,PEN"), rules=Rules(avoid_live=True))
    ada.replan(first, "SAV,LON SAL,PNE")
    assert ada.advice(first).links["Go to the newer plan"] == f"/jobs/{strict}"


def test_rows_that_another_job_has_taken_up_are_not_asked_for_again(ada):
    job = ada.plan("FXD,FXR CUR,LNO BND,CRD")
    follower = ada.replan(job, "CUR,FUR BND,BNK", remaining=True)
    text, links = ada.advice(job)
    assert not re.search("Correct|bridge", text)
    assert links == {
        "Go to the plan of the remaining rows": f"/jobs/{follower}",
        "Decide": "#sign-off",
    }
    assert "Propose a bridge" not in ada.page(f"/jobs/{job}")

    ada.apply(job, "FXD", "FXR")
    ada.service.withdraw(follower, "Not yet")
    assert "Plan the remaining rows" in ada.advice(job).links
    ada.apply(follower := ada.replan(follower), "CUR", "FUR")
    assert "in another job, which is applied" in ada.advice(job).text
    [left_out] = (one for one in ada.service.check(job).findings if one.kind == "exceptions")
    assert left_out.message.endswith(f"What remains is in job {follower}, which is applied.")


def test_a_runbook_is_held_back_once_its_rows_are_corrected(ada, tmp_path):
    ada.approve(first := ada.plan("SAV,LON SAL,PNE"))
    names = {"dialect": "sqlite", "table": "accounts", "key": "id", "column": "product"}
    ada.service.runbook(first, tmp_path / "runbook", **names)
    assert "Have the runbook run" in ada.advice(first).text
    mended = ada.replan(first, "SAV,LON SAL,PEN")
    text, links = ada.advice(first)
    assert "hold it back" in text
    assert links["Go to the newer plan"] == f"/jobs/{mended}"
    ada.approve(mended)
    assert list(ada.advice(first).links) == ["Go to the approved plan", "Abandon a target"]


def test_a_plan_that_was_replaced_after_it_moved_accounts_can_be_got_back(ada):
    ada.apply(first := ada.plan("SAV,LON"), "SAV", "LON")
    ada.approve(second := ada.replan(first, rules=Rules(max_steps=9)))
    text, links = ada.advice(first)
    assert "have that plan withdrawn" in text
    assert links["Go to the approved plan"] == f"/jobs/{second}"
    assert ada.advice(second).links == {
        "Go to the plan that moved them": f"/jobs/{first}",
        "Withdraw this one": f"/jobs/{second}/withdraw",
    }
    ada.service.withdraw(second, "The first has been run")
    assert "Evidence" in ada.advice(first).links


def test_the_replans_form_says_which_live_codes_it_keeps_off(ada):
    ada.service.import_catalogue("few", ["SAV", "SAN", "SON"])
    first = ada.plan("SAV,SON", "few", avoid_live=True, avoid=["XYZ"])
    ada.service.import_catalogue("few", ["SOV"], add=True)
    path = f"/jobs/{ada.replan(first)}/replan"
    page = ada.page(path)
    assert "which means the 3 codes of few@1" in page
    assert 'name="avoid_live"' not in page
    assert ">XYZ</textarea>" in page
    assert ada.send_as_opened(path).rules.avoid == ["SAN", "SAV", "SON", "XYZ"]
    assert ada.send_as_opened(path, live="all").rules.avoid == ["SAN", "SAV", "SON", "SOV", "XYZ"]
    assert ada.send_as_opened(path, live="none").rules.avoid == ["XYZ"]
    ada.service.import_catalogue("few", ["SAV", "SON"])  # SAN was never listed by hand
    assert ">XYZ</textarea>" in ada.page(f"/jobs/{ada.replan(first)}/replan")


def test_a_refusal_of_the_bridge_stands_beside_it(ada):
    ada.service.bridge(job := ada.plan("BND,CRD"))
    page = ada.web.visit("submitter", "POST", f"/jobs/{job}/cancel-bridge").text
    assert page.count("nothing to cancel") == 1
    assert re.search(
        r'autofocus>[^\n]*nothing to cancel.</p>\s*</div>\s*<section[^>]*"bridge"', page
    )


def test_an_old_code_that_a_correction_lost_is_brought_up_before_sign_off(ada):
    job = ada.replan(ada.plan("SAV,LON SAL,PEN"), "SAX,LON SAL,PEN")
    text, links = ada.advice(job)
    assert "1 registered old code is no longer in the plan" in text
    assert next(iter(links)) == "Correct the rows"


def test_a_bridge_that_was_registered_from_another_job_is_not_asked_for_again(ada):
    first = ada.plan("BND,CRD SAV,LOM")
    ada.service.bridge(first)
    corrected = ada.replan(first, "BND,CRD SAV,LON")
    ada.web.site.service().register_bridge(first)
    text, links = ada.advice(corrected)
    assert "Propose a bridge" not in text
    assert ada.send_as_opened(links["Replan"]).counts["found"] == 2


def test_the_rows_that_remain_are_not_taken_for_a_file_on_the_wrong_catalogue(ada):
    first = ada.plan("SAV,LON SAL,PEN QQA,QQB")
    ada.approve(first)
    assert "Approved, without 1 row." in ada.advice(first).text
    text = ada.advice(ada.replan(first, remaining=True)).text
    assert "wrong one" not in text
    assert "have an admin register it first" in text


def test_a_target_that_was_named_by_mistake_is_no_dead_end(ada, tmp_path):
    job = ada.plan("SAV,LON")
    ada.approve(job)
    for column in ("prdct", "product"):
        names = {"dialect": "sqlite", "table": "accounts", "key": "id", "column": column}
        ada.service.runbook(job, tmp_path / column, **names)
    text, links = ada.advice(job)
    assert re.search("“accounts.prdct”.*by mistake.*have a reviewer abandon", text, re.DOTALL)
    assert any(link.endswith("/abandon") for link in links.values())


def test_an_applied_plan_says_how_to_tidy_up(ada):
    first = ada.plan("BND,CRD")
    ada.web.site.service().register_bridge(ada.service.bridge(first).job)
    ada.apply(job := ada.replan(first), "BND", "CRD")
    assert re.search("cleanup.sql.*Retire the temporary codes", ada.advice(job).text)
