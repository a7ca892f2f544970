"""A decision can be tied to the findings that were read."""

import re

import pytest

from ladder import Client, errors
from tests.support.office import Office
from tests.support.ways import through


@through("http")
@pytest.mark.parametrize("decision", ["approve", "reject"])
def test_a_decision_is_refused_if_the_findings_changed_since_check_printed_them(cli, decision):
    office = Office(cli.site)
    job = office.plan("SAV,SAL BND,CRD")
    seen = cli.json("check", job, exits=1)["seen"]
    assert f"--seen {seen}" in cli("check", job, "--allow=unapproved", "--allow=exceptions").stdout
    office.approved("SAV,SAN")
    decide = decision, job, "--reason", "Read it", "--seen"
    for wrong in (seen, ""):
        assert "findings have changed" in cli(*decide, wrong, actor="bob", exits=2).stderr
    now = cli.json("check", job, exits=1)["seen"]
    assert len(cli.json(*decide, now, actor="bob")["reviews"]) == 1


def test_the_page_the_api_and_the_client_share_a_digest_that_outlasts_an_approval(serve):
    web = serve(approvals=3)
    office = Office(web.site)
    office.approved("SAV,SAN")
    job = office.plan("SAV,LON SAB,SAL")
    page = web.visit("reviewer", "GET", f"/jobs/{job}").text
    [seen] = re.findall('name="seen" value="(.+?)"', page)
    assert web("reviewer", "GET", f"/v1/jobs/{job}/check").json()["seen"] == seen

    form = {"decision": "approve", "reason": "Fine", "seen": seen}
    assert web.visit("reviewer", "POST", f"/jobs/{job}/review", form).is_redirect
    assert web("admin", "POST", f"/v1/jobs/{job}/reviews", json=form).status_code == 201
    with Client(web.url, web.site.token("cy", "reviewer")) as client:
        for decide in (client.approve, client.reject):
            with pytest.raises(errors.Refused, match="findings have changed"):
                decide(job, "Fine", seen="0" * 64)
        assert client.approve(job, "Fine", seen=seen).review == "approved"
        assert client.check(job).seen == seen
