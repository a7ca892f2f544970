"""A plan's page offers a request to exactly those people from whom it would be accepted."""

import pytest

from ladder.shapes import Rules
from tests.support.site import text_file

# What shows that a page offers each request, and how the API is asked for it.
REQUESTS = {
    'value="approve"': ("reviews", {"decision": "approve", "reason": "Fine"}),
    'value="reject"': ("reviews", {"decision": "reject", "reason": "Wrong"}),
    '/withdraw"': ("withdraw", {"reason": "Not needed"}),
}


def plan_that_is(web, stage):
    """The admin submits it, so one person has every right and is still no second person."""
    admin, reviewer = web.site.service("admin"), web.site.service("reviewer")
    job = admin.wait(admin.submit([("SAV", "LON")], "products").id).id
    if stage in ("approved", "applied"):
        reviewer.approve(job, "Fine")
    if stage == "applied":
        admin.reconcile(job, *(text_file(["key,code", f"1,{code}"]) for code in ("SAV", "LON")))
    if stage == "rejected":
        reviewer.reject(job, "Wrong")
    if stage == "withdrawn":
        admin.withdraw(job, "Not needed")
    if stage == "superseded":
        reviewer.approve(admin.wait(admin.replan(job, rules=Rules(max_steps=9)).id).id, "Fine")
    return job


@pytest.mark.parametrize(
    "stage", ["pending", "approved", "applied", "rejected", "withdrawn", "superseded"]
)
def test_a_request_is_offered_if_and_only_if_it_is_accepted(web, stage):
    job = plan_that_is(web, stage)
    for who in web.tokens:
        page = web.visit(who, "GET", f"/jobs/{job}").raise_for_status().text
        for sign, (path, body) in REQUESTS.items():
            reply = web(who, "POST", f"/v1/jobs/{job}/{path}", json=body)
            assert reply.is_success == (sign in page), (who, sign, reply.text)
            if reply.is_success:
                job = plan_that_is(web, stage)


def test_approving_an_older_plan_says_what_it_supersedes(web):
    ada, bob = web.site.service(), web.site.service("bob")
    old = plan_that_is(web, "pending")
    new = ada.wait(ada.replan(old, rules=Rules(max_steps=9)).id).id
    assert ada.status(old).notes == [f"Approving this plan supersedes the newer plan {new}."]
    assert "has superseded 1 newer plan" in " ".join(bob.approve(old, "Fine").notes)
    bob.reject(old, "I meant the other one")  # as that note advises
    assert bob.approve(new, "Fine").notes == []


def test_a_look_up_is_nowhere_said_to_await_sign_off(web):
    ada = web.site.service()
    ada.plan("SAV", "LON", "products")
    [job] = ada.jobs()
    assert "await" not in web.visit("admin", "GET", f"/jobs/{job.id}").text.lower()
    assert "await" not in ada.check(job.id).model_dump_json()


def test_a_withdrawal_sent_twice_is_one_and_one_with_no_reason_is_refused(web):
    path = f"/jobs/{plan_that_is(web, 'pending')}/withdraw"
    assert "needs a reason" in web.visit("admin", "POST", path, {"reason": " "}).text
    sent = [web.visit("admin", "POST", path, {"reason": "One\r\nTwo"}) for _ in range(2)]
    assert [reply.status_code for reply in sent] == [303, 303]
    assert "withdrawn already" in web.visit("admin", "POST", path, {"reason": "Other"}).text


def test_a_decision_on_a_plan_that_was_tampered_with_is_refused_and_its_reason_kept(web):
    job = plan_that_is(web, "pending")
    web.site.sql("UPDATE jobs SET submitted_by = 'mallory'")
    form = {"decision": "approve", "reason": "Read with care"}
    page = web.visit("reviewer", "POST", f"/jobs/{job}/review", form).text
    assert "no decision is recorded" in page
    assert "Read with care" in page
