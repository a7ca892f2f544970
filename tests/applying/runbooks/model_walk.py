"""A seeded walk: scripts and people act on a real bank, and each result must be the model's."""

import random
import re
import uuid
from collections import Counter
from itertools import product

from ladder.shapes import Rules
from tests.applying.conftest import REHEARSAL, Desk, extract, own_table, stamped
from tests.applying.runbooks.model import Column, Plan, Runbook
from tests.applying.runbooks.model_teller import Teller, start
from tests.support.servers import until
from tests.support.site import clean_environment

# So few that chains cross each other and live codes. Some differ only in case.
CODES = list(map("".join, product("aAb", repeat=3)))
GAVE_UP = "lock timeout|Lock wait timeout|database is locked|no progress in"


def figures(output):
    return Counter({words: int(n) for words, n in re.findall(r"Accounts (.*): (\d+)\n", output)})


def beginnings(runbook, name):
    """A script as far as each statement before its last COMMIT, or a DROP, which may commit."""
    text = (runbook.folder / f"{name}.sql").read_text().rpartition("\nCOMMIT;")[0] + "\n"
    text = re.split(r"DROP TABLE \S*_progress", text)[0]
    return [text[: end.end()] for end in re.finditer(";\n", text)]


class Walk:
    def __init__(self, desk, bank, seed, batch, stepwise, pilot, composite):
        self.desk = Desk(desk.site, accept=["repeats"])  # so that only the scripts stop a repeat
        self.bank, self.draw = bank, random.Random(seed)
        self.batch, self.stepwise, self.has_pilot = batch, stepwise, pilot
        self.key_columns = ["branch", "id"] if composite else ["id"]
        self.keys = list(product(range(1, 4), range(1, 15)) if composite else zip(range(1, 43)))
        self.teller, self.column = Teller(bank, self.key_columns), Column()
        self.accounts, self.runbooks = {}, []
        # Keys that a script may have marked as lost, or not. The design allows both, so others
        # leave them alone until a script that must mark them has run.
        self.in_doubt = set()

    def begin(self):
        self.teller.do(REHEARSAL)
        self.plan = self.new_plan()
        for key in self.draw.sample(self.keys, 32):
            self.accounts[key] = self.some_code()
            self.teller.open(key, self.accounts[key])
        self.prepare(self.new_runbook())
        assert self.column.holder

    def step(self):
        weights = {
            self.meddle: 14,
            self.wave: 10,
            self.status: 5,
            self.verify: 3,
            self.catch_up: 3,
            self.accept: 2,
            self.release: 1,
            self.extracts: 2,
            self.hold: 3,
            self.make_again: 1,
            self.prepare: 1 if self.column.holder else 30,
            self.cleanup: 2,
            self.run_all: 2,
            self.lose_the_connection: 2,
            self.commit_during_a_script: 3,
            self.hold_a_lock: 1,
            self.kill_a_waiting_wave: 1,
            self.start_another_runbook: 1 if self.column.holder else 15,
            self.lift_the_record: 0 if self.column.holder else 5,
        }
        [action] = self.draw.choices(list(weights), list(weights.values()))
        is_any = not self.column.holder or self.draw.random() < 0.1
        runbook = self.draw.choice(self.runbooks) if is_any else self.column.holder
        print(f"-- {action.__name__}, with {runbook.folder.name}")
        action(runbook)
        self.compare_accounts()

    def end(self):
        """Wherever the walk has led, there is a way to finish and a way back, and then out."""
        if runbook := self.column.holder:
            self.extracts(runbook)
            self.teller.do(f"DELETE FROM {own_table(runbook.folder, 'held')}")
            runbook.held.clear()
            for kind in self.draw.sample(["wave", "undo"], 2):
                if kind == "wave":
                    self.release(runbook)
                    self.catch_up(runbook)
                    self.accept(runbook)
                assert self.run_all(runbook, kind)
                self.status(runbook)
            self.cleanup(runbook)
        assert not self.column.holder
        self.compare_accounts()

    def compare_accounts(self):
        differences = self.teller.accounts().items() ^ self.accounts.items()
        assert not differences, differences

    # Plans and runbooks

    def new_plan(self):
        codes = self.draw.sample(CODES, 20)
        a, b, c, d, e, split, *rest = codes
        rows = [(a, b), (b, a), (c, d), (d, e), (e, c)]
        rows += [(split, new) for new in self.draw.sample([split, a, *rest[:2]], 3)]
        rows += [(old, self.draw.choice(codes)) for old in rest[-4:]]
        return self.plan_of(self.desk.approved(codes, rows))

    def replan(self):
        avoid = Rules(avoid=[self.draw.choice(CODES)])
        job = self.desk.ada.wait(self.desk.ada.replan(self.plan.job, rules=avoid).id, timeout=120)
        self.desk.approve(job.id)
        return self.plan_of(job.id, self.plan.family)

    def plan_of(self, job, family=None):
        rows = list(self.desk.ada.results(job))
        chains = {(row.old, row.new): tuple(row.chain) for row in rows if row.chain}
        digest = self.desk.ada.wait(job).plan_digest
        return Plan(job, family or job, digest, [(row.old, row.new) for row in rows], chains)

    def new_runbook(self, draft=False):
        plan = self.plan
        moving = [key for key, code in self.accounts.items() if plan.offers(code)]
        assigned = {
            key: self.draw.choice(list(plan.offers(self.accounts[key])))
            for key in moving
            if plan.is_split(self.accounts[key])
        }
        # A file of assignments cannot be empty, and one for a key that nobody has does nothing.
        assigned[(99,) * len(self.key_columns)] = next(iter(plan.chains))[1]
        pilot = {*moving[:1], *self.draw.sample(self.keys, 14)} if self.has_pilot else None
        runbook = Runbook(
            plan, None, self.accounts, assigned, pilot, self.batch, self.stepwise, draft
        )
        self.write(runbook)
        for earlier in self.runbooks:
            if own_table(earlier.folder, "noted") == own_table(runbook.folder, "noted"):
                return earlier
        self.runbooks.append(runbook)
        return runbook

    def write(self, runbook):
        runbook.folder = self.desk.site.folder / uuid.uuid4().hex
        rows = [(*key, new) for key, new in runbook.assigned.items()]
        self.desk.ada.runbook(
            runbook.plan.job,
            runbook.folder,
            dialect=self.bank.dialect,
            table="accounts",
            key=self.key_columns,
            column="product",
            assign=extract(rows, (*self.key_columns, "new")),
            pilot=runbook.pilot and extract(sorted(runbook.pilot), self.key_columns),
            batch=runbook.batch,
            stepwise=runbook.stepwise,
            draft=runbook.draft,
        )

    def make_again(self, runbook):
        """In the other form, which must go on from wherever the accounts stand."""
        if runbook.plan is self.plan:
            runbook.stepwise = not runbook.stepwise
            self.write(runbook)

    def start_another_runbook(self, _):
        kind = self.draw.choice(["another plan", "replan", "draft"])
        if kind != "draft":
            self.plan = self.replan() if kind == "replan" else self.new_plan()
        self.prepare(self.new_runbook(draft=kind == "draft"))

    def lift_the_record(self, _):
        if self.column.carried_out:
            job = self.column.carried_out.pop().job
            self.teller.do(f"DELETE FROM ladder_runbooks WHERE job = '{job}'")

    # Running a script

    def launch(self, runbook, name):
        with (runbook.folder / f"{name}.sql").open() as script:
            return start(self.bank.client, stdin=script)

    def launch_all(self, runbook, kind, patience=30):
        command = ["sh", runbook.folder / "run.sh", *["--undo"] * (kind == "undo")]
        environment = clean_environment() | {"PATIENCE": str(patience)}
        return start([*command, *self.bank.client], env=environment)

    def outcome(self, process, text=None):
        """Wait for a script. Return whether it succeeded, and what it printed."""
        output, _ = process.communicate(text)
        print(f"{output}exit {process.returncode}")
        if holder := self.column.holder:
            self.in_doubt |= {n.key for n in holder.notes if holder.fate(n) and not n.lost}
        return process.returncode == 0, output

    def run(self, runbook, name):
        """Run a script that must succeed if its runbook holds the column, and fail otherwise."""
        print(name)
        ok, output = self.outcome(self.launch(runbook, name))
        assert ok == (runbook is self.column.holder)
        assert ok or "does not hold the column" in output
        return output if ok else None

    def mark_lost(self, runbook):
        runbook.mark_lost()
        self.in_doubt.clear()

    def follow(self, runbook, goals):
        """Tell the model how far accounts have come towards their goals. Return how many moved."""
        found, moved = self.teller.accounts(), 0
        for note, goal in goals.items():
            step = note.chain.index(found[note.key])
            assert min(note.step, goal) <= step <= max(note.step, goal)
            assert runbook.stepwise or step in (note.step, goal)
            moved += step != note.step
            runbook.move(note, step)
        return moved

    # The scripts

    def prepare(self, runbook):
        in_the_way = self.column.in_the_way_of(runbook)
        ok, output = self.outcome(self.launch(runbook, "prepare"))
        assert ok == self.column.prepare(runbook)
        assert not in_the_way or any(job in output for job in in_the_way)
        assert not ok or figures(output)["noted"] == len(runbook.notes)

    def some_wave(self, runbook):
        """Mostly one that has work to do. Return its file, and the goal of each account."""
        every = list(product(["wave", "wave", "undo"], range(1, runbook.waves + 1)))
        busy = [wave for wave in every if runbook.goals(*wave)]
        kind, wave = self.draw.choice(busy if busy and self.draw.random() < 0.8 else every)
        return f"{kind}-{wave:03}", runbook.goals(kind, wave)

    def wave(self, runbook):
        name, goals = self.some_wave(runbook)
        if output := self.run(runbook, name):
            self.judge_wave(runbook, name, goals, output)

    def judge_wave(self, runbook, name, goals, output):
        moved = self.follow(runbook, goals)
        assert int(re.search(r"Accounts moved .*: (\d+)", output)[1]) == moved
        if runbook.batch:
            left = int(re.search(r"Accounts left .*: (\d+)", output)[1])
            assert moved <= runbook.batch
            assert 0 <= left - (len(goals) - moved) <= len(self.in_doubt)
        else:
            assert moved == len(goals)
            for note in runbook.awaited_by(name[:4], int(name[5:])):
                runbook.mark_lost([note])
                if note.lost and all(n.lost for n in runbook.notes if n.key == note.key):
                    self.in_doubt.discard(note.key)

    def status(self, runbook):
        if output := self.run(runbook, "status"):
            assert +figures(output) == +runbook.totals(), runbook.totals()

    def verify(self, runbook):
        if runbook is not self.column.holder:
            self.run(runbook, "verify")
            return
        ok, output = self.outcome(self.launch(runbook, "verify"))
        self.mark_lost(runbook)
        rows = re.findall(r"(?m)^([a-z ]+)\t([0-9, ]+)\t", output)
        listed = [(problem, tuple(map(int, key.split(", ")))) for problem, key in rows]
        assert sorted(listed) == sorted(runbook.listed()), runbook.listed()
        assert ok == (not listed)

    def extracts(self, runbook):
        for side, accounts in (("before", runbook.before()), ("after", self.accounts)):
            if output := self.run(runbook, side):
                _, (_, *rows) = stamped(output)
                found = [(tuple(map(int, key)), code) for *key, code in rows]
                assert sorted(found) == sorted(accounts.items())

    def hold(self, runbook):
        """Hold an account, or let it go."""
        if runbook is not self.column.holder:
            return
        key = self.draw.choice([*sorted(runbook.held), self.draw.choice(runbook.notes).key])
        table, shown = own_table(runbook.folder, "held"), ", ".join(map(str, key))
        if key in runbook.held:
            self.teller.do(f"DELETE FROM {table} WHERE account_key = '{shown}'")
        else:
            self.teller.do(f"INSERT INTO {table} VALUES ('{shown}')")
        runbook.held ^= {key}
        self.verify(runbook)

    def catch_up(self, runbook):
        if output := self.run(runbook, "catch-up"):
            self.mark_lost(runbook)
            assert figures(output)["caught up"] == runbook.catch_up()
            assert output.count("Only listed") == len(runbook.late())

    def accept(self, runbook):
        if output := self.run(runbook, "accept"):
            self.mark_lost(runbook)
            assert figures(output)["accepted"] == runbook.accept()

    def release(self, runbook):
        if runbook.pilot and self.run(runbook, "release"):
            runbook.released = True

    def cleanup(self, runbook):
        ok, output = self.outcome(self.launch(runbook, "cleanup"))
        ending = runbook.ending() if runbook is self.column.holder else "did not hold"
        assert ok == bool(ending)
        assert not ok or ending in output
        if ok and runbook is self.column.holder:
            self.column.free()
            self.in_doubt.clear()

    def run_all(self, runbook, kind=None):
        kind = kind or self.draw.choice(["wave", "undo"])
        ok, output = self.outcome(self.launch_all(runbook, kind))
        if kind == "wave":
            self.column.prepare(runbook)
        self.judge_run(runbook, kind, ok, output)
        return ok

    def judge_run(self, runbook, kind, ok, output):
        if runbook is not self.column.holder:
            assert not ok
            return
        goals = {note: runbook.goal(note, kind) for note in runbook.owned()}
        if re.search(GAVE_UP, output):
            self.follow(runbook, goals)
            assert not ok
            return
        for note, goal in goals.items():
            runbook.move(note, goal)
        if kind == "wave" and runbook.listed():
            self.mark_lost(runbook)
        is_back = not any(note.step for note in runbook.owned())
        assert ok == (is_back if kind == "undo" else not runbook.listed())
        assert ("Done." in output) == (kind == "wave" and not runbook.problems())

    # What others do

    def some_code(self):
        chain = self.draw.choice(list(self.plan.chains.values()))
        return self.draw.choice([chain[0], self.draw.choice(chain), self.draw.choice(CODES)])

    def meddle(self, runbook):
        """Open, close or change an account, or use its key again for another."""
        key = self.draw.choice([key for key in self.keys if key not in self.in_doubt])
        own_codes = [code for note in runbook.notes if note.key == key for code in note.chain]
        is_own = own_codes and self.draw.random() < 0.6
        code = self.draw.choice(own_codes) if is_own else self.some_code()
        self.put(key, self.draw.choice([code, code, code, None]))

    def put(self, key, code):
        """Leave a key on a code, or closed if there is none."""
        print(f"{key} from {self.accounts.get(key)} to {code}")
        was = self.accounts.pop(key, None)
        if was and code and (was == code or self.draw.random() < 0.7):
            self.teller.change(key, code)
        else:
            self.teller.close(key)
            if code:
                self.teller.open(key, code)
        if code:
            self.accounts[key] = code

    def lose_the_connection(self, runbook):
        wave, _ = self.some_wave(runbook)
        name = self.draw.choice([wave, wave, wave, "prepare", "catch-up", "accept", "cleanup"])
        self.send_and_hang_up(self.draw.choice(beginnings(runbook, name)[-12:]))

    def send_and_hang_up(self, text):
        self.outcome(start(self.bank.client), text)
        until(self.teller.is_alone)

    def lock_one_that_is_due(self, runbook):
        """Choose a wave, and begin a transaction on one of its accounts, if it has any."""
        name, goals = self.some_wave(runbook)
        if runbook is not self.column.holder or not goals:
            return None
        note = self.draw.choice(list(goals))
        self.teller.do("BEGIN")
        self.teller.change(note.key, note.code)
        return name, goals, note

    def wait_until_blocked(self, process):
        until(lambda: process.poll() is not None or self.teller.is_waited_for(), pause=0.005)

    def hold_a_lock(self, runbook):
        if not (locked := self.lock_one_that_is_due(runbook)):
            return
        name, goals, note = locked
        kind, step = name[:4], note.step
        if self.draw.random() < 0.5:
            ok, output = self.outcome(self.launch_all(runbook, kind, patience=0))
            self.judge_run(runbook, kind, ok, output)
            assert not ok
        else:
            ok, output = self.outcome(self.launch(runbook, name))
            assert ok == (bool(runbook.batch) and self.bank.dialect != "sqlite")
            if ok:
                self.judge_wave(runbook, name, goals, output)
        self.teller.do("COMMIT")
        assert note.step == step

    def commit_during_a_script(self, runbook):
        """Change an account while a wave, or run.sh, waits for it."""
        if not (locked := self.lock_one_that_is_due(runbook)):
            return
        name, goals, note = locked
        self.put(note.key, self.draw.choice([*note.chain, note.chain[goals[note]], None]))
        if runbook.fate(note):
            del goals[note]
        is_all = not runbook.batch and self.draw.random() < 0.4
        process = self.launch_all(runbook, name[:4]) if is_all else self.launch(runbook, name)
        self.wait_until_blocked(process)
        self.teller.do("COMMIT")
        ok, output = self.outcome(process)
        if is_all:
            self.judge_run(runbook, name[:4], ok, output)
        elif ok:
            self.judge_wave(runbook, name, goals, output)
        else:
            assert re.search(GAVE_UP, output)  # on a busy machine, the commit may come too late

    def kill_a_waiting_wave(self, runbook):
        """The server may still go on without its client, but then with the whole wave."""
        if not (locked := self.lock_one_that_is_due(runbook)):
            return
        name, goals, _ = locked
        process = self.launch(runbook, name)
        self.wait_until_blocked(process)
        process.kill()
        self.outcome(process)
        self.teller.do("COMMIT")
        until(self.teller.is_alone)
        moved = self.follow(runbook, goals)
        assert moved <= runbook.batch if runbook.batch else moved in (0, len(goals))
