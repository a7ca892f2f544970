"""Seeded walks through runbooks, undos, replans, resubmissions and slips, on two tables.

No plan is ever applied with an account out of place, no runbook would move an account twice, and
the true files always prove the finished work. That holds too if a runbook is run, with no word to
Ladder, after it was shown to be at its start. CSV waves are real. SQL is played here, and stops
other SQL only in that case, so that otherwise only Ladder can stop a repeat.
"""

import csv
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

import pytest

from ladder import errors
from tests.applying.conftest import extract, waves
from tests.applying.plans import SQL, SWAP
from tests.support.data import BANK
from tests.support.stamps import stamped

TABLES = "savings", "loans"
PLANS = [[("SAV", "LON"), ("SAL", "SOL")], SWAP, [("SAV", "SON"), ("SON", "LOL")]]
ASTRAY = "XXX"


@dataclass
class Work:
    """A runbook in the bank's hands, and the extract from when its work began."""

    job: str
    is_sql: bool
    before: dict
    chains: dict  # by key
    is_cleared: bool = False  # by a `not_started` or an abandonment
    is_abandoned: bool = False
    is_idle: bool = False  # the last reconciliation was a `not_started`


class Walk:
    def __init__(self, desk, seed):
        self.desk, self.ada, self.bob = desk, desk.ada, desk.site.service("bob")
        self.draw, self.pairs, self.seen = random.Random(seed), PLANS[seed % len(PLANS)], Counter()
        self.job = desk.approved(BANK, self.pairs)
        self.chains = {row.old: row.chain for row in self.ada.results(self.job)}
        self.origins = {
            table: dict(enumerate([*self.chains] * 2 + self.draw.choices(BANK, k=5), 1000 * n))
            for n, table in enumerate(TABLES, 1)
        }
        self.now = {table: dict(accounts) for table, accounts in self.origins.items()}
        self.works = {}  # by table
        self.is_proved = {}  # by job and table: the last look found all in place

    def runbook(self, table):
        is_sql, now, work = self.draw.random() < 0.4, self.now[table], self.works.get(table)
        goes_on = work and work.job == self.job
        before = dict(now if is_sql else self.draw.choice([now, now, self.origins[table]]))
        if is_sql and goes_on and work.is_sql:
            before = work.before  # a runbook that is made again shares the notes
        elif is_sql and self.has_run_unseen(table) and work.is_sql:
            return  # the bank's database stops it
        if not self.chains.keys() & before.values():
            return
        source = {"table": table, **SQL} if is_sql else {"accounts": extract(before)}
        try:
            folder = self.desk.runbook(self.job, target=table, **source)
        except errors.Refused:
            self.seen["runbook refused"] += 1
            return
        noted = {key: self.chains[code] for key, code in before.items() if code in self.chains}
        chains = noted if is_sql else chains_in(folder)
        assert {key: chain[0] for key, chain in chains.items()}.items() <= self.origins[
            table
        ].items()
        self.is_proved.setdefault((self.job, table), False)
        if not goes_on or work.is_cleared:
            self.works[table] = Work(self.job, is_sql, before, chains)
        else:
            assert is_sql or chains == work.chains

    def move(self, table, steps, share=1.0):
        """By key, and only along each account's own chain. One that went astray is mended."""
        now = self.now[table]
        for key, chain in self.works[table].chains.items():
            if self.draw.random() < share:
                at = chain.index(now[key]) if now[key] in chain else 0
                now[key] = chain[max(0, min(at + steps, len(chain) - 1))]
        self.report_work_that_was_given_up(table)

    def misroute(self, table):
        self.now[table][self.draw.choice(list(self.works[table].chains))] = ASTRAY
        self.report_work_that_was_given_up(table)

    def has_run_unseen(self, table):
        work = self.works.get(table)
        return bool(work and work.is_idle and self.now[table] != work.before)

    def run_after_all(self, table):
        """Undo the work and show that. Then run its runbook anyway, and ask for the next."""
        self.move(table, -9)
        self.look(table)
        self.move(table, self.draw.choice([1, 9]))
        self.draw.choice([lambda: None, self.replan, self.resubmit])()
        self.runbook(table)

    def report_work_that_was_given_up(self, table):
        """Whoever abandons a target at its start vouches that its runbook stays unused."""
        if self.works[table].is_abandoned and self.has_run_unseen(table):
            self.look(table)

    def is_in_place(self, table):
        work = self.works[table]
        return self.now[table] == work.before | {k: chain[-1] for k, chain in work.chains.items()}

    def true_files(self, table):
        work, now = self.works[table], self.now[table]
        if not work.is_sql:
            return extract(work.before), extract(now)
        stamp = {"job": work.job, "target": table}
        return stamped(work.before, "before", **stamp), stamped(now, "after", **stamp)

    def look(self, table):
        work = self.works[table]
        found = self.bob.reconcile(work.job, *self.true_files(table), target=table)
        assert (found.counted, found.state == "applied") == (True, self.is_in_place(table))
        self.record(table, found)

    def record(self, table, found):
        work = self.works[table]
        work.is_cleared = work.is_idle = found.state == "not_started"
        work.is_abandoned = False
        self.is_proved[work.job, table] = found.state == "applied"
        self.seen[found.state] += 1

    def slip(self, table):
        work, now = self.works[table], self.now[table]
        if work.is_abandoned:  # it has no baseline, so its next files are taken on trust
            return
        arrived = [key for key, chain in work.chains.items() if now[key] == chain[-1]][:2]
        late, other = dict(now), TABLES[table == TABLES[0]]
        files = {
            "swapped": lambda: self.true_files(table)[::-1],
            "swapped, and saved again": lambda: (extract(now), extract(work.before)),
            "cut": lambda: [extract({k: one[k] for k in arrived}) for one in (work.before, now)],
            "saved late": lambda: (extract(late), extract(now)),
            "another target's": lambda: self.true_files(other if other in self.works else table),
        }
        kind = self.draw.choice(list(files))
        if kind == "saved late":  # the rest of the work then moves only those that had not begun
            now |= {key: chain[-1] for key, chain in work.chains.items() if now[key] == chain[0]}
        with suppress(errors.BadInput):
            found = self.ada.reconcile(work.job, *files[kind](), target=table)
            if found.counted:
                assert found.state != "applied" or self.is_in_place(table), kind
                self.record(table, found)
                return
        self.seen["slip refused"] += 1

    def abandon(self, table):
        work = self.works[table]
        with suppress(errors.Refused):
            self.bob.abandon(work.job, table, "Given up")
            work.is_cleared = work.is_abandoned = True
            self.is_proved.pop((work.job, table), None)
        self.report_work_that_was_given_up(table)

    def replan(self):
        self.job = self.bob.approve(self.ada.wait(self.ada.replan(self.job).id).id, "Again").id

    def resubmit(self):
        self.job = self.desk.approved(BANK, self.pairs)

    def step(self):
        table = self.draw.choice(TABLES)
        acts = [(4, lambda: self.runbook(table))]
        if table in self.works:
            acts += [
                (2, lambda: self.move(table, 9)),
                (3, lambda: self.move(table, self.draw.choice([1, 9]), share=0.6)),
                (2, lambda: self.move(table, -9)),
                (0.5, lambda: self.misroute(table)),
                (4, lambda: self.look(table)),
                (6, lambda: self.slip(table)),
                (1, lambda: self.abandon(table)),
                (1.5, lambda: self.run_after_all(table)),
                (0.5, self.replan),
                (0.5, self.resubmit),
            ]
        weights, functions = zip(*acts, strict=True)
        self.draw.choices(functions, weights)[0]()

    def check(self):
        for job in {work.job for work in self.works.values()}:
            if self.ada.status(job, brief=True).applied:
                states = {one.target: one.state for one in self.ada.rollouts(job)}
                assert all(self.is_proved[job, t] for t in states if states[t] != "abandoned")


def chains_in(folder):
    chains = {}
    for path in waves(folder):
        for line in csv.DictReader(path.read_text().splitlines()):
            chains.setdefault(int(line["key"]), [line["from"]]).append(line["to"])
    return chains


@pytest.mark.parametrize("seed", range(6))
def test_no_walk_proves_a_plan_falsely_or_moves_an_account_twice(desk, seed):
    walk = Walk(desk, seed)
    for _ in range(50):
        walk.step()
        walk.check()

    # From wherever that ended, finishing the work and giving the true files proves it.
    for table in walk.works:
        walk.move(table, 9)
        walk.look(table)
    owners = {work.job for work in walk.works.values()}
    assert any(walk.ada.status(job).applied for job in owners)
    assert walk.seen["slip refused"]
    assert walk.ada.verify().problems == []
