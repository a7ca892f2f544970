"""No part of a query is dropped: a filter may be repeated, and anything else is refused."""

import re

import pytest

from ladder import Client
from ladder.errors import BadInput
from ladder.shapes import LogQuery
from ladder_core.any_of import MOST_VALUES
from tests.support.forking import ForkingSite
from tests.support.web import Web

pytestmark = pytest.mark.server

SEVERAL = {"id", "state", "review", "catalogue", "by", "code", "ticket", "title"}
SEVERAL |= {"job", "actor", "subject", "action", "outcome", "allow"}


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with ForkingSite(tmp_path_factory.mktemp("queries")) as site:
        yield Web(site, site.enter_context(site.serving()))


@pytest.fixture(scope="module")
def plans(web):
    """Three plans that differ in all that a filter looks at. The last has been rejected."""
    made = []
    for name, pair in [("ann", ("AA", "AB")), ("bob", ("BA", "BB")), ("cy", ("CA", "CB"))]:
        web.site.add_catalogue(name, pair)
        service = web.site.service(name)
        job = service.submit([pair], name, title=f"By {name}", ticket=f"CHG-{name}")
        made.append(service.wait(job.id, timeout=60).id)
    web.site.service("rae").reject(made[2], "Not wanted")
    return made


@pytest.fixture
def client(web):
    with Client(web.url, web.tokens["admin"]) as client:
        yield client


def routes(web):
    """Each route's method and a path, and the names that its query takes."""
    for path, methods in web(None, "GET", "/openapi.json").json()["paths"].items():
        for method, route in methods.items() if path.startswith("/v1") else ():
            names = [one["name"] for one in route.get("parameters", ()) if one["in"] == "query"]
            yield method, re.sub(r"\{\w+\}", "none", path), names


def test_every_route_refuses_a_parameter_that_it_does_not_know(web):
    replies = [web("admin", method, f"{path}?colour=red") for method, path, _ in routes(web)]
    assert len(replies) > 40
    assert {(one.status_code, one.json()["option"]) for one in replies} == {(422, "colour")}
    assert web(None, "GET", "/v1/jobs?colour=red").status_code == 401
    assert "Did you mean `state`?" in web("admin", "GET", "/v1/jobs?status=x").json()["detail"]


def test_every_route_refuses_a_second_value_that_it_could_not_use(web):
    for method, path, names in routes(web):
        for name in names:
            detail = web("admin", method, f"{path}?{name}=1&{name}=2").text
            is_filter = name in SEVERAL and path != "/v1/trace"
            assert (f"`{name}` takes one value" in detail) != is_filter, (path, name)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("catalogue", ["ann", "cy@1"]),
        ("by", ["ANN", "cy"]),
        ("code", ["aa", "CB"]),
        ("ticket", ["chg-ann", "CHG-cy"]),
        ("title", ["by ann", "cy"]),
    ],
)
def test_a_repeated_filter_lists_the_jobs_that_match_either_value(client, plans, name, values):
    assert [job.id for job in client.jobs(**{name: values})] == [plans[2], plans[0]]
    register = b"".join(client.export_register(**{name: values})).decode()
    assert [job in register for job in plans] == [True, False, True]
    assert [job.id for job in client.jobs(review="pending", **{name: values})] == [plans[0]]


def test_states_and_reviews_may_be_repeated_in_either_order(client, plans):
    for step in (1, -1):
        found = client.jobs(["succeeded", "failed"][::step], ["pending", "rejected"][::step])
        assert set(plans) <= {job.id for job in found}
    assert list(client.jobs(["queued", "failed"])) == []


def test_the_logs_filters_may_be_repeated(client, plans):
    ends = ["job.submitted", "job.succeeded"]
    for filters in ({"job": plans[::2]}, {"code": ["AA", "CA"]}):
        found = client.audit_log(LogQuery(action=ends, **filters))
        assert [(one.job, one.action) for one in found] == [
            (j, a) for j in plans[::2] for a in ends
        ]
    found = client.audit_log(LogQuery(actor=["ann", "cy"], action=ends[0], job=""))
    assert [entry.job for entry in found] == plans[::2]


def test_the_filters_of_results_may_be_repeated(web, client):
    job = web.site.solved([("SAV", "LON"), ("BND", "CRD"), ("SAV", "TOOLONG")], "products").id
    for filters in ({"outcome": ["found", "no_chain"]}, {"code": ["SON", "CRD"]}):
        assert [row.row for row in client.results(job, **filters)] == [1, 2]
        assert b"".join(client.export(job, "jsonl", **filters)).count(b"\n") == 2


def test_the_command_repeats_a_filter_too(web, plans):
    listed = web.site.run("jobs", "--by", "ann", "--by", "cy").stdout
    assert [job in listed for job in plans] == [True, False, True]


@pytest.mark.parametrize("values", [[], [""], ["AA", " "], ["AA"] * (MOST_VALUES + 1)])
def test_no_value_a_blank_or_too_many_do_not_pass_for_no_filter(client, values):
    with pytest.raises(BadInput):
        client.jobs(code=values)


def test_the_most_values_can_be_searched_for(client, plans):
    codes = ["AA", *(f"Ab{number}" for number in range(MOST_VALUES - 1))]
    assert [job.id for job in client.jobs(code=codes)] == plans[:1]
    assert [row.old for row in client.results(plans[0], code=codes)] == ["AA"]
    assert {entry.job for entry in client.audit_log(LogQuery(code=codes))} == {plans[0]}
    with pytest.raises(BadInput, match="from 1 to 50 values"):
        client.audit_log(LogQuery(job=[]))


def test_a_wrong_choice_is_named_once(web):
    detail = web("admin", "GET", "/v1/jobs?state=queued&state=done").json()["detail"]
    assert detail.count("`state`") == 1
