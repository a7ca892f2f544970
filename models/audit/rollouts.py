"""Where a plan's rollout stands on each of its targets, as its audit entries tell it.

A target is a place where the plan's accounts are kept. The database and an evidence pack both get
their answer here, so they cannot disagree.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ladder_core.states import BaselineKind, RolloutState
from models.audit.baselines import Baseline, EarlierExtract
from models.audit.events import Action
from models.records import Json, UnreadableEntry

CSV_TARGET = "accounts"
ACTIONS = (
    Action.RUNBOOK_MADE,
    Action.PLAN_RECONCILED,
    Action.ROLLOUT_ABANDONED,
    Action.JOB_WITHDRAWN,
)

Record = dict[str, Any]  # an entry's details, with its `by` and its `at`


@dataclass
class Rollout:
    target: str
    state: RolloutState = RolloutState.NOT_STARTED
    runbooks: list[Record] = field(default_factory=list)  # drafts are left out
    reconciliations: list[Record] = field(default_factory=list)  # also those that did not count
    abandoned: Record | None = None
    baseline: Baseline | None = None  # what its reconciliations are judged by
    last_baseline: Baseline | None = None  # the latest that it had, even if that was cleared
    # What its work began with. An abandonment moves no account back, so it leaves this.
    first_baseline: Baseline | None = None
    # Its latest counted reconciliation is a `not_started` that came after its latest runbook.
    is_at_rest: bool = False
    # By a counted reconciliation, since the last that was `not_started`.
    has_shown_moves: bool = False

    @property
    def counted(self) -> list[Record]:
        """The reconciliations that have set this target's state."""
        return [one for one in self.reconciliations if one["counted"]]

    @property
    def has_moved_accounts(self) -> bool:
        """Whether its present state shows that accounts have left their old codes."""
        return self.has_shown_moves and not self.abandoned

    @property
    def may_be_midway(self) -> bool:
        """Whether accounts may stand between the ends of their chains, as they do between waves."""
        last = self.counted[-1] if self.counted else None
        if self.is_at_rest or (last and last["state"] == RolloutState.APPLIED):
            return False
        if not self.runbooks or (last and last["midway"]):
            return True
        return _any_is_stepwise(self.runbooks)

    @property
    def idle_runbooks(self) -> list[Record]:
        """Those that could be run after all, at its start, until a reviewer abandons it there."""
        return self.runbooks if self.is_at_rest and not self.abandoned else []

    @property
    def could_be_midway(self) -> bool:
        """Like `may_be_midway`, but allowing that an idle runbook has been run."""
        return self.may_be_midway or _any_is_stepwise(self.idle_runbooks)

    @property
    def has_no_notes(self) -> bool:
        """Whether its accounts may have moved with no note of that in the bank's database."""
        return not self.runbooks or not all(runbook["table"] for runbook in self.runbooks)

    @property
    def standing_baseline(self) -> Baseline | None:
        """Its baseline, unless that has been cleared, and the next runbook may fix another."""
        return None if self.is_at_rest else self.baseline

    @property
    def latest_stamp_time(self) -> str:
        """When the last stamped later extract that counted was saved, or "" if none has."""
        stamps = filter(None, (one.get("after_stamp") for one in self.counted))
        return max((stamp["taken"] for stamp in stamps), default="")

    def began_with(self, extract: EarlierExtract, by_number: bool) -> bool:
        """Whether an extract, perhaps saved again without its stamp, is this target's baseline."""
        if self.baseline is None:
            return False
        if self.baseline.kind == BaselineKind.SQL_RUNBOOK:
            stamped = (one for one in self.counted if one.get("before_stamp"))
            return any(one["baseline_digest"] == extract.digest for one in stamped)
        is_taken_back = self.is_at_rest and self.baseline.kind == BaselineKind.RECONCILIATION
        return not is_taken_back and self.baseline.admits(extract, by_number)

    def is_at_its_start_in(self, extract: EarlierExtract) -> bool:
        """Whether an extract is known to have the accounts of this resting target unmoved."""
        if self.first_baseline:  # which the files that put it at rest did not meet
            return self.first_baseline.admits(extract)
        shown = self.counted[-1]
        is_one_of_its_files = extract.sha256 in (shown["before_sha256"], shown["after_sha256"])
        return is_one_of_its_files or extract.digest == shown.get("baseline_digest")

    def add_runbook(self, runbook: Record) -> None:
        self.runbooks.append(runbook)
        self._go_on_from(self.standing_baseline or Baseline.of_runbook(runbook))

    def add_reconciliation(self, done: Record, fixes_baseline: bool = True) -> None:
        self.reconciliations.append(done)
        if not done["counted"]:
            return
        self.state, self.abandoned = RolloutState(done["state"]), None
        before = EarlierExtract.of_reconciliation(done)
        first, last = self.first_baseline, self.last_baseline
        same = last if last and last.admits(before) else None
        if self.state == RolloutState.NOT_STARTED:
            self.is_at_rest, self.has_shown_moves = True, False
            if first and (first is self.baseline or first.admits(before)):
                self.first_baseline = None
            self.baseline = self.baseline or same
            return
        self.has_shown_moves |= bool(done["moved"] or done["wrong"] > done["not_moved"])
        new = Baseline.of_reconciliation(before) if fixes_baseline else None
        self._go_on_from(self.standing_baseline or same or new)

    def abandon(self, record: Record) -> None:
        self.state, self.abandoned, self.baseline = RolloutState.ABANDONED, record, None

    def _go_on_from(self, baseline: Baseline | None) -> None:
        self.baseline, self.last_baseline, self.is_at_rest = baseline, baseline, False
        self.first_baseline = self.first_baseline or baseline


@dataclass
class Rollouts:
    targets: dict[str, Rollout] = field(default_factory=dict)  # in the order of their start
    reconciliations: list[Record] = field(default_factory=list)  # every one, oldest first
    preview: Record | None = None  # the latest
    is_withdrawn: bool = False
    damage: str | None = None  # why nothing is known; each answer below is then the careful one

    @property
    def applied(self) -> bool | None:
        """None until a reconciliation counts. Then whether all is applied that is not abandoned."""
        if not any(one["counted"] for one in self.reconciliations):
            return None
        states = {rollout.state for rollout in self.targets.values()}
        return states - {RolloutState.ABANDONED} == {RolloutState.APPLIED}

    @property
    def is_under_way(self) -> bool:
        """Whether the plan has a target that has not been abandoned."""
        return bool(self.damage) or any(not one.abandoned for one in self.targets.values())

    @property
    def is_at_rest(self) -> bool:
        """Whether the plan has targets, and each has been shown to be back at its start."""
        return bool(self.targets) and not self.may_have_moved_accounts

    @property
    def may_have_moved_accounts(self) -> bool:
        """Whether any target, abandoned or not, has not been shown to be back at its start."""
        return bool(self.damage) or any(not one.is_at_rest for one in self.targets.values())

    @property
    def may_be_midway(self) -> bool:
        return bool(self.damage) or any(one.may_be_midway for one in self.targets.values())

    @property
    def could_be_midway(self) -> bool:
        return any(one.could_be_midway for one in self.targets.values())

    @property
    def applied_on(self) -> set[str]:
        """The targets on which the plan is known to be applied."""
        return {name for name, one in self.targets.items() if one.state == RolloutState.APPLIED}

    @property
    def moved_on(self) -> list[str]:
        """The targets whose present state shows that accounts have left their old codes."""
        if self.damage:
            return ["targets that its damaged audit entries no longer tell"]
        return [name for name, one in self.targets.items() if one.has_moved_accounts]

    def add(self, entry: Json) -> None:
        """Take in a job's next entry. Those that are not about applying it change nothing."""
        try:
            self._add(entry)
        except (LookupError, TypeError, ValueError):
            raise UnreadableEntry.at(
                entry["index"], "is damaged: its details are not those of its action"
            ) from None

    def _add(self, entry: Json) -> None:
        details: Any = entry["details"]
        record = {**details, "by": entry["actor"], "at": entry["at"]}
        match entry["action"]:
            case Action.RUNBOOK_MADE if not details["draft"]:
                self._add_runbook(record)
            case Action.PLAN_RECONCILED if "state" in details:
                self._add_reconciliation(record)
            case Action.PLAN_RECONCILED:
                self._add_reconciliation_of_1_1(record)
            case Action.ROLLOUT_ABANDONED:
                self.targets[record["target"]].abandon(record)
            case Action.PLAN_PREVIEWED:
                self.preview = record
            case Action.JOB_WITHDRAWN:
                self.is_withdrawn = True

    def _started(self, target: str) -> Rollout:
        if target not in self.targets:
            earlier = [one for one in self.reconciliations if one["target"] == target]
            self.targets[target] = Rollout(target, reconciliations=earlier)
        return self.targets[target]

    def _add_runbook(self, record: Record) -> None:
        is_of_1_1 = "target" not in record
        target = record.setdefault("target", default_target(record["table"], record["column"]))
        is_new, rollout = target not in self.targets, self._started(target)
        for one in self.reconciliations if is_new and is_of_1_1 else ():
            rollout.add_reconciliation(one, fixes_baseline=False)
        rollout.add_runbook(record)

    def _add_reconciliation(self, record: Record) -> None:
        if record["counted"]:
            self._started(record["target"])
        self.reconciliations.append(record)
        if rollout := self.targets.get(record["target"]):
            rollout.add_reconciliation(record)

    def _add_reconciliation_of_1_1(self, record: Record) -> None:
        """Release 1.1 knew no targets, so its verdict stands for all those that it made."""
        record |= {"target": None, "counted": True, "state": _state_of_1_1(record)}
        self.reconciliations.append(record)
        for rollout in list(self.targets.values()) or [self._started(CSV_TARGET)]:
            rollout.add_reconciliation(record, fixes_baseline=len(self.targets) == 1)


def _any_is_stepwise(runbooks: list[Record]) -> bool:
    # Releases up to 1.2 made only stepwise runbooks, and did not say so.
    return any(runbook.get("stepwise", True) for runbook in runbooks)


def _state_of_1_1(counts: Mapping[str, int]) -> RolloutState:
    if counts["ok"]:
        return RolloutState.APPLIED
    if counts["missing"] or counts["wrong"] > counts["midway"] + counts["not_moved"]:
        return RolloutState.WRONG
    moved = counts["moved"] or counts["midway"]
    return RolloutState.IN_PROGRESS if moved else RolloutState.NOT_STARTED


def default_target(table: str | None, column: str | None) -> str:
    """The name of a runbook's target, if the user gives none."""
    return f"{table}.{column}" if table else CSV_TARGET


def rollouts_in(entries: Iterable[Json]) -> Rollouts:
    rollouts = Rollouts()
    for entry in entries:
        rollouts.add(entry)
    return rollouts
