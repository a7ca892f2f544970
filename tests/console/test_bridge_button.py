"""The button that takes a registered bridge up never replans rows whose work has begun."""

import re

import pytest

from tests.support.site import text_file


def replan_forms(web, job):
    """The label and the fields of each form that the bridge's card posts to plan again."""
    page = web.visit("submitter", "GET", f"/jobs/{job}").text
    card = re.search('<section class="card" id="bridge">.*?</section>', page, re.DOTALL)[0]
    return [
        (
            re.search("<button.*?>(.*?)</button>", form)[1],
            dict(re.findall('name="(?!csrf)(.*?)" value="(.*?)"', form)),
        )
        for form in re.findall('<form[^>]*/replan">.*?</form>', card, re.DOTALL)
    ]


@pytest.mark.parametrize("now_on", ["LON", "SAN"], ids=["applied", "in progress"])
def test_a_plan_whose_accounts_have_moved_gets_a_plan_of_its_remaining_rows(web, now_on):
    ada, grace = web.site.service("submitter"), web.site.service("grace")
    job = web.site.solved([("SAV", "LON"), ("BND", "CRD")], "products").id
    ada.import_catalogue("products", ada.bridge(job).register, add=True)
    assert [label for label, _ in replan_forms(web, job)] == ["Replan on products@2"]

    grace.approve(job, "Fine")
    ada.reconcile(job, *(text_file(["key,code", f"1,{code}"]) for code in ("SAV", now_on)))
    [(label, fields)] = replan_forms(web, job)
    assert label == "Plan the remaining rows on products@2"

    reply = web.visit("submitter", "POST", f"/jobs/{job}/replan", fields)
    follower = ada.wait(reply.headers["Location"].removeprefix("/jobs/"))
    assert (follower.follows, follower.replaces) == (job, None)
    assert [(row.old, row.outcome) for row in ada.results(follower.id)] == [("BND", "found")]
    grace.approve(follower.id, "Fine")
    assert ada.status(job).review == "approved"
    assert replan_forms(web, job) == []


def test_the_button_plans_on_the_version_that_it_names(web):
    ada = web.site.service("submitter")
    job = web.site.solved([("BND", "CRD")], "products").id
    ada.import_catalogue("products", ada.bridge(job).register, add=True)
    [(label, fields)] = replan_forms(web, job)
    ada.import_catalogue("products", ["XYZ"], add=True)
    reply = web.visit("submitter", "POST", f"/jobs/{job}/replan", fields)
    made = ada.status(reply.headers["Location"].removeprefix("/jobs/"))
    assert (label, made.catalogue) == ("Replan on products@2", "products@2")
