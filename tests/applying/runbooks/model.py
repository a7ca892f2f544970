"""What a runbook's scripts should do to a bank, in plain Python and with no SQL.

An account's key is a tuple of numbers, one for each column of the key.
"""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Plan:
    job: str
    family: str
    digest: str
    rows: list  # pairs of an old code and a new one
    chains: dict  # by row, for those that have one

    def is_split(self, old):
        return len({new for other, new in self.rows if other == old}) > 1

    def offers(self, old):
        """The chains from a code, by their new code. Staying put is one only in a split."""
        return {
            new: chain
            for (start, new), chain in self.chains.items()
            if start == old and (new != old or self.is_split(old))
        }

    def catches_up(self, old):
        return not self.is_split(old) and all(new != old for _, new in self.rows)

    @property
    def steps(self):
        return max(map(len, self.chains.values())) - 1


@dataclass(eq=False)
class Note:
    key: tuple
    chain: tuple
    step: int = 0
    lost: str = ""  # "changed" or "closed", once a script has seen that
    accepted: bool = False

    @property
    def code(self):
        return self.chain[self.step]

    @property
    def is_done(self):
        return self.step == len(self.chain) - 1


@dataclass(eq=False)
class Runbook:
    """One runbook, with what it knows of the accounts while it holds their column."""

    plan: Plan
    folder: Path
    accounts: dict  # the bank's, which all runbooks share
    assigned: dict
    pilot: set | None
    batch: int
    stepwise: bool
    draft: bool
    held: set = field(default_factory=set)
    notes: list = field(default_factory=list)
    accepted_late: set = field(default_factory=set)  # pairs of a key and a code
    released: bool = False

    @property
    def waves(self):
        return self.plan.steps if self.stepwise else 1

    def first_notes(self):
        """The notes that prepare.sql takes, or none if it has to stop."""
        notes = []
        for key, code in self.accounts.items():
            if offers := self.plan.offers(code):
                only = None if self.plan.is_split(code) else next(iter(offers))
                if (new := self.assigned.get(key, only)) not in offers:
                    return []
                notes.append(Note(key, offers[new]))
        return notes if self.pilot is None or self.pilot & {note.key for note in notes} else []

    def is_judged(self, key):
        return self.pilot is None or self.released or key in self.pilot

    def fate(self, note):
        """What others have done to a noted account: "changed", "closed" or nothing."""
        if note.lost or self.accounts.get(note.key) == note.code:
            return note.lost
        return "changed" if note.key in self.accounts else "closed"

    def mark_lost(self, among=None):
        for note in self.notes if among is None else among:
            note.accepted, note.lost = self.is_accepted(note), self.fate(note)

    def is_accepted(self, note):
        """Accepting a held account does not cover what others do to it afterwards."""
        return note.accepted and self.fate(note) == note.lost

    def owned(self):
        """The notes of the only accounts that a script may move."""
        return [note for note in self.notes if not self.fate(note)]

    def awaited_by(self, kind, wave):
        """The notes whose accounts a wave or an undo moves, or finds to be lost."""
        notes = [note for note in self.notes if self.goal(note, kind) != note.step]
        return [n for n in notes if not self.stepwise or n.step == wave - (kind == "wave")]

    def goals(self, kind, wave):
        """The step to which a wave or an undo takes each account that it moves."""
        return {
            note: wave - (kind == "undo") if self.stepwise else self.goal(note, kind)
            for note in self.awaited_by(kind, wave)
            if not self.fate(note)
        }

    def goal(self, note, kind):
        """The step at which run.sh leaves an account, if nothing is in its way."""
        if note.key in self.held:
            return note.step
        if kind == "undo":
            return 0
        return len(note.chain) - 1 if self.is_judged(note.key) else note.step

    def move(self, note, step):
        if step != note.step:
            note.step, note.accepted = step, False
        self.accounts[note.key] = note.code

    def before(self):
        """The accounts as before.sql has them. Of two notes of a key, the first counts."""
        return self.accounts | {note.key: note.chain[0] for note in reversed(self.notes)}

    def is_held(self, note):
        return note.key in self.held and not note.is_done

    def late(self):
        """The accounts that have come onto an old code, with that code."""
        owned = {note.key for note in self.owned()}
        return {
            key: code
            for key, code in self.accounts.items()
            if self.plan.offers(code) and key not in owned and (key, code) not in self.accepted_late
        }

    def catch_up(self):
        caught = {key: code for key, code in self.late().items() if self.plan.catches_up(code)}
        self.notes += [Note(key, *self.plan.offers(code).values()) for key, code in caught.items()]
        return len(caught)

    def accept(self):
        late = {
            (key, code)
            for key, code in self.late().items()
            if self.is_judged(key) and not self.plan.catches_up(code)
        }
        stuck = [note for note in self.notes if note.lost or self.is_held(note)]
        unseen = [note for note in stuck if not note.accepted and self.is_judged(note.key)]
        self.accepted_late |= late
        for note in unseen:
            note.accepted = True
        return len(late) + len(unseen)

    def problems(self):
        """What is not done, in a pilot or outside it, as pairs of verify.sql's words and a key."""
        words = {"closed": "missing", "changed": "changed by someone else"}
        return [
            (
                words.get(self.fate(note), "held" if self.is_held(note) else "not on its new code"),
                note.key,
            )
            for note in self.notes
            if not self.is_accepted(note) and (self.fate(note) or not note.is_done)
        ] + [("came onto an old code since", key) for key in self.late()]

    def listed(self):
        return [(problem, key) for problem, key in self.problems() if self.is_judged(key)]

    def totals(self):
        """The figures of status.sql, by its words for them."""
        fates, owned = Counter(map(self.fate, self.notes)), self.owned()
        totals = Counter("done" if note.is_done else f"at step {note.step}" for note in owned)
        totals["changed by others"], totals["closed"] = fates["changed"], fates["closed"]
        totals["come since"] = len(self.late()) + len(self.accepted_late)
        totals["waiting for release.sql"] = len(self.problems()) - len(self.listed())
        totals["that the undo would take back"] = sum(note.step > 0 for note in owned)
        totals["that verify.sql would list"] = len(self.listed())
        return totals

    def ending(self):
        """How cleanup.sql finds the work: "carried out", "at their start", or None if midway."""
        owned = self.owned()
        has_moved = any(note.step for note in owned)
        if has_moved and any(map(self.plan.catches_up, self.late().values())):
            return None
        is_over = all(note.is_done or (note.accepted and not note.step) for note in owned)
        if is_over and any(note.step for note in self.notes):
            return "carried out"
        return None if has_moved else "at their start"


@dataclass
class Column:
    """Which runbook holds the column, and which plans have been carried out on it."""

    holder: Runbook | None = None
    carried_out: list = field(default_factory=list)

    def in_the_way_of(self, runbook):
        """The jobs for which a runbook's prepare.sql has to stop."""
        plan = runbook.plan
        jobs = [
            p.job for p in self.carried_out if p.family == plan.family or p.digest == plan.digest
        ]
        return [*jobs, self.holder.plan.job] if self.holder not in (None, runbook) else jobs

    def prepare(self, runbook):
        """Return whether the runbook now holds the column."""
        if not self.holder and not self.in_the_way_of(runbook) and runbook.first_notes():
            self.holder, runbook.notes = runbook, runbook.first_notes()
            runbook.accepted_late, runbook.held, runbook.released = set(), set(), False
        return self.holder is runbook

    def free(self):
        if self.holder.ending() == "carried out":
            self.carried_out.append(self.holder.plan)
        self.holder = None
