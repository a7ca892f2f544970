"""What the console does that a browser would hide. tests/console has the rest."""

import html
import json
import re

import pytest
import sqlalchemy as sa

from ladder.console import ROUTERS
from ladder.console.session import SESSION, VISIT, csrf_token


def test_a_form_from_another_site_is_refused(web):
    job, token = web.solved()["id"], web.session("reviewer")
    cookie, form = {"Cookie": f"{SESSION}={token}"}, {"decision": "approve", "reason": "Forged"}
    for csrf in ({}, {"csrf": "é"}, {"csrf": csrf_token(web.session("admin"))}):
        assert web(None, "POST", f"/jobs/{job}/review", cookie, data=form | csrf).status_code == 403
    assert web(None, "POST", "/sign-in", data={"token": web.tokens["admin"]}).status_code == 403
    assert web.site.sql("SELECT count(*) FROM reviews") == [(0,)]


def test_no_form_is_lost_without_a_word_after_a_sign_out_in_another_tab(web):
    job = web.solved("admin")["id"]
    visit = {"Cookie": f"{VISIT}=visit"}

    def fields_of(page):
        found = re.findall(r'type="hidden" name="(.+?)" value="(.*?)"', page)
        return {name: html.unescape(value) for name, value in found}

    def signed_in(path, secret):
        return web(None, "GET", path, {"Cookie": f"{VISIT}=visit; {SESSION}={secret}"}).text

    path = f"/jobs/{job}/withdraw"
    form = fields_of(signed_in(path, web.session("admin"))) | {"reason": "The March file"}
    asked = web(None, "POST", path, visit, data=form).text  # the session's cookie is gone
    assert "What you typed has not been sent" in asked
    assert "csrf" not in "".join(json.loads(fields_of(asked)["unsent"]))
    reply = web(
        None, "POST", "/sign-in", visit, data=fields_of(asked) | {"token": web.tokens["admin"]}
    )
    assert "The March file" in signed_in(reply.headers["Location"], reply.cookies[SESSION])
    assert web.site.service().status(job).withdrawn is None

    # A button has nothing to keep, and nor has a form whose origin cannot be proved.
    routes = [route for router in ROUTERS for route in router.routes if "POST" in route.methods]
    paths = [route.path.format(id=job, action="cancel") for route in routes]
    for path in (path for path in paths if not path.startswith("/sign-")):
        onward = web(None, "POST", path, visit, data={"page": "/jobs"}).headers["Location"]
        assert "so nothing was done" in web(None, "GET", onward, visit).text, path


@pytest.mark.parametrize(
    ("then", "lands"), [("/reviews", "/reviews"), ("//example.com", "/"), ("/\\example.com", "/")]
)
def test_signing_in_sets_a_guarded_cookie_and_stays_on_the_site(web, then, lands):
    csrf = re.search('name="csrf" value="(.+?)"', web(None, "GET", "/sign-in").text)[1]
    form = {"token": web.tokens["admin"], "csrf": csrf, "then": then}
    reply = web(None, "POST", "/sign-in", data=form)
    assert reply.headers["Location"] == lands
    assert {"HttpOnly", "SameSite=lax"} <= set(reply.headers["Set-Cookie"].split("; "))


def test_a_large_plan_opens_with_the_same_work_as_a_small_one(web):
    def steps_to_open(rows):
        pairs = [("SAV", "LON"), ("SAL", "PEN")] * rows + [("BND", "CRD")] * rows
        job, steps = web.site.solved(pairs, "products").id, []

        def count(connection, *_):  # instructions of SQLite's virtual machine, by the hundred
            connection.set_progress_handler(lambda: steps.append(1), 100)

        engine = web.site.app.state.runtime.database.engine
        sa.event.listen(engine, "checkout", count)
        assert web.visit("admin", "GET", f"/jobs/{job}").is_success
        sa.event.remove(engine, "checkout", count)
        return len(steps)

    small = steps_to_open(10)
    assert 0 < steps_to_open(10_000) < small + 50
