"""The people in the soak: each plan is bridged, approved and reconciled while faults strike."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from ladder.shapes import LogQuery
from ladder_core.errors import Refused, Unreachable
from models.audit.events import Action
from tests.support.site import text_file

ONCE_EACH = {
    "bridges": Action.BRIDGE_PROPOSED,
    "approvals": Action.REVIEW_RECORDED,
    "reconciliations": Action.PLAN_RECONCILED,
}


class Clerk:
    def __init__(self, site):
        self.ada, self.bob = site.service("ada"), site.service("bob")
        self.thread, self.work, self.retries = ThreadPoolExecutor(1), {}, 0

    def take(self, job):
        self.work[job] = self.thread.submit(self.see_through, job)

    def see_through(self, job):
        for step in (self.ada.wait, self.ada.request_bridge, self.approve, self.reconcile):
            while True:
                try:
                    step(job)
                    break
                except Unreachable:
                    self.retries += 1
                    time.sleep(0.2)

    def approve(self, job):
        """After an error it is simply sent again, so Ladder must refuse a second one."""
        try:
            self.bob.approve(job, "Soak")
        except Refused:
            if self.bob.status(job).review != "approved":
                raise

    def reconcile(self, job):
        """Reconciling twice is allowed, so after an error the clerk looks first."""
        if self.ada.status(job).applied is None:
            rows = list(self.ada.results(job, "found"))
            before = text_file(["id,code", *(f"{row.row},{row.old}" for row in rows)])
            after = text_file(["id,code", *(f"{row.row},{row.new}" for row in rows)])
            self.ada.reconcile(job, before, after)

    def faults(self, bridge, moved):
        """Once all is done: what is lost, doubled, or not as in an undisturbed run."""
        faults = Counter()
        for job, work in self.work.items():
            work.result()
            different = self.ada.bridge(job, 600).bridges != bridge.bridges
            ended = self.ada.status(job)
            different |= (ended.review, ended.applied) != ("approved", True)
            faults["different"] += different or ended.reconciliation.moved != moved
            actions = Counter(entry.action for entry in self.ada.audit_log(LogQuery(job=job)))
            for name, action in ONCE_EACH.items():
                faults[f"{name} lost"] += not actions[action]
                faults[f"{name} doubled"] += actions[action] > 1
        return faults
