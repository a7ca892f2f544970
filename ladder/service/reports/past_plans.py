"""Reading the plans that a trace passes through, and no others."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError

import sqlalchemy as sa

from ladder import shapes
from ladder.files.codes import fold
from ladder.files.reading import Case
from ladder.service.catalogues.versions import letter_case
from ladder.service.reports.plan_orders import Orders, Step
from ladder_core.plans import Outcome, Result
from ladder_core.states import RolloutState
from models import catalogues, jobs, results
from models.audit import compare, timeline
from models.audit.timeline import Timeline
from models.tables import Job, Version

_CODES_SOUGHT = 20  # for more, the database's search is slower than reading every row


@dataclass(eq=False)
class PastPlan:
    """A plan that agrees with the log and has a rollout, and those of its rows that were read."""

    number: int
    job: Job
    case: Case
    timeline: Timeline
    # By old code and then by new. A repeated row is there once.
    rows: defaultdict[str, dict[str, Result]] = field(default_factory=lambda: defaultdict(dict))
    # For a code, the old codes from which the plan takes accounts to it.
    olds: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    @cached_property
    def applying(self) -> shapes.Applying:
        return shapes.Applying.of(self.timeline.rollouts, self.job.review)

    @cached_property
    def unfinished(self) -> list[shapes.Rollout]:
        """The targets that may have accounts on old codes, as an abandoned one may too."""
        return [one for one in self.applying.rollouts if one.state != RolloutState.APPLIED]

    @cached_property
    def shown_states(self) -> set[str]:
        """What the last reconciliations found, on the targets where accounts have moved."""
        return {one["state"] for one in self.timeline.moves_shown}

    @cached_property
    def _may_have_stopped_midway(self) -> bool:
        """Whether work was last seen unfinished, and is not of the kind that takes whole chains."""
        return self.shown_states != {RolloutState.APPLIED} and self.timeline.rollouts.may_be_midway

    def rows_from(self, code: str) -> list[Result]:
        return list(self.rows.get(fold(code, self.case), {}).values())

    def stops_of(self, row: Result) -> Sequence[str]:
        """The codes to which a row may have taken accounts."""
        if not (self.shown_states and row.chain[1:]):
            return []
        return row.chain[1:] if self._may_have_stopped_midway else [row.new]

    def steps_from(self, code: str) -> list[Step]:
        rows = self.rows_from(code)
        empties = not self.unfinished and all(row.chain[1:] for row in rows)
        stops = dict.fromkeys(stop for row in rows for stop in self.stops_of(row))
        return [Step(self.number, code, stop, empties) for stop in stops]


class PastPlans:
    """The plans on a catalogue's versions, each read once a code on the way leads to it."""

    def __init__(self, connection: sa.Connection, versions: list[Version]) -> None:
        self._connection, self._versions = connection, versions
        self._cases = {letter_case(version) for version in versions}
        self._by_pk: dict[int, PastPlan] = {}
        self._codes_read = set[str]()
        self.plans: list[PastPlan] = []  # by their numbers

    def read_onward_from(self, code: str) -> None:
        """Read the rows that could take the accounts of a code, and those that could go on."""

        def onward(code: str, last: PastPlan | None) -> Iterator[tuple[str, PastPlan]]:
            for plan in self.plans:
                if not (last and _cannot_follow(plan, last)):
                    yield from ((step.new, plan) for step in plan.steps_from(code))

        self._spread(code, onward)

    def read_back_from(self, code: str) -> list[str]:
        """Read the rows that could bring accounts to a code, and return their old codes."""

        def back(code: str, following: PastPlan | None) -> Iterator[tuple[str, PastPlan]]:
            for plan in self.plans:
                if not (following and _cannot_follow(following, plan)):
                    yield from ((old, plan) for old in plan.olds.get(fold(code, plan.case), ()))

        return sorted(self._spread(code, back))

    def orders(self) -> Orders:
        """The orders in which the plans that have been read may have moved their accounts."""

        def steps_from(code: str) -> list[Step]:
            return [step for plan in self.plans for step in plan.steps_from(code)]

        def earlier(precedes: Callable[[Timeline, Timeline], bool]) -> dict[int, list[int]]:
            return {
                plan.number: [o.number for o in self.plans if precedes(o.timeline, plan.timeline)]
                for plan in self.plans
            }

        try:
            by_both = earlier(lambda a, b: a.precedes_by_log(b) or a.precedes_by_stamps(b))
            return Orders(by_both, steps_from)
        except CycleError:  # a clock of the bank's was wrong
            return Orders(earlier(Timeline.precedes_by_log), steps_from)

    def _spread(
        self,
        code: str,
        neighbours: Callable[[str, PastPlan | None], Iterable[tuple[str, PastPlan]]],
    ) -> set[str]:
        """Read a code's rows, then those of its neighbours, and so on. Return the codes reached.

        A plan moves an account once, so no way has more moves than there are plans.
        """
        reached: set[tuple[str, PastPlan | None]] = {(code, None)}
        newest, moves = set(reached), 0
        while newest:
            self._read({code for code, _ in newest})
            if (moves := moves + 1) > len(self.plans):
                break
            newest = {found for one in newest for found in neighbours(*one) if found not in reached}
            reached |= newest
        return {code for code, _ in reached}

    def _read(self, codes: set[str]) -> None:
        """Read each row that starts from one of these codes, or takes accounts to one."""
        unread = {fold(code, case) for code in codes for case in self._cases} - self._codes_read
        self._codes_read |= unread
        sought = sorted(unread) if len(unread) <= _CODES_SOUGHT else None
        for pk in timeline.begun(self._connection, self._versions, sorted(unread)):
            plan = self._plan(pk)
            for batch in results.batches(self._connection, plan.job, code=sought):
                for row in batch:
                    if row.old in unread and row.outcome != Outcome.INVALID:
                        plan.rows[row.old].setdefault(row.new, row)
                    for stop in unread.intersection(plan.stops_of(row)):
                        plan.olds[stop].add(row.old)

    def _plan(self, pk: int) -> PastPlan:
        if pk not in self._by_pk:
            connection = self._connection
            job = jobs.get(connection, pk)
            compare.require_sound(compare.check_plan(connection, job), "no code is traced")
            case = letter_case(catalogues.get(connection, job.version_pk))
            plan = PastPlan(len(self.plans), job, case, timeline.of_job(connection, job.id))
            self._by_pk[pk] = plan
            self.plans.append(plan)
        return self._by_pk[pk]


def _cannot_follow(plan: PastPlan, other: PastPlan) -> bool:
    """Whether a plan cannot have moved an account that another had moved."""
    return plan is other or plan.timeline.precedes_by_log(other.timeline)
