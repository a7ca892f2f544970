"""Where a plan's rollout stands on each of its targets, as its audit entries tell it.

A target is a place where the plan's accounts are kept. The database and an evidence pack both get
their answer here, so they cannot disagree.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ladder_core.states import RolloutState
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

    @property
    def counted(self) -> list[Record]:
        """The reconciliations that have set this target's state."""
        return [one for one in self.reconciliations if one["counted"]]

    @property
    def has_moved_accounts(self) -> bool:
        """Whether its present state shows that accounts have left their old codes."""
        if self.state in (RolloutState.NOT_STARTED, RolloutState.ABANDONED):
            return False
        last = self.counted[-1]
        return bool(last["moved"] or last["wrong"] > last["not_moved"])

    @property
    def extracts_with_moves(self) -> set[str]:
        """The SHA-256 of each extract in which accounts are known to have moved."""
        return {one["after_sha256"] for one in self.counted if one["moved"] or one["midway"]}

    @property
    def on_old_codes(self) -> int | None:
        """How many accounts were on old codes at first, by the last evidence that says so."""
        for last in self.counted[-1:]:
            # Release 1.1 did not record the number, but these were all on old codes.
            return int(last.get("on_old_codes", last["moved"] + last["midway"] + last["not_moved"]))
        return self.runbooks[0].get("on_old_codes") if self.runbooks else None


@dataclass
class Rollouts:
    targets: dict[str, Rollout] = field(default_factory=dict)  # in the order of their start
    reconciliations: list[Record] = field(default_factory=list)  # every one, oldest first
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
                rollout = self.targets[record["target"]]
                rollout.state, rollout.abandoned = RolloutState.ABANDONED, record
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
        rollout.runbooks.append(record)
        for one in self.reconciliations if is_new and is_of_1_1 else ():
            _judge(rollout, one)

    def _add_reconciliation(self, record: Record) -> None:
        if record["counted"]:
            self._started(record["target"])
        self.reconciliations.append(record)
        if rollout := self.targets.get(record["target"]):
            _judge(rollout, record)

    def _add_reconciliation_of_1_1(self, record: Record) -> None:
        """Release 1.1 knew no targets, so its verdict stands for all those that it made."""
        record |= {"target": None, "counted": True, "state": _state_of_1_1(record)}
        self.reconciliations.append(record)
        for rollout in list(self.targets.values()) or [self._started(CSV_TARGET)]:
            _judge(rollout, record)


def _judge(rollout: Rollout, reconciliation: Record) -> None:
    rollout.reconciliations.append(reconciliation)
    if reconciliation["counted"]:
        rollout.state, rollout.abandoned = RolloutState(reconciliation["state"]), None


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
