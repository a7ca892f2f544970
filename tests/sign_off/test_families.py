"""At most one plan of a family is approved."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from ladder import errors
from tests.support.cli import Cli
from tests.support.data import BANK
from tests.support.ways import on_postgresql, on_sqlite
from worker.embedded import run_next

PAIRS = [("SAV", "LON"), ("SAL", "SON")]


@pytest.fixture
def ada(site):
    site.add_catalogue("bank", BANK)
    return site.service(chunk_rows=1)


def replan(ada, job):
    return ada.wait(ada.replan(job).id).id


def reviews(ada, *jobs):
    return [ada.status(job).review for job in jobs]


@on_postgresql
def test_approving_one_supersedes_its_siblings_and_its_replans(site, ada):
    bob, cy, first = site.service("bob"), site.service("cy"), site.solved(PAIRS, "bank").id
    left, right = replan(ada, first), replan(ada, first)
    leaf = replan(ada, right)
    bob.approve(right, "This one")
    assert reviews(ada, first, left, right, leaf) == [
        "superseded",
        "superseded",
        "approved",
        "superseded",
    ]
    with pytest.raises(errors.Refused, match=f"superseded by the approved plan {right}"):
        bob.approve(left, "This too")

    later = replan(ada, left)
    cy.approve(right, "Agreed")
    assert reviews(ada, later) == ["pending"]
    assert f"supersedes the approved plan {right}" in ada.check(later).findings[0].message
    bob.approve(later, "Better")
    last = replan(ada, first)
    bob.approve(last, "Better still")
    bob.reject(last, "No")
    assert reviews(ada, right, later, last) == ["superseded", "approved", "rejected"]
    assert ada.verify().problems == []


@on_sqlite
def test_a_job_retried_after_its_replan_is_not_approved_beside_it(site, ada):
    first = ada.submit(PAIRS, "bank").id
    run_next(ada.runtime)
    second = replan(ada, ada.cancel(first).id)
    changes = ada.changes(second)
    assert changes.partial
    assert "partial plan" in changes.notes[0]
    assert "1 of 2 rows" in changes.notes[0]
    assert "partial plan" in Cli(site)("replan", first).stderr

    site.service("bob").approve(second, "Fine")
    ada.wait(ada.retry(first).id)
    site.service("bob").approve(first, "Fine too")
    assert reviews(ada, first, second) == ["approved", "superseded"]
    assert not ada.changes(second).partial


def test_of_approvals_that_race_one_wins(site, ada):
    for _ in range(5):
        first = site.solved(PAIRS, "bank").id
        rivals, start = [replan(ada, first) for _ in range(4)], threading.Barrier(4)

        def approve(job, start=start):
            start.wait()
            with suppress(errors.Refused):
                return site.service("bob").approve(job, "Mine")

        with ThreadPoolExecutor(4) as pool:
            assert sum(map(bool, pool.map(approve, rivals))) == 1
        assert sorted(reviews(ada, *rivals)) == ["approved", *["superseded"] * 3]
    assert ada.verify().problems == []


def test_a_line_of_520_replans_is_decided_at_either_end(local):
    local.add_catalogue("bank", BANK)
    ada, bob = local.service(), local.service("bob")
    first = last = local.solved(PAIRS, "bank").id
    bob.approve(first, "Fine")
    for _ in range(520):
        last = ada.replan(last).id
    ada.wait(last)
    bob.approve(last, "Finer")
    assert reviews(ada, first, last) == ["superseded", "approved"]
    bob.reject(last, "No")
    assert reviews(ada, first, last) == ["approved", "rejected"]


@on_sqlite
@pytest.mark.parametrize("seed", range(2))
def test_no_order_of_actions_leaves_two_approved(site, ada, seed):
    draw, family_of, done = random.Random(seed), {}, set()
    people = [site.service(name) for name in ("bob", "cy")]
    actions = ["submit", "cancel", "retry", *["replan", "run", "reject"] * 3, *["approve"] * 6]
    for step in range(250):
        action = draw.choice(actions) if step else "submit"
        job = draw.choice(list(family_of)[-5:] or [None])
        with suppress(errors.Refused):
            if action == "submit":
                made = ada.submit(PAIRS, "bank").id
                family_of[made] = made
            elif action == "replan":
                family_of[ada.replan(job).id] = family_of[job]
            elif action == "run":
                ada.wait(job)
            elif action in ("cancel", "retry"):
                getattr(ada, action)(job)
            else:
                draw.choice(people).review(job, action, "Because")
            done.add(action)
        stored = site.sql("SELECT id, review FROM jobs")
        approved = [family_of[id] for id, review in stored if review == "approved"]
        assert len(approved) == len(set(approved))
        assert {family_of[id] for id, review in stored if review == "superseded"} <= set(approved)
    assert done == set(actions)
    assert ada.verify().problems == []
