"""What the console does that a browser would hide. tests/console has the rest."""

import re

import pytest
import sqlalchemy as sa

from ladder.console.session import SESSION, csrf_token


def test_a_form_from_another_site_is_refused(web):
    job, token = web.solved()["id"], web.session("reviewer")
    cookie, form = {"Cookie": f"{SESSION}={token}"}, {"decision": "approve", "reason": "Forged"}
    for csrf in ({}, {"csrf": "é"}, {"csrf": csrf_token(web.session("admin"))}):
        assert web(None, "POST", f"/jobs/{job}/review", cookie, data=form | csrf).status_code == 403
    assert web(None, "POST", "/sign-in", data={"token": web.tokens["admin"]}).status_code == 403
    assert web.site.sql("SELECT count(*) FROM reviews") == [(0,)]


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
