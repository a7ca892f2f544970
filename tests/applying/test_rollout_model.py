"""Whatever a bank does on two targets, no plan is applied while an account is out of place."""

import hashlib
import random
from contextlib import suppress

import pytest

from ladder import errors
from tests.applying.conftest import extract
from tests.support.data import BANK

TARGETS = "savings", "loans"
PLANS = [
    [("SAV", "LON"), ("SAL", "SOL")],
    [("SAV", "SAN"), ("SAN", "SAV")],
    [("SAV", "SON"), ("SON", "LOL")],
]


class Target:
    """A table of accounts, and the extract that was saved before the work."""

    def __init__(self, draw, first_key, chains):
        codes = [*chains, *chains, *draw.choices(BANK, k=6)]
        self.before = dict(enumerate(codes, first_key))
        self.paths = {key: chains.get(code, [code]) for key, code in self.before.items()}
        self.now, self.reasons, self.next_key = dict(self.before), {}, first_key + 100

    def step(self, direction, keys):
        """As a runbook does: by key, and only from the code that the account should have."""
        for key in keys:
            path = self.paths[key]
            if self.now.get(key) in path:
                at = path.index(self.now[key]) + direction
                self.now[key] = path[max(0, min(at, len(path) - 1))]

    def out_of_place(self, emptied):
        noted = [key for key, path in self.paths.items() if self.now.get(key) != path[-1]]
        late = [key for key, code in self.now.items() if key not in self.paths and code in emptied]
        return {*noted, *late} - self.reasons.keys()


@pytest.mark.parametrize("seed", range(12))
def test_a_plan_is_never_applied_with_an_unexplained_account_out_of_place(desk, seed):
    draw, ada, bob = random.Random(seed), desk.ada, desk.site.service("bob")
    pairs = PLANS[seed % len(PLANS)]
    jobs = [desk.approved(BANK, pairs)]
    chains = {row.old: row.chain for row in ada.results(jobs[0])}
    emptied = chains.keys() - {new for _, new in pairs}
    targets = {name: Target(draw, 1000 * n, chains) for n, name in enumerate(TARGETS, 1)}
    # For each plan and target that has a runbook, what was out of place when it was last looked at.
    seen, states = {}, set()

    def runbook(job, name):
        with suppress(errors.Refused):
            desk.runbook(job, accounts=extract(targets[name].before), target=name)
            moved = {
                j for j in jobs for r in ada.rollouts(j) if r.state in ("in_progress", "applied")
            }
            assert moved <= {job}
            seen.setdefault((job, name), {"never looked at"})

    def reconcile(job, name, before, after, **options):
        reasons = targets[name].reasons
        explained = extract(reasons, ("key", "reason")) if reasons else None
        found = ada.reconcile(job, extract(before), extract(after), explained=explained, **options)
        states.add(found.state)
        return found

    def look(job, name):
        target = targets[name]
        found = reconcile(job, name, target.before, target.now, target=name)
        if found.state != "unproved":
            seen[job, name] = target.out_of_place(emptied)
            assert found.ok == (not seen[job, name])

    def flatter(job, name):
        """Files that look right, and must not count."""
        target, other = targets[name], TARGETS[name == TARGETS[0]]
        ideal = {key: path[-1] for key, path in target.paths.items()}
        others = next(one for one in ada.rollouts(job) if one.target == other).proof
        kind = draw.choice(["rehearsal", "nameless", "twice", "cut", "others"])
        if kind == "rehearsal":
            reconcile(job, name, target.before, ideal, target=name, rehearsal=True)
        elif kind == "nameless":
            reconcile(job, name, target.before, ideal)
        elif kind == "twice":
            if reconcile(job, name, ideal, ideal, target=name).counted:
                seen[job, name] = {"shown as not started"}
        elif (
            kind == "cut"
            and (proof := _proof(ada, job, name))
            and proof.state in ("in_progress", "wrong")
        ):
            key = next(iter(target.before))
            if proof.on_old_codes >= len(chains) * 2:
                reconcile(job, name, {key: target.before[key]}, {key: ideal[key]}, target=name)
        elif kind == "others" and others and others.after_sha256 == _digest(targets[other].now):
            reconcile(job, name, targets[other].before, targets[other].now, target=name)

    def meddle(target):
        key = draw.choice(list(target.paths))
        kind = draw.choice(["close", "change", "open"])
        if kind == "close":
            target.now.pop(key, None)
        elif kind == "change" and key in target.now:
            target.now[key] = draw.choice(BANK)
        elif kind == "open":
            key = target.next_key = target.next_key + 1
            target.now[key] = draw.choice(list(chains))
        if draw.random() < 0.6:
            target.reasons[key] = kind

    def check():
        for job in jobs:
            places = [found for (owner, _), found in seen.items() if owner == job]
            assert bool(ada.status(job).applied) == (bool(places) and not any(places))

    for name in TARGETS:
        runbook(jobs[0], name)
    for _ in range(45):
        name = draw.choice(TARGETS)
        job, target = (
            draw.choice([j for j in jobs if all((j, n) in seen for n in TARGETS)]),
            targets[name],
        )
        match draw.choices("WPULFMR", [6, 2, 2, 6, 5, 1, 1])[0]:
            case "W":
                target.step(1, target.paths)
            case "P":
                target.step(1, draw.sample(list(target.paths), 3))
            case "U":
                target.step(-1, target.paths)
            case "L":
                look(job, name)
            case "F":
                flatter(job, name)
            case "M":
                meddle(target)
            case "R":
                jobs.append(bob.approve(ada.wait(ada.replan(jobs[-1]).id).id, "Again").id)
                for one in TARGETS:
                    runbook(jobs[-1], one)
        check()

    # From wherever that ended, finishing the work and explaining the rest makes the plan applied.
    for name, target in targets.items():
        for _ in range(5):
            target.step(1, target.paths)
        target.reasons |= dict.fromkeys(target.out_of_place(emptied), "By the bank")
        look(jobs[0], name)
    assert ada.status(jobs[0]).applied
    assert len(states) > 2
    assert ada.verify().problems == []


def _proof(ada, job, name):
    return next(one for one in ada.rollouts(job) if one.target == name).proof


def _digest(accounts):
    return hashlib.sha256(extract(accounts).stream.read()).hexdigest()
