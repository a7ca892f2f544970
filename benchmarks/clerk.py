"""The people in the soak, who bridge plans and roll them out while the faults strike."""

import hashlib
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg

from benchmarks.accounts import CutShort
from ladder.shapes import LogQuery
from ladder_core.errors import Refused, Unreachable
from tests.support.site import text_file

BATCH = 60
PATIENCE_SECONDS = 180
# The audit entries of every job, apart from those of its chunks, and those that a rollout adds.
OF_A_JOB = ["job.submitted", "job.started", "job.succeeded", "bridge.requested", "bridge.proposed"]
OF_A_ROLLOUT = ["review.recorded", "runbook.made", "plan.reconciled", "plan.reconciled"]


def table_of(job):
    return f"accounts_{job[:12]}"


def compared(what, found, expected):
    """Count what is missing from a list and what is in it too often."""
    found, expected = Counter(found), Counter(expected)
    lost, doubled = (expected - found).total(), (found - expected).total()
    return Counter({(what, "lost"): lost, (what, "doubled"): doubled})


class Clerk:
    """Takes the plans in turn. After an error it tries the same step again, as a person would."""

    def __init__(self, site, accounts):
        self.ada, self.bob = site.service("ada"), site.service("bob")
        self.folder, self.accounts = site.folder, accounts
        self.thread, self.work, self.closed = ThreadPoolExecutor(1), {}, threading.Event()
        self.repeats, self.to_roll_out = Counter(), []
        self.arrived = {}  # how many accounts were at their end, by job and reconciliation

    def close(self):
        self.closed.set()
        self.accounts.kill_script()
        self.thread.shutdown(cancel_futures=True)

    def take(self, job, roll_out):
        if roll_out:
            self.to_roll_out.append(job)
        self.work[job] = self.thread.submit(self.see_through, job)

    def plans_waiting(self):
        """How many plans are not seen through yet. If one has failed, this raises its error."""
        for work in self.work.values():
            if work.done():
                work.result()
        return sum(not work.done() for work in self.work.values())

    def has_a_rollout_to_finish(self):
        return any(not self.work[job].done() for job in self.to_roll_out[-1:])

    def see_through(self, job):
        self.persist(partial(self.wait, job))
        self.persist(partial(self.ada.request_bridge, job))
        if job in self.to_roll_out:
            self.roll_out(job)

    def roll_out(self, job):
        folder, run = self.folder / job, self.accounts.run
        for step in (
            partial(self.approve, job),
            partial(self.accounts.open, table_of(job)),
            partial(self.write_runbook, job, folder, once=True),
            partial(run, folder / "prepare.sql"),
            partial(run, folder / "wave-001.sql"),
            partial(self.reconcile, job, 1),
            partial(run, folder / "run.sh"),
            partial(self.reconcile, job, 2),
        ):
            self.persist(step)

    def persist(self, step):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.closed.is_set():
            try:
                return step()
            except (Unreachable, CutShort, psycopg.OperationalError) as error:
                if time.monotonic() > deadline:
                    raise
                self.repeats["requests" if isinstance(error, Unreachable) else "at the bank"] += 1
                self.closed.wait(0.3)
        return None

    def wait(self, job):
        while not self.ada.status(job).finished_at and not self.closed.wait(0.2):
            pass

    def approve(self, job):
        """After an error it is simply sent again, so Ladder must refuse a second one."""
        try:
            # Every plan has the same moves, but each is for a table of its own.
            self.bob.approve(job, "Soak", accept=["repeats"])
        except Refused:
            if self.bob.status(job).review != "approved":
                raise

    def write_runbook(self, job, folder, once):
        names = {"dialect": "postgresql", "table": table_of(job), "key": "id", "column": "code"}
        self.ada.runbook(job, folder, batch=BATCH, once=once, **names)

    def printed(self, job, side):
        """The extract that the runbook's before.sql or after.sql prints."""
        lines = self.accounts.run(self.folder / job / f"{side}.sql").splitlines()
        return text_file(lines, f"{side}.csv")

    def reconcile(self, job, number):
        """Reconciling twice is allowed, so the clerk first looks whether this one is recorded."""
        if sum(len(rollout.reconciliations) for rollout in self.ada.rollouts(job)) < number:
            rows, chains = self.accounts.codes(table_of(job)), self.accounts.chains
            arrived = sum(chains[key][0] != code == chains[key][-1] for key, code in rows)
            self.arrived[job, number] = arrived
            self.ada.reconcile(job, self.printed(job, "before"), self.printed(job, "after"))

    def damage(self, job, bridge, chunks):
        """Once all is done: what is lost, doubled, or not as in an undisturbed run."""
        self.work[job].result()
        bridged = self.ada.bridge(job, 600)
        entries = list(self.ada.audit_log(LogQuery(job=job)))
        actions = [entry.action for entry in entries if entry.action != "chunk.rescued"]
        expected, found = OF_A_JOB + ["chunk.solved"] * chunks, Counter()
        if job in self.to_roll_out:
            expected, found = expected + OF_A_ROLLOUT, self.damage_to_rollout(job, entries)
        found.update(compared("audit entries", actions, expected))
        found["bridges", "different"] += bridged.bridges != bridge.bridges
        return found

    def damage_to_rollout(self, job, entries):
        found = self.accounts.damage(table_of(job))
        rollouts = list(self.ada.rollouts(job))
        runbooks = [rollout.target for rollout in rollouts for _ in rollout.runbooks]
        found.update(compared("runbooks", runbooks, [f"{table_of(job)}.code"]))
        folder = self.folder / job
        files = [folder / "README.md", folder / "run.sh", *folder.glob("*.sql")]
        run = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
        recorded = [entry.details["files"] for entry in entries if entry.action == "runbook.made"]
        found["runbooks", "different"] += sum(files != run for files in recorded)

        states = [(one.state, one.moved) for each in rollouts for one in each.reconciliations]
        expected = [("in_progress", self.arrived[job, 1]), ("applied", self.arrived[job, 2])]
        found.update(compared("rollouts' states", states, expected))
        ended = self.ada.status(job)
        end = ended.review, ended.applied, [rollout.state for rollout in rollouts]
        found["rollouts' states", "different"] += end != ("approved", True, ["applied"])
        return found

    def spoil(self, job):
        """Do on purpose what no fault may do, to show that `damage` counts it."""
        self.work[job].result()
        self.write_runbook(job, self.folder / "second-runbook", once=False)
        self.ada.reconcile(job, self.printed(job, "before"), self.printed(job, "after"))
        (self.folder / job / "wave-001.sql").write_text("")
        first, second, *_ = self.accounts.chains
        self.accounts.sql(f"DELETE FROM {table_of(job)} WHERE id = {first}")
        self.accounts.sql(f"UPDATE {table_of(job)} SET code = code WHERE id = {second}")
